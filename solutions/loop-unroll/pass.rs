//! Loop unrolling: lays copies of a loop's body end to end, with no test between them.
//!
//! All is built from one move, *peeling*, which puts a copy of one trip in front of the loop. If
//! the loop makes few trips, and scalar evolution can tell how many, all are peeled and the loop
//! goes. Otherwise a few peeled trips are closed into a loop of their own, which runs while more
//! than that many are left. The original stays behind it, and does the remainder.
//!
//! Only innermost loops are unrolled, within a budget for each, and a nest is gone over a fixed
//! number of times. So it ends, and the code grows by a bounded factor. See Dongarra and Hinds,
//! "Unrolling Loops in FORTRAN" (1979).
//!
//! # Contract
//!
//! - **Given:** any function. You may put its loops in canonical form. A loop is *counted* if
//!   scalar evolution has a count for the test in its latch or header. Its *size* is what
//!   `cost::trip_size` gives, and its limits are those of the chapter's "When it pays".
//! - **Achieve:** a counted innermost loop of at most 32 trips is gone, with its test, if its
//!   copies come to at most 200 without what will fold. The loop around it is then judged in the
//!   same way. Any other counted innermost loop does 4 trips for each test if its size is at most
//!   8, and 2 if at most 16, unless it has a call or another branch.
//! - **Leave alone:** loops beyond those limits, loops that are marked `NO_UNROLL`, and loops with
//!   something that may not be copied. All effects keep their number and their order.
//! - **Your choice:** how the copies are made, where the remainder goes, and whether to clear away
//!   what is dead. Three levels of a nest are enough. You may hold back wherever
//!   `cost::UnrollLimits` or `cost::is_worth_counting` does.

use whittle_pass::*;

/// The factors to try. Each is a power of two.
const FACTORS: [usize; 2] = [4, 2];

/// How many levels of a nest can go.
const LEVELS: usize = 3;

/// A loop, and the branch in it whose outcome on each trip is known.
struct Counted {
    blocks: Vec<Block>,
    shape: LoopShape,
    /// The block that ends with the branch: the latch, or else the header.
    test: Block,
    /// Where the branch goes, `count` times.
    stay: Block,
    /// Where it goes the time after those.
    leave: Block,
    count: Expr,
}

/// What is to be done with a loop.
enum Plan {
    /// Its header runs at most `trips` times.
    Fully { trips: usize },
    /// `count` holds [`Counted::count`].
    ByFactor { factor: usize, count: Value },
}

/// Unrolls the loops of `f` for which that pays.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: unroll each innermost loop that is `counted` and has a `plan`. If one goes, the loop
    //         around it gets a turn.
    // solution 1: plan for each loop, and then unroll
    for _ in 0..LEVELS {
        let loops = cx.canonical_loops(f);
        if loops.is_empty() {
            return;
        }
        // Scalar evolution describes the loops as they are now, so all questions come first.
        let scev = cx.scev(f);
        let mut plans = Vec::new();
        let mut frees_outer_loop = false;
        for l in loops.inner_first().into_iter().filter(|&l| loops.children(l).is_empty()) {
            let Some(counted) = counted(f, &scev, l, cx) else { continue };
            let Some(plan) = plan(f, &scev, l, &counted, cx) else { continue };
            frees_outer_loop |= matches!(plan, Plan::Fully { .. }) && loops.parent(l).is_some();
            plans.push((counted, plan));
        }
        if plans.is_empty() {
            return;
        }
        // The code for one loop's count may read a value of another.
        close_loops(f, cx);
        for (counted, plan) in plans {
            match plan {
                Plan::Fully { trips } => unroll_fully(f, &counted, trips),
                // solution 3
                // stub: Plan::ByFactor { .. } => {}
                Plan::ByFactor { factor, count } => unroll_by(f, &counted, factor, count),
                // end solution
            }
        }
        f.erase_unreachable_blocks();
        if !frees_outer_loop {
            return;
        }
    }
    // end solution
}

