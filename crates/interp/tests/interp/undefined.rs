//! What is poison, what is undefined behaviour, and what is neither.

use crate::{call_f, module};

const CONTEXT: &str = "
    @constant = constant i32 1
    @format = constant [3 x i8] c\"%d\\00\"
    declare ptr @malloc(i64)
    declare void @free(ptr)
    declare i64 @strlen(ptr)
    declare i32 @printf(ptr, ...)
    define ptr @dangling() { %p = alloca i32  ret ptr %p }
    define void @strict(i32 noundef %x) { ret void }
    define void @restricted(ptr noalias %p, ptr %q) { store i8 1, ptr %p  load i8, ptr %q  ret void }
    define void @endless() noreturn { ret void }
    define void @own_copy(ptr byval(i32) %p) { store i32 9, ptr %p  ret void }
    define i64 @second(i32 %n, ...) {
      %list = alloca [24 x i8], align 8
      call void @llvm.va_start.p0(ptr %list)
      va_arg ptr %list, double
      %v = va_arg ptr %list, i64
      ret i64 %v
    }
";

/// How a function ends that runs `body` and returns its `%r`, of type `ty`. A `|` starts a line.
fn end(ty: &str, body: &str) -> String {
    let text =
        format!("{CONTEXT} define {ty} @f() {{ {} \n ret {ty} %r }}", body.replace('|', "\n"));
    call_f(&module(&text)).to_string()
}

/// Each line is some code, `=>`, and the type and value of its `%r`.
#[track_caller]
fn check_results(table: &str) {
    for (body, result) in table.lines().skip(1).map(|line| line.split_once(" => ").unwrap()) {
        let ty = result.find('>').map_or(result.split(' ').next().unwrap(), |end| &result[..=end]);
        let body = if body.contains("%r") { body.into() } else { format!("%r = {body}") };
        assert_eq!(end(ty, &body), format!("returns {result}"), "{body}");
    }
}

#[test]
fn flags_make_poison_just_past_their_edge() {
    check_results(
        "
        add nsw i8 126, 1 => i8 127
        add nsw i8 127, 1 => i8 poison
        add nuw i8 -2, 1 => i8 -1
        add nuw i8 -1, 1 => i8 poison
        sub nsw i8 -1, -128 => i8 127
        sub nsw i8 0, -128 => i8 poison
        sub nuw i8 1, 2 => i8 poison
        mul nsw i8 -64, 2 => i8 -128
        mul nsw i8 64, 2 => i8 poison
        mul nuw i8 64, 2 => i8 -128
        mul nuw i128 18446744073709551616, 18446744073709551616 => i128 poison
        add nsw i1 true, true => i1 poison
        shl i8 1, 7 => i8 -128
        shl i8 1, 8 => i8 poison
        shl nsw i8 -1, 7 => i8 -128
        shl nsw i8 1, 7 => i8 poison
        shl nuw i8 2, 7 => i8 poison
        ashr exact i8 -4, 2 => i8 -1
        lshr exact i8 6, 2 => i8 poison
        sdiv exact i8 -6, 3 => i8 -2
        udiv exact i8 7, 3 => i8 poison
        or disjoint i8 3, 1 => i8 poison
        icmp samesign ult i8 1, -1 => i1 poison
        zext nneg i8 -1 to i16 => i16 poison
        trunc nuw i16 255 to i8 => i8 -1
        trunc nsw i16 255 to i8 => i8 poison
        fptosi double -128.9 to i8 => i8 -128
        fptosi double 128.0 to i8 => i8 poison
        fptoui double -0.9 to i8 => i8 0
        fptoui double -1.0 to i8 => i8 poison
        fdiv nnan double 0.0, 0.0 => double poison
        fdiv ninf double 1.0, 0.0 => double poison
        call i8 @llvm.abs.i8(i8 -128, i1 true) => i8 poison
        call i8 @llvm.cttz.i8(i8 0, i1 false) => i8 8
        call i8 @llvm.ctlz.i8(i8 0, i1 true) => i8 poison
        extractelement <2 x i8> zeroinitializer, i32 2 => i8 poison
        getelementptr inbounds i8, ptr @constant, i64 5 => ptr poison
        getelementptr inbounds i8, ptr null, i64 1 => ptr poison
        getelementptr nuw i8, ptr @constant, i64 -1 => ptr poison
        getelementptr inbounds i8, ptr null, i64 0 => ptr null",
    );
}

#[test]
fn poison_spreads_by_lane_and_through_memory() {
    check_results(
        "
        and i8 poison, 0 => i8 poison
        select i1 true, i8 1, i8 poison => i8 1
        select i1 poison, i8 1, i8 1 => i8 poison
        freeze i8 poison => i8 0
        add nsw <2 x i8> <i8 127, i8 1>, <i8 1, i8 1> => <2 x i8> <i8 poison, i8 2>
        bitcast <4 x i8> <i8 poison, i8 0, i8 1, i8 1> to <2 x i16> => <2 x i16> <i16 poison, i16 257>
        %p = alloca i16 | store <2 x i8> <i8 poison, i8 5>, ptr %p | %r = load i16, ptr %p => i16 poison
        %p = alloca i16 | store <2 x i8> <i8 5, i8 poison>, ptr %p | %r = load i8, ptr %p => i8 5
        %p = alloca i8 | store i8 poison, ptr %p | store i8 1, ptr %p | %r = load i8, ptr %p => i8 1
        %p = alloca i8 | call void @llvm.lifetime.start.p0(ptr %p) | call void @llvm.lifetime.end.p0(ptr %p) | %r = load i8, ptr %p => i8 poison",
    );
}

