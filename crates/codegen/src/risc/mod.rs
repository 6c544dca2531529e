//! What AArch64 and RISC-V have in common: operands are registers, a call leaves its return address
//! in a register, and a branch reaches only so far.

pub mod calls;
pub mod extensions;
pub mod frame;
pub mod memory;
pub mod narrow;
pub mod peephole;
pub mod reach;
pub mod select;

use crate::mir::traits::PINNED;
use crate::mir::{PReg, opcodes};

pub use select::Risc;

opcodes! {
    // Lowers the stack pointer, its first operand, to the address in its second. It touches each
    // page on the way, so that running out of stack is a crash and never a write to other memory.
    PINNED, { LOWER_STACK "lower" }
    // A copy whose source is known to be extended, as a parameter may be. Its last operands are the
    // two fields of an `Extent`. None outlasts selection.
    PINNED, { ASSUME "assume" }
}

/// The registers that have a part to play in calls and frames.
#[derive(Clone, Copy)]
pub struct Roles {
    pub stack: PReg,
    pub frame: PReg,
    /// Where the stack pointer moves, this stays at the lowest slot. From the frame pointer the
    /// small slots would be the furthest, and AArch64 reaches only 256 bytes downward.
    pub slots: PReg,
    pub link: PReg,
    /// Holds the address of an indirect tail call. An epilogue leaves it alone.
    pub tail: PReg,
    /// No value is given it, so a frame, or an instruction that stands for several, may use it.
    pub spare: PReg,
    /// The first registers of each kind that hold a result: an integer one, and a floating one.
    pub results: (PReg, PReg),
    pub callee_saved: &'static [PReg],
}
