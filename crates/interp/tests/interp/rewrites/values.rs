//! Rewrites of arithmetic, and of what is undefined.

use whittle_interp::Difference::*;

use super::Case;

#[test]
fn a_signed_division_as_a_shift() {
    Case("i32 @f(i32 %x)", "%q = sdiv i32 %x, 8 | ret i32 %q")
        .refutes(Result, "%q = ashr i32 %x, 3 | ret i32 %q")
        .accepts("%s = ashr i32 %x, 31 | %b = lshr i32 %s, 29 | %t = add i32 %x, %b | %q = ashr i32 %t, 3 | ret i32 %q");
}

#[test]
fn a_new_flag() {
    Case("i32 @f(i32 %x, i32 %y)", "%s = add i32 %x, %y | ret i32 %s")
        .refutes(Poison, "%s = add nsw i32 %x, %y | ret i32 %s")
        .refutes(Poison, "%s = add nuw i32 %x, %y | ret i32 %s")
        .accepts("%s = add i32 %y, %x | ret i32 %s");
    Case("i32 @f(i32 %x)", "%s = add nsw i32 %x, 1 | ret i32 %s")
        .accepts("%s = add i32 %x, 1 | ret i32 %s");
    Case("i32 @f(i32 %x)", "%s = mul nsw i32 %x, -2147483648 | ret i32 %s")
        .refutes(Poison, "%s = shl nsw i32 %x, 31 | ret i32 %s");
    Case(
        "i32 @f(i32 %x, i32 %y, i32 %z)",
        "%s = add nsw i32 %x, %y | %t = add nsw i32 %s, %z | ret i32 %t",
    )
    .refutes(Poison, "%s = add nsw i32 %y, %z | %t = add nsw i32 %s, %x | ret i32 %t");
    Case("ptr @f(ptr %p, i64 %i)", "%q = getelementptr i32, ptr %p, i64 %i | ret ptr %q")
        .refutes(Poison, "%q = getelementptr inbounds i32, ptr %p, i64 %i | ret ptr %q");
}

#[test]
fn floating_point_identities() {
    Case("double @f(double %x)", "%s = fadd double %x, 0.0 | ret double %s")
        .refutes(Result, "ret double %x");
    Case("double @f(double %x)", "%s = fadd double %x, -0.0 | ret double %s")
        .accepts("ret double %x");
    Case("double @f(double %x)", "%s = fadd nsz double %x, 0.0 | ret double %s")
        .accepts("ret double %x");
    Case("float @f(float %x)", "%s = fsub float %x, %x | ret float %s")
        .refutes(Result, "ret float 0.0");
    Case("float @f(float %x)", "%s = fsub nnan float %x, %x | ret float %s")
        .accepts("ret float 0.0");
    Case("i1 @f(float %x)", "%c = fcmp oeq float %x, %x | ret i1 %c")
        .refutes(Result, "ret i1 true");
    Case("double @f(double %x)", "%q = fdiv double %x, 3.0 | ret double %q")
        .refutes(Result, "%q = fmul double %x, 0x3FD5555555555555 | ret double %q");
    Case("double @f(double %x)", "%q = fdiv arcp double %x, 3.0 | ret double %q")
        .accepts("%q = fmul double %x, 0x3FD5555555555555 | ret double %q");
}

#[test]
fn the_payload_of_a_nan_is_open() {
    Case("double @f()", "%n = fdiv double 0.0, 0.0 | ret double %n")
        .accepts("ret double 0x7FF8000000000000")
        .refutes(Result, "ret double 0x7FF0000000000000");
    Case("float @f(float %x)", "%n = fsub float -0.0, %x | ret float %n")
        .accepts("%n = fneg float %x | ret float %n");
    Case("float @f(float %x)", "%n = fneg float %x | ret float %n")
        .refutes(Result, "%n = fsub float 0.0, %x | ret float %n");
}

#[test]
fn regrouping_floats_needs_leave() {
    let sum = |flags: &str, [a, b, c]: [&str; 3]| {
        format!(
            "%s = fadd {flags} float %{a}, %{b} | %t = fadd {flags} float %s, %{c} | ret float %t"
        )
    };
    let header = "float @f(float %x, float %y, float %z)";
    Case(header, &sum("", ["x", "y", "z"])).refutes(Result, &sum("", ["y", "z", "x"]));
    for flags in ["reassoc", "fast"] {
        Case(header, &sum(flags, ["x", "y", "z"]))
            .accepts(&sum(flags, ["y", "z", "x"]))
            .refutes(Result, &sum(flags, ["x", "y", "y"]));
    }
    Case(header, "%r = call float @llvm.fmuladd.f32(float %x, float %y, float %z) | ret float %r")
        .accepts("%r = call float @llvm.fma.f32(float %x, float %y, float %z) | ret float %r")
        .accepts("%p = fmul float %x, %y | %r = fadd float %p, %z | ret float %r")
        .refutes(Result, "%p = fmul float %x, %z | %r = fadd float %p, %y | ret float %r");
}

