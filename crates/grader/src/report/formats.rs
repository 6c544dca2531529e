//! Reports for other programs to read.

use std::str::FromStr;

use serde_json::{Value, json};

use super::print_score;
use crate::score::{Outcome, Score, StepScore};
use crate::terminal::capture;

/// The form of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For people.
    Text,
    /// Each [`Score`] as it is.
    Json,
    /// JUnit's XML, which CI services show.
    Junit,
    /// Gradescope's `results.json`.
    Gradescope,
}

impl Format {
    /// One report on all of `scores`.
    pub fn render(self, scores: &[Score]) -> String {
        let (points, max_points) = Score::totals(scores);
        match self {
            Format::Text => {
                let reports = scores.iter().map(|score| capture(|| print_score(score)).1);
                reports.collect::<Vec<_>>().join("\n")
            }
            Format::Json => {
                let report = json!({
                    "format": 1, "points": points, "max_points": max_points, "exercises": scores
                });
                format!("{report:#}\n")
            }
            Format::Junit => junit(scores),
            Format::Gradescope => format!("{:#}\n", gradescope(scores)),
        }
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Format, Self::Err> {
        match name {
            "text" => Ok(Format::Text),
            "json" => Ok(Format::Json),
            "junit" => Ok(Format::Junit),
            "gradescope" => Ok(Format::Gradescope),
            _ => Err("the formats are text, json, junit and gradescope"),
        }
    }
}

fn gradescope(scores: &[Score]) -> Value {
    let mut tests = Vec::new();
    let mut leaderboard = vec![json!({ "name": "Points", "value": Score::totals(scores).0 })];
    let mut output = String::new();
    for score in scores {
        let name = &score.exercise;
        output += &format!("{name}: {}\n{}", score.status, score.output);
        for (number, step) in (1..).zip(&score.steps) {
            tests.push(json!({
                "name": format!("{name} {number}: {}", step.title),
                "score": step.points,
                "max_score": step.max_points,
                "status": if step.status == Outcome::Passed { "passed" } else { "failed" },
                "visibility": "visible",
                "output": explanation(score, step),
            }));
        }
        let column =
            |work| json!({ "name": format!("Work after {name}"), "value": work, "order": "asc" });
        leaderboard.extend(score.work.map(column));
    }
    // What a student wrote must stay text, so no default of Gradescope's is relied on.
    json!({
        "score": Score::totals(scores).0,
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
        "leaderboard": leaderboard,
    })
}

fn junit(scores: &[Score]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for score in scores {
        let (name, tests) = (escape(&score.exercise), score.steps.len());
        let failures = score.steps.iter().filter(|step| step.status != Outcome::Passed).count();
        xml += &format!(
            "  <testsuite name=\"{name}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"0\">\n"
        );
        for (number, step) in (1..).zip(&score.steps) {
            let title = escape(&step.title);
            xml += &format!("    <testcase classname=\"{name}\" name=\"{number}. {title}\">\n");
            if step.status != Outcome::Passed {
                let (worth, text) = (step.max_points, escape(&explanation(score, step)));
                xml += &format!("      <failure message=\"0/{worth} points\">{text}</failure>\n");
            }
            xml += "    </testcase>\n";
        }
        xml += &format!("    <system-out>{}</system-out>\n  </testsuite>\n", escape(&score.output));
    }
    xml + "</testsuites>\n"
}

/// Why a step earned what it did.
fn explanation(score: &Score, step: &StepScore) -> String {
    match (step.status, score.status) {
        (Outcome::NotRun, Outcome::Failed) => "Not run, because of an earlier failure.".to_string(),
        (Outcome::NotRun, status) => format!("Not run: {status}."),
        _ => format!("{} of {} tests passed.\n{}", step.tests_passed, step.tests, step.output),
    }
}

/// XML has no way at all to write most control characters.
fn escape(text: &str) -> String {
    let is_illegal =
        |c: char| c.is_control() && !"\n\t".contains(c) || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    let text = text.replace(is_illegal, "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
