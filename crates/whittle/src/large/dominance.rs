//! Dominators in near-linear time, and frontiers within a limit. The lesson promises neither.

use whittle_ir::Dominators;
use whittle_pass::*;

pub fn dominators(f: &Function) -> DomTree {
    let found = Dominators::of(f);
    let parents = f.blocks().into_iter().map(|block| (block, found.immediate(block))).collect();
    DomTree::new(f, parents)
        .with_frontiers(|f, tree| forward_frontiers(f, tree, usize::MAX).unwrap_or_default())
}

pub fn forward_frontiers(f: &Function, tree: &DomTree, most: usize) -> Option<Frontiers> {
    frontiers(f, |block| f.predecessors(block), |block| tree.parent(block), most)
}

/// The frontiers of a tree of dominators or post-dominators, if they come to at `most` so many.
pub fn frontiers(
    f: &Function,
    sources: impl Fn(Block) -> Vec<Block>,
    parent: impl Fn(Block) -> Option<Block>,
    mut most: usize,
) -> Option<Frontiers> {
    let (mut frontiers, blocks) = (Frontiers::new(), f.reverse_postorder());
    let is_reachable: Table<Block, bool> = blocks.iter().map(|&block| (block, true)).collect();
    for join in blocks {
        for source in sources(join).into_iter().filter(|&source| is_reachable[source]) {
            for runner in std::iter::successors(Some(source), |&block| parent(block)) {
                if Some(runner) == parent(join) || frontiers[runner].last() == Some(&join) {
                    break;
                }
                most = most.checked_sub(1)?;
                frontiers[runner].push(join);
            }
        }
    }
    Some(frontiers)
}
