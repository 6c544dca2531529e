//! Where values are live: what the `liveness` step gives, and the allocators take.

mod interval;
mod numbering;

pub use interval::{Interval, Position, Segment};
pub use numbering::Numbering;
use whittle_ir::Table;

use crate::mir::{MBlock, VReg, VRegSet};

/// A virtual register is *live* where some path goes on to read it without first writing it.
#[derive(Clone, Debug, Default)]
pub struct Liveness {
    /// What is live as each block starts.
    pub live_in: Table<MBlock, VRegSet>,
    /// The [positions](Numbering) at which each register is live, or is being written.
    pub intervals: Table<VReg, Interval>,
}
