//! Comparisons of integers and pointers.

use whittle_pass::*;

use super::casts::narrow_for_free;
use super::site::Site;
use BinOp::*;
use IntPredicate::*;

pub fn icmp(s: &mut Site, test: IntPredicate, x: Value, y: Value) -> Option<Value> {
    if s.f.type_of(x) == Type::Ptr {
        return pointers(s, test, x, y).map(Value::from).or_else(|| null_test(s, test, x, y));
    }
    if let Some(answer) = decided(s, test, x, y) {
        return Some(answer.into());
    }
    let Some(c) = y.as_int() else {
        return both_extended(s, test, x, y).or_else(|| no_remainder(s, test, x, y));
    };
    one_of_two(s, test, x, c)
        .or_else(|| three_way(s, test, x, c))
        .or_else(|| strict(s, test, x, c))
        .or_else(|| null_test(s, test, x, y))
        .or_else(|| extended(s, test, x, c))
        .or_else(|| undo_operation(s, test, x, c))
        .or_else(|| promoted_mask(s, test, x, c))
}

/// Null is null, and a variable or function is not.
fn pointers(s: &Site, test: IntPredicate, x: Value, y: Value) -> Option<bool> {
    let is_equal = match (x, y.as_const()?) {
        _ if !matches!(test, Eq | Ne) => return None,
        (_, Const::Null | Const::Address(..)) if x == y => true,
        (Value::Inst(inst), Const::Null) if matches!(s.f[inst], Op::Alloca { .. }) => false,
        (Value::Const(Const::Address(symbol, 0)), Const::Null)
            if s.cx.module().linking(symbol)?.linkage != Linkage::ExternWeak =>
        {
            false
        }
        _ => return None,
    };
    Some(is_equal == (test == Eq))
}

/// A test for null needs no cast between a pointer and its number.
fn null_test(s: &mut Site, test: IntPredicate, cast: Value, zero: Value) -> Option<Value> {
    let op = match cast {
        Value::Const(Const::Expr(op)) => op.as_ref(),
        _ => s.f.op_of(cast)?,
    };
    let &Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr, x, to) = op else { return None };
    let from = s.f.type_of(x);
    (matches!(test, Eq | Ne) && [from, to].contains(&Type::I64) && zero == Const::zero(to).into())
        .then(|| s.icmp(test, x, Const::zero(from)))
}

/// The answer, if the known bits are enough to tell.
fn decided(s: &Site, test: IntPredicate, x: Value, y: Value) -> Option<bool> {
    let (x, y) = (s.known(x), s.known(y));
    match test {
        Eq | Ne => (x.ones & y.zeros | x.zeros & y.ones != 0).then_some(test == Ne),
        _ => x.range(Sign::of(test)).decide(test, y.range(Sign::of(test))),
    }
}

/// A value that is one of two is compared by asking which: `zext i1 %c` is not 0 if `%c`.
fn one_of_two(s: &mut Site, test: IntPredicate, x: Value, c: Int) -> Option<Value> {
    let int = |number| Value::from(Int::from_signed(c.width(), number));
    let (condition, if_true, if_false) = match s.f.op_of(x) {
        _ if c.width() == 1 => (x, int(1), int(0)),
        Some(&Op::Select { condition, if_true, if_false }) => (condition, if_true, if_false),
        _ => {
            let (cast, truth) = s.as_extension(x).filter(|&(_, truth)| s.width_of(truth) == 1)?;
            (truth, int(if cast == CastOp::ZExt { 1 } else { -1 }), int(0))
        }
    };
    let answer = |value: Value| match value {
        Value::Const(_) => Some(s.cx.fold(&Op::ICmp(test, value, c.into()))?.as_int()?.is_one()),
        _ => decided(s, test, value, c.into()),
    };
    Some(match (answer(if_true)?, answer(if_false)?) {
        (true, false) => condition,
        (false, true) => s.not(condition),
        (always, _) => always.into(),
    })
}

/// `cmp(a, b) < 0` is `a < b`.
fn three_way(s: &mut Site, test: IntPredicate, order: Value, c: Int) -> Option<Value> {
    let Op::Intrinsic { which: which @ (Intrinsic::SCmp | Intrinsic::UCmp), args, .. } =
        s.f.op_of(order)?
    else {
        return None;
    };
    let (is_signed, a, b) = (*which == Intrinsic::SCmp, args[0], args[1]);
    let passes = |number| {
        let answer =
            s.cx.fold(&Op::ICmp(test, Int::from_signed(c.width(), number).into(), c.into()));
        Some(answer?.as_int()?.is_one())
    };
    let test = match (passes(-1)?, passes(0)?, passes(1)?) {
        (true, false, false) => Slt,
        (true, true, false) => Sle,
        (false, true, false) => Eq,
        (true, false, true) => Ne,
        (false, true, true) => Sge,
        (false, false, true) => Sgt,
        (always, ..) => return Some(always.into()),
    };
    Some(s.icmp(if is_signed { test } else { unsigned(test) }, a, b))
}

