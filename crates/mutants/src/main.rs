//! `cargo xtask check --mutants`: tries an exercise's tests on every small slip that its solution
//! allows. Each must be caught, or be recorded as harmless.
//!
//! [`mutate`] finds the slips, [`switch`] builds them all into one program, and [`trial`] runs
//! that. The idea is DeMillo, Lipton and Sayward's, and the one program is Untch's.

mod harmless;
mod mutate;
mod report;
mod switch;
mod trial;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use rayon::prelude::*;
use whittle_grader::terminal::{self, bar};
use whittle_grader::{Course, Secrets, Workbench};

use mutate::Mutant;
use report::{Report, Tally};
use trial::{Fate, Trial};

/// What `cargo xtask check --mutants` passes on.
#[derive(Parser)]
struct Options {
    exercise: Option<String>,
    #[arg(long = "mutants")]
    _mutants: bool,
    #[arg(long)]
    sample: Option<usize>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 0)]
    more: u64,
    #[arg(long)]
    tests: Option<PathBuf>,
}

fn main() -> ExitCode {
    terminal::run(|| run(&Options::parse()).map(terminal::status))
}

fn run(options: &Options) -> Result<bool> {
    let course = Course::find()?;
    let _scratch = course.tidy();
    let names = course.choose(options.exercise.as_slice())?;
    let secrets = Secrets { tests: options.tests.clone(), seed: None };
    secrets.require_fit(&names)?;
    let mut total = Tally::default();
    for name in &names {
        total += check(&Workbench::new(&course, name)?, &secrets, options)?;
    }
    Ok(total.print_verdict())
}

fn check(bench: &Workbench, secrets: &Secrets, options: &Options) -> Result<Tally> {
    let solution = bench.solution()?;
    let all = mutate::mutants(&solution.text)
        .with_context(|| format!("{} does not compile", solution.name))?;
    let mut report = Report::new(bench, &solution, &all)?;

    let mut numbers: Vec<usize> = (1..=all.len()).collect();
    if let Some(count) = options.sample {
        fastrand::Rng::with_seed(options.seed).shuffle(&mut numbers);
        numbers.truncate(count);
    }
    let mut mutants: BTreeMap<usize, Mutant> =
        numbers.into_iter().map(|number| (number, all[number - 1].clone())).collect();
    let built = switch::build(bench, &solution.text, &mut mutants)?;

    let inputs = bench.inputs(secrets)?;
    let trial = Trial::new(&built, &inputs)?;
    let fates = fates(&trial, mutants.keys().copied().collect())?;
    for (&number, &fate) in &fates {
        report.add(number, fate, &inputs);
    }

    let survivors = fates.into_iter().filter(|(_, fate)| !matches!(fate, Fate::Caught(_)));
    let more = bench.more_inputs(options.more)?;
    for (number, fate) in
        self::fates(&Trial::new(&built, &more)?, survivors.map(|it| it.0).collect())?
    {
        if let Fate::Caught(index) = fate {
            report.refuted(number, &more[index]);
            built.explain(number, &more[index])?;
        }
    }
    let reached = [false, true].map(|generated| trial.reached(|it| it.is_generated() == generated));
    Ok(report.finish(reached.map(|mutants| mutants.len()), options.sample.is_none()))
}

fn fates(trial: &Trial, mutants: Vec<usize>) -> Result<BTreeMap<usize, Fate>> {
    let progress = bar("Trying mutants", mutants.len() as u64);
    let fate = |number| trial.fate(number).map(|fate| (number, fate)).inspect(|_| progress.inc(1));
    mutants.into_par_iter().map(fate).collect()
}
