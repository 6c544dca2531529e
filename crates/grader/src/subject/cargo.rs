//! Running Cargo, and reading what it has built.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{ChildStderr, Command, Stdio};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde::Deserialize;

use super::lifeline::SHARED;
use crate::course::Course;
use crate::terminal::{in_colour, notify};

/// What came of a build.
#[derive(Default)]
pub struct Built {
    pub is_success: bool,
    /// The compiler's errors and warnings.
    pub messages: String,
    pub program: Option<PathBuf>,
    /// As many as were built, even if the build then failed.
    pub libraries: Vec<PathBuf>,
}

/// One line of Cargo's JSON output.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Line {
    message: Option<Message>,
    executable: Option<PathBuf>,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Message {
    level: String,
    rendered: String,
}

/// The Cargo that started this program, at the root of the checkout.
pub fn cargo(course: &Course) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(course.path(""));
    command
}

/// Runs a `command` that builds something, with `last` at the end of its arguments. It shows
/// nothing, unless Cargo has to wait.
pub fn run_cargo(mut command: Command, last: &[&str], progress: &ProgressBar) -> Result<Built> {
    let format = if in_colour() { "json-diagnostic-rendered-ansi" } else { "json" };
    command.args(["--color=never", "--message-format", format]).args(last);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = SHARED.spawn(&mut command).context("cannot run Cargo")?;
    let errors = child.stderr.take().expect("it is a pipe");
    let (finished, log) = std::thread::scope(|scope| {
        let log = scope.spawn(|| follow(errors, progress));
        (child.wait_with_output(), log.join().unwrap_or_default())
    });
    let finished = finished?;

    let mut built = Built { is_success: finished.status.success(), ..Built::default() };
    let mut is_explained = built.is_success;
    let lines = finished.stdout.split(|&byte| byte == b'\n');
    for line in lines.filter_map(|line| serde_json::from_slice::<Line>(line).ok()) {
        if let Some(Message { level, rendered }) = line.message {
            is_explained |= level == "error";
            built.messages += &rendered;
        }
        match line.executable {
            Some(program) => built.program = Some(program),
            None => built.libraries.extend(line.filenames),
        }
    }
    if !is_explained {
        built.messages += &log;
    }
    Ok(built)
}

/// Reads what Cargo itself says, and passes on that it is waiting.
fn follow(errors: ChildStderr, progress: &ProgressBar) -> String {
    let mut log = String::new();
    for line in BufReader::new(errors).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        const WAITING: &str = "Blocking waiting for file lock";
        if line.contains(WAITING) && !log.contains(WAITING) {
            notify(
                progress,
                "Waiting for Cargo's lock. Another build has it, perhaps your editor's.",
            );
        }
        log += &(line + "\n");
    }
    log
}