/// One spelling for each question: `x <= 4` is `x < 5`, and an unsigned `x < 1` is `x == 0`.
/// The neighbour exists, or the answer would have been [`decided`].
fn strict(s: &mut Site, test: IntPredicate, x: Value, c: Int) -> Option<Value> {
    let (test, step) = match test {
        Ule => (Ult, 1),
        Sle => (Slt, 1),
        Uge => (Ugt, -1),
        Sge => (Sgt, -1),
        Ult if c.is_one() => (Eq, -1),
        Ugt if c.is_zero() => (Ne, 0),
        _ => return None,
    };
    Some(s.icmp(test, x, Int::from_signed(c.width(), c.signed().wrapping_add(step))))
}

/// A widened value is compared as it was, if the constant is one that it could be.
fn extended(s: &mut Site, test: IntPredicate, wide: Value, c: Int) -> Option<Value> {
    let (cast, x) = s.as_extension(wide)?;
    let narrow = Int::new(s.width_of(x), c.unsigned());
    match cast {
        CastOp::ZExt if narrow.unsigned() == c.unsigned() => {
            Some(s.icmp(unsigned(test), x, narrow))
        }
        CastOp::SExt if narrow.signed() == c.signed() => Some(s.icmp(test, x, narrow)),
        _ => matches!(test, Eq | Ne).then_some((test == Ne).into()),
    }
}

fn both_extended(s: &mut Site, test: IntPredicate, x: Value, y: Value) -> Option<Value> {
    let ((cast, a), (other_cast, b)) = (s.as_extension(x)?, s.as_extension(y)?);
    let test = if cast == CastOp::ZExt { unsigned(test) } else { test };
    (cast == other_cast && s.width_of(a) == s.width_of(b)).then(|| s.icmp(test, a, b))
}

/// `instcombine` spells a signed `x % 8` as `((x + bias) & 7) - bias`. Whether that is 0 does not
/// depend on the bias.
fn no_remainder(s: &mut Site, test: IntPredicate, masked: Value, bias: Value) -> Option<Value> {
    let (And, sum, mask) = s.with_constant(masked)? else { return None };
    let (Add, a, b) = s.as_binary(sum)? else { return None };
    let x = [(a, b), (b, a)].into_iter().find(|&(_, other)| other == bias)?.0;
    let bits = mask.unsigned().trailing_ones();
    let fits = mask.unsigned().count_ones() == bits && s.known(bias).fits(bits);
    (matches!(test, Eq | Ne) && fits && s.is_used_once(masked)).then(|| {
        let rest = s.binary(And, x, mask.into());
        s.icmp(test, rest, Int::new(mask.width(), 0))
    })
}

/// Does to the constant the opposite of what was done to the value: `x + 1 == 5` is `x == 4`.
fn undo_operation(s: &mut Site, test: IntPredicate, result: Value, c: Int) -> Option<Value> {
    let (op, x, y) = s.as_binary(result)?;
    let (flags, is_equality) = (s.flags_of(result), matches!(test, Eq | Ne));
    let keeps_order = test.is_signed() && flags.contains(Flags::NSW);
    let zero = Int::new(c.width(), 0);
    match (op, y.as_int()) {
        (And, Some(bit)) if is_equality && bit == c && c.unsigned().is_power_of_two() => {
            Some(s.icmp(test.negated(), result, zero))
        }
        // Otherwise `x` would have to be kept beside the result.
        _ if !s.is_used_once(result) => None,
        (Add, Some(a)) if is_equality || keeps_order => {
            let moved = Int::new(c.width(), c.unsigned().wrapping_sub(a.unsigned()));
            let fits = c.signed().checked_sub(a.signed()) == Some(moved.signed());
            (is_equality || fits).then(|| s.icmp(test, x, moved))
        }
        (Xor, Some(a)) if is_equality => {
            Some(s.icmp(test, x, Int::new(c.width(), c.unsigned() ^ a.unsigned())))
        }
        (Sub | Xor, None) if c.is_zero() && (is_equality || keeps_order) => {
            Some(match x.as_const() {
                Some(_) => s.icmp(test.swapped(), y, x),
                None => s.icmp(test, x, y),
            })
        }
        (LShr | AShr, _) if c.is_zero() && is_equality && flags.contains(Flags::EXACT) => {
            Some(s.icmp(test, x, zero))
        }
        _ => None,
    }
}

/// `(zext x & 15) == 3` needs no `zext`.
fn promoted_mask(s: &mut Site, test: IntPredicate, masked: Value, c: Int) -> Option<Value> {
    let (And, wide, _) = s.with_constant(masked)? else { return None };
    let (_, x) = s.as_extension(wide).filter(|_| s.is_used_once(wide))?;
    let narrow_c = Int::new(s.width_of(x), c.unsigned());
    if narrow_c.unsigned() != c.unsigned() || !s.known(masked).fits(narrow_c.width()) {
        return None;
    }
    let narrow = narrow_for_free(s, masked, narrow_c.width())?;
    Some(s.icmp(unsigned(test), narrow, narrow_c))
}

/// The test that agrees with `test` on numbers that are not negative.
fn unsigned(test: IntPredicate) -> IntPredicate {
    match test {
        Sgt => Ugt,
        Sge => Uge,
        Slt => Ult,
        Sle => Ule,
        _ => test,
    }
}
