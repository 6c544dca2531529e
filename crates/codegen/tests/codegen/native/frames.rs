//! Unwinding, from every instruction of every kind of frame.

use super::run_assembly;
use crate::{assembly, optimized_assembly};

/// Each function gives 0 for 0, without a call. Else it keeps values across a call of `@leaf`.
fn function(name: &str, slots: &str, last: &str) -> String {
    format!(
        "define i64 @{name}(i64 %n, i64 %m) {{
           {slots}
           %none = icmp eq i64 %n, 0
           br i1 %none, label %early, label %body
         early:
           ret i64 0
         body:
           %a = call i64 @leaf(ptr %slot, i64 %n)
           %b = call i64 @leaf(ptr %slot, i64 %m)
           %odd = trunc i64 %n to i1
           br i1 %odd, label %one, label %other
         one:
           %sum = add i64 %a, %m
           ret i64 %sum
         other:
           %r = {last} i64 @leaf(ptr @cell, i64 %b)
           ret i64 %r
         }}\n"
    )
}

/// The trap flag stops the processor after each instruction. The handler then unwinds to `traced`,
/// and must find there what that put in the callee-saved registers.
const TRACER: &str = r#"
    #define _GNU_SOURCE
    #include <signal.h>
    #include <stdio.h>
    #include <unwind.h>
    typedef long Function(long, long);
    Function plain, jumping, large, dynamic;
    void traced(long, long, Function *);
    extern char back[], traced_end[];
    __asm__(".text\n traced: .cfi_startproc\n .cfi_undefined %rip\n"
        "push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15; push %rax\n"
        "mov $103, %ebx; mov $106, %ebp; mov $112, %r12d; mov $113, %r13d; mov $114, %r14d; mov $115, %r15d\n"
        "pushf; orl $256, (%rsp); popf; call *%rdx\n back: pushf; andl $~256, (%rsp); popf\n"
        "pop %rax; pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx; ret\n"
        "traced_end: .cfi_endproc");
    static long steps, lost;
    static _Unwind_Reason_Code look(struct _Unwind_Context *frame, void *found) {
        if ((char *)_Unwind_GetIP(frame) != back) return _URC_NO_REASON;
        *(int *)found = 1;
        for (int *r = (int[]){ 3, 6, 12, 13, 14, 15, 0 }; *r; r++)
            *(int *)found &= _Unwind_GetGR(frame, *r) == 100 + *r;
        return _URC_END_OF_STACK;
    }
    static void step(int signal, siginfo_t *info, void *context) {
        char *ip = (char *)((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
        if (ip >= (char *)traced && ip < traced_end) return;
        int found = 0;
        _Unwind_Backtrace(look, &found);
        steps++, lost += !found;
    }
    int main(void) {
        sigaction(SIGTRAP, &(struct sigaction){ .sa_sigaction = step, .sa_flags = SA_SIGINFO }, 0);
        for (Function **f = (Function *[]){ plain, jumping, large, dynamic, 0 }; *f; f++)
            for (long n = 0; n < 3; n++) traced(n, 5, *f);
        printf("%s steps, %ld lost", steps > 200 ? "many" : "few", lost);
    }"#;

#[test]
fn an_unwinder_finds_the_caller_from_every_instruction() {
    let ir = [
        "@cell = global i64 0
         define internal i64 @leaf(ptr %p, i64 %n) {
           %own = alloca i64
           store volatile i64 %n, ptr %own
           store i64 %n, ptr %p
           ret i64 %n
         }\n",
        &function("plain", "%slot = alloca i64", "call"),
        &function("jumping", "%slot = alloca i64", "tail call"),
        &function("large", "%slot = alloca [15000 x i8]", "tail call"),
        &function("dynamic", "%slot = alloca i64, i64 %m", "tail call"),
    ]
    .concat();
    for unit in [assembly(&ir), optimized_assembly(&ir)] {
        assert_eq!(run_assembly("cc", &[unit], TRACER), "many steps, 0 lost");
    }
}
