//! After any sequence of changes, a function's books equal those worked out from scratch.

use fastrand::Rng;
use whittle_ir::{BinOp, Block, Function, Inst, Int, Op, Signature, Symbol, Type, Value};

#[test]
fn the_books_keep_themselves() {
    for seed in 0..150 {
        let mut f = Function::new(Symbol::new("f"), Signature::new(Type::I8, &[Type::I8; 2]));
        let entry = f.add_block("entry");
        f.set_terminator(entry, Op::Unreachable);
        let mut editor = Editor { f, rng: Rng::with_seed(seed) };
        for _ in 0..150 {
            let before = editor.f.clone();
            editor.change();
            let f = &editor.f;
            check_uses(f);
            check_edges(f);
            check_order(f);
            assert!(f.version() > before.version() || f.to_string() == before.to_string());
            assert!(f.graph_version() > before.graph_version() || graph(f) == graph(&before));

            let mut renumbered = f.clone();
            renumbered.renumber();
            check_uses(&renumbered);
            check_edges(&renumbered);
            check_order(&renumbered);
            assert_eq!(renumbered.to_string(), f.to_string());
            assert_eq!(renumbered.inst_capacity(), f.inst_count());

            // The printer makes names up in the order of the ids, so it must have none to make up.
            for (inst, number) in renumbered.insts().into_iter().zip(0..) {
                if renumbered.type_of(inst) != Type::Void {
                    renumbered.set_name(inst, &*format!("v{number}"));
                }
            }
            for (block, number) in renumbered.blocks().into_iter().zip(0..) {
                renumbered.set_block_name(block, &*format!("b{number}"));
            }
            let text = renumbered.to_string();
            renumbered.renumber_as_written();
            check_uses(&renumbered);
            check_edges(&renumbered);
            assert!(renumbered.insts().is_sorted() && renumbered.blocks().is_sorted());
            assert_eq!(renumbered.to_string(), text);
        }
    }
}

struct Editor {
    f: Function,
    rng: Rng,
}

impl Editor {
    /// One change, as a pass would make it: it gives phis entries only for edges that it adds.
    fn change(&mut self) {
        let (block, other, value) = (self.block(), self.block(), self.value());
        let anywhere = self.rng.choice(self.f.insts_in(block)).unwrap();
        let anywhere = if self.f[anywhere].is_phi() { self.f.terminator(block) } else { anywhere };
        let plain = self.inst().filter(|&inst| !self.f[inst].is_phi());
        match (self.rng.u8(..17), self.inst(), plain) {
            (0, ..) => {
                let new = self.f.add_block("new");
                self.end(new);
            }
            (1 | 2, ..) => self.end(block),
            (3 | 4, ..) => {
                let op = Op::Binary(BinOp::Add, value, self.value());
                self.f.before(anywhere).insert(op);
            }
            (5, ..) => {
                self.f.at_start(block).phi(Type::I8);
                self.f
                    .predecessors(block)
                    .into_iter()
                    .for_each(|from| self.add_entries(from, block));
            }
            (6, Some(inst), _) if value != inst.into() => self.f.replace(inst, value),
            (7, Some(inst), _) if self.f.users(inst).iter().all(|&user| user == inst) => {
                self.f.erase(inst)
            }
            (7, Some(inst), _) => self.f.replace_all_uses(inst, value),
            (8, Some(inst), _) => {
                if let Some(index) = self.rng.choice(0..self.f.operands(inst).len()) {
                    self.f.set_operand(inst, index, value);
                    assert_eq!(self.f[inst].operand(index), Some(value));
                }
            }
            (9, _, Some(inst)) => self.f.set_op(inst, Op::Freeze(value)),
            (10, _, Some(inst)) if self.rng.bool() => self.f.move_before(inst, anywhere),
            (10, _, Some(inst)) => self.f.move_to_end(inst, block),
            (11, ..) => _ = self.f.split_block(anywhere, "tail"),
            (12, ..) => {
                if let Some(to) = self.rng.choice(self.f.successors(block)) {
                    let before = self.entries(block, to);
                    let middle = self.f.split_edge(block, to, "middle");
                    assert_eq!(self.entries(middle, to), before);
                }
            }
            (13, ..) if block != other => {
                self.f.erase_block(block);
                for from in self.f.blocks() {
                    if self.f.successors(from).contains(&block) {
                        self.end(from);
                    }
                }
            }
            (14, ..) if self.rng.bool() => self.f.move_block_after(block, other),
            (14, ..) => self.f.move_block_before(block, other),
            (15, ..) => _ = self.f.add_param(Type::I8),
            (16, ..) => {
                if let Some(param) = self.rng.choice(self.f.params()) {
                    self.f.replace_all_uses(param, Int::new(8, 0));
                    self.f.remove_param(param);
                }
            }
            _ => {}
        }
    }

