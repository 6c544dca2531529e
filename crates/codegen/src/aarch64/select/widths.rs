//! How wide the result of each instruction can be.

use crate::mir::{Kind, MInst, Operand};
use crate::risc::extensions::{Extent, Widths};

pub const WIDTHS: Widths = Widths {
    result,
    is_extension: |inst| inst.kind == Kind::Plain && matches!(inst.opcode, "uxtb" | "uxth" | "mov"),
};

fn result(inst: &MInst, operand: &dyn Fn(usize) -> Extent) -> Extent {
    let bits = match (inst.opcode, &inst.operands[1..]) {
        ("cset", _) => 1,
        ("ldrb" | "uxtb", _) => 8,
        ("ldrh" | "uxth", _) => 16,
        ("ubfx", &[.., Operand::Imm(width)]) => width as u8,
        ("mov", _) => operand(1).unsigned,
        ("and", [_, _]) => operand(1).and(operand(2)).unsigned,
        ("orr" | "eor", [_, _]) | ("csel", _) => operand(1).or(operand(2)).unsigned,
        _ => 64,
    };
    // Writing the low half of a register clears the high half.
    let is_half = matches!(inst.operands[0], Operand::Reg { size: 4, .. });
    Extent::unsigned(if is_half { bits.min(32) } else { bits })
}
