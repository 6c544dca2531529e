//! Addresses, room on the stack, and the fences around atomic accesses.

use whittle_ir::{Access, AtomicOrdering, Const, Op, Value};

use super::{LOWER_STACK, Risc};
use crate::frame::STACK_ALIGN;
use crate::mir::{MInst, Operand, VReg};
use crate::select::{Machine, Selector, number};

/// Lowers the stack pointer by at least `size` bytes, to a multiple of `align`.
pub fn lower_stack<M: Risc>(s: &mut Selector<M>, size: VReg, align: u64) {
    let top = s.stack_pointer();
    let bottom = s.of_words(M::OPCODES.subtract, top, size);
    let bottom = M::round_down(s, bottom, align.max(STACK_ALIGN));
    s.push(MInst::new(LOWER_STACK, &[Operand::both(M::ROLES.stack, 8), Operand::read(bottom, 8)]));
}

/// Selects a load or a store, between whatever fences its ordering needs.
pub fn in_order<M: Risc, T>(
    s: &mut Selector<M>,
    access: Access,
    select: impl FnOnce(&mut Selector<M>) -> T,
) -> T {
    use AtomicOrdering::*;
    if matches!(access.atomic, Some(Release | SeqCst)) {
        M::barrier(s);
    }
    let result = select(s);
    if matches!(access.atomic, Some(Acquire | SeqCst)) {
        M::barrier(s);
    }
    result
}

/// `pointer` as a base and an offset that `fits` in a load or a store.
pub fn base_and_offset<M: Risc>(
    s: &Selector<M>,
    pointer: Value,
    fits: impl Fn(i64) -> bool,
) -> (Value, i32) {
    let (mut base, mut offset) = (pointer, 0);
    while let Some(Op::Gep(gep)) = s.op(base)
        && let Some(sum) = number(gep.indices[0]).and_then(|bytes| bytes.checked_add(offset))
        && fits(sum)
    {
        (base, offset) = (gep.base, sum);
    }
    // The fields of one variable share its address.
    if let Value::Const(Const::Address(symbol, start)) = base
        && fits(start.saturating_add(offset))
    {
        (base, offset) = (Const::from(symbol).into(), start + offset);
    }
    (base, offset as i32)
}
