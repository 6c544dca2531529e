//! One function for each command of `cargo xtask`. Each says whether all was well.

mod check;
mod doctor;
mod grade;
mod new;
mod study;
mod trials;
mod try_out;

use anyhow::Result;
use colored::Colorize;

use crate::course::{Course, Exercise};
use crate::subject::{Runner, Subject, cargo};
pub use check::check;
pub use doctor::doctor;
pub use grade::{grade, grade_all, watch};
pub use new::new;
pub use study::{hint, list, reset, solution};
pub use try_out::{fuzz, try_file};

/// Whose pass a command runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// The one in `exercises`.
    Student,
    /// The one in `solutions`.
    Solution,
}

impl Whose {
    /// Builds a runner that has this pass, and shows what the compiler had to say about it.
    fn build(self, exercise: &Exercise) -> Result<Option<Runner>> {
        let linked = (self == Whose::Student).then_some(exercise);
        let build = Runner::build(&exercise.course, linked.as_slice())?;
        if !build.messages.is_empty() {
            say!("{}", build.messages.trim_end());
            say!();
        }
        if build.runner.is_none() {
            say!(
                "{}",
                format!("{} does not compile. Fix the first error above.", self.file(exercise))
                    .red()
                    .bold()
            );
        }
        Ok(build.runner)
    }

    fn subject(self, runner: &Runner) -> Subject<'_> {
        Subject::Pass(runner, if self == Whose::Student { "student" } else { "solution" })
    }

    fn file(self, exercise: &Exercise) -> String {
        exercise.course.show(&if self == Whose::Student {
            exercise.student_file()
        } else {
            exercise.solution_file()
        })
    }

    /// What asks for this pass on the command line.
    fn flag(self) -> &'static str {
        if self == Whose::Student { "" } else { " --solution" }
    }
}

/// `cargo xtask book`. The builder is a program of its own, so that nothing else waits for mdBook.
pub fn book(course: &Course, serve: bool) -> Result<bool> {
    let action = if serve { "serve" } else { "build" };
    Ok(cargo(course).args(["run", "--package=whittle-book", "--", action]).status()?.success())
}

/// Starts the benchmarks. They are a crate of their own, so that grading does not build them.
pub fn bench(course: &Course, arguments: &[std::ffi::OsString]) -> Result<bool> {
    let mut command = cargo(course);
    command.args(["run", "--quiet", "--package=whittle-bench", "--manifest-path"]);
    // Paths among the arguments start from where the user is.
    command.arg(course.path("Cargo.toml")).arg("--").args(arguments).current_dir(".");
    Ok(command.status()?.success())
}
