//! One function for each command of `cargo xtask`. Each says whether all was well.

mod build;
mod check;
mod doctor;
mod for_book;
mod grade;
mod new;
mod prepare;
mod score;
mod study;
mod try_out;

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail};

use crate::course::Course;
use crate::subject::{cargo, run_cargo};
use crate::terminal::spinner;
pub use crate::whose::Whose;
pub use build::{Building, Emit, Inside, build};
pub use check::check;
pub use doctor::doctor;
pub use for_book::{Triable, Tried, triable, try_text};
pub use grade::{Grading, grade, grade_all, watch};
pub use new::new;
pub use score::{SCORED_PROGRAMS, score};
pub use study::{hint, list, reset, solution};
pub use try_out::{fuzz, try_file};

/// `cargo xtask book`. The builder is a program of its own, so that nothing else waits for mdBook.
pub fn book(course: &Course, serve: bool, port: Option<u16>) -> Result<ExitCode> {
    let mut command = cargo(course);
    command.args(["run", "--package=whittle-book", "--", if serve { "serve" } else { "build" }]);
    if !course.handout.withheld.is_empty() {
        // Building its examples needs the solutions that are withheld.
        let page = course.path("site").join("index.html");
        if !page.is_file() {
            bail!("this handout cannot build the book, but its chapters are in book/src");
        }
        if !serve {
            say!("This handout has the book already built. Open {}", page.display());
            say!("To edit and run its examples: cargo xtask book --serve");
            return Ok(ExitCode::SUCCESS);
        }
        command.args(["--built", "site"]);
    }
    give_way_to(command.args(port.map(|port| format!("--port={port}"))))
}

/// Starts the program of another package, so that grading need not build it, and gives its status.
pub fn hand_over(course: &Course, package: &str, arguments: &[OsString]) -> Result<ExitCode> {
    let mut build = cargo(course);
    build.arg("build");
    let built = run_cargo(build, &["--package", package], &spinner(format!("Building {package}")))?;
    if !built.is_success {
        bail!("cannot build {package}:\n{}", built.messages.trim_end());
    }
    let mut command = cargo(course);
    command.args(["run", "--quiet", "--package", package, "--manifest-path"]);
    // Paths among the arguments start from where the user is.
    give_way_to(command.arg(course.path("Cargo.toml")).arg("--").args(arguments).current_dir("."))
}

/// Becomes `command`, so that whatever ends this process ends that.
#[cfg(unix)]
fn give_way_to(command: &mut Command) -> Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command)).context("cannot run Cargo")
}

#[cfg(not(unix))]
fn give_way_to(command: &mut Command) -> Result<ExitCode> {
    let status = command.status().context("cannot run Cargo")?.code();
    Ok(status.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}
