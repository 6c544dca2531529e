//! Tests that assemble, link and run.

mod convention;
mod features;
mod frames;
mod operations;
mod patterns;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use whittle_fuzz::{Recipe, generate_program};
use whittle_interp::{Limits, call};
use whittle_ir::Symbol;

use crate::assembly;

#[test]
fn the_traps_print_what_they_should() {
    let traps = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/traps");
    let paths = fs::read_dir(traps).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = paths.filter(|path| path.extension() == Some("ll".as_ref())).collect();
    assert!(programs.len() >= 40);
    for path in programs {
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(prints(&[&fs::read_to_string(&path).unwrap()], ""), expected, "{path:?}");
    }
}

#[test]
fn generated_programs_print_what_the_interpreter_does() {
    for seed in 0..40 {
        let program = generate_program(seed, &Recipe::default());
        let mut expected = Vec::new();
        call(&program, Symbol::new("main"), &[], Limits::default(), &mut expected);
        assert!(!expected.is_empty());
        assert_eq!(prints(&[&program.to_string()], "").as_bytes(), expected, "seed {seed}");
    }
}

#[test]
fn the_given_tiles_are_enough() {
    let slots = whittle_solutions::slots();
    let others = slots.iter().filter_map(|(name, _)| Some((name, slots.steps().get(name)?)));
    let steps = others.filter(|&(name, _)| name != "isel").collect();
    for seed in 40..55 {
        let program = generate_program(seed, &Recipe::default());
        let mut expected = Vec::new();
        call(&program, Symbol::new("main"), &[], Limits::default(), &mut expected);
        let text = whittle_codegen::compile(&program, &Default::default(), &steps).unwrap();
        assert_eq!(run_assembly("cc", &[text], "").stdout, expected, "seed {seed}");
    }
}

/// What a program of these modules and some C prints. It must succeed.
fn prints(modules: &[&str], c: &str) -> String {
    let output = run("cc", modules, c);
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{} after {:?}", output.status, stdout.lines().last());
    stdout
}

fn run(compiler: &str, modules: &[&str], c: &str) -> Output {
    let units: Vec<String> = modules.iter().map(|text| assembly(text)).collect();
    run_assembly(compiler, &units, c)
}

fn run_assembly(compiler: &str, units: &[String], c: &str) -> Output {
    let directory = tempfile::tempdir().unwrap();
    let mut command = Command::new(compiler);
    command.current_dir(&directory).args(["-o", "program", "-pie", "-fPIE"]);
    let assembled = units.iter().enumerate().map(|(i, text)| (format!("{i}.s"), text.clone()));
    for (name, text) in assembled.chain((!c.is_empty()).then(|| ("c.c".into(), c.into()))) {
        fs::write(directory.path().join(&name), text).unwrap();
        command.arg(name);
    }
    let built = command.args(["-lm", "-Wa,--fatal-warnings", "-Wl,--fatal-warnings"]);
    let built = built.output().unwrap_or_else(|error| panic!("cannot run {compiler}: {error}"));
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    Command::new(directory.path().join("program")).output().unwrap()
}
