//! Questions about one instruction or one call, which need no analysis of its function.

mod dereferenceable;
mod effects;
mod location;
mod misfit;

pub use dereferenceable::can_load;
pub use effects::{Effects, may_touch_memory};
pub use location::{Location, is_plain_access};
pub use misfit::misfit;
