//! Dominators by the simple version of Lengauer and Tarjan's algorithm, in O(E log V).
//!
//! The IR has its own so that the verifier never depends on a pass that it judges.

use crate::{Block, Function, Table};

/// Which blocks lie on every path from the entry to which others.
pub struct Dominators {
    /// The reachable blocks in depth-first order. The fields below use positions in this.
    blocks: Vec<Block>,
    position: Table<Block, Option<usize>>,
    immediate: Vec<usize>,
    /// Numbers that nest as the dominator tree does: a block's range holds those of its subtree.
    ranges: Vec<std::ops::Range<usize>>,
}

impl Dominators {
    /// The dominators of a function whose blocks all have terminators.
    pub fn of(f: &Function) -> Dominators {
        let (mut blocks, mut parent) = (Vec::new(), Vec::new());
        let mut position: Table<Block, Option<usize>> = Table::new();
        let mut stack = vec![(f.entry(), 0)];
        while let Some((block, from)) = stack.pop() {
            if position[block].is_none() {
                let here = blocks.len();
                position[block] = Some(here);
                blocks.push(block);
                parent.push(from);
                let targets = f.find_terminator(block).map(|last| f[last].targets());
                targets.into_iter().flatten().for_each(|next| stack.push((next, here)));
            }
        }
        let predecessors = |node: usize| {
            f.predecessors(blocks[node]).into_iter().filter_map(|from| position[from])
        };
        let immediate = immediate_dominators(&parent, predecessors);
        let ranges = nested_ranges(&immediate);
        Dominators { blocks, position, immediate, ranges }
    }

    /// Whether any path leads from the entry to `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.position[block].is_some()
    }

    /// The closest other block that dominates `block`; `None` for the entry and unreachable blocks.
    pub fn immediate(&self, block: Block) -> Option<Block> {
        self.position[block].filter(|&node| node != 0).map(|node| self.blocks[self.immediate[node]])
    }

    /// Whether every path from the entry to `block` goes through `dominator`. That is so if they
    /// are the same, and also if there is no such path.
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        let Some(block) = self.position[block] else { return true };
        self.position[dominator]
            .is_some_and(|above| self.ranges[above].contains(&self.ranges[block].start))
    }
}

fn immediate_dominators<I>(parent: &[usize], predecessors: impl Fn(usize) -> I) -> Vec<usize>
where
    I: Iterator<Item = usize>,
{
    let count = parent.len();
    let mut forest = Forest {
        semi: (0..count).collect(),
        best: (0..count).collect(),
        ancestor: vec![None; count],
        path: Vec::new(),
    };
    let mut immediate = vec![0; count];
    // The nodes with one semidominator wait in a linked list.
    let (mut first_waiting, mut next_waiting) = (vec![None; count], vec![None; count]);
    for node in (1..count).rev() {
        for from in predecessors(node) {
            let best = forest.best_above(from);
            forest.semi[node] = forest.semi[node].min(forest.semi[best]);
        }
        next_waiting[node] = first_waiting[forest.semi[node]].replace(node);
        forest.ancestor[node] = Some(parent[node]);
        for waiting in
            std::iter::successors(first_waiting[parent[node]].take(), |&n| next_waiting[n])
        {
            let best = forest.best_above(waiting);
            immediate[waiting] =
                if forest.semi[best] < forest.semi[waiting] { best } else { parent[node] };
        }
    }
    for node in 1..count {
        if immediate[node] != forest.semi[node] {
            immediate[node] = immediate[immediate[node]];
        }
    }
    immediate
}

/// The part of the depth-first tree that has been handled.
struct Forest {
    semi: Vec<usize>,
    best: Vec<usize>,
    ancestor: Vec<Option<usize>>,
    /// Empty between searches, and kept for its memory.
    path: Vec<(usize, usize)>,
}

impl Forest {
    /// The node with the earliest semidominator on the way up from `node`, which is shortened.
    fn best_above(&mut self, node: usize) -> usize {
        let mut at = node;
        while let Some(above) = self.ancestor[at].filter(|&above| self.ancestor[above].is_some()) {
            self.path.push((at, above));
            at = above;
        }
        while let Some((at, above)) = self.path.pop() {
            if self.semi[self.best[above]] < self.semi[self.best[at]] {
                self.best[at] = self.best[above];
            }
            self.ancestor[at] = self.ancestor[above];
        }
        self.best[node]
    }
}

/// Relies on each node coming after its parent.
fn nested_ranges(parent: &[usize]) -> Vec<std::ops::Range<usize>> {
    let mut sizes = vec![1; parent.len()];
    for node in (1..parent.len()).rev() {
        sizes[parent[node]] += sizes[node];
    }
    let mut ranges = vec![0..sizes[0]; parent.len()];
    let mut next_free = vec![1; parent.len()];
    for node in 1..parent.len() {
        let start = next_free[parent[node]];
        next_free[parent[node]] += sizes[node];
        (ranges[node], next_free[node]) = (start..start + sizes[node], start + 1);
    }
    ranges
}
