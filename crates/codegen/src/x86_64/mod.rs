//! x86-64, with SSE2 or AVX2 and the System V conventions.

mod avx;
mod convention;
mod emit;
mod frame;
mod opcodes;
mod peephole;
mod registers;
mod routines;
mod select;
mod va_list;

use whittle_ir::Type;

use crate::legalize::APPLE_NAMES;
use crate::mir::{Kind, MBlock, MInst, Opcode, Operand};
use crate::{Format, Rules, Syntax, Target};
pub use convention::{Argument, CallSite, Convention, FrameNeeds, Place};
pub use opcodes::Condition;
use opcodes::*;
pub use registers::{
    R8, R9, R10, R11, R12, R13, R14, R15, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP, is_xmm, xmm,
};
pub(crate) use routines::x87_routine;
pub use select::{Source, Sum, Tiler, Tiles};

pub(crate) static LINUX: Target =
    Target { extensions: &[("avx2", &with_avx2(Format::Elf))], ..target(Format::Elf) };
pub(crate) static APPLE: Target =
    Target { extensions: &[("avx2", &with_avx2(Format::MachO))], ..target(Format::MachO) };

const fn with_avx2(format: Format) -> Target {
    let base = target(format);
    Target {
        rules: Rules {
            vector_bytes: 32,
            is_native_on_vectors: |op, ty| select::is_native_on_vectors(op, ty, true),
            ..base.rules
        },
        select: |legal, module, steps| select::select(legal, module, steps, true),
        lay_out_frame: |f, steps| {
            avx::clear_upper_halves(f);
            frame::lay_out(f, steps)
        },
        syntax: Syntax { inst: avx::write, ..base.syntax },
        ..base
    }
}

const fn target(format: Format) -> Target {
    Target {
        rules: Rules {
            vector_bytes: 16,
            is_native_on_vectors: |op, ty| select::is_native_on_vectors(op, ty, false),
            is_native: select::is_native,
            widest_move: 16,
            extended_width: 32,
            prefers_sext: false,
            holds_result: |ints, others| ints <= 2 && others <= 2,
            vector_passing: convention::vector_passing,
            pads_short_vectors: true,
            pairs_halves: |ty| ty == Type::I128,
            renamed: if matches!(format, Format::MachO) { APPLE_NAMES } else { &[] },
            wide_vector_feature: Some("+avx"),
            va_list_size: va_list::VA_LIST_SIZE,
            next_va_arg: va_list::next_va_arg,
        },
        select: |legal, module, steps| select::select(legal, module, steps, false),
        peephole: |f| crate::peephole::run(f, &peephole::PEEPHOLES),
        lay_out_frame: frame::lay_out,
        syntax: emit::syntax(format),
        format,
        extensions: &[],
        // Code model 2 is the kernel's.
        meets: &["Code Model=2", crate::requests::KEEPS_REGISTERS, crate::requests::X86],
        thrown: [RAX, RDX],
        float_bans: &["-sse", "-sse2", "+soft-float"],
        refused_features: &[
            "+reserve-*",
            "+retpoline*",
            "+lvi-*",
            "+seses",
            "+harden-sls-*",
            "+tagged-globals",
        ],
    }
}

fn jump(to: MBlock) -> MInst {
    branch(JMP, to)
}

fn branch(opcode: Opcode, to: MBlock) -> MInst {
    MInst::of_kind(Kind::Branch, opcode, &[Operand::Block(to)])
}
