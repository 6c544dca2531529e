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
