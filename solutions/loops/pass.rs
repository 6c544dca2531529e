//! Natural loops: which blocks each has, and which loops are inside which.
//!
//! An edge to a block that dominates its source is a back edge, and that block is a header. Its
//! loop is all that can reach a back edge without going through the header, so a search backward
//! from those edges finds it.
//!
//! Inner loops are found first, and each then shrinks to its header. A block shrinks only once, so
//! the searches end, and together they follow each edge about once however deep the nest is. The
//! shrinking is from Tarjan, "Testing Flow Graph Reducibility" (1974).
//!
//! # Contract
//!
//! - **Given:** any function, and its dominator tree from `cx.dominators`. It may have unreachable
//!   blocks, and cycles with several ways in.
//! - **Achieve:** `Loops` made from a `Nesting` that has every natural loop, named by its header.
//!   All back edges to one header make one loop. Each block of a loop, the header too, has its
//!   innermost loop, and each loop inside another has the next one out as its parent.
//! - **Leave alone:** a cycle with no back edge is no loop, though it may lie in one. A block that
//!   is unreachable, or cannot get back to the header, is not in the loop.
//! - **Your choice:** the algorithm, with or without a union-find. Only the answer is judged, and
//!   there is just one.

use whittle_pass::*;

/// The natural loops of `f`.
pub fn run(f: &Function, cx: &Context) -> Loops {
    // Step 1: find the headers, and describe their loops in a `Nesting`.
    // Step 2: find the other blocks of each loop.
    // Step 3: do not stray into blocks that the entry does not reach.
    // Step 4: give each block its innermost loop, and each loop its parent.
    // solution 1: find the loops of `f`
    let tree = cx.dominators(f);
    let (mut nesting, mut shrunk) = (Nesting::default(), Leaders::<Block>::default());
    // A header dominates those of the loops inside it, so going backward meets those first.
    for &header in tree.preorder().iter().rev() {
        let latches = latches(f, &tree, header);
        if !latches.is_empty() {
            nesting.innermost[header] = Some(header);
            // solution 2
            claim_body(f, &tree, header, latches, &mut nesting, &mut shrunk);
            // end solution
        }
    }
    Loops::new(f, nesting)
    // end solution
}

/// The blocks that have a back edge to `block`. If there are any, it is a header.
fn latches(f: &Function, tree: &DomTree, block: Block) -> Vec<Block> {
    // Step 1: which edges are back edges?
    // solution 1: find the back edges that lead to `block`
    f.predecessors(block).into_iter().filter(|&from| tree.dominates(block, from)).collect()
    // end solution
}
// solution 2

/// Notes in `nesting` what is in the loop of `header`. The loops inside it are there already,
/// and in `shrunk` each is led by its header.
fn claim_body(
    f: &Function,
    tree: &DomTree,
    header: Block,
    latches: Vec<Block>,
    nesting: &mut Nesting,
    shrunk: &mut Leaders<Block>,
) {
    let mut stack = latches;
    while let Some(block) = stack.pop() {
        // solution 3
        if !tree.is_reachable(block) {
            continue;
        }
        // end solution
        let block = shrunk.of(block);
        if block == header {
            continue;
        }
        shrunk.merge(header, block);
        stack.extend(f.predecessors(block));
        // solution 4
        if nesting.innermost[block].is_some() {
            nesting.parents[block] = Some(header);
            continue;
        }
        // end solution
        nesting.innermost[block] = Some(header);
    }
}
// end solution
