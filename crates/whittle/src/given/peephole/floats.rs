//! Comparisons of floating-point numbers whose answer is known, and work on `float`s that C has made
//! `double`.

use whittle_pass::*;

use super::site::Site;

// How a comparison can turn out. The number of a predicate is the set of those for which it holds.
const EQUAL: u8 = 1;
const GREATER: u8 = 2;
const LESS: u8 = 4;
const UNORDERED: u8 = 8;
const ANY: u8 = 15;

/// How many branches before a comparison are looked at.
const REACH: usize = 4;

pub fn fcmp(s: &mut Site, test: FloatPredicate, x: Value, y: Value) -> Option<Value> {
    if let (Some(x), Some(y)) = (as_single(s, x), as_single(s, y)) {
        return Some(s.build(Op::FCmp(test, x, y), s.flags));
    }
    let possible = by_operands(s.f, x, y) & swapped(by_operands(s.f, y, x)) & by_branches(s, x, y);
    let holding = possible & test as u8;
    (holding == 0 || holding == possible).then(|| (holding != 0).into())
}

/// One operation on `float`s gives the same whether or not it is rounded to a `double` on the way,
/// since that has over twice the digits.
pub fn round_once(s: &mut Site, wide: Value) -> Option<Value> {
    let &Op::FBinary(op, x, y) = s.f.op_of(wide).filter(|_| s.is_used_once(wide))? else {
        return None;
    };
    let narrow = Op::FBinary(op, as_single(s, x)?, as_single(s, y)?);
    // A result that is too large for a `float` was no infinity as a `double`.
    (s.ty == Type::Float).then(|| s.build(narrow, s.flags_of(wide) - Flags::NINF))
}

/// The magnitude of a `float` is a `float`.
pub fn magnitude(s: &mut Site, wide: Value) -> Option<Value> {
    let (CastOp::FpExt, x) = s.as_cast(wide).filter(|_| s.is_used_once(wide))? else { return None };
    let op = Op::Intrinsic { which: Intrinsic::FAbs, ty: s.f.type_of(x), args: vec![x] };
    let narrow = s.build(op, s.flags);
    Some(s.cast(CastOp::FpExt, narrow, s.ty))
}

/// The `float` that the `double` `value` is equal to.
fn as_single(s: &Site, value: Value) -> Option<Value> {
    match (value, s.as_cast(value)) {
        (Value::Const(Const::Float(Float::F64(number))), _) => {
            (f64::from(number as f32) == number).then(|| (number as f32).into())
        }
        (_, Some((CastOp::FpExt, x))) => Some(x),
        _ => None,
    }
}

/// The outcomes that are left if `y` is a constant.
fn by_operands(f: &Function, x: Value, y: Value) -> u8 {
    let Value::Const(Const::Float(y)) = y else { return ANY };
    let is_magnitude = matches!(f.op_of(x), Some(Op::Intrinsic { which: Intrinsic::FAbs, .. }));
    match y.to_f64() {
        y if y.is_nan() => UNORDERED,
        f64::INFINITY => ANY - GREATER,
        y if y == f64::NEG_INFINITY || is_magnitude && y <= 0.0 => ANY - LESS,
        _ => ANY,
    }
}

/// The outcomes that the branches on the only way here have left.
fn by_branches(s: &Site, x: Value, y: Value) -> u8 {
    let (f, mut block, mut possible) = (&*s.f, s.f.block_of(s.inst), ANY);
    for _ in 0..REACH {
        let Some(from) = f.only_predecessor(block) else { break };
        if let Op::Branch { condition, if_true, if_false } = f[f.terminator(from)]
            && let Some(&Op::FCmp(test, a, b)) = f.op_of(condition)
            && if_true != if_false
        {
            let left = if block == if_true { test as u8 } else { ANY - test as u8 };
            if (a, b) == (x, y) {
                possible &= left;
            } else if (a, b) == (y, x) {
                possible &= swapped(left);
            }
        }
        block = from;
    }
    possible
}

/// The same outcomes, of a comparison the other way round.
fn swapped(outcomes: u8) -> u8 {
    outcomes & (EQUAL | UNORDERED) | (outcomes & GREATER) << 1 | (outcomes & LESS) >> 1
}
