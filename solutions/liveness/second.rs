//! Liveness by path exploration, one register at a time.
//!
//! From each read, walk against the flow until a write stops the walk. The positions passed are
//! just those from which a path reaches the read with no write on it, and that is the definition of
//! live. No block is crossed twice for one register, so there is no fixed point to wait for, and
//! the work is about the size of the answer.

use whittle_pass::backend::*;

/// Finds where each virtual register of `f`, which has no phis, is live.
pub fn run(f: &MFunction) -> Liveness {
    let numbering = Numbering::new(f);
    let predecessors = f.predecessors();
    let mut reads: Table<VReg, Vec<(MBlock, Position)>> = Table::new();
    let mut writes: Table<VReg, Vec<Position>> = Table::new();
    for &block in &f.order {
        for (position, inst) in numbering.insts(f, block) {
            inst.reads().for_each(|vreg| reads[vreg].push((block, position)));
            inst.writes().for_each(|vreg| writes[vreg].push(position + 1));
        }
    }

    let mut liveness = Liveness::default();
    // The last register whose walk went into the top of each block. It never needs clearing.
    let mut reached: Table<MBlock, Option<VReg>> = Table::new();
    for vreg in f.vregs() {
        // A write needs a register even if nothing reads it.
        let mut segments: Vec<_> =
            writes[vreg].iter().map(|&at| Segment::new(at, at + 1)).collect();
        // Each entry says that the register is live in a block, just before a position.
        let mut pending: Vec<_> = reads[vreg].iter().map(|&(block, at)| (block, at + 1)).collect();
        while let Some((block, end)) = pending.pop() {
            let top = numbering.extent(block).start;
            let write = last_before(&writes[vreg], end).filter(|&write| write >= top);
            segments.push(Segment::new(write.unwrap_or(top), end));
            if write.is_none() && reached[block] != Some(vreg) {
                reached[block] = Some(vreg);
                liveness.live_in[block].insert(vreg);
                let bottom = |&from: &MBlock| (from, numbering.extent(from).end);
                pending.extend(predecessors[block].iter().map(bottom));
            }
        }
        // In this order an interval grows only at its end, which is cheap.
        segments.sort_by_key(|segment| segment.start);
        for segment in segments {
            liveness.intervals[vreg].add(segment);
        }
    }
    liveness
}

/// The last of some rising `positions` that is before `end`.
fn last_before(positions: &[Position], end: Position) -> Option<Position> {
    positions[..positions.partition_point(|&position| position < end)].last().copied()
}
