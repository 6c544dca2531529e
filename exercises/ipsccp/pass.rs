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
    todo!("step 1: solve, and then rewrite")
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
    todo!("step 1: let the solvers advance until none has work")
}

impl<'a> Search<'a> {
    /// Takes in that `f` can run.
    fn reach(&mut self, f: &Function) {
        todo!("step 1: start a solver for `f`, if it has none")
    }

    /// What is supposed about a value of `f`, which has been reached.
    fn fact(&self, f: &Function, value: Value) -> Fact {
        self.solvers[&f.name()].fact_about(value)
    }

    /// Takes in that a parameter or call of `f` may also be as `fact` says, if `f` has been reached.
    fn suppose(&mut self, f: &Function, value: impl Into<Value>, fact: Fact) {
        todo!("step 1: tell the solver of `f`, and wake it if this is news")
    }

    /// Allows for the calls of `f` that the search will never see.
    fn seed(&mut self, f: &Function) {
        todo!("step 1: allow for unseen callers")
    }

    /// `call`, which is `inst` of `f`, can run, and the facts about its arguments may be new.
    fn visit_call(&mut self, f: &Function, inst: Inst, call: &Call) {
        // Step 1: carry the facts across the call, or allow for a callee that you cannot see.
        // Step 3: a `byval` parameter is not its argument.
        todo!("step 1: pass the arguments in, and the result out")
    }

    /// What a call of `callee` gives, as far as is supposed now.
    fn result_of(&self, callee: &Function) -> Fact {
        // Step 2: what it was seen to return.
        // Step 3: but the body that you see may not be the one that runs.
        Fact::Varies
    }

    /// `f` can return `value`, and the fact about that may be new.
    fn visit_return(&mut self, f: &Function, value: Value) {
        // Step 2: the calls of `f` that were visited already must hear of this too.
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
    todo!("step 1: replace the constant parameters")
}

/// Makes `f` use constants in place of the results of calls that are constant.
fn replace_results(f: &mut Function, solver: &dyn Solver) {
    // Step 2: replace the uses of each such call, and keep the call.
    // Step 3: a `ret` must go on using the `musttail` call before it.
}
