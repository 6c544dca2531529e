//! Running passes, one after another, over a module.

use whittle_ir::{Diagnostic, Module, verify};
use whittle_pass::{Slot, Slots};

use crate::manager::{Manager, has_cycle};
use crate::{Observer, Pass, Step};

/// A list of passes. Make one with [`Pipeline::parse`], or from a [`Level`](crate::Level).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pipeline {
    /// The passes, in order.
    pub passes: Vec<Pass>,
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
