//! Rewrites of loops.

use whittle_interp::Difference::*;

use super::Case;

/// A loop that adds 1 to `p[i]`, `lanes` at a time, for `i` from `from` up to `to`.
fn increment(name: &str, lanes: u32, from: &str, to: &str, next: &str) -> String {
    format!(
        "{name}: br label %{name}.head
         {name}.head: %{name}.i = phi i64 [{from}, %{name}], [%{name}.j, %{name}.body]
           %{name}.more = icmp ult i64 %{name}.i, {to}
           br i1 %{name}.more, label %{name}.body, label %{next}
         {name}.body: %{name}.from = getelementptr i32, ptr %p, i64 %{name}.i
           %{name}.to = getelementptr i32, ptr %q, i64 %{name}.i
           %{name}.old = load <{lanes} x i32>, ptr %{name}.from, align 4
           %{name}.new = add <{lanes} x i32> %{name}.old, splat (i32 1)
           store <{lanes} x i32> %{name}.new, ptr %{name}.to, align 4
           %{name}.j = add i64 %{name}.i, {lanes}
           br label %{name}.head
        "
    )
}

#[test]
fn a_lost_remainder_loop_or_overlap_check() {
    let scalar = increment("one", 1, "0", "%n", "done") + "done: ret void";
    let wide = |next| {
        format!("%m = and i64 %n, -4 | br label %four | {}", increment("four", 4, "0", "%m", next))
    };
    let whole = wide("one") + &increment("one", 1, "%m", "%n", "done") + "done: ret void";
    Case("void @f(ptr noalias %p, ptr noalias %q, i64 %n)", &scalar)
        .accepts(&whole)
        .refutes(Memory, &(wide("done") + "done: ret void"));
    Case("void @f(ptr %p, ptr %q, i64 %n)", &scalar).refutes(Memory, &whole);
}

#[test]
fn long_loops_get_more_room() {
    let up_to = |count| increment("one", 1, "0", count, "done") + "done: ret void";
    for (count, short) in [("1000", "999"), ("10000", "9999")] {
        let comparison = Case("void @f(ptr %p, ptr %q)", &up_to(count)).compare(&up_to(short), 0);
        assert_eq!(comparison.counterexample.map(|found| found.kind), Some(Memory));
    }
}

#[test]
fn a_new_endless_loop() {
    let count = |test: &str| {
        format!(
            "entry: br label %loop | loop: %i = phi i32 [0, %entry], [%j, %loop] | %j = add i32 %i, 2
             %more = icmp {test} i32 %j, %n | br i1 %more, label %loop, label %done | done: ret void"
        )
    };
    Case("void @f(i32 %n)", &count("slt")).refutes(Endless, &count("ne")).accepts("ret void");
    Case("void @f()", "ret void").refutes(Endless, "call void @f() | ret void");
}

#[test]
fn a_stack_that_grows_on_each_trip() {
    let module = "define internal void @once() { %p = alloca i32 | store i32 1, ptr %p | ret void }
        define void @f(i8 %n) { entry: | br label %loop
        loop: | %i = phi i8 [ 0, %entry ], [ %next, %loop ] | $
        %next = add i8 %i, 1 | %more = icmp ult i8 %next, %n | br i1 %more, label %loop, label %done
        done: | ret void }";
    let inlined = "%p = alloca i32 | store i32 1, ptr %p";
    Case(module, "call void @once()").refutes(Stack, inlined).accepts(&format!(
        "%top = call ptr @llvm.stacksave.p0() | {inlined} | call void @llvm.stackrestore.p0(ptr %top)"
    ));
    Case(module, inlined).accepts(inlined);
}
