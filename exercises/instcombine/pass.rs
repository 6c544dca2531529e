//! Instruction combining: looks at one instruction and those that feed it, and puts something
//! simpler in its place.
//!
//! Each rule is a *peephole*, after McKeeman's "Peephole Optimization" (1965). One rewrite often
//! makes room for another, so a worklist holds the instructions near each change.
//!
//! It ends because every rule goes one way. Division gives way to cheaper operations,
//! multiplication to shifts and `select` to intrinsics; constants move right; an operand gives way
//! to one from further up. No rule leads back.
//!
//! # Contract
//!
//! - **Given:** Any function. Integers have 1 to 128 bits. A vector with one constant in every lane
//!   counts as that constant. Code that never runs may use its own result.
//! - **Achieve:** In code that can run, none of the rules in the chapter's six steps still applies.
//!   Identities are gone. Constants stand on the right where they can, and `x - c` is `x + -c`.
//!   Products, quotients and remainders by powers of two use shifts and masks. Negations and
//!   detours have cancelled, and a `select` of the larger or smaller integer is an intrinsic. A
//!   flag stays where the chapter shows that it is still true. Arithmetic that is left unused is
//!   gone. A dividend that is now read twice is frozen, if it may be `undef`.
//! - **Leave alone:** Calls, loads and all else that has an effect. A float rule must hold for
//!   NaNs, infinities and both zeros. No instruction gets a flag that might make new poison.
//! - **Your choice:** The order of the rules and of the work, the names, the instructions that
//!   round a signed division, and any more rules, so long as the pass ends.

use whittle_pass::*;

use BinOp::*;

/// Rewrites the instructions of `f` until no rule applies.
pub fn run(f: &mut Function, cx: &Context) {
    // Code that never runs may hold `%x = sub 0, %x`, on which rules would chase their own tails.
    let is_reachable: Table<Block, bool> =
        f.reverse_postorder().into_iter().map(|block| (block, true)).collect();
    let mut worklist = Worklist::from(f.reachable_insts());
    while let Some(inst) = worklist.pop() {
        if f.contains(inst) && is_reachable[f.block_of(inst)] && is_arithmetic(&f[inst]) {
            visit(f, inst, cx, &mut worklist);
        }
    }
}

/// Erases or replaces `inst` if it can, and puts whatever that may affect on the worklist.
fn visit(f: &mut Function, inst: Inst, cx: &Context, worklist: &mut Worklist<Inst>) {
    let previous = f.previous(inst);
    if f.is_used(inst) {
        let Some(value) = combine(f, inst, cx) else { return };
        // Whatever the rule built lies between `previous` and `inst`.
        let above = std::iter::successors(f.previous(inst), |&built| f.previous(built));
        worklist.extend(above.take_while(|&built| Some(built) != previous));
        for user in f.users(inst).into_iter().filter(|&user| is_arithmetic(&f[user])) {
            worklist.push(user);
            // A rule looks at its operands' operands, and one of those is changing.
            worklist.extend(f.users(user));
        }
        // Its operands may be about to lose their last user.
        worklist.extend(f[inst].operands().filter_map(Value::as_inst));
        f.replace(inst, value);
    } else {
        worklist.extend(f[inst].operands().filter_map(Value::as_inst));
        f.erase(inst);
    }
}

/// A better value to use in place of `inst`. A rule that gives `None` must have built nothing.
fn combine(f: &mut Function, inst: Inst, cx: &Context) -> Option<Value> {
    cx.fold(&f[inst])
        .map(Value::from)
        .or_else(|| identity(f, inst))
        .or_else(|| canonical_form(f, inst))
        .or_else(|| power_of_two(f, inst))
        .or_else(|| signed_power_of_two(f, inst))
        .or_else(|| cancellation(f, inst))
        .or_else(|| min_or_max(f, inst))
}

/// A value that is already there, and that `inst` always equals.
fn identity(f: &Function, inst: Inst) -> Option<Value> {
    // Step 1: `x + 0`, `x * 1`, `x - x` and their kin, with any constant on the right.
    todo!("step 1: find what `inst` always equals")
}

/// `inst` in the one spelling that other rules, and other passes, look for.
fn canonical_form(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 2: a constant goes on the right, and `x - 5` is `x + -5`.
    None
}

/// `mul`, `udiv` or `urem` by a power of two, as a shift or a mask.
fn power_of_two(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 3: keep the flags that are still true, and no others.
    None
}

/// `sdiv` or `srem` by a positive power of two, without dividing.
fn signed_power_of_two(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 4: `sdiv` rounds toward zero, and `ashr` rounds down.
    None
}

/// `inst` without a detour through one of its operands.
fn cancellation(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 5: `x + (0 - y)`, `x - (0 - y)`, `(x + y) - y`, `(x - y) + y` and `(x ^ y) ^ y`.
    None
}

/// A `select` of the larger or smaller of two integers, as an intrinsic.
fn min_or_max(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 6: the `select` must choose between the very values that were compared.
    None
}

/// Whether `op` is one of the operations that this pass rewrites, and erases when they are unused.
fn is_arithmetic(op: &Op) -> bool {
    use Op::*;
    matches!(op, Binary(..) | FBinary(..) | ICmp(..) | FCmp(..) | Cast(..) | Select { .. })
}

/// Puts a new instruction with these flags just before `inst`.
fn build(f: &mut Function, inst: Inst, op: Op, flags: Flags) -> Value {
    let built = f.before(inst).insert(op);
    f.set_flags(built, flags);
    built.into()
}

/// `k`, if `c` read as an unsigned number is 2 to the power of `k`.
fn log2(c: Int) -> Option<i128> {
    c.unsigned().is_power_of_two().then(|| c.unsigned().trailing_zeros().into())
}

/// Whether the sign bit of `c` is set, and no other: -128 for an `i8`.
fn is_most_negative(c: Int) -> bool {
    c == Int::signed_min(c.width())
}
