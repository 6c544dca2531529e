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
    for &block in dominators.preorder() {
        gvn.learn(f, block);
        for inst in f.insts_in(block) {
            gvn.apply_facts(f, inst);
            if let Some(value) = gvn.known_value(f, inst) {
                cx.remark(f, inst, || {
                    format!("the value of this `{}` is already at hand", f[inst].opcode())
                });
                f.replace_all_uses(inst, value);
                gvn.replaced.insert(inst, value);
            }
        }
        gvn.leave(f, block);
    }
    // Not until now, because a load that has been replaced still tells later ones what is there.
    for &inst in gvn.replaced.keys() {
        f.erase(inst);
    }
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
        match f[inst] {
            Op::Load { ty, address, access } if access.is_plain() => {
                let constant = self.load_constant(address, ty);
                constant.map(Value::Const).or_else(|| self.earlier_contents(f, inst, ty))
            }
            ref op if self.is_repeatable(op) => {
                let simple = self.cx.fold(op).map(Value::Const).or_else(|| only_value(op, inst));
                simple.or_else(|| self.opposite_test(f, inst)).or_else(|| self.leader(f, inst))
            }
            _ => None,
        }
    }

    /// The instruction above `inst` that computes the same. If there is none, `inst` now leads.
    fn leader(&mut self, f: &mut Function, inst: Inst) -> Option<Value> {
        // Step 1: look up the `canonical` form of the operation in `self.leaders`.
        todo!("step 1: find the leader of `inst`, or make it one")
    }

    /// Whether `op` gives the same result whenever it has the same operands, and does nothing else.
    fn is_repeatable(&self, op: &Op) -> bool {
        let mut effects = Effects::of(op, self.cx.module());
        // If the first call came back, so would the second.
        (effects.unwinds, effects.diverges) = (false, false);
        // Two phis of one block that choose alike are equal.
        effects.is_expression() || op.is_phi()
    }

    /// Notes what the terminator of `block` tells each successor that has no other way in.
    fn leave(&mut self, f: &mut Function, block: Block) {
        // Step 2: fill in `self.on_entry`, for a `br i1` and for a `switch`.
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
        // Step 2: start from `self.on_entry[block]`. A true `icmp eq` with a constant says what its
        // other operand is, and so does a false `icmp ne`. A constant never gets a fact.
    }

    /// The constant that `value` is known to be in `block`.
    fn fact(&self, value: Value, block: Block) -> Option<Const> {
        let &(constant, scope) = self.facts.get(&value)?;
        self.dominators.dominates(scope, block).then_some(constant)
    }

    /// Puts a constant in place of each operand of `inst` that is known to be one.
    fn apply_facts(&self, f: &mut Function, inst: Inst) {
        let count = if f[inst].is_phi() { 0 } else { f[inst].operands().count() };
        for index in 0..count {
            if let Some(constant) =
                f[inst].operand(index).and_then(|value| self.fact(value, f.block_of(inst)))
            {
                f.set_operand(inst, index, constant);
            }
        }
    }

    /// The result of a comparison whose opposite has been decided.
    fn opposite_test(&self, f: &Function, inst: Inst) -> Option<Value> {
        let Op::ICmp(test, x, y) = f[inst] else { return None };
        let &opposite = self.leaders.get(&canonical(&Op::ICmp(test.negated(), x, y)))?;
        Some(self.fact(opposite.into(), f.block_of(inst))?.is_zero().into())
    }

    /// What a load of `ty` gives, if `address` is in a global variable that never changes.
    fn load_constant(&self, address: Value, ty: Type) -> Option<Const> {
        // Step 3: `constant_at` reads an initializer. When can that be trusted?
        None
    }

    /// The value of `load`, if on every path to it something has already had that in hand.
    fn earlier_contents(&self, f: &mut Function, load: Inst, ty: Type) -> Option<Value> {
        let location = Location::read_by(f, load)?;
        // Step 4: search `self.paths` backward for what `supplies` the load. If there is one find,
        //         the answer is its `contents`.
        // Step 5: if there are several, join their contents with an `SsaUpdater`.
        None
    }

    /// Whether `inst` has in hand all that a load of `ty` from `location` would give right after it,
    /// and if so how far into its own bytes that starts.
    fn supplies(&self, f: &Function, inst: Inst, location: Location, ty: Type) -> Option<u64> {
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
    }

    /// What a load of `ty` from `location` would give right after `find`, which `supplies` it.
    fn contents(&self, f: &mut Function, find: Inst, location: Location, ty: Type) -> Value {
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
    }
}

/// One spelling for all the ways to write `op`, so that `b + a` finds `a + b`.
fn canonical(op: &Op) -> Op {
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
}

/// The one value that `inst` can be, if it is a phi that has no other besides itself.
fn only_value(op: &Op, inst: Inst) -> Option<Value> {
    let mut values = op.operands().filter(|&value| value != inst.into());
    let first = values.next().filter(|_| op.is_phi())?;
    values.all(|value| value == first).then_some(first)
}
