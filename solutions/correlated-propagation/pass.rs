//! Correlated value propagation: knows the range of each integer, and what branches say about it.
//!
//! A value has a range where it is defined, which follows from its operands'. Below an edge that a
//! comparison guards, it has a narrower one. That holds in the blocks which the edge dominates, so
//! this walks the dominator tree, narrowing on the way down and undoing that on the way back up.
//!
//! Each block is visited once. What comes round a loop has not been seen when its phi is reached,
//! so such a phi may be anything, and no fixed point has to be found.
//!
//! # Contract
//!
//! - **Given:** Any function. Integers have 1 to 128 bits, and some blocks may never run.
//! - **Achieve:** Each instruction whose range is one number, such as a decided `icmp`, is replaced
//!   by that number. A branch on it is a jump, and the arithmetic, phis and `select`s that served
//!   only it are gone. Ranges come from constants, phis, `select`, integer casts, `add`, `and`,
//!   `urem` and `lshr`. The edge of a branch, or of a `switch`'s cases, narrows them: for the phis
//!   that it feeds, and below it if it is the only way in. `sdiv`, `srem` and `ashr` are unsigned
//!   where the ranges show that no sign matters.
//! - **Leave alone:** Calls, loads and all else that has an effect. Claim no range for a pointer, a
//!   vector, `undef` or a `freeze`, and none that leaves out a number which may occur. Add no flag
//!   that you have not proved.
//! - **Your choice:** The walk, how you keep the ranges, tighter ranges or more rules, whether to
//!   go round loops, and whether to erase the blocks that are cut off.

use whittle_pass::*;

/// Replaces the values of `f` that their ranges decide, and cleans up after that.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: in each block, undo what no longer holds, assume its edge, `evaluate` its integers,
    // and `leave` it.
    // Step 4: `make_unsigned` on the way, while the ranges are those of the block.
    // solution 1: walk the dominator tree, and replace what is decided
    let tree = cx.dominators(f);
    let mut ranges = Ranges::default();
    // The dominators of the current block, each with the length of the log before it.
    let mut path: Vec<usize> = Vec::new();
    let mut decided = Vec::new();
    for &block in tree.preorder() {
        if let Some(mark) = path.drain(tree.depth(block)..).next() {
            ranges.undo_to(mark);
        }
        path.push(ranges.log.len());
        if let Some(from) = f.only_predecessor(block) {
            ranges.assume_edge(f, from, block);
        }
        for inst in f.insts_in(block) {
            let Type::Int(width) = f.type_of(inst) else { continue };
            if let Some(range) = ranges.evaluate(f, inst, width) {
                ranges.known.insert(inst.into(), range);
                decided.extend(range.as_int().map(|int| (inst, int)));
            }
            make_unsigned(f, inst, &ranges);
        }
        ranges.leave(f, block);
    }
    replace_decided(f, decided);
    // end solution
}

/// What is known at the current place in the walk.
#[derive(Default)]
struct Ranges {
    known: OrderedMap<Value, IntRange>,
    /// What each narrowed value's range was before.
    log: Vec<(Value, IntRange)>,
    /// The range with which a value came to a phi along each edge that has been seen.
    arrivals: Table<Inst, Vec<IntRange>>,
    /// For a block that a `switch` leads to by cases alone, the range of those cases.
    cases: OrderedMap<(Block, Block), IntRange>,
}

impl Ranges {
    /// The range of `value` here, if it is an integer.
    fn of(&self, f: &Function, value: Value) -> Option<IntRange> {
        let Type::Int(width) = f.type_of(value) else { return None };
        let known =
            value.as_int().map(IntRange::exactly).or_else(|| self.known.get(&value).copied());
        Some(known.unwrap_or_else(|| IntRange::full(width)))
    }

    /// The range of `inst`, which has `width` bits. `None` means that it may be anything.
    fn evaluate(&self, f: &Function, inst: Inst, width: u32) -> Option<IntRange> {
        // Step 1: `decide` a comparison. A `select` is one of its values. So is a phi, once all of
        // them have arrived.
        // Step 2: casts and arithmetic.
        // solution 1: find the range of `inst`
        match f[inst] {
            Op::ICmp(test, a, b) => {
                Some(IntRange::exactly(self.of(f, a)?.decide(test, self.of(f, b)?)?.into()))
            }
            Op::Cast(op, a, _) => cast_range(op, self.of(f, a)?, width),
            Op::Binary(op, a, b) => binary_range(op, self.of(f, a)?, self.of(f, b)?, width),
            Op::Select { if_true, if_false, .. } => {
                Some(self.of(f, if_true)?.union(self.of(f, if_false)?))
            }
            Op::Phi(ref phi) if self.arrivals[inst].len() == phi.incoming().len() => {
                self.arrivals[inst].iter().copied().reduce(IntRange::union)
            }
            _ => None,
        }
        // end solution
    }

    /// Narrows the ranges by what must be so if control goes from `from` to `to`.
    fn assume_edge(&mut self, f: &Function, from: Block, to: Block) {
        match f[f.terminator(from)] {
            Op::Switch { value, .. } => {
                if let Some(&cases) = self.cases.get(&(from, to)) {
                    self.narrow(f, value, IntPredicate::Eq, cases);
                }
            }
            // Step 3: the condition is known, and if it is an `icmp`, that narrows both operands.
            // solution 3
            Op::Branch { condition, if_true, if_false } if if_true != if_false => {
                let holds = to == if_true;
                self.narrow(f, condition, IntPredicate::Eq, IntRange::exactly(holds.into()));
                if let Some(&Op::ICmp(test, a, b)) = f.op_of(condition)
                    && let (Some(left), Some(right)) = (self.of(f, a), self.of(f, b))
                {
                    let test = if holds { test } else { test.negated() };
                    self.narrow(f, a, test, right);
                    self.narrow(f, b, test.swapped(), left);
                }
            }
            // end solution
            _ => {}
        }
    }

