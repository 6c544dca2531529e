//! Each error, with its message and its place. The place is what stands between « and ».

use whittle_ir::Source;

use crate::{module_text, try_read};

type Cases = &'static [(&'static str, &'static str)];

/// What LLVM refuses too.
pub const INVALID: [Cases; 5] = [SYNTAX, TYPES, STRUCTURE, SYMBOLS, ORDER];

#[rustfmt::skip]
const SYNTAX: Cases = &[
    ("%a = «plus» i32 %x, 1", "expected an instruction, a label or `}`, found `plus`"),
    ("%a = add i32 %x «1»", "expected `,`, found `1`"),
    ("%a = add «int» %x, 1", "expected a type, found `int`"),
    ("%a = add «i0» 0, 0", "expected a type"),
    ("%a = alloca «void»", "nothing can have the type `void`"),
    ("%a = icmp «lt» i32 %x, 1", "a comparison such as `eq`"),
    ("%a = fcmp «eq» double %d, %d", "a comparison such as `oeq`"),
    ("%a = add i32 «%z», 1", "@f has no value called `%z`"),
    ("%a = add i32 «%\"\"», 1", "a name cannot be empty"),
    ("br label «%nowhere»", "@f has no block called `%nowhere`"),
    ("«%x = add i32 1, 1»", "`%x` is defined twice"),
    ("br label %a\na:\nbr label %a\n«a:»", "the block `%a` is defined twice"),
    ("«next:»", "the block before this has no terminator"),
    ("%a = add i64 «%x», 1", "`%x` has type `i32`, but is used as `i64`"),
    ("%a = add i64 «%b», 1\n%b = add i32 1, 1", "`%b` has type `i32`, but is used as `i64`"),
    ("«%a = store i32 1, ptr %p»", "this `store` has no result to name"),
    ("store i32 «1.5», ptr %p", "written as a whole number"),
    ("store double «1», ptr %p", "written with a point"),
    ("store float «0.1», ptr %p", "the nearest is `0x3FB99999A0000000`"),
    ("store ptr «0», ptr %p", "write `null`"),
    ("store i32 «null», ptr %p", "this has type `ptr`, but `i32` is needed"),
    ("store i32 1, ptr %p, align «3»", "a power of two"),
    ("switch i32 %x, label %a [ «i32 undef», label %a ]\na:", "a case is an integer constant"),
    ("br label %a\na:\n%b = phi i8 [ 1, %entry ], «[ 2, %entry ]»", "another value for that block"),
    ("%a = shufflevector <2 x i32> %v, <2 x i32> %v, «<2 x i8> zeroinitializer»", "a mask is a vector of `i32`"),
    ("call void (i8) «%p(i32 1)»", "do not match the function type"),
    ("define void @f() { «}»", "needs at least one block"),
    ("define void @f() { ret «void»", "but the file ends here"),
    ("declare void @f(...«,» i8)", "`)` after `...`"),
    ("declare i8 «f»(i8)\ndeclare void @llvm.trap()", "expected a name such as `@main`"),
    ("@g = global [1 x i8] «c\"»a", "no closing `\"`"),
    ("@g = global i8 0, section «“»a”", "the typographic quote"),
    ("«\x1B»[1mdefine", "colour code"),
    ("@g = global [2 x i8] «[i8 1]»", "has 2 elements, but this has 1"),
    ("@g = global [1 x i8] [i8 1, «i8» 2]", "has no room for this"),
    ("@g = global { i8 } { «i16» 1 }", "has a `i8` here"),
    ("@g = global [2 x i8] «c\"abc\"»", "this has type `[3 x i8]`"),
    ("@g = global <2 x «[1 x i8]»> undef", "the lanes of a vector are"),
    ("@g = global i8 «trunc (i8 1 to i8)»", "`trunc` converts an integer to a narrower one"),
    ("@g = global ptr «@h»", "`@h` is not defined"),
    ("@g = global i8 0\n«@g» = global i8 0", "`@g` is declared or defined twice"),
    ("@g = global «%T» undef", "no type is called `%T`"),
    ("%T = type { «%T» }", "`%T` holds itself"),
    ("%T = type {}\n«%T» = type {}", "the type `%T` is defined twice"),
    ("%T = type opaque\n@g = global «%T» zeroinitializer", "`%T` is opaque"),
    ("target datalayout = «\"x86_64-linux\"»", "this is not a data layout"),
    ("«@a» = alias i8, ptr @a", "back to itself"),
];

