//! What can be asked of the back end.

/// How to compile.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The machine to compile for, in place of the module's `target triple`.
    pub triple: Option<String>,
    /// What the machine has beyond its base, as `-mattr` lists it: `+avx2`.
    pub features: Vec<String>,
    /// How hard to try.
    pub effort: Effort,
    /// The slot that allocates registers, in place of the one that `effort` picks.
    pub allocator: Option<String>,
    /// Whether the slot `schedule` reorders instructions, unless the effort is none.
    pub schedules: bool,
    /// Allocates only so many registers of each class, to make a small function short of them.
    pub registers: Option<usize>,
    /// Whether to carry out just what the allocator decides, so that it can be judged. Otherwise
    /// `-O2` goes on to improve the loops.
    pub keeps_allocation: bool,
    /// Whether to verify the machine IR between stages, and to check each register allocation.
    pub check: bool,
}

/// How hard the back end tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// `-O0`: every value lives on the stack.
    #[default]
    None,
    /// `-O1`: registers come from `linear-scan`.
    Quick,
    /// `-O2`: registers come from `regalloc`.
    Full,
}
