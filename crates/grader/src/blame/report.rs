//! Telling the student what has failed, which of their passes is at fault, and how to see it for themselves.

use anyhow::Result;
use colored::Colorize;
use whittle_ir::{Module, Source};

use super::excerpt::excerpt;
use super::{Case, Scene, takes_part};
use crate::course::{Exercise, Kind, Test};
use crate::grading::{Failed, Origin};
use crate::judge::{Failure, Fault, Judge, size_of};
use crate::report::{self, diff, print_command, print_field, quoted};
use crate::subject::{Crash, Mix, PIPELINE, Runner, Subject, TIME_LIMIT};
use crate::terminal::{listed, spinner};
use crate::whose::Whose;

/// A failing function of more instructions than this is shrunk before it is shown.
const READABLE: usize = 15;

/// The most instructions of a program that is tried whole, if its function alone shows no fault.
const SMALL_PROGRAM: u64 = 5000;

const CONTRAST_LINES: usize = 30;

/// The report on a failure, at its smallest if `shrink` is set, and the command that repeats it.
pub fn print_failed(
    judge: &Judge,
    whose: Whose,
    Failed { origin, failure }: &Failed,
    shrink: bool,
) -> Result<()> {
    if shrink && explain_in_pipeline(judge, *origin, failure)? {
        return Ok(());
    }
    let exercise = judge.exercise;
    let function = failure.function.and_then(|function| failure.before.functions.get(&function));
    let is_readable = function.is_none_or(|f| f.insts().len() <= READABLE);
    let is_unwritten = matches!(failure.fault, Fault::Crash(Crash::Unwritten { .. }));
    let shrunk = match origin {
        Origin::Test(_) if is_readable || is_unwritten || failure.needs_disguise => None,
        _ => shrink.then(|| judge.shrink(failure)).flatten(),
    };
    let place = origin.to_string();

    let file = match (*origin, &shrunk) {
        (Origin::Test(test), None) => {
            report::print_failure(exercise, failure, &place, Some(test));
            place
        }
        _ => {
            let place = if shrunk.is_some() { format!("shrunk from {place}") } else { place };
            let failure = shrunk.as_ref().unwrap_or(failure);
            report::print_failure(exercise, failure, &place, None);
            if judge.subject.runner().is_official() {
                // A file would be on a machine that the student cannot reach.
                print_command("again", &format!("cargo xtask grade {}", exercise.name));
                return Ok(());
            }
            exercise.course.keep_failure(&exercise.name, &failure.input())?
        }
    };
    print_command(
        "again",
        &format!("cargo xtask try {} {}{}", exercise.name, quoted(&file), whose.flag()),
    );
    Ok(())
}

/// If the exercise is `pipeline`, and has failed through another pass of the student's, says so.
/// Gives whether that is the whole report.
pub fn explain_in_pipeline(judge: &Judge, origin: Origin, failure: &Failure) -> Result<bool> {
    let (runner, course) = (judge.subject.runner(), &judge.exercise.course);
    let suspects = judge.own_passes();
    if suspects.is_empty() {
        return Ok(false);
    }
    let fails = |mix: &Mix| {
        let variant = mix.variant(0);
        let judge = Judge::new(judge.exercise, Subject::Pass(runner, &variant));
        let verdict = match origin {
            Origin::Test(test) => judge.test(test)?,
            Origin::Generated { .. } => judge.meaning(&failure.before)?,
        };
        Ok(verdict.is_err_and(|again| again.is_only_weak() == failure.is_only_weak()))
    };
    let base = Mix::reference(TIME_LIMIT / 2).with(&[PIPELINE.to_string()]);
    let units = [failure.before.to_string()];
    let case = Case { course, runner, units: &units, base, suspects: &suspects, fails: &fails };
    let culprits = case.culprits()?;
    if culprits.is_empty() {
        return Ok(false);
    } else if failure.is_only_weak() {
        say!(
            "With the reference's passes, your list would be good enough here. Your own {} left more to do.\n",
            names(&culprits)
        );
        return Ok(false);
    }
    let headline = "The program goes wrong, but not through your list";
    say!("{} {}\n", headline.red().bold(), format!("({origin})").dimmed());
    print_blame(&case, &culprits).map(|()| true)
}

