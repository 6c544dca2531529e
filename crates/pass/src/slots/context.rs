use std::cell::Cell;
use std::rc::Rc;

use super::remark::Remarks;
use crate::{
    Analysis, Cache, CallGraph, Const, DomTree, Function, Inst, Module, Op, Remark, Slot, Slots,
};

/// What a pass may know besides its function: the rest of the module, and the analyses.
///
/// While one exercise is graded, every analysis here is the reference solution, so a mistake in an
/// earlier exercise never breaks a later one. No method leads to the solution of the exercise
/// itself. A method that is not named for its slot reaches only the `needs` in `exercise.toml`,
/// and the slots that do have a method.
pub struct Context<'a> {
    module: &'a Module,
    slots: &'a Slots,
    cache: &'a Cache,
    call_graph: Option<&'a CallGraph>,
    variant: Option<&'static str>,
    /// Whether a slot is at work for the one that is being graded, and so may use any other.
    is_serving: Cell<bool>,
    remarks: Remarks,
}

impl<'a> Context<'a> {
    /// The context of one function of `module`, whose analyses are kept in `cache`.
    pub fn new(module: &'a Module, slots: &'a Slots, cache: &'a Cache) -> Self {
        let is_serving = Cell::new(false);
        Context {
            module,
            slots,
            cache,
            call_graph: None,
            variant: None,
            is_serving,
            remarks: Remarks::default(),
        }
    }

    pub(crate) fn serving(self, is_serving: bool) -> Self {
        Context { is_serving: Cell::new(is_serving), ..self }
    }

    /// Does `work`, which is that of the slot `name`.
    #[track_caller]
    fn enter<T>(&self, name: &str, work: impl FnOnce() -> T) -> T {
        let was_serving = self.is_serving.get();
        if !was_serving {
            self.slots.require_need(name);
        }
        self.is_serving.set(!self.slots.is_graded(name));
        let result = work();
        self.is_serving.set(was_serving);
        result
    }

    /// For whoever runs a transform: lets it ask for the [`call_graph`](Self::call_graph).
    pub fn with_call_graph(self, graph: &'a CallGraph) -> Self {
        Context { call_graph: Some(graph), ..self }
    }

