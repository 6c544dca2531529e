//! The stack frame, from high addresses to low:
//!
//! ```text
//! rbp + 16   arguments on the stack
//! rbp + 8    the return address
//! rbp        the caller's rbp
//!            callee-saved registers, then stack slots
//! rsp        dynamic allocas, and the arguments of the call being made
//! ```
//!
//! Slots are reached from `rbp`, so `rsp` is free to move.

use whittle_ir::{Diagnostic, Name, Table};

use super::convention::STACK_ALIGN;
use super::registers::{ISA, R10, R11, RBP, RSP};
use super::{branch, jump};
use crate::mir::{
    Address, Base, Class, Kind, MBlock, MFunction, MInst, Operand, PReg, Reg, RegSet, StackSlot,
};

/// The most bytes in a frame, or in the arguments of a call. Any offset then fits in 32 bits.
pub const LIMIT: u64 = 1 << 30;

/// The size of the guard below the stack. Moving `rsp` by more might step over it.
const PAGE: u64 = 4096;

/// A frame, or the arguments of a call, of less than this needs no probe: even both together
/// cannot reach past the guard.
pub const UNPROBED: u64 = PAGE / 2;

/// From `rbp` to the arguments, which is the address that unwinders call the CFA.
const ARGUMENTS: i32 = 16;

pub fn lay_out(f: &mut MFunction) -> Result<(), Diagnostic> {
    let saved = registers_to_save(f);
    let mut size = 8 * saved.len() as u64;
    let mut offsets: Table<StackSlot, i32> = Table::new();
    for (slot, data) in f.slots() {
        size = (size + data.size.min(2 * LIMIT)).next_multiple_of(data.align);
        if size > LIMIT {
            let message = format!("the stack frame of {} is over the limit of 1 GiB", f.name);
            return Err(Diagnostic::new(f.span, message).with_help("keep large arrays on the heap"));
        }
        offsets[slot] = -(size as i32);
    }

    for block in f.order.clone() {
        for operand in f[block].insts.iter_mut().flat_map(|inst| &mut inst.operands) {
            let Operand::Memory(address) = operand else { continue };
            let start = match address.base {
                Base::Slot(slot) => offsets[slot],
                Base::Arguments => ARGUMENTS,
                _ => continue,
            };
            *address = Address { base: Base::Reg(RBP.into()), ..address.plus(start) };
        }
        if let Some(exit) = f[block].insts.pop_if(|last| last.kind == Kind::Leave) {
            f[block].insts.extend(epilogue(&saved, exit));
        }
    }
    add_prologue(f, &saved, size.next_multiple_of(STACK_ALIGN));
    Ok(())
}

/// The callee-saved registers that `f` uses, each with its offset from `rbp`.
fn registers_to_save(f: &MFunction) -> Vec<(PReg, i32)> {
    let mut used = RegSet::default();
    for inst in f.insts() {
        inst.clobbers.iter().for_each(|preg| used.insert(preg));
        inst.for_each_reg(|reg, _| {
            if let Reg::Physical(preg) = reg {
                used.insert(preg);
            }
        });
    }
    let saved = ISA.callee_saved.iter().copied();
    let saved = saved.filter(|&preg| used.contains(preg) && preg != RSP && preg != RBP);
    saved.zip((1..).map(|count| -8 * count)).collect()
}

fn add_prologue(f: &mut MFunction, saved: &[(PReg, i32)], size: u64) {
    let push = |preg| MInst::new("pushq", &[Operand::read(preg, 8)]);
    let mut insts = vec![
        push(RBP),
        MInst::new(".cfi_def_cfa_offset", &[Operand::Imm(ARGUMENTS.into())]),
        unwind_note(".cfi_offset", RBP, -ARGUMENTS),
        MInst::copy(Class::Int, RBP, RSP),
        MInst::new(".cfi_def_cfa_register", &[Operand::read(RBP, 8)]),
    ];
    for &(preg, offset) in saved {
        insts.extend([push(preg), unwind_note(".cfi_offset", preg, offset - ARGUMENTS)]);
    }

    let body = f.order[0];
    if size < UNPROBED {
        let rest = size as i64 - 8 * saved.len() as i64;
        insts.extend(
            (rest > 0).then(|| MInst::new("subq", &[Operand::both(RSP, 8), Operand::Imm(rest)])),
        );
        f[body].insts.splice(..0, insts);
    } else {
        let bottom = Address::at(RBP, -(size as i32));
        insts.push(MInst::new("leaq", &[Operand::def(R11, 8), bottom.into()]));
        let entry = f.new_block(Name::None);
        f[entry].insts = insts;
        let [test, step, done] = grow_stack(f, entry, R11.into(), R10.into());
        f[done].insts.push(jump(body));
        f.order.splice(..0, [entry, test, step, done]);
    }
}

fn epilogue(saved: &[(PReg, i32)], exit: MInst) -> impl Iterator<Item = MInst> {
    let restore = |&(preg, offset): &(PReg, i32)| {
        MInst::new("movq", &[Operand::def(preg, 8), Address::at(RBP, offset).into()])
    };
    saved.iter().map(restore).chain([
        MInst::new("leave", &[]),
        unwind_note(".cfi_def_cfa", RSP, 8),
        exit,
        // Whatever code follows still has its frame.
        unwind_note(".cfi_def_cfa", RBP, ARGUMENTS),
    ])
}

fn unwind_note(directive: &'static str, preg: PReg, offset: i32) -> MInst {
    MInst::new(directive, &[Operand::read(preg, 8), Operand::Imm(offset.into())])
}

/// Ends `from` with a loop that lowers `rsp` to `bottom` and touches each page on the way, so that
/// running out of stack is a crash and never a write to other memory. Gives the new blocks, in
/// order; the last is left open.
pub fn grow_stack(f: &mut MFunction, from: MBlock, bottom: Reg, spare: Reg) -> [MBlock; 3] {
    let blocks @ [test, step, done] = [(); 3].map(|()| f.new_block(Name::None));
    let touch = || MInst::new("cmpb", &[Address::at(RSP, 0).into(), Operand::Imm(0)]);
    f[from].insts.push(jump(test));
    f[test].insts = vec![
        touch(),
        MInst::new("leaq", &[Operand::def(spare, 8), Address::at(RSP, -(PAGE as i32)).into()]),
        MInst::new("cmpq", &[Operand::read(spare, 8), Operand::read(bottom, 8)]),
        branch("jbe", done),
        jump(step),
    ];
    f[step].insts =
        vec![MInst::new("subq", &[Operand::both(RSP, 8), Operand::Imm(PAGE as i64)]), jump(test)];
    f[done].insts = vec![MInst::copy(Class::Int, RSP, bottom), touch()];
    blocks
}
