//! Scalar evolution: finds a formula for each value of a loop, and how often the loop goes round.
//!
//! A phi that grows by `b` in each round, starting from `a`, is the *recurrence* `{a,+,b}`. If `b`
//! is itself a recurrence, the two make a chain. Sums and products of chains are chains, so the
//! formulas spread from the phis to all that is computed from them. An exit that compares a chain
//! with an invariant is then an equation, and its solution is the number of rounds.
//!
//! The algebra is that of Bachmann, Wang and Zima, "Chains of Recurrences" (1994). Each loop is
//! visited once, and a formula is worked out only when it is asked for, within a fixed budget.

use whittle_pass::*;

/// How often the phis of a header are tried. Each try can make the chains one longer.
const TRIES: usize = 5;

/// Finds the recurrences and the counts of the loops of `f`.
pub fn run(f: &Function, cx: &Context) -> Scev {
    let mut scev = Scev::new(f, cx, evolution, number);
    let dominators = cx.dominators(f);
    // Outer loops come first, since their chains are the starts and bounds of inner ones.
    for l in scev.outer_first() {
        scev.find_guards(f, l);
        find_recurrences(f, &mut scev, l);
        let (exits, latches) = (scev.exits(f, cx, l), scev.loops().latches(f, l));
        let mut counts = Vec::new();
        for &exit in &exits {
            // A test that some rounds go past may miss the round in which it would fail.
            let is_always_met = latches.iter().all(|&latch| dominators.dominates(exit.from, latch));
            counts.push(if is_always_met { exit_count(f, &mut scev, l, exit) } else { None });
        }
        scev.set_counts(f, l, &exits, &counts);
    }
    scev
}

/// The formula of `inst`, from those of its operands.
fn evolution(f: &Function, view: View, inst: Inst) -> Option<Expr> {
    let width = f.type_of(inst).bits() as u32;
    match f[inst] {
        Op::Binary(..) => arithmetic(f, inst, |operand| view.of(operand)),
        Op::Gep(ref gep) => {
            Some(view.of(gep.base) + offset(gep, 64, |index| view.resize(index, Sign::Signed, 64)))
        }
        Op::Cast(CastOp::Trunc | CastOp::PtrToInt, from, _) => {
            Some(view.resize(from, Sign::Unsigned, width))
        }
        Op::Cast(CastOp::SExt | CastOp::ZExt, ..) => Some(extended(f, view, inst)?.truncate(width)),
        _ => None,
    }
}

/// The formula of an `Op::Binary`, if it has one. `read` gives that of an operand.
fn arithmetic(f: &Function, inst: Inst, read: impl Fn(Value) -> Expr) -> Option<Expr> {
    let Op::Binary(op, a, b) = f[inst] else { return None };
    // Step 1: `add`, `sub`, `mul`, `shl` by a constant, and an `or` that is `disjoint`.
    todo!("step 1: the formula of a sum or product")
}

/// The bytes that `gep` adds to its base, in `width` bits. `read` gives an index in that width.
fn offset(gep: &Gep, width: u32, read: impl Fn(Value) -> Expr) -> Expr {
    // Step 1: add up `gep.steps()`.
    todo!("step 1: the formula of an offset")
}

/// Records each phi of the header that is a chain.
fn find_recurrences(f: &Function, scev: &mut Scev, l: Loop) {
    let mut phis = f.phis(l.header());
    for _ in 0..TRIES {
        let before = phis.len();
        phis.retain(|&phi| {
            let view = scev.at(f, l.header());
            let Some(chain) = recurrence(f, scev, l, phi, |value| view.of(value)) else {
                return true;
            };
            let numbers = [Sign::Signed, Sign::Unsigned]
                .map(|sign| recurrence(f, scev, l, phi, |value| view.number(value, sign)));
            scev.set_recurrence(phi, chain, numbers);
            false
        });
        if phis.len() == before {
            break;
        }
    }
}

/// The chain of `phi`, if it is one. `read` gives the formula of a value, with `phi` still opaque.
fn recurrence(
    f: &Function,
    scev: &Scev,
    l: Loop,
    phi: Inst,
    read: impl Fn(Value) -> Expr,
) -> Option<Expr> {
    let (start, next) = scev.start_and_next(f, l, phi)?;
    // Step 2: the step is what `next` has more than `phi`. It must be a chain of `l`.
    None
}

