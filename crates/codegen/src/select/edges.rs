//! The branches that end a block, and what they hand to the phis at the other end.

use std::mem;

use whittle_ir::{Block, Builtin, Name, Op, OrderedMap, Value};

use super::{Machine, Selector, bias};
use crate::legalize::walk;
use crate::mir::common::UNWOUND;
use crate::mir::{Kind, MBlock, MInst, Operand};

impl<'a, M: Machine> Selector<'a, M> {
    pub(super) fn jump(&mut self, to: Block) {
        self.feed_phis(to);
        self.push((self.out.isa.jump)(self.block(to)));
    }

    pub(super) fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) {
        let chance = bias::chance(self.f, &self.survey, self.inst);
        let is_rare = |way: bool| chance.is_some_and(|chance| bias::is_rare(chance, way));
        let edges = [(if_false, is_rare(false)), (if_true, is_rare(true))];
        let landings = edges.map(|(to, is_rare)| {
            // The constants for a way that is seldom taken are not made on every pass.
            let leaves = self.survey.loop_of[to] != self.survey.loop_of[self.f.block_of(self.inst)];
            ((is_rare || leaves) && self.feeds_constants(to)).then(|| self.landing(to))
        });
        let [if_false, if_true] = [0, 1].map(|way| {
            landings[way].unwrap_or_else(|| {
                self.feed_phis(edges[way].0);
                self.block(edges[way].0)
            })
        });
        if self.f.op_of(condition).and_then(Op::builtin) == Some(Builtin::Caught) {
            self.push(MInst::of_kind(Kind::Branch, UNWOUND, &[Operand::Block(if_true)]));
            self.push((self.out.isa.jump)(if_false));
        } else {
            M::branch(self, condition, if_true, if_false);
        }
        let first = &self.out[self.current].branches()[0];
        let is_inverted = first.targets().any(|target| target != if_true);
        self.bias = chance.map(|chance| if is_inverted { 1.0 - chance } else { chance });
    }

    /// Each target gets a landing block, so that no edge of a table ever has to be split.
    pub(super) fn jump_through(
        &mut self,
        index: Value,
        entries: impl DoubleEndedIterator<Item = Block>,
    ) {
        let mut landings = OrderedMap::default();
        let entries =
            entries.rev().map(|to| *landings.entry(to).or_insert_with(|| self.landing(to)));
        let entries: Vec<Operand> = entries.map(Operand::Block).collect();
        let mut branch = M::jump_through(self, self.tables, index);
        branch.operands.push(Operand::JumpTable(self.tables));
        branch.operands.extend(entries.into_iter().rev());
        self.push(branch);
        self.tables += 1;
    }

    /// A new block, on an edge of the present terminator, that goes on to `to`.
    fn landing(&mut self, to: Block) -> MBlock {
        let landing = self.out.new_block(Name::None);
        let from = mem::replace(&mut self.current, landing);
        self.jump(to);
        self.keep_insts(landing);
        self.close(landing);
        self.current = from;
        landing
    }

    fn feeds_constants(&self, to: Block) -> bool {
        self.fed_values(to).any(|value| value.as_const().is_some())
    }

    /// Gives the phis of `to` what they take along the edge from the current block.
    fn feed_phis(&mut self, to: Block) {
        let from = self.f.block_of(self.inst);
        let enters = self.survey.loop_of[to] == Some(to) && self.survey.enters_loop(from, to);
        for (index, (phi, value)) in walk(self.f, to).zip(self.fed_values(to)).enumerate() {
            let vreg = if enters { M::first_value(self, phi, value) } else { self.reg(value) };
            self.wanted[vreg] = true;
            self.feeds.push((self.block(to), index, vreg));
        }
    }

    fn fed_values(&self, to: Block) -> impl Iterator<Item = Value> + use<'a, M> {
        let (f, from) = (self.f, self.f.block_of(self.inst));
        walk(f, to).map_while(move |inst| match &f[inst] {
            Op::Phi(phi) => phi.value_from(from),
            _ => None,
        })
    }
}
