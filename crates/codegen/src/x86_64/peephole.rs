//! The rewrites of x86-64, most of which spare a copy that its two-address instructions need.

use super::opcodes::*;
use super::registers::RSP;
use crate::mir::traits::COMMUTES;
use crate::mir::{Address, MInst, Operand, PReg, RegSet};
use crate::peephole::{self, Peepholes, register};

const FLAGS: PReg = PReg(63);

pub const PEEPHOLES: Peepholes = Peepholes { rewrite, flags: Some(FLAGS), zero: None };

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

fn scalar_copy(inst: &MInst) -> Option<(PReg, PReg)> {
    peephole::scalar_copy(inst).filter(|&(to, _)| to != RSP)
}
