//! What AArch64 and RISC-V have in common: operands are registers, a call leaves its return address
//! in a register, and a branch reaches only so far.

pub mod calls;
pub mod extensions;
pub mod frame;
pub mod memory;
pub mod narrow;
pub mod peephole;
pub mod reach;

use whittle_ir::{BinOp, Builder, CastOp, Int, Slot, Type, Value};

use crate::legalize::Whole;
use crate::mir::traits::PINNED;
use crate::mir::{Address, Kind, MInst, Opcode, Operand, PReg, VReg, opcodes};
use crate::select::{Machine, Selector};

opcodes! {
    // Lowers the stack pointer, its first operand, to the address in its second. It touches each
    // page on the way, so that running out of stack is a crash and never a write to other memory.
    PINNED, { LOWER_STACK "lower" }
    // A copy whose source is known to be extended, as a parameter may be. Its last operands are the
    // two fields of an `Extent`. None outlasts selection.
    PINNED, { ASSUME "assume" }
}

/// The stack pointer is always a multiple of this.
pub const STACK_ALIGN: u64 = 16;

/// The registers that have a part to play in calls and frames.
#[derive(Clone, Copy)]
pub struct Roles {
    pub stack: PReg,
    pub frame: PReg,
    /// Where the stack pointer moves, this stays at the lowest slot. From the frame pointer the
    /// small slots would be the furthest, and AArch64 reaches only 256 bytes downward.
    pub slots: PReg,
    pub link: PReg,
    /// Holds the address of an indirect tail call. An epilogue leaves it alone.
    pub tail: PReg,
    /// No value is given it, so a frame, or an instruction that stands for several, may use it.
    pub spare: PReg,
    /// The first registers of each kind that hold a result: an integer one, and a floating one.
    pub results: (PReg, PReg),
    pub callee_saved: &'static [PReg],
}

/// What the shared selection of calls and stack space asks of a machine.
pub trait Risc: Machine {
    const ROLES: Roles;
    /// Whether a `byval` argument is the address of a copy, and not the copy itself.
    const PASSES_COPIES_BY_ADDRESS: bool;
    /// Whether it can compare the low 32 bits of registers.
    const COMPARES_WORDS: bool;
    /// The instruction that ends the program.
    const TRAP: Opcode;

    fn interface(&self) -> &calls::Interface;

    /// Where each piece of these arguments goes. Those after the first `fixed` stand for a `...`.
    fn place(&self, wholes: &[Whole], fixed: usize) -> calls::Arguments;

    /// The instruction that calls `callee`, or jumps to it if `kind` is [`Kind::Leave`].
    fn transfer(kind: Kind, callee: Operand) -> MInst;

    fn load(s: &mut Selector<Self>, ty: Type, address: Address) -> VReg;

    fn store(s: &mut Selector<Self>, ty: Type, value: VReg, address: Address);

    fn store_through(s: &mut Selector<Self>, value: Value, pointer: Value);

    fn va_start(s: &mut Selector<Self>, list: Value);

    /// A register with an integer, extended to 64 bits.
    fn extend(s: &mut Selector<Self>, value: Value, signed: bool) -> VReg;

    /// `a op b` in 64 bits, for `mul`, `sub` and `and`.
    fn on_words(s: &mut Selector<Self>, op: BinOp, a: VReg, b: VReg) -> VReg;

    /// Makes all accesses before it take effect before all after it.
    fn fence(s: &mut Selector<Self>);

    /// Copies `value`, a `ty` that is a piece of `whole`, to the register that it is passed in.
    fn send(s: &mut Selector<Self>, value: VReg, ty: Type, whole: Slot, to: PReg);

    /// Undoes [`send`](Self::send).
    fn receive(s: &mut Selector<Self>, ty: Type, whole: Slot, from: PReg) -> VReg;

    /// Puts `value`, a `ty` that is a piece of `whole`, in `size` bytes of the stack.
    fn send_on_stack(
        s: &mut Selector<Self>,
        value: VReg,
        ty: Type,
        whole: Slot,
        to: Address,
        size: u64,
    );

    /// Undoes [`send_on_stack`](Self::send_on_stack).
    fn receive_on_stack(
        s: &mut Selector<Self>,
        ty: Type,
        whole: Slot,
        from: Address,
        size: u64,
    ) -> VReg;
}

/// For a `va_list` that is one pointer into 8-byte slots: steps it over a `ty`, and gives the
/// argument's address.
pub fn next_va_arg_on_stack(build: &mut Builder, list: Value, ty: Type) -> Value {
    let size = ty.size().max(8);
    let next = build.load(Type::Ptr, list);
    let bits = build.cast(CastOp::PtrToInt, next, Type::I64);
    let padding = build.binary(BinOp::And, bits, Int::new(64, (size - 8).into()));
    let argument = build.offset(next, padding);
    let after = build.offset(argument, Int::new(64, size.into()));
    build.store(after, list);
    argument.into()
}