/// Names the pass and the function, saves that function, and gives the command that repeats it.
pub fn print_blame(case: &Case, culprits: &[Exercise]) -> Result<()> {
    let scene = case.scene(culprits)?;
    let by = |test: &dyn Fn(&Exercise, &Scene) -> bool| {
        culprits.iter().find(|it| scene.as_ref().is_some_and(|scene| test(it, scene)))
    };
    let culprit = by(&|it, scene| it.name == scene.run.slot)
        .or(by(&|it, scene| takes_part(it, &scene.run)))
        .unwrap_or(&culprits[0]);
    let (name, file) = (&culprit.name, case.course.show(&culprit.student_file()));
    print_field("at fault", &format!("your `{name}` ({file})"));
    let is_other = |it: &&Exercise| it.name != *name && it.manifest.kind != Kind::Pipeline;
    let others: Vec<&Exercise> = culprits.iter().filter(is_other).collect();
    if !others.is_empty() {
        print_field("", &format!("It shows only together with your {}.", names(others)));
    }
    let Some(scene) = scene else {
        print_field("where", "No single run of it is to blame.");
        print_command("try", &format!("cargo xtask fuzz {name}"));
        return Ok(());
    };
    print_field("where", &scene.run.to_string());
    print_evidence(case.runner, culprit, &scene)
}

fn print_evidence(
    runner: &Runner,
    culprit: &Exercise,
    Scene { run, before }: &Scene,
) -> Result<()> {
    // A `main` is run, so it needs the rest of its program.
    let function = run.function.filter(|name| name.as_str() != "main");
    let alone = function.map(|name| excerpt(before, name, run.slot == "inline"));
    let whole = (alone.is_none() || size_of(before) <= SMALL_PROGRAM).then_some(before);
    let inputs: Vec<&Module> = alone.iter().chain(whole).collect();

    let judge = Judge::new(culprit, Whose::Student.subject(runner));
    let progress = spinner("Trying the pass by itself");
    let refuted = |input: &&Module| Some((input.to_string(), judge.refute(input)?));
    let (text, failure) = inputs.iter().find_map(refuted).unzip();
    drop(progress);

    let text = text.unwrap_or_else(|| inputs[0].to_string());
    let file = culprit.course.keep_failure(&culprit.name, &text)?;
    print_field("saved", &format!("{file} has the IR from just before."));
    let Some(failure) = failure else {
        print_contrast(&judge, &text)?;
        let command = format!("cargo xtask try {} {}", culprit.name, quoted(&file));
        print_command("again", &command);
        return Ok(());
    };
    say!();
    let test = Test::new(Source::new(file, text), culprit)?;
    print_failed(&judge, Whose::Student, &Failed { origin: Origin::Test(&test), failure }, true)
}

/// Where no input shows the fault, the next best thing is to see what the reference does otherwise.
fn print_contrast(judge: &Judge, input: &str) -> Result<()> {
    let result = |whose: Whose| {
        let attempt = whose.subject(judge.subject.runner()).run(judge.exercise, input, TIME_LIMIT);
        attempt.map(|attempt| attempt.result.ok())
    };
    let note = "On that file alone, the grader finds no input that shows the fault.";
    match result(Whose::Solution)?.zip(result(Whose::Student)?) {
        Some((reference, own)) if reference != own => {
            print_field(
                "note",
                &format!("{note} Here is how your result (+) differs from the reference's (-):"),
            );
            say!();
            diff::print(&reference, &own, CONTRAST_LINES);
            say!();
        }
        _ => print_field("note", note),
    }
    Ok(())
}

fn names<'e>(exercises: impl IntoIterator<Item = &'e Exercise>) -> String {
    listed(&exercises.into_iter().map(|it| format!("`{}`", it.name)).collect::<Vec<_>>())
}
