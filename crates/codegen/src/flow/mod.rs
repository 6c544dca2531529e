//! Where a function spends its time, and the stages that act on that.

mod frequency;
mod hoist;
mod layout;
mod nest;

pub(crate) use frequency::estimate;
pub(crate) use hoist::share_constants;
pub(crate) use layout::lay_out_blocks;
