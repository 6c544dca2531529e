//! Calls to and from a C compiler's code, on generated signatures.

use whittle_fuzz::{CSignature, CType};

use super::{levels, prints, prints_at, toolchain};

#[test]
fn agrees_with_the_system_compiler() {
    check("cc");
}

#[test]
#[ignore = "needs clang-22"]
fn agrees_with_clang() {
    check("clang-22");
}

#[test]
fn narrow_integers_are_extended_as_the_call_or_the_declaration_says() {
    let ir = "
        declare void @show(i8 signext, i16 zeroext, i1 zeroext, i1 signext, i24 signext, i8, i8)
        define signext i8 @narrow(i32 %x) {
          %byte = trunc i32 %x to i8
          %short = trunc i32 %x to i16
          %bit = trunc i32 %x to i1
          %odd = trunc i32 %x to i24
          call void @show(i8 %byte, i16 %short, i1 %bit, i1 %bit, i24 %odd, i8 zeroext %byte, i8 signext %byte)
          ret i8 %byte
        }";
    let c = r#"#include <stdio.h>
        int narrow(int);
        void show(int a, int b, int c, int d, int e, int f, int g) { printf("%x %x %x %x %x %x %x ", a, b, c, d, e, f, g); }
        int main(void) { printf("%x", narrow(0x12838485)); }"#;
    assert_eq!(prints(&[ir], c), "ffffff85 8485 1 ffffffff ff838485 85 ffffff85 ffffff85");
}

fn check(compiler: &str) {
    let types = match toolchain().machine() {
        "aarch64" => CType::AAPCS64,
        "riscv64" => CType::LP64D,
        _ => CType::SYSTEM_V,
    };
    let signatures = Vec::from_iter((0..100).map(|seed| CSignature::generate(seed, types)));
    let ir: String = signatures.iter().map(CSignature::ir).collect();
    let c = CSignature::c_program(&signatures);
    assert_eq!(prints_at(&levels(true), compiler, &[&ir], &c), "done\n");
}
