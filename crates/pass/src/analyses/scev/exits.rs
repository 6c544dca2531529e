//! The tests that lead into a loop, and those that lead out of it.

use super::{Expr, MAX_SIZE, Scev, Sign, View};
use crate::{
    BinOp, Block, Context, Effects, Function, Inst, IntPredicate, Loop, Op, Value, halves_of,
};

/// How many comparisons are taken out of one condition, and how many branches above a loop.
const REACH: usize = 12;

/// A comparison that is true: `left`, `predicate`, `right`.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    /// How the two are compared.
    pub predicate: IntPredicate,
    /// An integer or a pointer.
    pub left: Value,
    /// Another of the same type.
    pub right: Value,
}

/// One way out of a loop.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    /// The block of the loop that ends with the branch.
    pub from: Block,
    /// What must hold for the loop to go on. `None` if it is not a comparison.
    pub stays: Option<Test>,
    /// There is no other: no further exit, no inner loop, and no call that might not return.
    pub is_only_way: bool,
    /// It is the only way, and the loop has promised to end.
    pub must_be_taken: bool,
}

/// A counter on its way to a bound: the loop goes on while it is short of that.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    /// The counter in round 0.
    pub start: Expr,
    /// What each round adds to it. It is positive for `<` and `<=`, and negative for `>` and `>=`.
    pub step: i128,
    /// What it is compared with, which is invariant.
    pub bound: Expr,
    /// How the two are compared.
    pub sign: Sign,
    /// Whether the test is `<` or `>`, so that the bound itself is too far.
    pub is_strict: bool,
}

impl Race {
    /// The race of a `chain` that must pass `test` against `bound`, if it has a constant step and
    /// that leads toward the bound.
    pub fn new(chain: &[Expr], test: IntPredicate, bound: Expr) -> Option<Race> {
        let [start, step] = *chain else { return None };
        let (step, sign) = (step.as_int()?.signed(), Sign::of(test));
        let upward = if step > 0 { test } else { test.swapped() };
        let is_strict = upward == sign.less();
        (step != i128::MIN && (is_strict || upward == sign.at_most())).then_some(Race {
            start,
            step,
            bound,
            sign,
            is_strict,
        })
    }

    /// 1 if it counts up, and -1 if it counts down.
    pub fn direction(self) -> i128 {
        self.step.signum()
    }

    /// A strict race that takes as many rounds as this one, which must not wrap.
    ///
    /// `i <= n` is `i - 1 < n` or `i < n + 1`, whichever does not wrap itself. If both might, the
    /// race is run in a wider type, since it may take one round more than its own can count.
    /// `first` is from [`View::first_if_unwrapped`], and `has_end` says that the test can fail.
    pub fn strict(self, view: View, first: Option<Expr>, has_end: bool) -> Race {
        let Race { start, bound, sign, .. } = self;
        let (direction, width) = (self.direction(), start.width());
        let strict = Race { is_strict: true, ..self };
        let edge = if direction > 0 { sign.lowest(width) } else { sign.highest(width) };
        let is_off_edge = |first| view.proves(IntPredicate::Ne, first, edge.resize(sign, 128));
        if self.is_strict {
            self
        } else if view.can_add(start, -direction, sign) || first.is_some_and(is_off_edge) {
            Race { start: start - direction, ..strict }
        } else if has_end || view.can_add(bound, direction, sign) {
            Race { bound: bound + direction, ..strict }
        } else {
            let wide = |expr| view.extend(expr, sign, (width + 2).next_power_of_two());
            Race {
                start: wide(start),
                bound: wide(bound) + direction,
                sign: Sign::Signed,
                ..strict
            }
        }
    }
}

impl Test {
    /// The same test with its operands the other way round.
    pub fn swapped(self) -> Test {
        Test { predicate: self.predicate.swapped(), left: self.right, right: self.left }
    }
}

/// # Exits, for the `scev` exercise
impl Scev {
    /// The ways out of `l`. A branch that goes on while `a && b` is two of them.
    pub fn exits(&self, f: &Function, cx: &Context, l: Loop) -> Vec<Exit> {
        let mut exits = Vec::new();
        for (from, to) in self.loops.exits(f, l) {
            let tests = match f[f.terminator(from)] {
                Op::Branch { condition, if_true, .. } => tests_in(f, condition, if_true != to),
                _ => vec![None],
            };
            let exit = |stays| Exit { from, stays, is_only_way: false, must_be_taken: false };
            exits.extend(tests.into_iter().map(exit));
        }
        if let [exit] = &mut exits[..]
            && self.rounds_end(f, cx, l)
        {
            exit.is_only_way = true;
            exit.must_be_taken = self.loops.must_progress(f, l)
                && !self.loops.insts(f, l).into_iter().any(|inst| makes_progress(f, cx, inst));
        }
        exits
    }

