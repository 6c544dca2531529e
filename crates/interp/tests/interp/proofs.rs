//! The solver's three answers.

use whittle_interp::{CompareOptions, Comparison, Obstacle, compare};

use crate::module;

/// `head` is a module up to the body of its last function.
fn comparison(head: &str, before: &str, after: &str) -> Comparison {
    let module = |body| module(&format!("{head} {{\n{body}\n}}"));
    compare(&module(before), &module(after), &CompareOptions { effort: 10, ..Default::default() })
}

#[track_caller]
fn proof(head: &str, before: &str, after: &str) -> Result<(), Obstacle> {
    let Comparison { mut functions, counterexample } = comparison(head, before, after);
    assert_eq!(counterexample, None, "{after}");
    functions.pop().unwrap().proof.unwrap()
}

/// The input.
#[track_caller]
fn refuted(head: &str, before: &str, after: &str) -> String {
    comparison(head, before, after).counterexample.expect(after).input
}

#[test]
fn arithmetic_is_proved() {
    for (head, before, after) in [
        (
            "define i64 @f(i64 %x)",
            "%q = sdiv i64 %x, 2 ret i64 %q",
            "%s = lshr i64 %x, 63 %t = add i64 %x, %s %q = ashr i64 %t, 1 ret i64 %q",
        ),
        (
            "define i1 @f(i64 %x)",
            "%a = add i64 %x, -1 %b = and i64 %x, %a %c = icmp eq i64 %b, 0 ret i1 %c",
            "%n = call i64 @llvm.ctpop.i64(i64 %x) %c = icmp ult i64 %n, 2 ret i1 %c",
        ),
        (
            "define <2 x i65> @f(<2 x i65> %x)",
            "%y = mul nuw <2 x i65> %x, splat (i65 4) ret <2 x i65> %y",
            "%y = shl nuw <2 x i65> %x, splat (i65 2) ret <2 x i65> %y",
        ),
        ("define float @f(float %x)", "%y = fadd float %x, -0.0 ret float %y", "ret float %x"),
        (
            "define i8 @f(i1 %c, i8 %x)",
            "br i1 %c, label %a, label %b a: br label %b b: %y = phi i8 [%x, %a], [undef, %0] ret i8 %y",
            "%y = freeze i8 %x ret i8 %y",
        ),
        ("define i1 @f(i8 range(i8 0, 10) %x)", "%c = icmp slt i8 %x, 10 ret i1 %c", "ret i1 true"),
    ] {
        assert_eq!(proof(head, before, after), Ok(()), "{after}");
    }
}

#[test]
fn memory_and_calls_are_proved() {
    let head = "@g = global i32 0 declare void @out(i32) define i32 @f(ptr %p, i32 %x)";
    for (before, after) in [
        (
            "%s = alloca i32 store i32 %x, ptr %s call void @out(i32 1) %y = load i32, ptr %s ret i32 %y",
            "call void @out(i32 1) ret i32 %x",
        ),
        (
            "store i32 1, ptr @g store i32 %x, ptr %p %y = load i32, ptr %p ret i32 %y",
            "store i32 1, ptr @g store i32 %x, ptr %p ret i32 %x",
        ),
        (
            "store i32 1, ptr %p store i32 2, ptr %p ret i32 0",
            "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false) store i8 2, ptr %p ret i32 0",
        ),
    ] {
        assert_eq!(proof(head, before, after), Ok(()), "{after}");
    }
}

#[test]
fn a_needle_is_found_wherever_it_is() {
    let needle = "%square = mul i16 %x, %x %c = icmp eq i16 %square, 17";
    for (head, start) in [
        ("define i1 @f(i16 %x)", ""),
        ("define i1 @f(ptr %p)", "%q = getelementptr i8, ptr %p, i64 6 %x = load i16, ptr %q"),
        ("define i1 @f(ptr %p)", "%q = load ptr, ptr %p %x = load i16, ptr %q"),
        ("@g = external global i16 define i1 @f()", "%x = load i16, ptr @g"),
        ("declare i16 @out() define i1 @f()", "%x = call i16 @out()"),
        (
            "define i1 @f(i16 %y)",
            "br label %l l: %x = phi i16 [%y, %0], [%z, %l] %i = phi i8 [0, %0], [%j, %l] %z = add i16 %x, 3 %j = add i8 %i, 1 %d = icmp eq i8 %j, 4 br i1 %d, label %e, label %l e:",
        ),
    ] {
        refuted(head, &format!("{start} {needle} ret i1 %c"), &format!("{start} ret i1 false"));
    }
    let round_trip = "%r = sitofp i32 %x to float %y = fptosi float %r to i25 ret i25 %y";
    let input = refuted("define i25 @f(i32 %x)", round_trip, "%y = trunc i32 %x to i25 ret i25 %y");
    assert_eq!(input, "@f(i32 %x = -16777217)");
}

