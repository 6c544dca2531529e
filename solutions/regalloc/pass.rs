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
    // solution 1: place the values, the longest first
    let mut intervals = liveness.intervals;
    coalesce(f, &mut intervals);
    let mut values: Vec<VReg> = f.vregs().filter(|&vreg| !intervals[vreg].is_empty()).collect();
    values.sort_by_cached_key(|&vreg| Reverse(intervals[vreg].len()));

    let mut allocator = Allocator::new(f, intervals);
    let mut left_over = Vec::new();
    for vreg in values {
        allocator.place_whole(vreg, &mut left_over);
    }
    left_over.sort_by(|&a, &b| allocator.weights[b].total_cmp(&allocator.weights[a]));
    for vreg in left_over {
        allocator.place_parts(vreg);
    }
    allocator.allocation
    // end solution
}

/// Gives one name to the two ends of each copy that it can, the hottest copy first. The interval
/// of a name that goes is left empty.
fn coalesce(f: &mut MFunction, intervals: &mut Table<VReg, Interval>) {
    // Step 3: decide what merges, keep `intervals` up to date, and rename once at the end.
    // solution 3
    let mut leaders = Leaders::default();
    for copy in hottest_copies(f) {
        let (Reg::Virtual(to), Reg::Virtual(from)) = copy else { continue };
        let (to, from) = (leaders.of(to), leaders.of(from));
        if f.class(to) == f.class(from) && !intervals[to].overlaps(&intervals[from]) {
            let (kept, gone) = (to.min(from), to.max(from));
            let interval = std::mem::take(&mut intervals[gone]);
            intervals[kept].absorb(interval);
            leaders.merge(kept, gone);
        }
    }
    f.rename(|vreg| leaders.of(vreg));
    // end solution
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
        // solution 1: give `vreg` the first of its candidates that is free
        let interval = self.allocation.interval(vreg);
        let free = self.candidates(vreg).find(|&preg| self.allocation.is_free(preg, interval));
        // solution 2
        let free = free.or_else(|| self.evict_for(vreg, left_over));
        // end solution
        match free {
            Some(preg) => self.allocation.assign(vreg, preg),
            None => left_over.push(vreg),
        }
        // end solution
    }

    /// Clears for `vreg` the register whose densest tenant is least dense, if `vreg` is denser yet.
    fn evict_for(&mut self, vreg: VReg, left_over: &mut Vec<VReg>) -> Option<PReg> {
        // solution 2: evict the values that have least need of a register
        let interval = self.allocation.interval(vreg);
        let (mut best, mut to_beat) = (None, self.densities[vreg]);
        for preg in self.candidates(vreg) {
            let densities = || self.allocation.tenants(preg, interval).map(|it| self.densities[it]);
            if !self.allocation.fixed(preg).overlaps(interval) && densities().all(|it| it < to_beat)
            {
                (best, to_beat) = (Some(preg), densities().fold(0.0, f32::max));
            }
        }
        let evicted: OrderedSet<VReg> = self.allocation.tenants(best?, interval).collect();
        for tenant in evicted {
            self.allocation.spill(tenant);
            left_over.push(tenant);
        }
        best
        // end solution
    }

    /// Gives registers to the parts of the interval of `vreg` where that gains most.
    fn place_parts(&mut self, vreg: VReg) {
        let mut rest = self.allocation.interval(vreg).clone();
        // An evicted value may simply fit somewhere else.
        if let Some(preg) = self.candidates(vreg).find(|&it| self.allocation.is_free(it, &rest)) {
            return self.allocation.assign(vreg, preg);
        }
        // Step 4: `rest` has no register yet. Split it, at most `SPLITS` times.
        // solution 4
        for _ in 0..SPLITS {
            let splitter = Splitter::new(self.f, &self.allocation, &rest, &self.mentions[vreg]);
            let (mut best, mut to_beat) = (None, 0.0);
            for preg in self.candidates(vreg) {
                let region = splitter.region(&self.allocation, preg);
                let gain = region.gain - self.cost_to_open(preg);
                if gain > to_beat {
                    (best, to_beat) = (Some(region), gain);
                }
            }
            let Some(region) = best else { return };
            self.allocation.assign_part(vreg, &region.part, region.preg);
            rest = rest.without(&region.part);
        }
        // end solution
    }

    /// The registers that `vreg` may have, each once. Those that would save a copy come first.
    fn candidates(&self, vreg: VReg) -> impl Iterator<Item = PReg> + use<> {
        // Step 1: put the hints first.
        // solution 1
        // stub: self.f.allocatable(self.f.class(vreg))
        let register = |partner: &Reg| match *partner {
            Reg::Physical(preg) => Some(preg),
            Reg::Virtual(other) => self.allocation.register_of(other),
        };
        let all = || self.f.allocatable(self.f.class(vreg));
        let mut unseen: RegSet = all().collect();
        let hints: Vec<PReg> = self.partners[vreg].iter().filter_map(register).collect();
        hints.into_iter().chain(all()).filter(move |&preg| {
            let is_new = unseen.contains(preg);
            unseen.remove(preg);
            is_new
        })
        // end solution
    }

    fn cost_to_open(&self, preg: PReg) -> f32 {
        let is_first = self.f.callee_saved.contains(preg) && !self.allocation.is_in_use(preg);
        if is_first { SAVE_AND_RESTORE } else { 0.0 }
    }
}

/// What a value with these mentions would cost on the stack, in one call of the function.
fn weight(f: &MFunction, mentions: &[Mention]) -> f32 {
    // Step 2: each mention costs something, as often as its block runs.
    // solution 2
    // stub: 0.0
    let cost: f32 = mentions.iter().map(|it| it.cost() * f[it.block].frequency).sum();
    // To make a constant again is cheaper than to load it, and it is never stored.
    if is_constant(mentions) { cost / 2.0 } else { cost }
    // end solution
}
