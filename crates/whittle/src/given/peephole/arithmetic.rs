//! Sums, products and quotients.

use whittle_pass::*;

use super::site::Site;
use BinOp::*;

pub fn binary(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    constants_meet(s, op, x, y)
        .or_else(|| subtraction_and_constant(s, op, x, y))
        .or_else(|| by_shifted_one(s, op, x, y))
        .or_else(|| unsigned_will_do(s, op, x, y))
        .or_else(|| quotients_meet(s, op, x, y))
        .or_else(|| exact_division(s, op, x, y))
        .or_else(|| distance(s, op, x, y))
}

/// A division by a power of two is exactly a product, if the reciprocal is a normal number too.
pub fn float_division(s: &mut Site, x: Value, by: Float) -> Option<Value> {
    let fraction = (1 << (f64::MANTISSA_DIGITS - 1)) - 1;
    let reciprocal = match by {
        _ if by.to_f64().to_bits() & fraction != 0 => return None,
        Float::F32(by) if by.is_normal() && by.recip().is_normal() => Float::F32(by.recip()),
        Float::F64(by) if by.is_normal() && by.recip().is_normal() => Float::F64(by.recip()),
        _ => return None,
    };
    Some(s.build(Op::FBinary(FBinOp::Mul, x, Const::Float(reciprocal).into()), s.flags))
}

/// `(x op a) op b` is `x op (a op b)`, even if others use the inner result.
fn constants_meet(s: &mut Site, op: BinOp, inner: Value, b: Value) -> Option<Value> {
    let ((inner_op, x, a), b) = (s.with_constant(inner)?, b.as_int()?);
    if inner_op != op || !op.is_commutative() {
        return None;
    }
    let c = s.binary(op, a.into(), b.into());
    let mut kept = Flags::empty();
    if op == Add {
        kept = Flags::NUW;
        kept.set(Flags::NSW, a.signed().checked_add(b.signed()) == c.as_int().map(Int::signed));
    }
    Some(s.flagged(op, x, c, s.flags & s.flags_of(inner) & kept))
}

/// `(a - x) + b`, `~x + b`, `a - (x + b)` and `a - (b - x)` need one constant.
fn subtraction_and_constant(s: &mut Site, op: BinOp, left: Value, right: Value) -> Option<Value> {
    let as_subtraction = |value| match s.as_binary(value)? {
        (Sub, a, x) => Some((a.as_int()?.unsigned(), x)),
        _ => Some((u128::MAX, s.as_not(value)?)),
    };
    match op {
        Add => {
            let (b, (a, x)) = (right.as_int()?.unsigned(), as_subtraction(left)?);
            Some(s.binary(Sub, s.int(a.wrapping_add(b)), x))
        }
        Sub => {
            let a = left.as_int()?.unsigned();
            if let Some((b, x)) = as_subtraction(right) {
                return Some(s.binary(Add, x, s.int(a.wrapping_sub(b))));
            }
            let (Add, x, b) = s.with_constant(right)? else { return None };
            Some(s.binary(Sub, s.int(a.wrapping_sub(b.unsigned())), x))
        }
        _ => None,
    }
}

/// `(x / a) / b` is `x / (a * b)`, and `(x * a) / a` is `x` if the product has not wrapped.
fn quotients_meet(s: &mut Site, op: BinOp, inner: Value, b: Value) -> Option<Value> {
    let ((inner_op, x, a), b) = (s.with_constant(inner)?, b.as_int().filter(|b| !b.is_zero())?);
    match (inner_op, op) {
        (UDiv, UDiv) if !a.is_zero() => {
            let product = a.unsigned().checked_mul(b.unsigned())?;
            let fits = Int::new(s.width(), product).unsigned() == product;
            Some(if fits { s.binary(UDiv, x, s.int(product)) } else { s.int(0) })
        }
        (Mul, UDiv) if a == b && s.flags_of(inner).contains(Flags::NUW) => Some(x),
        (Mul, SDiv) if a == b && s.flags_of(inner).contains(Flags::NSW) => Some(x),
        _ => None,
    }
}

/// `1 << n` is a power of two, though not a constant one.
fn by_shifted_one(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let (Shl, one, n) = s.as_binary(y)? else { return None };
    match op {
        _ if !one.as_int()?.is_one() => None,
        Mul => Some(s.binary(Shl, x, n)),
        UDiv => Some(s.binary(LShr, x, n)),
        URem => {
            let mask = s.binary(Add, y, s.int(u128::MAX));
            Some(s.binary(And, x, mask))
        }
        _ => None,
    }
}

/// Where nothing is negative, the unsigned operation gives the same, and is cheaper or says more.
fn unsigned_will_do(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let unsigned = match op {
        SDiv => UDiv,
        SRem => URem,
        AShr => LShr,
        _ => return None,
    };
    let agree = match op {
        AShr => s.known(x).is_non_negative(),
        _ => s.known(y).is_non_negative() && is_never_negative(s, x),
    };
    agree.then(|| s.flagged(unsigned, x, y, s.flags))
}

/// Whether no negative number can get into `value`, even by way of a loop.
fn is_never_negative(s: &Site, value: Value) -> bool {
    const MOST_SOURCES: usize = 16;
    let mut sources = OrderedSet::from_iter([value]);
    for next in 0..MOST_SOURCES {
        let Some(&value) = sources.get_index(next) else { return true };
        match s.f.op_of(value) {
            _ if s.known(value).is_non_negative() => {}
            Some(op @ Op::Phi(phi)) if phi.incoming().len() <= MOST_SOURCES => {
                sources.extend(op.operands())
            }
            Some(&Op::Select { if_true, if_false, .. }) => sources.extend([if_true, if_false]),
            Some(&Op::Binary(Add | Mul, x, y)) if s.flags_of(value).contains(Flags::NSW) => {
                sources.extend([x, y])
            }
            Some(&Op::Binary(SDiv, x, y)) => sources.extend([x, y]),
            Some(&Op::Binary(SRem | AShr, x, _) | &Op::Cast(CastOp::SExt, x, _)) => {
                sources.extend([x])
            }
            _ => return false,
        }
    }
    false
}

/// With no remainder, dividing by an odd number is multiplying by its inverse modulo the width.
/// This is how one pointer is subtracted from another.
fn exact_division(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let c = y.as_int().filter(|c| c.signed() > 0 && s.flags.contains(Flags::EXACT))?.unsigned();
    let shift = match op {
        SDiv => AShr,
        UDiv => LShr,
        _ => return None,
    };
    let inverse = Expr::inverse(Int::new(s.width(), c >> c.trailing_zeros())).constant();
    let shifted = s.flagged(shift, x, s.int(c.trailing_zeros().into()), Flags::EXACT);
    Some(s.binary(Mul, shifted, inverse.into()))
}

/// `(p + n) - p` is `n`, also for addresses.
fn distance(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let (Sub, (CastOp::PtrToInt, end), (CastOp::PtrToInt, start)) =
        (op, s.as_cast(x)?, s.as_cast(y)?)
    else {
        return None;
    };
    let Op::Gep(gep) = s.f.op_of(end)? else { return None };
    let &[bytes] = &gep.indices[..] else { return None };
    let is_whole = s.ty == Type::I64 && s.f.type_of(bytes) == Type::I64;
    (gep.base == start && gep.source == Type::I8 && is_whole).then_some(bytes)
}
