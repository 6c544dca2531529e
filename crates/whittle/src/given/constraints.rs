//! Answers a comparison by the branches and `llvm.assume`s that control must have passed.
//!
//! Most of the checks in safe code repeat what is known: that an index is below the bound of its
//! loop, or that the `Option` which was just made from a reference is not `None`. Unlike
//! `correlated-propagation`, this also knows of pointers, and of how two variables compare.

use whittle_pass::*;

use IntPredicate::*;

/// How many facts about one value are read, and how many operands of one instruction.
const REACH: usize = 24;

/// How many instructions deep a condition or an address is followed.
const DEPTH: u32 = 3;

/// The most instructions after its phis with which `jump-threading` copies a block.
const THREADED_SIZE: usize = 7;

/// A predicate, and the two values that it compares.
type Comparison = (IntPredicate, Value, Value);

/// Replaces each condition of `f` that is known, and drops the branches that cannot be taken.
pub(super) fn run(f: &mut Function, cx: &Context) {
    let tree = cx.dominators(f);
    let mut facts = Facts { tree: &tree, about: OrderedMap::default() };
    let order = f.reverse_postorder();
    for &block in &order {
        if let Some(from) = f.only_predecessor(block) {
            facts.learn(block, on_edge(f, from, block));
        }
        f.insts_in(block).into_iter().for_each(|inst| visit(f, inst, &mut facts));
    }
    order.into_iter().for_each(|block| avoid_dead_end(f, block, cx));
}

/// Erases each `llvm.assume`, since other passes count it as work and do not read it.
pub(super) fn drop_assumes(f: &mut Function, _: &Context) {
    for inst in f.reachable_insts() {
        if let Some(condition) = assumed(&f[inst]) {
            erase_assume(f, inst, condition);
        }
    }
}

fn visit(f: &mut Function, inst: Inst, facts: &mut Facts) {
    let block = f.block_of(inst);
    skip_selects(f, inst, facts);
    if let Some(condition) = assumed(&f[inst]) {
        // Attributes are not asked: inlining and `sroa` lose them, and the assumption stays.
        match facts.decide(f, as_comparison(f, condition), block, &[]) {
            Some(true) => erase_assume(f, inst, condition),
            Some(false) if condition != false.into() => f.set_operand(inst, 0, false),
            _ => facts.learn(block, consequences(f, condition, true, DEPTH)),
        }
    } else if let Op::Branch { condition: Value::Inst(condition), .. } = f[inst] {
        // More may be known here than where the condition was worked out.
        if let Some(answer) = facts.settle(f, as_comparison(f, condition.into()), block, &[]) {
            f.set_operand(inst, 0, answer);
        }
    } else if let Op::ICmp(test, a, b) = f[inst]
        && f.type_of(inst) == Type::I1
        && !f.users(inst).into_iter().any(|user| assumed(&f[user]).is_some())
    {
        let asked = (test, a, b);
        let answer = (facts.settle(f, asked, block, &[]).map(Value::from))
            .or_else(|| by_arms(f, inst, asked, facts))
            .or_else(|| by_edges(f, inst, asked, facts));
        if let Some(answer) = answer {
            f.replace(inst, answer);
        }
    }
}

/// Lets `inst` read an arm of each `select` among its operands whose condition is known there.
fn skip_selects(f: &mut Function, inst: Inst, facts: &Facts) {
    let block = f.block_of(inst);
    for index in 0..REACH {
        let Some(operand) = f[inst].operand(index) else { return };
        let Some(&Op::Select { condition, if_true, if_false }) = f.op_of(operand) else { continue };
        let (place, more) = match &f[inst] {
            _ if f.type_of(condition) != Type::I1 => continue,
            Op::Phi(phi) => {
                let (from, _) = phi.incoming().nth(index).expect("an entry for each operand");
                (from, on_edge(f, from, block))
            }
            _ => (block, Vec::new()),
        };
        if let Some(holds) = facts.decide(f, as_comparison(f, condition), place, &more) {
            f.set_operand(inst, index, if holds { if_true } else { if_false });
        }
    }
}

/// The answer to `inst`, a comparison of a `select`, if it is known for each arm.
fn by_arms(f: &mut Function, inst: Inst, (test, a, b): Comparison, facts: &Facts) -> Option<Value> {
    let &Op::Select { condition, if_true, if_false } = f.op_of(a)? else { return None };
    let answer = |arm, holds| {
        facts.settle(f, (test, arm, b), f.block_of(inst), &consequences(f, condition, holds, DEPTH))
    };
    Some(match (answer(if_true, true)?, answer(if_false, false)?) {
        (true, false) => condition,
        (false, true) => f.before(inst).binary(BinOp::Xor, condition, true).into(),
        (always, _) => always.into(),
    })
}

