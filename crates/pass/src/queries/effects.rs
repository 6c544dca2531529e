//! What an operation may do, besides giving a result.

use whittle_ir::Builtin;

use crate::{
    Access, BinOp, Call, FnAttrs, FnFlags, Int, Intrinsic, Module, Op, ParamFlags, Tail, Value,
};

/// All that an operation may do, besides computing a result from its operands.
///
/// Every operation and intrinsic is described here by name, so a new one does not compile until it
/// is. Making poison is no effect.
///
/// ```
/// use whittle_pass::*;
///
/// let module = whittle_ir::parse("define i8 @f(ptr %p) { %x = load i8, ptr %p  ret i8 %x }")?;
/// let f = &module.functions[0];
/// let load = Effects::of(&f[f.insts()[0]], &module);
/// assert!(load.can_delete() && !load.can_speculate() && !load.may_stop());
/// # Ok::<(), whittle_ir::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effects {
    /// It may read memory.
    pub reads: bool,
    /// It may write memory, or end an object's life.
    pub writes: bool,
    /// Its behaviour is undefined for some operands.
    pub traps: bool,
    /// An exception may come out of it.
    pub unwinds: bool,
    /// It may run for ever, end the program, or leave by `longjmp`.
    pub diverges: bool,
    /// A device or another thread may notice it, and may have changed memory by the time it is done.
    pub synchronizes: bool,
    /// It may give a new result each time, even if its operands and all memory are the same.
    pub varies: bool,
    /// Its place is its point: it ends a block, is a `musttail` or a caught call, or says what is true there.
    pub pinned: bool,
}

const NONE: Effects = Effects {
    reads: false,
    writes: false,
    traps: false,
    unwinds: false,
    diverges: false,
    synchronizes: false,
    varies: false,
    pinned: false,
};
const READ: Effects = Effects { reads: true, traps: true, ..NONE };
const WRITE: Effects = Effects { writes: true, traps: true, ..NONE };
const READ_AND_WRITE: Effects = Effects { reads: true, ..WRITE };

impl Effects {
    /// What `op`, an operation in `module`, may do.
    #[inline]
    pub fn of(op: &Op, module: &Module) -> Effects {
        describe(op, |call| module.call_attrs(call))
    }

    /// Whether the operation may be erased if nothing uses its result.
    pub fn can_delete(self) -> bool {
        !(self.writes || self.synchronizes || self.pinned || self.may_stop())
    }

    /// Whether it may run where the program did not ask for it, wherever its operands are known.
    pub fn can_speculate(self) -> bool {
        self == NONE
    }

    /// Whether control may go into it and not come out, although the behaviour is defined.
    pub fn may_stop(self) -> bool {
        self.unwinds || self.diverges
    }

    /// Whether its result depends on its operands alone, and it does nothing else unless it traps.
    pub fn is_expression(self) -> bool {
        Effects { traps: false, ..self } == NONE
    }

    /// Whether memory may hold something else after it, perhaps by the hand of another thread.
    pub fn changes_memory(self) -> bool {
        self.writes || self.synchronizes
    }
}

/// Whether `op` is of a kind that can read or write memory, as any call is. It is a quick test,
/// before [`Aliases::effect`](crate::Aliases::effect).
#[inline]
pub fn may_touch_memory(op: &Op) -> bool {
    let effects = describe(op, |_| FnAttrs::default());
    effects.reads || effects.changes_memory()
}

#[inline]
#[deny(clippy::wildcard_enum_match_arm)]
fn describe(op: &Op, attrs_of: impl FnOnce(&Call) -> FnAttrs) -> Effects {
    match *op {
        Op::Binary(op, _, right) => Effects { traps: may_trap(op, right), ..NONE },
        Op::FBinary(..)
        | Op::FNeg(_)
        | Op::ICmp(..)
        | Op::FCmp(..)
        | Op::Cast(..)
        | Op::Select { .. }
        | Op::Freeze(_)
        | Op::Gep(_)
        | Op::ExtractValue { .. }
        | Op::InsertValue { .. }
        | Op::ExtractElement { .. }
        | Op::InsertElement { .. }
        | Op::Shuffle { .. } => NONE,
        Op::Phi(_) => Effects { varies: true, ..NONE },
        Op::Alloca { count, .. } => {
            Effects { varies: true, traps: count.as_int().is_none(), ..NONE }
        }
        Op::Load { access, .. } => accessing(READ, access),
        Op::Store { access, .. } => accessing(WRITE, access),
        Op::Fence(_) => Effects { synchronizes: true, ..NONE },
        Op::VaArg { .. } => READ_AND_WRITE,
        Op::Call(ref call) => of_call(call, attrs_of(call)),
        Op::Intrinsic { which, ref args, .. } => of_intrinsic(which, args),
        Op::Jump(_) => Effects { pinned: true, ..NONE },
        Op::Return(_) | Op::Branch { .. } | Op::Switch { .. } | Op::Unreachable => {
            Effects { pinned: true, traps: true, ..NONE }
        }
    }
}

