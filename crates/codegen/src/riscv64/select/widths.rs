//! How wide the result of each instruction can be.

use crate::mir::{MInst, Operand};
use crate::risc::extensions::Extent;
use crate::riscv64::opcodes::*;

pub fn result(inst: &MInst, operand: &dyn Fn(usize) -> Extent) -> Extent {
    match (inst.opcode, inst.opcode.stem, &inst.operands[..]) {
        // A branch is here that of a conditional move.
        (LI, ..) | (_, B, _) => operand(1),
        (AND | ANDI, ..) => operand(1).and(operand(2)),
        (OR | ORI | XOR | XORI, ..) => operand(1).or(operand(2)),
        (_, SRLI, &[.., Operand::Imm(by @ 1..)]) => {
            let bits = operand(1).unsigned.min(8 * inst.access_size());
            Extent::unsigned(bits.saturating_sub(by as u8))
        }
        (_, SRAI, &[.., Operand::Imm(by)]) => Extent::signed(8 * inst.access_size() - by as u8),
        _ => Extent::UNKNOWN,
    }
}
