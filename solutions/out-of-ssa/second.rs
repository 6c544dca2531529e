//! Leaving SSA by following values as they move, after Boissinot and others (2009).
//!
//! Nothing counts readers. Once a value has been copied anywhere, later readers can take it from
//! there, since each destination is written only once. So its old register is free at once. A cycle
//! that any copy leads out of is opened by that copy, and only a bare cycle needs a new register.
//! Only critical edges are split: any other has an end that belongs to it alone.

use std::mem::take;

use whittle_pass::backend::*;

/// The source of each destination. All are read before any is written.
type ParallelCopy = OrderedMap<VReg, VReg>;

/// Replaces the phis of `f` with copies.
pub fn run(f: &mut MFunction) {
    let predecessors = f.predecessors();
    for block in f.order.clone() {
        let mut edges: OrderedMap<MBlock, ParallelCopy> = OrderedMap::default();
        for phi in take(&mut f[block].phis) {
            for (from, value) in phi.incoming {
                if value != phi.result {
                    edges.entry(from).or_default().insert(phi.result, value);
                }
            }
        }
        for (from, parallel) in edges {
            let copies = sequence(f, parallel);
            if f[from].only_jump().is_some() {
                f[from].insert_before_branches(copies);
            } else if predecessors[block].len() == 1 {
                f[block].insert_at_start(copies);
            } else {
                let middle = f.split_edge(from, block);
                f[middle].insert_before_branches(copies);
            }
        }
    }
}

/// Copies that do, one after another, what `pending` does all at once.
fn sequence(f: &mut MFunction, mut pending: ParallelCopy) -> Vec<MInst> {
    let sources: OrderedSet<VReg> = pending.values().copied().collect();
    // The destinations that hold nothing which is needed and is not also somewhere else.
    let mut free: Vec<VReg> = pending.keys().copied().filter(|to| !sources.contains(to)).collect();
    // Where the old value of a destination can be found.
    let mut moved_to: OrderedMap<VReg, VReg> = OrderedMap::default();
    let mut copies = Vec::new();
    loop {
        while let Some(to) = free.pop() {
            let source = pending.swap_remove(&to).expect("a destination comes free only once");
            let from = moved_to.get(&source).copied().unwrap_or(source);
            copies.push(MInst::copy(f.class(to), to, from));
            // A register of another class might hold only a part of the value.
            if from == source && pending.contains_key(&source) && f.class(to) == f.class(source) {
                moved_to.insert(source, to);
                free.push(source);
            }
        }
        // No register is free, as on a bare cycle, so make one free.
        let Some((&stuck, _)) = pending.last() else { return copies };
        let class = f.class(stuck);
        let aside = f.new_vreg(class);
        copies.push(MInst::copy(class, aside, stuck));
        moved_to.insert(stuck, aside);
        free.push(stuck);
    }
}
