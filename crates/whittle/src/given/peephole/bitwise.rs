//! Masks, shifts and rotations.

use whittle_pass::*;
use whittle_solutions::shared::known_bits::low_bits;

use super::site::Site;
use BinOp::*;

/// The instruction's result, if it is an integer of which every bit is known.
pub fn known_result(s: &Site) -> Option<Value> {
    // These lose no bit of an operand, so that would be known too, and has had its own turn.
    let keeps_all = matches!(
        s.f[s.inst],
        Op::Binary(Add | Sub | Xor, ..) | Op::Cast(CastOp::ZExt | CastOp::SExt, ..)
    );
    Some((s.ty.is_int() && !keeps_all).then(|| s.known(s.inst.into()))?.constant()?.into())
}

pub fn binary(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let simpler = match op {
        And | Or => idle_operand(s, op, x, y)
            .or_else(|| range_check(s, op, x, y))
            .or_else(|| rotation(s, op, x, y))
            .or_else(|| before_extension(s, op, x, y)),
        Xor => opposite(s, x, y)
            .or_else(|| rotation(s, op, x, y))
            .or_else(|| before_extension(s, op, x, y)),
        Add => rotation(s, op, x, y),
        Shl | LShr | AShr => shift_of_shift(s, op, x, y),
        _ => None,
    };
    simpler.or_else(|| unread_bits(s, op, x, y)).or_else(|| two_masks(s, op, x, y))
}

/// `value` without a last step that changes none of the bits in `wanted`.
pub fn skip_idle_step(s: &Site, value: Value, wanted: u128) -> Option<Value> {
    let (op, x, c) = s.with_constant(value)?;
    let touched = match op {
        And => !c.unsigned(),
        Or | Xor => c.unsigned(),
        Add => !low_bits(c.unsigned().trailing_zeros()),
        _ => return None,
    };
    (touched & wanted == 0).then_some(x)
}

/// A mask that clears only what is clear, or sets only what is set.
fn idle_operand(s: &Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let (known_x, known_y) = (s.known(x), s.known(y));
    let (subset, superset) = match () {
        _ if known_x.max() & !known_y.ones == 0 => (x, y),
        _ if known_y.max() & !known_x.ones == 0 => (y, x),
        _ => return None,
    };
    Some(if op == And { subset } else { superset })
}

/// A mask or a shift reads only some bits of its operand, so the others need not be made.
fn unread_bits(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let all = low_bits(s.width());
    let wanted = match op {
        And => y.as_int()?.unsigned(),
        Or => all & !y.as_int()?.unsigned(),
        Shl => all >> distance(s, y)?,
        LShr | AShr => all & all << distance(s, y)?,
        _ => return None,
    };
    let simpler = match s.as_cast(x) {
        Some((CastOp::SExt, narrow))
            if s.is_used_once(x) && wanted <= low_bits(s.width_of(narrow)) =>
        {
            s.cast(CastOp::ZExt, narrow, s.ty)
        }
        _ => skip_idle_step(s, x, wanted)?,
    };
    Some(s.binary(op, simpler, y))
}

/// C's `!`, of a comparison or of a truth that was widened.
fn opposite(s: &mut Site, x: Value, y: Value) -> Option<Value> {
    if !y.as_int()?.is_one() || !s.is_used_once(x) {
        return None;
    }
    match *s.f.op_of(x)? {
        Op::ICmp(test, a, b) => Some(s.build(Op::ICmp(test.negated(), a, b), s.flags_of(x))),
        Op::FCmp(test, a, b) => Some(s.build(Op::FCmp(test.negated(), a, b), s.flags_of(x))),
        Op::Cast(CastOp::ZExt, truth, to) if s.f.type_of(truth) == Type::I1 => {
            let opposite = s.not(truth);
            Some(s.cast(CastOp::ZExt, opposite, to))
        }
        _ => None,
    }
}

/// Two values that were widened alike can be combined first, and widened once.
fn before_extension(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let ((cast, a), (other_cast, b)) = (s.as_extension(x)?, s.as_extension(y)?);
    let alike = cast == other_cast && s.width_of(a) == s.width_of(b);
    (alike && s.is_used_once(x) && s.is_used_once(y)).then(|| {
        let narrow = s.binary(op, a, b);
        s.cast(cast, narrow, s.ty)
    })
}

/// `(m & a) ^ (m & b)` needs only one mask.
fn two_masks(s: &mut Site, op: BinOp, x: Value, y: Value) -> Option<Value> {
    let (Or | Xor, (And, x0, x1), (And, y0, y1)) = (op, s.as_binary(x)?, s.as_binary(y)?) else {
        return None;
    };
    let pairings = [(x0, x1, y0, y1), (x0, x1, y1, y0), (x1, x0, y0, y1), (x1, x0, y1, y0)];
    let (mask, a, _, b) = pairings.into_iter().find(|&(mask, _, other, _)| mask == other)?;
    (s.is_used_once(x) && s.is_used_once(y)).then(|| {
        let both = s.binary(op, a, b);
        s.binary(And, both, mask)
    })
}

