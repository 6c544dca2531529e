//! What an instructor reads: each mutant that needs a verdict, as a diff, and the counts.

use std::collections::BTreeSet;
use std::ops::AddAssign;

use anyhow::Result;
use colored::Colorize;
use whittle_grader::terminal::counted;
use whittle_grader::{Input, Workbench, print_diff, say};
use whittle_ir::{Source, Span};

use crate::harmless::{self, Reasons};
use crate::mutate::Mutant;
use crate::trial::Fate;

const DIFF_LINES: usize = 8;

/// How many mutants came to each end.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    mutants: usize,
    by_tests: usize,
    by_programs: usize,
    harmless: usize,
    /// How many have their site reached by the tests, and by the generated programs.
    reached: [usize; 2],
    problems: usize,
}

/// The report on one exercise, which is printed as it grows.
pub struct Report<'a> {
    solution: &'a Source,
    mutants: &'a [Mutant],
    names: Vec<String>,
    record: Source,
    reasons: Reasons,
    /// The functions and names of the mutants that were tried.
    tried: BTreeSet<(String, String)>,
    tally: Tally,
}

impl<'a> Report<'a> {
    pub fn new(bench: &Workbench, solution: &'a Source, mutants: &'a [Mutant]) -> Result<Self> {
        say!("{}", bench.name().bold());
        let (record, reasons) = bench.toml_beside_solution(harmless::FILE)?;
        let (names, tried, tally) =
            (harmless::names(&solution.text, mutants), BTreeSet::new(), Tally::default());
        Ok(Report { solution, mutants, names, record, reasons, tried, tally })
    }

    /// Takes in what the exercise's own `inputs` made of a mutant.
    pub fn add(&mut self, number: usize, fate: Fate, inputs: &[Input]) {
        let (function, name) = (&self.mutants[number - 1].function, &self.names[number - 1]);
        let reason = self.reasons.get(function).and_then(|reasons| reasons.get(name));
        let reason = reason.filter(|reason| !reason.get_ref().trim().is_empty());
        self.tried.insert((function.clone(), name.clone()));
        self.tally.mutants += 1;
        let why = match (fate, reason) {
            (Fate::Caught(index), _) => {
                let input = &inputs[index];
                self.tally.by_tests += usize::from(!input.is_generated());
                self.tally.by_programs += usize::from(input.is_generated());
                if let Some(reason) = reason {
                    self.stale(reason.span().into(), &format!("{input} catches this one"));
                }
                return;
            }
            (_, Some(_)) => return self.tally.harmless += 1,
            (Fate::Unreached, None) => "no input comes here",
            (Fate::Same, None) => "no input makes this matter",
            (Fate::Accepted, None) => "this changes results, and they are accepted",
        };
        self.survivor(number, why);
        say!("    {}", format!("{:?} = \"\"", self.names[number - 1]).dimmed());
    }

    /// Shows a survivor that is wrong, though only an input from outside the exercise says so.
    pub fn refuted(&mut self, number: usize, input: &Input) {
        self.survivor(number, &format!("{input} shows this wrong"));
    }

    /// Prints the counts. If every mutant was tried, a reason that is left over is for none.
    pub fn finish(mut self, reached: [usize; 2], is_complete: bool) -> Tally {
        for (function, reasons) in std::mem::take(&mut self.reasons) {
            for (name, reason) in reasons {
                if is_complete && !self.tried.contains(&(function.clone(), name)) {
                    self.stale(reason.span().into(), &format!("`{function}` has no such mutant"));
                }
            }
        }
        self.tally.reached = reached;
        let mark = if self.tally.problems == 0 { "✓".green() } else { "✗".red().bold() };
        let [counts, reach] = self.tally.lines();
        say!("  {mark} {counts}\n    {reach}");
        self.tally
    }

    fn survivor(&mut self, number: usize, why: &str) {
        let (mutant, Source { name, text, .. }) = (&self.mutants[number - 1], self.solution);
        let start = text[..mutant.edit.start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[mutant.edit.end..].find('\n').map_or(text.len(), |at| mutant.edit.end + at);
        let line = self.solution.line_of(mutant.edit.clone().into());
        say!("  {} {name}:{line}, in `{}`: {why}", "✗".red().bold(), mutant.function);
        print_diff(&text[start..end], &mutant.apply(text, start..end), DIFF_LINES);
        self.tally.problems += 1;
    }

    fn stale(&mut self, reason: Span, why: &str) {
        let place = format!("{}:{}", self.record.name, self.record.line_of(reason));
        say!("  {} {place}: {why}, so delete the line", "✗".red().bold());
        self.tally.problems += 1;
    }
}

impl Tally {
    /// Prints the last lines, and says whether all is well.
    pub fn print_verdict(self) -> bool {
        let [counts, reach] = self.lines();
        match self.problems {
            0 => say!("\n{} {counts}.\n{reach}", "Sound:".green().bold()),
            problems => say!(
                "\n{} {}. Catch each survivor with a test. If it cannot be wrong, put its last \
                 line, with the reason, under [its function] in the {} beside the solution.",
                "Not sound:".red().bold(),
                counted(problems, "problem"),
                harmless::FILE
            ),
        }
        self.problems == 0
    }

    fn lines(&self) -> [String; 2] {
        let Tally { mutants, by_tests, by_programs, harmless, .. } = *self;
        let unexplained = mutants - by_tests - by_programs - harmless;
        let [tests, programs] = self.reached.map(|count| 100 * count / mutants.max(1));
        [
            format!(
                "of {}, the tests catch {by_tests} and generated programs {by_programs} more; \
                 {harmless} harmless, {unexplained} unexplained",
                counted(mutants, "mutant")
            ),
            format!(
                "The tests reach {tests}% of their places, and generated programs {programs}%."
            ),
        ]
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.mutants += other.mutants;
        self.by_tests += other.by_tests;
        self.by_programs += other.by_programs;
        self.harmless += other.harmless;
        self.reached = [0, 1].map(|kind| self.reached[kind] + other.reached[kind]);
        self.problems += other.problems;
    }
}
