//! How wide the result of each instruction can be.

use crate::mir::{MInst, Operand};
use crate::risc::extensions::{Extent, Widths};

pub const WIDTHS: Widths = Widths {
    result,
    is_extension: |inst| inst.opcode.starts_with("sext.") || inst.opcode.starts_with("zext."),
};

fn result(inst: &MInst, operand: &dyn Fn(usize) -> Extent) -> Extent {
    let shifted = |width: u8| match inst.operands[2] {
        Operand::Imm(by @ 1..) => Some(operand(1).unsigned.min(width).saturating_sub(by as u8)),
        _ => None,
    };
    match inst.opcode {
        "li" => operand(1),
        "slt" | "slti" | "sltu" | "sltiu" | "seqz" | "snez" => Extent::unsigned(1),
        "feq.s" | "flt.s" | "fle.s" | "feq.d" | "flt.d" | "fle.d" => Extent::unsigned(1),
        "lbu" | "zext.b" => Extent::unsigned(8),
        "lhu" | "zext.h" => Extent::unsigned(16),
        "lwu" | "zext.w" => Extent::unsigned(32),
        "lb" | "sext.b" => Extent::signed(8),
        "lh" | "sext.h" => Extent::signed(16),
        "and" | "andi" => operand(1).and(operand(2)),
        "or" | "ori" | "xor" | "xori" => operand(1).or(operand(2)),
        "srli" => shifted(64).map_or(Extent::UNKNOWN, Extent::unsigned),
        "srliw" => shifted(32).map_or(Extent::signed(32), Extent::unsigned),
        // The branch of a conditional move.
        "beq" | "bne" | "blt" | "bge" | "bltu" | "bgeu" => operand(1),
        "lw" | "sext.w" | "addw" | "addiw" | "subw" | "mulw" | "divw" | "divuw" | "remw"
        | "remuw" | "sllw" | "slliw" | "srlw" | "sraw" | "sraiw" | "fmv.x.w" | "fcvt.w.s"
        | "fcvt.w.d" | "fcvt.wu.s" | "fcvt.wu.d" => Extent::signed(32),
        _ => Extent::UNKNOWN,
    }
}