    /// Takes in that `value` passes `test` against something in `other`, until that is undone.
    fn narrow(&mut self, f: &Function, value: Value, test: IntPredicate, other: IntRange) {
        // Step 1: log the old range. A constant learns nothing.
        // solution 1: narrow the range of `value`
        // With nothing left, the edge is never taken. `undef` may differ at each use.
        if let (None, Some(old)) = (value.as_const(), self.of(f, value))
            && let Some(new) = old.given(test, other)
        {
            self.log.push((value, old));
            self.known.insert(value, new);
        }
        // end solution
    }

    /// Puts back the ranges as they were when the log had this length.
    fn undo_to(&mut self, mark: usize) {
        // Step 1: a value may have been narrowed more than once.
        // solution 1: undo the end of the log
        self.known.extend(self.log.drain(mark..).rev());
        // end solution
    }

    /// Tells the phis after `block` what it hands them along each edge.
    fn leave(&mut self, f: &Function, block: Block) {
        if let Op::Switch { default, ref cases, .. } = f[f.terminator(block)] {
            for &(case, to) in cases.iter().filter(|&&(_, to)| to != default) {
                let case = IntRange::exactly(case);
                self.cases
                    .entry((block, to))
                    .and_modify(|all| *all = all.union(case))
                    .or_insert(case);
            }
        }
        // Step 1: what an edge says holds for the values that it hands on, and for no other edge.
        // solution 1: note what arrives at each phi
        for to in f.successors(block).into_iter().filter(|&to| f.has_phis(to)) {
            let mark = self.log.len();
            self.assume_edge(f, block, to);
            for inst in f.phis(to) {
                let Op::Phi(phi) = &f[inst] else { continue };
                let range = phi.value_from(block).and_then(|value| self.of(f, value));
                self.arrivals[inst].extend(range);
            }
            self.undo_to(mark);
        }
        // end solution
    }
}

/// The range of a cast of an integer in `a` to one of `width` bits.
fn cast_range(op: CastOp, a: IntRange, width: u32) -> Option<IntRange> {
    // Step 2: `zext` keeps the unsigned bounds, and `sext` the signed. `trunc` keeps those that fit.
    // solution 2
    // stub: None
    Some(match op {
        CastOp::SExt => IntRange::from_signed(width, *a.signed().start(), *a.signed().end()),
        _ => IntRange::from_unsigned(width, *a.unsigned().start(), *a.unsigned().end()),
    })
    // end solution
}

/// The range of an operation on integers in `a` and `b`.
fn binary_range(op: BinOp, a: IntRange, b: IntRange, width: u32) -> Option<IntRange> {
    // Step 2: `add`, `and`, `urem` and `lshr`. Work in `i128` and `u128`, which overflow too.
    // solution 2
    // stub: None
    let (most_a, most_b) = (*a.unsigned().end(), *b.unsigned().end());
    let at_most = |most| IntRange::from_unsigned(width, 0, most);
    Some(match op {
        BinOp::Add => {
            let low = a.signed().start().checked_add(*b.signed().start())?;
            IntRange::from_signed(width, low, a.signed().end().checked_add(*b.signed().end())?)
        }
        BinOp::And => at_most(most_a.min(most_b)),
        BinOp::URem => at_most(most_b.checked_sub(1)?),
        BinOp::LShr => at_most(most_a.checked_shr((*b.unsigned().start()).try_into().ok()?)?),
        _ => return None,
    })
    // end solution
}

/// Makes a signed operation unsigned, which is cheaper, if no operand can be negative.
fn make_unsigned(f: &mut Function, inst: Inst, ranges: &Ranges) {
    // Step 4: `sdiv`, `srem` and `ashr`.
    // solution 4
    let Op::Binary(op, a, b) = f[inst] else { return };
    let is_plain = |value| ranges.of(f, value).is_some_and(IntRange::is_non_negative);
    let unsigned = match op {
        BinOp::SDiv if is_plain(a) && is_plain(b) => BinOp::UDiv,
        BinOp::SRem if is_plain(a) && is_plain(b) => BinOp::URem,
        BinOp::AShr if is_plain(a) => BinOp::LShr,
        _ => return,
    };
    f.set_op(inst, Op::Binary(unsigned, a, b));
    // end solution
}

/// Replaces each value that has one possible number. A branch on it becomes a jump, and the
/// arithmetic that served only it goes. The blocks that this cuts off are left for `dce`.
fn replace_decided(f: &mut Function, decided: Vec<(Inst, Int)>) {
    // Step 1: erasing one instruction may leave its operands unused.
    // solution 1: replace the values, and clean up
    let mut maybe_dead = Worklist::new();
    for (inst, int) in decided {
        for user in f.users(inst) {
            if let Some(target) = f[user].target_for(int) {
                f.set_op(user, Op::Jump(target));
            }
        }
        maybe_dead.extend(f[inst].operands().filter_map(Value::as_inst));
        f.replace(inst, int);
    }
    while let Some(inst) = maybe_dead.pop() {
        let is_arithmetic =
            |op: &Op| matches!(op, Op::Phi(_) | Op::Select { .. } | Op::Binary(..) | Op::Cast(..));
        if f.contains(inst) && !f.is_used(inst) && is_arithmetic(&f[inst]) {
            maybe_dead.extend(f[inst].operands().filter_map(Value::as_inst));
            f.erase(inst);
        }
    }
    // end solution
}
