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
    // solution 1: read the two levels and the accesses
    let loops = scev.loops();
    let &[inner] = loops.children(outer) else { return None };
    let levels = [read_level(f, scev, outer, outer)?, read_level(f, scev, inner, outer)?];

    let mut walks = Vec::new();
    for (index, inst) in loops.insts(f, outer).into_iter().enumerate() {
        let block = f.block_of(inst);
        let is_inner = loops.contains(inner, block);
        let is_simple = match f[inst] {
            Op::Jump(_) => true,
            Op::Branch { .. } => levels.iter().any(|level| level.shape.latch == block),
            Op::Phi(_) => loops.is_header(block),
            Op::Load { access, .. } | Op::Store { access, .. } => {
                walks.push(read_walk(f, scev, [outer, inner], inst)?);
                is_inner && access.is_plain()
            }
            // Moved into the inner loop, it could pick another value on each trip.
            Op::Freeze(_) => is_inner,
            ref op => Effects::of(op, cx.module()).is_expression(),
        };
        if !is_simple || index >= MOST_INSTS {
            return None;
        }
    }
    Some(Nest { levels, walks })
    // end solution
}

/// The loop `l`, if its count and its counters depend on nothing that changes in `outer`.
fn read_level(f: &Function, scev: &Scev, l: Loop, outer: Loop) -> Option<Level> {
    // solution 1: read the count and the counters
    let is_fixed = |expr: &Expr| scev.is_invariant(f, outer, *expr);
    let count = scev.count(l).filter(is_fixed)?.resize(Sign::Unsigned, 64);
    let most = i32::try_from(scev.max_count(l)?).ok()?.into();
    let counter = |phi: Inst| {
        let formula = Expr::can_be(f.type_of(phi)).then(|| scev.of(f, phi))?;
        let (start, step) = line(f, scev, l, formula)?;
        is_fixed(&start).then_some((phi, start, step))
    };
    let counters = f.phis(l.header()).into_iter().map(counter).collect::<Option<_>>()?;
    Some(Level { shape: scev.loops().shape(f, l), count, most, counters })
    // end solution
}

/// How the load or store `inst` moves through memory, if it has constant strides.
fn read_walk(f: &Function, scev: &Scev, [outer, inner]: [Loop; 2], inst: Inst) -> Option<Walk> {
    // solution 1: take the address apart, one loop at a time
    let written = Location::written_by(f, inst);
    let location = written.or(Location::read_by(f, inst))?;
    let (start, inner_stride) = line(f, scev, inner, scev.of(f, location.pointer))?;
    let (start, outer_stride) = line(f, scev, outer, start)?;
    let (size, strides) = (location.size?.into(), [outer_stride, inner_stride]);
    Some(Walk { is_store: written.is_some(), size, start, strides })
    // end solution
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
    // solution 2
    // stub: true
    let fetched = |level: usize| -> i128 {
        nest.walks.iter().map(|walk| walk.strides[level].abs().min(LINE)).sum()
    };
    fetched(0) < fetched(1)
    // end solution
}

/// Whether all accesses of one byte keep their order, loads among themselves aside.
fn is_safe(f: &Function, nest: &Nest, cx: &Context) -> bool {
    // Step 1: hold each store against every access, itself too, in both directions.
    // solution 1: look at each pair of accesses
    let [outer, inner] = nest.levels.each_ref().map(|level| level.most);
    let reversed = [[(1, outer), (-inner, -1)], [(-outer, -1), (1, inner)]];
    let keep_order = |a: &Walk, b: &Walk| {
        if let [Some(a), Some(b)] = [a, b].map(|walk| walk.start.base().map(Location::around))
            && cx.aliases(f).overlap(f, a, b) == Overlap::Never
        {
            return true;
        }
        let gap = small(b.start - a.start).filter(|_| a.strides == b.strides);
        gap.is_some_and(|gap| !reversed.iter().any(|&distances| may_meet(a, b, gap, distances)))
    };
    let mut stores = nest.walks.iter().filter(|walk| walk.is_store);
    stores.all(|store| nest.walks.iter().all(|other| keep_order(store, other)))
    // end solution
}

