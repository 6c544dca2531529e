//! Everything that a pass works with. A pass starts with `use whittle_pass::*;`.
//!
//! A transform is a plain function. It changes a [`Function`], and asks its [`Context`] for
//! anything else:
//!
//! ```
//! use whittle_pass::*;
//!
//! /// Turns `x - x` into 0.
//! pub fn run(f: &mut Function, _cx: &Context) {
//!     for inst in f.insts() {
//!         if let Op::Binary(BinOp::Sub, left, right) = f[inst]
//!             && left == right
//!         {
//!             f.replace(inst, Const::zero(f.type_of(inst)));
//!         }
//!     }
//! }
//! ```
//!
//! Read [`Function`] first, then [`Op`] and [`Value`]. New instructions come from a [`Builder`].

mod analyses;
pub mod backend;
pub mod cost;
mod edits;
mod queries;
mod slots;

pub use analyses::*;
pub use edits::*;
pub use queries::*;
pub use slots::*;

#[doc(inline)]
pub use whittle_ir::{
    Access, Arg, AtomicOrdering, BinOp, Block, Builder, Call, CastOp, Const, Effect, FBinOp, Flags,
    Float, FloatPredicate, FnAttrs, FnFlags, Function, Gep, GepStep, Global, Id, Inst, Int,
    IntPredicate, Intrinsic, Linkage, LoopHints, Machine, MemoryEffects, Module, Name, Op,
    OrderedMap, OrderedSet, Param, ParamAttrs, ParamFlags, Phi, Printer, Signature, Symbol, Table,
    Tail, Type, Use, Value, VectorUnit, set_target_feature, widest_lane,
};
