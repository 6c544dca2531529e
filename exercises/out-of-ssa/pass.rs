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
    todo!("step 1: gather the entries of the phis by predecessor")
}

/// Makes `copies` run when control goes from `from` to `to`, and at no other time.
fn put_on_edge(f: &mut MFunction, from: MBlock, to: MBlock, copies: Vec<MInst>) {
    // Step 2: `from` will do only if it can go nowhere else.
    let block = from;
    f[block].insert_before_branches(copies);
}

/// Copies that do one after another what `pending` does at once.
fn in_sequence(f: &mut MFunction, mut pending: ParallelCopy) -> Vec<MInst> {
    let mut copies = Vec::new();
    // Step 3: in place of any order, take each copy once no other has to read its destination.
    copies.extend(pending.drain(..).map(|(to, from)| MInst::copy(f.class(to), to, from)));

    // Step 4: only cycles are left. Each is opened by setting one of its values aside.
    copies
}
