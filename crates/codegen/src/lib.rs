//! The back end: from LLVM IR to assembly.
//!
//! [`compile`] does it all. A [`Backend`] takes one function through one stage at a time. The
//! stages that are exercises come from outside, as [`Steps`], and those that know a machine belong
//! to its [`Target`]. `docs/backend.md` says what each stage may rely on.

mod aarch64;
mod allocation;
mod backend;
mod emit;
mod flow;
mod frame;
mod legalize;
mod live;
pub mod mir;
mod object;
mod options;
mod peephole;
mod phis;
mod progress;
mod requests;
mod risc;
mod riscv64;
mod routines;
mod schedule;
mod select;
mod shrink_wrap;
mod steps;
mod tail_calls;
mod target;
mod unwind;
pub mod x86_64;

pub use allocation::{Allocation, Mention, Piece, Region, Splitter, is_constant, mentions};
pub use backend::{ALLOCATORS, Backend, compile, compile_watched};
pub use emit::{Syntax, Writer};
pub use legalize::{Legalized, Passing, Rules, VectorPassing, Whole, legalize};
pub use live::{Interval, Liveness, Numbering, Position, Segment};
pub use mir::VRegSet;
pub use mir::handlers::Handlers;
pub use object::{Code, Format};
pub use options::{Effort, Options};
pub use progress::{Progress, Snapshot, Stage};
pub use routines::Routine;
pub use steps::{Step, Steps};
pub use target::Target;
pub use unwind::Site;
