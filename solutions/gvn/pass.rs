//! Global value numbering: whatever has been computed already is not computed again.
//!
//! The blocks are visited down the dominator tree, with a table from each operation to the
//! instruction that *leads* it. An instruction whose operation has a leader above it gives way to
//! that. Its users then have the same operands as the leader's, so they match in their turn. This
//! is the dominator-based method of Briggs, Cooper and Simpson, "Value Numbering" (1997).
//!
//! A load depends on more than its operand, so it has a search of its own: back along every path,
//! to the store or load that has its value. Each instruction is visited once and each search is
//! bounded, so the work is in proportion to the function.
//!
//! # Contract
//!
//! - **Given:** any function, its dominators, the reference alias analysis, and `cx.fold`.
//! - **Achieve:** a pure operation or call is gone if one that dominates it computes the same, also
//!   with its operands turned round. Below the only edge into a block, what the branch or `switch`
//!   tested is a constant. So is an integer that it found equal to one, and the opposite
//!   comparison. What then folds is folded. A plain load is gone if it reads a constant global, or
//!   if on every path a store, `memset` or load has had its value in hand, with no clobber since.
//! - **Leave alone:** volatile and atomic loads, stores, and each `alloca`. An instruction that
//!   stands in for another keeps only the flags that both had. Learn nothing from equal floats,
//!   from equal pointers but for `null`, or about a constant or an `alloca`. Spread no poison from
//!   other bytes.
//! - **Your choice:** the method, which twin stays, how far a search goes, and doing more, such as
//!   merging phis, or learning from `and` and `or`.

use whittle_pass::*;

/// Replaces each instruction of `f` whose value is already at hand.
pub fn run(f: &mut Function, cx: &Context) {
    let (dominators, aliases) = (cx.dominators(f), cx.aliases(f));
    let mut gvn = Gvn {
        cx,
        dominators: &dominators,
        aliases: &aliases,
        paths: Paths::new(f, &dominators),
        leaders: OrderedMap::default(),
        facts: OrderedMap::default(),
        on_entry: Table::new(),
        replaced: OrderedMap::default(),
    };
    // Step 1: walk down the tree, and replace each instruction that has a `known_value`.
    // Step 2: learn on entering a block, apply the facts, and tell its successors on leaving.
    // Step 4: a load that has been replaced can still be a find.
    // solution 1: replace what is redundant
    for &block in dominators.preorder() {
        // solution 2
        gvn.learn(f, block);
        // end solution
        for inst in f.insts_in(block) {
            // solution 2
            gvn.apply_facts(f, inst);
            // end solution
            if let Some(value) = gvn.known_value(f, inst) {
                cx.remark(f, inst, || {
                    format!("the value of this `{}` is already at hand", f[inst].opcode())
                });
                f.replace_all_uses(inst, value);
                gvn.replaced.insert(inst, value);
            }
        }
        // solution 2
        gvn.leave(f, block);
        // end solution
    }
    // Not until now, because a load that has been replaced still tells later ones what is there.
    for &inst in gvn.replaced.keys() {
        f.erase(inst);
    }
    // end solution
}

struct Gvn<'a> {
    cx: &'a Context<'a>,
    dominators: &'a DomTree,
    aliases: &'a Aliases,
    paths: Paths<'a>,
    /// The latest instruction that was kept, for each operation in its `canonical` form.
    leaders: OrderedMap<Op, Inst>,
    /// The constant that a value is, in all the blocks that one block dominates.
    facts: OrderedMap<Value, (Const, Block)>,
    /// What the only edge into a block says about a value.
    on_entry: Table<Block, Option<(Value, Const)>>,
    replaced: OrderedMap<Inst, Value>,
}

