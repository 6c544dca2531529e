//! Keeps the work on a large function in proportion to its size.
//!
//! A few of the lessons' algorithms take quadratic time on shapes that only generators of code
//! write, and on some of those the result itself is quadratic. So before such a pass runs, this
//! counts what it would do, as far as an allowance. Past that the pass gives up, with a remark.

use std::rc::Rc;
use std::sync::Arc;

use whittle_ir::Dominators;
use whittle_pass::*;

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
    let (order, mut places) = (f.reverse_postorder(), Table::<Block, usize>::new());
    f.blocks().into_iter().enumerate().for_each(|(place, block)| places[block] = place);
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
            pin_costly_slots(f, cx);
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

fn dominators(f: &Function) -> DomTree {
    let (found, mut parents) = (Dominators::of(f), Table::new());
    f.blocks().into_iter().for_each(|block| parents[block] = found.immediate(block));
    DomTree::new(f, parents)
        .with_frontiers(|f, tree| forward_frontiers(f, tree, usize::MAX).unwrap_or_default())
}

fn forward_frontiers(f: &Function, tree: &DomTree, most: usize) -> Option<Frontiers> {
    frontiers(f, |block| f.predecessors(block), |block| tree.parent(block), most)
}

/// The frontiers of a tree of dominators or post-dominators, if they come to at `most` so many.
fn frontiers(
    f: &Function,
    sources: impl Fn(Block) -> Vec<Block>,
    parent: impl Fn(Block) -> Option<Block>,
    mut most: usize,
) -> Option<Frontiers> {
    let (mut frontiers, mut is_reachable) = (Frontiers::new(), Table::new());
    let blocks = f.reverse_postorder();
    blocks.iter().for_each(|&block| is_reachable[block] = true);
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

fn tangled_control(f: &Function, cx: &Context) -> Option<&'static str> {
    let post = cx.post_dominators(f);
    let found = frontiers(f, |it| f.successors(it), |it| post.parent(it), 8 * allowance(f));
    found.is_none().then_some("too many blocks each depend on too many branches")
}

/// A value of a block that is copied is searched for all the way back from each of its uses.
fn distant_uses(f: &Function) -> Option<&'static str> {
    let (order, mut places) = (f.reverse_postorder(), Table::<Block, usize>::new());
    order.iter().enumerate().for_each(|(place, &block)| places[block] = place);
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
    let mut ways_out = Table::<Loop, usize>::new();
    all.iter().for_each(|&l| ways_out[l] = loops.exits(f, l).len());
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

/// Where a slot that `mem2reg` would promote is written, and whether its value leaves a block.
#[derive(Default)]
struct Variable {
    writers: OrderedSet<Block>,
    is_carried: bool,
    /// Where its lifetime starts. It needs no phi outside what that dominates.
    birth: Option<Block>,
}

/// Keeps in memory each variable whose phis are out of all proportion to its uses, once the
/// allowance is spent. An idle use of its address does that, which a later pass erases.
fn pin_costly_slots(f: &mut Function, cx: &Context) {
    const STEPS_PER_USE: usize = 16;
    /// Every later pass has to read an entry of a phi.
    const STEPS_PER_ENTRY: usize = 3;
    let mut variables = variables(f);
    variables.retain(|_, variable| variable.is_carried);
    if variables.is_empty() {
        return;
    }
    let pin = |f: &mut Function, slot: Inst| {
        cx.missed(f, slot, || "this slot stays: it has too many joins for its uses".into());
        f.after(slot).insert(Op::Freeze(slot.into()));
    };
    let tree = cx.dominators(f);
    let Some(frontiers) = forward_frontiers(f, &tree, 8 * allowance(f)) else {
        return variables.into_keys().for_each(|slot| pin(f, slot));
    };
    // The phis of an earlier run count too.
    let entries = |block| f.phis(block).len() * f.predecessor_count(block);
    let entries: usize = f.blocks().into_iter().map(entries).sum();
    let mut spare = allowance(f).saturating_sub(STEPS_PER_ENTRY * entries);
    for (slot, Variable { writers, birth, .. }) in variables {
        let (most, mut steps) = (spare + STEPS_PER_USE * f.use_count(slot), 0);
        let (mut pending, mut joins) = (Vec::from_iter(writers), OrderedSet::default());
        while let Some(block) = pending.pop().filter(|_| steps <= most) {
            steps += frontiers[block].len();
            for &join in frontiers[block].iter().take(most).filter(|&&join| joins.insert(join)) {
                pending.push(join);
                if birth.is_none_or(|birth| join != birth && tree.dominates(birth, join)) {
                    steps += STEPS_PER_ENTRY * f.predecessor_count(join);
                }
            }
        }
        spare = spare.min(most.saturating_sub(steps));
        if steps > most {
            pin(f, slot);
        }
    }
}

fn variables(f: &Function) -> OrderedMap<Inst, Variable> {
    use Intrinsic::{LifetimeEnd, LifetimeStart};
    let mut variables = OrderedMap::<Inst, Variable>::default();
    let is_simple = |used: &Use| match f[used.user] {
        Op::Load { access, .. } => access.is_plain(),
        Op::Store { access, .. } => access.is_plain() && used.index() == 1,
        ref op => matches!(op, Op::Intrinsic { which: LifetimeStart | LifetimeEnd, .. }),
    };
    for inst in f.insts() {
        let address = match f[inst] {
            Op::Alloca { .. } if f.use_list(inst.into()).iter().all(is_simple) => {
                variables.insert(inst, Variable::default());
                inst.into()
            }
            Op::Load { address, .. } | Op::Store { address, .. } => address,
            Op::Intrinsic { which: LifetimeStart | LifetimeEnd, ref args, .. } => args[0],
            _ => continue,
        };
        let Some(variable) = address.as_inst().and_then(|it| variables.get_mut(&it)) else {
            continue;
        };
        let block = f.block_of(inst);
        match f[inst] {
            Op::Load { .. } => variable.is_carried |= variable.writers.last() != Some(&block),
            Op::Intrinsic { which: LifetimeStart, .. } => _ = variable.birth.get_or_insert(block),
            _ => {}
        }
        variable.writers.extend((!matches!(f[inst], Op::Load { .. })).then_some(block));
    }
    variables
}
