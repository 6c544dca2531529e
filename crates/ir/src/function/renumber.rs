//! Giving back the room of what has been erased.

use super::{Chain, Function, Links, Uses};
use crate::{Block, Id, Inst, Table, Value};

/// # For whoever runs passes
impl Function {
    /// How many instructions it holds memory for, the erased ones and those yet to come included.
    pub fn room(&self) -> usize {
        self.insts.capacity()
    }

    /// Gives back the memory that is held for what is yet to come.
    pub fn shrink(&mut self) {
        // The lists are made anew, since an allocator may shrink one without giving anything back.
        self.insts = self.insts.drain(..).collect();
        self.blocks = self.blocks.drain(..).collect();
    }

    /// Closes the gaps that erased blocks and instructions have left among the ids, so that tables
    /// are short and a walk stays in the cache. Ids keep their order, so no pass can tell, but
    /// **every older id is void**: this is for between passes. It does nothing while an edge still
    /// leads to an erased block.
    pub fn renumber(&mut self) {
        let blocks = (0..).map(Block::new).zip(&self.blocks).filter(|(_, block)| !block.erased);
        let insts = (0..).map(Inst::new).zip(&self.insts).filter(|(_, inst)| inst.block.is_some());
        self.number(blocks.map(|(id, _)| id).collect(), insts.map(|(id, _)| id).collect());
    }

    /// As [`renumber`](Self::renumber), but the ids get the order of the text.
    pub fn renumber_as_written(&mut self) {
        self.number(self.blocks(), self.insts());
    }

    /// Gives each block and instruction its place in these lists as its id.
    fn number(&mut self, blocks: Vec<Block>, insts: Vec<Inst>) {
        if self.blocks.iter().any(|block| block.erased && !block.predecessors.entries().is_empty())
        {
            return;
        }
        let new_block = arrange(&mut self.blocks, blocks, Block::new);
        let new_inst = arrange(&mut self.insts, insts, Inst::new);
        let renumber_users =
            |uses: &mut Uses| uses.iter_mut().for_each(|used| used.user = new_inst[used.user]);

        self.params.iter_mut().for_each(|param| renumber_users(&mut param.uses));
        for inst in &mut self.insts {
            inst.block = inst.block.map(|block| new_block[block]);
            inst.op.change_operands(|old| old.as_inst().map_or(old, |i| Value::Inst(new_inst[i])));
            if inst.op.is_terminator() || inst.op.is_phi() {
                inst.op = inst.op.map_blocks(|block| new_block[block]);
            }
            renumber_users(&mut inst.uses);
        }

        let old_links = std::mem::take(&mut self.inst_links);
        self.inst_links.make_room(self.insts.len());
        for block in &mut self.blocks {
            block.insts = relink(block.insts, &old_links, &mut self.inst_links, &new_inst);
            let edges = block.predecessors.entries().iter();
            block.predecessors = edges.map(|&(from, edges)| (new_block[from], edges)).collect();
        }
        let old_links = std::mem::take(&mut self.block_links);
        self.block_links.make_room(self.blocks.len());
        self.block_order = relink(self.block_order, &old_links, &mut self.block_links, &new_block);
        self.graph_changed();
    }
}

/// Leaves in `items` just those that are `kept`, in that order, and gives the new id of each.
fn arrange<T: Id + PartialEq, D>(
    items: &mut Vec<D>,
    kept: Vec<T>,
    id: fn(u32) -> T,
) -> Table<T, T> {
    let gone = id(u32::MAX);
    let mut ids = Table::filled_with(gone);
    ids.make_room(items.len());
    kept.iter().zip(0..).for_each(|(&old, new)| ids[old] = id(new));
    let mut goals = ids.clone();
    for here in (0..items.len() as u32).map(id) {
        while goals[here] != gone && goals[here] != here {
            let goal = goals[here];
            items.swap(here.index(), goal.index());
            goals[here] = std::mem::replace(&mut goals[goal], goal);
        }
    }
    items.truncate(kept.len());
    ids
}

fn relink<T: Id>(
    chain: Chain<T>,
    old: &Links<T>,
    new: &mut Links<T>,
    ids: &Table<T, T>,
) -> Chain<T> {
    let mut relinked = Chain::EMPTY;
    chain.iter(old).for_each(|item| relinked.insert(new, ids[item], None));
    relinked
}
