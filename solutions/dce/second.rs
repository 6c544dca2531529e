//! Dead code elimination by mark and sweep, as in a garbage collector.
//!
//! The roots are the instructions that can run and have an effect. What they read is needed, and so
//! is what that reads. Nothing else can be observed, so the rest goes, even values that only use
//! one another.

use whittle_pass::*;

/// Erases the unreachable blocks and the dead instructions of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    // These go first, so that neither their effects nor their entries in phis keep anything.
    for block in f.unreachable_blocks() {
        f.erase_block(block);
    }
    let is_needed = mark(f, cx);
    for inst in f.insts().into_iter().filter(|&inst| !is_needed[inst]) {
        // Any users are dead too, but in a cycle there is no order in which they all go first.
        if f.is_used(inst) {
            f.replace_all_uses(inst, Const::Poison(f.type_of(inst)));
        }
        f.erase(inst);
    }
}

/// Finds the instructions that have an effect, and all that they depend on.
fn mark(f: &Function, cx: &Context) -> Table<Inst, bool> {
    let mut is_needed = Table::new();
    let mut stack = f.insts();
    stack.retain(|&inst| !Effects::of(&f[inst], cx.module()).can_delete());
    while let Some(inst) = stack.pop() {
        if !std::mem::replace(&mut is_needed[inst], true) {
            stack.extend(f[inst].operands().filter_map(Value::as_inst));
        }
    }
    is_needed
}
