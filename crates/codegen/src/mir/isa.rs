//! What the shared stages know of a machine.

use super::{Class, MBlock, MInst, Opcode, PReg};

/// An instruction set, as far as the stages that know no target need it.
#[derive(Debug)]
pub struct Isa {
    /// The name of each register.
    pub names: &'static [&'static str],
    /// The registers that can hold a value of a class, those that cost least first.
    pub allocatable: fn(Class) -> &'static [PReg],
    /// For the allocator that keeps every value on the stack: registers of a class that selection
    /// never names, as many as one instruction can need.
    pub scratch: fn(Class) -> &'static [PReg],
    /// Makes the instruction that goes to a block.
    pub jump: fn(MBlock) -> MInst,
    /// For a conditional branch, the opcode that branches exactly when it does not.
    pub opposite_branch: fn(&MInst) -> Option<Opcode>,
    /// The one operand, a register that is only read, that may be a stack slot instead.
    pub memory_operand: fn(&MInst) -> Option<usize>,
}

impl Isa {
    /// Every register that can hold a value.
    pub(crate) fn value_registers(&self) -> impl Iterator<Item = PReg> + use<> {
        [Class::Int, Class::Float].into_iter().flat_map(self.allocatable).copied()
    }
}
