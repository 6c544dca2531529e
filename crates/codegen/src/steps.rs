//! The slots of the back end.

use whittle_ir::{Diagnostic, OrderedMap};

use crate::mir::MFunction;
use crate::x86_64::{Convention, Tiles, is_xmm, wrong};
use crate::{Allocation, Liveness};

/// What fills one slot of the back end.
#[derive(Clone, Copy)]
pub enum Step {
    /// Gives the patterns with which instructions are selected for x86-64.
    Tiles(fn() -> Tiles),
    /// Gives the calling convention of x86-64.
    Convention(fn() -> Convention),
    /// Rewrites the function: `out-of-ssa` replaces phis with copies, and `schedule` reorders
    /// instructions.
    LeaveSsa(fn(&mut MFunction)),
    /// Finds where each virtual register of a function without phis is live.
    Liveness(fn(&MFunction) -> Liveness),
    /// Decides which value is in which register. It may [`rename`](MFunction::rename) the virtual
    /// registers of the function, and must change nothing else.
    Allocate(fn(&mut MFunction, Liveness) -> Allocation),
}

/// The filled slots of the back end, by name. Where one is empty, a plain given step stands in.
#[derive(Clone, Default)]
pub struct Steps(OrderedMap<&'static str, Step>);

impl Steps {
    /// What is in a slot, unless it is empty.
    pub fn get(&self, name: &str) -> Option<Step> {
        self.0.get(name).copied()
    }

    pub(crate) fn tiles(&self) -> Tiles {
        match self.get("isel") {
            Some(Step::Tiles(tiles)) => tiles(),
            _ => Tiles::NONE,
        }
    }

    pub(crate) fn convention(&self) -> Result<Convention, Diagnostic> {
        let Some(Step::Convention(convention)) = self.get("callconv") else {
            let refusal = Diagnostic::new(None, "there is no calling convention for x86-64");
            return Err(refusal.with_help(
                "`callconv` is withheld; `cargo xtask build` uses yours once it passes",
            ));
        };
        let convention = convention();
        if (convention.callee_saved)().iter().any(is_xmm) {
            return Err(wrong("makes a register callee-saved that is not an integer register"));
        }
        Ok(convention)
    }
}

impl FromIterator<(&'static str, Step)> for Steps {
    fn from_iter<I: IntoIterator<Item = (&'static str, Step)>>(steps: I) -> Steps {
        Steps(steps.into_iter().collect())
    }
}
