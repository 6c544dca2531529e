//! Simplifies the control-flow graph by sweeping down it and back up, until nothing changes.
//!
//! Each rule runs in the direction in which its consequences travel. A decided branch cuts off and
//! merges what follows it, so those rules go down. A branch can go only once its arms are simple,
//! so those go up. One sweep then follows a whole run of changes, and few rounds are needed.
//!
//! It ends because each rule takes away a block or an edge, or moves an edge along a chain of empty
//! blocks. A ring of those loses a block each time, until one is left that jumps to itself.

use whittle_pass::*;

const MAX_SELECTS: usize = 3;
const MAX_ARM_LENGTH: usize = 2;

/// Applies the rules to `f` until none applies.
pub fn run(f: &mut Function, cx: &Context) {
    loop {
        // Every rule changes the graph, so this tells whether any applied.
        let version = f.graph_version();
        sweep_down(f);
        sweep_up(f, cx);
        if f.graph_version() == version {
            return;
        }
    }
}

/// Erases the blocks that the entry cannot reach, and gives the others in reverse postorder.
fn prune(f: &mut Function) -> Vec<Block> {
    for block in f.unreachable_blocks() {
        f.erase_block(block);
    }
    f.reverse_postorder()
}

fn sweep_down(f: &mut Function) {
    for block in prune(f) {
        if block != f.entry() && f.predecessor_count(block) == 0 {
            f.erase_block(block);
        } else {
            // From the top, a chain grows at its end, and no instruction is moved twice.
            let merged = merge_into_predecessor(f, block).unwrap_or(block);
            decide_branch(f, merged);
        }
    }
}

fn sweep_up(f: &mut Function, cx: &Context) {
    // A rule erases only the block in hand or its arms, which this order has passed already.
    for block in prune(f).into_iter().rev() {
        decide_branch(f, block);
        if let Some(choice) = Choice::at(f, cx, block) {
            choice.make_selects(f);
        }
        skip_if_empty(f, block);
    }
}

fn jump_target(f: &Function, block: Block) -> Option<Block> {
    match f[f.terminator(block)] {
        Op::Jump(target) => Some(target),
        _ => None,
    }
}

fn only_predecessor(f: &Function, block: Block) -> Option<Block> {
    (f.predecessor_count(block) == 1).then(|| f.predecessors(block)[0])
}

/// Ends `block` with a jump, if its branch or `switch` has one place to go.
fn decide_branch(f: &mut Function, block: Block) {
    let op = &f[f.terminator(block)];
    let target = match *op {
        Op::Branch { condition: Value::Const(Const::Int(known)), if_true, if_false } => {
            if known.is_one() { if_true } else { if_false }
        }
        Op::Switch { value: Value::Const(Const::Int(known)), default, ref cases } => {
            cases.iter().find(|&&(case, _)| case == known).map_or(default, |&(_, to)| to)
        }
        Op::Branch { if_true: first, .. } | Op::Switch { default: first, .. }
            if op.targets().all(|target| target == first) =>
        {
            first
        }
        _ => return,
    };
    f.set_terminator(block, Op::Jump(target));
}

/// If only a jump leads to `block`, moves it to the place of that jump, and gives that block.
fn merge_into_predecessor(f: &mut Function, block: Block) -> Option<Block> {
    let above = only_predecessor(f, block).filter(|&above| above != block)?;
    jump_target(f, above)?;
    for phi in f.phis(block) {
        let value = f.incoming(phi, above);
        // In a loop that has just been cut off, a phi may have nothing left but itself.
        let is_circular = value == phi.into();
        f.replace(phi, if is_circular { Const::Poison(f.type_of(phi)).into() } else { value });
    }
    f.erase(f.terminator(above));
    for inst in f.insts_in(block) {
        f.move_to_end(inst, above);
    }
    f.erase_block(block);
    Some(above)
}

