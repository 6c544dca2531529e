//! Loads and stores. An address is a base and either an offset or an index.

use smallvec::smallvec;
use whittle_ir::{Op, Type, Value};

use super::Selector;
use super::operands::Modified;
use crate::aarch64::immediates::is_offset;
use crate::aarch64::opcodes::*;
use crate::mir::{Address, Opcode, VReg};
use crate::risc::memory::base_and_offset;
use crate::select::as_stored;

impl Selector<'_> {
    /// Loads a `ty`. A narrow one gets zeros above it, or its sign.
    pub(super) fn load(&mut self, ty: Type, pointer: Value, signed: bool) -> VReg {
        let place = self.place_of(pointer, ty.size() as u8);
        self.compute(load_opcode(ty, signed), if signed { Type::I64 } else { ty }, &place)
    }

    pub(super) fn store(&mut self, value: Value, pointer: Value) {
        let value = as_stored(value);
        let ty = self.f.type_of(value);
        let mut operands = self.place_of(pointer, ty.size() as u8);
        operands.insert(0, self.read_or_zero(value));
        self.emit(store_opcode(ty), &operands);
    }

    /// The operands for `size` bytes at `pointer`.
    fn place_of(&mut self, pointer: Value, size: u8) -> Modified {
        let (base, offset) = base_and_offset(self, pointer, |offset| is_offset(offset, size));
        // A sum that is in a register anyway is a better base: the access may then pair up.
        if let Some(Op::Gep(gep)) = self.op(base).filter(|_| offset == 0 && !self.is_wanted(base)) {
            return self.indexed(gep.base, gep.indices[0], size);
        }
        smallvec![self.pointed_at(base).plus(offset).into()]
    }

    /// The index may be multiplied by the size of the access, and extended from 32 bits.
    fn indexed(&mut self, base: Value, bytes: Value, size: u8) -> Modified {
        let (index, scale) = match self.shift_of(bytes) {
            Some((Modifier::Lsl, index, by)) if by == size.ilog2().into() => (index, size),
            _ => (bytes, 1),
        };
        let word = self.word_in(index);
        let index = self.reg(word.map_or(index, |(word, _)| word));
        let address =
            Address { index: Some((index.into(), scale)), ..Address::at(self.reg(base), 0) };
        [address.into()].into_iter().chain(word.map(|(_, how)| how.into())).collect()
    }
}

pub(super) fn load_opcode(ty: Type, signed: bool) -> Opcode {
    match (ty, signed) {
        (Type::I8, false) => LDRB,
        (Type::I16, false) => LDRH,
        (Type::I8, true) => LDRSB,
        (Type::I16, true) => LDRSH,
        (Type::I32, true) => LDRSW,
        _ => LDR,
    }
}

pub(super) fn store_opcode(ty: Type) -> Opcode {
    match ty {
        Type::I8 => STRB,
        Type::I16 => STRH,
        _ => STR,
    }
}
