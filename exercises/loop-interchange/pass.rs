//! Loop interchange: makes the inner of two loops the outer, so that they walk along memory
//! instead of across it.
//!
//! The same trips are made in another order. Two trips change places just if one is later in the
//! outer loop and earlier in the inner, so no two such may touch the same byte, unless both only
//! read it. That is settled by bounds on the gap between two addresses. No block changes: the two
//! loops trade their counts, and each old counter is worked out from the other loop's new one.
//!
//! Each pair of loops is looked at once, and each search has a limit.
//!
//! # Contract
//!
//! - **Given:** any function. You may put its loops in canonical form.
//! - **Achieve:** an innermost loop trades places with the one around it, if that is safe and brings
//!   fewer misses, within the budgets of the tests. You need to handle only a *simple nest*:
//!   - its only branches are the tests at its two latches, and its only phis are counters;
//!   - the counts and the first values of the counters are known before it, and the counts are
//!     below 2^31;
//!   - the inner loop has plain loads and stores, and all else only computes;
//!   - each address moves by a constant in each loop. Where a store may overlap another access, the
//!     two move alike and are a constant apart.
//! - **Leave alone:** a nest in which two accesses of one byte would change places, unless both are
//!   loads; and one with any other effect.
//! - **Your choice:** how the loops are rewritten, how dependences are tested, and what to do with
//!   a nest that is not simple or has over 128 instructions. Dead code may be left behind.

use whittle_pass::*;

/// The most instructions in a nest that is looked at, since each pair of accesses is.
const MOST_INSTS: usize = 128;

/// The most ranges of distances that are tried for one pair of accesses and one direction.
const MOST_TRIES: usize = 200;

/// The bytes in a line of the cache.
const LINE: i128 = 64;

/// Two loops. Each pair of things has the outer loop's first.
struct Nest {
    levels: [Level; 2],
    walks: Vec<Walk>,
}

/// One loop of a nest.
struct Level {
    shape: LoopShape,
    /// How often it goes back to its header, and a bound on that.
    count: Expr,
    most: i128,
    /// Each phi of the header, with its first value and its step.
    counters: Vec<(Inst, Expr, i128)>,
}

/// A load or store of `size` bytes. Its address is `start`, plus a stride for each round of each loop.
struct Walk {
    is_store: bool,
    size: i128,
    start: Expr,
    strides: [i128; 2],
}

/// The least and the most rounds from one trip to another, in each loop.
type Distances = [(i128, i128); 2];

/// Interchanges the loops of `f` for which that is safe and pays.
pub fn run(f: &mut Function, cx: &Context) {
    let loops = cx.canonical_loops(f);
    let scev = cx.scev(f);
    let nests = loops.outer_first().into_iter().filter_map(|l| read_nest(f, &scev, l, cx));
    let chosen: Vec<Nest> = nests.filter(|nest| pays(nest) && is_safe(f, nest, cx)).collect();
    for nest in chosen {
        cx.remark(f, f.terminator(nest.levels[0].shape.header), || "interchanged".into());
        interchange(f, &scev, &nest);
    }
}

/// The simple nest that `outer` is, if it is one.
fn read_nest(f: &Function, scev: &Scev, outer: Loop, cx: &Context) -> Option<Nest> {
    // Step 1: name what may be in each loop, and refuse all else.
    todo!("step 1: read the two levels and the accesses")
}

/// The loop `l`, if its count and its counters depend on nothing that changes in `outer`.
fn read_level(f: &Function, scev: &Scev, l: Loop, outer: Loop) -> Option<Level> {
    todo!("step 1: read the count and the counters")
}

/// How the load or store `inst` moves through memory, if it has constant strides.
fn read_walk(f: &Function, scev: &Scev, [outer, inner]: [Loop; 2], inst: Inst) -> Option<Walk> {
    todo!("step 1: take the address apart, one loop at a time")
}

/// What `expr` is when `l` is entered, and the [`small`] constant that each round adds to it.
fn line(f: &Function, scev: &Scev, l: Loop, expr: Expr) -> Option<(Expr, i128)> {
    let (start, step) = scev.line(f, l, expr)?;
    Some((start, small(step)?))
}

/// The constant that `expr` is, if it fits in 32 bits. Gaps that are made of such never wrap around.
fn small(expr: Expr) -> Option<i128> {
    i32::try_from(expr.as_int()?.signed()).ok().map(i128::from)
}

/// Whether a trip would fetch less if the outer loop were inside.
fn pays(nest: &Nest) -> bool {
    // Step 2: how much of a new line does each access need on each trip?
    true
}

/// Whether all accesses of one byte keep their order, loads among themselves aside.
fn is_safe(f: &Function, nest: &Nest, cx: &Context) -> bool {
    // Step 1: hold each store against every access, itself too, in both directions.
    todo!("step 1: look at each pair of accesses")
}

/// Whether `b` may touch a byte that `a` does, in a trip at one of these `distances` from that of
/// `a`. The two have the same strides, and in the same trip `b` is `gap` bytes after `a`.
fn may_meet(a: &Walk, b: &Walk, gap: i128, distances: Distances) -> bool {
    // Step 1: find the least and the most that the gap can be.
    // Step 3: where that leaves doubt, try each half of the distances.
    todo!("step 1: bound the gap")
}

/// Makes each loop of `nest` do the rounds of the other.
fn interchange(f: &mut Function, scev: &Scev, nest: &Nest) {
    // Step 1: trade the counts, work out the old counters, and move what depends on them inside.
    todo!("step 1: rewrite the nest")
}

/// Makes a loop go back to its header `count` times. Gives the number of its round, from 0.
fn recount(f: &mut Function, shape: LoopShape, count: Value) -> Value {
    todo!("step 1: give the loop a new counter and a new test")
}
