//! Questions about one instruction or one call, which need no analysis of its function.

mod conditions;
mod dereferenceable;
mod effects;
mod lifetimes;
mod location;

pub use conditions::halves_of;
pub use dereferenceable::can_load;
pub use effects::{Effects, may_touch_memory};
pub use lifetimes::{is_lifetime_marker, is_single_use};
pub use location::{Location, is_plain_access};
