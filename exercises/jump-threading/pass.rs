//! Jump threading: where the way into a block decides the way out, goes straight there.
//!
//! A branch after a join often asks what was known before it. The predecessors that know the answer
//! get their own copy of the block, which ends in a jump. Each value of the block is then defined
//! twice, and phis further on must choose between the two.
//!
//! Each block is considered once, in reverse postorder, and only a short one is copied, once for
//! each way out. So it ends, and the code grows by a bounded factor. The header of a loop is never
//! copied, since that would give the loop a second way in.
//!
//! # Contract
//!
//! - **Given:** Any function. Its cycles need not be loops, and some blocks may never run.
//! - **Achieve:** Where the edge into a short block decides its branch or `switch`, that edge leads
//!   to a copy of the block which ends in a jump. Short is at most six instructions, besides phis
//!   and the terminator. An edge decides through the phis and what then folds, or through a branch
//!   up to eight edges back with no join between: one on the same condition, or on an `icmp` that
//!   settles this one. Each use reads the definition that reached it. An original that no edge
//!   leads to any more is gone.
//! - **Leave alone:** The header of a loop, and a block with an instruction that `can_copy`
//!   refuses. Each path still does all its work, in the same order.
//! - **Your choice:** The order of the blocks, the names, whether predecessors share a copy, how
//!   you place the new phis, and whether to copy longer blocks or to know more.

use whittle_pass::*;

/// The most instructions, besides phis and the terminator, that are worth copying to save a branch.
const COPY_SIZE: usize = 6;

/// How many edges back to look for a branch that settles the question.
const LOOK_BACK: usize = 8;

/// Threads the jumps of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: group the predecessors of each block by their `known_target`, and copy it for each
    // group. Leave the headers of loops alone.
    // Step 2: then `repair_uses`.
    todo!("step 1: thread each block that is worth it")
}

/// Whether `block` ends in a choice, and is short, and may be copied.
fn is_worth_copying(f: &Function, block: Block, cx: &Context) -> bool {
    // Step 1: at most `COPY_SIZE` instructions, each of which `can_copy` allows.
    todo!("step 1: say whether `block` may be threaded")
}

/// Where `block` goes next, if that is certain when control comes from `from`.
fn known_target(f: &Function, from: Block, block: Block, cx: &Context) -> Option<Block> {
    // Step 1: give each phi its value for `from`, fold what you can, and look at the terminator.
    // Steps 3 and 4: where that gives no constant, ask the `facts_on_the_way`.
    todo!("step 1: run `block` in the abstract")
}

/// A condition that a branch has tested, and how that came out.
type Fact = (Value, bool);

/// What the branches say that control must have taken, just before going from `from` to `to`.
fn facts_on_the_way(f: &Function, mut from: Block, mut to: Block) -> Vec<Fact> {
    let mut facts = Vec::new();
    // Step 3: go back an edge at a time, for as long as there is only one way to have come.
    facts
}

/// Whether `value` is true, if the facts tell.
fn condition(f: &Function, value: Value, facts: &[Fact]) -> Option<bool> {
    // Step 3: a branch on the way may have tested this very value.
    // Step 4: or it may be a comparison that they settle.
    None
}

/// The result of `op`, if it is a comparison that the facts settle.
fn compare(f: &Function, op: &Op, facts: &[Fact]) -> Option<bool> {
    // Step 4: a fact may have come out false, and may have its operands the other way round.
    None
}

/// A predicate, and the two values that it compares.
type Comparison = (IntPredicate, Value, Value);

/// The answer to the second comparison, if it follows from the first being true.
fn settle((known, x, y): Comparison, (asked, a, b): Comparison) -> Option<bool> {
    // Step 4: both must be about one value, against the same other value or against two constants.
    None
}

/// A copy of a block, and the twin of each of its instructions.
struct Copied {
    block: Block,
    twins: OrderedMap<Inst, Inst>,
}

/// Gives the predecessors `from` their own copy of `block`, which jumps to `target`.
fn copy_block(f: &mut Function, block: Block, from: &[Block], target: Block) -> Copied {
    // Step 1: make the copy, give the phis of `target` an entry for it, and send `from` to it.
    todo!("step 1: copy the block")
}

/// Makes each use of a value of `block`, outside it, read whichever twin got there.
fn repair_uses(f: &mut Function, block: Block, copies: &[Copied]) {
    // Step 2: one `SsaUpdater` for each value.
}
