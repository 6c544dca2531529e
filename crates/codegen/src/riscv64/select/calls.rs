//! How values cross a call.

use whittle_ir::{CastOp, ParamFlags, Slot, Type, Value};

use super::floats::conversion;
use super::operands::{load_opcode, store_opcode};
use super::{RiscV, Selector};
use crate::legalize::Whole;
use crate::mir::{Address, Base, Class, MInst, Operand, PReg, VReg};
use crate::risc::calls::{Arguments, Convention, own_arguments};
use crate::risc::extensions::{Extent, assume};
use crate::riscv64::convention;
use crate::riscv64::opcodes::*;
use crate::riscv64::registers::{A0, ARGUMENTS, is_float};

impl Convention for RiscV {
    const PASSES_COPIES_BY_ADDRESS: bool = true;

    fn place(&self, wholes: &[Whole], fixed: usize) -> Arguments {
        convention::place(wholes, fixed)
    }

    /// A variadic function puts the integer argument registers just below the arguments on the
    /// stack, so that one pointer can walk through them all.
    fn save_argument_registers(s: &mut Selector) {
        for index in own_arguments(s).ints..ARGUMENTS {
            s.emit(SD, &[Operand::read(PReg(A0.0 + index), 8), saved(index).into()]);
        }
    }

    fn start_list(s: &mut Selector, list: Value) {
        let named = own_arguments(s);
        let first = s.address_of(saved(named.ints).plus(named.stack_size as i32));
        let list = s.address(list);
        s.emit(SD, &[Operand::read(first, 8), list.into()]);
    }

    fn send(s: &mut Selector, value: VReg, ty: Type, whole: Slot, to: PReg) {
        let value = if ty.is_float() && !is_float(to) {
            s.int(conversion(CastOp::Bitcast, ty, Type::I64), &[Operand::read(value, 8)])
        } else {
            s.widen(value, ty, whole)
        };
        s.push(MInst::copy(s.out.class(value), to, value));
    }

    fn receive(s: &mut Selector, ty: Type, whole: Slot, from: PReg) -> VReg {
        let vreg = s.copy_of(if is_float(from) { Class::Float } else { Class::Int }, from);
        if ty.is_float() && !is_float(from) {
            let opcode = conversion(CastOp::Bitcast, Type::Int(ty.bits() as u32), ty);
            return s.compute(opcode, ty, &[Operand::read(vreg, 8)]);
        }
        let Some(extent) = promised(whole) else { return vreg };
        let extended = s.out.new_vreg(Class::Int);
        s.push(assume(extended, vreg, extent));
        extended
    }

    fn send_on_stack(s: &mut Selector, value: VReg, ty: Type, whole: Slot, to: Address, _: u64) {
        let value = s.widen(value, ty, whole);
        let opcode = if ty.is_float() { store_opcode(ty) } else { SD };
        s.emit(opcode, &[Operand::read(value, 8), to.into()]);
    }

    fn receive_on_stack(s: &mut Selector, ty: Type, from: Address, _: u64) -> VReg {
        s.compute(load_opcode(ty, ty == Type::I32), ty, &[from.into()])
    }
}

impl Selector<'_> {
    /// Legalization extends as far as 32 bits. From there the sign is extended, even if C calls the
    /// value unsigned.
    fn widen(&mut self, value: VReg, ty: Type, whole: Slot) -> VReg {
        let is_zero_extended = whole.ty == ty && whole.attrs.flags.contains(ParamFlags::ZEROEXT);
        if ty == Type::I32 { self.extend_register(value, ty, !is_zero_extended) } else { value }
    }
}

/// Where a variadic function keeps an argument register.
fn saved(index: u8) -> Address {
    Address::from(Base::Arguments).plus(-8 * i32::from(ARGUMENTS - index))
}

fn promised(Slot { ty, attrs }: Slot) -> Option<Extent> {
    let Type::Int(bits @ ..=32) = ty else { return None };
    let signed = attrs.flags.contains(ParamFlags::SIGNEXT).then(|| Extent::signed(bits as u8));
    signed.or(attrs.flags.contains(ParamFlags::ZEROEXT).then(|| Extent::unsigned(bits as u8)))
}
