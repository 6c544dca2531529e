//! How wide the result of each instruction can be.

use crate::aarch64::opcodes::*;
use crate::mir::{MInst, Operand};
use crate::risc::extensions::Extent;

pub fn result(inst: &MInst, operand: &dyn Fn(usize) -> Extent) -> Extent {
    let bits = match (inst.opcode, &inst.operands[1..]) {
        (UBFX, &[.., Operand::Imm(width)]) => width as u8,
        (MOV | UXTW, _) => operand(1).unsigned,
        (AND, [_, _]) => operand(1).and(operand(2)).unsigned,
        (ORR | EOR, [_, _]) | (CSEL, _) => operand(1).or(operand(2)).unsigned,
        (LSR, &[_, Operand::Imm(by)]) => {
            operand(1).unsigned.min(8 * inst.access_size()).saturating_sub(by as u8)
        }
        (ASR, &[_, Operand::Imm(by)]) if inst.access_size() == 8 => {
            return Extent::signed(64 - by as u8);
        }
        _ => 64,
    };
    // Writing the low half of a register clears the high half.
    let is_half = matches!(inst.operands[0], Operand::Reg { size: 4, .. });
    Extent::unsigned(if is_half { bits.min(32) } else { bits })
}
