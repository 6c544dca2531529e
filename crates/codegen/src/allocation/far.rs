//! Values that live too far to be followed.
//!
//! Liveness and allocation take a step for each value in each block that it is live in, and a
//! generated function may have thousands of both. Few of those values could have a register. So once
//! an allowance is spent, each that is seldom mentioned on its long way goes on the stack beforehand.

use whittle_ir::{OrderedMap, Table};

use super::mentions::{Mention, mentions, roles};
use crate::mir::{MBlock, MFunction, MInst, Reg, Role, StackSlot, VReg};

/// A function with no more blocks than this is never too much work.
const FEW_BLOCKS: usize = 200;
/// The edges that values may be live on: for the function, for each block, and for each mention.
const EDGES: (usize, usize, usize) = (200_000, 50, 32);

/// Gives each value of `f` that lives too far a slot, and a new register at each mention.
pub(crate) fn spill_far_values(f: &mut MFunction) {
    if f.order.len() <= FEW_BLOCKS {
        return;
    }
    let far = far_values(f);
    if far.is_empty() {
        return;
    }
    let mut slots: Table<VReg, Option<StackSlot>> = Table::new();
    far.into_iter().for_each(|vreg| slots[vreg] = Some(f.new_spill_slot(f.class(vreg))));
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
            if inst.as_copy().is_none_or(|(to, from)| to != from) {
                f[block].insts.extend([inst].into_iter().chain(stores));
            }
        }
    }
}

/// Walks back from the reads of each value to its writes, for as long as it may.
fn far_values(f: &MFunction) -> Vec<VReg> {
    let (mentions, predecessors) = (mentions(f), f.predecessors());
    let [mut written, mut live_in] = [(); 2].map(|()| Table::<MBlock, Option<VReg>>::new());
    let (mut spare, mut pending) = (EDGES.0 + EDGES.1 * f.order.len(), Vec::new());
    let is_far = |&vreg: &VReg| {
        pending.clear();
        for &Mention { block, role, .. } in &mentions[vreg] {
            pending.extend((role != Role::Def && written[block] != Some(vreg)).then_some(block));
            if role != Role::Use {
                written[block] = Some(vreg);
            }
        }
        let (most, mut edges) = (spare + EDGES.2 * mentions[vreg].len(), 0);
        while let Some(block) = pending.pop().filter(|_| edges <= most) {
            if live_in[block].replace(vreg) != Some(vreg) {
                edges += predecessors[block].len();
                let earlier = predecessors[block].iter().take(most);
                pending.extend(earlier.filter(|&&from| written[from] != Some(vreg)));
            }
        }
        spare = spare.min(most.saturating_sub(edges));
        edges > most
    };
    f.vregs().filter(is_far).collect()
}
