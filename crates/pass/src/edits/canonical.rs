//! Canonical loop form: one way into each loop, one way back, and ways out that it shares with none.

use crate::{Block, Context, Function, Loop, LoopHints, Loops, Name, Op, OrderedMap, Phi, Value};

/// The blocks that every loop has in canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoopShape {
    /// Outside the loop. It jumps to the header, and is the only way in.
    pub preheader: Block,
    /// Where each trip starts. Each of its phis has two entries: the preheader's and the latch's.
    pub header: Block,
    /// The only block of the loop that leads back to the header. It may be the header itself.
    pub latch: Block,
}

impl Loops {
    /// The preheader, header and latch of `l`.
    ///
    /// # Panics
    /// If `l` is not in canonical form.
    #[track_caller]
    pub fn shape(&self, f: &Function, l: Loop) -> LoopShape {
        let (Some(preheader), &[latch]) = (self.preheader(f, l), &self.latches(f, l)[..]) else {
            panic!("this loop has no preheader, or several latches: use `cx.canonical_loops(f)`")
        };
        LoopShape { preheader, header: l.header(), latch }
    }
}

/// Gives each loop of `f` a preheader and a single latch, and exit blocks whose predecessors are
/// all in one loop. If there is any loop, the blocks that cannot be reached are erased.
///
/// This is the pass `loop-simplify`. It adds blocks that hold only phis, which `simplifycfg` takes
/// out again.
pub fn simplify_loops(f: &mut Function, cx: &Context) {
    let loops = cx.loops(f);
    if loops.is_empty() {
        return;
    }
    f.erase_unreachable_blocks();
    // What is added for one block leads only to that block, so `loops` knows every predecessor.
    for block in f.blocks() {
        let own = loops.innermost(block).filter(|l| l.header() == block);
        let leaves_loop = |from| loops.innermost(from).is_some_and(|l| !loops.contains(l, block));
        let is_shared_exit =
            || f.predecessor_count(block) > 1 && f.predecessors(block).into_iter().any(leaves_loop);
        if own.is_none() && !is_shared_exit() {
            continue;
        }
        let (mut latches, mut others) = (Vec::new(), Vec::new());
        for (left, from) in by_loop_left(f, &loops, block) {
            let is_inside = |from: Block| own.is_some_and(|l| loops.contains(l, from));
            let is_shared = own.is_some() || from.len() < f.predecessor_count(block);
            if left.is_some() && is_shared {
                let group = if is_inside(from[0]) { &mut latches } else { &mut others };
                group.push(split_predecessors(f, block, &from, "loopexit"));
            } else {
                latches.extend(from.iter().filter(|&&from| is_inside(from)));
                others.extend(from.iter().filter(|&&from| !is_inside(from)));
            }
        }
        if own.is_none() {
            continue;
        }
        if !matches!(others[..], [only] if matches!(f[f.terminator(only)], Op::Jump(_))) {
            split_predecessors(f, block, &others, "preheader");
        }
        if let [_, .., last] = latches[..] {
            let latch = split_predecessors(f, block, &latches, "latch");
            f.move_block_after(latch, last);
        }
    }
}

/// The predecessors of `block`, by the innermost loop that control leaves on coming from them.
fn by_loop_left(f: &Function, loops: &Loops, block: Block) -> OrderedMap<Option<Loop>, Vec<Block>> {
    let mut groups: OrderedMap<Option<Loop>, Vec<Block>> = OrderedMap::default();
    for from in f.predecessors(block) {
        let left = loops.innermost(from).filter(|&l| !loops.contains(l, block));
        groups.entry(left).or_default().push(from);
    }
    groups
}

/// Makes the predecessors `from` of `block` reach it through one new block, which stands just
/// before it in the text. That has phis where their values differ.
pub fn split_predecessors(
    f: &mut Function,
    block: Block,
    from: &[Block],
    name: impl Into<Name>,
) -> Block {
    let middle = f.add_block(name);
    f.move_block_before(middle, block);
    f.set_terminator(middle, Op::Jump(block));
    let hints = from.iter().map(|&from| f.edge_hints(from, block)).reduce(LoopHints::intersection);
    f.set_edge_hints(middle, block, hints.unwrap_or_default());
    for phi in f.phis(block) {
        let entries = from.iter().map(|&from| (from, f.incoming(phi, from)));
        let merged = Phi::new(f.type_of(phi), entries);
        let first = f.incoming(phi, from[0]);
        let value: Value = if merged.incoming().all(|(_, value)| value == first) {
            first
        } else {
            let merged = f.at_end(middle).insert(Op::Phi(merged));
            f.set_name(merged, f.name_of(phi));
            merged.into()
        };
        f.set_incoming(phi, middle, value);
    }
    from.iter().for_each(|&from| f.redirect(from, block, middle));
    middle
}
