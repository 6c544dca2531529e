//! Simplifies the control-flow graph: fewer blocks, fewer jumps, fewer branches to mispredict.
//!
//! Each rule looks at one block and the few after it. One rule makes room for the next: an inner
//! `if` becomes a `select`, its blocks merge, and the outer `if` now has a plain arm. So a block is
//! simplified until no rule applies, and if it changed, its predecessors are looked at again.
//!
//! It ends because every rule takes away a block or an edge, or makes an edge skip a block, and
//! an edge never skips its way round a ring.
//!
//! # Contract
//!
//! - **Given:** Any function. Two edges may join the same two blocks, empty blocks may form a ring,
//!   and some blocks may never run.
//! - **Achieve:** Every block that the entry cannot reach is gone, and none of four rules still
//!   applies. A branch or `switch` with one place to go is a jump. A block that only a jump leads
//!   to is merged into its predecessor. An edge skips an empty block wherever the phis allow it. A
//!   diamond or triangle has become `select`s, if it needs at most three, and each arm has at most
//!   two instructions that are cheap and harmless.
//! - **Leave alone:** An empty block by which a phi tells two edges apart, or whose phis are needed
//!   elsewhere. Nothing that has an effect or may be undefined behaviour runs where it did not
//!   before. A loop that never ends still never ends.
//! - **Your choice:** The order of the rules and of the blocks, the names, and whether to speculate
//!   more than integer arithmetic, comparisons and `select`, or longer arms.

use whittle_pass::*;

/// The most instructions of one arm that are worth running for nothing.
const ARM_SIZE: usize = 2;

/// The most selects that are worth one branch.
const SELECTS: usize = 3;

/// Applies the rules to `f` until none applies.
pub fn run(f: &mut Function, _cx: &Context) {
    // Step 1: try each rule below on each block, and look again at what a change may affect. Erase
    // the blocks that this cuts off.
    // solution 1: apply the rules until none applies
    f.erase_unreachable_blocks();
    loop {
        let mut worklist = Worklist::from(f.reverse_postorder());
        while let Some(block) = worklist.pop() {
            if f.contains_block(block) {
                visit(f, block, &mut worklist);
            }
        }
        // A loop that has been cut off is still its own predecessor.
        if !f.erase_unreachable_blocks() {
            break;
        }
    }
    // end solution
}
// solution 1

/// Applies the rules to `block` until none applies, and wakes the blocks that this may affect.
fn visit(f: &mut Function, block: Block, worklist: &mut Worklist<Block>) {
    let mut successors = f.successors(block);
    if block != f.entry() && f.predecessor_count(block) == 0 {
        f.erase_block(block);
        return wake(f, successors, worklist);
    }
    let rules = [decide_branch, merge_successor, skip_empty_successors, branch_to_select];
    let version = f.version();
    while rules.iter().any(|rule| rule(f, block)) {
        wake(f, std::mem::replace(&mut successors, f.successors(block)), worklist);
    }
    if f.version() != version {
        wake(f, successors, worklist);
        worklist.extend(f.predecessors(block));
    }
}

/// These blocks may have lost a predecessor. With none left a block is dead, and with one it may
/// be merged into that, or be its arm.
fn wake(f: &Function, blocks: Vec<Block>, worklist: &mut Worklist<Block>) {
    for block in blocks.into_iter().filter(|&block| f.contains_block(block)) {
        match f.predecessor_count(block) {
            0 => worklist.push(block),
            1 => worklist.extend(f.predecessors(block)),
            _ => {}
        }
    }
}
// end solution

/// Makes a jump of a branch or switch that has only one place to go. Says whether it did.
fn decide_branch(f: &mut Function, block: Block) -> bool {
    // Step 1: it may test a constant, or all its edges may lead to one block.
    // solution 1: end `block` with a jump, if it has only one place to go
    let terminator = &f[f.terminator(block)];
    let tested = terminator.operand(0).and_then(Value::as_int);
    let target = match (terminator, &f.successors(block)[..]) {
        (Op::Branch { .. } | Op::Switch { .. }, &[only]) => Some(only),
        _ => tested.and_then(|key| terminator.target_for(key)),
    };
    let Some(target) = target else { return false };
    f.set_terminator(block, Op::Jump(target));
    true
    // end solution
}

/// If `block` jumps to a block that nothing else leads to, makes one block of the two.
fn merge_successor(f: &mut Function, block: Block) -> bool {
    // Step 2: the successor's phis have one entry each, so they choose nothing.
    // solution 2
    // stub: false
    let jump = f.terminator(block);
    let Op::Jump(next) = f[jump] else { return false };
    if next == block || f.predecessor_count(next) != 1 {
        return false;
    }
    for phi in f.phis(next) {
        f.replace(phi, value_from(f, phi, block));
    }
    f.erase(jump);
    for inst in f.insts_in(next) {
        f.move_to_end(inst, block);
    }
    f.erase_block(next);
    true
    // end solution
}

