//! Vectors. The only one so far is the `<2 x i64>` that arguments and results travel in.

use whittle_ir::{Type, Value};

use super::Selector;
use crate::mir::Operand::{self, Imm, Keyword};
use crate::mir::{Class, VReg};
use crate::select::number;

impl Selector<'_> {
    pub(super) fn extract_lane(&mut self, vector: Value, index: Value) -> VReg {
        let vector = self.read(vector);
        self.compute("umov", Type::I64, &[vector, Keyword(".d"), Imm(number(index).unwrap_or(0))])
    }

    pub(super) fn insert_lane(&mut self, vector: Value, element: Value, index: Value) -> VReg {
        let (element, vector) = (self.read(element), self.reg(vector));
        let (result, lane) = (self.copy_of(Class::Vector, vector), number(index).unwrap_or(0));
        self.emit("ins", &[Operand::both(result, 16), Keyword(".d"), Imm(lane), element]);
        result
    }
}
