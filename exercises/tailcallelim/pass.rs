//! Tail call elimination: turns a function that ends by calling itself into a loop.
//!
//! If nothing is left to do after a call, the caller's frame is of no more use, and the call is a
//! jump that passes arguments: Steele, "Debunking the 'Expensive Procedure Call' Myth" (1977). A
//! jump to the function's own start is a loop, with a phi for each parameter. If all that is left
//! is to add or multiply, that can be done on the way in, in an *accumulator*.
//!
//! The pass also marks as `tail` the calls that cannot see the frame. It ends because it looks at
//! each block once.
//!
//! # Contract
//!
//! - **Given:** any function.
//! - **Achieve:** if no address of its frame escapes, each unmarked call is marked `tail`. Each
//!   `tail` or `musttail` call of the function itself that is in tail position becomes a jump, also
//!   where jumps and phis lead to the `ret`. So does one with an `add`, `mul`, `and`, `or` or `xor`
//!   pending, if all that is pending in the function is the same operation. Slots stay out of the
//!   loop.
//! - **Leave alone:** `notail` calls, `musttail` calls of other functions, and whatever has an
//!   effect or may trap after a call. Mark no call that may see the frame. Make no loop where the
//!   frame cannot serve twice, and keep no flag on an operation that you regroup.
//! - **Your choice:** names, phis for parameters that never change, which of several operations
//!   gets the accumulator, and following escapes more closely.

use whittle_pass::*;

/// How many jumps may lie between a call and its `ret`. The bound also ends an empty loop.
const MOST_JUMPS: usize = 8;

/// A call of the function itself, after which its block has nothing left to do but return.
struct TailCall {
    call: Inst,
    /// The one operation that is still applied to the result: `%n * f(…)`.
    pending: Option<(Inst, BinOp)>,
}

/// Marks the calls of `f` that need no frame, and makes a loop of those that call `f` last.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: mark the calls, if the frame allows it.
    // Step 2: find the tail calls of `f` itself, make the loop, and erase them.
    // Step 4: choose the operation that the accumulator serves.
    todo!("step 1: mark the calls that cannot see the frame")
}

/// Whether code outside `f` might get hold of the address of one of its `alloca`s.
fn frame_escapes(f: &Function) -> bool {
    todo!("step 1: look for a use that gives an address away")
}

/// The call with which `block` ends, if it can become a jump to the start of `f`.
fn tail_call_in(f: &Function, block: Block, cx: &Context) -> Option<TailCall> {
    // Step 2: a call after which nothing is left to do.
    // Step 4: or nothing but one operation that has an `identity`.
    None
}

/// If `f` returns after `block` without doing anything more, the operand of that `ret`, as `block`
/// knows it. `Some(None)` is `ret void`.
fn returned_after(f: &Function, block: Block) -> Option<Option<Value>> {
    // Step 3: the `ret` may be some jumps away, and phis may choose its operand.
    if let Op::Return(result) = f[f.terminator(block)] { Some(result) } else { None }
}

/// Makes the block of each of `calls` jump back to the start of `f`, and gives that loop's header.
/// The calls themselves stay, for `run` to erase.
fn make_loop(f: &mut Function, calls: &[TailCall]) -> Block {
    // Step 2: a new entry, a phi for each parameter, and a jump for each call.
    todo!("step 2: make the loop")
}

/// Gathers the pending operations of `calls` in a phi of `header`, and applies it at each `ret`.
fn accumulate(f: &mut Function, header: Block, op: BinOp, calls: &[TailCall]) {
    // Step 4: the phi starts as the identity of `op`. The loop is already made.
    todo!("step 4: add the accumulator")
}

/// The number that `op` leaves any other unchanged with, if `op` is associative and commutative.
fn identity(op: BinOp) -> Option<i128> {
    // Step 4: five operations qualify.
    todo!("step 4: name the identity of each")
}

fn ends_lifetime(op: &Op) -> bool {
    matches!(op, Op::Intrinsic { which: Intrinsic::LifetimeEnd, .. })
}

/// Whether the frame holds more than `alloca`s: arguments in memory, or a place for `longjmp`.
fn has_unusual_frame(f: &Function, cx: &Context) -> bool {
    todo!("step 1: look for what else the frame holds")
}

/// Whether `f` has an `alloca` that could not be kept out of a loop around its body.
fn grows_stack(f: &Function) -> bool {
    todo!("step 2: look for a slot that cannot move, or cannot serve twice")
}
