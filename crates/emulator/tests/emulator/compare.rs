//! Assembly against IR: right answers pass, and the usual wrong ones are caught.

use whittle_emulator::{CompareOptions, Comparison, Difference};

use crate::{assert_does, compile, load, module};

fn compare(ir: &str, body: &str) -> Comparison {
    load(&format!(".globl f\nf: {body}")).compare(&module(ir), &CompareOptions::default())
}

/// Asserts that `right` passes, and that it fails in this way with `from` changed into `to`.
#[track_caller]
fn check(ir: &str, right: &str, (from, to): (&str, &str), kind: Difference) {
    let comparison = compare(ir, right);
    assert!(comparison.passed(), "{comparison:?}");
    let found = compare(ir, &right.replace(from, to)).counterexample.expect("it is caught");
    assert_eq!(found.kind, kind, "{found}");
}

#[test]
fn bits_that_the_convention_leaves_open_hold_rubbish() {
    let ir = "define i64 @f(i32 %x) { %y = zext i32 %x to i64  ret i64 %y }";
    check(ir, "movl %edi, %eax; ret", ("movl %edi, %eax", "movq %rdi, %rax"), Difference::Result);
    let ir = "define i32 @f(i8 signext %x, i8 %y) {
        %a = sext i8 %x to i32  %b = sext i8 %y to i32  %c = add i32 %a, %b  ret i32 %c }";
    let right = "movsbl %sil, %eax; addl %edi, %eax; ret";
    check(ir, right, ("movsbl %sil", "movl %esi"), Difference::Result);
}

#[test]
fn pointers_alias_and_memory_is_compared() {
    let ir =
        "define i32 @f(ptr %p, ptr %q) { store i32 7, ptr %p  %x = load i32, ptr %q  ret i32 %x }";
    let right = "movl $7, (%rdi); movl (%rsi), %eax; ret";
    let swapped = "movl (%rsi), %eax; movl $7, (%rdi); ret";
    check(ir, right, (right, swapped), Difference::Result);
    check(ir, right, ("; ret", "; movb $9, 4(%rdi); ret"), Difference::Memory);
}

#[test]
fn outside_calls_are_observed_and_clobber() {
    let ir = "declare i32 @g(i32, i8 zeroext)
        define i32 @f(i32 %x, i8 %b) { %y = call i32 @g(i32 %x, i8 zeroext %b)  %z = add i32 %x, %y  ret i32 %z }";
    let right =
        "pushq %rbx; movl %edi, %ebx; movzbl %sil, %esi; call g; addl %ebx, %eax; popq %rbx; ret";
    check(ir, right, ("%ebx", "%r10d"), Difference::Result);
    check(ir, right, ("call", "incl %edi; call"), Difference::Call);
    check(ir, right, ("call g", "nop"), Difference::Call);
    check(ir, right, ("; ret", "; ret; call misspelled"), Difference::Missing);
    check(ir, right, ("movzbl %sil, %esi", "nop"), Difference::UndefinedBehaviour);
}

#[test]
fn the_stack_above_the_arguments_is_the_callers() {
    let ir = "define i64 @f(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g) { ret i64 %a }";
    let right = "movq %rdi, 8(%rsp); movq 8(%rsp), %rax; ret";
    check(ir, right, ("8(%rsp)", "16(%rsp)"), Difference::UndefinedBehaviour);
    check(ir, right, ("8(%rsp)", "9(%rsp)"), Difference::UndefinedBehaviour);
}

#[test]
fn a_stack_slot_that_escapes_is_followed() {
    let ir = "declare void @g(ptr)
        define i32 @f(i32 %x) { %p = alloca i32  store i32 %x, ptr %p  call void @g(ptr %p)
            %y = load i32, ptr %p  ret i32 %y }";
    let right = "pushq %rdi; movq %rsp, %rdi; call g; popq %rax; ret";
    check(ir, right, ("pushq %rdi", "pushq %rsi"), Difference::Memory);
}

