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
    scev
}

/// The formula of `inst`, from those of its operands.
fn evolution(f: &Function, view: View, inst: Inst) -> Option<Expr> {
    // Step 1: arithmetic, addresses and casts.
    todo!("step 1: the formula of an instruction")
}

/// The formula of an `Op::Binary`, if it has one. `read` gives that of an operand.
fn arithmetic(f: &Function, inst: Inst, read: impl Fn(Value) -> Expr) -> Option<Expr> {
    // Step 1: which operations are sums or products?
    todo!("step 1: the formula of a sum or product")
}

/// The bytes that `gep` adds to its base, in `width` bits. `read` gives an index in that width.
fn offset(gep: &Gep, width: u32, read: impl Fn(Value) -> Expr) -> Expr {
    // Step 1: fields and elements.
    todo!("step 1: the formula of an offset")
}

/// Records each phi of the header that is a chain.
fn find_recurrences(f: &Function, scev: &mut Scev, l: Loop) {
    // Step 2: one phi may need another to be solved first.
    // Step 5: solve for the numbers too.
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
    None
}

/// The first round in which the test of `exit` fails.
fn exit_count(f: &Function, scev: &mut Scev, l: Loop, exit: Exit) -> Option<Expr> {
    // Step 3: `!=` and `==`.
    // Step 4: `<`, `<=`, `>` and `>=`.
    // Step 5: flags are another reason why a counter cannot wrap.
    // Step 6: longer chains.
    None
}

/// The first round in which `{start,+,step}` is 0. If it `must_hit` 0, that needs no proof.
fn rounds_to_zero(view: View, start: Expr, step: Int, must_hit: bool) -> Option<Expr> {
    // Step 3: the arithmetic wraps around.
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
    // Step 4: there may be no way to go at all, and rounding up must not wrap.
    None
}

/// The first round in which a `chain` of constants, of any length, fails `test` against `bound`.
fn rounds_of_constants(chain: &[Expr], test: IntPredicate, bound: Expr) -> Option<Expr> {
    // Step 6: there may be too many rounds to try them all.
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
    // Step 5: arithmetic, addresses and casts.
    None
}
