//! Interprocedural `sccp`: constants go into functions as arguments, and come out as results.
//!
//! A parameter is like a phi whose edges are the calls of its function, and a result is like a phi
//! whose edges are the `ret`s. Each function that can run gets a solver, the one from `sccp`, and
//! this pass carries facts from one solver to another. A function is supposed never to be called,
//! and never to return, until that is seen to happen.
//!
//! It ends because a solver is woken only when a fact is lowered, and each can be lowered only a
//! few times. Wegman and Zadeck sketch this in "Constant Propagation with Conditional Branches"
//! (1991), and LLVM's `ipsccp` works in the same way.
//!
//! # Contract
//!
//! - **Given:** a whole module, and from `cx.solver(f)` the solver of `sccp` for any function in
//!   it.
//! - **Achieve:** a parameter for which all the calls that can run pass one constant is replaced by
//!   it. So is the result of a call whose callee can return only one constant. This holds through
//!   recursion, and each function that can run is then simplified as by `sccp`. Where a constant
//!   pointer replaces a parameter, `memory(…)` stays true, on the function and on its calls.
//! - **Leave alone:** signatures, and each call that can run. Do not replace a `byval` parameter,
//!   one that unseen code may pass, the result of a `musttail` call, or the result of a body that
//!   the linker may exchange. No fact crosses a call that does not fit its callee.
//! - **Your choice:** the order of the work, whether you use that solver, and functions that never
//!   run.

use whittle_pass::*;

/// Replaces the values of `module` that are constant, and cuts the edges that never run.
pub fn run(module: &mut Module, cx: &ModuleContext) {
    // Step 1: once the facts are final, replace the parameters, and let each solver finish.
    // Step 2: replace the results too.
    // solution 1: solve, and then rewrite
    let graph = CallGraph::new(module);
    let solvers = solve(module, &graph, cx);
    for (&name, solver) in &solvers {
        replace_params(module, &graph, name, &**solver, cx);
    }
    for (name, solver) in &solvers {
        let f = &mut module.functions[name];
        // solution 2
        replace_results(f, &**solver);
        // end solution
        solver.finish(f);
    }
    // end solution
}

type Solvers = OrderedMap<Symbol, Box<dyn Solver>>;

/// All that is supposed about a module.
struct Search<'a> {
    module: &'a Module,
    graph: &'a CallGraph,
    cx: &'a ModuleContext<'a>,
    /// One for each function that is known to run.
    solvers: Solvers,
    /// The meet of all that a function was seen to return. No entry means `Unseen`.
    results: OrderedMap<Symbol, Fact>,
    /// The functions whose solvers have something to visit.
    awake: OrderedSet<Symbol>,
}

fn solve(module: &Module, graph: &CallGraph, cx: &ModuleContext) -> Solvers {
    // Step 1: start the search, and deal with each call that a solver hands over.
    // Step 2: and with each `ret`.
    // solution 1: let the solvers advance until none has work
    let (solvers, results, awake) = Default::default();
    let mut search = Search { module, graph, cx, solvers, results, awake };
    module.definitions().for_each(|f| search.seed(f));
    while let Some(name) = search.awake.pop() {
        let f = &module.functions[&name];
        while let Some(inst) = cx.analyze(module, |cx| search.solvers[&name].advance(f, cx)) {
            match f[inst] {
                Op::Call(ref call) => search.visit_call(f, inst, call),
                // solution 2
                Op::Return(Some(value)) => search.visit_return(f, value),
                // end solution
                _ => {}
            }
        }
    }
    search.solvers
    // end solution
}

impl<'a> Search<'a> {
    /// Takes in that `f` can run.
    fn reach(&mut self, f: &Function) {
        // solution 1: start a solver for `f`, if it has none
        if !self.solvers.contains_key(&f.name()) {
            self.solvers.insert(f.name(), self.cx.solver(f));
            self.awake.insert(f.name());
        }
        // end solution
    }

    /// What is supposed about a value of `f`, which has been reached.
    fn fact(&self, f: &Function, value: Value) -> Fact {
        self.solvers[&f.name()].fact_about(value)
    }

