//! Building `whittle-runner` with the code that is to be judged.

use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use whittle_files::Scratch;
use whittle_ir::Module;
use whittle_native::Toolchain;

use super::attempt::{Attempt, Crash, read_report};
use super::cargo::Built;
use super::child::{self, Start, Streams};
use super::{TIME_LIMIT, cargo, run_cargo};
use crate::course::{Course, Exercise, Kind, names_of};
use crate::rules;
use crate::score::Outcome;
use crate::terminal::{notify, spinner};

/// The largest report that is read from the runner.
const REPORT_BYTES: u64 = 64 << 20;

/// A whole compiler reports each run, so it may add this many times the size of its input.
const REPORT_GROWTH: u64 = 32;

/// A runner that holds a submission.
pub struct Confined {
    /// Gives the command that starts it, with access to the files in one folder.
    pub launch: Box<dyn Fn(&Path) -> Command + Sync>,
    /// From then on, every run is out of time. The steps that passed before keep their points.
    pub deadline: Instant,
}

/// A private copy of the runner, which no later build can change.
pub struct Runner {
    program: PathBuf,
    /// The exercises whose student's code it has.
    linked: Vec<String>,
    /// In official grading, the runner that has the submission. `program` then has none.
    confined: Option<Confined>,
    _folder: Option<Scratch>,
}

/// How much of the compiler a runner has. Each takes longer to build than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// It runs one slot at a time.
    Slots,
    /// It has the given passes too, and runs pipelines.
    Compiler,
    /// The same, fast enough for a large program.
    OptimizedCompiler,
}

impl Scope {
    /// What it takes to grade `exercises`.
    pub fn of<'e>(exercises: impl IntoIterator<Item = &'e Exercise>) -> Scope {
        let mut kinds = exercises.into_iter().map(|exercise| exercise.manifest.kind);
        if kinds.any(|kind| kind == Kind::Pipeline) { Scope::Compiler } else { Scope::Slots }
    }
}

/// What Cargo made of some code.
pub struct Build {
    /// `None` if it does not compile, or is refused.
    pub runner: Option<Runner>,
    /// The compiler's errors and warnings, or the reason for a refusal.
    pub messages: String,
    /// Whether an answer is made of files that official grading would not take.
    pub is_refused: bool,
    /// The libraries that went into the runner.
    pub libraries: Vec<PathBuf>,
}

impl Runner {
    /// Builds the runner with the student's code for these exercises, and for no others.
    pub fn build(course: &Course, exercises: &[&Exercise], scope: Scope) -> Result<Build> {
        let mut command = cargo_for_runner(course, "build", scope);
        for exercise in exercises {
            let file = exercise.student_file();
            file.metadata().with_context(|| {
                format!(
                    "cannot read {}; `cargo xtask reset {}` makes it anew",
                    course.show(&file),
                    exercise.name
                )
            })?;
        }
        command.env("WHITTLE_FINGERPRINT", fingerprint(exercises.iter().copied()).to_string());
        let linked = names_of(exercises.iter().copied());
        let build = finish(course, command, &[], scope, linked)?;
        Ok(match rules::vet(course, exercises, &build.libraries)? {
            // Cargo's errors are the fuller ones.
            Some((status, messages)) if status == Outcome::Refused || build.runner.is_some() => {
                Build { runner: None, messages, is_refused: status == Outcome::Refused, ..build }
            }
            _ => build,
        })
    }

    /// Builds the runner with the Rust code in `trials`, which must define
    /// `pub fn slots(variant: &str) -> Slots`.
    pub fn build_trials(course: &Course, trials: &Path, scope: Scope) -> Result<Build> {
        let mut command = cargo_for_runner(course, "rustc", scope);
        command.env("WHITTLE_TRIALS", trials);
        finish(course, command, &["--", "--cfg", "trials"], scope, Vec::new())
    }

    /// The reference back end's assembly for `module`, on the machine of `toolchain`. It is an
    /// error if a slot that this needs is empty.
    pub fn compile(&self, module: &Module, toolchain: Toolchain) -> Result<String> {
        let module = Module { triple: Some(toolchain.to_string()), ..module.clone() };
        let Attempt { result, printed, .. } =
            self.run("--compile", "solution", &module.to_string(), TIME_LIMIT)?;
        match result {
            Ok(assembly) => Ok(assembly),
            Err(Crash::Panicked { message, .. }) => bail!("the back end panicked: {message}"),
            _ if printed.is_empty() => bail!("the back end did not finish"),
            _ => bail!("{printed}"),
        }
    }