#[rustfmt::skip]
const TYPES: Cases = &[
    ("«%a = add double %d, %d»", "its operands must be integers, not `double`"),
    ("«%a = fadd i32 %x, %x»", "must be floating-point numbers, not `i32`"),
    ("«%a = fneg i32 %x»", "must be a floating-point number"),
    ("«%a = icmp eq double %d, %d»", "must be integers or pointers"),
    ("«%a = fcmp oeq ptr %p, %p»", "must be floating-point numbers"),
    ("«%a = trunc i32 %x to i64»", "an integer to a narrower one, not `i32` to `i64`"),
    ("«%a = zext i32 %x to i32»", "an integer to a wider one"),
    ("«%a = sext <2 x i32> %v to i64»", "an integer to a wider one"),
    ("«%a = fpext double %d to float»", "`float` to `double`"),
    ("«%a = fptrunc double %d to double»", "`double` to `float`"),
    ("«%a = fptosi i32 %x to i32»", "a floating-point number to an integer"),
    ("«%a = uitofp double %d to float»", "an integer to a floating-point number"),
    ("«%a = ptrtoint i64 %y to i64»", "a pointer to an integer"),
    ("«%a = inttoptr ptr %p to ptr»", "an integer to a pointer"),
    ("«%a = bitcast ptr %p to i64»", "with as many bits"),
    ("«%a = bitcast { i8, i8 } %s to i16»", "with as many bits"),
    ("«%a = trunc i200 0 to [1099511627776 x i8]»", "an integer to a narrower one, not `%i200` to"),
    ("«%a = sext i200 0 to i8»", "an integer to a wider one"),
    ("«%a = zext i200 0 to i200»", "an integer to a wider one"),
    ("«%a = fpext x86_fp80 undef to double»", "`fpext` converts"),
    ("«%a = fptrunc x86_fp80 undef to fp128»", "`fptrunc` converts"),
    ("«%a = load <2 x i32>, i200 0»", "the address must be `ptr`"),
    ("«store i32 %x, fp128 undef»", "the address must be `ptr`"),
    ("«%a = call fp128 @llvm.pow.f128(fp128 undef, double %d)»", "this `llvm.pow` of a `long double`"),
    ("«%a = select i32 %x, i8 1, i8 2»", "the condition must be `i1`"),
    ("«%a = select i1 %c, i32 %x, i64 %y»", "one type, not `i32` and `i64`"),
    ("«%a = select <3 x i1> undef, <2 x i32> %v, <2 x i32> %v»", "must be `<2 x i1>`"),
    ("«%a = alloca i8, double %d»", "the count must be an integer"),
    ("«%a = load i8, i64 %y»", "the address must be `ptr`"),
    ("«store ptr %p, i32 %x»", "the address must be `ptr`"),
    ("«%a = load atomic i8, ptr %p release, align 1»", "cannot be `release`"),
    ("«store atomic i8 1, ptr %p acq_rel, align 1»", "cannot be `acq_rel`"),
    ("«store atomic i24 1, ptr %p seq_cst, align 4»", "a `i24` cannot be atomic"),
    ("«fence monotonic»", "a fence cannot be `monotonic`"),
    ("«%a = getelementptr i8, i64 %y, i64 1»", "the base must be a pointer"),
    ("«%a = getelementptr i8, ptr %p, double %d»", "an index must be an integer"),
    ("«%a = getelementptr i8, ptr %p, i32 0, i32 0»", "index 2 leads nowhere"),
    ("«%a = getelementptr { i8 }, ptr %p, i32 0, i32 1»", "index 2 leads nowhere"),
    ("«%a = getelementptr { i8 }, ptr %p, i32 0, i64 0»", "picked by an `i32` constant"),
    ("«%a = getelementptr { i8 }, ptr %p, i32 0, i32 %x»", "picked by an `i32` constant"),
    ("«%a = getelementptr i8, <3 x ptr> undef, <2 x i32> %v»", "differ in length"),
    ("«%a = extractvalue { i8, i8 } %s, 2»", "no field or element at [2]"),
    ("«%a = extractvalue <2 x i32> %v, 0»", "no field or element at [0]"),
    ("«%a = insertvalue { i8, i8 } %s, i32 %x, 0»", "the new part must be `i8`"),
    ("«%a = extractelement i32 %x, i32 0»", "must be a vector"),
    ("«%a = extractelement <2 x i32> %v, ptr %p»", "the index must be an integer"),
    ("«%a = insertelement <2 x i32> %v, i64 %y, i32 0»", "the new lane must be `i32`"),
    ("«%a = shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4>»", "only from 4 lanes"),
    ("«%a = shufflevector { i8, i8 } %s, { i8, i8 } %s, <1 x i32> undef»", "must be a vector"),
    ("«%a = call i32 @llvm.smax.i32(i32 %x, i64 %y)»", "there is no `llvm.smax` with these types"),
    ("«%a = call i8 @llvm.bswap.i8(i8 1)»", "there is no `llvm.bswap`"),
    ("«%a = call i32 @llvm.abs.i32(i32 %x, i1 %c)»", "argument 2 of `llvm.abs` must be a constant"),
    ("«br i32 %x, label %a, label %a»\na:", "the condition must be `i1`"),
    ("«switch ptr %p, label %a []»\na:", "must be an integer"),
    ("«switch i32 %x, label %a [ i8 1, label %a ]»\na:", "each case must be `i32`"),
    ("«switch i32 %x, label %a [ i32 1, label %a i32 1, label %a ]»\na:", "two cases for 1"),
    ("«ret i32 %x»", "the function returns `void`"),
    ("«%a = and nsw i32 %x, 1»", "this `and` cannot be `nsw`"),
    ("«%a = add exact nuw i32 %x, 1»", "this `add` cannot be `exact`"),
    ("«%a = select nnan i1 %c, i8 1, i8 2»", "this `select` cannot be `nnan`"),
    ("«%a = call nnan { float, i8 } %p()»", "this `call` cannot be `nnan`"),
    ("«call void %p(ptr signext %p)»", "only an integer can be `signext`"),
    ("«call void %p(i32 nonnull %x)»", "only a pointer can be `nonnull`"),
    ("«call void %p(ptr readonly writeonly %p)»", "only one of `readnone`, `readonly` and `writeonly`"),
    ("«call void %p(ptr byval(i8) sret(i8) %p)»", "both `byval` and `sret`"),
    ("«%a = call readonly ptr %p()»", "a result cannot be `readonly`"),
    ("«call noundef void %p()»", "a result of `void` cannot be `noundef`"),
];

