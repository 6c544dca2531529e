//! Allocation by priority, in the manner of Chow and Hennessy: no decision is ever taken back.
//!
//! After coalescing, the values choose in the order of their density. Whatever is in a value's way
//! has a better claim than it has, so there is nobody to evict. One that finds no register for all
//! its life is split on the spot, before lesser values can take the places that it needs most. A
//! register is only ever booked for a time when it is free, so no two values meet.

use std::mem::take;

use whittle_pass::backend::*;

/// Added to each length, so that a very short interval does not count as very dense.
const LENGTH_BIAS: f32 = 50.0;
/// The most regions that one value is given, which bounds the time that it takes.
const MAX_REGIONS: usize = 8;
/// The instructions that save and restore a callee-saved register.
const PUSH_AND_POP: f32 = 2.0;

/// Decides which value of `f` is in which register, and when.
pub fn run(f: &mut MFunction, liveness: Liveness) -> Allocation {
    let mut intervals = liveness.intervals;
    coalesce(f, &mut intervals);
    let mut allocator = Allocator::new(f, intervals);
    let mentions = mentions(f);

    let mut queue = Vec::new();
    for vreg in f.vregs() {
        let length = allocator.allocation.interval(vreg).len();
        if length > 0 {
            queue.push((vreg, weight(f, &mentions[vreg]) / (length as f32 + LENGTH_BIAS)));
        }
    }
    queue.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    for (vreg, _) in queue {
        match allocator.best_free_register(vreg) {
            Some(preg) => allocator.allocation.assign(vreg, preg),
            None => allocator.split(vreg, &mentions[vreg]),
        }
    }
    allocator.allocation
}

/// What it would cost to keep a value on the stack.
fn weight(f: &MFunction, mentions: &[Mention]) -> f32 {
    let total: f32 = mentions.iter().map(|it| it.cost() * f[it.block].frequency).sum();
    // To make a constant again is cheaper than to load it.
    if is_constant(mentions) { total / 2.0 } else { total }
}

/// The two ends of each copy, and how often it runs.
fn copies(f: &MFunction) -> Vec<(Reg, Reg, f32)> {
    let mut copies = Vec::new();
    for &block in &f.order {
        let ends = f[block].insts.iter().filter_map(MInst::as_copy);
        copies.extend(ends.map(|(to, from)| (to, from, f[block].frequency)));
    }
    copies
}

/// Gives one name to the ends of each copy that are never live together, the hottest copy first.
fn coalesce(f: &mut MFunction, intervals: &mut Table<VReg, Interval>) {
    let mut copies = copies(f);
    copies.sort_by(|(.., one), (.., other)| other.total_cmp(one));
    let mut merged_into: Table<VReg, Option<VReg>> = Table::new();
    for copy in copies {
        let (Reg::Virtual(to), Reg::Virtual(from), _) = copy else { continue };
        let (to, from) = (leader(&mut merged_into, to), leader(&mut merged_into, from));
        if to != from && f.class(to) == f.class(from) && !intervals[to].overlaps(&intervals[from]) {
            let interval = take(&mut intervals[to]);
            intervals[from].absorb(interval);
            merged_into[to] = Some(from);
        }
    }
    f.rename(|vreg| leader(&mut merged_into, vreg));
}

/// The name that the group of `vreg` goes by. Each search halves the path for the next.
fn leader(merged_into: &mut Table<VReg, Option<VReg>>, mut vreg: VReg) -> VReg {
    while let Some(parent) = merged_into[vreg] {
        let further = merged_into[parent].unwrap_or(parent);
        merged_into[vreg] = Some(further);
        vreg = further;
    }
    vreg
}

struct Allocator<'f> {
    f: &'f MFunction,
    allocation: Allocation,
    /// For each value, the other end of each of its copies, and how often that copy runs.
    partners: Table<VReg, Vec<(Reg, f32)>>,
    /// When each register is wanted by a value that is copied to it or from it.
    wanted: Table<PReg, Interval>,
}

impl<'f> Allocator<'f> {
    fn new(f: &'f MFunction, intervals: Table<VReg, Interval>) -> Self {
        let mut partners: Table<VReg, Vec<(Reg, f32)>> = Table::new();
        let mut wishes: OrderedSet<(VReg, PReg)> = OrderedSet::default();
        for (to, from, frequency) in copies(f) {
            for (one, other) in [(to, from), (from, to)] {
                let Reg::Virtual(vreg) = one else { continue };
                partners[vreg].push((other, frequency));
                if let Reg::Physical(preg) = other {
                    wishes.insert((vreg, preg));
                }
            }
        }
        let allocation = Allocation::new(f, intervals);
        let mut wanted: Table<PReg, Interval> = Table::new();
        for (vreg, preg) in wishes {
            if allocation.is_free(preg, allocation.interval(vreg)) {
                wanted[preg].absorb(allocation.interval(vreg).clone());
            }
        }
        Allocator { f, allocation, partners, wanted }
    }

    /// Of the registers that are free for all of `vreg`, the one that saves the most copies. Among
    /// equals it is the cheapest, and then one that no value which has yet to choose is hoping for.
    fn best_free_register(&self, vreg: VReg) -> Option<PReg> {
        let mut saved: Table<PReg, f32> = Table::new();
        for &(partner, frequency) in &self.partners[vreg] {
            let home = match partner {
                Reg::Physical(preg) => Some(preg),
                Reg::Virtual(other) => self.allocation.register_of(other),
            };
            if let Some(preg) = home {
                saved[preg] += frequency;
            }
        }
        let interval = self.allocation.interval(vreg);
        let cost = |preg| self.cost_to_open(preg) - saved[preg];
        let is_wanted = |preg: PReg| self.wanted[preg].overlaps(interval);
        self.f
            .allocatable(self.f.class(vreg))
            .filter(|&preg| self.allocation.is_free(preg, interval))
            .min_by(|&a, &b| cost(a).total_cmp(&cost(b)).then(is_wanted(a).cmp(&is_wanted(b))))
    }

    /// Gives `vreg` registers for the parts of its interval where they gain most.
    fn split(&mut self, vreg: VReg, mentions: &[Mention]) {
        let mut rest = self.allocation.interval(vreg).clone();
        for _ in 0..MAX_REGIONS {
            let splitter = Splitter::new(self.f, &self.allocation, &rest, mentions);
            let profit = |region: &Region| region.gain - self.cost_to_open(region.preg);
            let best = self
                .f
                .allocatable(self.f.class(vreg))
                .map(|preg| splitter.region(&self.allocation, preg))
                .filter(|region| profit(region) > 0.0)
                .min_by(|a, b| profit(b).total_cmp(&profit(a)));
            let Some(region) = best else { return };
            self.allocation.assign_part(vreg, &region.part, region.preg);
            rest = rest.without(&region.part);
        }
    }

    /// Only the first value in a callee-saved register pays for saving it.
    fn cost_to_open(&self, preg: PReg) -> f32 {
        let must_save = self.f.callee_saved.contains(preg) && !self.allocation.is_in_use(preg);
        if must_save { PUSH_AND_POP } else { 0.0 }
    }
}
