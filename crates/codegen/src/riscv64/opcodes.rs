//! Every instruction: how it is spelled, what it does to memory, how wide its result is, and how
//! long it takes. There are no flags.

use whittle_ir::Type;

use crate::mir::traits::*;
use crate::mir::{Forms, Opcode, Stem, conditions, opcodes};

/// A `w` form works on 32 bits, and extends the sign of its result.
const WIDTHS: Forms = &[("", 8), ("w", 4)];
const FLOATS: Forms = &[(".s", 0), (".d", 0)];

opcodes! {
    // Memory.
    SIGNED, bytes 1, { LB "lb" }
    SIGNED, bytes 2, { LH "lh" }
    SIGNED, bytes 4, { LW "lw" }
    UNSIGNED, bytes 1, { LBU "lbu" }
    UNSIGNED, bytes 2, { LHU "lhu" }
    UNSIGNED, bytes 4, { LWU "lwu" }
    SIMPLE, bytes 4, { FLW "flw" }
    SIMPLE, bytes 8, { LD "ld", FLD "fld" }
    STORES, bytes 1, { SB "sb" }
    STORES, bytes 2, { SH "sh" }
    STORES, bytes 4, { SW "sw", FSW "fsw" }
    STORES, bytes 8, { SD "sd", FSD "fsd" }
    ADDRESSES, { LA "la" }

    // Integers.
    SIMPLE, {
        LI "li", MV "mv", NEG "neg", AND "and", ANDI "andi", OR "or", ORI "ori", XOR "xor",
        XORI "xori"
    }
    SIGNED, in WIDTHS {
        ADD "add", ADDI "addi", SUB "sub", SLL "sll", SLLI "slli", SRL "srl", SRLI "srli",
        SRA "sra", SRAI "srai"
    }
    SIGNED | PRODUCT, in WIDTHS { MUL "mul" }
    PRODUCT, { MULH "mulh", MULHU "mulhu" }
    SIGNED | QUOTIENT, in WIDTHS { DIV "div", DIVU "divu", REM "rem", REMU "remu" }
    BOOLEAN, { SLT "slt", SLTI "slti", SLTU "sltu", SLTIU "sltiu", SEQZ "seqz", SNEZ "snez" }
    EXTENDS | SIGNED, bytes 1, { SEXT_B "sext.b" }
    EXTENDS | SIGNED, bytes 2, { SEXT_H "sext.h" }
    EXTENDS | SIGNED, bytes 4, { SEXT_W "sext.w" }
    EXTENDS | UNSIGNED, bytes 1, { ZEXT_B "zext.b" }
    EXTENDS | UNSIGNED, bytes 2, { ZEXT_H "zext.h" }
    EXTENDS | UNSIGNED, bytes 4, { ZEXT_W "zext.w" }
    // `slli` and then `srli`.
    SIMPLE, { UP_AND_DOWN "field" }

    // Floats.
    SIMPLE, in FLOATS { FMV "fmv", FABS "fabs", FNEG "fneg", FSGNJ "fsgnj" }
    BOOLEAN, in FLOATS { FEQ "feq", FLT "flt", FLE "fle" }
    FLOATING, in FLOATS {
        FADD "fadd", FSUB "fsub", FMUL "fmul", FMADD "fmadd", FCVT_L "fcvt.l", FCVT_LU "fcvt.lu"
    }
    FLOATING, in FLOATS { FMIN "fmin", FMAX "fmax" }
    QUOTIENT, in FLOATS { FDIV "fdiv", FSQRT "fsqrt" }
    FLOATING | SIGNED, bytes 4, in FLOATS { FCVT_W "fcvt.w", FCVT_WU "fcvt.wu" }
    FLOATING, in FLOATS {
        FCVT_FROM_W "fcvt" ".w", FCVT_FROM_WU "fcvt" ".wu", FCVT_FROM_L "fcvt" ".l",
        FCVT_FROM_LU "fcvt" ".lu"
    }
    FLOATING, { FCVT_D_S "fcvt.d.s", FCVT_S_D "fcvt.s.d" }
    SIMPLE, { FMV_X_D "fmv.x.d", FMV_W_X "fmv.w.x", FMV_D_X "fmv.d.x" }
    SIGNED, bytes 4, { FMV_X_W "fmv.x.w" }

    // Goes to an entry of a jump table.
    PINNED, { SWITCH "switch" }
    // A plain instruction with the opcode of a branch steps over a copy.
    PINNED | CONDITIONAL, in CONDITIONS { B "b" }
    PINNED, {
        J "j", JUMP "jump", JR "jr", CALL "call", JALR "jalr", TAIL "tail", FENCE "fence",
        UNIMP "unimp", EBREAK "ebreak"
    }
}

conditions! {
    /// A question about two registers.
    enum Condition {
        Equal "eq", NotEqual "ne",
        Less "lt", GreaterOrEqual "ge",
        Below "ltu", AboveOrEqual "geu",
    }
}

impl Condition {
    pub fn branch(self) -> Opcode {
        B.form(self as u8)
    }
}

impl Stem {
    /// The form for an integer of type `ty`.
    pub(super) const fn on(self, ty: Type) -> Opcode {
        self.form(matches!(ty, Type::Int(..64)) as u8)
    }

    /// The form for a `float` or a `double`.
    pub(super) fn floating(self, ty: Type) -> Opcode {
        self.form(u8::from(ty != Type::Float))
    }
}
