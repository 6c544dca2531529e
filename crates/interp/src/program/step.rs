//! What the machine executes. An instruction becomes one step, or one for each of its lanes.

use whittle_ir::{
    Access, BinOp, CallConv, CastOp, FBinOp, Flags, FloatPredicate, FnAttrs, IntPredicate, Intern,
    Intrinsic, ParamAttrs, Slot, Tail, Type, TypeNode,
};

use crate::ops::intrinsic::Lanewise;

/// The opcode of the steps of an instruction after its first.
pub(super) const UNCOUNTED: &str = "";

/// A register, which holds one scalar: a constant, or a value of the running function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reg(u32);

impl Reg {
    const CONSTANT: u32 = 1 << 31;

    /// A function with more registers than fit here is past any limit on memory, and never runs.
    pub fn local(index: usize) -> Reg {
        Reg(index.min(1 << 30) as u32)
    }

    pub fn constant(index: usize) -> Reg {
        Reg(index as u32 | Reg::CONSTANT)
    }

    /// The register `count` after this one.
    pub fn plus(self, count: usize) -> Reg {
        Reg(self.0 + count as u32)
    }

    /// Its place among all registers, when the running function's start at `base`.
    #[inline(always)]
    pub fn index(self, base: usize) -> usize {
        (self.0 & !Reg::CONSTANT) as usize + if self.0 & Reg::CONSTANT == 0 { base } else { 0 }
    }
}

/// A value of any type: `len` registers from `reg` on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operand {
    pub reg: Reg,
    pub len: usize,
    pub ty: Type,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub action: Action,
    /// Where the result goes.
    pub to: Reg,
    /// What it counts as in the statistics: an index into the program's opcodes.
    pub opcode: u8,
    pub weight: u16,
}

impl Step {
    /// The index of `phi` among the opcodes.
    pub const PHI: usize = 1;
}

#[derive(Debug)]
pub(crate) enum Action {
    Binary {
        op: BinOp,
        flags: Flags,
        width: u32,
        a: Reg,
        b: Reg,
    },
    Divide {
        op: BinOp,
        flags: Flags,
        width: u32,
        a: Reg,
        b: Reg,
    },
    Compare {
        predicate: IntPredicate,
        flags: Flags,
        width: u32,
        a: Reg,
        b: Reg,
    },
    ComparePointers {
        predicate: IntPredicate,
        flags: Flags,
        a: Reg,
        b: Reg,
    },
    FloatBinary {
        op: FBinOp,
        flags: Flags,
        width: u32,
        a: Reg,
        b: Reg,
    },
    FloatCompare {
        predicate: FloatPredicate,
        flags: Flags,
        width: u32,
        a: Reg,
        b: Reg,
    },
    Negate {
        flags: Flags,
        width: u32,
        a: Reg,
    },
    /// Applies the fast-math flags of a `phi`, `select` or `call` to its result.
    FastMath {
        flags: Flags,
        width: u32,
    },
    Cast {
        op: CastOp,
        flags: Flags,
        from: u32,
        to: u32,
        a: Reg,
    },
    PointerToInt {
        width: u32,
        a: Reg,
    },
    /// A `bitcast` to lanes of another width.
    Regroup {
        a: Box<Operand>,
        width: u32,
    },
    Select {
        condition: Reg,
        if_true: Reg,
        if_false: Reg,
    },
    Freeze {
        width: u32,
        a: Reg,
    },
    Copy {
        from: Reg,
        len: usize,
    },
    /// Follows an instruction that has claims, and whose result has `len` scalars.
    Check {
        claim: Box<Claim>,
        len: usize,
    },
    /// Makes poison.
    Poison,
    ExtractLane {
        vector: Reg,
        lanes: usize,
        index: Reg,
    },
    /// Replaces a lane of the result, which already holds the vector.
    InsertLane {
        element: Reg,
        lanes: usize,
        index: Reg,
    },
    Lanewise {
        intrinsic: Box<Lanewise>,
        args: Box<[Reg]>,
    },

    Alloca {
        size: u64,
        count: Reg,
        align: u64,
        dormant: bool,
    },
    /// A load of a scalar.
    Load {
        width: u32,
        is_pointer: bool,
        address: Reg,
        access: Access,
    },
    /// A store of a scalar.
    Store {
        width: u32,
        value: Reg,
        address: Reg,
        access: Access,
    },
    LoadValue {
        ty: Type,
        address: Reg,
        access: Access,
    },
    StoreValue {
        value: Box<Operand>,
        address: Reg,
        access: Access,
    },
    Fence,
    Gep {
        flags: Flags,
        base: Reg,
        terms: Box<[Term]>,
    },
    /// An intrinsic that touches memory or the stack, or that stops the program.
    Effect {
        which: Intrinsic,
        args: Box<[Operand]>,
    },
    VaArg {
        ty: Type,
        list: Reg,
    },

    Call(Box<CallSite>),
    Return {
        value: Reg,
        len: usize,
    },
    /// These name edges by their index in the program.
    Jump(usize),
    Branch {
        condition: Reg,
        if_true: usize,
        if_false: usize,
    },
    /// The cases are sorted.
    Switch {
        value: Reg,
        default: usize,
        cases: Box<[(u128, usize)]>,
    },
    Unreachable,
}

/// Adds `index`, a signed number of `width` bits, times `stride` to an address.
#[derive(Debug)]
pub(crate) struct Term {
    pub index: Reg,
    pub width: u32,
    pub stride: u64,
}

/// A way from one block into another.
#[derive(Debug)]
pub(crate) struct Edge {
    /// The first step of the block.
    pub target: usize,
    /// What its phis do, all at once: to, from.
    pub moves: Vec<(Reg, Reg)>,
    /// Whether a move reads what an earlier one writes.
    pub overlapping: bool,
    pub phis: u64,
}

#[derive(Debug)]
pub(crate) struct CallSite {
    pub callee: Reg,
    pub args: Vec<Argument>,
    /// How many of the arguments come before any `...`.
    pub fixed_args: usize,
    pub result: Slot,
    pub conv: CallConv,
    pub tail: Option<Tail>,
    pub attrs: FnAttrs,
}

#[derive(Debug)]
pub(crate) struct Argument {
    pub value: Operand,
    pub attrs: ParamAttrs,
}

/// One of an instruction's [`Claims`](whittle_ir::Claims).
#[derive(Debug)]
pub(crate) enum Claim {
    Result(ParamAttrs, Operand),
    /// Of an intrinsic. One that copies or sets memory has a `length`.
    Argument {
        attrs: ParamAttrs,
        argument: Operand,
        length: Option<Reg>,
    },
    Typed {
        tag: Intern<TypeNode>,
        address: Reg,
        size: u64,
    },
}
