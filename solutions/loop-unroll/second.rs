//! Loop unrolling, by lengthening the loop in place, with the remainder first.
//!
//! Copies of the body are chained behind the original, and only the last keeps its test. That is
//! right if the number of trips is a multiple of the length of the chain. So a short loop in front
//! first does the odd trips, and the long loop needs no counter of its own. To unroll fully is to
//! make the chain as long as the whole loop, and never to close it.

use whittle_pass::*;

const MOST_TRIPS: u128 = 32;
const FULL_BUDGET: usize = 200;
const CALL_SIZE: usize = 5;
/// What the budget does not charge for still takes room, and multiplies in a nest.
const MOST_COPIED: usize = 50_000;
/// Each round does one level of a nest.
const ROUNDS: usize = 8;

/// Unrolls the loops of `f` for which that pays.
pub fn run(f: &mut Function, cx: &Context) {
    if f.attrs.flags.contains(FnFlags::OPTSIZE) {
        return;
    }
    for _ in 0..ROUNDS {
        let loops = cx.canonical_loops(f);
        if loops.is_empty() {
            return;
        }
        // Scalar evolution describes the function as it is now, so all the plans come first.
        let scev = cx.scev(f);
        let innermost = loops.inner_first().into_iter().filter(|&l| loops.children(l).is_empty());
        let plans: Vec<_> = innermost.filter_map(|l| plan(f, cx, &loops, &scev, l)).collect();
        // The code for one loop's count may read a value of another.
        close_loops(f, cx);
        let mut has_removed_loop = false;
        for (body, plan) in plans {
            match plan {
                Plan::Fully { trips } => {
                    body.unroll_fully(f, trips);
                    has_removed_loop = true;
                }
                Plan::ByFactor { factor, odd_trips } => {
                    if let Some(odd_trips) = odd_trips {
                        body.add_prologue(f, odd_trips);
                    }
                    body.unroll_by(f, factor);
                }
            }
        }
        if !has_removed_loop {
            return;
        }
        for block in f.unreachable_blocks() {
            f.erase_block(block);
        }
    }
}

enum Plan {
    Fully {
        trips: usize,
    },
    /// `odd_trips` computes the number of trips modulo `factor`, unless that is known to be 0.
    ByFactor {
        factor: usize,
        odd_trips: Option<Inst>,
    },
}

/// An innermost loop, with a test whose count is known.
struct Body {
    blocks: Vec<Block>,
    shape: LoopShape,
    hints: LoopHints,
    /// The block that ends with the test, and where that goes when it leaves the loop.
    test: Block,
    exit: Block,
}

fn plan(
    f: &mut Function,
    cx: &Context,
    loops: &Loops,
    scev: &Scev,
    l: Loop,
) -> Option<(Body, Plan)> {
    let (blocks, shape, hints) = (loops.blocks(l), loops.shape(f, l), loops.hints(f, l));
    let insts: Vec<Inst> = blocks.iter().flat_map(|&block| f.insts_in(block)).collect();
    if hints.contains(LoopHints::NO_UNROLL) || !insts.iter().all(|&inst| can_copy(f, inst, cx)) {
        return None;
    }
    for test in [shape.latch, shape.header] {
        let Some(count) = scev.exit_count(l, test) else { continue };
        let [one, other] = f.successors(test)[..] else { continue };
        let exit = if loops.contains(l, one) { other } else { one };
        let body = Body { blocks: blocks.to_vec(), shape, hints, test, exit };
        let branch = f.terminator(test);

        if let Some(count) = count.as_int().filter(|count| count.unsigned() < MOST_TRIPS) {
            let trips = count.unsigned() as usize + 1;
            let folded = folded(f, scev, l, &insts);
            let left = insts.iter().filter(|&inst| !folded.contains(inst));
            let left: usize = left.map(|&inst| size(f, inst, branch)).sum();
            if trips * left <= FULL_BUDGET && trips * insts.len() <= MOST_COPIED {
                return Some((body, Plan::Fully { trips }));
            }
        }
        // The one variant, `loop-unroll-full`, wants no factor.
        if cx.variant().is_none()
            && let Some(factor) = factor(f, &insts, branch)
            && count.width() > 2
            && !count.divides()
            && scev.max_count(l).is_none_or(|most| most >= factor as u128)
        {
            let odd_trips = odd_trips(f, scev, shape.preheader, count, factor);
            return Some((body, Plan::ByFactor { factor, odd_trips }));
        }
    }
    None
}

/// Computes the number of trips modulo `factor`. `count + 1` may wrap around, but that takes away a
/// multiple of `factor`, and so leaves the remainder as it is.
fn odd_trips(
    f: &mut Function,
    scev: &Scev,
    preheader: Block,
    count: Expr,
    factor: usize,
) -> Option<Inst> {
    let (trips, mask) = (count + 1, factor as u128 - 1);
    if trips.as_int().is_some_and(|trips| trips.unsigned() & mask == 0) {
        return None;
    }
    let trips = Expander::before(scev, f.terminator(preheader)).expand(f, trips);
    let odd = f.at_end(preheader).binary(BinOp::And, trips, Int::new(count.width(), mask));
    f.set_name(odd, "odd");
    Some(odd)
}

