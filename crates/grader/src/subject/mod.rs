//! What is being judged, and getting a result out of it.

pub mod binary;
mod cargo;
pub mod child;
mod clock;
mod command;
mod lifeline;
mod mix;
mod runner;

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use whittle_ir::{Module, Source, Symbol};

use crate::course::{Exercise, Kind};
pub use cargo::{cargo, run_cargo};
use child::{Ending, Finished, Start, Streams};
pub use command::{OPT, llvm, run_llvm};
pub use mix::{ALLOCATORS, Mix, PIPELINE, Place, Run};
pub use runner::{Build, Confined, Runner, Scope, fingerprint};

/// How long a pass may take on one file. A right one needs a few milliseconds.
pub const TIME_LIMIT: Duration = Duration::from_secs(4);

/// The runner's limit on memory, and the status with which it exits there.
pub const MEMORY_LIMIT_MIB: usize = 256;
const OUT_OF_MEMORY: i32 = 77;

/// A pass that printed this many lines before its time ran out was printing without end.
const FLOOD_LINES: usize = 10_000;

/// The largest report that is read from the runner.
const REPORT_BYTES: u64 = 64 << 20;

/// A whole compiler reports each run, so it may add this many times the size of its input.
const REPORT_GROWTH: u64 = 32;

/// Something that claims to do what an exercise asks.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The pass of this name in the runner: `student`, `solution` or a trial.
    Pass(&'a Runner, &'a str),
    /// A pass that changes nothing and finds nothing.
    Nothing(&'a Runner),
    /// A line for the shell, which reads IR and writes IR.
    Command(&'a Runner, &'a str),
}

/// What came of running a subject on a module.
#[derive(Clone)]
pub struct Attempt {
    /// The text of the module, the facts or the assembly.
    pub result: Result<String, Crash>,
    /// The function that the pass was working on last.
    pub function: Option<Symbol>,
    /// The end of what the pass printed.
    pub printed: String,
    pub listings: Vec<Listing>,
    /// For a whole compiler, all that it has done or begun.
    pub runs: Vec<Run>,
    /// Only if they were asked for.
    pub notes: Vec<Note>,
}

/// Something to show of a pass at work.
#[derive(Clone)]
pub enum Note {
    /// What the pass in `slot` said of the instruction at `offset` in the input.
    Remark { slot: String, missed: bool, function: Symbol, message: String, offset: Option<usize> },
    /// The functions that it changed.
    Dump(String),
}

/// What a stage of the back end made of a function.
#[derive(Clone)]
pub struct Listing {
    pub function: Option<Symbol>,
    pub stage: String,
    pub text: String,
}

/// Why there is no result.
#[derive(Clone, Debug)]
pub enum Crash {
    /// It reached a `todo!`.
    Unwritten {
        place: String,
        task: String,
    },
    Panicked {
        place: String,
        message: String,
    },
    /// It left IR that breaks a rule.
    Malformed {
        rule: String,
        text: String,
    },
    /// The back end cannot compile the input, or a list of passes cannot be run, for this reason.
    Refused(String),
    OutOfTime,
    OutOfMemory,
    StackOverflow,
    TooMuchOutput,
    /// It ended the process, in the way that this says.
    Exited(String),
    /// A command gave no IR, for this reason.
    Failed(String),
}

impl Attempt {
    /// One of which only the result is known.
    pub fn of(result: Result<String, Crash>) -> Attempt {
        let (function, printed, listings, runs, notes) = Default::default();
        Attempt { result, function, printed, listings, runs, notes }
    }
}

impl<'a> Subject<'a> {
    /// The runner, which has the solutions whatever the subject is.
    pub fn runner(self) -> &'a Runner {
        let (Subject::Pass(runner, _) | Subject::Nothing(runner) | Subject::Command(runner, _)) =
            self;
        runner
    }

    /// Runs the subject on the IR in `input`. An error is never the subject's fault.
    pub fn run(self, exercise: &Exercise, input: &str, time_limit: Duration) -> Result<Attempt> {
        let given = |text| Ok(Attempt::of(Ok(text)));
        match self {
            Subject::Nothing(_) if exercise.manifest.kind == Kind::Analysis => given(String::new()),
            Subject::Nothing(runner) if exercise.manifest.kind == Kind::Backend => {
                run_pass(runner, &exercise.name, "nothing", input, time_limit)
            }
            Subject::Nothing(_) => given(input.to_string()),
            Subject::Command(_, line) => command::run(line, input),
            Subject::Pass(runner, variant) => {
                let needs = exercise.usable_slots(variant == "solution");
                let slot = format!("{}:{}", exercise.name, needs.join(","));
                run_pass(runner, &slot, variant, input, time_limit)
            }
        }
    }

    /// `module`, rewritten so that it behaves as before only if `facts` are true: the lines that
    /// the analysis `exercise` prints.
    pub fn assume(self, exercise: &Exercise, module: &Module, facts: &str) -> Result<Module> {
        let comments: String = facts.lines().map(|line| format!(";; {line}\n")).collect();
        let (name, input) = (&exercise.name, format!("{module}{comments}"));
        let why = match run_pass(self.runner(), name, "assume", &input, TIME_LIMIT)?.result {
            Ok(text) => match Source::new("its result", text).module() {
                Ok(module) => return Ok(module),
                Err(error) => error.message,
            },
            Err(Crash::Panicked { place, message }) => format!("{message}, at {place}"),
            Err(crash) => format!("{crash:?}"),
        };
        bail!("`assume` of the analysis `{name}` failed: {why}")
    }

    /// What the solutions of `passes` make of `module`, one after another.
    pub fn run_solutions(self, passes: &[String], mut module: Module) -> Result<Module> {
        for pass in passes {
            let input = module.to_string();
            let attempt = run_pass(self.runner(), pass, "solution", &input, TIME_LIMIT)?;
            let text = attempt.result.map_err(|_| anyhow!("the solution of `{pass}` failed"))?;
            // An analysis gives facts, and changes nothing.
            module = whittle_ir::parse(&text).unwrap_or(module);
        }
        Ok(module)
    }
}

