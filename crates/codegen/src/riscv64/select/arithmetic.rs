//! Arithmetic on integers.

use whittle_ir::{BinOp, Type, Value};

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
        if let (Add, Some(negated)) = (op, self.negation(b)) {
            return self.binary(Sub, a, negated, ty);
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
        let right = match op.is_shift() {
            true => self.source(self.low_bits_of(b, ty.bits().max(32) as i64 - 1)),
            false => self.whole_operand(b, op),
        };
        self.int(opcode, &[left, right])
    }

    /// The form with an immediate, if there is one.
    fn with_number(&mut self, op: BinOp, a: Value, b: Value, ty: Type) -> Option<VReg> {
        use BinOp::*;
        let amount = number(b)? & (ty.bits() as i64 - 1);
        let (opcode, immediate) = match op {
            Add => (ADDI.on(ty), small(b)?),
            Sub => (ADDI.on(ty), number(b)?.checked_neg().filter(|&it| is_small(it))?),
            And if matches!(number(b)?, 0xff | 0xffff | 0xffff_ffff) => {
                let (whole, kept) = (self.reg(a), Type::Int(number(b)?.count_ones()));
                return Some(self.extend_register(whole, kept, false));
            }
            And => (ANDI, small(b)?),
            Or => (ORI, small(b)?),
            Xor => (XORI, small(b)?),
            Shl => (SLLI.on(ty), amount),
            LShr => (SRLI.on(ty), amount),
            AShr => (SRAI.on(ty), amount),
            _ => return None,
        };
        let left = self.whole_operand(a, op);
        Some(self.int(opcode, &[left, Operand::Imm(immediate)]))
    }

    /// An operand of `op`, extended if `op` would let the bits above it through.
    fn whole_operand(&mut self, value: Value, op: BinOp) -> Operand {
        use BinOp::*;
        match op {
            _ if self.f.type_of(value).bits() >= 32 => self.source(value),
            SDiv | SRem | AShr => self.read_extended(value, true),
            UDiv | URem | LShr => self.read_extended(value, false),
            _ => self.source(value),
        }
    }
}