#[rustfmt::skip]
const STRUCTURE: Cases = &[
    ("«%a = add i32 %a, 1»", "`%a` must be defined before it is used"),
    ("«%a = add i32 %b, 1»\n%b = add i32 %x, 1", "`%b` must be defined before it is used"),
    ("br i1 %c, label %l, label %r\nl:\n%a = add i32 %x, 1\nbr label %r\nr:\n«store i32 %a, ptr %p»", "without passing `%a` in `%l`"),
    ("br label %r\ndead:\n%a = add i32 %x, 1\nbr label %r\nr:\n«store i32 %a, ptr %p»", "without passing `%a` in `%dead`"),
    ("br label %l\nl:\n«%a = phi i32 [ %a, %entry ]»", "not defined on every path to the end of `%entry`"),
    ("br label %l\nl:\n«%a = phi i32 [ 1, %entry ]»\nbr label %l", "has none for `%l`"),
    ("br label %l\nl:\n«%a = phi i32 [ 1, %entry ], [ 1, %l ]»", "`%l` is not one"),
    ("br label %l\nl:\nstore i8 1, ptr %p\n«%a = phi i32 [ 1, %entry ]»", "must come before its other instructions"),
    ("«br label %entry»", "no edge may lead to the entry block"),
    ("«musttail call void %p()»\nstore i8 1, ptr %p", "followed by a `ret` of its result"),
    ("«musttail call void %p()»", "a `musttail` call must have the signature of its caller"),
    ("«call void @llvm.va_start.p0(ptr %p)»", "the function is not variadic"),
];

