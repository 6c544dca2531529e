//! Loop vectorization: does several trips of a loop at once, one in each lane of a vector.
//!
//! A copy of the loop goes in front of it, in which each instruction is *widened* to work on
//! vectors. The original stays behind, and does the trips that are left over. The copy runs one
//! instruction for all its trips before it starts the next, so it is right only if no trip needs
//! what a later instruction of an earlier trip does. For memory, that is proved from the distances
//! between addresses, or checked when the program runs. A sum is kept as one sum for each lane.
//!
//! Each innermost loop of bounded size is looked at once. See Allen and Kennedy, "Automatic
//! Translation of FORTRAN Programs to Vector Form" (1987).
//!
//! # Contract
//!
//! - **Given:** any function. You may put its loops in canonical form. The tests are for x86-64.
//! - **Achieve:** an innermost loop with a known count does several trips at a time on vectors, if
//!   its `if`s can be `select`s, its phis are counters or reductions, and each access moves on one
//!   element a trip. It uses no more lanes than its gaps allow. A gap that is not known is checked
//!   at run time, and the vectors run if the arrays are well apart. Wide instructions keep their
//!   flags, but for the links of a reduction, whose lanes keep their own totals to the end.
//! - **Leave alone:** a loop with a call, a second way out, or any effect but plain loads and
//!   stores; a total of floats without `reassoc`; and a function that is `optsize`. Write no byte
//!   that the original did not, read none beyond those that it did, and claim no better alignment.
//! - **Your choice:** the number of lanes and of vector loops, the form of the checks, and how the
//!   lanes of a total are gathered, within the budgets of two whole programs. You may refuse a loop
//!   that the given `plan` finds too large or too costly. Remarks are not judged.

use whittle_pass::*;

/// The most instructions in a loop that is looked at.
const MOST_INSTS: usize = 128;

/// The most checks for overlap in front of one loop.
const MOST_CHECKS: usize = 12;

/// Why a loop stays as it is: the instruction to blame, and what is wrong with it.
type Obstacle = (Inst, &'static str);

/// An integer or an address that is `start + step * trip`. Trips are numbered from 0.
#[derive(Clone, Copy)]
struct Line {
    start: Expr,
    step: i128,
}

/// A phi that gathers a value from every trip, in a way whose order does not matter.
struct Reduction {
    phi: Inst,
    /// The intrinsic that gathers the lanes of a vector in the same way.
    kind: Intrinsic,
    /// The phi, and all that the loop computes from it.
    chain: OrderedSet<Inst>,
    /// What the phi takes for the next trip.
    next: Value,
}

/// What each instruction of a loop does, in order. A phi where an `if` ends is a `select` here.
type Trip = OrderedMap<Inst, Op>;

/// A loop, as the vectorizer sees it.
struct Body {
    ops: Trip,
    /// What the stores and the reductions need, in order. Addresses and the test are not here.
    insts: Vec<Inst>,
    /// The address of each load and store, and the value of each counter.
    lines: OrderedMap<Inst, Line>,
    reductions: Vec<Reduction>,
}

impl Body {
    /// Whether `inst` is in the chain of a reduction. Each lane then holds only a part of its value.
    fn is_link(&self, inst: Inst) -> bool {
        self.reductions.iter().any(|reduction| reduction.chain.contains(&inst))
    }

    /// How `inst` moves through memory, if it is a load or a store.
    fn stride(&self, f: &Function, inst: Inst) -> Option<Stride> {
        Stride::of(f, inst, self.lines.get(&inst)?.step)
    }
}

/// Two accesses that may overlap. The one that is later in the loop starts `gap` bytes after the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Check {
    gap: Expr,
    earlier_step: i128,
    later_step: i128,
}

struct Plan {
    shape: LoopShape,
    body: Body,
    /// How often the loop goes back to its header, as an `i64`.
    count: Expr,
    checks: OrderedSet<Check>,
    /// The lanes of each vector loop: a wide one, and perhaps a narrow one for what that leaves.
    factors: Vec<u64>,
    /// Whether the original must do the last trip, since more than its reductions are read after it.
    keeps_last_trip: bool,
}

/// Vectorizes the loops of `f` for which that is safe and pays.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: `plan` for each loop, and `vectorize` those that have a plan.
    todo!("step 1: plan for each loop, and then vectorize")
}

