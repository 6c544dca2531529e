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
    // solution 1: mark the calls that cannot see the frame
    if has_unusual_frame(f, cx) {
        return;
    }
    if !frame_escapes(f) {
        mark_calls(f);
    }
    // solution 2
    let blocks = f.reverse_postorder();
    let mut calls: Vec<TailCall> = blocks.iter().filter_map(|&b| tail_call_in(f, b, cx)).collect();
    // solution 4

    // One accumulator serves one operation. Nothing may come between a `musttail` and its `ret`.
    let is_must = |inst| matches!(&f[inst], Op::Call(call) if call.tail == Some(Tail::Must));
    let first = calls.iter().find_map(|call| call.pending).map(|(_, op)| op);
    let operation = first.filter(|_| !f.insts().into_iter().any(is_must));
    calls.retain(|call| call.pending.is_none_or(|(_, op)| Some(op) == operation));
    // end solution

    if !calls.is_empty() && !grows_stack(f) {
        for call in &calls {
            cx.remark(f, call.call, || "the recursive call becomes a jump".to_string());
        }
        let header = make_loop(f, &calls);
        // solution 4
        if let Some(operation) = operation {
            accumulate(f, header, operation, &calls);
        }
        // end solution
        for TailCall { call, .. } in calls {
            f.replace(call, Const::Poison(f.type_of(call))); // Only dead code still uses it.
        }
    }
    // end solution
    // end solution
}

/// Whether code outside `f` might get hold of the address of one of its `alloca`s.
fn frame_escapes(f: &Function) -> bool {
    // solution 1: look for a use that gives an address away
    let mut pointers = f.allocas();
    use Intrinsic::{LifetimeEnd, LifetimeStart, Memcpy, Memmove, Memset};
    // A `getelementptr` has one base, so none is met twice.
    while let Some(pointer) = pointers.pop() {
        for user in f.users(pointer) {
            match f[user] {
                Op::Gep(_) => pointers.push(user),
                Op::Load { .. } | Op::ICmp(..) => {}
                Op::Store { value, .. } if value != pointer.into() => {}
                Op::Intrinsic { which: LifetimeStart | LifetimeEnd, .. } => {}
                Op::Intrinsic { which: Memcpy | Memmove | Memset, .. } => {}
                _ => return true,
            }
        }
    }
    false
    // end solution
}
// solution 1

/// Marks as `tail` each call that says nothing yet about the frame.
fn mark_calls(f: &mut Function) {
    for inst in f.insts() {
        if let Op::Call(call) = &f[inst]
            && call.tail.is_none()
        {
            edit_call(f, inst, |call| call.tail = Some(Tail::May));
        }
    }
}
// end solution

/// The call with which `block` ends, if it can become a jump to the start of `f`.
fn tail_call_in(f: &Function, block: Block, cx: &Context) -> Option<TailCall> {
    // Step 2: a call after which nothing is left to do.
    // Step 4: or nothing but one operation that has an `identity`.
    // solution 2
    // stub: None
    let mut before = f.insts_in(block);
    before.pop(); // the terminator
    // These may as well run before a call as after it, even one that never returns.
    let can_run_early = |op| Effects::of(op, cx.module()).can_speculate() || ends_lifetime(op);
    let after = before.split_off(before.iter().rposition(|&inst| !can_run_early(&f[inst]))? + 1);
    let call = before.pop()?;
    // `call` is the last instruction with an effect, and `after` the harmless ones that follow it.
    let Op::Call(details) = &f[call] else { return None };
    let is_recursive = details.callee.as_symbol() == Some(f.name()) && details.fits(f, f);
    if !is_recursive || !matches!(details.tail, Some(Tail::May | Tail::Must)) {
        return None;
    }
    let uses_after = |inst: Inst| {
        let operands = after.iter().flat_map(|&user| f[user].operands());
        operands.filter(|&operand| operand == inst.into()).count()
    };
    let result = returned_after(f, block)?;
    if uses_after(call) == 0 && result.is_none_or(|value| value == call.into()) {
        return Some(TailCall { call, pending: None });
    }
    // solution 4
    if let Some(Value::Inst(last)) = result
        && let Op::Binary(op, left, right) = f[last]
        && [left, right].contains(&call.into())
        && identity(op).is_some()
        && (uses_after(call), uses_after(last)) == (1, 0)
    {
        return Some(TailCall { call, pending: Some((last, op)) });
    }
    // end solution
    None
    // end solution
}

/// If `f` returns after `block` without doing anything more, the operand of that `ret`, as `block`
/// knows it. `Some(None)` is `ret void`.
fn returned_after(f: &Function, block: Block) -> Option<Option<Value>> {
    // Step 3: the `ret` may be some jumps away, and phis may choose its operand.
    // solution 3
    // stub: if let Op::Return(result) = f[f.terminator(block)] { Some(result) } else { None }
    let mut path = vec![block];
    let mut result = loop {
        match f[f.terminator(path[path.len() - 1])] {
            Op::Return(result) => break result,
            Op::Jump(next) if path.len() <= MOST_JUMPS && is_passage(f, next) => path.push(next),
            _ => return None,
        }
    };
    for edge in path.windows(2).rev() {
        if let Some(Value::Inst(inst)) = result
            && let Op::Phi(phi) = &f[inst]
            && f.block_of(inst) == edge[1]
        {
            result = phi.value_from(edge[0]);
        }
    }
    Some(result)
    // end solution
}

