//! Simplifies the control-flow graph: fewer blocks, fewer jumps, fewer branches to mispredict.
//!
//! Each rule looks at one block and the few after it. One rule makes room for the next: an inner
//! `if` becomes a `select`, its blocks merge, and the outer `if` now has a plain arm. So a block is
//! simplified until no rule applies, and if it changed, its predecessors are looked at again.
//!
//! It ends because every rule takes away a block or an edge, or makes an edge skip a block, and
//! an edge never skips its way round a ring.
//!
//! # Contract
//!
//! - **Given:** Any function. Two edges may join the same two blocks, empty blocks may form a ring,
//!   and some blocks may never run.
//! - **Achieve:** Every block that the entry cannot reach is gone, and none of four rules still
//!   applies. A branch or `switch` with one place to go is a jump. A block that only a jump leads
//!   to is merged into its predecessor. An edge skips an empty block wherever the phis allow it. A
//!   diamond or triangle has become `select`s, if it needs at most three, and each arm has at most
//!   two instructions that are cheap and harmless.
//! - **Leave alone:** An empty block by which a phi tells two edges apart, or whose phis are needed
//!   elsewhere. Nothing that has an effect or may be undefined behaviour runs where it did not
//!   before. A loop that never ends still never ends.
//! - **Your choice:** The order of the rules and of the blocks, the names, and whether to speculate
//!   more than integer arithmetic, comparisons and `select`, or longer arms.

use whittle_pass::*;

/// The most instructions of one arm that are worth running for nothing.
const ARM_SIZE: usize = 2;

/// The most selects that are worth one branch.
const SELECTS: usize = 3;

/// Applies the rules to `f` until none applies.
pub fn run(f: &mut Function, _cx: &Context) {
    // Step 1: try each rule below on each block, and look again at what a change may affect. Erase
    // the blocks that this cuts off.
    todo!("step 1: apply the rules until none applies")
}

/// Makes a jump of a branch or switch that has only one place to go. Says whether it did.
fn decide_branch(f: &mut Function, block: Block) -> bool {
    // Step 1: it may test a constant, or all its edges may lead to one block.
    todo!("step 1: end `block` with a jump, if it has only one place to go")
}

/// If `block` jumps to a block that nothing else leads to, makes one block of the two.
fn merge_successor(f: &mut Function, block: Block) -> bool {
    // Step 2: the successor's phis have one entry each, so they choose nothing.
    false
}

/// Sends the edges of `block` past any successors that only pass control on.
fn skip_empty_successors(f: &mut Function, block: Block) -> bool {
    // Step 3: the phis of the new target need an entry for `block`, and may already have one.
    false
}

/// If the branch that ends `block` only chooses between values, does the work of both arms and
/// chooses with `select`.
fn branch_to_select(f: &mut Function, block: Block) -> bool {
    // Step 4: follow each edge through its `arm`, if it has one. Both must come to one block.
    false
}

/// If `block` is a short arm that is harmless to run for nothing, the block that it jumps to.
fn arm(f: &Function, block: Block) -> Option<Block> {
    // Step 4: nothing else may lead to it, and `can_speculate` must allow all of its `body`.
    todo!("step 4: say whether `block` is an arm")
}

/// Whether `op` is cheap, and can do no harm when the program did not ask for it.
fn can_speculate(op: &Op) -> bool {
    // Step 5: making poison is harmless here. An effect or undefined behaviour is not.
    false
}

/// If `block` only jumps on, where to. It may have phis, if they feed nothing but the phis there.
fn passes_on_to(f: &Function, block: Block) -> Option<Block> {
    // Step 3: each use of such a phi must be an entry for `block` itself.
    todo!("step 3: say whether `block` is empty")
}

/// The instructions of `block`, without its terminator.
fn body(f: &Function, block: Block) -> Vec<Inst> {
    let mut insts = f.insts_in(block);
    insts.pop();
    insts
}

/// What `phi` has for the block `from`, if anything.
fn entry(f: &Function, phi: Inst, from: Block) -> Option<Value> {
    let Op::Phi(phi) = &f[phi] else { return None };
    phi.value_from(from)
}

/// What `phi` has for `from`, which is one of its predecessors.
fn value_from(f: &Function, phi: Inst, from: Block) -> Value {
    entry(f, phi, from).expect("a phi has an entry for each predecessor")
}