/// Only a division can: by zero, or of the most negative number by -1.
fn may_trap(op: BinOp, right: Value) -> bool {
    let is_signed = matches!(op, BinOp::SDiv | BinOp::SRem);
    let is_harmful = |by: Int| by.is_zero() || (is_signed && by.is_all_ones());
    op.is_division() && right.as_int().is_none_or(is_harmful)
}

/// The effects of an access that would have `plain` if it were neither volatile nor atomic.
fn accessing(plain: Effects, access: Access) -> Effects {
    // A volatile write may be what switches the machine off.
    let diverges = plain.writes && access.volatile;
    Effects { synchronizes: !access.is_plain(), diverges, ..plain }
}

fn of_call(call: &Call, attrs: FnAttrs) -> Effects {
    let (memory, says) = (attrs.memory.any(), |flag| attrs.flags.contains(flag));
    Effects {
        reads: memory.reads() || call.args.iter().any(|arg| arg.attrs.byval.is_some()),
        writes: memory.writes(),
        // Even a `speculatable` function may be given poison where it says `noundef`.
        traps: true,
        unwinds: !says(FnFlags::NOUNWIND),
        diverges: !says(FnFlags::WILLRETURN),
        synchronizes: memory.writes() && !says(FnFlags::NOSYNC),
        varies: says(FnFlags::RETURNS_TWICE)
            || call.result.attrs.flags.contains(ParamFlags::NOALIAS),
        pinned: call.tail == Some(Tail::Must)
            || call.is_caught()
            || call.builtin() == Some(Builtin::Caught),
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn of_intrinsic(which: Intrinsic, args: &[Value]) -> Effects {
    use Intrinsic::*;
    let access = || Access { volatile: args[3] != false.into(), ..Access::aligned(1) };
    match which {
        Memcpy | Memmove => accessing(READ_AND_WRITE, access()),
        Memset => accessing(WRITE, access()),
        LifetimeStart | LifetimeEnd | VaStart | VaEnd | StackRestore => WRITE,
        VaCopy => READ_AND_WRITE,
        LoadRelative => READ,
        StackSave => Effects { varies: true, ..NONE },
        Assume => Effects { pinned: true, traps: true, ..NONE },
        // A handler may take over, and do as it likes.
        Trap | Barrier => {
            Effects { reads: true, writes: true, synchronizes: true, diverges: true, ..NONE }
        }
        Expect | IsConstant | ObjectSize | PtrMask => NONE,
        SMax | SMin | UMax | UMin | Abs | SCmp | UCmp => NONE,
        Ctpop | Ctlz | Cttz | Bswap | BitReverse | Fshl | Fshr => NONE,
        SAddSat | UAddSat | SSubSat | USubSat => NONE,
        SAddOverflow | UAddOverflow | SSubOverflow | USubOverflow => NONE,
        SMulOverflow | UMulOverflow => NONE,
        FAbs | CopySign | Fma | FMulAdd | IsFpClass | FpToSiSat | FpToUiSat => NONE,
        MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => NONE,
        // Unlike the functions of `math.h`, these never set `errno`.
        Floor | Ceil | Trunc | Rint | NearbyInt | Round | RoundEven => NONE,
        LRound | LLRound | LRint | LLRint | Ldexp | Frexp | Modf => NONE,
        Sin | Cos | Tan | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh | SinCos => NONE,
        Sqrt | Pow | Powi | Exp | Exp2 | Exp10 | Log | Log2 | Log10 => NONE,
        ReduceAdd | ReduceMul | ReduceAnd | ReduceOr | ReduceXor => NONE,
        ReduceSMax | ReduceSMin | ReduceUMax | ReduceUMin => NONE,
        ReduceFAdd | ReduceFMul | ReduceFMax | ReduceFMin | ReduceFMaximum | ReduceFMinimum => NONE,
    }
}
