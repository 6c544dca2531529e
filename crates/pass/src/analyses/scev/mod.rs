//! The result of `scev`: how integers and pointers change as loops go round.

mod bounds;
mod exits;
mod expand;
mod expr;
mod facts;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use exits::{Exit, Race, Test};
pub use expand::Expander;
pub use expr::Expr;
use expr::{Atom, Leaf, LoopKey};

use crate::{Block, Context, DomTree, Function, Inst, Loop, Loops, Op, Sign, Table, Type, Value};

/// An expression that is larger than this is not kept, so that none grows exponentially.
const MAX_SIZE: usize = 120;

/// How many new instructions one question may look at. It also bounds the recursion.
const BUDGET: usize = 128;

/// How many levels of a nest are analysed. Each reads all the blocks of those inside it.
const LEVELS: usize = 16;

/// Scalar evolution: a formula for each integer and pointer, and how often each loop goes round.
///
/// Rounds are numbered from 0. A formula is what its value holds *unless that is poison*, so an
/// instruction may be replaced by its formula, but not one instruction by another whose formula is
/// the same. Get instructions from an [`Expander`].
///
/// A pass may keep this while it adds instructions, or replaces them with equal ones. Ask, and
/// expand, before you change the blocks of the loop that you ask about.
pub struct Scev {
    loops: Rc<Loops>,
    dominators: Rc<DomTree>,
    /// `longjmp` takes edges that the graph does not show.
    returns_twice: bool,
    evolution: EvolutionRule,
    number: NumberRule,
    recurrences: FxHashMap<Question, Expr>,
    details: Table<Loop, Details>,
    /// Chains that are known not to wrap, although no flag says so.
    unwrapped: FxHashSet<(Expr, Sign)>,
    answers: RefCell<FxHashMap<Question, Expr>>,
    /// The ranges that have been asked for since a guard or a count was last found.
    ranges: RefCell<FxHashMap<(Expr, Option<Loop>), crate::IntRange>>,
    /// What is left of the budget, while a question is being answered.
    budget: Cell<Option<usize>>,
    /// What expanders share: a counter for each `Round`, and a `freeze` for each value.
    expanded: RefCell<FxHashMap<(Atom, u32), Inst>>,
}

/// The bits of an instruction, or the number that they stand for.
type Question = (Inst, Option<Sign>);
type EvolutionRule = fn(&Function, View, Inst) -> Option<Expr>;
type NumberRule = fn(&Function, View, Inst, Sign) -> Option<Expr>;

#[derive(Clone, Default)]
struct Details {
    /// What holds whenever the loop is entered.
    guards: Vec<(crate::IntPredicate, Expr, Expr)>,
    exit_counts: Vec<(Block, Expr)>,
    count: Option<Expr>,
    max_count: Option<u128>,
}

/// The formulas of a function, as they look from one block. Get one from [`Scev::at`].
#[derive(Clone, Copy)]
pub struct View<'a> {
    f: &'a Function,
    scev: &'a Scev,
    /// The smallest loop that the block is in.
    place: Option<Loop>,
}

/// # Asking
impl Scev {
    /// The formula of an integer or pointer. If nothing is known, it is [`Expr::opaque`].
    #[track_caller]
    pub fn of(&self, f: &Function, value: impl Into<Value>) -> Expr {
        let value = value.into();
        let place = value.as_inst().and_then(|inst| self.loops.innermost(f.block_of(inst)));
        View { f, scev: self, place }.of(value)
    }

    /// The way to ask about the operands of the instructions in `block`.
    pub fn at<'a>(&'a self, f: &'a Function, block: Block) -> View<'a> {
        View { f, scev: self, place: self.loops.innermost(block) }
    }

    /// The `[a, b, c]` of `{a,+,b,+,c}<l>`, none of which changes in `l`, if `expr` is such a chain.
    /// An invariant is a chain of one.
    pub fn chain(&self, f: &Function, l: Loop, expr: Expr) -> Option<Vec<Expr>> {
        let chain = expr.coefficients(l);
        chain.iter().all(|&link| self.is_invariant(f, l, link)).then_some(chain)
    }

    /// The `(start, step)` of `expr`, if it grows by the same amount in each round of `l`. The step
    /// of a pointer is in bytes.
    pub fn affine(&self, f: &Function, l: Loop, expr: Expr) -> Option<(Expr, Expr)> {
        let [start, step] = self.chain(f, l, expr)?[..] else { return None };
        Some((start, step))
    }

    /// As [`affine`](Self::affine), but an invariant counts too, with a step of 0.
    pub fn line(&self, f: &Function, l: Loop, expr: Expr) -> Option<(Expr, Expr)> {
        let is_still = self.is_invariant(f, l, expr);
        if is_still { Some((expr, Expr::int(expr.width(), 0))) } else { self.affine(f, l, expr) }
    }