#[rustfmt::skip]
const SYMBOLS: Cases = &[
    ("declare internal void «@f»()", "a declaration cannot be `internal`"),
    ("define extern_weak void «@f»() { ret void }", "a definition cannot be `extern_weak`"),
    ("define common void «@f»() { ret void }", "a function cannot be `common`"),
    ("define void «@llvm.mine»() { ret void }", "a name that starts with `llvm.`"),
    ("declare void «@f»(i8 signext zeroext)", "and not both"),
    ("declare void «@f»(ptr sret(i8), ptr sret(i8))", "`sret` is for one parameter"),
    ("declare i8 «@f»(ptr sret(i8))", "`sret` is for one parameter"),
    ("declare void «@f»() noinline alwaysinline", "both `noinline` and `alwaysinline`"),
    ("declare fastcc void «@f»(...)", "a variadic function cannot be `fastcc`"),
    ("$f = comdat any\ndeclare void «@f»() comdat", "a declaration cannot be in a `comdat`"),
    ("«@g» = internal hidden global i8 0", "cannot also be `hidden`"),
    ("«@g» = common global i8 1", "starts as zero"),
    ("«@llvm.used» = global [0 x ptr] zeroinitializer", "it must be `appending`"),
    ("«@g» = appending global i8 1", "only an array can be `appending`"),
    ("@g = external global i8\n«@a» = alias i8, ptr @g", "something that this module defines"),
    ("@g = global i8 0\n«@a» = common alias i8, ptr @g", "an alias cannot be `common`"),
];

/// Bodies are read last, but the error is the first in the text.
#[rustfmt::skip]
const ORDER: Cases = &[
    ("define void @f() { «oops» }\ndefine void @g() { oops }\n@h = oops", "expected an instruction"),
    ("@h = «oops»\ndefine void @f() { oops }", "expected `global`"),
    ("define void @f() { call void @a() ret void }\n@h = «oops»", "expected `global`"),
    ("define void @f() { call void «@a»() ret void }\n@h = global ptr @b", "`@a` is not defined"),
    ("@h = global ptr «@b»\ndefine void @f() { call void @a() ret void }", "`@b` is not defined"),
    ("define void @f() { alloca %T ret void\n«define» void @g() { ret void }\n%T = type {}", "or `}`, found `define`"),
    ("define void @f() { alloca %T ret void }\n@h = oops\n%T = type { «oops» }", "expected a type"),
    ("define void @f() «ret» void }", "expected `{`"),
    ("define void @f() { #dbg_value«(» ret void }\ndefine void @g() { ret void }", "this `(` is never closed"),
    ("define void @f() { ret void, !dbg ! «}» }", "found `}`"),
];

