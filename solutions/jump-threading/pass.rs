//! Jump threading: where the way into a block decides the way out, goes straight there.
//!
//! A branch after a join often asks what was known before it. The predecessors that know the answer
//! get their own copy of the block, which ends in a jump. Each value of the block is then defined
//! twice, and phis further on must choose between the two.
//!
//! Each block is considered once, in reverse postorder, and only a short one is copied, once for
//! each way out. So it ends, and the code grows by a bounded factor. The header of a loop is never
//! copied, since that would give the loop a second way in.
//!
//! # Contract
//!
//! - **Given:** Any function. Its cycles need not be loops, and some blocks may never run.
//! - **Achieve:** Where the edge into a short block decides its branch or `switch`, that edge leads
//!   to a copy of the block which ends in a jump. Short is at most six instructions, besides phis
//!   and the terminator. An edge decides through the phis and what then folds, or through a branch
//!   up to eight edges back with no join between: one on the same condition, or on an `icmp` that
//!   settles this one. Each use reads the definition that reached it. An original that no edge
//!   leads to any more is gone.
//! - **Leave alone:** The header of a loop, and a block with an instruction that `can_copy`
//!   refuses. Each path still does all its work, in the same order.
//! - **Your choice:** The order of the blocks, the names, whether predecessors share a copy, how
//!   you place the new phis, and whether to copy longer blocks or to know more.

use whittle_pass::*;

/// The most instructions, besides phis and the terminator, that are worth copying to save a branch.
const COPY_SIZE: usize = 6;

/// How many edges back to look for a branch that settles the question.
const LOOK_BACK: usize = 8;

/// Threads the jumps of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: group the predecessors of each block by their `known_target`, and copy it for each
    // group. Leave the headers of loops alone.
    // Step 2: then `repair_uses`.
    // solution 1: thread each block that is worth it
    let loops = cx.loops(f);
    for block in f.reverse_postorder() {
        if loops.is_header(block) || !is_worth_copying(f, block, cx) {
            continue;
        }
        let mut by_target: OrderedMap<Block, Vec<Block>> = OrderedMap::default();
        for from in f.predecessors(block) {
            if let Some(target) = known_target(f, from, block, cx) {
                by_target.entry(target).or_default().push(from);
            }
        }
        if !by_target.is_empty() {
            cx.remark(f, f.terminator(block), || "some paths now skip this branch".into());
            let copies: Vec<Copied> = by_target
                .iter()
                .map(|(&target, from)| copy_block(f, block, from, target))
                .collect();
            repair_uses(f, block, &copies);
            if f.predecessor_count(block) == 0 {
                f.erase_block(block);
            }
        }
    }
    // end solution
}

/// Whether `block` ends in a choice, and is short, and may be copied.
fn is_worth_copying(f: &Function, block: Block, cx: &Context) -> bool {
    // Step 1: at most `COPY_SIZE` instructions, each of which `can_copy` allows.
    // solution 1: say whether `block` may be threaded
    let insts = f.insts_in(block);
    f.successors(block).len() > 1
        && insts.len() - f.phis(block).len() <= COPY_SIZE + 1
        && insts.into_iter().all(|inst| can_copy(f, inst, cx))
    // end solution
}

/// Where `block` goes next, if that is certain when control comes from `from`.
fn known_target(f: &Function, from: Block, block: Block, cx: &Context) -> Option<Block> {
    // Step 1: give each phi its value for `from`, fold what you can, and look at the terminator.
    // Steps 3 and 4: where that gives no constant, ask the `facts_on_the_way`.
    // solution 1: run `block` in the abstract
    // What each instruction of the block comes to, as a constant or a value from before the block.
    let mut values: OrderedMap<Inst, Value> = OrderedMap::default();
    let translate = |values: &OrderedMap<Inst, Value>, value: Value| match value {
        Value::Inst(inst) if f.block_of(inst) == block => values.get(&inst).copied(),
        _ => Some(value),
    };
    let facts = facts_on_the_way(f, from, block);
    for inst in f.insts_in(block) {
        if let Op::Phi(phi) = &f[inst] {
            values.extend(phi.value_from(from).map(|value| (inst, value)));
        } else if f[inst].operands().all(|operand| translate(&values, operand).is_some()) {
            let op = f[inst].map_operands(|operand| translate(&values, operand).unwrap_or(operand));
            let constant = cx.fold(&op).or_else(|| Some(compare(f, &op, &facts)?.into()));
            values.extend(constant.map(|constant| (inst, constant.into())));
        }
    }

    let terminator = &f[f.terminator(block)];
    let tested = translate(&values, terminator.operand(0)?)?;
    let key = tested.as_int().or_else(|| Some(condition(f, tested, &facts)?.into()))?;
    terminator.target_for(key)
    // end solution
}

/// A condition that a branch has tested, and how that came out.
type Fact = (Value, bool);

