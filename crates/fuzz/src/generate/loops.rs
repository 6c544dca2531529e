//! Loops. Each has a counter that no statement can change, so each ends.

use whittle_ir::{BinOp, Block, Const, Inst, IntPredicate, Op, Value};

use super::{Range, Scope, Writer, inst};

/// The most times that one call runs any instruction.
const MAX_TRIPS: u32 = 64;

/// Where `break` and `continue` go, each with the edges that lead there.
pub(super) struct Exits([(Block, Vec<Scope>); 2]);

const BREAK: usize = 0;
const CONTINUE: usize = 1;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    TestAtTop,
    TestAtBottom,
    /// Tested at the bottom, and also entered in the middle.
    Irreducible,
}

/// How a counter runs: it takes at most `trips` values, `step` apart, from `start` on.
#[derive(Clone, Copy)]
struct Count {
    start: i128,
    step: i128,
    trips: u32,
}

impl Writer<'_> {
    pub(super) fn counted_loop(&mut self, room: u32) {
        use Shape::*;
        let most = (MAX_TRIPS / self.trips).min(if self.chance(15) { 20 } else { 8 });
        if most < 2 {
            return self.assignment();
        }
        let shape = self.dice().weighted(&[(5, TestAtTop), (5, TestAtBottom), (1, Irreducible)]);
        let (count, test, bound) = self.count(self.dice().between(2, most));
        let [header, latch, exit] = ["loop", "latch", "exit"].map(|name| self.f.add_block(name));
        let middle = (shape == Irreducible).then(|| (self.f.add_block("middle"), self.condition()));
        let size = self.dice().between(2, room - 8);

        // The counter is the last variable. Before it may come one that only feeds itself.
        let outer = self.scope.variables.len();
        let has_dead_cycle = self.chance(self.recipe().dead_values);
        self.scope.variables.extend(has_dead_cycle.then_some(self.scope.variables[0]));
        let counter = self.scope.variables.len();
        self.scope.variables.push(Const::int(self.usual, count.start).into());
        let before = self.terminate(match middle {
            Some((if_true, condition)) => Op::Branch { condition, if_true, if_false: header },
            None => Op::Jump(header),
        });

        self.trips *= count.trips;
        self.enter(header, vec![before.clone()]);
        let carried = (0..self.assignable).chain(outer..=counter);
        let phis: Vec<_> = carried.map(|index| (index, self.carry(index, before.block))).collect();
        let last = count.start + count.step * i128::from(count.trips);
        let range = Range::new(count.start.min(last), count.start.max(last));
        self.facts[phis[phis.len() - 1].1].range = Some(range);
        self.loops.push(Exits([(exit, Vec::new()), (latch, Vec::new())]));

        if shape == TestAtTop {
            let condition = self.emit(Op::ICmp(test, self.scope.variables[counter], bound));
            self.leave_unless(condition, BREAK);
        }
        if let Some((middle, _)) = middle {
            self.statements(size / 2);
            self.join_at(middle, vec![before]);
        }
        self.statements(if middle.is_some() { size / 2 } else { size });
        if self.chance(50) {
            self.keep(self.scope.variables[counter]);
        }

        let Exits([(_, mut breaks), (_, continues)]) = self.loops.pop().expect("it was pushed");
        if continues.is_empty() {
            self.f.erase_block(latch);
        } else {
            self.join_at(latch, continues);
        }
        for index in outer..=counter {
            let step = Const::int(self.usual, count.step);
            self.scope.variables[index] =
                self.binary(BinOp::Add, self.scope.variables[index], step);
        }
        if shape == TestAtTop {
            self.terminate(Op::Jump(header));
        } else {
            let condition = self.emit(Op::ICmp(test, self.scope.variables[counter], bound));
            breaks.push(self.terminate(Op::Branch { condition, if_true: header, if_false: exit }));
        }
        for (index, phi) in phis {
            self.f.set_incoming(phi, self.scope.block, self.scope.variables[index]);
        }

        self.trips /= count.trips;
        breaks.iter_mut().for_each(|edge| edge.variables.truncate(outer));
        self.enter(exit, breaks);
    }

    /// A count, and the test against a bound that holds while it goes on.
    fn count(&mut self, trips: u32) -> (Count, IntPredicate, Value) {
        use IntPredicate::*;
        let (up, number) =
            (Count { start: 0, step: 1, trips }, |n| Const::int(self.usual, n).into());
        let end = i128::from(trips);
        match self.dice().between(0, 9) {
            0..=2 => (up, self.dice().pick(&[Slt, Ult, Ne]), number(end)),
            3 => (Count { start: 1, ..up }, self.dice().pick(&[Sle, Ule]), number(end)),
            4 => (Count { step: 3, ..up }, Slt, number(3 * end - 1)),
            5 => (Count { start: end, step: -1, trips }, self.dice().pick(&[Sgt, Ne]), number(0)),
            _ => {
                let bound = self.operand(self.usual, 0);
                (up, self.dice().pick(&[Slt, Ult]), self.below(bound, 1 << (trips + 1).ilog2()))
            }
        }
    }

    /// Makes a variable a phi of the loop's header.
    fn carry(&mut self, variable: usize, from: Block) -> Inst {
        let phi = self.open_phi(from, self.scope.variables[variable]);
        self.scope.variables[variable] = phi;
        inst(phi)
    }

    /// A conditional `break` or `continue`.
    pub(super) fn leave_loop(&mut self) {
        let condition = self.condition();
        self.leave_unless(condition, self.dice().pick(&[BREAK, CONTINUE]));
    }

    fn leave_unless(&mut self, condition: Value, exit: usize) {
        let (innermost, if_true) = (self.loops.len() - 1, self.f.add_block("body"));
        let if_false = self.loops[innermost].0[exit].0;
        let edge = self.branch_into(condition, if_true, if_false);
        self.loops[innermost].0[exit].1.push(edge);
    }
}