/// What only Whittle refuses.
#[rustfmt::skip]
const REFUSED: Cases = &[
    ("%a = «catchpad» within %p []", "the exceptions of Windows (`catchpad`)"),
    ("call void «asm» \"syscall\", \"\"()", "this inline assembly (`syscall`), in `@"),
    ("%a = call i32 «asm» \"cpuid\", \"={si}\"()", "this inline assembly (`cpuid`)"),
    ("%a = atomicrmw «uinc_wrap» ptr %p, i32 1 seq_cst", "`atomicrmw uinc_wrap`"),
    ("%a = «atomicrmw add ptr %p, i32 1 seq_cst, align 2»", "not aligned to its size"),
    ("«%a = udiv i200 7, 2»", "this `udiv` of an integer of more than 128 bits"),
    ("declare range(«i200» 0, 7) i200 @f()", "a range of this type"),
    ("«module» asm \"nop\"", "inline assembly"),
    ("%a = alloca «ppc_fp128»", "`long double` (`ppc_fp128`), in `@f` (use `double`)"),
    ("declare «half» @f()", "16-bit floats"),
    ("%a = alloca <«vscale» x 2 x i8>", "scalable vectors"),
    ("%a = load i8, ptr «addrspace»(1) null", "address spaces"),
    ("declare void @f(ptr «addrspace»(1))", "address spaces"),
    ("declare «token» @f()", "this type"),
    ("declare «dllimport» void @f()", "Windows DLLs"),
    ("@f = «ifunc» void (), ptr @g", "chosen at load time"),
    ("define void @f() «naked» { unreachable }", "a custom layout"),
    ("attributes #0 = { «strictfp» }", "the floating-point environment"),
    ("declare void @f() «null_pointer_is_valid»", "memory at address zero"),
    ("@g = «externally_initialized» global i8 0", "set from outside"),
    ("declare void @f() «presplitcoroutine»", "coroutines"),
    ("declare void @f(i8 «inreg»)", "this way of passing an argument"),
    ("declare «coldcc» void @f()", "this calling convention"),
    ("call void %p() «[» \"deopt\"() ]", "operand bundles"),
    ("call void «@llvm.x86.sse2.lfence»()", "the intrinsic `@llvm.x86.sse2.lfence`"),
    ("declare void «@\"\\6Clvm.resume\"»()", "is for an intrinsic"),
    ("«@llvm.caught» = global i8 0", "is for an intrinsic"),
    ("@a = alias i8, «ptr inttoptr (i64 1 to ptr)»", "an alias for anything but"),
    ("@g = global i64 «mul (i64 ptrtoint (ptr @g to i64), i64 2)»", "this constant expression in data"),
    ("target datalayout = «\"E-m:e\"»", "big-endian machines"),
    ("target datalayout = «\"e-p:32:32\"»", "not 64 bits wide"),
    ("target datalayout = «\"e-p:64:64:64:32\"»", "not 64 bits wide"),
    ("target datalayout = «\"e-A5\"»", "address spaces"),
    ("target datalayout = \"e-i32:64\"\n@g = external global [2 x «i32»]", "lays `i32` out"),
    ("target datalayout = \"e-a:64\"\n@g = external global [2 x «{ i8 }»]", "lays `{ i8 }` out"),
    ("declare «aarch64_vector_pcs» void @f()", "this calling convention"),
    ("call void @llvm.trap() «[» \"funclet\"() ]", "operand bundles (`funclet`)"),
    ("call void @llvm.trap() «\"trap-func-name\"»=\"die\"", "attribute `trap-func-name`"),
    ("call void %p() «\"never heard of\"»", "attribute `never heard of`"),
    ("declare void @f(i8 «\"never heard of\"»)", "attribute `never heard of`"),
    ("@g = global i8 0 «\"never heard of\"»", "attribute `never heard of`"),
    ("declare void @f() «\"instrument-function-entry\"»=\"g\"", "attribute `instrument-function-entry`"),
    ("declare void @f() «\"denormal-fp-math\"»=\"preserve-sign\"", "attribute `denormal-fp-math`"),
    ("@g = global i8 0, «code_model» \"large\"", "`code_model`"),
    ("$g = comdat «largest»", "this kind of comdat"),
    ("@g = external global i8, «!absolute_symbol» !{i64 0, i64 8}", "metadata `!absolute_symbol`"),
    ("store i8 0, ptr %p, «!pcsections» !{!\"s\"}", "metadata `!pcsections`"),
    ("declare void @f()\n!llvm.module.flags = !{!0}\n!0 = !{i32 5, !«\"x\"», !1}", "module flag `x`"),
    ("%a = load «i32*» %p", "`load i32, ptr %p`"),
    ("%a = getelementptr inbounds «i32*» %p, i32 1", "`getelementptr i32, ptr %p"),
    ("@g = global i8* getelementptr («i8**» @g, i32 1)", "LLVM 3.6"),
    ("declare i32 @g(...)\ndefine void @f() { call «i32 (...)*» @g() ret void }", "`call i32 (ptr, ...) @f`"),
    ("declare void @f(i8* «byval»)", "`ptr byval(%T)`"),
    ("store i8 «256», ptr %p", "does not fit in an `i8`"),
    ("store i8 «-129», ptr %p", "does not fit in an `i8`"),
    ("@g = global [1 x i8] «c\"\u{FFFD}\"»", "bytes that are not UTF-8"),
];

