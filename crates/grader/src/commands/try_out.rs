//! `cargo xtask try` and `cargo xtask fuzz`: a pass on inputs that are not its tests.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Result, bail};
use colored::Colorize;
use whittle_native::Language;

use super::Whose;
use super::build::read_ir;
use super::prepare::{prepare, print_remarks, without_library_main};
use crate::blame::{explain_in_pipeline, print_failed};
use crate::course::{Course, Kind, Test};
use crate::grading::{Origin, try_generated};
use crate::judge::{Judge, size_of};
use crate::report::{self, diff};
use crate::terminal::{WrongCall, counted, print_tamed};

/// Runs a pass on one file, shows what it changed, and judges that as it would a test.
pub fn try_file(course: &Course, name: &str, file: &Path, whose: Whose) -> Result<bool> {
    let exercise = course.exercise(name)?;
    let front_end = match Language::of(file) {
        Language::Ir => None,
        Language::C | Language::Cpp => Some("clang"),
        Language::Rust => Some("rustc"),
        Language::Cargo => {
            bail!(WrongCall("`try` takes one file; `build` takes a Cargo.toml".into()))
        }
    };
    let mut test = Test::new(read_ir(file)?, &exercise)?;
    let is_its_test =
        |own: &&Test| file.canonicalize().ok() == Path::new(&own.source.name).canonicalize().ok();
    let own = exercise.tests()?.iter().flatten().find(is_its_test).map(|own| own.budget);
    test.budget = own.unwrap_or_default();

    let Ok(runner) = whose.build(&exercise)? else { return Ok(false) };
    if matches!(Language::of(file), Language::Rust | Language::Cpp) {
        test = without_library_main(&exercise, test)?;
    }
    if let Some(front_end) = front_end {
        test = prepare(&exercise, &runner, test, front_end)?;
    }
    let judge = Judge::new(&exercise, whose.subject(&runner));
    let is_pipeline = exercise.manifest.kind == Kind::Pipeline;
    let mut verdict = judge.test(&test)?;
    if verdict.is_ok() && own.is_some() {
        verdict = judge.test_in_disguise(&test)?.and(verdict);
    }
    let accepted = match verdict {
        Ok(accepted) => accepted,
        Err(failure) if explain_in_pipeline(&judge, Origin::Test(&test), &failure)? => {
            return Ok(false);
        }
        Err(failure) => {
            if is_pipeline && failure.is_only_weak() {
                print_tamed(failure.after.as_deref().unwrap_or_default());
                say!();
            }
            // All that the pass printed comes first, since it is often why one is here.
            print_tamed(&failure.printed);
            if failure.after.is_some() {
                print_remarks(&judge, &test)?;
            }
            let failure = crate::judge::Failure { printed: String::new(), ..*failure };
            report::print_failure(&exercise, &failure, &test.source.name, Some(&test));
            return Ok(false);
        }
    };

    print_tamed(&accepted.printed);
    let before = test.module.to_string();
    if exercise.manifest.kind == Kind::Analysis {
        print_tamed(&accepted.text);
    } else if exercise.manifest.kind == Kind::Backend {
        report::print_compiled(&exercise, &accepted);
    } else if is_pipeline {
        // Next to nothing of the input is left, so a diff would not help.
        print_tamed(&accepted.text);
        let size = counted(size_of(&whittle_ir::parse(&accepted.text)?) as usize, "instruction");
        let work = accepted.work.map(|work| format!(", and {work} units of work"));
        say!("\nThat is {size}{}.", work.unwrap_or_default());
    } else {
        diff::print(&before, &accepted.text, usize::MAX);
    }
    say!();
    print_remarks(&judge, &test)?;
    for report in accepted.reports.iter().filter(|it| it.proof.is_some() && it.defined > 0) {
        say!("{}: {report}", report.function);
    }
    for reason in &accepted.unchecked {
        say!("{} {reason}", "Not checked:".yellow().bold());
    }
    report::print_binaries(accepted.binary.as_slice());
    say!(
        "{}",
        if before == accepted.text {
            "The pass changed nothing.".normal()
        } else {
            "No fault found.".green().bold()
        }
    );
    Ok(true)
}

/// Runs a pass on generated programs until one fails, or `count` have passed.
pub fn fuzz(
    course: &Course,
    name: &str,
    whose: Whose,
    seed: Option<u64>,
    count: usize,
) -> Result<bool> {
    let exercise = course.exercise(name)?;
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let Ok(runner) = whose.build(&exercise)? else { return Ok(false) };
    let judge = Judge::new(&exercise, whose.subject(&runner));
    say!("Trying up to {}, with --seed {seed}.", counted(count, "program"));
    let stage = try_generated(&judge, seed, count)?;
    match &stage.first_failure {
        Some(failed) => {
            say!("{} passed, and then:\n", counted(stage.passed, "program"));
            print_failed(&judge, whose, failed, true)?;
        }
        None => say!("{}", "No fault found.".green().bold()),
    }
    Ok(stage.is_passed())
}
