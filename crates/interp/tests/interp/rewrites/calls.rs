//! Rewrites of calls, and of what is said of their callees.

use whittle_interp::Difference::*;

use super::Case;

#[test]
fn outside_calls() {
    Case("void @f(i32 %x)", "call void @use(i32 %x) | call void @effect() | ret void")
        .refutes(Call, "call void @effect() | call void @use(i32 %x) | ret void")
        .refutes(Call, "call void @use(i32 %x) | ret void")
        .refutes(Call, "call void @use(i32 0) | call void @effect() | ret void")
        .refutes(Call, "call void @use(i32 %x) | call void @effect() memory(none) willreturn | call void @effect() | ret void");
    Case("i32 @f(i32 %x)", "%a = call i32 @pure(i32 %x) | call i32 @pure(i32 7) | call void @effect() | %b = call i32 @pure(i32 %x) | %s = add i32 %a, %b | ret i32 %s")
        .accepts("call void @effect() | %a = call i32 @pure(i32 %x) | %s = shl i32 %a, 1 | ret i32 %s")
        .refutes(Result, "call void @effect() | %a = call i32 @pure(i32 7) | %s = shl i32 %a, 1 | ret i32 %s");
    Case("i32 @f(ptr %p)", "%a = call i32 @peek(ptr %p) | store i32 9, ptr %p | %b = call i32 @peek(ptr %p) | ret i32 %b")
        .accepts("store i32 9, ptr %p | %b = call i32 @peek(ptr %p) | ret i32 %b")
        .refutes(Result, "%a = call i32 @peek(ptr %p) | store i32 9, ptr %p | ret i32 %a");
    Case("void @f(i32 %x)", "call i32 @spin(i32 %x) | call i32 @spin(i32 %x) | ret void")
        .accepts("call i32 @spin(i32 %x) | ret void")
        .refutes(Call, "ret void");
    Case("void @f()", "call void @die() | ret void")
        .accepts("call void @die() | unreachable")
        .refutes(Call, "ret void");
    Case("void @f(ptr %callback)", "call void %callback(i32 1) | ret void")
        .refutes(Call, "ret void");
}

#[test]
fn library_calls_are_judged_by_what_they_do() {
    for header in ["i32 @f()", "i32 @main()"] {
        Case(header, "call i32 (ptr, ...) @printf(ptr @line) | ret i32 0")
            .accepts("call i32 @puts(ptr @word) | ret i32 0")
            .refutes(Output, "call i32 @puts(ptr @line) | ret i32 0")
            .refutes(Output, "ret i32 0")
            .refutes(Result, "call i32 @puts(ptr @word) | ret i32 1");
    }
    Case("void @f(ptr %p)", "store i32 0, ptr %p | ret void")
        .accepts("call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false) | ret void");
    Case("double @f()", "%s = call double @llvm.sin.f64(double 1.0) | ret double %s")
        .accepts("ret double 0x3FEAED548F090CEF")
        .refutes(Result, "ret double 0.84");
}

#[test]
fn attributes_that_are_not_true() {
    Case(
        "define i32 @f(ptr %p) $ { %v = load i32, ptr %p | store i32 %v, ptr @g | ret i32 %v }",
        "",
    )
    .accepts("memory(write, argmem: read)")
    .refutes(UndefinedBehaviour, "memory(read)")
    .refutes(UndefinedBehaviour, "memory(argmem: readwrite)");
    Case("define void @f() $ { call void @effect() | ret void }", "")
        .refutes(UndefinedBehaviour, "memory(read)");
    let indirectly =
        "define void @f(ptr $ %p) { %s = alloca ptr | store ptr %p, ptr %s | %q = load ptr, ptr %s
                      store i8 1, ptr %q | ret void }";
    Case(indirectly, "").accepts("captures(none)").refutes(UndefinedBehaviour, "readonly");
    Case("define void @f(ptr $ %p) { call void @keep(ptr %p) | ret void }", "")
        .refutes(UndefinedBehaviour, "readonly");
    Case("define ptr @f(ptr $ %p) { ret ptr %p }", "")
        .accepts("readnone")
        .refutes(UndefinedBehaviour, "captures(none)")
        .refutes(Poison, "nonnull");
    let lent = "define internal i32 @get(ptr %p) { %v = load i32, ptr %p | ret i32 %v }
                define i32 @f() { %p = alloca i32 | store i32 1, ptr %p | %v = $ call i32 @get(ptr %p) | ret i32 %v }";
    Case(lent, "").refutes(UndefinedBehaviour, "tail");
}

#[test]
fn a_load_that_nobody_uses_breaks_no_attribute() {
    Case("i32 @f() memory(none)", "ret i32 0")
        .accepts("load i32, ptr @g | ret i32 0")
        .refutes(Poison, "%v = load i32, ptr @g | %z = and i32 %v, 0 | ret i32 %z");
    Case("define i32 @f() $ { %v = load i32, ptr @g | ret i32 %v }", "")
        .refutes(Poison, "memory(none)");
    let lent = "define internal i32 @set(ptr noalias %p) { $ }
                define i32 @f() { %v = call i32 @set(ptr @g) | ret i32 %v }";
    Case(lent, "store i32 1, ptr %p | ret i32 1")
        .accepts("load i32, ptr @g | store i32 1, ptr %p | load i32, ptr @g | ret i32 1")
        .refutes(Poison, "store i32 1, ptr %p | %v = load i32, ptr @g | ret i32 %v")
        .refutes(UndefinedBehaviour, "store i32 1, ptr %p | store i32 1, ptr @g | ret i32 1");
}

