//! What an instruction does.

mod call;
mod gep;
mod operands;
mod phi;

pub use call::{Arg, Call};
pub use gep::{Gep, GepStep};
pub use phi::Phi;

use crate::{
    AtomicOrdering, BinOp, Block, CastOp, FBinOp, FloatPredicate, Int, IntPredicate, Intrinsic,
    Type, Value,
};

/// An operation and its operands.
///
/// The same enum is what you match on (`f[inst]`) and what you build
/// ([`Function::set_op`](crate::Function::set_op), [`Builder::insert`](crate::Builder::insert)).
/// Arithmetic, comparisons, casts and `select` also work on vectors, lane by lane.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `add`, `sdiv`, `shl` and the other operations on two integers.
    Binary(BinOp, Value, Value),
    /// `fadd` and the other operations on two floating-point numbers.
    FBinary(FBinOp, Value, Value),
    /// `fneg` flips the sign bit.
    FNeg(Value),
    /// `icmp` compares two integers or two pointers.
    ICmp(IntPredicate, Value, Value),
    /// `fcmp` compares two floating-point numbers.
    FCmp(FloatPredicate, Value, Value),
    /// `zext` and the other conversions of a value to a type.
    Cast(CastOp, Value, Type),
    /// `select` picks one of two values. Poison in the other one does no harm.
    Select {
        /// An `i1`, or a vector of them.
        condition: Value,
        /// The result if the condition holds.
        if_true: Value,
        /// The result if it does not.
        if_false: Value,
    },
    /// `freeze` turns poison and `undef` into some fixed value, and passes on any other.
    Freeze(Value),
    /// `phi` picks a value by the block that control came from.
    Phi(Phi),

    /// `alloca` gives the address of fresh memory that lasts until the function returns.
    Alloca {
        /// What the memory is sized for.
        ty: Type,
        /// How many of those: an integer, usually the constant 1.
        count: Value,
        /// The address is a multiple of this.
        align: u64,
    },
    /// `load` reads memory.
    Load {
        /// The type to read.
        ty: Type,
        /// Where from.
        address: Value,
        /// How.
        access: Access,
    },
    /// `store` writes memory.
    Store {
        /// What to write.
        value: Value,
        /// Where to.
        address: Value,
        /// How.
        access: Access,
    },
    /// `fence` orders the accesses around it, as other threads see them.
    Fence(AtomicOrdering),
    /// `getelementptr` computes an address, and touches no memory.
    Gep(Gep),

    /// `extractvalue` takes a part out of a struct or array value.
    ExtractValue {
        /// The whole.
        aggregate: Value,
        /// The field or element at each level.
        path: Vec<u32>,
    },
    /// `insertvalue` gives a struct or array value with one part replaced.
    InsertValue {
        /// The whole.
        aggregate: Value,
        /// The new part.
        element: Value,
        /// The field or element at each level.
        path: Vec<u32>,
    },
    /// `extractelement` takes a lane out of a vector.
    ExtractElement {
        /// The vector.
        vector: Value,
        /// The lane; the result is poison if there is no such lane.
        index: Value,
    },
    /// `insertelement` gives a vector with one lane replaced.
    InsertElement {
        /// The vector.
        vector: Value,
        /// The new contents of the lane.
        element: Value,
        /// The lane; the result is poison if there is no such lane.
        index: Value,
    },
    /// `shufflevector` makes a vector from the lanes of two others.
    Shuffle {
        /// The lanes numbered from 0.
        left: Value,
        /// The lanes numbered after those.
        right: Value,
        /// Which lane goes in each lane of the result; `None` is poison.
        mask: Vec<Option<u32>>,
    },

    /// `call` of a function.
    Call(Box<Call>),
    /// An operation that the text of the IR spells as a call of `@llvm.…`.
    Intrinsic {
        /// The operation.
        which: Intrinsic,
        /// The type of the result.
        ty: Type,
        /// The operands.
        args: Vec<Value>,
    },
    /// `va_arg` fetches the next variadic argument.
    VaArg {
        /// The address of the `va_list`.
        list: Value,
        /// The argument's type.
        ty: Type,
    },

    /// `ret` leaves the function.
    Return(Option<Value>),
    /// `br label %target` goes to a block.
    Jump(Block),
    /// `br i1` goes to one of two blocks.
    Branch {
        /// An `i1`. Branching on poison is undefined behaviour.
        condition: Value,
        /// Where to go if the condition holds.
        if_true: Block,
        /// Where to go if it does not.
        if_false: Block,
    },
    /// `switch` goes to one of many blocks.
    Switch {
        /// An integer. Switching on poison is undefined behaviour.
        value: Value,
        /// Where to go if no case matches.
        default: Block,
        /// Where to go for each of some constants, all different.
        cases: Vec<(Int, Block)>,
    },
    /// `unreachable` promises that control never gets here.
    Unreachable,
}

/// How a load or store reaches memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// The address is a multiple of this, or the behaviour is undefined.
    pub align: u64,
    /// The access itself can be observed, so it must happen exactly as written.
    pub volatile: bool,
    /// Other threads may access the same memory.
    pub atomic: Option<AtomicOrdering>,
}

impl Access {
    /// A plain access to an address that is a multiple of `align`.
    pub fn aligned(align: u64) -> Access {
        Access { align, volatile: false, atomic: None }
    }

    /// Whether this is neither volatile nor atomic, and so may be moved, merged or dropped.
    pub fn is_plain(self) -> bool {
        !self.volatile && self.atomic.is_none()
    }
}

