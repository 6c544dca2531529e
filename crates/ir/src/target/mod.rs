//! The machines that Whittle has a back end for. The optimizer, the back end and the callers of
//! the linker all read a triple here, and learn here what an address or a vector can be.

mod machine;
mod platform;
mod vector_unit;

pub use machine::Machine;
pub use platform::{Platform, System};
pub use vector_unit::{VectorUnit, set_target_feature, widest_lane};