    fn end(&mut self, block: Block) {
        let (value, default) = (self.value(), self.block());
        let cases = (0..self.rng.u128(..4)).map(|case| (Int::new(8, case), self.block())).collect();
        let op = match self.rng.u8(..5) {
            0 => Op::Return(Some(value)),
            1 => Op::Jump(default),
            2 => Op::Branch { condition: true.into(), if_true: default, if_false: self.block() },
            _ => Op::Switch { value, default, cases },
        };
        let mut kept = self.f.successors(block);
        kept.retain(|&old| op.targets().any(|new| new == old));
        self.f.set_terminator(block, op);
        for to in self.f.successors(block).into_iter().filter(|to| !kept.contains(to)) {
            self.add_entries(block, to);
        }
    }

    fn add_entries(&mut self, from: Block, to: Block) {
        for phi in self.f.phis(to) {
            let value = self.value();
            self.f.set_incoming(phi, from, value);
        }
    }

    fn entries(&self, from: Block, to: Block) -> Vec<Option<Value>> {
        let entry = |phi| if let Op::Phi(phi) = &self.f[phi] { phi.value_from(from) } else { None };
        self.f.phis(to).into_iter().map(entry).collect()
    }

    fn block(&mut self) -> Block {
        self.rng.choice(self.f.blocks()).unwrap()
    }

    fn inst(&mut self) -> Option<Inst> {
        let mut insts = self.f.insts();
        insts.retain(|&inst| !self.f[inst].is_terminator());
        self.rng.choice(insts)
    }

    fn value(&mut self) -> Value {
        let value = match self.rng.u8(..5) {
            0 => None,
            1 => self.rng.choice(self.f.params()).map(Value::from),
            _ => self.inst().map(Value::from),
        };
        value.unwrap_or(Int::new(8, 1).into())
    }
}

fn check_uses(f: &Function) {
    let mut expected = Vec::new();
    for user in f.insts() {
        let operands =
            f[user].operands().enumerate().filter(|(_, value)| value.as_const().is_none());
        expected.extend(operands.map(|(index, value)| (user, index, value)));
    }
    let mut actual = Vec::new();
    for value in
        f.params().into_iter().map(Value::from).chain(f.insts().into_iter().map(Value::from))
    {
        actual.extend(f.uses(value).into_iter().map(|used| (used.user, used.index(), value)));
    }
    expected.sort_by_key(|&(user, index, _)| (user, index));
    actual.sort_by_key(|&(user, index, _)| (user, index));
    assert_eq!(actual, expected, "{f}");
}

fn check_edges(f: &Function) {
    let sorted = |mut blocks: Vec<Block>| {
        blocks.sort();
        blocks
    };
    let graph = graph(f);
    for to in f.blocks() {
        let mut expected = Vec::new();
        for (from, targets) in &graph {
            let edges = targets.iter().filter(|&&target| target == to).count();
            assert_eq!(f.edge_count(*from, to), edges, "{f}");
            expected.extend((edges > 0).then_some(*from));
        }
        let expected = sorted(expected);
        assert_eq!(sorted(f.predecessors(to)), expected, "{f}");
        for phi in f.phis(to) {
            let Op::Phi(phi) = &f[phi] else { unreachable!() };
            assert_eq!(sorted(phi.incoming().map(|(from, _)| from).collect()), expected, "{f}");
        }
    }
}

fn check_order(f: &Function) {
    for block in f.blocks() {
        let mut backwards: Vec<_> =
            std::iter::successors(Some(f.terminator(block)), |&inst| f.previous(inst)).collect();
        backwards.reverse();
        assert_eq!(backwards, f.insts_in(block));
        assert!(backwards.iter().all(|&inst| f.block_of(inst) == block));
    }
}

fn graph(f: &Function) -> Vec<(Block, Vec<Block>)> {
    f.blocks()
        .into_iter()
        .map(|block| (block, f[f.terminator(block)].targets().collect()))
        .collect()
}