impl Gvn<'_> {
    /// Something that can stand for `inst`.
    fn known_value(&mut self, f: &mut Function, inst: Inst) -> Option<Value> {
        // Step 1: what `is_repeatable` may have a leader.
        // Step 2: or it may fold, or be the opposite of a test that has been decided.
        // Steps 3 and 4: a plain load has ways of its own.
        // solution 1: find a value for `inst`
        match f[inst] {
            Op::Load { ty, address, access } if access.is_plain() => {
                let constant = self.load_constant(address, ty);
                constant.map(Value::Const).or_else(|| self.earlier_contents(f, inst, ty))
            }
            ref op if self.is_repeatable(op) => {
                let simple = self.cx.fold(op).map(Value::Const).or_else(|| f.only_value(inst));
                simple.or_else(|| self.opposite_test(f, inst)).or_else(|| self.leader(f, inst))
            }
            _ => None,
        }
        // end solution
    }

    /// The instruction above `inst` that computes the same. If there is none, `inst` now leads.
    fn leader(&mut self, f: &mut Function, inst: Inst) -> Option<Value> {
        // Step 1: where is a leader of use, and what may it promise?
        // solution 1: find the leader of `inst`, or make it one
        let leader = self.leaders.entry(canonical(&f[inst])).or_insert(inst);
        // The walk has left the part of the tree where the old leader is of use, and for good.
        if !self.dominators.dominates(f.block_of(*leader), f.block_of(inst)) {
            *leader = inst;
        }
        if *leader == inst {
            return None;
        }
        // The leader now serves both sets of users, so it may promise only what both did.
        f.set_flags(*leader, f.flags(*leader) & f.flags(inst));
        Some(Value::Inst(*leader))
        // end solution
    }

    /// Whether `op` gives the same result whenever it has the same operands, and does nothing else.
    fn is_repeatable(&self, op: &Op) -> bool {
        // solution 1: ask what `op` may do
        let mut effects = Effects::of(op, self.cx.module());
        // If the first call came back, so would the second.
        (effects.unwinds, effects.diverges) = (false, false);
        // Two phis of one block that choose alike are equal.
        effects.is_expression() || op.is_phi()
        // end solution
    }

    /// Notes what the terminator of `block` tells each successor that has no other way in.
    fn leave(&mut self, f: &mut Function, block: Block) {
        // Step 2: fill in `self.on_entry`.
        // solution 2
        let mut tell = |target, value, constant: Const| {
            if f.predecessor_count(target) == 1 && f.edge_count(block, target) == 1 {
                self.on_entry[target] = Some((value, constant));
            }
        };
        match f[f.terminator(block)] {
            Op::Branch { condition, if_true, if_false } => {
                tell(if_true, condition, true.into());
                tell(if_false, condition, false.into());
            }
            Op::Switch { value, ref cases, .. } => {
                cases.iter().for_each(|&(case, target)| tell(target, value, case.into()));
            }
            _ => {}
        }
        // end solution
        // A phi reads its operand at the end of the predecessor, which is here.
        for phi in f.successors(block).into_iter().flat_map(|next| f.phis(next)).collect::<Vec<_>>()
        {
            if let Op::Phi(entries) = &f[phi]
                && let Some(constant) =
                    entries.value_from(block).and_then(|value| self.fact(value, block))
            {
                f.set_incoming(phi, block, constant);
            }
        }
    }

    /// Adds to `self.facts` what is known on entering `block`, and what follows from that.
    fn learn(&mut self, f: &Function, block: Block) {
        // Step 2: start from `self.on_entry[block]`. What more does a comparison tell?
        // solution 2
        /// A condition can be a chain of any length, and many branches can share it.
        const MOST_FACTS: usize = 16;
        let mut news = Vec::from_iter(self.on_entry[block]);
        for _ in 0..MOST_FACTS {
            let Some((value, constant)) = news.pop() else { break };
            // Lifetime markers must go on naming their slot.
            if matches!(f.op_of(value), Some(Op::Alloca { .. })) {
                continue;
            }
            if value.as_const().is_some() || self.fact(value, block).is_some() {
                continue;
            }
            self.facts.insert(value, (constant, block));
            let is_true = constant == true.into();
            let equal = if is_true { IntPredicate::Eq } else { IntPredicate::Ne };
            match f.op_of(value).filter(|_| constant.ty() == Type::I1).map(canonical) {
                // Equal pointers need not reach the same object, so only `null` will do.
                Some(Op::ICmp(test, x, Value::Const(known @ (Const::Int(_) | Const::Null))))
                    if test == equal =>
                {
                    news.push((x, known));
                }
                Some(Op::Binary(BinOp::And, x, y)) if is_true => {
                    news.extend([(x, constant), (y, constant)])
                }
                Some(Op::Binary(BinOp::Or, x, y)) if !is_true => {
                    news.extend([(x, constant), (y, constant)])
                }
                _ => {}
            }
        }
        // end solution
    }

    /// The constant that `value` is known to be in `block`.
    fn fact(&self, value: Value, block: Block) -> Option<Const> {
        // solution 2: look up a fact that holds in `block`
        let &(constant, scope) = self.facts.get(&value)?;
        self.dominators.dominates(scope, block).then_some(constant)
        // end solution
    }

    /// Puts a constant in place of each operand of `inst` that is known to be one.
    fn apply_facts(&self, f: &mut Function, inst: Inst) {
        // Step 2: leave the phis to `leave`.
        // solution 2: put in the constants
        let count = if f[inst].is_phi() { 0 } else { f[inst].operands().count() };
        for index in 0..count {
            if let Some(constant) =
                f[inst].operand(index).and_then(|value| self.fact(value, f.block_of(inst)))
            {
                f.set_operand(inst, index, constant);
            }
        }
        // end solution
    }

    /// The result of a comparison whose opposite has been decided.
    fn opposite_test(&self, f: &Function, inst: Inst) -> Option<Value> {
        // Step 2: where `a < b` is true, what is `a >= b`?
        // solution 2
        // stub: None
        let Op::ICmp(test, x, y) = f[inst] else { return None };
        let &opposite = self.leaders.get(&canonical(&Op::ICmp(test.negated(), x, y)))?;
        Some(self.fact(opposite.into(), f.block_of(inst))?.is_zero().into())
        // end solution
    }

    /// What a load of `ty` gives, if `address` is in a global variable that never changes.
    fn load_constant(&self, address: Value, ty: Type) -> Option<Const> {
        // Step 3: when can an initializer be trusted?
        // solution 3
        // stub: None
        let Value::Const(Const::Address(symbol, offset)) = address else { return None };
        let global = self.cx.module().globals.get(&symbol)?;
        let is_final = global.constant && !global.linking.linkage.is_replaceable();
        constant_at(global.init.filter(|_| is_final)?, offset, ty)
        // end solution
    }

    /// The value of `load`, if on every path to it something has already had that in hand.
    fn earlier_contents(&self, f: &mut Function, load: Inst, ty: Type) -> Option<Value> {
        // Step 4: search backward for what `supplies` the load. One find gives its `contents`.
        // Step 5: there may be several.
        // solution 4
        // stub: None
        let location = Location::read_by(f, load)?;
        let finds = self.paths.backward(f, load, location, |inst| {
            if self.supplies(f, inst, location, ty).is_some() {
                Clue::Found
            } else if self.aliases.clobbers(f, inst, load) {
                self.cx.missed(f, load, || {
                    format!("a `{}` on the way may change what this loads", f[inst].opcode())
                });
                Clue::Blocked
            } else {
                Clue::Nothing
            }
        })?;
        if let [only] = finds[..] {
            return Some(self.contents(f, only, location, ty));
        }
        // solution 5
        // stub: None
        let mut updater = SsaUpdater::new(ty, f.name_of(load));
        for find in finds {
            updater.define(f.block_of(find), self.contents(f, find, location, ty));
        }
        Some(updater.value_at_start(f, f.block_of(load)))
        // end solution
        // end solution
    }

    /// Whether `inst` has in hand all that a load of `ty` from `location` would give right after it,
    /// and if so how far into its own bytes that starts.
    fn supplies(&self, f: &Function, inst: Inst, location: Location, ty: Type) -> Option<u64> {
        // solution 4: say whether `inst` supplies the load
        let holder = match f[inst] {
            ref op if !is_plain_access(op) => None,
            // A wider load will not do: one byte of poison elsewhere in it spoils it all.
            Op::Load { ty: loaded, .. } if loaded == ty => Location::read_by(f, inst),
            Op::Store { value, .. } if f.type_of(value) == ty => Location::written_by(f, inst),
            Op::Store { value, .. } if f.type_of(value).is_scalar() && ty.is_scalar() => {
                Location::written_by(f, inst)
            }
            Op::Intrinsic { which: Intrinsic::Memset, .. } if ty.is_scalar() => {
                Location::written_by(f, inst)
            }
            _ => None,
        };
        self.aliases.offset_within(f, holder?, location)
        // end solution
    }

    /// What a load of `ty` from `location` would give right after `find`, which `supplies` it.
    fn contents(&self, f: &mut Function, find: Inst, location: Location, ty: Type) -> Value {
        // solution 4: take the value from `find`
        let offset = self.supplies(f, find, location, ty).expect("it supplies the load");
        match f[find] {
            Op::Store { value, .. } => extract_bytes(&mut f.before(find), value, offset, ty),
            Op::Intrinsic { ref args, .. } => {
                let byte = args[1];
                repeat_byte(&mut f.before(find), byte, ty)
            }
            _ => {
                let successor = |value: &Value| self.replaced.get(&value.as_inst()?).copied();
                std::iter::successors(Some(find.into()), successor)
                    .last()
                    .expect("it starts with one")
            }
        }
        // end solution
    }
}

/// One spelling for all the ways to write `op`, so that `b + a` finds `a + b`.
fn canonical(op: &Op) -> Op {
    // solution 1: sort the operands, where they can trade places
    let rank = |value| match value {
        Value::Param(param) => (0, param.index()),
        Value::Inst(inst) => (1, inst.index()),
        Value::Const(_) => (2, 0),
    };
    match *op {
        Op::Binary(op, x, y) if op.is_commutative() && rank(y) < rank(x) => Op::Binary(op, y, x),
        Op::FBinary(op @ (FBinOp::Add | FBinOp::Mul), x, y) if rank(y) < rank(x) => {
            Op::FBinary(op, y, x)
        }
        Op::ICmp(test, x, y) if rank(y) < rank(x) => Op::ICmp(test.swapped(), y, x),
        Op::FCmp(test, x, y) if rank(y) < rank(x) => Op::FCmp(test.swapped(), y, x),
        _ => op.clone(),
    }
    // end solution
}
