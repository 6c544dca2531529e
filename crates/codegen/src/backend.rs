//! The stages of the back end, in order.

use std::cmp::Reverse;

use whittle_ir::{Diagnostic, Function, Module, parallel};

use crate::mir::{Class, Form, MFunction};
use crate::{
    Allocation, Code, Effort, Options, Progress, Rules, Snapshot, Stage, Step, Steps, Target,
    allocation, emit, flow, legalize, object, phis, requests, schedule, tail_calls, unwind,
};

/// The slots that allocate registers.
pub const ALLOCATORS: [&str; 3] = ["regalloc", "graph-coloring", "linear-scan"];

/// The assembly for `module`, which must pass the verifier. Its functions are compiled in
/// [parallel], and neither the text nor the error depends on the number of threads.
pub fn compile(module: &Module, options: &Options, steps: &Steps) -> Result<String, Diagnostic> {
    let backend = Backend::new(module, options, steps, &|_| {})?;
    let mut file = object::File::new(module, backend.target.format)?;
    let mut functions: Vec<_> = emitted(module).collect();
    // A large function that started last would leave the other threads idle.
    functions.sort_by_key(|(_, f)| Reverse(f.inst_count()));
    let mut done = parallel::map(functions, |(number, f)| (number, f, backend.function(f, number)));
    done.sort_unstable_by_key(|&(number, ..)| number);
    file.reserve(done.iter().flat_map(|(.., code)| code));
    for (_, f, code) in done {
        file.function(f, &code?)?;
    }
    file.finish()
}

/// As [`compile`], but one function at a time. `watch` hears of each in turn, and sees it after
/// each stage.
pub fn compile_watched(
    module: &Module,
    options: &Options,
    steps: &Steps,
    watch: &(dyn Fn(Progress) + Sync),
) -> Result<String, Diagnostic> {
    let backend = Backend::new(module, options, steps, watch)?;
    let mut file = object::File::new(module, backend.target.format)?;
    for (number, f) in emitted(module) {
        watch(Progress::Started(f));
        file.function(f, &backend.function(f, number)?)?;
    }
    file.finish()
}

/// The functions that go in the object file, each with its number.
fn emitted(module: &Module) -> impl Iterator<Item = (usize, &Function)> {
    module.definitions().filter(|f| object::is_emitted(f.linking)).enumerate()
}

