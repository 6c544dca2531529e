//! Rewrites of loads, stores and pointers.

use whittle_interp::Difference::*;

use super::Case;

#[test]
fn a_hoisted_division_or_load() {
    let guarded = |early: &str, late: &str| {
        format!(
            "entry: {early} | br i1 %c, label %then, label %else | then: {late} | ret i32 %v | else: ret i32 0"
        )
    };
    let header = "i32 @f(i1 %c, i32 %x, i32 %y)";
    let (by_y, by_7) = ("%v = sdiv i32 %x, %y", "%v = sdiv i32 %x, 7");
    Case(header, &guarded("", by_y)).refutes(UndefinedBehaviour, &guarded(by_y, ""));
    Case(header, &guarded("", by_7)).accepts(&guarded(by_7, ""));
    let by_minus_one = "%v = sdiv i32 %x, -1";
    Case("i32 @f(i1 %c, i32 noundef %x)", &guarded("", by_minus_one))
        .refutes(UndefinedBehaviour, &guarded(by_minus_one, ""));

    let load = "%v = load i32, ptr %p";
    for header in [
        "i32 @f(i1 %c, ptr %p)",
        "i32 @f(i1 %c, ptr noundef nonnull align 4 dereferenceable(2) %p)",
    ] {
        Case(header, &guarded("", load)).refutes(UndefinedBehaviour, &guarded(load, ""));
    }
    Case("i32 @f(i1 %c, ptr align 4 dereferenceable(4) %p)", &guarded("", load))
        .accepts(&guarded(load, ""));
}

#[test]
fn a_load_forwarded_past_a_store() {
    let body = |store: &str, result: &str| {
        format!("store i32 1, ptr %p | {store} | %v = load i32, ptr %p | ret i32 {result}")
    };
    let (through_q, to_global) = ("store i32 2, ptr %q", "store i32 2, ptr @g");
    let past_q = "%r = getelementptr i32, ptr %q, i64 1 | store i32 2, ptr %r";
    for store in [through_q, to_global, past_q] {
        Case("i32 @f(ptr %p, ptr %q)", &body(store, "%v")).refutes(Result, &body(store, "1"));
        Case("i32 @f(ptr noalias %p, ptr %q)", &body(store, "%v")).accepts(&body(store, "1"));
    }
    let through_loaded = "%r = load ptr, ptr %q | store i32 2, ptr %r";
    Case("i32 @f(ptr %p, ptr %q)", &body(through_loaded, "%v"))
        .refutes(Result, &body(through_loaded, "1"));
}

#[test]
fn a_load_forwarded_past_a_call() {
    let body = |first: &str, call: &str, result: &str| {
        format!("{first} | store i32 1, ptr %p | {call} | %v = load i32, ptr %p | ret i32 {result}")
    };
    let (effect, slot) = ("call void @effect()", "%p = alloca i32");
    let escaped = "%p = alloca i32 | call void @keep(ptr %p)";
    for (header, first) in [
        ("i32 @f(ptr %p)", ""),
        ("i32 @f()", escaped),
        ("i32 @f()", "%p = getelementptr i8, ptr @g, i64 0"),
    ] {
        Case(header, &body(first, effect, "%v")).refutes(Result, &body(first, effect, "1"));
    }
    let looked_at = "%p = alloca i32 | call void @look(ptr %p)";
    for (header, first, call) in [
        ("i32 @f(ptr noalias %p)", "", effect),
        ("i32 @f()", slot, effect),
        ("i32 @f()", looked_at, effect),
        ("i32 @f(ptr %p)", "", "call void @look(ptr %p)"),
    ] {
        Case(header, &body(first, call, "%v")).accepts(&body(first, call, "1"));
    }
}

#[test]
fn a_dropped_or_new_store() {
    Case("void @f(ptr %p)", "store i32 1, ptr %p | store i32 2, ptr %p | ret void")
        .accepts("store i32 2, ptr %p | ret void")
        .refutes(Memory, "store i32 1, ptr %p | ret void");
    Case("void @f(ptr %p)", "store i32 -1, ptr %p | store i16 2, ptr %p | ret void")
        .refutes(Memory, "store i16 2, ptr %p | ret void");
    Case("void @f()", "store i32 0, ptr @g | ret void").refutes(Memory, "ret void");
    Case("void @f()", "ret void").refutes(Memory, "store i32 1, ptr @g | ret void");
    Case("void @f()", "store i32 1, ptr @g | call void @effect() | store i32 2, ptr @g | ret void")
        .refutes(Memory, "call void @effect() | store i32 2, ptr @g | ret void");
    Case("void @f()", "%p = alloca i32 | store i32 1, ptr %p | call void @look(ptr %p) | store i32 2, ptr %p | ret void")
        .accepts("%x = alloca i64 | %p = alloca i32 | store i32 1, ptr %p | call void @look(ptr %p) | ret void")
        .refutes(Memory, "%p = alloca i32 | call void @look(ptr %p) | ret void");
    Case("void @f(ptr %p)", "%v = load i32, ptr %p | ret void")
        .refutes(UndefinedBehaviour, "%v = load i32, ptr %p | store i32 %v, ptr %p | ret void")
        .refutes(UndefinedBehaviour, "%v = load i32, ptr %p, align 16 | ret void");
}

