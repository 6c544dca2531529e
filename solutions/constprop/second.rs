//! Optimistic constant propagation, after Wegman and Zadeck: solve first, and rewrite afterwards.
//!
//! The solver supposes that only the entry runs and that nothing varies, and gives up no more of
//! that than it must. A value changes at most twice and an edge opens once, so it ends. What is
//! left agrees with every instruction that can run, so it is true of every run.

use whittle_pass::*;

/// Propagates constants through `f` until there is nothing left to learn.
pub fn run(f: &mut Function, cx: &Context) {
    let Findings { known, is_reached, .. } = Findings::solve(f, cx);
    for inst in f.insts() {
        if let Known::Always(constant) = known[inst] {
            f.replace(inst, constant);
        }
    }
    for block in f.blocks() {
        if !is_reached[block] {
            f.erase_block(block);
        } else if let Some(target) = decided_target(&f[f.terminator(block)]) {
            f.set_terminator(block, Op::Jump(target));
        }
    }
}

/// What an instruction has been seen to give. It only ever moves down this list.
#[derive(Clone, Copy, Default, PartialEq)]
enum Known {
    #[default]
    Nothing,
    Always(Const),
    Varies,
}

#[derive(Default)]
struct Findings {
    known: Table<Inst, Known>,
    is_reached: Table<Block, bool>,
    open_edges: OrderedSet<(Block, Block)>,
    /// Blocks that have been reached, but not yet looked into.
    new_blocks: Vec<Block>,
    /// Instructions whose users have yet to hear of a change.
    changed: Vec<Inst>,
}

impl Findings {
    fn solve(f: &Function, cx: &Context) -> Findings {
        let mut findings = Findings::default();
        findings.reach(f.entry());
        loop {
            // A block is looked into after its dominators, so its operands have been seen.
            if let Some(block) = findings.new_blocks.pop() {
                for inst in f.insts_in(block) {
                    findings.evaluate(f, cx, inst);
                }
            } else if let Some(inst) = findings.changed.pop() {
                findings.tell_users(f, cx, inst);
            } else {
                return findings;
            }
        }
    }

    fn of(&self, value: Value) -> Known {
        match value {
            Value::Inst(inst) => self.known[inst],
            Value::Const(constant) => Known::Always(constant),
            Value::Param(_) => Known::Varies,
        }
    }

    /// Notes one more thing that `inst` may give.
    fn observe(&mut self, inst: Inst, seen: Known) {
        let old = self.known[inst];
        if seen != Known::Nothing && seen != old && old != Known::Varies {
            self.known[inst] = if old == Known::Nothing { seen } else { Known::Varies };
            self.changed.push(inst);
        }
    }

    fn reach(&mut self, block: Block) {
        if !std::mem::replace(&mut self.is_reached[block], true) {
            self.new_blocks.push(block);
        }
    }

    fn open_edge(&mut self, f: &Function, from: Block, to: Block) {
        if self.open_edges.insert((from, to)) {
            self.reach(to);
            for phi in f.phis(to) {
                self.observe(phi, self.of(f.incoming(phi, from)));
            }
        }
    }

    fn tell_users(&mut self, f: &Function, cx: &Context, inst: Inst) {
        for used in f.uses(inst) {
            let block = f.block_of(used.user);
            if let Op::Phi(phi) = &f[used.user] {
                let from = phi.block_at(used.index()).expect("each operand of a phi has a block");
                if self.open_edges.contains(&(from, block)) {
                    self.observe(used.user, self.known[inst]);
                }
            } else if self.is_reached[block] {
                self.evaluate(f, cx, used.user);
            }
        }
    }

    fn evaluate(&mut self, f: &Function, cx: &Context, inst: Inst) {
        // A phi is told of one entry at a time, so that a wide one is not read over and over.
        if f[inst].is_phi() || self.known[inst] == Known::Varies {
            return;
        }
        let op = f[inst].map_operands(|operand| match self.of(operand) {
            Known::Always(constant) => constant.into(),
            _ => operand,
        });
        let block = f.block_of(inst);
        if let Some(target) = decided_target(&op) {
            self.open_edge(f, block, target);
        } else if op.is_terminator() {
            op.targets().for_each(|target| self.open_edge(f, block, target));
        } else {
            self.observe(inst, cx.fold(&op).map_or(Known::Varies, Known::Always));
        }
    }
}

/// Where a branch or `switch` on a known integer goes.
fn decided_target(op: &Op) -> Option<Block> {
    match *op {
        Op::Branch { condition, if_true, if_false } => {
            Some(if condition.as_int()?.is_one() { if_true } else { if_false })
        }
        Op::Switch { value, default, ref cases } => {
            let value = value.as_int()?;
            Some(cases.iter().find(|&&(case, _)| case == value).map_or(default, |&(_, to)| to))
        }
        _ => None,
    }
}
