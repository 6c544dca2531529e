//! What numbers an integer may be. All arithmetic on bounds is here.

use std::ops::RangeInclusive;

use crate::{BinOp, Int, IntPredicate, Intrinsic, Op};

/// How bits are read as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sign {
    /// In two's complement.
    Signed,
    /// From 0 upward.
    Unsigned,
}

impl Sign {
    /// How `test` reads its operands. `eq` and `ne` count as unsigned.
    pub fn of(test: IntPredicate) -> Sign {
        if test.is_signed() { Sign::Signed } else { Sign::Unsigned }
    }

    /// `slt` or `ult`.
    pub fn less(self) -> IntPredicate {
        if self == Sign::Signed { IntPredicate::Slt } else { IntPredicate::Ult }
    }

    /// `sle` or `ule`.
    pub fn at_most(self) -> IntPredicate {
        self.less().swapped().negated()
    }
}

/// Bounds on a number that has not been wrapped to any width.
pub(super) type Interval = (i128, i128);

/// Bounds on an integer: one pair for its bits read as signed, and one as unsigned. It is never
/// empty. Each pair is kept as tight as the other allows.
///
/// ```
/// # use whittle_pass::*;
/// let ten = IntRange::exactly(Int::new(8, 10));
/// let digit = IntRange::full(8).given(IntPredicate::Ult, ten).unwrap();
/// assert_eq!(digit.signed(), 0..=9);
/// assert_eq!(digit.given(IntPredicate::Sgt, ten), None); // that cannot be
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntRange {
    width: u32,
    signed: (i128, i128),
    unsigned: (u128, u128),
}

impl IntRange {
    /// Any integer of `width` bits.
    pub fn full(width: u32) -> IntRange {
        let all_ones = Int::from_signed(width, -1).unsigned();
        let highest = (all_ones >> 1) as i128;
        IntRange { width, signed: (!highest, highest), unsigned: (0, all_ones) }
    }

    /// Just this integer.
    pub fn exactly(int: Int) -> IntRange {
        IntRange {
            width: int.width(),
            signed: (int.signed(), int.signed()),
            unsigned: (int.unsigned(), int.unsigned()),
        }
    }

    /// The signed numbers from `low` to `high`. If they do not all fit in `width` bits they have
    /// wrapped around, and the range is full.
    pub fn from_signed(width: u32, low: i128, high: i128) -> IntRange {
        let full = IntRange::full(width);
        let fits = full.signed().contains(&low) && full.signed().contains(&high);
        IntRange { signed: (low, high), ..full }.tightened().filter(|_| fits).unwrap_or(full)
    }

    /// As [`from_signed`](Self::from_signed), for unsigned numbers.
    pub fn from_unsigned(width: u32, low: u128, high: u128) -> IntRange {
        let full = IntRange::full(width);
        let fits = full.unsigned().contains(&high);
        IntRange { unsigned: (low, high), ..full }.tightened().filter(|_| fits).unwrap_or(full)
    }

    /// The bounds, read as signed.
    pub fn signed(self) -> RangeInclusive<i128> {
        self.signed.0..=self.signed.1
    }

    /// The bounds, read as unsigned.
    pub fn unsigned(self) -> RangeInclusive<u128> {
        self.unsigned.0..=self.unsigned.1
    }

    /// Whether the sign bit is clear, so that signed and unsigned readings agree.
    pub fn is_non_negative(self) -> bool {
        self.signed.0 >= 0
    }

    /// The integer, if only one is possible.
    pub fn as_int(self) -> Option<Int> {
        (self.unsigned.0 == self.unsigned.1).then(|| Int::new(self.width, self.unsigned.0))
    }

    /// The smallest range that holds both.
    pub fn union(self, other: IntRange) -> IntRange {
        IntRange {
            width: self.width,
            signed: hull(self.signed, other.signed),
            unsigned: hull(self.unsigned, other.unsigned),
        }
    }

