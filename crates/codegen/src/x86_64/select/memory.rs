//! Loads, stores and room on the stack.

use whittle_ir::{Type, Value};

use super::{Selector, X86, size};
use crate::frame::STACK_ALIGN;
use crate::mir::{Address, Class, MInst, Opcode, Operand, RegSet, VReg};
use crate::select::{Machine, as_stored};
use crate::x86_64::frame;
use crate::x86_64::opcodes::*;
use crate::x86_64::registers::{RCX, RDI, RSI};

impl Selector<'_> {
    pub(super) fn load(&mut self, ty: Type, address: Address) -> VReg {
        // Writing only a part of a register would wait for whatever wrote the rest.
        if size(ty) < 4 {
            return self.zero_extend(address.into(), size(ty));
        }
        self.compute(move_opcode(ty), ty, &[address.into()])
    }

    pub(super) fn store(&mut self, value: Value, address: Address) {
        let value = as_stored(value);
        let ty = self.f.type_of(value);
        let source = self.reg_or_immediate(value).operand(size(ty));
        self.emit(move_opcode(ty), &[address.into(), source]);
    }

    /// Lowers `rsp` by at least `size` bytes, to a multiple of `align`.
    pub(super) fn grow_stack(&mut self, size: Operand, align: u64) {
        let top = self.stack_pointer();
        let bottom = self.update(SUB.sized(8), top, 8, size);
        let bottom = X86::round_down(self, bottom, align.max(STACK_ALIGN));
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