    /// Whether `expr` is made only of what is known before `l` is entered.
    pub fn is_invariant(&self, f: &Function, l: Loop, expr: Expr) -> bool {
        !expr.any_atom(&|atom| match atom {
            Atom::Round(LoopKey(of), _) => self.loops.contains(l, of.header()),
            Atom::Value(Leaf(value)) => !self.is_known_before(f, l, value),
            _ => false,
        })
    }

    /// How often `l` goes back to its header before it is left. The header runs once more than
    /// that, which may be too many for the type.
    ///
    /// The count is an unsigned integer of any width, invariant in `l`. The loop does not go round
    /// more often, and does so less only if it is cut short: by a call that never returns, say.
    pub fn count(&self, l: Loop) -> Option<Expr> {
        self.details[l].count
    }

    /// A bound on how often `l` goes back to its header. One exit is enough to give it.
    pub fn max_count(&self, l: Loop) -> Option<u128> {
        self.details[l].max_count
    }

    /// The round in which the branch that ends `from` leaves `l`, if no other does so sooner.
    pub fn exit_count(&self, l: Loop, from: Block) -> Option<Expr> {
        let counts = &self.details[l].exit_counts;
        counts.iter().find(|&&(block, _)| block == from).map(|&(_, count)| count)
    }

    /// The loops that this is about.
    pub fn loops(&self) -> &Loops {
        &self.loops
    }

    fn is_known_before(&self, f: &Function, l: Loop, value: Value) -> bool {
        value.as_inst().is_none_or(|inst| {
            f.contains(inst) && !self.loops.defines(f, l, inst) && !self.is_new(f.block_of(inst))
        })
    }

    /// Whether `block` was added since, or could not be reached.
    fn is_new(&self, block: Block) -> bool {
        !self.dominators.is_reachable(block)
    }
}

/// # Building, for the `scev` exercise
impl Scev {
    /// An analysis that knows no loop yet. It gets the formula of an instruction from `evolution`,
    /// and its [`number`](View::number) from `number`, when they are first asked for.
    pub fn new(f: &Function, cx: &Context, evolution: EvolutionRule, number: NumberRule) -> Scev {
        let loops = cx.loops(f);
        let returns_twice = |inst: Inst| cx.module().returns_twice(&f[inst]);
        Scev {
            returns_twice: !loops.is_empty() && f.insts().into_iter().any(returns_twice),
            loops,
            dominators: cx.dominators(f),
            evolution,
            number,
            recurrences: FxHashMap::default(),
            details: Table::new(),
            unwrapped: FxHashSet::default(),
            answers: RefCell::default(),
            ranges: RefCell::default(),
            budget: Cell::new(None),
            expanded: RefCell::default(),
        }
    }

    /// The loops that can be analysed, each before those inside it. Of a very deep nest, those are
    /// the inner ones.
    pub fn outer_first(&self) -> Vec<Loop> {
        let (mut loops, mut levels) = (self.loops.outer_first(), Table::<Loop, usize>::new());
        for &l in loops.iter().rev() {
            if let Some(parent) = self.loops.parent(l) {
                levels[parent] = levels[parent].max(levels[l] + 1);
            }
        }
        loops.retain(|&l| levels[l] < LEVELS && !self.returns_twice);
        loops
    }

    /// The value that `phi` has on entry to `l`, and the one that it gets for the next round, if
    /// it is an integer or pointer and there is just one of each. Most phis are no recurrences, and
    /// this also turns away those whose next value the loop loads, gets from a call, or merges.
    pub fn start_and_next(&self, f: &Function, l: Loop, phi: Inst) -> Option<(Value, Value)> {
        let Op::Phi(entries) = &f[phi] else { return None };
        let only = |inside: bool| {
            let edges = entries
                .incoming()
                .filter(|&(from, _)| !self.is_new(from) && self.loops.contains(l, from) == inside);
            let mut values = edges.map(|(_, value)| value);
            values.next().filter(|&first| values.all(|value| value == first))
        };
        let is_unforeseeable = |next: Value| {
            matches!(f.op_of(next), Some(Op::Load { .. } | Op::Call(_) | Op::Phi(_)))
                && next != phi.into()
                && self.loops.defines(f, l, next)
        };
        let next =
            only(true).filter(|&next| Expr::can_be(entries.ty()) && !is_unforeseeable(next))?;
        Some((only(false)?, next))
    }

    /// Records the formula of a header's `phi`, and its signed and unsigned
    /// [`number`](View::number) where those are chains too.
    pub fn set_recurrence(&mut self, phi: Inst, chain: Expr, numbers: [Option<Expr>; 2]) {
        let [signed, unsigned] = numbers;
        let answers =
            [(None, Some(chain)), (Some(Sign::Signed), signed), (Some(Sign::Unsigned), unsigned)];
        for (sign, answer) in answers {
            let answer = answer.filter(|answer| answer.size() <= MAX_SIZE);
            self.recurrences.extend(answer.map(|answer| ((phi, sign), answer)));
        }
        self.answers.take(); // they are still true, but there may now be better ones
    }
}

