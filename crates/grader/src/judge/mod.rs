//! The verdict on one input. It rests on meaning first and on text second:
//!
//! 1. The result is well formed.
//! 2. It behaves as the input did; for an analysis, it meets the definition.
//! 3. It meets the test's CHECK lines.
//! 4. A whole program, assembled, prints what it should.
//! 5. It is within the test's budget.

mod definitions;
mod failure;
mod normal_form;
mod program;
mod shrink;

use std::time::Duration;

use anyhow::{Result, bail};
use whittle_filecheck::MismatchKind;
use whittle_interp::{CompareOptions, FunctionReport, compare};
use whittle_ir::{Module, Source, Span, Symbol};

use crate::course::{Exercise, Kind, Test};
use crate::subject::{Attempt, Crash, Subject, TIME_LIMIT};
pub use failure::{Failure, Fault};
pub use program::{Binary, run_binary};

/// Judges one subject as an answer to one exercise.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub exercise: &'a Exercise,
    pub subject: Subject<'a>,
    time_limit: Duration,
}

pub type Verdict = std::result::Result<Accepted, Box<Failure>>;

/// A result with which nothing is wrong.
pub struct Accepted {
    /// The text of the module or of the facts.
    pub text: String,
    /// The module, unless the pass is an analysis.
    module: Option<Module>,
    pub printed: String,
    /// Why some functions could not be compared.
    pub unchecked: Vec<String>,
    pub binary: Option<Binary>,
    /// The weighted work of running `main`, if there is one.
    pub work: Option<u64>,
}

/// A fault, and the function that it is in.
type Finding = (Fault, Option<Symbol>);

impl<'a> Judge<'a> {
    pub fn new(exercise: &'a Exercise, subject: Subject<'a>) -> Self {
        Judge { exercise, subject, time_limit: TIME_LIMIT }
    }

    /// All five layers. An error is never the subject's fault.
    pub fn test(&self, test: &Test) -> Result<Verdict> {
        let (earlier, later) =
            test.run_line.as_ref().map_or((&[][..], &[][..]), |line| (&line.before, &line.after));
        let before = self.subject.run_solutions(earlier, test.module.clone())?;
        let mut accepted = match self.meaning(&before)? {
            Ok(accepted) => accepted,
            failed => return Ok(failed),
        };
        if test.run_line.is_some() {
            // LLVM's tests have functions that are never meant to run. The CHECK lines judge those.
            accepted.unchecked.clear();
        }
        if let Some(after) = accepted.module.take_if(|_| !later.is_empty()) {
            let after = self.subject.run_solutions(later, after)?;
            (accepted.text, accepted.module) = (after.to_string(), Some(after));
        }
        let mut finding = unmet_check(test, &accepted)?;
        if let (None, Some(after)) = (&finding, &accepted.module) {
            match program::judge(test, after, self.subject.runner())? {
                Ok(ran) => (accepted.binary, accepted.work) = ran.unzip(),
                Err(fault) => finding = Some((fault, None)),
            }
        }
        Ok(match finding {
            None => Ok(accepted),
            Some(finding) => Err(failure(finding, &before, Some(accepted.text), accepted.printed)),
        })
    }

    /// The first two layers, which hold for any input at all.
    pub fn meaning(&self, before: &Module) -> Result<Verdict> {
        let Attempt { result, function, printed } =
            self.subject.run(self.exercise, before, self.time_limit)?;
        let text = match result {
            Ok(text) => text,
            Err(crash) => {
                return Ok(Err(failure((Fault::Crash(crash), function), before, None, printed)));
            }
        };
        let checked = match self.exercise.manifest.kind {
            Kind::Analysis => self.check_facts(before, &text).map(|()| (None, Vec::new())),
            Kind::Transform | Kind::Module | Kind::Fold => check_behaviour(before, &text),
        };
        Ok(match checked {
            Ok((module, unchecked)) => {
                Ok(Accepted { text, module, printed, unchecked, binary: None, work: None })
            }
            Err(finding) => Err(failure(*finding, before, Some(text), printed)),
        })
    }

    fn check_facts(&self, module: &Module, text: &str) -> Result<(), Box<Finding>> {
        module.definitions().try_for_each(|f| {
            match definitions::fault(&self.exercise.name, module, f, facts_of(text, f.name())) {
                Some(fault) => Err(Box::new((fault, Some(f.name())))),
                None => Ok(()),
            }
        })
    }
}

fn failure(
    (fault, function): Finding,
    before: &Module,
    after: Option<String>,
    printed: String,
) -> Box<Failure> {
    Box::new(Failure { fault, function, before: before.clone(), after, printed })
}

/// Gives the module, and the reasons why any of its functions could not be compared.
fn check_behaviour(
    before: &Module,
    text: &str,
) -> Result<(Option<Module>, Vec<String>), Box<Finding>> {
    let after = Source::new("the result", text).module().map_err(|error| {
        (Fault::Crash(Crash::Malformed { rule: error.message, text: text.to_string() }), None)
    })?;
    let comparison = compare(before, &after, &CompareOptions::default());
    if let Some(counterexample) = comparison.counterexample {
        let function = counterexample.function;
        return Err(Box::new((Fault::Behaviour(counterexample), Some(function))));
    }
    let reason = |report: &FunctionReport| {
        let why = report.first_undefined.as_deref().unwrap_or("it cannot be called");
        format!("{} is defined on no input that was tried ({why})", report.function)
    };
    Ok((Some(after), comparison.unchecked().map(reason).collect()))
}

/// The facts that the text of an analysis has for one function.
pub fn facts_of(text: &str, function: Symbol) -> Vec<String> {
    let heading = format!("{function}:");
    let lines = text.lines().skip_while(|&line| line != heading).skip(1);
    lines.map_while(|line| line.strip_prefix("  ")).map(str::to_string).collect()
}

fn unmet_check(test: &Test, accepted: &Accepted) -> Result<Option<Finding>> {
    let Some(checks) = &test.checks else { return Ok(None) };
    // LLVM's tests go by the names and the order that the input has.
    let module = accepted.module.as_ref().filter(|_| test.run_line.is_none());
    let normal = module.map(|after| normal_form::normal_form(after, &test.module));
    let text = normal.as_ref().unwrap_or(&accepted.text);
    let Err(mismatch) = checks.run(text) else { return Ok(None) };
    if matches!(mismatch.kind, MismatchKind::Limit | MismatchKind::BadVariable) {
        bail!("{} is a broken test: {}", test.source.name, mismatch.message);
    }

    // The function whose text the search had reached.
    let line_end =
        text[mismatch.input.start..].find('\n').map_or(text.len(), |at| mismatch.input.start + at);
    let function = text[..line_end].lines().rev().find_map(|line| {
        let starts = |name| {
            line == format!("{name}:")
                || (line.starts_with("define ") && line.contains(&format!(" {name}(")))
        };
        test.module.definitions().map(|f| f.name()).find(|&name| starts(name))
    });
    let span = mismatch.directive.map(Span::from);
    let fault = Fault::Unmet {
        directive: span.map_or("", |span| &test.source.text[span.range()]).to_string(),
        line: span.map_or(1, |span| test.source.line_of(span)),
        is_forbidden: mismatch.kind == MismatchKind::Forbidden,
    };
    Ok(Some((fault, function)))
}
