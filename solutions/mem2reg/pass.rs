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
    // solution 1: promote the slots of `f`
    // A `longjmp` comes back along an edge that the graph does not have. Memory is right on it too.
    // solution 2
    if let Some(call) = f.insts().into_iter().find(|&inst| cx.module().returns_twice(&f[inst])) {
        return cx.missed(f, call, || "this may return twice, so all slots stay".into());
    }
    // end solution
    for _ in 0..ROUNDS {
        let mut variables = find_variables(f);
        if variables.is_empty() {
            break;
        }
        let tree = cx.dominators(f);
        // solution 4
        // stub: let phis = Phis::new();
        let phis = place_phis(f, &tree, &variables);
        // end solution
        rename(f, &tree, &mut variables, &phis);
        for &slot in variables.keys() {
            cx.remark(f, slot, || "promoted this slot to SSA values".into());
            f.erase(slot);
        }
    }
    for slot in f.allocas() {
        cx.missed(f, slot, || "this slot is not just loaded and stored as one type".into());
    }
    // end solution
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
    // solution 2
    // stub: Some(declared)
    let mut types = Vec::new();
    for user in f.users(slot) {
        match f[user] {
            Op::Load { ty, access, .. } if access.is_plain() => types.push(ty),
            Op::Store { value, access, .. } if access.is_plain() && value != slot.into() => {
                types.push(f.type_of(value));
            }
            Op::Intrinsic { which: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd, .. } => {}
            _ => return None,
        }
    }
    // It need not be the declared type: rustc declares every slot as an array of bytes.
    types.dedup();
    (types.len() <= 1).then(|| types.pop().unwrap_or(declared))
    // end solution
}

/// Gives each variable an empty phi wherever it needs one.
fn place_phis(f: &mut Function, tree: &DomTree, variables: &Variables) -> Phis {
    // Step 4: a phi goes in each of the variable's `live_joins`.
    // solution 4: make the empty phis
    let mut phis = Phis::new();
    // Backward, since each phi goes in front of the others.
    for (&slot, variable) in variables.iter().rev() {
        // Most variables never carry a value out of a block.
        if variable.readers.is_empty() {
            continue;
        }
        watch("mem2reg", || {
            Frame::new(slot, "is written in", &variable.writers).at(f.block_of(slot), f)
        });
        let joins = joins(f, tree, variable);
        for block in live_joins(f, tree, variable, joins) {
            let phi = f.at_start(block).phi(variable.ty);
            f.set_name(phi, f.name_of(slot));
            phis[block].push((slot, phi));
            watch("mem2reg", || Frame::new(phi, "is a new phi for", [slot]).at(block, f));
        }
    }
    phis
    // end solution
}

/// The blocks at which different values of `variable` may meet.
fn joins(f: &Function, tree: &DomTree, variable: &Variable) -> OrderedSet<Block> {
    // Step 4: where does the value from a writer meet another?
    // Step 5: a phi writes the variable too.
    // solution 4: find the joins of `variable`
    let mut joins = OrderedSet::default();
    let mut writers: Vec<Block> = variable.writers.iter().copied().collect();
    while let Some(writer) = writers.pop() {
        for &join in tree.frontier(f, writer) {
            if joins.insert(join) {
                // solution 5
                writers.push(join);
                // end solution
            }
        }
        watch("mem2reg", || {
            Frame::new(writer, "has the frontier", tree.frontier(f, writer))
                .list("Worklist", writers.iter().rev())
                .list("Joins", &joins)
                .at(writer, f)
        });
    }
    joins
    // end solution
}

/// Those of `joins` at whose start `variable` is live: some path reads it before it writes it.
fn live_joins(
    f: &Function,
    tree: &DomTree,
    variable: &Variable,
    joins: OrderedSet<Block>,
) -> OrderedSet<Block> {
    // Step 6: at which of them can the value still be read?
    // solution 6
    // stub: joins
    // Nothing happens to the variable between one of these blocks and the next below it, so the
    // search leaps over all others. A long function then costs no more than a short one.
    let landmarks = Landmarks::new(tree, variable.writers.iter().chain(&joins).copied());
    let mut live = OrderedSet::default();
    let mut wanted_in: Vec<Block> = variable.readers.iter().copied().collect();
    while let Some(block) = wanted_in.pop() {
        let before = if !joins.contains(&block) {
            Vec::from_iter(tree.parent(block))
        } else if live.insert(block) {
            f.predecessors(block)
        } else {
            continue;
        };
        let sources = before.into_iter().filter_map(|from| landmarks.closest(from));
        wanted_in.extend(sources.filter(|source| !variable.writers.contains(source)));
    }
    live
    // end solution
}

