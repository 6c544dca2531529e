//! The intrinsics on integers that x86-64 has instructions for.

use whittle_ir::{Intrinsic, Type, Value};

use super::{Selector, size};
use crate::mir::{Opcode, Operand, VReg};
use crate::x86_64::opcodes::*;

impl Selector<'_> {
    pub(super) fn on_bits(&mut self, which: Intrinsic, args: &[Value], ty: Type) -> VReg {
        let (size, width) = (size(ty), ty.bits() as i64);
        match which {
            Intrinsic::Fshl => return self.shift(ROL.sized(size), args[0], args[2], size),
            Intrinsic::Fshr => return self.shift(ROR.sized(size), args[0], args[2], size),
            _ => {}
        }
        let x = self.reg(args[0]);
        match which {
            Intrinsic::Bswap if size == 2 => self.update(ROL.sized(2), x, 2, Operand::Imm(8)),
            Intrinsic::Bswap => self.update(BSWAP.sized(size), x, size, None),
            Intrinsic::Abs => {
                let negated = self.update(NEG.sized(size), x, size, None);
                self.update(Condition::Sign.cmov(size), negated, size, Operand::read(x, size))
            }
            // With the prefix it is the faster `tzcnt`, on a processor that has that.
            Intrinsic::Cttz => self.scan(REP_BSF.sized(size), x, args[1], width, ty),
            Intrinsic::Ctlz => {
                let highest = self.scan(BSR.sized(size), x, args[1], 2 * width - 1, ty);
                self.update(XOR.sized(4), highest, 4, Operand::Imm(width - 1))
            }
            _ => unreachable!("legalization leaves no `llvm.{which}`"),
        }
    }

    /// The position of a set bit in `x`. If there is none and that is not poison, it is `if_zero`.
    fn scan(&mut self, opcode: Opcode, x: VReg, poison: Value, if_zero: i64, ty: Type) -> VReg {
        let source = Operand::read(x, size(ty));
        let position = self.in_place(opcode, x, size(ty), size(ty));
        if poison == true.into() {
            return position;
        }
        let if_zero = self.number(if_zero, 4);
        self.emit(TEST.sized(size(ty)), &[source, source]);
        self.update(Condition::Equal.cmov(4), position, 4, Operand::read(if_zero, 4))
    }
}
