//! Tests that assemble, link and run: here, or under qemu for the triple in `TEST_TARGET`.

mod convention;
mod distances;
mod features;
mod frames;
mod odd_types;
mod operations;
mod patterns;
mod programs;
mod vectors;

use std::process::Command;
use std::{env, fs};

use whittle_codegen::{Effort, Options};
use whittle_interp::{Limits, call};
use whittle_ir::{Module, Symbol};
use whittle_native::Toolchain;

use crate::{assembly_with, options, output_of};

/// The modules whose tests hold on any machine, except those with `x86` in their names.
const PORTABLE: [&str; 7] =
    ["convention", "distances", "features", "odd_types", "operations", "patterns", "programs"];

#[test]
#[ignore = "needs aarch64-linux-gnu-gcc and qemu-aarch64"]
fn all_holds_on_aarch64() {
    run_portable_tests("aarch64-linux-gnu");
}

#[test]
#[ignore = "needs riscv64-linux-gnu-gcc and qemu-riscv64"]
fn all_holds_on_riscv64() {
    run_portable_tests("riscv64-linux-gnu");
}

/// Starts this program again, for another target.
fn run_portable_tests(triple: &str) {
    let mut tests = Command::new(env::current_exe().unwrap());
    tests.args(PORTABLE.map(|module| format!("native::{module}::"))).arg("--skip=x86");
    let output = tests.env("TEST_TARGET", triple).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && !report.contains(" 0 passed"), "{report}");
}

fn toolchain() -> Toolchain {
    env::var("TEST_TARGET").map_or(Toolchain::X86_64, |triple| triple.parse().unwrap())
}

/// What a program of these modules and some C prints. It must succeed. With `TEST_TARGET` it must
/// also print the same at `-O2`, with each allocation checked, which takes several times as long.
fn prints(modules: &[&str], c: &str) -> String {
    let is_thorough = env::var_os("TEST_TARGET").is_some();
    prints_at(&levels(is_thorough)[..1 + usize::from(is_thorough)], "cc", modules, c)
}

/// `-O0` and `-O2`. The checker is too slow for a huge function.
fn levels(check: bool) -> [Options; 2] {
    let triple = toolchain().to_string();
    [Effort::None, Effort::Full].map(|effort| Options { check, ..options(&triple, effort) })
}

fn prints_at(levels: &[Options], compiler: &str, modules: &[&str], c: &str) -> String {
    let mut outputs = levels.iter().map(|options| {
        let units = Vec::from_iter(modules.iter().map(|text| assembly_with(text, options)));
        run_assembly(compiler, &units, c)
    });
    let first = outputs.next().unwrap();
    for other in outputs {
        for (index, (first, other)) in first.lines().zip(other.lines()).enumerate() {
            assert_eq!(first, other, "line {} differs between the levels", index + 1);
        }
        assert_eq!(first.len(), other.len(), "the output differs between the levels");
    }
    first
}

/// What `main` prints in the interpreter.
fn interpreted(program: &Module) -> String {
    let mut printed = Vec::new();
    call(program, Symbol::new("main"), &[], Limits::default(), &mut printed);
    String::from_utf8(printed).unwrap()
}

/// What a program of these `units` and some C prints. `compiler` is `cc` for the target's own, or
/// else a clang.
fn run_assembly(compiler: &str, units: &[String], c: &str) -> String {
    run_on(toolchain(), compiler, units, c)
}

fn run_on(toolchain: Toolchain, compiler: &str, units: &[String], c: &str) -> String {
    let directory = tempfile::tempdir().unwrap();
    let mut command = toolchain.c_compiler().unwrap();
    if compiler != "cc" {
        command = Command::new(compiler);
        command.arg(format!("--target={toolchain}"));
    }
    command.current_dir(&directory).args(["-o", "program", "-pie", "-fPIE", "-funwind-tables"]);
    let assembled = units.iter().enumerate().map(|(i, text)| (format!("{i}.s"), text.clone()));
    for (name, text) in assembled.chain((!c.is_empty()).then(|| ("c.c".into(), c.into()))) {
        fs::write(directory.path().join(&name), text).unwrap();
        command.arg(name);
    }
    // RISC-V's linker shortens calls in quadratic time.
    command.args((toolchain.machine() == "riscv64").then_some("-Wl,--no-relax"));
    output_of(command.args(["-lm", "-Wa,--fatal-warnings", "-Wl,--fatal-warnings"]));
    output_of(&mut toolchain.command(&directory.path().join("program")).unwrap())
}