#[test]
fn undefined_bits_are_tracked_one_by_one() {
    check_results(
        "
        %p = alloca i8 | %r = load i8, ptr %p => i8 undef
        and i8 undef, 0 => i8 0
        or i8 undef, -1 => i8 -1
        %a = and i8 undef, -8 | %b = or i8 %a, 5 | %r = and i8 %b, 7 => i8 5
        %a = or i8 undef, 1 | %r = icmp eq i8 %a, 0 => i1 false
        %a = lshr i8 undef, 4 | %r = icmp ult i8 %a, 16 => i1 true
        %a = lshr i8 undef, 4 | %r = icmp ult i8 %a, 15 => i1 undef
        %a = shl i8 undef, 4 | %b = add i8 %a, 3 | %r = trunc i8 %b to i4 => i4 3",
    );
}

#[test]
fn rare_operations() {
    check_results(
        "
        %p = alloca i32 | store i32 1, ptr %p | call void @own_copy(ptr byval(i32) %p) | %r = load i32, ptr %p => i32 1
        call i64 (i32, ...) @second(i32 2, double 1.0, i64 7) => i64 7
        %p = alloca i8 | store <4 x i1> <i1 1, i1 0, i1 1, i1 1>, ptr %p | %r = load i4, ptr %p => i4 -3
        call i8 @llvm.fshr.i8(i8 1, i8 2, i8 9) => i8 -127
        call i8 @llvm.vector.reduce.umax.v2i8(<2 x i8> <i8 1, i8 -1>) => i8 -1
        call i8 @llvm.fptosi.sat.i8.f64(double 999.0) => i8 127
        call i1 @llvm.is.fpclass.f64(double -0.0, i32 32) => i1 true
        uitofp i64 9007199791611905 to float => float 0x4340000020000000",
    );
}

#[test]
fn undefined_behaviour_is_explained() {
    let table = "
        udiv i8 1, 0 => divides by zero
        srem i8 -128, -1 => divides -128 by -1
        udiv i8 1, poison => the divisor is poison
        br i1 undef, label %a, label %a | a: => branch depends on `undef`
        switch i8 poison, label %a [] | a: => switch is poison
        unreachable | a: => reaches `unreachable`
        call void @llvm.assume(i1 false) => `llvm.assume` is false
        load i8, ptr null => reads through a null pointer
        store i32 2, ptr @constant => @constant, which is constant
        %p = alloca i16 | load i32, ptr %p, align 1 => 4 bytes at offset 0 of a stack slot, which has 2 bytes
        %p = alloca i8 | %next = alloca i8 | %q = getelementptr i8, ptr %p, i64 4294967296 | load i8, ptr %q => no live object
        %p = alloca [4 x i8] | load i32, ptr %p => says `align 4`
        %p = call ptr @dangling() | load i8, ptr %p => whose function or scope has ended
        %p = alloca i8 | store i8 1, ptr %p | call void @llvm.lifetime.start.p0(ptr %p) => outside its lifetime
        %s = call ptr @llvm.stacksave.p0() | %p = alloca i8 | call void @llvm.stackrestore.p0(ptr %s) | load i8, ptr %p => scope has ended
        %p = call ptr @malloc(i64 1) | call void @free(ptr %p) | load i8, ptr %p => after it was freed
        %p = call ptr @malloc(i64 1) | call void @free(ptr %p) | call void @free(ptr %p) => a second time
        %p = alloca i8 | call void @free(ptr %p) => did not come from `malloc`
        %p = alloca i64 | %q = getelementptr i8, ptr %p, i64 1 | call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false) => overlap
        %p = alloca i8 | call i64 @strlen(ptr %p) => never written
        call i32 (ptr, ...) @printf(ptr @format) => argument 2 of this call is missing
        call i32 (ptr, ...) @printf(ptr @format, double 1.0) => is `double`, where `i32` is expected
        call void @strict(i32 poison) => marked `noundef` is poison
        call void @strict(i64 1) => does not match @strict
        call fastcc void @strict(i32 1) => as `fastcc`
        call void @endless() => marked `noreturn`
        call void null() => calls a null pointer
        %p = alloca i8 | call void @restricted(ptr %p, ptr %p) => marked `noalias`";
    for (body, why) in table.lines().skip(1).map(|line| line.split_once(" => ").unwrap()) {
        let end = end("i8", &format!("{body} | %r = add i8 0, 0"));
        assert!(end.starts_with("undefined behaviour: ") && end.contains(why), "{body}: {end}");
    }
}
