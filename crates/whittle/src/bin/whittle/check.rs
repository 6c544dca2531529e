//! `whittle compare` and `whittle filecheck`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use whittle_filecheck::{Checks, MismatchKind, Options};
use whittle_interp::{CompareOptions, compare};
use whittle_ir::{Diagnostic, Source, Span, Symbol};

use crate::files::{self, Failure, Input, Outcome};

#[derive(Args)]
pub struct Compare {
    /// The module as it was.
    before: PathBuf,
    /// What a pass made of it.
    after: PathBuf,
    /// Compares through this function alone, even if it is internal.
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Picks the random inputs.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Multiplies the inputs, the steps and the solver's budget that each function gets.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    effort: u32,
}

impl Compare {
    pub fn run(self) -> Outcome {
        let (before, after) = (Input::read(&self.before)?, Input::read(&self.after)?);
        let function = self.function.map(|name| Symbol::new(name.trim_start_matches('@')));
        let options = CompareOptions {
            function,
            seed: self.seed,
            effort: self.effort,
            ..CompareOptions::default()
        };
        let comparison = compare(&before.module, &after.module, &options);

        let mut report = String::new();
        for tried in &comparison.functions {
            report += &format!("{}: {tried}\n", tried.function);
        }
        if let Some(counterexample) = &comparison.counterexample {
            report += &format!("{counterexample}\n");
            let place = counterexample
                .place
                .map(|place| Diagnostic::new(place.span, "the difference shows here"));
            for note in place
                .into_iter()
                .chain(counterexample.poison.iter().map(|poison| poison.diagnostic()))
            {
                report += &(after.source.render_note(&note, false) + "\n");
            }
            if let Some(promise) = &before.module.dropped_promise {
                report += &format!(
                    "note: before has `{promise}`, which Whittle drops, and which may rule this input out\n"
                );
            }
        } else if comparison.functions.iter().all(|tried| tried.is_unchecked()) {
            files::write("-".as_ref(), &report)?;
            let problem = Diagnostic::new(None, "nothing could be compared").with_help(
                "`compare` calls the external functions; `--function` names an internal one",
            );
            return Err(Failure::at(&before.source, &problem));
        }
        files::write("-".as_ref(), &report)?;
        Ok(if comparison.counterexample.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}

#[derive(Args)]
pub struct FileCheck {
    /// The file with the CHECK lines.
    checks: PathBuf,
    /// The text to check.
    #[arg(long, default_value = "-", value_name = "FILE")]
    input_file: PathBuf,
    /// The words that start a directive, in place of CHECK.
    #[arg(long, visible_alias = "check-prefix", value_delimiter = ',', value_name = "LIST")]
    check_prefixes: Vec<String>,
    /// The words that start a comment, in place of COM and RUN.
    #[arg(long, value_delimiter = ',', value_name = "LIST")]
    comment_prefixes: Vec<String>,
    /// Forbids a pattern wherever no directive matches it.
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    implicit_check_not: Vec<String>,
    /// Defines a variable.
    #[arg(short = 'D', value_name = "NAME=VALUE", value_parser = definition)]
    defines: Vec<(String, String)>,
    /// Compares spaces and tabs exactly.
    #[arg(long)]
    strict_whitespace: bool,
    /// Makes each pattern match a whole line.
    #[arg(long)]
    match_full_lines: bool,
    /// Accepts an empty input.
    #[arg(long)]
    allow_empty: bool,
    /// Accepts a prefix that has no directive.
    #[arg(long)]
    allow_unused_prefixes: bool,
    /// Forgets variables at each CHECK-LABEL, unless they start with `$`.
    #[arg(long)]
    enable_var_scope: bool,
}

fn definition(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.into(), value.into()))
        .ok_or("expected NAME=VALUE")
}

impl FileCheck {
    pub fn run(self) -> Outcome {
        let options = Options {
            prefixes: self.check_prefixes,
            comment_prefixes: self.comment_prefixes,
            implicit_check_not: self.implicit_check_not,
            defines: self.defines,
            strict_whitespace: self.strict_whitespace,
            match_full_lines: self.match_full_lines,
            allow_empty: self.allow_empty,
            allow_unused_prefixes: self.allow_unused_prefixes,
            enable_var_scope: self.enable_var_scope,
        };
        let test = Source::read(&self.checks)?;
        let checks = Checks::parse(&test.text, &options).map_err(|error| {
            Failure::at(&test, &Diagnostic::new(error.directive.map(Span::from), error.message))
        })?;
        let input = Source::read(&self.input_file)?;
        let Err(mismatch) = checks.run(&input.text) else { return Ok(ExitCode::SUCCESS) };

        let colour = files::in_colour();
        let mut report = test
            .render(&Diagnostic::new(mismatch.directive.map(Span::from), mismatch.message), colour);
        if mismatch.kind != MismatchKind::EmptyInput {
            let was_found =
                matches!(mismatch.kind, MismatchKind::Forbidden | MismatchKind::WrongLine);
            let remark = if was_found { "it was found here" } else { "the search began here" };
            report += &format!(
                "\n{}",
                input.render_note(&Diagnostic::new(Span::from(mismatch.input), remark), colour)
            );
        }
        for (name, value) in mismatch.variables {
            report += &format!("\nnote: `{name}` is {value:?}");
        }
        Err(Failure::Input(report))
    }
}
