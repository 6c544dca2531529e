//! Which calls of a legal function may become jumps, as far as that depends on no convention.
//!
//! Afterwards a call is marked `tail` only if the callee can do without the caller's frame. The
//! target makes a jump of one that comes just before its `ret`, if the arguments fit.

use whittle_ir::{Block, Call, FnFlags, Function, Inst, Op, Tail, Value};

use crate::Effort;
use crate::frame::keeps_registers;

/// `-O0` keeps every frame, for debuggers. `-O1` trusts the marks, and `-O2` adds its own.
pub fn prepare(f: &mut Function, effort: Effort) {
    let mut calls = f.insts();
    calls.retain(|&inst| matches!(f[inst], Op::Call(_)));
    // A `longjmp` comes back to the frame of the function that called `setjmp`.
    let calls_setjmp = calls.iter().any(|&inst| {
        matches!(&f[inst], Op::Call(call) if call.attrs.flags.contains(FnFlags::RETURNS_TWICE))
    });
    let is_forbidden = f.asks_for("disable-tail-calls") || keeps_registers(f);
    let keeps_frames = effort == Effort::None || calls_setjmp || is_forbidden;
    let marks_all = effort == Effort::Full && !calls.is_empty() && is_frame_private(f);
    for inst in calls {
        let Op::Call(call) = &f[inst] else { continue };
        let tail = match call.tail {
            Some(Tail::May) | None if keeps_frames => None,
            None if marks_all && is_last(f, inst) => Some(Tail::May),
            mark => mark,
        };
        if tail != call.tail {
            f.set_op(inst, Op::Call(Box::new(Call { tail, ..(**call).clone() })));
        }
        if tail == Some(Tail::May) {
            return_at_once(f, inst);
        }
    }
}

/// Whether each address in the frame is used only to load and store.
fn is_frame_private(f: &Function) -> bool {
    let slots = f.allocas().into_iter();
    let copies = f.params().into_iter().filter(|&param| f.param_attrs(param).byval.is_some());
    let mut addresses: Vec<Value> = slots.map(Value::from).chain(copies.map(Value::from)).collect();
    while let Some(address) = addresses.pop() {
        for user in f.users(address) {
            match f[user] {
                Op::Load { .. } => {}
                Op::Store { value, .. } if value != address => {}
                Op::Gep(_) => addresses.push(user.into()),
                _ => return false,
            }
        }
    }
    // A `va_list` points into the frame, wherever the list itself is.
    !f.signature().variadic
}

fn is_last(f: &Function, call: Inst) -> bool {
    f.next(call).is_some_and(|next| matches!(f[next], Op::Return(_) | Op::Jump(_)))
}

/// If `call` is followed by a jump to a block that only returns its result, it gets its own `ret`.
fn return_at_once(f: &mut Function, call: Inst) {
    let block = f.block_of(call);
    let Some(&Op::Jump(exit)) = f.next(call).map(|next| &f[next]) else { return };
    let Some(result) = returned(f, exit, block) else { return };
    if result.is_none_or(|value| value == call.into()) {
        f.set_terminator(block, Op::Return(result));
        if f.predecessor_count(exit) == 0 {
            f.erase_block(exit);
        }
    }
}

/// What `exit` returns when it is entered from `from`, if it does nothing else.
fn returned(f: &Function, exit: Block, from: Block) -> Option<Option<Value>> {
    let first = f.first_in(exit)?;
    match (&f[first], f.next(first).map(|next| &f[next])) {
        (&Op::Return(result), _) => Some(result),
        (Op::Phi(phi), Some(&Op::Return(Some(result)))) if result == first.into() => {
            Some(Some(phi.value_from(from)?))
        }
        _ => None,
    }
}
