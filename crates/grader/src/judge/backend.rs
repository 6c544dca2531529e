//! The layers for a step of the back end, whose result is assembly. The emulator runs it, so the
//! verdict is the same on every machine.

use std::io;

use anyhow::Result;
use whittle_emulator::{CompareOptions, Limits, Program, RunOptions, Stats};
use whittle_interp::FunctionReport;
use whittle_ir::{Module, Source, Symbol};
use whittle_native::Toolchain;

use super::definitions::liveness;
use super::program::{self, Binary};
use super::{Accepted, Fault, Finding, budget};
use crate::course::{Budget, Test};
use crate::subject::Listing;
use crate::subject::binary::{behaviour, run_binary, simulated_ending};

/// How many instructions the emulator lets a whole program run.
const STEPS: u64 = 50_000_000;

/// The limits on registers that generated programs take in turn.
const GENERATED_REGISTERS: [Option<usize>; 4] = [None, Some(3), Some(6), Some(4)];

pub(super) fn registers_for(seed: u64) -> Option<usize> {
    GENERATED_REGISTERS[(seed % GENERATED_REGISTERS.len() as u64) as usize]
}

/// Holds what `liveness` gave for each function against the definition.
pub(super) fn check_liveness(listings: &[Listing]) -> Option<Finding> {
    let mut tables = listings.iter().filter(|listing| listing.stage == "live");
    tables.find_map(|it| Some((Fault::Liveness(liveness::fault(&it.text)?), it.function)))
}

/// Runs each function of `assembly` against the IR.
pub(super) fn check_behaviour(
    module: &Module,
    assembly: &str,
    options: &CompareOptions,
) -> Result<Vec<FunctionReport>, Box<Finding>> {
    let comparison = load(assembly)?.compare(module, options);
    match comparison.counterexample.clone() {
        Some(found) => {
            let within = found.place.as_ref().and_then(|place| place.function.as_deref());
            let function = within.map_or(found.function, Symbol::new);
            Err(Box::new((Fault::Miscompiled(found), Some(function))))
        }
        None => Ok(comparison.functions),
    }
}

fn load(assembly: &str) -> Result<Program, Box<Finding>> {
    Program::load(&[Source::new("the assembly", assembly)]).map_err(|error| {
        let function = error.place.function.as_deref().map(Symbol::new);
        Box::new((Fault::Unassembled(*error), function))
    })
}

/// Runs `main`, if there is one, and holds the assembly against the test's budget.
pub(super) fn judge_program(
    test: &Test,
    Accepted { text: assembly, listings, .. }: &Accepted,
    may_run_binary: bool,
) -> Result<Result<Option<(Binary, Stats)>, Fault>> {
    let mut ran = None;
    if let Some(expected) = program::run_main(&test.module, &test.source.name)? {
        let (actual, stats) = emulate(&Program::load(&[Source::new("", assembly)])?);
        let binary = || match Toolchain::X86_64.is_host() {
            _ if !may_run_binary => Err(program::NO_BINARIES.to_string()),
            true => run_binary(Toolchain::X86_64, || Ok(assembly.to_string())),
            false => Err("this machine is not x86-64 Linux".to_string()),
        };
        match program::confirm(&expected.behaviour, actual, binary) {
            Ok(binary) => ran = Some((binary, stats)),
            Err(fault) => return Ok(Err(*fault)),
        }
    }

    let stats = ran.as_ref().map(|(_, stats)| stats);
    let size =
        for_checking(assembly, &test.module).lines().filter(|it| it.starts_with(' ')).count();
    let used = Budget {
        stack: stats.map(|it| it.stack_accesses),
        moves: stats.map(|it| it.moves),
        executed: stats.map(|it| it.instructions),
        work: stats.map(|it| it.work),
        size: Some(size as u64),
        copies: Some(copies_for_phis(listings)),
        cycles: cycles(listings),
        ..Budget::default()
    };
    Ok(budget::excess(test, used)?.map_or(Ok(ran), Err))
}

/// How many copies leaving SSA has added to the machine IR, whatever the allocator makes of them.
fn copies_for_phis(listings: &[Listing]) -> u64 {
    let after = |stage: &str| -> usize {
        let texts = listings.iter().filter(|it| it.stage == stage);
        texts.map(|it| it.text.matches(" = copy ").count()).sum()
    };
    after("out-of-ssa").saturating_sub(after("constants")) as u64
}

/// The sum of the timetables, each of which ends as in `@f takes 12 cycles`.
pub(super) fn cycles(listings: &[Listing]) -> Option<u64> {
    let tables = listings.iter().filter(|it| it.stage == "timetable");
    tables.filter_map(|it| it.text.rsplit(' ').nth(1)?.parse().ok()).reduce(u64::saturating_add)
}

fn emulate(program: &Program) -> (String, Stats) {
    let limits = Limits { steps: STEPS, ..Limits::default() };
    let (options, mut output) = (RunOptions { limits, ..RunOptions::default() }, Vec::new());
    let outcome = program.run(&options, &mut io::empty(), &mut output, &mut io::sink());
    (behaviour(&output, simulated_ending(&outcome.end)), outcome.stats)
}

/// What CHECK lines see: labels and indented instructions, with an `@` before each function's name.
pub(super) fn for_checking(assembly: &str, module: &Module) -> String {
    let mut text = String::new();
    for line in assembly.lines() {
        let code = line.split('#').next().unwrap_or_default().trim();
        match code.strip_suffix(':').map(|label| Symbol::new(label.trim_matches('"'))) {
            Some(name) if module.functions.contains_key(&name) => text += &format!("{name}:\n"),
            _ if code.is_empty() || is_directive(code) => {}
            Some(_) => text += &format!("{code}\n"),
            None => text += &format!("  {}\n", code.replace('\t', " ")),
        }
    }
    text
}

fn is_directive(code: &str) -> bool {
    code.starts_with('.') && !code.split_whitespace().next().is_some_and(|it| it.ends_with(':'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn check_lines_see_only_code() {
        let module = whittle_ir::parse("define void @f() { ret void }").unwrap();
        let assembly =
            "\t.globl\tf\nf:\n.LBB0_1: # %loop\n\tmovl\t%edi, %eax # %x\n\t.ascii \"a:#\"\n";
        assert_eq!(for_checking(assembly, &module), "@f:\n.LBB0_1:\n  movl %edi, %eax\n");
    }
}