/// How `l` can be vectorized, or why not.
fn plan(f: &Function, loops: &Loops, l: Loop, cx: &Context) -> Result<Plan, Obstacle> {
    let (shape, branch) = (loops.shape(f, l), f.terminator(l.header()));
    let require = |holds: bool, reason| if holds { Ok(()) } else { Err((branch, reason)) };
    let unit = cx.machine().vector_unit(f).ok_or((branch, "the machine has no vectors"))?;
    require(!f.attrs.flags.contains(FnFlags::OPTSIZE), "the function is to stay small")?;
    require(!loops.hints(f, l).contains(LoopHints::VECTORIZED), "it is marked as done")?;
    require(loops.children(l).is_empty(), "there is another loop inside it")?;
    let insts = loops.insts(f, l);
    require(insts.len() <= MOST_INSTS, "it is too large")?;
    insts.iter().try_for_each(|&inst| check_effects(f, inst))?;
    let ops = flatten(f, cx, l)
        .map_err(|inst| (inst, "control flow: this cannot be done on every trip"))?;

    let scev = cx.scev(f);
    let (count, &[exit]) = (scev.count(l), &loops.exit_blocks(f, l)[..]) else {
        return Err((branch, "control flow: it has not just one way out"));
    };
    let count =
        count.filter(|count| count.width() <= 64).ok_or((branch, "its trips are uncounted"))?;
    require(!count.divides(), "it would take a division to count its trips")?;
    let body = read_body(f, &scev, l, ops, unit)?;
    let (safe, checks) = dependences(f, &body, cx)?;

    let is_total = |value| body.reductions.iter().any(|reduction| reduction.next == value);
    let mut results = f.phis(exit).into_iter().map(|phi| f.incoming(phi, shape.latch));
    let keeps_last_trip = results.any(|value| loops.defines(f, l, value) && !is_total(value))
        || body.insts.iter().any(|&inst| matches!(body.stride(f, inst), Some(Stride::Sparse(_))));
    let most_count = scev.max_count(l).and_then(|most| most.try_into().ok()).unwrap_or(u64::MAX);
    let most_trips = most_count.saturating_add((!keeps_last_trip).into());
    require(most_trips >= 2, "it makes too few trips")?;
    let factors = factors(f, &body, unit, safe.min(most_trips));
    require(!factors.is_empty(), "vectors would cost more than they save")?;
    let count = count.resize(Sign::Unsigned, 64);
    Ok(Plan { shape, body, count, checks, factors, keeps_last_trip })
}

/// Refuses what must happen once for each trip, and in order.
fn check_effects(f: &Function, inst: Inst) -> Result<(), Obstacle> {
    todo!("step 1: refuse all effects but plain loads and stores")
}

/// Sorts out the phis of `l`, and walks back from its stores and reductions to all that they need.
fn read_body(
    f: &Function,
    scev: &Scev,
    l: Loop,
    ops: Trip,
    unit: VectorUnit,
) -> Result<Body, Obstacle> {
    // Step 1: find the counters and the addresses, and refuse what has no vector form.
    todo!("step 1: read the body")
}

/// The reduction that `phi` is, if it is one.
fn reduction(f: &Function, ops: &Trip, phi: Inst, latch: Block) -> Result<Reduction, Obstacle> {
    let carried = (phi, "a carried dependence: each trip needs this from the one before");
    // Step 4: grow the chain from the phi, and see that nothing else looks at it.
    Err(carried)
}

/// The most lanes that the accesses of `body` allow, if all these checks find no overlap.
fn dependences(
    f: &Function,
    body: &Body,
    cx: &Context,
) -> Result<(u64, OrderedSet<Check>), Obstacle> {
    // Step 1: refuse two accesses that may overlap, if one of them is a store.
    // Step 2: if their gap is a constant, keep to its `safe_lanes` instead.
    // Step 3: if it is not, or their steps differ, plan a `Check`.
    todo!("step 1: look at each pair of accesses")
}

/// The most trips that can be done at once, if an access is always `gap` bytes after one that
/// comes earlier in the loop, and each moves on by `step`, which is at least its size.
fn safe_lanes(gap: i128, step: i128) -> u64 {
    // Step 2: which gaps let two accesses of one element change places?
    1
}

