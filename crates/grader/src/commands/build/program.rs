//! Seeing what each build of a program does.

use std::fs::File;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use colored::Colorize;
use indicatif::ProgressBar;

use super::{Builder, Building, Symptom};
use crate::course::Course;
use crate::subject::Mix;
use crate::subject::child::{self, Ending, Finished, Streams};
use crate::terminal::{capture, counted, tame};

/// How long the reference's build may run.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Any other gets this many times as long as that took, and this much more.
pub const SLACK: (u32, Duration) = (20, Duration::from_secs(2));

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
    pub time: Duration,
    /// What to do about it, if it did not end properly.
    advice: Option<&'static str>,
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
        match self.attempt(reference, TIME_LIMIT, progress)? {
            Ok(Some(Behaviour { ending, errors, advice: Some(advice), .. })) => {
                print_text(&errors);
                bail!(
                    "even as the reference builds it, the program {ending}. {advice}, or build it \
                     with --no-run"
                )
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
        let time_limit = expected.map_or(TIME_LIMIT, |it| it.time * SLACK.0 + SLACK.1);
        Ok(self.attempt(mix, time_limit, progress)?.and_then(|actual| {
            let difference = expected.zip(actual.as_ref()).and_then(difference);
            difference.map_or(Ok(actual), Err)
        }))
    }

    fn attempt(&self, mix: &Mix, time_limit: Duration, progress: &ProgressBar) -> Result<Outcome> {
        if let Err(symptom) = self.builder.build(mix, progress)? {
            return Ok(Err(symptom));
        }
        let Some(arguments) = &self.how.arguments else { return Ok(Ok(None)) };

        let mut command = self.builder.sources.toolchain.command(&self.builder.path())?;
        command.args(arguments);
        let input = match &self.how.input {
            Some(file) => {
                File::open(file).with_context(|| format!("cannot read {}", file.display()))?.into()
            }
            None => Stdio::null(),
        };
        let start = Instant::now();
        let finished =
            child::run_on(input, command, Streams::Stdout, child::Start::Works, time_limit)?;
        let ending = words_for(finished.ending, time_limit);
        let advice = match finished.ending {
            Ending::Exited(status) if status.code().is_some() => None,
            Ending::Exited(_) => Some("Look for a bug in the program itself"),
            _ => Some("Give it other arguments after `--`"),
        };
        let Finished { output, errors, .. } = finished;
        Ok(Ok(Some(Behaviour { output, errors, ending, time: start.elapsed(), advice })))
    }
}

/// As in "it exits with status 0".
pub fn words_for(ending: Ending, time_limit: Duration) -> String {
    match ending {
        Ending::Exited(status) => match status.code() {
            Some(code) => format!("exits with status {code}"),
            None => format!("ends with {status}"),
        },
        Ending::OutOfTime => format!("has not ended after {} s", time_limit.as_secs()),
        Ending::TooMuchOutput => format!("prints over {} MiB", child::OUTPUT_LIMIT_MIB),
    }
}

/// Shows the start of what a program printed, and a blank line after it.
pub fn print_text(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    text.lines().take(OUTPUT_LINES).for_each(|line| say!("    {}", tame(line)));
    if let more @ 1.. = text.lines().count().saturating_sub(OUTPUT_LINES) {
        say!("    {}", format!("… and {}", counted(more, "more line")).dimmed());
    }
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
