//! Induction variable simplification: uses what scalar evolution knows to take work out of loops.
//!
//! The chain `{a,+,b,+,c}` is `a + b*C(n,1) + c*C(n,2)` in round n. So if the number of rounds is
//! known, what a loop leaves behind has a *closed form*, and need not be computed step by step. A
//! loop that is then left with nothing to do goes, provided that it would have ended.
//!
//! The formula is Newton's, for forward differences. A sweep visits each loop once. Deleting one
//! may turn the loop around it into a chain, so there are further sweeps, but only a few.

use whittle_pass::*;

/// How many levels of a nest can go.
const SWEEPS: usize = 4;

/// Simplifies the loops of `f`, and deletes those that are no longer needed.
pub fn run(f: &mut Function, cx: &Context) {
    for _ in 0..SWEEPS {
        let loops = cx.canonical_loops(f);
        if loops.is_empty() {
            break;
        }
        let scev = cx.scev(f);
        // The analyses are out of date for these, since they have lost an inner loop.
        let mut stale: OrderedSet<Loop> = OrderedSet::default();
        for l in loops.inner_first() {
            if stale.contains(&l) || simplify(f, cx, &scev, l) {
                stale.extend(loops.parent(l));
            }
        }
        // A phi with one entry hides a closed form. Formulas name it, so it had to stay until now.
        for block in f.blocks() {
            for phi in f.phis(block) {
                if f.predecessor_count(block) == 1 {
                    f.replace(phi, f.operands(phi)[0]);
                }
            }
        }
        if stale.is_empty() {
            break;
        }
    }
}

/// Does all that can be done for one loop, and says whether it was deleted.
fn simplify(f: &mut Function, cx: &Context, scev: &Scev, l: Loop) -> bool {
    let loops = scev.loops();
    let must_stay = |inst: Inst| !Effects::of(&f[inst], cx.module()).can_delete();
    let is_idle = insts_of(f, loops, l).all(|inst| f[inst].is_terminator() || !must_stay(inst));
    let version = f.version();
    // A closed form pays if the loop or the value can then go, or if it is next to free.
    let busy = needed(f, loops, l, must_stay);
    let may_go = is_idle && scev.count(l).is_some();
    let pays = |value, formula: Expr| may_go || !busy.contains(&value) || formula.size() <= 1;
    replace_exit_values(f, cx, scev, l, pays);
    if is_idle && delete_if_finite(f, cx, scev, l) {
        return true;
    }
    for &block in loops.blocks(l).iter().filter(|&&block| loops.innermost(block) == Some(l)) {
        f.insts_in(block).into_iter().for_each(|inst| decide_test(f, scev, l, inst));
        replace_exit_test(f, cx, scev, l, block);
    }
    if f.version() != version {
        erase_unneeded(f, cx, loops, l);
    }
    false
}

/// Gives the phis after `l` closed forms in place of the values of `l`, where that `pays`.
fn replace_exit_values(
    f: &mut Function,
    cx: &Context,
    scev: &Scev,
    l: Loop,
    pays: impl Fn(Inst, Expr) -> bool,
) {
    let loops = scev.loops();
    let mut expander = Expander::before(scev, f.terminator(loops.shape(f, l).preheader));
    for (from, to) in loops.exits(f, l) {
        let Some(count) = scev.exit_count(l, from) else { continue };
        for phi in f.phis(to) {
            let Op::Phi(entries) = &f[phi] else { continue };
            let Some(Value::Inst(inst)) = entries.value_from(from) else { continue };
            if !loops.defines(f, l, inst) || !Expr::can_be(f.type_of(inst)) {
                continue;
            }
            let Some(chain) = scev.chain(f, l, scev.of(f, inst)) else { continue };
            if let Some(formula) = value_in_round(&chain, count)
                && pays(inst, formula)
            {
                cx.remark(f, inst, || "its last value has a closed form".into());
                let value = expander.expand_from(f, chain[0], formula);
                f.set_incoming(phi, from, value);
            }
        }
    }
}

