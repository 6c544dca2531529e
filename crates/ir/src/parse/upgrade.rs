//! Rewrites what older versions of LLVM wrote, and what passes would not notice, into what they know.

use crate::verify::has_lifetime;
use crate::{BinOp, CastOp, Const, Function, Inst, Op, Tail, Value};

/// With one pointer type, a cast from `i32*` to `i8*` does nothing.
pub(super) fn drop_pointer_casts(f: &mut Function) {
    // In this order a use moves only once, however long a chain of casts is.
    for block in f.reverse_postorder() {
        for inst in f.insts_in(block) {
            if let Op::Cast(CastOp::Bitcast, value, ty) = f[inst]
                && f.type_of(value) == ty
                && value != inst.into()
            {
                f.replace(inst, value);
            }
        }
    }
}

/// Says `"disable-tail-calls"` on each call, where passes look.
pub(super) fn forbid_tail_calls(f: &mut Function) {
    for inst in f.insts() {
        if matches!(&f[inst], Op::Call(call) if call.tail != Some(Tail::Must)) {
            f.change_call(inst, |call| call.tail = Some(Tail::Never));
        }
    }
}

/// Whether this is a constant expression that today's LLVM has only as instructions.
pub(super) fn is_retired_expression(constant: Const) -> bool {
    let Const::Expr(op) = constant else { return false };
    let still_exists = matches!(
        *op,
        Op::Gep(_)
            | Op::Binary(BinOp::Add | BinOp::Sub | BinOp::Xor, ..)
            | Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr | CastOp::Bitcast, ..)
    );
    !still_exists || op.operands().filter_map(Value::as_const).any(is_retired_expression)
}

pub(super) fn expand_retired_expressions(f: &mut Function, inst: Inst) {
    let is_retired =
        |(_, value): &(usize, Value)| value.as_const().is_some_and(is_retired_expression);
    for (index, value) in f[inst].operands().enumerate().filter(is_retired).collect::<Vec<_>>() {
        let predecessor = if let Op::Phi(phi) = &f[inst] { phi.block_at(index) } else { None };
        let computed = match predecessor {
            Some(block) => f.at_end(block).expand(value),
            None => f.before(inst).expand(value),
        };
        f.set_operand(inst, index, computed);
    }
}

/// A lifetime marker must name its `alloca` directly, where once it could take any pointer. If one
/// cannot be traced, all go: dropping a start but not its end would change the meaning.
pub(super) fn point_at_allocas(f: &mut Function, markers: &[Inst]) {
    let slot = |&marker: &Inst| {
        let same_address = |&pointer: &Value| match *f.op_of(pointer)? {
            Op::Gep(ref gep) if gep.constant_offset() == Some(0) => Some(gep.base),
            Op::Cast(CastOp::Bitcast, pointer, _) => Some(pointer),
            _ => None,
        };
        // Unreachable code may hold a cycle, so the search is bounded.
        let mut pointers = std::iter::successors(f[marker].operand(0), same_address).take(16);
        pointers.find(|&pointer| has_lifetime(f, pointer))
    };
    match markers.iter().map(slot).collect::<Option<Vec<Value>>>() {
        Some(slots) => {
            markers.iter().zip(slots).for_each(|(&marker, slot)| f.set_operand(marker, 0, slot))
        }
        // One that is used is ill-typed, and is left for the verifier to report.
        None => markers.iter().for_each(|&marker| {
            if !f.is_used(marker) {
                f.erase(marker);
            }
        }),
    }
}
