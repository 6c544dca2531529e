//! Turning a formula back into instructions.

use rustc_hash::{FxHashMap, FxHashSet};

use super::expr::{Atom, Leaf, LoopKey, Term};
use super::{Expr, Scev, Sign};
use crate::{
    BinOp, Block, CastOp, Const, Function, Gep, Inst, Int, Intrinsic, Loop, Op, ParamFlags, Type,
    Value,
};

/// How far to look for a reason that a value is not poison.
const REACH: usize = 6;

/// Computes formulas at one place in a function. What two of them have in common is computed once.
///
/// The new code cannot trap, has no flags, and is never poison: it freezes each value that might
/// be. That matters, since `start + count * step` would be poison where a loop that never went
/// round had not looked at its `step`. Only the [`base`](Expr::base) of a pointer is not frozen.
///
/// Every value in the formula must be known at that place, and the place must be inside every loop
/// that it is a chain of. For what [is invariant](Scev::is_invariant) in a loop, the end of the
/// preheader is such a place. A chain may cost its loop a new counter.
pub struct Expander<'a> {
    scev: &'a Scev,
    next: Inst,
    made: FxHashMap<Op, Value>,
}

impl<'a> Expander<'a> {
    /// An expander whose values are ready just before `next`. What does not change in the loops
    /// around that is computed before them.
    pub fn before(scev: &'a Scev, next: Inst) -> Self {
        Expander { scev, next, made: FxHashMap::default() }
    }

    /// A value that holds `expr`.
    pub fn expand(&mut self, f: &mut Function, expr: Expr) -> Value {
        self.expand_from(f, Expr::int(expr.width(), 0), expr)
    }

    /// As [`expand`](Self::expand), for what a chain that begins as `start` is in some round. The
    /// values that `start` adds up are not frozen, since the chain would be poison with them. That
    /// keeps them in plain sight of later analyses.
    pub fn expand_from(&mut self, f: &mut Function, start: Expr, expr: Expr) -> Value {
        let width = expr.width();
        if let Some(base) = expr.base() {
            return match (base, expr.offset().as_int()) {
                (_, Some(offset)) if offset.is_zero() => base,
                (Value::Const(Const::Address(symbol, 0)), Some(offset)) => {
                    Const::Address(symbol, offset.signed() as i64).into()
                }
                _ => {
                    let offset = self.expand_from(f, start, expr.offset());
                    self.make(f, Op::Gep(Gep::bytes(base, offset)))
                }
            };
        }
        // What is added comes first, so that the rest can be subtracted from it.
        let is_negative = |term: &&Term| Int::new(width, term.coefficient).signed() < 0;
        let (negative, positive): (Vec<&Term>, Vec<&Term>) =
            expr.0.terms.iter().partition(is_negative);
        let mut sum = positive.is_empty().then(|| expr.constant().into());
        for &term in positive.iter().chain(&negative) {
            let (op, scale) = match is_negative(&term) {
                true => (BinOp::Sub, term.coefficient.wrapping_neg()),
                false => (BinOp::Add, term.coefficient),
            };
            let product = match term.factors[..] {
                [Atom::Value(Leaf(value))]
                    if f.type_of(value).is_int() && start.0.terms.contains(term) =>
                {
                    value
                }
                _ => self.product(f, &term.factors, width),
            };
            let product =
                self.by_constant(f, product, Int::new(width, scale), BinOp::Mul, BinOp::Shl);
            sum = Some(sum.map_or(product, |sum| self.make(f, Op::Binary(op, sum, product))));
        }
        let sum = sum.expect("there is a term or a constant");
        if positive.is_empty() || expr.constant().is_zero() {
            return sum;
        }
        self.make(f, Op::Binary(BinOp::Add, sum, expr.constant().into()))
    }

    /// As [`expand`](Self::expand), but the base of a pointer is frozen too: for a pointer that
    /// will be compared, where the program might not have used it.
    pub fn expand_frozen(&mut self, f: &mut Function, expr: Expr) -> Value {
        let Some(base) = expr.base() else { return self.expand(f, expr) };
        let base = self.frozen(f, base);
        self.expand(f, Expr::opaque(f, base) + expr.offset())
    }