/// Replaces each load of a variable with its value, erases its stores, and fills in its phis.
fn rename(f: &mut Function, tree: &DomTree, variables: &mut Variables, phis: &Phis) {
    // Step 1: walk down the tree, and keep the history of each variable.
    // Step 4: a phi gives its variable a value, and wants one from each predecessor.
    // solution 1: replace the loads and erase the stores
    // Blocks that cannot run come last. Their loads must go too, and any value will do for them.
    let unreachable = f.blocks().into_iter().filter(|&block| !tree.is_reachable(block));
    for block in tree.preorder().iter().copied().chain(unreachable) {
        // solution 4
        for &(slot, phi) in &phis[block] {
            variables[&slot].history.push((block, phi.into()));
        }
        // end solution

        for inst in f.insts_in(block) {
            let Some((slot, touch)) = touch(f, inst) else { continue };
            let Some(variable) = variables.get_mut(&slot) else { continue };
            match touch {
                Touch::Read => f.replace(inst, variable.value_in(block, tree)),
                Touch::Write(value) => variable.history.push((block, value)),
                Touch::Forget => variable.history.push((block, Const::Undef(variable.ty).into())),
            }
            if touch != Touch::Read && inst != slot {
                f.erase(inst);
            }
            watch("mem2reg", || {
                Frame::new(slot, "holds", [variable.value_in(block, tree)]).at(block, f)
            });
        }

        // solution 4
        for successor in f.successors(block) {
            for &(slot, phi) in &phis[successor] {
                f.set_incoming(phi, block, variables[&slot].value_in(block, tree));
            }
        }
        // end solution
    }
    // end solution
}

impl Variable {
    /// The value that the variable has at the place in `block` that `rename` has reached.
    fn value_in(&mut self, block: Block, tree: &DomTree) -> Value {
        // Step 1: it is the latest in its history.
        // Step 3: some of the history is from blocks that the walk has left for good.
        // solution 1: give the variable's value
        // solution 3
        while self.history.pop_if(|&mut (from, _)| !tree.dominates(from, block)).is_some() {}
        // end solution
        self.history.last().map_or(Const::Undef(self.ty).into(), |&(_, value)| value)
        // end solution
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
    // solution 1: tell what `inst` does, and to which slot
    let (address, touch) = match f[inst] {
        Op::Load { address, .. } => (address, Touch::Read),
        Op::Store { address, value, .. } => (address, Touch::Write(value)),
        Op::Alloca { .. } => (inst.into(), Touch::Forget),
        Op::Intrinsic {
            which: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd,
            ref args,
            ..
        } => (args[0], Touch::Forget),
        _ => return None,
    };
    Some((address.as_inst()?, touch))
    // end solution
}

/// The slots that can be promoted, with the blocks that read and write them.
fn find_variables(f: &Function) -> Variables {
    // Step 1: each slot that has a `promotable_type` is a variable.
    // Step 4: note its readers and writers.
    // solution 1: find the variables
    let mut variables = Variables::default();
    for slot in f.allocas() {
        if let Some(ty) = promotable_type(f, slot) {
            let (writers, readers, history) = Default::default();
            variables.insert(slot, Variable { ty, writers, readers, history });
        }
    }
    // solution 4
    if variables.is_empty() {
        return variables;
    }
    for inst in f.insts() {
        let Some((slot, touch)) = touch(f, inst) else { continue };
        let Some(variable) = variables.get_mut(&slot) else { continue };
        let block = f.block_of(inst);
        if touch != Touch::Read {
            variable.writers.insert(block);
        } else if !variable.writers.contains(&block) {
            variable.readers.insert(block);
        }
    }
    // end solution
    variables
    // end solution
}
