//! Two ways out of a loop that `licm` does not teach: up, for a call that may never return, and
//! down, for what is needed only after the last trip.

use whittle_pass::*;

use super::streams::small_loops;

pub fn run(f: &mut Function, cx: &Context) {
    let (loops, version) = (cx.canonical_loops(f), f.version());
    for (l, insts) in small_loops(f, &loops) {
        hoist_call(f, cx, &loops, l, &insts);
        sink(f, cx, &loops, l);
    }
    if f.version() != version {
        close_loops(f, cx);
    }
}

/// Nobody knows that a recursive function returns. But if its call is the first thing that can be
/// noticed, and gives the same on each trip, it may as well come before the loop.
fn hoist_call(
    f: &mut Function,
    cx: &Context,
    loops: &Loops,
    l: Loop,
    insts: &[Inst],
) -> Option<()> {
    let effects = |inst: Inst| Effects::of(&f[inst], cx.module());
    let call = insts.iter().copied().find(|&inst| !effects(inst).can_delete())?;
    let mut its = effects(call);
    its.diverges = false;
    let is_steady =
        its.can_delete() && !its.varies && f[call].operands().all(|it| !loops.defines(f, l, it));
    let is_disturbed = its.reads && insts.iter().any(|&inst| effects(inst).changes_memory());
    (is_steady && !is_disturbed).then_some(())?;
    cx.remark(f, call, || "this call is the same on every trip, and moves out".into());
    f.move_to_end(call, loops.shape(f, l).preheader);
    Some(())
}

/// Moves to the way out of the latch what it computes for the code after the loop alone.
fn sink(f: &mut Function, cx: &Context, loops: &Loops, l: Loop) -> Option<()> {
    let latch = loops.shape(f, l).latch;
    let exit = f.successors(latch).into_iter().find(|&to| !loops.contains(l, to))?;
    (f.predecessor_count(exit) == 1).then_some(())?;
    let (mut first, mut is_overwritten) = (f.insts_in(exit)[f.phis(exit).len()], false);
    for inst in f.insts_in(latch).into_iter().rev() {
        let (effects, users) = (Effects::of(&f[inst], cx.module()), f.users(inst));
        is_overwritten |= effects.changes_memory();
        let is_late = !users.is_empty() && users.iter().all(|&user| f.block_of(user) == exit);
        if is_late && effects.can_delete() && !effects.varies && !(effects.reads && is_overwritten)
        {
            f.move_before(inst, first);
            first = inst;
            for phi in users {
                if f.contains(phi) && f[phi].is_phi() {
                    f.replace(phi, inst);
                }
            }
        }
    }
    Some(())
}
