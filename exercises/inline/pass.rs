//! Inlining: puts the body of a function in place of a call of it.
//!
//! Saving the call is the lesser gain. The copy serves one caller only, so other passes can fit it
//! to that caller's arguments. The price is size, so each call is weighed: its cost is what would
//! be left of the callee once the constant arguments had been folded in. Scheifler's "An Analysis
//! of Inline Substitution for a Structured Programming Language" (1977) states the trade.
//!
//! Functions are visited callees first, so the calls inside a copy have been weighed already. They
//! are not weighed again, which is why the pass ends, recursion or not.
//!
//! # Contract
//!
//! - **Given:** one function, after its callees. You can read them in `cx.module()`, but not change
//!   them.
//! - **Achieve:** a copy of the callee stands in place of each direct call that may be inlined, and
//!   whose cost is within its limit. Costs and limits are those of the chapter's "Is it worth it?".
//!   The copy does all that the call did, with `byval` too, and takes no more stack on each trip of
//!   a loop. No `tail` mark or `mustprogress` becomes false.
//! - **Leave alone:** the calls that the chapter lists under "When not to", even with
//!   `alwaysinline`, and those that are over their limit. Keep `notail`. Remove no function.
//! - **Your choice:** the order of the calls, names, tidying up, and calls in blocks that never
//!   run. You may refuse a huge callee, or a large frame in a recursive caller.

use whittle_pass::*;

/// The most that a call may cost: as a rule, with `inlinehint`, and where speed hardly matters.
const USUAL_LIMIT: usize = 50;
const HINTED_LIMIT: usize = 100;
const FRUGAL_LIMIT: usize = 10;

/// A function with more calls than this is `is_widespread`, and has a limit of its own.
const MANY_CALLS: usize = 12;
const WIDESPREAD_LIMIT: usize = 15;

/// How many instructions one function may gain, even by `alwaysinline`.
const MOST_GROWTH: usize = 50_000;

/// Inlines each call in `f` that may be inlined and is worth it.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: ask `decide` about each call of a function whose body is known.
    // Step 3: the copy must not come under a `mustprogress` that the callee did not have.
    todo!("step 1: choose the calls, and inline them")
}

/// Puts a copy of `callee` in place of the instruction `inst`, which is `call`.
fn inline(f: &mut Function, inst: Inst, call: &Call, callee: &Function) {
    // Step 1: split, copy, enter and leave.
    // Step 2: use `pass_argument` and `merge_frames`.
    todo!("step 1: put the body of `callee` in place of the call")
}

/// What the callee sees of `arg`, an argument of the call `inst`.
fn pass_argument(f: &mut Function, inst: Inst, arg: Arg) -> Value {
    // Step 2: a `byval` argument needs its copy.
    arg.value
}

/// Makes up for the stack frame that `body`, a copy of a function, no longer has to itself.
fn merge_frames(f: &mut Function, body: &[Block]) {
    // Step 2: its slots must not pile up, and its `tail` marks may no longer be true.
    todo!("step 2: see to the stack slots and the tail calls")
}

/// Why `call`, which is `inst`, is to be inlined, or why not. `f` has `room` for so many more
/// instructions.
fn decide(
    f: &Function,
    inst: Inst,
    call: &Call,
    callee: &Function,
    room: usize,
    cx: &Context,
) -> Result<String, String> {
    let limit = limit(f, inst, call, callee, cx);
    let size = callee.inst_count();
    // The whole body is copied before any of it folds. This also bounds the time to weigh it.
    if size > room || size / 10 > limit {
        return Err(format!("it is too large, with {size} instructions"));
    }
    if let Some(obstacle) = obstacle(f, call, callee, cx).or_else(|| misfit(f, call, callee, cx)) {
        return Err(obstacle.to_string());
    }
    match cost(call, callee, cx) {
        _ if limit == usize::MAX => Ok("it is marked `alwaysinline`".to_string()),
        cost if cost <= limit => Ok(format!("its cost of {cost} is within the limit of {limit}")),
        cost => Err(format!("its cost of {cost} is over the limit of {limit}")),
    }
}

/// What forbids inlining `call`, however cheap it is.
fn obstacle(f: &Function, call: &Call, callee: &Function, cx: &Context) -> Option<&'static str> {
    // Step 3: refuse what the chapter lists under "When not to". The text goes into a remark.
    None
}

