//! The vectorizer takes only arrays that are walked forward. If the trips of a loop that walks them
//! backward have nothing to do with each other, they may as well come in the other order.

use whittle_pass::*;

use super::streams::{Stream, small_loops};

pub fn run(f: &mut Function, cx: &Context) {
    let loops = cx.canonical_loops(f);
    let with_streams =
        |(l, insts): (Loop, Vec<Inst>)| Some((l, backward_streams(f, cx, l, &insts)?));
    let found: Vec<(Loop, Vec<Stream>)> =
        small_loops(f, &loops).into_iter().filter_map(with_streams).collect();
    if found.is_empty() {
        return;
    }
    let scev = cx.scev(f);
    for (l, streams) in found {
        let count = scev.count(l).expect("it is counted").resize(Sign::Unsigned, 64);
        cx.remark(f, f.terminator(l.header()), || "this loop now walks forward".into());
        for Stream { inst, start, step, .. } in streams {
            let forward = Expr::recurrence(l, start + count * step, Expr::int(64, -step));
            let address = Expander::before(&scev, inst).expand(f, forward);
            f.set_operand(inst, f[inst].operands().count() - 1, address);
        }
    }
    close_loops(f, cx);
}

/// The accesses of `l`, if they all go backward, and its trips may come in any order.
fn backward_streams(f: &Function, cx: &Context, l: Loop, insts: &[Inst]) -> Option<Vec<Stream>> {
    let loops = cx.loops(f);
    (loops.blocks(l).len() == 1).then_some(())?;
    // What a phi has had a part in may choose a place, or end the loop, but do no more.
    let (mut counting, mut streams) = (OrderedSet::default(), Vec::new());
    for &inst in &insts[..insts.len() - 1] {
        let counts = |value: Value| value.as_inst().is_some_and(|it| counting.contains(&it));
        match f[inst] {
            _ if f.users(inst).iter().any(|&user| !loops.defines(f, l, user)) => return None,
            Op::Store { value, .. } if counts(value) => return None,
            Op::Load { .. } | Op::Store { .. } => streams
                .push(Stream::of(f, &cx.scev(f), l, inst).filter(|it| it.step == -it.size())?),
            Op::Phi(_) => _ = counting.insert(inst),
            ref op if !Effects::of(op, cx.module()).can_speculate() => return None,
            ref op if op.operands().any(counts) => _ = counting.insert(inst),
            _ => {}
        }
    }
    let is_apart = |store: &Stream, other: &Stream| {
        store.gap_to(*other) == Some(0)
            || store.effect_of(f, &cx.aliases(f), other.inst) == Effect::None
    };
    let stores = || streams.iter().filter(|it| matches!(f[it.inst], Op::Store { .. }));
    let is_free =
        stores().count() > 0 && stores().all(|store| streams.iter().all(|it| is_apart(store, it)));
    (is_free && cx.scev(f).count(l)?.width() <= 64).then_some(streams)
}