/// What `chain` is in round `n`, which is an unsigned integer of any width.
fn value_in_round(chain: &[Expr], n: Expr) -> Option<Expr> {
    // Step 1: link 0, plus link k times `choose(n, k, width)` for each of the others.
    todo!("step 1: the value of a chain in round `n`")
}

/// The low `width` bits of "n choose k", which is `n * (n-1) * … * (n-k+1) / k!`.
fn choose(n: Expr, k: u32, width: u32) -> Option<Expr> {
    if k == 1 {
        return Some(n.resize(Sign::Unsigned, width));
    }
    // Step 3: k! is a power of two times an odd number. Divide by the first in a type with bits to
    //         spare, and by the second with `Expr::inverse`. No type has more than 128 bits.
    None
}

/// Deletes `l`, which has no effects, if it ends and leaves nothing behind. Says whether it did.
fn delete_if_finite(f: &mut Function, cx: &Context, scev: &Scev, l: Loop) -> bool {
    let loops = scev.loops();
    let LoopShape { preheader, header, .. } = loops.shape(f, l);
    let [exit] = loops.exit_blocks(f, l)[..] else { return false };
    // Step 2: see that it ends, and that each phi of `exit` has just one value, which `l` does not
    //         compute. Then lead the preheader to `exit`, and erase the blocks of `l`.
    false
}

/// If `block` leaves `l` by testing a polynomial, makes it test the number of the round instead.
fn replace_exit_test(f: &mut Function, cx: &Context, scev: &Scev, l: Loop, block: Block) {
    let branch = f.terminator(block);
    let Op::Branch { condition, if_true, .. } = f[branch] else { return };
    let (Some(&Op::ICmp(_, a, b)), Some(count)) = (f.op_of(condition), scev.exit_count(l, block))
    else {
        return;
    };
    let is_curved =
        |value| scev.chain(f, l, scev.of(f, value)).is_some_and(|chain| chain.len() > 2);
    if !is_curved(a) && !is_curved(b) {
        return;
    }
    // Step 4: the loop goes on while `{0,+,1}` is not `count`. Mind which way the branch leaves.
}

/// If `inst` compares a counter of `l`, and comes out the same in every round, uses that result.
fn decide_test(f: &mut Function, scev: &Scev, l: Loop, inst: Inst) {
    let Op::ICmp(test, a, b) = f[inst] else { return };
    let view = scev.at(f, l.header());
    let is_counter = |value| scev.affine(f, l, view.of(value)).is_some();
    if !f.type_of(a).is_int() || !is_counter(a) && !is_counter(b) {
        return;
    }
    // Step 5: ask whether the view `proves` the test, or its opposite.
}

/// Erases what `l` now computes for nobody, such as a sum that feeds only itself.
fn erase_unneeded(f: &mut Function, cx: &Context, loops: &Loops, l: Loop) {
    let is_used_later = |inst| f.users(inst).into_iter().any(|user| !loops.defines(f, l, user));
    let is_root = |i: Inst| !Effects::of(&f[i], cx.module()).can_delete() || is_used_later(i);
    let needed = needed(f, loops, l, is_root);
    let unneeded: Vec<Inst> = insts_of(f, loops, l).filter(|inst| !needed.contains(inst)).collect();
    unneeded.into_iter().for_each(|inst| f.replace(inst, Const::Poison(f.type_of(inst))));
}

/// The instructions of `l` that are roots, and those of `l` that they are computed from.
fn needed(
    f: &Function,
    loops: &Loops,
    l: Loop,
    is_root: impl Fn(Inst) -> bool,
) -> OrderedSet<Inst> {
    let mut needed = OrderedSet::default();
    let mut stack: Vec<Inst> = insts_of(f, loops, l).filter(|&inst| is_root(inst)).collect();
    while let Some(inst) = stack.pop() {
        if loops.defines(f, l, inst) && needed.insert(inst) {
            stack.extend(f[inst].operands().filter_map(Value::as_inst));
        }
    }
    needed
}

fn insts_of(f: &Function, loops: &Loops, l: Loop) -> impl Iterator<Item = Inst> {
    loops.blocks(l).iter().flat_map(|&block| f.insts_in(block))
}
