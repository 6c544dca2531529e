//! Keeping the old and the new value of a loop's variable from being live at once.
//!
//! A *step* adds a constant to a phi. If nothing reads the phi after its step, the two can share a
//! register, and the loop needs no copy.

use whittle_ir::{BinOp, Block, Dominators, Function, Inst, Int, Op, Table, Type, Value};

use super::walk;

/// How many steps can wait at once: more than there are registers.
const MOST_WAITING: usize = 32;

pub(super) fn arrange(f: &mut Function, order: &[Block]) {
    let mut position = Table::new();
    let mut steps = Vec::new();
    for &block in order {
        delay(f, block);
        walk(f, block).zip(0..).for_each(|(inst, index)| position[inst] = index);
        for phi in f.phis(block) {
            let is_own = |&next: &Inst| as_step(f, next).is_some_and(|(from, _)| from == phi);
            steps.extend(f[phi].operands().filter_map(Value::as_inst).find(is_own));
        }
    }
    let mut dominators = None;
    steps.into_iter().for_each(|step| rebase(f, step, &mut dominators, &position));
}

/// Moves each step in `block` down to where it is first needed.
fn delay(f: &mut Function, block: Block) {
    // The comparison is made by the branch, wherever it stands.
    let last = f.terminator(block);
    if let Op::Branch { condition: Value::Inst(test), .. } = f[last]
        && matches!(f[test], Op::ICmp(..))
        && f.block_of(test) == block
        && f.use_count(test) == 1
    {
        f.move_before(test, last);
    }
    if !walk(f, block).any(|inst| as_step(f, inst).is_some()) {
        return;
    }
    let mut waiting: Vec<Inst> = Vec::new();
    for inst in f.insts_in(block) {
        // An access can add the constant itself, and so need not keep the step from sinking.
        if let Op::Load { address: Value::Inst(step), .. } = f[inst]
            && let Some((phi, by)) = as_step(f, step).filter(|_| waiting.contains(&step))
            && f.use_count(step) > 1
        {
            let address = f.before(inst).offset(phi, by);
            f.set_operand(inst, 0, address);
        }
        let is_read = |step: Inst| f[inst].operands().any(|operand| operand == step.into());
        let due: Vec<_> = waiting.extract_if(.., |step| inst == last || is_read(*step)).collect();
        due.into_iter().for_each(|step| f.move_before(step, inst));
        if as_step(f, inst).is_some() && waiting.len() < MOST_WAITING {
            waiting.push(inst);
        }
    }
}

/// After `next = p + 3`, spells `p + 4` as `next + 1`, and an access at `p` as one at `next - 3`.
fn rebase(
    f: &mut Function,
    step: Inst,
    dominators: &mut Option<Dominators>,
    position: &Table<Inst, u32>,
) {
    let Some((phi, stride)) = as_step(f, step) else { return };
    let less_stride = |by: u128| Int::new(stride.width(), by.wrapping_sub(stride.unsigned()));
    for used in f.uses(phi) {
        let (user, home) = (used.user, f.block_of(step));
        let mut is_after = || match f.block_of(user) {
            block if block == home => position[user] > position[step],
            block => dominators.get_or_insert_with(|| Dominators::of(f)).dominates(home, block),
        };
        match (&f[user], as_step(f, user)) {
            (_, Some((_, by))) if is_after() => {
                f.set_operand(user, 0, step);
                f.set_operand(user, 1, less_stride(by.unsigned()));
            }
            (Op::Load { .. }, _) | (Op::Store { .. }, _)
                if f.type_of(phi) == Type::Ptr
                    && f[user].operand(used.index() + 1).is_none()
                    && is_after() =>
            {
                let address = f.before(user).offset(step, less_stride(0));
                f.set_operand(user, used.index(), address);
            }
            _ => {}
        }
    }
}

/// The phi and the constant, if `inst` is a step.
fn as_step(f: &Function, inst: Inst) -> Option<(Inst, Int)> {
    let (from, by) = match f[inst] {
        Op::Binary(BinOp::Add, from, by) => (from, by),
        Op::Gep(ref gep) => (gep.base, gep.indices[0]),
        _ => return None,
    };
    from.as_inst().filter(|&from| f[from].is_phi()).zip(by.as_int())
}
