//! Arithmetic on numbers of several words: carries, and both words of a product.

use whittle_ir::{BinOp, CastOp, IntPredicate, Op, Type, Value};

use super::{Selector, Source, size};
use crate::mir::{Class, VReg};
use crate::select::high_product;
use crate::x86_64::opcodes::*;
use crate::x86_64::registers::{RAX, RDX};

impl Selector<'_> {
    /// Selects `op` if it is part of such arithmetic.
    pub(super) fn on_words(&mut self, op: &Op, ty: Type) -> Option<VReg> {
        match (op, ty) {
            (&Op::Binary(BinOp::Mul, a, b), Type::I64) => self.both_words(a, b),
            (&Op::Binary(op @ (BinOp::Add | BinOp::Sub), a, b), Type::I32 | Type::I64) => {
                let is_swapped = op == BinOp::Add && self.carry(a).is_some();
                let (rest, last) = if is_swapped { (b, a) } else { (a, b) };
                let carry = self.carry(last)?;
                self.attempt(|s| s.with_carry(op, rest, carry, size(ty)))
            }
            _ => None,
        }
    }

    /// The low word of `a * b`, if the instruction before is its high word. One `mul` gives both.
    fn both_words(&mut self, a: Value, b: Value) -> Option<VReg> {
        let high = self.f.previous(self.inst)?;
        let (.., signed) =
            high_product(self.f, &self.f[high]).filter(|it| (it.0, it.1) == (a, b))?;
        self.full_product(a, b, signed);
        let [low_word, high_word] = [RAX, RDX].map(|word| self.copy_of(Class::Int, word));
        self.define(high, high_word);
        Some(low_word)
    }

    /// The comparison that `value` extends, if `cmp` leaves its answer in the carry flag.
    fn carry(&self, value: Value) -> Option<Value> {
        let &Op::Cast(CastOp::ZExt, bit, _) = self.op(value)? else { return None };
        matches!(self.op(bit)?, Op::ICmp(IntPredicate::Ult, ..)).then_some(bit)
    }

    /// `rest + carry` or `rest - carry`. If `rest` is the same operation, that comes free.
    fn with_carry(&mut self, op: BinOp, rest: Value, carry: Value, size: u8) -> Option<VReg> {
        let (left, right) = match self.op(rest) {
            Some(&Op::Binary(inner, a, b)) if inner == op && self.carry(b).is_none() => {
                let (a, b) = if op == BinOp::Add { self.commute(a, b) } else { (a, b) };
                (self.reg(a), self.source(b))
            }
            _ => (self.reg(rest), Source::Imm(0)),
        };
        let opcode = if op == BinOp::Add { ADC.sized(size) } else { SBB.sized(size) };
        let is_carry = self.fused_flags(carry)? == Condition::Below;
        is_carry.then(|| self.update(opcode, left, size, right.operand(size)))
    }
}
