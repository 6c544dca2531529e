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
    // solution 1: find what `inst` always equals
    let ty = f.type_of(inst);
    match f[inst] {
        Op::Binary(Sub | Xor, x, y) if x == y => Some(Const::zero(ty).into()),
        Op::Binary(And | Or, x, y) if x == y => Some(x),
        Op::Binary(op, x, y) => match (op, y.as_lane_int()?.signed()) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, 0) => Some(x),
            (Mul | UDiv | SDiv, 1) | (And, -1) => Some(x),
            (Mul | And, 0) | (Or, -1) => Some(y),
            (URem | SRem, 1) => Some(Const::zero(ty).into()),
            _ => None,
        },
        Op::ICmp(test, x, y) if x == y => {
            use IntPredicate::*;
            Some(Const::int(ty, matches!(test, Eq | Uge | Ule | Sge | Sle).into()).into())
        }
        Op::FBinary(op, x, Value::Const(Const::Float(y))) => {
            let neutral: f64 = match op {
                FBinOp::Add => -0.0,
                FBinOp::Sub => 0.0,
                FBinOp::Mul | FBinOp::Div => 1.0,
                FBinOp::Rem => return None,
            };
            (y.to_f64().to_bits() == neutral.to_bits()).then_some(x)
        }
        _ => None,
    }
    // end solution
}

/// `inst` in the one spelling that other rules, and other passes, look for.
fn canonical_form(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 2: a constant goes on the right, and `x - 5` is `x + -5`.
    // solution 2
    // stub: None
    let (ty, flags) = (f.type_of(inst), f.flags(inst));
    let is_backward = |x: Value, y: Value| x.as_const().is_some() && y.as_const().is_none();
    let (op, flags) = match f[inst] {
        Op::Binary(op, x, y) if op.is_commutative() && is_backward(x, y) => {
            (Op::Binary(op, y, x), flags)
        }
        Op::FBinary(op @ (FBinOp::Add | FBinOp::Mul), x, y) if is_backward(x, y) => {
            (Op::FBinary(op, y, x), flags)
        }
        Op::ICmp(test, x, y) if is_backward(x, y) => (Op::ICmp(test.swapped(), y, x), flags),
        Op::Binary(Sub, x, y) => {
            let c = y.as_lane_int()?;
            let negated = Const::int(ty, c.signed().wrapping_neg());
            // The most negative number is its own negation, and adding it wraps for other `x`.
            let kept = if is_most_negative(c) { Flags::empty() } else { Flags::NSW };
            (Op::Binary(Add, x, negated.into()), flags & kept)
        }
        _ => return None,
    };
    Some(build(f, inst, op, flags))
    // end solution
}

/// `mul`, `udiv` or `urem` by a power of two, as a shift or a mask.
fn power_of_two(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 3: keep the flags that are still true, and no others.
    // solution 3
    // stub: None
    let Op::Binary(op, x, y) = f[inst] else { return None };
    let (c, ty, flags) = (y.as_lane_int()?, f.type_of(inst), f.flags(inst));
    let k = log2(c)?;
    let (op, operand, kept) = match op {
        // To `mul nsw` this constant is negative, while a shift multiplies by a positive number.
        Mul if is_most_negative(c) => (Shl, k, Flags::NUW),
        Mul => (Shl, k, Flags::NUW | Flags::NSW),
        UDiv => (LShr, k, Flags::EXACT),
        URem => (And, c.signed().wrapping_sub(1), Flags::empty()),
        _ => return None,
    };
    Some(build(f, inst, Op::Binary(op, x, Const::int(ty, operand).into()), flags & kept))
    // end solution
}

/// `sdiv` or `srem` by a positive power of two, without dividing.
fn signed_power_of_two(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 4: `sdiv` rounds toward zero, and `ashr` rounds down.
    // solution 4
    // stub: None
    let Op::Binary(op @ (SDiv | SRem), x, y) = f[inst] else { return None };
    let c = y.as_lane_int().filter(|c| c.signed() > 1)?;
    let (k, width, ty) = (log2(c)?, i128::from(c.width()), f.type_of(inst));
    let int = |number| Value::from(Const::int(ty, number));
    if f.flags(inst).contains(Flags::EXACT) {
        return Some(build(f, inst, Op::Binary(AShr, x, int(k)), Flags::EXACT));
    }
    // Both reads of `x` must see one sign.
    let x = freeze_if_undef(f, inst, x);
    // The bias is `c - 1` for a negative `x`, and 0 for any other.
    let mut build = f.before(inst);
    let sign = if k == 1 { x } else { build.binary(AShr, x, int(width - 1)).into() };
    let bias = build.binary(LShr, sign, int(width - k));
    let biased = build.binary(Add, x, bias);
    if op == SDiv {
        return Some(build.binary(AShr, biased, int(k)).into());
    }
    let low_bits = build.binary(And, biased, int(c.signed() - 1));
    Some(build.binary(Sub, low_bits, bias).into())
    // end solution
}

/// `inst` without a detour through one of its operands.
fn cancellation(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 5: `x + (0 - y)`, `x - (0 - y)`, `(x + y) - y`, `(x - y) + y` and `(x ^ y) ^ y`.
    // solution 5
    // stub: None
    let Op::Binary(op @ (Add | Sub | Xor), left, right) = f[inst] else { return None };
    let orders = [(left, right), (right, left)];
    for &(a, b) in &orders[..if op.is_commutative() { 2 } else { 1 }] {
        match (op, f.op_of(a)) {
            (Sub, Some(&Op::Binary(Add, x, y))) | (Xor, Some(&Op::Binary(Xor, x, y)))
                if x == b || y == b =>
            {
                return Some(if y == b { x } else { y });
            }
            (Add, Some(&Op::Binary(Sub, x, y))) if y == b => return Some(x),
            _ => {}
        }
        if let Some(negation) = b.as_inst()
            && let Op::Binary(Sub, Value::Const(zero), y) = f[negation]
            && zero.is_zero()
            && op != Xor
        {
            // Only if neither step wrapped is the result the true sum or difference.
            let flags = f.flags(inst) & f.flags(negation) & Flags::NSW;
            let opposite = if op == Add { Sub } else { Add };
            return Some(build(f, inst, Op::Binary(opposite, a, y), flags));
        }
    }
    None
    // end solution
}

/// A `select` of the larger or smaller of two integers, as an intrinsic.
fn min_or_max(f: &mut Function, inst: Inst) -> Option<Value> {
    // Step 6: the `select` must choose between the very values that were compared.
    // solution 6
    // stub: None
    use IntPredicate::*;
    let Op::Select { condition, if_true, if_false } = f[inst] else { return None };
    let test = match *f.op_of(condition)? {
        Op::ICmp(test, x, y) if (x, y) == (if_true, if_false) => test,
        Op::ICmp(test, x, y) if (y, x) == (if_true, if_false) => test.swapped(),
        _ => return None,
    };
    let which = match test {
        Sgt | Sge => Intrinsic::SMax,
        Slt | Sle => Intrinsic::SMin,
        Ugt | Uge => Intrinsic::UMax,
        Ult | Ule => Intrinsic::UMin,
        Eq | Ne => return None,
    };
    let ty = f.type_of(inst);
    let args = if if_true.as_const().is_some() { [if_false, if_true] } else { [if_true, if_false] };
    ty.lane().is_int().then(|| f.before(inst).intrinsic(which, ty, &args).into())
    // end solution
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