/// The numbers of lanes, up to `most`, that pay.
fn factors(f: &Function, body: &Body, unit: VectorUnit, most: u64) -> Vec<u64> {
    let is_counter = |inst: Inst| body.lines.contains_key(&inst) && !may_touch_memory(&f[inst]);
    let size = |&inst: &Inst| {
        if is_counter(inst) { f.type_of(inst) } else { widest_lane(f, &body.ops[&inst]) }.size()
    };
    let Some(widest) = body.insts.iter().map(size).max() else { return Vec::new() };
    let scalar = 1 + body.insts.iter().filter(|&inst| !body.ops[inst].is_phi()).count() as u64;
    let pays = |&lanes: &u64| {
        let cost = |inst: &Inst| match body.stride(f, *inst) {
            Some(stride) => stride.cost(size(inst), lanes, unit.bytes()),
            None if is_counter(*inst) => (lanes * size(inst)).div_ceil(unit.bytes()),
            None => unit.cost(f, &body.ops[inst], lanes),
        };
        3 * (1 + body.insts.iter().map(cost).sum::<u64>()) <= 2 * scalar * lanes
    };
    cost::lanes_to_try(unit, body.insts.len(), widest, most).into_iter().filter(pays).collect()
}

/// Puts the checks and the vector loops in front of a loop.
fn vectorize(f: &mut Function, scev: &Scev, plan: &Plan) -> Groups {
    // Step 1: `Groups` makes the blocks. `fill` one loop for each of the `factors`.
    // Step 3: go round them all if any check finds an `overlap`.
    todo!("step 1: build the vector loops")
}

/// An `i1` that is true if the accesses of `check`, `gap` bytes apart, may not be done `lanes` at a
/// time. The vector loops do at most `trips` trips.
fn overlap(build: &mut Builder, check: Check, gap: Value, lanes: u64, trips: Value) -> Value {
    todo!("step 3: build the check")
}

/// Writes `body` on `lanes` lanes into one loop of groups. Gives the totals after that loop.
fn fill(
    f: &mut Function,
    body: &Body,
    starts: &OrderedMap<Inst, Value>,
    lanes: u64,
    group: &GroupLoop,
) -> Vec<Value> {
    // Step 1: widen each instruction. There are no totals yet.
    // Step 4: carry a vector of totals round the loop for each reduction, and gather it after.
    todo!("step 1: widen the body")
}

/// Fills the `block` of one vector loop. What stays the same goes in `top`, in front of it.
struct Widener {
    lanes: u64,
    top: Block,
    block: Block,
    /// For a value of the original loop, the vector with what it is in each of the trips.
    vectors: OrderedMap<Value, Value>,
}

impl Widener {
    /// The vector for `value`. One that is not known yet is from outside the loop.
    fn vector(&mut self, f: &mut Function, value: Value) -> Value {
        let (lanes, top) = (self.lanes, self.top);
        *self.vectors.entry(value).or_insert_with(|| splat(&mut f.at_end(top), value, lanes))
    }

    /// Adds `op` to the loop, as the vector for `inst`.
    fn define(&mut self, f: &mut Function, inst: Inst, op: Op) -> Inst {
        let made =
            if op.is_phi() { f.at_start(self.block) } else { f.at_end(self.block) }.insert(op);
        f.set_name(made, f.name_of(inst));
        self.vectors.insert(inst.into(), made.into());
        made
    }

    /// Widens a load or a store, whose first lane is at `address`, and whose next is `step` bytes on.
    fn access(&mut self, f: &mut Function, inst: Inst, address: Value, step: i128) {
        todo!("step 1: widen the load or the store")
    }

    /// Widens `inst`, which does `op` and only computes. It may be a link of a reduction.
    fn compute(&mut self, f: &mut Function, inst: Inst, op: &Op, is_link: bool) {
        // Step 1: the same operation, on vectors.
        // Step 4: mind the flags of a link.
        todo!("step 1: widen the instruction")
    }

    /// Widens a counter, which is `first` when the loop starts.
    fn counter(&mut self, f: &mut Function, inst: Inst, first: Value, step: i128) {
        todo!("step 1: widen the counter")
    }

    /// Makes the vector for `inst` a phi that starts as `first`.
    fn phi(&mut self, f: &mut Function, inst: Inst, first: Value) -> Inst {
        self.define(f, inst, Op::Phi(Phi::new(f.type_of(first), [(self.top, first)])))
    }

    /// A vector whose lanes, gathered by `kind`, come to `total`.
    fn first_totals(&self, f: &mut Function, kind: Intrinsic, total: Value) -> Value {
        todo!("step 4: make the first vector of a reduction")
    }
}

/// A constant `i64`.
fn long(number: impl Into<i128>) -> Value {
    Const::int(Type::I64, number.into()).into()
}
