//! The instructions of each [`Routine`].

use whittle_ir::Builtin;

use super::opcodes::{CMPXCHG, XADD};
use super::registers::{RAX, RDX, name};
use crate::{Format, Routine, Writer};

pub fn text(out: &Writer, routine: Routine) -> String {
    match routine {
        // In a program, the linker knows these very bytes and makes two quick instructions of them.
        Routine::ThreadLocal(symbol) if out.format == Format::Elf => format!(
            ".byte 0x66; leaq {}@tlsgd(%rip), %rdi; .byte 0x66, 0x66, 0x48; call __tls_get_addr@PLT",
            out.symbol(symbol)
        ),
        Routine::ThreadLocal(symbol) => format!("movq {}@TLVP(%rip), %rdi; call *(%rdi)", out.symbol(symbol)),
        Routine::Swap(size) => {
            let (opcode, new) = (CMPXCHG.sized(size as u8), name(RDX, size as u8));
            format!("movq %rsi, %rax; lock {opcode} %{new}, (%rdi)")
        }
        Routine::Add(size) => {
            format!("movq %rsi, %rax; lock {} %{}, (%rdi)", XADD.sized(size as u8), name(RAX, size as u8))
        }
        // Four numbers come back in memory, and `rbx` is the caller's.
        Routine::Processor(Builtin::Cpuid) => "movq %rbx, %r8; movl %esi, %eax; movl %edx, %ecx; cpuid; \
             movl %eax, (%rdi); movl %ebx, 4(%rdi); movl %ecx, 8(%rdi); movl %edx, 12(%rdi); movq %r8, %rbx"
            .into(),
        Routine::Processor(Builtin::Xgetbv) => "movl %edi, %ecx; xgetbv; shlq $32, %rdx; orq %rdx, %rax".into(),
        Routine::Processor(Builtin::Rdtsc) => "rdtsc; shlq $32, %rdx; orq %rdx, %rax".into(),
        Routine::Processor(Builtin::Pause) => "pause".into(),
        // The seventh argument is on the stack.
        Routine::Processor(Builtin::Syscall) => "movq %rcx, %r10; movq (%rsp), %rax; syscall".into(),
        Routine::X87(text) => text.into(),
        Routine::Processor(other) => unreachable!("legalization leaves no {other:?}"),
    }
}

/// The instructions for the function `name`, if the x87 does its work. With no return address
/// pushed, arguments in memory start at `rsp`.
pub fn x87_routine(name: &str) -> Option<&'static str> {
    macro_rules! on_both {
        ($text:literal) => {
            concat!("fldt 16(%rsp); fldt (%rsp); ", $text)
        };
    }
    Some(match name {
        "llvm.x87.push" => "fldt (%rdi)",
        "llvm.x87.pop" => "fstpt (%rdi)",
        "__addxf3" => on_both!("fadd %st(1), %st; fstp %st(1)"),
        "__subxf3" => on_both!("fsub %st(1), %st; fstp %st(1)"),
        "__mulxf3" => on_both!("fmul %st(1), %st; fstp %st(1)"),
        "__divxf3" => on_both!("fdiv %st(1), %st; fstp %st(1)"),
        "__lexf2" => {
            on_both!("xorl %eax, %eax; fucomip %st(1), %st; fstp %st(0); seta %al; sbbl $0, %eax")
        }
        "__unordxf2" => on_both!("xorl %eax, %eax; fucomip %st(1), %st; fstp %st(0); setp %al"),
        "__extendsfxf2" => "movss %xmm0, -8(%rsp); flds -8(%rsp)",
        "__extenddfxf2" => "movsd %xmm0, -8(%rsp); fldl -8(%rsp)",
        "__truncxfsf2" => "fldt (%rsp); fstps (%rsp); movss (%rsp), %xmm0",
        "__truncxfdf2" => "fldt (%rsp); fstpl (%rsp); movsd (%rsp), %xmm0",
        _ => return None,
    })
}
