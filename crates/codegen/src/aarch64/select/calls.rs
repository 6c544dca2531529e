//! How values cross a call.

use whittle_ir::{BinOp, Slot, Type, Value};

use super::memory::{load_opcode, store_opcode};
use super::{AArch64, Selector, size};
use crate::aarch64::convention::{
    self, VA_FLOAT_OFFSET, VA_FLOATS_END, VA_INT_OFFSET, VA_INTS_END, VA_STACK,
};
use crate::aarch64::opcodes::*;
use crate::aarch64::registers::{ARGUMENTS, ROLES, V0, X0};
use crate::legalize::Whole;
use crate::mir::{Address, Base, Class, Kind, MInst, Opcode, Operand, PReg, VReg};
use crate::risc::calls::{Arguments, Interface, own_arguments};
use crate::risc::{Risc, Roles, STACK_ALIGN};

// A variadic function's save area has the integer argument registers, and then the others.
const INTS_END: i32 = 8 * ARGUMENTS as i32;
const FLOATS_END: i32 = INTS_END + 16 * ARGUMENTS as i32;

impl Risc for AArch64 {
    const ROLES: Roles = ROLES;
    const PASSES_COPIES_BY_ADDRESS: bool = false;
    const COMPARES_WORDS: bool = true;
    const TRAP: Opcode = BRK;

    fn interface(&self) -> &Interface {
        &self.interface
    }

    fn place(&self, wholes: &[Whole], fixed: usize) -> Arguments {
        convention::place(self.abi, wholes, fixed)
    }

    fn transfer(kind: Kind, callee: Operand) -> MInst {
        let opcodes = if kind == Kind::Call { [BLR, BL] } else { [BR, B] };
        let is_direct = matches!(callee, Operand::Function(..));
        MInst::of_kind(kind, opcodes[usize::from(is_direct)], &[callee])
    }

    fn load(s: &mut Selector, ty: Type, address: Address) -> VReg {
        s.compute(load_opcode(ty, false), ty, &[address.into()])
    }

    fn store(s: &mut Selector, ty: Type, value: VReg, address: Address) {
        s.emit(store_opcode(ty), &[Operand::read(value, size(ty)), address.into()]);
    }

    fn store_through(s: &mut Selector, value: Value, pointer: Value) {
        s.store(value, pointer);
    }

    fn va_start(s: &mut Selector, list: Value) {
        s.va_start(list);
    }

    fn extend(s: &mut Selector, value: Value, signed: bool) -> VReg {
        s.extend(value, Type::I64, signed)
    }

    fn on_words(s: &mut Selector, op: BinOp, a: VReg, b: VReg) -> VReg {
        let opcode = match op {
            BinOp::Mul => MUL,
            BinOp::Sub => SUB,
            _ => AND,
        };
        s.compute(opcode, Type::I64, &[Operand::read(a, 8), Operand::read(b, 8)])
    }

    fn fence(s: &mut Selector) {
        s.emit(DMB, &[Operand::Keyword("ish")]);
    }

    fn send(s: &mut Selector, value: VReg, ty: Type, _: Slot, to: PReg) {
        s.push(MInst::copy(Class::of(ty), to, value));
    }

    fn receive(s: &mut Selector, ty: Type, _: Slot, from: PReg) -> VReg {
        s.copy_of(Class::of(ty), from)
    }

    fn send_on_stack(s: &mut Selector, value: VReg, ty: Type, _: Slot, to: Address, size: u64) {
        AArch64::store(s, packed(ty, size), value, to);
    }

    fn receive_on_stack(s: &mut Selector, ty: Type, _: Slot, from: Address, size: u64) -> VReg {
        AArch64::load(s, packed(ty, size), from)
    }
}

/// The part of a `ty` that fits in `size` bytes.
fn packed(ty: Type, size: u64) -> Type {
    if size < ty.size() { Type::Int(8 * size as u32) } else { ty }
}

impl Selector<'_> {
    /// Saves those that no named parameter takes, whether or not they hold anything.
    pub(super) fn save_argument_registers(&mut self) {
        let (named, slot) =
            (own_arguments(self), self.out.new_slot(FLOATS_END as u64, STACK_ALIGN));
        self.machine.save_area = Some(slot);
        for (first, used, end, size) in
            [(X0, named.ints, INTS_END, 8), (V0, named.floats, FLOATS_END, 16)]
        {
            for index in used..ARGUMENTS {
                let home = Address::from(Base::Slot(slot)).plus(end + before_end(index, size));
                self.emit(STR, &[Operand::read(PReg(first.0 + index), size), home.into()]);
            }
        }
    }

    /// Without a save area, the list is just the pointer into the stack.
    pub(super) fn va_start(&mut self, list: Value) {
        let (named, list) = (own_arguments(self), Address::at(self.reg(list), 0));
        let stack =
            Address::from(Base::Arguments).plus(named.stack_size.next_multiple_of(8) as i32);
        let mut pointers = vec![(VA_STACK, stack)];
        if let Some(slot) = self.machine.save_area {
            let area = Address::from(Base::Slot(slot));
            pointers.extend([
                (VA_INTS_END, area.plus(INTS_END)),
                (VA_FLOATS_END, area.plus(FLOATS_END)),
            ]);
            for (field, used, size) in
                [(VA_INT_OFFSET, named.ints, 8), (VA_FLOAT_OFFSET, named.floats, 16)]
            {
                let offset = self.number(before_end(used, size).into(), Type::I32);
                AArch64::store(self, Type::I32, offset, list.plus(field));
            }
        }
        for (field, address) in pointers {
            let pointer = self.address_of(address);
            AArch64::store(self, Type::Ptr, pointer, list.plus(field));
        }
    }
}

/// Where an argument register is saved, counting back from the end of those of its kind.
fn before_end(index: u8, size: u8) -> i32 {
    -i32::from(ARGUMENTS - index) * i32::from(size)
}
