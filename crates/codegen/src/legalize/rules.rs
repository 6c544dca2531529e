//! What legalization is told of a target, and what it hands to selection.

use smallvec::SmallVec;
use whittle_ir::{Builder, Function, Inst, Op, OrderedMap, Slot, Type, Value};

use crate::Handlers;

/// The facts about a target that steer legalization.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The bytes in the widest vector register: 16 or 32, or 0 to split every vector into its lanes.
    pub vector_bytes: u64,
    /// Whether the selector takes this operation on registers of this vector type. It is not asked
    /// about what every vector unit has: sums, differences, logic, `select` and moves.
    pub is_native_on_vectors: fn(&Op, Type) -> bool,
    /// Whether the selector takes this operation as it is, when all its types are legal and its
    /// first operand has this one. It is asked about what would otherwise be expanded: intrinsics,
    /// `fneg` and unsigned conversions. Of a native `with.overflow` only the flag is read.
    pub is_native: fn(&Op, Type) -> bool,
    /// The most bytes that one load or store moves quickly at any alignment: 8, or 16 as a
    /// `<2 x i64>`.
    pub widest_move: u64,
    /// Whether it is cheaper to extend an `i32` with its sign than with zeros.
    pub prefers_sext: bool,
    /// Whether registers can hold a result of so many integers, and so many other pieces.
    pub holds_result: fn(usize, usize) -> bool,
    /// How a vector of this type crosses a call.
    pub vector_passing: fn(Type) -> VectorPassing,
    /// Whether a vector of up to 64 bits takes 16 bytes on the stack.
    pub pads_short_vectors: bool,
    /// Whether the halves of each integer of over 64 bits stay together in a parameter of this type.
    pub pairs_halves: fn(Type) -> bool,
    /// The functions of libm that go by another name.
    pub renamed: &'static [(&'static str, &'static str)],
    /// The target feature with which C passes vectors of over 128 bits in wider registers.
    pub wide_vector_feature: Option<&'static str>,
    /// The bytes in a `va_list`.
    pub va_list_size: u64,
    /// Builds code that steps a `va_list` over an argument of a legal type or `i128`, and gives the
    /// argument's address.
    pub next_va_arg: fn(&mut Builder, Value, Type) -> Value,
}

/// What [`legalize`](super::legalize) gives.
pub struct Legalized {
    /// The function. Its signature and calls are in terms of what goes in each register.
    pub function: Function,
    /// What its own parameters and result were before they were cut into pieces.
    pub(crate) own: Passing,
    /// The same for each of its calls.
    pub(crate) calls: OrderedMap<Inst, Passing>,
    /// What its caught calls catch.
    pub(crate) handlers: Handlers,
}

/// How a vector crosses a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VectorPassing {
    /// In vector registers, with each lane widened to this type.
    Whole(Type),
    /// Each lane as a value of this type.
    Apart(Type),
    /// As the address of a copy, in which each lane fills whole words.
    InMemory,
}

/// What was passed before it was cut into pieces, which some conventions need to know.
#[derive(Clone, Debug)]
pub struct Passing {
    /// The parameters or arguments, after any place for the result.
    pub params: Vec<Whole>,
    /// How many of those come before a `...`.
    pub fixed: usize,
    /// The result.
    pub result: Slot,
}

/// A parameter or an argument.
#[derive(Clone, Debug)]
pub struct Whole {
    /// As the original function has it.
    pub slot: Slot,
    /// As the legal function has it.
    pub pieces: SmallVec<[Slot; 1]>,
}
