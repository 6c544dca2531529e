//! Numbers, offsets and branches that do not fit in an instruction, and symbols in other files.

use std::fmt::Write;
use std::fs;

use whittle_ir::Int;
use whittle_native::Toolchain;

use super::patterns::agree;
use super::{levels, prints_at, toolchain};
use crate::{assembly_with, output_of};

const SHOW: &str = r#"
    @format = private constant [5 x i8] c"%lx\0A\00"
    declare i32 @printf(ptr, ...)
    define void @show(i64 %x) {
      call i32 (ptr, ...) @printf(ptr @format, i64 %x)
      ret void
    }"#;

#[test]
fn constants_at_the_edge_of_each_encoding() {
    let powers = [0, 5, 8, 11, 12, 16, 24, 31, 32, 48, 63].map(|power| 1u64 << power);
    let edges = powers.into_iter().flat_map(|it| [it - 1, it, it + 1]);
    let patterns = [0xfff_000, 0x00ff_00ff_00ff_00ff, 0x1234_0000_5678, 0x1234_5678_9abc_def1];
    let (mut items, mut main) = (SHOW.to_string(), String::new());
    let all = edges.chain(patterns).flat_map(|it| [it, it.wrapping_neg()]);
    for (number, (bits, width)) in all.flat_map(|it| [(it, 32), (it, 64)]).enumerate() {
        let [below, at, above] = [-1, 0, 1].map(|by| bits.wrapping_add_signed(by).into());
        let [below, at, above] = [below, at, above].map(|it| Int::new(width, it));
        writeln!(items, "define void @f{number}(i{width} %x) {{").unwrap();
        let ops = ["add", "sub", "and", "or", "xor", "mul", "icmp eq", "icmp slt", "icmp ugt"];
        for (index, op) in ops.into_iter().enumerate() {
            let result = if op.starts_with("icmp") { 1 } else { width };
            let widen = if result == 64 { "bitcast" } else { "zext" };
            items += &format!(
                "%r{index} = {op} i{width} %x, {at}
                 %w{index} = {widen} i{result} %r{index} to i64
                 call void @show(i64 %w{index})\n"
            );
        }
        items += "ret void }\n";
        for x in [below, at, above, Int::new(width, 0x5a5a_c3c3_9696_f0f0)] {
            writeln!(main, "call void @f{number}(i{width} {x})").unwrap();
        }
    }
    agree(&items, &main);
}

#[test]
fn offsets_at_the_edge_of_each_encoding() {
    let edges = [0, 1, 248, 255, 256, 257, 2040, 2047, 2048, 4095, 4096, 32760, 32768, 1_100_001];
    let mut items = format!("{SHOW}\n@global = internal global [2400000 x i8] zeroinitializer\n");
    let mut body = String::new();
    let bases = [("%pointer", 1), ("%pointer", -1), ("%slot", 1), ("@global", 1)];
    let places = bases.iter().flat_map(|&(base, sign)| edges.map(|edge| (base, sign * edge)));
    let types = [("i8", 8), ("i16", 16), ("i32", 32), ("i64", 64), ("float", 32), ("double", 64)];
    for (n, ((base, offset), (ty, bits))) in
        places.flat_map(|at| types.map(|ty| (at, ty))).enumerate()
    {
        // The store has the offset as a constant, and the first load does not.
        let widen = if bits == 64 { "bitcast" } else { "zext" };
        body += &format!(
            "%p{n} = getelementptr i8, ptr {base}, i64 {offset}
             %x{n} = bitcast i{bits} {} to {ty}
             store volatile {ty} %x{n}, ptr %p{n}, align 1
             %q{n} = call ptr @plus(ptr {base}, i64 {offset})
             %a{n} = load i{bits}, ptr %q{n}, align 1
             %y{n} = load {ty}, ptr %p{n}, align 1
             %b{n} = bitcast {ty} %y{n} to i{bits}
             %c{n} = add i{bits} %a{n}, %b{n}
             %w{n} = {widen} i{bits} %c{n} to i64
             call void @show(i64 %w{n})\n",
            n % 100 + 1
        );
    }
    items +=
        "define ptr @plus(ptr %p, i64 %n) { %q = getelementptr i8, ptr %p, i64 %n ret ptr %q }";
    let mut main = String::new();
    // With an `alloca` of unknown size, the slots are reached from the top of the frame.
    for (name, count) in [("fixed", "1"), ("dynamic", "%n")] {
        items += &format!(
            "\ndefine void @{name}(ptr %pointer, i64 %n) {{
               %slot = alloca [1200000 x i8]
               %more = alloca i8, i64 {count}
               store volatile i8 1, ptr %more
               {body} ret void
             }}"
        );
        let middle = "getelementptr (i8, ptr @global, i64 1200000)";
        writeln!(main, "call void @{name}(ptr {middle}, i64 9)").unwrap();
    }
    agree(&items, &main);
}

