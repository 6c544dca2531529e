//! Phis, selects and branches.

use whittle_pass::*;

use super::bitwise::{join_bounds, range_check};
use super::site::Site;
use IntPredicate::*;

/// How many phis back an equal one is looked for.
const MAX_PHIS: usize = 12;

/// A phi that has one value to choose from, not counting itself, or that repeats another.
pub fn phi(s: &Site) -> Option<Value> {
    s.f.only_value(s.inst).or_else(|| {
        let earlier = std::iter::successors(s.f.previous(s.inst), |&it| s.f.previous(it));
        let is_twin = |&it: &Inst| s.f[it] == s.f[s.inst] && s.f.flags(it) == s.flags;
        earlier.take(MAX_PHIS).find(is_twin).map(Value::from)
    })
}

/// A branch on `!x` is a branch on `x` the other way, and two on one number may be one.
pub fn branch(s: &mut Site, condition: Value, if_true: Block, if_false: Block) -> Option<Value> {
    if let Some(condition) = s.as_not(condition) {
        return Some(s.change(Op::Branch { condition, if_true: if_false, if_false: if_true }));
    }
    both_tests(s, BinOp::And, condition, if_true, if_false)
        .or_else(|| both_tests(s, BinOp::Or, condition, if_false, if_true))
}

/// `x >= 'a' && x <= 'z'` takes one branch, if the block of the `second` test does nothing else, and
/// has a way to the same `other` block as the first. `op` joins them.
fn both_tests(s: &mut Site, op: BinOp, first: Value, second: Block, other: Block) -> Option<Value> {
    let (block, test) = (s.f.block_of(s.inst), s.f.first_in(second)?);
    let branch =
        s.f.next(test).filter(|_| s.f.predecessor_count(second) == 1 && second != block)?;
    let Op::Branch { condition, if_true, if_false } = s.f[branch] else { return None };
    let Op::ICmp(predicate, x, y) = s.f[test] else { return None };
    let (onward, goes_on_if) = match other {
        _ if condition != test.into() || if_true == if_false => return None,
        _ if other == if_false => (if_true, true),
        _ if other == if_true => (if_false, false),
        _ => return None,
    };
    let is_alike = |phi| s.f.incoming(phi, block) == s.f.incoming(phi, second);
    let predicate = if goes_on_if == (op == BinOp::And) { predicate } else { predicate.negated() };
    let first =
        s.as_icmp(first).filter(|it| it.1 == x && s.f.phis(other).into_iter().all(is_alike))?;
    let joined = join_bounds(s, op, [first, (predicate, x, y)])?;
    s.at(branch).change(Op::Jump(onward));
    Some(s.change(s.f[s.inst].map_operands(|_| joined)))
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

/// `x > high ? high : max(x, low)` is a minimum too, and likewise the other way up.
fn clamp(s: &mut Site, test: IntPredicate, x: Value, outer: Value, rest: Value) -> Option<Value> {
    let Op::Intrinsic { which, args, .. } = s.f.op_of(rest)? else { return None };
    let inner = args.get(1).filter(|_| args[0] == x)?.as_int()?;
    let which = match (test, which, inner.signed() <= outer.as_int()?.signed()) {
        (Sgt, Intrinsic::SMax, true) => Intrinsic::SMin,
        (Slt, Intrinsic::SMin, false) => Intrinsic::SMax,
        _ => return None,
    };
    Some(s.intrinsic(which, &[rest, outer]))
}

/// A select between the things that its condition compares, or nearly those.
fn of_compared(s: &mut Site, condition: Value, a: Value, b: Value) -> Option<Value> {
    let (test, x, y) = s.as_icmp(condition)?;
    // From here on, the result is `x` if `x test y`, and `other` if not.
    let (test, other) = match () {
        _ if a == x => (test, b),
        _ if b == x => (test.negated(), a),
        _ if a == y => return clamp(s, test, x, y, b),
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
