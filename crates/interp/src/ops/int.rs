//! Integer arithmetic and comparison.

use whittle_ir::{BinOp, Flags, IntPredicate};

use super::{Context, first_poison};
use crate::scalar::{Scalar, mask, signed};
use crate::stop::{Result, undefined};

/// Any binary operation. A division must have passed [`check_division`].
#[inline(always)]
pub(crate) fn binary(
    op: BinOp,
    flags: Flags,
    width: u32,
    a: &Scalar,
    b: &Scalar,
    cx: Context,
) -> Scalar {
    if a.is_defined() && b.is_defined() {
        cx.or_poison(compute(op, flags, width, a.bits, b.bits))
    } else {
        indefinite_binary(op, flags, width, *a, *b, cx)
    }
}

/// Reports the operands for which a quotient or remainder is undefined behaviour.
pub(crate) fn check_division(
    op: BinOp,
    width: u32,
    a: &Scalar,
    b: &Scalar,
    cx: Context,
) -> Result<()> {
    let divisor = cx.definite(b, "the divisor")?;
    if divisor == 0 {
        return undefined("this divides by zero");
    }
    if matches!(op, BinOp::SDiv | BinOp::SRem) && divisor == mask(width) {
        let dividend = cx.definite(a, "the number that is divided by -1")?;
        if dividend == 1 << (width - 1) {
            let min = signed(dividend, width);
            return undefined(format!("this divides {min} by -1, which overflows an i{width}"));
        }
    }
    Ok(())
}

/// The result, or `None` for poison.
#[inline(always)]
fn compute(op: BinOp, flags: Flags, width: u32, a: u128, b: u128) -> Option<u128> {
    let bits = match op {
        BinOp::Add => a.wrapping_add(b),
        BinOp::Sub => a.wrapping_sub(b),
        BinOp::Mul => a.wrapping_mul(b),
        BinOp::UDiv => a.checked_div(b)?,
        BinOp::URem => a.checked_rem(b)?,
        BinOp::SDiv => signed(a, width).checked_div(signed(b, width))? as u128,
        BinOp::SRem => signed(a, width).checked_rem(signed(b, width))? as u128,
        BinOp::Shl | BinOp::LShr | BinOp::AShr if b >= width as u128 => return None,
        BinOp::Shl => a << b,
        BinOp::LShr => a >> b,
        BinOp::AShr => (signed(a, width) >> b) as u128,
        BinOp::And => a & b,
        BinOp::Or => a | b,
        BinOp::Xor => a ^ b,
    } & mask(width);
    if flags.is_empty() || keeps_promises(op, flags, width, a, b, bits) { Some(bits) } else { None }
}

#[inline]
fn keeps_promises(op: BinOp, flags: Flags, width: u32, a: u128, b: u128, result: u128) -> bool {
    let exact = || match op {
        BinOp::UDiv | BinOp::SDiv => result.wrapping_mul(b) & mask(width) == a,
        _ => (result << b) & mask(width) == a,
    };
    !((flags.contains(Flags::NSW) && wraps_signed(op, width, a, b, result))
        || (flags.contains(Flags::NUW) && wraps_unsigned(op, a, b, result))
        || (flags.contains(Flags::DISJOINT) && a & b != 0)
        || (flags.contains(Flags::EXACT) && !exact()))
}

/// Whether `result`, of an `add`, `sub`, `mul` or `shl`, is not the true signed one.
#[inline]
pub(super) fn wraps_signed(op: BinOp, width: u32, a: u128, b: u128, result: u128) -> bool {
    let negative = |bits: u128| bits >> (width - 1) != 0;
    match op {
        BinOp::Add => negative((a ^ result) & (b ^ result)),
        BinOp::Sub => negative((a ^ b) & (a ^ result)),
        BinOp::Mul => signed(a, width).checked_mul(signed(b, width)) != Some(signed(result, width)),
        _ => signed(result, width) >> b != signed(a, width),
    }
}

/// Whether `result`, of an `add`, `sub`, `mul` or `shl`, is not the true unsigned one.
#[inline]
pub(super) fn wraps_unsigned(op: BinOp, a: u128, b: u128, result: u128) -> bool {
    match op {
        BinOp::Add => result < a,
        BinOp::Sub => a < b,
        BinOp::Mul => a.checked_mul(b) != Some(result),
        _ => result >> b != a,
    }
}