/// Whether `b` may touch a byte that `a` does, in a trip at one of these `distances` from that of
/// `a`. The two have the same strides, and in the same trip `b` is `gap` bytes after `a`.
fn may_meet(a: &Walk, b: &Walk, gap: i128, distances: Distances) -> bool {
    // Step 1: find the least and the most that the gap can be.
    // Step 3: where that leaves doubt, try each half of the distances.
    // solution 1: bound the gap
    let in_doubt = |distances: Distances| {
        let ends = [0, 1].map(|level| {
            let ((least, most), stride) = (distances[level], a.strides[level]);
            ((least * stride).min(most * stride), (least * stride).max(most * stride))
        });
        gap + ends[0].0 + ends[1].0 < a.size && gap + ends[0].1 + ends[1].1 > -b.size
    };
    // solution 3
    // stub: in_doubt(distances)
    let mut untried = vec![distances];
    for _ in 0..MOST_TRIES {
        let Some(distances) = untried.pop() else { return false };
        if !in_doubt(distances) {
            continue;
        }
        let spread =
            |level: usize| (distances[level].1 - distances[level].0) * a.strides[level].abs();
        let level = usize::from(spread(1) > spread(0));
        if spread(level) <= 0 {
            return true;
        }
        let (least, most) = distances[level];
        let middle = least + (most - least) / 2;
        for half in [(least, middle), (middle + 1, most)] {
            let mut distances = distances;
            distances[level] = half;
            untried.push(distances);
        }
    }
    true
    // end solution
    // end solution
}

/// Makes each loop of `nest` do the rounds of the other.
fn interchange(f: &mut Function, scev: &Scev, nest: &Nest) {
    // Step 1: trade the counts, work out the old counters, and move what depends on them inside.
    // solution 1: rewrite the nest
    let [outer, inner] = &nest.levels;
    let body = |f: &Function, block| f.insts_in(block).split_off(f.phis(block).len());
    let top = body(f, inner.shape.header)[0];
    let mut between = Vec::new();
    let mut block = outer.shape.header;
    while block != inner.shape.header {
        between.extend(body(f, block).into_iter().filter(|&inst| inst != f.terminator(block)));
        block = f.successors(block)[0];
    }

    let mut expander = Expander::before(scev, f.terminator(outer.shape.preheader));
    for (level, other) in [(outer, inner), (inner, outer)] {
        let count = expander.expand(f, level.count);
        let round = recount(f, other.shape, count);
        for &(phi, start, step) in &level.counters {
            let start = expander.expand(f, start);
            let value = advance(&mut f.before(top), start, step, round);
            f.replace(phi, value);
        }
    }
    between.into_iter().for_each(|inst| f.move_before(inst, top));
    // end solution
}

/// Makes a loop go back to its header `count` times. Gives the number of its round, from 0.
fn recount(f: &mut Function, shape: LoopShape, count: Value) -> Value {
    // solution 1: give the loop a new counter and a new test
    let LoopShape { preheader, header, latch } = shape;
    let first = Phi::new(Type::I64, [(preheader, Const::zero(Type::I64).into())]);
    let round = f.at_start(header).insert(Op::Phi(first));
    f.set_name(round, "round");
    let next = f.at_end(latch).binary(BinOp::Add, round, Const::int(Type::I64, 1));
    f.set_incoming(round, latch, next);
    let condition = f.at_end(latch).icmp(IntPredicate::Ne, round, count).into();
    let exit = f.successors(latch).into_iter().find(|&to| to != header).unwrap();
    f.set_terminator(latch, Op::Branch { condition, if_true: header, if_false: exit });
    round.into()
    // end solution
}
