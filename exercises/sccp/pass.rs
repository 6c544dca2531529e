//! Sparse conditional constant propagation: supposes the best, and retreats only as far as it must.
//!
//! At first no edge is known to run, and no value has been seen. Running the function in the
//! abstract then adds edges, and lowers each value from *unseen* to *one constant* to *varies*.
//! When nothing more changes, the suppositions that are left support one another, and so are true.
//! Only then is the function changed.
//!
//! It ends because an edge is added once and a value is lowered only a few times. The method is
//! from Wegman and Zadeck, "Constant Propagation with Conditional Branches" (1991).
//!
//! # Contract
//!
//! - **Given:** any function, and `cx.fold`, which knows the result of an operation on constants.
//! - **Achieve:** each value that is one constant at the best fixed point is replaced with it. A
//!   phi counts only its live edges. A `select` is the value that it picks, or else the meet of
//!   both. Poison gives way to any constant, and `undef` to a number or a pointer. Blocks that are
//!   not live are gone, and a terminator with one live edge is a jump.
//! - **Leave alone:** whatever `cx.fold` does not know varies, and so does a parameter. `undef`
//!   must not become poison, or a constant that holds some. A branch on a constant that only the
//!   linker knows keeps its edges.
//! - **Your choice:** the order of the visits, the tables, and a richer lattice. No test calls
//!   `solver`, and you may delete it with its `impl`.

use whittle_pass::*;

/// Replaces the values of `f` that are constant, and cuts the edges that never run.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: solve, and only then replace the constants.
    // Step 4: cut the dead edges too.
    todo!("step 1: solve `f`, and act on what is found")
}

/// The fact about a value that is sometimes as `one` says, and sometimes as `other` does. A `Fact`
/// is `Unseen`, a `Constant(Const)` or `Varies`.
fn meet(one: Fact, other: Fact) -> Fact {
    // Step 1: this is the table in the chapter.
    // Step 5: some constants that differ can still agree.
    todo!("step 1: combine the two facts")
}

/// Whether `vague` leaves the compiler free to use `constant` in its place.
fn can_stand_for(constant: Const, vague: Const) -> bool {
    todo!("step 5: say what poison and `undef` may become")
}

/// All that is supposed about a function.
#[derive(Default)]
struct Suppositions {
    params: Table<Param, Fact>,
    facts: Table<Inst, Fact>,
    live_blocks: Table<Block, bool>,
    live_edges: OrderedSet<(Block, Block)>,
    /// The instructions whose operands or incoming edges have changed since they were last visited.
    worklist: Worklist<Inst>,
}

/// What is supposed about `f` once nothing more changes.
fn solve(f: &Function, cx: &Context) -> Suppositions {
    // Step 1: start at the entry, and visit instructions until there is no more to do.
    todo!("step 1: find the fixed point")
}

impl Suppositions {
    /// Works out again what `inst` does, if its block is live.
    fn visit(&mut self, f: &Function, inst: Inst, cx: &Context) {
        // Step 1: a terminator may make edges live. Anything else may lower its own fact.
        todo!("step 1: visit `inst`")
    }

    /// Control has found a new way into `block`. The first time, all of it needs a visit. After
    /// that only its phis do, since nothing else can tell the ways apart.
    fn enter(&mut self, f: &Function, block: Block) {
        todo!("step 1: make `block` live")
    }

    /// What is supposed about any operand.
    fn fact(&self, value: Value) -> Fact {
        todo!("step 1: look up the fact about `value`")
    }

    /// Takes in that `inst` may also be as `fact` says.
    fn lower(&mut self, f: &Function, inst: Inst, fact: Fact) {
        // Step 1: who must hear of it, and when?
        todo!("step 1: meet `fact` with the old one")
    }

    /// The result of anything but a phi or a terminator, given the facts about its operands.
    fn evaluate(&self, op: &Op, cx: &Context) -> Fact {
        // Step 1: what can be said now, and what has to wait?
        // Step 4: a `select` that does not fold need not vary.
        todo!("step 1: evaluate `op`")
    }

    /// The result of `phi`, which is in `block`.
    fn evaluate_phi(&self, phi: &Phi, block: Block) -> Fact {
        // Step 2: it is one of its values.
        // Step 3: not every entry has a say.
        todo!("step 2: evaluate `phi`")
    }

    /// Where the terminator `op` may go, as far as is supposed now.
    fn possible_targets(&self, op: &Op) -> Vec<Block> {
        // Step 3: go by the fact about what it tests.
        op.targets().collect()
    }
}

/// Makes the graph of `f` the one that was found to run.
fn cut_dead_edges(f: &mut Function, found: &Suppositions) {
    // Step 4: cut away the blocks and edges that are not live.
}

/// Lends all of the above to `ipsccp`, a later exercise. Nothing from here on is needed for this one.
pub fn solver(f: &Function) -> Box<dyn Solver> {
    let mut supposed = Suppositions::default();
    supposed.enter(f, f.entry());
    Box::new(supposed)
}

impl Solver for Suppositions {
    fn advance(&mut self, f: &Function, cx: &Context) -> Option<Inst> {
        loop {
            let inst = self.worklist.pop()?;
            if matches!(f[inst], Op::Call(_) | Op::Return(_)) && self.live_blocks[f.block_of(inst)]
            {
                return Some(inst);
            }
            self.visit(f, inst, cx);
        }
    }

    fn fact_about(&self, value: Value) -> Fact {
        self.fact(value)
    }

    fn suppose(&mut self, f: &Function, value: Value, fact: Fact) -> bool {
        let old = self.fact(value);
        match value {
            Value::Inst(call) => self.lower(f, call, fact),
            Value::Param(param) if meet(old, fact) != old => {
                self.params[param] = meet(old, fact);
                self.worklist.extend(f.users(param));
            }
            _ => {}
        }
        self.fact(value) != old
    }

    fn meet(&self, one: Fact, other: Fact) -> Fact {
        meet(one, other)
    }

    fn finish(&self, f: &mut Function) {
        for inst in f.insts() {
            match (&f[inst], self.facts[inst]) {
                (Op::Call(_), _) => {}
                (_, Fact::Constant(constant)) => f.replace(inst, constant),
                // It waits for the result of a call that never returns.
                (Op::Branch { condition: tested, .. } | Op::Switch { value: tested, .. }, _)
                    if self.fact(*tested) == Fact::Unseen =>
                {
                    f.set_op(inst, Op::Unreachable);
                }
                _ => {}
            }
        }
        cut_dead_edges(f, self);
    }
}
