//! Infers attributes: sums up what each function may do, so that its callers need not fear the worst.
//!
//! A function does what its instructions do, and a call does what its callee's attributes allow.
//! So callees go first. Functions that call each other are supposed to do nothing at all, and are
//! summed up again until the summaries support one another. That a function *ends* cannot be shown
//! in a circle, so that is never supposed.
//!
//! It ends because a summary only grows, and after some rounds gives up. Summaries of side effects
//! go back to Banning, "An Efficient Way to Find the Side Effects of Procedure Calls and the
//! Aliases of Variables" (1979). The attributes are those of LLVM's `function-attrs`.
//!
//! # Contract
//!
//! - **Given:** a whole module. The attributes that it comes with are true.
//! - **Achieve:** each defined function has the tightest `memory(…)` that the chapter's rules show,
//!   and `nounwind`, `willreturn` and `norecurse` where they show those. Each pointer parameter has
//!   `readnone`, `readonly` or `writeonly`, and `captures(none)`, where its uses allow. Recursion
//!   alone costs none of these but `willreturn` and `norecurse`.
//! - **Leave alone:** every instruction, and each function for which the linker may pick another
//!   body. Lose no attribute that a function came with, and claim nothing that some run could
//!   break.
//! - **Your choice:** how you reach the fixed point, and proving more. You may give up, with a safe
//!   answer, on a search or a component that takes dozens of steps.

use whittle_pass::*;

/// How often one function is summed up, at most.
const ROUNDS: usize = 24;

/// How many values are followed back from one pointer.
const REACH: usize = 32;

/// Adds to each function of `module` the attributes that its body shows to be true.
pub fn run(module: &mut Module, _cx: &ModuleContext) {
    // Step 1: `settle` each component, with the members that you `can_trust`.
    // Step 5: then give them `willreturn` and `norecurse`, where those hold.
    todo!("step 1: sum up each function, callees first")
}

/// Whether what the body of `f` shows is true of every call of `f`.
fn can_trust(f: &Function) -> bool {
    // Step 2: not if the linker may pick another body.
    true
}

/// Gives their summaries to the members of one component, which came with those in `stated`.
fn settle(module: &mut Module, graph: &CallGraph, stated: &OrderedMap<Symbol, Summary>) {
    // Step 1: sum each up once, and keep what it came with.
    // Step 4: suppose the best of all, and retreat until the summaries support one another.
    todo!("step 1: sum up each member, and write its attributes")
}

/// What `f` may do, if the attributes of its callees are true.
fn summarize(f: &Function, module: &Module) -> Summary {
    // Step 1: its memory, what it does with each pointer parameter, and whether it unwinds.
    todo!("step 1: put the summary together")
}

/// Adds to `memory` what `inst` may do.
fn add_effects(memory: &mut MemoryEffects, f: &Function, module: &Module, inst: Inst) {
    // Step 1: accesses, and what you know nothing about.
    // Step 2: calls.
    todo!("step 1: add what `inst` reads and writes")
}

/// The values from which `pointer` may be computed by `getelementptr`, `phi` and `select`. If the
/// search is too long, it is just `pointer`.
fn origins(f: &Function, pointer: Value) -> Vec<Value> {
    // Step 1: phis make cycles. `REACH` is there to keep the search short.
    todo!("step 1: search backward from `pointer`")
}

/// What `f` does with the pointer `param`, and with all that it computes from it.
fn usage_of(param: Param, f: &Function, module: &Module) -> Usage {
    // Step 3: follow its uses. At one that you do not understand, give `Usage::ANY`.
    Usage::ANY
}

/// Whether an exception may come out of `f`.
fn may_unwind(f: &Function, module: &Module) -> bool {
    // Step 5: one can only come out of a call.
    true
}

/// Whether every call of `f` ends.
fn will_return(f: &Function, module: &Module) -> bool {
    // Step 5: it has no cycle and each instruction ends, or it is `mustprogress` and writes nothing.
    false
}

/// Whether `name` is not recursive, and calls only functions that were found to be `closed` too.
fn is_closed(name: Symbol, graph: &CallGraph, closed: &OrderedSet<Symbol>) -> bool {
    // Step 5: any other code might call it back.
    false
}
