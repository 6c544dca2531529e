//! What the frames, tail calls and peepholes of x86-64 come to.

use whittle_codegen::{Effort, Steps, compile};

use crate::{LINUX, assembly, module, optimized_assembly, options};

/// The instructions at `-O2`, on one line.
fn code(text: &str) -> String {
    let assembly = optimized_assembly(&format!("declare i64 @g(i64)\n{text}"));
    let lines = assembly.lines().filter_map(|line| line.strip_prefix('\t')?.split('#').next());
    let insts =
        lines.filter(|line| !line.starts_with('.')).map(|line| line.trim().replace('\t', " "));
    insts.collect::<Vec<_>>().join("; ")
}

#[test]
fn x86_needs_its_convention() {
    let options = options(LINUX, Effort::None);
    let error = compile(&module("define void @f() { ret void }"), &options, &Steps::default());
    assert!(error.unwrap_err().message.contains("no calling convention"));
}

#[test]
fn a_leaf_uses_the_red_zone_while_it_fits() {
    let with = |bytes: u32| {
        code(&format!(
            "define void @f() {{ %p = alloca [{bytes} x i8] store volatile i8 1, ptr %p ret void }}"
        ))
    };
    assert_eq!(with(128), "movb $1, -128(%rsp); ret");
    assert!(with(129).starts_with("subq"));
}

#[test]
fn small_slots_and_outgoing_arguments_are_nearest() {
    let code = code(
        "define void @f(ptr %callee) {
           %large = alloca [1000 x i8]
           %small = alloca i8
           store volatile i8 1, ptr %small
           call void %callee(ptr %large, i8 0, i8 0, i8 0, i8 0, i8 0, i64 7)
           ret void
         }",
    );
    assert!(code.contains("movb $1, 8(%rsp)") && code.contains("movq $7, (%rsp)"), "{code}");
    assert!(code.matches("subq").count() == 1 && !code.contains("rbp"), "{code}");
}

#[test]
fn an_early_exit_comes_before_the_prologue() {
    let code = code(
        "define i64 @f(i64 %n) {
         entry:
           %small = icmp slt i64 %n, 2
           br i1 %small, label %done, label %more
         more:
           %r = call i64 @g(i64 %n)
           %sum = add i64 %r, %n
           br label %done
         done:
           %result = phi i64 [ %n, %entry ], [ %sum, %more ]
           ret i64 %result
         }",
    );
    assert!(code.starts_with("cmpq $2, %rdi; j"), "{code}");
    assert_eq!(["push", "pop", "ret"].map(|it| code.matches(it).count()), [1, 1, 2], "{code}");
}

#[test]
fn an_unmarked_call_is_a_jump_only_if_the_frame_is_not_needed() {
    let function = |before: &str, mark: &str| {
        format!(
            "define i64 @f(ptr %out) {{
               %slot = alloca i64
               {before}
               %r = {mark} call i64 @g(i64 1)
               ret i64 %r
             }}"
        )
    };
    for (before, mark, jumps) in [
        ("store volatile i64 1, ptr %slot", "", true),
        ("", "notail", false),
        ("store ptr %slot, ptr %out", "", false),
        ("store ptr %slot, ptr %out", "tail", true),
        ("%address = ptrtoint ptr %slot to i64 store i64 %address, ptr %out", "", false),
        ("call i32 %out() returns_twice", "tail", false),
    ] {
        assert_eq!(code(&function(before, mark)).contains("jmp g"), jumps, "{before} {mark}");
    }
    assert!(assembly(&format!("declare i64 @g(i64) {}", function("", "tail"))).contains("call\tg"));
}

#[test]
fn peepholes_drop_copies_and_zeros() {
    let of = |body: &str| code(&format!("define i64 @f(i64 %a, i64 %b) {{ {body} }}"));
    assert_eq!(of("ret i64 0"), "xorl %eax, %eax; ret");
    assert_eq!(of("%r = add i64 %a, %b ret i64 %r").matches(';').count(), 1);
    assert_eq!(of("%r = sub i64 %a, 5 ret i64 %r"), "leaq -5(%rdi), %rax; ret");
    let kept = of("%r = call i64 @g(i64 %a) %s = xor i64 %r, %a ret i64 %s");
    assert_eq!(kept.matches("mov").count(), 1, "{kept}");
}
