//! The given transforms of loops.

pub mod carry;
mod counts;
pub mod idioms;
pub mod motion;
pub mod narrow;
pub mod reverse;
mod saturation;
pub mod stalls;
mod streams;
pub mod unswitch;
pub mod widen;
