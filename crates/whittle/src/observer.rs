//! Looking inside a pipeline while it runs.

use whittle_ir::{Diagnostic, Module, Symbol};
use whittle_pass::Remark;

use crate::Pass;

/// Hears of all that a [`Pipeline`](crate::Pipeline) does. A closure that takes a [`Step`] is one.
#[allow(unused_variables)]
pub trait Observer {
    /// Whether it wants to hear of each run of a slot on a function. If so, those happen one at a
    /// time and in a fixed order. If not, they may happen on several threads, to the same result.
    fn watches_runs(&self) -> bool {
        true
    }

    /// Whether it looks at the module after each pass. If it watches neither that nor the runs,
    /// one function may go through several passes before the next has begun them.
    fn watches_steps(&self) -> bool {
        true
    }

    /// A slot is about to run on a function, or with `None` on the module. It is skipped if this says no.
    fn starting(&mut self, slot: &'static str, function: Option<Symbol>) -> bool {
        true
    }

    /// Whether a slot should take the trouble to word its remarks.
    fn wants_remarks(&self, slot: &'static str) -> bool {
        false
    }

    /// A slot has run. An error stops the pipeline.
    fn ran(&mut self, run: Run) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// A pass has run on every function.
    fn finished(&mut self, step: Step);
}

/// A slot that has just run on one function, or on the module.
pub struct Run<'a> {
    /// The slot's name.
    pub slot: &'static str,
    /// The function, unless the slot runs on the whole module.
    pub function: Option<Symbol>,
    /// The module as it now is.
    pub module: &'a Module,
    /// Whether anything may have changed. Always so after a pass over the module.
    pub changed: bool,
    /// What the slot had to say.
    pub remarks: Vec<Remark>,
}

/// A pass that has just run on every function.
pub struct Step<'a> {
    /// The pass.
    pub pass: &'a Pass,
    /// The module as the pass left it.
    pub module: &'a Module,
    /// What the pass printed: nothing, unless it is a [`Pass::Print`].
    pub printed: &'a str,
}

impl<F: FnMut(Step)> Observer for F {
    fn watches_runs(&self) -> bool {
        false
    }

    fn finished(&mut self, step: Step) {
        self(step);
    }
}
