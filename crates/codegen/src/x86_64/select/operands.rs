//! Values as the operands of machine instructions.

use whittle_ir::{Const, Symbol, Type, Value};

use super::{Location, Selector, size};
use crate::mir::{Address, Base, Class, MInst, Operand, Reach, Reg, VReg};
use crate::object;
use crate::x86_64::convention::class_of;

/// The largest offset that is folded into an address. With that of a slot, or the distance to a
/// symbol, it must still fit in 32 bits.
const FOLDED_OFFSET: u64 = 1 << 24;

impl Selector<'_> {
    /// A register that holds `value`, and must not be changed.
    pub fn reg(&mut self, value: Value) -> VReg {
        match self.locate(value) {
            Location::Reg(vreg) => vreg,
            Location::Address(address) => self.lea(address),
        }
    }

    /// `value` in a register that is read at the size of its type.
    pub fn read(&mut self, value: Value) -> Operand {
        Operand::read(self.reg(value), self.size_of(value))
    }

    /// `value` as an immediate if it can be one, and else in a register.
    pub fn source(&mut self, value: Value) -> Operand {
        immediate(value).map_or_else(|| self.read(value), Operand::Imm)
    }

    /// The memory that `pointer` points at.
    pub fn address(&mut self, pointer: Value) -> Address {
        match self.locate(pointer) {
            Location::Reg(vreg) => Address::at(vreg, 0),
            Location::Address(address) => address,
        }
    }

    /// The address `bytes` after `address`.
    pub fn displace(&mut self, address: Address, bytes: i64) -> Location {
        if bytes.saturating_add(address.offset.into()).unsigned_abs() <= FOLDED_OFFSET {
            return Location::Address(address.plus(bytes as i32));
        }
        let (start, bytes) = (self.lea(address), self.number(bytes, 8));
        Location::Reg(self.update("addq", start, 8, Operand::read(bytes, 8)))
    }

    pub fn lea(&mut self, address: Address) -> VReg {
        self.define("leaq", Type::Ptr, address.into())
    }

    /// A new register of type `ty`, which `opcode` computes from `source`.
    pub fn define(&mut self, opcode: &'static str, ty: Type, source: Operand) -> VReg {
        let result = self.out.new_vreg(class_of(ty));
        self.emit(opcode, &[Operand::def(result, size(ty)), source]);
        result
    }

    /// A new register with `left opcode right`. x86 overwrites the left operand, so it gets a copy.
    pub fn update(&mut self, opcode: &'static str, left: VReg, size: u8, right: Operand) -> VReg {
        let result = self.copy_of(self.out.class(left), left);
        self.emit(opcode, &[Operand::both(result, size), right]);
        result
    }

    pub fn copy_of(&mut self, class: Class, reg: impl Into<Reg>) -> VReg {
        let copy = self.out.new_vreg(class);
        self.push(MInst::copy(class, copy, reg));
        copy
    }

    /// A register with `number` in its low `size` bytes. The flags stay as they are.
    pub fn number(&mut self, number: i64, size: u8) -> VReg {
        let (opcode, ty) = match i32::try_from(number) {
            _ if size <= 4 => ("movl", Type::I32),
            Ok(_) => ("movq", Type::I64),
            Err(_) => ("movabsq", Type::I64),
        };
        self.define(opcode, ty, Operand::Imm(number))
    }

    pub fn reach(&self, symbol: Symbol) -> Reach {
        object::reach(self.module, symbol)
    }

    fn locate(&mut self, value: Value) -> Location {
        let known = match value {
            Value::Inst(inst) => self.insts[inst],
            Value::Param(param) => self.params[param],
            Value::Const(constant) => Some(self.constant(constant)),
        };
        known.expect("a value is selected before its uses")
    }

    fn constant(&mut self, constant: Const) -> Location {
        let ty = constant.ty();
        let bits = match constant {
            Const::Address(symbol, offset) => {
                let reach = self.reach(symbol);
                let mut address = Address::from(Base::Symbol(symbol, reach));
                if reach == Reach::Table {
                    let loaded = self.load(Type::Ptr, address);
                    if offset == 0 {
                        return Location::Reg(loaded);
                    }
                    address = Address::at(loaded, 0);
                }
                return self.displace(address, offset);
            }
            Const::Int(int) => immediate(constant.into()).unwrap_or(int.signed() as i64),
            Const::Float(float) => float.to_bits() as i64,
            _ => 0,
        };
        let bits = self.number(bits, size(ty));
        Location::Reg(if class_of(ty) == Class::Int { bits } else { self.move_to_xmm(bits, ty) })
    }
}

/// `value`, if it is an integer that fits in an instruction.
pub fn immediate(value: Value) -> Option<i64> {
    match value.as_const()? {
        Const::Null => Some(0),
        Const::Int(int) if int.width() == 1 => Some(int.unsigned() as i64),
        Const::Int(int) => i32::try_from(int.signed()).ok().map(i64::from),
        _ => None,
    }
}
