//! Running passes, one after another, over a module.

use std::fmt;

use whittle_ir::{Block, Diagnostic, Function, Module, OrderedMap, Symbol, Table, verify};
use whittle_pass::{Cache, CallGraph, Context, ModuleContext, Slot, Slots};

use crate::{Level, Observer, Run, Step};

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
        let mut manager = Manager { module, slots, observer, caches: OrderedMap::default() };
        for pass in &self.passes {
            let mut printed = String::new();
            match pass {
                Pass::Verify => verify(manager.module)?,
                Pass::Print(name) => printed = manager.print(name)?,
                Pass::BottomUp(names) => manager.run_bottom_up(names, |_| true)?,
                Pass::OnLoops(names) => manager.run_bottom_up(names, has_cycle)?,
                Pass::Transform(name) => match slots.get(name) {
                    Some(&Slot::Module(pass)) => manager.run_on_module(name, pass)?,
                    _ => manager.run_bottom_up(&[name], |_| true)?,
                },
            }
            manager.observer.finished(Step { pass, module: manager.module, printed: &printed });
        }
        Ok(())
    }
}

struct Manager<'a> {
    module: &'a mut Module,
    slots: &'a Slots,
    observer: &'a mut dyn Observer,
    caches: OrderedMap<Symbol, Cache>,
}

impl Manager<'_> {
    fn print(&mut self, name: &'static str) -> Result<String, Diagnostic> {
        let graph = CallGraph::new(self.module);
        let mut printed = String::new();
        for function in self.module.definitions().map(|f| f.name()).collect::<Vec<_>>() {
            printed.extend(self.run_on(name, function, &graph)?);
        }
        Ok(printed)
    }

    fn run_bottom_up(
        &mut self,
        names: &[&'static str],
        is_wanted: fn(&Function) -> bool,
    ) -> Result<(), Diagnostic> {
        let graph = CallGraph::new(self.module);
        for function in graph.bottom_up() {
            if !is_wanted(&self.module.functions[&function]) {
                continue;
            }
            for name in names {
                self.run_on(name, function, &graph)?;
            }
        }
        Ok(())
    }

    fn run_on_module(
        &mut self,
        name: &'static str,
        pass: fn(&mut Module, &ModuleContext),
    ) -> Result<(), Diagnostic> {
        if !self.observer.starting(name, None) {
            return Ok(());
        }
        let mut cx = ModuleContext::new(self.slots);
        if self.observer.wants_remarks(name) {
            cx.keep_remarks();
        }
        self.slots.attempt(self.module, |module| pass(module, &cx));
        // A function that was replaced may have the name and the version of the old one.
        self.caches.clear();
        let (module, remarks) = (&*self.module, cx.into_remarks());
        self.observer.ran(Run { slot: name, function: None, module, changed: true, remarks })
    }

    /// Runs one slot on one function. An analysis gives its facts.
    fn run_on(
        &mut self,
        name: &'static str,
        function: Symbol,
        graph: &CallGraph,
    ) -> Result<Option<String>, Diagnostic> {
        let Some(slot) = self.slots.get(name) else { return Ok(None) };
        if !self.observer.starting(name, Some(function)) {
            return Ok(None);
        }
        let cache = self.caches.entry(function).or_default();
        let (facts, changed, remarks) = self.module.edit(function, |f, module| {
            let mut cx = Context::new(module, self.slots, cache).with_call_graph(graph);
            if self.observer.wants_remarks(name) {
                cx.keep_remarks();
            }
            let version = f.version();
            (self.slots.attempt(f, |f| slot.run(f, &cx)), f.version() != version, cx.into_remarks())
        });
        if facts.is_none() {
            // The function is back at an older version.
            *cache = Cache::default();
        }
        let function = Some(function);
        self.observer.ran(Run { slot: name, function, module: self.module, changed, remarks })?;
        Ok(facts.flatten())
    }
}

/// Whether some edge goes backward in reverse postorder, which is cheaper to tell than what the
/// loops are.
fn has_cycle(f: &Function) -> bool {
    let mut passed: Table<Block, bool> = Table::new();
    f.reverse_postorder().into_iter().any(|block| {
        passed[block] = true;
        f[f.terminator(block)].targets().any(|to| passed[to])
    })
}

impl From<Level> for Pipeline {
    fn from(level: Level) -> Pipeline {
        Pipeline { passes: level.passes() }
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
        slots.iter().filter_map(pass).chain([Pass::Verify]).collect()
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pass::Transform(name) => out.write_str(name),
            Pass::BottomUp(names) => write!(out, "cgscc({})", names.join(",")),
            Pass::OnLoops(names) => write!(out, "loop({})", names.join(",")),
            Pass::Print(name) => write!(out, "print<{name}>"),
            Pass::Verify => out.write_str("verify"),
        }
    }
}
