//! Arithmetic on integers, and their extension.

use whittle_ir::{BinOp, CastOp, Op, Type, Value};

use super::{Selector, Source, size};
use crate::mir::{Class, MInst, Opcode, Operand, PReg, RegSet, VReg};
use crate::select::number;
use crate::x86_64::opcodes::*;
use crate::x86_64::registers::{RAX, RCX, RDX};

impl Selector<'_> {
    pub(super) fn binary(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> VReg {
        if let (BinOp::Add, Some(negated)) = (op, self.negation(b)) {
            return self.binary(BinOp::Sub, a, negated, ty);
        }
        if op == BinOp::Shl
            && let Some(field) = self.move_field(a, b)
        {
            return field;
        }
        let wide = size(ty).max(4);
        match (op, number(a), number(b)) {
            _ if op.is_division() => self.divide(op, a, b),
            _ if op.is_shift() => {
                let size = shift_size(op, ty);
                self.shift(opcode_for(op, size), a, b, size)
            }
            (BinOp::Sub, Some(0), _) => {
                let b = self.reg(b);
                self.update(NEG.sized(wide), b, wide, None)
            }
            (BinOp::Xor, _, Some(-1)) => {
                let a = self.reg(a);
                self.update(NOT.sized(wide), a, wide, None)
            }
            (BinOp::And, _, Some(mask @ (0xff | 0xffff | 0xffff_ffff))) => {
                let size = mask.count_ones() as u8 / 8;
                let low = self.low_bytes(a, size);
                self.zero_extend(low, size)
            }
            // The high half of the result is zero either way.
            (BinOp::And, _, Some(mask @ 0..=0xffff_ffff)) if ty == Type::I64 => {
                let a = self.reg(a);
                self.update(AND.sized(4), a, 4, Operand::Imm((mask as i32).into()))
            }
            (BinOp::Mul, _, Some(by)) if size(ty) >= 4 && i32::try_from(by).is_ok() => {
                let source = self.reg_or_memory(a);
                self.multiply(source, by, wide)
            }
            _ => {
                let (a, b) = if op.is_commutative() { self.commute(a, b) } else { (a, b) };
                let (left, right) = match self.source(b) {
                    // There is no `imul` of a byte.
                    Source::Memory(_) if op == BinOp::Mul && size(ty) == 1 => {
                        (self.reg(a), self.reg(b).into())
                    }
                    right => (self.reg(a), right),
                };
                self.arithmetic(op, left, right, ty)
            }
        }
    }

    /// `(x >> down & mask) << up`, with one shift: how an interpreter finds the operand of a bytecode.
    fn move_field(&mut self, mut field: Value, up: Value) -> Option<VReg> {
        if let Some(&Op::Cast(CastOp::ZExt, narrow, _)) = self.op(field) {
            field = narrow;
        }
        let &Op::Binary(BinOp::And, shifted, mask) = self.op(field)? else { return None };
        let &Op::Binary(BinOp::LShr, x, down) = self.op(shifted)? else { return None };
        let (down, up, ty) = (number(down)?, number(up)?, self.f.type_of(x));
        let fits = 0 <= up && up < down && down < 32 && size(ty) >= 4;
        let mask = number(mask).filter(|&mask| fits && (0..1 << 31 >> up).contains(&mask))?;
        let x = self.reg(x);
        let shifted = self.arithmetic(BinOp::LShr, x, Source::Imm((down - up) as i32), ty);
        Some(self.update(AND.sized(4), shifted, 4, Operand::Imm(mask << up)))
    }

    /// The operands of a commutative operation, with the one that is better overwritten first.
    pub(super) fn commute(&self, a: Value, b: Value) -> (Value, Value) {
        let rank = |value: Value| match self.f.op_of(value) {
            _ if value.as_const().is_some() => 0,
            // Beside a value that lives on, a load is better made first than folded into a copy.
            Some(Op::Load { .. }) if self.op(value).is_some() => 2,
            _ if !self.dies(value) => 1,
            // It is likely to be the variable that the result goes back into.
            Some(Op::Phi(_)) => 4,
            _ => 3,
        };
        if rank(a) < rank(b) { (b, a) } else { (a, b) }
    }

    /// Anything but a division, or a shift by a variable.
    pub(super) fn arithmetic(&mut self, op: BinOp, left: VReg, right: Source, ty: Type) -> VReg {
        // The low bits of a wider result are the same, and writing a whole register is faster.
        let size = match right {
            Source::Memory(_) => size(ty),
            _ if op.is_shift() => shift_size(op, ty),
            _ => size(ty).max(4),
        };
        match (op, right) {
            (BinOp::Mul, Source::Imm(by)) => {
                self.multiply(Operand::read(left, size), by.into(), size)
            }
            (_, Source::Imm(by)) if op.is_shift() => {
                self.update(opcode_for(op, size), left, size, Operand::Imm((by & 63).into()))
            }
            _ => self.update(opcode_for(op, size), left, size, right.operand(size)),
        }
    }

    fn multiply(&mut self, source: Operand, by: i64, size: u8) -> VReg {
        self.compute(IMUL.sized(size), Type::Int(8 * u32::from(size)), &[source, Operand::Imm(by)])
    }

    /// A shift or a rotate of `size` bytes.
    pub(super) fn shift(&mut self, opcode: Opcode, value: Value, by: Value, size: u8) -> VReg {
        let (left, most) = (self.reg(value), 8 * i64::from(size) - 1);
        let by = match number(by) {
            // A shift by the width or more is poison, but must still assemble.
            Some(by) => Operand::Imm(by & most),
            None => {
                let by = self.reg(self.low_bits_of(by, most.max(31)));
                self.push(MInst::copy(Class::Int, RCX, by));
                Operand::read(RCX, 1)
            }
        };
        self.update(opcode, left, size, by)
    }

    /// Divides `rdx:rax`, leaving the quotient in `rax` and the remainder in `rdx`.
    fn divide(&mut self, op: BinOp, a: Value, b: Value) -> VReg {
        let signed = matches!(op, BinOp::SDiv | BinOp::SRem);
        let ty = if self.f.type_of(a) == Type::I64 { Type::I64 } else { Type::I32 };
        let (dividend, divisor) = (self.extend(a, ty, signed), self.extend(b, ty, signed));
        self.push(MInst::copy(Class::Int, RAX, dividend));
        if signed {
            self.on_pair(if ty == Type::I64 { CQTO } else { CLTD }, &[], &[RAX], &[RDX]);
        } else {
            self.emit(MOV.sized(4), &[Operand::def(RDX, 4), Operand::Imm(0)]);
        }
        let opcode = if signed { IDIV.sized(size(ty)) } else { DIV.sized(size(ty)) };
        self.on_pair(opcode, &[Operand::read(divisor, size(ty))], &[RAX, RDX], &[RAX, RDX]);
        self.copy_of(Class::Int, if matches!(op, BinOp::UDiv | BinOp::SDiv) { RAX } else { RDX })
    }

    /// Leaves a product of twice the width in `rdx:rax`.
    pub(super) fn full_product(&mut self, a: Value, b: Value, signed: bool) {
        let size = size(self.f.type_of(a));
        let (left, right) = (self.reg(a), self.read(b));
        self.push(MInst::copy(Class::Int, RAX, left));
        let opcode = if signed { IMUL.sized(size) } else { MUL.sized(size) };
        self.on_pair(opcode, &[right], &[RAX], &[RAX, RDX]);
    }

    fn on_pair(&mut self, opcode: Opcode, operands: &[Operand], reads: &[PReg], writes: &[PReg]) {
        let (implicit_uses, clobbers) = (RegSet::of(reads), RegSet::of(writes));
        self.push(MInst { implicit_uses, clobbers, ..MInst::new(opcode, operands) });
    }

    pub(super) fn extend(&mut self, value: Value, to: Type, signed: bool) -> VReg {
        let from = self.f.type_of(value);
        if from == to {
            return self.reg(value);
        }
        if from == Type::I1 {
            let (bit, size) = (self.whole_bit(value), size(to).max(4));
            return if signed { self.update(NEG.sized(size), bit, size, None) } else { bit };
        }
        let source = self.reg_or_memory(value);
        let written = if size(to) == 8 { to } else { Type::I32 };
        let opcode = match size(from) {
            from if !signed => return self.zero_extend(source, from),
            1 => MOVSB.sized(size(written)),
            2 => MOVSW.sized(size(written)),
            _ => MOVSLQ,
        };
        self.compute(opcode, written, &[source])
    }

    /// Writing the low half of a register clears the high half.
    pub(super) fn zero_extend(&mut self, source: Operand, size: u8) -> VReg {
        let opcode = match size {
            1 => MOVZBL,
            2 => MOVZWL,
            _ => MOVZLQ,
        };
        self.compute(opcode, Type::I32, &[source])
    }
}

/// A shift to the right must not bring in the rubbish above a narrow integer.
fn shift_size(op: BinOp, ty: Type) -> u8 {
    if op == BinOp::Shl { size(ty).max(4) } else { size(ty) }
}
