//! What laying out a stack frame is like on any machine.

use whittle_ir::{CallConv, Diagnostic, Function, Inst, Op, Span, Table};

use crate::mir::common::{CFI_DEF_CFA, CFI_OFFSET, CFI_RESTORE};
use crate::mir::traits::DIRECTIVE;
use crate::mir::{
    Address, Base, Kind, MBlock, MFunction, MInst, Opcode, Operand, PReg, RegSet, StackSlot,
};

/// At a call the stack pointer is a multiple of this, so no slot can be aligned better.
pub const STACK_ALIGN: u64 = 16;
/// The most bytes in a frame, or in the arguments of a call. Any offset then fits in 32 bits.
pub const LIMIT: u64 = 1 << 30;

/// A frame, or the arguments of a call, of less than this needs no probe: even both together
/// cannot reach past the page that guards the stack.
pub const UNPROBED: u64 = 2048;

/// The attribute that asks a function to [keep all registers](keeps_registers).
pub const KEEPS_REGISTERS: &str = "no_caller_saved_registers";

/// The bottom of a frame: the stack arguments of the function's calls, and above them its slots.
pub struct Locals {
    /// How far each slot is from the bottom, which must be aligned to [`align`](Self::align).
    pub offsets: Table<StackSlot, i32>,
    /// The bytes in all.
    pub size: u64,
    /// The strictest alignment of any slot.
    pub align: u64,
}

/// Whether `f` must leave every register as it was, but for those of its result. Apple's C++ asks
/// that of the function through which a thread-local variable is reached.
pub fn keeps_registers(f: &Function) -> bool {
    f.asks_for(KEEPS_REGISTERS) || f.signature().conv == CallConv::CxxFastTls
}

/// Whether the stack pointer moves by an amount that is not known: for an `alloca` that is no slot
/// of the frame, or for a copy that must be aligned better than the stack is.
pub fn needs_pointer(f: &Function) -> bool {
    f.insts().into_iter().any(|inst| match f[inst] {
        Op::Alloca { .. } => fixed_size(f, inst).is_none(),
        Op::Call(ref call) => call.args.iter().any(|arg| {
            arg.attrs.byval.is_some_and(|ty| arg.attrs.align.unwrap_or(ty.align()) > STACK_ALIGN)
        }),
        _ => false,
    })
}

/// The bytes that `inst` takes, if it is an `alloca` that can have a slot of the frame.
pub fn fixed_size(f: &Function, inst: Inst) -> Option<u64> {
    let Op::Alloca { ty, count, .. } = f[inst] else { return None };
    let count = count.as_int().filter(|_| f.block_of(inst) == f.entry())?;
    Some(ty.size().saturating_mul(count.unsigned() as u64))
}

/// The refusal of arguments that take more than [`LIMIT`] bytes.
pub fn too_many_arguments(span: Option<Span>) -> Diagnostic {
    Diagnostic::new(span, "the arguments are over the limit of 1 GiB")
        .with_help("pass a pointer without `byval`")
}

/// Places the slots of `f`. The small ones come first, where a short offset reaches the most.
pub fn place_slots(f: &MFunction) -> Result<Locals, Diagnostic> {
    let mut slots: Vec<_> = f.slots().collect();
    slots.sort_by_key(|(_, data)| (data.size, data.align));
    let mut locals = Locals { offsets: Table::new(), size: f.outgoing_size, align: 1 };
    for (slot, data) in slots {
        let start = locals.size.next_multiple_of(data.align);
        locals.offsets[slot] = start as i32;
        locals.size = start.saturating_add(data.size);
        locals.align = locals.align.max(data.align);
        if locals.size > LIMIT {
            let message = format!("the stack frame of {} is over the limit of 1 GiB", f.name);
            return Err(Diagnostic::new(f.span, message).with_help("keep large arrays on the heap"));
        }
    }
    Ok(locals)
}

impl Locals {
    /// Gives a register for a base to each address in the frame. `bottom` is where the locals
    /// start, and `arguments` is where the caller left those that it passed on the stack.
    pub fn resolve(&self, f: &mut MFunction, bottom: Address, arguments: Address) {
        for block in f.order.clone() {
            for operand in f[block].insts.iter_mut().flat_map(|inst| &mut inst.operands) {
                let Operand::Memory(address) = operand else { continue };
                let start = match address.base {
                    Base::Slot(slot) => bottom.plus(self.offsets[slot]),
                    Base::Arguments => arguments,
                    _ => continue,
                };
                *address = Address { base: start.base, ..address.plus(start.offset) };
            }
        }
    }
}