/// `l`, if it may be copied, and it is known when its latch or its header leaves it.
fn counted(f: &Function, scev: &Scev, l: Loop, cx: &Context) -> Option<Counted> {
    // solution 1: find the test whose count is known
    let loops = scev.loops();
    let (shape, blocks) = (loops.shape(f, l), loops.blocks(l).to_vec());
    let mut insts = loops.insts(f, l).into_iter();
    if loops.hints(f, l).contains(LoopHints::NO_UNROLL) || !insts.all(|inst| can_copy(f, inst, cx))
    {
        return None;
    }
    let with_count = |test| Some((test, scev.exit_count(l, test)?));
    let Some((test, count)) = with_count(shape.latch).or_else(|| with_count(shape.header)) else {
        cx.missed(f, f.terminator(shape.latch), || "not unrolled: its trips are uncounted".into());
        return None;
    };
    let Op::Branch { if_true, if_false, .. } = f[f.terminator(test)] else { return None };
    let stays_if_true = loops.contains(l, if_true);
    let (stay, leave) = if stays_if_true { (if_true, if_false) } else { (if_false, if_true) };
    Some(Counted { blocks, shape, test, stay, leave, count })
    // end solution
}

/// How `l` is best unrolled, if at all.
fn plan(f: &mut Function, scev: &Scev, l: Loop, counted: &Counted, cx: &Context) -> Option<Plan> {
    let branch = f.terminator(counted.test);
    let size = cost::trip_size(f, &counted.blocks, counted.test, &OrderedSet::default());
    let limits = cost::UnrollLimits::of(f, &counted.blocks, size, cx);
    if let Some(count) = counted.count.as_int().filter(|n| n.unsigned() < limits.full_trips as u128)
    {
        let trips = count.unsigned() as usize + 1;
        if fits_fully(f, scev, l, counted, trips, limits.full_size) {
            cx.remark(f, branch, || format!("unrolled fully: this test ran {trips} times"));
            return Some(Plan::Fully { trips });
        }
    }

    let Some(factor) = factor(f, counted, size, limits.partial_size?) else {
        cx.missed(f, branch, || "not unrolled: its body costs far more than its test".into());
        return None;
    };
    if !cost::is_worth_counting(scev, l, counted.count, factor) {
        cx.missed(f, branch, || {
            "not unrolled: counting its trips may cost more than they do".into()
        });
        return None;
    }
    cx.remark(f, branch, || format!("unrolled by {factor}, with a loop for the remainder"));
    let count =
        Expander::before(scev, f.terminator(counted.shape.preheader)).expand(f, counted.count);
    Some(Plan::ByFactor { factor, count })
}

/// Whether `trips` copies of the loop come to no more than `budget`, once they are simplified.
fn fits_fully(
    f: &Function,
    scev: &Scev,
    l: Loop,
    counted: &Counted,
    trips: usize,
    budget: usize,
) -> bool {
    // Step 2: find what will fold, and leave that out of the `cost::trip_size`.
    // solution 2
    // stub: true
    // The counters that will be constants in every copy.
    let is_counter = |&phi: &Inst| {
        let chain = f.type_of(phi).is_int().then(|| scev.chain(f, l, scev.of(f, phi))).flatten();
        chain.is_some_and(|chain| chain.iter().all(|link| link.as_int().is_some()))
    };
    let mut constants: OrderedSet<Inst> =
        f.phis(l.header()).into_iter().filter(is_counter).collect();
    for inst in scev.loops().insts(f, l) {
        let is_constant = |operand| match operand {
            Value::Inst(inst) => constants.contains(&inst),
            other => other.as_const().is_some(),
        };
        if matches!(f[inst], Op::Binary(..) | Op::ICmp(..) | Op::Cast(..) | Op::Select { .. })
            && f[inst].operands().all(is_constant)
        {
            constants.insert(inst);
        }
    }
    trips * cost::trip_size(f, &counted.blocks, counted.test, &constants) <= budget
    // end solution
}

/// The factor by which to unroll a loop of this `size`, if any pays.
fn factor(f: &Function, counted: &Counted, size: usize, budget: usize) -> Option<usize> {
    // Step 3: it is the first of `FACTORS` that keeps the body within `budget`.
    // Step 4: a loop with a call, or with another branch than its test, gains too little.
    // solution 3
    // stub: None
    // solution 4
    let is_costly = |inst: Inst| match f[inst] {
        Op::Branch { .. } | Op::Switch { .. } => f.block_of(inst) != counted.test,
        Op::Intrinsic { .. } => Location::written_by(f, inst).is_some(),
        ref op => matches!(op, Op::Call(_)),
    };
    if counted.blocks.iter().flat_map(|&block| f.insts_in(block)).any(is_costly) {
        return None;
    }
    // end solution
    FACTORS.into_iter().find(|factor| factor * size <= budget)
    // end solution
}

