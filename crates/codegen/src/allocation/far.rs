//! Values that live too far to be followed.
//!
//! Liveness and allocation take a step for each value in each block that it is live in, and a
//! generated function may have thousands of both. Few of those values could have a register. So once
//! an allowance is spent, each that is seldom mentioned on its long way goes on the stack beforehand.

use whittle_ir::{OrderedMap, Table};

use super::mentions::{Mention, mentions, roles};
use crate::mir::{Lists, MBlock, MFunction, MInst, Reg, Role, StackSlot, VReg};

/// A function with no more blocks than this is never too much work.
const FEW_BLOCKS: usize = 200;
/// The edges that values may be live on: for the function, for each block, and for each mention.
const EDGES: usize = 100_000;
const EDGES_PER_BLOCK: usize = 50;
const EDGES_PER_MENTION: usize = 32;

/// Gives each value of `f` that lives too far a slot, and a new register at each mention.
pub(crate) fn spill_far_values(f: &mut MFunction) {
    if f.order.len() <= FEW_BLOCKS {
        return;
    }
    let far = far_values(f);
    if far.is_empty() {
        return;
    }
    let slot = |vreg| (vreg, Some(f.new_spill_slot(f.class(vreg))));
    let slots: Table<VReg, Option<StackSlot>> = far.into_iter().map(slot).collect();
    for block in f.order.clone() {
        for mut inst in std::mem::take(&mut f[block].insts) {
            let (mut stand_ins, mut stores) = (OrderedMap::default(), Vec::new());
            for (vreg, role) in roles(&inst) {
                let (Some(slot), class) = (slots[vreg], f.class(vreg)) else { continue };
                let near = *stand_ins.entry(vreg).or_insert_with(|| f.new_vreg(class));
                f[block]
                    .insts
                    .extend((role != Role::Def).then(|| MInst::reload(class, near, slot)));
                stores.extend((role != Role::Use).then(|| MInst::spill(class, slot, near)));
            }
            inst.for_each_reg_mut(|reg, _| {
                if let Reg::Virtual(vreg) = reg {
                    *vreg = *stand_ins.get(vreg).unwrap_or(vreg);
                }
            });
            if !inst.is_idle() {
                f[block].insts.extend([inst].into_iter().chain(stores));
            }
        }
    }
}

fn far_values(f: &MFunction) -> Vec<VReg> {
    let (mut walker, mut spare) = (Walker::new(f), EDGES + EDGES_PER_BLOCK * f.order.len());
    f.vregs().filter(|&vreg| !walker.walk(vreg, &mut spare, |_| {})).collect()
}

/// Follows one value at a time back from its reads to its writes.
pub(super) struct Walker {
    mentions: Lists<VReg, Mention>,
    predecessors: Lists<MBlock, MBlock>,
    /// The latest value that each block was found to write, and to have live on entry.
    written: Table<MBlock, Option<VReg>>,
    live_in: Table<MBlock, Option<VReg>>,
}

impl Walker {
    pub fn new(f: &MFunction) -> Walker {
        let (written, live_in) = Default::default();
        Walker { mentions: mentions(f), predecessors: f.predecessors(), written, live_in }
    }

    /// Shows `visit` each block that `vreg` is live into, and says whether it got to them all. For
    /// more edges than its mentions pay for, it draws on `spare`.
    pub fn walk(&mut self, vreg: VReg, spare: &mut usize, mut visit: impl FnMut(MBlock)) -> bool {
        let mut pending = Vec::new();
        for &Mention { block, role, .. } in &self.mentions[vreg] {
            let is_exposed = role != Role::Def && self.written[block] != Some(vreg);
            pending.extend(is_exposed.then_some(block));
            if role != Role::Use {
                self.written[block] = Some(vreg);
            }
        }
        let mut left = *spare + EDGES_PER_MENTION * self.mentions[vreg].len();
        while let Some(block) = pending.pop() {
            if self.live_in[block].replace(vreg) != Some(vreg) {
                let earlier = &self.predecessors[block];
                if earlier.len() > left {
                    *spare = 0;
                    return false;
                }
                left -= earlier.len();
                pending.extend(earlier.iter().filter(|&&from| self.written[from] != Some(vreg)));
                visit(block);
            }
        }
        *spare = left.min(*spare);
        true
    }
}
