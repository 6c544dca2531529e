//! How large an input may be. Each limit is far above what compilers emit; input past one is
//! refused with a message that states it.

/// The most bytes in one file of IR.
pub const FILE_BYTES: u64 = 256 << 20;

/// How deep types and constants may nest.
pub const NESTING: u32 = 200;

/// The widest integer that a pass sees, in bits.
pub const INT_WIDTH: u32 = 128;

/// The widest integer in the text. The parser takes those above [`INT_WIDTH`] apart.
pub const WIDE_INT_WIDTH: u32 = 1024;

/// The most lanes in a vector.
pub const VECTOR_LANES: u64 = 1024;

/// The most bytes in one type.
pub const TYPE_BYTES: u64 = 1 << 47;

/// The most fields and elements, at any depth, in a struct or array that is used as a value.
/// One that stays in memory is bound by [`TYPE_BYTES`] alone.
pub const VALUE_PARTS: u64 = 1 << 16;

/// The largest alignment, in bytes.
pub const ALIGNMENT: u64 = 1 << 30;

/// The most characters in a type once the aliases in it are spelled out.
pub const ALIAS_LENGTH: usize = 1 << 16;

/// The most [requests](crate::Request) in the attributes of one function, or in a module's flags.
pub const REQUESTS: usize = 64;

/// Refuses a file of more than [`FILE_BYTES`], with what is wrong with it.
pub(crate) fn check_file_size(bytes: usize) -> Result<(), String> {
    if bytes as u64 > FILE_BYTES {
        return Err(format!("larger than the limit of {} MiB", FILE_BYTES >> 20));
    }
    Ok(())
}

/// Refuses a number that is no alignment, with the rule.
pub(crate) fn check_alignment(align: u64) -> Result<(), String> {
    if !align.is_power_of_two() || align > ALIGNMENT {
        return Err(format!("an alignment is a power of two, up to {ALIGNMENT}"));
    }
    Ok(())
}
