//! The stack frame, from high addresses to low:
//!
//! ```text
//!        arguments on the stack, where the address that unwinders call the CFA points
//!        the return address
//! (rbp)  the caller's rbp, if there is a frame pointer
//!        the callee-saved registers in use
//!        padding
//!        stack slots, the small ones lowest
//! rsp    the stack arguments of calls
//! ```
//!
//! All of it is reached from `rsp`, unless that moves by an amount that is not known. Selection
//! then reserves `rbp` as a frame pointer.

use whittle_ir::{Diagnostic, Name};

use super::convention::{Convention, FrameNeeds, wrong};
use super::opcodes::*;
use super::registers::{R11, RBP, RSP};
use super::{branch, jump};
use crate::frame::{
    LIMIT, UNPROBED, Unwinding, add_epilogues, is_leaf, note, place_slots, put_prologue,
    registers_to_save,
};
use crate::mir::common::*;
use crate::mir::{Address, Class, MBlock, MFunction, MInst, Operand, PReg, Reg, Stem};

/// The size of the guard below the stack. Moving `rsp` by more might step over it.
const PAGE: i32 = 4096;

/// So many bytes below `rsp` are safe from signal handlers, so a leaf may use them as they are.
const RED_ZONE: i32 = 128;

struct Frame {
    has_pointer: bool,
    /// In the order in which they are pushed, the frame pointer first.
    saved: Vec<PReg>,
    /// How far `rsp` goes down after the pushes.
    room: i32,
}

pub fn lay_out(f: &mut MFunction, convention: Convention) -> Result<(), Diagnostic> {
    let locals = place_slots(f)?;
    let has_pointer = f.has_frame_pointer;
    let mut saved: Vec<PReg> =
        has_pointer.then_some(RBP).into_iter().chain(registers_to_save(f)).collect();
    // The probes of a large frame count in `r11`.
    if locals.size >= UNPROBED && f.callee_saved.contains(R11) && !saved.contains(&R11) {
        saved.push(R11);
    }
    let (pushes, makes_calls) = (saved.len() as u64, !is_leaf(f) || has_pointer);
    let needs = FrameNeeds { pushes, locals: locals.size, align: locals.align, makes_calls };
    let size = (convention.frame_size)(needs);
    if size < locals.size || size > LIMIT + PAGE as u64 {
        let refusal = wrong(&format!("gives a frame of {size} bytes for {needs:?}"));
        return Err(Diagnostic { span: f.span, ..refusal });
    }

    let size = size as i32;
    let room = if f.has_red_zone && !makes_calls && size <= RED_ZONE { 0 } else { size };
    let frame = Frame { has_pointer, saved, room };
    let (base, distance) = frame.cfa();
    let arguments = Address::at(base, distance);
    let bottom = arguments.plus(-frame.pushed() - size);
    locals.resolve(f, bottom, arguments);
    if !frame.saved.is_empty() || room > 0 {
        let start = add_epilogues(f, &frame.unwinding(), &frame.epilogue());
        frame.add_prologue(f, start);
    }
    Ok(())
}

impl Frame {
    /// The bytes of the return address and the saved registers.
    fn pushed(&self) -> i32 {
        8 + 8 * self.saved.len() as i32
    }

    /// A register, and how far above it the CFA is between the prologue and an epilogue.
    fn cfa(&self) -> (PReg, i32) {
        if self.has_pointer { (RBP, 16) } else { (RSP, self.pushed() + self.room) }
    }

