//! `i128`, as a pair of `i64`s.

use whittle_ir::{BinOp, CastOp, Int, IntPredicate, Op, Type};

use super::Scalar;

pub(super) fn binary<'c>(op: BinOp, a: Scalar<'c>, b: Scalar<'c>) -> Scalar<'c> {
    let ((a_low, a_high), (b_low, b_high)) = (a.halves(), b.halves());
    let below = |x: Scalar<'c>, y| x.compare(IntPredicate::Ult, y).unsigned(Type::I64);
    let libgcc = |name| a.code.call_library(name, Type::I128, &[a, b])[0];
    match op {
        BinOp::And | BinOp::Or | BinOp::Xor => {
            Scalar::join(a_low.binary(op, b_low), a_high.binary(op, b_high))
        }
        BinOp::Add => {
            let low = a_low + b_low;
            Scalar::join(low, a_high + b_high + below(low, a_low))
        }
        BinOp::Sub => Scalar::join(a_low - b_low, a_high - b_high - below(a_low, b_low)),
        BinOp::Mul if is_signed_word(a) && is_signed_word(b) => product(a_low, b_low, CastOp::SExt),
        BinOp::Mul => {
            let (low, high) = product(a_low, b_low, CastOp::ZExt).halves();
            Scalar::join(low, high + a_low * b_high + a_high * b_low)
        }
        BinOp::Shl | BinOp::LShr | BinOp::AShr => shift(op, a, b_low),
        BinOp::UDiv => libgcc("__udivti3"),
        BinOp::SDiv => libgcc("__divti3"),
        BinOp::URem => libgcc("__umodti3"),
        BinOp::SRem => libgcc("__modti3"),
    }
}

pub(super) fn compare<'c>(test: IntPredicate, a: Scalar<'c>, b: Scalar<'c>) -> Scalar<'c> {
    use IntPredicate::*;
    let ((a_low, a_high), (b_low, b_high)) = (a.halves(), b.halves());
    let unsigned = match test {
        Eq | Ne => return ((a_low ^ b_low) | (a_high ^ b_high)).compare(test, 0),
        Ugt | Sgt => Ugt,
        Uge | Sge => Uge,
        Ult | Slt => Ult,
        Ule | Sle => Ule,
    };
    a_high.compare(Eq, b_high).select(a_low.compare(unsigned, b_low), a_high.compare(test, b_high))
}

/// The whole product of two words. Selection knows the instructions of its high word for one, and
/// looks for the low word right after them.
fn product<'c>(a: Scalar<'c>, b: Scalar<'c>, extension: CastOp) -> Scalar<'c> {
    let code = a.code;
    let [x, y] = [a, b].map(|word| code.emit(Op::Cast(extension, word.value(), Type::I128)));
    let product = code.emit(Op::Binary(BinOp::Mul, x, y));
    let shifted = code.emit(Op::Binary(BinOp::LShr, product, Int::new(128, 64).into()));
    let high = code.compute(Type::I64, Op::Cast(CastOp::Trunc, shifted, Type::I64));
    Scalar::join(a * b, high)
}

/// Whether the high word of `x` is known to be just the sign of its low word.
fn is_signed_word(x: Scalar) -> bool {
    let (low, high) = x.halves();
    let spread = Op::Binary(BinOp::AShr, low.value(), Int::new(64, 63).into());
    match x.as_int() {
        Some(int) => i64::try_from(int.signed()).is_ok(),
        None => x.code.op_of(high.value()) == Some(spread),
    }
}

fn shift<'c>(op: BinOp, value: Scalar<'c>, amount: Scalar<'c>) -> Scalar<'c> {
    let (low, high) = value.halves();
    // By less than a word.
    let near = |by: Scalar<'c>, rest: Scalar<'c>| match op {
        BinOp::Shl => Scalar::join(low << by, (high << by) | low.shift_past(BinOp::LShr, rest)),
        _ => Scalar::join((low >> by) | high.shift_past(BinOp::Shl, rest), high.binary(op, by)),
    };
    // By a word and `by` bits more.
    let far = |by: Scalar<'c>| match op {
        BinOp::Shl => Scalar::join(low.like(0), low << by),
        BinOp::LShr => Scalar::join(high >> by, low.like(0)),
        _ => Scalar::join(high.ashr(by), high.ashr(63)),
    };
    match amount.as_int().map(|amount| amount.unsigned()) {
        Some(by @ ..64) => near(amount, amount.like(63 - by)),
        Some(by) => far(amount.like(by % 64)),
        None => {
            let by = amount & 63;
            (amount & 64).is_zero().select(near(by, by ^ 63), far(by))
        }
    }
}