#[test]
fn an_outside_call_need_not_come_back() {
    for callee in ["@effect()", "@die()"] {
        Case(&format!("define void @f() $ {{ call void {callee} | ret void }}"), "")
            .refutes(UndefinedBehaviour, "nounwind");
    }
    Case("define void @f() { call void @effect() $ | ret void }", "")
        .refutes(UndefinedBehaviour, "nounwind");
    Case("define void @f() nounwind { call void @effect() $ | ret void }", "").accepts("nounwind");
    Case("define i32 @f(i32 %x) $ { %y = call i32 @spin(i32 %x) | ret i32 %y }", "")
        .accepts("nounwind")
        .refutes(UndefinedBehaviour, "willreturn");

    for (attrs, is_seen) in [
        ("", true),
        ("nounwind", true),
        ("memory(none) willreturn", true),
        ("memory(none) nounwind", false),
        ("nounwind willreturn", false),
    ] {
        let module = format!(
            "declare void @other() {attrs}
             define void @f(ptr noalias %p) {{ $ | call void @other() | store i8 2, ptr %p | ret void }}"
        );
        let case = Case(&module, "store i8 1, ptr %p");
        _ = if is_seen { case.refutes(Memory, "") } else { case.accepts("") };
    }
    let slot = "define i8 @f() { %p = alloca i8 | $ | call void @effect() | store i8 2, ptr %p | ret i8 0 }";
    Case(slot, "store i8 1, ptr %p").accepts("");

    for call in ["call void @effect()", "call i32 @spin(i32 %x)"] {
        Case("i32 @f(i32 %x)", &format!("{call} | %q = udiv i32 7, %x | ret i32 %q"))
            .refutes(UndefinedBehaviour, &format!("%q = udiv i32 7, %x | {call} | ret i32 %q"));
    }
}

#[test]
fn the_linker_may_pick_another_definition() {
    for linkage in ["linkonce_odr", "weak_odr", "available_externally", "weak", "linkonce", ""] {
        let module =
            format!("define {linkage} i32 @seven() {{ ret i32 7 }} define i32 @f() {{ $ }}");
        let case = || Case(&module, "%v = call i32 @seven() | ret i32 %v");
        let (inlined, inferred) = ("ret i32 7", "call i32 @seven() | ret i32 7");
        let marked = format!("define {linkage} i32 @seven() $ {{ ret i32 7 }}");
        if linkage.is_empty() {
            case().accepts(inlined).accepts(inferred);
            Case(&marked, "").accepts("memory(none) nounwind");
            continue;
        }
        match linkage {
            "weak" | "linkonce" => case().refutes(Linking, inlined).refutes(Linking, inferred),
            _ => case().accepts(inlined).refutes(Linking, inferred),
        };
        Case(&marked, "").refutes(Linking, "memory(none)").refutes(Linking, "nounwind");
    }
    Case("define linkonce_odr void @h() { ret void } define void @f() $ { call void @h() | ret void }", "")
        .refutes(Linking, "memory(none)");
    let forced = "define weak i32 @h() alwaysinline { ret i32 7 } define i32 @f() { $ }";
    Case(forced, "%v = call i32 @h() | ret i32 %v").accepts("ret i32 7");
    Case(
        "@size = weak constant i32 4 | define i32 @f() { $ }",
        "%v = load i32, ptr @size | ret i32 %v",
    )
    .refutes(Linking, "ret i32 4");
}

#[test]
fn an_outside_call_may_throw_at_a_handler() {
    let guarded = |callee: &str, clause: &str, work: &str| {
        format!(
            "invoke void {callee}() to label %done unwind label %pad | done: | ret void
             pad: | %e = landingpad {{ ptr, i32 }} {clause} | {work}"
        )
    };
    let header = "@a = external constant ptr | @b = external constant ptr
        declare i32 @personality(...) | declare void @safe() nounwind | declare void @__cxa_rethrow()
        define void @f() personality ptr @personality { $ }";
    let (resume, cleanup) =
        ("resume { ptr, i32 } %e", "store i32 1, ptr @g | resume { ptr, i32 } %e");
    let plain = "call void @effect() | ret void";
    Case(header, &guarded("@effect", "cleanup", cleanup))
        .accepts(&guarded("@effect", "cleanup", &format!("store i32 2, ptr @g | {cleanup}")))
        .refutes(Memory, plain)
        .refutes(Ending, &guarded("@effect", "cleanup", "store i32 1, ptr @g | ret void"));
    Case(header, &guarded("@effect", "cleanup", resume)).accepts(plain);
    Case(header, &guarded("@safe", "cleanup", cleanup)).accepts("call void @safe() | ret void");

    let thrown =
        |work| guarded("@__cxa_rethrow", "cleanup", work).replace("ret void", "unreachable");
    Case(header, &thrown(cleanup)).accepts(&thrown(cleanup)).refutes(Memory, &thrown(resume));

    let stored = format!("store i32 1, ptr @g | {}", guarded("@effect", "cleanup", resume));
    Case(header, &stored).refutes(Memory, &guarded("@effect", "cleanup", cleanup));

    let handler = "%s = extractvalue { ptr, i32 } %e, 1 | %id = call i32 @llvm.eh.typeid.for.p0(ptr @a)
        %is = icmp eq i32 %s, %id | br i1 %is, label %done, label %on | on: | resume { ptr, i32 } %e";
    Case(header, &guarded("@effect", "catch ptr @a", handler))
        .accepts(&guarded("@effect", "catch ptr @a catch ptr @b", handler))
        .refutes(Ending, &guarded("@effect", "catch ptr @b", handler));
}
