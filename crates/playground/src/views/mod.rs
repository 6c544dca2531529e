//! The results that an example can show. Each view adds rows of panes to a [`Figure`].

mod assembly;
mod compare;
mod diagrams;
mod graphs;
mod machine;
mod mine;
mod passes;
mod run;
mod watch;

pub use assembly::assembly;
pub use compare::compare;
pub use diagrams::diagrams;
pub use graphs::graphs;
pub use machine::{DEFAULT_TRIPLE, MACHINES, machine_ir};
pub use mine::{Attempt, Student, mine};
pub use passes::passes;
pub use run::run;
pub use watch::watch;
use whittle_ir::{Diagnostic, Module, Printer, Source, Symbol};
use whittle_pass::Fact;

use crate::focus::Focus;
use crate::html::{self, Pane};
use crate::{Failure, FailureKind};

/// An error ends its view.
pub type Result<T> = std::result::Result<T, (FailureKind, Diagnostic)>;

/// The module before or after the example's change.
pub struct Version<'a> {
    pub module: &'a Module,
    /// What ends the titles of its panes.
    pub suffix: &'static str,
}

/// The results of an example so far.
pub struct Figure {
    pub source: Source,
    pub focus: Focus,
    /// The functions among which the reader chooses the focus.
    pub functions: Vec<Symbol>,
    pub rows: Vec<Vec<Pane>>,
    /// The rows about the reader's own answers.
    pub verdicts: Vec<Vec<Pane>>,
    /// The results as plain text.
    pub results: String,
    pub failures: Vec<Failure>,
    /// What came of the views, in a sentence each.
    pub outcome: Vec<String>,
    /// For each line of the input, whether it goes, and for each after `; AFTER`, whether it is new.
    pub removed: Vec<bool>,
    pub added: Vec<bool>,
}

impl Figure {
    pub fn new(source: Source) -> Figure {
        let (rows, results, failures, removed, added) = Default::default();
        let (focus, functions, verdicts, outcome) = Default::default();
        Figure {
            source,
            focus,
            functions,
            rows,
            verdicts,
            results,
            failures,
            outcome,
            removed,
            added,
        }
    }

    /// Shows the error that ended a view, above all else.
    pub fn refuse(&mut self, kind: FailureKind, diagnostic: &Diagnostic) {
        if kind == FailureKind::Answer {
            // Its verdict has said it all.
            return;
        }
        let text = self.source.render(diagnostic, false) + "\n";
        let (body, width) = html::report(&text);
        self.rows.insert(0, vec![Pane::verdict("failure", "Error", &body, width)]);
        self.results.insert_str(0, &text);
        self.fail(kind, diagnostic);
    }

    fn fail(&mut self, kind: FailureKind, diagnostic: &Diagnostic) {
        let line = diagnostic.span.map(|span| self.source.line_of(span));
        self.failures.push(Failure { kind, message: diagnostic.to_string(), line });
    }
}

/// A fact of constant propagation, as its chapter words it.
pub fn fact(printer: &Printer, fact: Fact) -> String {
    match fact {
        Fact::Unseen => "unseen".into(),
        Fact::Constant(constant) => printer.value(constant).to_string(),
        Fact::Varies => "varies".into(),
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn no_function(name: &str) -> (FailureKind, Diagnostic) {
    misuse(format!("there is no function `{}` to draw", Symbol::new(name)))
}

pub fn misuse(message: impl ToString) -> (FailureKind, Diagnostic) {
    (FailureKind::Misuse, Diagnostic::new(None, message.to_string()))
}
