//! Dead code elimination: erases what cannot run, and what runs for nothing.
//!
//! An instruction is dead if nothing uses its result and it has no effect. Erasing it takes a use
//! from each of its operands, which may kill them in turn, so they go on a worklist. Each
//! instruction is erased at most once, so the work is in proportion to the function.
//!
//! Values that only use one another, such as the counter of a loop that nobody reads, all look
//! used and so they stay.
//!
//! # Contract
//!
//! - **Given:** Any function, with its blocks in any order. Some may never run.
//! - **Achieve:** Every block that the entry cannot reach is gone. So is every instruction that is
//!   unused and has no effect, even if it became unused only when something else went. A plain load
//!   has no effect, nor has a division, an `alloca` or an intrinsic that only computes. Nor has a
//!   call, if it or its callee promises to write nothing, to return, and not to throw.
//! - **Leave alone:** Terminators, stores, fences, `va_arg`, volatile and atomic loads, and all
//!   other calls and intrinsics. Go by a callee's promises, and not by its body: the linker may
//!   pick another.
//! - **Your choice:** The algorithm and its order, and whether to erase values that only use one
//!   another.

use whittle_pass::*;

/// Erases the unreachable blocks and the dead instructions of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    // Blocks go first, since a use in one of them keeps a value alive.
    erase_unreachable_blocks(f);

    // Step 1: erase each instruction that is unused, unless `has_effect` says that it must stay.
    // Step 2: go on until no instruction is dead, in whatever order the blocks stand.
    todo!("step 1: erase the dead instructions of `f`")
}

/// Whether `op` does anything besides giving its result.
fn has_effect(op: &Op, cx: &Context) -> bool {
    match op {
        // Step 3: some of these can go when they are unused. Which, and when?
        Op::Load { .. } | Op::Store { .. } | Op::Fence(_) | Op::VaArg { .. } => true,
        Op::Call(_) | Op::Intrinsic { .. } => true,
        _ => op.is_terminator(),
    }
}

/// Erases each block to which no path leads from the entry.
fn erase_unreachable_blocks(f: &mut Function) {
    // Step 4: search the graph from `f.entry()`, and erase the blocks that you did not find.
}
