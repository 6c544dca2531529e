//! Induction variable simplification: uses what scalar evolution knows to take work out of loops.
//!
//! The chain `{a,+,b,+,c}` is `a + b*C(n,1) + c*C(n,2)` in round n. So if the number of rounds is
//! known, what a loop leaves behind has a *closed form*, and need not be computed step by step. A
//! loop that is then left with nothing to do goes, provided that it would have ended.
//!
//! The formula is Newton's, for forward differences. A sweep visits each loop once. Deleting one
//! may turn the loop around it into a chain, so there are further sweeps, but only a few.
//!
//! # Contract
//!
//! - **Given:** any function, which you may put in canonical form, and its scalar evolution.
//! - **Achieve:** a chain that leaves a loop by an exit with a count is replaced by its closed
//!   form, at least if that is a constant or one value, or lets the chain or the loop go. A loop
//!   that ends, has no effects and leaves nothing behind is gone, in a nest too. An exit with a
//!   count tests no polynomial, and a comparison that scalar evolution can decide is a constant.
//!   What only served the old code is gone, and no phi with one entry hides a closed form.
//! - **Leave alone:** a loop that has an effect, may never end, or decides where the program goes
//!   on. A closed form must wrap as the loop did, and be poison only where the loop's value was.
//! - **Your choice:** the order of the work, which other closed forms pay, and which counter an
//!   exit tests. Four levels of a nest are enough, and so are types of 128 bits.

use whittle_pass::*;

/// How many levels of a nest can go.
const SWEEPS: usize = 4;

/// Simplifies the loops of `f`, and deletes those that are no longer needed.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: simplify each loop, and then remove the phis that have one entry.
    // Step 2: deleting a loop puts the analyses out of date for those around it.
    // solution 1: work on each loop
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
    // end solution
}

/// Does all that can be done for one loop, and says whether it was deleted.
fn simplify(f: &mut Function, cx: &Context, scev: &Scev, l: Loop) -> bool {
    // Step 1: replace the values that leave it. `needed` helps to tell where that pays.
    // Step 2: delete it, if it has no effects.
    // Steps 4 and 5: otherwise improve its tests.
    // After any change, `erase_unneeded` clears up.
    // solution 1: simplify one loop
    let loops = scev.loops();
    let must_stay = |inst: Inst| !Effects::of(&f[inst], cx.module()).can_delete();
    let is_idle =
        loops.insts(f, l).into_iter().all(|inst| f[inst].is_terminator() || !must_stay(inst));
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
    // end solution
}

/// Gives the phis after `l` closed forms in place of the values of `l`, where that `pays`.
fn replace_exit_values(
    f: &mut Function,
    cx: &Context,
    scev: &Scev,
    l: Loop,
    pays: impl Fn(Inst, Expr) -> bool,
) {
    // Step 1: each exit has a count of its own, or none.
    // solution 1: replace the values that leave the loop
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
    // end solution
}

/// What `chain` is in round `n`, which is an unsigned integer of any width.
fn value_in_round(chain: &[Expr], n: Expr) -> Option<Expr> {
    // Step 1: Newton's formula.
    // solution 1: the value of a chain in round `n`
    let mut links = chain[1..].iter().zip(1..);
    links.try_fold(chain[0], |sum, (&link, k)| Some(sum + link * choose(n, k, link.width())?))
    // end solution
}

/// The low `width` bits of "n choose k", which is `n * (n-1) * … * (n-k+1) / k!`.
fn choose(n: Expr, k: u32, width: u32) -> Option<Expr> {
    // Step 1: `k` is 1.
    // Step 3: any other `k`. Division does not wrap.
    // solution 1: choose one of `n`
    if k == 1 {
        return Some(n.resize(Sign::Unsigned, width));
    }
    // solution 3
    // stub: None
    // k! is a power of two, which needs bits to spare, times an odd number, which has an inverse.
    let factorial: u128 = (1..=u128::from(k)).product();
    let twos = factorial.trailing_zeros();
    let wide = Some(width + twos).filter(|&wide| wide <= 128)?;
    let n = n.resize(Sign::Unsigned, wide);
    let product = (1..k).fold(n, |product, taken| product * (n - i128::from(taken)));
    let inverse = Expr::inverse(Int::new(width, factorial >> twos));
    Some(product.udiv(1 << twos).truncate(width) * inverse)
    // end solution
    // end solution
}

