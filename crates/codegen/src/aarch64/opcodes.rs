//! Every instruction: how it is spelled, what it does to the flags and to memory, how wide its
//! result is, and how long it takes. The registers say what the types are.

use crate::mir::traits::*;
use crate::mir::{Forms, Opcode, Operand, conditions, opcodes};

const ZERO_OR_NOT: Forms = &[("z", 0), ("nz", 0)];

opcodes! {
    // Memory.
    SIMPLE, { LDR "ldr" }
    UNSIGNED, bytes 1, { LDRB "ldrb" }
    UNSIGNED, bytes 2, { LDRH "ldrh" }
    SIMPLE, bytes 1, { LDRSB "ldrsb" }
    SIMPLE, bytes 2, { LDRSH "ldrsh" }
    SIMPLE, bytes 4, { LDRSW "ldrsw" }
    STORES, { STR "str" }
    STORES, bytes 1, { STRB "strb" }
    STORES, bytes 2, { STRH "strh" }
    PINNED, { LDP "ldp" }
    PINNED | STORES, { STP "stp" }
    ADDRESSES, { ADR "adr" }

    // Integers.
    SIMPLE, {
        MOV "mov", ADD "add", SUB "sub", NEG "neg", AND "and", ORR "orr", EOR "eor", BIC "bic",
        ORN "orn", EON "eon", MVN "mvn", LSL "lsl", LSR "lsr", ASR "asr", ROR "ror", UBFX "ubfx",
        SBFX "sbfx", UBFIZ "ubfiz", SBFIZ "sbfiz", SXTB "sxtb", SXTH "sxth", SXTW "sxtw",
        CLZ "clz", RBIT "rbit", REV "rev"
    }
    EXTENDS | UNSIGNED, bytes 1, { UXTB "uxtb" }
    EXTENDS | UNSIGNED, bytes 2, { UXTH "uxth" }
    EXTENDS | UNSIGNED, bytes 4, { UXTW "mov" }
    PRODUCT, {
        MUL "mul", MADD "madd", MSUB "msub", SMULL "smull", UMULL "umull", SMULH "smulh",
        UMULH "umulh"
    }
    QUOTIENT, { SDIV "sdiv", UDIV "udiv" }
    SETS_FLAGS, { CMP "cmp", CMN "cmn", TST "tst", FCMP "fcmp" }
    SETS_FLAGS | READS_FLAGS, { FCCMP "fccmp" }
    READS_FLAGS, { CSEL "csel", CSINC "csinc", CSINV "csinv", CNEG "cneg", FCSEL "fcsel" }
    READS_FLAGS | BOOLEAN, { CSET "cset" }

    // Floats and vectors.
    SIMPLE, {
        FMOV "fmov", FABS "fabs", FNEG "fneg", FCMEQ "fcmeq", FCMGE "fcmge", FCMGT "fcmgt",
        MOVI "movi", DUP "dup", INS "ins", UMOV "umov", BSL "bsl", ABS "abs", CMEQ "cmeq",
        CMGE "cmge", CMGT "cmgt", CMHI "cmhi", CMHS "cmhs", SMIN "smin", SMAX "smax", UMIN "umin",
        UMAX "umax", SQADD "sqadd", SQSUB "sqsub", UQADD "uqadd", UQSUB "uqsub", SHL "shl",
        SSHL "sshl", USHL "ushl", SSHR "sshr", USHR "ushr", SXTL "sxtl", SXTL2 "sxtl2",
        UXTL "uxtl", UXTL2 "uxtl2", UZP1 "uzp1"
    }
    FLOATING, {
        FADD "fadd", FSUB "fsub", FMUL "fmul", FMADD "fmadd", SCVTF "scvtf", UCVTF "ucvtf",
        FCVT "fcvt", FCVTZS "fcvtzs", FCVTZU "fcvtzu", FCVTL "fcvtl", FCVTL2 "fcvtl2",
        FCVTN "fcvtn", FCVTN2 "fcvtn2", FRINTA "frinta", FRINTI "frinti", FRINTM "frintm",
        FRINTN "frintn", FRINTP "frintp", FRINTX "frintx", FRINTZ "frintz"
    }
    QUOTIENT, { FDIV "fdiv", FSQRT "fsqrt" }

    // Control.
    CONDITIONAL | READS_FLAGS, in CONDITIONS { B_IF "b." }
    CONDITIONAL, in ZERO_OR_NOT { CB "cb", TB "tb" }
    PINNED, { B "b", BR "br", BL "bl", BLR "blr", DMB "dmb", BRK "brk", BREAKPOINT "breakpoint" }
}

conditions! {
    /// A question about the flags.
    enum Condition {
        Equal "eq", NotEqual "ne",
        Higher "hi", LowerOrSame "ls",
        Lower "lo", HigherOrSame "hs",
        Greater "gt", LessOrEqual "le",
        Less "lt", GreaterOrEqual "ge",
        Negative "mi", NotNegative "pl",
        Overflow "vs", NoOverflow "vc",
    }
}

impl Condition {
    pub fn branch(self) -> Opcode {
        B_IF.form(self as u8)
    }
}

impl From<Condition> for Operand {
    fn from(condition: Condition) -> Operand {
        Operand::Keyword(CONDITIONS[condition as usize].0)
    }
}