/// The first round in which the test of `exit` fails.
fn exit_count(f: &Function, scev: &mut Scev, l: Loop, exit: Exit) -> Option<Expr> {
    let view = scev.at(f, l.header());
    let test = exit.stays?;
    let test = if scev.is_invariant(f, l, view.of(test.left)) { test.swapped() } else { test };
    let [left, right] = [test.left, test.right].map(|value| view.of(value).address());
    let by_flags = |sign| view.first_if_unwrapped(test.left, sign);

    if let IntPredicate::Eq | IntPredicate::Ne = test.predicate {
        let cannot_wrap = by_flags(Sign::Signed).or_else(|| by_flags(Sign::Unsigned)).is_some();
        let must_hit = exit.must_be_taken || exit.is_only_way && cannot_wrap;
        let (gap, step) = scev.affine(f, l, left - right)?;
        let step = step.as_int()?;
        return match test.predicate {
            IntPredicate::Ne => rounds_to_zero(view, gap, step, must_hit),
            _ => Some(-gap.smaller(Sign::Unsigned, Expr::int(gap.width(), 1)) + 1),
        };
    }
    let chain = scev.chain(f, l, left).filter(|_| scev.is_invariant(f, l, right))?;
    let Some(race) = Race::new(&chain, test.predicate, right) else {
        return rounds_of_constants(&chain, test.predicate, right);
    };
    let is_in_range = stays_in_range(view, race, exit);
    let Some(count) = rounds_to_bound(view, race, exit, is_in_range, by_flags(race.sign)) else {
        return rounds_of_constants(&chain, test.predicate, right);
    };
    if is_in_range {
        scev.set_unwrapped(f, l, left, race.sign);
    }
    Some(count)
}

/// The first round in which `{start,+,step}` is 0. If it `must_hit` 0, that needs no proof.
fn rounds_to_zero(view: View, start: Expr, step: Int, must_hit: bool) -> Option<Expr> {
    // Step 3: solve `start + step * n == 0`, in arithmetic that wraps around.
    None
}

/// Whether the counter is sure to reach the bound before it wraps around, whatever its flags say.
fn stays_in_range(view: View, race: Race, exit: Exit) -> bool {
    // Step 4: how far beyond the bound can its last step take it?
    false
}

/// The round in which the counter gets to its bound. `first` is the number that it starts as, in
/// 128 bits, if flags say that it cannot wrap.
fn rounds_to_bound(
    view: View,
    race: Race,
    exit: Exit,
    is_in_range: bool,
    first: Option<Expr>,
) -> Option<Expr> {
    if !is_in_range && first.is_none() {
        return None;
    }
    let Race { start, step, bound, sign, .. } = race.strict(view, first, exit.is_only_way);
    // Step 4: the distance to go, which may be none, over the step, rounded up.
    None
}

/// The first round in which a `chain` of constants, of any length, fails `test` against `bound`.
fn rounds_of_constants(chain: &[Expr], test: IntPredicate, bound: Expr) -> Option<Expr> {
    let (sign, width) = (Sign::of(test), bound.width());
    let natural = |expr: Expr| u128::try_from(expr.resize(sign, 128).as_int()?.signed()).ok();
    let chain: Vec<u128> = chain.iter().map(|&link| natural(link)).collect::<Option<_>>()?;
    let limit = match test {
        _ if test == sign.less() => natural(bound)?,
        _ if test == sign.at_most() => natural(bound)? + 1,
        _ => return None,
    };
    // Step 6: no link is negative, so the chain only grows. Search for the first round in which it
    //         is at least `limit`, and see that it has not wrapped by then.
    None
}

/// `a + b*n + c*n*(n-1)/2 + …` for the chain `{a,+,b,+,c,…}`, unless that is enormous.
fn value_in_round(chain: &[u128], n: u128) -> Option<u128> {
    let (mut sum, mut ways) = (chain[0], 1u128);
    for (k, &link) in (1..).zip(&chain[1..]) {
        ways = ways.checked_mul(n.saturating_sub(k - 1))? / k;
        sum = sum.checked_add(link.checked_mul(ways)?)?;
    }
    Some(sum)
}

/// The number that `inst` stands for when read by `sign`, in 128 bits, if its flags tell.
fn number(f: &Function, view: View, inst: Inst, sign: Sign) -> Option<Expr> {
    let flags = f.flags(inst);
    let no_wrap = if sign == Sign::Signed { Flags::NSW } else { Flags::NUW };
    match f[inst] {
        // Step 5: arithmetic that does not wrap, in the sense of `sign`, is that of the numbers.
        Op::Cast(CastOp::Trunc, wide, _) if flags.contains(no_wrap) => {
            Some(view.number(wide, sign))
        }
        Op::Cast(CastOp::SExt, ..) if sign == Sign::Signed => extended(f, view, inst),
        Op::Cast(CastOp::ZExt, ..) => extended(f, view, inst),
        _ => None,
    }
}

/// The number that a `sext` or `zext` passes on.
fn extended(f: &Function, view: View, inst: Inst) -> Option<Expr> {
    let Op::Cast(cast, narrow, _) = f[inst] else { return None };
    let signed = || view.number(narrow, Sign::Signed);
    // With `nneg`, both readings are right, and either may be the one that is a chain.
    let is_signed =
        cast == CastOp::SExt || f.flags(inst).contains(Flags::NNEG) && view.is_chain(signed());
    Some(if is_signed { signed() } else { view.number(narrow, Sign::Unsigned) })
}
