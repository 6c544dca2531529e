//! Which instructions can read a spilled value straight from its stack slot.

use crate::mir::traits::{FOLDS, SPARES_FIRST};
use crate::mir::{Kind, MInst, Operand, Role};

/// The operand of `inst` that may be a stack slot in place of a register.
pub fn memory_operand(inst: &MInst) -> Option<usize> {
    let is_read = |operand: &Operand| matches!(operand, Operand::Reg { role: Role::Use, .. });
    match (inst.kind, &inst.operands[..]) {
        (Kind::Plain, [only] | [only, Operand::Imm(_)]) => {
            (is_read(only) && inst.opcode.has(SPARES_FIRST)).then_some(0)
        }
        (Kind::Plain, [Operand::Reg { reg, .. }, right @ Operand::Reg { reg: other, .. }, ..]) => {
            // A vector in memory would have to be aligned.
            let folds = inst.opcode.has(FOLDS) && inst.access_size() <= 8;
            (is_read(right) && reg != other && folds).then_some(1)
        }
        _ => None,
    }
}
