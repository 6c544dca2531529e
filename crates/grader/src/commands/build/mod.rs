//! `cargo xtask build`: a real program, compiled by all that the student has finished.

mod bootstrap;
mod inside;
mod lua;
mod machine;
mod objects;
mod program;
mod sources;
mod symptom;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use colored::Colorize;
use indicatif::ProgressBar;
use whittle_native::{FrontEnd, Toolchain};

use crate::blame::{Case, print_blame};
use crate::course::{Course, Exercise, Kind, Standing, names_of};
use crate::report::print_field;
use crate::subject::{ALLOCATORS, Build, Mix, PIPELINE, Runner, Scope};
use crate::terminal::{WrongCall, bar, listed, spinner};
pub use inside::{Emit, Inside};
use machine::Machine;
use objects::Builder;
use program::{Behaviour, Program, print_text};
use sources::Sources;
pub(super) use sources::read_ir;
use symptom::Symptom;

/// From this many instructions on, it pays to wait for an optimized build of the compiler.
const LARGE_PROGRAM: u64 = 5000;

const FICKLE: &str = "The reference's build does not do the same each time, so there is nothing to \
                      hold yours against. `--no-run` builds the program without running it.";

/// What to build, and how.
pub struct Building {
    /// Files of IR, C, C++ or Rust, or a `Cargo.toml`.
    pub files: Vec<PathBuf>,
    /// Whether Lua is among the files.
    pub lua: bool,
    /// Whether the program is the compiler itself.
    pub itself: bool,
    /// Which of Cargo's programs it is, if there are several.
    pub bin: Option<OsString>,
    /// Where the program goes.
    pub output: Option<PathBuf>,
    /// Options for clang.
    pub c_options: Vec<OsString>,
    /// Options for the linker.
    pub link_options: Vec<OsString>,
    /// The arguments with which the program is run, unless it is not.
    pub arguments: Option<Vec<OsString>>,
    /// The file that it reads as standard input; otherwise that is empty.
    pub input: Option<PathBuf>,
    /// How long one pass may take on one function.
    pub patience: Duration,
    /// What to show of the compiler at work.
    pub inside: Inside,
}

/// Builds a program and holds it against the reference's build. If they differ, finds out why.
pub fn build(course: &Course, how: &Building) -> Result<bool> {
    let finished = in_use(course.standing_at(Standing::Done)?);
    let sources = read(course, how, &finished)?;
    let outputs = output_paths(course, how, sources.program())?;
    let (machine, no_program) = Machine::choose(&sources, how)?;

    let own = names_of(&finished);
    if how.inside.emit.is_none() || !inside::is_standard_output(&outputs[0]) {
        print_parts(course, &own, no_program.as_ref().map(|why| (machine, why)))?;
    }
    let runner = compiler(course, &finished, sources.size)?;

    let assembles = !machine.runs_ir() || how.inside.emit.is_some();
    let reference = Mix { assembles, ..Mix::reference(how.patience) };
    let (runner, units) = (&runner, &sources.units);
    let crashes = |mix: &Mix| -> Result<bool> {
        let attempts = units.iter().enumerate().map(|(unit, text)| mix.compile(runner, unit, text));
        Ok(attempts.collect::<Result<Vec<_>>>()?.iter().any(|it| it.result.is_err()))
    };
    let case = Case { course, runner, units, base: reference, suspects: &own, fails: &crashes };
    let (reference, mine) = (&case.base, case.base.with(&own));
    if how.inside.is_wanted() {
        match (how.inside.show(runner, &mine, &sources)?, how.inside.emit) {
            (Ok(texts), Some(_)) => return inside::write(course, &outputs, &texts).map(|()| true),
            (Err(symptom), _) if !crashes(&mine)? => {
                symptom.print(course, how.patience);
                print_field(
                    "note",
                    "This happens only with -print-changed, -Rpass or -Rpass-missed.",
                );
                return Ok(false);
            }
            (Err(symptom), Some(_)) if !crashes(reference)? => {
                return explain(&case, &symptom, FICKLE).map(|()| false);
            }
            // The build that follows explains any crash that is left.
            _ => {}
        }
    }
    let builder = Builder::new(runner, &sources, machine, &how.link_options)?;
    let shown = course.show(&outputs[0]);
    let keep = || {
        whittle_files::copy(&builder.path(), &outputs[0])
            .with_context(|| format!("cannot write {shown}"))
    };
    if how.itself {
        let is_fixed = bootstrap::build(&builder, case)?;
        if is_fixed {
            keep()?;
            bootstrap::print_success(&shown, &builder);
        }
        return Ok(is_fixed);
    }

    let program = Program { builder: &builder, how };
    let expected = program.expected(
        reference,
        course,
        &progress("Building it with the reference", &sources),
    )?;
    let outcome = match own.is_empty() {
        true => Ok(expected.clone()),
        false => {
            let progress = progress("Building it with your passes", &sources);
            program.check(&mine, expected.as_ref(), &progress)?
        }
    };
    match outcome {
        Ok(behaviour) => {
            let kept = no_program.is_none().then(|| keep().map(|_| &*shown)).transpose()?;
            print_success(
                kept,
                how,
                behaviour.as_ref(),
                expected.as_ref().filter(|_| !own.is_empty()),
            );
            Ok(true)
        }
        Err(symptom) => {
            let fails = |mix: &Mix| {
                Ok(program.check(mix, expected.as_ref(), &ProgressBar::hidden())?.is_err())
            };
            explain(&Case { fails: &fails, ..case }, &symptom, FICKLE).map(|()| false)
        }
    }
}

