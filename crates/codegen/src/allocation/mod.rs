//! Register allocation: all but the decisions, which are exercises.
//!
//! An allocator fills in an [`Allocation`]. [`apply`] then finds registers for the operands that
//! were left without one, and adds the spills, reloads and copies. [`check`] proves the result.

mod borrow;
mod check;
mod facts;
mod far;
mod homes;
mod loops;
mod mentions;
mod moves;
mod on_stack;
mod plan;
mod regions;
mod rewrite;
mod slots;
mod timeline;

pub(crate) use check::check;
pub(crate) use far::spill_far_values;
pub(crate) use loops::favor_loops;
pub use mentions::{Mention, is_constant, mentions};
pub(crate) use on_stack::keep_on_stack;
pub use plan::{Allocation, Piece};
pub use regions::{Region, Splitter};
pub(crate) use rewrite::apply;
