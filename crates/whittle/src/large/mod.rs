//! Keeps the work on a large function in proportion to its size.
//!
//! A few of the lessons' algorithms take quadratic time on shapes that only generators of code
//! write, and on some of those the result itself is quadratic. So before such a pass runs, this
//! counts what it would do, as far as an allowance. Past that the pass gives up, with a remark.

mod dominance;
mod variables;

use std::rc::Rc;
use std::sync::Arc;

use whittle_pass::*;

use dominance::{dominators, frontiers};
use variables::pin_costly_slots;

/// A function with no more instructions than this is never too much work.
const SMALL: usize = 1000;

/// Puts the limits on the passes in `slots`.
pub(crate) fn limit(slots: &mut Slots) {
    slots.set_guard(|name, f, cx| f.inst_count() <= SMALL || admits(name, f, cx));
    // The lesson climbs the tree from each edge, which a ladder of `goto`s makes a long way.
    if let Some(Slot::Analysis(lesson)) = slots.get("domtree").cloned() {
        let either = move |f: &Function, cx: &Context| match f.inst_count() {
            ..=SMALL => lesson(f, cx),
            _ => Rc::new(dominators(f)),
        };
        slots.set("domtree", Slot::Analysis(Arc::new(either)));
    }
}

/// Lays a huge function out in memory as passes walk it. In a state machine the walk jumps about
/// the text, and new phis lie far from their blocks, so each step would miss the processor's cache.
pub(crate) fn straighten(f: &mut Function) {
    if f.inst_count() <= 10 * SMALL {
        return;
    }
    let order = f.reverse_postorder();
    let places: Table<Block, usize> = f.blocks().into_iter().zip(0..).collect();
    let jumps = order.windows(2).filter(|step| places[step[0]].abs_diff(places[step[1]]) > 100);
    if jumps.count() > order.len() / 8 {
        order.windows(2).for_each(|step| f.move_block_after(step[1], step[0]));
    }
    if f.insts().windows(2).filter(|step| step[1] < step[0]).count() > f.inst_count() / 32 {
        f.renumber_as_written();
    }
}

fn admits(name: &str, f: &mut Function, cx: &Context) -> bool {
    let obstacle = match name {
        "mem2reg" => {
            pin_costly_slots(f, cx, allowance(f));
            None
        }
        "adce" => tangled_control(f, cx),
        "jump-threading" => distant_uses(f),
        "lcssa" => tangled_loops(f, cx),
        _ => None,
    };
    let start = f.first_in(f.entry()).expect("a block has a terminator");
    obstacle.inspect(|why| cx.missed(f, start, || format!("the pass gives up: {why}"))).is_none()
}

/// How many steps a pass may take on `f`, where it takes about one for each instruction as a rule.
fn allowance(f: &Function) -> usize {
    20_000 + 4 * f.inst_count()
}

fn tangled_control(f: &Function, cx: &Context) -> Option<&'static str> {
    let post = cx.post_dominators(f);
    let found = frontiers(f, |it| f.successors(it), |it| post.parent(it), 8 * allowance(f));
    found.is_none().then_some("too many blocks each depend on too many branches")
}

/// A value of a block that is copied is searched for all the way back from each of its uses.
fn distant_uses(f: &Function) -> Option<&'static str> {
    let order = f.reverse_postorder();
    let places: Table<Block, usize> = order.iter().copied().zip(0..).collect();
    let is_short_crossing = |&block: &Block| {
        let terminator = f.terminator(block);
        let mut backward = std::iter::successors(Some(terminator), |&inst| f.previous(inst));
        f.predecessor_count(block) > 1
            && f[terminator].targets().nth(1).is_some()
            && backward.nth(7).is_none_or(|inst| f[inst].is_phi())
    };
    let distance = |inst: Inst| {
        let last = f.use_list(inst.into()).iter().map(|&it| places[place_of_use(f, it)]).max();
        last.unwrap_or(0).saturating_sub(places[f.block_of(inst)])
    };
    let values = order.into_iter().filter(is_short_crossing).flat_map(|block| f.insts_in(block));
    (values.map(distance).sum::<usize>() > 2 * allowance(f))
        .then_some("too many values are used far from their joins")
}

/// A loop pass looks at a block once for each loop around it, and a value that leaves a loop needs
/// a phi on each way out.
fn tangled_loops(f: &Function, cx: &Context) -> Option<&'static str> {
    let loops = cx.loops(f);
    let all = loops.outer_first();
    if all.iter().map(|&l| loops.blocks(l).len()).sum::<usize>() > allowance(f) / 4 {
        return Some("the loops are nested too deep");
    }
    let ways_out: Table<Loop, usize> = all.iter().map(|&l| (l, loops.exits(f, l).len())).collect();
    let outermost = all.iter().filter(|&&l| loops.parent(l).is_none());
    let mut entries = 0;
    for &block in outermost.flat_map(|&l| loops.blocks(l)) {
        for inst in f.insts_in(block) {
            let uses = f.use_list(inst.into());
            let leaves = |&l: &Loop| uses.iter().any(|&it| !loops.contains(l, place_of_use(f, it)));
            let around = std::iter::successors(loops.innermost(block), |&l| loops.parent(l));
            entries += around.take_while(leaves).map(|l| ways_out[l]).sum::<usize>();
        }
        if entries > allowance(f) {
            return Some("too many values leave loops by too many ways");
        }
    }
    None
}
