//! Putting a legal function in the shape that selects best.

use whittle_ir::{BinOp, Block, CastOp, Function, Name, Op, OrderedMap, Type, Value};

use super::{steps, walk};

pub(super) fn tidy(f: &mut Function) {
    let order = put_in_order(f);
    for &block in order.iter().rev() {
        erase_unused(f, block);
    }
    steps::arrange(f, &order);
    let mut stack = Vec::new();
    for &block in &order {
        extend_at_loads(f, block);
        share_divisions(f, block);
        stack.push(block);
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

/// Moves each extension up to its load, so that one instruction can do both.
fn extend_at_loads(f: &mut Function, block: Block) {
    let mut next = f.first_in(block);
    while let Some(inst) = next {
        next = f.next(inst);
        if let Op::Cast(CastOp::SExt | CastOp::ZExt, Value::Inst(load), _) = f[inst]
            && matches!(f[load], Op::Load { .. })
            && f.use_count(load) == 1
        {
            f.move_before(inst, f.next(load).expect("a load ends no block"));
        }
    }
}

/// Where `block` has both `a / b` and `a % b`, gets the second from the first.
fn share_divisions(f: &mut Function, block: Block) {
    let mut quotients = OrderedMap::default();
    let mut remainders = Vec::new();
    for (index, inst) in walk(f, block).enumerate() {
        match f[inst] {
            Op::Binary(op @ (BinOp::UDiv | BinOp::SDiv), a, b) => {
                quotients.entry((op, a, b)).or_insert((index, inst));
            }
            Op::Binary(BinOp::URem, a, b) => remainders.push((index, inst, (BinOp::UDiv, a, b))),
            Op::Binary(BinOp::SRem, a, b) => remainders.push((index, inst, (BinOp::SDiv, a, b))),
            _ => {}
        }
    }
    for (index, inst, division @ (_, a, b)) in remainders {
        let Some((at, quotient)) = quotients.get_mut(&division) else { continue };
        if *at > index {
            f.move_before(*quotient, inst);
            *at = index;
        }
        let product = f.before(inst).binary(BinOp::Mul, *quotient, b);
        f.set_op(inst, Op::Binary(BinOp::Sub, a, product.into()));
    }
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
        f.set_incoming(inst, block, f.incoming(inst, second));
    }
    f.erase(condition.as_inst()?);
    Some(second)
}

/// The `and` or `or` that `condition` is, if nothing else uses it.
fn logic(f: &Function, condition: Value) -> Option<(BinOp, Value, Value)> {
    as_logic(f.op_of(condition)?).filter(|_| f.use_count(condition) == 1)
}

/// `op` as an `and` or an `or`, which a `select` of `i1`s can be too.
pub(crate) fn as_logic(op: &Op) -> Option<(BinOp, Value, Value)> {
    match *op {
        Op::Binary(op @ (BinOp::And | BinOp::Or), a, b) => Some((op, a, b)),
        Op::Select { condition, if_true, if_false } if if_false == false.into() => {
            Some((BinOp::And, condition, if_true))
        }
        Op::Select { condition, if_true, if_false } if if_true == true.into() => {
            Some((BinOp::Or, condition, if_false))
        }
        _ => None,
    }
}
