//! Register allocation by graph colouring: values that are live together are neighbours in a graph,
//! and no two neighbours get the same register.
//!
//! A value with fewer neighbours than registers is sure to get one, so it is set aside, and that
//! helps its neighbours in turn. Where no such value is left, the cheapest is set aside in hope.
//! The values then get their registers in the opposite order. Beforehand, the two ends of a copy
//! are merged wherever that cannot make the graph harder to colour.
//!
//! This is Chaitin's allocator, with the optimism and the conservative coalescing of Briggs. It
//! ends because each value is set aside once.
//!
//! # Contract
//!
//! - **Given:** a function in machine IR with no phis, the interval of each virtual register, and a
//!   guess at how often each block runs.
//! - **Achieve:** an `Allocation` in which each value is on the stack, or in a register that
//!   `f.allocatable` lists for its class. No register has two values at once, whatever their
//!   classes, or any during its fixed interval. Spill a value only if its neighbours leave it no
//!   register. Keep within the tests' budgets: hot loops run without stack accesses and moves that
//!   could be avoided, and no move is saved at the price of a spill.
//! - **Leave alone:** the instructions, except that you may give one name to values of one class
//!   that are never live together. The allocation must then have the intervals of the new names.
//!   Given code adds the stores and reloads.
//! - **Your choice:** how the graph is stored, the spill costs, the test that a merge must pass,
//!   how ties are broken, and what to do where more than 200 values are live at once.

use whittle_pass::backend::*;

/// The most values that are live at once in the graph. Without a limit, its edges could grow as the
/// square of the function.
const CROWD: usize = 200;

/// Decides which value of `f` is in which register.
pub fn run(f: &mut MFunction, liveness: Liveness) -> Allocation {
    let mut intervals = liveness.intervals;
    let mut graph = Graph::build(f, &Allocation::new(f, intervals.clone()));
    coalesce(f, &mut graph, &mut intervals);
    let stack = graph.simplify(cheapest_first(f, &graph));
    let mut allocation = Allocation::new(f, intervals);
    select(f, &graph, stack, &mut allocation);
    allocation
}

/// The interference graph.
#[derive(Default)]
struct Graph {
    /// The values that each value may not share a register with.
    neighbours: Table<VReg, OrderedSet<VReg>>,
    /// The registers that each value could have if it had no neighbours.
    usable: Table<VReg, RegSet>,
}

impl Graph {
    /// `empty` knows the intervals, and has given out no register.
    fn build(f: &MFunction, empty: &Allocation) -> Graph {
        // Step 1: find what is usable for each value, and then sweep over all segments.
        // solution 1: join the values that are live together
        let mut graph = Graph::default();
        let mut segments = Vec::new();
        for vreg in f.vregs() {
            let (interval, all) = (empty.interval(vreg), f.allocatable(f.class(vreg)));
            graph.usable[vreg] = all.filter(|&it| !empty.fixed(it).overlaps(interval)).collect();
            segments.extend(interval.segments().iter().map(|&segment| (segment, vreg)));
        }
        segments.sort_by_key(|(segment, _)| segment.start);

        let mut live: Vec<(Segment, VReg)> = Vec::new();
        for (segment, vreg) in segments {
            live.retain(|(other, _)| other.end > segment.start);
            for &(_, other) in &live {
                if !(graph.usable[vreg] & graph.usable[other]).is_empty() {
                    graph.join(vreg, other);
                }
            }
            live.push((segment, vreg));
            if live.len() > CROWD {
                // The one that has been live for longest stays on the stack, and needs no edges.
                graph.usable[live.remove(0).1] = RegSet::default();
            }
        }
        graph
        // end solution
    }

    /// Adds an edge.
    fn join(&mut self, a: VReg, b: VReg) {
        self.neighbours[a].insert(b);
        self.neighbours[b].insert(a);
    }

    /// Whether the neighbours of `vreg` are enough to take all its registers.
    fn is_significant(&self, vreg: VReg) -> bool {
        self.neighbours[vreg].len() >= self.usable[vreg].len()
    }

    /// The order in which `values` are set aside. Where none is sure of a register, the first of
    /// them that is left goes next.
    fn simplify(&self, values: Vec<VReg>) -> Vec<VReg> {
        // Step 2: count each value's neighbours down as they go, and leave the graph as it is.
        // solution 2
        // stub: values
        let mut degrees: Table<VReg, usize> = Table::new();
        values.iter().for_each(|&vreg| degrees[vreg] = self.neighbours[vreg].len());
        let mut sure: Vec<VReg> = values.clone();
        sure.retain(|&vreg| !self.is_significant(vreg));
        let mut in_doubt = values.into_iter();

        let mut stack = OrderedSet::default();
        while let Some(vreg) = sure.pop().or_else(|| in_doubt.next()) {
            if stack.insert(vreg) {
                for &neighbour in &self.neighbours[vreg] {
                    if degrees[neighbour] == self.usable[neighbour].len() {
                        sure.push(neighbour);
                    }
                    degrees[neighbour] -= 1;
                }
                watch("graph-coloring", || {
                    Frame::new(vreg, "is set aside with degree", [degrees[vreg]]).list(
                        "Sure of a register",
                        sure.iter().rev().filter(|&it| !stack.contains(it)),
                    )
                });
            }
        }
        stack.into_iter().collect()
        // end solution
    }
    // solution 3

