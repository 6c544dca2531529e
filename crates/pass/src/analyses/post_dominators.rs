//! Post-dominators, as the dominators of the graph with its edges turned round.

use std::rc::Rc;

use crate::{Block, Cache, Context, DomTree, Function, Int, Op, Signature, Table, Type};

/// The post-dominator tree: a block *post-dominates* another if it is on every path from that to
/// one of the function's [`ends`](Self::ends).
///
/// It describes the function as it was. Blocks that the entry does not reach are not in it.
pub struct PostDominators {
    ends: Vec<Block>,
    /// A function of terminators alone, whose entry leads to each end and whose edges go backward.
    skeleton: Function,
    tree: Rc<DomTree>,
    mirrors: Table<Block, Option<Block>>,
    originals: Table<Block, Option<Block>>,
}

impl PostDominators {
    pub(crate) fn new(f: &Function, cx: &Context) -> PostDominators {
        let order = f.reverse_postorder();
        let mut skeleton = Function::new(f.name(), Signature::new(Type::Void, &[]));
        let exit = skeleton.add_block("");
        let (mut mirrors, mut originals) = (Table::new(), Table::new());
        for &block in &order {
            let mirror = skeleton.add_block(f.block_name(block));
            (mirrors[block], originals[mirror]) = (Some(mirror), Some(block));
        }

        let ends = find_ends(f, &order);
        let mut lead = |from, to: &[Block]| {
            skeleton.set_terminator(from, go_to_any(to.iter().filter_map(|&to| mirrors[to])));
        };
        lead(exit, &ends);
        for (block, mirror) in order.iter().filter_map(|&block| Some((block, mirrors[block]?))) {
            lead(mirror, &f.predecessors(block));
        }
        let tree = cx.with_cache(&Cache::default()).dominators(&skeleton);
        PostDominators { ends, skeleton, tree, mirrors, originals }
    }

    /// Where paths end: the blocks with `ret` or `unreachable`. A cycle that has no way to any of
    /// those is taken to end at each block that closes it, so that every block leads to some end.
    pub fn ends(&self) -> &[Block] {
        &self.ends
    }

    /// The immediate post-dominator of `block`: the first block that is sure to follow it. An end
    /// has none, and nor has a block whose paths reach different ends without meeting.
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.originals[self.tree.parent(self.mirrors[block]?)?]
    }

    /// Whether every path from `block` to an end goes through `later`, which may be `block` itself.
    pub fn post_dominates(&self, later: Block, block: Block) -> bool {
        let mirrors = self.mirrors[later].zip(self.mirrors[block]);
        mirrors.is_some_and(|(later, block)| self.tree.dominates(later, block))
    }

    /// The blocks that `block` does not strictly post-dominate, but that have a successor which it
    /// post-dominates.
    pub fn frontier(&self, block: Block) -> Vec<Block> {
        let Some(mirror) = self.mirrors[block] else { return Vec::new() };
        let frontier = self.tree.frontier(&self.skeleton, mirror);
        frontier.iter().filter_map(|&mirror| self.originals[mirror]).collect()
    }
}

fn find_ends(f: &Function, reverse_postorder: &[Block]) -> Vec<Block> {
    let mut ends = reverse_postorder.to_vec();
    ends.retain(|&block| f[f.terminator(block)].targets().next().is_none());

    let (mut can_end, mut waiting) = (Table::<Block, bool>::new(), ends.clone());
    while let Some(block) = waiting.pop() {
        if !std::mem::replace(&mut can_end[block], true) {
            waiting.extend(f.predecessors(block));
        }
    }
    let mut passed: Table<Block, bool> = Table::new();
    for &block in reverse_postorder.iter().filter(|&&block| !can_end[block]) {
        passed[block] = true;
        if f.successors(block).into_iter().any(|to| passed[to]) {
            ends.push(block);
        }
    }
    ends
}

/// A terminator with an edge to each of `targets`.
fn go_to_any(mut targets: impl Iterator<Item = Block>) -> Op {
    let Some(default) = targets.next() else { return Op::Unreachable };
    let cases: Vec<_> = (0..).map(|case| Int::new(32, case)).zip(targets).collect();
    if cases.is_empty() {
        return Op::Jump(default);
    }
    Op::Switch { value: Int::new(32, 0).into(), default, cases }
}
