//! Scalar evolution: finds a formula for each value of a loop, and how often the loop goes round.
//!
//! A phi that grows by `b` in each round, starting from `a`, is the *recurrence* `{a,+,b}`. If `b`
//! is itself a recurrence, the two make a chain. Sums and products of chains are chains, so the
//! formulas spread from the phis to all that is computed from them. An exit that compares a chain
//! with an invariant is then an equation, and its solution is the number of rounds.
//!
//! The algebra is that of Bachmann, Wang and Zima, "Chains of Recurrences" (1994). Each loop is
//! visited once, and a formula is worked out only when it is asked for, within a fixed budget.
//!
//! # Contract
//!
//! - **Given:** any function, whose loops need not be in canonical form. A `Scev` keeps the
//!   answers, and does the algebra of `Expr`s.
//! - **Achieve:** a formula for each sum, product, address and integer cast, and a chain for each
//!   phi of a header that grows by an invariant or a chain. A count for each exit that every round
//!   comes to, if the chapter's rules solve its test. With constants it must be exact, however
//!   large.
//! - **Leave alone:** claim nothing that can be false. A value is its formula, or else poison, and
//!   a count holds on every run without undefined behaviour. A loop that may go round for ever has
//!   no count, and nor has one that `scev.outer_first()` leaves out.
//! - **Your choice:** how formulas are spelled, the order of the work, and knowing more. Five tries
//!   at the phis of a header are enough.

use whittle_pass::*;

/// How often the phis of a header are tried. Each try can make the chains one longer.
const TRIES: usize = 5;

/// Finds the recurrences and the counts of the loops of `f`.
pub fn run(f: &Function, cx: &Context) -> Scev {
    let mut scev = Scev::new(f, cx, evolution, number);
    // Step 2: for each loop, find its guards and its recurrences.
    // Step 3: then count the rounds to each of its exits.
    // solution 2
    let dominators = cx.dominators(f);
    // Outer loops come first, since their chains are the starts and bounds of inner ones.
    for l in scev.outer_first() {
        scev.find_guards(f, l);
        find_recurrences(f, &mut scev, l);
        // solution 3
        let (exits, latches) = (scev.exits(f, cx, l), scev.loops().latches(f, l));
        let mut counts = Vec::new();
        for &exit in &exits {
            // A test that some rounds go past may miss the round in which it would fail.
            let is_always_met = latches.iter().all(|&latch| dominators.dominates(exit.from, latch));
            counts.push(if is_always_met { exit_count(f, &mut scev, l, exit) } else { None });
        }
        scev.set_counts(f, l, &exits, &counts);
        // end solution
    }
    // end solution
    scev
}

/// The formula of `inst`, from those of its operands.
fn evolution(f: &Function, view: View, inst: Inst) -> Option<Expr> {
    // Step 1: arithmetic, addresses and casts.
    // solution 1: the formula of an instruction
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
    // end solution
}

/// The formula of an `Op::Binary`, if it has one. `read` gives that of an operand.
fn arithmetic(f: &Function, inst: Inst, read: impl Fn(Value) -> Expr) -> Option<Expr> {
    // Step 1: which operations are sums or products?
    // solution 1: the formula of a sum or product
    let Op::Binary(op, a, b) = f[inst] else { return None };
    match op {
        BinOp::Add => Some(read(a) + read(b)),
        BinOp::Sub => Some(read(a) - read(b)),
        BinOp::Mul => Some(read(a) * read(b)),
        BinOp::Or if f.flags(inst).contains(Flags::DISJOINT) => Some(read(a) + read(b)),
        BinOp::Shl => {
            let distance = b.as_int().filter(|by| by.unsigned() < by.width().into())?;
            Some(read(a) * (1 << distance.unsigned()))
        }
        _ => None,
    }
    // end solution
}

/// The bytes that `gep` adds to its base, in `width` bits. `read` gives an index in that width.
fn offset(gep: &Gep, width: u32, read: impl Fn(Value) -> Expr) -> Expr {
    // Step 1: fields and elements.
    // solution 1: the formula of an offset
    gep.steps().fold(Expr::int(width, 0), |sum, step| match step {
        GepStep::Field(bytes) => sum + i128::from(bytes),
        GepStep::Element { index, stride } => sum + read(index) * i128::from(stride),
    })
    // end solution
}

/// Records each phi of the header that is a chain.
fn find_recurrences(f: &Function, scev: &mut Scev, l: Loop) {
    // Step 2: one phi may need another to be solved first.
    // Step 5: solve for the numbers too.
    // solution 2
    let mut phis = f.phis(l.header());
    for _ in 0..TRIES {
        let before = phis.len();
        phis.retain(|&phi| {
            let view = scev.at(f, l.header());
            let Some(chain) = recurrence(f, scev, l, phi, |value| view.of(value)) else {
                return true;
            };
            // solution 5
            // stub: let numbers = [None, None];
            let numbers = [Sign::Signed, Sign::Unsigned]
                .map(|sign| recurrence(f, scev, l, phi, |value| view.number(value, sign)));
            // end solution
            scev.set_recurrence(phi, chain, numbers);
            false
        });
        if phis.len() == before {
            break;
        }
    }
    // end solution
}

/// The chain of `phi`, if it is one. `read` gives the formula of a value, with `phi` still opaque.
fn recurrence(
    f: &Function,
    scev: &Scev,
    l: Loop,
    phi: Inst,
    read: impl Fn(Value) -> Expr,
) -> Option<Expr> {
    // Step 2: what does a round add to it?
    // solution 2
    // stub: None
    let (start, next) = scev.start_and_next(f, l, phi)?;
    let step = read(next) - read(phi.into());
    scev.chain(f, l, step)?;
    Some(Expr::recurrence(l, read(start), step))
    // end solution
}

