//! The tiles that load-store machines share. Implementing [`Risc`] makes one a [`Machine`].

use std::ops::RangeInclusive;

use whittle_ir::{Access, AtomicOrdering, Call, Const, Diagnostic, Inst, Type, Value};

use super::calls::{self, Convention};
use super::{Roles, memory, narrow};
use crate::mir::{Address, Base, Kind, MBlock, MInst, Opcode, Operand, PReg, Reach, VReg};
use crate::object;
use crate::select::{Machine, Selector};

/// What the shared tiles ask of a machine.
pub trait Risc: Convention {
    const ROLES: Roles;
    const OPCODES: Opcodes;
    /// Whether it can compare the low 32 bits of registers.
    const COMPARES_WORDS: bool;
    /// What can be added to the address of a symbol at no cost.
    const SYMBOL_OFFSETS: RangeInclusive<i64>;

    /// Does the work of [`Machine::size`].
    fn register_size(ty: Type) -> u8;

    /// Does the work of [`Machine::value`].
    fn tile(s: &mut Selector<Self>, inst: Inst) -> VReg;

    /// A new register with a constant that is no address.
    fn plain_constant(s: &mut Selector<Self>, constant: Const) -> VReg;

    /// `value` as an operand of arithmetic.
    fn source(s: &mut Selector<Self>, value: Value) -> Operand;

    /// A new register with the address `bytes` after `base`.
    fn offset(s: &mut Selector<Self>, base: Value, bytes: Value) -> VReg;

    /// A register with an integer, extended to 64 bits.
    fn extend(s: &mut Selector<Self>, value: Value, signed: bool) -> VReg;

    fn store_through(s: &mut Selector<Self>, value: Value, pointer: Value);

    /// Makes all accesses before it take effect before all after it.
    fn barrier(s: &mut Selector<Self>);

    /// The branch that is taken if `condition` holds, and its operands but for the target.
    fn test(s: &mut Selector<Self>, condition: Value) -> (Opcode, Vec<Operand>);
}

/// The instructions that the shared tiles are made of. The arithmetic is on 64 bits.
pub struct Opcodes {
    pub trap: Opcode,
    pub breakpoint: Opcode,
    /// Puts an address in a register.
    pub address: Opcode,
    /// Goes to an entry of a jump table.
    pub switch: Opcode,
    /// Through a register, and to a symbol.
    pub call: [Opcode; 2],
    pub tail_call: [Opcode; 2],
    /// Unsigned, and signed.
    pub high_product: [Opcode; 2],
    pub multiply: Opcode,
    pub subtract: Opcode,
    pub and: Opcode,
}

impl<M: Risc> Machine for M {
    const STACK_POINTER: PReg = M::ROLES.stack;
    const TRAP: Opcode = M::OPCODES.trap;
    const BREAKPOINT: Opcode = M::OPCODES.breakpoint;

    fn size(ty: Type) -> u8 {
        M::register_size(ty)
    }

    fn enter(s: &mut Selector<M>) -> Result<(), Diagnostic> {
        calls::enter(s)
    }

    fn constant(s: &mut Selector<M>, constant: Const) -> VReg {
        let Const::Address(symbol, offset) = constant else {
            return M::plain_constant(s, constant);
        };
        let reach = object::reach(s.module, symbol);
        if offset == 0 || reach == Reach::Direct && M::SYMBOL_OFFSETS.contains(&offset) {
            return s.address_of(Address::from(Base::Symbol(symbol, reach)).plus(offset as i32));
        }
        M::offset(s, Const::from(symbol).into(), Const::int(Type::I64, offset.into()).into())
    }

    fn frame_address(s: &mut Selector<M>, address: Address) -> VReg {
        s.address_of(address)
    }

    fn value(s: &mut Selector<M>, inst: Inst) -> VReg {
        M::tile(s, inst)
    }

    fn high_product(s: &mut Selector<M>, a: Value, b: Value, signed: bool) -> VReg {
        let factors = [M::source(s, a), M::source(s, b)];
        s.compute(M::OPCODES.high_product[usize::from(signed)], Type::I64, &factors)
    }

    fn round_down(s: &mut Selector<M>, address: VReg, align: u64) -> VReg {
        let mask = s.word(-(align as i64));
        s.of_words(M::OPCODES.and, address, mask)
    }

    fn allocate(s: &mut Selector<M>, count: VReg, each: VReg, align: u64) {
        let size = s.of_words(M::OPCODES.multiply, count, each);
        memory::lower_stack(s, size, align);
    }

    fn store(s: &mut Selector<M>, value: Value, pointer: Value, access: Access) {
        memory::in_order(s, access, |s| M::store_through(s, value, pointer));
    }

    fn fence(s: &mut Selector<M>, _: AtomicOrdering) {
        M::barrier(s);
    }

    fn va_start(s: &mut Selector<M>, list: Value) {
        M::start_list(s, list);
    }

    fn call(s: &mut Selector<M>, inst: Inst, call: &Call) -> Result<(), Diagnostic> {
        calls::call(s, inst, call)
    }

    fn ret(s: &mut Selector<M>, pieces: &[Value]) {
        calls::ret(s, pieces);
    }

    fn first_value(s: &mut Selector<M>, phi: Inst, value: Value) -> VReg {
        narrow::first_value(s, phi, value)
    }

    fn branch(s: &mut Selector<M>, condition: Value, if_true: MBlock, if_false: MBlock) {
        let (opcode, mut operands) = M::test(s, condition);
        operands.push(Operand::Block(if_true));
        s.push(MInst::of_kind(Kind::Branch, opcode, &operands));
        s.push((s.out.isa.jump)(if_false));
    }

    fn jump_through(s: &mut Selector<M>, table: u32, index: Value) -> MInst {
        let start = Operand::read(s.address_of(Base::JumpTable(table).into()), 8);
        MInst::of_kind(Kind::Branch, M::OPCODES.switch, &[start, M::source(s, index)])
    }
}

impl<M: Risc> Selector<'_, M> {
    /// A new register with `address` itself in it.
    pub fn address_of(&mut self, address: Address) -> VReg {
        match address.base {
            // One from the stack pointer is not the same all through a function.
            Base::Reg(_) => self.compute(M::OPCODES.address, Type::Ptr, &[address.into()]),
            _ => self.fixed(M::OPCODES.address, Type::Ptr, &[address.into()]),
        }
    }

    /// A new register with `opcode` of all 64 bits of `a` and `b`.
    pub(super) fn of_words(&mut self, opcode: Opcode, a: VReg, b: VReg) -> VReg {
        self.compute(opcode, Type::I64, &[Operand::read(a, 8), Operand::read(b, 8)])
    }
}
