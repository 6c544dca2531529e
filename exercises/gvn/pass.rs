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
    todo!("step 1: replace what is redundant")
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
        todo!("step 1: find a value for `inst`")
    }

    /// The instruction above `inst` that computes the same. If there is none, `inst` now leads.
    fn leader(&mut self, f: &mut Function, inst: Inst) -> Option<Value> {
        // Step 1: where is a leader of use, and what may it promise?
        todo!("step 1: find the leader of `inst`, or make it one")
    }

    /// Whether `op` gives the same result whenever it has the same operands, and does nothing else.
    fn is_repeatable(&self, op: &Op) -> bool {
        todo!("step 1: ask what `op` may do")
    }

    /// Notes what the terminator of `block` tells each successor that has no other way in.
    fn leave(&mut self, f: &mut Function, block: Block) {
        // Step 2: fill in `self.on_entry`.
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
    }

    /// The constant that `value` is known to be in `block`.
    fn fact(&self, value: Value, block: Block) -> Option<Const> {
        todo!("step 2: look up a fact that holds in `block`")
    }

    /// Puts a constant in place of each operand of `inst` that is known to be one.
    fn apply_facts(&self, f: &mut Function, inst: Inst) {
        // Step 2: leave the phis to `leave`.
        todo!("step 2: put in the constants")
    }

    /// The result of a comparison whose opposite has been decided.
    fn opposite_test(&self, f: &Function, inst: Inst) -> Option<Value> {
        // Step 2: where `a < b` is true, what is `a >= b`?
        None
    }

    /// What a load of `ty` gives, if `address` is in a global variable that never changes.
    fn load_constant(&self, address: Value, ty: Type) -> Option<Const> {
        // Step 3: when can an initializer be trusted?
        None
    }

    /// The value of `load`, if on every path to it something has already had that in hand.
    fn earlier_contents(&self, f: &mut Function, load: Inst, ty: Type) -> Option<Value> {
        // Step 4: search backward for what `supplies` the load. One find gives its `contents`.
        // Step 5: there may be several.
        None
    }

    /// Whether `inst` has in hand all that a load of `ty` from `location` would give right after it,
    /// and if so how far into its own bytes that starts.
    fn supplies(&self, f: &Function, inst: Inst, location: Location, ty: Type) -> Option<u64> {
        todo!("step 4: say whether `inst` supplies the load")
    }

    /// What a load of `ty` from `location` would give right after `find`, which `supplies` it.
    fn contents(&self, f: &mut Function, find: Inst, location: Location, ty: Type) -> Value {
        todo!("step 4: take the value from `find`")
    }
}

/// One spelling for all the ways to write `op`, so that `b + a` finds `a + b`.
fn canonical(op: &Op) -> Op {
    todo!("step 1: sort the operands, where they can trade places")
}
