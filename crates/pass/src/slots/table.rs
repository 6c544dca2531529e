//! The compiler as a table: each slot is a plain function with a name.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;

use super::fold::{Folder, fold_each};
use crate::backend::{Step, Steps};
use crate::{Analysis, Const, Context, Function, Module, ModuleContext, Op, OrderedMap};

/// What fills one slot.
#[derive(Clone)]
pub enum Slot {
    /// Changes a function.
    Transform(fn(&mut Function, &Context)),
    /// Changes a whole module: it may add, remove and replace functions and globals.
    Module(fn(&mut Module, &ModuleContext)),
    /// Computes one operation on constants, for [`Context::fold`].
    Fold(Folder),
    /// Finds something out about a function, for [`Context::analysis`]. See [`Slot::analysis`].
    Analysis(Arc<Analyzer>),
    /// Does one step of code generation. See [`Slots::steps`].
    Step(Step),
}

type Analyzer = dyn Fn(&Function, &Context) -> Rc<dyn Analysis> + Send + Sync;
type ModuleAnalyzer = dyn Fn(&Module, &ModuleContext) -> Rc<dyn Analysis> + Send + Sync;

impl Slot {
    /// The slot for an analysis whose result is an `A`.
    pub fn analysis<A: Analysis>(analyze: fn(&Function, &Context) -> A) -> Slot {
        Slot::Analysis(Arc::new(move |f, cx| Rc::new(analyze(f, cx))))
    }

    /// Runs this as a pass over `f`. An analysis changes nothing, and gives its facts instead: a
    /// heading, and an indented line for each.
    ///
    /// # Panics
    /// If this is a [`Slot::Module`] or a [`Slot::Step`].
    pub fn run(&self, f: &mut Function, cx: &Context) -> Option<String> {
        match self {
            Slot::Transform(transform) => transform(f, cx),
            Slot::Module(_) => panic!("a pass over a module cannot run on one function"),
            Slot::Step(_) => panic!("a step of the back end cannot run on IR"),
            Slot::Fold(fold) => fold_each(f, *fold),
            Slot::Analysis(analyze) => return Some(analyze(f, cx).listing(f)),
        }
        None
    }
}

/// The table. Filled from `solutions`, it is the reference compiler; the grader then puts the
/// student's function in one slot.
#[derive(Clone, Default)]
pub struct Slots {
    named: OrderedMap<&'static str, Slot>,
    module_analyses: OrderedMap<&'static str, Arc<ModuleAnalyzer>>,
    /// Each is a `fn(&Function) -> T`.
    solvers: OrderedMap<&'static str, Arc<dyn Any + Send + Sync>>,
    /// What is in `constfold`, which is wanted too often to be looked up by name.
    folder: Option<Folder>,
    /// The slot that is being graded, and the others that it may use.
    limit: Option<(String, Vec<String>)>,
    /// Set in a handout that withholds solutions. See [`Slots::attempt`].
    pub is_partial: bool,
    pipeline: Option<fn() -> String>,
    pub(crate) guard: Option<Guard>,
}

/// Whether the transform of that name is to run on the function.
type Guard = fn(&str, &mut Function, &Context) -> bool;

/// What a pass unwinds with when a partial table lacks something that it needs.
struct Lacking;

impl Slots {
    /// Fills a slot, in place of what it held.
    pub fn set(&mut self, name: &'static str, slot: Slot) {
        if name == "constfold" {
            self.folder = if let Slot::Fold(folder) = slot { Some(folder) } else { None };
        }
        self.named.insert(name, slot);
    }

    /// What is in a slot, unless it is empty.
    pub fn get(&self, name: &str) -> Option<&Slot> {
        self.named.get(name)
    }

    /// Fills a slot with an analysis of the whole module, for [`ModuleContext::analysis`].
    pub fn set_module_analysis<A: Analysis>(
        &mut self,
        name: &'static str,
        analyze: fn(&Module, &ModuleContext) -> A,
    ) {
        self.module_analyses.insert(name, Arc::new(move |module, cx| Rc::new(analyze(module, cx))));
    }

