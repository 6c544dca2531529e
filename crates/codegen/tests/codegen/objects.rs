//! The file around the instructions, in each object format.

use whittle_codegen::{Effort, Options};

use crate::{LINUX, assembly_with, options, try_compile};

const APPLE: &str = "x86_64-apple-macosx13.0";

pub const EVERY_KIND_OF_SYMBOL: &str = r#"
    @plain = global i32 1
    @zeros = global [100 x i32] zeroinitializer
    @local = internal global i32 0
    @replaceable = weak global i32 0
    @hidden = linkonce_odr hidden constant i32 3
    @merged = common global i32 0
    @.str = private constant [3 x i8] c"ab\00"
    @pointer = constant ptr @.str
    @distance = constant i32 trunc (i64 sub (i64 ptrtoint (ptr @plain to i64), i64 ptrtoint (ptr @distance to i64)) to i32)
    @perhaps = extern_weak global i32
    @"two words" = global i32 1, section "__DATA,mine"
    @"\01raw" = global i32 1
    @inner = alias i32, getelementptr (i8, ptr @zeros, i64 4)
    @llvm.used = appending global [1 x ptr] [ptr @local], section "llvm.metadata"
    @llvm.global_ctors = appending global [2 x { i32, ptr, ptr }]
        [{ i32, ptr, ptr } { i32 300, ptr @late, ptr null }, { i32, ptr, ptr } { i32 200, ptr @early, ptr null }]
    declare void @use(ptr, double)
    define private void @early() { ret void }
    define linkonce_odr void @late() { call void @use(ptr @perhaps, double 1.3) ret void }"#;

#[test]
fn mach_o_has_its_own_names_and_directives() {
    let text = assembly_with(EVERY_KIND_OF_SYMBOL, &options(APPLE, Effort::None));
    for line in [
        "\n_plain:\n",
        "\nraw:\n",
        "\n\"_two words\":\n",
        "\t.zerofill\t__DATA,__bss,_zeros,400,4\n",
        "\t.comm\t_merged,4,2\n",
        "\t.weak_definition\t_hidden\n\t.private_extern\t_hidden\n",
        "\t.weak_reference\t_perhaps\n",
        "\t.no_dead_strip\t_local\n",
        "__DATA,__const\n\t.p2align\t3\n_pointer:\n\t.quad\tl.str\n",
        "\t.quad\tl_early\n\t.p2align\t3\n\t.quad\t_late\n",
        "\tcall\t_use\n",
    ] {
        assert!(text.contains(line), "no {line:?} in\n{text}");
    }
}

#[test]
fn mach_o_refuses_what_it_would_misread() {
    for (text, message) in [
        ("@g = global i8 1, section \".data.mine\"", "`SEGMENT,section`"),
        ("@g = global i8 1, section \"__DATA,a;b\"", "`SEGMENT,section`"),
        ("define void @f() section \"__TEXT,seventeen_letters\" { ret void }", "`SEGMENT,section`"),
        ("@\"\\01LBB0_1\" = global i8 1", "name of a symbol"),
    ] {
        let error = try_compile(text, &options(APPLE, Effort::None)).unwrap_err();
        assert!(error.message.contains(message) && error.span.is_some(), "{error}");
    }
}

#[test]
fn a_feature_must_be_one_that_the_target_has() {
    let with = |features: &[&str]| {
        let features = features.iter().map(|&feature| feature.into()).collect();
        try_compile("", &Options { features, ..options(LINUX, Effort::None) })
    };
    assert!(with(&["+avx2"]).is_ok() && with(&["+avx2", "-avx2"]).is_ok());
    assert!(with(&["+avx2", "+neon"]).unwrap_err().message.contains("`neon`"));
}