/// Has the front ends turn the program into IR. The compiler itself includes the `finished` slots.
fn read(course: &Course, how: &Building, finished: &[Exercise]) -> Result<Sources> {
    let (mut files, c_options) = (how.files.clone(), how.c_options.clone());
    let mut front_end = FrontEnd { optimizes: true, c_options, ..FrontEnd::default() };
    front_end.is_unlinked = how.inside.emit.is_some();
    if (how.lua || how.itself) && !front_end.is_unlinked {
        // They need more than a simulator has, and take long to get that far.
        Toolchain::HOST.c_compiler()?;
    }
    if how.lua {
        lua::add(course, &mut files, &mut front_end.c_options)?;
    } else if how.itself {
        files.push(course.path(bootstrap::MANIFEST));
        front_end = bootstrap::front_end(finished);
    } else if let Some(name) = &how.bin {
        front_end.rust_options = vec!["--bin".into(), name.clone()];
    }
    Sources::read(&files, &front_end)
}

/// Counts the units of a program, if it has several.
fn progress(message: &str, sources: &Sources) -> ProgressBar {
    match sources.units.len() {
        1 => spinner(message),
        count => bar(message, count as u64),
    }
}

/// Says which parts of the compiler are the student's, and which simulator is used, and why.
fn print_parts(
    course: &Course,
    own: &[String],
    simulator: Option<(Machine, &io::Error)>,
) -> Result<()> {
    match own {
        [] => print_field("yours", "no pass yet, so each is the reference's"),
        _ => print_field("yours", &listed(own)),
    }
    print_left_out(course)?;
    if !own.iter().any(|name| name == PIPELINE) {
        print_field("order", "that of -O2, until you have finished `pipeline`");
    }
    if let Some((machine, why)) = simulator {
        let name = if machine.runs_ir() { "interpreter, before the back end" } else { "emulator" };
        print_field("runs in", &format!("the {name}. No program is made: {why}."));
    }
    say!();
    Ok(())
}

/// Names the passes that have passed, but not as they now are.
pub(super) fn print_left_out(course: &Course) -> Result<()> {
    let edited = names_of(&course.standing_at(Standing::Edited)?);
    if !edited.is_empty() {
        let names = listed(&edited);
        print_field("left out", &format!("{names}: edited since passing, and not graded again"));
    }
    Ok(())
}

/// Where the program goes, or else the text of each file.
fn output_paths(
    course: &Course,
    how: &Building,
    program: &whittle_native::Program,
) -> Result<Vec<PathBuf>> {
    let outputs = match (how.inside.emit, &how.output) {
        (Some(emit), output) => emit.paths(course, output.as_deref(), &program.units)?,
        (None, Some(output)) => vec![output.clone()],
        (None, None) => vec![default_path(course, &program.name)?],
    };
    let is_output = |file: &&PathBuf| outputs.iter().any(|it| whittle_files::is_same(file, it));
    match how.files.iter().chain(&how.input).find(is_output) {
        Some(file) => bail!(WrongCall(format!("the output would overwrite {}", file.display()))),
        None => Ok(outputs),
    }
}

fn default_path(course: &Course, name: &OsStr) -> Result<PathBuf> {
    let folder = course.path("target/programs");
    std::fs::create_dir_all(&folder)?;
    Ok(folder.join(name))
}

/// A compiler has one register allocator: the best of those that are finished.
fn in_use(mut finished: Vec<Exercise>) -> Vec<Exercise> {
    let best = ALLOCATORS.into_iter().find(|&name| finished.iter().any(|it| it.name == name));
    finished.retain(|it| !ALLOCATORS.contains(&&*it.name) || best == Some(&it.name));
    finished
}

/// The whole compiler with the student's `own` slots, for a program of `size` instructions.
pub(super) fn compiler(course: &Course, own: &[Exercise], size: u64) -> Result<Runner> {
    let scope = if size < LARGE_PROGRAM { Scope::Compiler } else { Scope::OptimizedCompiler };
    let Build { runner, messages, .. } = Runner::build(course, &Vec::from_iter(own), scope)?;
    runner.with_context(|| format!("the compiler does not compile:\n{}", messages.trim_end()))
}

fn print_success(
    output: Option<&str>,
    how: &Building,
    actual: Option<&Behaviour>,
    expected: Option<&Behaviour>,
) {
    let built = match output {
        Some(output) => format!("{} {output}", "Built".green().bold()),
        None => format!("{} the program", "Simulated".green().bold()),
    };
    let Some(actual) = actual else { return say!("{built}, and did not run it.") };
    print_text(&actual.output);
    print_text(&actual.errors);
    let it = if how.input.is_some() { "It" } else { "With no input, it" };
    say!("{built}. {it} {} after {}.", actual.ending, actual.effort);
    if let Some(expected) = expected {
        say!("The reference's build prints the same, and takes {}.", expected.effort);
    }
}

/// Says which pass is at fault, or else that the program is `fickle`.
fn explain(case: &Case, symptom: &Symptom, fickle: &str) -> Result<()> {
    let culprits = case.culprits()?;
    if culprits.is_empty() {
        say!("{}", "Your build cannot be judged".yellow().bold());
        print_field("cause", fickle);
        return Ok(());
    }
    symptom.print(case.course, case.base.patience);
    say!();
    let is_only_the_list = matches!(&culprits[..], [only] if only.manifest.kind == Kind::Pipeline);
    let cause = match symptom {
        _ if !is_only_the_list => return print_blame(case, &culprits),
        Symptom::Differs { .. } | Symptom::Moves { .. } => {
            "It takes only your `pipeline`, with the reference's passes. Every order must keep a \
             program's meaning, so the program most likely has undefined behaviour."
        }
        _ => {
            "It takes only your `pipeline`, with the reference's passes. If that inlines or unrolls \
             many times over, a function may have grown too large."
        }
    };
    print_field("cause", cause);
    Ok(())
}
