//! Removes each comparison that an instruction before it has done, or can do as well.

use crate::aarch64::opcodes::*;
use crate::mir::traits::{PINNED, READS_FLAGS, SETS_FLAGS};
use crate::mir::{MFunction, MInst};

/// How far back that instruction is looked for.
const REACH: usize = 8;

/// No register of `f` that is compared may be written twice.
pub fn remove_comparisons(f: &mut MFunction) {
    for block in f.order.clone() {
        let mut kept: Vec<MInst> = Vec::new();
        for inst in std::mem::take(&mut f[block].insts) {
            let start = kept.len().saturating_sub(REACH);
            if !matches!(inst.opcode, CMP | CMN | TST | FCMP) || !absorb(&mut kept[start..], &inst)
            {
                kept.push(inst);
            }
        }
        f[block].insts = kept;
    }
}

/// Makes the flags after `before` those that `comparison` would set, if that is free.
fn absorb(before: &mut [MInst], comparison: &MInst) -> bool {
    let mut are_flags_free = true;
    for inst in before.iter_mut().rev() {
        let has_same_sources = inst.operands.get(1..) == Some(&comparison.operands[..]);
        match (comparison.opcode, inst.opcode) {
            (CMP, SUBS) | (CMN, ADDS) => return has_same_sources,
            (CMP, SUB) if has_same_sources && are_flags_free => inst.opcode = SUBS,
            (CMN, ADD) if has_same_sources && are_flags_free => inst.opcode = ADDS,
            (_, other) if other.has(SETS_FLAGS | PINNED) => {
                return (other, &inst.operands) == (comparison.opcode, &comparison.operands);
            }
            (_, other) => {
                are_flags_free &= !other.has(READS_FLAGS);
                continue;
            }
        }
        return true;
    }
    false
}
