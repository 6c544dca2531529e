//! Changes to a function that several passes make, and that are the lesson of none.

mod bytes;
mod calls;
mod canonical;
mod catches;
mod closed;
mod copy_blocks;
mod copy_body;
mod flatten;
mod groups;
mod lanes;
mod misfit;
mod ssa_updater;
mod strides;
mod undef;

pub use bytes::{constant_at, extract_bytes, join_bytes, offset_pointer, repeat_byte, scalarize};
pub use calls::{edit_call, edit_memory_effects};
pub use canonical::{LoopShape, simplify_loops, split_predecessors};
pub use catches::{drop_idle_catches, through_catches};
pub use closed::{close_loops, place_of_use};
pub use copy_blocks::{Copies, can_copy, copy_blocks, copy_inst};
pub use copy_body::copy_body;
pub use flatten::flatten;
pub use groups::{GroupLoop, Groups, Progress, advance};
pub use lanes::{link_kind, neutral, reduce_lanes, splat};
pub use misfit::misfit;
pub use ssa_updater::SsaUpdater;
pub use strides::Stride;
pub use undef::freeze_if_undef;