    /// What is left of this, given that it passes `test` against some number in `other`. `None`
    /// means that it cannot.
    pub fn given(mut self, test: IntPredicate, other: IntRange) -> Option<IntRange> {
        use IntPredicate::*;
        let (signed, unsigned) = (&mut self.signed, &mut self.unsigned);
        match test {
            Eq => {
                (*signed, *unsigned) =
                    (overlap(*signed, other.signed), overlap(*unsigned, other.unsigned))
            }
            Ne => return other.as_int().map_or(Some(self), |int| self.without(int)),
            Ugt => unsigned.0 = unsigned.0.max(other.unsigned.0.checked_add(1)?),
            Uge => unsigned.0 = unsigned.0.max(other.unsigned.0),
            Ult => unsigned.1 = unsigned.1.min(other.unsigned.1.checked_sub(1)?),
            Ule => unsigned.1 = unsigned.1.min(other.unsigned.1),
            Sgt => signed.0 = signed.0.max(other.signed.0.checked_add(1)?),
            Sge => signed.0 = signed.0.max(other.signed.0),
            Slt => signed.1 = signed.1.min(other.signed.1.checked_sub(1)?),
            Sle => signed.1 = signed.1.min(other.signed.1),
        }
        self.tightened()
    }

    /// The answer to `test`, if it is the same for all numbers in this and in `other`.
    pub fn decide(self, test: IntPredicate, other: IntRange) -> Option<bool> {
        match self.given(test, other) {
            None => Some(false),
            Some(_) => self.given(test.negated(), other).is_none().then_some(true),
        }
    }

    /// What `op` may give whatever its first operand is, if its second is `constant`.
    pub(super) fn at_a_glance(op: &Op, constant: Int, width: u32) -> IntRange {
        use IntPredicate::*;
        let full = IntRange::full(width);
        let (number, highest) = (constant.unsigned(), full.unsigned.1);
        let (test, bound) = match op {
            Op::Binary(BinOp::And, ..) | Op::Intrinsic { which: Intrinsic::UMin, .. } => {
                (Ule, number)
            }
            Op::Binary(BinOp::Or, ..) | Op::Intrinsic { which: Intrinsic::UMax, .. } => {
                (Uge, number)
            }
            Op::Binary(BinOp::URem, ..) => (Ult, number),
            Op::Binary(BinOp::UDiv, ..) if number != 0 => (Ule, highest / number),
            Op::Binary(BinOp::LShr, ..) if number < 128 => (Ule, highest >> number),
            Op::Intrinsic { which: Intrinsic::SMin, .. } => (Sle, number),
            Op::Intrinsic { which: Intrinsic::SMax, .. } => (Sge, number),
            _ => return full,
        };
        full.given(test, IntRange::exactly(Int::new(width, bound))).unwrap_or(full)
    }

    /// What is left of the numbers in `interval` when they are cut to `width` bits.
    pub(super) fn wrapping(width: u32, interval: Option<Interval>) -> IntRange {
        let full = IntRange::full(width);
        let is_short = |&(low, high): &Interval| full.unsigned().contains(&high.abs_diff(low));
        let Some((low, high)) = interval.filter(is_short) else { return full };
        let (low, high) = (Int::from_signed(width, low), Int::from_signed(width, high));
        // A reading in which the ends have traded places gives a full range.
        let signed = IntRange::from_signed(width, low.signed(), high.signed());
        signed.meet(IntRange::from_unsigned(width, low.unsigned(), high.unsigned()))
    }

    /// The bounds in one reading, if they fit.
    pub(super) fn interval(self, sign: Sign) -> Option<Interval> {
        match sign {
            Sign::Signed => Some(self.signed),
            Sign::Unsigned => self.unsigned.0.try_into().ok().zip(self.unsigned.1.try_into().ok()),
        }
    }

    /// What the numbers are once `by` is added to them.
    pub(super) fn shifted(self, by: i128) -> IntRange {
        let moved = |sign| self.interval(sign).and_then(|from| plus(from, (by, by)));
        let reading = |sign| IntRange::wrapping(self.width, moved(sign));
        if by == 0 { self } else { reading(Sign::Signed).meet(reading(Sign::Unsigned)) }
    }

    /// What is in both. If nothing is, the code cannot run, and any answer will do.
    pub(super) fn meet(self, other: IntRange) -> IntRange {
        if self == other { self } else { self.given(IntPredicate::Eq, other).unwrap_or(self) }
    }

