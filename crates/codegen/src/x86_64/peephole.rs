//! Small rewrites that depend on which registers the values got, and on what is dead afterwards.
//!
//! Each block is read backward, so it is known what is live after each instruction. The condition
//! flags count as one more register.

use whittle_ir::{Id, Name, Table};

use super::frame;
use super::opcodes::*;
use super::registers::RSP;
use crate::frame::{changed_by, is_leaf, registers_to_save};
use crate::mir::traits::{COMMUTES, READS_FLAGS};
use crate::mir::{Address, Kind, MBlock, MFunction, MInst, Operand, PReg, Reg, RegSet};
use crate::shrink_wrap::{copy_exits, shrink_wrap};

const FLAGS: PReg = PReg(63);

pub fn run(f: &mut MFunction) {
    if is_leaf(f) && registers_to_save(f).is_empty() {
        copy_exits(f);
    }
    let mut live_out = find_live_out(f);
    // A prologue changes the flags, so none may be put where they are live.
    let has_local_flags = f.order.iter().all(|&block| !live_out[block].contains(FLAGS));
    if has_local_flags && frame::can_be_put_off(f) && shrink_wrap(f) {
        live_out = find_live_out(f);
    }
    let mut after = Vec::new();
    for block in f.order.clone() {
        let mut live = live_out[block];
        let mut before = std::mem::take(&mut f[block].insts);
        remove_repeated_copies(&mut before);
        // Each rewrite shortens the code, or gives an opcode that no rewrite takes.
        while let Some(last) = before.last() {
            if is_dead(last, live) {
                before.pop();
            } else if let Some((count, better)) = rewrite(&before, live) {
                let names = before.drain(before.len() - count..).map(|inst| inst.about);
                let about = names.rev().find(|&name| name != Name::None).unwrap_or_default();
                before.push(MInst { about, ..better });
            } else {
                live = Effect::of(last).live_before(live);
                after.extend(before.pop());
            }
        }
        before.extend(after.drain(..).rev());
        f[block].insts = before;
    }
}

/// Drops each copy between registers that are equal already, as an argument that was saved and is
/// then passed on.
fn remove_repeated_copies(insts: &mut Vec<MInst>) {
    if insts.iter().all(|inst| scalar_copy(inst).is_none()) {
        return;
    }
    let mut contents: [usize; 32] = std::array::from_fn(|preg| preg);
    let mut fresh = contents.len()..;
    insts.retain(|inst| match scalar_copy(inst) {
        Some((to, from)) => {
            let value = contents[from.index()];
            std::mem::replace(&mut contents[to.index()], value) != value
        }
        None => {
            let changed = changed_by(inst).iter().zip(&mut fresh);
            changed.for_each(|(preg, value)| contents[preg.index()] = value);
            true
        }
    });
}

/// Whether `inst` only fills a register, to no purpose.
fn is_dead(inst: &MInst, live: RegSet) -> bool {
    matches!(inst.kind, Kind::Copy | Kind::Constant)
        && register(inst.operands[0]).is_some_and(|(to, _)| to != RSP && !live.contains(to))
}

/// How many of the last instructions of `code` to replace, and with what.
fn rewrite(code: &[MInst], live: RegSet) -> Option<(usize, MInst)> {
    let of_three = || Some((3, commute(code.last_chunk()?, live)?));
    let of_two = || Some((2, add_by_lea(code.last_chunk()?, live)?));
    let of_one = || Some((1, without_zero(code.last()?, live)?));
    of_three().or_else(of_two).or_else(of_one)
}

/// `b = a + b` goes through a spare register, since x86 overwrites the left operand. But `b + a`
/// needs none.
fn commute([first, second, third]: &[MInst; 3], live: RegSet) -> Option<MInst> {
    let (spare, saved) = scalar_copy(first)?;
    let (op, a, b, written, read) = match (scalar_copy(second), scalar_copy(third)) {
        // spare = a; spare += b; b = spare
        (None, Some((b, from))) if from == spare => (second, saved, b, spare, b),
        // spare = b; b = a; b += spare
        (Some((b, a)), None) if b == saved && a != spare => (third, a, b, b, spare),
        _ => return None,
    };
    let (_, size) = register(*op.operands.first()?)?;
    let fits = op.operands[..] == [Operand::both(written, size), Operand::read(read, size)];
    (op.opcode.has(COMMUTES) && fits && size >= 4 && spare != b && !live.contains(spare))
        .then(|| MInst::new(op.opcode, &[Operand::both(b, size), Operand::read(a, size)]))
}

