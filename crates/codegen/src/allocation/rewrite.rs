//! Carries out an [`Allocation`]: names the registers, and adds the spills, reloads and copies.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

use smallvec::SmallVec;
use whittle_ir::{Name, Table};

use super::borrow::borrow_registers;
use super::mentions::{is_constant, memory_operand, mentions, roles};
use super::moves::{Finder, Move, Moves, Point};
use super::{Allocation, Mention};
use crate::Position;
use crate::mir::{Address, Base, MBlock, MFunction, MInst, PReg, Reg, Role, StackSlot, VReg};

/// Leaves `f` with no virtual register.
pub(crate) fn apply(f: &mut MFunction, mut allocation: Allocation) {
    let mentions = mentions(f);
    let constants = constants(f, &mentions);
    borrow_registers(f, &mut allocation, &constants);

    let predecessors = f.predecessors();
    let finder = Finder { f, allocation: &allocation, predecessors: &predecessors };
    let (mut moves, mut on_stack) = (Moves::default(), Vec::new());
    for vreg in f.vregs() {
        let pieces = allocation.pieces(vreg);
        let covered = pieces.iter().map(|piece| (piece.segment.end - piece.segment.start) as usize);
        let is_spilled = covered.sum::<usize>() < allocation.interval(vreg).len();
        if is_spilled || pieces.iter().any(|piece| piece.preg != pieces[0].preg) {
            finder.find(vreg, &mentions[vreg], &mut moves);
        }
        on_stack.extend((is_spilled && constants[vreg].is_none()).then_some(vreg));
    }

    let slots = share_slots(f, &allocation, on_stack);
    let mut rewriter = Rewriter { f, allocation, constants, slots, moves, out: Vec::new() };
    for block in rewriter.f.order.clone() {
        rewriter.block(block);
    }
    for (point, moves) in take(&mut rewriter.moves.at) {
        if let Point::Edge(from, to) = point {
            rewriter.edge(from, to, predecessors[to].len() == 1, moves);
        }
    }
}

/// The instruction that makes each value that is one constant.
fn constants(f: &MFunction, mentions: &Table<VReg, Vec<Mention>>) -> Table<VReg, Option<MInst>> {
    let mut constants = Table::new();
    for inst in f.insts().filter(|inst| inst.constant().is_some()) {
        if let Some(vreg) = inst.writes().find(|&vreg| is_constant(&mentions[vreg])) {
            constants[vreg] = Some(inst.clone());
        }
    }
    constants
}

/// Gives each of `vregs` a slot. One takes over the slot of another whose interval has ended.
fn share_slots(
    f: &mut MFunction,
    allocation: &Allocation,
    mut vregs: Vec<VReg>,
) -> Table<VReg, Option<StackSlot>> {
    vregs.sort_by_key(|&vreg| (f.class(vreg).size(), allocation.interval(vreg).start()));
    let mut slots = Table::new();
    let mut taken: BinaryHeap<(u8, Reverse<Position>, StackSlot)> = BinaryHeap::new();
    for vreg in vregs {
        let (class, interval) = (f.class(vreg), allocation.interval(vreg));
        let slot = match taken.peek() {
            Some(&(size, Reverse(end), slot)) if size == class.size() && end < interval.start() => {
                taken.pop();
                slot
            }
            _ => f.new_spill_slot(class),
        };
        taken.push((class.size(), Reverse(interval.end()), slot));
        slots[vreg] = Some(slot);
    }
    slots
}

struct Rewriter<'f> {
    f: &'f mut MFunction,
    allocation: Allocation,
    constants: Table<VReg, Option<MInst>>,
    slots: Table<VReg, Option<StackSlot>>,
    moves: Moves,
    out: Vec<MInst>,
}

