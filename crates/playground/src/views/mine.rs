//! `mine=NAME`: the reader's own answer in place of the reference.

use whittle_ir::{Diagnostic, Module, Source};

use super::Figure;
use super::assembly::for_reading;
use crate::html::{self, Pane, WRAPPED};
use crate::{FailureKind, Language};

/// The reader's answers to the exercises. Only a server on their machine has them.
pub trait Student {
    /// The exercises whose solutions are left out of this compiler.
    fn withheld(&self) -> &[&'static str];

    /// Runs the answer to `exercise` on `ir`, and judges the result.
    fn attempt(&self, exercise: &str, ir: &str) -> Attempt;
}

/// What came of a reader's answer.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    /// Whether the grader finds no fault.
    pub is_right: bool,
    /// What the answer made, if it got that far.
    pub result: Option<String>,
    /// Whether that is IR, and not facts or assembly.
    pub is_ir: bool,
    /// What the grader says.
    pub report: String,
}

/// What an answer leaves for the passes after it.
pub enum Left {
    /// It is no transform, so the module is as it was.
    Same,
    Changed(Box<Module>),
    /// It gave no well-formed result.
    Nothing,
}

/// Tries the answer to `exercise` on `module`, and adds the verdict.
pub fn mine(figure: &mut Figure, student: &dyn Student, exercise: &str, module: &Module) -> Left {
    let Attempt { is_right, result, is_ir, report } =
        student.attempt(exercise, &module.to_string());
    let (class, verdict) = match (is_right, &result) {
        (true, _) => ("good", format!("No fault found in your {exercise}.")),
        (false, Some(_)) => ("bad", format!("Your {exercise} is wrong on this example.")),
        (false, None) => ("bad", format!("Your {exercise} gives no result.")),
    };
    let mut body = html::paragraph(class, &verdict);
    if !report.trim().is_empty() {
        body += &html::preformatted("grading", report.trim_end());
    }
    let mut row =
        vec![Pane::verdict("mine", &format!("exercises/{exercise}/pass.rs"), &body, WRAPPED)];
    if let Some(text) = result.as_ref().filter(|_| !is_ir) {
        let (title, text) = (format!("From your {exercise}"), for_reading(text));
        row.push(Pane::output(&title, &text, Language::Assembly));
    }
    // Where a pass runs many times, one word that it is right will do.
    if !(is_right && figure.outcome.contains(&verdict)) {
        figure.verdicts.push(row);
    }
    if !is_right {
        figure.fail(FailureKind::Answer, &Diagnostic::new(None, verdict));
    } else if !figure.outcome.contains(&verdict) {
        figure.outcome.push(verdict);
    }
    match result.filter(|_| is_ir).map(|text| Source::new("", text).module()) {
        Some(Ok(result)) => Left::Changed(Box::new(placed_in(module, result))),
        None if !is_ir => Left::Same,
        _ => Left::Nothing,
    }
}

/// The places in `result` are of a text that the reader never sees. Each becomes the place of its
/// function in `input`.
fn placed_in(input: &Module, mut result: Module) -> Module {
    result.globals.values_mut().for_each(|global| global.span = None);
    for f in result.functions.values_mut() {
        f.span = input.functions.get(&f.name()).and_then(|old| old.span);
        let Some(place) = f.span.or_else(|| input.definitions().find_map(|it| it.span)) else {
            continue;
        };
        f.insts().into_iter().for_each(|inst| f.set_span(inst, place));
    }
    result
}