/// `lea` adds without overwriting an operand, so it needs no copy before or after it. But it sets
/// no flags.
fn add_by_lea([first, second]: &[MInst; 2], live: RegSet) -> Option<MInst> {
    let (op, written, to, from) = match (scalar_copy(first), scalar_copy(second)) {
        (Some((to, from)), _) => (second, to, to, from),
        (_, Some((to, from))) if from != RSP && !live.contains(from) => (first, from, to, from),
        _ => return None,
    };
    let &[left, right] = &op.operands[..] else { return None };
    let (_, size) = register(left).filter(|&(preg, size)| preg == written && size >= 4)?;
    let plus = |other: PReg| Address { index: Some((other.into(), 1)), ..Address::at(from, 0) };
    let sum = match (op.opcode.stem, right) {
        (ADD, Operand::Imm(number)) => Address::at(from, number.try_into().ok()?),
        (SUB, Operand::Imm(number)) => Address::at(from, number.checked_neg()?.try_into().ok()?),
        (SHL, Operand::Imm(1)) => plus(from),
        (ADD, _) => plus(register(right).map(|(it, _)| if it == written { from } else { it })?),
        _ => return None,
    };
    (!live.contains(FLAGS) && sum.index != Some((RSP.into(), 1)))
        .then(|| MInst::new(LEA.sized(size), &[Operand::def(to, size), sum.into()]))
}

/// A zero takes up to four bytes of an instruction, and there are ways to do without.
fn without_zero(inst: &MInst, live: RegSet) -> Option<MInst> {
    let &[left, Operand::Imm(0)] = &inst.operands[..] else { return None };
    let (preg, size) = register(left)?;
    match inst.opcode.stem {
        MOV if size >= 4 && !live.contains(FLAGS) => {
            Some(MInst::new(XOR.sized(4), &[Operand::def(preg, 4); 2]))
        }
        CMP => Some(MInst::new(TEST.sized(size), &[left; 2])),
        _ => None,
    }
}

/// What is live at the end of each block.
fn find_live_out(f: &MFunction) -> Table<MBlock, RegSet> {
    let predecessors = f.predecessors();
    let mut effects: Table<MBlock, Effect> = Table::new();
    for &block in &f.order {
        effects[block] =
            f[block].insts.iter().map(Effect::of).fold(Effect::default(), Effect::then);
    }
    let mut live_out: Table<MBlock, RegSet> = Table::new();
    // A block comes back only when its set has grown, which it can do once for each register.
    let mut pending = f.order.clone();
    while let Some(block) = pending.pop() {
        let live = effects[block].live_before(live_out[block]);
        for &from in &predecessors[block] {
            if live_out[from] | live != live_out[from] {
                live_out[from] = live_out[from] | live;
                pending.push(from);
            }
        }
    }
    live_out
}

/// What some instructions do to liveness.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// What they read before they have written it.
    reads: RegSet,
    writes: RegSet,
}

impl Effect {
    fn of(inst: &MInst) -> Effect {
        let (mut reads, mut writes) = inst.physical_reads_and_writes();
        // It is safe to overlook an instruction that sets the flags, but never one that reads them.
        match inst.kind {
            Kind::Copy | Kind::Constant => {}
            Kind::Call => writes.insert(FLAGS),
            _ if inst.opcode.has(READS_FLAGS) => reads.insert(FLAGS),
            _ if sets_flags(inst) => writes.insert(FLAGS),
            _ => {}
        }
        Effect { reads, writes }
    }

    fn then(self, later: Effect) -> Effect {
        Effect { reads: self.live_before(later.reads), writes: self.writes | later.writes }
    }

    fn live_before(self, after: RegSet) -> RegSet {
        (after - self.writes) | self.reads
    }
}

fn sets_flags(inst: &MInst) -> bool {
    matches!(inst.opcode.stem, CMP | TEST | ADD | SUB | AND | OR | XOR | NEG | UCOMI)
}

fn register(operand: Operand) -> Option<(PReg, u8)> {
    match operand {
        Operand::Reg { reg: Reg::Physical(preg), size, .. } => Some((preg, size)),
        _ => None,
    }
}

/// The destination and the source, if `inst` copies a scalar between registers other than `rsp`.
fn scalar_copy(inst: &MInst) -> Option<(PReg, PReg)> {
    let (Kind::Copy, &[to, from]) = (inst.kind, &inst.operands[..]) else { return None };
    let ((to, size), (from, _)) = (register(to)?, register(from)?);
    (size <= 8 && to != RSP).then_some((to, from))
}