fn shift_of_shift(s: &mut Site, op: BinOp, inner: Value, y: Value) -> Option<Value> {
    let (inner_op, x, first) = s.as_binary(inner).filter(|(op, ..)| op.is_shift())?;
    let (first, second, width) = (distance(s, first)?, distance(s, y)?, s.width());
    let inner_flags = s.flags_of(inner);
    if op == inner_op {
        return Some(match first + second {
            both if both < width => s.flagged(op, x, s.int(both.into()), s.flags & inner_flags),
            _ if op == AShr => s.binary(AShr, x, s.int((width - 1).into())),
            _ => s.int(0),
        });
    }
    let loses_nothing = match (inner_op, op) {
        (Shl, LShr) => inner_flags.contains(Flags::NUW),
        (Shl, AShr) => inner_flags.contains(Flags::NSW),
        (_, Shl) => inner_flags.contains(Flags::EXACT),
        // The sign bit is the same after `ashr`.
        (AShr, LShr) if second == width - 1 => return Some(s.binary(LShr, x, y)),
        _ => return None,
    };
    match op {
        _ if loses_nothing && first > second => {
            Some(s.flagged(inner_op, x, s.int((first - second).into()), inner_flags))
        }
        _ if loses_nothing => Some(s.binary(op, x, s.int((second - first).into()))),
        _ if first != second => None,
        Shl => Some(s.binary(And, x, s.int(!low_bits(first)))),
        LShr => Some(s.binary(And, x, s.int(low_bits(width - first)))),
        _ => {
            let (_, narrow) = s.as_extension(x)?;
            (s.width_of(narrow) == width - first).then(|| s.cast(CastOp::SExt, narrow, s.ty))
        }
    }
}

/// `x << n | x >> (width - n)`, in the spellings that C programs use.
fn rotation(s: &mut Site, op: BinOp, a: Value, b: Value) -> Option<Value> {
    let (((Shl, x, left), (LShr, y, right)) | ((LShr, y, right), (Shl, x, left))) =
        (s.as_binary(a)?, s.as_binary(b)?)
    else {
        return None;
    };
    // Under a mask both distances may be 0, and then only `or` gives `x` back.
    let is_masked = unmasked(s, left).or(unmasked(s, right)).is_some();
    if x != y || op == And || op != Or && is_masked {
        return None;
    }
    let (which, n) = match () {
        _ if is_rest_of_width(s, left, right) => (Intrinsic::Fshl, left),
        _ if is_rest_of_width(s, right, left) => (Intrinsic::Fshr, right),
        _ => return None,
    };
    Some(s.intrinsic(which, &[x, x, unmasked(s, n).unwrap_or(n)]))
}

/// Whether `rest` is `width - n`, or that modulo the width.
fn is_rest_of_width(s: &Site, n: Value, rest: Value) -> bool {
    let width = s.int(s.width().into());
    if let (Some(n), Some(rest)) = (distance(s, n), distance(s, rest)) {
        return n + rest == s.width();
    }
    match unmasked(s, rest).and_then(|rest| s.as_binary(rest)) {
        Some((Sub, from, m)) => {
            (from == width || from == s.int(0)) && (m == n || Some(m) == unmasked(s, n))
        }
        _ => s.as_binary(rest) == Some((Sub, width, n)),
    }
}

/// `n`, if `value` is `n` modulo the width.
fn unmasked(s: &Site, value: Value) -> Option<Value> {
    let (And, n, mask) = s.with_constant(value)? else { return None };
    (s.width().is_power_of_two() && mask.unsigned() == (s.width() - 1).into()).then_some(n)
}

/// The distance of a shift, if it is a constant below the width.
fn distance(s: &Site, value: Value) -> Option<u32> {
    value.as_int()?.unsigned().try_into().ok().filter(|&distance| distance < s.width())
}

/// `low <= x && x <= high` is one unsigned comparison of `x - low`, and so is its opposite.
pub fn range_check(s: &mut Site, op: BinOp, a: Value, b: Value) -> Option<Value> {
    let [a, b] = [a, b].map(|side| s.as_icmp(side).filter(|_| s.is_used_once(side)));
    join_bounds(s, op, [a?, b?])
}

/// The same, for the parts of two comparisons.
pub fn join_bounds(
    s: &mut Site,
    op: BinOp,
    [a, b]: [(IntPredicate, Value, Value); 2],
) -> Option<Value> {
    use IntPredicate::*;
    // Each side as a bound that `x` is within, if `op` is `and`, or outside, if it is `or`.
    let bound = |(test, x, c): (IntPredicate, Value, Value)| {
        let (test, c) = (if op == And { test } else { test.negated() }, c.as_int()?);
        let offset = if test.is_signed() { Int::signed_min(c.width()).unsigned() } else { 0 };
        let place = c.unsigned() ^ offset;
        let (is_low, place) = match test {
            Sgt | Ugt => (true, place.checked_add(1)?),
            Sge | Uge => (true, place),
            Slt | Ult => (false, place.checked_sub(1)?),
            Sle | Ule => (false, place),
            Eq | Ne => return None,
        };
        Some(((x, offset), is_low, place))
    };
    let ((x, offset), low, high) = match (bound(a)?, bound(b)?) {
        ((x, true, low), (y, false, high)) | ((y, false, high), (x, true, low))
            if x == y && low <= high =>
        {
            (x, low, high)
        }
        _ => return None,
    };
    let width = s.width_of(x);
    let from_low = s.binary(Add, x, Int::new(width, (low ^ offset).wrapping_neg()).into());
    Some(s.icmp(if op == And { Ule } else { Ugt }, from_low, Int::new(width, high - low)))
}
