//! The result of `domtree`.

use std::cell::OnceCell;
use std::fmt::Write;
use std::ops::Range;

use crate::{Analysis, Block, Function, Inst, Printer, Table};

/// The dominator tree: a block *dominates* another if it is on every path from the entry to that.
///
/// Blocks that the entry does not reach are not in the tree. They dominate nothing, and nothing
/// dominates them, so a pass that goes by dominance leaves them alone.
pub struct DomTree {
    parents: Table<Block, Option<Block>>,
    /// Every block but the entry, with siblings side by side.
    children: Vec<Block>,
    /// Where each block's children are in `children`.
    families: Table<Block, Range<usize>>,
    depths: Table<Block, usize>,
    preorder: Vec<Block>,
    /// Where each block's subtree is in `preorder`; empty for a block that is not in the tree.
    subtrees: Table<Block, Range<usize>>,
    find_frontiers: Option<fn(&Function, &DomTree) -> Frontiers>,
    frontiers: OnceCell<Frontiers>,
}

/// The dominance frontier of each block.
pub type Frontiers = Table<Block, Vec<Block>>;

impl DomTree {
    /// The tree in which `parents` gives the immediate dominator of each block: `None` for the
    /// entry, and for a block that cannot be reached.
    #[track_caller]
    pub fn new(f: &Function, parents: Table<Block, Option<Block>>) -> DomTree {
        assert!(parents[f.entry()].is_none(), "the entry block has no immediate dominator");
        let (children, families) = group_siblings(&f.reverse_postorder(), &parents);
        let children_of = |block| &children[families[block].clone()];

        let mut preorder = Vec::with_capacity(children.len() + 1);
        let mut depths: Table<Block, usize> = Table::new();
        let mut stack = vec![f.entry()];
        while let Some(block) = stack.pop() {
            depths[block] = parents[block].map_or(0, |parent| depths[parent] + 1);
            preorder.push(block);
            stack.extend(children_of(block).iter().rev());
        }
        let mut subtrees: Table<Block, Range<usize>> = Table::new();
        for (start, &block) in preorder.iter().enumerate().rev() {
            let end = children_of(block).last().map_or(start + 1, |&last| subtrees[last].end);
            subtrees[block] = start..end;
        }
        let (find_frontiers, frontiers) = Default::default();
        DomTree {
            parents,
            children,
            families,
            depths,
            preorder,
            subtrees,
            find_frontiers,
            frontiers,
        }
    }

    /// Says how to find the frontiers. They can be far larger than the tree, and few passes want
    /// them, so `find` is called only when one is first asked for.
    pub fn with_frontiers(self, find: fn(&Function, &DomTree) -> Frontiers) -> DomTree {
        DomTree { find_frontiers: Some(find), ..self }
    }

    /// Whether any path leads from the entry to `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        !self.subtrees[block].is_empty()
    }

    /// The immediate dominator of `block`: the closest other block that dominates it.
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parents[block]
    }

    /// The blocks whose immediate dominator is `block`, in reverse postorder.
    pub fn children(&self, block: Block) -> &[Block] {
        &self.children[self.families[block].clone()]
    }

    /// How many other blocks dominate `block`.
    pub fn depth(&self, block: Block) -> usize {
        self.depths[block]
    }

    /// The reachable blocks, each followed at once by all that it dominates. A `for` loop over this
    /// walks the tree without recursion.
    pub fn preorder(&self) -> &[Block] {
        &self.preorder
    }

    /// The blocks that `block` dominates, itself first.
    pub fn subtree(&self, block: Block) -> &[Block] {
        &self.preorder[self.subtrees[block].clone()]
    }

    /// Whether every path to `block` goes through `dominator`, in O(1). A block dominates itself.
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        self.is_reachable(block) && self.subtrees[dominator].contains(&self.subtrees[block].start)
    }

    /// Whether every path to `later` has gone through `earlier`. Within one block this walks from
    /// one to the other, so do not ask it of every pair.
    pub fn precedes(&self, f: &Function, earlier: Inst, later: Inst) -> bool {
        let (first, second) = (f.block_of(earlier), f.block_of(later));
        let mut following = std::iter::successors(f.next(earlier), |&inst| f.next(inst));
        self.dominates(first, second) && (first != second || following.any(|inst| inst == later))
    }

    /// The closest block that dominates both, if both are reachable.
    pub fn common_dominator(&self, one: Block, other: Block) -> Option<Block> {
        std::iter::successors(Some(one), |&block| self.parent(block))
            .find(|&block| self.dominates(block, other))
    }

    /// Where the dominance of `block` ends: the blocks that it does not strictly dominate, but that
    /// have a predecessor which it dominates. The graph of `f` must be the one that this tree is of.
    pub fn frontier(&self, f: &Function, block: Block) -> &[Block] {
        let find = self.find_frontiers.expect("this tree was not made `with_frontiers`");
        &self.frontiers.get_or_init(|| find(f, self))[block]
    }

    /// Where the subtree of `block` is in preorder.
    pub(crate) fn positions(&self, block: Block) -> Range<usize> {
        self.subtrees[block].clone()
    }
}

/// A counting sort of `blocks` by their parents, and the range that each parent's children take.
fn group_siblings(
    blocks: &[Block],
    parents: &Table<Block, Option<Block>>,
) -> (Vec<Block>, Table<Block, Range<usize>>) {
    let mut counts: Table<Block, usize> = Table::new();
    blocks.iter().filter_map(|&block| parents[block]).for_each(|parent| counts[parent] += 1);
    let (mut children, mut families) = (Vec::new(), Table::<Block, Range<usize>>::new());
    for &block in blocks {
        let Some(parent) = parents[block] else { continue };
        let family = &mut families[parent];
        if family.start == family.end {
            *family = children.len()..children.len();
            children.resize(children.len() + counts[parent], block);
        }
        children[family.end] = block;
        family.end += 1;
    }
    (children, families)
}

impl Analysis for DomTree {
    fn slot() -> &'static str {
        "domtree"
    }

    fn version(f: &Function) -> u64 {
        f.graph_version()
    }

    fn facts(&self, f: &Function) -> String {
        let printer = Printer::new(f);
        let name = |block| format!("%{}", printer.block_name(block));
        let mut facts = String::new();
        for block in f.blocks() {
            if let Some(parent) = self.parent(block) {
                _ = writeln!(facts, "idom({}) = {}", name(block), name(parent));
            }
        }
        if self.find_frontiers.is_none() {
            return facts + "frontiers not given\n";
        }
        for block in f.blocks() {
            let mut frontier: Vec<String> =
                self.frontier(f, block).iter().map(|&block| name(block)).collect();
            frontier.sort();
            if !frontier.is_empty() {
                _ = writeln!(facts, "frontier({}) = {}", name(block), frontier.join(" "));
            }
        }
        facts
    }
}
