//! Every instruction: how it is spelled, what it does to the flags and to memory, and how long it
//! takes. One that only AVX2 has gets its `v` as the others do, when it is written.

use whittle_ir::{BinOp, FloatPredicate, Type};

use crate::mir::traits::*;
use crate::mir::{Forms, Opcode, Stem, conditions, opcodes};

/// The most that any instruction reads or writes.
const WIDEST: u8 = 32;

const SIZES: Forms = &[("b", 1), ("w", 2), ("l", 4), ("q", 8)];
const FLOATS: Forms = &[("ss", 4), ("sd", 8), ("ps", WIDEST), ("pd", WIDEST)];
const LANES: Forms = &[("b", WIDEST), ("w", WIDEST), ("d", WIDEST), ("q", WIDEST)];
/// Lanes, and those of twice their width.
const WIDENINGS: Forms = &[("bw", WIDEST), ("wd", WIDEST), ("dq", WIDEST), ("qdq", WIDEST)];

opcodes! {
    // Integers.
    SIMPLE, in SIZES { MOV "mov", NOT "not", BSWAP "bswap" }
    SIMPLE, { MOVABSQ "movabsq" }
    ADDRESSES, in SIZES { LEA "lea" }
    FOLDS | UNSIGNED, bytes 1, { MOVZBL "movzbl" }
    FOLDS | UNSIGNED, bytes 2, { MOVZWL "movzwl" }
    FOLDS | UNSIGNED, bytes 4, { MOVZLQ "movl" }
    FOLDS, bytes 1, in SIZES { MOVSB "movsb" }
    FOLDS, bytes 2, in SIZES { MOVSW "movsw" }
    FOLDS, bytes 4, { MOVSLQ "movslq" }
    SETS_FLAGS | FOLDS | COMMUTES, in SIZES { ADD "add", AND "and", OR "or", XOR "xor" }
    SETS_FLAGS | FOLDS, in SIZES { SUB "sub" }
    SETS_FLAGS | FOLDS | READS_FLAGS, in SIZES { ADC "adc", SBB "sbb" }
    SETS_FLAGS | FOLDS | SPARES_FIRST, in SIZES { CMP "cmp" }
    SETS_FLAGS | SPARES_FIRST, in SIZES { TEST "test" }
    SETS_FLAGS | SPARES_FIRST | PRODUCT, in SIZES { MUL "mul" }
    SETS_FLAGS | SPARES_FIRST | PRODUCT | FOLDS | COMMUTES, in SIZES { IMUL "imul" }
    SETS_FLAGS | SPARES_FIRST | QUOTIENT, in SIZES { DIV "div", IDIV "idiv" }
    // Some of these spare a flag or two, but selection never reads one that has been spared.
    SETS_FLAGS, in SIZES {
        NEG "neg", SHL "shl", SHR "shr", SAR "sar", ROL "rol", ROR "ror", BT "bt", BSR "bsr",
        REP_BSF "rep bsf"
    }
    READS_FLAGS | CONDITIONAL, in CONDITIONS { J "j", SET "set" }
    READS_FLAGS | CONDITIONAL | FOLDS, in CONDITIONS { CMOVL "cmov" "l", CMOVQ "cmov" "q" }

    // Floats, alone or in vectors.
    SIMPLE, bytes 4, { MOVD "movd" }
    SIMPLE, in FLOATS { FMOV "mov" }
    SIMPLE, { MOVUPS "movups", MOVAPS "movaps" }
    SIMPLE, bytes 32, {
        ANDPS "andps", ANDNPS "andnps", ORPS "orps", XORPS "xorps", SHUFPS "shufps",
        BLENDVPS "blendvps"
    }
    SETS_FLAGS | FOLDS, in FLOATS { UCOMI "ucomi" }
    FLOATING | FOLDS | COMMUTES, in FLOATS { FADD "add", FMUL "mul" }
    FLOATING | FOLDS, in FLOATS {
        FSUB "sub", MIN "min", MAX "max", CMPEQ "cmpeq", CMPLT "cmplt", CMPLE "cmple",
        CMPUNORD "cmpunord", CMPNEQ "cmpneq", CMPNLT "cmpnlt", CMPNLE "cmpnle", CMPORD "cmpord",
        CVTT2SI "cvtt" "2si"
    }
    QUOTIENT | FOLDS, in FLOATS { FDIV "div" }
    QUOTIENT, in FLOATS { SQRT "sqrt" }
    FLOATING, in FLOATS { CVTSI2 "cvtsi2", CVTDQ2 "cvtdq2", CVTT2DQ "cvtt" "2dq" }
    FLOATING, bytes 32, {
        CVTSS2SD "cvtss2sd", CVTSD2SS "cvtsd2ss", CVTPS2PD "cvtps2pd", CVTPD2PS "cvtpd2ps"
    }

    // Vectors of integers.
    SIMPLE, in LANES {
        PADD "padd", PADDS "padds", PADDUS "paddus", PSUB "psub", PSUBS "psubs", PSUBUS "psubus",
        PABS "pabs", PMINS "pmins", PMINU "pminu", PMAXS "pmaxs", PMAXU "pmaxu", PCMPEQ "pcmpeq",
        PCMPGT "pcmpgt", PSLL "psll", PSRL "psrl", PSRA "psra", PSLLV "psllv", PSRLV "psrlv",
        PSRAV "psrav", PBROADCAST "pbroadcast"
    }
    SIMPLE, in WIDENINGS { PUNPCKL "punpckl", PUNPCKH "punpckh", PMOVSX "pmovsx", PMOVZX "pmovzx" }
    SIMPLE, bytes 32, {
        PAND "pand", PANDN "pandn", POR "por", PXOR "pxor", PBLENDVB "pblendvb", PSHUFD "pshufd",
        PACKUSWB "packuswb", PACKSSDW "packssdw", PMOVMSKB "pmovmskb", EXTRACTI128 "extracti128",
        INSERTI128 "inserti128"
    }
    PRODUCT, in LANES { PMULL "pmull" }
    PRODUCT, bytes 32, { PMULUDQ "pmuludq", PMADDWD "pmaddwd" }

    PINNED, in SIZES { CMPXCHG "cmpxchg", XADD "xadd" }
    PINNED, {
        JMP "jmp", CALL "call", PUSHQ "pushq", POPQ "popq", CLTD "cltd", CQTO "cqto",
        REP_MOVSB "rep movsb", MFENCE "mfence", UD2 "ud2", INT3 "int3", VZEROUPPER "vzeroupper"
    }
}

