//! Loop-invariant code motion: what is the same on every trip is done once, before the loop.
//!
//! An instruction is *invariant* if its operands come from outside the loop, and nothing in the
//! loop writes what it reads. It moves to the preheader if it can do no harm there, or if the loop
//! was sure to run it anyway. A place in memory that the loop keeps loading and storing is
//! *promoted*: it is loaded before the loop, lives in a register, and is stored on the way out.
//!
//! One sweep over each loop is enough, because it meets each definition before its uses. Inner
//! loops come first, so an instruction can leave several in turn. The idea is in Allen and Cocke,
//! "A Catalogue of Optimizing Transformations" (1972).
//!
//! # Contract
//!
//! - **Given:** any function. Its loops need not be in canonical form, and you may put them in it.
//! - **Achieve:** each invariant operation, plain load and pure call stands before all the loops
//!   that the chapter's rules let it leave. A place that a loop stores to is loaded only before it,
//!   and stored only on the ways out, as far as the three rules of promotion allow. No new stack
//!   slot is left behind.
//! - **Leave alone:** phis, `alloca`s, volatile and atomic accesses, and whatever could trap where
//!   the program did not. Add no store to a path that had none, and claim no alignment that the
//!   program did not.
//! - **Your choice:** the order of the work, and how the phis of a promoted place are made. You may
//!   skip blocks that seldom run, and memory in a loop with hundreds of accesses.

use whittle_pass::*;

/// Memory is left alone in a loop with more accesses than this: each is held against the others.
const MOST_ACCESSES: usize = 250;

/// Nothing is taken out of a block that seems to run on fewer of the trips than this.
const SELDOM: f32 = 0.1;

/// What is known of the loop that is being worked on.
struct Known<'a> {
    cx: &'a Context<'a>,
    aliases: &'a Aliases,
    /// Its instructions, and those of the loops inside it, that may read or write memory.
    accesses: Vec<Inst>,
    /// The instructions that are sure to run once the loop is entered.
    sure: OrderedSet<Inst>,
}

/// Takes what it can out of the loops of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: for each loop, gather what is `Known`, and hoist.
    // Step 5: then promote the places that it stores to, and make registers of the new slots.
    todo!("step 1: work on each loop")
}

/// Moves the invariant instructions of `l` to its preheader, as far as that is safe.
fn hoist(f: &mut Function, loops: &Loops, l: Loop, known: &Known) {
    // Step 1: `busy_blocks` says where to look.
    todo!("step 1: move the invariant instructions to the preheader")
}

/// Whether `inst`, whose operands are all known before the loop, may run there instead.
fn can_hoist(f: &Function, inst: Inst, known: &Known) -> bool {
    // Step 1: what can do no harm.
    // Step 2: divisions.
    // Step 3: loads.
    // Step 4: calls.
    todo!("step 1: name what may move")
}

/// The instructions of `l` that are sure to run on its first trip, once it has been entered.
fn sure_to_run(f: &Function, loops: &Loops, l: Loop, cx: &Context) -> OrderedSet<Inst> {
    // Step 2: mind the four things that can be in the way.
    OrderedSet::default()
}

/// Keeps the place that `store` writes in a new stack slot while `l` runs, if that is safe, and
/// gives the slot. The address is invariant. `mem2reg` will make a register of the slot.
fn promote(f: &mut Function, loops: &Loops, l: Loop, store: Inst, known: &Known) -> Option<Inst> {
    // Step 5: check the chapter's three rules, and only then change the loop.
    None
}

/// The blocks of `l`, in order, but for those of inner loops and those that seldom run. One arm of
/// a large `switch` may never run, and what is taken out of it would hold a register all the while.
fn busy_blocks(f: &Function, loops: &Loops, l: Loop) -> Vec<Block> {
    // Each block is taken to share out its trips evenly among the later ones that it leads to.
    let mut shares = OrderedMap::from_iter([(l.header(), 1.0)]);
    let mut passed = OrderedSet::default();
    for &block in loops.blocks(l) {
        passed.insert(block);
        let mut onward = f.successors(block);
        onward.retain(|&to| loops.contains(l, to) && !passed.contains(&to));
        let share = shares[&block] / onward.len() as f32;
        onward.into_iter().for_each(|to| *shares.entry(to).or_default() += share);
    }
    let is_busy = |block: &Block| loops.innermost(*block) == Some(l) && shares[block] >= SELDOM;
    loops.blocks(l).iter().copied().filter(is_busy).collect()
}