    /// The names of those slots.
    pub fn module_analyses(&self) -> impl Iterator<Item = &'static str> {
        self.module_analyses.keys().copied()
    }

    /// What the analysis in the slot `name` finds, if it is one of the whole module.
    pub fn analyze_module(&self, name: &str, module: &Module) -> Option<Rc<dyn Analysis>> {
        Some(self.module_analyses.get(name)?(
            module,
            &ModuleContext::of(self, self.is_graded(name)),
        ))
    }

    /// Lets other passes start the solver of the slot `name`, by [`Context::solver_of`].
    pub fn lend<T: 'static>(&mut self, name: &'static str, start: fn(&Function) -> T) {
        self.solvers.insert(name, Arc::new(start));
    }

    pub(crate) fn solver<T: 'static>(&self, name: &str, f: &Function) -> T {
        let start = self.solvers.get(name).unwrap_or_else(|| self.lack(name));
        start.downcast_ref::<fn(&Function) -> T>().expect("that slot's solver has another type")(f)
    }

    /// Takes over all that `other` has in the slots that are wanted.
    pub fn take(&mut self, other: &Slots, is_wanted: impl Fn(&str) -> bool) {
        fn wanted<T: Clone>(
            map: &OrderedMap<&'static str, T>,
            is_wanted: impl Fn(&str) -> bool,
        ) -> impl Iterator<Item = (&'static str, T)> {
            map.iter()
                .filter(move |(name, _)| is_wanted(name))
                .map(|(&name, it)| (name, it.clone()))
        }
        wanted(&other.named, &is_wanted).for_each(|(name, slot)| self.set(name, slot));
        self.module_analyses.extend(wanted(&other.module_analyses, &is_wanted));
        self.solvers.extend(wanted(&other.solvers, &is_wanted));
        self.pipeline = other.pipeline.filter(|_| is_wanted("pipeline")).or(self.pipeline);
    }

    /// Lets the pass in the slot `graded` use only the slots that it `needs`. Those may use any.
    pub fn limit(&mut self, graded: &str, needs: Vec<String>) {
        self.limit = Some((graded.to_string(), needs));
    }

    pub(crate) fn is_graded(&self, name: &str) -> bool {
        self.limit.as_ref().is_some_and(|(graded, _)| graded == name)
    }

    /// Ends the pass that is being graded, unless it may use the slot `name`.
    #[track_caller]
    pub(crate) fn require_need(&self, name: &str) {
        if let Some((graded, needs)) = &self.limit
            && name != graded
            && !needs.iter().any(|need| need == name)
        {
            panic!("this pass uses `{name}`, which is not among the `needs` in its exercise.toml");
        }
    }

    /// Runs `pass` on `subject`. If the table is partial and the pass asks for an analysis that it
    /// lacks, `subject` is put back as it was, and the result is `None`.
    pub fn attempt<S: Clone, T>(
        &self,
        subject: &mut S,
        pass: impl FnOnce(&mut S) -> T,
    ) -> Option<T> {
        if !self.is_partial {
            return Some(pass(subject));
        }
        let before = subject.clone();
        match panic::catch_unwind(AssertUnwindSafe(|| pass(subject))) {
            Ok(result) => return Some(result),
            Err(reason) if reason.is::<Lacking>() => *subject = before,
            Err(reason) => panic::resume_unwind(reason),
        }
        None
    }

    /// Ends a pass that cannot go on without the empty slot `name`.
    pub(crate) fn lack(&self, name: &str) -> ! {
        if self.is_partial {
            panic::resume_unwind(Box::new(Lacking));
        }
        panic!("this pass needs `{name}`, whose slot is empty")
    }

    pub(crate) fn fold(&self, op: &Op) -> Option<Const> {
        super::fold::fold(op, self.folder?)
    }

    /// Lets `guard` keep a transform from a function that would be too much work for it.
    pub fn set_guard(&mut self, guard: Guard) {
        self.guard = Some(guard);
    }

    /// Fills the slot `pipeline`, which gives a list of the others, as `-passes=` spells it.
    pub fn set_pipeline(&mut self, passes: fn() -> String) {
        self.pipeline = Some(passes);
    }

    /// Empties that slot.
    pub fn clear_pipeline(&mut self) {
        self.pipeline = None;
    }

    /// What is in that slot, unless it is empty.
    pub fn pipeline(&self) -> Option<fn() -> String> {
        self.pipeline
    }

    /// The slots that the back end runs.
    pub fn steps(&self) -> Steps {
        let step = |(name, slot): (_, &Slot)| match *slot {
            Slot::Step(step) => Some((name, step)),
            _ => None,
        };
        self.iter().filter_map(step).collect()
    }

    /// The filled slots, but for the list of passes and the analyses of a module.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Slot)> {
        self.named.iter().map(|(&name, slot)| (name, slot))
    }
}
