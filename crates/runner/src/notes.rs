//! What `cargo xtask build` shows of single passes: their remarks, and what they change.

use whittle::{Changes, Run, slot_and_variant};
use whittle_ir::Module;

use crate::report::Report;

/// The slots that each option is about.
#[derive(Default)]
pub struct Wanted {
    pub changed: Vec<String>,
    pub done: Vec<String>,
    pub missed: Vec<String>,
}

/// Reports what is [`Wanted`] of each run.
pub struct Notes<'a> {
    wanted: &'a Wanted,
    changes: Option<Changes>,
}

impl<'a> Notes<'a> {
    pub fn new(wanted: &'a Wanted, module: &Module) -> Self {
        Notes { wanted, changes: (!wanted.changed.is_empty()).then(|| Changes::new(module)) }
    }

    pub fn wants_remarks(&self, pass: &str) -> bool {
        has(&self.wanted.done, pass) || has(&self.wanted.missed, pass)
    }

    pub fn report(&mut self, run: &Run, report: &Report) {
        let Wanted { changed, done, missed } = self.wanted;
        let remarks = run.remarks.iter();
        remarks
            .filter(|remark| has(if remark.missed { missed } else { done }, run.slot))
            .for_each(|remark| report.remark(slot_and_variant(run.slot).0, remark));
        let dump = self.changes.as_mut().map(|changes| changes.after(run)).unwrap_or_default();
        if !dump.is_empty() && has(changed, run.slot) {
            report.dump(&dump);
        }
    }
}

fn has(slots: &[String], pass: &str) -> bool {
    slots.iter().any(|slot| slot == slot_and_variant(pass).0)
}