#[cold]
fn indefinite_binary(
    op: BinOp,
    flags: Flags,
    width: u32,
    a: Scalar,
    b: Scalar,
    cx: Context,
) -> Scalar {
    if let Some(poison) = first_poison(&[a, b]) {
        return poison;
    }
    let (may_be_one_a, may_be_one_b) = (a.bits | a.undef, b.bits | b.undef);
    let may_be_poison = match op {
        BinOp::Or => !flags.is_empty() && may_be_one_a & may_be_one_b != 0,
        _ => !flags.is_empty() || (op.is_shift() && may_be_one_b >= width.into()),
    };
    let Some(bits) = compute(op, flags, width, a.bits, b.bits) else { return cx.poison() };
    if may_be_poison && cx.is_open() {
        return cx.poison();
    }
    let either = a.undef | b.undef;
    let undef = match op {
        BinOp::And => either & may_be_one_a & may_be_one_b,
        BinOp::Or => either & (!a.bits | a.undef) & (!b.bits | b.undef),
        BinOp::Xor => either,
        // A carry differs only where it does between the least and the greatest operands.
        BinOp::Add => {
            let least = (a.bits & !a.undef).wrapping_add(b.bits & !b.undef);
            either | (least ^ may_be_one_a.wrapping_add(may_be_one_b))
        }
        BinOp::Sub => {
            let least = (a.bits & !a.undef).wrapping_sub(may_be_one_b);
            either | (least ^ may_be_one_a.wrapping_sub(b.bits & !b.undef))
        }
        BinOp::Mul => {
            let lowest = |undef: u128, other: u128| undef.trailing_zeros() + other.trailing_zeros();
            let lowest = lowest(a.undef, may_be_one_b).min(lowest(b.undef, may_be_one_a));
            u128::MAX.checked_shl(lowest).unwrap_or(0)
        }
        _ if op.is_shift() && b.undef == 0 => {
            compute(op, Flags::empty(), width, a.undef, b.bits).unwrap_or(u128::MAX)
        }
        _ => u128::MAX,
    };
    Scalar::new(bits).with_undef(undef & mask(width))
}

#[inline(always)]
pub(crate) fn compare(
    predicate: IntPredicate,
    flags: Flags,
    width: u32,
    a: &Scalar,
    b: &Scalar,
    cx: Context,
) -> Scalar {
    // Flipping the sign bits turns the signed order into the unsigned one.
    let flip = u128::from(predicate.is_signed()) << (width - 1);
    let result = if !flags.is_empty() && (a.bits ^ b.bits) >> (width - 1) != 0 {
        cx.poison()
    } else {
        Scalar::new(holds(predicate, a.bits ^ flip, b.bits ^ flip) as u128)
    };
    if a.is_defined() && b.is_defined() {
        return result;
    }
    let flipped = |value: &Scalar| Scalar { bits: value.bits ^ flip, ..*value };
    match first_poison(&[*a, *b]) {
        Some(poison) => poison,
        None if !flags.is_empty() && cx.is_open() => cx.poison(),
        None => result.with_undef(is_undecided(predicate, flipped(a), flipped(b)).into()),
    }
}

#[inline(always)]
fn holds(predicate: IntPredicate, a: u128, b: u128) -> bool {
    use IntPredicate::*;
    match predicate {
        Eq => a == b,
        Ne => a != b,
        Ugt | Sgt => a > b,
        Uge | Sge => a >= b,
        Ult | Slt => a < b,
        Ule | Sle => a <= b,
    }
}

/// Whether the answer depends on the undefined bits.
#[cold]
fn is_undecided(predicate: IntPredicate, a: Scalar, b: Scalar) -> bool {
    if matches!(predicate, IntPredicate::Eq | IntPredicate::Ne) {
        return (a.bits ^ b.bits) & !(a.undef | b.undef) == 0;
    }
    holds(predicate, a.bits & !a.undef, b.bits | b.undef)
        != holds(predicate, a.bits | a.undef, b.bits & !b.undef)
}