#[test]
fn each_use_of_undef_may_differ_and_one_freeze_gives_one_value() {
    let unwritten = "%s = alloca i8 %x = load i8, ptr %s";
    let by_parts = "%q = udiv i8 %x, 10 %w = mul i8 %q, 10 %r = sub i8 %x, %w ret i8 %r";
    refuted(
        "define i8 @f()",
        &format!("{unwritten} %r = urem i8 %x, 10 ret i8 %r"),
        &format!("{unwritten} {by_parts}"),
    );
    refuted("define i8 @f()", "%x = freeze i8 poison %r = sub i8 %x, %x ret i8 %r", "ret i8 7");
    assert_eq!(
        proof("define i8 @f()", &format!("{unwritten} %r = sub i8 %x, %x ret i8 %r"), "ret i8 7"),
        Ok(())
    );
}

#[test]
fn claims_are_held_to() {
    let count =
        |range| format!("%n = call {range} i32 @llvm.cttz.i32(i32 %x, i1 false) ret i32 %n");
    let load = |ty, claim| format!("%y = load {ty}, ptr %p{claim} ret {ty} %y");
    let fill = |align| {
        format!("call void @llvm.memset.p0.i64(ptr {align} %p, i8 0, i64 2, i1 false) ret void")
    };
    let sign = |class| format!("%y = call {class} float @llvm.fabs.f32(float %x) ret float %y");
    for (head, plain, claiming) in [
        ("define i32 @f(i32 %x)", count(""), count("range(i32 0, 32)")),
        ("define float @f(float %x)", sign(""), sign("nofpclass(inf)")),
        ("define void @f(ptr %p)", fill(""), fill("align 2")),
        (
            "define i8 @f(ptr %p)",
            load("i8", ""),
            load("i8", ", !range !{i8 -100, i8 0, i8 1, i8 -101}"),
        ),
        ("define i8 @f(ptr %p)", load("i8", ""), load("i8", ", !noundef !{}")),
        ("define ptr @f(ptr %p)", load("ptr", ""), load("ptr", ", !nonnull !{}")),
        ("define ptr @f(ptr %p)", load("ptr", ""), load("ptr", ", !align !{i64 2}")),
    ] {
        refuted(head, &plain, &claiming);
        assert_eq!(proof(head, &claiming, &plain), Ok(()), "{claiming}");
    }
}

#[test]
fn types_keep_accesses_apart() {
    let head = r#"!0 = !{!"root"} !1 = !{!"char", !0, i64 0} !2 = !{!"int", !1, i64 0} !3 = !{!"float", !1, i64 0}
        !4 = !{!2, !2, i64 0} !5 = !{!3, !3, i64 0} !6 = !{!1, !1, i64 0} define i32 @f(ptr %p, ptr %q)"#;
    let stores =
        |tag| format!("store i32 1, ptr %p, !tbaa !4 store float 2.0, ptr %q, !tbaa {tag}\n");
    let pair = |tag| {
        (stores(tag) + "%y = load i32, ptr %p, !tbaa !4 ret i32 %y", stores(tag) + "ret i32 1")
    };
    assert_eq!(proof(head, &pair("!5").0, &pair("!5").1), Ok(()));
    refuted(head, &pair("!6").0, &pair("!6").1);
}

#[test]
fn what_cannot_be_proved_says_why_and_never_that_it_is() {
    let count = "br label %l l: %i = phi i8 [0, %0], [%j, %l] %j = add i8 %i, 1 %d = icmp eq i8 %j, 2 br i1 %d, label %e, label %l e: ret i64 2";
    let by_ten = "%w = zext i64 %x to i128 %m = mul i128 %w, 14757395258967641293 %s = lshr i128 %m, 67 %q = trunc i128 %s to i64 ret i64 %q";
    let assumes = r#"call void @llvm.assume(i1 true) ["align"(ptr @g, i64 1)] ret i64 2"#;
    for (before, after, obstacle) in [
        (count, "ret i64 2", Obstacle::Loop),
        ("%q = udiv i64 %x, 10 ret i64 %q", by_ten, Obstacle::TooHard),
        ("ret i64 2", assumes, Obstacle::DroppedPromise),
    ] {
        let report =
            comparison("@g = global i8 0 define i64 @f(i64 %x)", before, after).functions.remove(0);
        assert_eq!(report.proof, Some(Err(obstacle)));
        assert!(
            report.to_string().starts_with("no counterexample")
                && !report.to_string().contains("proved")
        );
    }
}

#[test]
fn what_the_solver_does_not_encode_is_not_proved() {
    for (head, before, after) in [
        (
            "define void @f(ptr readonly %p)",
            "%x = load i8, ptr %p ret void",
            "%x = load i8, ptr %p %c = icmp eq i8 %x, 77 br i1 %c, label %w, label %e w: store i8 77, ptr %p br label %e e: ret void",
        ),
        (
            "declare void @out(ptr) define void @f(ptr %p)",
            "call void @out(ptr %p) ret void",
            "call void @out(ptr readnone %p) ret void",
        ),
        (
            "declare void @out() define i8 @f(ptr %p)",
            "%x = load i8, ptr %p call void @out() ret i8 0",
            "call void @out() %x = load i8, ptr %p ret i8 0",
        ),
        (
            "define float @f(float %x)",
            "%y = fadd float %x, 1.0 ret float %y",
            "%y = fadd reassoc float %x, 1.0 ret float %y",
        ),
    ] {
        assert!(
            !comparison(head, before, after).functions.iter().any(|it| it.is_proved()),
            "{after}"
        );
    }
}
