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
    // solution 1: find each block's parent, and make a `DomTree` of them
    let order = f.reverse_postorder();
    let ranks = order.iter().copied().zip(0..).collect();
    let mut guesses = Guesses { parents: Table::new(), ranks };

    let mut changed = true;
    while changed {
        changed = false;
        for &block in &order[1..] {
            let mut predecessors = f.predecessors(block);
            // solution 3
            predecessors.retain(|&from| from == f.entry() || guesses.parents[from].is_some());
            // end solution
            // Taking the latest first makes one climb of the tree serve them all.
            predecessors.sort_by_key(|&from| std::cmp::Reverse(guesses.ranks[from]));
            let parent = predecessors.into_iter().reduce(|one, other| guesses.meet(one, other));
            // solution 4
            changed |= guesses.parents[block] != parent;
            // end solution
            guesses.parents[block] = parent;
            watch("domtree", || {
                Frame::new(block, "has the parent", parent)
                    .list("Rest of the sweep", &order[guesses.ranks[block] + 1..])
            });
        }
    }

    // solution 5
    // stub: DomTree::new(f, guesses.parents)
    DomTree::new(f, guesses.parents).with_frontiers(frontiers)
    // end solution
    // end solution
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
        // solution 2: climb from both blocks until they meet
        while one != other {
            let later = if self.ranks[one] > self.ranks[other] { &mut one } else { &mut other };
            *later = self.parents[*later].expect("only the entry has no parent");
        }
        one
        // end solution
    }
}

/// The dominance frontier of each block.
fn frontiers(f: &Function, tree: &DomTree) -> Frontiers {
    // Step 5: take each join in turn, and ask whose frontiers it is in.
    // solution 5: find the frontier of each block
    let mut frontiers = Frontiers::new();
    for &join in tree.preorder() {
        for from in f.predecessors(join).into_iter().filter(|&from| tree.is_reachable(from)) {
            let mut runner = from;
            // If the join is there already, it is in all the frontiers above too.
            while Some(runner) != tree.parent(join) && frontiers[runner].last() != Some(&join) {
                frontiers[runner].push(join);
                runner = tree.parent(runner).expect("the join's parent is above");
            }
        }
    }
    frontiers
    // end solution
}
