//! `compare`.

use whittle_interp::{CompareOptions, Counterexample, FunctionReport};
use whittle_ir::Diagnostic;

use super::{Figure, Result, Version, counted, misuse};
use crate::FailureKind;
use crate::html::{self, Pane, WRAPPED};

/// Adds an input on which *after* does what *before* does not allow, or a proof that there is
/// none, or how hard one was sought.
pub fn compare(figure: &mut Figure, versions: &[Version]) -> Result<()> {
    let [before, after] = versions else {
        return Err(misuse("there is nothing to compare: choose passes, or give a second module"));
    };
    let comparison =
        whittle_interp::compare(before.module, after.module, &CompareOptions::default());
    let body = match &comparison.counterexample {
        Some(counterexample) => refuted(figure, counterexample),
        None if comparison.functions.is_empty() => {
            return Err(misuse(
                "there is nothing to compare: no function can be called from outside",
            ));
        }
        None => {
            figure.outcome.push(summary(&comparison.functions));
            comparison.functions.iter().map(|report| unrefuted(figure, report)).collect()
        }
    };
    figure.rows.push(vec![Pane::verdict(
        "comparison",
        "Comparing before and after",
        &body,
        WRAPPED,
    )]);
    Ok(())
}

fn summary(reports: &[FunctionReport]) -> String {
    match reports {
        _ if !reports.iter().all(FunctionReport::is_proved) => {
            "No counterexample was found, and no proof.".into()
        }
        [only] => format!("Proved: {} is right on all inputs.", only.function),
        all => format!("Proved: all {} functions are right on all inputs.", all.len()),
    }
}

fn refuted(figure: &mut Figure, counterexample: &Counterexample) -> String {
    let Counterexample { function, kind, input, expected, actual, place, poison } = counterexample;
    // The instruction that made the poison is a better clue than the one that returned it.
    let place = poison.as_ref().and_then(|poison| poison.place).or(*place);
    let span = place.and_then(|place| place.span);
    figure.fail(FailureKind::Counterexample, &Diagnostic::new(span, counterexample.to_string()));
    figure.results += &format!("{counterexample}\n");

    let cause = poison.as_ref().map_or("", |poison| &poison.message);
    let facts = [("Input", &**input), ("Before", expected), ("After", actual), ("Poison", cause)];
    html::paragraph("bad", &format!("Counterexample for {function}: {kind}."))
        + &html::facts(facts.into_iter().filter(|(_, text)| !text.is_empty()))
}

fn unrefuted(figure: &mut Figure, report: &FunctionReport) -> String {
    let FunctionReport { function, tried, defined, .. } = *report;
    let inputs = counted(tried, "input");
    let (class, mut verdict) = match &report.first_undefined {
        _ if report.is_proved() && defined > 0 => {
            ("good", format!("Proved: {function} is right on all inputs."))
        }
        Some(reason) if defined == 0 => {
            let verdict = match report.is_proved() {
                true => format!("Proved, but {function} was never defined before: {reason}."),
                false => format!(
                    "Nothing is known of {function}, which is never defined before: {reason}."
                ),
            };
            figure.fail(FailureKind::Undefined, &Diagnostic::new(None, &verdict));
            ("note", verdict)
        }
        _ => ("likely", format!("No counterexample for {function} in {inputs}.")),
    };
    if !report.is_proved() && (1..tried).contains(&defined) {
        verdict +=
            &format!(" On {} of them, before is undefined or does not end.", tried - defined);
    }
    if let Some(Err(obstacle)) = report.proof {
        verdict += &format!(" There is no proof, since {obstacle}.");
    }
    figure.results += &format!("{verdict}\n");
    html::paragraph(class, &verdict)
}
