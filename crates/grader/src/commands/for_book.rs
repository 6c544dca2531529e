//! What the book's server asks, to show a reader's own pass in an example.

use anyhow::Result;
use serde::Serialize;
use whittle_ir::Source;

use super::Whose;
use super::prepare::print_remarks;
use crate::course::{Course, Kind, Test};
use crate::judge::Judge;
use crate::report;
use crate::terminal::{capture, print_tamed};

/// An exercise whose answer can be tried on an example.
#[derive(Serialize)]
pub struct Triable {
    /// Its name.
    pub name: String,
    /// Its chapter, as a path among the book's sources.
    pub chapter: String,
    /// Whether its result is IR, and not facts or assembly.
    pub changes_ir: bool,
}

/// What came of an answer on an example.
#[derive(Default)]
pub struct Tried {
    /// Whether the judge finds no fault.
    pub is_right: bool,
    /// The IR, the facts or the assembly, if the answer got that far.
    pub result: Option<String>,
    /// What the compiler, the pass and the judge had to say.
    pub report: String,
}

/// Every exercise that is one pass.
pub fn triable(course: &Course) -> Result<Vec<Triable>> {
    let passes = course.exercises()?.into_iter().filter(|it| it.manifest.kind != Kind::Pipeline);
    let passes = passes.map(|it| Triable {
        changes_ir: it.manifest.kind.is_pass(),
        name: it.name,
        chapter: it.manifest.chapter,
    });
    Ok(passes.collect())
}

/// Builds the student's answer as it is now, and judges what it makes of `ir`. The IR may come from
/// anyone's link, so it is only interpreted: no binary is made of it. Colour is off from here on.
pub fn try_text(course: &Course, name: &str, ir: &str) -> Result<Tried> {
    colored::control::set_override(false);
    let exercise = course.exercise(name)?;
    let test = Test::new(Source::new("the example", ir), &exercise)?;
    let (tried, report) = capture(|| -> Result<Tried> {
        let Ok(runner) = Whose::Student.build(&exercise)? else { return Ok(Tried::default()) };
        let judge = Judge::new(&exercise, Whose::Student.subject(&runner));
        let (is_right, result) = match judge.meaning(&test.module)? {
            Ok(accepted) => {
                print_tamed(&accepted.printed);
                print_remarks(&judge, &test)?;
                accepted.unchecked.iter().for_each(|reason| say!("Not checked: {reason}"));
                (true, Some(accepted.text))
            }
            Err(failure) => {
                report::print_failure(&exercise, &failure, "the example", Some(&test));
                (false, failure.after)
            }
        };
        Ok(Tried { is_right, result, report: String::new() })
    });
    Ok(Tried { report, ..tried? })
}
