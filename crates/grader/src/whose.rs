//! Whose pass a command runs, and the building of it.

use anyhow::{Result, bail};
use colored::Colorize;

use crate::course::{Exercise, Kind, Standing};
use crate::report::quoted;
use crate::score::Outcome;
use crate::subject::{Runner, Scope, Subject};
use crate::terminal::WrongCall;

/// Whose pass a command runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// The one in `exercises`.
    Student,
    /// The one in `solutions`.
    Solution,
    /// Whatever this line for the shell runs. It reads IR and writes IR.
    Command(&'static str),
}

impl Whose {
    /// Builds a runner that has this pass, and shows what the compiler had to say about it.
    pub(crate) fn build(self, exercise: &Exercise) -> Result<Result<Runner, Outcome>> {
        let borrowed = exercise.borrowed();
        let mut finished = Vec::new();
        if self == Whose::Student && exercise.manifest.kind == Kind::Pipeline {
            // Work is counted on the IR, so the back end has no part in the score.
            finished = exercise.course.standing_at(Standing::Done)?;
            finished.retain(|it| it.manifest.kind.has_context());
            finished.retain(|it| borrowed.iter().all(|other| other.name != it.name));
        }
        let mut linked: Vec<&Exercise> = borrowed.iter().chain(&finished).collect();
        match self {
            Whose::Student => linked.push(exercise),
            Whose::Solution => exercise.require_solution()?,
            Whose::Command(_) if exercise.manifest.kind.is_pass() => {}
            Whose::Command(_) => bail!(WrongCall(format!(
                "a command can stand only for a pass from IR to IR, and `{}` is none",
                exercise.name
            ))),
        }
        let build = Runner::build(&exercise.course, &linked, Scope::of([exercise]))?;
        if !build.messages.is_empty() {
            say!("{}", build.messages.trim_end());
            say!();
        }
        if build.is_refused {
            say!("{}", "The answer is refused, as it would be in official grading.".red().bold());
            return Ok(Err(Outcome::Refused));
        }
        if build.runner.is_none() {
            let needed = borrowed.iter().filter(|other| exercise.needs().contains(&other.name));
            let files = needed.map(|other| Whose::Student.file(other)).chain([self.file(exercise)]);
            let files = files.collect::<Vec<_>>().join(" or ");
            say!(
                "{}",
                format!("{files} does not compile. Fix the first error above.").red().bold()
            );
        }
        Ok(build.runner.ok_or(Outcome::DoesNotCompile))
    }

    pub(crate) fn subject(self, runner: &Runner) -> Subject<'_> {
        match self {
            Whose::Student => Subject::Pass(runner, "student"),
            Whose::Solution => Subject::Pass(runner, "solution"),
            Whose::Command(line) => Subject::Command(runner, line),
        }
    }

    pub(crate) fn file(self, exercise: &Exercise) -> String {
        match self {
            Whose::Student => exercise.course.show(&exercise.student_file()),
            Whose::Solution => exercise.course.show(&exercise.solution_file()),
            Whose::Command(line) => line.to_string(),
        }
    }

    /// What asks for this pass on the command line.
    pub(crate) fn flag(self) -> String {
        match self {
            Whose::Student => String::new(),
            Whose::Solution => " --solution".into(),
            Whose::Command(line) => format!(" --command {}", quoted(line)),
        }
    }
}