impl Rewriter<'_> {
    fn block(&mut self, block: MBlock) {
        let start = self.allocation.numbering.extent(block).start;
        let mut insts = (start..).step_by(2).zip(take(&mut self.f[block].insts)).peekable();
        while let Some((position, inst)) = insts.next() {
            // A value that leaves its register as the instruction writes is stored before it.
            for point in [position, position + 1].map(Point::Before) {
                if let Some(moves) = self.moves.at.get_mut(&point).map(take) {
                    self.all_at_once(moves);
                }
            }
            let written =
                inst.writes().filter(|_| inst.as_copy().is_none_or(|(to, from)| to != from));
            let written: SmallVec<[VReg; 1]> = written.collect();
            self.inst(position, inst);
            for vreg in written {
                self.store_at_once(vreg, position, insts.peek().map(|(_, next)| next));
            }
        }
        self.f[block].insts = take(&mut self.out);
    }

    fn inst(&mut self, position: Position, mut inst: MInst) {
        let place = |allocation: &Allocation, reg, role| match reg {
            Reg::Virtual(vreg) => {
                allocation.register_at(vreg, position + Position::from(role == Role::Def))
            }
            Reg::Physical(preg) => Some(preg),
        };
        if let Some((to, from)) = inst.as_copy() {
            if to == from {
                return;
            }
            let ends = [(from, Role::Use), (to, Role::Def)];
            let [source, target] = ends.map(|(reg, role)| place(&self.allocation, reg, role));
            // The end that is on the stack says which slot, and else either will do.
            match if target.is_none() { [to, from] } else { [from, to] } {
                [Reg::Virtual(vreg), _] | [_, Reg::Virtual(vreg)] => {
                    self.one_move(Move { vreg, from: source, to: target });
                }
                _ => self.out.push(inst),
            }
        } else if inst.constant().is_none() || self.is_wanted_here(&inst, position) {
            if let Some((index, vreg)) = memory_operand(self.f, &inst)
                && self.allocation.register_at(vreg, position).is_none()
            {
                inst.operands[index] = Address::from(Base::Slot(self.slot(vreg))).into();
            }
            inst.for_each_reg_mut(|reg, role| {
                *reg = place(&self.allocation, *reg, role).expect("one has been borrowed").into();
            });
            self.out.push(inst);
        }
    }

    /// Stores what has just been written, if that is its way, unless the `next` instruction is about
    /// to change it in the same register.
    fn store_at_once(&mut self, vreg: VReg, position: Position, next: Option<&MInst>) {
        if self.moves.is_stored_at_once[vreg]
            && self.allocation.interval(vreg).contains(position + 2)
        {
            let [from, then] =
                [1, 2].map(|step| self.allocation.register_at(vreg, position + step));
            let is_changed = next.is_some_and(|next| roles(next).contains(&(vreg, Role::Both)));
            if !is_changed || from != then {
                self.one_move(Move { vreg, from, to: None });
            }
        }
    }

    /// Whether the constant that `inst` makes has a register to go in.
    fn is_wanted_here(&self, inst: &MInst, position: Position) -> bool {
        inst.writes().all(|vreg| self.allocation.register_at(vreg, position + 1).is_some())
    }

    fn edge(&mut self, from: MBlock, to: MBlock, is_only_way_in: bool, moves: Vec<Move>) {
        self.all_at_once(moves);
        let insts = take(&mut self.out);
        if self.f[from].only_jump().is_some() {
            self.f[from].insert_before_branches(insts);
        } else if is_only_way_in {
            self.f[to].insert_at_start(insts);
        } else if !insts.is_empty() {
            let middle = self.f.split_edge(from, to);
            self.f[middle].insert_at_start(insts);
        }
    }

    /// A move waits while another has yet to read its register. A cycle is opened by sending one
    /// of its values by way of the stack.
    fn all_at_once(&mut self, mut moves: Vec<Move>) {
        while !moves.is_empty() {
            let is_ready =
                |it: &Move| it.to.is_none() || moves.iter().all(|other| other.from != it.to);
            if let Some(ready) = moves.iter().position(is_ready) {
                self.one_move(moves.remove(ready));
            } else if let Some(detour) = moves.iter_mut().find(|it| it.from.is_some()) {
                self.one_move(Move { to: None, ..*detour });
                detour.from = None;
            }
        }
    }

    fn one_move(&mut self, Move { vreg, from, to }: Move) {
        let class = self.f.class(vreg);
        let mut inst = match (from, to, &self.constants[vreg]) {
            _ if from == to => return,
            (Some(from), Some(to), _) => MInst::copy(class, to, from),
            (_, None, Some(_)) | (None, None, _) => return,
            (None, Some(to), Some(constant)) => into_register(constant, to),
            (None, Some(to), None) => MInst::reload(class, to, self.slot(vreg)),
            (Some(from), None, None) => MInst::spill(class, self.slot(vreg), from),
        };
        // Merged values have the name of one of them, which would mislead on a plain copy.
        if inst.about == Name::None && inst.as_copy().is_none() {
            inst.about = self.f.name_of(vreg);
        }
        self.out.push(inst);
    }

    /// A value that is never on the stack gets a slot only if a cycle of moves needs one.
    fn slot(&mut self, vreg: VReg) -> StackSlot {
        *self.slots[vreg].get_or_insert_with(|| self.f.new_spill_slot(self.f.class(vreg)))
    }
}

fn into_register(constant: &MInst, preg: PReg) -> MInst {
    let mut inst = constant.clone();
    inst.for_each_reg_mut(|reg, _| *reg = preg.into());
    inst
}
