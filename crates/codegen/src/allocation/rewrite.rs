//! Carries out an [`Allocation`]: names the registers, and adds the spills, reloads and copies.

use std::mem::take;

use whittle_ir::{Name, OrderedMap, Table};

use super::Allocation;
use super::borrow::borrow_registers;
use super::mentions::{memory_operand, roles};
use super::moves::{Finder, Move, Moves};
use super::slots::SlotPool;
use crate::mir::{
    Address, Base, Kind, Lists, MBlock, MFunction, MInst, PReg, Reg, Role, StackSlot, VReg,
};
use crate::{Numbering, Position};

/// Leaves `f` with no virtual register.
pub(crate) fn apply(f: &mut MFunction, mut allocation: Allocation) {
    let writes = writes(f, &allocation.numbering);
    let constants = constants(f, &writes);
    borrow_registers(f, &mut allocation, &constants);

    let predecessors = f.predecessors();
    let finder = Finder { f, allocation: &allocation, predecessors: &predecessors };
    let (mut moves, mut on_stack) = (Moves::default(), Vec::new());
    for vreg in f.vregs() {
        let pieces = allocation.pieces(vreg);
        let is_spilled = allocation.is_spilled(vreg);
        if is_spilled || pieces.iter().any(|piece| piece.preg != pieces[0].preg) {
            finder.find(vreg, &writes[vreg], &mut moves);
        }
        on_stack.extend((is_spilled && !constants.contains_key(&vreg)).then_some(vreg));
    }

    // The next to be made comes last.
    moves.before.sort_by_key(|&(position, _)| position);
    moves.before.reverse();
    let slots = share_slots(f, &allocation, on_stack);
    let mut rewriter = Rewriter { f, allocation, constants, slots, moves, out: Vec::new() };
    for block in rewriter.f.order.clone() {
        rewriter.block(block);
    }
    for ((from, to), moves) in take(&mut rewriter.moves.on_edge) {
        rewriter.edge(from, to, predecessors[to].len() == 1, moves);
    }
}

/// The positions at which each value is written, other than by a copy of itself.
fn writes(f: &MFunction, numbering: &Numbering) -> Lists<VReg, Position> {
    let mut writes = Vec::with_capacity(numbering.end() as usize / 2);
    for &block in &f.order {
        for (position, inst) in numbering.insts(f, block).filter(|(_, inst)| !inst.is_idle()) {
            inst.writes().for_each(|vreg| writes.push((vreg, position + 1)));
        }
    }
    writes.dedup();
    writes.into()
}

/// The instruction that makes each value that is one constant.
fn constants(f: &MFunction, writes: &Lists<VReg, Position>) -> OrderedMap<VReg, MInst> {
    let insts = f.insts().filter(|inst| inst.kind == Kind::Constant);
    let only_write = |inst: &MInst| inst.writes().find(|&vreg| writes[vreg].len() == 1);
    insts.filter_map(|inst| Some((only_write(inst)?, inst.clone()))).collect()
}

/// Gives each of `vregs` a slot. One takes over the slot of another whose interval has ended.
fn share_slots(
    f: &mut MFunction,
    allocation: &Allocation,
    mut vregs: Vec<VReg>,
) -> Table<VReg, Option<StackSlot>> {
    vregs.sort_by_key(|&vreg| allocation.interval(vreg).start());
    let (mut slots, mut pool) = (Table::new(), SlotPool::default());
    for vreg in vregs {
        let interval = allocation.interval(vreg);
        slots[vreg] = Some(pool.take(f, f.class(vreg), interval.start(), interval.end()));
    }
    slots
}

struct Rewriter<'f> {
    f: &'f mut MFunction,
    allocation: Allocation,
    constants: OrderedMap<VReg, MInst>,
    slots: Table<VReg, Option<StackSlot>>,
    moves: Moves,
    out: Vec<MInst>,
}

impl Rewriter<'_> {
    fn block(&mut self, block: MBlock) {
        let start = self.allocation.numbering.extent(block).start;
        let mut insts = take(&mut self.f[block].insts);
        let mut rest = insts.drain(..);
        for position in (start..).step_by(2) {
            let Some(inst) = rest.next() else { break };
            // A value that leaves its register as the instruction writes is stored before it.
            self.moves_before(position);
            self.moves_before(position + 1);
            if !inst.is_idle() {
                let written = inst.writes();
                self.inst(position, inst);
                written.for_each(|it| self.store_at_once(it, position, rest.as_slice().first()));
            }
        }
        drop(rest);
        insts.append(&mut self.out);
        self.f[block].insts = insts;
    }

    fn moves_before(&mut self, position: Position) {
        let mut moves = Vec::new();
        while let Some((_, next)) = self.moves.before.pop_if(|next| next.0 == position) {
            moves.push(next);
        }
        self.all_at_once(moves);
    }

    fn inst(&mut self, position: Position, mut inst: MInst) {
        let place = |allocation: &Allocation, reg, role| match reg {
            Reg::Virtual(vreg) => {
                allocation.register_at(vreg, position + Position::from(role == Role::Def))
            }
            Reg::Physical(preg) => Some(preg),
        };
        if let Some((to, from)) = inst.as_copy() {
            let ends = [(from, Role::Use), (to, Role::Def)];
            let [source, target] = ends.map(|(reg, role)| place(&self.allocation, reg, role));
            // The end that is on the stack says which slot, and else either will do.
            match if target.is_none() { [to, from] } else { [from, to] } {
                [Reg::Virtual(vreg), _] | [_, Reg::Virtual(vreg)] => {
                    self.one_move(Move { vreg, from: source, to: target });
                }
                _ => self.out.push(inst),
            }
        } else if inst.kind != Kind::Constant || self.is_wanted_here(&inst, position) {
            let mut reads_stack = false;
            inst.for_each_reg_mut(|reg, role| match place(&self.allocation, *reg, role) {
                Some(preg) => *reg = preg.into(),
                None => reads_stack = true,
            });
            if reads_stack {
                let (index, vreg) = memory_operand(self.f, &inst).expect("the rest have borrowed");
                inst.operands[index] = Address::from(Base::Slot(self.slot(vreg))).into();
            }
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
        if from == to {
            return;
        }
        let class = self.f.class(vreg);
        let mut inst = match (from, to, self.constants.get(&vreg)) {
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
