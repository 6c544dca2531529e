//! Attributes, module flags and intrinsics that change a program: each is honoured, or refused.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::tempdir;

use crate::programs::tool;
use crate::whittle;

const TRIPLES: [&str; 4] =
    ["x86_64-linux-gnu", "aarch64-linux-gnu", "riscv64-linux-gnu", "arm64-apple-macosx"];

/// What `whittle` writes for this input.
#[track_caller]
fn output(line: &str, text: &str) -> String {
    let finished = whittle(line).write_stdin(text).assert().success();
    String::from_utf8_lossy(&finished.get_output().stdout).into_owned()
}

/// The exit status of `c` linked with `text`, at `-O0` and `-O2` alike. The IR goes through `opt`
/// first, and then into a shared library.
#[track_caller]
fn status(text: &str, c: &str) -> Option<i32> {
    let folder = tempdir().unwrap();
    let [unit, library, main, program] =
        ["unit.s", "unit.so", "main.c", "program"].map(|name| folder.path().join(name));
    fs::write(&main, c).unwrap();
    let [plain, optimized] = ["-O0", "-O2"].map(|level| {
        let optimized = output(&format!("opt {level}"), text);
        fs::write(&unit, output(&format!("llc -verify-each {level}"), &optimized)).unwrap();
        tool("cc -shared", &unit, &library);
        let mut cc = Command::new("cc");
        cc.arg(&main)
            .arg(&library)
            .args(["-w", "-Wl,-z,now", "-o"])
            .arg(&program)
            .assert()
            .success();
        Command::new(&program).output().unwrap().status.code()
    });
    assert_eq!(plain, optimized);
    plain
}

fn with_flag(text: &str, flag: &str) -> String {
    format!("{text}\n!llvm.module.flags = !{{!0}}\n!0 = !{{i32 1, {flag}}}")
}

