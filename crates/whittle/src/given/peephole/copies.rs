//! A copy of a copy reads the original instead.
//!
//! rustc moves a value through one temporary after another. `sroa` cannot split a slot that is both
//! copied in and copied out, but it drops one that nothing reads any more.

use whittle_pass::*;

/// How far back the first copy is looked for.
const REACH: usize = 48;

/// Lets each copy out of a stack slot read from where those bytes came from.
pub fn forward(f: &mut Function, cx: &Context) {
    let mut aliases = None;
    for inst in f.reachable_insts() {
        let Some((to, from)) = ends(f, inst) else { continue };
        if !matches!(f.op_of(from.base(f)), Some(Op::Alloca { .. })) {
            continue;
        }
        let aliases = aliases.get_or_insert_with(|| cx.aliases(f));
        let Some((source, offset, end)) = original(f, inst, from, aliases) else { continue };
        if let Some(end) = end {
            f.move_before(end, f.next(inst).expect("a copy ends no block"));
        }
        let mut args = f.operands(inst);
        args[1] = offset_pointer(&mut f.before(inst), source.pointer, offset);
        let is_apart = aliases.overlap(f, to, source) == Overlap::Never;
        let which = if is_apart { Intrinsic::Memcpy } else { Intrinsic::Memmove };
        f.set_op(inst, Op::Intrinsic { which, ty: Type::Void, args });
    }
}

/// What `inst` writes and reads, if it is a plain copy.
fn ends(f: &Function, inst: Inst) -> Option<(Location, Location)> {
    let ends = Location::written_by(f, inst).zip(Location::read_by(f, inst));
    ends.filter(|_| is_plain_access(&f[inst]))
}

/// The source of the copy that filled `place`, and how far into it `place` is, if neither has
/// changed by the time of `inst`. The source's life may have ended, and that marker is given too.
fn original(
    f: &Function,
    inst: Inst,
    place: Location,
    aliases: &Aliases,
) -> Option<(Location, u64, Option<Inst>)> {
    let earlier = || std::iter::successors(before(f, inst), |&it| before(f, it)).take(REACH);
    let writes = |it, place| may_touch_memory(&f[it]) && aliases.effect(f, it, place).writes();
    let distance = earlier().position(|it| writes(it, place))?;
    let (filled, source) = ends(f, earlier().nth(distance)?)?;
    let offset = aliases.offset_within(f, filled, place)?;
    let changes = earlier().take(distance + 1).filter(|&it| writes(it, source));
    match changes.collect::<Vec<Inst>>()[..] {
        [] => Some((source, offset, None)),
        [end] if matches!(f[end], Op::Intrinsic { which: Intrinsic::LifetimeEnd, .. }) => {
            Some((source, offset, Some(end)))
        }
        _ => None,
    }
}

/// The instruction that has run just before `inst`, if there is only one way to have come.
fn before(f: &Function, inst: Inst) -> Option<Inst> {
    f.previous(inst).or_else(|| Some(f.terminator(f.only_predecessor(f.block_of(inst))?)))
}
