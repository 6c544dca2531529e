//! The given transforms of loops.

pub mod carry;
mod counts;
pub mod idioms;
pub mod narrow;
mod streams;
pub mod unswitch;
pub mod widen;
