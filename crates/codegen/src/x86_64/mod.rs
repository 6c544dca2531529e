//! x86-64, with SSE2 and the System V conventions.

/// A mnemonic with the suffix for operands of `$size` bytes: `sized!("add", 4)` is `"addl"`.
macro_rules! sized {
    ($stem:literal, $size:expr) => {
        match $size {
            1 => concat!($stem, "b"),
            2 => concat!($stem, "w"),
            4 => concat!($stem, "l"),
            _ => concat!($stem, "q"),
        }
    };
}

mod convention;
mod emit;
mod frame;
mod peephole;
mod registers;
mod select;
mod va_list;

use crate::mir::{Kind, MBlock, MInst, Operand};
use crate::{Format, Rules, Target};
pub use convention::{Argument, CallSite, Convention, FrameNeeds, Place};
pub use registers::{
    R8, R9, R10, R11, R12, R13, R14, R15, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP, is_xmm, xmm,
};
pub use select::{Condition, Source, Sum, Tiler, Tiles};

pub(crate) static LINUX: Target =
    Target { extensions: &[("avx2", &with_avx2(Format::Elf))], ..target(Format::Elf) };
pub(crate) static APPLE: Target =
    Target { extensions: &[("avx2", &with_avx2(Format::MachO))], ..target(Format::MachO) };

/// A machine with AVX2 runs all that one with SSE2 does, and gets the same code.
const fn with_avx2(format: Format) -> Target {
    target(format)
}

const fn target(format: Format) -> Target {
    Target {
        rules: Rules {
            is_legal_vector: |_| false,
            is_native: select::is_native,
            widest_move: 16,
            extended_width: 32,
            result_registers: 2,
            passes_vectors: true,
            wide_vector_feature: Some("+avx"),
            va_list_size: va_list::VA_LIST_SIZE,
            next_va_arg: va_list::next_va_arg,
        },
        select: select::select,
        peephole: peephole::run,
        lay_out_frame: frame::lay_out,
        syntax: emit::syntax(format),
        format,
        extensions: &[],
    }
}

fn jump(to: MBlock) -> MInst {
    branch("jmp", to)
}

fn branch(opcode: &'static str, to: MBlock) -> MInst {
    MInst::of_kind(Kind::Branch, opcode, &[Operand::Block(to)])
}
