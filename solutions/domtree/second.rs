//! Dominators by the algorithm of Lengauer and Tarjan (1979), and frontiers from the leaves up.
//!
//! Number the blocks as a depth-first search meets them. A block's *semidominator* is the lowest
//! block with a path to it on which all that lie between are higher than the block itself. That
//! path is a way round a stretch of the search tree, so nothing inside the stretch dominates the
//! block. The semidominator does, unless another detour starts above it and ends in the stretch.
//! Then the block has the same immediate dominator as the end of the detour that starts highest up.
//! No sweep is repeated, and the cost is O(edges × log blocks) on any graph.

use whittle_pass::*;

/// The dominator tree of `f`.
pub fn run(f: &Function, _cx: &Context) -> DomTree {
    let search = Search::new(f);
    let count = search.blocks.len();
    let mut forest = Forest::new(count);
    // For each block, those that it is the semidominator of, and that are not yet decided.
    let mut waiting = vec![Vec::new(); count];
    // For each block, the one in its stretch that has the lowest semidominator.
    let mut lowest_in_stretch = vec![0; count];

    for block in (1..count).rev() {
        let predecessors = f.predecessors(search.blocks[block]);
        // Unreachable predecessors have no number.
        for from in predecessors.into_iter().filter_map(|from| search.numbers[from]) {
            let lowest = forest.lowest_above(from);
            forest.semi[block] = forest.semi[block].min(forest.semi[lowest]);
        }
        waiting[forest.semi[block]].push(block);
        let parent = search.parents[block];
        forest.ancestors[block] = Some(parent);
        // The parent is still a root, so the path up to it is exactly the stretch.
        for below in std::mem::take(&mut waiting[parent]) {
            lowest_in_stretch[below] = forest.lowest_above(below);
        }
    }

    let mut parents = Table::new();
    for (block, &lowest) in lowest_in_stretch.iter().enumerate().skip(1) {
        parents[search.blocks[block]] = if forest.semi[lowest] == forest.semi[block] {
            Some(search.blocks[forest.semi[block]])
        } else {
            parents[search.blocks[lowest]]
        };
    }
    DomTree::new(f, parents).with_frontiers(frontiers)
}

/// The tree of a depth-first search from the entry.
#[derive(Default)]
struct Search {
    /// The reachable blocks, in the order in which they were met. A block's place is its number.
    blocks: Vec<Block>,
    numbers: Table<Block, Option<usize>>,
    /// By number, the block from which each was met.
    parents: Vec<usize>,
}

impl Search {
    fn new(f: &Function) -> Search {
        let mut search = Search::default();
        let mut edges = vec![(0, f.entry())];
        while let Some((parent, block)) = edges.pop() {
            if search.numbers[block].is_none() {
                let number = search.blocks.len();
                search.numbers[block] = Some(number);
                search.blocks.push(block);
                search.parents.push(parent);
                edges.extend(f.successors(block).into_iter().map(|to| (number, to)));
            }
        }
        search
    }
}

/// The edges of the search tree that lead to finished blocks. All is by number.
struct Forest {
    /// Each block's semidominator. Until the block is finished, it is the block itself.
    semi: Vec<usize>,
    /// Some block further up; `None` for a root.
    ancestors: Vec<Option<usize>>,
    /// The block with the lowest semidominator from this one up to, but not with, its ancestor.
    lowest: Vec<usize>,
}

impl Forest {
    fn new(count: usize) -> Forest {
        let each_itself: Vec<usize> = (0..count).collect();
        Forest { semi: each_itself.clone(), ancestors: vec![None; count], lowest: each_itself }
    }

    /// The block with the lowest semidominator from `start` up to, but not with, its root. A root
    /// gives itself.
    fn lowest_above(&mut self, start: usize) -> usize {
        let mut path = Vec::new();
        let mut block = start;
        while let Some(above) = self.ancestors[block]
            && self.ancestors[above].is_some()
        {
            path.push((block, above));
            block = above;
        }
        // Hang each block straight from the root, so that this path is never climbed again.
        for (block, above) in path.into_iter().rev() {
            if self.semi[self.lowest[above]] < self.semi[self.lowest[block]] {
                self.lowest[block] = self.lowest[above];
            }
            self.ancestors[block] = self.ancestors[above];
        }
        self.lowest[start]
    }
}

/// An edge that leaves a block's territory starts at the block, or leaves that of a child too.
fn frontiers(f: &Function, tree: &DomTree) -> Frontiers {
    let mut frontiers = Frontiers::new();
    let mut last_added_to: Table<Block, Option<Block>> = Table::new();
    for &block in tree.preorder().iter().rev() {
        let mut frontier = f.successors(block);
        for &child in tree.children(block) {
            frontier.extend(&frontiers[child]);
        }
        frontier.retain(|&join| {
            let is_repeat = last_added_to[join].replace(block) == Some(block);
            !is_repeat && tree.parent(join) != Some(block)
        });
        frontiers[block] = frontier;
    }
    frontiers
}
