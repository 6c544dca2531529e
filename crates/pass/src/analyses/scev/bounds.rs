//! How large a formula can be, and so whether it wraps around.

use super::expr::{Atom, Leaf, LoopKey, Term};
use super::{Expr, Sign, View};
use crate::analyses::range::{Interval, plus, times};
use crate::{BinOp, Function, Int, IntPredicate, IntRange, Loop, Op, Value};

/// # Bounds
///
/// These take into account the guards of the smallest loop that the block is in.
impl View<'_> {
    /// What numbers `expr` may be.
    pub fn range(self, expr: Expr) -> IntRange {
        let expr = expr.address();
        if let Some(int) = expr.as_int() {
            return IntRange::exactly(int);
        }
        let known = self.scev.ranges.borrow().get(&(expr, self.place)).copied();
        known.unwrap_or_else(|| {
            let range = self.work_out_range(expr);
            self.scev.ranges.borrow_mut().insert((expr, self.place), range);
            range
        })
    }

    fn work_out_range(self, expr: Expr) -> IntRange {
        let width = expr.width();
        if let Some(atom) = expr.as_atom() {
            return self.guarded(expr, self.atom_range(atom, width));
        }
        // Each of these is worked out twice, with the atoms read as signed and as unsigned.
        let exactly = |bits| [Some(Int::new(width, bits).signed()).map(|n| (n, n)); 2];
        let mut sums = exactly(expr.0.constant);
        for term in &expr.0.terms {
            let mut products = exactly(term.coefficient);
            for &atom in &term.factors {
                let range = self.guarded_atom(atom, width);
                let factors = [Sign::Signed, Sign::Unsigned].map(|sign| range.interval(sign));
                products = [0, 1].map(|way| times(products[way]?, factors[way]?));
            }
            sums = [0, 1].map(|way| plus(sums[way]?, products[way]?));
        }
        let [signed, unsigned] = sums.map(|sum| IntRange::wrapping(width, sum));
        self.guarded(expr, signed.meet(unsigned))
    }

    /// Whether `left` and `right` are sure to pass `test`.
    pub fn proves(self, test: IntPredicate, left: Expr, right: Expr) -> bool {
        let (left, right, sign) = (left.address(), right.address(), Sign::of(test));
        let follows = |(known, a, b): (IntPredicate, Expr, Expr)| {
            let shifts = left.distance_from(a).zip(right.distance_from(b));
            let Some((a, b)) = shifts.map(|(a, b)| (a.signed(), b.signed())) else { return false };
            // If a < b, then a + 1 <= b and a <= b - 1, and neither of those sums wraps.
            let weaker = known == sign.less() && test == sign.at_most();
            let weaker_swapped = known.swapped() == sign.less() && test.swapped() == sign.at_most();
            match (a, b) {
                (0, 0) => known == test || weaker || weaker_swapped,
                (1, 0) | (0, -1) => weaker,
                (-1, 0) | (0, 1) => weaker_swapped,
                _ => false,
            }
        };
        self.range(left).given(test.negated(), self.range(right)).is_none()
            || self.guards().any(follows)
    }

    /// Whether `expr + amount` is sure not to wrap around.
    pub fn can_add(self, expr: Expr, amount: i128, sign: Sign) -> bool {
        self.can_move(expr, (amount, amount), sign)
    }

    /// As [`Expr::larger`], but one of the two if it is known which.
    pub fn larger(self, sign: Sign, a: Expr, b: Expr) -> Expr {
        self.in_order(sign, a, b).map_or_else(|| a.larger(sign, b), |(_, larger)| larger)
    }

    /// As [`Expr::smaller`], but one of the two if it is known which.
    pub fn smaller(self, sign: Sign, a: Expr, b: Expr) -> Expr {
        self.in_order(sign, a, b).map_or_else(|| a.smaller(sign, b), |(smaller, _)| smaller)
    }

    /// As [`Expr::resize`], but a chain that is too short to wrap around stays a chain.
    pub fn extend(self, expr: Expr, sign: Sign, width: u32) -> Expr {
        let expr = expr.address();
        if width <= expr.width() || expr.as_int().is_some() {
            return expr.resize(sign, width);
        }
        if let Some(l) = self.innermost_round(expr)
            && let Some((start, step)) = self.scev.affine(self.f, l, expr)
            && let Some(step) = step.as_int().map(Int::signed)
        {
            let entry = View { place: Some(l), ..self };
            let travel = self.rounds(l).and_then(|rounds| times(rounds, (step, step)));
            if self.scev.unwrapped.contains(&(expr, sign))
                || travel.is_some_and(|travel| entry.can_move(start, travel, sign))
            {
                let start = entry.extend(start, sign, width);
                return Expr::recurrence(l, start, Expr::int(width, step));
            }
        }
        let constant = expr.constant().signed();
        if constant != 0 && self.can_add(expr - constant, constant, sign) {
            return self.extend(expr - constant, sign, width) + constant;
        }
        expr.resize(sign, width)
    }

    /// How many of the low bits of `expr` are sure to be 0.
    pub fn trailing_zeros(self, expr: Expr) -> u32 {
        let of_atom = |&atom: &Atom| match atom {
            Atom::Extend(_, inner) | Atom::Truncate(inner) => self.trailing_zeros(inner),
            Atom::Value(Leaf(value)) => match op_with_constant(self.f, value) {
                Some((Op::Binary(BinOp::And, ..), mask)) => mask.unsigned().trailing_zeros(),
                _ => 0,
            },
            _ => 0,
        };
        let of_term = |term: &Term| {
            term.coefficient.trailing_zeros() + term.factors.iter().map(of_atom).sum::<u32>()
        };
        let sum = expr.address().0;
        sum.terms.iter().map(of_term).fold(sum.constant.trailing_zeros().min(sum.width), u32::min)
    }

    fn in_order(self, sign: Sign, a: Expr, b: Expr) -> Option<(Expr, Expr)> {
        let (a, b) = (a.address(), b.address());
        [(a, b), (b, a)].into_iter().find(|&(a, b)| self.proves(sign.at_most(), a, b))
    }

    fn can_move(self, expr: Expr, by: Interval, sign: Sign) -> bool {
        let moved = self.range(expr).interval(sign).and_then(|from| plus(from, by));
        let room = IntRange::full(expr.width()).interval(sign);
        moved.zip(room).is_some_and(|(moved, room)| room.0 <= moved.0 && moved.1 <= room.1)
    }

    /// Each guard, both ways round.
    fn guards(self) -> impl Iterator<Item = (IntPredicate, Expr, Expr)> {
        let guards = self.place.map_or(&[][..], |l| &self.scev.details[l].guards);
        guards.iter().flat_map(|&(test, a, b)| [(test, a, b), (test.swapped(), b, a)])
    }

    /// What the guards leave of `range`, which is that of `expr`.
    fn guarded(self, expr: Expr, mut range: IntRange) -> IntRange {
        let unguarded = View { place: None, ..self };
        for (test, tested, bound) in self.guards() {
            let Some(distance) = expr.distance_from(tested).map(Int::signed) else { continue };
            let before = range.shifted(distance.wrapping_neg());
            if let Some(after) = before.given(test, unguarded.range(bound)) {
                range = range.meet(after.shifted(distance));
            }
        }
        range
    }

    fn guarded_atom(self, atom: Atom, width: u32) -> IntRange {
        let range = self.atom_range(atom, width);
        // Looking up the atom's formula costs more than this does.
        let is_tested = self
            .guards()
            .any(|(_, tested, _)| matches!(&tested.0.terms[..], [term] if term.factors == [atom]));
        if is_tested { self.guarded(Expr::atom(width, atom), range) } else { range }
    }

    fn atom_range(self, atom: Atom, width: u32) -> IntRange {
        let wrap = |interval| IntRange::wrapping(width, interval);
        match atom {
            Atom::Value(Leaf(value)) => match op_with_constant(self.f, value) {
                Some((op, constant)) => IntRange::at_a_glance(op, constant, width),
                None => IntRange::full(width),
            },
            Atom::Truncate(inner) => wrap(self.range(inner).interval(Sign::Signed)),
            Atom::Extend(sign, inner) => wrap(self.range(inner).interval(sign)),
            Atom::Divide(inner, by) => {
                let (low, high) = self.range(inner).unsigned().into_inner();
                IntRange::from_unsigned(width, low / by, high / by)
            }
            Atom::Max(sign, a, b) | Atom::Min(sign, a, b) => {
                let is_min = matches!(atom, Atom::Min(..));
                let test = if is_min { sign.at_most() } else { sign.at_most().swapped() };
                let (a, b) = (self.range(a), self.range(b));
                [a, b].into_iter().fold(a.union(b), |all, one| all.given(test, one).unwrap_or(all))
            }
            Atom::Round(LoopKey(l), 1) => wrap(self.rounds(l)),
            Atom::Round(..) => IntRange::full(width),
        }
    }

    fn rounds(self, l: Loop) -> Option<Interval> {
        Some((0, self.scev.max_count(l)?.try_into().ok()?))
    }

    /// The smallest loop whose rounds are a term of `expr`.
    pub(super) fn innermost_round(self, expr: Expr) -> Option<Loop> {
        let atoms = expr.0.terms.iter().flat_map(|term| &term.factors);
        let loops = atoms.filter_map(|&atom| match atom {
            Atom::Round(LoopKey(l), _) => Some(l),
            _ => None,
        });
        loops.max_by_key(|l| self.scev.loops.depth(l.header()))
    }
}

/// The operation that computes `value`, and its second operand, if that is a constant.
fn op_with_constant(f: &Function, value: Value) -> Option<(&Op, Int)> {
    let op = &f[value.as_inst().filter(|&inst| f.contains(inst))?];
    Some((op, op.operand(1)?.as_int()?))
}