/// Where `block` jumps, if it does nothing else but hand values on to the phis there.
fn forwards_to(f: &Function, block: Block) -> Option<Block> {
    let target = jump_target(f, block).filter(|&target| target != block)?;
    let is_handed_on = |used: &Use| match &f[used.user] {
        Op::Phi(phi) => phi.block_at(used.index()) == Some(block),
        _ => false,
    };
    let has_only_phis = f.previous(f.terminator(block)).is_none_or(|last| f[last].is_phi());
    let is_empty =
        has_only_phis && f.phis(block).into_iter().all(|phi| f.uses(phi).iter().all(is_handed_on));
    is_empty.then_some(target)
}

/// Sends past an empty `block` every edge for which the phis of its target allow that.
fn skip_if_empty(f: &mut Function, block: Block) {
    let Some(target) = forwards_to(f, block) else { return };
    let phis = f.phis(target);
    for from in f.predecessors(block) {
        let value_by_way_of_block = |phi| match f.incoming(phi, block) {
            Value::Inst(inner) if f.block_of(inner) == block => f.incoming(inner, from),
            value => value,
        };
        let entries: Vec<_> = phis.iter().map(|&phi| (phi, value_by_way_of_block(phi))).collect();
        let tells_edges_apart = f.edge_count(from, target) > 0
            && entries.iter().any(|&(phi, value)| f.incoming(phi, from) != value);
        if !tells_edges_apart {
            f.redirect(from, block, target);
            for (phi, value) in entries {
                f.set_incoming(phi, from, value);
            }
        }
    }
    if block != f.entry() && f.predecessor_count(block) == 0 {
        f.erase_block(block);
    }
}

/// A diamond or triangle that is worth turning into `select`s.
struct Choice {
    head: Block,
    condition: Value,
    /// The block from which each side comes to the join: its arm, or else `head`. True is first.
    sides: [Block; 2],
    join: Block,
}

impl Choice {
    fn at(f: &Function, cx: &Context, head: Block) -> Option<Choice> {
        let Op::Branch { condition, if_true, if_false } = f[f.terminator(head)] else {
            return None;
        };
        let follow = |next| arm_target(f, cx, next).map_or((head, next), |join| (next, join));
        let ((yes, join), (no, other_join)) = (follow(if_true), follow(if_false));
        if join != other_join {
            return None;
        }
        let differs = |&phi: &Inst| f.incoming(phi, yes) != f.incoming(phi, no);
        let selects = f.phis(join).into_iter().filter(differs).count();
        (selects <= MAX_SELECTS).then_some(Choice { head, condition, sides: [yes, no], join })
    }

    fn make_selects(self, f: &mut Function) {
        let Choice { head, condition, sides, join } = self;
        let arms = sides.into_iter().filter(|&side| side != head);
        for arm in arms.clone() {
            for inst in body(f, arm) {
                f.move_to_end(inst, head);
            }
        }
        for phi in f.phis(join) {
            let [yes, no] = sides.map(|side| f.incoming(phi, side));
            let picked =
                if yes == no { yes } else { f.at_end(head).select(condition, yes, no).into() };
            f.set_incoming(phi, head, picked);
        }
        f.set_terminator(head, Op::Jump(join));
        arms.for_each(|arm| f.erase_block(arm));
    }
}

/// Where `block` jumps, if it has one way in, and is short and harmless enough to run in any case.
fn arm_target(f: &Function, cx: &Context, block: Block) -> Option<Block> {
    only_predecessor(f, block)?;
    let target = jump_target(f, block)?;
    let may_run_anyway = |&inst: &Inst| {
        matches!(f[inst], Op::Binary(..) | Op::ICmp(..) | Op::Select { .. } | Op::Cast(..))
            && Effects::of(&f[inst], cx.module()).can_speculate()
    };
    let body = body(f, block);
    (body.len() <= MAX_ARM_LENGTH && body.iter().all(may_run_anyway)).then_some(target)
}

/// The instructions of `block`, without its terminator.
fn body(f: &Function, block: Block) -> Vec<Inst> {
    let mut insts = f.insts_in(block);
    insts.pop();
    insts
}
