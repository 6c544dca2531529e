//! The back end: from LLVM IR to assembly.
//!
//! [`compile`] does it all. The stages that are exercises come from outside, as [`Steps`], and those
//! that know a machine belong to its [`Target`]. `docs/backend.md` says what each stage may rely on.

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
mod va_arg;
pub mod x86_64;

pub use allocation::{Allocation, Mention, Piece, Region, Splitter, is_constant, mentions};
pub use backend::{ALLOCATORS, compile, compile_watched};
pub use legalize::{Legalized, Rules, VectorPassing, legalize};
pub use live::{Interval, Liveness, Numbering, Position, Segment};
pub use options::{Effort, Options};
pub use progress::{Progress, Snapshot, Stage};
pub use steps::{Step, Steps};
pub use target::Target;

use emit::{Syntax, Writer};
use mir::handlers::Handlers;
use object::{Code, Format};
use routines::Routine;
use unwind::Site;
