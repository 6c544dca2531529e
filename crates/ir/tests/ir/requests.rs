//! What is not part of the code, and yet changes the program: attributes, flags and the layout.

use whittle_ir::Symbol;

use crate::{read, reprint, try_read};

fn with_flag(text: &str, flag: &str) -> String {
    format!("{text}\n!llvm.module.flags = !{{!7}}\n!7 = !{{i32 1, {flag}}}")
}

#[test]
fn what_is_for_the_back_end_is_printed_again() {
    for request in ["noredzone", "sspstrong", r#""interrupt"="machine""#, r#""never heard of""#] {
        let text = format!("define void @f() #0 {{ ret void }} attributes #0 = {{ {request} }}");
        assert!(reprint(&text).contains(&format!("@f() {request} {{")), "{request}");
    }
    let aligned = reprint("define void @f() #0 { ret void } attributes #0 = { alignstack=32 }");
    assert!(aligned.contains("@f() alignstack(32) {"));
    for flag in [r#"!"target-abi", !"lp64""#, r#"!"never heard of", i32 3"#] {
        let printed = reprint(&with_flag("define void @f() { ret void }", flag));
        assert!(printed.ends_with(&format!("flags = !{{!0}}\n!0 = !{{i32 1, {flag}}}\n")));
    }
}

#[test]
fn what_changes_nothing_is_dropped() {
    let plain = "define void @f() {\n  call void @f()\n  ret void\n}\n";
    let attrs =
        r#""use-soft-float"="false" "denormal-fp-math"="preserve-sign" "unsafe-fp-math"="true""#;
    let text = format!("define void @f() {attrs} {{ call void @f() noredzone ret void }}");
    for flag in
        [r#"!"wchar_size", i32 4"#, r#"!"SDK Version", [1 x i32] [i32 14]"#, r#"!"x", i32 0"#]
    {
        assert_eq!(reprint(&with_flag(&text, flag)), plain);
    }
}

#[test]
fn there_is_a_limit_on_requests() {
    let attrs: String = (0..65).map(|number| format!("\"a{number}\" ")).collect();
    let error = try_read(&format!("declare void @f() {attrs}")).unwrap_err();
    assert!(error.message.contains("more than 64"), "{error}");
}

#[test]
fn interposition_makes_exported_definitions_replaceable() {
    let text = "@a = constant i8 1  define void @b() { ret void }
        define dso_local void @c() { ret void }  define hidden void @d() { ret void }";
    let printed = reprint(&with_flag(text, r#"!"SemanticInterposition", i32 1"#));
    assert!(!printed.contains("weak"));
    let module = read(&printed);
    let is_replaceable = |name| module.linking(Symbol::new(name)).unwrap().linkage.is_replaceable();
    assert_eq!(["a", "b", "c", "d"].map(is_replaceable), [true, true, false, false]);
}

#[test]
fn a_pragma_names_the_section_for_each_kind_of_symbol() {
    let module = read(
        r#"@a = global i8 0 #0  @b = global i8 1 #0  @c = constant i8 1 #0  @d = constant ptr @a #0
        define void @f() "implicit-section-name"="t" { ret void }
        attributes #0 = { "bss-section"="z" "data-section"="d" "relro-section"="r" }"#,
    );
    let sections = Vec::from_iter(module.globals.values().map(|it| it.section.as_deref()));
    assert_eq!(sections, [Some("z"), Some("d"), None, Some("r")]);
    assert_eq!(module.functions[0].section.as_deref(), Some("t"));
}

#[test]
fn structs_lie_as_the_data_layout_says() {
    for (layout, ty, offset, size) in [
        ("e-i64:64-i128:128", "{ i64, i128 }", 16, 32),
        ("", "{ i64, i128 }", 16, 32),
        ("e-i64:64", "{ i64, i128 }", 8, 24),
        ("e-i64:64", "{ i8, [2 x i96] }", 8, 40),
        ("e-i64:64", "{ i8, { i128, i8 } }", 8, 32),
        ("e", "{ i32, i64 }", 4, 12),
        ("e-f64:32-p:64:32", "{ i32, double, ptr }", 4, 20),
        ("e-v128:64:128", "{ i8, <4 x i32> }", 8, 24),
    ] {
        // The layout holds even for what comes before it.
        let text = format!("@g = external global {ty}\ntarget datalayout = \"{layout}\"");
        let ty = read(&reprint(&text)).globals[0].ty;
        assert_eq!((ty.element_offset(1), ty.size()), (offset, size), "{text}");
    }
    let old = r#"target datalayout = "e-i64:64"
        define { i128, i1 } @f(ptr %p) {
          %x = load i128, ptr %p
          %y = call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %x, i128 %x)
          ret { i128, i1 } %y
        }"#;
    assert!(reprint(old).contains("ptr %p, align 8"));
}