impl View<'_> {
    /// The formula of `value`, which is an integer or a pointer. What a loop has left behind, seen
    /// from outside that loop, is opaque.
    #[track_caller]
    pub fn of(self, value: impl Into<Value>) -> Expr {
        let value = value.into();
        let answer = self.answer(value, None, |view, inst| {
            let expr = (self.scev.evolution)(self.f, view, inst)?;
            let (ty, found) = (self.f.type_of(inst), expr.ty());
            assert!(
                ty == found,
                "`{}` is a `{ty}`, but its formula is a `{found}`",
                self.f.show(inst)
            );
            Some(expr)
        });
        answer.unwrap_or_else(|| Expr::opaque(self.f, value))
    }

    /// The number that `value` stands for, in 128 bits: its `sext` or `zext`. For a counter that
    /// cannot wrap around, this is a chain too.
    #[track_caller]
    pub fn number(self, value: impl Into<Value>, sign: Sign) -> Expr {
        let value = value.into();
        let answer = self.answer(value, Some(sign), |view, inst| {
            let is_wide = |value| self.f.type_of(value).bits() > 64;
            let op = &self.f[inst];
            let has_room = !is_wide(value) && (op.is_phi() || !op.operands().any(is_wide));
            let by_flags = has_room.then(|| (self.scev.number)(self.f, view, inst, sign)).flatten();
            // `nsw` keeps a counter that goes up from 0 from wrapping in either way.
            let by_sign =
                || (has_room && sign == Sign::Unsigned).then(|| view.rising_number(inst))?;
            by_flags.or_else(by_sign).or_else(|| Some(view.extend(view.of(inst), sign, 128)))
        });
        answer.unwrap_or_else(|| self.extend(self.of(value), sign, 128))
    }

    /// `value` in `width` bits: truncated, or extended by `sign`.
    pub fn resize(self, value: impl Into<Value>, sign: Sign, width: u32) -> Expr {
        let value = value.into();
        let is_wider = u64::from(width) > self.f.type_of(value).bits();
        if is_wider { self.number(value, sign) } else { self.of(value) }.truncate(width)
    }

    /// Whether `expr` is a [chain](Scev::chain) of the smallest loop that the block is in.
    pub fn is_chain(self, expr: Expr) -> bool {
        self.place.is_none_or(|l| self.scev.chain(self.f, l, expr).is_some())
    }

    /// The [`number`](Self::number) that `value` is in round 0, if it has a constant step and is
    /// known not to wrap around when read by `sign`.
    pub fn first_if_unwrapped(self, value: Value, sign: Sign) -> Option<Expr> {
        let (l, width) = (self.place?, self.f.type_of(value).bits());
        let (_, step) = self.scev.affine(self.f, l, self.of(value))?;
        let (first, wide_step) = self.scev.affine(self.f, l, self.number(value, sign))?;
        (width <= 64 && wide_step.as_int()?.signed() == step.as_int()?.signed()).then_some(first)
    }

    /// The signed number of `inst`, if it is a chain that starts at 0 or above and never falls.
    fn rising_number(self, inst: Inst) -> Option<Expr> {
        let number = self.number(inst, Sign::Signed);
        let chain = self.scev.chain(self.f, self.place?, number)?;
        let is_small = |link| self.range(link).unsigned().end().leading_zeros() >= 64;
        (chain.len() == 2 && chain.into_iter().all(is_small)).then_some(number)
    }

    /// Looks an answer up, or works it out by `rule` while the budget lasts.
    fn answer(
        self,
        value: Value,
        sign: Option<Sign>,
        rule: impl FnOnce(View, Inst) -> Option<Expr>,
    ) -> Option<Expr> {
        let (f, scev, inst) = (self.f, self.scev, value.as_inst()?);
        let home = scev.at(f, f.block_of(inst));
        let is_here = |l| self.place.is_some_and(|place| scev.loops.contains(l, place.header()));
        let is_visible = home.place.is_none_or(is_here) && !scev.is_new(f.block_of(inst));
        if !is_visible || !Expr::can_be(f.type_of(inst)) {
            return None;
        }
        let known = scev.recurrences.get(&(inst, sign)).copied();
        if let Some(known) = known.or_else(|| scev.answers.borrow().get(&(inst, sign)).copied()) {
            return Some(known);
        }
        let outer = scev.budget.get();
        scev.budget.set(Some(outer.unwrap_or(BUDGET).checked_sub(1)?));
        let answer = rule(home, inst).filter(|answer| answer.size() <= MAX_SIZE);
        if outer.is_none() {
            scev.budget.set(None);
        }
        scev.answers.borrow_mut().insert((inst, sign), answer?);
        answer
    }
}

impl Expr {
    /// Whether a value of this type has a formula: it is an integer or a pointer.
    pub fn can_be(ty: Type) -> bool {
        matches!(ty, Type::Int(_) | Type::Ptr)
    }
}
