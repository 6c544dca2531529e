//! Natural loops by painting, from the outside in.
//!
//! Each loop is walked backward from its latches, and paints its blocks with its header, over any
//! paint that they have. Two loops are apart or nested, and the outer header dominates the inner
//! one, so in preorder of the dominator tree the smaller loop paints later. The last coat on a
//! block is thus its innermost loop, and the coat that a header paints over on itself is its parent.
//!
//! This needs no union-find. The price is that a block is walked once for each loop that it is in.

use whittle_pass::*;

/// The natural loops of `f`.
pub fn run(f: &Function, cx: &Context) -> Loops {
    let tree = cx.dominators(f);
    let mut nesting = Nesting::default();
    for &header in tree.preorder() {
        let mut latches = f.predecessors(header);
        latches.retain(|&from| tree.dominates(header, from));
        if latches.is_empty() {
            continue;
        }
        // The walk stops at fresh paint, so painting the header first keeps it inside the loop.
        nesting.parents[header] = nesting.innermost[header].replace(header);
        let mut stack = latches;
        while let Some(block) = stack.pop() {
            if tree.is_reachable(block) && nesting.innermost[block] != Some(header) {
                nesting.innermost[block] = Some(header);
                stack.extend(f.predecessors(block));
            }
        }
    }
    Loops::new(f, nesting)
}
