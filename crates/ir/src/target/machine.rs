//! Addresses and registers.

use crate::Module;

/// What is cheap on the target. For a pass it decides only whether a change pays, never whether it is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    /// Its addresses are `base + index*scale + offset`, with a scale of 1, 2, 4 or 8.
    X86_64,
    /// Its addresses are `base + offset`, or `base + index*scale` with a scale of 1 or the size of
    /// the access.
    AArch64,
    /// Its addresses are `base + offset`.
    RiscV64,
}

impl Machine {
    /// The machine in the `target triple` of `module`; x86-64 if that names no other.
    pub fn of(module: &Module) -> Machine {
        module.triple.as_deref().and_then(Machine::named).unwrap_or(Machine::X86_64)
    }

    /// The machine that a triple starts with.
    pub(super) fn named(triple: &str) -> Option<Machine> {
        match triple.split('-').next()? {
            "x86_64" | "amd64" => Some(Machine::X86_64),
            "aarch64" | "arm64" => Some(Machine::AArch64),
            "riscv64" | "riscv64gc" => Some(Machine::RiscV64),
            _ => None,
        }
    }

    /// Its name in a triple, which qemu and Rust use too.
    pub const fn name(self) -> &'static str {
        match self {
            Machine::X86_64 => "x86_64",
            Machine::AArch64 => "aarch64",
            Machine::RiscV64 => "riscv64",
        }
    }

    /// Whether an access of `size` bytes at `base + index*scale + offset` needs no instruction to
    /// compute its address. A `scale` of 0 stands for no index.
    ///
    /// ```
    /// # use whittle_ir::Machine;
    /// assert!(Machine::X86_64.is_free_address(4, 8, 100));
    /// assert!(Machine::AArch64.is_free_address(4, 4, 0));
    /// assert!(!Machine::AArch64.is_free_address(4, 4, 100));
    /// assert!(!Machine::RiscV64.is_free_address(4, 1, 0));
    /// ```
    pub fn is_free_address(self, size: u64, scale: i64, offset: i64) -> bool {
        let size = size.max(1) as i64;
        match self {
            Machine::X86_64 => matches!(scale, 0 | 1 | 2 | 4 | 8) && i32::try_from(offset).is_ok(),
            Machine::AArch64 if scale != 0 => (scale == 1 || scale == size) && offset == 0,
            Machine::AArch64 => {
                (-256..256).contains(&offset)
                    || offset % size == 0 && (0..4096).contains(&(offset / size))
            }
            Machine::RiscV64 => scale == 0 && (-2048..2048).contains(&offset),
        }
    }

    /// About how many integers and pointers can be in registers at once.
    pub fn registers(self) -> usize {
        match self {
            Machine::X86_64 => 14,
            Machine::AArch64 | Machine::RiscV64 => 26,
        }
    }
}
