use whittle_ir::Table;

use super::{Position, Segment};
use crate::mir::{MBlock, MFunction, MInst};

/// Counts through a function from top to bottom, with two positions for each instruction. It reads
/// at an even one, and writes at the odd one that follows. So what an instruction reads for the
/// last time can share a register with what it writes.
#[derive(Clone, Debug)]
pub struct Numbering {
    extents: Table<MBlock, Segment>,
    /// Where each block starts to branch.
    exits: Table<MBlock, Position>,
    /// The block of each instruction.
    blocks: Vec<MBlock>,
}

impl Numbering {
    /// Numbers the instructions of `f`, in the order of its blocks.
    pub fn new(f: &MFunction) -> Numbering {
        let (mut extents, mut exits, mut blocks) = (Table::new(), Table::new(), Vec::new());
        for &block in &f.order {
            let start = 2 * blocks.len() as Position;
            blocks.resize(blocks.len() + f[block].insts.len(), block);
            extents[block] = Segment::new(start, 2 * blocks.len() as Position);
            exits[block] = start + 2 * f[block].first_branch() as Position;
        }
        Numbering { extents, exits, blocks }
    }

    /// The positions of a block. Its `end` is the `start` of the next.
    pub fn extent(&self, block: MBlock) -> Segment {
        self.extents[block]
    }

    /// The instructions of a block, each with the position at which it reads.
    pub fn insts<'f>(
        &self,
        f: &'f MFunction,
        block: MBlock,
    ) -> impl DoubleEndedIterator<Item = (Position, &'f MInst)> + use<'f> {
        let start = self.extents[block].start;
        let insts = f[block].insts.iter().enumerate();
        insts.map(move |(index, inst)| (start + 2 * index as Position, inst))
    }

    /// The block that a position is in.
    pub fn block_at(&self, position: Position) -> MBlock {
        self.blocks[position as usize / 2]
    }

    /// Cuts `segment` where one block ends and the next starts.
    pub fn by_block(&self, mut segment: Segment) -> impl Iterator<Item = (MBlock, Segment)> {
        std::iter::from_fn(move || {
            let block = (segment.start < segment.end).then(|| self.block_at(segment.start))?;
            let first = Segment::new(segment.start, segment.end.min(self.extents[block].end));
            segment.start = first.end;
            Some((block, first))
        })
    }

    /// Where a block starts to branch, after which nothing can be added to it.
    pub(crate) fn exit(&self, block: MBlock) -> Position {
        self.exits[block]
    }

    /// The position after the last.
    pub(crate) fn end(&self) -> Position {
        2 * self.blocks.len() as Position
    }
}