/// The answer to `inst`, a comparison of a phi, from those on each way into the phi's block. If
/// they differ they make a phi of their own, provided that `jump-threading` will do away with it.
fn by_edges(
    f: &mut Function,
    inst: Inst,
    (test, a, b): Comparison,
    facts: &Facts,
) -> Option<Value> {
    let Op::Phi(phi) = f.op_of(a)? else { return None };
    let home = f.block_of(a.as_inst()?);
    // The other side must be the same after the edge as before it.
    let is_older = |block| block != home && facts.tree.dominates(block, home);
    if phi.incoming().len() > REACH || b.as_inst().is_some_and(|b| !is_older(f.block_of(b))) {
        return None;
    }
    let (mut answers, mut open) = (Vec::<(Block, Value)>::new(), None);
    for (from, value) in phi.incoming() {
        match facts.settle(f, (test, value, b), from, &on_edge(f, from, home)) {
            Some(answer) => answers.push((from, answer.into())),
            // `jump-threading` compares no pointers, so one edge may ask for itself.
            None if open.is_none() && b == Const::Null.into() => open = Some((from, value)),
            None => return None,
        }
    }
    let first = answers.first()?.1;
    if open.is_none() && answers.iter().all(|&(_, answer)| answer == first) {
        return Some(first);
    }
    let is_threaded = f.users(inst) == [f.terminator(home)]
        && matches!(f[f.terminator(home)], Op::Branch { .. })
        && f.insts_in(home).len() - f.phis(home).len() <= THREADED_SIZE
        && phi.incoming().all(|(from, _)| !facts.tree.dominates(home, from));
    is_threaded.then(|| {
        answers
            .extend(open.map(|(from, value)| (from, f.at_end(from).icmp(test, value, b).into())));
        f.at_start(home).insert(Op::Phi(Phi::new(Type::I1, answers))).into()
    })
}

/// The comparisons that have been found true so far.
struct Facts<'a> {
    tree: &'a DomTree,
    /// Those with a value on their left, each with the block below which it holds.
    about: OrderedMap<Value, Vec<(Block, Comparison)>>,
}

impl Facts<'_> {
    fn learn(&mut self, block: Block, facts: Vec<Comparison>) {
        for fact in facts {
            self.about.entry(fact.1).or_default().push((block, fact));
        }
    }

    /// The answer to `asked` in `block`, if it follows from the facts there and some `more`.
    fn decide(
        &self,
        f: &Function,
        asked: Comparison,
        block: Block,
        more: &[Comparison],
    ) -> Option<bool> {
        let (test, a, b) = if asked.1.as_const().is_some() { swapped(asked) } else { asked };
        let width = if f.type_of(a) == Type::Ptr { 64 } else { f.type_of(a).bits() as u32 };
        let range_of = |value: Value| match value {
            Value::Const(Const::Null) => IntRange::exactly(Int::new(64, 0)),
            _ => value.as_int().map_or(IntRange::full(width), IntRange::exactly),
        };
        let recent = self.about.get(&a).into_iter().flat_map(|all| all.iter().rev().take(REACH));
        let in_force = recent.filter(|(since, _)| self.tree.dominates(*since, block));
        let mut range = range_of(a);
        for &(known, _, other) in in_force.map(|it| &it.1).chain(more).filter(|it| it.1 == a) {
            // `undef` may differ at each use.
            if other == b && !matches!(b, Value::Const(Const::Undef(_))) {
                if implies(known, test) {
                    return Some(true);
                } else if implies(known, test.negated()) {
                    return Some(false);
                }
            }
            range = range.given(known, range_of(other))?;
        }
        range.decide(test, range_of(b))
    }

    /// As `decide`, and also by where a pointer comes from.
    fn settle(
        &self,
        f: &Function,
        asked: Comparison,
        block: Block,
        more: &[Comparison],
    ) -> Option<bool> {
        self.decide(f, asked, block, more).or_else(|| {
            let (test @ (Eq | Ne), pointer, Value::Const(Const::Null)) = asked else { return None };
            let is_set = |pointer, block, more| {
                is_marked_nonnull(f, pointer)
                    || self.decide(f, (Ne, pointer, asked.2), block, more) == Some(true)
            };
            // A pointer that starts as no null, and only goes up, never comes to be one.
            let stays_set = |cursor: Value| {
                let Some(Op::Phi(phi)) = f.op_of(cursor) else { return false };
                phi.incoming().len() <= REACH
                    && phi.incoming().all(|(from, value)| {
                        bases(f, value).any(|base| base == cursor || is_set(base, from, &[]))
                    })
            };
            let is_known = |base| is_set(base, block, more) || stays_set(base);
            bases(f, pointer).any(is_known).then_some(test == Ne)
        })
    }
}