#[test]
fn only_the_back_end_refuses_what_it_cannot_do() {
    let with = |attrs: &str| format!("define i32 @main() {attrs} {{ ret i32 0 }}");
    let features = |list: &str| with(&format!("\"target-features\"=\"{list}\""));
    let on_doubles =
        |attrs| format!("{} define double @f(double %x) {attrs} {{ ret double %x }}", with(""));
    let [x86, arm, riscv, _] = TRIPLES;
    for (triple, text, name) in [
        (riscv, with(r#""interrupt"="machine""#), "interrupt"),
        (x86, with(r#""stackrealign""#), "stackrealign"),
        (x86, with(r#""patchable-function-entry"="4""#), "patchable-function-entry"),
        (x86, with(r#""never heard of""#), "never heard of"),
        (x86, with("safestack"), "safestack"),
        (x86, features("+retpoline-indirect-calls"), "+retpoline"),
        (arm, features("+neon,+reserve-x20"), "+reserve-x20"),
        (arm, features("+strict-align"), "+strict-align"),
        (riscv, features("-m"), "`-m`"),
        (x86, on_doubles(r#""target-features"="-sse""#), "-sse"),
        (x86, on_doubles(r#""use-soft-float"="true""#), "use-soft-float"),
        (riscv, with_flag(&with(""), r#"!"target-abi", !"lp64""#), "target-abi"),
        (x86, with_flag(&with(""), r#"!"Code Model", i32 4"#), "Code Model"),
        (x86, with_flag(&with(""), r#"!"override-stack-alignment", i32 8"#), "stack-alignment"),
        (
            x86,
            with("")
                + r#"declare void @g() "dontcall-error"="no" define void @f() { call void @g() ret void }"#,
            "dontcall-error",
        ),
    ] {
        output("run -", &text);
        let llc = whittle(&format!("llc -mtriple={triple}"))
            .write_stdin(output("opt -O2", &text))
            .assert();
        llc.code(1).stderr(contains("the back end does not handle").and(contains(name)));
    }
}

#[test]
fn requests_shape_the_code() {
    let assembly = |attrs: &str, body: &str| {
        let text = format!(
            "declare void @g() define void @f(ptr %p, ptr %q) {attrs} {{ {body} ret void }}"
        );
        output("llc -mtriple=x86_64-linux-gnu", &output("opt -passes=tailcallelim", &text))
    };
    let copy = "call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 32, i1 false)";
    let add = "%v = load <4 x i32>, ptr %p  %w = add <4 x i32> %v, %v  store <4 x i32> %w, ptr %q";
    for (attrs, body, forbidden) in [
        ("noredzone", "%a = alloca i8  store volatile i8 1, ptr %a", ", -"),
        (r#""disable-tail-calls"="true""#, "call void @g()", "jmp"),
        ("noimplicitfloat", copy, "xmm"),
        (r#""target-features"="-sse,-sse2""#, add, "xmm"),
    ] {
        let has_it = |text: String| {
            text.lines()
                .any(|it| it.contains(forbidden) && !it.contains(".cfi") && !it.contains(".size"))
        };
        assert!(has_it(assembly("", body)) && !has_it(assembly(attrs, body)), "{attrs}");
    }
}

#[test]
fn no_caller_saved_registers_leaves_each_as_it_was() {
    let text = r#"
        declare void @clobber()
        @sink = global i64 7
        define i32 @keep(i64 %n) "no_caller_saved_registers" "target-features"="-sse" {
          %room = alloca [9000 x i8]
          %is_zero = icmp eq i64 %n, 0
          br i1 %is_zero, label %done, label %work
        work:
          store volatile i8 1, ptr %room
          %x = load i64, ptr @sink
          %y = sdiv i64 %x, %n
          store i64 %y, ptr @sink
          call void @clobber()
          br label %done
        done:
          ret i32 0
        }"#;
    let c = r#"
        #define EACH(do) do(rcx) do(rdx) do(rsi) do(rdi) do(r8) do(r9) do(r10) do(r11)
        #define SET(r) "mov $5, %" #r ";"
        #define CLEAR(r) "mov $0, %" #r ";"
        #define ADD(r) "add %" #r ", %rax;"
        asm(".globl clobber; clobber:" EACH(CLEAR) "ret;"
            ".globl main; main: push %rax;" EACH(SET) "call *keep@GOTPCREL(%rip);" EACH(ADD) "pop %rcx; ret");"#;
    assert_eq!(status(text, c), Some(40));
}

#[test]
fn a_library_is_interposed_just_where_it_allows_that() {
    let library = |place: &str| {
        format!(
            "@n = {place} constant i32 10
             define {place} i32 @hook() {{ ret i32 1 }}
             define ptr @address() {{ ret ptr @hook }}
             define ptr @variable() {{ ret ptr @n }}
             define i32 @use() {{
               %a = call i32 @hook()  %b = load i32, ptr @n  %c = add i32 %a, %b  ret i32 %c
             }}"
        )
    };
    let c =
        "int n = 20; int hook(void) { return 2; } int use(void); int main(void) { return use(); }";
    assert_eq!(status(&with_flag(&library(""), r#"!"SemanticInterposition", i32 1"#), c), Some(22));
    assert_eq!(status(&with_flag(&library("dso_local"), r#"!"PIC Level", i32 2"#), c), Some(11));
}

#[test]
fn a_declaration_keeps_its_visibility() {
    let text = "declare hidden void @g() define void @f() { call void @g() ret void }";
    assert!(output("llc", text).contains(".hidden\tg"));
}

#[test]
fn alwaysinline_is_obeyed_without_optimizing() {
    let text = "
        define available_externally i32 @twice(i32 %x) alwaysinline { %y = add i32 %x, %x  ret i32 %y }
        define i32 @other() { ret i32 21 }
        define i32 @main() { %x = call i32 @other()  %y = call i32 @twice(i32 %x)  ret i32 %y }";
    let assembly = output("cc -S - -o -", text);
    assert!(!assembly.contains("twice") && assembly.contains("call\tother"), "{assembly}");
    assert!(!output("opt -O0", text).contains("noinline"));
}

#[test]
fn inline_copies_and_fills_make_no_call() {
    let text = "
        define void @copy(ptr %to, ptr %from, i32 %n) {
          call void @llvm.memcpy.inline.p0.p0.i32(ptr %to, ptr %from, i32 %n, i1 false)
          ret void
        }
        define void @fill(ptr %to, i8 %byte) {
          call void @llvm.memset.inline.p0.i64(ptr %to, i8 %byte, i64 301, i1 true)
          ret void
        }
        define i32 @try() {
          %a = alloca [302 x i8]
          %b = alloca [302 x i8]
          call void @fill(ptr %a, i8 3)
          call void @fill(ptr %b, i8 1)
          call void @copy(ptr %b, ptr %a, i32 299)
          %end = getelementptr i8, ptr %b, i64 298
          %last = load i16, ptr %end, align 1
          %is_right = icmp eq i16 %last, 259
          %status = select i1 %is_right, i32 42, i32 0
          ret i32 %status
        }";
    for triple in TRIPLES {
        let assembly = output(&format!("llc -mtriple={triple}"), &output("opt -O2", text));
        assert!(!assembly.contains("memcpy") && !assembly.contains("memset"), "{triple}");
    }
    assert_eq!(status(text, "int try(void); int main(void) { return try(); }"), Some(42));
    whittle("run -").write_stdin(text.replace("@try", "@main")).assert().code(42);
}

#[test]
fn a_debug_trap_can_be_resumed() {
    let text = "define i32 @main() { call void @llvm.debugtrap() ret i32 42 }";
    for (triple, trap) in TRIPLES.into_iter().zip(["int3", "61440", "ebreak", "61440"]) {
        assert!(output(&format!("llc -mtriple={triple}"), text).contains(trap), "{triple}");
    }
    let c = "#include <signal.h>
        int hits, try(void); void on(int s) { hits++; }
        int main(void) { signal(SIGTRAP, on); int n = try(); return n + hits; }";
    assert_eq!(status(&text.replace("@main", "@try"), c), Some(43));
}

#[test]
fn a_number_is_constant_and_an_address_is_not() {
    let text = "declare i1 @undefined(i32)
        define i32 @try() {
          %number = call i1 @llvm.is.constant.i32(i32 42)
          %address = call i1 @llvm.is.constant.p0(ptr @try)
          %status = select i1 %address, i32 2, i32 1
          %result = select i1 %number, i32 %status, i32 0
          br i1 %number, label %done, label %never
        never:
          %i = phi i32 [ 0, %0 ], [ %next, %again ]
          %next = add i32 %i, 1
          br label %again
        again:
          %stops = call i1 @undefined(i32 %next)
          br i1 %stops, label %done, label %never
        done:
          %last = phi i32 [ %result, %0 ], [ %next, %again ]
          ret i32 %last
        }";
    assert_eq!(status(text, "int try(void); int main(void) { return try(); }"), Some(1));
    whittle("run -").write_stdin(text.replace("@try", "@main")).assert().code(1);
}

#[test]
fn exp10_has_apples_name_on_macos() {
    let text =
        "define float @f(float %x) { %y = call float @llvm.exp10.f32(float %x) ret float %y }";
    for triple in ["arm64-apple-macosx", "x86_64-apple-macosx"] {
        assert!(output(&format!("llc -mtriple={triple}"), text).contains("\t___exp10f"));
    }
}

#[test]
fn maths_sets_errno_unless_the_call_says_otherwise() {
    for (call, errno) in [
        ("double @sqrt(double -1.0)", 33),
        ("double @fmod(double 1.0, double 0.0)", 33),
        ("double @log(double 0.0)", 34),
        ("double @exp(double -1000.0)", 34),
        ("float @expf(float 100.0)", 34),
        ("double @ldexp(double 1.0, i32 5000)", 34),
        ("double @log(double 1.0)", 0),
        ("double @sqrt(double 0x7FF8000000000000)", 0),
        ("double @sqrt(double -1.0) memory(none)", 0),
    ] {
        let (find, act) = ("%p = call ptr @__error()", format!("call {call}"));
        for steps in [format!("{find} {act}"), format!("{act} {find}")] {
            let text = format!(
                "declare double @sqrt(double) declare double @log(double) declare double @exp(double)
                 declare double @fmod(double, double) declare float @expf(float)
                 declare double @ldexp(double, i32) declare ptr @__error()
                 define i32 @main() {{ {steps} %e = load i32, ptr %p  ret i32 %e }}"
            );
            whittle("run -").write_stdin(text).assert().code(errno);
        }
    }
}

/// What clang makes of `variadic.c`.
fn by_clang(clang: &str, options: &str) -> String {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command/variadic.c");
    let mut clang = Command::new(clang);
    clang.args(options.split_whitespace()).args(["-S", "-emit-llvm", "-o", "-"]).arg(source);
    String::from_utf8_lossy(&clang.assert().success().get_output().stdout).into_owned()
}

#[test]
#[ignore = "needs clang-14 and clang-22"]
fn the_interpreter_has_the_va_list_of_each_target() {
    let others = ["x86_64-apple-macosx", "x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc"];
    for triple in TRIPLES.into_iter().chain(others) {
        for (clang, level) in [("clang-22", "-O0"), ("clang-22", "-O2"), ("clang-14", "-O0")] {
            println!("{clang} {level} {triple}");
            let text = by_clang(clang, &format!("{level} --target={triple}"));
            assert_eq!(output("run -", &text), "1 two 3.0\n1 2 3 4 5 6 7 8 9 1099511627776\n");
        }
    }
}

#[test]
#[ignore = "needs clang-14 and clang-22"]
fn the_usual_options_are_not_refused() {
    let hardened =
        "-fstack-protector-strong -fstack-clash-protection -ftrivial-auto-var-init=pattern";
    let [x86, arm, riscv, apple] = TRIPLES;
    for clang in ["clang-14", "clang-22"] {
        for (triple, options) in [
            (x86, "-fcf-protection -fno-plt -ffast-math -g -flto -mno-red-zone -fPIC"),
            (x86, "-march=haswell -ffreestanding -fno-omit-frame-pointer -fexceptions"),
            (arm, "-mbranch-protection=standard -ffixed-x18"),
            (riscv, "-mcmodel=medany"),
            (apple, "-g"),
        ] {
            let text = by_clang(clang, &format!("-O1 -w --target={triple} {hardened} {options}"));
            let optimized = output("opt -O2", &text);
            output("llc", &optimized);
            Command::new("llvm-as-22").args(["-o", "-"]).write_stdin(optimized).assert().success();
        }
    }
}