/// Makes the block of each of `calls` jump back to the start of `f`, and gives that loop's header.
/// The calls themselves stay, for `run` to erase.
fn make_loop(f: &mut Function, calls: &[TailCall]) -> Block {
    // Step 2: a new entry, a phi for each parameter, and a jump for each call.
    // solution 2: make the loop
    let header = f.entry();
    let entry = add_entry(f);
    let mut phis = Vec::new();
    for param in f.params() {
        let (ty, name) = (f.type_of(param), f.name_of(param));
        let phi = f.at_start(header).phi(ty);
        f.set_name(phi, name);
        f.replace_all_uses(param, phi);
        f.set_incoming(phi, entry, param);
        phis.push(phi);
    }
    for &TailCall { call, .. } in calls {
        let block = f.block_of(call);
        f.set_terminator(block, Op::Jump(header));
        // The first operand of a call is its callee.
        for (&phi, &arg) in phis.iter().zip(&f.operands(call)[1..]) {
            f.set_incoming(phi, block, arg);
        }
    }
    header
    // end solution
}

/// Gathers the pending operations of `calls` in a phi of `header`, and applies it at each `ret`.
fn accumulate(f: &mut Function, header: Block, op: BinOp, calls: &[TailCall]) {
    // Step 4: the phi starts as the identity of `op`. The loop is already made.
    // solution 4: add the accumulator
    let ty = f.result_type();
    let total = f.at_start(header).phi(ty);
    f.set_name(total, "accumulator");
    f.set_incoming(total, f.entry(), Const::int(ty, identity(op).expect("it was checked")));
    for &TailCall { call, pending } in calls {
        let mut next = total;
        if let Some((inst, _)) = pending {
            // The operands now meet in another order, so `nsw` and its like no longer hold.
            f.set_flags(inst, Flags::empty());
            f.replace_all_uses(call, total);
            next = inst;
        }
        f.set_incoming(total, f.block_of(call), next);
    }
    for block in f.blocks() {
        if let Op::Return(Some(value)) = f[f.terminator(block)] {
            let result = f.at_end(block).binary(op, total, value);
            f.set_terminator(block, Op::Return(Some(result.into())));
        }
    }
    // end solution
}

/// The number that `op` leaves any other unchanged with, if `op` is associative and commutative.
fn identity(op: BinOp) -> Option<i128> {
    // Step 4: five operations qualify.
    // solution 4: name the identity of each
    match op {
        BinOp::Add | BinOp::Or | BinOp::Xor => Some(0),
        BinOp::Mul => Some(1),
        BinOp::And => Some(-1),
        _ => None,
    }
    // end solution
}
// solution 2

/// Puts a new entry before the old one, since no edge may lead to an entry. The `alloca`s move
/// there, to stay out of the loop.
fn add_entry(f: &mut Function) -> Block {
    let old = f.entry();
    let entry = f.add_block("entry");
    f.move_block_before(entry, old);
    f.set_block_name(old, "again");
    f.set_terminator(entry, Op::Jump(old));
    for inst in f.insts_in(old) {
        if let Op::Alloca { .. } = f[inst] {
            f.move_to_end(inst, entry);
        }
    }
    entry
}
// end solution
// solution 3

/// Whether `block` does nothing on the way to its terminator but choose values and give up slots.
fn is_passage(f: &Function, block: Block) -> bool {
    let mut insts = std::iter::successors(f.first_in(block), |&inst| f.next(inst));
    insts.all(|inst| f[inst].is_phi() || f[inst].is_terminator() || ends_lifetime(&f[inst]))
}
// end solution

fn ends_lifetime(op: &Op) -> bool {
    matches!(op, Op::Intrinsic { which: Intrinsic::LifetimeEnd, .. })
}

/// Whether the frame holds more than `alloca`s: arguments in memory, or a place for `longjmp`.
fn has_unusual_frame(f: &Function, cx: &Context) -> bool {
    // solution 1: look for what else the frame holds

    f.signature().variadic
        || f.params().into_iter().any(|param| f.param_attrs(param).byval.is_some())
        || f.insts().into_iter().any(|inst| cx.module().returns_twice(&f[inst]))
    // end solution
}

/// Whether `f` has an `alloca` that could not be kept out of a loop around its body.
fn grows_stack(f: &Function) -> bool {
    // solution 2: look for a slot that cannot move, or cannot serve twice
    f.insts().into_iter().any(|inst| match f[inst] {
        Op::Alloca { count, .. } => {
            count.as_int().is_none() || f.block_of(inst) != f.entry() || is_single_use(f, inst)
        }
        _ => false,
    })
    // end solution
}
