//! What an instruction's operand can be.

use crate::{Const, Inst, Int, Param, Symbol};

/// An operand: the result of an instruction, a parameter or a constant.
///
/// Anything that can be a value converts into one, and the mutators of a
/// [`Function`](crate::Function) take `impl Into<Value>`: `f.replace(inst, Int::new(32, 7))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The result of an instruction.
    Inst(Inst),
    /// A parameter of the function.
    Param(Param),
    /// A constant.
    Const(Const),
}

impl Value {
    /// The instruction that computes this, if one does.
    #[inline]
    pub fn as_inst(self) -> Option<Inst> {
        match self {
            Value::Inst(inst) => Some(inst),
            _ => None,
        }
    }

    /// The constant, if this is one.
    #[inline]
    pub fn as_const(self) -> Option<Const> {
        match self {
            Value::Const(constant) => Some(constant),
            _ => None,
        }
    }

    /// The integer, if this is an integer constant.
    #[inline]
    pub fn as_int(self) -> Option<Int> {
        self.as_const()?.as_int()
    }

    /// The integer that this is, or that is in each of its lanes.
    #[inline]
    pub fn as_lane_int(self) -> Option<Int> {
        self.as_int().or_else(|| self.as_const()?.as_splat()?.as_int())
    }

    /// The function or global variable, if this is exactly its address.
    #[inline]
    pub fn as_symbol(self) -> Option<Symbol> {
        match self {
            Value::Const(Const::Address(symbol, 0)) => Some(symbol),
            _ => None,
        }
    }
}

impl From<Inst> for Value {
    #[inline]
    fn from(inst: Inst) -> Value {
        Value::Inst(inst)
    }
}

impl From<Param> for Value {
    #[inline]
    fn from(param: Param) -> Value {
        Value::Param(param)
    }
}

impl<T: Into<Const>> From<T> for Value {
    fn from(constant: T) -> Value {
        Value::Const(constant.into())
    }
}
