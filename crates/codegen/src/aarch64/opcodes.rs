//! Every instruction: how it is spelled, what it does to the flags and to memory, how wide its
//! result is, and how long it takes. The registers say what the types are.

use crate::mir::traits::*;
use crate::mir::{Forms, MInst, Opcode, Operand, conditions, opcodes};

const ZERO_OR_NOT: Forms = &[("z", 0), ("nz", 0)];

opcodes! {
    // Memory. What extends a sign writes all 64 bits.
    SIMPLE, { LDR "ldr" }
    UNSIGNED, bytes 1, { LDRB "ldrb" }
    UNSIGNED, bytes 2, { LDRH "ldrh" }
    SIGNED, bytes 1, { LDRSB "ldrsb" }
    SIGNED, bytes 2, { LDRSH "ldrsh" }
    SIGNED, bytes 4, { LDRSW "ldrsw" }
    STORES, { STR "str" }
    STORES, bytes 1, { STRB "strb" }
    STORES, bytes 2, { STRH "strh" }
    PAIR, { LDP "ldp" }
    PAIR | SIGNED, bytes 4, { LDPSW "ldpsw" }
    PAIR | STORES, { STP "stp" }
    ADDRESSES, { ADR "adr" }

    // Integers.
    SIMPLE, {
        MOV "mov", ADD "add", SUB "sub", NEG "neg", AND "and", ORR "orr", EOR "eor", BIC "bic",
        ORN "orn", EON "eon", MVN "mvn", LSL "lsl", LSR "lsr", ASR "asr", ROR "ror", EXTR "extr",
        UBFX "ubfx", SBFX "sbfx", UBFIZ "ubfiz", SBFIZ "sbfiz", CLZ "clz", RBIT "rbit", REV "rev"
    }
    EXTENDS | SIGNED, bytes 1, { SXTB "sxtb" }
    EXTENDS | SIGNED, bytes 2, { SXTH "sxth" }
    EXTENDS | SIGNED, bytes 4, { SXTW "sxtw" }
    EXTENDS | UNSIGNED, bytes 1, { UXTB "uxtb" }
    EXTENDS | UNSIGNED, bytes 2, { UXTH "uxth" }
    EXTENDS | UNSIGNED, bytes 4, { UXTW "mov" }
    PRODUCT, {
        MUL "mul", MADD "madd", MSUB "msub", SMULL "smull", UMULL "umull", SMADDL "smaddl",
        UMADDL "umaddl", SMSUBL "smsubl", UMSUBL "umsubl", SMULH "smulh", UMULH "umulh"
    }
    QUOTIENT, { SDIV "sdiv", UDIV "udiv" }
    SETS_FLAGS, { CMP "cmp", CMN "cmn", SUBS "subs", ADDS "adds", FCMP "fcmp", TST "tst" }
    SETS_FLAGS | READS_FLAGS, { CCMP "ccmp", CCMN "ccmn", FCCMP "fccmp" }
    READS_FLAGS, {
        CSEL "csel", CSINC "csinc", CSINV "csinv", CSNEG "csneg", CNEG "cneg", FCSEL "fcsel"
    }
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
        FADD "fadd", FSUB "fsub", FMUL "fmul", FMADD "fmadd", FMSUB "fmsub", FNMSUB "fnmsub",
        FMLA "fmla", SCVTF "scvtf", UCVTF "ucvtf", FCVT "fcvt", FCVTZS "fcvtzs", FCVTZU "fcvtzu",
        FCVTL "fcvtl", FCVTL2 "fcvtl2", FCVTN "fcvtn", FCVTN2 "fcvtn2", FRINTA "frinta",
        FRINTI "frinti", FRINTM "frintm", FRINTN "frintn", FRINTP "frintp", FRINTX "frintx",
        FRINTZ "frintz"
    }
    FLOATING, { FMINNM "fminnm", FMAXNM "fmaxnm" }
    PRODUCT, { SMULL2 "smull2", UMULL2 "umull2" }
    QUOTIENT, { FDIV "fdiv", FSQRT "fsqrt" }

    // Control.
    CONDITIONAL | READS_FLAGS, in CONDITIONS { B_IF "b." }
    CONDITIONAL, in ZERO_OR_NOT { CB "cb", TB "tb" }
    // Goes to an entry of a jump table.
    PINNED, { SWITCH "switch" }
    PINNED, { B "b", BR "br", BL "bl", BLR "blr", DMB "dmb", BRK "brk", BREAKPOINT "breakpoint" }
}

/// After an address: the access is at the base, which then has the offset added.
pub const STEP_AFTER: Operand = Operand::Keyword("after");
/// After an address: the base is set to it.
pub const STEP_BEFORE: Operand = Operand::Keyword("before");

/// The registers that read as zero.
pub const WZR: Operand = Operand::Keyword("wzr");
pub const XZR: Operand = Operand::Keyword("xzr");

/// How many bytes a load or a store moves for each register.
pub fn size_of_each(inst: &MInst) -> u8 {
    if inst.opcode.bytes().is_none() && inst.operands[0] == WZR { 4 } else { inst.access_size() }
}

/// What can be done to the last operand of an instruction on the way in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Modifier {
    Lsl,
    Lsr,
    Asr,
    Ror,
    Uxtw,
    Sxtw,
}

impl From<Modifier> for Operand {
    fn from(modifier: Modifier) -> Operand {
        Operand::Keyword(["lsl", "lsr", "asr", "ror", "uxtw", "sxtw"][modifier as usize])
    }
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

    /// Flags of which it holds, as a conditional comparison sets them: N, Z, C and V from the top.
    pub fn example(self) -> i64 {
        match self {
            Condition::Less | Condition::Negative => 8,
            Condition::Equal | Condition::LessOrEqual => 4,
            Condition::Higher | Condition::HigherOrSame => 2,
            Condition::Overflow => 1,
            _ => 0,
        }
    }
}

impl From<Condition> for Operand {
    fn from(condition: Condition) -> Operand {
        Operand::Keyword(CONDITIONS[condition as usize].0)
    }
}
