//! The variables on which `mem2reg` would spend too much.

use whittle_pass::*;

use super::dominance::forward_frontiers;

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
pub fn pin_costly_slots(f: &mut Function, cx: &Context, allowance: usize) {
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
    let Some(frontiers) = forward_frontiers(f, &tree, 8 * allowance) else {
        return variables.into_keys().for_each(|slot| pin(f, slot));
    };
    // The phis of an earlier run count too.
    let entries = |block| f.phis(block).len() * f.predecessor_count(block);
    let entries: usize = f.blocks().into_iter().map(entries).sum();
    let mut spare = allowance.saturating_sub(STEPS_PER_ENTRY * entries);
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
        ref op => is_lifetime_marker(op),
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