/// On AArch64 `tbz` reaches 32 KiB. The others that ask a question, and RISC-V's `j`, reach 1 MiB.
#[test]
fn branches_reach_across_any_distance() {
    let reaches: &[u64] =
        if toolchain() == Toolchain::X86_64 { &[128] } else { &[1 << 15, 1 << 20] };
    for &reach in reaches {
        // A wide constant and a far offset make the most code of the least IR.
        let bytes_each = if toolchain().machine() == "aarch64" { 24 } else { 16 };
        let wide = |n: u64| (n.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 0x0001_0001_0001_0001) as i64;
        let store = |n| format!("store volatile i64 {}, ptr %far\n", wide(n));
        let padding: String = (1..=reach / bytes_each).map(store).collect();
        let ir = format!(
            "define i64 @f() {{
             entry:
               %slot = alloca [200000 x i8]
               %far = getelementptr i8, ptr %slot, i64 199992
               br label %head
             head:
               %i = phi i64 [ 0, %entry ], [ %next, %tail ]
               %seen = phi i64 [ 0, %entry ], [ %more, %tail ]
               %bit = and i64 %i, 2
               %clear = icmp eq i64 %bit, 0
               br i1 %clear, label %tail, label %long
             long:
               {padding}
               %marked = add i64 %seen, %i
               br label %tail
             tail:
               %more = phi i64 [ %seen, %head ], [ %marked, %long ]
               %next = add i64 %i, 1
               %again = icmp slt i64 %next, 8
               br i1 %again, label %head, label %done
             done:
               ret i64 %more
             }}
             define void @after() {{ ret void }}"
        );
        let c = format!(
            r#"#include <stdio.h>
            long f(void); void after(void);
            int main(void) {{ printf("%ld %d", f(), (char *)after - (char *)f > {reach}); }}"#
        );
        assert_eq!(prints_at(&levels(false), "cc", &[&ir], &c), "18 1", "across {reach} bytes");
    }
}

/// The program's own `shared` and `hook` take the place of the library's.
#[test]
fn a_shared_library_finds_symbols_wherever_they_are() {
    let ir = "
        @shared = global [2 x i64] [i64 1, i64 2]
        @own = internal global i64 300
        @elsewhere = external global i64
        define i64 @hook() { ret i64 0 }
        define ptr @address() { ret ptr @hook }
        define i64 @sum() {
          %a = load i64, ptr getelementptr (i8, ptr @shared, i64 8)
          %b = load i64, ptr @own
          %c = load i64, ptr @elsewhere
          %d = call i64 @hook()
          %ab = add i64 %a, %b
          %cd = add i64 %c, %d
          %all = add i64 %ab, %cd
          ret i64 %all
        }";
    let c = r#"#include <stdio.h>
        long shared[2] = { 10, 20 }, elsewhere = 4000, sum(void);
        long hook(void) { return 5; }
        void *address(void);
        int main(void) { printf("%ld %d", sum(), address() == hook); }"#;
    let (folder, toolchain) = (tempfile::tempdir().unwrap(), toolchain());
    let [library, source, program] = ["a.so", "c.c", "program"].map(|it| folder.path().join(it));
    fs::write(&source, c).unwrap();
    for options in levels(true) {
        let unit = assembly_with(ir, &options);
        toolchain.link(&[unit], &["-shared".into(), "-Wl,-z,text".into()], &library).unwrap();
        toolchain.link(&[], &[(&source).into(), (&library).into()], &program).unwrap();
        assert_eq!(output_of(&mut toolchain.command(&program).unwrap()), "4325 1");
    }
}
