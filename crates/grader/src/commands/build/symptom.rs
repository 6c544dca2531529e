//! How a build of a program can go wrong.

use std::time::Duration;

use colored::Colorize;

use crate::course::Course;
use crate::report::print_excerpt;
use crate::subject::{Crash, Run};

/// How a build went wrong.
#[derive(Clone)]
pub enum Symptom {
    Crash(Crash, Option<Run>),
    /// With the messages of the assembler or the linker.
    Unlinked(String),
    Differs {
        expected: String,
        actual: String,
    },
    /// A compiler that has compiled itself does not do as it did before.
    Moves {
        expected: String,
        actual: String,
    },
}

impl Symptom {
    pub fn print(&self, course: &Course, patience: Duration) {
        let (headline, fields) = match self {
            Symptom::Differs { expected, actual } => (
                "Your build of the program does not do what the reference's does".to_string(),
                vec![("expected", expected.clone()), ("actual", actual.clone())],
            ),
            Symptom::Moves { expected, actual } => (
                "Once it has compiled itself, your compiler is not the same".to_string(),
                vec![("expected", expected.clone()), ("actual", actual.clone())],
            ),
            Symptom::Unlinked(messages) => {
                ("Your assembly is refused".to_string(), vec![("message", messages.clone())])
            }
            Symptom::Crash(crash, run) => {
                let (what, fields) = describe(crash, course, patience);
                let place = run.as_ref().map(|run| format!(", in {run}")).unwrap_or_default();
                (format!("The compiler {what}{place}"), fields)
            }
        };
        say!("{}", headline.red().bold());
        for (label, text) in fields {
            print_excerpt(label, &text);
        }
    }
}

fn describe(
    crash: &Crash,
    course: &Course,
    patience: Duration,
) -> (&'static str, Vec<(&'static str, String)>) {
    match crash {
        Crash::Unwritten { place, task: message } | Crash::Panicked { place, message } => (
            "panicked",
            vec![("message", message.clone()), ("at", course.show(&course.path(place)))],
        ),
        Crash::Malformed { rule, .. } => ("made ill-formed code", vec![("rule", rule.clone())]),
        Crash::Refused(why) => ("gave up", vec![("message", why.clone())]),
        Crash::OutOfTime => {
            let limit = format!("{} s for one run; --time-limit raises it", patience.as_secs());
            ("ran out of time", vec![("limit", limit)])
        }
        Crash::OutOfMemory => ("ran out of memory", Vec::new()),
        Crash::StackOverflow => ("overflowed its stack", Vec::new()),
        Crash::TooMuchOutput => {
            ("printed too much", vec![("cause", "Is an `eprintln!` left in a pass?".into())])
        }
        Crash::Exited(status) | Crash::Failed(status) => {
            ("ended early", vec![("status", status.clone())])
        }
    }
}
