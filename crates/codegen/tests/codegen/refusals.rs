//! What the back end cannot do, it says, with the place.

use whittle_codegen::{Effort, Options};

use crate::{LINUX, assembly, options, try_compile};

#[track_caller]
fn assert_refused(text: &str, message: &str, place: &str) {
    let error = try_compile(text, &options(LINUX, Effort::None)).unwrap_err();
    assert!(error.message.contains(message), "{error}");
    let marked = &text[error.span.expect("the error has a place").range()];
    assert!(marked.contains(place), "{marked}");
}

#[test]
fn other_machines() {
    let for_triple = |in_module: &str, option: Option<&str>| {
        let options = Options { triple: option.map(String::from), ..Options::default() };
        try_compile(&format!("target triple = \"{in_module}\""), &options)
    };
    for triple in
        ["", "x86_64", "x86_64-pc-linux-gnu", "x86_64-linux-musl", "x86_64-apple-macosx14.0"]
    {
        assert!(for_triple(triple, None).is_ok());
        assert!(for_triple("arm64-apple-macosx", Some(triple)).is_ok());
    }
    for triple in
        ["sparc-linux-gnu", "x86_64-apple-ios", "x86_64-pc-windows-msvc", "x86_64-linux-gnux32"]
    {
        assert!(for_triple(triple, None).unwrap_err().message.contains(triple));
        assert!(for_triple("", Some(triple)).is_err());
    }
}

#[test]
fn tail_calls_that_cannot_be_made() {
    for text in [
        "define void @f(...) { musttail call void (...) @f() ret void }",
        "define void @f(ptr byval(i8) %p) { musttail call void @f(ptr byval(i8) %p) ret void }",
        "define signext i8 @f() { %x = musttail call i8 null() ret i8 %x }",
    ] {
        assert_refused(text, "`musttail`", "musttail call");
    }
}

#[test]
fn atomics_that_are_no_single_access() {
    for access in ["i128, ptr %p seq_cst, align 16", "i32, ptr %p acquire, align 2"] {
        let text = format!("define void @f(ptr %p) {{ %x = load atomic {access} ret void }}");
        assert_refused(&text, "atomic", "load atomic");
    }
}

#[test]
fn sizes_past_the_limits() {
    for count in ["2000000000", "-1"] {
        let text = format!("define ptr @f() {{ %p = alloca i64, i64 {count} ret ptr %p }}");
        assert_refused(&text, "1 GiB", "@f");
    }
    let text = "define void @f() { call void null(ptr byval([5000000000 x i8]) null) ret void }";
    assert_refused(text, "1 GiB", "call");
    assert_refused("define [30000 x <1024 x i1>] @f() { unreachable }", "limit", "@f");
    let stores = "store [65536 x i8] zeroinitializer, ptr null\n".repeat(1000);
    assert_refused(&format!("define void @f() {{ {stores} ret void }}"), "limit", "store");
}

#[test]
fn vectors_that_avx_would_pass() {
    let function = |linkage| {
        format!(
            "define {linkage} void @f(<8 x float> %x) \"target-features\"=\"+avx2\" {{ ret void }}"
        )
    };
    assert_refused(&function(""), "<8 x float>", "@f");
    assembly(&function("internal"));
}

#[test]
fn names_that_an_assembler_would_misread() {
    for name in ["%rax", ".text", ".", ".Lx", "a\\0Ab", "a\\22", "a@b", "a;b", "a,b", "place"] {
        let text = format!("@\"{name}\" = external global i8\n@g = global i8 0, section \"place\"");
        assert_refused(&text, "name of a symbol", name);
    }
}

#[test]
fn data_that_a_linker_cannot_make() {
    let address = "i64 ptrtoint (ptr @other to i64)";
    for (init, message) in [
        ("global i32 ptrtoint (ptr @other to i32)".to_string(), "linker"),
        (format!("global i64 add ({address}, {address})"), "linker"),
        (format!("global i64 xor ({address}, i64 1)"), "linker"),
        ("appending global [1 x i8] zeroinitializer".to_string(), "`appending`"),
        ("global i8 1, section \".bss\"".to_string(), "only zeros"),
    ] {
        assert_refused(&format!("@other = external global i8\n@g = {init}"), message, "@g");
    }
}
