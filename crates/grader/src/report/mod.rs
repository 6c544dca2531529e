//! What the student reads: where they stand, and the next thing to fix.

pub mod diff;
mod explain;
mod failure;
mod formats;
mod machine;
mod notes;

use std::fmt::Display;

use colored::Colorize;
use unicode_width::UnicodeWidthStr;

use crate::course::Exercise;
use crate::judge::Binary;
use crate::score::{Outcome, Score};
use crate::terminal::{counted, listed, padded, tame};
pub use failure::{headline, print_failure};
pub use formats::Format;
pub use machine::print_compiled;
pub use notes::print_notes;

/// The most lines of a message, or of what a pass printed, that a report shows.
const EXCERPT_LINES: usize = 6;

/// The name and title of an exercise.
pub fn print_heading(exercise: &Exercise, whose: &str) {
    say!("{} {} {}", exercise.name.bold(), exercise.manifest.title, format!("({whose})").dimmed());
}

/// A whole report, for a reader who is not at the grader's terminal.
fn print_score(score: &Score) {
    say!("{}: {}, {}", score.exercise, score.status, points(score));
    print_steps(score);
    say!("{}", score.output.trim_end());
}

/// A line for each step, and then the report on the first that failed.
pub fn print_steps(score: &Score) {
    let width = score.steps.iter().map(|step| step.title.width()).max().unwrap_or(0);
    let current = score.steps.iter().position(|step| !step.output.is_empty());
    for (index, step) in score.steps.iter().enumerate() {
        let count = match step.status {
            Outcome::NotRun => "not run".to_string(),
            Outcome::Failed if step.tests_passed == step.tests => "hidden".to_string(),
            _ => format!("{}/{}", step.tests_passed, step.tests),
        };
        let line = format!("{}. {}  {count:>7}", index + 1, padded(&step.title, width));
        if step.status == Outcome::Passed {
            let functions = counted(step.functions, "function");
            let proofs = format!("  {} of {functions} proved", step.functions_proved);
            let proofs = if step.functions_proved == 0 { "".into() } else { proofs.dimmed() };
            say!("  {} {line}{proofs}", "✓".green());
        } else if current == Some(index) {
            say!("  {} {}", "✗".red().bold(), line.bold());
        } else {
            say!("  {}", format!("· {line}").dimmed());
        }
    }
    say!();
    if let Some(index) = current {
        say!("{}", score.steps[index].output.trim_end());
    }
}

/// `45/100 points`
pub fn points(score: &Score) -> String {
    format!("{}/{} points", score.points, score.max_points)
}

/// Says whether whole programs ran as binaries, if there were any.
pub fn print_binaries(binaries: &[Binary]) {
    match Binary::obstacle(binaries) {
        Some(reason) => say!("Each whole program was simulated. No binary was run: {reason}."),
        _ if binaries.is_empty() => {}
        _ => say!(
            "Assembled and ran {}, with the right output.",
            counted(binaries.len(), "whole program")
        ),
    }
}

/// What a list of passes ran on, and what it has achieved.
pub fn print_pipeline(own: &[String], work: Option<u64>) {
    match own {
        [] => say!("The list ran on the reference's passes."),
        _ => say!(
            "{}",
            wrapped(&format!("The list ran on these passes of yours: {}.", listed(own)), 96)
                .join("\n")
        ),
    }
    if let Some(work) = work {
        say!("Together, the programs do {work} units of work.");
    }
}

/// A line of the form `  label   text`, with the text wrapped to fit a terminal.
pub fn print_field(label: &str, text: &str) {
    print_labelled(label, wrapped(text, 86));
}

/// A field that holds the start of someone else's text.
pub fn print_excerpt(label: &str, text: &str) {
    print_labelled(label, text.lines().take(EXCERPT_LINES).flat_map(|it| wrapped(&tame(it), 86)));
}

fn print_labelled(mut label: &str, lines: impl IntoIterator<Item = impl Display>) {
    for line in lines {
        say!("  {} {line}", format!("{:9}", std::mem::take(&mut label)).cyan());
    }
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line += word,
            Some(line) if line.chars().count() + word.chars().count() < width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_string()),
        }
    }
    lines
}

/// A field that holds a command, which must stay on one line so that it can be pasted.
pub fn print_command(label: &str, command: &str) {
    print_labelled(label, [command.bold()]);
}

/// `word` as this system's shell needs it.
pub fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        word.to_string()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A failure in words.
struct Explanation {
    headline: String,
    /// Labelled lines, to go under the function.
    fields: Vec<(&'static str, String)>,
}

impl Explanation {
    fn new(headline: impl Into<String>) -> Explanation {
        Explanation { headline: headline.into(), fields: Vec::new() }
    }

    fn field(mut self, label: &'static str, text: impl Into<String>) -> Explanation {
        self.fields.push((label, text.into()));
        self
    }

    /// A function that takes no input has none to show.
    fn input(self, input: &str) -> Explanation {
        if input.is_empty() { self } else { self.field("input", input) }
    }

    fn contrast(self, expected: impl Into<String>, actual: impl Into<String>) -> Explanation {
        self.field("expected", expected).field("actual", actual)
    }
}
