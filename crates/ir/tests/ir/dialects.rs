//! Input as people really have it: from old compilers, from their own, and pasted from articles.

use whittle_ir::Source;

use crate::{CONSTRUCTS, FRONT_ENDS, assert_same, module_text, reprint};

/// Each first text means what the second does.
#[rustfmt::skip]
pub const SAME: &[(&str, &str)] = &[
    // Before LLVM 15 to 22.
    ("%T = type { %T*, i32 (i8*, ...)* }\n@g = global %T zeroinitializer", "%T = type { ptr, ptr }\n@g = global %T zeroinitializer"),
    ("%q = bitcast i32* %p to i8**\nstore i8* null, i8** %q", "store ptr null, ptr %p, align 8"),
    ("@s = global [2 x i32] zeroinitializer\n@g = global i8* bitcast (i32* getelementptr inbounds ([2 x i32], [2 x i32]* @s, i64 0, i64 1) to i8*)",
     "@s = global [2 x i32] zeroinitializer\n@g = global ptr getelementptr (i8, ptr @s, i64 4)"),
    ("declare void @f(i8* nocapture) argmemonly readonly", "declare void @f(ptr captures(none)) memory(argmem: read)"),
    ("%a = alloca [4 x i8]\n%b = getelementptr [4 x i8], [4 x i8]* %a, i64 0, i64 0\ncall void @llvm.lifetime.start.p0i8(i64 4, i8* %b)",
     "%a = alloca [4 x i8]\n%b = getelementptr [4 x i8], ptr %a, i64 0, i64 0\ncall void @llvm.lifetime.start.p0(ptr %a)"),
    ("%a = alloca i8\ncall void @llvm.lifetime.start.p0(i64 1, ptr %p)\ncall void @llvm.lifetime.end.p0(i64 1, ptr %a)", "%a = alloca i8"),
    ("store i64 mul (i64 ptrtoint (ptr @f to i64), i64 3), ptr %p", "%t1 = ptrtoint ptr @f to i64\n%t2 = mul i64 %t1, 3\nstore i64 %t2, ptr %p"),
    ("%T = type opaque\n@g = external global %T", "@g = external global [0 x i8]"),
    ("%T = type i32\n@g = global %T 1", "@g = global i32 1"),
    ("%T = type i200\ndefine %T @f(%T %a) {\n%b = add %T %a, 1\nret %T %b\n}", "define i200 @f(i200 %a) {\n%b = add i200 %a, 1\nret i200 %b\n}"),
    ("call void @llvm.memset.p0i8.i64(ptr %p, i8 0, i64 4, i32 1, i1 false)", "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false)"),
    ("declare void @f()\n!0 = metadata !{metadata !\"old\"}", "declare void @f()"),

    // From llvmlite.
    ("target triple = \"unknown-unknown-unknown\"", "target triple = \"unknown\""),
    ("%a = call double @\"llvm.sqrt.f64\"(double %d)", "%a = call double @llvm.sqrt.f64(double %d)"),

    // Hints and metadata go.
    ("define void @f() noinline optnone uwtable \"frame-pointer\"=\"all\" { ret void }", "define void @f() { ret void }"),
    ("define void @f() #1 { ret void }\nattributes #1 = { noinline nomerge }", "define void @f() noinline { ret void }"),
    ("declare i8 @f(ptr initializes((0, 4)) captures(address))", "declare i8 @f(ptr)"),
    ("%a = load i8, ptr %p, !invariant.load !{}, !dbg !7\n#dbg_value(i8 %a, !1, !DIExpression(), !2)", "%a = load i8, ptr %p"),
    ("call void @llvm.dbg.value(metadata i32 %x, metadata !1, metadata !DIExpression()), !dbg !2", ""),
    ("target datalayout = \"e\"\ndefine void @f() { atomicrmw add ptr null, i64 1 seq_cst, !dbg !7 ret void }",
     "target datalayout = \"e\"\ndefine void @f() { atomicrmw add ptr null, i64 1 seq_cst, align 8 ret void }"),
    ("call void @llvm.assume(i1 true) [ \"align\"(ptr %p, i64 8) ]", "call void @llvm.assume(i1 true)"),

    // From a student's front end.
    ("define i8 @f(i8) {\nadd i8 %0, 1\nret i8 %2\n}", "define i8 @f(i8 %0) {\n1:\n%2 = add i8 %0, 1\nret i8 %2\n}"),
    ("define i8 @f() {\n0:\n%1 = add i8 1, 1\nret i8 %1\n}", "define i8 @f() {\n%1 = add i8 1, 1\nret i8 %1\n}"),
    ("define i8 @f() {\n%0 = add i8 1, 1\nret i8 %0\n}", "define i8 @f() {\nentry:\n%0 = add i8 1, 1\nret i8 %0\n}"),
    ("%9 = add i32 %x, 1\n%3 = add i32 %9, 1\n%4 = add i32 %3, 1", "%v9 = add i32 %x, 1\n%3 = add i32 %v9, 1\n%4 = add i32 %3, 1"),
    ("br label %a\na:\n%a = add i32 %x, 1", "br label %a\na:\n%a.1 = add i32 %x, 1"),
    ("br i1 %c, label %a, label %a\na:\n%b = phi i8 [ 1, %entry ]", "br i1 %c, label %a, label %a\na:\n%b = phi i8 [ 1, %entry ], [ 1, %entry ]"),
    ("ret void\nstore i8 255, ptr %p", "ret void\n0:\nstore i8 -1, ptr %p"),

    // Pasted.
    ("define void @f() #0 { ret void }", "define void @f() { ret void }"),
    ("%a\u{A0}=\u{200B} add i32 %x, 1 ; 加一, \"плюс один 🙂", "%a = add i32 %x, 1"),
    ("@g = global [2 x i8] c\"é\"", "@g = global [2 x i8] c\"\\C3\\A9\""),
];

#[test]
fn other_spellings_mean_the_same() {
    for (written, meant) in SAME {
        assert_same(&reprint(&module_text(written)), &reprint(&module_text(meant)));
    }
}

#[test]
fn a_lifetime_marker_on_poison_leaves_the_others_alone() {
    let text = "%a = alloca i8\ncall void @llvm.lifetime.start.p0(ptr %a)\ncall void @llvm.lifetime.end.p0(ptr poison)";
    assert_eq!(reprint(&module_text(text)).matches("call void @llvm.lifetime").count(), 2);
}

#[test]
fn it_does_not_matter_how_a_file_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.ll");
    for text in FRONT_ENDS.into_iter().chain([CONSTRUCTS]) {
        let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let files: [Vec<u8>; 7] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace("\n  ", " \n\t").into(),
            text.trim_end().into(),
            format!("\u{FEFF}{text}").into(),
            [b"; caf\xE9\n", text.as_bytes()].concat(),
            utf16,
        ];
        for bytes in files {
            std::fs::write(&path, bytes).unwrap();
            assert_same(&reprint(&Source::read(&path).unwrap().text), &reprint(text));
        }
    }
}

#[test]
fn an_empty_file_is_an_empty_module() {
    assert_eq!(reprint("; nothing\n"), "");
}

#[test]
fn braces_and_stars_in_comments_and_strings_are_only_text() {
    let text = "define void @f() { ; } \"\n\"};*\":\n  ret void ; {\n}\ndeclare void @\"{\"()\n";
    let expected = "define void @f() {\n\"};*\":\n  ret void\n}\n\ndeclare void @\"{\"()\n";
    assert_eq!(reprint(text), expected);
}
