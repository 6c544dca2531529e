//! The pipeline: which passes run, and in what order.
//!
//! Each pass does one thing, and leaves both chances and litter for the others. No order is best
//! for every program, so a compiler settles for one that is good on most: put code into the form
//! that the other passes read, let the passes that create chances go before those that take them,
//! and lower late whatever would hide a fact. The shape is that of LLVM's `default<O2>`.
//!
//! It ends because it is a list. Nothing repeats until there is no change, so a pass that is wanted
//! twice is named twice.
//!
//! # Contract
//!
//! - **Given:** the passes that the chapter names: your own where they are finished, and otherwise
//!   the reference's. Programs come as a front end emits them, with their locals in stack slots.
//! - **Achieve:** a list of at most 200 passes, spelled as for `whittle opt -passes=`. After it,
//!   each test's program does what it did before, within a budget for work and a cap on size. The
//!   budgets are in `exercise.toml`.
//! - **Leave alone:** the passes themselves. The list is the same for every program, and names no
//!   analysis.
//! - **Your choice:** which passes run, in what order and how often, and whether to keep the groups
//!   and helpers of the stub. Only the result is judged.

/// The passes, as `whittle opt -passes=` spells them.
pub fn run() -> String {
    let phases: &[String] = &[
        in_turn(&[TIDY, SWEEP]),
        // Step 2: carry facts across functions, inline, and drop the functions that are left over.
        // Step 3: find a place for `MEMORY`.
        // Step 4: find a place for `LOOPS`.
        // Step 5: find a place for `FASTER_LOOPS`.
    ];
    phases.join(",")
}

/// Step 1: turns what a front end emits into plain SSA, and folds what is constant.
#[rustfmt::skip]
const TIDY: &[&str] = &[
];

/// Step 1: clears up after other passes.
#[rustfmt::skip]
const SWEEP: &[&str] = &[
];

/// Step 2: carries facts from one function to another.
#[rustfmt::skip]
const ACROSS: &[&str] = &[
];

/// Step 3: removes repeated tests, repeated work and needless accesses.
#[rustfmt::skip]
const MEMORY: &[&str] = &[
];

/// Step 4: takes work out of loops, and does away with the loops that it can.
#[rustfmt::skip]
const LOOPS: &[&str] = &[
];

/// Step 5: trades size for speed in the loops that are left.
#[rustfmt::skip]
const FASTER_LOOPS: &[&str] = &[
];

/// Each pass runs over the whole program before the next one starts.
fn in_turn(groups: &[&[&str]]) -> String {
    groups.concat().join(",")
}

/// Each function goes through all the passes before its callers start.
fn bottom_up(groups: &[&[&str]]) -> String {
    format!("cgscc({})", in_turn(groups))
}
