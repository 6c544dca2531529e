//! Conditional constant propagation by sweeps, with no worklist and no lists of users.
//!
//! Each sweep evaluates all the live blocks in reverse postorder, until one changes nothing. Facts
//! only fall and edges only come to life, so that happens, and then every fact follows from the
//! others. In this order a definition comes before its uses, so only a phi can read a value that is
//! still unseen, and only what goes round a loop needs another sweep.
//!
//! Ordinary code takes a few sweeps. A loop that hands a value down a row of n phis takes n, which
//! is the case that a sparse solver is better at.

use whittle_pass::*;

/// Replaces the values of `f` that are constant, and cuts the edges that never run.
pub fn run(f: &mut Function, cx: &Context) {
    let order = f.reverse_postorder();
    let mut guess = Guess::default();
    guess.is_live[f.entry()] = true;
    while guess.sweep(f, cx, &order) {}
    guess.apply(f);
}

/// What is supposed so far. It is true only once a sweep has left it as it was.
#[derive(Default)]
struct Guess {
    facts: Table<Inst, Fact>,
    is_live: Table<Block, bool>,
    live_edges: OrderedSet<(Block, Block)>,
}

impl Guess {
    /// Evaluates each live block once, and says whether anything changed.
    fn sweep(&mut self, f: &Function, cx: &Context, order: &[Block]) -> bool {
        let mut changed = false;
        for &block in order {
            if !self.is_live[block] {
                continue;
            }
            for inst in f.insts_in(block) {
                let old = self.facts[inst];
                if old != Fact::Varies {
                    self.facts[inst] = meet(old, self.evaluate(f, cx, inst));
                    changed |= self.facts[inst] != old;
                }
            }
            for to in self.possible_targets(&f[f.terminator(block)]) {
                self.is_live[to] = true;
                changed |= self.live_edges.insert((block, to));
            }
        }
        changed
    }

    fn fact_about(&self, value: Value) -> Fact {
        match value {
            Value::Inst(inst) => self.facts[inst],
            Value::Param(_) => Fact::Varies,
            Value::Const(constant) => Fact::Constant(constant),
        }
    }

    /// The constant that `value` is supposed to be, or else `value` itself.
    fn supposed(&self, value: Value) -> Value {
        match self.fact_about(value) {
            Fact::Constant(constant) => constant.into(),
            _ => value,
        }
    }

    fn evaluate(&self, f: &Function, cx: &Context, inst: Inst) -> Fact {
        if let Op::Phi(phi) = &f[inst] {
            let block = f.block_of(inst);
            let live = phi.incoming().filter(|&(from, _)| self.live_edges.contains(&(from, block)));
            return live.map(|(_, value)| self.fact_about(value)).fold(Fact::Unseen, meet);
        }
        let op = f[inst].map_operands(|value| self.supposed(value));
        if let Some(constant) = cx.fold(&op) {
            return Fact::Constant(constant);
        }
        let Op::Select { condition, if_true, if_false } = op else { return Fact::Varies };
        match condition.as_int() {
            Some(bit) => self.fact_about(if bit.is_zero() { if_false } else { if_true }),
            None => meet(self.fact_about(if_true), self.fact_about(if_false)),
        }
    }

    /// Only an integer decides a terminator. Any other constant leaves all its edges open.
    fn possible_targets(&self, terminator: &Op) -> Vec<Block> {
        let tested = terminator.operand(0).and_then(|value| self.supposed(value).as_int());
        match (terminator, tested) {
            (&Op::Branch { if_true, if_false, .. }, Some(bit)) => {
                vec![if bit.is_zero() { if_false } else { if_true }]
            }
            (Op::Switch { default, cases, .. }, Some(number)) => {
                let case = cases.iter().find(|&&(case, _)| case == number);
                vec![case.map_or(*default, |&(_, target)| target)]
            }
            _ => terminator.targets().collect(),
        }
    }

    fn apply(&self, f: &mut Function) {
        for inst in f.insts() {
            if let Fact::Constant(constant) = self.facts[inst] {
                f.replace(inst, constant);
            }
        }
        for block in f.blocks() {
            if !self.is_live[block] {
                f.erase_block(block);
                continue;
            }
            // A terminator has one live target or all of them, so this cuts every dead edge.
            let mut live = f.successors(block);
            live.retain(|&to| self.live_edges.contains(&(block, to)));
            if let [only] = live[..]
                && f[f.terminator(block)] != Op::Jump(only)
            {
                f.set_terminator(block, Op::Jump(only));
            }
        }
    }
}

/// The most that is true of a value which is sometimes as `one` says, and sometimes as `other`.
fn meet(one: Fact, other: Fact) -> Fact {
    match (one, other) {
        (Fact::Unseen, fact) | (fact, Fact::Unseen) => fact,
        (Fact::Constant(a), Fact::Constant(b)) if may_become(a, b) => other,
        (Fact::Constant(a), Fact::Constant(b)) if may_become(b, a) => one,
        _ => Fact::Varies,
    }
}

/// Whether `new` may stand where the program has `old`.
fn may_become(old: Const, new: Const) -> bool {
    // An aggregate or an expression might hold poison, which is worse than `undef`.
    let is_defined =
        matches!(new, Const::Int(_) | Const::Float(_) | Const::Null | Const::Address(..));
    match old {
        Const::Poison(_) => true,
        Const::Undef(_) => is_defined || old == new,
        _ => old == new,
    }
}