/// The callee-saved registers that `f` has given to values. The stack pointer, the frame pointer
/// and a link register are the target's business.
pub fn registers_to_save(f: &MFunction) -> Vec<PReg> {
    let changed = f.insts().fold(RegSet::default(), |changed, inst| changed | changed_by(inst));
    let must_save = |preg: &PReg| changed.contains(*preg) && f.callee_saved.contains(*preg);
    f.isa.value_registers().filter(must_save).collect()
}

/// The registers that `inst` writes, once they have been allocated.
pub fn changed_by(inst: &MInst) -> RegSet {
    inst.physical_reads_and_writes().1
}

/// How unwinders find a frame. The *CFA* is where the stack pointer was before the call.
pub struct Unwinding {
    /// A register, and how far above it the CFA is, before the prologue.
    pub bare_cfa: (PReg, i32),
    /// The same between the prologue and an epilogue.
    pub cfa: (PReg, i32),
    /// Each register that is saved, and its offset from the CFA.
    pub saved: Vec<(PReg, i32)>,
}

impl Unwinding {
    pub fn notes_of_saved(&self) -> impl Iterator<Item = MInst> {
        self.saved.iter().map(|&place| note(CFI_OFFSET, place))
    }

    pub fn notes_of_restored(&self) -> impl Iterator<Item = MInst> {
        self.saved.iter().map(|&(preg, _)| MInst::new(CFI_RESTORE, &[Operand::read(preg, 8)]))
    }
}

/// Puts `epilogue` before each way out that has a frame, and gives the block for the prologue.
///
/// Unwinders read directives from top to bottom, whatever the branches do. So a block that starts
/// otherwise than the one above it ends must say so.
pub fn add_epilogues(f: &mut MFunction, frame: &Unwinding, epilogue: &[MInst]) -> MBlock {
    let frameless = f.order.iter().filter(|&&block| f[block].is_frameless);
    let mut targets = frameless.flat_map(|&block| f[block].branches()).flat_map(MInst::targets);
    let start = targets.find(|&block| !f[block].is_frameless).unwrap_or(f.order[0]);
    drop(targets);
    let tells_of_restoring = epilogue.iter().any(|inst| inst.opcode == CFI_RESTORE);
    let (mut told_of_frame, mut told_of_saved) = (false, false);
    for block in f.order.clone() {
        let has_frame = !f[block].is_frameless;
        let comes_with_frame = has_frame && block != start;
        let mut notes = Vec::new();
        if told_of_frame != comes_with_frame {
            notes
                .push(note(CFI_DEF_CFA, if comes_with_frame { frame.cfa } else { frame.bare_cfa }));
        }
        if comes_with_frame && !told_of_saved {
            notes.extend(frame.notes_of_saved());
        } else if told_of_saved && !comes_with_frame {
            notes.extend(frame.notes_of_restored());
        }
        let insts = &mut f[block].insts;
        insts.splice(..0, notes);
        let exit = insts.pop_if(|last| has_frame && last.kind == Kind::Leave);
        told_of_frame = has_frame && exit.is_none();
        told_of_saved = if tells_of_restoring { told_of_frame } else { has_frame };
        if let Some(exit) = exit {
            insts.extend(epilogue.iter().cloned().chain([exit]));
        }
    }
    start
}

/// Puts `prologue` in the block that [`add_epilogues`] gave.
pub fn put_prologue(f: &mut MFunction, start: MBlock, prologue: Vec<MInst>) {
    let notes = f[start].insts.iter().take_while(|inst| inst.opcode.has(DIRECTIVE)).count();
    f[start].insts.splice(notes..notes, prologue);
}

/// A directive that tells unwinders of a register and an offset.
pub fn note(directive: Opcode, (preg, offset): (PReg, i32)) -> MInst {
    MInst::new(directive, &[Operand::read(preg, 8), Operand::Imm(offset.into())])
}

/// Whether `f` makes no call that comes back to it.
pub fn is_leaf(f: &MFunction) -> bool {
    f.insts().all(|inst| inst.kind != Kind::Call)
}