    fn add_prologue(&self, f: &mut MFunction, body: MBlock) {
        let mut insts = Vec::new();
        for (&preg, saved_note) in self.saved.iter().zip(self.unwinding().notes_of_saved()) {
            insts.push(MInst::new(PUSHQ, &[Operand::read(preg, 8)]));
            if self.has_pointer && preg == RBP {
                insts.extend([note_move(8), MInst::copy(Class::Int, RBP, RSP)]);
                insts.push(note(CFI_DEF_CFA, self.cfa()));
            } else {
                insts.extend(self.note_move(8));
            }
            insts.push(saved_note);
        }

        let whole_pages = self.room / PAGE * PAGE;
        if whole_pages > 0 {
            let [entry, step] = [(); 2].map(|()| f.new_block(Name::None));
            f.order.splice(..0, [entry, step]);
            // While `rsp` steps down, unwinders find the frame from where it will stop.
            let cfa_from = |preg| note(CFI_DEF_CFA, (preg, self.pushed() + whole_pages));
            insts.push(lea(R11, Address::at(RSP, -whole_pages)));
            insts.extend((!self.has_pointer).then(|| cfa_from(R11)));
            insts.push(jump(step));
            f[entry].insts = std::mem::take(&mut insts);
            let compare = MInst::new(CMP.sized(8), &[Operand::read(RSP, 8), Operand::read(R11, 8)]);
            f[step].insts = vec![
                adjust(SUB, PAGE),
                touch(),
                compare,
                branch(Condition::NotEqual.jump(), step),
                jump(body),
            ];
            insts.extend((!self.has_pointer).then(|| cfa_from(RSP)));
        }
        let rest = self.room - whole_pages;
        if rest > 0 {
            insts.push(adjust(SUB, rest));
            insts.extend(self.note_move(rest));
            insts.extend((rest as u64 >= UNPROBED).then(touch));
        }
        put_prologue(f, body, insts);
    }

    fn epilogue(&self) -> Vec<MInst> {
        let mut insts = Vec::new();
        if self.has_pointer {
            insts.push(lea(RSP, Address::at(RBP, 16 - self.pushed())));
        } else if self.room > 0 {
            insts.extend([adjust(ADD, self.room), note_move(-self.room)]);
        }
        // What is popped stays in the red zone, so it is still where unwinders were told.
        for &preg in self.saved.iter().rev() {
            insts.push(MInst::new(POPQ, &[Operand::def(preg, 8)]));
            insts.extend(self.note_move(-8));
        }
        insts.extend(self.has_pointer.then(|| note(CFI_DEF_CFA, (RSP, 8))));
        insts
    }

    fn unwinding(&self) -> Unwinding {
        let saved = self.saved.iter().zip(1..).map(|(&preg, count)| (preg, -8 - 8 * count));
        Unwinding { bare_cfa: (RSP, 8), cfa: self.cfa(), saved: saved.collect() }
    }

    /// Tells unwinders that `rsp` has gone down, if they find the frame from it.
    fn note_move(&self, bytes: i32) -> Option<MInst> {
        (!self.has_pointer).then(|| note_move(bytes))
    }
}

/// Ends `from` with a loop that lowers `rsp` to `bottom` and touches each page on the way, so that
/// running out of stack is a crash and never a write to other memory. Gives the new blocks, in
/// order; the last is left open.
pub fn grow_stack(f: &mut MFunction, from: MBlock, bottom: Reg, spare: Reg) -> [MBlock; 3] {
    let blocks @ [test, step, done] = [(); 3].map(|()| f.new_block(Name::None));
    f[from].insts.push(jump(test));
    f[test].insts = vec![
        touch(),
        lea(spare, Address::at(RSP, -PAGE)),
        MInst::new(CMP.sized(8), &[Operand::read(spare, 8), Operand::read(bottom, 8)]),
        branch(Condition::BelowOrEqual.jump(), done),
        jump(step),
    ];
    f[step].insts = vec![adjust(SUB, PAGE), jump(test)];
    f[done].insts = vec![MInst::copy(Class::Int, RSP, bottom), touch()];
    blocks
}

fn adjust(stem: Stem, bytes: i32) -> MInst {
    MInst::new(stem.sized(8), &[Operand::both(RSP, 8), Operand::Imm(bytes.into())])
}

fn touch() -> MInst {
    MInst::new(CMP.sized(1), &[Address::at(RSP, 0).into(), Operand::Imm(0)])
}

fn lea(to: impl Into<Reg>, address: Address) -> MInst {
    MInst::new(LEA.sized(8), &[Operand::def(to, 8), address.into()])
}

fn note_move(bytes: i32) -> MInst {
    MInst::new(CFI_ADJUST_CFA_OFFSET, &[Operand::Imm(bytes.into())])
}
