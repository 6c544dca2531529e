//! Loops that do the trips of another in groups, and leave it the rest.

use crate::{
    BinOp, Block, Builder, Const, Function, Inst, IntPredicate, LoopHints, LoopShape, Op, Phi,
    Type, Value,
};

/// Builds the blocks in front of a loop that is left only at its latch. What a group does is up to the caller.
///
/// ```text
/// preheader:      if there are too few trips, go to remainder
/// vector.checks:  if the caller's checks fail, go to remainder
///                 each loop of groups in turn, if enough trips are left for it
/// remainder:      if no trip is left, go to the exit
///                 the original loop, from where the others have got to
/// ```
pub struct Groups {
    /// The block for what is computed once, before any group.
    pub checks: Block,
    /// The most trips that the groups may do, as an `i64`.
    pub trips: Value,
    shape: LoopShape,
    count: Value,
    keeps_last_trip: bool,
    totals: Vec<Inst>,
    /// The block after `checks`, the one that now leads to `remainder`, and that one.
    first: Block,
    last: Block,
    remainder: Block,
    at_start: Progress,
    progress: Progress,
}

/// One loop of groups, which is still empty.
pub struct GroupLoop {
    /// The block that runs before it.
    pub setup: Block,
    /// Its one block.
    pub body: Block,
    /// The block that runs after it.
    pub end: Block,
    /// The number of the first trip of the present group, as an `i64`.
    pub trip: Value,
    /// How far the loops before it have got.
    pub before: Progress,
}

/// How far a loop has got.
#[derive(Clone)]
pub struct Progress {
    /// How many trips are done, as an `i64`.
    pub done: Value,
    /// The value of each phi that is a total.
    pub totals: Vec<Value>,
}

impl Groups {
    /// Starts on a loop that goes back to its header `count` times, an `i64` that the preheader
    /// knows. Each phi of it is one of the `totals`, or a counter. If more than those totals is
    /// read after the loop, it `keeps_last_trip` for itself.
    pub fn new(
        f: &mut Function,
        shape: LoopShape,
        count: Value,
        totals: Vec<Inst>,
        keeps_last_trip: bool,
    ) -> Groups {
        // If this wraps around to 0, the original does all the trips.
        let trips = f.at_end(shape.preheader).binary(BinOp::Add, count, long(!keeps_last_trip));
        let remainder = f.split_edge(shape.preheader, shape.header, "remainder");
        let checks = f.split_edge(shape.preheader, remainder, "vector.checks");
        let first = f.split_edge(checks, remainder, "vector.start");
        let firsts = totals.iter().map(|&phi| f.incoming(phi, remainder)).collect();
        let at_start = Progress { done: long(0), totals: firsts };
        let (trips, last, progress) = (trips.into(), first, at_start.clone());
        Groups {
            checks,
            trips,
            shape,
            count,
            keeps_last_trip,
            totals,
            first,
            last,
            remainder,
            at_start,
            progress,
        }
    }

    /// Adds a loop that does `size` trips at a time: a power of two, and no more than the loop
    /// before it does. `fill` writes its instructions, and gives the totals at its end.
    pub fn add_loop(
        &mut self,
        f: &mut Function,
        size: u64,
        fill: impl FnOnce(&mut Function, &GroupLoop) -> Vec<Value>,
    ) {
        let (guard, before) = (self.last, self.progress.clone());
        let after = f.split_edge(guard, self.remainder, "vector.after");
        let end = f.split_edge(guard, after, "vector.end");
        let body = f.split_edge(guard, end, "vector.body");
        let setup = f.split_edge(guard, body, "vector.setup");
        let done = f.at_end(guard).binary(BinOp::And, self.trips, long(-i128::from(size))).into();
        let has_group = f.at_end(guard).icmp(IntPredicate::Ne, before.done, done);
        branch(f, guard, has_group, setup, after);

        let trip = f.at_end(body).insert(Op::Phi(Phi::new(Type::I64, [(setup, before.done)])));
        f.set_name(trip, "trip");
        let totals = fill(f, &GroupLoop { setup, body, end, trip: trip.into(), before });
        let next = f.at_end(body).binary(BinOp::Add, trip, long(size));
        let goes_on = f.at_end(body).icmp(IntPredicate::Ne, next, done);
        branch(f, body, goes_on, body, end);
        f.set_incoming(trip, body, next);
        mark_as_done(f, body, body);

        self.progress =
            join(f, after, &[(guard, &self.progress), (end, &Progress { done, totals })]);
        self.last = after;
    }

