//! Phis, selects and branches.

use whittle_pass::*;

use super::bitwise::range_check;
use super::site::Site;
use IntPredicate::*;

/// How many phis back an equal one is looked for.
const MAX_PHIS: usize = 12;

/// A phi that has one value to choose from, not counting itself, or that repeats another.
pub fn phi(s: &Site) -> Option<Value> {
    let mut values = s.f[s.inst].operands().filter(|&value| value != s.inst.into());
    let first = values.next()?;
    values.all(|value| value == first).then_some(first).or_else(|| {
        let earlier = std::iter::successors(s.f.previous(s.inst), |&it| s.f.previous(it));
        let is_twin = |&it: &Inst| s.f[it] == s.f[s.inst] && s.f.flags(it) == s.flags;
        earlier.take(MAX_PHIS).find(is_twin).map(Value::from)
    })
}

/// A branch on `!x` is a branch on `x` the other way.
pub fn branch(s: &mut Site, condition: Value, if_true: Block, if_false: Block) -> Option<Value> {
    let condition = s.as_not(condition)?;
    Some(s.change(Op::Branch { condition, if_true: if_false, if_false: if_true }))
}

pub fn select(s: &mut Site, condition: Value, a: Value, b: Value) -> Option<Value> {
    let is_poison = |value| matches!(value, Value::Const(Const::Poison(_)));
    if let Some(known) = condition.as_int() {
        return Some(if known.is_one() { a } else { b });
    }
    if a == b || is_poison(b) {
        return Some(a);
    }
    if is_poison(a) {
        return Some(b);
    }
    if let Some(opposite) = s.as_not(condition) {
        return Some(s.select(opposite, b, a));
    }
    asked_twice(s, condition, a, b).or_else(|| {
        s.ty.is_int().then_some(())?;
        of_constants(s, condition, a, b)
            .or_else(|| logical(s, condition, a, b))
            .or_else(|| of_compared(s, condition, a, b))
    })
}

/// An arm that selects on the same condition already knows the answer.
fn asked_twice(s: &mut Site, condition: Value, a: Value, b: Value) -> Option<Value> {
    let arms = |value| match s.f.op_of(value) {
        Some(&Op::Select { condition: again, if_true, if_false }) if again == condition => {
            (if_true, if_false)
        }
        _ => (value, value),
    };
    let (new_a, new_b) = (arms(a).0, arms(b).1);
    ((new_a, new_b) != (a, b)).then(|| s.select(condition, new_a, new_b))
}

/// `c ? 1 : 0` and its kin are `c`, widened.
fn of_constants(s: &mut Site, condition: Value, a: Value, b: Value) -> Option<Value> {
    let (truth, number) = match (a.as_int()?.signed(), b.as_int()?.signed()) {
        (number @ (1 | -1), 0) => (condition, number),
        (0, number @ (1 | -1)) => (s.not(condition), number),
        _ => return None,
    };
    Some(s.resize(if number == 1 { CastOp::ZExt } else { CastOp::SExt }, truth, s.ty))
}

/// `&&` and `||` stay selects, which hide poison in their second half, unless both halves test
/// the same value.
fn logical(s: &mut Site, condition: Value, a: Value, b: Value) -> Option<Value> {
    match () {
        _ if b == false.into() => range_check(s, BinOp::And, condition, a),
        _ if a == true.into() => range_check(s, BinOp::Or, condition, b),
        _ => None,
    }
}

/// A select between the things that its condition compares, or nearly those.
fn of_compared(s: &mut Site, condition: Value, a: Value, b: Value) -> Option<Value> {
    let (test, x, y) = s.as_icmp(condition)?;
    // From here on, the result is `x` if `x test y`, and `other` if not.
    let (test, other) = match () {
        _ if a == x => (test, b),
        _ if b == x => (test.negated(), a),
        _ => return None,
    };
    match test {
        Eq if other == y => return Some(y),
        Ne if other == y => return Some(x),
        _ => {}
    }
    let c = y.as_int()?;
    if s.as_negation(other) == Some(x) {
        let keeps_positive = matches!((test, c.signed()), (Sgt, 0 | -1) | (Sge, 0 | 1));
        let min_is_poison = s.flags_of(other).contains(Flags::NSW);
        return (keeps_positive && c.width() > 1)
            .then(|| s.intrinsic(Intrinsic::Abs, &[x, min_is_poison.into()]));
    }
    // `x > 4 ? x : 5` is a maximum, because it is `x >= 5 ? x : 5`.
    let (which, step) = match test {
        Sgt => (Intrinsic::SMax, 1),
        Sge => (Intrinsic::SMax, -1),
        Slt => (Intrinsic::SMin, -1),
        Sle => (Intrinsic::SMin, 1),
        Ugt => (Intrinsic::UMax, 1),
        Uge => (Intrinsic::UMax, -1),
        Ult => (Intrinsic::UMin, -1),
        Ule => (Intrinsic::UMin, 1),
        Eq | Ne => return None,
    };
    let bound = other.as_int()?;
    let is_neighbour = match test.is_signed() {
        true => c.signed().checked_add(step) == Some(bound.signed()),
        false => c.unsigned().checked_add_signed(step) == Some(bound.unsigned()),
    };
    is_neighbour.then(|| s.intrinsic(which, &[x, other]))
}
