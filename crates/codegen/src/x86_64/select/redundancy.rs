//! Removes what one tile does that another has done already: clearing high bits, and setting flags.
//!
//! No tile can know that, since the one that feeds it is chosen after it.

use whittle_ir::Table;

use crate::mir::traits::{PINNED, SETS_FLAGS, UNSIGNED};
use crate::mir::{Kind, Lists, MFunction, MInst, Operand, Reg, Role, VReg};
use crate::x86_64::opcodes::*;

/// How far back the instruction that set the flags is looked for.
const REACH: usize = 8;

pub(super) fn remove(f: &mut MFunction) {
    remove_extensions(f);
    for index in 0..f.order.len() {
        let block = f.order[index];
        remove_comparisons(&mut f[block].insts);
    }
}

/// Drops each zero extension of a register whose high bytes are zero anyway.
fn remove_extensions(f: &mut MFunction) {
    let filled = filled_bytes(f);
    let (mut aliases, mut has_any) = (Table::new(), false);
    for index in 0..f.order.len() {
        let block = f.order[index];
        f[block].insts.retain(|inst| {
            if inst.opcode.has(UNSIGNED)
                && let [to, from @ Operand::Reg { size, .. }] = &inst.operands[..]
                && let (Some(to), Some(from)) = (vreg(to), vreg(from))
                && filled[from] <= *size
            {
                (aliases[to], has_any) = (Some(from), true);
                return false;
            }
            true
        });
    }
    if has_any {
        f.resolve_aliases(&mut aliases);
    }
}

/// How many low bytes of each register may be other than zero, once it has its final value.
fn filled_bytes(f: &MFunction) -> Table<VReg, u8> {
    let mut filled = Table::filled_with(8);
    for inst in f.insts() {
        let Some(first @ &Operand::Reg { role, size, .. }) = inst.operands.first() else {
            continue;
        };
        let Some(result) = vreg(first).filter(|_| role != Role::Use) else { continue };
        filled[result] = match (inst.opcode.stem, size, inst.operands.get(1)) {
            _ if inst.opcode.has(UNSIGNED) => inst.access_size(),
            (MOV | AND, 4, Some(Operand::Imm(0..=0xff))) => 1,
            (MOV | AND, 4, Some(Operand::Imm(0..=0xffff))) => 2,
            // Given zero, these may leave the whole register as it was.
            (BSR | REP_BSF, ..) => 8,
            (_, 4, _) => 4,
            (SET, ..) if role == Role::Both => filled[result],
            _ => 8,
        };
    }

    // A phi holds no more than the values that it takes. Each can grow only three times.
    let mut feeds = Vec::new();
    for phi in f.order.iter().flat_map(|&block| &f[block].phis) {
        filled[phi.result] = 1;
        feeds.extend(phi.incoming.iter().map(|&(_, value)| (value, phi.result)));
    }
    let fed = Lists::from(feeds);
    let mut grown: Vec<VReg> = f.vregs().filter(|&value| !fed[value].is_empty()).collect();
    while let Some(value) = grown.pop() {
        for &phi in &fed[value] {
            if filled[phi] < filled[value] {
                filled[phi] = filled[value];
                grown.push(phi);
            }
        }
    }
    filled
}

/// Drops each `cmp` or `test` of a block whose answer is in the flags already.
fn remove_comparisons(insts: &mut Vec<MInst>) {
    // Those that stay are gathered at the front.
    let mut kept = 0;
    for index in 0..insts.len() {
        let inst = &insts[index];
        if !is_comparison(inst) || !is_answered(inst, &insts[..kept], &insts[index + 1..]) {
            if kept < index {
                insts.swap(kept, index);
            }
            kept += 1;
        }
    }
    insts.truncate(kept);
}

/// Whether the flags after `before` answer all that `after` asks of `comparison`.
fn is_answered(comparison: &MInst, before: &[MInst], after: &[MInst]) -> bool {
    use Condition::*;
    if comparison.operands.iter().any(|it| matches!(it, Operand::Memory(_))) {
        return false;
    }
    let is_read = |written| comparison.reads().any(|read| read == written);
    let matters = |inst: &MInst| !keeps_flags(inst) || inst.writes().any(is_read);
    let near = &before[before.len().saturating_sub(REACH)..];
    let Some(place) = near.iter().rposition(matters) else { return false };
    let setter = &near[place];
    if is_comparison(setter) {
        return (setter.opcode, &setter.operands) == (comparison.opcode, &comparison.operands);
    }

    let Some(&Operand::Reg { reg, size, .. }) = setter.operands.first() else { return false };
    let [left, right] = comparison.operands[..] else { return false };
    let result = Operand::read(reg, size);
    // What the setter started from, and what it added or subtracted.
    let copied = near[..place].last().and_then(|inst| source_of_copy(inst, reg));
    let inputs = [copied.map(|from| Operand::read(from, size)), setter.operands.get(1).copied()];
    match (comparison.opcode.stem, setter.opcode.stem) {
        // Only logic clears the carry and overflow flags as `test` does.
        (TEST, AND | OR | XOR) => [left, right] == [result; 2],
        (TEST, ADD | SUB | NEG) => {
            [left, right] == [result; 2] && asks_only(after, &[Equal, NotEqual, Sign, NoSign])
        }
        // A sum is below its terms exactly if it has carried.
        (CMP, ADD) => {
            let is_term = vreg(&right).is_some() && inputs.contains(&Some(right));
            left == result && is_term && asks_only(after, &[Below, AboveOrEqual])
        }
        (CMP, SUB) => inputs == [Some(left), Some(right)],
        _ => false,
    }
}

/// Whether `insts`, for as long as the flags last, ask about no other conditions than these.
fn asks_only(insts: &[MInst], allowed: &[Condition]) -> bool {
    let users = insts.split_inclusive(|inst| !keeps_flags(inst)).next().unwrap_or_default();
    users.iter().filter_map(|inst| Condition::asked_by(inst.opcode)).all(|it| allowed.contains(&it))
}

/// The virtual register that `inst` copies, if it is a copy to `to`.
fn source_of_copy(inst: &MInst, to: Reg) -> Option<VReg> {
    match (inst.kind, &inst.operands[..]) {
        (Kind::Copy, [Operand::Reg { reg, .. }, from]) if *reg == to => vreg(from),
        _ => None,
    }
}

fn is_comparison(inst: &MInst) -> bool {
    matches!(inst.opcode.stem, CMP | TEST)
}

fn keeps_flags(inst: &MInst) -> bool {
    inst.kind == Kind::Branch || !inst.opcode.has(SETS_FLAGS | PINNED)
}

fn vreg(operand: &Operand) -> Option<VReg> {
    match *operand {
        Operand::Reg { reg: Reg::Virtual(vreg), .. } => Some(vreg),
        _ => None,
    }
}