fn run_pass(
    runner: &Runner,
    slot: &str,
    variant: &str,
    input: &str,
    time_limit: Duration,
) -> Result<Attempt> {
    let folder = tempfile::tempdir()?;
    let input_file = folder.path().join("input.ll");
    std::fs::write(&input_file, input)?;
    // A confined runner may not make files.
    let output_file = input_file.with_file_name("output");
    std::fs::write(&output_file, "")?;
    let (mut command, time_limit) =
        runner.command(variant, &input_file.with_file_name(""), time_limit);
    command.arg(slot).arg(input_file).arg(variant).arg(&output_file);
    let start = Start::Writes(&output_file);
    let finished = child::run_on(Stdio::null(), command, Streams::Both, start, time_limit)?;
    let growth = if variant.starts_with("mix:") { REPORT_GROWTH * input.len() as u64 } else { 0 };
    read_report(&output_file, finished, REPORT_BYTES + growth)
}

/// Makes sense of the events that the runner wrote, and of how it ended.
fn read_report(file: &Path, finished: Finished, most_bytes: u64) -> Result<Attempt> {
    let printed = String::from_utf8_lossy(&finished.output).into_owned();
    let too_large = file.metadata().is_ok_and(|metadata| metadata.len() > most_bytes);
    let bytes = if too_large { Vec::new() } else { std::fs::read(file).unwrap_or_default() };
    let report = String::from_utf8_lossy(&bytes);
    let fields: Vec<&str> = report.split_terminator('\0').collect();

    let (mut rest, mut function, mut last_word) = (&fields[..], None, None);
    let (mut listings, mut runs) = (Vec::new(), Vec::<Run>::new());
    let mut notes = Vec::new();
    loop {
        (last_word, rest) = match *rest {
            ["running", name, ref rest @ ..] => {
                function = (!name.is_empty()).then(|| Symbol::new(name));
                (None, rest)
            }
            ["run", slot, name, ref rest @ ..] => {
                function = (!name.is_empty()).then(|| Symbol::new(name));
                runs.push(Run { slot: slot.into(), function, changed: false });
                (None, rest)
            }
            ["changed", ref rest @ ..] => {
                runs.last_mut().into_iter().for_each(|run| run.changed = true);
                (None, rest)
            }
            // The pass goes on until the process has ended, so more may follow.
            ["stalled", ..] => (Some(Err(Crash::OutOfTime)), &[][..]),
            ["stage", stage, text, ref rest @ ..] => {
                listings.push(Listing { function, stage: stage.into(), text: text.into() });
                (None, rest)
            }
            ["remark", slot, kind, name, message, offset, ref rest @ ..] => {
                notes.push(Note::Remark {
                    slot: slot.into(),
                    missed: kind == "missed",
                    function: Symbol::new(name),
                    message: message.into(),
                    offset: offset.parse().ok(),
                });
                (None, rest)
            }
            ["dump", text, ref rest @ ..] => {
                notes.push(Note::Dump(text.into()));
                (None, rest)
            }
            ["refused", why, ref rest @ ..] => (Some(Err(Crash::Refused(why.into()))), rest),
            ["result", text, ref rest @ ..] => (Some(Ok(text.to_string())), rest),
            ["malformed", rule, text, ref rest @ ..] => {
                (Some(Err(Crash::Malformed { rule: rule.into(), text: text.into() })), rest)
            }
            ["panic", place, message, ref rest @ ..] => (Some(Err(panic(place, message))), rest),
            _ => break,
        };
    }

    let result = match (finished.ending, last_word) {
        // Short lines run out of time before they reach the limit on output.
        (Ending::OutOfTime, _) if printed.lines().count() > FLOOD_LINES => {
            Err(Crash::TooMuchOutput)
        }
        (Ending::OutOfTime, _) => Err(Crash::OutOfTime),
        (Ending::TooMuchOutput, _) => Err(Crash::TooMuchOutput),
        (Ending::Exited(_), Some(result)) => result,
        _ if too_large => Err(Crash::TooMuchOutput),
        (Ending::Exited(status), None) if status.code() == Some(OUT_OF_MEMORY) => {
            Err(Crash::OutOfMemory)
        }
        _ if fields.is_empty() => bail!("the runner did not start: {}", printed.trim_end()),
        _ if printed.contains("has overflowed its stack") => {
            // Rust's own report of it is not the student's output.
            let printed =
                printed.rsplit_once("\nthread '").map_or("", |(before, _)| before).to_string();
            return Ok(Attempt {
                result: Err(Crash::StackOverflow),
                function,
                printed,
                listings,
                runs,
                notes,
            });
        }
        (Ending::Exited(status), None) => Err(Crash::Exited(status.to_string())),
    };
    Ok(Attempt { result, function, printed, listings, runs, notes })
}

fn panic(place: &str, message: &str) -> Crash {
    let place = place.to_string();
    match message.strip_prefix("not yet implemented") {
        Some(task) => {
            Crash::Unwritten { place, task: task.trim_start_matches([':', ' ']).to_string() }
        }
        None => Crash::Panicked { place, message: message.to_string() },
    }
}

impl Crash {
    /// Whether the pass ran into a limit, which makes each further try slow.
    pub fn is_runaway(&self) -> bool {
        matches!(self, Crash::OutOfTime | Crash::OutOfMemory | Crash::TooMuchOutput)
    }
}