    fn product(&mut self, f: &mut Function, factors: &[Atom], width: u32) -> Value {
        let mut product = self.atom(f, factors[0], width);
        for &factor in &factors[1..] {
            let factor = self.atom(f, factor, width);
            product = self.make(f, Op::Binary(BinOp::Mul, product, factor));
        }
        product
    }

    fn atom(&mut self, f: &mut Function, atom: Atom, width: u32) -> Value {
        let ty = Type::Int(width);
        let op = match atom {
            Atom::Round(LoopKey(l), k) => return self.counter(f, l, k, width).into(),
            Atom::Value(Leaf(value)) if f.type_of(value) == ty => return self.frozen(f, value),
            Atom::Value(Leaf(pointer)) => Op::Cast(CastOp::PtrToInt, self.frozen(f, pointer), ty),
            Atom::Truncate(inner) => Op::Cast(CastOp::Trunc, self.expand(f, inner), ty),
            Atom::Extend(Sign::Signed, inner) => Op::Cast(CastOp::SExt, self.expand(f, inner), ty),
            Atom::Extend(_, inner) => Op::Cast(CastOp::ZExt, self.expand(f, inner), ty),
            Atom::Divide(inner, by) => {
                let dividend = self.expand(f, inner);
                return self.by_constant(
                    f,
                    dividend,
                    Int::new(width, by),
                    BinOp::UDiv,
                    BinOp::LShr,
                );
            }
            Atom::Max(sign, a, b) | Atom::Min(sign, a, b) => {
                let which = match (atom, sign) {
                    (Atom::Max(..), Sign::Signed) => Intrinsic::SMax,
                    (Atom::Max(..), Sign::Unsigned) => Intrinsic::UMax,
                    (_, Sign::Signed) => Intrinsic::SMin,
                    (_, Sign::Unsigned) => Intrinsic::UMin,
                };
                Op::Intrinsic { which, ty, args: vec![self.expand(f, a), self.expand(f, b)] }
            }
        };
        self.make(f, op)
    }

    /// `value`, `op`, `by`; or a `shift` that does the same.
    fn by_constant(
        &mut self,
        f: &mut Function,
        value: Value,
        by: Int,
        op: BinOp,
        shift: BinOp,
    ) -> Value {
        let distance = Int::new(by.width(), by.unsigned().trailing_zeros().into());
        match by.unsigned() {
            1 => value,
            by if by.is_power_of_two() => self.make(f, Op::Binary(shift, value, distance.into())),
            _ => self.make(f, Op::Binary(op, value, by.into())),
        }
    }

    /// A value that holds "n choose k" in round n of `l`, by Pascal's rule.
    fn counter(&self, f: &mut Function, l: Loop, k: u32, width: u32) -> Inst {
        self.shared(f, (Atom::Round(LoopKey(l), k), width), |f| {
            if k == 1
                && let Some(counter) = self.own_counter(f, l, width)
            {
                return counter;
            }
            let step: Value = match k {
                1 => Int::new(width, 1).into(),
                _ => self.counter(f, l, k - 1, width).into(),
            };
            let phi = f.at_start(l.header()).phi(Type::Int(width));
            f.set_name(phi, "round");
            for from in f.predecessors(l.header()) {
                let value: Value = match self.is_latch(f, l, from) {
                    true => f.at_end(from).binary(BinOp::Add, phi, step).into(),
                    false => Int::new(width, 0).into(),
                };
                f.set_incoming(phi, from, value);
            }
            phi
        })
    }

    /// The number of the round, from a phi that counts up by 1 and cannot become poison.
    fn own_counter(&self, f: &mut Function, l: Loop, width: u32) -> Option<Inst> {
        let (phi, start) = f.phis(l.header()).into_iter().find_map(|phi| {
            let (start, next) = self.scev.start_and_next(f, l, phi)?;
            let (start, next) = (start.as_int()?, next.as_inst()?);
            let last = self.scev.max_count(l).and_then(|max| max.checked_add(start.unsigned()));
            let is_safe = f.flags(next).is_empty()
                || last.is_some_and(|last| last <= Int::signed_max(width).unsigned());
            let counts = f[next] == Op::Binary(BinOp::Add, phi.into(), Int::new(width, 1).into());
            (counts && is_safe).then_some((phi, start))
        })?;
        Some(if start.is_zero() { phi } else { f.after(phi).binary(BinOp::Sub, phi, start) })
    }

