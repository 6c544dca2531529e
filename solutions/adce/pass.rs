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
    // solution 1: erase what nothing needs
    // Code that cannot run must keep nothing alive.
    f.erase_unreachable_blocks();
    let post = cx.post_dominators(f);
    let live = mark(f, &post, roots(f, &post, cx));
    sweep(f, &post, &live, cx);
    f.erase_unreachable_blocks();
    // end solution
}

/// The instructions that are needed for their own sake.
fn roots(f: &Function, post: &PostDominators, cx: &Context) -> Vec<Inst> {
    // Step 1: what has an effect is a root, and for now so is every terminator.
    // Step 2: of the terminators, only those where the function ends are roots.
    // Step 4: running for ever is an effect, unless the function or the loop promises not to.
    // solution 1: list the roots
    let mut roots = f.insts();
    roots.retain(|&inst| {
        !f[inst].is_terminator() && !Effects::of(&f[inst], cx.module()).can_delete()
    });
    // solution 2
    // stub: roots.extend(f.blocks().into_iter().map(|block| f.terminator(block)));
    roots.extend(post.ends().iter().map(|&block| f.terminator(block)));
    // end solution

    // solution 4
    if !f.attrs.flags.contains(FnFlags::MUSTPROGRESS) {
        let mut passed: Table<Block, bool> = Table::new();
        for block in f.reverse_postorder() {
            passed[block] = true;
            if f.successors(block).into_iter().any(|to| passed[to] && !must_progress(f, block, to))
            {
                roots.push(f.terminator(block));
            }
        }
    }
    // end solution
    roots
    // end solution
}

/// Which instructions are live: the roots, and all that they depend on.
fn mark(f: &Function, post: &PostDominators, roots: Vec<Inst>) -> Table<Inst, bool> {
    // Step 1: a live instruction needs its operands.
    // Step 2: it also needs the branches that decide whether its block runs.
    // Step 3: what more does a live phi need?
    // solution 1: mark the roots, and whatever a marked instruction needs
    let mut live: Table<Inst, bool> = Table::new();
    // solution 2
    let mut live_blocks: Table<Block, bool> = Table::new();
    // end solution
    let mut needed = roots;
    while let Some(inst) = needed.pop() {
        if std::mem::replace(&mut live[inst], true) {
            continue;
        }
        needed.extend(f[inst].operands().filter_map(Value::as_inst));
        // solution 2
        let block = f.block_of(inst);
        if !std::mem::replace(&mut live_blocks[block], true) {
            needed.extend(post.frontier(block).into_iter().map(|decider| f.terminator(decider)));
        }
        // end solution
        // solution 3
        if let Op::Phi(phi) = &f[inst] {
            needed.extend(phi.incoming().map(|(from, _)| f.terminator(from)));
        }
        // end solution
    }
    live
    // end solution
}

/// Gets rid of each instruction that is not live.
fn sweep(f: &mut Function, post: &PostDominators, live: &Table<Inst, bool>, cx: &Context) {
    // Step 1: erase those that are not terminators. They may still use one another.
    // solution 1
    for inst in f.insts() {
        if !live[inst] && !f[inst].is_terminator() {
            f.replace(inst, Const::Poison(f.type_of(inst)));
        }
    }
    // end solution

    // Step 2: a dead branch or switch cannot just be erased.
    // solution 2
    for block in f.blocks() {
        let terminator = f.terminator(block);
        if !live[terminator] && !matches!(f[terminator], Op::Jump(_)) {
            cx.remark(f, terminator, || "nothing depends on which way this goes".into());
            // No phi is left at the target: a live one would have made this branch live.
            let target = post.parent(block).expect("a branch that picks between ends is live");
            f.set_terminator(block, Op::Jump(target));
        }
    }
    // end solution
}

/// Whether this edge closes a loop that has promised not to run for ever without an effect.
fn must_progress(f: &Function, from: Block, to: Block) -> bool {
    f.edge_hints(from, to).contains(LoopHints::MUSTPROGRESS)
}
