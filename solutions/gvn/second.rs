//! Value numbering with one scoped table, after Briggs, Cooper and Simpson, "Value Numbering" (1997).
//!
//! The table answers questions: "what does this operation give?" and "what is this value here?".
//! Instructions and branches both write to it, so a comparison that a branch has decided is just an
//! operation whose answer is a constant. Each write is logged, and undone when the walk down the
//! dominator tree leaves the block that made it. So all that is in the table holds where the walk
//! is, and no lookup has to test dominance. Nor are operands sorted: we ask in both spellings.
//!
//! Memory is not in the table. A load searches backward for what supplies it on each path.

use whittle_pass::*;

/// Replaces each instruction of `f` whose value is already at hand.
pub fn run(f: &mut Function, cx: &Context) {
    let (tree, aliases) = (cx.dominators(f), cx.aliases(f));
    let mut known = Known::default();
    let mut memory =
        Memory { aliases: &aliases, paths: Paths::new(f, &tree), loaded: OrderedSet::default() };
    let mut replaced = Replaced::default();
    for &block in tree.preorder() {
        known.open_scope(tree.depth(block));
        known.learn_from_edge(f, block);
        for inst in f.insts_in(block) {
            if let Some(value) = known.visit(f, cx, inst) {
                replaced.record(inst, value);
                f.replace(inst, value);
            } else if let Some(value) = memory.value_of_load(f, cx, inst, &replaced) {
                // The load stays for now, since it shows later loads what is in memory.
                replaced.record(inst, value);
                memory.loaded.insert(inst);
                f.replace_all_uses(inst, value);
            }
        }
        known.rewrite_phi_entries(f, block);
    }
    for load in memory.loaded {
        f.replace(load, replaced.latest(load.into()));
    }
}

/// What has taken the place of each instruction that was redundant.
#[derive(Default)]
struct Replaced(Table<Inst, Option<Value>>);

impl Replaced {
    fn record(&mut self, inst: Inst, value: Value) {
        self.0[inst] = Some(value);
    }

