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
    // solution 1: solve `f`, and act on what is found
    let found = solve(f, cx);
    for inst in f.insts() {
        if let Fact::Constant(constant) = found.facts[inst] {
            f.replace(inst, constant);
        }
    }
    // solution 4
    cut_dead_edges(f, &found);
    // end solution
    // end solution
}

/// The fact about a value that is sometimes as `one` says, and sometimes as `other` does. A `Fact`
/// is `Unseen`, a `Constant(Const)` or `Varies`.
fn meet(one: Fact, other: Fact) -> Fact {
    // Step 1: this is the table in the chapter.
    // Step 5: some constants that differ can still agree.
    // solution 1: combine the two facts
    match (one, other) {
        (Fact::Unseen, fact) | (fact, Fact::Unseen) => fact,
        (Fact::Constant(a), Fact::Constant(b)) if a == b => one,
        // solution 5
        (Fact::Constant(a), Fact::Constant(b)) if can_stand_for(a, b) => one,
        (Fact::Constant(a), Fact::Constant(b)) if can_stand_for(b, a) => other,
        // end solution
        _ => Fact::Varies,
    }
    // end solution
}

/// Whether `vague` leaves the compiler free to use `constant` in its place.
fn can_stand_for(constant: Const, vague: Const) -> bool {
    // solution 5: say what poison and `undef` may become
    match vague {
        Const::Poison(_) => true,
        // Poison is worse than `undef`, and a larger constant might hold some.
        Const::Undef(_) => {
            matches!(constant, Const::Int(_) | Const::Float(_) | Const::Null | Const::Address(..))
        }
        _ => false,
    }
    // end solution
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
    // solution 1: find the fixed point
    let mut supposed =
        Suppositions { params: Table::filled_with(Fact::Varies), ..Default::default() };
    supposed.enter(f, f.entry());
    while let Some(inst) = supposed.worklist.pop() {
        supposed.visit(f, inst, cx);
        watch("sccp", || {
            let fact = supposed.facts[inst];
            Frame::new(inst, if fact == Fact::Varies { "now" } else { "is" }, [fact])
                .list("Worklist", supposed.worklist.iter())
                .list("Live edges", &supposed.live_edges)
        });
    }
    supposed
    // end solution
}

impl Suppositions {
    /// Works out again what `inst` does, if its block is live.
    fn visit(&mut self, f: &Function, inst: Inst, cx: &Context) {
        // Step 1: a terminator may make edges live. Anything else may lower its own fact.
        // solution 1: visit `inst`
        let block = f.block_of(inst);
        if !self.live_blocks[block] || self.facts[inst] == Fact::Varies {
            return;
        }
        match &f[inst] {
            op if op.is_terminator() => {
                for target in self.possible_targets(op) {
                    if self.live_edges.insert((block, target)) {
                        self.enter(f, target);
                    }
                }
            }
            Op::Phi(phi) => self.lower(f, inst, self.evaluate_phi(phi, block)),
            op => self.lower(f, inst, self.evaluate(op, cx)),
        }
        // end solution
    }

    /// Control has found a new way into `block`. The first time, all of it needs a visit. After
    /// that only its phis do, since nothing else can tell the ways apart.
    fn enter(&mut self, f: &Function, block: Block) {
        // solution 1: make `block` live
        let was_live = std::mem::replace(&mut self.live_blocks[block], true);
        self.worklist.extend(if was_live { f.phis(block) } else { f.insts_in(block) });
        // end solution
    }

    /// What is supposed about any operand.
    fn fact(&self, value: Value) -> Fact {
        // solution 1: look up the fact about `value`
        match value {
            Value::Inst(inst) => self.facts[inst],
            Value::Param(param) => self.params[param],
            Value::Const(constant) => Fact::Constant(constant),
        }
        // end solution
    }

    /// Takes in that `inst` may also be as `fact` says.
    fn lower(&mut self, f: &Function, inst: Inst, fact: Fact) {
        // Step 1: who must hear of it, and when?
        // solution 1: meet `fact` with the old one
        let lowered = meet(self.facts[inst], fact);
        if lowered != self.facts[inst] {
            self.facts[inst] = lowered;
            self.worklist.extend(f.users(inst));
        }
        // end solution
    }

    /// The result of anything but a phi or a terminator, given the facts about its operands.
    fn evaluate(&self, op: &Op, cx: &Context) -> Fact {
        // Step 1: what can be said now, and what has to wait?
        // Step 4: a `select` that does not fold need not vary.
        // solution 1: evaluate `op`
        if op.operands().any(|operand| self.fact(operand) == Fact::Unseen) {
            return Fact::Unseen;
        }
        // Most instructions end here, and so need no copy.
        let varies = |operand| self.fact(operand) == Fact::Varies;
        if op.operands().any(varies) && !matches!(op, Op::Select { .. }) {
            return Fact::Varies;
        }
        let known = op.map_operands(|operand| match self.fact(operand) {
            Fact::Constant(constant) => constant.into(),
            _ => operand,
        });
        match (cx.fold(&known), known) {
            (Some(constant), _) => Fact::Constant(constant),
            // solution 4
            (None, Op::Select { if_true, if_false, .. }) => {
                meet(self.fact(if_true), self.fact(if_false))
            }
            // end solution
            _ => Fact::Varies,
        }
        // end solution
    }

    /// The result of `phi`, which is in `block`.
    fn evaluate_phi(&self, phi: &Phi, block: Block) -> Fact {
        // Step 2: it is one of its values.
        // Step 3: not every entry has a say.
        // solution 2: evaluate `phi`
        let entries = phi.incoming();
        // solution 3
        let entries = entries.filter(|&(from, _)| self.live_edges.contains(&(from, block)));
        // end solution
        entries.map(|(_, value)| self.fact(value)).fold(Fact::Unseen, meet)
        // end solution
    }

    /// Where the terminator `op` may go, as far as is supposed now.
    fn possible_targets(&self, op: &Op) -> Vec<Block> {
        // Step 3: go by the fact about what it tests.
        // solution 3
        // stub: op.targets().collect()
        match op.operand(0).map(|tested| self.fact(tested)) {
            Some(Fact::Unseen) => Vec::new(),
            Some(Fact::Constant(Const::Int(key))) => Vec::from_iter(op.target_for(key)),
            _ => op.targets().collect(),
        }
        // end solution
    }
}

/// Makes the graph of `f` the one that was found to run.
fn cut_dead_edges(f: &mut Function, found: &Suppositions) {
    // Step 4: cut away the blocks and edges that are not live.
    // solution 4
    for block in f.blocks() {
        if !found.live_blocks[block] {
            f.erase_block(block);
            continue;
        }
        let mut live = f.successors(block);
        live.retain(|&target| found.live_edges.contains(&(block, target)));
        if let [only] = live[..]
            && f[f.terminator(block)] != Op::Jump(only)
        {
            f.set_terminator(block, Op::Jump(only));
        }
    }
    // end solution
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
