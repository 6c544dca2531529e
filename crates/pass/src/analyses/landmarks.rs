use crate::{Block, DomTree};

/// Some chosen blocks of a dominator tree, for leaping up the tree past all the others.
///
/// It costs O(k log k) to choose k blocks and O(log k) to ask, however large the function is.
pub struct Landmarks<'a> {
    tree: &'a DomTree,
    /// Each position in preorder at which the closest landmark changes, and what it becomes.
    changes: Vec<(usize, Option<Block>)>,
}

impl<'a> Landmarks<'a> {
    /// Chooses `blocks`. Repeats and unreachable blocks do no harm.
    pub fn new(tree: &'a DomTree, blocks: impl IntoIterator<Item = Block>) -> Self {
        let mut blocks: Vec<Block> = blocks.into_iter().filter(|&b| tree.is_reachable(b)).collect();
        blocks.sort_unstable_by_key(|&block| tree.positions(block).start);

        let (mut changes, mut open) = (vec![(0, None)], Vec::new());
        // The last turn opens nothing, and so closes all that is open.
        for next in blocks.into_iter().map(Some).chain([None]) {
            let start = next.map_or(usize::MAX, |block| tree.positions(block).start);
            while let Some(closed) = open.pop_if(|&mut last| tree.positions(last).end <= start) {
                changes.push((tree.positions(closed).end, open.last().copied()));
            }
            open.extend(next);
            changes.push((start, next));
        }
        Landmarks { tree, changes }
    }

    /// The closest landmark that dominates `block`, which may be `block` itself.
    pub fn closest(&self, block: Block) -> Option<Block> {
        let position = self.tree.positions(block).next()?;
        self.changes[self.changes.partition_point(|&(from, _)| from <= position) - 1].1
    }
}
