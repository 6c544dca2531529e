//! One instruction in place of two that are near each other: a pair of loads or stores, or an access
//! and a step of its base.

use std::collections::VecDeque;

use super::immediates::is_offset;
use super::opcodes::*;
use super::registers::ROLES;
use crate::mir::common::COPY;
use crate::mir::traits::{ADDRESSES, PAIR};
use crate::mir::{
    Address, Base, Kind, MFunction, MInst, MemoryAccess, Opcode, Operand, Reg, RegSet, accesses,
};

/// How far ahead a partner is looked for.
const REACH: usize = 12;

/// Does `merge` in each block of `f`, unless it has accesses that must stay as they are.
pub fn in_blocks(f: &mut MFunction, merge: fn(&MFunction, &mut Vec<MInst>)) {
    if f.orders_memory {
        return;
    }
    for block in f.order.clone() {
        let mut insts = std::mem::take(&mut f[block].insts);
        merge(f, &mut insts);
        f[block].insts = insts;
    }
}

/// Makes `ldp` and `stp`.
pub fn pairs(f: &MFunction, insts: &mut Vec<MInst>) {
    merge(insts, |first| Half::of(f, first), |first, second| first.with(Half::of(f, second)?));
}

/// Also makes the forms that update their base, so registers must have been allocated.
pub fn all(f: &MFunction, insts: &mut Vec<MInst>) {
    pairs(f, insts);
    let may_start = |inst: &MInst| {
        step(inst).is_some() || matches!(inst.operands.last(), Some(Operand::Memory(_)))
    };
    merge(insts, |first| may_start(first).then(|| first.clone()), with_step);
}

/// Replaces two instructions with what `join` makes of them, if one can move to the other.
fn merge<T>(
    insts: &mut Vec<MInst>,
    start: impl Fn(&MInst) -> Option<T>,
    join: impl Fn(&T, &MInst) -> Option<MInst>,
) {
    let mut rest = VecDeque::from(std::mem::take(insts));
    while let Some(first) = rest.pop_front() {
        let found = start(&first).and_then(|started| {
            rest.iter().take(REACH).enumerate().find_map(|(index, second)| {
                let joined = MInst { about: first.about, ..join(&started, second)? };
                let can_move = |inst| rest.range(..index).all(|other| commute(inst, other));
                let rises = can_move(second);
                (rises || can_move(&first)).then_some((index, joined, rises))
            })
        });
        match found {
            Some((index, joined, true)) => {
                rest.remove(index);
                insts.push(joined);
            }
            Some((index, joined, false)) => rest[index] = joined,
            None => insts.push(first),
        }
    }
}

/// Whether `inst`, which leaves the flags alone, can change places with `other`.
fn commute(inst: &MInst, other: &MInst) -> bool {
    let ((reads, writes), (other_reads, other_writes)) = (accesses(inst), accesses(other));
    let shares_register = writes.iter().any(|reg| other_reads.contains(reg))
        || other_writes.iter().any(|reg| reads.contains(reg) || writes.contains(reg));
    let effects = other.listed_effects();
    let shares_memory = inst.listed_effects().memory.zip(effects.memory).is_some_and(|(a, b)| {
        // Nothing points to a spill slot.
        let is_apart = |spill: &MInst, access: MemoryAccess| {
            let is_pointer =
                matches!(access.address.base, Base::Reg(it) if it != ROLES.stack.into());
            spill.kind == Kind::Copy && is_pointer
        };
        let is_below = |a: MemoryAccess, b: MemoryAccess| {
            (a.address.base, a.address.index, b.address.index) == (b.address.base, None, None)
                && a.address.offset + i32::from(a.size) <= b.address.offset
        };
        (a.is_store || b.is_store)
            && !(is_below(a, b) || is_below(b, a) || is_apart(inst, b) || is_apart(other, a))
    });
    !effects.is_pinned && other.kind != Kind::Branch && !shares_register && !shares_memory
}

