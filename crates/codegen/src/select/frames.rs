//! What room on the stack and calls are like on any machine.

use whittle_ir::{Const, Type, Value};

use super::{Machine, Selector};
use crate::frame::{STACK_ALIGN, fixed_size};
use crate::mir::{Address, Base, Class, MInst, Operand, PReg, RegSet, VReg};
use crate::object;

impl<M: Machine> Selector<'_, M> {
    /// A new register with the stack pointer in it.
    pub fn stack_pointer(&mut self) -> VReg {
        self.copy_of(Class::Int, M::STACK_POINTER)
    }

    pub fn set_stack_pointer(&mut self, to: VReg) {
        self.push(MInst::copy(Class::Int, M::STACK_POINTER, to));
    }

    /// An `alloca` that is not simply a slot of the frame.
    pub(super) fn alloca(&mut self, ty: Type, count: Value, align: u64) -> VReg {
        if let Some(size) = fixed_size(self.f, self.inst) {
            return self.aligned_slot(size, align);
        }
        let (count, each) = (self.reg(count), self.word(ty.size() as i64));
        M::allocate(self, count, each, align);
        self.stack_pointer()
    }

    /// The address of a new slot. The frame is aligned no better than the stack, so for more than
    /// that the slot has room to spare.
    pub fn aligned_slot(&mut self, size: u64, align: u64) -> VReg {
        let spare = align.saturating_sub(STACK_ALIGN);
        let slot = self.out.new_slot(size.max(1).saturating_add(spare), align.min(STACK_ALIGN));
        let latest = M::frame_address(self, Address::from(Base::Slot(slot)).plus(spare as i32));
        if spare == 0 { latest } else { M::round_down(self, latest, align) }
    }

    /// A new register with an `i64` in it.
    pub fn word(&mut self, number: i64) -> VReg {
        M::constant(self, Const::int(Type::I64, number.into()))
    }

    /// The operand of a call of `callee`.
    pub fn callee(&mut self, callee: Value) -> Operand {
        match callee.as_symbol() {
            Some(symbol) => Operand::Function(symbol, object::reach(self.module, symbol)),
            None => self.read(callee),
        }
    }

    /// The epilogue comes before a tail call, and might restore any register that is callee-saved.
    /// So a `callee` in a register moves to `safe`, which joins the `uses` of the call.
    pub fn past_epilogue(&mut self, callee: Operand, safe: PReg, uses: &mut RegSet) -> Operand {
        let Some(reg) = callee.as_reg() else { return callee };
        self.push(MInst::copy(Class::Int, safe, reg));
        uses.insert(safe);
        Operand::read(safe, 8)
    }
}

/// The type of each piece of a legal result.
pub(crate) fn result_pieces(result: Type) -> Vec<Type> {
    match result {
        Type::Void => Vec::new(),
        Type::Struct(pieces) => pieces.fields.to_vec(),
        ty => vec![ty],
    }
}
