//! Values as the operands of machine instructions.

use whittle_ir::{Const, Symbol, Type, Value};

use super::memory::move_opcode;
use super::tiles::check_scale;
use super::{Selector, Source, Sum, size};
use crate::mir::{Address, Base, Class, Opcode, Operand, Reach, Reg, VReg};
use crate::object;
use crate::select::{NEAR, number};
use crate::x86_64::opcodes::*;

impl Selector<'_> {
    /// `value` as an immediate, in memory or in a register, whichever is best.
    pub(super) fn source(&mut self, value: Value) -> Source {
        let tile = self.machine.tiles.source;
        self.try_tile(|s| tile(s, value)).unwrap_or_else(|| self.reg(value).into())
    }

    /// `value` for an instruction that takes no immediate.
    pub(super) fn reg_or_memory(&mut self, value: Value) -> Operand {
        match value {
            // In a loop it is better off in a register, where it can be put once.
            Value::Const(constant @ Const::Float(_)) if !self.is_in_loop() => {
                self.literal(constant).into()
            }
            Value::Const(_) => self.read(value),
            _ => self.source(value).operand(size(self.f.type_of(value))),
        }
    }

    /// The low `size` bytes of `value`, which in memory are the first.
    pub(super) fn low_bytes(&mut self, value: Value, size: u8) -> Operand {
        match self.reg_or_memory(value) {
            Operand::Reg { reg, .. } => Operand::read(reg, size),
            memory => memory,
        }
    }

    /// `value` for an instruction whose other operand may be in memory.
    pub(super) fn reg_or_immediate(&mut self, value: Value) -> Source {
        if value.as_const().is_some() { self.source(value) } else { self.reg(value).into() }
    }

    /// The memory that `pointer` points at.
    pub(super) fn address(&mut self, pointer: Value) -> Address {
        let tile = self.machine.tiles.address;
        let sum = self.try_tile(|s| tile(s, pointer)).unwrap_or(Sum::of(pointer));
        self.add_up(sum, Type::Ptr)
    }

    /// The address whose low bits are `sum`, a `ty`.
    #[track_caller]
    pub(super) fn add_up(&mut self, Sum { base, index, offset }: Sum, ty: Type) -> Address {
        for part in [base].into_iter().chain(index.map(|(index, _)| index)) {
            let narrow = self.f.type_of(part);
            assert!(
                size(narrow) >= size(ty),
                "an `{narrow}` cannot be part of a `{ty}`: the rest of its register is rubbish"
            );
        }
        let start = match base {
            Value::Const(Const::Address(symbol, bytes)) => {
                let start = match self.reach(symbol) {
                    Reach::Direct if index.is_none() => Base::Symbol(symbol, Reach::Direct).into(),
                    _ => Address::at(self.constant(symbol.into()), 0),
                };
                self.displace(start, bytes)
            }
            _ => self.pointed_at(base),
        };
        let mut address = self.displace(start, offset.into());
        if let Some((index, scale)) = index {
            check_scale(scale);
            address.index = Some((self.reg(index).into(), scale));
        }
        address
    }

    /// The address `bytes` after one that has no index. The flags stay as they are.
    pub(super) fn displace(&mut self, address: Address, bytes: i64) -> Address {
        let total = bytes.saturating_add(address.offset.into());
        match (address.base, i32::try_from(total)) {
            (Base::Reg(_), Ok(offset)) => Address { offset, ..address },
            (_, Ok(offset)) if total.unsigned_abs() <= NEAR => Address { offset, ..address },
            _ => {
                let (start, bytes) = (self.lea(address), self.number(bytes, 8));
                let far = Address { index: Some((bytes.into(), 1)), ..Address::at(start, 0) };
                Address::at(self.lea(far), 0)
            }
        }
    }

    /// A register with `address` itself in it.
    pub(super) fn lea(&mut self, address: Address) -> VReg {
        self.lea_as(Type::Ptr, address)
    }

    /// A register with the low bits of `address`, as a `ty`.
    pub(super) fn lea_as(&mut self, ty: Type, address: Address) -> VReg {
        let (opcode, ty) =
            if size(ty) == 8 { (LEA.sized(8), ty) } else { (LEA.sized(4), Type::I32) };
        match address {
            Address { base: Base::Reg(Reg::Virtual(base)), index: None, offset: 0 } => base,
            Address { base: Base::Reg(_), .. } | Address { index: Some(_), .. } => {
                self.compute(opcode, ty, &[address.into()])
            }
            _ => self.fixed(opcode, ty, &[address.into()]),
        }
    }

    /// A new register with `left opcode right`. x86 overwrites the left operand, so it gets a copy.
    pub(super) fn update(
        &mut self,
        opcode: Opcode,
        left: VReg,
        size: u8,
        right: impl Into<Option<Operand>>,
    ) -> VReg {
        let result = self.copy_of(self.out.class(left), left);
        match right.into() {
            Some(right) => self.emit(opcode, &[Operand::both(result, size), right]),
            None => self.emit(opcode, &[Operand::both(result, size)]),
        }
        result
    }

    /// A new register with `opcode` of `source`, for an instruction that waits for whatever its
    /// destination held before. With the source there, that costs nothing.
    pub(super) fn in_place(&mut self, opcode: Opcode, source: VReg, from: u8, to: u8) -> VReg {
        let result = self.copy_of(self.out.class(source), source);
        self.emit(opcode, &[Operand::both(result, to), Operand::read(result, from)]);
        result
    }

    pub(super) fn constant(&mut self, constant: Const) -> VReg {
        let ty = constant.ty();
        match constant {
            Const::Address(symbol, offset) => {
                let reach = self.reach(symbol);
                let mut address = Address::from(Base::Symbol(symbol, reach));
                if reach == Reach::Table {
                    address = Address::at(self.fixed(MOV.sized(8), ty, &[address.into()]), 0);
                }
                let address = self.displace(address, offset);
                self.lea(address)
            }
            _ if Class::of(ty) == Class::Int => {
                self.number(number(constant.into()).unwrap_or(0), size(ty))
            }
            _ if constant.is_zero() => self.fixed(XORPS, ty, &[]),
            _ => {
                let address = self.literal(constant);
                self.fixed(move_opcode(ty), ty, &[address.into()])
            }
        }
    }

    /// A register with `number` in its low `size` bytes.
    pub(super) fn number(&mut self, number: i64, size: u8) -> VReg {
        // Writing the low half of a register clears the high half.
        let (opcode, ty) = match i32::try_from(number) {
            _ if size <= 4 || u32::try_from(number).is_ok() => (MOV.sized(4), Type::I32),
            Ok(_) => (MOV.sized(8), Type::I64),
            Err(_) => (MOVABSQ, Type::I64),
        };
        self.fixed(opcode, ty, &[Operand::Imm(number)])
    }

    fn reach(&self, symbol: Symbol) -> Reach {
        object::reach(self.module, symbol)
    }
}