    /// Goes round all the groups if there are less than `fewest` trips, or if the checks have
    /// `failed`. Has the original go on from where they stop; `step` tells of each of its counters.
    pub fn finish(
        &mut self,
        f: &mut Function,
        fewest: u64,
        failed: Value,
        step: impl Fn(Inst) -> i128,
    ) {
        let (LoopShape { preheader, header, latch }, remainder) = (self.shape, self.remainder);
        let is_short = f.at_end(preheader).icmp(IntPredicate::Ult, self.trips, long(fewest));
        branch(f, preheader, is_short, remainder, self.checks);
        branch(f, self.checks, failed, remainder, self.first);
        f.set_expected(f.terminator(self.checks), Some(false));
        let ways = [
            (preheader, &self.at_start),
            (self.checks, &self.at_start),
            (self.last, &self.progress),
        ];
        self.progress = join(f, remainder, &ways);
        for phi in f.phis(header) {
            let (start, done) = (f.incoming(phi, remainder), self.progress.done);
            let resumed = match self.totals.iter().position(|&total| total == phi) {
                Some(index) => self.progress.totals[index],
                None => advance(&mut f.at_end(remainder), start, step(phi), done),
            };
            f.set_incoming(phi, remainder, resumed);
        }
        mark_as_done(f, latch, header);
        if failed.as_const().is_none() {
            // It may have all the trips to do, and is then worth unrolling.
            f.set_edge_hints(latch, header, f.edge_hints(latch, header) - LoopHints::NO_UNROLL);
        }
    }

    /// Lets control go round the original if no trip is left for it. Its values must be used only
    /// by the phis of its exit, so call [`close_loops`](crate::close_loops) first.
    pub fn skip_if_finished(&self, f: &mut Function) {
        let (LoopShape { header, latch, .. }, remainder) = (self.shape, self.remainder);
        let exit = f.successors(latch).into_iter().find(|&to| to != header);
        let Some(exit) = exit.filter(|_| !self.keeps_last_trip) else { return };
        let is_finished =
            f.at_end(remainder).icmp(IntPredicate::Ugt, self.progress.done, self.count);
        branch(f, remainder, is_finished, exit, header);
        for phi in f.phis(exit) {
            let value = f.incoming(phi, latch);
            let total = self.totals.iter().position(|&total| f.incoming(total, latch) == value);
            f.set_incoming(
                phi,
                remainder,
                total.map_or(value, |index| self.progress.totals[index]),
            );
        }
    }
}

/// `start + step * trips`, for an integer or an address. `trips` is an `i64`.
pub fn advance(build: &mut Builder, start: Value, step: i128, trips: Value) -> Value {
    let ty = build.function().type_of(start);
    let trips = if ty == Type::Ptr { trips } else { build.resize(trips, ty) };
    let step = Const::int(build.function().type_of(trips), step);
    let distance = build.binary(BinOp::Mul, trips, step);
    match ty {
        Type::Ptr => build.offset(start, distance).into(),
        _ => build.binary(BinOp::Add, start, distance).into(),
    }
}

/// The phis in `block` for what has been done on each way into it.
fn join(f: &mut Function, block: Block, ways: &[(Block, &Progress)]) -> Progress {
    let mut phi = |name: &str, part: &dyn Fn(&Progress) -> Value| {
        let entries = ways.iter().map(|&(from, progress)| (from, part(progress)));
        let phi = Op::Phi(Phi::new(f.type_of(part(ways[0].1)), entries));
        let phi = f.at_start(block).insert(phi);
        f.set_name(phi, name);
        Value::from(phi)
    };
    let totals = (0..ways[0].1.totals.len()).map(|index| phi("total", &|it| it.totals[index]));
    Progress { totals: totals.collect(), done: phi("done", &|it| it.done) }
}

fn branch(f: &mut Function, from: Block, test: impl Into<Value>, if_true: Block, if_false: Block) {
    f.set_terminator(from, Op::Branch { condition: test.into(), if_true, if_false });
}

/// Keeps later passes from making more copies of a loop.
fn mark_as_done(f: &mut Function, latch: Block, header: Block) {
    let hints = f.edge_hints(latch, header) | LoopHints::VECTORIZED | LoopHints::NO_UNROLL;
    f.set_edge_hints(latch, header, hints);
}

fn long(number: impl Into<i128>) -> Value {
    Const::int(Type::I64, number.into()).into()
}