conditions! {
    /// A question about the flags. After `cmp`, it is about the left operand and the right.
    enum Condition {
        /// `e`: equal.
        Equal "e",
        /// `ne`: not equal.
        NotEqual "ne",
        /// `a`: unsigned `>`.
        Above "a",
        /// `be`: unsigned `<=`.
        BelowOrEqual "be",
        /// `b`: unsigned `<`.
        Below "b",
        /// `ae`: unsigned `>=`.
        AboveOrEqual "ae",
        /// `g`: signed `>`.
        Greater "g",
        /// `le`: signed `<=`.
        LessOrEqual "le",
        /// `l`: signed `<`.
        Less "l",
        /// `ge`: signed `>=`.
        GreaterOrEqual "ge",
        /// `s`: the result is negative.
        Sign "s",
        /// `ns`: the result is not negative.
        NoSign "ns",
        /// `o`: the signed result did not fit.
        Overflow "o",
        /// `no`: the signed result fitted.
        NoOverflow "no",
        /// `p`: of two floating-point numbers, one is a NaN.
        Parity "p",
        /// `np`: neither is a NaN.
        NoParity "np",
    }
}

impl Condition {
    pub(super) fn jump(self) -> Opcode {
        J.form(self as u8)
    }

    pub(super) fn set(self) -> Opcode {
        SET.form(self as u8)
    }

    pub(super) fn cmov(self, size: u8) -> Opcode {
        (if size == 8 { CMOVQ } else { CMOVL }).form(self as u8)
    }

    /// What an instruction asks of the flags. Arithmetic asks for the carry.
    pub(super) fn asked_by(opcode: Opcode) -> Option<Condition> {
        match opcode.has(CONDITIONAL) {
            true => Some(Self::ALL[usize::from(opcode.form)]),
            false => opcode.has(READS_FLAGS).then_some(Condition::Below),
        }
    }
}

impl Stem {
    /// The form for operands of `size` bytes.
    pub(super) fn sized(self, size: u8) -> Opcode {
        self.form(size.ilog2() as u8)
    }

    /// The form for a `float` or a `double`.
    pub(super) fn scalar(self, ty: Type) -> Opcode {
        self.form(u8::from(ty != Type::Float))
    }

    /// The form for a vector of them.
    pub(super) fn packed(self, ty: Type) -> Opcode {
        self.form(2 + u8::from(ty.lane() != Type::Float))
    }

    /// The form for the lanes of `ty`, or for lanes that are a `ty`.
    pub(super) fn lanes(self, ty: Type) -> Opcode {
        self.sized(ty.lane().size() as u8)
    }

    /// The form that makes the lanes of `ty` from ones of half their width.
    pub(super) fn widening_to(self, ty: Type) -> Opcode {
        self.sized(ty.lane().size() as u8 / 2)
    }
}

/// The instruction for `op`, which is not a division, on `size` bytes.
pub(super) fn opcode_for(op: BinOp, size: u8) -> Opcode {
    let stem = match op {
        BinOp::Add => ADD,
        BinOp::Sub => SUB,
        BinOp::Mul => IMUL,
        BinOp::And => AND,
        BinOp::Or => OR,
        BinOp::Xor => XOR,
        BinOp::Shl => SHL,
        BinOp::LShr => SHR,
        BinOp::AShr => SAR,
        _ => unreachable!("`{op}` takes more than one instruction"),
    };
    stem.sized(size)
}

/// The comparison of floats that gives all ones where `test` holds.
pub(super) fn mask_for(test: FloatPredicate) -> Stem {
    use FloatPredicate::*;
    match test {
        Oeq => CMPEQ,
        Olt => CMPLT,
        Ole => CMPLE,
        Uno => CMPUNORD,
        Une => CMPNEQ,
        Uge => CMPNLT,
        Ugt => CMPNLE,
        Ord => CMPORD,
        _ => unreachable!("`fcmp {test}` has no one instruction"),
    }
}
