//! The layers for what a result costs, and for tests that are whole programs.

use std::io;

use anyhow::{Result, ensure};
use whittle_interp::{End, Limits, RunOptions};
use whittle_ir::{Module, Symbol};
use whittle_native::Toolchain;

use super::{Fault, budget, paths};
use crate::course::{Budget, Test};
use crate::subject::Runner;
use crate::subject::binary::{behaviour, run_binary};

/// How long the interpreter lets a whole program run.
const STEPS: u64 = 20_000_000;

/// Why no binary is run where there is no runner for it.
pub(super) const NO_BINARIES: &str = "official grading runs none";

/// What became of a whole program as a binary. Either way the interpreter or the emulator has run
/// it, so the grade is the same on every machine.
pub enum Binary {
    Ran,
    /// With the reason.
    NotRun(String),
}

impl Binary {
    /// Why some of `binaries` was not run.
    pub fn obstacle(binaries: &[Binary]) -> Option<&str> {
        binaries.iter().find_map(|binary| match binary {
            Binary::Ran => None,
            Binary::NotRun(reason) => Some(reason.as_str()),
        })
    }
}

/// Runs the `main` of `after`, if the test has one, and holds `after` against the test's budget.
pub(super) fn judge(
    test: &Test,
    after: &Module,
    runner: Option<&Runner>,
    toolchain: Toolchain,
) -> Result<Result<Option<(Binary, u64)>, Fault>> {
    let mut ran = None;
    if let Some(expected) = run_main(&test.module, &test.source.name)? {
        let (expected, actual) = (expected.behaviour, interpret(after));
        let binary = || run_result(test, after, &expected, runner, toolchain);
        match confirm(&expected, actual.behaviour, binary) {
            Ok(binary) => ran = Some((binary, actual.work)),
            Err(fault) => return Ok(Err(*fault)),
        }
    }
    let misses = |_| whittle_interp::cache_misses(after, &RunOptions::default());
    let used = Budget {
        work: ran.as_ref().map(|&(_, work)| work),
        size: Some(size_of(after)),
        // These take time to count.
        misses: test.budget.misses.filter(|_| ran.is_some()).map(misses),
        live: test.budget.live.map(|_| paths::lifetimes(after)),
        ..Budget::default()
    };
    Ok(budget::excess(test, used)?.map_or(Ok(ran), Err))
}

/// Holds a program to the `expected` behaviour: first as it was `simulated`, and then as a `binary`,
/// which may say instead why it cannot be run.
pub(super) fn confirm(
    expected: &str,
    simulated: String,
    binary: impl FnOnce() -> Result<String, String>,
) -> Result<Binary, Box<Fault>> {
    let actual = if simulated == expected { binary() } else { Ok(simulated) };
    match actual {
        Ok(actual) if actual == expected => Ok(Binary::Ran),
        Ok(actual) => Err(Box::new(Fault::Binary { expected: expected.to_string(), actual })),
        Err(reason) => Ok(Binary::NotRun(reason)),
    }
}

/// The number of instructions.
pub fn size_of(module: &Module) -> u64 {
    module.inst_count() as u64
}

/// What `after` does as a binary. A difference from `expected` counts only if it is the pass's doing.
fn run_result(
    test: &Test,
    after: &Module,
    expected: &str,
    runner: Option<&Runner>,
    toolchain: Toolchain,
) -> Result<String, String> {
    let runner = runner.ok_or(NO_BINARIES)?;
    let run = |module| run_binary(toolchain, || runner.compile(module, toolchain));
    let behaviour = run(after)?;
    // Mach-O output is not tested well enough to overrule the interpreter.
    if behaviour != expected && (toolchain.is_apple() || run(&test.module)? != expected) {
        return Err(format!("one goes wrong on {toolchain}, through no fault of the pass"));
    }
    Ok(behaviour)
}

/// What the `main` of the test in `file` does, if it has one.
pub fn run_main(test: &Module, file: &str) -> Result<Option<Interpreted>> {
    if !test.definitions().any(|f| f.name() == Symbol::new("main")) {
        return Ok(None);
    }
    let run = interpret(test);
    ensure!(run.exited, "{file} is a broken test: its `main` {}", run.behaviour);
    Ok(Some(run))
}

pub struct Interpreted {
    pub behaviour: String,
    pub exited: bool,
    pub work: u64,
}

/// Runs a whole program, with no input.
pub fn interpret(module: &Module) -> Interpreted {
    let mut output = Vec::new();
    let options = RunOptions {
        limits: Limits { steps: STEPS, ..Limits::default() },
        ..RunOptions::default()
    };
    let outcome =
        whittle_interp::run(module, &options, &mut io::empty(), &mut output, &mut io::sink());
    let exited = matches!(outcome.end, End::Exited(_));
    Interpreted { behaviour: behaviour(&output, &outcome.end), exited, work: outcome.stats.work }
}
