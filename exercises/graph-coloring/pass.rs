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
        todo!("step 1: join the values that are live together")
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
        values
    }
}

/// The values of `f`, from the best to spill to the worst.
fn cheapest_first(f: &MFunction, graph: &Graph) -> Vec<VReg> {
    // Step 2: weigh what a spill costs against how many neighbours it helps.
    f.vregs().collect()
}

/// Gives each value a register that its neighbours have left, from the top of the `stack` down.
fn select(f: &MFunction, graph: &Graph, stack: Vec<VReg>, allocation: &mut Allocation) {
    // Step 1: take the first register that is left. Step 4: prefer that of a partner.
    todo!("step 1: colour the values, the last first")
}

/// Gives one name to the two ends of each copy where that is safe, the hottest copy first. A name
/// that goes is left with no neighbours and an empty interval.
fn coalesce(f: &mut MFunction, graph: &mut Graph, intervals: &mut Table<VReg, Interval>) {
    // Step 3: keep the graph and the intervals up to date, and rename once at the end.
}