#[test]
fn each_error_has_its_message_and_place() {
    let mut wrong = Vec::new();
    for &(case, message) in INVALID.into_iter().flatten().chain(REFUSED) {
        let marked = module_text(case);
        let place = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
        match try_read(&unmarked(case)) {
            Ok(_) => wrong.push(format!("{case}\n  was accepted")),
            Err(error) if !error.to_string().contains(message) => {
                wrong.push(format!("{case}\n  said: {error}"))
            }
            Err(error) if error.span != Some(place.into()) => {
                wrong.push(format!("{case}\n  is not at {:?}", error.span))
            }
            Err(_) => {}
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub fn unmarked(case: &str) -> String {
    module_text(case).replace(['«', '»'], "")
}

#[test]
fn an_error_is_shown_with_its_file_line_and_caret() {
    let source =
        Source::new("a.ll", "define i8 @f() {\r\n\t%a = add i8 1, 1\r\n\t%a = add i8 2, 2\r\n}");
    let expected = "\
error: `%a` is defined twice
 --> a.ll:3:2
  |
3 |     %a = add i8 2, 2
  |     ^^^^^^^^^^^^^^^^
  |
  = help: in SSA form each value is assigned once: give this one a new name";
    assert_eq!(source.render(&source.module().unwrap_err(), false), expected);
}

#[test]
fn a_broken_rule_names_the_function_and_the_instruction() {
    let error = try_read("define i8 @f() { ret i16 1 }").unwrap_err();
    assert_eq!(error.message, "in @f, `ret i16 1`: the function returns `i8`");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let source = Source::new("a.ll", "\"\u{1B}[2J\"");
    assert!(!source.render(&source.module().unwrap_err(), false).contains('\u{1B}'));
}

#[test]
fn bitcode_and_missing_files_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.bc");
    assert!(Source::read(&path).unwrap_err().to_string().contains("a.bc"));
    for magic in [b"BC\xC0\xDE", b"\xDE\xC0\x17\x0B"] {
        std::fs::write(&path, magic).unwrap();
        let source = Source::read(&path).unwrap();
        let shown = source.render(&source.module().unwrap_err(), false);
        assert!(shown.contains("a.bc") && shown.contains("llvm-dis"), "{shown}");
    }
}

#[test]
fn a_file_that_is_not_ir_is_named_for_what_it_is() {
    for (name, text, kind) in [
        ("a.c", "/* sum */ long f(void);", "C source"),
        ("a.cpp", "#include <vector>", "C++ source"),
        ("<stdin>", "// sum\n#include <stdio.h>", "C source"),
        ("a.ll", "fn main() {}", "Rust source"),
        ("a.ll", "\t.text\nmain:\n\tret", "assembly"),
        ("a.out", "\x7FELF", "machine code"),
    ] {
        let error = Source::new(name, text).module().unwrap_err();
        assert_eq!(error.message, format!("this is {kind}, and not LLVM IR"));
    }
    let misnamed = Source::new("a.s", "define i8 @f() { ret i8 }").module().unwrap_err();
    assert!(misnamed.message.starts_with("expected"), "{misnamed}");
}
