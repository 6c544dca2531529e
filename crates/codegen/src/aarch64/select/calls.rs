//! How values cross a call.

use whittle_ir::{Slot, Type, Value};

use super::memory::{load_opcode, store_opcode};
use super::{AArch64, Selector, size};
use crate::aarch64::convention::{
    self, Abi, VA_FLOAT_OFFSET, VA_FLOATS_END, VA_INT_OFFSET, VA_INTS_END, VA_STACK,
};
use crate::aarch64::opcodes::*;
use crate::aarch64::registers::{ARGUMENTS, V0, X0};
use crate::frame::STACK_ALIGN;
use crate::legalize::Whole;
use crate::mir::{Address, Base, Class, MInst, Operand, PReg, VReg};
use crate::risc::calls::{Arguments, Convention, own_arguments};

// A variadic function's save area has the integer argument registers, and then the others.
const INTS_END: i32 = 8 * ARGUMENTS as i32;
const FLOATS_END: i32 = INTS_END + 16 * ARGUMENTS as i32;

impl Convention for AArch64 {
    const PASSES_COPIES_BY_ADDRESS: bool = false;

    fn place(&self, wholes: &[Whole], fixed: usize) -> Arguments {
        convention::place(self.abi, wholes, fixed)
    }

    fn save_argument_registers(s: &mut Selector) {
        if s.machine.abi == Abi::Apple {
            return;
        }
        let (named, slot) = (own_arguments(s), s.out.new_slot(FLOATS_END as u64, STACK_ALIGN));
        s.machine.save_area = Some(slot);
        for (first, used, end, size) in
            [(X0, named.ints, INTS_END, 8), (V0, named.floats, FLOATS_END, 16)]
        {
            for index in used..ARGUMENTS {
                let home = Address::from(Base::Slot(slot)).plus(end + before_end(index, size));
                s.emit(STR, &[Operand::read(PReg(first.0 + index), size), home.into()]);
            }
        }
    }

    /// Without a save area, the list is just the pointer into the stack.
    fn start_list(s: &mut Selector, list: Value) {
        let (named, list) = (own_arguments(s), Address::at(s.reg(list), 0));
        let stack =
            Address::from(Base::Arguments).plus(named.stack_size.next_multiple_of(8) as i32);
        let mut pointers = vec![(VA_STACK, stack)];
        if let Some(slot) = s.machine.save_area {
            let area = Address::from(Base::Slot(slot));
            pointers.extend([
                (VA_INTS_END, area.plus(INTS_END)),
                (VA_FLOATS_END, area.plus(FLOATS_END)),
            ]);
            for (field, used, size) in
                [(VA_INT_OFFSET, named.ints, 8), (VA_FLOAT_OFFSET, named.floats, 16)]
            {
                let offset = s.number(before_end(used, size).into(), Type::I32);
                store(s, Type::I32, offset, list.plus(field));
            }
        }
        for (field, address) in pointers {
            let pointer = s.address_of(address);
            store(s, Type::Ptr, pointer, list.plus(field));
        }
    }

    fn send(s: &mut Selector, value: VReg, ty: Type, _: Slot, to: PReg) {
        s.push(MInst::copy(Class::of(ty), to, value));
    }

    fn receive(s: &mut Selector, ty: Type, _: Slot, from: PReg) -> VReg {
        s.copy_of(Class::of(ty), from)
    }

    fn send_on_stack(s: &mut Selector, value: VReg, ty: Type, _: Slot, to: Address, size: u64) {
        store(s, packed(ty, size), value, to);
    }

    fn receive_on_stack(s: &mut Selector, ty: Type, from: Address, size: u64) -> VReg {
        let ty = packed(ty, size);
        s.compute(load_opcode(ty, false), ty, &[from.into()])
    }
}

fn store(s: &mut Selector, ty: Type, value: VReg, address: Address) {
    s.emit(store_opcode(ty), &[Operand::read(value, size(ty)), address.into()]);
}

/// The part of a `ty` that fits in `size` bytes.
fn packed(ty: Type, size: u64) -> Type {
    if size < ty.size() { Type::Int(8 * size as u32) } else { ty }
}

/// Where an argument register is saved, counting back from the end of those of its kind.
fn before_end(index: u8, size: u8) -> i32 {
    -i32::from(ARGUMENTS - index) * i32::from(size)
}
