//! Asks a SAT solver for inputs that make some bits of a circuit true.

use std::cell::Cell;

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, lbool};

use super::circuit::Gate;
use super::{Bit, Circuit, Model};
use crate::{Obstacle, Result};

/// What a conflict is charged, in decisions, besides one for each so many variables: on a larger
/// problem it takes longer to come by.
const CONFLICT: (u64, u64) = (10, 100);

/// One solver for all the questions about a circuit, so that it keeps what it learns.
pub struct Solver<'c> {
    circuit: &'c Circuit,
    sat: batsat::Solver<Budget>,
    /// For each gate that it has been told of.
    literals: Vec<Option<Lit>>,
}

/// A count and no time, so that an answer is the same on every machine.
struct Budget {
    left: Cell<u64>,
    per_conflict: u64,
}

impl Budget {
    fn spend(&self, amount: u64) {
        self.left.set(self.left.get().saturating_sub(amount));
    }
}

impl Callbacks for Budget {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.spend(self.per_conflict);
        }
    }

    /// This is asked before each decision.
    fn stop(&self) -> bool {
        self.spend(1);
        self.left.get() == 0
    }
}

impl<'c> Solver<'c> {
    /// `budget` is for all questions together.
    pub fn new(circuit: &'c Circuit, budget: u64) -> Solver<'c> {
        let budget = Budget { left: budget.into(), per_conflict: 0 };
        Solver {
            circuit,
            sat: batsat::Solver::new(Default::default(), budget),
            literals: Vec::new(),
        }
    }

    /// A model in which all of `bits` are true, if there is one. It fails once the budget is spent.
    pub fn solve(&mut self, bits: &[Bit]) -> Result<Option<Model>> {
        if bits.contains(&Bit::FALSE) {
            return Ok(None);
        }
        self.describe(bits);
        let assumed: Vec<Lit> = bits.iter().map(|&bit| self.literal(bit)).collect();
        self.sat.cb_mut().per_conflict = CONFLICT.0 + u64::from(self.sat.num_vars()) / CONFLICT.1;
        match self.sat.solve_limited(&assumed) {
            answer if answer == lbool::TRUE => Ok(Some(self.circuit.evaluate(|index| {
                self.literals[index].is_some_and(|it| self.sat.value_lit(it) == lbool::TRUE)
            }))),
            answer if answer == lbool::FALSE => Ok(None),
            _ => Err(Obstacle::TooHard),
        }
    }

    /// Gives a variable to each gate that `bits` depend on, and says in clauses what it computes.
    /// That is Tseitin's encoding.
    fn describe(&mut self, bits: &[Bit]) {
        self.literals.resize(self.circuit.size(), None);
        let (mut open, mut new) = (bits.to_vec(), Vec::new());
        while let Some(index) = open.pop().map(Bit::gate) {
            if self.literals[index].is_none() {
                self.literals[index] = Some(Lit::new(self.sat.new_var_default(), true));
                open.extend(self.circuit.gate(index).inputs());
                new.push(index);
            }
        }
        let mut clause = Vec::new();
        for index in new {
            let out = self.literals[index].expect("it has just been given one");
            let gate = self.circuit.gate(index);
            let mut inputs = gate.inputs().map(|bit| self.literal(bit));
            let [a, b, c] = [(); 3].map(|()| inputs.next().unwrap_or(out));
            drop(inputs);
            let clauses: &[&[Lit]] = match gate {
                Gate::False => &[&[!out]],
                Gate::Input => &[],
                Gate::Undef { .. } => {
                    unreachable!("each `undef` is settled before it is asked about")
                }
                Gate::And(..) => &[&[!out, a], &[!out, b], &[out, !a, !b]],
                Gate::Xor(..) => &[&[!out, a, b], &[!out, !a, !b], &[out, !a, b], &[out, a, !b]],
                Gate::Mux(..) => &[&[!out, !a, b], &[!out, a, c], &[out, !a, !b], &[out, a, !c]],
            };
            for literals in clauses {
                (**literals).clone_into(&mut clause);
                self.sat.add_clause_reuse(&mut clause);
            }
        }
    }

    fn literal(&self, bit: Bit) -> Lit {
        self.literals[bit.gate()].expect("the gate has been described") ^ bit.is_negated()
    }
}