/// The first round in which the test of `exit` fails.
fn exit_count(f: &Function, scev: &mut Scev, l: Loop, exit: Exit) -> Option<Expr> {
    // Step 3: `!=` and `==`.
    // Step 4: `<`, `<=`, `>` and `>=`.
    // Step 5: flags are another reason why a counter cannot wrap.
    // Step 6: longer chains.
    // solution 3
    // stub: None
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
    // solution 4
    // stub: None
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
    // end solution
    // end solution
}

/// The first round in which `{start,+,step}` is 0. If it `must_hit` 0, that needs no proof.
fn rounds_to_zero(view: View, start: Expr, step: Int, must_hit: bool) -> Option<Expr> {
    // Step 3: the arithmetic wraps around.
    // solution 3
    // stub: None
    let twos = step.unsigned().trailing_zeros();
    if view.trailing_zeros(start) < twos && !must_hit {
        return None; // it may step over 0 for ever
    }
    let odd = Int::from_signed(step.width(), step.signed() >> twos);
    Some((-start * Expr::inverse(odd)).udiv(1 << twos))
    // end solution
}

/// Whether the counter is sure to reach the bound before it wraps around, whatever its flags say.
fn stays_in_range(view: View, race: Race, exit: Exit) -> bool {
    // Step 4: how far beyond the bound can its last step take it?
    // solution 4
    // stub: false
    let overshoot = if race.is_strict { race.step - race.direction() } else { race.step };
    // With such a step, a counter that wraps only meets the same numbers again.
    let would_repeat = race.step.unsigned_abs().is_power_of_two();
    overshoot == 0
        || view.can_add(race.bound, overshoot, race.sign)
        || exit.must_be_taken && would_repeat
    // end solution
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
    // Step 4: there may be no way to go at all, and rounding up must not wrap.
    // solution 4
    // stub: None
    if !is_in_range && first.is_none() {
        return None;
    }
    let Race { start, step, bound, sign, .. } = race.strict(view, first, exit.is_only_way);
    let distance = match step > 0 {
        true => view.larger(sign, bound, start) - start,
        false => start - view.smaller(sign, bound, start),
    };
    let stride = step.unsigned_abs();
    if stride == 1 || view.can_add(distance, step.abs() - 1, Sign::Unsigned) {
        return Some((distance + (step.abs() - 1)).udiv(stride));
    }
    let any = view.smaller(Sign::Unsigned, distance, Expr::int(distance.width(), 1));
    Some((distance - any).udiv(stride) + any)
    // end solution
}

/// The first round in which a `chain` of constants, of any length, fails `test` against `bound`.
fn rounds_of_constants(chain: &[Expr], test: IntPredicate, bound: Expr) -> Option<Expr> {
    // Step 6: there may be too many rounds to try them all.
    // solution 6
    // stub: None
    let (sign, width) = (Sign::of(test), bound.width());
    let natural = |expr: Expr| u128::try_from(expr.resize(sign, 128).as_int()?.signed()).ok();
    let chain: Vec<u128> = chain.iter().map(|&link| natural(link)).collect::<Option<_>>()?;
    let limit = match test {
        _ if test == sign.less() => natural(bound)?,
        _ if test == sign.at_most() => natural(bound)? + 1,
        _ => return None,
    };
    // No link is negative, so the chain only grows, and a search can halve the rounds.
    let (mut low, mut high) = (0, u128::MAX >> (128 - width.min(64)));
    while low < high {
        let middle = low.midpoint(high);
        match value_in_round(&chain, middle) {
            Some(value) if value < limit => low = middle + 1,
            _ => high = middle,
        }
    }
    let last = value_in_round(&chain, low)?;
    (limit..=natural(sign.highest(width))?).contains(&last).then(|| Int::new(width, low).into())
    // end solution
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
    // Step 5: arithmetic, addresses and casts.
    // solution 5
    // stub: None
    let flags = f.flags(inst);
    let no_wrap = if sign == Sign::Signed { Flags::NSW } else { Flags::NUW };
    match f[inst] {
        Op::Binary(..) => {
            let is_exact = flags.intersects(no_wrap | Flags::DISJOINT);
            is_exact.then(|| arithmetic(f, inst, |operand| view.number(operand, sign)))?
        }
        // An address that stays inside an object does not go round the end of memory.
        Op::Gep(ref gep) if sign == Sign::Unsigned && flags.contains(Flags::INBOUNDS) => {
            let bytes = offset(gep, 128, |index| view.number(index, Sign::Signed));
            Some(view.number(gep.base, sign) + bytes)
        }
        Op::Cast(CastOp::Trunc, wide, _) if flags.contains(no_wrap) => {
            Some(view.number(wide, sign))
        }
        Op::Cast(CastOp::SExt, ..) if sign == Sign::Signed => extended(f, view, inst),
        Op::Cast(CastOp::ZExt, ..) => extended(f, view, inst),
        _ => None,
    }
    // end solution
}
// solution 1

/// The number that a `sext` or `zext` passes on.
fn extended(f: &Function, view: View, inst: Inst) -> Option<Expr> {
    let Op::Cast(cast, narrow, _) = f[inst] else { return None };
    let signed = || view.number(narrow, Sign::Signed);
    // solution 5
    // stub: let is_signed = cast == CastOp::SExt;
    // With `nneg`, both readings are right, and either may be the one that is a chain.
    let is_signed =
        cast == CastOp::SExt || f.flags(inst).contains(Flags::NNEG) && view.is_chain(signed());
    // end solution
    Some(if is_signed { signed() } else { view.number(narrow, Sign::Unsigned) })
}
// end solution