/// The instructions of `l` that will be constants in each copy.
fn folded(f: &Function, scev: &Scev, l: Loop, insts: &[Inst]) -> OrderedSet<Inst> {
    let mut folded = OrderedSet::default();
    for &inst in insts {
        let is_constant = |value: Value| {
            value.as_const().is_some() || value.as_inst().is_some_and(|i| folded.contains(&i))
        };
        let folds = match &f[inst] {
            Op::Phi(phi) if phi.ty().is_int() => scev
                .chain(f, l, scev.of(f, inst))
                .is_some_and(|chain| chain.iter().all(|link| link.as_int().is_some())),
            Op::Binary(..)
            | Op::FBinary(..)
            | Op::FNeg(_)
            | Op::ICmp(..)
            | Op::FCmp(..)
            | Op::Cast(..)
            | Op::Select { .. } => f[inst].operands().all(is_constant),
            _ => false,
        };
        if folds {
            folded.insert(inst);
        }
    }
    folded
}

/// How many trips to do for each test, if the test is a large enough part of the work.
fn factor(f: &Function, insts: &[Inst], test: Inst) -> Option<usize> {
    let branches = |inst: Inst| matches!(f[inst], Op::Branch { .. } | Op::Switch { .. });
    if insts.iter().any(|&inst| is_call(&f[inst]) || (inst != test && branches(inst))) {
        return None;
    }
    match insts.iter().map(|&inst| size(f, inst, test)).sum() {
        0..=8usize => Some(4),
        9..=16 => Some(2),
        _ => None,
    }
}

/// What `inst` adds to a copy in which the branch `test` is a jump.
fn size(f: &Function, inst: Inst, test: Inst) -> usize {
    match &f[inst] {
        _ if inst == test => 0,
        Op::Phi(_) | Op::Jump(_) | Op::Gep(_) => 0,
        Op::ICmp(..) if f.users(inst) == [test] => 0,
        op if is_call(op) => CALL_SIZE,
        _ => 1,
    }
}

fn is_call(op: &Op) -> bool {
    matches!(op, Op::Call(_)) || (matches!(op, Op::Intrinsic { .. }) && may_touch_memory(op))
}

impl Body {
    /// Each phi of the header, with the value that a trip hands on to it.
    fn carried(&self, f: &Function) -> Vec<(Inst, Value)> {
        let with_next = |phi| (phi, f.incoming(phi, self.shape.latch));
        f.phis(self.shape.header).into_iter().map(with_next).collect()
    }

    /// Makes a chain of `length` trips, of which the original is the first. Gives the last, which
    /// alone has its test, and whose latch still leads to its own header.
    fn lengthen(&self, f: &mut Function, length: usize) -> Copies {
        let LoopShape { header, latch, .. } = self.shape;
        let carried = self.carried(f);
        // All are copied before the original changes.
        let copies: Vec<Copies> =
            (1..length).map(|_| copy_blocks(f, &self.blocks, self.exit)).collect();
        let mut last = Copies::default();
        for mut trip in copies {
            // The values come from the trip before, so phis that read each other do no harm.
            for &(phi, next) in &carried {
                trip.replace(f, phi, last.value(next));
            }
            f.redirect(last.block(latch), last.block(header), trip.block(header));
            let test = last.block(self.test);
            let stay = f.successors(test).into_iter().find(|&to| to != self.exit);
            f.set_terminator(test, Op::Jump(stay.expect("a test has two ways to go")));
            last = trip;
        }
        last
    }

    fn unroll_fully(&self, f: &mut Function, trips: usize) {
        let last = self.lengthen(f, trips);
        f.set_terminator(last.block(self.test), Op::Jump(self.exit));
        for phi in f.phis(self.shape.header) {
            f.replace(phi, f.incoming(phi, self.shape.preheader));
        }
    }

    fn unroll_by(&self, f: &mut Function, factor: usize) {
        let (header, carried) = (self.shape.header, self.carried(f));
        let last = self.lengthen(f, factor);
        let latch = last.block(self.shape.latch);
        f.redirect(latch, last.block(header), header);
        for (phi, next) in carried {
            f.set_incoming(phi, latch, last.value(next));
        }
        f.set_edge_hints(latch, header, self.hints | LoopHints::NO_UNROLL);
    }

    /// Puts a copy of the loop in front of it, which stops after `odd_trips`. The copy keeps its
    /// test, since those may be all the trips that there are.
    fn add_prologue(&self, f: &mut Function, odd_trips: Inst) {
        let LoopShape { preheader, header, latch } = self.shape;
        let ty = f.type_of(odd_trips);
        let copy = copy_blocks(f, &self.blocks, header);
        let top = copy.block(header);
        let join = f.split_edge(preheader, header, "aligned");
        f.move_block_before(join, header);
        let branch_on = |f: &mut Function, block: Block, left: Inst| {
            let condition = f.at_end(block).icmp(IntPredicate::Ne, left, Const::zero(ty)).into();
            f.set_terminator(block, Op::Branch { condition, if_true: top, if_false: join });
        };
        branch_on(f, preheader, odd_trips);

        let bottom = f.split_edge(copy.block(latch), top, "countdown");
        let left = f.at_start(top).phi(ty);
        let fewer = f.at_end(bottom).binary(BinOp::Sub, left, Const::int(ty, 1));
        f.set_incoming(left, preheader, odd_trips);
        f.set_incoming(left, bottom, fewer);
        branch_on(f, bottom, fewer);
        f.set_edge_hints(bottom, top, self.hints | LoopHints::NO_UNROLL);

        for (phi, next) in self.carried(f) {
            let entries = [(preheader, f.incoming(phi, join)), (bottom, copy.value(next))];
            let start = Op::Phi(Phi::new(f.type_of(phi), entries));
            let start = f.at_start(join).insert(start);
            f.set_incoming(phi, join, start);
        }
    }
}
