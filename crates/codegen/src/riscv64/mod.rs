//! RISC-V: RV64GC, with the LP64D conventions. It has no vectors, so they are taken apart.

mod convention;
mod emit;
mod opcodes;
mod peephole;
mod registers;
mod routines;
mod select;

use whittle_ir::{Diagnostic, Machine};

use crate::mir::{Address, Kind, MBlock, MFunction, MInst, Operand, Role};
use crate::risc::frame::Parts;
use crate::risc::reach::{Ranges, extend_branches};
use crate::{Rules, risc, va_arg};
use opcodes::*;
use registers::by_kind;
pub use {emit::SYNTAX, peephole::PEEPHOLES, select::select};

pub const RULES: Rules = Rules {
    vector_bytes: 0,
    is_native_on_vectors: |_, _| false,
    is_native: select::is_native,
    widest_move: 8,
    prefers_sext: true,
    holds_result: |ints, others| ints + others <= 2,
    vector_passing: convention::vector_passing,
    pads_short_vectors: false,
    pairs_halves: |_| true,
    renamed: &[],
    wide_vector_feature: None,
    va_list_size: 8,
    next_va_arg: va_arg::next_on_stack,
};

pub fn lay_out_frame(f: &mut MFunction) -> Result<(), Diagnostic> {
    let roles = registers::ROLES;
    let parts =
        Parts { roles, links_frames: false, one_step: 2032, address: LA, access, merge: |_, _| {} };
    risc::frame::lay_out(f, &parts)?;
    // The assembler itself makes a conditional branch reach as far as a `j`.
    let range = |branch: &MInst| if branch.opcode == SWITCH { u64::MAX } else { 1 << 20 };
    extend_branches(f, &Ranges { bytes: emit::most_bytes, range, far_jump: JUMP });
    Ok(())
}

fn access(reg: Operand, address: Address) -> MInst {
    let is_load = matches!(reg, Operand::Reg { role: Role::Def, .. });
    let opcode = if is_load { by_kind(reg, LD, FLD) } else { by_kind(reg, SD, FSD) };
    MInst::new(opcode, &[reg, address.into()])
}

fn jump(to: MBlock) -> MInst {
    MInst::of_kind(Kind::Branch, J, &[Operand::Block(to)])
}

/// Whether `number` fits in an instruction.
fn is_small(number: i64) -> bool {
    Machine::RiscV64.is_free_address(1, 0, number)
}
