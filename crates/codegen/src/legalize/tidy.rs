//! Putting a legal function in the shape that selects best.

use whittle_ir::{BinOp, Block, CastOp, Function, Inst, Name, Op, Type, Value};

pub(super) fn tidy(f: &mut Function) {
    let order = put_in_order(f);
    for &block in order.iter().rev() {
        erase_unused(f, block);
    }
    for &block in &order {
        schedule(f, block);
        let mut stack = vec![block];
        while let Some(block) = stack.pop() {
            if let Some(second) = split_branch(f, block) {
                stack.extend([block, second]);
            }
        }
    }
}

/// Whether a legal instruction must run even if nothing uses its result.
pub(crate) fn has_effects(op: &Op) -> bool {
    match *op {
        Op::Load { access, .. } => !access.is_plain(),
        Op::Intrinsic { ty, .. } => ty == Type::Void,
        Op::Store { .. } | Op::Fence(_) | Op::Call(_) => true,
        _ => op.is_terminator(),
    }
}

/// Leaves the blocks that can be reached, in reverse postorder.
fn put_in_order(f: &mut Function) -> Vec<Block> {
    let order = f.reverse_postorder();
    for pair in order.windows(2) {
        f.move_block_after(pair[1], pair[0]);
    }
    for block in f.blocks().split_off(order.len()) {
        f.erase_block(block);
    }
    order
}

/// A dead use would keep a tile from covering its operand.
fn erase_unused(f: &mut Function, block: Block) {
    let mut next = Some(f.terminator(block));
    while let Some(inst) = next {
        next = f.previous(inst);
        if !has_effects(&f[inst]) && !f.is_used(inst) {
            f.erase(inst);
        }
    }
}

/// Moves an extension up to its load, so that one instruction does both. Moves a step of a loop's
/// variable down to where it is needed, so that the old and the new value can share a register.
fn schedule(f: &mut Function, block: Block) {
    let last = f.terminator(block);
    if let Op::Branch { condition: Value::Inst(test), .. } = f[last]
        && matches!(f[test], Op::ICmp(..))
        && f.block_of(test) == block
        && f.use_count(test) == 1
    {
        f.move_before(test, last);
    }
    let mut steps: Vec<Inst> = Vec::new();
    for inst in f.insts_in(block) {
        let is_read = |step: &mut Inst| f[inst].operands().any(|read| read == (*step).into());
        let due: Vec<Inst> = steps.extract_if(.., |step| inst == last || is_read(step)).collect();
        due.into_iter().for_each(|step| f.move_before(step, inst));

        if let Op::Cast(CastOp::SExt | CastOp::ZExt, Value::Inst(load), _) = f[inst]
            && matches!(f[load], Op::Load { .. })
            && f.use_count(load) == 1
        {
            f.move_before(inst, f.next(load).expect("a load ends no block"));
        } else if is_step(f, inst) && steps.len() < MOST_STEPS {
            steps.push(inst);
        }
    }
}

/// How many steps can wait at once: more than there are registers.
const MOST_STEPS: usize = 32;

/// Whether `inst` adds a constant to a phi.
fn is_step(f: &Function, inst: Inst) -> bool {
    let op = &f[inst];
    matches!(op, Op::Binary(BinOp::Add, ..) | Op::Gep(_))
        && op.operand(0).and_then(|from| f.op_of(from)).is_some_and(Op::is_phi)
        && op.operand(1).is_some_and(|by| by.as_int().is_some())
}

/// Turns a branch on `a && b` or `a || b` into one on `a`, and one on `b` in a new block.
fn split_branch(f: &mut Function, block: Block) -> Option<Block> {
    let last = f.terminator(block);
    let Op::Branch { condition, if_true, if_false } = f[last] else { return None };
    let (op, a, b) = logic(f, condition)?;
    let is_test = |value| {
        matches!(f.op_of(value), Some(Op::ICmp(..) | Op::FCmp(..))) || logic(f, value).is_some()
    };
    if if_true == if_false || !is_test(a) || !is_test(b) {
        return None;
    }
    let second = f.split_block(last, Name::None);
    f.set_operand(last, 0, b);
    let (if_true, if_false, shared) =
        if op == BinOp::And { (second, if_false, if_false) } else { (if_true, second, if_true) };
    f.set_terminator(block, Op::Branch { condition: a, if_true, if_false });
    // If `a && b` nearly always holds, so does `a`.
    let expected = f.expected(last).filter(|&holds| holds == (op == BinOp::And));
    f.set_expected(f.terminator(block), expected);
    for inst in f.phis(shared) {
        let Op::Phi(phi) = &f[inst] else { continue };
        f.set_incoming(inst, block, phi.value_from(second).expect("it has the old edge"));
    }
    f.erase(condition.as_inst()?);
    Some(second)
}

/// The `and` or `or` that `condition` is, if nothing else uses it.
fn logic(f: &Function, condition: Value) -> Option<(BinOp, Value, Value)> {
    let parts = match *f.op_of(condition)? {
        Op::Binary(op @ (BinOp::And | BinOp::Or), a, b) => (op, a, b),
        Op::Select { condition, if_true, if_false } if if_false == false.into() => {
            (BinOp::And, condition, if_true)
        }
        Op::Select { condition, if_true, if_false } if if_true == true.into() => {
            (BinOp::Or, condition, if_false)
        }
        _ => return None,
    };
    (f.use_count(condition) == 1).then_some(parts)
}
