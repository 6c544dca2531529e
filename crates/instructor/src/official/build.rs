//! Compiling one submitted answer into a runner, without Cargo.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use whittle_grader::Outcome;
use whittle_grader::child::{self, Ending, Streams};
use whittle_grader::rules::{self, Rejection};
use whittle_grader::terminal::tame;

use super::{Confinement, Kit};

/// How long each of the two runs of the compiler may take. They need about a second.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// How much of the compiler's complaints a report shows.
const MESSAGE_LINES: usize = 80;

const RLIB: &str = "libwhittle_exercises.rlib";

/// Builds what is laid out in `scratch`, and gives the runner.
pub fn build(
    kit: &Kit,
    confinement: Confinement,
    scratch: &Path,
    exercise: &str,
    deadline: Instant,
) -> Result<Result<PathBuf, Rejection>> {
    let mut compile = confinement.compiler(kit, &kit.rustc(), scratch);
    kit.add_flags(&mut compile, &kit.offered);
    compile.arg("--emit=link,dep-info").args(rules::ARGUMENTS);
    let errors = run(compile, deadline)?;
    if let Some(refusal) = rules::refusal(scratch, exercise, errors.as_deref())? {
        return Ok(Err(refusal));
    }
    if let Some(errors) = errors {
        return Ok(Err((Outcome::DoesNotCompile, errors)));
    }

    // No macro of the submission's is expanded here, so nothing of it can read a file.
    let program = scratch.join(format!("runner{EXE_SUFFIX}"));
    let mut link = Command::new(kit.rustc());
    link.current_dir(scratch).env("TMPDIR", scratch);
    kit.add_flags(&mut link, kit.libraries.keys());
    kit.add_solutions(&mut link, exercise);
    link.args([&format!("--extern=whittle_exercises={RLIB}"), "--cfg=official", "-Cstrip=symbols"]);
    link.arg(kit.private("crates/runner/src/main.rs")).arg("-o").arg(&program);
    Ok(match run(link, deadline)? {
        None => Ok(program),
        Some(errors) => {
            Err((Outcome::Error, format!("pass.rs compiles, but cannot be linked:\n{errors}")))
        }
    })
}

/// Runs the compiler, and gives its errors if it fails.
fn run(command: Command, deadline: Instant) -> Result<Option<String>> {
    let time = TIME_LIMIT.min(deadline.saturating_duration_since(Instant::now()));
    let finished = child::run(command, Streams::Both, time)?;
    let text = String::from_utf8_lossy(&finished.output);
    Ok(match finished.ending {
        Ending::Exited(status) if status.success() => None,
        Ending::OutOfTime => {
            Some(format!("The compiler did not finish in {} s.\n", time.as_secs()))
        }
        _ => Some(text.lines().take(MESSAGE_LINES).map(|line| tame(line) + "\n").collect()),
    })
}
