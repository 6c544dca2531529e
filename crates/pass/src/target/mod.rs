//! What the optimizer knows of the machine, and what code costs on it.

pub mod cost;
mod machine;
mod vector_unit;

pub use machine::Machine;
pub use vector_unit::{VectorUnit, set_target_feature, widest_lane};