impl Op {
    /// The word that names the instruction in the text of the IR: `add`, `icmp`, `br`, `call`.
    pub fn opcode(&self) -> &'static str {
        match self {
            Op::Binary(op, ..) => op.keyword(),
            Op::FBinary(op, ..) => op.keyword(),
            Op::Cast(op, ..) => op.keyword(),
            Op::FNeg(_) => "fneg",
            Op::ICmp(..) => "icmp",
            Op::FCmp(..) => "fcmp",
            Op::Select { .. } => "select",
            Op::Freeze(_) => "freeze",
            Op::Phi(_) => "phi",
            Op::Alloca { .. } => "alloca",
            Op::Load { .. } => "load",
            Op::Store { .. } => "store",
            Op::Fence(_) => "fence",
            Op::Gep(_) => "getelementptr",
            Op::ExtractValue { .. } => "extractvalue",
            Op::InsertValue { .. } => "insertvalue",
            Op::ExtractElement { .. } => "extractelement",
            Op::InsertElement { .. } => "insertelement",
            Op::Shuffle { .. } => "shufflevector",
            Op::Call(_) | Op::Intrinsic { .. } => "call",
            Op::VaArg { .. } => "va_arg",
            Op::Return(_) => "ret",
            Op::Jump(_) | Op::Branch { .. } => "br",
            Op::Switch { .. } => "switch",
            Op::Unreachable => "unreachable",
        }
    }

    /// Whether this ends a block.
    #[inline]
    pub fn is_terminator(&self) -> bool {
        use Op::*;
        matches!(self, Return(_) | Jump(_) | Branch { .. } | Switch { .. } | Unreachable)
    }

    /// Whether this is a `phi`.
    #[inline]
    pub fn is_phi(&self) -> bool {
        matches!(self, Op::Phi(_))
    }

    /// The blocks that a terminator can go to, once for each time that it names them.
    #[inline]
    pub fn targets(&self) -> impl Iterator<Item = Block> {
        let (first, second, cases) = match *self {
            Op::Jump(target) => (Some(target), None, &[][..]),
            Op::Branch { if_true, if_false, .. } => (Some(if_true), Some(if_false), &[][..]),
            Op::Switch { default, ref cases, .. } => (Some(default), None, &cases[..]),
            _ => (None, None, &[][..]),
        };
        first.into_iter().chain(second).chain(cases.iter().map(|&(_, target)| target))
    }

    /// Where a `br i1` or a `switch` goes if what it tests is `key`. `None` for any other operation.
    pub fn target_for(&self, key: Int) -> Option<Block> {
        match *self {
            Op::Branch { if_true, if_false, .. } => {
                Some(if key.is_one() { if_true } else { if_false })
            }
            Op::Switch { default, ref cases, .. } => {
                Some(cases.iter().find(|&&(case, _)| case == key).map_or(default, |&(_, to)| to))
            }
            _ => None,
        }
    }

    /// The block at `index` in [`targets`](Op::targets).
    pub(crate) fn target_mut(&mut self, index: usize) -> Option<&mut Block> {
        match (self, index) {
            (Op::Jump(target) | Op::Switch { default: target, .. }, 0)
            | (Op::Branch { if_true: target, .. }, 0)
            | (Op::Branch { if_false: target, .. }, 1) => Some(target),
            (Op::Switch { cases, .. }, _) => cases.get_mut(index - 1).map(|(_, target)| target),
            _ => None,
        }
    }

    /// The same operation, with what `map` makes of each block that a terminator or phi names.
    pub fn map_blocks(&self, mut map: impl FnMut(Block) -> Block) -> Op {
        if let Op::Phi(phi) = self {
            let incoming = phi.incoming().map(|(from, value)| (map(from), value));
            return Op::Phi(Phi::new(phi.ty(), incoming));
        }
        let (mut op, mut index) = (self.clone(), 0);
        while let Some(target) = op.target_mut(index) {
            *target = map(*target);
            index += 1;
        }
        op
    }

    /// The type of the result, given those of the operands. It is `void` where they make no sense,
    /// which the verifier then reports.
    pub fn result_type(&self, type_of: impl Fn(Value) -> Type) -> Type {
        match *self {
            Op::Binary(_, value, _)
            | Op::FBinary(_, value, _)
            | Op::FNeg(value)
            | Op::Freeze(value)
            | Op::Select { if_true: value, .. }
            | Op::InsertValue { aggregate: value, .. }
            | Op::InsertElement { vector: value, .. } => type_of(value),
            Op::ICmp(_, left, _) | Op::FCmp(_, left, _) => type_of(left).with_lane(Type::I1),
            Op::Cast(_, _, ty)
            | Op::Load { ty, .. }
            | Op::Intrinsic { ty, .. }
            | Op::VaArg { ty, .. } => ty,
            Op::Phi(ref phi) => phi.ty(),
            Op::Call(ref call) => call.result.ty,
            Op::Alloca { .. } => Type::Ptr,
            Op::Gep(_) => match self.operands().find_map(|operand| type_of(operand).lanes()) {
                Some(lanes) => Type::vector(lanes, Type::Ptr),
                None => Type::Ptr,
            },
            Op::ExtractValue { aggregate, ref path } => {
                type_of(aggregate).at_path(path).unwrap_or(Type::Void)
            }
            Op::ExtractElement { vector, .. } => type_of(vector).lane(),
            Op::Shuffle { left, ref mask, .. } => {
                Type::vector(mask.len() as u64, type_of(left).lane())
            }
            Op::Store { .. }
            | Op::Fence(_)
            | Op::Return(_)
            | Op::Jump(_)
            | Op::Branch { .. }
            | Op::Switch { .. }
            | Op::Unreachable => Type::Void,
        }
    }
}
