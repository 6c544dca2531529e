//! A priority-based register allocator, with coalescing, eviction and splitting.
//!
//! Values that a copy connects are first merged, where they are never live together. The longest
//! are then placed first, as large stones go into a jar before the sand. One that finds no room may
//! evict values that are used less densely. Those left over are split: each gets registers for just
//! the parts of its interval where that pays.
//!
//! Priorities are from Chow and Hennessy, "The Priority-Based Coloring Approach to Register
//! Allocation" (1990), and the order and eviction follow LLVM's "greedy" allocator. It ends because
//! a value is placed whole at most once, and split a fixed number of times.
//!
//! # Contract
//!
//! - **Given:** a function in machine IR with no phis, the interval of each virtual register, and a
//!   guess at how often each block runs.
//! - **Achieve:** an `Allocation` in which each part of each interval is on the stack, or in a
//!   register that `f.allocatable` lists for its class. No register has two values at once,
//!   whatever their classes, or any during its fixed interval. Use holes, and prefer the register
//!   at the other end of a copy. Keep within the tests' budgets: hot loops run without stack
//!   accesses and moves that could be avoided, even if a value must change its place between them.
//! - **Leave alone:** the instructions, except that you may give one name to values of one class
//!   that are never live together. The allocation must then have the intervals of the new names.
//!   Given code adds the stores and reloads.
//! - **Your choice:** the order of the values, their weights, whom to evict, which copies to
//!   coalesce, and where to split, with the given `Splitter` or without.

use std::cmp::Reverse;

use whittle_pass::backend::*;

/// The most registers that the parts of one value get.
const SPLITS: usize = 3;
/// What it costs to be the first in a callee-saved register: a push and a pop.
const SAVE_AND_RESTORE: f32 = 2.0;

/// Decides which value of `f` is in which register, and when.
pub fn run(f: &mut MFunction, liveness: Liveness) -> Allocation {
    // Step 1: coalesce, place each value whole, and give what is left over to `place_parts`.
    todo!("step 1: place the values, the longest first")
}

/// Gives one name to the two ends of each copy that it can, the hottest copy first. The interval
/// of a name that goes is left empty.
fn coalesce(f: &mut MFunction, intervals: &mut Table<VReg, Interval>) {
    // Step 3: decide what merges, keep `intervals` up to date, and rename once at the end.
}

struct Allocator<'f> {
    f: &'f MFunction,
    allocation: Allocation,
    mentions: Lists<VReg, Mention>,
    /// What it would cost, in one call of the function, to leave each value on the stack.
    weights: Table<VReg, f32>,
    /// Each value's weight for the room that it takes.
    densities: Table<VReg, f32>,
    /// The registers that each value is copied from or to, the hottest copy first.
    partners: Lists<VReg, Reg>,
}

impl<'f> Allocator<'f> {
    fn new(f: &'f MFunction, intervals: Table<VReg, Interval>) -> Allocator<'f> {
        let mentions = mentions(f);
        let (mut weights, mut densities) = (Table::new(), Table::new());
        for vreg in f.vregs() {
            weights[vreg] = weight(f, &mentions[vreg]);
            // The constant keeps a very short interval from counting as very dense.
            densities[vreg] = weights[vreg] / (intervals[vreg].len() + 50) as f32;
        }
        let allocation = Allocation::new(f, intervals);
        let partners = partners_in(hottest_copies(f));
        Allocator { f, allocation, mentions, weights, densities, partners }
    }

    /// Gives `vreg` one register for all of its interval, if it can. Whatever ends up without one
    /// goes in `left_over`.
    fn place_whole(&mut self, vreg: VReg, left_over: &mut Vec<VReg>) {
        // Step 1: take the first candidate that is free. Step 2: failing that, try `evict_for`.
        todo!("step 1: give `vreg` the first of its candidates that is free")
    }

    /// Clears for `vreg` the register whose densest tenant is least dense, if `vreg` is denser yet.
    fn evict_for(&mut self, vreg: VReg, left_over: &mut Vec<VReg>) -> Option<PReg> {
        todo!("step 2: evict the values that have least need of a register")
    }

    /// Gives registers to the parts of the interval of `vreg` where that gains most.
    fn place_parts(&mut self, vreg: VReg) {
        let mut rest = self.allocation.interval(vreg).clone();
        // An evicted value may simply fit somewhere else.
        if let Some(preg) = self.candidates(vreg).find(|&it| self.allocation.is_free(it, &rest)) {
            return self.allocation.assign(vreg, preg);
        }
        // Step 4: `rest` has no register yet. Split it, at most `SPLITS` times.
    }

    /// The registers that `vreg` may have, each once. Those that would save a copy come first.
    fn candidates(&self, vreg: VReg) -> impl Iterator<Item = PReg> + use<> {
        // Step 1: put the hints first.
        self.f.allocatable(self.f.class(vreg))
    }

    fn cost_to_open(&self, preg: PReg) -> f32 {
        let is_first = self.f.callee_saved.contains(preg) && !self.allocation.is_in_use(preg);
        if is_first { SAVE_AND_RESTORE } else { 0.0 }
    }
}

/// What a value with these mentions would cost on the stack, in one call of the function.
fn weight(f: &MFunction, mentions: &[Mention]) -> f32 {
    // Step 2: each mention costs something, as often as its block runs.
    0.0
}
