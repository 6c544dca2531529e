//! Running passes, one after another, over a module.

use std::fmt;

use whittle_ir::{Diagnostic, Module, verify};
use whittle_pass::{Slot, Slots};

use crate::manager::{Manager, has_cycle};
use crate::{Level, Observer, Step};

/// A list of passes. Make one with [`Pipeline::parse`], or from a [`Level`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pipeline {
    /// The passes, in order.
    pub passes: Vec<Pass>,
}

/// One entry of a [`Pipeline`]. It displays as `-passes=` spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Runs the transform in this slot, on callees first. An empty slot does nothing.
    Transform(&'static str),
    /// Runs all these transforms on one function before it turns to the next, callees first, so
    /// that `inline` weighs a callee that is already simplified. None may be a [`Slot::Module`].
    BottomUp(Vec<&'static str>),
    /// As [`BottomUp`](Pass::BottomUp), but passes over each function that has no loop.
    OnLoops(Vec<&'static str>),
    /// As [`BottomUp`](Pass::BottomUp), and then once more on each function in which a call through
    /// a pointer has become a call by name, so that `inline` gets to weigh that.
    Devirtualizing(Vec<&'static str>),
    /// Prints the facts that the analysis in this slot finds.
    Print(&'static str),
    /// Stops with an error unless the module is well formed.
    Verify,
}

impl Pipeline {
    /// Runs each pass over every function, and calls `observe` after each pass.
    pub fn run(
        &self,
        module: &mut Module,
        slots: &Slots,
        mut observe: impl FnMut(Step),
    ) -> Result<(), Diagnostic> {
        self.run_with(module, slots, &mut observe)
    }

    /// As [`run`](Self::run), for an observer that wants to know more.
    pub fn run_with(
        &self,
        module: &mut Module,
        slots: &Slots,
        observer: &mut dyn Observer,
    ) -> Result<(), Diagnostic> {
        let mut manager = Manager { module, slots, observer };
        let mut rest = &self.passes[..];
        while let [pass, later @ ..] = rest {
            let groups = Vec::from_iter(rest.iter().map_while(|pass| manager.as_free_group(pass)));
            if groups.len() > 1 && !manager.observer.watches_steps() {
                manager.run_free_groups(&groups);
                rest = &rest[groups.len()..];
                continue;
            }
            rest = later;
            let mut printed = String::new();
            match pass {
                Pass::Verify => verify(manager.module)?,
                Pass::Print(name) => printed = manager.print(name)?,
                Pass::BottomUp(names) => manager.run_group(names, &|_| true)?,
                Pass::Devirtualizing(names) => manager.run_devirtualizing(names)?,
                Pass::OnLoops(names) => manager.run_group(names, &has_cycle)?,
                Pass::Transform(name) => match slots.get(name) {
                    Some(&Slot::Module(pass)) => manager.run_on_module(name, pass)?,
                    _ => manager.run_group(&[name], &|_| true)?,
                },
            }
            manager.observer.finished(Step { pass, module: manager.module, printed: &printed });
        }
        Ok(())
    }
}

impl From<Level> for Pipeline {
    fn from(level: Level) -> Pipeline {
        let own = crate::student::pipeline().filter(|_| level == Level::O2);
        own.unwrap_or_else(|| Pipeline { passes: level.passes() })
    }
}

impl Pass {
    /// Every pass that `slots` offers.
    pub fn all(slots: &Slots) -> Vec<Pass> {
        let pass = |(name, slot): (_, &Slot)| match slot {
            Slot::Analysis(_) => Some(Pass::Print(name)),
            Slot::Transform(_) | Slot::Module(_) | Slot::Fold(_) => Some(Pass::Transform(name)),
            Slot::Step(_) => None,
        };
        let of_modules = slots.module_analyses().map(Pass::Print);
        slots.iter().filter_map(pass).chain(of_modules).chain([Pass::Verify]).collect()
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pass::Transform(name) => out.write_str(name),
            Pass::BottomUp(names) => write!(out, "cgscc({})", names.join(",")),
            Pass::OnLoops(names) => write!(out, "loop({})", names.join(",")),
            Pass::Devirtualizing(names) => write!(out, "devirt<1>({})", names.join(",")),
            Pass::Print(name) => write!(out, "print<{name}>"),
            Pass::Verify => out.write_str("verify"),
        }
    }
}