#[test]
fn hidden_state_shows_in_later_calls() {
    let counter =
        "@n = internal global i32 0 | define i32 @get() { %v = load i32, ptr @n | ret i32 %v }
                   define void @set(i32 %x) { $ | ret void }";
    Case(counter, "store i32 %x, ptr @n")
        .refutes(Result, "")
        .accepts("store i32 7, ptr @n | store i32 %x, ptr @n");
}

#[test]
fn volatile_and_atomic_accesses() {
    Case(
        "i32 @f(ptr %p)",
        "%a = load volatile i32, ptr %p | %b = load volatile i32, ptr %p | ret i32 %a",
    )
    .refutes(Volatile, "%a = load volatile i32, ptr %p | ret i32 %a")
    .refutes(Volatile, "%a = load volatile i32, ptr %p | %b = load i32, ptr %p | ret i32 %a");
    Case("i32 @f(ptr %p)", "%a = load i32, ptr %p | %b = load i32, ptr %p | ret i32 %a")
        .accepts("%a = load i32, ptr %p | ret i32 %a");
    Case("void @f()", "%p = alloca i32 | store volatile i32 1, ptr %p | ret void")
        .refutes(Volatile, "ret void")
        .accepts("%x = alloca i8 | %p = alloca i32 | store volatile i32 1, ptr %p | ret void");
    Case("void @f()", "%a = load atomic i32, ptr @g acquire, align 4 | ret void")
        .refutes(Volatile, "ret void");
    Case("void @f()", "fence seq_cst | fence seq_cst | ret void")
        .accepts("fence seq_cst | ret void")
        .refutes(Volatile, "ret void");
}

#[test]
fn addresses_of_new_objects_are_open() {
    let block = |first: &str, value: i32| {
        format!("{first} | %p = call ptr @malloc(i64 4) | store i32 {value}, ptr %p | ret ptr %p")
    };
    Case("ptr @f()", &block("%t = call ptr @malloc(i64 9) | call void @free(ptr %t)", 1))
        .accepts(&block("", 1))
        .refutes(Memory, &block("", 2))
        .refutes(Result, "ret ptr null");
    Case("i64 @f()", "%x = alloca i8 | %p = alloca i32 | %a = ptrtoint ptr %p to i64 | %b = lshr i64 %a, 5 | ret i64 %b")
        .accepts("%p = alloca i32, align 16 | %a = ptrtoint ptr %p to i64 | %b = lshr i64 %a, 5 | ret i64 %b");
    Case("i1 @f()", "%p = alloca i32 | %q = alloca i32 | %c = icmp ult ptr %p, %q | ret i1 %c")
        .accepts("%q = alloca i32 | %p = alloca i32 | %c = icmp ult ptr %p, %q | ret i1 %c");
    Case("void @f()", "%p = alloca i32 | %q = alloca i32 | call void @keep(ptr %p) | call void @keep(ptr %q) | ret void")
        .accepts("%q = alloca i32 | %p = alloca i32 | call void @keep(ptr %p) | call void @keep(ptr %q) | ret void")
        .refutes(Call, "%p = alloca i32 | call void @keep(ptr %p) | call void @keep(ptr %p) | ret void");
}

#[test]
fn equal_pointers_are_not_the_same() {
    let reached = "define void @f(ptr noundef %a, ptr noundef %b) {
        %from = ptrtoint ptr %a to i64 | %to = ptrtoint ptr %b to i64 | %d = sub i64 %to, %from
        %back = sub i64 0, %d | %away = getelementptr i8, ptr %b, i64 %back
        %home = getelementptr i8, ptr %away, i64 %d | %forged = inttoptr i64 %to to ptr
        %reached = getelementptr i8, ptr %a, i64 %d | $ | ret void }";
    Case(reached, "store i8 5, ptr %b")
        .accepts("store i8 5, ptr %home")
        .accepts("store i8 5, ptr %forged")
        .refutes(UndefinedBehaviour, "store i8 5, ptr %reached");
    Case(reached, "store ptr %b, ptr %a").refutes(Memory, "store ptr %reached, ptr %a");
    let tested = "define ptr @f(ptr %p, ptr %q) {
        %same = icmp eq ptr %p, %q | br i1 %same, label %yes, label %no
        no: | ret ptr null | yes: | $ }";
    Case(tested, "store i8 5, ptr %p | ret ptr %p")
        .refutes(UndefinedBehaviour, "store i8 5, ptr %q | ret ptr %p")
        .refutes(Result, "store i8 5, ptr %p | ret ptr %q");
}

#[test]
fn an_atomic_update_is_one_access() {
    Case("i32 @f()", "%v = atomicrmw add ptr @g, i32 1 seq_cst | ret i32 %v")
        .accepts("%v = atomicrmw sub ptr @g, i32 -1 seq_cst | ret i32 %v")
        .refutes(Volatile, "%v = atomicrmw add ptr @g, i32 1 monotonic | ret i32 %v")
        .refutes(
            Volatile,
            "%v = load i32, ptr @g | %w = add i32 %v, 1
             store atomic i32 %w, ptr @g seq_cst, align 4 | ret i32 %v",
        );
}
