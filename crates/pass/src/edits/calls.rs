//! Chores of the passes that change calls.

use crate::{Call, CallGraph, Function, Inst, MemoryEffects, Module, Op, Symbol};

/// Lets `edit` change the call `inst`, which keeps its id, name and flags.
///
/// # Panics
/// If `inst` is not a call.
#[track_caller]
pub fn edit_call(f: &mut Function, inst: Inst, edit: impl FnOnce(&mut Call)) {
    let Op::Call(mut call) = f[inst].clone() else { panic!("`{}` is not a call", f.show(inst)) };
    edit(&mut call);
    let flags = f.flags(inst);
    f.set_op(inst, Op::Call(call));
    f.set_flags(inst, flags);
}

/// Lets `edit` change the `memory(…)` of the function `name`, and of each of its call sites, which
/// may repeat it.
pub fn edit_memory_effects(
    module: &mut Module,
    graph: &CallGraph,
    name: Symbol,
    edit: impl Fn(&mut MemoryEffects),
) {
    edit(&mut module.functions[&name].attrs.memory);
    for site in graph.call_sites(name) {
        let caller = &mut module.functions[&site.caller];
        edit_call(caller, site.inst, |call| edit(&mut call.attrs.memory));
    }
}
