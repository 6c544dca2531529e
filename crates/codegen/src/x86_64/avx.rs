//! What changes in a function that may use AVX2.
//!
//! An SSE instruction is slow while the upper half of any `ymm` register holds something. So such a
//! function uses the VEX form of every instruction, and clears those halves before others run.

use std::fmt::{self, Write};

use whittle_ir::Table;

use super::emit;
use super::opcodes::*;
use super::registers::is_xmm;
use crate::Writer;
use crate::mir::{Kind, MBlock, MFunction, MInst, Operand, Reg, Role};

/// Writes `inst`, in its VEX form if it has one. That names a source which SSE takes from the
/// destination.
pub fn write(out: &mut Writer, inst: &MInst) -> fmt::Result {
    let is_vector = |operand: &Operand| matches!(*operand, Operand::Reg { reg: Reg::Physical(preg), .. } if is_xmm(preg));
    let is_sse = inst.operands.iter().any(is_vector) || inst.opcode.stem == CVTT2SI;
    if !is_sse {
        return emit::inst(out, inst);
    }
    let mut inst = inst.clone();
    match inst.operands[..] {
        [cleared] => inst.operands = smallvec::smallvec![cleared; 3],
        [first @ Operand::Reg { role: Role::Both, .. }, ..] => inst.operands.insert(0, first),
        _ => {}
    }
    out.write_char('v')?;
    emit::inst(out, &inst)
}

/// Puts `vzeroupper` before each call and return that a use of a `ymm` register can lead to.
/// Nothing is lost, since no such register is passed, or kept across a call.
pub fn clear_upper_halves(f: &mut MFunction) {
    let mut starts_dirty: Table<MBlock, bool> = Table::new();
    // A block comes back only once, when it is found to start dirty.
    let mut pending = f.order.clone();
    while let Some(block) = pending.pop() {
        if f[block].insts.iter().fold(starts_dirty[block], is_dirty_after) {
            let targets = f[block].insts.iter().flat_map(MInst::targets);
            pending.extend(targets.filter(|&to| !std::mem::replace(&mut starts_dirty[to], true)));
        }
    }
    for block in f.order.clone() {
        let mut is_dirty = starts_dirty[block];
        for inst in std::mem::take(&mut f[block].insts) {
            if is_dirty && goes_elsewhere(&inst) {
                f[block].insts.push(MInst::new(VZEROUPPER, &[]));
            }
            is_dirty = is_dirty_after(is_dirty, &inst);
            f[block].insts.push(inst);
        }
    }
}

fn is_dirty_after(was_dirty: bool, inst: &MInst) -> bool {
    let is_wide = |operand: &Operand| matches!(operand, Operand::Reg { size: 32, .. });
    !goes_elsewhere(inst) && (was_dirty || inst.operands.iter().any(is_wide))
}

fn goes_elsewhere(inst: &MInst) -> bool {
    matches!(inst.kind, Kind::Call | Kind::Leave)
}
