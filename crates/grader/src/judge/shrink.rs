//! Cutting a failing input down to the few lines that matter.

use std::time::{Duration, Instant};

use whittle_interp::{CompareOptions, compare};
use whittle_ir::Module;

use super::{Failure, Fault, Judge};
use crate::subject::Crash;
use crate::terminal::spinner;

/// How many smaller inputs are tried.
const TRIES: usize = 600;

/// Shrinking only makes a report shorter and never changes a verdict, so it may go by the clock.
const PATIENCE: Duration = Duration::from_millis(3500);
const TIME_LIMIT: Duration = Duration::from_millis(150);

impl Judge<'_> {
    /// A smaller input that fails in the same way, if one can be found. If the input has no
    /// undefined behaviour, neither has the smaller one.
    pub fn shrink(&self, failure: &Failure) -> Option<Failure> {
        // These hold only for a test, with its CHECK lines, its `main` and its budget.
        if failure.is_only_weak() || matches!(failure.fault, Fault::Binary { .. }) {
            return None;
        }
        let _spinner = spinner("Shrinking the failing program");
        let deadline = Instant::now() + PATIENCE;
        let hangs = matches!(failure.fault, Fault::Crash(Crash::OutOfTime));
        let time_limit = if hangs { TIME_LIMIT } else { TIME_LIMIT * 5 };
        let judge = Judge { time_limit, registers: failure.registers, ..*self };
        let must_be_defined = is_always_defined(&failure.before);

        let mut smallest = None;
        whittle_fuzz::reduce(&failure.before, TRIES, |candidate| {
            let Some(Ok(Err(again))) =
                (Instant::now() < deadline).then(|| judge.meaning(candidate))
            else {
                return false;
            };
            let is_same = again.fault.is_like(&failure.fault)
                && (!must_be_defined || is_always_defined(candidate));
            if is_same {
                smallest = Some(*again);
            }
            is_same
        });
        smallest
    }
}

fn is_always_defined(module: &Module) -> bool {
    compare(module, module, &CompareOptions { proves: false, ..CompareOptions::default() })
        .functions
        .iter()
        .all(|report| report.defined == report.tried)
}
