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
    // solution 1: plan for each loop, and then vectorize
    let loops = cx.canonical_loops(f);
    let mut plans = Vec::new();
    for l in loops.inner_first() {
        match plan(f, &loops, l, cx) {
            Ok(plan) => {
                let (lanes, checks) = (plan.factors[0], plan.checks.len());
                cx.remark(f, f.terminator(l.header()), || {
                    format!("vectorized with {lanes} lanes; checks for overlap: {checks}")
                });
                plans.push(plan);
            }
            Err((inst, reason)) => cx.missed(f, inst, || format!("not vectorized: {reason}")),
        }
    }
    if plans.is_empty() {
        return;
    }
    let scev = cx.scev(f);
    let all: Vec<Groups> = plans.iter().map(|plan| vectorize(f, &scev, plan)).collect();
    // The code in front of one loop may read a value of another, which is about to become optional.
    close_loops(f, cx);
    all.iter().for_each(|groups| groups.skip_if_finished(f));
    // end solution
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
    // solution 1: refuse all effects but plain loads and stores
    match &f[inst] {
        Op::Call(_) => Err((inst, "a call")),
        Op::Load { access, .. } | Op::Store { access, .. } if access.is_plain() => Ok(()),
        op if may_touch_memory(op) || matches!(op, Op::Alloca { .. }) => {
            Err((inst, "this has an effect, which must keep its place"))
        }
        _ => Ok(()),
    }
    // end solution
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
    // solution 1: read the body
    let line = |value: Value| {
        let formula = Expr::can_be(f.type_of(value)).then(|| scev.of(f, value))?;
        let (start, step) = scev.line(f, l, formula)?;
        Some(Line { start, step: step.as_int()?.signed() })
    };
    let latch = scev.loops().shape(f, l).latch;
    let mut body =
        Body { ops, insts: Vec::new(), lines: OrderedMap::default(), reductions: Vec::new() };
    for phi in f.phis(l.header()) {
        match line(phi.into()) {
            Some(counter) => _ = body.lines.insert(phi, counter),
            None => body.reductions.push(reduction(f, &body.ops, phi, latch)?),
        }
    }

    let mut needed: OrderedSet<Value> = body.reductions.iter().map(|it| it.next).collect();
    for (&inst, op) in body.ops.iter().rev() {
        if !needed.contains(&Value::Inst(inst)) && !matches!(op, Op::Store { .. }) {
            continue;
        }
        body.insts.push(inst);
        let operands = match *op {
            Op::Load { .. } => Vec::new(),
            Op::Store { value, .. } => vec![value],
            _ => op.operands().collect(),
        };
        if let Op::Load { address, .. } | Op::Store { address, .. } = *op {
            let has_stride = |line: &Line| Stride::of(f, inst, line.step).is_some();
            let reason = "this does not go forward as a vector can";
            body.lines.insert(inst, line(address).filter(has_stride).ok_or((inst, reason))?);
        } else if let Some(counter) = line(inst.into()).filter(|_| !body.is_link(inst)) {
            body.lines.insert(inst, counter);
            continue;
        }
        // Its own type was looked at as an operand of what needs it.
        let has_lanes = |&value: &Value| unit.has_lanes_of(f.type_of(value));
        if !operands.iter().all(has_lanes) || !is_lanewise(f, op) {
            return Err((inst, "there is no vector form of this"));
        }
        needed.extend(operands);
    }
    body.insts.reverse();
    Ok(body)
    // end solution
}
// solution 1

/// Whether `op`, whose types can all be lanes, means the same for vectors of them.
fn is_lanewise(f: &Function, op: &Op) -> bool {
    let Op::Intrinsic { which, ty, ref args } = *op else { return true };
    let fits = |(index, &arg)| which.needs_constant(index) || f.type_of(arg) == ty;
    which != Intrinsic::IsConstant && args.iter().enumerate().all(fits)
}
// end solution

