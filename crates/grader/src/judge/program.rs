//! The layers for what a result costs, and for tests that are whole programs.

use std::io;

use anyhow::{Result, bail};
use whittle_interp::{End, Limits, RunOptions};
use whittle_ir::{Module, Symbol};
use whittle_native::Toolchain;

use super::Fault;
use crate::course::Test;
use crate::subject::Runner;
use crate::subject::binary::{behaviour, run_binary};

/// How long the interpreter lets a whole program run.
const STEPS: u64 = 20_000_000;

/// Why no binary is run where there is no runner for it.
pub(super) const NO_BINARIES: &str = "official grading runs none";

/// What became of a whole program as a binary. Either way the interpreter or the emulator has run
/// it, so the grade is the same on every machine.
#[derive(Clone, PartialEq, Eq)]
pub enum Binary {
    Ran,
    /// With the reason.
    NotRun(String),
}

/// Holds `after` against the test's budget and, if it has a `main`, runs it and gives its work.
pub(super) fn judge(
    test: &Test,
    after: &Module,
    runner: Option<&Runner>,
    toolchain: Toolchain,
) -> Result<Result<Option<(Binary, u64)>, Fault>> {
    let size = size_of(after);
    let (mut work, mut binary) = (None, None);
    if let Some(expected) = expected_behaviour(test)? {
        let actual = interpret(after);
        let ran = (actual.behaviour == expected)
            .then(|| run_result(test, after, &expected, runner, toolchain));
        let (behaviour, outcome) = match ran {
            Some(Ok(behaviour)) => (behaviour, Binary::Ran),
            _ => (actual.behaviour, Binary::NotRun(ran.and_then(Result::err).unwrap_or_default())),
        };
        if behaviour != expected {
            return Ok(Err(Fault::Binary { expected, actual: behaviour }));
        }
        (work, binary) = (Some(actual.work), Some(outcome));
    } else if test.budget.work.or(test.budget.misses).is_some() {
        bail!("{} is a broken test: it has a budget for work, but no `main`", test.source.name);
    }

    if test.budget.executed.or(test.budget.stack).or(test.budget.moves).is_some() {
        bail!("{} is a broken test: its budget is one for assembly", test.source.name);
    }
    let misses = |_| whittle_interp::cache_misses(after, &RunOptions::default());
    let costs = [
        ("cache misses", test.budget.misses.map(misses), test.budget.misses),
        ("units of work", work, test.budget.work),
        ("instructions", Some(size), test.budget.size),
        (
            "units of lifetime",
            test.budget.live.map(|_| super::paths::lifetimes(after)),
            test.budget.live,
        ),
    ];
    let excess = costs.into_iter().find_map(|(what, used, allowed)| {
        let (used, allowed) = (used?, allowed?);
        (used > allowed).then_some(Fault::OverBudget { what, used, allowed })
    });
    Ok(excess.map_or(Ok(binary.zip(work)), Err))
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

/// What the test's `main` does, if it has one.
pub(super) fn expected_behaviour(test: &Test) -> Result<Option<String>> {
    if !test.module.definitions().any(|f| f.name() == Symbol::new("main")) {
        return Ok(None);
    }
    let Interpreted { behaviour, exited, .. } = interpret(&test.module);
    if !exited {
        bail!("{} is a broken test: its `main` {behaviour}", test.source.name);
    }
    Ok(Some(behaviour))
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
