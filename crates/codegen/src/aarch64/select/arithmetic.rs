//! Arithmetic on integers.

use whittle_ir::{BinOp, CastOp, Intrinsic, Op, Type, Value};

use super::{Selector, size};
use crate::aarch64::immediates::{is_addend, is_mask};
use crate::aarch64::opcodes::*;
use crate::mir::Operand::{self, Imm};
use crate::mir::{Opcode, VReg};
use crate::select::number;
use Modifier::*;

impl Selector<'_> {
    pub(super) fn binary(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> VReg {
        use BinOp::*;
        // Only the last operand can be a number, or be changed on the way in.
        let rank = |value| {
            let is_changed = self.shift_of(value).or(self.long_shift_of(value)).is_some()
                || self
                    .word_in(value)
                    .or(self.rotation_of(value).map(|(it, _)| (it, Ror)))
                    .is_some()
                || self.counted(value).is_some()
                || self.negation(value).is_some();
            (number(value).is_some(), self.factors(value).is_some(), is_changed)
        };
        let (a, b) = if op.is_commutative() && rank(a) > rank(b) { (b, a) } else { (a, b) };
        if let (Add, Some(negated)) = (op, self.negation(b)) {
            return self.binary(Sub, a, negated, ty);
        }
        if let (Some(opcode), Some((how, long, by))) = (plain_opcode(op), self.long_shift_of(b)) {
            let sources = [Operand::read(self.reg(a), 8), self.read(long), how.into(), Imm(by)];
            return self.compute(opcode, Type::I64, &sources);
        }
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

    /// The shift of an `i64` that `value` is the low half of. Work on all 64 bits gets that right.
    fn long_shift_of(&self, value: Value) -> Option<(Modifier, Value, i64)> {
        let &Op::Cast(CastOp::Trunc, long, Type::I32) = self.op(value)? else { return None };
        self.shift_of(long)
    }

    /// The comparison that `value` is the 0 or 1 of.
    fn counted(&self, value: Value) -> Option<Value> {
        let &Op::Cast(CastOp::ZExt, bit, _) = self.op(value)? else { return None };
        self.comes_from_flags(bit).then_some(bit)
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
            let ([_, plus, minus], [x, y]) = self.product(factors, ty);
            return self.compute(by_sign(subtracts, plus, minus), ty, &[x, y, left]);
        }
        if let Some(bit) = self.counted(b).filter(|_| !subtracts) {
            let holds = self.condition(bit);
            return self.compute(CSINC, ty, &[left, left, holds.negated().into()]);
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
            return self.compute(ADD, ty, &[a, a, Lsl.into(), Imm(factor.ilog2().into())]);
        }
        let ([opcode, ..], factors) = self.product([a, b], ty);
        self.compute(opcode, ty, &factors)
    }

    /// The opcodes that give a product, add it and subtract it, and their operands for the factors.
    fn product(&mut self, factors: [Value; 2], ty: Type) -> ([Opcode; 3], [Operand; 2]) {
        for (signed, opcodes) in [(true, [SMULL, SMADDL, SMSUBL]), (false, [UMULL, UMADDL, UMSUBL])]
        {
            if let (Type::I64, [Some(a), Some(b)]) =
                (ty, factors.map(|it| self.as_word(it, signed)))
            {
                return (opcodes, [a, b].map(|word| Operand::read(self.reg(word), 4)));
            }
        }
        ([MUL, MADD, MSUB], factors.map(|factor| self.read(factor)))
    }

    /// A value whose low 32 bits, extended, are the `i64` `value`.
    fn as_word(&self, value: Value, signed: bool) -> Option<Value> {
        if let Some(number) = number(value) {
            let word = if signed { i64::from(number as i32) } else { i64::from(number as u32) };
            return (word == number).then_some(value);
        }
        let &Op::Cast(cast @ (CastOp::SExt | CastOp::ZExt), narrow, _) = self.f.op_of(value)?
        else {
            return None;
        };
        let is_word = self.f.type_of(narrow) == Type::I32;
        let fits = if cast == CastOp::SExt { signed } else { !signed || !is_word };
        fits.then(|| self.word_in(value).map_or(value, |(word, _)| word))
    }

    fn logic(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> VReg {
        let [plain, with_inverse] = match op {
            BinOp::And => [AND, BIC],
            BinOp::Or => [ORR, ORN],
            _ => [EOR, EON],
        };
        let (opcode, sources) = match (op, number(b), self.shift_of(a), self.op(b)) {
            (BinOp::Xor, Some(-1), ..) => (MVN, self.rotated_or_shifted(a).to_vec()),
            // As an extension it may turn out to be needless.
            (BinOp::And, Some(mask @ (0xff | 0xffff | 0xffff_ffff)), None, _) => {
                let opcode = [UXTB, UXTH, UXTW][mask.count_ones() as usize / 16];
                let whole = Operand::read(self.reg(a), 4);
                return self.compute(opcode, Type::I32, &[whole]);
            }
            (BinOp::And, Some(mask @ 1..), Some((Lsr, whole, by)), _)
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
                (with_inverse, [&[self.read(a)], &self.rotated_or_shifted(inverse)[..]].concat())
            }
            _ => (plain, [&[self.read(a)], &self.rotated_or_shifted(b)[..]].concat()),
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
                    (if how == Sxtw { SBFIZ } else { UBFIZ }, vec![word, Imm(by), Imm(32)])
                }
                (BinOp::LShr | BinOp::AShr, Some(by), _) if bits < 32 => (
                    if signed { SBFX } else { UBFX },
                    vec![self.read(value), Imm(by), Imm(bits - by)],
                ),
                (_, Some(by), _) => (opcode, vec![self.read(value), Imm(by)]),
                (BinOp::Shl, None, _) => (opcode, vec![self.read(value), self.amount(amount)]),
                _ => (opcode, vec![self.read_extended(value, signed), self.amount(amount)]),
            };
        self.compute(opcode, ty, &sources)
    }

    /// The amount of a shift, of which the machine reads only the low bits.
    fn amount(&mut self, amount: Value) -> Operand {
        let size = size(self.f.type_of(amount));
        Operand::read(self.reg(self.low_bits_of(amount, 8 * i64::from(size) - 1)), size)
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
            Intrinsic::Fshl | Intrinsic::Fshr if args[0] != args[1] => {
                let (low, bits) = (self.read(args[1]), ty.bits() as i64);
                match (which, number(args[2]).expect("no other is native") & (bits - 1)) {
                    (Intrinsic::Fshl, 0) => self.reg(args[0]),
                    (Intrinsic::Fshl, by) => self.compute(EXTR, ty, &[x, low, Imm(bits - by)]),
                    (_, by) => self.compute(EXTR, ty, &[x, low, Imm(by)]),
                }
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

/// The instruction for `op`, if the low half of its result depends only on those of its operands.
fn plain_opcode(op: BinOp) -> Option<Opcode> {
    use BinOp::*;
    let opcodes = [(Add, ADD), (Sub, SUB), (And, AND), (Or, ORR), (Xor, EOR)];
    opcodes.into_iter().find(|&(it, _)| it == op).map(|(_, opcode)| opcode)
}