    /// Takes in that a parameter or call of `f` may also be as `fact` says, if `f` has been reached.
    fn suppose(&mut self, f: &Function, value: impl Into<Value>, fact: Fact) {
        // solution 1: tell the solver of `f`, and wake it if this is news
        if let Some(solver) = self.solvers.get_mut(&f.name())
            && solver.suppose(f, value.into(), fact)
        {
            self.awake.insert(f.name());
        }
        // end solution
    }
    // solution 1

    /// The function whose body `call` names, unless the two disagree about the signature.
    fn callee(&self, f: &Function, call: &Call) -> Option<&'a Function> {
        self.module.callee(call).filter(|callee| !callee.is_declaration() && call.fits(f, callee))
    }
    // end solution

    /// Allows for the calls of `f` that the search will never see.
    fn seed(&mut self, f: &Function) {
        // solution 1: allow for unseen callers
        if !self.graph.knows_all_calls(f.name()) {
            self.reach(f);
            for param in f.params() {
                self.suppose(f, param, Fact::Varies);
            }
        }
        // end solution
    }

    /// `call`, which is `inst` of `f`, can run, and the facts about its arguments may be new.
    fn visit_call(&mut self, f: &Function, inst: Inst, call: &Call) {
        // Step 1: carry the facts across the call, or allow for a callee that you cannot see.
        // Step 3: a `byval` parameter is not its argument.
        // solution 1: pass the arguments in, and the result out
        let Some(callee) = self.callee(f, call) else {
            return self.suppose(f, inst, Fact::Varies);
        };
        self.reach(callee);
        for (param, arg) in callee.params().into_iter().zip(&call.args) {
            let fact = self.fact(f, arg.value);
            // solution 3
            let fact = if callee.param_attrs(param).byval.is_some() { Fact::Varies } else { fact };
            // end solution
            self.suppose(callee, param, fact);
        }
        self.suppose(f, inst, self.result_of(callee));
        // end solution
    }

    /// What a call of `callee` gives, as far as is supposed now.
    fn result_of(&self, callee: &Function) -> Fact {
        // Step 2: what it was seen to return.
        // Step 3: but the body that you see may not be the one that runs.
        // solution 2
        // stub: Fact::Varies
        // solution 3
        if !callee.linking.linkage.is_exact() {
            return Fact::Varies;
        }
        // end solution
        self.results.get(&callee.name()).copied().unwrap_or(Fact::Unseen)
        // end solution
    }

    /// `f` can return `value`, and the fact about that may be new.
    fn visit_return(&mut self, f: &Function, value: Value) {
        // Step 2: the calls of `f` that were visited already must hear of this too.
        // solution 2
        let old = self.result_of(f);
        let new = self.solvers[&f.name()].meet(old, self.fact(f, value));
        if new != old {
            self.results.insert(f.name(), new);
            for site in self.graph.call_sites(f.name()) {
                self.suppose(&self.module.functions[&site.caller], site.inst, new);
            }
        }
        // end solution
    }
}

/// Makes the function `name` use constants in place of the parameters that are constant.
fn replace_params(
    module: &mut Module,
    graph: &CallGraph,
    name: Symbol,
    solver: &dyn Solver,
    cx: &ModuleContext,
) {
    // Step 1: the parameters themselves stay.
    // Step 4: what was reached through a pointer argument may now be reached without one.
    // solution 1: replace the constant parameters
    for param in module.functions[&name].params() {
        let f = &mut module.functions[&name];
        if let Fact::Constant(constant) = solver.fact_about(param.into())
            && f.is_used(param)
        {
            cx.remark(f, None, || format!("argument {} is always {constant}", param.index() + 1));
            f.replace_all_uses(param, constant);
            // solution 4
            if constant.ty().lane() == Type::Ptr {
                edit_memory_effects(module, graph, name, |it| it.other = it.other | it.args);
            }
            // end solution
        }
    }
    // end solution
}

/// Makes `f` use constants in place of the results of calls that are constant.
fn replace_results(f: &mut Function, solver: &dyn Solver) {
    // Step 2: replace the uses of each such call, and keep the call.
    // Step 3: a `ret` must go on using the `musttail` call before it.
    // solution 2
    for inst in f.insts() {
        let Op::Call(call) = &f[inst] else { continue };
        // solution 3
        if call.tail == Some(Tail::Must) {
            continue;
        }
        // end solution
        if let Fact::Constant(constant) = solver.fact_about(inst.into()) {
            f.replace_all_uses(inst, constant);
        }
    }
    // end solution
}
