//! The report on one failure, which fits on a screen.

use colored::Colorize;
use whittle_ir::Symbol;

use super::explain::explain;
use super::{
    EXCERPT_LINES, Explanation, diff, machine, print_excerpt, print_field, print_labelled,
};
use crate::course::{Exercise, Kind, Test};
use crate::judge::{Failure, Fault, facts_of};
use crate::subject::Crash;
use crate::terminal::{counted, tame};

const DIFF_LINES: usize = 22;

/// The first line of the report on `failure`.
pub fn headline(exercise: &Exercise, failure: &Failure) -> String {
    explain(exercise, failure).headline
}

/// `place` says where the input came from. Of a `test`, the report shows the failing function and what
/// the test says of it; of any other input, all.
pub fn print_failure(exercise: &Exercise, failure: &Failure, place: &str, test: Option<&Test>) {
    let Explanation { headline, fields } = explain(exercise, failure);
    say!("{} {}", headline.red().bold(), format!("({place})").dimmed());
    say!();

    let function =
        test.and_then(|test| failure.function.or_else(|| chief_function(exercise, test)));
    let about = test.zip(function);
    for line in about.iter().flat_map(|&(test, function)| test.purpose(function)) {
        say!("    {}", format!("; {}", tame(line)).yellow());
    }
    let whole_before = failure.before.to_string();
    let whole_after = match (&failure.fault, &failure.after) {
        (Fault::Crash(Crash::Malformed { text, .. }), _) => text,
        (_, Some(text)) if exercise.manifest.kind != Kind::Analysis => text,
        _ => &whole_before,
    };
    // A pass over a module may break one function by changing or removing another.
    let focus = function.filter(|_| exercise.manifest.kind != Kind::Module);
    let (before, after) = (part(&whole_before, focus), part(whole_after, focus));
    match exercise.manifest.kind {
        Kind::Backend => {
            machine::print_code(exercise, failure, function.or(failure.function), before)
        }
        // A whole pipeline leaves next to nothing of its input, so a diff would not help.
        Kind::Pipeline if failure.is_only_weak() || failure.after.is_none() => {}
        _ => diff::print(before, after, DIFF_LINES),
    }
    say!();

    if let (Fault::Unmet { .. }, Some(text)) = (&failure.fault, &failure.after) {
        match (exercise.manifest.kind, function) {
            (Kind::Analysis, Some(function)) => {
                let mut facts = facts_of(text, function);
                facts.retain(|fact| !fact.starts_with("rule")); // the table of `known-bits` is long
                print_field("found", &tame(&facts.join(", ")))
            }
            (Kind::Backend, _) => {}
            _ if before == after => print_field("changed", "nothing"),
            _ => {}
        }
    }
    for (label, text) in fields {
        print_excerpt(label, &text);
    }
    for hazard in about.iter().flat_map(|&(test, function)| test.hazards_of(function)) {
        print_field("hazard", hazard.danger);
    }
    if failure.needs_disguise {
        print_field(
            "note",
            "This shows only when the functions have other names, and stand in the opposite order. \
             A pass may depend on neither.",
        );
    }
    print_output(&failure.printed);
}

/// The function to show for a failure of the whole `test`.
fn chief_function(exercise: &Exercise, test: &Test) -> Option<Symbol> {
    let mut names = test.module.definitions().map(|f| f.name());
    match exercise.manifest.kind {
        Kind::Backend => names.next(),
        Kind::Pipeline => Some(Symbol::new("main")),
        _ => names.last(),
    }
}

/// The last lines of what a pass printed.
fn print_output(printed: &str) {
    let skipped = printed.lines().count().saturating_sub(EXCERPT_LINES);
    let note = (skipped > 0)
        .then(|| format!("… {}, then:", counted(skipped, "line")).dimmed().to_string());
    print_labelled("printed", note.into_iter().chain(printed.lines().skip(skipped).map(tame)));
}

/// One function out of the text of a module, which need not be well formed; or else all of it.
fn part(module: &str, function: Option<Symbol>) -> &str {
    let Some(name) = function.map(|function| format!(" {function}(")) else { return module };
    let mut starts = module.match_indices("define ").map(|(at, _)| &module[at..]);
    let text = starts.find(|text| text.lines().next().is_some_and(|line| line.contains(&name)));
    text.and_then(|text| text.split_inclusive("\n}\n").next()).unwrap_or_default()
}
