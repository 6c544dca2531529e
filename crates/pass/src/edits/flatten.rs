//! Reading a loop that has `if`s in it as straight-line code.

use std::collections::HashSet;

use crate::{Block, Context, DomTree, Effects, Function, Inst, Loop, Op, OrderedMap, Phi};

/// What one trip of `l` does, in order and without its branches, as if both arms of each `if` ran.
/// A phi where two arms meet is given as the `select` that it then is. `f` stays as it is.
///
/// The loop must be in canonical form. It has no such reading if it is left anywhere but at its
/// latch, or if an arm cannot be speculated. The error is the instruction to blame.
pub fn flatten(f: &Function, cx: &Context, l: Loop) -> Result<OrderedMap<Inst, Op>, Inst> {
    let (loops, tree) = (cx.loops(f), cx.dominators(f));
    let latch = loops.shape(f, l).latch;
    let (mut ops, mut seen) = (OrderedMap::default(), HashSet::new());
    for &block in loops.blocks(l) {
        let last = f.terminator(block);
        let goes_onward = |to| loops.contains(l, to) && !seen.contains(&to) && to != block;
        let is_plain = matches!(f[last], Op::Jump(_) | Op::Branch { .. });
        if !is_plain || block != latch && !f[last].targets().all(goes_onward) {
            return Err(last);
        }
        seen.insert(block);
        let is_arm = !tree.dominates(block, latch);
        for inst in f.insts_in(block).into_iter().filter(|&inst| inst != last) {
            let op = match f[inst] {
                Op::Phi(ref phi) if block != l.header() => as_select(f, &tree, block, phi),
                ref op if is_arm && !Effects::of(op, cx.module()).can_speculate() => None,
                ref op => Some(op.clone()),
            };
            ops.insert(inst, op.ok_or(inst)?);
        }
    }
    let inside = f[f.terminator(latch)].targets().filter(|&to| loops.contains(l, to));
    if inside.eq([l.header()]) { Ok(ops) } else { Err(f.terminator(latch)) }
}

/// `phi`, if the branch that dominates its `block` decides which of two values it takes.
fn as_select(f: &Function, tree: &DomTree, block: Block, phi: &Phi) -> Option<Op> {
    let fork = tree.parent(block)?;
    let Op::Branch { condition, if_true, if_false } = f[f.terminator(fork)] else { return None };
    let value_by = |arm: Block| {
        let is_behind = |from: Block| match arm == block {
            true => from == fork,
            false => f.predecessor_count(arm) == 1 && tree.dominates(arm, from),
        };
        phi.incoming().find(|&(from, _)| is_behind(from)).map(|(_, value)| value)
    };
    let select =
        Op::Select { condition, if_true: value_by(if_true)?, if_false: value_by(if_false)? };
    (phi.incoming().len() == 2 && if_true != if_false).then_some(select)
}
