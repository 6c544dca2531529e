//! Jump threading: where the way into a block decides the way out, goes straight there.
//!
//! A branch after a join often asks what was known before it. The predecessors that know the answer
//! get their own copy of the block, which ends in a jump. Each value of the block is then defined
//! twice, and phis further on must choose between the two.
//!
//! Each block is considered once, in reverse postorder, and only a short one is copied, once for
//! each way out. So it ends, and the code grows by a bounded factor. The header of a loop is never
//! copied, since that would give the loop a second way in.

use whittle_pass::*;

/// The most instructions, besides phis and the terminator, that are worth copying to save a branch.
const COPY_SIZE: usize = 6;

/// How many edges back to look for a branch that settles the question.
const LOOK_BACK: usize = 8;

/// Threads the jumps of `f`.
pub fn run(f: &mut Function, cx: &Context) {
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
}

/// Whether `block` ends in a choice, and is short, and may be copied.
fn is_worth_copying(f: &Function, block: Block, cx: &Context) -> bool {
    let insts = f.insts_in(block);
    f.successors(block).len() > 1
        && insts.len() - f.phis(block).len() <= COPY_SIZE + 1
        && insts.into_iter().all(|inst| can_copy(f, inst, cx))
}

/// Where `block` goes next, if that is certain when control comes from `from`.
fn known_target(f: &Function, from: Block, block: Block, cx: &Context) -> Option<Block> {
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
    match *terminator {
        Op::Branch { if_true, if_false, .. } => Some(if key.is_one() { if_true } else { if_false }),
        Op::Switch { default, ref cases, .. } => Some(
            cases.iter().find(|&&(case, _)| case == key).map_or(default, |&(_, target)| target),
        ),
        _ => None,
    }
}

/// A condition that a branch has tested, and how that came out.
type Fact = (Value, bool);

/// What the branches say that control must have taken, just before going from `from` to `to`.
fn facts_on_the_way(f: &Function, mut from: Block, mut to: Block) -> Vec<Fact> {
    let mut facts = Vec::new();
    // Step 3: go back an edge at a time, for as long as there is only one way to have come.
    facts
}

/// Whether `value` is true, if the facts tell.
fn condition(f: &Function, value: Value, facts: &[Fact]) -> Option<bool> {
    let tested_before = facts.iter().find(|&&(tested, _)| tested == value);
    tested_before.map(|&(_, holds)| holds).or_else(|| compare(f, f.op_of(value)?, facts))
}

/// The result of `op`, if it is a comparison that the facts settle.
fn compare(f: &Function, op: &Op, facts: &[Fact]) -> Option<bool> {
    let &Op::ICmp(asked, a, b) = op else { return None };
    facts.iter().find_map(|&(tested, holds)| {
        let &Op::ICmp(test, x, y) = f.op_of(tested)? else { return None };
        let known = if holds { test } else { test.negated() };
        settle((known, x, y), (asked, a, b))
            .or_else(|| settle((known.swapped(), y, x), (asked, a, b)))
    })
}

/// A predicate, and the two values that it compares.
type Comparison = (IntPredicate, Value, Value);

/// The answer to the second comparison, if it follows from the first being true.
fn settle((known, x, y): Comparison, (asked, a, b): Comparison) -> Option<bool> {
    // Step 4: both must be about one value, against the same other value or against two constants.
    None
}

/// A copy of a block, and the twin of each of its instructions.
struct Copied {
    block: Block,
    twins: OrderedMap<Inst, Inst>,
}

/// Gives the predecessors `from` their own copy of `block`, which jumps to `target`.
fn copy_block(f: &mut Function, block: Block, from: &[Block], target: Block) -> Copied {
    let copy = f.add_block(f.block_name(block));
    f.move_block_before(copy, block);
    let mut twins: OrderedMap<Inst, Inst> = OrderedMap::default();
    // Step 1: fill the copy, give the phis of `target` an entry for it, and send `from` to it.
    todo!("step 1: copy the block");
    Copied { block: copy, twins }
}

/// Makes each use of a value of `block`, outside it, read whichever twin got there.
fn repair_uses(f: &mut Function, block: Block, copies: &[Copied]) {
    // Step 2: one `SsaUpdater` for each value.
}
