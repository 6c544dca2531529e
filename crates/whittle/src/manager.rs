//! The pass manager: decides on which function each slot runs, when, and on which thread.

use whittle_ir::{Block, Diagnostic, Function, Module, Op, OrderedSet, Symbol, Table, parallel};
use whittle_pass::{CallGraph, ModuleContext, Slots};

use crate::visit::{Outcome, Visit, World};
use crate::{Observer, Pass, Run, waves};

pub(crate) struct Manager<'a> {
    pub module: &'a mut Module,
    pub slots: &'a Slots,
    pub observer: &'a mut dyn Observer,
}

type Filter<'a> = &'a (dyn Fn(&Function) -> bool + Sync);

/// Transforms that run on a function one after another, if it passes the filter.
type Group<'a> = (&'a [&'static str], Filter<'a>);

impl Manager<'_> {
    /// The transforms of `pass`, if they may take the functions in any order, or all at once.
    pub fn as_free_group<'p>(&self, pass: &'p Pass) -> Option<Group<'p>> {
        let group: Group = match pass {
            Pass::OnLoops(names) => (names, &has_cycle),
            _ => (pass.on_each_function(self.slots)?, &|_| true),
        };
        self.is_free(group.0).then_some(group)
    }

    /// Takes each function through all the groups, so that no thread waits for another in between.
    pub fn run_free_groups(&mut self, groups: &[Group]) {
        self.run_wave(&self.definitions(), groups, None);
    }

    /// Runs all of `names` on each function that `is_wanted`, callees first.
    pub fn run_group(
        &mut self,
        names: &[&'static str],
        is_wanted: Filter,
    ) -> Result<(), Diagnostic> {
        if self.is_free(names) {
            self.run_free_groups(&[(names, is_wanted)]);
            return Ok(());
        }
        self.run_bottom_up(names, is_wanted, &CallGraph::new(self.module))
    }

    /// Runs the group, and runs it again where it has found out whom a call through a pointer calls.
    pub fn run_devirtualizing(&mut self, names: &[&'static str]) -> Result<(), Diagnostic> {
        let graph = CallGraph::new(self.module);
        self.run_bottom_up(names, &|_| true, &graph)?;
        let with_news = |f: &Function| has_new_callee(f, self.module, &graph).then_some(f.name());
        let again: OrderedSet<Symbol> =
            parallel::map(self.module.definitions(), with_news).into_iter().flatten().collect();
        if again.is_empty() {
            Ok(())
        } else {
            self.run_group(names, &|f| again.contains(&f.name()))
        }
    }

    pub fn run_on_module(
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
        let (module, remarks) = (&*self.module, cx.into_remarks());
        self.observer.ran(Run { slot: name, function: None, module, changed: true, remarks })
    }

    /// The facts that the analysis `name` finds, in the order of the text.
    pub fn print(&mut self, name: &'static str) -> Result<String, Diagnostic> {
        let of_module =
            self.slots.attempt(&mut (), |_| self.slots.analyze_module(name, self.module));
        if let Some(result) = of_module.flatten() {
            return Ok(self.module.definitions().map(|f| result.listing(f)).collect());
        }
        let graph = CallGraph::new(self.module);
        let mut printed = String::new();
        for function in self.definitions() {
            printed.extend(self.run_watched(name, function, &mut Visit::default(), &graph)?);
        }
        Ok(printed)
    }

    fn run_bottom_up(
        &mut self,
        names: &[&'static str],
        is_wanted: Filter,
        graph: &CallGraph,
    ) -> Result<(), Diagnostic> {
        if self.can_run_in_waves(names) {
            for wave in waves::of(graph) {
                self.run_wave(&wave, &[(names, is_wanted)], Some(graph));
            }
            return Ok(());
        }
        for function in graph.bottom_up() {
            if is_wanted(&self.module.functions[&function]) {
                let mut visit = Visit::default();
                for name in names {
                    self.run_watched(name, function, &mut visit, graph)?;
                }
            }
        }
        Ok(())
    }

    fn is_free(&self, names: &[&str]) -> bool {
        self.can_run_in_waves(names) && !waves::need_order(names)
    }

    fn can_run_in_waves(&self, names: &[&str]) -> bool {
        parallel::is_enabled() && !self.observer.watches_runs() && waves::suit(names)
    }

    fn run_wave(&mut self, wave: &[Symbol], groups: &[Group], graph: Option<&CallGraph>) {
        self.module.edit_all(wave, |f, module| {
            let (mut visit, world) = (Visit::default(), World { module, slots: self.slots, graph });
            for &(names, is_wanted) in groups {
                for name in if is_wanted(f) { names } else { &[] } {
                    if visit.is_worth_running(name, f) {
                        visit.run(name, f, world, false);
                    }
                }
            }
            visit.leave(f);
        });
    }

    /// Runs one slot on one function, and tells the observer. An analysis gives its facts.
    fn run_watched(
        &mut self,
        name: &'static str,
        function: Symbol,
        visit: &mut Visit,
        graph: &CallGraph,
    ) -> Result<Option<String>, Diagnostic> {
        if self.slots.get(name).is_none()
            || !visit.is_worth_running(name, &self.module.functions[&function])
            || !self.observer.starting(name, Some(function))
        {
            return Ok(None);
        }
        let wants_remarks = self.observer.wants_remarks(name);
        let Outcome { facts, changed, remarks } = self.module.edit(function, |f, module| {
            let world = World { module, slots: self.slots, graph: Some(graph) };
            visit.run(name, f, world, wants_remarks)
        });
        let function = Some(function);
        self.observer.ran(Run { slot: name, function, module: self.module, changed, remarks })?;
        Ok(facts)
    }

    fn definitions(&self) -> Vec<Symbol> {
        self.module.definitions().map(Function::name).collect()
    }
}

/// Whether `f` now calls by name a function whose address was taken in the `old` graph. A call that
/// it had already does not count, and nor does one that it may have copied from a callee.
fn has_new_callee(f: &Function, module: &Module, old: &CallGraph) -> bool {
    let is_new = |callee| {
        let mut callers = old.call_sites(callee).iter().map(|site| site.caller);
        !old.calls(f.name(), callee) && !callers.any(|caller| old.calls(f.name(), caller))
    };
    f.insts().into_iter().any(|inst| {
        let Op::Call(call) = &f[inst] else { return false };
        let callee = module.callee(call).filter(|callee| !callee.is_declaration());
        callee.is_some_and(|callee| old.is_address_taken(callee.name()) && is_new(callee.name()))
    })
}

/// Whether some edge goes backward in reverse postorder, which is cheaper to tell than what the
/// loops are.
pub(crate) fn has_cycle(f: &Function) -> bool {
    let mut passed: Table<Block, bool> = Table::new();
    f.reverse_postorder().into_iter().any(|block| {
        passed[block] = true;
        f[f.terminator(block)].targets().any(|to| passed[to])
    })
}
