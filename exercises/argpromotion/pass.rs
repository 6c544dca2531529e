//! Argument promotion: a function that only loads through a pointer takes the loaded values instead.
//!
//! The loads move out of the function, to just before each call of it. That is right if every call
//! can be changed, if a load gives the same value there, and if it cannot trap there unless it
//! would have trapped anyway. The gain comes later: the caller's slot no longer has its address
//! passed on, so `sroa` can put it in registers.
//!
//! Callees go first, so a load can climb through several functions. Each parameter is tried once.
//! This is the design of LLVM's `argpromotion`.
//!
//! # Contract
//!
//! - **Given:** a whole module, which will be linked with files that you cannot see.
//! - **Achieve:** a pointer parameter that is only used for plain loads of up to three scalars, at
//!   constant offsets, gives way to those values, and each call loads them. This holds wherever the
//!   chapter shows it to be safe, also where a callee's load has just climbed into the function.
//!   `memory(…)` stays true, on the function and on its calls.
//! - **Leave alone:** the signature of a function that is variadic, has callers that you cannot
//!   see, or makes or receives a `musttail` call. Pass no vector by value. A new load must not give
//!   another value, trap where the program did not, or promise more than is known.
//! - **Your choice:** the order and names of the new parameters, and whether to promote more parts.

use whittle_pass::*;

/// The most values that one pointer turns into. Each costs a register at every call.
const MOST_PARTS: usize = 3;

/// Promotes the pointer parameters of `module` that can be.
pub fn run(module: &mut Module, cx: &ModuleContext) {
    // Step 1: try the parameters of each function whose signature may change.
    todo!("step 1: promote each pointer parameter that has a plan")
}

/// All that a function does with a pointer, if it only loads through it.
#[derive(Default)]
struct Reads {
    /// The loads of each part.
    parts: OrderedMap<Part, Loads>,
    /// The `getelementptr`s on the way to the loads, each after the one that it uses.
    geps: Vec<Inst>,
}

/// A value of type `ty`, `offset` bytes after the pointer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    offset: i64,
    ty: Type,
}

#[derive(Default)]
struct Loads {
    insts: Vec<Inst>,
    /// The alignment that a caller's load may claim. `plan` sets it.
    align: u64,
}

/// Whether `f` and all its calls can be given other parameters.
fn may_change_signature(f: &Function, module: &Module, graph: &CallGraph) -> bool {
    // Step 2: the chapter names what binds a signature.
    f.linking.linkage.is_local()
}

/// The loads through `param`, if all can move to the callers, or else why not.
fn plan(
    f: &Function,
    param: Param,
    module: &Module,
    graph: &CallGraph,
    cx: &ModuleContext,
) -> Result<Reads, &'static str> {
    // Step 1: ask the questions below of each part, and settle its alignment.
    // Step 4: mind what a load of a `byval` copy does not tell.
    todo!("step 1: find the parts, and check each")
}

/// The uses of `param`, if all are plain loads of scalars at constant offsets from it.
fn find_reads(f: &Function, param: Param) -> Option<Reads> {
    todo!("step 1: find the loads")
}

/// Whether `loads`, which all read the same bytes, find them as they were when `f` was called.
fn is_unchanged(f: &Function, loads: &[Inst], aliases: &Aliases) -> bool {
    // Step 3: nothing that can run before one of them may write those bytes.
    true
}

/// The alignment of one of `loads` that runs whenever `f` is called, if there is such a one.
fn certain_alignment(f: &Function, loads: &[Inst], module: &Module) -> Option<u64> {
    // Step 4: a call before it may not come back.
    Some(1)
}

/// Whether every call of `f` passes as `param` a pointer at which `part` can be read.
fn is_readable(f: &Function, param: Param, part: Part, module: &Module, graph: &CallGraph) -> bool {
    // Step 5: the parameter may promise it, or each argument may show it.
    false
}

/// What `call`, an instruction of `caller`, passes as `param`.
fn argument(caller: &Function, call: Inst, param: Param) -> Value {
    caller[call].operand(1 + param.index()).expect("a call site fits its callee")
}

/// Makes the function `name` take the parts in `reads`, as its last parameters, in place of `param`.
fn promote(module: &mut Module, graph: &CallGraph, name: Symbol, param: Param, reads: &Reads) {
    todo!("step 1: change the calls, the function and its `memory`")
}
