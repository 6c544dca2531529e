//! What an instruction does besides reading and writing registers. Each target says that once, in
//! its own `opcodes.rs`.

use super::traits::*;
use super::{Address, Kind, MFunction, MInst, Operand};

/// What a scheduler must know of an instruction, besides its registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effects {
    /// Whether nothing may move past it, in either direction. The other fields may then leave out
    /// some of what it does.
    pub is_pinned: bool,
    /// Whether it reads the condition flags.
    pub reads_flags: bool,
    /// Whether it overwrites the condition flags.
    pub writes_flags: bool,
    /// The memory that it touches. To compute an address is not to touch it.
    pub memory: Option<MemoryAccess>,
    /// How many cycles after its own start an instruction that reads its result can start. It is 0
    /// for a copy between registers, which takes no cycle of its own either.
    pub latency: u32,
}

/// A load or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryAccess {
    /// Its first byte.
    pub address: Address,
    /// It touches at most so many bytes.
    pub size: u8,
    /// Whether it may change them.
    pub is_store: bool,
}

impl MInst {
    /// What the table says of its opcode.
    pub(crate) fn listed_effects(&self) -> Effects {
        let has = |traits| self.opcode.has(traits);
        let memory = self.operands.iter().enumerate().find_map(|(index, operand)| match *operand {
            Operand::Memory(address) if !has(ADDRESSES) => {
                let is_store = has(STORES) || index == 0 && !has(SPARES_FIRST);
                let size = self.access_size() << u8::from(has(PAIR));
                Some(MemoryAccess { address, size, is_store })
            }
            _ => None,
        });
        let costs = [(PRODUCT, 3), (FLOATING, 4), (QUOTIENT, 20)];
        let work = costs.into_iter().find(|&(cost, _)| has(cost)).map_or(1, |(_, cycles)| cycles);
        let wait = if memory.is_some_and(|it| !it.is_store) { 3 } else { 0 };
        Effects {
            is_pinned: has(PINNED),
            reads_flags: has(READS_FLAGS),
            writes_flags: has(SETS_FLAGS),
            memory,
            latency: work + wait,
        }
    }

    /// The most bytes that it loads or stores for one register.
    pub(crate) fn access_size(&self) -> u8 {
        let size = |operand: &Operand| match *operand {
            Operand::Reg { size, .. } => Some(size),
            _ => None,
        };
        self.opcode.bytes().or_else(|| self.operands.iter().find_map(size)).unwrap_or(8)
    }
}

impl MFunction {
    /// What `inst` does to the flags and to memory, how long it takes, and whether it can move.
    ///
    /// These are pinned: calls, branches, returns and fences; what writes a physical register, or
    /// reads one that a value could have; and, if the function has a volatile or atomic access or
    /// a fence, all its loads and stores.
    pub fn effects(&self, inst: &MInst) -> Effects {
        let listed = inst.listed_effects();
        let effects = match inst.kind {
            Kind::Copy if inst.as_copy().is_some() => Effects { latency: 0, ..listed },
            Kind::Plain | Kind::Copy => listed,
            Kind::Constant => Effects { memory: None, latency: 1, ..listed },
            _ => {
                Effects { is_pinned: true, reads_flags: false, memory: None, latency: 1, ..listed }
            }
        };
        // Whatever came between a fixed register's write and its read might find no register left.
        let (reads, writes) = inst.physical_reads_and_writes();
        let is_scarce = |preg| self.isa.value_registers().any(|it| it == preg);
        let is_fixed = !writes.is_empty() || reads.iter().any(is_scarce);
        let is_ordered = self.orders_memory && effects.memory.is_some();
        Effects { is_pinned: effects.is_pinned || is_fixed || is_ordered, ..effects }
    }
}