/// A load or a store that could be half of a pair.
#[derive(Clone, Copy)]
struct Half {
    pair: Opcode,
    value: Operand,
    is_int: bool,
    size: u8,
    base: Reg,
    offset: i32,
}

impl Half {
    fn of(f: &MFunction, inst: &MInst) -> Option<Half> {
        use Operand::Memory;
        let (pair, value, address) = match (inst.opcode, &inst.operands[..]) {
            (LDR | COPY, &[to, Memory(address)]) => (LDP, to, address),
            (LDRSW, &[to, Memory(address)]) => (LDPSW, to, address),
            (STR, &[from, Memory(address)]) | (COPY, &[Memory(address), from]) => {
                (STP, from, address)
            }
            _ => return None,
        };
        let Address { base: Base::Reg(base), index: None, offset } = address else { return None };
        let is_int = value.as_reg().is_none_or(|reg| f.is_int(reg));
        let half = Half { pair, value, is_int, size: size_of_each(inst), base, offset };
        (!names(value, ROLES.stack.into())).then_some(half)
    }

    fn with(self, later: Half) -> Option<MInst> {
        let kind = |half: Half| (half.pair, half.is_int, half.size, half.base);
        let (low, high) = if self.offset < later.offset { (self, later) } else { (later, self) };
        let fits = kind(self) == kind(later)
            && high.offset - low.offset == self.size.into()
            && is_offset_of_pair(low.offset, self.size);
        let is_spoilt =
            self.pair != STP && (names(self.value, self.base) || self.value == later.value);
        let address = Address::at(self.base, low.offset).into();
        (fits && !is_spoilt).then(|| MInst::new(self.pair, &[low.value, high.value, address]))
    }
}

/// An access that also does a step of its base, which came before it or after.
fn with_step(first: &MInst, second: &MInst) -> Option<MInst> {
    // `ahead` is how far the access is from where the base starts.
    let (access, (base, bytes), ahead) = match (step(first), step(second)) {
        (Some(step), None) => (second, step, step.1),
        (None, Some(step)) => (first, step, 0),
        _ => return None,
    };
    let (Reg::Physical(preg), [values @ .., Operand::Memory(place)]) = (base, &access.operands[..])
    else {
        return None;
    };
    let when = match place.offset + ahead {
        0 => STEP_AFTER,
        distance if distance == bytes => STEP_BEFORE,
        _ => return None,
    };
    let fits = match access.opcode.has(PAIR) {
        true => is_offset_of_pair(bytes, size_of_each(access)),
        false => (-256..256).contains(&bytes),
    };
    let is_access = access.kind == Kind::Plain && !access.opcode.has(ADDRESSES);
    let is_plain =
        *place == Address::at(base, place.offset) && !values.iter().any(|&it| names(it, base));
    (fits && is_access && is_plain).then(|| {
        let operands = [values, &[Address::at(base, bytes).into(), when]].concat();
        MInst { clobbers: RegSet::of(&[preg]), ..MInst::new(access.opcode, &operands) }
    })
}

/// The register that `inst` adds a number to in place, and the number.
fn step(inst: &MInst) -> Option<(Reg, i32)> {
    let &Operand::Reg { reg, size: 8, .. } = inst.operands.first()? else { return None };
    match (inst.opcode, &inst.operands[1..]) {
        (ADD, &[from, Operand::Imm(bytes)]) if names(from, reg) => Some((reg, bytes as i32)),
        (SUB, &[from, Operand::Imm(bytes)]) if names(from, reg) => Some((reg, -bytes as i32)),
        (ADR, &[Operand::Memory(sum)]) if sum.base == Base::Reg(reg) => Some((reg, sum.offset)),
        _ => None,
    }
}

fn is_offset_of_pair(offset: i32, size: u8) -> bool {
    let count = offset / i32::from(size);
    count * i32::from(size) == offset
        && (-64..64).contains(&count)
        && is_offset(offset.into(), size)
}

fn names(operand: Operand, wanted: Reg) -> bool {
    operand.as_reg() == Some(wanted)
}