/// Deletes `l`, which has no effects, if it ends and leaves nothing behind. Says whether it did.
fn delete_if_finite(f: &mut Function, cx: &Context, scev: &Scev, l: Loop) -> bool {
    // Step 2: check all before you change anything.
    // solution 2
    // stub: false
    let loops = scev.loops();
    let LoopShape { preheader, header, .. } = loops.shape(f, l);
    let [exit] = loops.exit_blocks(f, l)[..] else { return false };
    let is_counted = scev.max_count(l).is_some() || loops.must_progress(f, l);
    if !is_counted || !scev.rounds_end(f, cx, l) {
        cx.missed(f, f.terminator(header), || "the loop has no effect, but may never end".into());
        return false;
    }
    let settled = |phi| {
        let values = f.operands(phi);
        let is_settled = values.iter().all(|&value| value == values[0]);
        (is_settled && !loops.defines(f, l, values[0])).then_some((phi, values[0]))
    };
    let results: Option<Vec<(Inst, Value)>> = f.phis(exit).into_iter().map(settled).collect();
    let Some(results) = results else { return false };
    cx.remark(f, f.terminator(header), || "the loop has nothing left to do".into());
    f.redirect(preheader, header, exit);
    results.into_iter().for_each(|(phi, value)| f.set_incoming(phi, preheader, value));
    loops.blocks(l).iter().for_each(|&block| f.erase_block(block));
    true
    // end solution
}

/// If `block` leaves `l` by testing a polynomial, makes it test the number of the round instead.
fn replace_exit_test(f: &mut Function, cx: &Context, scev: &Scev, l: Loop, block: Block) {
    // Step 4: mind which way the branch leaves.
    // solution 4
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
    let [zero, one] = [0, 1].map(|number| Expr::int(count.width(), number));
    // A latch does better to test the next round, since its counter has already moved on.
    let lead = if block == scev.loops().shape(f, l).latch { one } else { zero };
    let mut expander = Expander::before(scev, branch);
    let round = expander.expand(f, Expr::recurrence(l, lead, one));
    let last = expander.expand(f, count + lead);
    let test = if scev.loops().contains(l, if_true) { IntPredicate::Ne } else { IntPredicate::Eq };
    let condition = f.before(branch).icmp(test, round, last);
    f.set_operand(branch, 0, condition);
    cx.remark(f, branch, || "it now tests a counter".into());
    // end solution
}

/// If `inst` compares a counter of `l`, and comes out the same in every round, uses that result.
fn decide_test(f: &mut Function, scev: &Scev, l: Loop, inst: Inst) {
    // Step 5: what is not proved may still be true.
    // solution 5
    let Op::ICmp(test, a, b) = f[inst] else { return };
    let view = scev.at(f, l.header());
    let is_counter = |value| scev.affine(f, l, view.of(value)).is_some();
    if !f.type_of(a).is_int() || !is_counter(a) && !is_counter(b) {
        return;
    }
    let is_proved = |test| view.proves(test, view.of(a), view.of(b));
    let verdicts = [(test, true), (test.negated(), false)];
    if let Some((_, truth)) = verdicts.into_iter().find(|&(test, _)| is_proved(test)) {
        f.replace_all_uses(inst, truth);
    }
    // end solution
}

/// Erases what `l` now computes for nobody, such as a sum that feeds only itself.
fn erase_unneeded(f: &mut Function, cx: &Context, loops: &Loops, l: Loop) {
    let is_used_later = |inst| f.users(inst).into_iter().any(|user| !loops.defines(f, l, user));
    let is_root = |i: Inst| !Effects::of(&f[i], cx.module()).can_delete() || is_used_later(i);
    let needed = needed(f, loops, l, is_root);
    let unneeded: Vec<Inst> =
        loops.insts(f, l).into_iter().filter(|inst| !needed.contains(inst)).collect();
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
    let mut stack: Vec<Inst> =
        loops.insts(f, l).into_iter().filter(|&inst| is_root(inst)).collect();
    while let Some(inst) = stack.pop() {
        if loops.defines(f, l, inst) && needed.insert(inst) {
            stack.extend(f[inst].operands().filter_map(Value::as_inst));
        }
    }
    needed
}