    /// A runner with the solutions alone that can grade the exercises `names`, and its libraries.
    pub fn of_solutions(course: &Course, names: &[String]) -> Result<(Runner, Vec<PathBuf>)> {
        let exercises = names.iter().map(|name| course.exercise(name));
        let scope = Scope::of(&exercises.collect::<Result<Vec<_>>>()?);
        let Build { runner, messages, libraries, .. } = Runner::build(course, &[], scope)?;
        let Some(runner) = runner else { bail!("the solutions do not compile:\n{messages}") };
        Ok((runner, libraries))
    }

    /// Runs the student's pass in `confined`, and every other in `reference`.
    pub fn official(reference: &Path, confined: Confined) -> Runner {
        let (program, confined) = (reference.to_path_buf(), Some(confined));
        Runner { program, linked: Vec::new(), confined, _folder: None }
    }

    pub fn program(&self) -> &Path {
        &self.program
    }

    pub fn linked(&self) -> &[String] {
        &self.linked
    }

    pub fn is_official(&self) -> bool {
        self.confined.is_some()
    }

    /// Runs `variant` of `slot` on the IR in `input`.
    pub(super) fn run(
        &self,
        slot: &str,
        variant: &str,
        input: &str,
        time_limit: Duration,
    ) -> Result<Attempt> {
        let folder = tempfile::tempdir()?;
        let [input_file, report] = ["input.ll", "output"].map(|name| folder.path().join(name));
        std::fs::write(&input_file, input)?;
        // A confined runner may not make files.
        std::fs::write(&report, "")?;

        let (mut command, time_limit) = match &self.confined {
            Some(Confined { launch, deadline }) if variant == "student" => {
                let left = deadline.saturating_duration_since(Instant::now());
                (launch(folder.path()), time_limit.min(left))
            }
            _ => (Command::new(&self.program), time_limit),
        };
        command.arg(slot).arg(input_file).arg(variant).arg(&report);
        let start = Start::Writes(&report);
        let finished = child::run_on(Stdio::null(), command, Streams::Both, start, time_limit)?;
        let growth =
            if variant.starts_with("mix:") { REPORT_GROWTH * input.len() as u64 } else { 0 };
        read_report(&report, finished, REPORT_BYTES + growth)
    }
}

/// Changes with the answers to `exercises`, which their times of modification may not show.
pub fn fingerprint<'e>(exercises: impl IntoIterator<Item = &'e Exercise>) -> u64 {
    digest(Vec::from_iter(exercises.into_iter().map(Exercise::answer)))
}

/// A hash that is the same on every run.
pub fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn cargo_for_runner(course: &Course, subcommand: &str, scope: Scope) -> Command {
    let mut command = cargo(course);
    command.args([subcommand, "--package=whittle-runner", "--no-default-features"]);
    if scope != Scope::Slots {
        command.arg("--features=compiler");
        command.env("WHITTLE_WITHHELD", course.handout.withheld.join(","));
    }
    command.args((scope == Scope::OptimizedCompiler).then_some("--profile=large"));
    command
}

fn finish(
    course: &Course,
    mut command: Command,
    last: &[&str],
    scope: Scope,
    linked: Vec<String>,
) -> Result<Build> {
    let progress = spinner(match scope {
        Scope::OptimizedCompiler => {
            "Compiling the compiler, which takes some minutes the first time"
        }
        _ => "Compiling",
    });
    // Every build of the runner ends up at one path, so no other may start until this is copied.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    let lock = File::create(course.state_folder("")?.join("build.lock"))?;
    if lock.try_lock().is_err() {
        notify(&progress, "Waiting for the lock on the runner. Another `cargo xtask` has it.");
        lock.lock()?;
    }

    command.env(whittle_table::CHOSEN, linked.join(","));
    let Built { is_success, messages, program, libraries } = run_cargo(command, last, &progress)?;
    let build = Build { runner: None, messages, is_refused: false, libraries };
    if !is_success {
        return Ok(build);
    }
    let built = program.context("Cargo did not say where the runner is")?;
    let folder = Scratch::new_in(&built.with_file_name(""))?;
    let program = folder.path().join(built.file_name().unwrap_or_default());
    std::fs::copy(&built, &program)?;
    let runner = Runner { program, linked, confined: None, _folder: Some(folder) };
    Ok(Build { runner: Some(runner), ..build })
}
