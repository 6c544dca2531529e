//! Aggressive dead code elimination: everything is dead until something shows that it is needed.
//!
//! Effects are needed. So are the operands of what is needed, and the branches that decide whether
//! it runs, which are those in the post-dominance frontier of its block. All else goes, even values
//! that use one another. A branch that nobody needs becomes a jump to where its arms meet again.
//!
//! It ends because an instruction is marked only once. The method is from Cytron, Ferrante, Rosen,
//! Wegman and Zadeck, "Efficiently Computing Static Single Assignment Form and the Control
//! Dependence Graph" (1991).
//!
//! # Contract
//!
//! - **Given:** any function, and its post-dominators from `cx.post_dominators`. It may have
//!   unreachable blocks, cycles with several ways in, and loops with no way out.
//! - **Achieve:** an instruction is gone unless an effect or an end of the function depends on it,
//!   through operands, phis or control. So are values that only use one another. A branch or
//!   `switch` on which nothing depends is gone, with its condition. So is a loop that does nothing,
//!   if it or its function is `mustprogress`.
//! - **Leave alone:** each instruction with an effect, and whether and how often it runs. Any other
//!   cycle that may run for ever must still do so.
//! - **Your choice:** how to mark, where a dead branch jumps to, what becomes of empty blocks, and
//!   whether to make remarks.

use whittle_pass::*;

/// Erases the instructions of `f` that no effect depends on, and the branches too.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: find the roots, mark, and sweep.
    // Step 2: blocks that cannot run are in the way, and the sweep makes more of them.
    todo!("step 1: erase what nothing needs")
}

/// The instructions that are needed for their own sake.
fn roots(f: &Function, post: &PostDominators, cx: &Context) -> Vec<Inst> {
    // Step 1: what has an effect is a root, and for now so is every terminator.
    // Step 2: of the terminators, only those where the function ends are roots.
    // Step 4: running for ever is an effect, unless the function or the loop promises not to.
    todo!("step 1: list the roots")
}

/// Which instructions are live: the roots, and all that they depend on.
fn mark(f: &Function, post: &PostDominators, roots: Vec<Inst>) -> Table<Inst, bool> {
    // Step 1: a live instruction needs its operands.
    // Step 2: it also needs the branches that decide whether its block runs.
    // Step 3: what more does a live phi need?
    todo!("step 1: mark the roots, and whatever a marked instruction needs")
}

/// Gets rid of each instruction that is not live.
fn sweep(f: &mut Function, post: &PostDominators, live: &Table<Inst, bool>, cx: &Context) {
    // Step 1: erase those that are not terminators. They may still use one another.

    // Step 2: a dead branch or switch cannot just be erased.
}

/// Whether this edge closes a loop that has promised not to run for ever without an effect.
fn must_progress(f: &Function, from: Block, to: Block) -> bool {
    f.edge_hints(from, to).contains(LoopHints::MUSTPROGRESS)
}
