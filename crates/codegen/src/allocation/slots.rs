//! Shares stack slots among values that are never live at once, so that frames stay small.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Position;
use crate::mir::{Class, MFunction, StackSlot};

/// The slots of 8, 16 and 32 bytes, each with the last position at which it is taken.
#[derive(Default)]
pub(super) struct SlotPool([BinaryHeap<Reverse<(Position, StackSlot)>>; 3]);

impl SlotPool {
    /// A slot from `start` to `end`: one whose last value is dead by then, or else a new one.
    pub fn take(
        &mut self,
        f: &mut MFunction,
        class: Class,
        start: Position,
        end: Position,
    ) -> StackSlot {
        let taken = &mut self.0[class.size().ilog2() as usize - 3];
        let slot = match taken.peek() {
            // `longjmp` goes backward with no branch to show for it.
            Some(&Reverse((until, slot))) if until < start && !f.calls_returns_twice => {
                taken.pop();
                slot
            }
            _ => f.new_spill_slot(class),
        };
        taken.push(Reverse((end, slot)));
        slot
    }
}
