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

use super::{LOWER_STACK, Roles, STACK_ALIGN};
use crate::frame::{is_leaf, note, place_slots, registers_to_save};
use crate::mir::common::*;
use crate::mir::{Address, Base, Kind, MFunction, MInst, Operand, PReg};

/// A frame of less than this needs no probe: with the arguments of a call, it still cannot reach
/// past the guard below the stack.
const UNPROBED: i32 = 2048;

/// The instructions of which a machine makes its frames.
pub struct Parts {
    pub roles: Roles,
    /// Whether every function that calls links its frame to its caller's.
    pub links_frames: bool,
    /// The size up to which saved registers can be reached across the slots.
    pub one_step: i32,
    /// Puts an address in a register.
    pub address: fn(PReg, Address) -> MInst,
    /// Stores or loads registers, which lie 8 bytes apart from an address upward.
    pub transfer: fn(&[PReg], Address, bool) -> Vec<MInst>,
}

struct Frame<'p> {
    parts: &'p Parts,
    /// From the lowest address.
    saved: Vec<PReg>,
    /// From the lowest saved register to the CFA.
    above: i32,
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
    saved.sort_unstable_by(|a, b| b.cmp(a));
    saved.extend(has_pointer.then_some(roles.frame));
    saved.extend((has_pointer || !is_leaf(f)).then_some(roles.link));

    let aligned = |bytes: u64| bytes.next_multiple_of(STACK_ALIGN) as i32;
    let top = aligned(bytes_below_arguments(f));
    let above = top + 8 * saved.len() as i32;
    let size = aligned(above as u64) + aligned(locals.size);
    let first_step = if size <= parts.one_step { size } else { aligned(above as u64) };
    let pointer = has_pointer.then_some(top + 16);
    let frame = Frame { parts, saved, above, first_step, size, pointer, is_dynamic };

    let (base, distance) = frame.cfa();
    let arguments = Address::at(base, distance);
    for block in f.order.clone() {
        let insts = &mut f[block].insts;
        insts.iter_mut().for_each(|inst| locals.resolve(inst, arguments.plus(-size), arguments));
        if let Some(exit) = insts.pop_if(|last| last.kind == Kind::Leave && size > 0) {
            insts.extend(frame.epilogue(exit));
        }
    }
    let entry = f.order[0];
    f[entry].insert_at_start(frame.prologue());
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
    /// A register, and how far above it the CFA is between the prologue and an epilogue.
    fn cfa(&self) -> (PReg, i32) {
        let by_pointer = self.pointer.filter(|_| self.is_dynamic);
        by_pointer.map_or((self.parts.roles.stack, self.size), |it| (self.parts.roles.frame, it))
    }

    fn prologue(&self) -> Vec<MInst> {
        let Roles { stack, frame, spare, .. } = self.parts.roles;
        let at = |offset| Address::at(stack, self.first_step - offset);
        let mut insts = self.step(0, self.first_step);
        insts.extend((self.parts.transfer)(&self.saved, at(self.above), true));
        let offsets = self.saved.iter().zip((-self.above..).step_by(8));
        insts.extend(offsets.map(|(&preg, offset)| note(CFI_OFFSET, (preg, offset))));
        insts.extend(self.pointer.map(|distance| (self.parts.address)(frame, at(distance))));
        if self.size - self.first_step < UNPROBED {
            insts.extend(self.step(self.first_step, self.size));
        } else {
            // While the stack pointer steps down, unwinders find the frame from where it will stop.
            insts.extend([
                (self.parts.address)(spare, at(self.size)),
                note(CFI_DEF_CFA, (spare, self.size)),
                MInst::new(LOWER_STACK, &[Operand::both(stack, 8), Operand::read(spare, 8)]),
                note(CFI_DEF_CFA, (stack, self.size)),
            ]);
        }
        insts.extend(self.is_dynamic.then(|| note(CFI_DEF_CFA, self.cfa())));
        insts
    }

    fn epilogue(&self, exit: MInst) -> Vec<MInst> {
        let stack = self.parts.roles.stack;
        let mut insts = vec![MInst::new(CFI_REMEMBER_STATE, &[])];
        if self.cfa() != (stack, self.first_step) {
            let (base, distance) = self.cfa();
            insts.push((self.parts.address)(stack, Address::at(base, distance - self.first_step)));
            insts.push(note(CFI_DEF_CFA, (stack, self.first_step)));
        }
        let lowest = Address::at(stack, self.first_step - self.above);
        insts.extend((self.parts.transfer)(&self.saved, lowest, false));
        let restored = |&preg| MInst::new(CFI_RESTORE, &[Operand::read(preg, 8)]);
        insts.extend(self.saved.iter().map(restored));
        insts.extend(self.step(self.first_step, 0));
        // Whatever code follows still has its frame.
        insts.extend([exit, MInst::new(CFI_RESTORE_STATE, &[])]);
        insts
    }

    /// Moves the stack pointer from one distance below the CFA to another.
    fn step(&self, from: i32, to: i32) -> Vec<MInst> {
        let stack = self.parts.roles.stack;
        let moved = (self.parts.address)(stack, Address::at(stack, from - to));
        if from == to { Vec::new() } else { vec![moved, note(CFI_DEF_CFA, (stack, to))] }
    }
}
