use std::ops::Index;

use super::{Function, NOWHERE};
use crate::{Block, Const, Flags, Id, Inst, Name, Op, OrderedSet, Printer, Span, Type, Value};

/// `f[inst]` is what the instruction does.
impl Index<Inst> for Function {
    type Output = Op;

    #[inline]
    #[track_caller]
    fn index(&self, inst: Inst) -> &Op {
        &self.inst(inst).op
    }
}

/// # Reading instructions
impl Function {
    /// Every instruction, block after block.
    pub fn insts(&self) -> Vec<Inst> {
        self.inst_order.get_or_init(|| self.follow_links()).clone()
    }

    /// The instructions of the blocks that can run, in [reverse postorder](Self::reverse_postorder).
    pub fn reachable_insts(&self) -> Vec<Inst> {
        let in_block = |block| self.block(block).insts.iter(&self.inst_links);
        self.reverse_postorder().into_iter().flat_map(in_block).collect()
    }

    /// Every `alloca`, in whichever block it is.
    pub fn allocas(&self) -> Vec<Inst> {
        self.insts().into_iter().filter(|&inst| matches!(self[inst], Op::Alloca { .. })).collect()
    }

    /// The one value that `inst` can be, if it is a phi that has no other besides itself. With none
    /// at all, that is poison.
    #[track_caller]
    pub fn only_value(&self, inst: Inst) -> Option<Value> {
        let Op::Phi(phi) = &self[inst] else { return None };
        let mut others = self[inst].operands().filter(|&value| value != inst.into());
        let first = others.next().unwrap_or(Const::Poison(phi.ty()).into());
        others.all(|value| value == first).then_some(first)
    }

    fn follow_links(&self) -> Vec<Inst> {
        let mut insts = Vec::with_capacity(self.inst_count);
        for block in self.block_order.iter(&self.block_links) {
            insts.extend(self.block(block).insts.iter(&self.inst_links));
        }
        insts
    }

    /// Whether `inst` is still in the function: it has not been erased.
    #[inline]
    pub fn contains(&self, inst: Inst) -> bool {
        self.insts.get(inst.index()).is_some_and(|data| data.block.is_some())
    }

    /// The block that `inst` is in.
    #[inline]
    #[track_caller]
    pub fn block_of(&self, inst: Inst) -> Block {
        self.inst(inst).block.expect("only an erased instruction has no block")
    }

    /// The instruction after `inst` in its block.
    #[track_caller]
    pub fn next(&self, inst: Inst) -> Option<Inst> {
        self.inst(inst);
        self.inst_links[inst].next
    }

    /// The instruction before `inst` in its block.
    #[track_caller]
    pub fn previous(&self, inst: Inst) -> Option<Inst> {
        self.inst(inst);
        self.inst_links[inst].previous
    }

    /// The values that `inst` reads.
    #[track_caller]
    pub fn operands(&self, inst: Inst) -> Vec<Value> {
        self[inst].operands().collect()
    }

    /// What computes `value`, if an instruction does: one step of a pattern that spans several.
    #[track_caller]
    pub fn op_of(&self, value: Value) -> Option<&Op> {
        Some(&self[value.as_inst()?])
    }

    /// The type of a value.
    #[track_caller]
    pub fn type_of(&self, value: impl Into<Value>) -> Type {
        match value.into() {
            Value::Inst(inst) => self.inst(inst).ty,
            Value::Param(param) => self.signature.params[param.index()].ty,
            Value::Const(constant) => constant.ty(),
        }
    }

    /// The flags of `inst`, such as `nsw`.
    #[inline]
    #[track_caller]
    pub fn flags(&self, inst: Inst) -> Flags {
        self.inst(inst).flags
    }

    /// What a value is called.
    #[track_caller]
    pub fn name_of(&self, value: impl Into<Value>) -> Name {
        match value.into() {
            Value::Inst(inst) => self.inst(inst).name,
            Value::Param(param) => self.params[param.index()].name,
            Value::Const(_) => Name::None,
        }
    }

    /// Where the text had `inst`, or the instruction that it was made for.
    #[track_caller]
    pub fn span_of(&self, inst: Inst) -> Option<Span> {
        Some(self.inst(inst).span).filter(|&span| span != NOWHERE)
    }

    /// `inst` as text, for a message or for debugging. To show many, make one [`Printer`].
    #[track_caller]
    pub fn show(&self, inst: Inst) -> String {
        self.inst(inst);
        Printer::new(self).inst(inst).to_string()
    }
}

/// # Reading blocks
impl Function {
    /// The block at which the function starts. No edge may lead to it.
    #[track_caller]
    pub fn entry(&self) -> Block {
        let Some(entry) = self.block_order.first else { panic!("{} has no blocks", self.name) };
        entry
    }

    /// Every block, in the order of the text.
    pub fn blocks(&self) -> Vec<Block> {
        self.block_order.iter(&self.block_links).collect()
    }

