//! Dominators: which blocks lie on every path from the entry to which others.
//!
//! A block's immediate dominator is the closest block that dominates all of its predecessors. With
//! loops that is circular, so this guesses from the predecessors that it has seen, and sweeps
//! again until no guess changes. A guess only ever moves up the tree, so the sweeps end; in reverse
//! postorder, two are enough unless a loop has several ways in.
//!
//! The method is from Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm" (2001).
//!
//! # Contract
//!
//! - **Given:** any function. It may have unreachable blocks, two edges between the same blocks,
//!   and cycles with several ways in. The order of its text means nothing.
//! - **Achieve:** a `DomTree` in which the parent of each reachable block but the entry is its
//!   immediate dominator. It also has the dominance frontier of each reachable block, with no block
//!   in it twice.
//! - **Leave alone:** the entry has no parent. An unreachable block has no parent and no frontier,
//!   is in no frontier, and its edges count for nothing.
//! - **Your choice:** the algorithm, and the order of the blocks in a frontier. Only the answer is
//!   judged, and there is just one.

use whittle_pass::*;

/// The dominator tree of `f`.
pub fn run(f: &Function, _cx: &Context) -> DomTree {
    // Step 1: give each block but the entry the meeting point of its predecessors as its parent.
    // Step 3: leave out the predecessors that are not in the tree yet, or never will be.
    // Step 4: sweep again until nothing changes.
    // Step 5: give the tree its frontiers.
    todo!("step 1: find each block's parent, and make a `DomTree` of them")
}

/// The tree as far as it is known.
struct Guesses {
    parents: Table<Block, Option<Block>>,
    /// Each block's place in reverse postorder. A parent's is lower than its child's.
    ranks: Table<Block, usize>,
}

impl Guesses {
    /// Where the paths up the tree from two blocks first meet.
    fn meet(&self, mut one: Block, mut other: Block) -> Block {
        // Step 2: which of the two cannot be the answer?
        todo!("step 2: climb from both blocks until they meet")
    }
}

/// The dominance frontier of each block.
fn frontiers(f: &Function, tree: &DomTree) -> Frontiers {
    // Step 5: take each join in turn, and ask whose frontiers it is in.
    todo!("step 5: find the frontier of each block")
}
