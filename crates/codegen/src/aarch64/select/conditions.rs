//! Comparisons, and what depends on them: branches and `select`.

use whittle_ir::{BinOp, CastOp, Const, FloatPredicate, IntPredicate, Op, Value};

use super::{Selector, size};
use crate::aarch64::immediates::{is_addend, is_mask};
use crate::aarch64::opcodes::*;
use crate::legalize::as_logic;
use crate::mir::Operand::{self, Imm};
use crate::mir::{Opcode, VReg};
use crate::select::{is_zero, number};
use Condition::*;

/// The most comparisons that are chained by `ccmp`.
const MOST_CHAINED: usize = 4;

impl Selector<'_> {
    /// The branch that is taken if `condition` holds, and its operands but for the target.
    pub(super) fn test(&mut self, condition: Value) -> (Opcode, Vec<Operand>) {
        use IntPredicate::*;
        let bit = |s: &mut Self, is_set: bool, value, index: u64| {
            (TB.form(is_set.into()), vec![s.read(value), Imm(index as i64)])
        };
        match self.op(condition) {
            Some(&Op::ICmp(test @ (Eq | Ne), value, b)) if number(b) == Some(0) => {
                if let Some(&Op::Binary(BinOp::And, whole, mask)) = self.op(value)
                    && let Some(mask) = mask.as_int().filter(|it| it.unsigned().is_power_of_two())
                {
                    return bit(self, test == Ne, whole, mask.unsigned().ilog2().into());
                }
                (CB.form((test == Ne).into()), vec![self.read_extended(value, false)])
            }
            Some(&Op::ICmp(test, a, b))
                if matches!((test, number(b)), (Slt, Some(0)) | (Sgt, Some(-1))) =>
            {
                bit(self, test == Slt, a, self.f.type_of(a).bits() - 1)
            }
            Some(&Op::Cast(CastOp::Trunc, whole, _)) => bit(self, true, whole, 0),
            _ if self.comes_from_flags(condition) => {
                (self.condition(condition).branch(), Vec::new())
            }
            _ => (CB.form(1), vec![self.read(condition)]),
        }
    }

    /// Whether this tile can learn `value` from a comparison, or from a chain of them.
    pub(super) fn comes_from_flags(&self, mut value: Value) -> bool {
        for _ in 0..MOST_CHAINED {
            match self.link(value) {
                Some((_, rest, _)) => value = rest,
                None => return matches!(self.op(value), Some(Op::ICmp(..) | Op::FCmp(..))),
            }
        }
        false
    }

    /// `value` as the `and` or `or` of some `i1` and of what `ccmp` can compare.
    fn link(&self, value: Value) -> Option<(BinOp, Value, (IntPredicate, Value, Value))> {
        let (op, one, other) = as_logic(self.op(value)?)?;
        [(one, other), (other, one)].into_iter().find_map(|(rest, last)| {
            let &Op::ICmp(test, a, b) = self.op(last)? else { return None };
            Some((op, rest, (test, a, b)))
        })
    }

    /// Sets the flags, and gives the question to ask of them to learn an `i1`.
    pub(super) fn condition(&mut self, value: Value) -> Condition {
        let (value, is_negated) = self.plain_bit(value);
        let is_changed = |value| self.shift_of(value).is_some() || self.word_in(value).is_some();
        let holds = match (self.op(value), self.link(value)) {
            (Some(&Op::ICmp(test, a, b)), _) => {
                let swaps =
                    number(a).is_some() || is_changed(a) && number(b).is_none() && !is_changed(b);
                if swaps { self.compare(test.swapped(), b, a) } else { self.compare(test, a, b) }
            }
            (Some(&Op::FCmp(test, a, b)), _) => self.compare_floats(test, a, b),
            (_, Some((op, rest, last))) if self.comes_from_flags(value) => {
                self.chain(op, rest, last)
            }
            _ => {
                let bit = self.read(value);
                self.emit(CMP, &[bit, Imm(0)]);
                NotEqual
            }
        };
        if is_negated { holds.negated() } else { holds }
    }

    /// Compares once more unless `rest` settles the answer, and else sets flags that give that.
    fn chain(
        &mut self,
        op: BinOp,
        rest: Value,
        (test, a, b): (IntPredicate, Value, Value),
    ) -> Condition {
        let (left, holds) = (self.read_extended(a, test.is_signed()), after_cmp(test));
        let (opcode, right) = match number(b) {
            Some(number @ 0..32) => (CCMP, Imm(number)),
            Some(number @ -31..0) if self.f.type_of(b).bits() >= 32 => (CCMN, Imm(-number)),
            _ => (CCMP, self.read_extended(b, test.is_signed())),
        };
        let first = self.condition(rest);
        let (goes_on, settled) =
            if op == BinOp::And { (first, holds.negated()) } else { (first.negated(), holds) };
        self.emit(opcode, &[left, right, Imm(settled.example()), goes_on.into()]);
        holds
    }

    pub(super) fn choose(&mut self, condition: Value, if_true: Value, if_false: Value) -> VReg {
        let ty = self.f.type_of(if_true);
        if let Some((op, a, b)) = as_logic(&self.f[self.inst]) {
            return self.binary(op, a, b, ty);
        }
        let is_swapped = self.adjusted(if_true).is_some();
        let (one, other) = if is_swapped { (if_false, if_true) } else { (if_true, if_false) };
        let plain = if ty.is_float() { FCSEL } else { CSEL };
        let (opcode, other) = self.adjusted(other).unwrap_or((plain, other));
        let [one, other] = [one, other].map(|value| self.read_or_zero(value));
        let holds = self.condition(condition);
        let holds = if is_swapped { holds.negated() } else { holds };
        self.compute(opcode, ty, &[one, other, holds.into()])
    }

    /// The last operand of a choice can be incremented, inverted or negated on the way in.
    fn adjusted(&self, value: Value) -> Option<(Opcode, Value)> {
        let ty = self.f.type_of(value);
        match (number(value), self.op(value)) {
            (Some(1), _) => Some((CSINC, Const::zero(ty).into())),
            (Some(-1), _) => Some((CSINV, Const::zero(ty).into())),
            (_, Some(&Op::Binary(BinOp::Add, x, by))) if number(by) == Some(1) => Some((CSINC, x)),
            (_, Some(&Op::Binary(BinOp::Xor, x, by))) if number(by) == Some(-1) => Some((CSINV, x)),
            _ => Some((CSNEG, self.negation(value)?)),
        }
    }

    fn compare(&mut self, test: IntPredicate, a: Value, b: Value) -> Condition {
        use IntPredicate::*;
        let (ty, signed) = (self.f.type_of(a), test.is_signed());
        let is_narrow = ty.bits() < 32;
        let unsigned = b.as_int().filter(|_| is_narrow && !signed).map(|it| it.unsigned() as i64);
        let (opcode, operands) = match (unsigned.or(number(b)), self.op(a)) {
            (Some(0), Some(&Op::Binary(BinOp::And, whole, mask)))
                if matches!(test, Eq | Ne)
                    && mask.as_int().is_some_and(|it| is_mask(it.unsigned() as i64, size(ty))) =>
            {
                (
                    TST,
                    vec![self.read(whole), Imm(mask.as_int().map_or(0, |it| it.unsigned() as i64))],
                )
            }
            (Some(number), _) if is_addend(number.wrapping_abs()) => (
                if number < 0 { CMN } else { CMP },
                vec![self.read_extended(a, signed), Imm(number.abs())],
            ),
            _ if is_narrow => (CMP, [a, b].map(|it| self.read_extended(it, signed)).to_vec()),
            _ => (CMP, [&[self.read(a)], &self.extended_or_shifted(b)[..]].concat()),
        };
        self.emit(opcode, &operands);
        after_cmp(test)
    }

    /// With a NaN, the flags say "overflow" and "higher".
    fn compare_floats(&mut self, test: FloatPredicate, a: Value, b: Value) -> Condition {
        use FloatPredicate::*;
        let is_implied = is_zero(b) && !matches!(test, One | Ueq);
        let (a, b) =
            (self.read(a), if is_implied { Operand::Keyword("#0.0") } else { self.read(b) });
        self.emit(FCMP, &[a, b]);
        if matches!(test, One | Ueq) {
            // Compares again if neither is a NaN, and else says "equal".
            self.emit(FCCMP, &[a, b, Imm(Equal.example()), NoOverflow.into()]);
        }
        match test {
            Oeq | Ueq => Equal,
            One | Une => NotEqual,
            Ogt => Greater,
            Oge => GreaterOrEqual,
            Olt => Negative,
            Ole => LowerOrSame,
            Ugt => Higher,
            Uge => NotNegative,
            Ult => Less,
            Ule => LessOrEqual,
            Ord => NoOverflow,
            Uno => Overflow,
            False | True => unreachable!("legalization leaves no `fcmp {test}`"),
        }
    }
}

fn after_cmp(test: IntPredicate) -> Condition {
    use IntPredicate::*;
    match test {
        Eq => Equal,
        Ne => NotEqual,
        Ugt => Higher,
        Uge => HigherOrSame,
        Ult => Lower,
        Ule => LowerOrSame,
        Sgt => Greater,
        Sge => GreaterOrEqual,
        Slt => Less,
        Sle => LessOrEqual,
    }
}
