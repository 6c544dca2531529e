//! Liveness: where each virtual register holds a value that may yet be read.
//!
//! It is the classic backward dataflow problem. What is live into a block is what the block reads
//! before writing it, and what is live into a successor and not written on the way. Every set
//! starts empty and only ever grows, so the iteration ends, and with the least solution: see
//! Kildall, "A Unified Approach to Global Program Optimization" (1973). One more walk through each
//! block then turns the sets into intervals.
//!
//! # Contract
//!
//! - **Given:** a function in machine IR, with no phis. A register may be written in many places. A
//!   cycle may have several entries, or no exit.
//! - **Achieve:** `live_in` has, for each block, just the virtual registers that some path from its
//!   top reads before writing them. `intervals` has, for each, just the positions of `Numbering` at
//!   which it is live. An instruction at `p` reads at `p` and writes at `p + 1`: a segment includes
//!   both the write and the last read. A write that nothing reads still gets `[p + 1, p + 2)`.
//! - **Leave alone:** the machine's own registers, which are not followed. Call nothing live that
//!   is dead: an interval keeps its holes, and a safe guess is not enough.
//! - **Your choice:** the algorithm, such as a worklist of blocks or a walk back from each read,
//!   and the order in which you visit blocks and add segments.

use whittle_pass::backend::*;

/// Finds where each virtual register of `f`, which has no phis, is live.
pub fn run(f: &MFunction) -> Liveness {
    let live_in = solve(f);
    // Step 1: find the segments that lie in each block, from what is live out of it.
    todo!("step 1: build the intervals")
}

/// What is live into each block.
fn solve(f: &MFunction) -> Table<MBlock, VRegSet> {
    // Step 2: solve the equations for a function without loops.
    // Step 3: go on until they hold round loops too.
    Table::new()
}

/// What is live as `block` ends.
fn live_out(f: &MFunction, block: MBlock, live_in: &Table<MBlock, VRegSet>) -> VRegSet {
    // Step 2: the first equation.
    VRegSet::new()
}