    /// Whether this predecessor of the header is in `l`. A block that has been added since is
    /// where the blocks that lead to it are.
    fn is_latch(&self, f: &Function, l: Loop, block: Block) -> bool {
        let (mut stack, mut seen) = (vec![block], FxHashSet::default());
        while let Some(block) = stack.pop() {
            if !self.scev.is_new(block) {
                return self.scev.loops.contains(l, block);
            }
            stack.extend(f.predecessors(block).into_iter().filter(|&from| seen.insert(from)));
        }
        false
    }

    /// The `freeze` goes next to the definition, where it is as invariant as `value` is.
    fn frozen(&self, f: &mut Function, value: Value) -> Value {
        if is_well_defined(f, value, f.block_of(self.next), REACH / 2) {
            return value;
        }
        let freeze = |f: &mut Function| match value {
            Value::Inst(inst) => f.after(inst).insert(Op::Freeze(value)),
            _ => f.at_start(f.entry()).insert(Op::Freeze(value)),
        };
        self.shared(f, (Atom::Value(Leaf(value)), 0), freeze).into()
    }

    /// What any expander of this analysis has made for `key`, or else what `make` makes.
    fn shared(
        &self,
        f: &mut Function,
        key: (Atom, u32),
        make: impl FnOnce(&mut Function) -> Inst,
    ) -> Inst {
        let known = self.scev.expanded.borrow().get(&key).copied();
        let inst = known.filter(|&inst| f.contains(inst)).unwrap_or_else(|| make(f));
        self.scev.expanded.borrow_mut().insert(key, inst);
        inst
    }

    /// Inserts `op`, before all the loops in which it is invariant.
    fn make(&mut self, f: &mut Function, op: Op) -> Value {
        let (scev, loops, mut next) = (self.scev, self.scev.loops(), self.next);
        *self.made.entry(op).or_insert_with_key(|op| {
            while let Some(l) = loops.innermost(f.block_of(next))
                && op.operands().all(|value| scev.is_known_before(f, l, value))
                && let Some(preheader) = loops.preheader(f, l)
            {
                next = f.terminator(preheader);
            }
            f.before(next).insert(op.clone()).into()
        })
    }
}

/// Whether `value` is neither poison nor `undef` in `block`, looking `depth` operations deep.
fn is_well_defined(f: &Function, value: Value, block: Block, depth: usize) -> bool {
    let by_origin = match value {
        Value::Const(constant) => {
            matches!(constant, Const::Int(_) | Const::Null | Const::Address(..))
        }
        Value::Param(param) => f.param_attrs(param).flags.contains(ParamFlags::NOUNDEF),
        Value::Inst(inst) => match f[inst] {
            Op::Freeze(_) | Op::Alloca { .. } => true,
            Op::Binary(BinOp::And | BinOp::Or | BinOp::Xor | BinOp::Add | BinOp::Sub, a, b) => {
                let is_defined = |operand| is_well_defined(f, operand, block, depth - 1);
                depth > 0 && f.flags(inst).is_empty() && is_defined(a) && is_defined(b)
            }
            _ => false,
        },
    };
    // A branch on poison would not have got here.
    let only_predecessor = |&b: &Block| f.only_predecessor(b);
    let was_tested = |above: Block| match f.find_terminator(above).map(|branch| &f[branch]) {
        Some(&Op::Branch { condition, .. }) => {
            matches!(f.op_of(condition), Some(&Op::ICmp(_, a, b)) if a == value || b == value)
        }
        _ => false,
    };
    by_origin
        || std::iter::successors(only_predecessor(&block), only_predecessor)
            .take(REACH)
            .any(was_tested)
}