/// Compiles the functions of one module.
struct Backend<'a> {
    module: &'a Module,
    options: &'a Options,
    steps: &'a Steps,
    target: &'static Target,
    watch: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Backend<'a> {
    /// Fails if there is no back end for the machine.
    fn new(
        module: &'a Module,
        options: &'a Options,
        steps: &'a Steps,
        watch: &'a (dyn Fn(Progress) + Sync),
    ) -> Result<Self, Diagnostic> {
        let target = Target::for_triple(options.triple.as_deref().or(module.triple.as_deref()))?;
        let target = target.with_features(&options.features)?;
        Ok(Backend { module, options, steps, target, watch })
    }

    /// Takes `f` through all the stages. No other function of the module has this `number`.
    fn function(&self, f: &Function, number: usize) -> Result<Code, Diagnostic> {
        let target = self.target.for_function(f.attrs);
        let f = &mut self.select(f, target)?;

        match self.steps.get("out-of-ssa") {
            Some(Step::LeaveSsa(leave_ssa)) if self.optimizes() => leave_ssa(f),
            _ => phis::copy_twice(f),
        }
        self.verify(Stage::LeaveSsa, f, Form::Virtual)?;

        if self.optimizes() {
            flow::estimate(f);
        }
        self.show(Snapshot::new(Stage::Order, f));
        if self.optimizes() {
            allocation::spill_far_values(f);
        }
        self.schedule(f)?;
        self.allocate(f)?;

        if self.optimizes() {
            flow::lay_out_blocks(f);
            (target.peephole)(f);
        }
        unwind::add_landing_pads(f, target.thrown);
        (target.lay_out_frame)(f, self.steps)?;
        Ok(emit::emit(f, self.module, target.format, target.syntax, number))
    }

    /// Machine instructions for `f`, on virtual registers and with phis.
    fn select(&self, f: &Function, target: &Target) -> Result<MFunction, Diagnostic> {
        let rules = match requests::avoids_vectors(f, target) {
            true => Rules { vector_bytes: 0, widest_move: 8, ..target.rules },
            false => target.rules,
        };
        let mut legal = legalize(f, self.module, &rules)?;
        requests::check(&legal.function, self.module, target)?;
        tail_calls::prepare(&mut legal.function, self.options.effort);
        let code = (target.select)(&legal, self.module, self.steps)?;
        requests::check_registers(f, &code, target)?;
        let mut f = code;
        f.handlers = std::mem::take(&mut legal.handlers);
        drop(legal);
        self.verify(Stage::Select, &f, Form::Ssa)?;
        if self.optimizes() {
            flow::share_constants(&mut f);
        }
        self.show(Snapshot::new(Stage::Hoist, &f));
        for class in [Class::Int, Class::Float] {
            let surplus = f.allocatable(class).skip(self.options.registers.unwrap_or(usize::MAX));
            f.reserved = f.reserved | surplus.collect();
        }
        Ok(f)
    }

    /// Reorders the instructions of each block, if the options ask for that.
    fn schedule(&self, f: &mut MFunction) -> Result<(), Diagnostic> {
        if !self.options.schedules {
            return Ok(());
        }
        let before = self.options.check.then(|| f.clone());
        if let (Some(Step::LeaveSsa(reorder)), Some(Step::Liveness(liveness)), true) =
            (self.steps.get("schedule"), self.steps.get("liveness"), self.optimizes())
        {
            let liveness = liveness(f);
            schedule::note_liveness(f, &liveness);
            reorder(f);
        }
        self.show(Snapshot::new(Stage::Schedule, f));
        self.require(f, before.map_or(Ok(()), |before| schedule::check(&before, f)))
    }

    /// Replaces the virtual registers with physical ones and stack slots.
    fn allocate(&self, f: &mut MFunction) -> Result<(), Diagnostic> {
        let before = self.options.check.then(|| f.clone());
        match self.plan_allocation(f) {
            Some(mut plan) => {
                self.require(
                    f,
                    before.as_ref().map_or(Ok(()), |before| plan.check_choices(before)),
                )?;
                if self.options.effort == Effort::Full && !self.options.keeps_allocation {
                    allocation::favor_loops(f, &mut plan);
                }
                allocation::apply(f, plan)
            }
            None => allocation::keep_on_stack(f),
        }
        self.verify(Stage::Allocate, f, Form::Physical)?;
        self.require(f, before.map_or(Ok(()), |before| allocation::check(&before, f)))
    }

    /// What the allocator decides. `None` if every value is to stay on the stack.
    fn plan_allocation(&self, f: &mut MFunction) -> Option<Allocation> {
        let chosen = self.options.allocator.as_deref();
        let allocators: &[&str] = match self.options.effort {
            // `longjmp` comes back along no edge, so no liveness could be trusted.
            _ if f.calls_returns_twice => &[],
            Effort::None => &[],
            _ if chosen.is_some() => chosen.as_slice(),
            Effort::Quick => &["linear-scan"],
            Effort::Full => &["regalloc", "linear-scan"],
        };
        let Step::Allocate(allocate) = allocators.iter().find_map(|name| self.steps.get(name))?
        else {
            return None;
        };
        let Step::Liveness(liveness) = self.steps.get("liveness")? else { return None };
        let liveness = liveness(f);
        self.show(Snapshot { liveness: Some(&liveness), ..Snapshot::new(Stage::Liveness, f) });
        let plan = allocate(f, liveness);
        self.show(Snapshot { allocation: Some(&plan), ..Snapshot::new(Stage::Assign, f) });
        Some(plan)
    }

    fn show(&self, snapshot: Snapshot) {
        (self.watch)(Progress::Reached(snapshot));
    }

    /// Shows what `stage` has made and, if the options ask, holds it to the rules of `form`.
    fn verify(&self, stage: Stage, f: &MFunction, form: Form) -> Result<(), Diagnostic> {
        self.show(Snapshot::new(stage, f));
        self.require(f, if self.options.check { f.verify(form) } else { Ok(()) })
    }

    fn require(&self, f: &MFunction, verdict: Result<(), String>) -> Result<(), Diagnostic> {
        verdict.map_err(|rule| {
            (self.watch)(Progress::Broken(&rule));
            Diagnostic::new(f.span, format!("the machine code of {} is wrong: {rule}", f.name))
        })
    }

    fn optimizes(&self) -> bool {
        self.options.effort > Effort::None
    }
}
