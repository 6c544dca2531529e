//! Seeing what each build of a program does.

use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use whittle_ir::Source;

use super::{Builder, Building, Machine, Symptom};
use crate::course::Course;
use crate::subject::Mix;
use crate::subject::child::{self, Ending, Finished, Streams};
use crate::terminal::{capture, print_gap, tame};

/// How long the reference's build may run, and how many steps it may take in a simulator.
const LIMIT: (Duration, u64) = (Duration::from_secs(60), 1_000_000_000);

/// Any other gets this many times as much as that took, and a little more.
const SLACK: u32 = 20;

/// What to do about a program that does not end properly, even as the reference builds it.
pub mod advice {
    pub const BUG: &str = "Look for a bug in the program itself";
    pub const ARGUMENTS: &str = "Give it other arguments after `--`";
    pub const REAL_MACHINE: &str = "It needs more than a simulator has";
}

/// How much of the program's output is shown.
const OUTPUT_LINES: usize = 20;

pub struct Program<'a> {
    pub builder: &'a Builder<'a>,
    pub how: &'a Building,
}

/// What one run of a program did.
#[derive(Clone)]
pub struct Behaviour {
    pub output: Vec<u8>,
    /// The start of its standard error, which is shown and not compared.
    pub errors: Vec<u8>,
    /// As in "it exits with status 0".
    pub ending: String,
    pub effort: Effort,
    /// What to do about it, if it did not end properly.
    pub advice: Option<&'static str>,
}

/// What a run took. It displays as `1.27 s`.
#[derive(Clone, Copy)]
pub enum Effort {
    Time(Duration),
    /// As a simulator counts it.
    Work(u64),
}

impl fmt::Display for Effort {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Effort::Time(time) => write!(out, "{:.2} s", time.as_secs_f64()),
            Effort::Work(work) => write!(out, "{work} units of work"),
        }
    }
}

/// A build that went well has a behaviour, if it was run.
type Outcome = Result<Option<Behaviour>, Symptom>;

impl Program<'_> {
    /// What the build by `reference` does. If that goes wrong, no pass of the student's is at fault.
    pub fn expected(
        &self,
        reference: &Mix,
        course: &Course,
        progress: &ProgressBar,
    ) -> Result<Option<Behaviour>> {
        match self.attempt(reference, LIMIT, progress)? {
            Ok(Some(Behaviour { ending, errors, advice: Some(advice), .. })) => {
                print_text(&errors);
                let or = match self.builder.machine {
                    Machine::Real(_) => ", or build it with --no-run",
                    _ => "",
                };
                bail!("even as the reference builds it, the program {ending}. {advice}{or}")
            }
            Ok(behaviour) => Ok(behaviour),
            Err(Symptom::Unlinked(messages)) => bail!("{messages}"),
            Err(symptom) => {
                let report = capture(|| symptom.print(course, reference.patience)).1;
                bail!("the reference cannot build this program either.\n{}", report.trim_end())
            }
        }
    }

    /// Builds the program with `mix`, and holds it to what is `expected`.
    pub fn check(
        &self,
        mix: &Mix,
        expected: Option<&Behaviour>,
        progress: &ProgressBar,
    ) -> Result<Outcome> {
        let limit = match expected.map(|it| it.effort) {
            Some(Effort::Time(time)) => (time_allowed(time), LIMIT.1),
            Some(Effort::Work(work)) => (LIMIT.0, work * u64::from(SLACK) + LIMIT.1 / 100),
            None => LIMIT,
        };
        Ok(self.attempt(mix, limit, progress)?.and_then(|actual| {
            let difference = expected.zip(actual.as_ref()).and_then(difference);
            difference.map_or(Ok(actual), Err)
        }))
    }

    fn attempt(
        &self,
        mix: &Mix,
        (time_limit, steps): (Duration, u64),
        progress: &ProgressBar,
    ) -> Result<Outcome> {
        if let Err(symptom) = self.builder.build(mix, progress)? {
            return Ok(Err(symptom));
        }
        let Some(arguments) = &self.how.arguments else { return Ok(Ok(None)) };

        let open = |file: &PathBuf| {
            File::open(file).with_context(|| format!("cannot read {}", file.display()))
        };
        let input = self.how.input.as_ref().map(open).transpose()?;
        let Machine::Real(toolchain) = self.builder.machine else {
            let mut input: Box<dyn Read> = match input {
                Some(file) => Box::new(BufReader::new(file)),
                None => Box::new(io::empty()),
            };
            let objects = self.builder.objects(mix, &ProgressBar::hidden())?.unwrap_or_default();
            let texts = objects.iter().map(|object| Source::read(&object.file));
            let texts = texts.collect::<Result<Vec<_>, _>>()?;
            return Ok(self
                .builder
                .machine
                .simulate(&texts, arguments, &mut input, steps)
                .map(Some));
        };

        let mut command = toolchain.command(&self.builder.path())?;
        command.args(arguments);
        let input = input.map_or(Stdio::null(), Stdio::from);
        let start = Instant::now();
        let finished =
            child::run_on(input, command, Streams::Stdout, child::Start::Works, time_limit)?;
        let ending = finished.ending.in_words(time_limit);
        let advice = match finished.ending {
            Ending::Exited(status) if status.code().is_some() => None,
            Ending::Exited(_) => Some(advice::BUG),
            _ => Some(advice::ARGUMENTS),
        };
        let Finished { output, errors, .. } = finished;
        Ok(Ok(Some(Behaviour {
            output,
            errors,
            ending,
            effort: Effort::Time(start.elapsed()),
            advice,
        })))
    }
}

/// How long a build may run, if the reference's takes this `time`.
pub fn time_allowed(time: Duration) -> Duration {
    time * SLACK + Duration::from_secs(2)
}

/// Shows the start of what a program printed, and a blank line after it.
pub fn print_text(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    text.lines().take(OUTPUT_LINES).for_each(|line| say!("    {}", tame(line)));
    print_gap("… and", text.lines().count().saturating_sub(OUTPUT_LINES));
    if !text.is_empty() {
        say!();
    }
}

/// The first line of output that differs, or else the endings if those do.
fn difference((expected, actual): (&Behaviour, &Behaviour)) -> Option<Symptom> {
    fn lines(it: &Behaviour) -> impl Iterator<Item = &[u8]> {
        it.output.split_inclusive(|&byte| byte == b'\n')
    }
    let same = lines(expected).zip(lines(actual)).take_while(|(one, other)| one == other).count();
    let next = |it: &Behaviour| match lines(it).nth(same) {
        Some(line) => format!("prints {:?} as line {}", String::from_utf8_lossy(line), same + 1),
        None => it.ending.clone(),
    };
    let differs = (&expected.output, &expected.ending) != (&actual.output, &actual.ending);
    differs.then(|| Symptom::Differs { expected: next(expected), actual: next(actual) })
}
