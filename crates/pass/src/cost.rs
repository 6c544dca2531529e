//! The cost model: how large code is, and how much of it is worth making.
//!
//! These numbers were tuned on real programs. A wrong one makes a program slower or larger, and
//! never wrong, so a pass can leave the tuning here and keep to its algorithm.

use whittle_ir::Builtin;

use crate::*;

/// About how many machine instructions `op` adds to a caller. A stack slot is charged for its room.
pub fn weight(op: &Op) -> usize {
    use Intrinsic::{Assume, Expect, LifetimeEnd, LifetimeStart};
    match op {
        Op::Phi(_) | Op::Freeze(_) | Op::Jump(_) | Op::Return(_) | Op::Unreachable => 0,
        Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr, ..) => 0,
        Op::Intrinsic { which: Assume | Expect | LifetimeStart | LifetimeEnd, .. } => 0,
        Op::Gep(gep) if gep.indices.iter().all(|index| index.as_int().is_some()) => 0,
        Op::Alloca { .. } => (stack_bytes(op) / 64).min(10_000) as usize,
        Op::ExtractValue { .. } | Op::InsertValue { .. } => 0,
        Op::Call(call) => match call.builtin() {
            Some(Builtin::Caught | Builtin::Exception) => 0,
            Some(_) => 1,
            // Such a call reports an error, and is out of the way of the code that runs.
            None if call.attrs.flags.contains(FnFlags::NORETURN) => 2,
            None => 5 + call.args.len(),
        },
        Op::Switch { cases, .. } => 1 + cases.len(),
        _ => 1,
    }
}

/// The bytes that `op` takes from the stack, if that is known.
fn stack_bytes(op: &Op) -> u128 {
    let Op::Alloca { ty, count, .. } = op else { return 0 };
    count.as_int().map_or(0, |count| count.unsigned().saturating_mul(ty.size().into()))
}

/// The most that the call `inst` of `callee` may cost, if no attribute says otherwise.
///
/// That is 50. It is 15 if copies at all the calls would swell the program, while this one has no
/// claim to matter: it is one of over a dozen, it is in no loop, and its copy would make calls.
/// It is 120 if the call is in a loop and its copy would make none, so that the loop can keep its
/// values in registers.
pub fn usual_limit(f: &Function, inst: Inst, callee: &Function, cx: &Context) -> usize {
    let is_widespread = cx.call_graph().call_sites(callee.name()).len() > 12;
    let is_in_loop = || cx.loops(f).depth(f.block_of(inst)) > 0;
    let is_leaf = || {
        callee.inst_count() <= 1000
            && !callee.insts().into_iter().any(|it| matches!(callee[it], Op::Call(_)))
    };
    match () {
        _ if is_widespread && !is_in_loop() && !is_leaf() => 15,
        _ if callee.inst_count() > 50 && is_leaf() && is_in_loop() => 120,
        _ => 50,
    }
}

/// The limit for a callee that moves into `f`, and leaves no original behind. That adds nothing to
/// the program, but takes time: in a long chain, each function would copy all those below it.
pub fn moving_limit(f: &Function) -> usize {
    (20 * f.inst_count()).min(3000)
}

/// Why `callee` is too large for `call` in `f`, even if its cost is within `limit`. `f` has already
/// `grown` by so many instructions.
pub fn too_large(
    f: &Function,
    call: &Call,
    callee: &Function,
    limit: usize,
    grown: usize,
    cx: &Context,
) -> Option<&'static str> {
    // The whole body is copied before any of it folds. This also bounds the time to weigh it.
    if grown + callee.inst_count() > 50_000 || callee.inst_count() / 10 > limit {
        return Some("it is too large to copy");
    }
    let deepens_recursion = cx.call_graph().is_recursive(f.name())
        && !cx.module().call_attrs(call).flags.contains(FnFlags::ALWAYSINLINE);
    let is_large = |inst: Inst| stack_bytes(&callee[inst]) > 1024;
    (deepens_recursion && callee.insts().into_iter().any(is_large))
        .then_some("its frame is large, and the caller is recursive")
}

/// About how many machine instructions one trip through `blocks` comes to once it is unrolled. The
/// branch that ends `test` is then gone, as are the instructions that are `free`.
pub fn trip_size(f: &Function, blocks: &[Block], test: Block, free: &OrderedSet<Inst>) -> usize {
    let size_of = |inst: Inst| match &f[inst] {
        _ if free.contains(&inst) => 0,
        Op::Phi(_) | Op::Freeze(_) | Op::Jump(_) | Op::Gep(_) => 0,
        Op::Branch { .. } if f.block_of(inst) == test => 0,
        Op::Call(_) => 5,
        Op::Switch { cases, .. } => 1 + cases.len(),
        _ => 1,
    };
    blocks.iter().flat_map(|&block| f.insts_in(block)).map(size_of).sum()
}

/// How far one loop may be unrolled. Sizes are in the units of [`trip_size`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UnrollLimits {
    /// The most trips that are unrolled fully: as a rule, 32.
    pub full_trips: usize,
    /// The most that all those copies may come to: as a rule, 200.
    pub full_size: usize,
    /// The most that a body may come to when it is unrolled by a factor: 32, if that is done at all.
    pub partial_size: Option<usize>,
}

impl UnrollLimits {
    /// The limits for the loop of these `blocks`, one trip of which has this `size`.
    ///
    /// A function that is to stay small may not grow. And `loop-unroll-full` runs before the
    /// vectorizer, so it leaves that a loop over memory which has trips enough for it.
    pub fn of(f: &Function, blocks: &[Block], size: usize, cx: &Context) -> UnrollLimits {
        let is_small = f.attrs.flags.contains(FnFlags::OPTSIZE);
        let is_early = cx.variant() == Some("full");
        let mut insts = blocks.iter().flat_map(|&block| f.insts_in(block));
        let may_vectorize = is_early && insts.any(|inst| is_plain_access(&f[inst]));
        UnrollLimits {
            full_trips: if may_vectorize { 15 } else { 32 },
            full_size: if is_small { size } else { 200 },
            partial_size: (!is_early && !is_small).then_some(32),
        }
    }
}

/// Whether it pays to work out `count` each time that `l` is entered, to do `factor` trips at a
/// time. It does not if the formula is long or divides, or if the loop cannot have two such groups.
pub fn is_worth_counting(scev: &Scev, l: Loop, count: Expr, factor: usize) -> bool {
    let may_be_long = scev.max_count(l).is_none_or(|most| most >= 2 * factor as u128);
    may_be_long && count.size() <= 5 && !count.divides()
}

/// The lanes for a wide vector loop, and perhaps for a narrow one that takes what that leaves. Its body
/// has so many `insts`, whose `widest` type has so many bytes, and it may have `most` lanes. A short
/// body gets several registers a trip.
pub fn lanes_to_try(unit: VectorUnit, insts: usize, widest: u64, most: u64) -> OrderedSet<u64> {
    const SMALLEST_REGISTER: u64 = 16;
    let registers = match insts {
        ..=6 => 4,
        7..=20 => 2,
        _ => 1,
    };
    let lanes = |bytes: u64| (bytes / widest).min(1 << most.ilog2());
    OrderedSet::from_iter([lanes(registers * unit.bytes()), lanes(SMALLEST_REGISTER)])
}
