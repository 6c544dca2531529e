//! How values cross a call.

use whittle_ir::{BinOp, CastOp, ParamFlags, Slot, Type, Value};

use super::floats::conversion;
use super::operands::{load_opcode, store_opcode};
use super::{RiscV, Selector};
use crate::legalize::Whole;
use crate::mir::{Address, Base, Class, Kind, MInst, Opcode, Operand, PReg, VReg};
use crate::risc::calls::{Arguments, Interface, own_arguments};
use crate::risc::extensions::{Extent, assume};
use crate::risc::{Risc, Roles};
use crate::riscv64::convention;
use crate::riscv64::opcodes::*;
use crate::riscv64::registers::{A0, ARGUMENTS, ROLES, is_float};

impl Risc for RiscV {
    const ROLES: Roles = ROLES;
    const PASSES_COPIES_BY_ADDRESS: bool = true;
    const COMPARES_WORDS: bool = false;
    const TRAP: Opcode = UNIMP;

    fn interface(&self) -> &Interface {
        &self.interface
    }

    fn place(&self, wholes: &[Whole], fixed: usize) -> Arguments {
        convention::place(wholes, fixed)
    }

    fn transfer(kind: Kind, callee: Operand) -> MInst {
        let opcodes = if kind == Kind::Call { [JALR, CALL] } else { [JR, TAIL] };
        let is_direct = matches!(callee, Operand::Function(..));
        MInst::of_kind(kind, opcodes[usize::from(is_direct)], &[callee])
    }

    fn load(s: &mut Selector, ty: Type, address: Address) -> VReg {
        s.make(Kind::Plain, Class::of(ty), load_opcode(ty, ty == Type::I32), &[address.into()])
    }

    fn store(s: &mut Selector, ty: Type, value: VReg, address: Address) {
        s.emit(store_opcode(ty), &[Operand::read(value, 8), address.into()]);
    }

    fn store_through(s: &mut Selector, value: Value, pointer: Value) {
        let (ty, source, address) = (s.f.type_of(value), s.read(value), s.address(pointer));
        s.emit(store_opcode(ty), &[source, address.into()]);
    }

    fn va_start(s: &mut Selector, list: Value) {
        s.va_start(list);
    }

    fn extend(s: &mut Selector, value: Value, signed: bool) -> VReg {
        s.extend(value, signed)
    }

    fn on_words(s: &mut Selector, op: BinOp, a: VReg, b: VReg) -> VReg {
        let opcode = match op {
            BinOp::Mul => MUL.on(Type::I64),
            BinOp::Sub => SUB.on(Type::I64),
            _ => AND,
        };
        s.compute(opcode, &[Operand::read(a, 8), Operand::read(b, 8)])
    }

    fn fence(s: &mut Selector) {
        s.emit(FENCE, &[Operand::Keyword("rw"), Operand::Keyword("rw")]);
    }

    fn send(s: &mut Selector, value: VReg, ty: Type, whole: Slot, to: PReg) {
        let value = if ty.is_float() && !is_float(to) {
            s.compute(conversion(CastOp::Bitcast, ty, Type::I64), &[Operand::read(value, 8)])
        } else {
            s.widen(value, ty, whole)
        };
        s.push(MInst::copy(s.out.class(value), to, value));
    }

    fn receive(s: &mut Selector, ty: Type, whole: Slot, from: PReg) -> VReg {
        let vreg = s.copy_of(if is_float(from) { Class::Float } else { Class::Int }, from);
        if ty.is_float() && !is_float(from) {
            let opcode = conversion(CastOp::Bitcast, Type::Int(ty.bits() as u32), ty);
            return s.make(Kind::Plain, Class::Float, opcode, &[Operand::read(vreg, 8)]);
        }
        let Some(extent) = promised(whole) else { return vreg };
        let extended = s.out.new_vreg(Class::Int);
        s.push(assume(extended, vreg, extent));
        extended
    }

    fn send_on_stack(s: &mut Selector, value: VReg, ty: Type, whole: Slot, to: Address, _: u64) {
        let value = s.widen(value, ty, whole);
        RiscV::store(s, if ty.is_float() { ty } else { Type::I64 }, value, to);
    }

    fn receive_on_stack(s: &mut Selector, ty: Type, _: Slot, from: Address, _: u64) -> VReg {
        RiscV::load(s, ty, from)
    }
}

impl Selector<'_> {
    /// A variadic function puts the integer argument registers just below the arguments on the
    /// stack, so that one pointer can walk through them all.
    pub(super) fn save_argument_registers(&mut self) {
        for index in own_arguments(self).ints..ARGUMENTS {
            self.emit(SD, &[Operand::read(PReg(A0.0 + index), 8), saved(index).into()]);
        }
    }

    pub(super) fn va_start(&mut self, list: Value) {
        let named = own_arguments(self);
        let first = self.address_of(saved(named.ints).plus(named.stack_size as i32));
        let list = self.address(list);
        RiscV::store(self, Type::Ptr, first, list);
    }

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
