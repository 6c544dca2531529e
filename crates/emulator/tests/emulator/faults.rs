//! What is explained and counted.

use whittle_emulator::{End, Limit, Limits, Stats};

use crate::{load, run, run_within};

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
        let End::Undefined(fault) = end else { panic!("{body}: {end}") };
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
    let limits = Limits { steps: 100_000, memory: 16 << 20, output: 10, ..Limits::default() };
    let cases = [
        ("jmp main", Limit::Steps),
        ("subq $1000, %rsp; call main", Limit::Depth),
        ("pushq %rax; 1: movl $999999, %edi; call malloc; jmp 1b", Limit::Memory),
        ("pushq %rax; 1: call putchar; jmp 1b", Limit::Output),
    ];
    for (body, expected) in cases {
        let end = run_within(&load(&format!("main: {body}")), limits).0.end;
        assert!(matches!(end, End::Limit(limit, _) if limit == expected), "{body}: {end}");
    }
}

#[test]
fn a_run_gives_its_status_and_counts() {
    let (outcome, _) = run(&load(
        "main: pushq %rbx; movl %edi, %ebx; call 1f; popq %rbx; ret
         1: addb %bl, cell(%rip); jmp 2f
         2: imull $3, cell(%rip), %eax; ret
         .data; cell: .long 4",
    ));
    assert_eq!(outcome.end, End::Exited(15));
    let (instructions, loads, stores, stack_accesses, work) = (9, 3, 2, 2, 9 + 5 * 2 + 2 + 2);
    let (moves, taken_branches, calls) = (1, 1, 1);
    let expected =
        Stats { instructions, loads, stores, stack_accesses, moves, taken_branches, calls, work };
    assert_eq!(outcome.stats, expected);
}
