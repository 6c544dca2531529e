//! Making a narrow integer with the high bits that its users want, where that is free or seldom
//! done. Their own extensions are then [removed](super::extensions).

use whittle_ir::{BinOp, CastOp, Function, Inst, IntPredicate, Op, Type, Value};

use super::Risc;
use crate::mir::VReg;
use crate::select::Selector;

/// With more users than this, some are likely to disagree.
const MOST_USERS: usize = 8;

/// Whether an operand of a comparison is extended with its sign, if at all. That keeps the unsigned
/// order too, and for an `i32` it is usually free.
pub fn for_comparison<M: Risc>(ty: Type, test: IntPredicate) -> Option<bool> {
    match ty.bits() {
        ..32 => Some(test.is_signed()),
        32 if !M::COMPARES_WORDS => Some(true),
        _ => None,
    }
}

/// Whether the load that is being selected should extend its sign.
pub fn is_signed_load<M: Risc>(s: &Selector<M>) -> bool {
    let is_word = s.f.type_of(s.inst) == Type::I32;
    wanted::<M>(s.f, s.inst).unwrap_or(is_word && !M::COMPARES_WORDS)
}

/// Extends what a loop's variable starts as, so that the loop may not have to on every trip.
pub fn first_value<M: Risc>(s: &mut Selector<M>, phi: Inst, value: Value) -> VReg {
    let (f, ty) = (s.f, s.f.type_of(phi));
    let comes_extended =
        |value| matches!(f.op_of(value), Some(Op::Load { .. } | Op::Cast(CastOp::ZExt, ..)));
    match wanted::<M>(f, phi) {
        Some(true) if ty == Type::I32 && !M::COMPARES_WORDS => M::extend(s, value, true),
        Some(false) if f[phi].operands().any(comes_extended) => M::extend(s, value, false),
        _ => s.reg(value),
    }
}

/// Whether the users of `inst` want its sign extended, if some care and those agree.
fn wanted<M: Risc>(f: &Function, inst: Inst) -> Option<bool> {
    let ty = f.type_of(inst);
    let few_users = |inst: Inst| (f.use_count(inst) <= MOST_USERS).then(|| f.users(inst));
    let wish = |user: Inst| match f[user] {
        Op::Cast(CastOp::SExt, ..) => Some(true),
        Op::Cast(CastOp::ZExt, ..) => Some(false),
        Op::ICmp(test, ..) => for_comparison::<M>(ty, test),
        // What is passed on is best in the machine's usual form.
        Op::Phi(_) | Op::Select { .. } | Op::Call(_) | Op::Return(_) => {
            for_comparison::<M>(ty, IntPredicate::Eq)
        }
        _ => None,
    };
    // Logic hands the high bits on.
    let onward = |user: Inst| match f[user] {
        Op::Binary(BinOp::And | BinOp::Or | BinOp::Xor, ..) => few_users(user).unwrap_or_default(),
        _ => vec![user],
    };
    matches!(ty, Type::Int(8..=32)).then_some(())?;
    let mut wishes = few_users(inst)?.into_iter().flat_map(onward).filter_map(wish);
    wishes.next().filter(|&first| wishes.all(|other| other == first))
}
