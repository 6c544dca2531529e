//! Stack slots for virtual registers, shared so that frames stay small.
//!
//! This needs no liveness analysis. Number the instructions in order, and cut the list wherever no
//! backward branch passes over. Control never crosses a cut backward, so a value is dead before the
//! stretch that first names it and after the one that last does. A value that only one block names
//! is dead outside its first and last mention.

use whittle_ir::Table;

use super::slots::SlotPool;
use crate::Position;
use crate::mir::{MBlock, MFunction, Reg, StackSlot, VReg};

/// Where each virtual register lives.
pub(crate) struct Homes {
    lives: Table<VReg, Life>,
    slots: Table<VReg, Option<StackSlot>>,
    pool: SlotPool,
}

/// The positions outside which a value is surely dead. Here an instruction has only one.
#[derive(Clone, Copy, Default)]
struct Life {
    start: Position,
    end: Position,
}

impl Homes {
    pub fn new(f: &MFunction) -> Homes {
        let stretches = stretches(f);
        let mut first_block: Table<VReg, Option<MBlock>> = Table::new();
        let mut lives: Table<VReg, Life> = Table::new();
        let insts =
            f.order.iter().flat_map(|&block| f[block].insts.iter().map(move |i| (block, i)));
        for (position, (block, inst)) in (0..).zip(insts) {
            inst.for_each_reg(|reg, _| {
                let Reg::Virtual(vreg) = reg else { return };
                lives[vreg] = match first_block[vreg] {
                    None => Life { start: position, end: position },
                    Some(first) if first == block => Life { end: position, ..lives[vreg] },
                    Some(first) => {
                        Life { start: stretches[first].start, end: stretches[block].end }
                    }
                };
                first_block[vreg].get_or_insert(block);
            });
        }
        Homes { lives, slots: Table::new(), pool: SlotPool::default() }
    }

    /// Whether `vreg` may be read once the instruction at `position` has run.
    pub fn is_needed_after(&self, vreg: VReg, position: Position) -> bool {
        self.lives[vreg].end > position
    }

    /// The slot of `vreg`. A value that never asks for one takes no room.
    pub fn slot(&mut self, f: &mut MFunction, vreg: VReg) -> StackSlot {
        let Life { start, end } = self.lives[vreg];
        *self.slots[vreg].get_or_insert_with(|| self.pool.take(f, f.class(vreg), start, end))
    }
}

/// For each block, the stretch between two cuts that it is in. Its `end` is past its last
/// instruction, after which a loop may still go round.
fn stretches(f: &MFunction) -> Table<MBlock, Life> {
    let mut extents: Table<MBlock, Life> = Table::new();
    let mut start = 0;
    for &block in &f.order {
        extents[block] = Life { start, end: start + f[block].insts.len() as Position };
        start = extents[block].end;
    }

    let mut stretches: Vec<Life> = Vec::new();
    for &block in &f.order {
        let mut stretch = extents[block];
        let targets = f[block].branches().iter().flat_map(|inst| inst.targets());
        let earliest = targets.map(|target| extents[target].start).min().unwrap_or(Position::MAX);
        while let Some(passed_over) = stretches.pop_if(|last| last.end > earliest) {
            stretch.start = passed_over.start;
        }
        stretches.push(stretch);
    }

    for &block in &f.order {
        let start = extents[block].start;
        extents[block] = stretches[stretches.partition_point(|stretch| stretch.end <= start)];
    }
    extents
}