    /// A range can have no hole, so `int` goes only if it is at an end.
    fn without(self, int: Int) -> Option<IntRange> {
        use IntPredicate::*;
        let ends = [
            (self.signed.0 == int.signed(), Sgt),
            (self.signed.1 == int.signed(), Slt),
            (self.unsigned.0 == int.unsigned(), Ugt),
            (self.unsigned.1 == int.unsigned(), Ult),
        ];
        let mut tests = ends.into_iter().filter(|&(is_end, _)| is_end);
        tests.try_fold(self, |range, (_, test)| range.given(test, IntRange::exactly(int)))
    }

    /// Bounds on one side of the sign bit hold for both readings. `None` if nothing is left.
    fn tightened(mut self) -> Option<IntRange> {
        // Twice, since what the second pair gains may tighten the first.
        for _ in 0..2 {
            let before = self.signed;
            self.signed().next()?;
            let (low, high) = (
                Int::from_signed(self.width, self.signed.0),
                Int::from_signed(self.width, self.signed.1),
            );
            if low.unsigned() <= high.unsigned() {
                self.unsigned = overlap(self.unsigned, (low.unsigned(), high.unsigned()));
            }
            self.unsigned().next()?;
            let (low, high) =
                (Int::new(self.width, self.unsigned.0), Int::new(self.width, self.unsigned.1));
            if low.signed() <= high.signed() {
                self.signed = overlap(self.signed, (low.signed(), high.signed()));
            }
            if self.signed == before {
                break;
            }
        }
        self.signed().next().map(|_| self)
    }
}

pub(super) fn plus(a: Interval, b: Interval) -> Option<Interval> {
    a.0.checked_add(b.0).zip(a.1.checked_add(b.1))
}

pub(super) fn times(a: Interval, b: Interval) -> Option<Interval> {
    let corners = [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)].map(|(a, b)| a.checked_mul(b));
    let widen =
        |(low, high): Interval, corner: Option<i128>| Some((low.min(corner?), high.max(corner?)));
    corners.into_iter().try_fold((i128::MAX, i128::MIN), widen)
}

fn hull<T: Ord>(a: (T, T), b: (T, T)) -> (T, T) {
    (a.0.min(b.0), a.1.max(b.1))
}

fn overlap<T: Ord>(a: (T, T), b: (T, T)) -> (T, T) {
    (a.0.max(b.0), a.1.min(b.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(range: IntRange, int: Int) -> bool {
        range.signed().contains(&int.signed()) && range.unsigned().contains(&int.unsigned())
    }

    fn passes(test: IntPredicate, a: Int, b: Int) -> bool {
        let order = if test.is_signed() {
            a.signed().cmp(&b.signed())
        } else {
            a.unsigned().cmp(&b.unsigned())
        };
        match test.keyword().trim_start_matches(['s', 'u']) {
            "eq" => order.is_eq(),
            "ne" => order.is_ne(),
            "gt" => order.is_gt(),
            "ge" => order.is_ge(),
            "lt" => order.is_lt(),
            _ => order.is_le(),
        }
    }

    #[test]
    fn no_possible_number_is_ever_lost() {
        let ints: Vec<Int> = (0..8).map(|bits| Int::new(3, bits)).collect();
        let pairs = || ints.iter().flat_map(|&a| ints.iter().map(move |&b| (a, b)));
        let ranges: Vec<IntRange> =
            pairs().map(|(a, b)| IntRange::exactly(a).union(IntRange::exactly(b))).collect();
        for (&left, &right) in
            ranges.iter().flat_map(|left| ranges.iter().map(move |right| (left, right)))
        {
            for &test in IntPredicate::ALL {
                let narrowed = left.given(test, right);
                for (a, _) in pairs()
                    .filter(|&(a, b)| holds(left, a) && holds(right, b) && passes(test, a, b))
                {
                    assert!(
                        narrowed.is_some_and(|range| holds(range, a)),
                        "{left:?} {test} {right:?} lost {a}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_ends_are_exact() {
        let zero = IntRange::exactly(Int::new(128, 0));
        assert_eq!(IntRange::full(128).given(IntPredicate::Ult, zero), None);
        assert_eq!(zero.given(IntPredicate::Ne, zero), None);
        assert_eq!(
            IntRange::from_unsigned(128, 0, 1).given(IntPredicate::Ne, zero).unwrap().signed(),
            1..=1
        );
        assert_eq!(IntRange::from_signed(8, -3, -1).unsigned(), 253..=255);
        assert_eq!(IntRange::from_signed(8, 100, 200), IntRange::full(8));
    }
}