/// The rarer obstacles, which come from how caller and callee are to be compiled.
fn misfit(f: &Function, call: &Call, callee: &Function, cx: &Context) -> Option<&'static str> {
    let features = |f: &Function| f.attrs.target_features.map_or("", |list| list.as_ref().as_str());
    let is_available = |wanted| features(f).split(',').any(|feature| feature == wanted);
    if !features(callee).split_terminator(',').all(is_available) {
        return Some("it uses instruction sets that the caller may not");
    }
    if (callee.attrs.flags - f.attrs.flags).contains(FnFlags::NO_BUILTINS) {
        return Some("it is marked `no-builtins`, and the caller is not");
    }
    let flags = |call| cx.module().call_attrs(call).flags;
    if call.tail == Some(Tail::Must) || flags(call).contains(FnFlags::RETURNS_TWICE) {
        return Some("the call needs a frame of its own");
    }
    let deepens_recursion =
        cx.call_graph().is_recursive(f.name()) && !flags(call).contains(FnFlags::ALWAYSINLINE);
    callee.insts().into_iter().find_map(|inst| match &callee[inst] {
        Op::Call(inner) if flags(inner).contains(FnFlags::NODUPLICATE) => {
            Some("it makes a call that must not be copied")
        }
        Op::Alloca { .. } if is_single_use(callee, inst) => {
            Some("it has a slot that dies for good")
        }
        op if deepens_recursion && stack_bytes(op) > 1024 => {
            Some("its frame is large, and the caller is recursive")
        }
        _ => None,
    })
}

/// Whether the life of `slot` is ended but never started, so that it cannot serve a second time.
fn is_single_use(f: &Function, slot: Inst) -> bool {
    let has = |marker| {
        let is_marker = |user| matches!(f[user], Op::Intrinsic { which, .. } if which == marker);
        f.users(slot).into_iter().any(is_marker)
    };
    has(Intrinsic::LifetimeEnd) && !has(Intrinsic::LifetimeStart)
}

/// The most that `call` may cost, or `usize::MAX` if it is to be inlined at any cost.
fn limit(f: &Function, inst: Inst, call: &Call, callee: &Function, cx: &Context) -> usize {
    // Step 4: choose the limit, by the table in the chapter.
    usize::MAX
}

/// Whether `callee` has so many calls that copying it to each would swell the program, while `inst`
/// has no claim to be one that matters: it is in no loop, and the copy would make calls anyway.
fn is_widespread(f: &Function, inst: Inst, callee: &Function, cx: &Context) -> bool {
    cx.call_graph().call_sites(callee.name()).len() > MANY_CALLS
        && cx.loops(f).depth(f.block_of(inst)) == 0
        && callee.insts().into_iter().any(|inst| matches!(callee[inst], Op::Call(_)))
}

/// The limit for a callee that moves into `f`, and leaves no original behind. That adds nothing to
/// the program, but takes time: in a long chain, each function would copy all those below it.
fn moving_limit(f: &Function) -> usize {
    (20 * f.inst_count()).min(3000)
}

/// The weight of what would be left of `callee`, given the constant arguments of `call`.
fn cost(call: &Call, callee: &Function, cx: &Context) -> usize {
    // Step 4: add up the `weight` of every instruction.
    // Step 5: leave out those that would fold, and the blocks that would no longer be reached.
    0
}

/// About how many machine instructions `op` becomes. A stack slot is charged for its room.
fn weight(op: &Op) -> usize {
    use Intrinsic::{Assume, Expect, LifetimeEnd, LifetimeStart};
    match op {
        Op::Phi(_) | Op::Jump(_) | Op::Return(_) | Op::Unreachable => 0,
        Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr, ..) => 0,
        Op::Intrinsic { which: Assume | Expect | LifetimeStart | LifetimeEnd, .. } => 0,
        Op::Gep(gep) if gep.indices.iter().all(|index| index.as_int().is_some()) => 0,
        Op::Alloca { .. } => (stack_bytes(op) / 64).min(10_000) as usize,
        Op::Call(call) => 5 + call.args.len(),
        Op::Switch { cases, .. } => 1 + cases.len(),
        _ => 1,
    }
}

/// The bytes that `op` takes from the stack, if that is known.
fn stack_bytes(op: &Op) -> u128 {
    let Op::Alloca { ty, count, .. } = op else { return 0 };
    count.as_int().map_or(0, |count| count.unsigned().saturating_mul(ty.size().into()))
}
