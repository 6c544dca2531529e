//! Reading a triple.

use std::env::consts::{ARCH, OS};

use super::Machine;

/// A machine, and a system that Whittle can compile for on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Platform {
    /// It decides the instructions.
    pub machine: Machine,
    /// It decides the object format, and some details of calls.
    pub system: System,
}

/// An operating system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Also what a triple that names no system is taken for.
    Linux,
    /// On x86-64 and AArch64.
    MacOs,
}

impl Platform {
    /// What a triple names, if there is a back end for that. A triple is a machine and then, in no
    /// fixed order, a vendor, a system and a flavour of ABI.
    ///
    /// ```
    /// # use whittle_ir::{Machine, Platform, System};
    /// let mac = Platform { machine: Machine::AArch64, system: System::MacOs };
    /// assert_eq!(Platform::of("arm64-apple-macosx14.0.0"), Some(mac));
    /// assert_eq!(Platform::of("x86_64-pc-windows-msvc"), None);
    /// ```
    pub fn of(triple: &str) -> Option<Platform> {
        let machine = Machine::named(triple)?;
        let rest = triple.split_once('-').map_or("", |(_, rest)| rest);
        let names = |system: &str| rest.split('-').any(|part| part.starts_with(system));
        let is_vague = |part| matches!(part, "" | "unknown" | "none" | "elf");
        let system = match () {
            // These have pointers of 32 bits.
            () if rest.ends_with("x32") || rest.ends_with("ilp32") => return None,
            () if names("linux") || rest.split('-').all(is_vague) => System::Linux,
            () if machine == Machine::RiscV64 => return None,
            () if names("darwin") || names("macos") => System::MacOs,
            () => return None,
        };
        Some(Platform { machine, system })
    }

    /// What IR with no triple is compiled for: this computer, or else x86-64 Linux.
    pub fn assumed() -> Platform {
        let usual = Platform { machine: Machine::X86_64, system: System::Linux };
        Platform::of(&format!("{ARCH}-{OS}")).unwrap_or(usual)
    }
}
