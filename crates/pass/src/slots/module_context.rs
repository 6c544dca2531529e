use std::rc::Rc;

use super::analysis::downcast;
use super::remark::Remarks;
use crate::{
    Analysis, Cache, Const, Context, Fact, Function, Inst, Module, Op, Remark, Slots, Solver,
};

/// What a pass over a whole module may ask for.
pub struct ModuleContext<'a> {
    slots: &'a Slots,
    /// Whether its pass is held to the limit of the table, if that has one.
    is_graded: bool,
    remarks: Remarks,
}

impl<'a> ModuleContext<'a> {
    /// A context whose folding and analyses come from `slots`.
    pub fn new(slots: &'a Slots) -> Self {
        ModuleContext::of(slots, true)
    }

    pub(crate) fn of(slots: &'a Slots, is_graded: bool) -> Self {
        ModuleContext { slots, is_graded, remarks: Remarks::default() }
    }

    #[track_caller]
    fn slots_for(&self, name: &str) -> &Slots {
        if self.is_graded {
            self.slots.require_need(name);
        }
        self.slots
    }

    /// As [`Context::fold`].
    pub fn fold(&self, op: &Op) -> Option<Const> {
        self.slots_for("constfold").fold(op)
    }

    /// Lends `work` a [`Context`], for the analyses of **one** function of `module`:
    /// `cx.analyze(module, |cx| cx.dominators(f))`. Nothing is cached from one call to the next.
    pub fn analyze<T>(&self, module: &Module, work: impl FnOnce(&Context) -> T) -> T {
        work(&Context::new(module, self.slots, &Cache::default()).serving(!self.is_graded))
    }

    /// An analysis of the whole `module`. It is computed afresh on each call.
    ///
    /// # Panics
    /// If the analysis's slot is empty.
    #[track_caller]
    pub fn analysis<A: Analysis>(&self, module: &Module) -> Rc<A> {
        let result = self.slots_for(A::slot()).analyze_module(A::slot(), module);
        downcast(result.unwrap_or_else(|| self.slots.lack(A::slot())))
    }

    /// As [`Context::solver_of`].
    #[track_caller]
    pub fn solver_of<T: 'static>(&self, name: &str, f: &Function) -> T {
        self.slots_for(name).solver(name, f)
    }

    /// The solver of `sccp`, at the entry of `f`. It takes a phi of hundreds of entries to vary.
    ///
    /// # Panics
    /// If the table has none.
    pub fn solver(&self, f: &Function) -> Box<dyn Solver> {
        let mut solver: Box<dyn Solver> = self.solver_of("sccp", f);
        // It would read such a phi again for each callee that it hears from.
        for block in f.blocks().into_iter().filter(|&block| f.predecessor_count(block) > 200) {
            f.phis(block).into_iter().for_each(|it| _ = solver.suppose(f, it.into(), Fact::Varies));
        }
        solver
    }

    /// Says what the pass is doing to `inst`, or with `None` to all of `f`, for `-Rpass`.
    #[track_caller]
    pub fn remark(
        &self,
        f: &Function,
        inst: impl Into<Option<Inst>>,
        message: impl FnOnce() -> String,
    ) {
        self.remarks.add(f, inst.into(), false, message);
    }

    /// Says what the pass could not do, and why, for `-Rpass-missed`.
    #[track_caller]
    pub fn missed(
        &self,
        f: &Function,
        inst: impl Into<Option<Inst>>,
        message: impl FnOnce() -> String,
    ) {
        self.remarks.add(f, inst.into(), true, message);
    }

    /// For whoever runs the pass: keeps its remarks from now on.
    pub fn keep_remarks(&mut self) {
        self.remarks.listen();
    }

    /// The remarks that were kept.
    pub fn into_remarks(self) -> Vec<Remark> {
        self.remarks.into_list()
    }
}
