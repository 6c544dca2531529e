//! Liveness: where each virtual register holds a value that may yet be read.
//!
//! It is the classic backward dataflow problem. What is live into a block is what the block reads
//! before writing it, and what is live into a successor and not written on the way. Every set
//! starts empty and only ever grows, so the iteration ends, and with the least solution: see
//! Kildall, "A Unified Approach to Global Program Optimization" (1973). One more walk through each
//! block then turns the sets into intervals.

use whittle_pass::backend::*;

/// Finds where each virtual register of `f`, which has no phis, is live.
pub fn run(f: &MFunction) -> Liveness {
    let live_in = solve(f);
    let numbering = Numbering::new(f);
    let mut builder = IntervalBuilder::default();
    for &block in &f.order {
        builder.add_block(f, &numbering, block, &live_out(f, block, &live_in));
    }
    Liveness { live_in, intervals: builder.intervals }
}

/// What a block does to liveness, whatever comes after it.
#[derive(Clone, Default)]
struct Summary {
    /// What it reads before it has written it.
    exposed: VRegSet,
    /// What it writes.
    written: VRegSet,
}

/// What is live into each block.
fn solve(f: &MFunction) -> Table<MBlock, VRegSet> {
    let predecessors = f.predecessors();
    let mut summaries: Table<MBlock, Summary> = Table::new();
    for &block in &f.order {
        summaries[block] = summarize(&f[block]);
    }

    let mut live_in: Table<MBlock, VRegSet> = Table::new();
    // Facts flow backward, so from the last block up most of them arrive in one round.
    let mut worklist = Worklist::new();
    worklist.extend(f.order.iter().rev().copied());
    // Step 2: work out `live_in` for each block that the worklist gives.
    // Step 3: when a block's set changes, those of its predecessors may be out of date.
    live_in
}

fn summarize(block: &BlockData) -> Summary {
    let mut summary = Summary::default();
    // Step 2: fill in both sets. An instruction reads before it writes.
    summary
}

/// What is live as `block` ends.
fn live_out(f: &MFunction, block: MBlock, live_in: &Table<MBlock, VRegSet>) -> VRegSet {
    let mut live = VRegSet::new();
    // Step 2: add what any successor needs.
    live
}

#[derive(Default)]
struct IntervalBuilder {
    intervals: Table<VReg, Interval>,
    /// For each register that is live where the walk has got to, the end of its open segment.
    ends: Table<VReg, Option<Position>>,
}

impl IntervalBuilder {
    /// Walks `block` from the bottom up. A read opens a segment, and a write closes it.
    fn add_block(
        &mut self,
        f: &MFunction,
        numbering: &Numbering,
        block: MBlock,
        live_out: &VRegSet,
    ) {
        let extent = numbering.extent(block);
        // Step 1: what is in `live_out` is open from the start of the walk, and what is open at
        // the end of it is live from the top of the block. Leave `self.ends` empty for the next.
        todo!("step 1: add the segments that lie in `block`")
    }
}
