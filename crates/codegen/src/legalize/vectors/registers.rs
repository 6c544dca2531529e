//! Operations on one vector register. What a target lacks is made from what it has.

use whittle_ir::{
    BinOp, CastOp, Const, FBinOp, FloatPredicate, IntPredicate, Intrinsic, Op, Type, Value,
};

use crate::legalize::Scalar;
use crate::legalize::operations::redone;

/// What `op` does, done to `args` instead of its own operands. A comparison gives a mask.
pub fn compute<'c>(op: &Op, args: &[Scalar<'c>]) -> Option<Scalar<'c>> {
    let a = args[0];
    match *op {
        Op::Binary(BinOp::Add, ..) => Some(add(a, args[1])),
        Op::Binary(op @ (BinOp::Sub | BinOp::And | BinOp::Or | BinOp::Xor), ..) => {
            Some(a.binary(op, args[1]))
        }
        Op::Select { .. } => Some(choose(a, args[1], args[2])),
        Op::ICmp(test, ..) => compare(test, a, args[1]),
        Op::FCmp(test, ..) => compare_floats(test, a, args[1]),
        _ => native(op, args).or_else(|| expand(op, args)),
    }
}

/// `op` as it is, if the target has it.
fn native<'c>(op: &Op, args: &[Scalar<'c>]) -> Option<Scalar<'c>> {
    let (code, ty) = (args[0].code, args[0].ty);
    let op = redone(op, ty, args);
    if !(code.rules.is_native_on_vectors)(&op, ty) {
        return None;
    }
    Some(match op {
        Op::ICmp(..) | Op::FCmp(..) => {
            code.compute(ty.with_lane(Type::I1), op).cast(CastOp::SExt, integers(ty))
        }
        _ => code.compute(ty, op),
    })
}

fn expand<'c>(op: &Op, args: &[Scalar<'c>]) -> Option<Scalar<'c>> {
    use {FloatPredicate::*, IntPredicate::*, Intrinsic::*};
    let (a, b) = (args[0], args[args.len() - 1]);
    let bits = |value: Scalar<'c>| value.view_as(integers(a.ty));
    let sign = 1 << (a.ty.lane().bits() - 1);
    let keep = |value: Scalar<'c>, mask| bits(value) & bits(value).each(mask);
    let Op::Intrinsic { which, .. } = *op else {
        return matches!(op, Op::FNeg(_)).then(|| (bits(a) ^ bits(a).each(sign)).view_as(a.ty));
    };
    Some(match which {
        SMax => choose(compare(Sgt, a, b)?, a, b),
        SMin => choose(compare(Sgt, a, b)?, b, a),
        UMax => choose(compare(IntPredicate::Ugt, a, b)?, a, b),
        UMin => choose(compare(IntPredicate::Ugt, a, b)?, b, a),
        Abs => {
            let negative = compare(Sgt, a.each(0), a)?;
            (a ^ negative) - negative
        }
        FAbs => keep(a, !sign).view_as(a.ty),
        CopySign => (keep(a, !sign) | keep(b, sign)).view_as(a.ty),
        MinNum | MaxNum => {
            let b_wins = compare_floats(if which == MinNum { Olt } else { Ogt }, b, a)?;
            // Numbers that are equal differ at most in the sign of a zero, and -0 is the smaller.
            let tied = if which == MinNum { bits(a) | bits(b) } else { bits(a) & bits(b) };
            let other = choose(compare_floats(Oeq, a, b)?, tied.view_as(a.ty), a);
            choose(b_wins | compare_floats(Une, a, a)?, b, other)
        }
        FMulAdd => a.fbinary(FBinOp::Mul, args[1]).fbinary(FBinOp::Add, b),
        Fshl | Fshr => {
            let (width, by) = (a.ty.lane().bits() as i64, distance(b.value())?);
            let up = if which == Fshl { by } else { width - by };
            let shift = |op, value: Scalar<'c>, by: i64| {
                native(&Op::Binary(op, a.value(), a.value()), &[value, a.each(by.into())])
            };
            shift(BinOp::Shl, a, up)? | shift(BinOp::LShr, args[1], width - up)?
        }
        _ => return None,
    })
}

/// To count the lanes in which a test holds, its mask is subtracted.
fn add<'c>(a: Scalar<'c>, b: Scalar<'c>) -> Scalar<'c> {
    let zero = Const::zero(a.ty).into();
    let is_negation = |op: &Op| matches!(*op, Op::Binary(BinOp::Sub, from, _) if from == zero);
    match (a.operand_of(is_negation, 1), b.operand_of(is_negation, 1)) {
        (_, Some(negated)) => a - negated,
        (Some(negated), _) => b - negated,
        _ => a + b,
    }
}

fn choose<'c>(mask: Scalar<'c>, if_true: Scalar<'c>, if_false: Scalar<'c>) -> Scalar<'c> {
    let ones = mask.each(-1).value();
    let is_not = |op: &Op| matches!(*op, Op::Binary(BinOp::Xor, _, with) if with == ones);
    let (mask, if_true, if_false) = match mask.operand_of(is_not, 0) {
        Some(opposite) => (opposite, if_false, if_true),
        None => (mask, if_true, if_false),
    };
    mask.cast(CastOp::Trunc, mask.ty.with_lane(Type::I1)).select(if_true, if_false)
}

fn compare<'c>(test: IntPredicate, a: Scalar<'c>, b: Scalar<'c>) -> Option<Scalar<'c>> {
    use IntPredicate::*;
    let ask =
        |test, a: Scalar<'c>, b: Scalar<'c>| native(&Op::ICmp(test, a.value(), b.value()), &[a, b]);
    let either_way = |test: IntPredicate| ask(test, a, b).or_else(|| ask(test.swapped(), b, a));
    either_way(test).or_else(|| either_way(test.negated()).map(not)).or_else(|| {
        // With their top bits flipped, unsigned numbers are in the order of signed ones.
        let (_, signed) =
            [(Ugt, Sgt), (Uge, Sge), (Ult, Slt), (Ule, Sle)].into_iter().find(|it| it.0 == test)?;
        let sign = a.each(1 << (a.ty.lane().bits() - 1));
        compare(signed, a ^ sign, b ^ sign)
    })
}

fn compare_floats<'c>(test: FloatPredicate, a: Scalar<'c>, b: Scalar<'c>) -> Option<Scalar<'c>> {
    use FloatPredicate::*;
    let ask =
        |test, a: Scalar<'c>, b: Scalar<'c>| native(&Op::FCmp(test, a.value(), b.value()), &[a, b]);
    let either_way = |test: FloatPredicate| ask(test, a, b).or_else(|| ask(test.swapped(), b, a));
    let directly = |test| match test {
        False => Some(Scalar::zero(a.code, integers(a.ty))),
        One => Some(either_way(Olt)? | either_way(Ogt)?),
        Ord => either_way(Ord).or_else(|| Some(either_way(Olt)? | either_way(Oge)?)),
        _ => either_way(test),
    };
    directly(test).or_else(|| directly(test.negated()).map(not))
}

fn not(mask: Scalar) -> Scalar {
    mask ^ mask.each(-1)
}

/// The vector of integers that has the shape of `ty`.
fn integers(ty: Type) -> Type {
    ty.with_lane(Type::Int(ty.lane().bits() as u32))
}

/// The distance of a shift, if it is the same in each lane, and neither nothing nor too far.
pub(crate) fn distance(amounts: Value) -> Option<i64> {
    let amount = amounts.as_const()?.as_splat()?.as_int()?;
    (1..amount.width().into()).contains(&amount.unsigned()).then_some(amount.unsigned() as i64)
}
