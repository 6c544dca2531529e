//! Comparisons, and what depends on them. There are no flags: a branch compares two registers.

use whittle_ir::{Const, FloatPredicate, IntPredicate, Op, Type, Value};

use super::operands::zero;
use super::{RiscV, Selector};
use crate::legalize::as_logic;
use crate::mir::{Class, Operand, VReg};
use crate::risc::narrow::for_comparison;
use crate::riscv64::is_small;
use crate::riscv64::opcodes::*;
use crate::select::number;

impl Selector<'_> {
    /// The question to ask of two registers to learn `condition`.
    pub(super) fn test(&mut self, condition: Value) -> (Condition, [Operand; 2]) {
        let (bit, is_negated) = self.plain_bit(condition);
        let (holds, operands) = self.test_plain(bit);
        (if is_negated { holds.negated() } else { holds }, operands)
    }

    fn test_plain(&mut self, condition: Value) -> (Condition, [Operand; 2]) {
        use IntPredicate::*;
        let zero_as = |value| Const::zero(self.f.type_of(value)).into();
        let (test, a, b) = match self.op(condition) {
            // Zero needs no register.
            Some(&Op::ICmp(Sgt, a, b)) if number(b) == Some(-1) => (Sge, a, zero_as(a)),
            Some(&Op::ICmp(Slt, a, b)) if number(b) == Some(1) => (Sge, zero_as(a), a),
            Some(&Op::ICmp(test @ (Sgt | Sle | Ugt | Ule), a, b)) => (test.swapped(), b, a),
            Some(&Op::ICmp(test, a, b)) => (test, a, b),
            Some(&Op::FCmp(test, a, b)) => {
                let (answer, holds) = self.float_test(test, a, b);
                return (
                    if holds { Condition::NotEqual } else { Condition::Equal },
                    [Operand::read(answer, 8), zero()],
                );
            }
            _ => return (Condition::NotEqual, [self.source(condition), zero()]),
        };
        let holds = match test {
            Eq => Condition::Equal,
            Ne => Condition::NotEqual,
            Slt => Condition::Less,
            Ult => Condition::Below,
            Sge => Condition::GreaterOrEqual,
            _ => Condition::AboveOrEqual,
        };
        (holds, [a, b].map(|value| self.compared(value, test)))
    }

    /// The result of an `icmp`, as a value.
    pub(super) fn compare(&mut self, test: IntPredicate, a: Value, b: Value) -> VReg {
        use IntPredicate::*;
        let signed = is_sign_extended(self.f.type_of(b), test);
        let number = b.as_int().map(|it| if signed { it.signed() } else { it.unsigned() as i128 });
        let immediate = number.map(|it| it as i64).filter(|&it| is_small(it)).map(Operand::Imm);
        match test {
            Sgt | Ugt => self.compare(test.swapped(), b, a),
            Sge | Uge | Sle | Ule => {
                let opposite = self.compare(test.negated(), a, b);
                self.not(opposite)
            }
            Slt | Ult | Eq | Ne => {
                let operands =
                    [self.compared(a, test), immediate.unwrap_or_else(|| self.compared(b, test))];
                let [with_register, with_number] = match test {
                    Slt => [SLT, SLTI],
                    Ult => [SLTU, SLTIU],
                    _ => [XOR, XORI],
                };
                let opcode = if immediate.is_some() { with_number } else { with_register };
                let difference = match (test, operands) {
                    (Slt | Ult, _) => return self.int(opcode, &operands),
                    (_, [only, other]) if other == Operand::Imm(0) || other == zero() => only,
                    _ => Operand::read(self.int(opcode, &operands), 8),
                };
                self.int(if test == Eq { SEQZ } else { SNEZ }, &[difference])
            }
        }
    }

    pub(super) fn compare_floats(&mut self, test: FloatPredicate, a: Value, b: Value) -> VReg {
        let (answer, holds) = self.float_test(test, a, b);
        if holds { answer } else { self.not(answer) }
    }

    /// There is no conditional move, so one instruction stands for a branch over a copy.
    pub(super) fn choose(&mut self, condition: Value, if_true: Value, if_false: Value) -> VReg {
        let ty = self.f.type_of(if_true);
        if let Some((op, a, b)) = as_logic(&self.f[self.inst]) {
            return self.binary(op, a, b, ty);
        }
        let (holds, [a, b]) = self.test(condition);
        // The result starts as the value whose register it is likely to get.
        let is_spare = |value: Value| value.as_const().is_none() && self.dies(value);
        let (keeps, first, second) = match is_spare(if_true) && !is_spare(if_false) {
            true => (holds, if_true, if_false),
            false => (holds.negated(), if_false, if_true),
        };
        let (chosen, first) = (self.source(second), self.reg(first));
        let result = self.copy_of(Class::of(ty), first);
        self.emit(keeps.branch(), &[Operand::both(result, 8), chosen, a, b]);
        result
    }

    fn compared(&mut self, value: Value, test: IntPredicate) -> Operand {
        self.read_extended(value, is_sign_extended(self.f.type_of(value), test))
    }

    /// A register with 0 or 1, and whether 1 means that `test` holds. With a NaN, each of the
    /// machine's comparisons gives 0.
    fn float_test(&mut self, test: FloatPredicate, a: Value, b: Value) -> (VReg, bool) {
        use FloatPredicate::*;
        let (ty, a, b) = (self.f.type_of(a), self.source(a), self.source(b));
        let (equal, less, at_most) = (FEQ.floating(ty), FLT.floating(ty), FLE.floating(ty));
        let mut both = |join, opcode, one: [Operand; 2], other: [Operand; 2]| {
            let answers = [one, other].map(|pair| Operand::read(self.int(opcode, &pair), 8));
            self.int(join, &answers)
        };
        let answer = match test {
            One | Ueq => both(OR, less, [a, b], [b, a]),
            Ord | Uno => both(AND, equal, [a, a], [b, b]),
            Oeq | Une => self.int(equal, &[a, b]),
            Olt | Uge => self.int(less, &[a, b]),
            Ogt | Ule => self.int(less, &[b, a]),
            Ole | Ugt => self.int(at_most, &[a, b]),
            Oge | Ult => self.int(at_most, &[b, a]),
            False | True => unreachable!("legalization leaves no `fcmp {test}`"),
        };
        (answer, matches!(test, One | Ord | Oeq | Olt | Ogt | Ole | Oge))
    }

    fn not(&mut self, bit: VReg) -> VReg {
        self.int(XORI, &[Operand::read(bit, 8), Operand::Imm(1)])
    }
}

fn is_sign_extended(ty: Type, test: IntPredicate) -> bool {
    for_comparison::<RiscV>(ty, test).unwrap_or(true)
}
