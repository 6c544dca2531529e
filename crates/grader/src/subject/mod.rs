//! What is being judged, and getting a result out of it.

mod attempt;
pub mod binary;
mod cargo;
pub mod child;
mod clock;
mod command;
mod lifeline;
mod mix;
mod runner;

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use whittle_ir::{Module, Source};

use crate::course::{Exercise, Kind};
pub use attempt::{Attempt, Crash, Listing, MEMORY_LIMIT_MIB, Note, Run};
pub use cargo::{cargo, run_cargo};
pub use command::{OPT, llvm, run_llvm};
pub use mix::{ALLOCATORS, Mix, PIPELINE, Place};
pub use runner::{Build, Confined, Runner, Scope, digest, fingerprint};

/// How long a pass may take on one file. A right one needs a few milliseconds.
pub const TIME_LIMIT: Duration = Duration::from_secs(4);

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
                runner.run(&exercise.name, "nothing", input, time_limit)
            }
            Subject::Nothing(_) => given(input.to_string()),
            Subject::Command(_, line) => command::run(line, input),
            Subject::Pass(runner, variant) => {
                let needs = exercise.usable_slots(variant == "solution");
                let slot = format!("{}:{}", exercise.name, needs.join(","));
                runner.run(&slot, variant, input, time_limit)
            }
        }
    }

    /// `module`, rewritten so that it behaves as before only if `facts` are true: the lines that
    /// the analysis `exercise` prints.
    pub fn assume(self, exercise: &Exercise, module: &Module, facts: &str) -> Result<Module> {
        let comments: String = facts.lines().map(|line| format!(";; {line}\n")).collect();
        let (name, input) = (&exercise.name, format!("{module}{comments}"));
        let why = match self.runner().run(name, "assume", &input, TIME_LIMIT)?.result {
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
            let attempt = self.runner().run(pass, "solution", &input, TIME_LIMIT)?;
            let text = attempt.result.map_err(|_| anyhow!("the solution of `{pass}` failed"))?;
            // An analysis gives facts, and changes nothing.
            module = whittle_ir::parse(&text).unwrap_or(module);
        }
        Ok(module)
    }
}
