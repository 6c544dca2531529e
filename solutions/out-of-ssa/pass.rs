//! Leaving SSA: each phi becomes a copy on each edge that leads to it.
//!
//! The copies must run on their own edge alone, so an edge from a block with several successors
//! may need a block to hold them. And the phis of a block take effect at once, so the copies must
//! be ordered to overwrite nothing that another has yet to read. Briggs, Cooper, Harvey and Simpson
//! named the two mistakes, the *lost copy* and the *swap*, in "Practical Improvements to the
//! Construction and Destruction of Static Single Assignment Form" (1998).

use std::mem::take;

use whittle_pass::backend::*;

/// Copies that happen at once: each destination, with its source.
type ParallelCopy = OrderedMap<VReg, VReg>;

/// Replaces the phis of `f` with copies.
pub fn run(f: &mut MFunction) {
    for to in f.order.clone() {
        let edges = take_phis(f, to);
        for (from, parallel) in edges {
            let copies = in_sequence(f, parallel);
            put_on_edge(f, from, to, copies);
        }
    }
}

/// Takes the phis out of `block`, and gives what they do on the edge from each predecessor.
fn take_phis(f: &mut MFunction, block: MBlock) -> OrderedMap<MBlock, ParallelCopy> {
    // Step 1: leave out an entry that would copy a register to itself.
    // solution 1: gather the entries of the phis by predecessor
    let mut edges: OrderedMap<MBlock, ParallelCopy> = OrderedMap::default();
    for phi in take(&mut f[block].phis) {
        for (from, value) in phi.incoming {
            if value != phi.result {
                edges.entry(from).or_default().insert(phi.result, value);
            }
        }
    }
    edges
    // end solution
}

/// Makes `copies` run when control goes from `from` to `to`, and at no other time.
fn put_on_edge(f: &mut MFunction, from: MBlock, to: MBlock, copies: Vec<MInst>) {
    // Step 2: `from` will do only if it can go nowhere else.
    // solution 2
    // stub: let block = from;
    let block = if f[from].only_jump().is_some() { from } else { f.split_edge(from, to) };
    // end solution
    f[block].insert_before_branches(copies);
}

/// Copies that do one after another what `pending` does at once.
fn in_sequence(f: &mut MFunction, mut pending: ParallelCopy) -> Vec<MInst> {
    let mut copies = Vec::new();
    // Step 3: in place of any order, take each copy once no other has to read its destination.
    // solution 3
    // stub: copies.extend(pending.drain(..).map(|(to, from)| MInst::copy(f.class(to), to, from)));
    let mut readers: OrderedMap<VReg, usize> = OrderedMap::default();
    for &from in pending.values() {
        *readers.entry(from).or_default() += 1;
    }
    // A register may be overwritten once no pending copy reads it.
    let mut ready: Vec<VReg> =
        pending.keys().rev().copied().filter(|to| !readers.contains_key(to)).collect();
    while let Some(to) = ready.pop() {
        let Some(from) = pending.swap_remove(&to) else { continue };
        copies.push(MInst::copy(f.class(to), to, from));
        readers[&from] -= 1;
        if readers[&from] == 0 {
            ready.push(from);
        }
    }
    // end solution

    // Step 4: only cycles are left. Each is opened by setting one of its values aside.
    // solution 4
    while let Some((first, mut from)) = pending.pop() {
        let class = f.class(first);
        let (aside, mut to) = (f.new_vreg(class), first);
        copies.push(MInst::copy(class, aside, first));
        while let Some(next) = pending.swap_remove(&from) {
            copies.push(MInst::copy(class, to, from));
            (to, from) = (from, next);
        }
        copies.push(MInst::copy(class, to, aside));
    }
    // end solution
    copies
}
