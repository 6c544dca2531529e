//! What came of running a subject, and reading that from the runner's report.

use std::path::Path;

use anyhow::{Result, bail};
use whittle_ir::Symbol;

use super::child::{Ending, Finished};

/// The runner's limit on memory, and the status with which it exits there.
pub const MEMORY_LIMIT_MIB: usize = 256;
const OUT_OF_MEMORY: i32 = 77;

/// A pass that printed this many lines before its time ran out was printing without end.
const FLOOD_LINES: usize = 10_000;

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

/// One pass on one function or on the module, or the back end on one function.
#[derive(Clone)]
pub struct Run {
    pub slot: String,
    pub function: Option<Symbol>,
    pub changed: bool,
}

impl Attempt {
    /// One of which only the result is known.
    pub fn of(result: Result<String, Crash>) -> Attempt {
        let (function, printed, listings, runs, notes) = Default::default();
        Attempt { result, function, printed, listings, runs, notes }
    }
}

impl Crash {
    /// Whether the pass ran into a limit, which makes each further try slow.
    pub fn is_runaway(&self) -> bool {
        matches!(self, Crash::OutOfTime | Crash::OutOfMemory | Crash::TooMuchOutput)
    }
}

impl Run {
    pub fn is_back_end(&self) -> bool {
        self.slot == "the back end"
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let quote = if self.is_back_end() { "" } else { "`" };
        let function = self.function.map_or("the whole module".into(), |name| name.to_string());
        write!(out, "{quote}{}{quote} on {function}", self.slot)
    }
}

/// Makes sense of the events that the runner wrote, and of how it ended.
pub(super) fn read_report(file: &Path, finished: Finished, most_bytes: u64) -> Result<Attempt> {
    let mut printed = String::from_utf8_lossy(&finished.output).into_owned();
    let too_large = file.metadata().is_ok_and(|metadata| metadata.len() > most_bytes);
    let bytes = if too_large { Vec::new() } else { std::fs::read(file).unwrap_or_default() };
    let report = String::from_utf8_lossy(&bytes);
    let fields: Vec<&str> = report.split_terminator('\0').collect();

    let (mut rest, mut function, mut last_word) = (&fields[..], None, None);
    let (mut listings, mut runs, mut notes) = (Vec::new(), Vec::<Run>::new(), Vec::new());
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
            printed.truncate(printed.rfind("\nthread '").unwrap_or(0));
            Err(Crash::StackOverflow)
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