    /// A value from further down a loop may have been replaced in its turn.
    fn latest(&self, mut value: Value) -> Value {
        while let Some(next) = value.as_inst().and_then(|inst| self.0[inst]) {
            value = next;
        }
        value
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Question {
    ResultOf(Op),
    ValueOf(Value),
}

/// What holds in the block that the walk has come to.
#[derive(Default)]
struct Known {
    answers: OrderedMap<Question, Option<Value>>,
    /// Each write, with the answer that it hid.
    log: Vec<(Question, Option<Value>)>,
    /// For each block from the entry down to this one, how long the log was at its start.
    scopes: Vec<usize>,
}

impl Known {
    /// Starts on a block at `depth` in the tree, and forgets those that are not above it.
    fn open_scope(&mut self, depth: usize) {
        if let Some(&start) = self.scopes.get(depth) {
            self.answers.extend(self.log.drain(start..).rev());
            self.scopes.truncate(depth);
        }
        self.scopes.push(self.log.len());
    }

    fn set(&mut self, question: Question, answer: Value) {
        let hidden = self.answers.insert(question.clone(), Some(answer)).flatten();
        self.log.push((question, hidden));
    }

    fn get(&self, question: Question) -> Option<Value> {
        *self.answers.get(&question)?
    }

    /// The constant that `value` is here, or else `value` itself.
    fn value_of(&self, value: Value) -> Value {
        self.get(Question::ValueOf(value)).unwrap_or(value)
    }

    fn result_of(&self, op: &Op) -> Option<Value> {
        let as_written = self.get(Question::ResultOf(op.clone()));
        as_written.or_else(|| self.get(Question::ResultOf(turned_round(op)?)))
    }

    /// Takes in what a branch says, if its edge is the only way into `block`.
    fn learn_from_edge(&mut self, f: &Function, block: Block) {
        let [from] = f.predecessors(block)[..] else { return };
        if f.edge_count(from, block) != 1 {
            return;
        }
        match f[f.terminator(from)] {
            Op::Branch { condition, if_true, .. } => {
                self.learn_condition(f, condition, block == if_true);
            }
            Op::Switch { value, ref cases, .. } => {
                if let Some(&(case, _)) = cases.iter().find(|&&(_, target)| target == block) {
                    self.learn_value(f, value, case.into());
                }
            }
            _ => {}
        }
    }

    fn learn_condition(&mut self, f: &Function, condition: Value, holds: bool) {
        self.learn_value(f, condition, holds.into());
        let opposite = match f.op_of(condition) {
            Some(&Op::ICmp(test, left, right)) => {
                let true_test = if holds { test } else { test.negated() };
                if true_test == IntPredicate::Eq {
                    for (value, other) in [(left, right), (right, left)] {
                        // Equal pointers may belong to different objects, but null belongs to none.
                        if let Value::Const(Const::Int(_) | Const::Null) = other {
                            self.learn_value(f, value, other);
                        }
                    }
                }
                Op::ICmp(test.negated(), left, right)
            }
            Some(&Op::FCmp(test, left, right)) => Op::FCmp(test.negated(), left, right),
            _ => return,
        };
        // The opposite comparison may have been made already, or may be yet to come.
        match self.result_of(&opposite) {
            Some(earlier) => self.learn_value(f, earlier, (!holds).into()),
            None => self.set(Question::ResultOf(opposite), (!holds).into()),
        }
    }

    fn learn_value(&mut self, f: &Function, value: Value, constant: Value) {
        // An edge that never runs could say that 0 is 7, or that a slot is null. Its lifetime
        // markers must go on naming it.
        if value.as_const().is_none() && !matches!(f.op_of(value), Some(Op::Alloca { .. })) {
            self.set(Question::ValueOf(value), constant);
        }
    }

    /// Puts what is known into the operands of `inst`, and gives its result if that is at hand.
    fn visit(&mut self, f: &mut Function, cx: &Context, inst: Inst) -> Option<Value> {
        if f[inst].is_phi() {
            return None;
        }
        let original = f[inst].clone();
        for (index, operand) in original.operands().enumerate() {
            let value = self.value_of(operand);
            if value != operand {
                f.set_operand(inst, index, value);
            }
        }
        if let Some(constant) = cx.fold(&f[inst]) {
            return Some(constant.into());
        }
        if !only_computes(&f[inst], cx.module()) {
            return None;
        }
        // A twin from above the branch still has the operands that we have just replaced.
        let Some(twin) = self.result_of(&original).or_else(|| self.result_of(&f[inst])) else {
            self.set(Question::ResultOf(f[inst].clone()), inst.into());
            return None;
        };
        if let Value::Inst(twin) = twin {
            f.set_flags(twin, f.flags(twin) & f.flags(inst));
        }
        // The twin takes over the users of `inst`, and each applies any fact about it for itself.
        Some(twin)
    }

    /// A phi reads each entry at the end of a predecessor, so it is that block's facts that count.
    fn rewrite_phi_entries(&self, f: &mut Function, block: Block) {
        for to in f.successors(block) {
            for phi in f.phis(to) {
                let entry = f.incoming(phi, block);
                let value = self.value_of(entry);
                if value != entry {
                    f.set_incoming(phi, block, value);
                }
            }
        }
    }
}

/// Whether a second run of `op` only gives the same result again. It may trap or never come back,
/// since the first run did neither.
fn only_computes(op: &Op, module: &Module) -> bool {
    let mut effects = Effects::of(op, module);
    (effects.unwinds, effects.diverges) = (false, false);
    effects.is_expression() && !op.is_terminator() && !matches!(op, Op::Alloca { .. })
}

/// The other way to write `op`, if it has one.
fn turned_round(op: &Op) -> Option<Op> {
    match *op {
        Op::Binary(kind, a, b) if kind.is_commutative() => Some(Op::Binary(kind, b, a)),
        Op::FBinary(kind @ (FBinOp::Add | FBinOp::Mul), a, b) => Some(Op::FBinary(kind, b, a)),
        Op::ICmp(test, a, b) => Some(Op::ICmp(test.swapped(), b, a)),
        Op::FCmp(test, a, b) => Some(Op::FCmp(test.swapped(), b, a)),
        Op::Intrinsic {
            which: which @ (Intrinsic::SMin | Intrinsic::SMax | Intrinsic::UMin | Intrinsic::UMax),
            ty,
            ref args,
        } => Some(Op::Intrinsic { which, ty, args: vec![args[1], args[0]] }),
        _ => None,
    }
}

/// What it takes to find the values of loads.
struct Memory<'a> {
    aliases: &'a Aliases,
    paths: Paths<'a>,
    /// The loads whose values have been found, and which go at the end.
    loaded: OrderedSet<Inst>,
}

/// How an earlier access supplies a load.
#[derive(Clone, Copy)]
enum Supply {
    /// The load reads this value, from so many bytes in.
    Part(Value, u64),
    /// Each byte that the load reads is this one.
    Repeated(Value),
}

impl Memory<'_> {
    /// What `load` gives, if it is a plain load and that is known on every path.
    fn value_of_load(
        &self,
        f: &mut Function,
        cx: &Context,
        load: Inst,
        replaced: &Replaced,
    ) -> Option<Value> {
        let Op::Load { ty, address, access } = f[load] else { return None };
        if !access.is_plain() {
            return None;
        }
        if let Some(constant) = read_constant_global(cx.module(), address, ty) {
            return Some(constant.into());
        }

        let location = Location::read_by(f, load)?;
        let mut supplies = OrderedMap::default();
        let finds = self.paths.backward(f, load, location, |inst| {
            if let Some(supply) = self.supply(f, inst, location, ty) {
                supplies.insert(inst, supply);
                Clue::Found
            } else if self.aliases.effect(f, inst, location).writes() {
                Clue::Blocked
            } else {
                Clue::Nothing
            }
        })?;

        let value_after = |f: &mut Function, find: Inst| match supplies[&find] {
            Supply::Part(whole, offset) => {
                extract_bytes(&mut f.after(find), replaced.latest(whole), offset, ty)
            }
            Supply::Repeated(byte) if byte == Const::zero(Type::I8).into() => {
                Const::zero(ty).into()
            }
            Supply::Repeated(byte) => repeat_byte(&mut f.after(find), byte, ty),
        };
        if let [only] = finds[..] {
            return Some(value_after(f, only));
        }
        let mut variable = SsaUpdater::new(ty, f.name_of(load));
        for find in finds {
            variable.define(f.block_of(find), value_after(f, find));
        }
        Some(variable.value_at_start(f, f.block_of(load)))
    }