#[test]
fn every_short_magic_number() {
    let mut refuted = 0;
    for divisor in (3..1000u128).filter(|divisor| !divisor.is_power_of_two()) {
        let by_magic = |shift: u32| {
            let magic = (1u128 << shift).div_ceil(divisor);
            let text = format!(
                "%w = zext i32 %x to i128 | %p = mul i128 %w, {magic} | %s = lshr i128 %p, {shift}
                 %q = trunc i128 %s to i32 | ret i32 %q"
            );
            let worst = (1 << 32) / divisor * divisor - 1;
            (text, (worst * magic) >> shift == worst / divisor)
        };
        let before = format!("%q = udiv i32 %x, {divisor} | ret i32 %q");
        let case = Case("i32 @f(i32 %x)", &before);
        let (short, is_right) = by_magic(32 + divisor.ilog2());
        if !is_right {
            assert!(case.compare(&short, 0).counterexample.is_some(), "{divisor}");
            refuted += 1;
        }
        if divisor < 20 {
            case.accepts(&by_magic(33 + divisor.ilog2()).0);
        }
    }
    assert!(refuted > 200, "{refuted}");
}

#[test]
fn select_as_and() {
    Case("i1 @f(i1 %a, i1 %b)", "%r = select i1 %a, i1 %b, i1 false | ret i1 %r")
        .refutes(Poison, "%r = and i1 %a, %b | ret i1 %r")
        .accepts("%c = freeze i1 %b | %r = and i1 %a, %c | ret i1 %r");
    Case("i1 @f(i1 %a, i1 noundef %b)", "%r = select i1 %a, i1 %b, i1 false | ret i1 %r")
        .accepts("%r = and i1 %a, %b | ret i1 %r");
}

#[test]
fn a_comparison_with_one_64_bit_constant() {
    Case("i1 @f(i64 %x)", "%c = icmp eq i64 %x, 81985529216486895 | ret i1 %c")
        .refutes(Result, "ret i1 false")
        .accepts("%d = xor i64 %x, 81985529216486895 | %c = icmp ult i64 %d, 1 | ret i1 %c");
    Case(
        "i1 @f(i64 %x)",
        "%y = add i64 %x, 1234567 | %c = icmp eq i64 %y, 81985529216486895 | ret i1 %c",
    )
    .refutes(Result, "ret i1 false");
    Case("i1 @f(i64 noundef %x)", "ret i1 false")
        .refutes(Result, "%c = icmp eq i64 %x, 81985529216486895 | ret i1 %c");
}

#[test]
fn narrow_arguments_take_every_value() {
    Case(
        "i1 @f(i8 %x)",
        "%y = mul i8 %x, %x | %z = mul i8 %y, %x | %c = icmp eq i8 %z, 77 | ret i1 %c",
    )
    .refutes(Result, "ret i1 false");
}

#[test]
fn undefined_values_allow_any_choice_but_poison() {
    for before in [
        "ret i32 undef",
        "%p = alloca i32 | %v = load i32, ptr %p | ret i32 %v",
        "%v = freeze i32 poison | ret i32 %v",
    ] {
        Case("i32 @f()", before).accepts("ret i32 7").refutes(Poison, "ret i32 poison");
    }
    Case("i32 @f()", "%v = and i32 undef, 6 | ret i32 %v")
        .accepts("ret i32 4")
        .refutes(Result, "ret i32 1");
    Case("i32 @f()", "%v = shl i32 1, undef | ret i32 %v").accepts("ret i32 poison");
    Case("i32 @f(i32 %x)", "%v = freeze i32 %x | ret i32 %v").refutes(Poison, "ret i32 %x");
    for truth in ["ret i1 true", "ret i1 false"] {
        Case("i1 @f()", truth).refutes(Result, "ret i1 undef");
    }
    Case(
        "i32 @f(i32 %x)",
        "%q = udiv i32 7, %x | %z = icmp eq i32 %x, 0 | %r = zext i1 %z to i32 | ret i32 %r",
    )
    .accepts("ret i32 0");
}