    /// The blocks that can be reached from the entry, each after all of its predecessors but those
    /// that close a loop. In this order every value is defined before it is used, except by phis.
    pub fn reverse_postorder(&self) -> Vec<Block> {
        self.reverse_postorder.get_or_init(|| self.search_depth_first()).clone()
    }

    /// The blocks to which no path leads from the entry, in the order of the text.
    pub fn unreachable_blocks(&self) -> Vec<Block> {
        let mut is_reached = vec![false; self.blocks.len()];
        self.reverse_postorder().into_iter().for_each(|block| is_reached[block.index()] = true);
        self.block_order
            .iter(&self.block_links)
            .filter(|block| !is_reached[block.index()])
            .collect()
    }

    fn search_depth_first(&self) -> Vec<Block> {
        let (mut order, mut seen) = (Vec::new(), vec![false; self.blocks.len()]);
        // Under the successors of a block lies the block again, to be finished after them.
        let mut stack = vec![(self.entry(), false)];
        let new = |block| (block, false);
        while let Some((block, is_finished)) = stack.pop() {
            if is_finished {
                order.push(block);
            } else if !std::mem::replace(&mut seen[block.index()], true) {
                stack.push((block, true));
                match self.find_terminator(block).map_or(&Op::Unreachable, |last| &self[last]) {
                    Op::Switch { .. } => stack.extend(self.successors(block).into_iter().map(new)),
                    other => stack.extend(other.targets().map(new)),
                }
            }
        }
        order.reverse();
        order
    }

    /// Whether `block` is still in the function: it has not been erased.
    pub fn contains_block(&self, block: Block) -> bool {
        self.blocks.get(block.index()).is_some_and(|data| !data.erased)
    }

    /// The instructions of `block`, in order.
    #[track_caller]
    pub fn insts_in(&self, block: Block) -> Vec<Inst> {
        self.block(block).insts.iter(&self.inst_links).collect()
    }

    /// The phis with which `block` starts.
    #[track_caller]
    pub fn phis(&self, block: Block) -> Vec<Inst> {
        let insts = self.block(block).insts.iter(&self.inst_links);
        insts.take_while(|&inst| self[inst].is_phi()).collect()
    }

    /// Whether `block` has any [`phis`](Self::phis), without listing them.
    #[track_caller]
    pub fn has_phis(&self, block: Block) -> bool {
        self.first_in(block).is_some_and(|first| self[first].is_phi())
    }

    /// The first instruction of `block`, if it has any.
    #[inline]
    #[track_caller]
    pub fn first_in(&self, block: Block) -> Option<Inst> {
        self.block(block).insts.first
    }

    /// The instruction that ends `block`.
    ///
    /// # Panics
    /// If the block has not been given one yet.
    #[track_caller]
    pub fn terminator(&self, block: Block) -> Inst {
        let Some(terminator) = self.find_terminator(block) else {
            panic!("the block `%{}` has no terminator", self.block_name(block))
        };
        terminator
    }

    /// The instruction that ends `block`, if it has been given one.
    #[track_caller]
    pub fn find_terminator(&self, block: Block) -> Option<Inst> {
        self.block(block).insts.last.filter(|&last| self[last].is_terminator())
    }

    /// The blocks that control can go to from `block`, each once.
    #[track_caller]
    pub fn successors(&self, block: Block) -> Vec<Block> {
        match self.find_terminator(block).map(|terminator| &self[terminator]) {
            Some(&Op::Jump(target)) => vec![target],
            Some(&Op::Branch { if_true, if_false, .. }) if if_true == if_false => vec![if_true],
            Some(&Op::Branch { if_true, if_false, .. }) => vec![if_true, if_false],
            Some(switch @ Op::Switch { .. }) => {
                switch.targets().collect::<OrderedSet<_>>().into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The blocks that control can come to `block` from, each once.
    #[track_caller]
    pub fn predecessors(&self, block: Block) -> Vec<Block> {
        self.block(block).predecessors.entries().iter().map(|&(from, _)| from).collect()
    }

    /// The predecessor of `block`, if it has just one.
    #[track_caller]
    pub fn only_predecessor(&self, block: Block) -> Option<Block> {
        let &[(from, _)] = self.block(block).predecessors.entries() else { return None };
        Some(from)
    }

    /// How many [`predecessors`](Self::predecessors) `block` has, without listing them.
    #[track_caller]
    pub fn predecessor_count(&self, block: Block) -> usize {
        self.block(block).predecessors.entries().len()
    }

    /// How many times the terminator of `from` names `to`.
    #[track_caller]
    pub fn edge_count(&self, from: Block, to: Block) -> usize {
        self.block(to).predecessors.get(from).map_or(0, |edges| edges.count as usize)
    }

    /// What `block` is called. An erased block keeps its name.
    pub fn block_name(&self, block: Block) -> Name {
        self.blocks[block.index()].name
    }

    /// Where the text had the label of `block`.
    #[track_caller]
    pub fn block_span(&self, block: Block) -> Option<Span> {
        self.block(block).span
    }
}