    /// Whether a merger of `gone` into `kept` leaves the graph as easy to colour as it is.
    fn can_merge(&self, kept: VReg, gone: VReg) -> bool {
        let (ours, theirs) = (&self.neighbours[kept], &self.neighbours[gone]);
        let usable = self.usable[kept] & self.usable[gone];
        let is_significant = |vreg: &&VReg| self.is_significant(**vreg);
        let gained = theirs.iter().filter(|&it| !ours.contains(it)).filter(is_significant);
        // George: neither loses a register, and `kept` gains no neighbour that matters.
        let george = self.usable[kept] == self.usable[gone] && gained.clone().next().is_none();
        // Briggs: fewer neighbours matter than there are registers.
        let significant = ours.iter().filter(is_significant).chain(gained);
        george || significant.take(usable.len()).count() < usable.len()
    }

    /// Gives `kept` the neighbours and the limits of `gone`, which leaves the graph.
    fn merge(&mut self, kept: VReg, gone: VReg) {
        for neighbour in std::mem::take(&mut self.neighbours[gone]) {
            self.neighbours[neighbour].swap_remove(&gone);
            self.join(kept, neighbour);
        }
        self.usable[kept] = self.usable[kept] & self.usable[gone];
    }
    // end solution
}

/// The values of `f`, from the best to spill to the worst.
fn cheapest_first(f: &MFunction, graph: &Graph) -> Vec<VReg> {
    // Step 2: weigh what a spill costs against how many neighbours it helps.
    // solution 2
    // stub: f.vregs().collect()
    let mentions = mentions(f);
    let mut prices: Table<VReg, f32> = Table::new();
    for vreg in f.vregs() {
        let cost: f32 = mentions[vreg].iter().map(|it| it.cost() * f[it.block].frequency).sum();
        prices[vreg] = cost / graph.neighbours[vreg].len().max(1) as f32;
    }
    let mut values: Vec<VReg> = f.vregs().collect();
    values.sort_by(|&a, &b| prices[a].total_cmp(&prices[b]));
    values
    // end solution
}

/// Gives each value a register that its neighbours have left, from the top of the `stack` down.
fn select(f: &MFunction, graph: &Graph, stack: Vec<VReg>, allocation: &mut Allocation) {
    // Step 1: take the first register that is left. Step 4: prefer that of a partner.
    // solution 1: colour the values, the last first
    // solution 4
    let partners = partners_in(hottest_copies(f));
    // end solution
    for vreg in stack.into_iter().rev() {
        let taken = graph.neighbours[vreg].iter().filter_map(|&it| allocation.register_of(it));
        let free = graph.usable[vreg] - taken.collect();
        let candidates = f.allocatable(f.class(vreg));
        // solution 4
        let hints = partners[vreg].iter().filter_map(|&partner| match partner {
            Reg::Physical(preg) => Some(preg),
            Reg::Virtual(other) => allocation.register_of(other),
        });
        let candidates = hints.chain(candidates);
        // end solution
        if let Some(preg) = candidates.into_iter().find(|&preg| free.contains(preg)) {
            allocation.assign(vreg, preg);
        }
        watch("graph-coloring", || Frame::new(vreg, "gets", allocation.register_of(vreg)));
    }
    // end solution
}

/// Gives one name to the two ends of each copy where that is safe, the hottest copy first. A name
/// that goes is left with no neighbours and an empty interval.
fn coalesce(f: &mut MFunction, graph: &mut Graph, intervals: &mut Table<VReg, Interval>) {
    // Step 3: keep the graph and the intervals up to date, and rename once at the end.
    // solution 3
    let mut leaders = Leaders::default();
    for (to, from) in hottest_copies(f) {
        let (Reg::Virtual(to), Reg::Virtual(from)) = (to, from) else { continue };
        let mut ends = [to, from].map(|vreg| leaders.of(vreg));
        ends.sort_by_key(|&vreg| graph.neighbours[vreg].len());
        let [gone, kept] = ends;
        // No edge joins values that have no register in common, so only the intervals can tell.
        let are_apart = kept != gone && !intervals[kept].overlaps(&intervals[gone]);
        if are_apart && f.class(kept) == f.class(gone) && graph.can_merge(kept, gone) {
            graph.merge(kept, gone);
            let interval = std::mem::take(&mut intervals[gone]);
            intervals[kept].absorb(interval);
            leaders.merge(kept, gone);
            watch("graph-coloring", || Frame::new(kept, "absorbs", [gone]));
        }
    }
    f.rename(|vreg| leaders.of(vreg));
    // end solution
}
