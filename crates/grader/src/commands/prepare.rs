//! What `cargo xtask try` does besides judging: it readies a front end's IR for a pass, and shows remarks.

use anyhow::Result;
use colored::Colorize;
use whittle_ir::Source;

use crate::course::{Exercise, Test};
use crate::judge::{Judge, interpret};
use crate::report::print_notes;
use crate::subject::{Crash, Runner, Subject, TIME_LIMIT};
use crate::terminal::tame;

/// What the passes that `exercise` expects before it make of the output of `front_end`. Each runs in
/// a process of its own, so the student's pass gets nothing of them but the text.
pub fn prepare(exercise: &Exercise, runner: &Runner, test: Test, front_end: &str) -> Result<Test> {
    let (mut text, mut ran) = (test.module.to_string(), Vec::new());
    for name in exercise.manifest.before.iter().filter(|&name| *name != exercise.name) {
        let earlier = exercise.course.exercise(name)?;
        if exercise.course.handout.withholds(name) && !runner.linked().contains(name) {
            say!("Left out `{name}`, which this handout withholds, until you have finished it.");
            continue;
        }
        match Subject::Pass(runner, "solution").run(&earlier, &text, TIME_LIMIT)?.result {
            Ok(result) => {
                text = result;
                ran.push(name.as_str());
            }
            Err(_) => say!("Left out `{name}`, which could not run on this file."),
        }
    }
    if !ran.is_empty() {
        say!("First ran on {front_end}'s output: {}.\n", ran.join(", "));
    }
    Test::new(Source::new(test.source.name, text), exercise)
}

/// The interpreter lacks the libraries of Rust and C++. A `main` that it cannot run gets another
/// name, and is then judged as any other function is.
pub fn without_library_main(exercise: &Exercise, test: Test) -> Result<Test> {
    let is_main = |line: &str| line.starts_with("define ") && line.contains(" @main(");
    if !test.source.text.lines().any(is_main) || interpret(&test.module).exited {
        return Ok(test);
    }
    say!("The interpreter cannot run all of `main`, so each function is judged by itself.");
    let rename = |line: &str| match is_main(line) {
        true => line.replacen(" @main(", " @the.main(", 1),
        false => line.to_string(),
    };
    let text: String = test.source.text.split_inclusive('\n').map(rename).collect();
    Test::new(Source::new(test.source.name, text), exercise)
}

/// Runs the pass once more for its remarks, since wording them must have no part in a verdict.
pub fn print_remarks(judge: &Judge, test: &Test) -> Result<()> {
    let exercise = judge.exercise;
    let Subject::Pass(runner, variant) = judge.subject else { return Ok(()) };
    if !exercise.manifest.kind.has_context() {
        return Ok(());
    }
    let input = judge.input_of(test)?.to_string();
    let variant = format!("remarks:{variant}");
    let subject = Subject::Pass(runner, &variant);
    let attempt = subject.run(exercise, &input, TIME_LIMIT)?;
    print_notes(&attempt.notes, test.file_name(), &input);
    if let Err(crash) = attempt.result {
        let why = match crash {
            Crash::Panicked { place, message } | Crash::Unwritten { place, task: message } => {
                format!("panicked at {place}: {message}")
            }
            _ => "did not finish".to_string(),
        };
        say!("{} {}\n", "Asked for its remarks, the pass".yellow().bold(), tame(&why));
    }
    Ok(())
}
