//! Files that survive a full disk, and temporary folders that do not survive their owner for long.

mod scratch;
mod whole;

use std::path::Path;

pub use scratch::Scratch;
pub use whole::{check_writable, copy, update, write};

/// Whether two paths are names of one plain file, through links of either kind.
pub fn is_same(one: &Path, other: &Path) -> bool {
    // Opening a pipe to compare it could wait for ever.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}
