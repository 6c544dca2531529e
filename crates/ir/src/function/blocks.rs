use super::{BlockData, Chain, Edges, Function, LoopHints};
use crate::{Block, Const, Id, Inst, Name, Op, Printer, Span};

/// # Changing blocks and edges
impl Function {
    /// Adds an empty block at the end. It needs a terminator before the pass is over.
    pub fn add_block(&mut self, name: impl Into<Name>) -> Block {
        let block = Block::new(self.blocks.len() as u32);
        self.blocks.push(BlockData {
            name: name.into(),
            span: None,
            erased: false,
            insts: Chain::EMPTY,
            predecessors: Default::default(),
        });
        self.block_order.insert(&mut self.block_links, block, None);
        self.graph_changed();
        block
    }

    /// Ends `block` with `op`, in place of any terminator that it had. The phis of a block that is
    /// no longer a successor lose their entry for `block`.
    #[track_caller]
    pub fn set_terminator(&mut self, block: Block, op: Op) {
        assert!(op.is_terminator(), "`{}` cannot end a block", op.opcode());
        match self.find_terminator(block) {
            Some(terminator) => self.set_op(terminator, op),
            None => _ = self.insert(block, None, op),
        }
    }

    /// Erases `block` and all its instructions. The phis of its successors lose their entry for it,
    /// and whatever else uses its values gets poison.
    ///
    /// Blocks that still lead to it must be erased or redirected before the pass is over, so dead
    /// blocks can go in any order.
    #[track_caller]
    pub fn erase_block(&mut self, block: Block) {
        self.set_terminator(block, Op::Unreachable);
        for inst in self.insts_in(block) {
            self.replace(inst, Const::Poison(self.type_of(inst)));
        }
        self.block_order.remove(&mut self.block_links, block);
        self.blocks[block.index()].erased = true;
        self.graph_changed();
    }

    /// Erases the [blocks that cannot be reached](Self::unreachable_blocks). Says whether there were any.
    pub fn erase_unreachable_blocks(&mut self) -> bool {
        let dead = self.unreachable_blocks();
        dead.iter().for_each(|&block| self.erase_block(block));
        !dead.is_empty()
    }

    /// Moves `inst` and all that follows it in its block to a new block, which the old one jumps to.
    #[track_caller]
    pub fn split_block(&mut self, inst: Inst, name: impl Into<Name>) -> Block {
        let head = self.block_of(inst);
        let tail = self.add_block(name);
        self.move_block_after(tail, head);
        let mut next = Some(inst);
        while let Some(inst) = next {
            next = self.next(inst);
            self.move_to_end(inst, tail);
        }
        self.set_terminator(head, Op::Jump(tail));
        tail
    }

    /// Puts a new block on the way from `from` to `to`.
    ///
    /// # Panics
    /// If there is no such edge.
    #[track_caller]
    pub fn split_edge(&mut self, from: Block, to: Block, name: impl Into<Name>) -> Block {
        let hints = self.edge_hints(from, to);
        let middle = self.add_block(name);
        self.move_block_after(middle, from);
        self.set_terminator(middle, Op::Jump(to));
        self.set_edge_hints(middle, to, hints);
        self.rename_predecessor(to, from, middle);
        self.redirect(from, to, middle);
        middle
    }

    /// Makes the terminator of `from` lead to `new` wherever it led to `old`. The phis of `old`
    /// lose their entry for `from`, and those of `new` are yours to give one.
    ///
    /// # Panics
    /// If there is no such edge.
    #[track_caller]
    pub fn redirect(&mut self, from: Block, old: Block, new: Block) {
        let terminator = self.terminator(from);
        let Some(&Edges { count, first, .. }) = self.block(old).predecessors.get(from) else {
            let printer = Printer::new(self);
            let (from, old) = (printer.block_name(from), printer.block_name(old));
            panic!("there is no edge from `%{from}` to `%{old}`");
        };
        self.block(new);
        if old == new {
            return;
        }
        self.blocks[old.index()].predecessors.remove(from);
        self.forget_predecessor(old, from);
        self.blocks[new.index()].add_edges(from, count, first).hints = LoopHints::empty();
        self.graph_changed();

        let op = &mut self.inst_mut(terminator).op;
        let mut index = first as usize;
        for _ in 0..count {
            while *op.target_mut(index).expect("the edges are counted") != old {
                index += 1;
            }
            *op.target_mut(index).expect("it was just found") = new;
        }
    }

    /// Puts `block` just after `previous` in the order of the text. No edge changes.
    #[track_caller]
    pub fn move_block_after(&mut self, block: Block, previous: Block) {
        self.block(previous);
        if block != previous {
            self.place_block(block, self.block_links[previous].next);
        }
    }

    /// Puts `block` just before `next` in the order of the text. The first block is the entry.
    #[track_caller]
    pub fn move_block_before(&mut self, block: Block, next: Block) {
        self.block(next);
        self.place_block(block, Some(next));
    }

    /// Names a block.
    #[track_caller]
    pub fn set_block_name(&mut self, block: Block, name: impl Into<Name>) {
        self.block(block);
        self.blocks[block.index()].name = name.into();
    }

    /// Makes the phis of `block` say `new` where they said `old`.
    #[track_caller]
    pub fn rename_predecessor(&mut self, block: Block, old: Block, new: Block) {
        for phi in self.phis(block) {
            if let Some(value) = self.remove_incoming(phi, old) {
                self.set_incoming(phi, new, value);
            }
        }
    }

    /// Puts `block` before `next`, or at the end.
    #[track_caller]
    pub(crate) fn place_block(&mut self, block: Block, next: Option<Block>) {
        self.block(block);
        if next != Some(block) {
            self.block_order.remove(&mut self.block_links, block);
            self.block_order.insert(&mut self.block_links, block, next);
            self.graph_changed();
        }
    }

    pub(crate) fn set_block_span(&mut self, block: Block, span: Span) {
        self.blocks[block.index()].span = Some(span);
    }

    pub(super) fn add_edges(&mut self, from: Block, terminator: Inst) {
        for (to, first) in self.insts[terminator.index()].op.targets().zip(0..) {
            self.blocks[to.index()].add_edges(from, 1, first);
        }
        if self[terminator].is_terminator() {
            self.graph_changed();
        }
    }

    /// Says whether that was the last edge from `from` to `to`.
    pub(super) fn remove_edge(&mut self, from: Block, to: Block) -> bool {
        self.graph_changed();
        let predecessors = &mut self.blocks[to.index()].predecessors;
        predecessors[from].count -= 1;
        predecessors[from].count == 0 && predecessors.remove(from).is_some()
    }

    pub(super) fn forget_predecessor(&mut self, block: Block, predecessor: Block) {
        if self.contains_block(block) {
            for phi in self.phis(block) {
                self.remove_incoming(phi, predecessor);
            }
        }
    }

    pub(super) fn graph_changed(&mut self) {
        self.reverse_postorder.take();
        self.inst_order.take();
        self.version += 1;
        self.graph_version += 1;
    }
}

impl BlockData {
    /// Notes `count` more edges from `from`, of which one is at `first` in its terminator's targets.
    fn add_edges(&mut self, from: Block, count: u32, first: u32) -> &mut Edges {
        let none = Edges { count: 0, first, hints: LoopHints::empty() };
        let edges = self.predecessors.get_or_insert(from, none);
        (edges.count, edges.first) = (edges.count + count, edges.first.min(first));
        edges
    }
}
