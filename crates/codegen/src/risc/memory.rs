//! Addresses, stores and the other effects, room on the stack, and the fences around atomic accesses.

use whittle_ir::{Access, AtomicOrdering, BinOp, Const, Inst, Intrinsic, Op, Type, Value};

use super::{LOWER_STACK, Risc, STACK_ALIGN};
use crate::mir::{Address, Base, Class, MInst, Operand, VReg};
use crate::select::{Selector, number};

/// An `alloca` that is not simply a slot of the frame.
pub fn alloca<M: Risc>(s: &mut Selector<M>, ty: Type, count: Value, align: u64) -> VReg {
    let runs_once = s.f.block_of(s.inst) == s.f.entry();
    if let Some(count) = count.as_int().filter(|_| runs_once) {
        return aligned_slot(s, ty.size().saturating_mul(count.unsigned() as u64), align);
    }
    let (count, each) = (s.reg(count), word(s, ty.size() as i64));
    let size = M::on_words(s, BinOp::Mul, count, each);
    lower_stack(s, size, align);
    s.copy_of(Class::Int, M::ROLES.stack)
}

/// The address of a new slot. The frame is aligned no better than the stack, so for more than that
/// the slot has room to spare.
pub fn aligned_slot<M: Risc>(s: &mut Selector<M>, size: u64, align: u64) -> VReg {
    let spare = align.saturating_sub(STACK_ALIGN);
    let slot = s.out.new_slot(size.max(1).saturating_add(spare), align.min(STACK_ALIGN));
    let latest = M::frame_address(s, Address::from(Base::Slot(slot)).plus(spare as i32));
    if spare == 0 { latest } else { round_down(s, latest, align) }
}

/// Lowers the stack pointer by at least `size` bytes, to a multiple of `align`.
pub fn lower_stack<M: Risc>(s: &mut Selector<M>, size: VReg, align: u64) {
    let top = s.copy_of(Class::Int, M::ROLES.stack);
    let bottom = M::on_words(s, BinOp::Sub, top, size);
    let bottom = round_down(s, bottom, align.max(STACK_ALIGN));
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
        M::fence(s);
    }
    let result = select(s);
    if matches!(access.atomic, Some(Acquire | SeqCst)) {
        M::fence(s);
    }
    result
}

fn round_down<M: Risc>(s: &mut Selector<M>, address: VReg, align: u64) -> VReg {
    let mask = word(s, -(align as i64));
    M::on_words(s, BinOp::And, address, mask)
}

fn word<M: Risc>(s: &mut Selector<M>, number: i64) -> VReg {
    M::constant(s, Const::int(Type::I64, number.into()))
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

/// Does the work of [`Machine::effect`](crate::select::Machine::effect).
pub fn effect<M: Risc>(s: &mut Selector<M>, inst: Inst) {
    match s.f[inst] {
        Op::Store { value, address, access } => {
            in_order(s, access, |s| M::store_through(s, value, address))
        }
        Op::Fence(_) => M::fence(s),
        Op::Intrinsic { which: Intrinsic::Barrier, .. } => {}
        Op::Intrinsic { which: Intrinsic::VaStart, ref args, .. } => M::va_start(s, args[0]),
        Op::Intrinsic { which: Intrinsic::StackRestore, ref args, .. } => {
            let saved = s.reg(args[0]);
            s.push(MInst::copy(Class::Int, M::ROLES.stack, saved));
        }
        Op::Intrinsic { which: Intrinsic::Trap, .. } | Op::Unreachable => s.emit(M::TRAP, &[]),
        ref op => unreachable!("legalization leaves no such `{}`", op.opcode()),
    }
}
