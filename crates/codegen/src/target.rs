//! What the back end needs to know of a machine.

use std::env::consts::{ARCH, OS};

use whittle_ir::{Diagnostic, FnAttrs, Module};

use crate::mir::{MFunction, PReg};
use crate::{Format, Legalized, Rules, Steps, Syntax, aarch64, riscv64, x86_64};

/// A machine and its conventions: the stages that differ from one to the next.
pub struct Target {
    /// What [`legalize`](crate::legalize()) must leave for `select`.
    pub rules: Rules,
    /// Picks machine instructions, on virtual registers, for a legal function of the module.
    pub select: fn(&Legalized, &Module, &Steps) -> Result<MFunction, Diagnostic>,
    /// Improves instructions whose registers and order are known. `-O0` goes without.
    pub peephole: fn(&mut MFunction),
    /// Gives each stack slot its address, and adds the prologue and the epilogues.
    pub lay_out_frame: fn(&mut MFunction, &Steps) -> Result<(), Diagnostic>,
    /// How its instructions are written.
    pub syntax: Syntax,
    /// The kind of object file that they go in.
    pub format: Format,
    /// The registers in which a landing pad finds the exception and its selector.
    pub thrown: [PReg; 2],
    /// The same machine with more instructions, by the feature that `-mattr` names.
    pub extensions: &'static [(&'static str, &'static Target)],
    /// The [requests](whittle_ir::Request) and features that it meets, and not every target does.
    pub meets: &'static [&'static str],
    /// The `"target-features"` that forbid what its code does, or ask for what its code lacks.
    pub refused_features: &'static [&'static str],
    /// The features that take away its floating-point registers.
    pub float_bans: &'static [&'static str],
}

impl Target {
    /// The target that a triple names. With none it is this machine, or else, if there is no back
    /// end for this machine, x86-64 Linux.
    pub fn for_triple(triple: Option<&str>) -> Result<&'static Target, Diagnostic> {
        let Some(triple) = triple.filter(|triple| !triple.is_empty()) else {
            return Ok(find(&format!("{ARCH}-{OS}")).unwrap_or(&x86_64::LINUX));
        };
        find(triple).ok_or_else(|| {
            let message = format!("there is no back end for `{}`", triple.escape_debug());
            Diagnostic::new(None, message).with_help(
                "give clang or rustc a target that Whittle has, such as \
                 `--target=x86_64-unknown-linux-gnu`",
            )
        })
    }

    /// This target with features turned on and off, as by `+avx2` and `-avx2`. The last word on a
    /// feature counts.
    pub fn with_features(
        &'static self,
        features: &[String],
    ) -> Result<&'static Target, Diagnostic> {
        features.iter().try_fold(self, |_, feature| {
            let name = feature.strip_prefix(['+', '-']).unwrap_or(feature);
            match self.extensions.iter().find(|(known, _)| *known == name) {
                Some(_) if feature.starts_with('-') => Ok(self),
                Some(&(_, extended)) => Ok(extended),
                None => {
                    let message = format!("this target has no feature `{}`", name.escape_debug());
                    let known =
                        self.extensions.iter().map(|(known, _)| format!(", or use `+{known}`"));
                    let help = format!("leave it out{}", known.collect::<String>());
                    Err(Diagnostic::new(None, message).with_help(help))
                }
            }
        })
    }

    /// This target with the extension that the `"target-features"` of a function ask for, if any.
    pub fn for_function(&'static self, attrs: FnAttrs) -> &'static Target {
        let extension = self.extensions.iter().find(|(name, _)| {
            let mut features = attrs.target_features.iter().flat_map(|list| list.split(','));
            features.any(|feature| feature.strip_prefix('+') == Some(name))
        });
        extension.map_or(self, |&(_, extended)| extended)
    }
}

/// A triple is a machine and then, in no fixed order, a vendor, a system and a flavour of ABI.
fn find(triple: &str) -> Option<&'static Target> {
    let (machine, rest) = triple.split_once('-').unwrap_or((triple, "linux"));
    let names = |system: &str| rest.split('-').any(|part| part.starts_with(system));
    let is_vague = |part| matches!(part, "" | "unknown" | "none" | "elf");
    let format = match () {
        // These have pointers of 32 bits.
        () if rest.ends_with("x32") || rest.ends_with("ilp32") => return None,
        () if names("linux") || rest.split('-').all(is_vague) => Format::Elf,
        () if names("darwin") || names("macos") => Format::MachO,
        () => return None,
    };
    match (machine, format) {
        ("x86_64" | "amd64", Format::Elf) => Some(&x86_64::LINUX),
        ("x86_64" | "amd64", Format::MachO) => Some(&x86_64::APPLE),
        ("aarch64" | "arm64", Format::Elf) => Some(&aarch64::LINUX),
        ("aarch64" | "arm64", Format::MachO) => Some(&aarch64::APPLE),
        ("riscv64" | "riscv64gc", Format::Elf) => Some(&riscv64::LINUX),
        _ => None,
    }
}