/// Sends the edges of `block` past any successors that only pass control on.
fn skip_empty_successors(f: &mut Function, block: Block) -> bool {
    // Step 3: the phis of the new target need an entry for `block`, and may already have one.
    // solution 3
    // stub: false
    let mut shortcuts = OrderedMap::default();
    for empty in f.successors(block) {
        // Refusing a target that is empty too keeps an edge from going round a ring for ever.
        let Some(target) = passes_on_to(f, empty).filter(|&to| passes_on_to(f, to).is_none())
        else {
            continue;
        };
        let arrives_as = |phi| match value_from(f, phi, empty) {
            Value::Inst(inner) if f.block_of(inner) == empty => (phi, value_from(f, inner, block)),
            value => (phi, value),
        };
        let entries: Vec<(Inst, Value)> = f.phis(target).into_iter().map(arrives_as).collect();
        if entries.iter().all(|&(phi, value)| entry(f, phi, block).is_none_or(|old| old == value)) {
            entries.into_iter().for_each(|(phi, value)| f.set_incoming(phi, block, value));
            shortcuts.insert(empty, target);
        }
    }
    if shortcuts.is_empty() {
        return false;
    }
    // All at once, since a `switch` may have thousands of edges.
    let terminator = f[f.terminator(block)].map_blocks(|to| *shortcuts.get(&to).unwrap_or(&to));
    f.set_terminator(block, terminator);
    true
    // end solution
}

/// If the branch that ends `block` only chooses between values, does the work of both arms and
/// chooses with `select`.
fn branch_to_select(f: &mut Function, block: Block) -> bool {
    // Step 4: follow each edge through its `arm`, if it has one. Both must come to one block.
    // solution 4
    // stub: false
    let branch = f.terminator(block);
    let Op::Branch { condition, if_true, if_false } = f[branch] else { return false };
    // The block from which an edge comes to the join, and the join.
    let way = |to| arm(f, to).map_or((block, to), |join| (to, join));
    let ((left, join), (right, other_join)) = (way(if_true), way(if_false));
    if join != other_join {
        return false;
    }
    let choice = |phi| (phi, value_from(f, phi, left), value_from(f, phi, right));
    let choices: Vec<(Inst, Value, Value)> = f.phis(join).into_iter().map(choice).collect();
    if choices.iter().filter(|(_, a, b)| a != b).count() > SELECTS {
        return false;
    }

    let arms = [left, right].into_iter().filter(|&arm| arm != block);
    for inst in arms.flat_map(|arm| body(f, arm)).collect::<Vec<Inst>>() {
        f.move_before(inst, branch);
    }
    for (phi, a, b) in choices {
        let chosen = if a == b { a } else { f.before(branch).select(condition, a, b).into() };
        f.set_incoming(phi, block, chosen);
    }
    f.set_terminator(block, Op::Jump(join));
    [left, right].into_iter().filter(|&arm| arm != block).for_each(|arm| f.erase_block(arm));
    true
    // end solution
}

/// If `block` is a short arm that is harmless to run for nothing, the block that it jumps to.
fn arm(f: &Function, block: Block) -> Option<Block> {
    // Step 4: nothing else may lead to it, and `can_speculate` must allow all of its `body`.
    // solution 4: say whether `block` is an arm
    let Op::Jump(join) = f[f.terminator(block)] else { return None };
    let insts = std::iter::successors(f.first_in(block), |&inst| f.next(inst));
    let is_short = insts.take(ARM_SIZE + 2).count() <= ARM_SIZE + 1;
    let is_harmless = || body(f, block).into_iter().all(|inst| can_speculate(&f[inst]));
    (f.predecessor_count(block) == 1 && is_short && is_harmless()).then_some(join)
    // end solution
}

/// Whether `op` is cheap, and can do no harm when the program did not ask for it.
fn can_speculate(op: &Op) -> bool {
    // Step 5: making poison is harmless here. An effect or undefined behaviour is not.
    // solution 5
    // stub: false
    match op {
        Op::Binary(op, ..) => !op.is_division(),
        Op::FBinary(op, ..) => matches!(op, FBinOp::Add | FBinOp::Sub | FBinOp::Mul),
        Op::ICmp(..)
        | Op::FCmp(..)
        | Op::FNeg(_)
        | Op::Cast(..)
        | Op::Select { .. }
        | Op::Gep(_) => true,
        _ => false,
    }
    // end solution
}

/// If `block` only jumps on, where to. It may have phis, if they feed nothing but the phis there.
fn passes_on_to(f: &Function, block: Block) -> Option<Block> {
    // Step 3: each use of such a phi must be an entry for `block` itself.
    // solution 3: say whether `block` is empty
    let jump = f.terminator(block);
    let Op::Jump(target) = f[jump] else { return None };
    let phis = f.phis(block);
    let feeds_target = |used: Use| matches!(&f[used.user], Op::Phi(phi) if phi.block_at(used.index()) == Some(block));
    let is_empty = f.previous(jump) == phis.last().copied();
    (is_empty && phis.into_iter().flat_map(|phi| f.uses(phi)).all(feeds_target)).then_some(target)
    // end solution
}

/// The instructions of `block`, without its terminator.
fn body(f: &Function, block: Block) -> Vec<Inst> {
    let mut insts = f.insts_in(block);
    insts.pop();
    insts
}

/// What `phi` has for the block `from`, if anything.
fn entry(f: &Function, phi: Inst, from: Block) -> Option<Value> {
    let Op::Phi(phi) = &f[phi] else { return None };
    phi.value_from(from)
}

/// What `phi` has for `from`, which is one of its predecessors.
fn value_from(f: &Function, phi: Inst, from: Block) -> Value {
    entry(f, phi, from).expect("a phi has an entry for each predecessor")
}
