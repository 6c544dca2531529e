//! Where values are live: what the `liveness` step gives, and the allocators take.

mod interval;
mod numbering;
mod set;

pub use interval::{Interval, Segment};
pub use numbering::{Numbering, Position};
pub use set::VRegSet;
use whittle_ir::Table;

use crate::mir::{MBlock, VReg};

/// A virtual register is *live* where some path goes on to read it without first writing it.
#[derive(Clone, Debug, Default)]
pub struct Liveness {
    /// What is live as each block starts.
    pub live_in: Table<MBlock, VRegSet>,
    /// The [positions](Numbering) at which each register is live, or is being written.
    pub intervals: Table<VReg, Interval>,
}
