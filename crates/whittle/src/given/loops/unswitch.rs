//! Loop unswitching: a branch that goes the same way on every trip is taken once, before the loop,
//! and chooses between two copies of it. Each copy has only its own arm.

use whittle_pass::*;

use super::streams::small_loops;

/// The most instructions in a loop that is worth having twice.
const LOOP_SIZE: usize = 40;

/// How many conditions are taken out of one loop. Each doubles its copies.
const ROUNDS: usize = 2;

/// Unswitches the small innermost loops of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    if f.attrs.flags.contains(FnFlags::OPTSIZE) {
        return;
    }
    for _ in 0..ROUNDS {
        let loops = cx.canonical_loops(f);
        let version = f.version();
        for (l, insts) in small_loops(f, &loops) {
            let invariant_test = |&inst: &Inst| match f[inst] {
                Op::Branch { condition, .. } if !loops.defines(f, l, condition) => {
                    condition.as_const().is_none().then_some((inst, condition))
                }
                _ => None,
            };
            if insts.len() <= LOOP_SIZE
                && let Some((branch, condition)) = insts.iter().find_map(invariant_test)
                && insts.iter().all(|&inst| can_copy(f, inst, cx))
            {
                cx.remark(f, branch, || "this branch now chooses between two loops".into());
                unswitch(f, &loops, l, condition);
            }
        }
        if f.version() == version {
            return;
        }
    }
}

/// Keeps `l` for when `tested` is false, and gives it a copy for when it is true.
fn unswitch(f: &mut Function, loops: &Loops, l: Loop, tested: Value) {
    let LoopShape { preheader, header, .. } = loops.shape(f, l);
    let copies = copy_blocks(f, loops.blocks(l), header);
    // The loop might never have got to the branch, so the condition may be poison.
    let condition = f.at_end(preheader).insert(Op::Freeze(tested)).into();
    let choice = Op::Branch { condition, if_true: copies.block(header), if_false: header };
    f.set_terminator(preheader, choice);
    for &block in loops.blocks(l) {
        if let Op::Branch { condition, if_true, if_false } = f[f.terminator(block)]
            && condition == tested
        {
            f.set_terminator(copies.block(block), Op::Jump(copies.block(if_true)));
            f.set_terminator(block, Op::Jump(if_false));
        }
    }
}