/// The reduction that `phi` is, if it is one.
fn reduction(f: &Function, ops: &Trip, phi: Inst, latch: Block) -> Result<Reduction, Obstacle> {
    let carried = (phi, "a carried dependence: each trip needs this from the one before");
    // Step 4: grow the chain from the phi, and see that nothing else looks at it.
    // solution 4
    // stub: Err(carried)
    let (mut chain, mut kind) = (OrderedSet::from_iter([phi]), None);
    let has = |chain: &OrderedSet<Inst>, value: Value| {
        value.as_inst().is_some_and(|it| chain.contains(&it))
    };
    for (&inst, op) in ops.iter().filter(|(_, op)| !op.is_phi()) {
        let reads: Vec<bool> = op.operands().map(|operand| has(&chain, operand)).collect();
        if !reads.contains(&true) {
            continue;
        }
        if !matches!((op, &reads[..]), (Op::Select { .. }, [false, true, true])) {
            let link = link_kind(op, &reads).ok_or(carried)?;
            if *kind.get_or_insert(link) != link {
                return Err(carried);
            }
            if f.type_of(inst).is_float() && !f.flags(inst).contains(Flags::REASSOC) {
                return Err((inst, "float order: without `reassoc`, these must go one by one"));
            }
        }
        chain.insert(inst);
    }
    let is_shared = |other| other != phi && has(&chain, f.incoming(other, latch));
    let next = f.incoming(phi, latch);
    if !has(&chain, next) || f.phis(f.block_of(phi)).into_iter().any(is_shared) {
        return Err(carried);
    }
    Ok(Reduction { phi, kind: kind.ok_or(carried)?, chain, next })
    // end solution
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
    // solution 1: look at each pair of accesses
    let is_store = |inst: Inst| matches!(f[inst], Op::Store { .. });
    let is_access = |&inst: &Inst| is_store(inst) || matches!(f[inst], Op::Load { .. });
    let accesses: Vec<Inst> = body.insts.iter().copied().filter(is_access).collect();
    let are_apart = |a: Line, b: Line| match [a, b].map(|it| it.start.base().map(Location::around))
    {
        [Some(a), Some(b)] => cx.aliases(f).overlap(f, a, b) == Overlap::Never,
        _ => false,
    };
    let (mut safe, mut checks) = (u64::MAX, OrderedSet::default());
    for (index, &inst) in accesses.iter().enumerate() {
        for &before in accesses[..index].iter().filter(|&&it| is_store(it) || is_store(inst)) {
            let (earlier, later) = (body.lines[&before], body.lines[&inst]);
            if are_apart(earlier, later) {
                continue;
            }
            let gap = later.start - earlier.start;
            match gap.as_int().filter(|_| earlier.step == later.step) {
                Some(gap) => safe = safe.min(safe_lanes(gap.signed(), later.step)),
                None => {
                    // solution 3
                    // stub: return Err((inst, "possible aliasing"));
                    _ = checks.insert(Check {
                        gap,
                        earlier_step: earlier.step,
                        later_step: later.step,
                    })
                    // end solution
                }
            }
            if safe < 2 {
                return Err((inst, "a carried dependence: the next trip uses the same memory"));
            } else if checks.len() > MOST_CHECKS {
                return Err((inst, "possible aliasing, with too many arrays to check"));
            }
        }
    }
    Ok((safe, checks))
    // end solution
}

/// The most trips that can be done at once, if an access is always `gap` bytes after one that
/// comes earlier in the loop, and each moves on by `step`, which is at least its size.
fn safe_lanes(gap: i128, step: i128) -> u64 {
    // Step 2: which gaps let two accesses of one element change places?
    // solution 2
    // stub: 1
    if gap <= 0 { u64::MAX } else { (gap / step) as u64 }
    // end solution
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
    // solution 1: build the vector loops
    let Plan { shape, ref body, ref factors, .. } = *plan;
    let count = Expander::before(scev, f.terminator(shape.preheader)).expand(f, plan.count);
    let totals = body.reductions.iter().map(|reduction| reduction.phi).collect();
    let mut groups = Groups::new(f, shape, count, totals, plan.keeps_last_trip);

    let mut expander = Expander::before(scev, f.terminator(groups.checks));
    let mut failed = Value::from(false);
    // solution 3
    for &check in &plan.checks {
        let gap = expander.expand(f, check.gap);
        let mut build = f.at_end(groups.checks);
        let overlap = overlap(&mut build, check, gap, factors[0], groups.trips);
        failed = build.binary(BinOp::Or, failed, overlap).into();
    }
    // end solution
    let lines = body.insts.iter().filter_map(|inst| body.lines.get_key_value(inst));
    let starts = lines.map(|(&inst, line)| (inst, expander.expand(f, line.start))).collect();
    for &lanes in factors {
        groups.add_loop(f, lanes, |f, group| fill(f, body, &starts, lanes, group));
    }
    groups.finish(f, factors[factors.len() - 1], failed, |counter| body.lines[&counter].step);
    groups
    // end solution
}

