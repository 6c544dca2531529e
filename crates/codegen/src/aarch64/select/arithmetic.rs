//! Arithmetic on integers.

use whittle_ir::{BinOp, Intrinsic, Op, Type, Value};

use super::{Selector, size};
use crate::aarch64::immediates::{is_addend, is_mask};
use crate::aarch64::opcodes::*;
use crate::mir::Operand::{self, Imm, Keyword};
use crate::mir::VReg;
use crate::select::number;

impl Selector<'_> {
    pub(super) fn binary(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> VReg {
        use BinOp::*;
        // Only the last operand can be a number, or be changed on the way in.
        let rank = |value| {
            let is_changed = self.shift_of(value).is_some() || self.word_in(value).is_some();
            (number(value).is_some(), self.factors(value).is_some(), is_changed)
        };
        let (a, b) = if op.is_commutative() && rank(a) > rank(b) { (b, a) } else { (a, b) };
        match op {
            Add | Sub => self.add(op == Sub, a, b, ty),
            Mul => self.multiply(a, b, ty),
            And | Or | Xor => self.logic(op, a, b, ty),
            Shl | LShr | AShr => self.shift(op, a, b, ty),
            SDiv | UDiv | SRem | URem => {
                let signed = matches!(op, SDiv | SRem);
                let [a, b] = [a, b].map(|value| self.read_extended(value, signed));
                let quotient = self.compute(if signed { SDIV } else { UDIV }, ty, &[a, b]);
                if matches!(op, SDiv | UDiv) {
                    return quotient;
                }
                self.compute(MSUB, ty, &[Operand::read(quotient, size(ty)), b, a])
            }
        }
    }

    fn add(&mut self, subtracts: bool, a: Value, b: Value, ty: Type) -> VReg {
        let by_sign = |negative: bool, plus, minus| if negative { minus } else { plus };
        if subtracts && number(a) == Some(0) {
            let negated = self.shifted(b);
            return self.compute(NEG, ty, &negated);
        }
        let left = self.read(a);
        if let Some(number) = number(b).filter(|it| is_addend(it.wrapping_abs())) {
            let opcode = by_sign(subtracts != (number < 0), ADD, SUB);
            return self.compute(opcode, ty, &[left, Imm(number.abs())]);
        }
        if let Some(factors) = self.factors(b) {
            let [x, y] = factors.map(|factor| self.read(factor));
            return self.compute(by_sign(subtracts, MADD, MSUB), ty, &[x, y, left]);
        }
        let right = self.extended_or_shifted(b);
        self.compute(by_sign(subtracts, ADD, SUB), ty, &[&[left], &right[..]].concat())
    }

    fn factors(&self, value: Value) -> Option<[Value; 2]> {
        let &Op::Binary(BinOp::Mul, a, b) = self.op(value)? else { return None };
        Some([a, b])
    }

    fn multiply(&mut self, a: Value, b: Value, ty: Type) -> VReg {
        if let Some(factor @ 3..) = number(b).filter(|it| it.wrapping_sub(1).count_ones() == 1) {
            let a = self.read(a);
            return self.compute(ADD, ty, &[a, a, Keyword("lsl"), Imm(factor.ilog2().into())]);
        }
        let (opcode, factors) = match (self.word_in(a), self.word_in(b)) {
            (Some((a, "sxtw")), Some((b, "sxtw"))) => (SMULL, [a, b]),
            (Some((a, "uxtw")), Some((b, "uxtw"))) => (UMULL, [a, b]),
            _ => (MUL, [a, b]),
        };
        let factors = factors.map(|factor| self.read(factor));
        self.compute(opcode, ty, &factors)
    }

    fn logic(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> VReg {
        let [plain, with_inverse] = match op {
            BinOp::And => [AND, BIC],
            BinOp::Or => [ORR, ORN],
            _ => [EOR, EON],
        };
        let (opcode, sources) = match (op, number(b), self.shift_of(a), self.op(b)) {
            (BinOp::Xor, Some(-1), ..) => (MVN, self.shifted(a).to_vec()),
            (BinOp::And, Some(mask @ 1..), Some(("lsr", whole, by)), _)
                if mask & mask.wrapping_add(1) == 0 =>
            {
                let width = i64::from(mask.count_ones()).min(ty.bits() as i64 - by);
                (UBFX, vec![self.read(whole), Imm(by), Imm(width)])
            }
            (_, Some(mask), ..) if is_mask(mask, size(ty)) => {
                let mask = if size(ty) == 8 { mask } else { i64::from(mask as u32) };
                (plain, vec![self.read(a), Imm(mask)])
            }
            (.., Some(&Op::Binary(BinOp::Xor, inverse, ones))) if number(ones) == Some(-1) => {
                (with_inverse, [&[self.read(a)], &self.shifted(inverse)[..]].concat())
            }
            _ => (plain, [&[self.read(a)], &self.shifted(b)[..]].concat()),
        };
        self.compute(opcode, ty, &sources)
    }

    fn shift(&mut self, op: BinOp, value: Value, amount: Value, ty: Type) -> VReg {
        let (bits, signed) = (ty.bits() as i64, op == BinOp::AShr);
        let opcode = match op {
            BinOp::Shl => LSL,
            BinOp::LShr => LSR,
            _ => ASR,
        };
        // A shift by the width or more is poison, but must still assemble.
        let (opcode, sources) =
            match (op, number(amount).map(|by| by & (bits - 1)), self.word_in(value)) {
                (BinOp::Shl, Some(by @ ..=32), Some((word, how))) => {
                    let word = Operand::read(self.reg(word), 8);
                    (if how == "sxtw" { SBFIZ } else { UBFIZ }, vec![word, Imm(by), Imm(32)])
                }
                (BinOp::LShr | BinOp::AShr, Some(by), _) if bits < 32 => (
                    if signed { SBFX } else { UBFX },
                    vec![self.read(value), Imm(by), Imm(bits - by)],
                ),
                (_, Some(by), _) => (opcode, vec![self.read(value), Imm(by)]),
                (BinOp::Shl, None, _) => (opcode, vec![self.read(value), self.read(amount)]),
                _ => (opcode, vec![self.read_extended(value, signed), self.read(amount)]),
            };
        self.compute(opcode, ty, &sources)
    }

    /// The intrinsics on integers that AArch64 has instructions for.
    pub(super) fn on_bits(&mut self, which: Intrinsic, args: &[Value], ty: Type) -> VReg {
        let (x, again) = (self.read(args[0]), |vreg| Operand::read(vreg, size(ty)));
        match which {
            Intrinsic::Bswap => self.compute(REV, ty, &[x]),
            Intrinsic::BitReverse => self.compute(RBIT, ty, &[x]),
            Intrinsic::Ctlz => self.compute(CLZ, ty, &[x]),
            Intrinsic::Cttz => {
                let reversed = self.compute(RBIT, ty, &[x]);
                self.compute(CLZ, ty, &[again(reversed)])
            }
            Intrinsic::Abs => {
                self.emit(CMP, &[x, Imm(0)]);
                self.compute(CNEG, ty, &[x, Condition::Negative.into()])
            }
            // There is only a rotation to the right.
            Intrinsic::Fshl | Intrinsic::Fshr => {
                let is_left = which == Intrinsic::Fshl;
                let amount = match number(args[2]) {
                    Some(by) => {
                        Imm(if is_left { by.wrapping_neg() } else { by } & (ty.bits() as i64 - 1))
                    }
                    None if is_left => {
                        let amount = self.read(args[2]);
                        again(self.compute(NEG, ty, &[amount]))
                    }
                    None => self.read(args[2]),
                };
                self.compute(ROR, ty, &[x, amount])
            }
            _ => unreachable!("legalization leaves no `llvm.{which}`"),
        }
    }
}
