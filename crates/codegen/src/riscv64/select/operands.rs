//! Values as the operands of instructions.

use whittle_ir::{Const, Op, Type, Value};

use super::Selector;
use crate::mir::{Address, Opcode, Operand, VReg};
use crate::risc::memory::base_and_offset;
use crate::riscv64::is_small;
use crate::riscv64::opcodes::*;
use crate::riscv64::registers::ZERO;
use crate::select::number;

impl Selector<'_> {
    /// `value` in a register that is read. Zero has one of its own.
    pub(super) fn source(&mut self, value: Value) -> Operand {
        if number(value) == Some(0) { zero() } else { self.read(value) }
    }

    /// As [`source`](Self::source), with the high bits of a narrow integer made right.
    pub(super) fn read_extended(&mut self, value: Value, signed: bool) -> Operand {
        if number(value) == Some(0) { zero() } else { Operand::read(self.extend(value, signed), 8) }
    }

    /// A new integer register, which `opcode` computes from `sources`.
    pub(super) fn int(&mut self, opcode: Opcode, sources: &[Operand]) -> VReg {
        self.compute(opcode, Type::I64, sources)
    }

    /// `value`, extended to 64 bits.
    pub(super) fn extend(&mut self, value: Value, signed: bool) -> VReg {
        let ty = self.f.type_of(value);
        if let Some(int) = value.as_int() {
            return self.number(if signed { int.signed() as i64 } else { int.unsigned() as i64 });
        }
        if let Some(&Op::Load { address, .. }) = self.op(value) {
            let address = self.address(address);
            return self.int(load_opcode(ty, signed), &[address.into()]);
        }
        let vreg = self.reg(value);
        self.extend_register(vreg, ty, signed)
    }

    pub(super) fn extend_register(&mut self, vreg: VReg, ty: Type, signed: bool) -> VReg {
        let opcode = match (ty, signed) {
            (Type::I1, true) => NEG,
            (Type::I8, true) => SEXT_B,
            (Type::I8, false) => ZEXT_B,
            (Type::I16, true) => SEXT_H,
            (Type::I16, false) => ZEXT_H,
            (Type::I32, true) => SEXT_W,
            (Type::I32, false) => ZEXT_W,
            _ => return vreg,
        };
        self.int(opcode, &[Operand::read(vreg, 8)])
    }

    /// The memory that `pointer` points at.
    pub(super) fn address(&mut self, pointer: Value) -> Address {
        let (base, offset) = base_and_offset(self, pointer, is_small);
        self.pointed_at(base).plus(offset)
    }

    pub(super) fn constant(&mut self, constant: Const) -> VReg {
        let ty = constant.ty();
        match constant {
            _ if !ty.is_float() => self.number(number(constant.into()).unwrap_or(0)),
            _ if constant.is_zero() => {
                let opcode = if ty == Type::Float { FMV_W_X } else { FMV_D_X };
                self.fixed(opcode, ty, &[Operand::Keyword("zero")])
            }
            _ => {
                let address = self.literal(constant);
                self.fixed(load_opcode(ty, true), ty, &[address.into()])
            }
        }
    }

    fn number(&mut self, number: i64) -> VReg {
        // `li` takes up to eight instructions for a long number, and a load takes two.
        if i32::try_from(number >> number.trailing_zeros().min(63)).is_err()
            && u32::try_from(number).is_err()
        {
            let address = self.literal(Const::int(Type::I64, number.into()));
            return self.fixed(LD, Type::I64, &[address.into()]);
        }
        self.fixed(LI, Type::I64, &[Operand::Imm(number)])
    }
}

pub(super) fn zero() -> Operand {
    Operand::read(ZERO, 8)
}

/// `value` as an immediate, if it can be one.
pub(super) fn small(value: Value) -> Option<i64> {
    number(value).filter(|&number| is_small(number))
}

pub(super) fn load_opcode(ty: Type, signed: bool) -> Opcode {
    let [unsigned_form, signed_form] = match ty {
        Type::Float => return FLW,
        Type::Double => return FLD,
        Type::I8 => [LBU, LB],
        Type::I16 => [LHU, LH],
        Type::I32 => [LWU, LW],
        _ => return LD,
    };
    if signed { signed_form } else { unsigned_form }
}

pub(super) fn store_opcode(ty: Type) -> Opcode {
    match ty {
        Type::Float => FSW,
        Type::Double => FSD,
        Type::I8 => SB,
        Type::I16 => SH,
        Type::I32 => SW,
        _ => SD,
    }
}
