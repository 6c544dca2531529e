//! Promotion of stack slots: a variable in memory becomes SSA values, with phis where they meet.
//!
//! If a slot is only ever loaded and stored, each load gives what the latest store wrote. That
//! store dominates the load, unless paths with different stores meet on the way, which they do at
//! the iterated dominance frontier of the stores. So phis go there first, wherever the variable is
//! live. Then one walk down the dominator tree gives each load the closest value above it.
//!
//! Each search takes a block at most once for each slot, and so ends. The method is from Cytron,
//! Ferrante, Rosen, Wegman and Zadeck, "Efficiently Computing Static Single Assignment Form and
//! the Control Dependence Graph" (1991).
//!
//! # Contract
//!
//! - **Given:** any function, and its dominators and their frontiers. An `alloca` may be in any
//!   block, and unreachable blocks may use it.
//! - **Achieve:** a slot that is only loaded and stored, all as one type, is gone, with its loads,
//!   stores and lifetime markers. That type need not be the declared one. A slot whose address was
//!   held only in such a slot goes too, though you may cut a long chain short. There is a new phi
//!   only where values meet and the variable is live. A slot holds `undef`, and never poison, after
//!   its `alloca` and after each lifetime marker.
//! - **Leave alone:** a slot with any other use, or with a volatile or atomic access. Every slot of
//!   a function that calls one which returns twice. All other memory.
//! - **Your choice:** the algorithm, the names and order of the phis, what a load gives in a block
//!   that never runs, and whether to make remarks.

use whittle_pass::*;

/// Promoting a pointer may free the slot that it pointed at, for the next round. The bound keeps a
/// long chain of those from costing a walk of the function for each link.
const ROUNDS: usize = 8;

/// Promotes the stack slots of `f` whose addresses do not escape.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: find the variables, rename them, and erase their slots.
    // Step 2: mind calls that return twice, and slots that an earlier round sets free.
    // Step 4: place the phis before you rename.
    todo!("step 1: promote the slots of `f`")
}

/// What is known of a slot that is being promoted.
struct Variable {
    ty: Type,
    /// The blocks that write it.
    writers: OrderedSet<Block>,
    /// The blocks that read it before they write it, and so want its value from another block.
    readers: OrderedSet<Block>,
    /// The values that `rename` has seen it take, and in which blocks. The latest is last.
    history: Vec<(Block, Value)>,
}

/// The variables, each under its `alloca`.
type Variables = OrderedMap<Inst, Variable>;

/// The new phis of each block, each as `(slot, phi)`.
type Phis = Table<Block, Vec<(Inst, Inst)>>;

/// The type of the values in `slot`, which is an `alloca`, if it can be promoted.
fn promotable_type(f: &Function, slot: Inst) -> Option<Type> {
    let Op::Alloca { ty: declared, .. } = f[slot] else { return None };
    // Step 2: whatever else gets the address could reach the memory unseen.
    Some(declared)
}

/// Gives each variable an empty phi wherever it needs one.
fn place_phis(f: &mut Function, tree: &DomTree, variables: &Variables) -> Phis {
    // Step 4: a phi goes in each of the variable's `live_joins`.
    todo!("step 4: make the empty phis")
}

/// The blocks at which different values of `variable` may meet.
fn joins(f: &Function, tree: &DomTree, variable: &Variable) -> OrderedSet<Block> {
    // Step 4: where does the value from a writer meet another?
    // Step 5: a phi writes the variable too.
    todo!("step 4: find the joins of `variable`")
}

/// Those of `joins` at whose start `variable` is live: some path reads it before it writes it.
fn live_joins(
    f: &Function,
    tree: &DomTree,
    variable: &Variable,
    joins: OrderedSet<Block>,
) -> OrderedSet<Block> {
    // Step 6: at which of them can the value still be read?
    joins
}

/// Replaces each load of a variable with its value, erases its stores, and fills in its phis.
fn rename(f: &mut Function, tree: &DomTree, variables: &mut Variables, phis: &Phis) {
    // Step 1: walk down the tree, and keep the history of each variable.
    // Step 4: a phi gives its variable a value, and wants one from each predecessor.
    todo!("step 1: replace the loads and erase the stores")
}

impl Variable {
    /// The value that the variable has at the place in `block` that `rename` has reached.
    fn value_in(&mut self, block: Block, tree: &DomTree) -> Value {
        // Step 1: it is the latest in its history.
        // Step 3: some of the history is from blocks that the walk has left for good.
        todo!("step 1: give the variable's value")
    }
}

/// What an instruction does to a slot.
#[derive(Clone, Copy, PartialEq)]
enum Touch {
    /// A `load`.
    Read,
    /// A `store` of this value.
    Write(Value),
    /// The `alloca` itself, or a lifetime marker. After it the slot holds `undef`.
    Forget,
}

/// The instruction whose result `inst` uses as the address of a slot, and what it does there.
fn touch(f: &Function, inst: Inst) -> Option<(Inst, Touch)> {
    todo!("step 1: tell what `inst` does, and to which slot")
}

/// The slots that can be promoted, with the blocks that read and write them.
fn find_variables(f: &Function) -> Variables {
    // Step 1: each slot that has a `promotable_type` is a variable.
    // Step 4: note its readers and writers.
    todo!("step 1: find the variables")
}
