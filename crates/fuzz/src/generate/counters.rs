//! Tight loops that count: with any step and test, close to wrapping around or through it, adding up
//! polynomials of the counter and walking through an array.

use whittle_ir::{
    Access, BinOp, Block, Const, Flags, Global, Int, IntPredicate, Op, Phi, Symbol, Type, Value,
};

use super::{Range, Scope, Writer, inst, width};

/// The most times that the body of one such loop runs.
const ROUNDS: u32 = 8;

/// No counter that keeps a promise gets further than this from where it might start.
const TRAVEL: i128 = 60;

/// The loop goes on while `counter`, `test`, `bound`.
#[derive(Clone, Copy)]
struct Counter {
    start: Value,
    step: Value,
    test: IntPredicate,
    bound: Value,
    /// What its increment may promise.
    flags: Flags,
    /// Whether it stays from 0 to `TRAVEL`.
    is_small: bool,
}

impl Writer<'_> {
    pub(super) fn counting_loop(&mut self) {
        let values = self.scope.values.len();
        let seed = self.operand(self.usual, 0);
        let result = self.count_into(seed, None);
        self.scope.values.truncate(values);
        self.keep(result);
    }

    /// Writes a loop that adds to `seed`, and gives the total. `outer` is a counter around it.
    fn count_into(&mut self, seed: Value, outer: Option<Value>) -> Value {
        let ty = if self.chance(70) { self.usual } else { self.program.int_type(8) };
        let is_rotated = self.chance(50);
        let main = self.finite_counter(ty, is_rotated);
        // This one may wrap around for ever, so it only ever ends the loop sooner.
        let wild = self.chance(25).then(|| self.wild_counter());
        let factor = outer.filter(|_| self.chance(50)).unwrap_or_else(|| self.leaf(self.usual));
        let known = self.scope.values.len();

        let [header, exit] = ["count", "counted"].map(|name| self.f.add_block(name));
        let before = self.jump_into(header);
        self.trips *= ROUNDS;
        let mut phi = |start| self.open_phi(before.block, start);
        let (i, total, series) = (phi(main.start), phi(seed), phi(factor));
        let other = wild.map(|wild| (wild, phi(wild.start)));
        if main.is_small {
            self.facts[inst(i)].range = Some(Range::new(0, TRAVEL));
        }

        let mut ways_out = Vec::new();
        let mut carried = Vec::new();
        if !is_rotated {
            ways_out.push((self.leave_by(main, i, exit, None), total));
        }
        if let Some((wild, k)) = other {
            ways_out.push((self.leave_by(wild, k, exit, None), total));
            carried.push((k, self.binary(BinOp::Add, k, wild.step)));
        }
        let term = self.polynomial(other.filter(|_| self.chance(50)).map_or(i, |(_, k)| k), factor);
        let mut sum = self.binary(BinOp::Add, total, if self.chance(20) { series } else { term });
        let widened = self.convert(i, self.f.type_of(series));
        carried.push((series, self.binary(BinOp::Add, series, widened)));
        if main.is_small && self.chance(self.recipe().memory) {
            sum = self.walk_array(i, sum);
        }
        if self.trips <= ROUNDS && self.chance(25) {
            self.scope.values.truncate(known);
            sum = self.count_into(sum, Some(widened));
        }
        let next = self.binary(BinOp::Add, i, main.step);
        if self.chance(60) {
            self.promise(next, main.flags);
        }
        carried.extend([(i, next), (total, sum)]);
        if is_rotated {
            ways_out.push((self.leave_by(main, next, exit, Some(header)), sum));
        } else {
            self.terminate(Op::Jump(header));
        }
        for (phi, value) in carried {
            self.f.set_incoming(inst(phi), self.scope.block, value);
        }

        self.trips /= ROUNDS;
        let result = Phi::new(self.usual, ways_out.iter().map(|(edge, sum)| (edge.block, *sum)));
        self.enter(exit, ways_out.into_iter().map(|(edge, _)| edge).collect());
        self.scope.values.truncate(known);
        let result = self.emit(Op::Phi(result));
        if self.chance(25) { self.mix(result, i) } else { result }
    }

    /// A counter that ends its loop within `ROUNDS`.
    fn finite_counter(&mut self, ty: Type, is_rotated: bool) -> Counter {
        use IntPredicate::*;
        let number = |number| Value::from(Const::int(ty, number));
        let stride = self.dice().pick(&[1, 1, 1, 2, 3, 4, 6]);
        let (direction, rounds) =
            (self.dice().pick(&[1, 1, -1]), self.few(ty, ROUNDS, self.chance(30)));
        let step = number(direction * stride);
        if self.chance(25) {
            let (start, rounds) =
                (self.leaf(ty), self.binary(BinOp::Add, rounds, number(is_rotated.into())));
            let way = self.binary(BinOp::Mul, rounds, step);
            let bound = self.binary(BinOp::Add, start, way);
            return Counter {
                start,
                step,
                test: Ne,
                bound,
                flags: Flags::empty(),
                is_small: false,
            };
        }
        let test = self.dice().pick(&[Slt, Sle, Ult, Ule]);
        let (flags, lowest) = match test.is_signed() {
            true => (Flags::NSW, Int::signed_min(width(ty)).signed()),
            false => (if direction > 0 { Flags::NUW } else { Flags::empty() }, 0),
        };
        let is_small = self.chance(65);
        let origin = match (is_small, direction > 0) {
            (true, true) => 0,
            (true, false) => TRAVEL,
            (false, true) => lowest.wrapping_sub(TRAVEL + 1),
            (false, false) => lowest + TRAVEL,
        };
        let onward = if direction > 0 { BinOp::Add } else { BinOp::Sub };
        let start = match self.chance(60) {
            true => number(origin),
            false => {
                let lead = self.few(ty, 4, self.chance(30));
                self.binary(onward, number(origin), lead)
            }
        };
        let way = self.binary(BinOp::Mul, rounds, number(self.dice().pick(&[1, stride])));
        let bound = self.binary(onward, number(origin), way);
        let test = if direction > 0 { test } else { test.swapped() };
        Counter { start, step, test, bound, flags, is_small }
    }

    fn wild_counter(&mut self) -> Counter {
        let ty = self.dice().pick(&[Type::I8, self.usual]);
        let (start, bound) = (self.right_operand(ty, 0), self.right_operand(ty, 0));
        let (step, test) = (self.dice().constant(ty).into(), self.dice().pick(IntPredicate::ALL));
        Counter { start, step, test, bound, flags: Flags::empty(), is_small: false }
    }

    /// Goes to `exit` unless `value` passes the test, and else to `header` or to a new block.
    fn leave_by(&mut self, by: Counter, value: Value, exit: Block, header: Option<Block>) -> Scope {
        let on = header.unwrap_or_else(|| self.f.add_block("body"));
        let (test, if_true, if_false) =
            if self.chance(70) { (by.test, on, exit) } else { (by.test.negated(), exit, on) };
        let condition = self.emit(match self.chance(75) {
            true => Op::ICmp(test, value, by.bound),
            false => Op::ICmp(test.swapped(), by.bound, value),
        });
        let edge = self.terminate(Op::Branch { condition, if_true, if_false });
        if header.is_none() {
            self.enter(on, vec![edge.clone()]);
        }
        edge
    }

    /// At most a cubic in `counter`, of the usual type.
    fn polynomial(&mut self, counter: Value, factor: Value) -> Value {
        let x = self.convert(counter, self.usual);
        let mut value = x;
        for _ in 0..self.dice().between(0, 2) {
            let constant = self.dice().constant(self.usual).into();
            let op = self.dice().pick(&[BinOp::Mul, BinOp::Mul, BinOp::Add, BinOp::Sub]);
            value = self.binary(op, value, self.dice().pick(&[x, factor, constant]));
        }
        value
    }

    /// Adds a few elements of an array to `sum`, and stores it in others. `counter` is small.
    fn walk_array(&mut self, counter: Value, mut sum: Value) -> Value {
        let (name, access) = (Symbol::new("table"), Access::aligned(1));
        let table = || Global::new(Const::zero(Type::array(1024, Type::I8)));
        self.program.module.globals.entry(name).or_insert_with(table);
        let source = Type::array(self.dice().pick(&[1, 4, 4, 8, 12]), Type::I8);
        for _ in 0..self.dice().between(1, 3) {
            let nearby = Const::int(self.f.type_of(counter), self.dice().between(1, 3).into());
            let index =
                if self.chance(50) { counter } else { self.binary(BinOp::Add, counter, nearby) };
            let index = if self.chance(70) { self.convert(index, Type::I64) } else { index };
            let base = Const::Address(name, self.dice().pick(&[0, 0, 200])).into();
            let address = self.element_at(base, source, index);
            if self.chance(50) {
                let value = self.convert(sum, Type::I16);
                self.emit(Op::Store { value, address, access });
            } else {
                let element = self.emit(Op::Load { ty: Type::I16, address, access });
                sum = self.mix(sum, element);
            }
        }
        sum
    }
}