/// `pointer`, and those from which it comes by offsets that do not wrap around.
fn bases(f: &Function, pointer: Value) -> impl Iterator<Item = Value> {
    let base = |&pointer: &Value| match f.op_of(pointer)? {
        Op::Gep(gep) if f.flags(pointer.as_inst()?).contains(Flags::NUW) => Some(gep.base),
        _ => None,
    };
    std::iter::successors(Some(pointer), base).take(DEPTH as usize)
}

fn is_marked_nonnull(f: &Function, pointer: Value) -> bool {
    let flags = match (pointer, f.op_of(pointer)) {
        (Value::Param(param), _) => f.param_attrs(param).flags,
        (_, Some(Op::Alloca { .. })) => ParamFlags::NONNULL,
        (_, Some(Op::Call(call))) => call.result.attrs.flags,
        (Value::Inst(inst), _) => f.claims(inst).map_or(ParamFlags::empty(), |it| it.result.flags),
        (Value::Const(_), _) => ParamFlags::empty(),
    };
    flags.contains(ParamFlags::NONNULL)
}

/// Whether `asked` holds of any two values of which `known` does.
fn implies(known: IntPredicate, asked: IntPredicate) -> bool {
    known == asked
        || matches!((known, asked), (Eq, Uge | Ule | Sge | Sle) | (Ugt | Ult | Sgt | Slt, Ne))
        || matches!((known, asked), (Ugt, Uge) | (Ult, Ule) | (Sgt, Sge) | (Slt, Sle))
}

/// What is so if control goes from `from` to `to`.
fn on_edge(f: &Function, from: Block, to: Block) -> Vec<Comparison> {
    match f[f.terminator(from)] {
        Op::Branch { condition, if_true, if_false } if if_true != if_false => {
            consequences(f, condition, to == if_true, DEPTH)
        }
        _ => Vec::new(),
    }
}

/// What is so if `condition` is as `holds` says, with each variable on the left once.
fn consequences(f: &Function, condition: Value, holds: bool, depth: u32) -> Vec<Comparison> {
    let (test, a, b) = as_comparison(f, condition);
    let fact = (if holds { test } else { test.negated() }, a, b);
    let mut all = vec![fact, swapped(fact)];
    all.retain(|fact| fact.1.as_const().is_none());
    for half in halves_of(f, condition, holds).filter(|_| depth > 0).into_iter().flatten() {
        all.extend(consequences(f, half, holds, depth - 1));
    }
    all
}

fn as_comparison(f: &Function, condition: Value) -> Comparison {
    match f.op_of(condition) {
        Some(&Op::ICmp(test, a, b)) => (test, a, b),
        _ => (Ne, condition, false.into()),
    }
}

fn swapped((test, a, b): Comparison) -> Comparison {
    (test.swapped(), b, a)
}

/// The condition of `op`, if it is an `llvm.assume`.
fn assumed(op: &Op) -> Option<Value> {
    matches!(op, Op::Intrinsic { which: Intrinsic::Assume, .. }).then(|| op.operand(0))?
}

fn erase_assume(f: &mut Function, inst: Inst, condition: Value) {
    f.erase(inst);
    if let Value::Inst(test) = condition
        && matches!(f[test], Op::ICmp(..))
        && !f.is_used(test)
    {
        f.erase(test);
    }
}

/// Makes a jump of the branch that ends `block`, if one of its ways is undefined behaviour.
fn avoid_dead_end(f: &mut Function, block: Block, cx: &Context) {
    let Op::Branch { condition, if_true, if_false } = f[f.terminator(block)] else { return };
    // A phi is left to be threaded, which cuts off more. A catch keeps its shape.
    if matches!(f.op_of(condition), Some(Op::Phi(_) | Op::Call(_))) {
        return;
    }
    let is_fatal = |op: &Op| *op == Op::Unreachable || assumed(op) == Some(false.into());
    let is_idle = |op: &Op| !op.is_terminator() && Effects::of(op, cx.module()).can_delete();
    let is_dead_end = |to: Block| {
        let insts = std::iter::successors(f.first_in(to), |&inst| f.next(inst)).take(REACH);
        insts.map(|inst| &f[inst]).find(|op| !is_idle(op)).is_some_and(is_fatal)
    };
    let ways = [(if_true, if_false), (if_false, if_true)];
    if let Some((_, other)) = ways.into_iter().find(|&(to, _)| is_dead_end(to)) {
        f.set_terminator(block, Op::Jump(other));
    }
}
