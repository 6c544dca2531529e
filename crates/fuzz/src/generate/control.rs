//! Branches, and the joins at which variables become phis.

use whittle_ir::{BinOp, Block, Const, Int, IntPredicate, Op, OrderedSet, Phi, Type, Value};

use super::{Scope, Writer, inst, width};

impl Writer<'_> {
    pub(super) fn branch(&mut self, room: u32) {
        let write = self.dice().weighted::<fn(&mut Self, u32)>(&[
            (10, Self::if_else),
            (if room >= 12 { 4 } else { 0 }, Self::switch),
            (if self.loops.is_empty() { 0 } else { 10 }, |this, _| this.leave_loop()),
            (1, |this, _| this.guarded_division()),
            (1, |this, _| this.early_return()),
        ]);
        write(self, room);
    }

    fn if_else(&mut self, room: u32) {
        let (condition, join) = (self.condition(), self.f.add_block("join"));
        let [if_true, if_false] = [("then", 92), ("else", 55)]
            .map(|(name, chance)| if self.chance(chance) { self.f.add_block(name) } else { join });
        self.fork(Op::Branch { condition, if_true, if_false }, join, room);
    }

    fn switch(&mut self, room: u32) {
        let mut value = self.operand(self.usual, 1);
        let is_dense = self.chance(75);
        if is_dense {
            value = self.below(value, self.dice().pick(&[4, 5, 8]));
        }
        let (join, width) = (self.f.add_block("join"), width(self.usual));
        let mut arms: Vec<Block> = Vec::new();
        let mut arm = |this: &mut Self| {
            arms.push(match this.dice().pick_any(arms.iter().copied()) {
                Some(shared) if arms.len() > 3 || this.chance(30) => shared,
                _ if this.chance(15) => join,
                _ => this.f.add_block("case"),
            });
            arms[arms.len() - 1]
        };
        let case = |_| match is_dense {
            true => Int::new(width, self.dice().between(0, 4).into()),
            false => self.dice().int(width),
        };
        let cases: OrderedSet<Int> = (0..self.dice().between(1, 6)).map(case).collect();
        let cases = cases.into_iter().map(|case| (case, arm(self))).collect();
        let default = arm(self);
        self.fork(Op::Switch { value, default, cases }, join, room);
    }

    /// Ends the block with `terminator`, fills the blocks that it leads to, and goes on at `join`.
    fn fork(&mut self, terminator: Op, join: Block, room: u32) {
        let decided = terminator.operands().all(|operand| self.is_constant(operand));
        let start = self.terminate(terminator);
        let arms = self.f.successors(start.block);
        let size = room / 2 / arms.len() as u32;
        // Like `?:` in C, the arms may also give a value.
        let gives_constant = self.chance(self.recipe().constants);
        let common = self.dice().constant(self.usual);
        let is_common = gives_constant && self.chance(50);
        let mut edges = Vec::new();
        for arm in arms {
            self.scope = start.clone();
            let result = if arm == join {
                common.into()
            } else {
                self.enter(arm, vec![start.clone()]);
                if self.chance(if gives_constant { 40 } else { 90 }) {
                    self.statements(self.dice().between(0, size));
                }
                let result = match (is_common, gives_constant) {
                    (true, _) => self.disguise(common),
                    (_, true) => self.constant_expression(self.usual, self.dice().between(0, 1)),
                    _ => common.into(),
                };
                self.terminate(Op::Jump(join));
                result
            };
            self.scope.variables.extend(gives_constant.then_some(result));
            edges.push(self.scope.clone());
        }
        self.enter(join, edges);
        if let Some(mut result) = self.scope.variables.pop_if(|_| gives_constant) {
            if result.as_const().is_some() {
                let entries = self.f.predecessors(join).into_iter().map(|from| (from, result));
                result = self.emit(Op::Phi(Phi::new(self.usual, entries)));
            }
            if let Value::Inst(phi) = result {
                self.facts[phi].is_constant = decided || is_common;
            }
            self.keep(result);
        }
    }

    /// `constant`, or an instruction that computes it.
    fn disguise(&mut self, constant: Const) -> Value {
        let Some(int) = constant.as_int().filter(|_| self.chance(50)) else {
            return constant.into();
        };
        let part = self.dice().int(int.width());
        let rest = Int::new(int.width(), int.unsigned().wrapping_sub(part.unsigned()));
        self.binary(BinOp::Add, part.into(), rest)
    }

    /// A division that is defined only because of the branch before it.
    fn guarded_division(&mut self) {
        let (dividend, divisor) = (self.operand(self.usual, 1), self.operand(self.usual, 0));
        let (test, ops) = self.dice().pick(&[
            (IntPredicate::Ne, [BinOp::UDiv, BinOp::URem]),
            (IntPredicate::Sgt, [BinOp::SDiv, BinOp::SRem]),
        ]);
        let condition = self.emit(Op::ICmp(test, divisor, Const::zero(self.usual).into()));
        let (if_true, join) = (self.f.add_block("divide"), self.f.add_block("join"));
        let start = self.branch_into(condition, if_true, join);
        let result = self.binary(self.dice().pick(&ops), dividend, divisor);
        self.keep(result);
        self.join_at(join, vec![start]);
    }

    /// The test is for equality, so that most calls go on to the rest of the function.
    fn early_return(&mut self) {
        let value = self.leaf(self.usual);
        let rare = self.dice().constant(self.usual).into();
        let condition = self.emit(Op::ICmp(IntPredicate::Eq, value, rare));
        let (if_true, if_false) = (self.f.add_block("early"), self.f.add_block("rest"));
        let start = self.branch_into(condition, if_true, if_false);
        let result = self.right_operand(self.f.result_type(), 1);
        self.terminate(Op::Return(Some(result)));
        self.enter(if_false, vec![start]);
    }

    /// A block that no path reaches, or only one through a branch that is never taken.
    pub(super) fn unreachable_code(&mut self) {
        let (dead, join) = (self.f.add_block("dead"), self.f.add_block("join"));
        let has_edge = self.chance(30);
        let start = self.terminate(match has_edge {
            true => Op::Branch { condition: false.into(), if_true: dead, if_false: join },
            false => Op::Jump(join),
        });
        self.enter(dead, vec![start.clone()]);
        let (value, zero) = (self.operand(self.usual, 0), Const::zero(self.usual));
        let junk = match self.dice().between(0, 2) {
            0 => {
                let op = self.dice().pick(&[BinOp::SDiv, BinOp::UDiv, BinOp::SRem, BinOp::URem]);
                self.binary(op, self.dice().pick(&[value, Const::int(self.usual, 1).into()]), zero)
            }
            1 if !has_edge => {
                let circular = self.binary(BinOp::Add, value, Const::int(self.usual, 1));
                self.f.set_operand(inst(circular), 0, circular);
                circular
            }
            _ => self.expression(self.usual, 1),
        };
        self.scope.variables[0] = junk;
        let terminator = match self.dice().between(0, 5) {
            0 => Op::Unreachable,
            1 | 2 => {
                let (next, condition) = (self.f.add_block("dead"), self.condition());
                self.jump_into(next);
                Op::Branch { condition, if_true: self.dice().pick(&[dead, next]), if_false: join }
            }
            _ => Op::Jump(join),
        };
        let rejoins = terminator != Op::Unreachable;
        let end = self.terminate(terminator);
        self.enter(join, if rejoins { vec![start, end] } else { vec![start] });
    }

    pub(super) fn condition(&mut self) -> Value {
        if self.chance(self.recipe().constants) {
            return self.constant_expression(Type::I1, self.dice().between(1, 2));
        }
        if self.chance(75) { self.comparison(Type::I1, 1) } else { self.expression(Type::I1, 2) }
    }

    /// Ends the current block, and gives what holds on the edges out of it.
    pub(super) fn terminate(&mut self, terminator: Op) -> Scope {
        self.f.set_terminator(self.scope.block, terminator);
        self.count_instruction();
        self.scope.clone()
    }

    /// Jumps to `block`, and goes on there. Gives the edge.
    pub(super) fn jump_into(&mut self, block: Block) -> Scope {
        let edge = self.terminate(Op::Jump(block));
        self.enter(block, vec![edge.clone()]);
        edge
    }

    /// Branches, and goes on in `if_true`. Gives the edge to `if_false`.
    pub(super) fn branch_into(
        &mut self,
        condition: Value,
        if_true: Block,
        if_false: Block,
    ) -> Scope {
        let edge = self.terminate(Op::Branch { condition, if_true, if_false });
        self.enter(if_true, vec![edge.clone()]);
        edge
    }

    /// Jumps to `block`, which the other `edges` lead to as well, and goes on there.
    pub(super) fn join_at(&mut self, block: Block, mut edges: Vec<Scope>) {
        edges.push(self.terminate(Op::Jump(block)));
        self.enter(block, edges);
    }

    /// A phi of a loop's header, which still lacks its entry for the latch.
    pub(super) fn open_phi(&mut self, from: Block, first: Value) -> Value {
        self.emit(Op::Phi(Phi::new(self.f.type_of(first), [(from, first)])))
    }

    /// Goes on in `block`, which `edges` lead to. A variable on which they differ becomes a phi.
    pub(super) fn enter(&mut self, block: Block, edges: Vec<Scope>) {
        let last = self.f.blocks().into_iter().rfind(|&b| self.f.find_terminator(b).is_some());
        self.f.move_block_after(block, last.expect("an edge comes from a terminator"));
        self.scope = Scope { block, ..edges[0].clone() };
        for edge in &edges[1..] {
            keep_common_start(&mut self.scope.values, &edge.values);
            keep_common_start(&mut self.scope.places, &edge.places);
        }
        for (index, &first) in edges[0].variables.iter().enumerate() {
            if edges.iter().any(|edge| edge.variables[index] != first) {
                let entries = edges.iter().map(|edge| (edge.block, edge.variables[index]));
                let phi = Phi::new(self.f.type_of(first), entries);
                self.scope.variables[index] = self.emit(Op::Phi(phi));
            }
        }
    }
}

fn keep_common_start<T: PartialEq>(list: &mut Vec<T>, other: &[T]) {
    list.truncate(list.iter().zip(other).take_while(|(a, b)| a == b).count());
}
