//! Vectors. The only one so far is the `<2 x i64>` that arguments and results travel in.

use whittle_ir::{Type, Value};

use super::Selector;
use crate::mir::{Operand, VReg};
use crate::select::number;

impl Selector<'_> {
    pub(super) fn extract_half(&mut self, vector: Value, index: Value) -> VReg {
        let mut vector = self.reg(vector);
        if number(index) != Some(0) {
            vector = self.in_place("punpckhqdq", vector, 16, 16);
        }
        self.move_bits(vector, Type::I64)
    }

    pub(super) fn insert_half(&mut self, vector: Value, element: Value, index: Value) -> VReg {
        let bits = self.reg(element);
        let (half, vector) = (self.move_bits(bits, Type::Double), self.reg(vector));
        let opcode = if number(index) == Some(0) { "movsd" } else { "punpcklqdq" };
        self.update(opcode, vector, 16, Operand::read(half, 8))
    }
}
