//! x86-64, with SSE2 or AVX2 and the System V conventions.

pub(crate) mod avx;
mod convention;
mod emit;
mod frame;
mod opcodes;
mod peephole;
mod registers;
mod routines;
mod select;
mod spills;
mod va_list;

use whittle_ir::{Type, VectorUnit};

use crate::Rules;
use crate::mir::{Kind, MBlock, MInst, Opcode, Operand};
pub use convention::{Argument, CallSite, Convention, FrameNeeds, Place};
pub use opcodes::Condition;
use opcodes::*;
pub use registers::{
    R8, R9, R10, R11, R12, R13, R14, R15, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP, is_xmm, xmm,
};
pub use select::{Source, Sum, Tiler, Tiles};
pub(crate) use {
    convention::wrong, emit::syntax, frame::lay_out, peephole::PEEPHOLES, select::select,
};

pub(crate) const RULES: Rules = Rules {
    vector_bytes: VectorUnit::Sse2.bytes(),
    is_native_on_vectors: |op, ty| select::is_native_on_vectors(op, ty, false),
    is_native: select::is_native,
    widest_move: 16,
    prefers_sext: false,
    holds_result: |ints, others| ints <= 2 && others <= 2,
    vector_passing: convention::vector_passing,
    pads_short_vectors: true,
    pairs_halves: |ty| ty == Type::I128,
    renamed: &[],
    wide_vector_feature: Some("+avx"),
    va_list_size: va_list::VA_LIST_SIZE,
    next_va_arg: va_list::next_va_arg,
};

pub(crate) const AVX2_RULES: Rules = Rules {
    vector_bytes: VectorUnit::Avx2.bytes(),
    is_native_on_vectors: |op, ty| select::is_native_on_vectors(op, ty, true),
    ..RULES
};

fn jump(to: MBlock) -> MInst {
    branch(JMP, to)
}

fn branch(opcode: Opcode, to: MBlock) -> MInst {
    MInst::of_kind(Kind::Branch, opcode, &[Operand::Block(to)])
}
