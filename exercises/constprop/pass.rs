//! Constant propagation: puts each known value where it is used, and follows the consequences.
//!
//! A constant operand may make its user constant. A constant condition decides a branch. A decided
//! branch takes an entry from a phi, which may make the phi constant, and so round again. A
//! worklist holds the instructions for which something has changed since they were last seen.
//!
//! It ends because work is added only when an instruction, a branch or a block goes. It is
//! *pessimistic*: a value is unknown until it is shown to be constant. Wegman and Zadeck's
//! "Constant Propagation with Conditional Branches" (1991) starts from the other end.
//!
//! # Contract
//!
//! - **Given:** Any function, with its blocks in any order. Some may never run. `cx.fold` does the
//!   arithmetic.
//! - **Achieve:** No instruction is left that folds: its users have the constant. Nor is a phi left
//!   whose values, apart from itself, are all one constant. A branch or `switch` on a known integer
//!   has become a jump. Every block that the entry cannot reach is gone, loops included, and so are
//!   its entries in phis. All of this holds at once, however one change leads to the next.
//! - **Leave alone:** Whatever does not fold, such as a call, a volatile load or a division by
//!   zero. Constants are the same only if their bits are. A constant condition that is no integer,
//!   such as one that only the linker knows, decides nothing.
//! - **Your choice:** The order of the work, how you find dead blocks, and whether to find more
//!   constants or to tidy up further.

use whittle_pass::*;

/// Propagates constants through `f` until there is nothing left to learn.
pub fn run(f: &mut Function, cx: &Context) {
    let mut worklist = Worklist::from(f.insts());
    while !worklist.is_empty() {
        while let Some(inst) = worklist.pop() {
            // It may have been erased, along with its block, while it waited.
            if f.contains(inst) {
                visit(f, inst, cx, &mut worklist);
            }
        }
        erase_dead_loops(f, &mut worklist);
    }
}

/// Simplifies `inst` if it can, and puts whatever that may affect on the worklist.
fn visit(f: &mut Function, inst: Inst, cx: &Context, worklist: &mut Worklist<Inst>) {
    // Step 1: if `constant_value` knows `inst`, replace it with that constant.
    // Step 2: see to it that its users are visited again.
    // Step 4: if `known_target` knows where `inst` goes, make it a plain jump. That changes the
    //         successors of its block, so call `revisit_successors`.
    // Step 5: if no edge leads to the block of `inst` any more, erase that block instead.
    todo!("step 1: replace `inst` if its value is a constant")
}

/// The constant that `inst` always gives, if its operands are enough to tell.
fn constant_value(f: &Function, inst: Inst, cx: &Context) -> Option<Const> {
    let Op::Phi(phi) = &f[inst] else { return cx.fold(&f[inst]) };
    // Step 3: a phi is constant if all its values are the same constant. An entry that is the phi
    // itself brings nothing new, and does not count.
    todo!("step 3: find the one constant that `phi` can be")
}

/// The block that a `br i1` or a `switch` always goes to, if its operand is a constant.
fn known_target(op: &Op) -> Option<Block> {
    // Step 4: for any other operation, the answer is `None`.
    todo!("step 4: decide a branch or a switch")
}

/// Call this before `block` loses edges. Each successor may lose phi entries, so its phis go on
/// the worklist. It may lose its last predecessor too, so its terminator goes on as well, to make
/// sure that something in it is visited.
fn revisit_successors(f: &Function, block: Block, worklist: &mut Worklist<Inst>) {
    for successor in f.successors(block) {
        worklist.extend(f.phis(successor));
        worklist.push(f.terminator(successor));
    }
}

/// A loop that is cut off from the entry is still its own predecessor, so `visit` never finds it
/// dead. Only a search from the entry does.
fn erase_dead_loops(f: &mut Function, worklist: &mut Worklist<Inst>) {
    // Step 6: erase every block that `f.reverse_postorder()` does not reach.
}
