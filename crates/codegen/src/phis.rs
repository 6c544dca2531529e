//! The plain way out of SSA, for `-O0`: always right, at twice the copies.

use std::mem::take;

use whittle_ir::Table;

use crate::mir::{MBlock, MFunction, MInst};

/// Gives each phi a register of its own, which every predecessor fills and only the phi reads. So
/// it does no harm to fill it on the way to somewhere else, or before another phi has been read.
pub(crate) fn copy_twice(f: &mut MFunction) {
    let mut at_end: Table<MBlock, Vec<MInst>> = Table::new();
    for block in f.order.clone() {
        let mut at_start = Vec::new();
        for phi in take(&mut f[block].phis) {
            let class = f.class(phi.result);
            let carrier = f.new_vreg(class);
            at_start.push(MInst::copy(class, phi.result, carrier));
            for (from, value) in phi.incoming {
                at_end[from].push(MInst::copy(class, carrier, value));
            }
        }
        f[block].insert_at_start(at_start);
    }
    for block in f.order.clone() {
        f[block].insert_before_branches(take(&mut at_end[block]));
    }
}