    /// Records what is known of how often `l` goes round: `counts` has the round in which each of
    /// its `exits` would be taken. The loop ends at the first of them.
    pub fn set_counts(&mut self, f: &Function, l: Loop, exits: &[Exit], counts: &[Option<Expr>]) {
        let is_usable = |&count: &Expr| count.size() <= MAX_SIZE;
        let view = self.at(f, l.header());
        let fold = |count| view.range(count).as_int().map_or(count, Expr::from);
        let counts: Vec<_> = counts.iter().map(|count| count.filter(is_usable).map(fold)).collect();
        for &count in counts.iter().flatten() {
            assert!(self.is_invariant(f, l, count), "a count must not change in its own loop");
        }
        let first = |counts: &[Option<Expr>]| {
            let counts: Vec<Expr> = counts.iter().copied().collect::<Option<_>>()?;
            let width = counts.iter().map(|count| count.width()).max()?;
            let wide = counts.iter().map(|&count| view.extend(count, Sign::Unsigned, width));
            let first = wide.take(REACH).reduce(|a, b| view.smaller(Sign::Unsigned, a, b));
            first.filter(|_| counts.len() <= REACH)
        };
        let (mut exit_counts, mut rest) = (Vec::new(), &counts[..]);
        for branch in exits.chunk_by(|a, b| a.from == b.from) {
            let own = rest.split_off(..branch.len()).expect("there is a count for each exit");
            exit_counts.extend(first(own).map(|count| (branch[0].from, count)));
        }
        exit_counts.truncate(REACH);
        let highest = |&count: &Expr| *view.range(count).unsigned().end();
        let (count, max_count) = (first(&counts), counts.iter().flatten().map(highest).min());
        let details = &mut self.details[l];
        (details.exit_counts, details.count, details.max_count) = (exit_counts, count, max_count);
        _ = (self.answers.take(), self.ranges.take());
    }

    /// Records that `counter`, an affine chain of `l`, never wraps around when read by `sign`.
    pub fn set_unwrapped(&mut self, f: &Function, l: Loop, counter: Expr, sign: Sign) {
        let counter = counter.address();
        self.unwrapped.insert((counter, sign));
        // A rotated loop tests `i + 1`. Then `i` does not wrap either, unless it does so at once.
        if let Some((start, step)) = self.affine(f, l, counter)
            && let Some(by) = step.as_int()
            && self.at(f, l.header()).can_add(start - step, by.signed(), sign)
        {
            self.unwrapped.insert((counter - step, sign));
        }
    }

    /// Takes note of the *guards* of `l`: the tests that have been passed whenever it is entered.
    pub fn find_guards(&mut self, f: &Function, l: Loop) {
        if f.phis(l.header()).into_iter().all(|phi| self.start_and_next(f, l, phi).is_none()) {
            return; // it has no counter, for which they would be of use
        }
        let (view, tree) = (self.at(f, l.header()), &self.dominators);
        let mut guards = Vec::new();
        for block in std::iter::successors(Some(l.header()), |&b| tree.parent(b)).take(REACH) {
            let Some(parent) = tree.parent(block) else { break };
            let is_only_way_in = || {
                let closes_loop = |from| tree.dominates(block, from);
                f.predecessor_count(block) <= REACH
                    && f.predecessors(block).into_iter().all(|p| p == parent || closes_loop(p))
            };
            if let Op::Branch { condition, if_true, if_false } = f[f.terminator(parent)]
                && if_true != if_false
                && is_only_way_in()
            {
                for test in tests_in(f, condition, if_true == block).into_iter().flatten() {
                    let [left, right] = [test.left, test.right].map(|v| view.of(v).address());
                    guards.push((test.predicate, left, right));
                }
            }
        }
        guards.truncate(REACH);
        self.details[l].guards = guards;
        self.ranges.take();
    }

    /// Whether each round of `l` is sure to get to its end or to an exit: there is no cycle inside
    /// it, and nothing in it diverges or unwinds.
    pub fn rounds_end(&self, f: &Function, cx: &Context, l: Loop) -> bool {
        let returns = |inst| !Effects::of(&f[inst], cx.module()).may_stop();
        // In the order of `blocks`, only an edge that closes a cycle goes back.
        let mut seen = rustc_hash::FxHashSet::default();
        self.loops.blocks(l).iter().all(|&block| {
            seen.insert(block);
            f.successors(block).iter().all(|to| *to == l.header() || !seen.contains(to))
                && f.insts_in(block).into_iter().all(returns)
        })
    }
}

/// Whether `inst` does something for which a `mustprogress` loop may run for ever.
fn makes_progress(f: &Function, cx: &Context, inst: Inst) -> bool {
    let effects = Effects::of(&f[inst], cx.module());
    effects.synchronizes || (matches!(f[inst], Op::Call(_)) && !effects.can_delete())
}

/// The tests that all hold exactly when `condition` is `truth`, with `None` for any other part.
fn tests_in(f: &Function, condition: Value, truth: bool) -> Vec<Option<Test>> {
    let (mut tests, mut parts) = (Vec::new(), vec![(condition, truth)]);
    for _ in 0..REACH {
        let Some((part, truth)) = parts.pop() else { return tests };

        match f.op_of(part) {
            Some(&Op::ICmp(test, left, right)) if Expr::can_be(f.type_of(left)) => {
                let predicate = if truth { test } else { test.negated() };
                tests.push(Some(Test { predicate, left, right }));
            }
            Some(&Op::Binary(BinOp::Xor, a, b)) if b == true.into() => parts.push((a, !truth)),
            _ => match halves_of(f, part, truth) {
                Some([first, second]) => parts.extend([(second, truth), (first, truth)]),
                None => tests.push(None),
            },
        }
    }
    tests.extend(parts.first().map(|_| None));
    tests
}
