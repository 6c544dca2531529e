//! Values as the operands of instructions.

use smallvec::{SmallVec, smallvec};
use whittle_ir::{BinOp, CastOp, Const, Intrinsic, Op, Type, Value};

use super::{Selector, size};
use crate::aarch64::immediates::is_short_float;
use crate::aarch64::opcodes::*;
use crate::mir::{Class, Operand, VReg};
use crate::select::number;
use Modifier::*;

/// A register, and perhaps a keyword and an amount that say what to do to it first.
pub(super) type Modified = SmallVec<[Operand; 3]>;

impl Selector<'_> {
    /// As [`read`](Self::read), where the zero register is allowed.
    pub(super) fn read_or_zero(&mut self, value: Value) -> Operand {
        if number(value) == Some(0) { zero(self.f.type_of(value)) } else { self.read(value) }
    }

    /// As [`read`](Self::read), with a narrow integer extended to 32 bits.
    pub(super) fn read_extended(&mut self, value: Value, signed: bool) -> Operand {
        let is_narrow = self.f.type_of(value).bits() < 32;
        if is_narrow {
            Operand::read(self.extend(value, Type::I32, signed), 4)
        } else {
            self.read(value)
        }
    }

    pub(super) fn extend(&mut self, value: Value, to: Type, signed: bool) -> VReg {
        let from = self.f.type_of(value);
        if let Some(int) = value.as_int() {
            return self
                .number(if signed { int.signed() as i64 } else { int.unsigned() as i64 }, to);
        }
        if let Some(&Op::Load { address, .. }) = self.op(value) {
            return self.load(from, address, signed);
        }
        let vreg = self.reg(value);
        // Writing the low half of a register clears the high half.
        let (opcode, written) = match (from, signed) {
            (Type::I1, false) => return vreg,
            (Type::I1, true) => return self.compute(NEG, to, &[Operand::read(vreg, size(to))]),
            (Type::I8, false) => (UXTB, Type::I32),
            (Type::I16, false) => (UXTH, Type::I32),
            (_, false) => (UXTW, Type::I32),
            (Type::I8, true) => (SXTB, Type::I64),
            (Type::I16, true) => (SXTH, Type::I64),
            (_, true) => (SXTW, Type::I64),
        };
        self.compute(opcode, written, &[Operand::read(vreg, 4)])
    }

    /// The last operand of arithmetic or logic, which can be shifted on the way in.
    pub(super) fn shifted(&mut self, value: Value) -> Modified {
        match self.shift_of(value) {
            Some((how, inner, by)) => {
                smallvec![self.read(inner), how.into(), Operand::Imm(by)]
            }
            None => smallvec![self.read(value)],
        }
    }

    /// The last operand of logic, which can also be rotated.
    pub(super) fn rotated_or_shifted(&mut self, value: Value) -> Modified {
        match self.rotation_of(value) {
            Some((inner, by)) => smallvec![self.read(inner), Ror.into(), Operand::Imm(by)],
            None => self.shifted(value),
        }
    }

    /// The operand and the amount to the right, if `value` is a rotation that this tile can do.
    pub(super) fn rotation_of(&self, value: Value) -> Option<(Value, i64)> {
        let &Op::Intrinsic { which, ref args, ty } = self.op(value)? else { return None };
        let by = match which {
            Intrinsic::Fshl => number(args[2])?.wrapping_neg(),
            Intrinsic::Fshr => number(args[2])?,
            _ => return None,
        };
        (args[0] == args[1]).then(|| (args[0], by & (ty.bits() as i64 - 1)))
    }

    /// The last operand of `add`, `sub` or `cmp`, which can be extended and then shifted a little.
    pub(super) fn extended_or_shifted(&mut self, value: Value) -> Modified {
        let (inner, by) = match self.shift_of(value) {
            Some((Lsl, inner, by @ ..=4)) => (inner, by),
            _ => (value, 0),
        };
        match self.word_in(inner) {
            Some((word, how)) => {
                smallvec![self.read(word), how.into(), Operand::Imm(by)]
            }
            None => self.shifted(value),
        }
    }

    /// The keyword, operand and amount, if `value` is a shift that this tile can do.
    pub(super) fn shift_of(&self, value: Value) -> Option<(Modifier, Value, i64)> {
        let &Op::Binary(op, inner, by) = self.op(value)? else { return None };
        let bits = self.f.type_of(value).bits() as i64;
        let how = match op {
            BinOp::Shl => Lsl,
            BinOp::LShr if bits >= 32 => Lsr,
            BinOp::AShr if bits >= 32 => Asr,
            _ => return None,
        };
        Some((how, inner, number(by).filter(|by| (0..bits).contains(by))?))
    }

    /// The `i32` that `value` extends, and the keyword for that, if this tile can do it.
    pub(super) fn word_in(&self, value: Value) -> Option<(Value, Modifier)> {
        let &Op::Cast(op @ (CastOp::SExt | CastOp::ZExt), word, _) = self.f.op_of(value)? else {
            return None;
        };
        // Every use can extend for free, but so can a load.
        let is_there = self.is_wanted(value) || matches!(self.f.op_of(word), Some(Op::Load { .. }));
        if is_there && self.op(value).is_none() {
            return None;
        }
        let how = if op == CastOp::SExt { Sxtw } else { Uxtw };
        (self.f.type_of(word) == Type::I32).then_some((word, how))
    }

    pub(super) fn constant(&mut self, constant: Const) -> VReg {
        let ty = constant.ty();
        match constant {
            _ if Class::of(ty) == Class::Int => {
                self.number(number(constant.into()).unwrap_or(0), ty)
            }
            _ if constant.is_zero() => {
                self.fixed(MOVI, ty, &[Operand::Keyword(".2d"), Operand::Imm(0)])
            }
            Const::Float(float) if is_short_float(float.to_f64()) => {
                self.fixed(FMOV, ty, &[Operand::Imm(float.to_f64().to_bits() as i64)])
            }
            _ => {
                let address = self.literal(constant);
                self.fixed(LDR, ty, &[address.into()])
            }
        }
    }

    pub(super) fn number(&mut self, number: i64, ty: Type) -> VReg {
        self.fixed(MOV, ty, &[Operand::Imm(number)])
    }
}

pub(super) fn zero(ty: Type) -> Operand {
    if size(ty) == 8 { XZR } else { WZR }
}