    /// How `inst` supplies a load of `ty` from `wanted`, if it does.
    fn supply(&self, f: &Function, inst: Inst, wanted: Location, ty: Type) -> Option<Supply> {
        if !is_plain_access(&f[inst]) {
            return None;
        }
        let accessed = Location::written_by(f, inst).or_else(|| Location::read_by(f, inst))?;
        let offset = self.aliases.offset_within(f, accessed, wanted)?;
        let whole = match f[inst] {
            Op::Store { value, .. } => value,
            // A wider load is poison all through if any of its other bytes is.
            Op::Load { .. } if accessed.size == wanted.size => inst.into(),
            Op::Intrinsic { which: Intrinsic::Memset, ref args, .. } => {
                let is_zero = args[1] == Const::zero(Type::I8).into();
                return (is_zero || is_number(ty.lane())).then_some(Supply::Repeated(args[1]));
            }
            _ => return None,
        };
        let fits = f.type_of(whole) == ty || (is_number(f.type_of(whole)) && is_number(ty));
        fits.then_some(Supply::Part(whole, offset))
    }
}

/// Whether `ty` is a number that fills its bytes, so that its bits are all there is to it.
fn is_number(ty: Type) -> bool {
    (ty.is_int() || ty.is_float()) && ty.bits() == 8 * ty.store_size()
}

fn read_constant_global(module: &Module, address: Value, ty: Type) -> Option<Const> {
    let Const::Address(symbol, offset) = address.as_const()? else { return None };
    let global = module.globals.get(&symbol)?;
    let is_final = global.constant && !global.linking.linkage.is_replaceable();
    constant_at(global.init.filter(|_| is_final)?, offset, ty)
}
