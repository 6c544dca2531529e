//! The emulator, through its public interface.

mod compare;
mod faults;
mod options;
mod programs;
mod syntax;

use whittle_codegen::Options;
use whittle_emulator::{CompareOptions, Limits, Outcome, Program, RunOptions};
use whittle_ir::{Module, Source};

fn load(text: &str) -> Program {
    Program::load(&[Source::new("test.s", text)]).unwrap_or_else(|error| panic!("{error}"))
}

/// How `main` ends, and what it prints.
fn run(program: &Program) -> (Outcome, String) {
    run_within(program, Limits::default())
}

fn run_within(program: &Program, limits: Limits) -> (Outcome, String) {
    let (options, mut output) = (RunOptions { limits, ..RunOptions::default() }, Vec::new());
    let outcome = program.run(&options, &mut &[][..], &mut output, &mut Vec::new());
    (outcome, String::from_utf8_lossy(&output).into_owned())
}

fn module(text: &str) -> Module {
    Source::new("test.ll", text).module().unwrap()
}

fn compile(module: &Module) -> String {
    compile_with(module, Options::default())
}

/// For x86-64, unless the `options` name a target.
fn compile_with(module: &Module, mut options: Options) -> String {
    options.triple.get_or_insert("x86_64-linux-gnu".into());
    whittle_codegen::compile(module, &options, &whittle_solutions::slots().steps()).unwrap()
}

#[track_caller]
fn assert_does(assembly: &str, module: &Module, what: impl std::fmt::Display) {
    let comparison = load(assembly).compare(module, &CompareOptions::default());
    assert!(comparison.passed(), "{what}: {comparison:#?}");
}
