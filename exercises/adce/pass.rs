//! Aggressive dead code elimination: everything is dead until something shows that it is needed.
//!
//! Effects are needed. So are the operands of what is needed, and the branches that decide whether
//! it runs, which are those in the post-dominance frontier of its block. All else goes, even values
//! that use one another. A branch that nobody needs becomes a jump to where its arms meet again.
//!
//! It ends because an instruction is marked only once. The method is from Cytron, Ferrante, Rosen,
//! Wegman and Zadeck, "Efficiently Computing Static Single Assignment Form and the Control
//! Dependence Graph" (1991).

use whittle_pass::*;

/// Erases the instructions of `f` that no effect depends on, and the branches too.
pub fn run(f: &mut Function, cx: &Context) {
    // Code that cannot run must keep nothing alive.
    erase_unreachable_blocks(f);
    let post = cx.post_dominators(f);
    let live = mark(f, &post, roots(f, &post, cx));
    sweep(f, &post, &live, cx);
    erase_unreachable_blocks(f);
}

/// The instructions that are needed for their own sake.
fn roots(f: &Function, post: &PostDominators, cx: &Context) -> Vec<Inst> {
    let mut roots = f.insts();
    roots.retain(|&inst| {
        !f[inst].is_terminator() && !Effects::of(&f[inst], cx.module()).can_delete()
    });
    // Step 2: of the terminators, only those of `post.ends()` are roots.
    roots.extend(f.blocks().into_iter().map(|block| f.terminator(block)));

    // Step 4: running for ever is an effect, unless `f` is `mustprogress`. Each cycle has an edge
    // that goes backward in reverse postorder: keep the terminator that has it, unless the edge
    // `must_progress`.
    roots
}

/// Which instructions are live: the roots, and all that they depend on.
fn mark(f: &Function, post: &PostDominators, roots: Vec<Inst>) -> Table<Inst, bool> {
    // Step 1: a live instruction needs its operands.
    // Step 2: it also needs the branches that decide whether its block runs.
    // Step 3: a live phi needs the edges by which control comes to it.
    todo!("step 1: mark the roots, and whatever a marked instruction needs")
}

/// Gets rid of each instruction that is not live.
fn sweep(f: &mut Function, post: &PostDominators, live: &Table<Inst, bool>, cx: &Context) {
    // Step 1: erase those that are not terminators. They may still use one another.

    // Step 2: make each dead branch or switch a jump to its block's immediate post-dominator.
}

/// Whether this edge closes a loop that has promised not to run for ever without an effect.
fn must_progress(f: &Function, from: Block, to: Block) -> bool {
    f.edge_hints(from, to).contains(LoopHints::MUSTPROGRESS)
}

fn erase_unreachable_blocks(f: &mut Function) {
    f.unreachable_blocks().into_iter().for_each(|block| f.erase_block(block));
}