/// Puts a copy of one trip on the edge from `from` to the header, and gives it. The copy of the
/// latch then has such an edge.
fn peel(f: &mut Function, counted: &Counted, from: Block) -> Copies {
    // solution 1: copy one trip, and connect its edges and phis
    let LoopShape { header, latch, .. } = counted.shape;
    let mut copies = copy_blocks(f, &counted.blocks, header);
    let (top, bottom) = (copies.block(header), copies.block(latch));
    for phi in f.phis(header) {
        copies.replace(f, phi, f.incoming(phi, from));
        f.set_incoming(phi, bottom, copies.value(f.incoming(phi, latch)));
    }
    f.redirect(from, header, top);
    f.redirect(bottom, top, header);
    copies
    // end solution
}

/// Peels `trips` trips on the edge from `from`, in which the test is known to stay in the loop.
/// Gives the block that then leads to the header.
fn peel_many(f: &mut Function, counted: &Counted, mut from: Block, trips: usize) -> Block {
    // solution 1: peel the trips, and take out their tests
    for _ in 0..trips {
        let copies = peel(f, counted, from);
        let is_back = counted.stay == counted.shape.header;
        let onward = if is_back { counted.stay } else { copies.block(counted.stay) };
        f.set_terminator(copies.block(counted.test), Op::Jump(onward));
        from = copies.block(counted.shape.latch);
    }
    from
    // end solution
}

/// Unrolls a loop whose test is reached at most `trips` times, and leaves the last of those times.
fn unroll_fully(f: &mut Function, counted: &Counted, trips: usize) {
    // solution 1: unroll the loop fully
    peel_many(f, counted, counted.shape.preheader, trips - 1);
    f.set_terminator(counted.test, Op::Jump(counted.leave));
    // end solution
}

/// Puts a loop in front of `counted` that does `factor` of its trips at a time. `count` is how
/// often the test stays, so that many trips can be made without it.
fn unroll_by(f: &mut Function, counted: &Counted, factor: usize, count: Value) {
    // solution 3: peel the trips, and close them into a loop
    let LoopShape { preheader, header, latch } = counted.shape;
    let hints = f.edge_hints(latch, header) | LoopHints::NO_UNROLL;
    // The header of the new loop. Each phi of the old one gets a twin there, to carry its value.
    let top = f.split_edge(preheader, header, "unrolled");
    let mut twins = Vec::new();
    for phi in f.phis(header) {
        let twin = Phi::new(f.type_of(phi), [(preheader, f.incoming(phi, top))]);
        let twin = f.at_end(top).insert(Op::Phi(twin));
        f.set_name(twin, f.name_of(phi));
        f.set_incoming(phi, top, twin);
        twins.push((phi, twin));
    }
    let last = peel_many(f, counted, top, factor);
    let bottom = f.split_edge(last, header, "unrolled.latch");

    // The new loop goes round `count / factor` times, and is skipped if that is 0.
    let ty = f.type_of(count);
    let [zero, one, shift] = [0, 1, factor.ilog2()].map(|number| Const::int(ty, number.into()));
    let groups = f.at_end(preheader).binary(BinOp::LShr, count, shift);
    let left = f.at_start(top).insert(Op::Phi(Phi::new(ty, [(preheader, groups.into())])));
    let fewer = f.at_end(bottom).binary(BinOp::Sub, left, one);
    f.set_name(left, "groups");
    f.set_incoming(left, bottom, fewer);
    for (from, number) in [(preheader, groups), (bottom, fewer)] {
        let condition = f.at_end(from).icmp(IntPredicate::Ne, number, zero).into();
        f.set_terminator(from, Op::Branch { condition, if_true: top, if_false: header });
    }
    for (phi, twin) in twins {
        f.set_incoming(phi, preheader, f.incoming(twin, preheader));
        f.set_incoming(twin, bottom, f.incoming(phi, bottom));
    }
    f.set_edge_hints(bottom, top, hints);
    f.set_edge_hints(latch, header, hints);
    // end solution
}
