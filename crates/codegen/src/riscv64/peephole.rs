//! The rewrites of RISC-V.

use super::opcodes::*;
use super::registers::ZERO;
use crate::mir::{MInst, Operand, RegSet};
use crate::peephole::{Peepholes, register};
use crate::risc::peephole::access_symbol;

pub const PEEPHOLES: Peepholes = Peepholes { rewrite, flags: None, zero: Some(ZERO) };

fn rewrite(code: &[MInst], live: RegSet) -> Option<(usize, MInst)> {
    let pair = code.last_chunk()?;
    Some((2, access_symbol(pair, live).or_else(|| shift_extended(pair, live))?))
}

/// An extension with zeros takes two shifts, and the second can do the work of one more.
fn shift_extended([first, second]: &[MInst; 2], live: RegSet) -> Option<MInst> {
    let (&[extended, narrow], &[to, from, Operand::Imm(by)]) =
        (&first.operands[..], &second.operands[..])
    else {
        return None;
    };
    let bits =
        matches!(first.opcode, ZEXT_H | ZEXT_W).then(|| 8 * i64::from(first.access_size()))?;
    // A `w` form would extend the sign of anything longer.
    let room = if second.access_size() == 8 { 64 } else { 31 };
    let down = match second.opcode.stem {
        SLLI if bits + by <= room => 64 - bits - by,
        SRLI if bits <= room && by < bits => 64 - bits + by,
        _ => return None,
    };
    let (between, _) = register(extended).filter(|&it| Some(it) == register(from))?;
    (register(to)?.0 == between || !live.contains(between)).then(|| {
        MInst::new(UP_AND_DOWN, &[to, narrow, Operand::Imm(64 - bits), Operand::Imm(down)])
    })
}