    /// Who called whom when the walk over the functions began. Later changes do not show in it.
    ///
    /// # Panics
    /// If whoever runs the pass gave it none.
    pub fn call_graph(&self) -> &'a CallGraph {
        self.call_graph.expect("this pass needs a context made `with_call_graph`")
    }

    /// The module. The function that is being changed is only declared in it.
    pub fn module(&self) -> &'a Module {
        self.module
    }

    /// The constant that `op` computes, if its operands are enough to tell. An operation that
    /// folds has no effect, so its instruction can be replaced by the constant.
    pub fn fold(&self, op: &Op) -> Option<Const> {
        self.enter("constfold", || self.slots.fold(op))
    }

    /// Runs `mem2reg` on `f`, for a pass that makes slots which are meant to be promoted.
    pub fn promote_slots(&self, f: &mut Function) {
        self.run("mem2reg", f);
    }

    /// Runs the transform of one function that is in the slot `name`.
    #[track_caller]
    pub fn run(&self, name: &str, f: &mut Function) {
        self.enter(name, || match self.slots.get(name) {
            Some(Slot::Transform(transform)) if self.admits(name, f) => transform(f, self),
            Some(Slot::Transform(_)) => {}
            Some(_) => panic!("`{name}` is no transform of one function"),
            None => self.slots.lack(name),
        })
    }

    /// For whoever runs the transform `name`: whether the table's [guard](Slots::set_guard) lets it
    /// run on `f`.
    pub fn admits(&self, name: &str, f: &mut Function) -> bool {
        let was_serving = self.is_serving.replace(true);
        let verdict = self.slots.guard.is_none_or(|guard| guard(name, f, self));
        self.is_serving.set(was_serving);
        verdict
    }

    /// What `pub fn solver` of the exercise `name` gives for `f`.
    #[track_caller]
    pub fn solver_of<T: 'static>(&self, name: &str, f: &Function) -> T {
        self.enter(name, || self.slots.solver(name, f))
    }

    /// For whoever runs a transform: tells it which [`variant`](Self::variant) of its work to do.
    /// That is how `loop-unroll-full` is made from `loop-unroll`.
    pub fn with_variant(self, variant: Option<&'static str>) -> Self {
        Context { variant, ..self }
    }

    /// Which variant of the running pass was asked for; `None` for the pass as a whole.
    pub fn variant(&self) -> Option<&'static str> {
        self.variant
    }

    /// The dominator tree of `f`.
    pub fn dominators(&self, f: &Function) -> Rc<DomTree> {
        self.analysis(f)
    }

    /// The post-dominator tree of `f`. It is built afresh on each call.
    pub fn post_dominators(&self, f: &Function) -> crate::PostDominators {
        crate::PostDominators::new(f, self)
    }

    /// The natural loops of `f`.
    pub fn loops(&self, f: &Function) -> Rc<crate::Loops> {
        self.analysis(f)
    }

    /// Puts every loop of `f` in canonical form, and gives the loops. Each then has a preheader,
    /// one latch and exit blocks of its own ([`simplify_loops`](crate::simplify_loops)), and its
    /// values are used outside it only by the phis of those ([`close_loops`](crate::close_loops)).
    ///
    /// Call it once for each round over the loops, not for each loop. Changing a loop from its
    /// preheader to its exit blocks leaves the result true of every loop that is not around it.
    ///
    /// In `whittle`, it gives no loops if that form would be out of all proportion to `f`.
    pub fn canonical_loops(&self, f: &mut Function) -> Rc<crate::Loops> {
        if self.cache.canonical_at.get() != Some(f.version()) {
            if !self.admits("lcssa", f) {
                return Rc::new(crate::Loops::new(f, Default::default()));
            }
            crate::simplify_loops(f, self);
            crate::close_loops(f, self);
            self.cache.canonical_at.set(Some(f.version()));
        }
        self.loops(f)
    }

    /// The context of another function, whose analyses are kept in `cache`.
    pub(crate) fn with_cache<'b>(&'b self, cache: &'b Cache) -> Context<'b> {
        Context::new(self.module, self.slots, cache).serving(self.is_serving.get())
    }

    /// What the accesses of memory in `f` have to do with each other.
    pub fn aliases(&self, f: &Function) -> Rc<crate::Aliases> {
        self.analysis(f)
    }

    /// How the integers and pointers of `f` change as its loops go round.
    pub fn scev(&self, f: &Function) -> Rc<crate::Scev> {
        self.analysis(f)
    }

    /// The machine that the code is for.
    pub fn machine(&self) -> crate::Machine {
        crate::Machine::of(self.module)
    }

    /// An analysis of `f` as it is now, computed only if `f` has changed since it last was.
    ///
    /// # Panics
    /// If the analysis's slot is empty.
    #[track_caller]
    pub fn analysis<A: Analysis>(&self, f: &Function) -> Rc<A> {
        self.enter(A::slot(), || match self.slots.get(A::slot()) {
            Some(Slot::Analysis(analyze)) => self.cache.get(f, || analyze(f, self)),
            _ if self.slots.module_analyses().any(|name| name == A::slot()) => {
                panic!("only a pass over the module can ask for `{}`", A::slot())
            }
            _ => self.slots.lack(A::slot()),
        })
    }

    /// As [`analysis`](Self::analysis), for a pass that can do without: `None` if the slot is empty,
    /// as it is in a handout that withholds it.
    #[track_caller]
    pub fn optional_analysis<A: Analysis>(&self, f: &Function) -> Option<Rc<A>> {
        self.slots.get(A::slot())?;
        Some(self.analysis(f))
    }

    /// Says what the pass is doing to `inst`, for `-Rpass`. `message` is called only if someone asks.
    #[track_caller]
    pub fn remark(&self, f: &Function, inst: Inst, message: impl FnOnce() -> String) {
        self.remarks.add(f, Some(inst), false, message);
    }

    /// Says what the pass could not do to `inst`, and why, for `-Rpass-missed`.
    #[track_caller]
    pub fn missed(&self, f: &Function, inst: Inst, message: impl FnOnce() -> String) {
        self.remarks.add(f, Some(inst), true, message);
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
