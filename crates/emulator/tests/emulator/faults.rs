//! What is explained and counted.

use whittle_emulator::{Argument, End, Limit, Limits, Stats};
use whittle_ir::{Signature, Type};

use crate::{load, run};

const DATA: &str = ".section .rodata; format: .asciz \"%g\"";

#[test]
fn faults_are_explained_at_their_instruction() {
    let printf = "pushq %rax; leaq format(%rip), %rdi; xorl %eax, %eax; call printf";
    let cases = [
        ("call puts", "misaligned at this call"),
        ("pushq %rax; jmp puts", "misaligned at this call"),
        ("movl $1, %r13d; ret", "`main` does not restore %r13"),
        ("pushq %rbx; ret", "`main` does not restore %rsp: it is 8 bytes below"),
        ("movq $5, (%rsp); ret", "return address of `main` is overwritten"),
        (printf, "%al is 0 at this variadic call"),
        ("xorl %eax, %eax; movl 4(%rax), %eax", "null pointer"),
        ("pushq %rax; movl $4, %edi; call malloc; movl $0, 4(%rax)", "out of bounds"),
        ("pushq %rax; movq %rsp, %rsi; call rand; movl (%rsi), %eax", "no live object"),
        ("movb $0, format(%rip)", "read-only"),
        ("movq %rax, -136(%rsp)", "136 bytes below %rsp"),
        ("movaps %xmm0, -16(%rsp)", "multiple of 16"),
        ("paddd -16(%rsp), %xmm0", "multiple of 16"),
        ("xorl %ecx, %ecx; divl %ecx", "divides by zero"),
        ("movl $1, %ecx; movl $9, %edx; idivl %ecx", "copies of the sign"),
        ("movl $-1, %ecx; movl $0x80000000, %eax; cltd; idivl %ecx", "does not fit in 32 bits"),
        ("movl $7, %eax; jmp *%rax", "0x7, where there is no instruction"),
        ("nop", "past the end"),
    ];
    for (body, why) in cases {
        let end = run(&load(&format!(".globl main\nmain:\n{body}\n{DATA}"))).0.end;
        let End::Faulted(fault) = end else { panic!("{body}: {end}") };
        assert!(fault.message.contains(why), "{body}: {fault}");
        let last = body.rsplit("; ").next().unwrap();
        assert_eq!(fault.stack[0].to_string(), format!("in main, line 3: `{last}`"));
    }
}

#[test]
fn a_fault_names_the_callers() {
    let End::Aborted(fault) = run(&load("main: call f\n ret\n f: ud2")).0.end else { panic!() };
    assert_eq!(fault.stack.iter().map(|place| place.line).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn limits_hold() {
    let limits = Limits { steps: 100_000, memory: 1 << 20, stack: 1 << 16, output: 10 };
    let cases = [
        ("jmp f", Limit::Steps),
        ("call f", Limit::Depth),
        ("pushq %rax; 1: movl $9999, %edi; call malloc; jmp 1b", Limit::Memory),
        ("pushq %rax; 1: call putchar; jmp 1b", Limit::Output),
    ];
    for (body, expected) in cases {
        let (program, void) = (load(&format!("f: {body}")), Signature::new(Type::Void, &[]));
        let end = program.call("f", &void, &mut [], limits, &mut Vec::new()).end;
        assert!(matches!(end, End::Limit(limit, _) if limit == expected), "{body}: {end}");
    }
}

#[test]
fn a_call_gives_its_result_memory_and_counts() {
    let program = load(
        "f: pushq %rbx; movl %esi, %ebx; call 1f; popq %rbx; ret
        1: addb %bl, (%rdi); jmp 2f
        2: imull $3, %ebx, %eax; ret",
    );
    let signature = Signature::new(Type::I16, &[Type::Ptr, Type::I16]);
    let mut args = [Argument::Buffer(vec![1, 2]), Argument::Bits(5)];
    let outcome = program.call("f", &signature, &mut args, Limits::default(), &mut Vec::new());
    assert_eq!(outcome.end, End::Returned(vec![15]));
    assert_eq!(args[0], Argument::Buffer(vec![6, 2]));
    let (instructions, loads, stores, stack_accesses, work) = (9, 2, 2, 2, 9 + 4 * 2 + 2 + 2);
    let (moves, taken_branches, calls) = (1, 1, 1);
    let expected =
        Stats { instructions, loads, stores, stack_accesses, moves, taken_branches, calls, work };
    assert_eq!(outcome.stats, expected);
}