/// What the branches say that control must have taken, just before going from `from` to `to`.
fn facts_on_the_way(f: &Function, mut from: Block, mut to: Block) -> Vec<Fact> {
    let mut facts = Vec::new();
    // Step 3: go back an edge at a time, for as long as there is only one way to have come.
    // solution 3
    for _ in 0..LOOK_BACK {
        if let Op::Branch { condition, if_true, if_false } = f[f.terminator(from)]
            && if_true != if_false
        {
            facts.push((condition, to == if_true));
        }
        if f.predecessor_count(from) != 1 {
            break;
        }
        (from, to) = (f.predecessors(from)[0], from);
    }
    // end solution
    facts
}

/// Whether `value` is true, if the facts tell.
fn condition(f: &Function, value: Value, facts: &[Fact]) -> Option<bool> {
    // Step 3: a branch on the way may have tested this very value.
    // Step 4: or it may be a comparison that they settle.
    // solution 3
    // stub: None
    let tested_before = facts.iter().find(|&&(tested, _)| tested == value);
    tested_before.map(|&(_, holds)| holds).or_else(|| compare(f, f.op_of(value)?, facts))
    // end solution
}

/// The result of `op`, if it is a comparison that the facts settle.
fn compare(f: &Function, op: &Op, facts: &[Fact]) -> Option<bool> {
    // Step 4: a fact may have come out false, and may have its operands the other way round.
    // solution 4
    // stub: None
    let &Op::ICmp(asked, a, b) = op else { return None };
    facts.iter().find_map(|&(tested, holds)| {
        let &Op::ICmp(test, x, y) = f.op_of(tested)? else { return None };
        let known = if holds { test } else { test.negated() };
        settle((known, x, y), (asked, a, b))
            .or_else(|| settle((known.swapped(), y, x), (asked, a, b)))
    })
    // end solution
}

/// A predicate, and the two values that it compares.
type Comparison = (IntPredicate, Value, Value);

/// The answer to the second comparison, if it follows from the first being true.
fn settle((known, x, y): Comparison, (asked, a, b): Comparison) -> Option<bool> {
    // Step 4: both must be about one value, against the same other value or against two constants.
    // solution 4
    // stub: None
    use IntPredicate::*;
    if x != a {
        return None;
    }
    let follows = |asked: IntPredicate| match (y.as_int(), b.as_int()) {
        (Some(y), Some(b)) if y != b => IntRange::full(y.width())
            .given(known, IntRange::exactly(y))
            .is_some_and(|range| range.given(asked.negated(), IntRange::exactly(b)).is_none()),
        _ if y != b => false,
        _ => {
            known == asked
                || matches!(
                    (known, asked),
                    (Eq, Uge | Ule | Sge | Sle) | (Ugt | Ult | Sgt | Slt, Ne)
                )
                || matches!((known, asked), (Ugt, Uge) | (Ult, Ule) | (Sgt, Sge) | (Slt, Sle))
        }
    };
    if follows(asked) { Some(true) } else { follows(asked.negated()).then_some(false) }
    // end solution
}

/// A copy of a block, and the twin of each of its instructions.
struct Copied {
    block: Block,
    twins: OrderedMap<Inst, Inst>,
}

/// Gives the predecessors `from` their own copy of `block`, which jumps to `target`.
fn copy_block(f: &mut Function, block: Block, from: &[Block], target: Block) -> Copied {
    // Step 1: make the copy, give the phis of `target` an entry for it, and send `from` to it.
    // solution 1: copy the block
    let copy = f.add_block(f.block_name(block));
    f.move_block_before(copy, block);
    let mut twins: OrderedMap<Inst, Inst> = OrderedMap::default();
    let twin_of = |twins: &OrderedMap<Inst, Inst>, value: Value| {
        value.as_inst().and_then(|inst| twins.get(&inst)).map_or(value, |&twin| twin.into())
    };
    for inst in f.insts_in(block) {
        let op = match &f[inst] {
            Op::Phi(phi) => Op::Phi(Phi::new(
                phi.ty(),
                from.iter().filter_map(|&from| Some((from, phi.value_from(from)?))),
            )),
            op if op.is_terminator() => Op::Jump(target),
            op => op.map_operands(|operand| twin_of(&twins, operand)),
        };
        let twin = f.at_end(copy).insert(op);
        f.set_flags(twin, f.flags(inst));
        f.set_name(twin, f.name_of(inst));
        twins.insert(inst, twin);
    }
    for inst in f.phis(target) {
        if let Op::Phi(phi) = &f[inst]
            && let Some(value) = phi.value_from(block)
        {
            f.set_incoming(inst, copy, twin_of(&twins, value));
        }
    }
    for &from in from {
        f.redirect(from, block, copy);
    }
    Copied { block: copy, twins }
    // end solution
}

/// Makes each use of a value of `block`, outside it, read whichever twin got there.
fn repair_uses(f: &mut Function, block: Block, copies: &[Copied]) {
    // Step 2: one `SsaUpdater` for each value.
    // solution 2
    for inst in f.insts_in(block) {
        let mut uses = f.uses(inst);
        uses.retain(|used| f.block_of(used.user) != block || f[used.user].is_phi());
        let mut variable = SsaUpdater::new(f.type_of(inst), f.name_of(inst));
        variable.define(block, inst);
        copies.iter().for_each(|copy| variable.define(copy.block, copy.twins[&inst]));
        uses.into_iter().for_each(|used| variable.rewrite(f, used));
    }
    // end solution
}
