//! AArch64, with the conventions of AAPCS64 on Linux, and with Apple's changes to them.

mod convention;
mod emit;
mod immediates;
mod merge;
mod opcodes;
mod registers;
mod routines;
mod select;

use whittle_ir::{Diagnostic, VectorUnit};

use crate::mir::{Address, Base, Kind, MBlock, MFunction, MInst, Operand, RegSet, Role};
use crate::peephole::Peepholes;
use crate::risc::frame::Parts;
use crate::risc::peephole::access_symbol;
use crate::risc::reach::{Ranges, extend_branches};
use crate::{Rules, risc};
use opcodes::*;
pub use {convention::Abi, emit::syntax, select::select};

pub const RULES: Rules = Rules {
    vector_bytes: VectorUnit::Neon.bytes(),
    is_native_on_vectors: select::is_native_on_vectors,
    is_native: select::is_native,
    widest_move: 16,
    prefers_sext: false,
    holds_result: |ints, others| ints.max(others) <= registers::ARGUMENTS as usize,
    vector_passing: convention::vector_passing,
    pads_short_vectors: false,
    pairs_halves: |_| true,
    renamed: &[],
    wide_vector_feature: None,
    va_list_size: convention::VA_LIST_SIZE,
    next_va_arg: convention::next_va_arg,
};

pub fn peephole(f: &mut MFunction) {
    let rewrite =
        |code: &[MInst], live: RegSet| Some((2, access_symbol(code.last_chunk()?, live)?));
    crate::peephole::run(f, &Peepholes { rewrite, flags: None, zero: None });
    // Slots pair up once it is known where they are.
    if let Some(locals) = crate::frame::place_slots(f).ok().filter(|_| !f.has_frame_pointer) {
        locals.resolve(f, Address::at(registers::ROLES.stack, 0), Base::Arguments.into());
    }
    merge::in_blocks(f, merge::all);
}

pub fn lay_out_frame(f: &mut MFunction) -> Result<(), Diagnostic> {
    let roles = registers::ROLES;
    let parts =
        Parts { roles, links_frames: true, one_step: 496, address: ADR, access, merge: merge::all };
    risc::frame::lay_out(f, &parts)?;
    let range = |branch: &MInst| match branch.opcode {
        B | SWITCH => u64::MAX,
        opcode if opcode.stem == TB => 1 << 15,
        _ => 1 << 20,
    };
    extend_branches(f, &Ranges { bytes: emit::most_bytes, range, far_jump: B });
    Ok(())
}

fn access(reg: Operand, address: Address) -> MInst {
    let is_load = matches!(reg, Operand::Reg { role: Role::Def, .. });
    MInst::new(if is_load { LDR } else { STR }, &[reg, address.into()])
}

fn jump(to: MBlock) -> MInst {
    MInst::of_kind(Kind::Branch, B, &[Operand::Block(to)])
}
