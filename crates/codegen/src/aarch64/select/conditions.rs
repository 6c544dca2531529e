//! Comparisons, and what depends on them: branches and `select`.

use whittle_ir::{BinOp, FloatPredicate, IntPredicate, Op, Value};

use super::operands::zero;
use super::{Selector, size};
use crate::aarch64::immediates::{is_addend, is_mask};
use crate::aarch64::opcodes::*;
use crate::mir::Operand::{self, Imm};
use crate::mir::{Opcode, VReg};
use crate::select::number;
use Condition::*;

/// The flag that says "equal", as the number with which a conditional comparison sets it.
const ZERO_FLAG: i64 = 4;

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
            Some(Op::ICmp(..) | Op::FCmp(..)) => (self.condition(condition).branch(), Vec::new()),
            _ => (CB.form(1), vec![self.read(condition)]),
        }
    }

    /// Sets the flags, and gives the question to ask of them to learn an `i1`.
    pub(super) fn condition(&mut self, value: Value) -> Condition {
        match self.op(value) {
            Some(&Op::ICmp(test, a, b)) if number(a).is_some() => {
                self.compare(test.swapped(), b, a)
            }
            Some(&Op::ICmp(test, a, b)) => self.compare(test, a, b),
            Some(&Op::FCmp(test, a, b)) => self.compare_floats(test, a, b),
            _ => {
                let bit = self.read(value);
                self.emit(CMP, &[bit, Imm(0)]);
                NotEqual
            }
        }
    }

    pub(super) fn choose(&mut self, condition: Value, if_true: Value, if_false: Value) -> VReg {
        let ty = self.f.type_of(if_true);
        let is_swapped = matches!(number(if_true), Some(1 | -1));
        let (one, other) = if is_swapped { (if_false, if_true) } else { (if_true, if_false) };
        let one = self.read_or_zero(one);
        // The last operand can be incremented or inverted, which makes 1 or -1 of zero.
        let (opcode, other) = match number(other) {
            Some(1) => (CSINC, zero(ty)),
            Some(-1) => (CSINV, zero(ty)),
            _ => (if ty.is_float() { FCSEL } else { CSEL }, self.read_or_zero(other)),
        };
        let holds = self.condition(condition);
        self.compute(
            opcode,
            ty,
            &[one, other, if is_swapped { holds.negated() } else { holds }.into()],
        )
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

    /// With a NaN, the flags say "overflow" and "higher".
    fn compare_floats(&mut self, test: FloatPredicate, a: Value, b: Value) -> Condition {
        use FloatPredicate::*;
        let (a, b) = (self.read(a), self.read(b));
        self.emit(FCMP, &[a, b]);
        if matches!(test, One | Ueq) {
            // Compares again if neither is a NaN, and else says "equal".
            self.emit(FCCMP, &[a, b, Imm(ZERO_FLAG), NoOverflow.into()]);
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
