//! When a `select` is better as a branch.
//!
//! A conditional move waits for its condition, and a predicted branch does not. That matters if the
//! result goes round a loop and comes back in the condition by a slow way, as in
//! `if (a[i] > a[best]) best = i`. Otherwise the processor hides the wait, and a move is never
//! mispredicted. Floats have no such move, and what stands in for one is itself a slow way.

use whittle_ir::{BinOp, CastOp, Inst, Name, Op, OrderedSet, Value};

use super::{Machine, Selector};
use crate::mir::{Class, MPhi, VReg};

/// The cycles that a branch must save on each trip: a quarter of a misprediction.
const LEAST_GAIN: u32 = 4;
/// How many instructions are looked at, for each question.
const BUDGET: usize = 64;

impl<M: Machine> Selector<'_, M> {
    /// The `select` that is being selected as a branch and a phi, if that is likely to be faster.
    pub fn choose_by_branch(&mut self, condition: Value, arms: [Value; 2]) -> Option<VReg> {
        let class = Class::of(self.f.type_of(arms[0]));
        let is_slow = || match class {
            Class::Int => self.is_on_slow_chain(condition, arms),
            _ => self.dependents().contains(&self.inst),
        };
        (self.is_in_loop() && is_slow()).then(|| {
            let [if_true, if_false, join] = [(); 3].map(|()| self.out.new_block(Name::None));
            M::branch(self, condition, if_true, if_false);
            let incoming = [if_true, if_false].into_iter().zip(arms).map(|(side, arm)| {
                self.current = side;
                let vreg = self.reg(arm);
                self.wanted[vreg] = true;
                self.push((self.out.isa.jump)(join));
                (side, vreg)
            });
            let phi = MPhi { incoming: incoming.collect(), result: self.out.new_vreg(class) };
            self.out.order.extend([if_true, if_false, join]);
            self.current = join;
            self.out[join].phis.push(phi);
            self.out[join].phis[0].result
        })
    }

    fn is_on_slow_chain(&self, condition: Value, arms: [Value; 2]) -> bool {
        let (f, wait) = (self.f, |value| self.wait(value, true, &mut { BUDGET }));
        let gains = |late| arms.iter().all(|&arm| late >= wait(arm).unwrap_or(0) + LEAST_GAIN);
        if !wait(condition).is_some_and(gains) {
            return false;
        }
        let chain = self.dependents();
        let is_on_chain = |value: Value| value.as_inst().is_some_and(|inst| chain.contains(&inst));
        // It goes either way as often, and was written so that nothing else depends on which.
        let is_branch_free_search =
            arms.into_iter().all(is_on_chain) && !chain.iter().any(|&inst| f[inst].is_terminator());
        is_on_chain(condition) && is_on_chain(self.inst.into()) && !is_branch_free_search
    }

    /// The cycles from the last `select` of this loop that `value` needs, on this trip or,
    /// `may_go_round`, on the one before.
    fn wait(&self, value: Value, may_go_round: bool, budget: &mut usize) -> Option<u32> {
        let inst = value.as_inst().filter(|&inst| self.is_in_same_loop(inst))?;
        *budget = budget.checked_sub(1)?;
        let (op, home) = (&self.f[inst], self.f.block_of(inst));
        let goes_round = op.is_phi() && self.survey.loop_of[home] == Some(home);
        let cycles = match *op {
            Op::Select { .. } => return Some(0),
            Op::Call(_) => return None,
            Op::Phi(_) if goes_round && !may_go_round => return None,
            Op::Phi(_) | Op::Freeze(_) | Op::Gep(_) | Op::Cast(CastOp::Trunc, ..) => 0,
            Op::Load { .. } => 5,
            Op::Binary(BinOp::Mul, ..) | Op::FBinary(..) => 3,
            Op::Binary(op, ..) if op.is_division() => 20,
            _ => 1,
        };
        let operands = op.operands().take(BUDGET);
        let waits = operands.filter_map(|it| self.wait(it, may_go_round && !goes_round, budget));
        Some(waits.max()? + cycles)
    }

    /// The nearest instructions of this loop that need the result of the present one.
    fn dependents(&self) -> OrderedSet<Inst> {
        let (mut found, mut next) = (OrderedSet::default(), Some(self.inst));
        for index in 0..BUDGET {
            let Some(inst) = next.filter(|&inst| self.f.use_count(inst) <= BUDGET) else { break };
            found.extend(self.f.users(inst).into_iter().filter(|&user| self.is_in_same_loop(user)));
            next = found.get_index(index).copied();
        }
        found
    }

    fn is_in_same_loop(&self, inst: Inst) -> bool {
        let loop_of = |inst| self.survey.loop_of[self.f.block_of(inst)];
        loop_of(inst) == loop_of(self.inst)
    }
}