#[test]
fn a_pure_function_may_read_the_stack_and_be_left_out() {
    let ir = "declare i32 @g(ptr) memory(argmem: read) nounwind willreturn
        define i32 @f(i32 %x) { %p = alloca i32  store i32 %x, ptr %p  %y = call i32 @g(ptr %p)
            ret i32 %y }";
    let right = "pushq %rdi; movq %rsp, %rdi; call g; popq %rcx; ret";
    check(ir, right, ("pushq %rdi", "pushq %rsi"), Difference::Memory);
    check(ir, right, ("call g", "nop"), Difference::Result);
    assert!(compare(&ir.replace("ret i32 %y", "ret i32 %x"), "movl %edi, %eax; ret").passed());
}

#[test]
fn variables_and_symbols_are_checked() {
    let ir = "@v = global i32 5  define i32 @f() { %x = load i32, ptr @v  ret i32 %x }";
    let right = "movl v(%rip), %eax; ret; .data; .globl v; v: .long 5";
    check(ir, right, (".long 5", ".long 6"), Difference::Memory);
    check(ir, right, (".globl v;", ""), Difference::Missing);
    check(ir, right, ("movl v(%rip)", "movl $5"), Difference::Result);
    check(ir, right, ("ret", "jmp f"), Difference::Endless);
}

#[test]
fn undefined_inputs_say_nothing_and_a_counterexample_reads_well() {
    let ir = "define i32 @f(i32 %x, i32 %y) { %z = sdiv i32 %x, %y  ret i32 %z }";
    let right = compare(ir, "movl %edi, %eax; cltd; idivl %esi; ret");
    assert!(right.passed());
    assert_eq!(right.functions[0].work_after, (3 + 20) * right.functions[0].defined);
    let found = compare(ir, "movl %edi, %ebx\n movl %edi, %eax; cltd; idivl %esi\n ret");
    let found = found.counterexample.unwrap();
    assert_eq!(found.kind, Difference::UndefinedBehaviour);
    assert_eq!([found.input, found.expected], ["@f(i32 %x = 0, i32 %y = 1)", "returns i32 0"]);
    assert_eq!(found.actual, "`f` does not restore %rbx, which is callee-saved");
    assert_eq!(found.place.unwrap().to_string(), "in f, line 4: `ret`");
}

/// Each signature is defined, and passed on to an outside function.
#[test]
fn the_convention_agrees_with_the_back_end() {
    let ints = "i64 %a, i64 %b, i64 %c, i64 %d, i8 signext %e";
    let floats: Vec<String> = (0..9).map(|number| format!("float %f{number}")).collect();
    let cases = [
        ("i128", format!("{ints}, i128 %wide, i32 %last, i16 zeroext %later")),
        ("i96", format!("{ints}, i96 %split, i32 %last, i65 %loose")),
        ("<2 x i1>", format!("{}, <2 x i16> %short, <3 x i8> %apart", floats.join(", "))),
        ("{ double, i32 }", floats.join(", ")),
        ("{ i64, i8, i64, float }", "i1 zeroext %flag, { i32, double } %pair".into()),
        (
            "<8 x i32>",
            "<2 x float> %small, <4 x i64> %large, <4 x i1> %mask, <5 x float> %odd".into(),
        ),
        ("zeroext i1", format!("{ints}, ptr byval([3 x i64]) align 16 %copy, ptr %p, i24 %odd")),
        ("void", "ptr sret([4 x i64]) %out, i32 %x".into()),
    ];
    for (result, params) in cases {
        let (name, back) = match result.trim_start_matches("zeroext ") {
            "void" => ("", "void".into()),
            ty => ("%r =", format!("{ty} %r")),
        };
        let module = module(&format!(
            "declare {result} @g({params})
            define {result} @f({params}) {{ {name} call {result} @g({params})  call void @h()  ret {back} }}
            declare void @h()"
        ));
        assert_does(&compile(&module), &module, params);
    }
}
