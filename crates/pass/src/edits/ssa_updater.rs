//! Mending SSA form after a value has been given several definitions.

use rustc_hash::FxHashMap;

use crate::{Block, Const, Function, Inst, Name, Op, OrderedSet, Type, Use, Value};

/// Finds which of several definitions of one variable reaches a place, and adds the phis that
/// takes. A pass that copies a block needs this, since each value in it is then defined twice.
///
/// Give all the definitions first, then ask. The graph must not change in between. The search goes
/// backward from each question, as in Braun and others, "Simple and Efficient Construction of
/// Static Single Assignment Form" (2013), so it costs in proportion to the blocks on the way.
///
/// ```
/// # use whittle_pass::*;
/// # let mut module = whittle_ir::parse(
/// #     "define void @f(i1 %c) { entry: br i1 %c, label %then, label %join
/// #      then: br label %join  join: ret void }").unwrap();
/// # let f = &mut module.functions[0];
/// # let [entry, then, join] = f.blocks()[..] else { panic!() };
/// let mut x = SsaUpdater::new(Type::I8, "x");
/// x.define(entry, Int::new(8, 1));
/// x.define(then, Int::new(8, 2));
/// let merged = x.value_at_start(f, join).as_inst().unwrap();
/// assert_eq!(f.show(merged), "%x = phi i8 [ 1, %entry ], [ 2, %then ]");
/// ```
pub struct SsaUpdater {
    ty: Type,
    name: Name,
    at_end: FxHashMap<Block, Value>,
    at_start: FxHashMap<Block, Value>,
    /// What stands for each phi that was added and then found needless.
    replaced: FxHashMap<Inst, Value>,
}

impl SsaUpdater {
    /// A variable of type `ty`, whose phis will be called `name`. Until it is defined, it is poison.
    pub fn new(ty: Type, name: impl Into<Name>) -> SsaUpdater {
        let (at_end, at_start, replaced) = Default::default();
        SsaUpdater { ty, name: name.into(), at_end, at_start, replaced }
    }

    /// Says that the variable is `value` at the end of `block`.
    pub fn define(&mut self, block: Block, value: impl Into<Value>) {
        self.at_end.insert(block, value.into());
    }

    /// Makes one operand read the variable. A phi reads it at the end of the predecessor, and any
    /// other instruction at the start of its block, before any definition there.
    pub fn rewrite(&mut self, f: &mut Function, used: Use) {
        let from = if let Op::Phi(phi) = &f[used.user] { phi.block_at(used.index()) } else { None };
        let value = match from {
            Some(from) => self.value_at_end(f, from),
            None => self.value_at_start(f, f.block_of(used.user)),
        };
        f.set_operand(used.user, used.index(), value);
    }

    /// The value of the variable when control leaves `block`.
    pub fn value_at_end(&mut self, f: &mut Function, block: Block) -> Value {
        self.at_end.get(&block).copied().unwrap_or_else(|| self.value_at_start(f, block))
    }

    /// The value of the variable when control enters `block`.
    pub fn value_at_start(&mut self, f: &mut Function, block: Block) -> Value {
        let mut phis = OrderedSet::default();
        let value = self.search(f, block, &mut phis);
        let mut filled = 0;
        while let Some(&phi) = phis.get_index(filled) {
            for from in f.predecessors(f.block_of(phi)) {
                let defined = self.at_end.get(&from).copied();
                let incoming = defined.unwrap_or_else(|| self.search(f, from, &mut phis));
                f.set_incoming(phi, from, incoming);
            }
            filled += 1;
        }
        self.remove_needless(f, &phis);
        self.latest(value)
    }

    /// Follows lone predecessors back to a definition, or to a join, which gets an empty phi.
    fn search(&mut self, f: &mut Function, mut block: Block, phis: &mut OrderedSet<Inst>) -> Value {
        let mut passed = OrderedSet::default();
        let value = loop {
            if let Some(&known) = self.at_start.get(&block) {
                break self.latest(known);
            }
            // Only unreachable blocks can form a ring with no way in.
            if !passed.insert(block) || f.predecessor_count(block) == 0 {
                break Const::Poison(self.ty).into();
            }
            if f.predecessor_count(block) > 1 {
                let phi = f.at_start(block).phi(self.ty);
                f.set_name(phi, self.name);
                phis.insert(phi);
                break phi.into();
            }
            block = f.predecessors(block)[0];
            if let Some(&defined) = self.at_end.get(&block) {
                break defined;
            }
        };
        self.at_start.extend(passed.into_iter().map(|block| (block, value)));
        value
    }

    /// Removes each new phi that merges only one value, besides itself.
    fn remove_needless(&mut self, f: &mut Function, phis: &OrderedSet<Inst>) {
        let mut worklist: Vec<Inst> = phis.iter().copied().collect();
        while let Some(phi) = worklist.pop() {
            if let Some(only) = f.contains(phi).then(|| f.only_value(phi)).flatten() {
                worklist.extend(f.users(phi).into_iter().filter(|user| phis.contains(user)));
                f.replace(phi, only);
                self.replaced.insert(phi, only);
            }
        }
    }

    /// What `value` has become, by way of any phis that were removed.
    fn latest(&mut self, mut value: Value) -> Value {
        let mut path = Vec::new();
        while let Some((&phi, &next)) =
            value.as_inst().and_then(|inst| self.replaced.get_key_value(&inst))
        {
            path.push(phi);
            value = next;
        }
        self.replaced.extend(path.into_iter().map(|phi| (phi, value)));
        value
    }
}
