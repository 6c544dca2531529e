//! LLVM IR in memory, with its parser, printer and verifier.
//!
//! A [`Module`] holds [`Function`]s. A function holds [`Block`]s of instructions, each named by a
//! small id, an [`Inst`]. Indexing the function with that id gives the [`Op`] that the instruction
//! performs, ready to be matched on:
//!
//! ```
//! use whittle_ir::{BinOp, Op, parse};
//!
//! let mut module = parse(
//!     "define i32 @same(i32 %x) {
//!        %sum = add i32 %x, 0
//!        ret i32 %sum
//!      }",
//! )?;
//! let f = &mut module.functions[0];
//! for inst in f.insts() {
//!     if let Op::Binary(BinOp::Add, x, y) = f[inst]
//!         && y.as_int().is_some_and(|y| y.is_zero())
//!     {
//!         f.replace(inst, x);
//!     }
//! }
//! assert_eq!(f.to_string(), "define i32 @same(i32 %x) {\n  ret i32 %x\n}\n");
//! # Ok::<(), whittle_ir::Diagnostic>(())
//! ```
//!
//! Types, constants and the names of globals are `Copy` and belong to no module, so making one
//! needs no context and a function can be changed on any thread.

#[macro_use]
mod keywords;

mod attrs;
mod block_map;
mod builtin;
mod claims;
mod constant;
mod diagnostic;
mod display;
mod function;
mod ids;
mod intern;
mod intrinsic;
pub mod limits;
mod linking;
mod long_double;
mod module;
mod name;
mod number;
mod op;
mod opcode;
pub mod parallel;
mod parse;
mod print;
mod request;
mod scalars;
mod source;
mod target;
mod types;
mod value;
mod verify;

pub use attrs::{
    CallConv, Effect, FnAttrs, FnFlags, MemoryEffects, ParamAttrs, ParamFlags, Ranges, Signature,
    Slot, Tail,
};
pub use builtin::{Builtin, UpdateOp};
pub use claims::{Claims, TypeNode};
pub use constant::{Aggregate, Const};
pub use diagnostic::{Diagnostic, Span};
pub use function::{Builder, Catch, Dominators, Function, LoopHints, Use};
pub use ids::{Block, Id, Inst, Param, Table};
pub use intern::Intern;
pub use intrinsic::{CalledIntrinsic, Intrinsic};
pub use linking::{Linkage, Linking, UnnamedAddr, Visibility};
pub use long_double::LongDouble;
pub use module::{Alias, Global, Module};
pub use name::{Name, Symbol};
pub use number::{Float, Int};
pub use op::{Access, Arg, Call, Gep, GepStep, Op, Phi};
pub use opcode::{AtomicOrdering, BinOp, CastOp, FBinOp, Flags, FloatPredicate, IntPredicate};
pub use parse::parse;
pub use print::Printer;
pub use request::{Request, is_listed};
pub use source::Source;
pub use target::{Machine, Platform, System, VectorUnit, set_target_feature, widest_lane};
pub use types::{Sequence, Struct, Type};
pub use value::Value;
pub use verify::{verify, verify_function};

/// A map that keeps the order of insertion, so that iterating over it is deterministic.
pub type OrderedMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;

/// A set that keeps the order of insertion, so that iterating over it is deterministic.
pub type OrderedSet<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
