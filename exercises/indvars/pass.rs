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
    todo!("step 1: work on each loop")
}

/// Does all that can be done for one loop, and says whether it was deleted.
fn simplify(f: &mut Function, cx: &Context, scev: &Scev, l: Loop) -> bool {
    // Step 1: replace the values that leave it. `needed` helps to tell where that pays.
    // Step 2: delete it, if it has no effects.
    // Steps 4 and 5: otherwise improve its tests.
    // After any change, `erase_unneeded` clears up.
    todo!("step 1: simplify one loop")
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
    todo!("step 1: replace the values that leave the loop")
}

/// What `chain` is in round `n`, which is an unsigned integer of any width.
fn value_in_round(chain: &[Expr], n: Expr) -> Option<Expr> {
    // Step 1: Newton's formula.
    todo!("step 1: the value of a chain in round `n`")
}

/// The low `width` bits of "n choose k", which is `n * (n-1) * … * (n-k+1) / k!`.
fn choose(n: Expr, k: u32, width: u32) -> Option<Expr> {
    // Step 1: `k` is 1.
    // Step 3: any other `k`. Division does not wrap.
    todo!("step 1: choose one of `n`")
}

/// Deletes `l`, which has no effects, if it ends and leaves nothing behind. Says whether it did.
fn delete_if_finite(f: &mut Function, cx: &Context, scev: &Scev, l: Loop) -> bool {
    // Step 2: check all before you change anything.
    false
}

/// If `block` leaves `l` by testing a polynomial, makes it test the number of the round instead.
fn replace_exit_test(f: &mut Function, cx: &Context, scev: &Scev, l: Loop, block: Block) {
    // Step 4: mind which way the branch leaves.
}

/// If `inst` compares a counter of `l`, and comes out the same in every round, uses that result.
fn decide_test(f: &mut Function, scev: &Scev, l: Loop, inst: Inst) {
    // Step 5: what is not proved may still be true.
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
