//! The interpreter and the comparison, through their public API.

mod compare;
mod encoding;
mod expansions;
mod llvm;
mod proofs;
mod rewrites;
mod run;
mod runtime;
mod undefined;

use std::path::{Path, PathBuf};

use whittle_interp::{End, Limits, Outcome, RunOptions};
use whittle_ir::{Module, Source, Symbol};

/// The verified module that `text` holds.
fn module(text: &str) -> Module {
    let source = Source::new("test.ll", text);
    source.module().unwrap_or_else(|error| panic!("{}", source.render(&error, false)))
}

/// Runs a program on `input`, and gives how that went and what it printed.
fn execute(module: &Module, options: &RunOptions, mut input: &[u8]) -> (Outcome, String) {
    let mut output = Vec::new();
    let outcome = whittle_interp::run(module, options, &mut input, &mut output, &mut Vec::new());
    (outcome, String::from_utf8_lossy(&output).into_owned())
}

/// How a program ends that is given no input.
fn end_of(text: &str) -> End {
    execute(&module(text), &RunOptions::default(), b"").0.end
}

/// How a call of `@f()` ends.
fn call_f(module: &Module) -> End {
    whittle_interp::call(module, Symbol::new("f"), &[], Limits::default(), &mut Vec::new()).end
}

/// A path from the root of the repository.
fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