/// An `i1` that is true if the accesses of `check`, `gap` bytes apart, may not be done `lanes` at a
/// time. The vector loops do at most `trips` trips.
fn overlap(build: &mut Builder, check: Check, gap: Value, lanes: u64, trips: Value) -> Value {
    // solution 3: build the check
    if check.earlier_step == check.later_step {
        let below = build.binary(BinOp::Sub, gap, long(1));
        let reach = i128::from(lanes) * check.later_step;
        return build.icmp(IntPredicate::Ult, below, long(reach - 1)).into();
    }
    let back = build.binary(BinOp::Sub, long(0), gap).into();
    let [one, other] = [(gap, check.earlier_step), (back, check.later_step)].map(|(gap, step)| {
        let length = Stride::span(build, step, trips);
        build.icmp(IntPredicate::Ult, gap, length)
    });
    build.binary(BinOp::Or, one, other).into()
    // end solution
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
    // solution 1: widen the body
    let mut wide =
        Widener { lanes, top: group.setup, block: group.body, vectors: OrderedMap::default() };
    // solution 4
    let mut phis = Vec::new();
    for (reduction, &total) in body.reductions.iter().zip(&group.before.totals) {
        let first = wide.first_totals(f, reduction.kind, total);
        phis.push(wide.phi(f, reduction.phi, first));
    }
    // end solution
    for &inst in &body.insts {
        match body.lines.get(&inst).map(|line| (starts[&inst], line.step)) {
            Some((start, step)) if may_touch_memory(&f[inst]) => {
                let address = advance(&mut f.at_end(group.body), start, step, group.trip);
                wide.access(f, inst, address, step);
            }
            Some((start, step)) => {
                let first = advance(&mut f.at_end(group.setup), start, step, group.before.done);
                wide.counter(f, inst, first, step);
            }
            None if body.ops[&inst].is_phi() => {}
            None => wide.compute(f, inst, &body.ops[&inst], body.is_link(inst)),
        }
    }
    // solution 4
    // stub: Vec::new()
    let close = |(reduction, phi): (&Reduction, Inst)| {
        let next = wide.vectors[&reduction.next];
        f.set_incoming(phi, group.body, next);
        reduce_lanes(f, group.end, reduction.kind, next)
    };
    body.reductions.iter().zip(phis).map(close).collect()
    // end solution
    // end solution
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
        // solution 1: widen the load or the store
        let op = match f[inst] {
            Op::Store { value, access, .. } => {
                Op::Store { value: self.vector(f, value), address, access }
            }
            _ => {
                let stride = Stride::of(f, inst, step).expect("the body has no other loads");
                stride.load(&mut f.at_end(self.block), inst, address, self.lanes)
            }
        };
        self.define(f, inst, op);
        // end solution
    }

    /// Widens `inst`, which does `op` and only computes. It may be a link of a reduction.
    fn compute(&mut self, f: &mut Function, inst: Inst, op: &Op, is_link: bool) {
        // Step 1: the same operation, on vectors.
        // Step 4: mind the flags of a link.
        // solution 1: widen the instruction
        let mut index = 0;
        let mut wide = op.map_operands(|operand| {
            let stays = matches!(op, Op::Intrinsic { which, .. } if which.needs_constant(index));
            index += 1;
            if stays { operand } else { self.vector(f, operand) }
        });
        if let Op::Cast(_, _, ty) | Op::Intrinsic { ty, .. } = &mut wide {
            *ty = Type::vector(self.lanes, *ty);
        }
        let (made, flags) = (self.define(f, inst, wide), f.flags(inst));
        f.set_flags(made, flags);
        // solution 4
        // The flags were true of the whole total, and need not be of a part.
        if is_link {
            f.set_flags(made, flags.intersection(Flags::REASSOC));
        }
        // end solution
        // end solution
    }

    /// Widens a counter, which is `first` when the loop starts.
    fn counter(&mut self, f: &mut Function, inst: Inst, first: Value, step: i128) {
        // solution 1: widen the counter
        let (ty, lanes) = (Type::vector(self.lanes, f.type_of(inst)), i128::from(self.lanes));
        let ahead = (0..lanes).map(|lane| Const::int(ty.lane(), lane * step)).collect();
        let same = splat(&mut f.at_end(self.top), first, self.lanes);
        let firsts = f.at_end(self.top).binary(BinOp::Add, same, Const::aggregate(ty, ahead));
        let phi = self.phi(f, inst, firsts.into());
        let next = f.at_end(self.block).binary(BinOp::Add, phi, Const::int(ty, lanes * step));
        f.set_incoming(phi, self.block, next);
        // end solution
    }

    /// Makes the vector for `inst` a phi that starts as `first`.
    fn phi(&mut self, f: &mut Function, inst: Inst, first: Value) -> Inst {
        self.define(f, inst, Op::Phi(Phi::new(f.type_of(first), [(self.top, first)])))
    }

    /// A vector whose lanes, gathered by `kind`, come to `total`.
    fn first_totals(&self, f: &mut Function, kind: Intrinsic, total: Value) -> Value {
        // solution 4: make the first vector of a reduction
        // A kind with no neutral value is not harmed by the total in every lane.
        let Some(neutral) = neutral(kind, f.type_of(total)) else {
            return splat(&mut f.at_end(self.top), total, self.lanes);
        };
        let vector = Const::splat(Type::vector(self.lanes, neutral.ty()), neutral).into();
        f.at_end(self.top)
            .insert(Op::InsertElement { vector, element: total, index: long(0) })
            .into()
        // end solution
    }
}

/// A constant `i64`.
fn long(number: impl Into<i128>) -> Value {
    Const::int(Type::I64, number.into()).into()
}
