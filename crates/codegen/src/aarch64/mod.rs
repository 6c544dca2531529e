//! AArch64, with the conventions of AAPCS64 on Linux, and with Apple's changes to them.

mod convention;
mod emit;
mod immediates;
mod opcodes;
mod registers;
mod routines;
mod select;

use whittle_ir::Diagnostic;

use crate::legalize::APPLE_NAMES;
use crate::mir::{Address, Kind, MBlock, MFunction, MInst, Operand, PReg};
use crate::risc::frame::Parts;
use crate::risc::reach::{Ranges, extend_branches};
use crate::{Format, Rules, Steps, Target, risc};
use convention::Abi;
use opcodes::*;

pub(crate) static LINUX: Target = Target {
    rules: RULES,
    select: |legal, module, _| select::select(legal, module, Abi::Standard),
    peephole: |_| {},
    lay_out_frame,
    syntax: emit::syntax(Format::Elf),
    format: Format::Elf,
    extensions: &[],
    // Whittle never touches `x18`, so only the others cannot be reserved.
    meets: &["+reserve-x18"],
    thrown: [PReg(0), PReg(1)],
    float_bans: &["-fp-armv8", "-neon"],
    refused_features: &[
        "+strict-align",
        "+reserve-*",
        "+call-saved-*",
        "+harden-sls-*",
        "+tagged-globals",
    ],
};

pub(crate) static APPLE: Target = Target {
    rules: Rules {
        va_list_size: 8,
        next_va_arg: risc::next_va_arg_on_stack,
        renamed: APPLE_NAMES,
        ..RULES
    },
    select: |legal, module, _| select::select(legal, module, Abi::Apple),
    syntax: emit::syntax(Format::MachO),
    format: Format::MachO,
    ..LINUX
};

const RULES: Rules = Rules {
    vector_bytes: 16,
    is_native_on_vectors: select::is_native_on_vectors,
    is_native: select::is_native,
    widest_move: 16,
    extended_width: 32,
    holds_result: |ints, others| ints.max(others) <= registers::ARGUMENTS as usize,
    vector_passing: convention::vector_passing,
    pads_short_vectors: false,
    pairs_halves: |_| true,
    renamed: &[],
    wide_vector_feature: None,
    va_list_size: convention::VA_LIST_SIZE,
    next_va_arg: convention::next_va_arg,
};

fn lay_out_frame(f: &mut MFunction, _: &Steps) -> Result<(), Diagnostic> {
    let roles = registers::ROLES;
    let parts = Parts { roles, links_frames: true, one_step: 496, address, transfer };
    risc::frame::lay_out(f, &parts)?;
    let range = |branch: &MInst| match branch.opcode {
        B | BR => u64::MAX,
        opcode if opcode.stem == TB => 1 << 15,
        _ => 1 << 20,
    };
    extend_branches(f, &Ranges { bytes: emit::most_bytes, range, far_jump: B });
    Ok(())
}

fn address(to: PReg, address: Address) -> MInst {
    MInst::new(ADR, &[Operand::def(to, 8), address.into()])
}

/// Two registers of a kind go together. Pairs are made from the top, where `x29` and `x30` are.
fn transfer(pregs: &[PReg], lowest: Address, is_store: bool) -> Vec<MInst> {
    let (mut insts, mut rest) = (Vec::new(), pregs);
    while !rest.is_empty() {
        let is_pair =
            matches!(*rest, [.., a, b] if registers::is_vector(a) == registers::is_vector(b));
        let group;
        (rest, group) = rest.split_at(rest.len() - 1 - usize::from(is_pair));
        let reg = |&preg| if is_store { Operand::read(preg, 8) } else { Operand::def(preg, 8) };
        let place = lowest.plus(8 * rest.len() as i32).into();
        let operands: Vec<Operand> = group.iter().map(reg).chain([place]).collect();
        let opcodes = if is_store { [STR, STP] } else { [LDR, LDP] };
        insts.push(MInst::new(opcodes[usize::from(is_pair)], &operands));
    }
    insts
}

fn jump(to: MBlock) -> MInst {
    MInst::of_kind(Kind::Branch, B, &[Operand::Block(to)])
}
