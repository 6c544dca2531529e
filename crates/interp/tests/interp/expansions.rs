//! The intrinsics that the parser spells out, on the examples that tell them apart.

use whittle_interp::End;

use crate::{call_f, module};

#[test]
fn each_gives_what_the_processor_does() {
    let (words, bytes) = ("<4 x i32> <i32 -8, i32 8, i32 1, i32 -1>", "<16 x i8> splat (i8 -2)");
    for (name, args, expected) in [
        (
            "x86.sse2.psrl.d",
            format!("{words}, <4 x i32> <i32 28, i32 0, i32 9, i32 9>"),
            "<4 x i32> <i32 15, i32 0, i32 0, i32 15>",
        ),
        (
            "x86.sse2.psrl.d",
            format!("{words}, <4 x i32> <i32 1, i32 1, i32 0, i32 0>"),
            "<4 x i32> zeroinitializer",
        ),
        (
            "x86.sse2.psrai.d",
            format!("{words}, i32 99"),
            "<4 x i32> <i32 -1, i32 0, i32 0, i32 -1>",
        ),
        (
            "x86.avx2.psllv.d",
            format!("{words}, <4 x i32> <i32 1, i32 32, i32 4, i32 -1>"),
            "<4 x i32> <i32 -16, i32 0, i32 16, i32 0>",
        ),
        (
            "x86.ssse3.psign.d.128",
            format!("{words}, <4 x i32> <i32 -5, i32 0, i32 7, i32 -1>"),
            "<4 x i32> <i32 8, i32 0, i32 1, i32 1>",
        ),
        (
            "x86.ssse3.phsub.d.128",
            format!("{words}, <4 x i32> <i32 5, i32 1, i32 7, i32 2>"),
            "<4 x i32> <i32 -16, i32 2, i32 4, i32 5>",
        ),
        (
            "x86.sse2.pavg.b",
            format!("{bytes}, <16 x i8> splat (i8 1)"),
            "<16 x i8> splat (i8 -128)",
        ),
        ("x86.ssse3.pshuf.b.128", format!("{bytes}, <16 x i8> splat (i8 19)"), bytes),
        ("x86.ssse3.pshuf.b.128", format!("{bytes}, {bytes}"), "<16 x i8> zeroinitializer"),
        ("sshl.sat.i8", "i8 -65, i8 1".into(), "i8 -128"),
        ("ushl.sat.i8", "i8 65, i8 2".into(), "i8 -1"),
    ] {
        let ty = expected.find("> ").map_or("i8", |end| &expected[..=end]);
        let result = |body: String| call_f(&module(&format!("define {ty} @f() {{ {body} }}")));
        let actual = result(format!("%r = call {ty} @llvm.{name}({args}) ret {ty} %r"));
        assert!(matches!(actual, End::Returned(_)), "{name}: {actual}");
        assert_eq!(actual, result(format!("ret {expected}")), "{name}");
    }
}
