//! Loads, stores and room on the stack.

use whittle_ir::{Const, Type, Value};

use super::{Selector, size};
use crate::mir::{Address, Base, Class, MInst, Opcode, Operand, RegSet, VReg};
use crate::x86_64::convention::STACK_ALIGN;
use crate::x86_64::frame;
use crate::x86_64::opcodes::*;
use crate::x86_64::registers::{RCX, RDI, RSI, RSP};

impl Selector<'_> {
    pub(super) fn load(&mut self, ty: Type, address: Address) -> VReg {
        // Writing only a part of a register would wait for whatever wrote the rest.
        if size(ty) < 4 {
            return self.zero_extend(address.into(), size(ty));
        }
        self.compute(move_opcode(ty), ty, address.into())
    }

    pub(super) fn store(&mut self, mut value: Value, address: Address) {
        if let Value::Const(Const::Float(float)) = value {
            value = Const::int(Type::Int(float.ty().bits() as u32), float.to_bits().into()).into();
        }
        let ty = self.f.type_of(value);
        let source = self.reg_or_immediate(value).operand(size(ty));
        self.emit(move_opcode(ty), &[address.into(), source]);
    }

    /// An `alloca` that is not simply a slot of the frame.
    pub(super) fn alloca(&mut self, ty: Type, count: Value, align: u64) -> VReg {
        let runs_once = self.f.block_of(self.inst) == self.f.entry();
        let Some(count) = count.as_int().filter(|_| runs_once) else {
            let (count, each) = (self.reg(count), self.number(ty.size() as i64, 8));
            let size = self.update(IMUL.sized(8), count, 8, Operand::read(each, 8));
            self.grow_stack(Operand::read(size, 8), align);
            return self.copy_of(Class::Int, RSP);
        };
        // The frame is aligned no better than the stack, so for more the slot has room to spare.
        let spare = align - STACK_ALIGN;
        let size = ty.size().saturating_mul(count.unsigned() as u64).max(1).saturating_add(spare);
        let slot = Address::from(Base::Slot(self.out.new_slot(size, STACK_ALIGN)));
        let latest = self.lea(slot.plus(spare as i32));
        self.update(AND.sized(8), latest, 8, Operand::Imm(-(align as i64)))
    }

    /// Lowers `rsp` by at least `size` bytes, to a multiple of `align`.
    pub(super) fn grow_stack(&mut self, size: Operand, align: u64) {
        let top = self.copy_of(Class::Int, RSP);
        let bottom = self.update(SUB.sized(8), top, 8, size);
        let bottom =
            self.update(AND.sized(8), bottom, 8, Operand::Imm(-(align.max(STACK_ALIGN) as i64)));
        let spare = self.out.new_vreg(Class::Int);
        let blocks = frame::grow_stack(&mut self.out, self.current, bottom.into(), spare.into());
        self.out.order.extend(blocks);
        self.current = blocks[2];
    }

    /// Copies memory without a call, for use while the arguments of one are being set up.
    pub(super) fn copy_bytes(&mut self, to: Address, from: Address, size: u64) {
        if size > 128 {
            for (preg, address) in [(RDI, to), (RSI, from)] {
                self.emit(LEA.sized(8), &[Operand::def(preg, 8), address.into()]);
            }
            self.emit(MOV.sized(8), &[Operand::def(RCX, 8), Operand::Imm(size as i64)]);
            let fixed = RegSet::of(&[RDI, RSI, RCX]);
            let copy = MInst::new(REP_MOVSB, &[]);
            return self.push(MInst { implicit_uses: fixed, clobbers: fixed, ..copy });
        }
        let from = Address::at(self.lea(from), 0);
        let mut done = 0;
        while done < size as i32 {
            let step: u8 = 1 << (size as i32 - done).min(16).ilog2();
            let ty = if step == 16 {
                Type::vector(2, Type::I64)
            } else {
                Type::Int(8 * u32::from(step))
            };
            let bytes = self.load(ty, from.plus(done));
            self.emit(move_opcode(ty), &[to.plus(done).into(), Operand::read(bytes, step)]);
            done += i32::from(step);
        }
    }
}

pub(super) fn move_opcode(ty: Type) -> Opcode {
    match ty {
        Type::Float | Type::Double => FMOV.scalar(ty),
        Type::Vector(_) => MOVUPS,
        _ => MOV.sized(size(ty)),
    }
}
