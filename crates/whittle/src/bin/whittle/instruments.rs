//! The options for looking inside the optimizer. All of them write to standard error.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use clap::Args;
use regex_lite::Regex;
use whittle::{Changes, Observer, Run, Step};
use whittle_ir::{Diagnostic, Module, OrderedMap, Source, Span, Symbol, verify, verify_function};

use crate::files::note;

#[derive(Args)]
#[command(next_help_heading = "Looking inside")]
pub struct Options {
    /// Prints each function after each pass that changes it.
    #[arg(long)]
    print_changed: bool,
    /// Verifies each function after each pass, and names the pass that breaks one.
    #[arg(long)]
    pub verify_each: bool,
    /// Says how long each pass took.
    #[arg(long)]
    time_passes: bool,
    /// Numbers each run of a pass on a function, and skips those after the Nth; -1 skips none.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    opt_bisect_limit: Option<i64>,
    /// Reports what the passes whose names match did.
    #[arg(long = "Rpass", visible_alias = "pass-remarks", value_name = "REGEX")]
    done: Vec<Regex>,
    /// Reports what the passes whose names match could not do, and why.
    #[arg(long = "Rpass-missed", visible_alias = "pass-remarks-missed", value_name = "REGEX")]
    #[arg(aliases = ["Rpass-analysis", "pass-remarks-analysis"])]
    missed: Vec<Regex>,
}

impl Options {
    pub fn watches_runs(&self) -> bool {
        let Options { print_changed, verify_each, time_passes, opt_bisect_limit, done, missed } =
            self;
        let wants_remarks = !done.is_empty() || !missed.is_empty();
        *print_changed
            || *verify_each
            || *time_passes
            || opt_bisect_limit.is_some()
            || wants_remarks
    }
}

pub struct Instruments<'a> {
    options: &'a Options,
    source: &'a Source,
    line_starts: OnceCell<Vec<usize>>,
    runs: i64,
    started: Instant,
    times: OrderedMap<&'static str, Duration>,
    changes: Option<Changes>,
}

impl<'a> Instruments<'a> {
    pub fn new(options: &'a Options, source: &'a Source, module: &Module) -> Self {
        Instruments {
            options,
            source,
            line_starts: OnceCell::new(),
            runs: 0,
            started: Instant::now(),
            times: OrderedMap::default(),
            changes: options.print_changed.then(|| Changes::new(module)),
        }
    }

    pub fn report_times(mut self) {
        if !self.options.time_passes {
            return;
        }
        self.times.sort_by(|_, one, _, other| other.cmp(one));
        let total: Duration = self.times.values().sum();
        for (name, time) in self.times.into_iter().chain([("total", total)]) {
            let share = 100.0 * time.div_duration_f64(total.max(Duration::from_nanos(1)));
            note(&format!("{:10.1} ms {share:5.1}%  {name}\n", time.as_secs_f64() * 1e3));
        }
    }

    fn line_of(&self, span: Span) -> usize {
        let starts = || self.source.text.match_indices('\n').map(|(at, _)| at + 1).collect();
        1 + self.line_starts.get_or_init(starts).partition_point(|&at| at <= span.range().start)
    }

    fn print_remarks(&self, run: &Run) {
        for remark in &run.remarks {
            let (wanted, flag) = if remark.missed {
                (&self.options.missed, "-Rpass-missed")
            } else {
                (&self.options.done, "-Rpass")
            };
            if wanted.iter().any(|pattern| pattern.is_match(run.slot)) {
                let line = remark.span.map(|span| self.line_of(span));
                let line = line.map(|line| format!(":{line}")).unwrap_or_default();
                note(&format!(
                    "{}{line}: remark: in {}: {} [{flag}={}]\n",
                    self.source.name, remark.function, remark.message, run.slot
                ));
            }
        }
    }
}

impl Observer for Instruments<'_> {
    fn watches_runs(&self) -> bool {
        self.options.watches_runs()
    }

    fn watches_steps(&self) -> bool {
        false
    }

    fn starting(&mut self, slot: &'static str, function: Option<Symbol>) -> bool {
        self.runs += 1;
        let allowed =
            self.options.opt_bisect_limit.is_none_or(|limit| limit < 0 || self.runs <= limit);
        if self.options.opt_bisect_limit.is_some() {
            let not = if allowed { "" } else { "NOT " };
            let function = function.map_or("[module]".into(), |function| function.to_string());
            note(&format!("BISECT: {not}running pass ({}) {slot} on {function}\n", self.runs));
        }
        self.started = Instant::now();
        allowed
    }

    fn wants_remarks(&self, slot: &'static str) -> bool {
        self.options.done.iter().chain(&self.options.missed).any(|pattern| pattern.is_match(slot))
    }

    fn ran(&mut self, run: Run) -> Result<(), Diagnostic> {
        *self.times.entry(run.slot).or_default() += self.started.elapsed();
        self.print_remarks(&run);
        if let Some(changes) = &mut self.changes {
            note(&changes.after(&run));
        }
        if run.changed && self.options.verify_each {
            let verdict = match run.function {
                Some(name) => verify_function(&run.module.functions[&name], run.module),
                None => verify(run.module),
            };
            verdict.map_err(|error| Diagnostic {
                message: format!("after {}, {}", run.slot, error.message),
                ..error
            })?;
        }
        Ok(())
    }

    fn finished(&mut self, step: Step) {
        note(step.printed);
    }
}
