//! Counts the instructions of a function by following the links within each block.
//!
//! Every instruction is in exactly one block, so a walk from the first of each block to its last
//! meets each once. The blocks come from the text and not from the edges, which takes in those
//! that never run.

use std::iter::successors;

use whittle_pass::*;

/// How many instructions of each kind `f` has.
pub fn run(f: &Function, _cx: &Context) -> OpCounts {
    let mut counts = OpCounts::new();
    for block in f.blocks() {
        for inst in successors(f.first_in(block), |&inst| f.next(inst)) {
            match &f[inst] {
                // Its opcode is `call`, but it calls nothing.
                Op::Intrinsic { which, .. } => counts.add(&format!("llvm.{which}")),
                op => counts.add(op.opcode()),
            }
        }
    }
    counts
}
