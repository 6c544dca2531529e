//! Arithmetic on integers.

use whittle_ir::{BinOp, CastOp, Op, Type, Value};

use super::Selector;
use super::operands::small;
use crate::mir::{Operand, VReg};
use crate::riscv64::is_small;
use crate::riscv64::opcodes::*;
use crate::select::number;

impl Selector<'_> {
    pub(super) fn binary(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> VReg {
        use BinOp::*;
        let (a, b) = if op.is_commutative() && number(a).is_some() { (b, a) } else { (a, b) };
        if let Some(result) = self.with_number(op, a, b, ty) {
            return result;
        }
        let opcode = match op {
            Add => ADD.on(ty),
            Sub => SUB.on(ty),
            Mul => MUL.on(ty),
            SDiv => DIV.on(ty),
            UDiv => DIVU.on(ty),
            SRem => REM.on(ty),
            URem => REMU.on(ty),
            Shl => SLL.on(ty),
            LShr => SRL.on(ty),
            AShr => SRA.on(ty),
            And => AND,
            Or => OR,
            Xor => XOR,
        };
        let left = self.whole_operand(a, op);
        let right =
            if matches!(op, LShr | AShr) { self.read(b) } else { self.whole_operand(b, op) };
        self.compute(opcode, &[left, right])
    }

    /// The form with an immediate, if there is one.
    fn with_number(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> Option<VReg> {
        use BinOp::*;
        let amount = number(b)? & (ty.bits() as i64 - 1);
        let (opcode, immediate) = match op {
            Add => (ADDI.on(ty), small(b)?),
            Sub => (ADDI.on(ty), number(b)?.checked_neg().filter(|&it| is_small(it))?),
            And if number(b)? == 0xffff => {
                let whole = self.reg(a);
                return Some(self.extend_register(whole, Type::I16, false));
            }
            And => (ANDI, small(b)?),
            Or => (ORI, small(b)?),
            Xor => (XORI, small(b)?),
            Shl => {
                if let Some(result) = self.shift_unsigned_word(a, amount) {
                    return Some(result);
                }
                (SLLI.on(ty), amount)
            }
            LShr => (SRLI.on(ty), amount),
            AShr => (SRAI.on(ty), amount),
            _ => return None,
        };
        let left = self.whole_operand(a, op);
        Some(self.compute(opcode, &[left, Operand::Imm(immediate)]))
    }

    /// `zext` of an `i32` takes two shifts, and the second can do a left shift's work too.
    fn shift_unsigned_word(&mut self, value: Value, amount: i64) -> Option<VReg> {
        let &Op::Cast(CastOp::ZExt, word, Type::I64) = self.op(value)? else { return None };
        let may_be_extended = matches!(
            self.f.op_of(word),
            Some(Op::Load { .. } | Op::Cast(..) | Op::Binary(BinOp::And | BinOp::LShr, ..))
        );
        (self.f.type_of(word) == Type::I32 && amount < 32 && !may_be_extended).then(|| {
            let word = self.read(word);
            let on_top = self.compute(SLLI.on(Type::I64), &[word, Operand::Imm(32)]);
            self.compute(SRLI.on(Type::I64), &[Operand::read(on_top, 8), Operand::Imm(32 - amount)])
        })
    }

    /// An operand of `op`, extended if `op` would let the bits above it through.
    fn whole_operand(&mut self, value: Value, op: BinOp) -> Operand {
        use BinOp::*;
        match op {
            _ if self.f.type_of(value).bits() >= 32 => self.read(value),
            SDiv | SRem | AShr => self.read_extended(value, true),
            UDiv | URem | LShr => self.read_extended(value, false),
            _ => self.read(value),
        }
    }
}
