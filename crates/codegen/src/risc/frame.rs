//! The stack frame, from high addresses to low:
//!
//! ```text
//!        arguments on the stack, where the address that unwinders call the CFA points
//!        argument registers, if a `va_list` expects them just below those
//! (fp)   the return address and the caller's frame pointer, if they are saved
//!        the callee-saved registers in use
//!        stack slots, the small ones lowest
//! sp     the stack arguments of calls
//! ```

use whittle_ir::Diagnostic;

use super::{LOWER_STACK, Roles};
use crate::frame::{
    STACK_ALIGN, UNPROBED, Unwinding, add_epilogues, is_leaf, note, place_slots, put_prologue,
    registers_to_save,
};
use crate::mir::common::CFI_DEF_CFA;
use crate::mir::{Address, Base, MFunction, MInst, Opcode, Operand, PReg};

/// The instructions of which a machine makes its frames.
pub struct Parts {
    pub roles: Roles,
    /// Whether every function that calls links its frame to its caller's.
    pub links_frames: bool,
    /// The size up to which saved registers can be reached across the slots.
    pub one_step: i32,
    /// Puts an address in a register.
    pub address: Opcode,
    /// Loads the register that is written, or stores the one that is read.
    pub access: fn(Operand, Address) -> MInst,
    /// Makes fewer instructions of such accesses and a step of the stack pointer.
    pub merge: fn(&MFunction, &mut Vec<MInst>),
}

struct Frame<'p> {
    parts: &'p Parts,
    /// It lists the saved registers from the lowest address.
    unwinding: Unwinding,
    /// How far the stack pointer goes down before the registers are saved, and how far in all.
    first_step: i32,
    size: i32,
    /// From where the frame pointer points to the CFA, if it is set.
    pointer: Option<i32>,
    /// Whether the stack pointer moves by an amount that is not known.
    is_dynamic: bool,
}

pub fn lay_out(f: &mut MFunction, parts: &Parts) -> Result<(), Diagnostic> {
    let (roles, locals, is_dynamic) = (parts.roles, place_slots(f)?, f.has_frame_pointer);
    let has_pointer = is_dynamic || parts.links_frames && !is_leaf(f);
    let mut saved = registers_to_save(f);
    saved.extend(is_dynamic.then_some(roles.slots));
    saved.sort_unstable_by(|a, b| b.cmp(a));
    saved.extend(has_pointer.then_some(roles.frame));
    saved.extend((has_pointer || !is_leaf(f)).then_some(roles.link));

    let aligned = |bytes: u64| bytes.next_multiple_of(STACK_ALIGN) as i32;
    let top = aligned(bytes_below_arguments(f));
    let above = top + aligned(8 * saved.len() as u64);
    let size = above + aligned(locals.size);
    let first_step = if size <= parts.one_step { size } else { above };
    let pointer = has_pointer.then_some(top + 16);
    // Any padding is above the lowest register, so that the stack pointer can step to that.
    let padding = 8 * (saved.len() as i32 % 2);
    let offsets = [-above].into_iter().chain((8 + padding - above..).step_by(8));
    let unwinding = Unwinding {
        bare_cfa: (roles.stack, 0),
        cfa: if is_dynamic { (roles.frame, top + 16) } else { (roles.stack, size) },
        saved: saved.into_iter().zip(offsets).collect(),
    };
    let arguments = Address::at(unwinding.cfa.0, unwinding.cfa.1);
    let bottom = Address::at(if is_dynamic { roles.slots } else { roles.stack }, 0);
    locals.resolve(f, bottom, arguments);
    if size > 0 {
        let frame = Frame { parts, unwinding, first_step, size, pointer, is_dynamic };
        let (prologue, epilogue) = (frame.prologue(f), frame.epilogue(f));
        let start = add_epilogues(f, &frame.unwinding, &epilogue);
        put_prologue(f, start, prologue);
    }
    Ok(())
}

fn bytes_below_arguments(f: &MFunction) -> u64 {
    let depth = |operand: &Operand| match *operand {
        Operand::Memory(Address { base: Base::Arguments, offset, .. }) => (-offset).max(0) as u64,
        _ => 0,
    };
    f.insts().flat_map(|inst| &inst.operands).map(depth).max().unwrap_or(0)
}

impl Frame<'_> {
    fn prologue(&self, f: &MFunction) -> Vec<MInst> {
        let Roles { stack, frame, slots, spare, .. } = self.parts.roles;
        let mut insts = Vec::new();
        if self.first_step > 0 {
            insts.push(self.step(-self.first_step));
            insts.extend(self.accesses(Operand::read));
            (self.parts.merge)(f, &mut insts);
            insts.insert(1, note(CFI_DEF_CFA, (stack, self.first_step)));
            insts.extend(self.unwinding.notes_of_saved());
        }
        insts.extend(self.pointer.map(|distance| self.set(frame, self.at(-distance))));
        let rest = self.size - self.first_step;
        if rest as u64 >= UNPROBED {
            // While the stack pointer steps down, unwinders find the frame from where it will stop.
            insts.extend([
                self.set(spare, self.at(-self.size)),
                note(CFI_DEF_CFA, (spare, self.size)),
                MInst::new(LOWER_STACK, &[Operand::both(stack, 8), Operand::read(spare, 8)]),
            ]);
        } else if rest > 0 {
            insts.push(self.step(-rest));
        }
        insts.extend((rest > 0 || self.is_dynamic).then(|| note(CFI_DEF_CFA, self.unwinding.cfa)));
        insts.extend(self.is_dynamic.then(|| self.set(slots, Address::at(stack, 0))));
        insts
    }

    fn epilogue(&self, f: &MFunction) -> Vec<MInst> {
        let (stack, (base, distance)) = (self.parts.roles.stack, self.unwinding.cfa);
        let mut insts = Vec::new();
        if (base, distance) != (stack, self.first_step) {
            insts.push(self.set(stack, Address::at(base, distance - self.first_step)));
            insts.push(note(CFI_DEF_CFA, (stack, self.first_step)));
        }
        if self.first_step > 0 {
            let mut last = Vec::from_iter(self.accesses(Operand::def).rev());
            last.push(self.step(self.first_step));
            (self.parts.merge)(f, &mut last);
            insts.extend(last.into_iter().chain([note(CFI_DEF_CFA, (stack, 0))]));
            insts.extend(self.unwinding.notes_of_restored());
        }
        insts
    }

    fn accesses(&self, reg: fn(PReg, u8) -> Operand) -> impl DoubleEndedIterator<Item = MInst> {
        let saved = self.unwinding.saved.iter();
        saved.map(move |&(preg, offset)| (self.parts.access)(reg(preg, 8), self.at(offset)))
    }

    /// What is at this offset from the CFA, after the first step.
    fn at(&self, offset: i32) -> Address {
        Address::at(self.parts.roles.stack, self.first_step + offset)
    }

    fn set(&self, to: PReg, address: Address) -> MInst {
        MInst::new(self.parts.address, &[Operand::def(to, 8), address.into()])
    }

    fn step(&self, bytes: i32) -> MInst {
        self.set(self.parts.roles.stack, Address::at(self.parts.roles.stack, bytes))
    }
}
