//! Every target: the stages that differ from one to the next, and what each can be asked for.

use whittle_ir::{Diagnostic, FnAttrs, Machine, Module, Platform, System};

use crate::aarch64::Abi;
use crate::frame::KEEPS_REGISTERS;
use crate::mir::{MFunction, PReg};
use crate::{Format, Legalized, Rules, Steps, Syntax, aarch64, peephole, riscv64, va_arg, x86_64};

/// A machine and its conventions: the stages that differ from one to the next.
pub struct Target {
    /// What [`legalize`](crate::legalize()) must leave for selection.
    pub rules: Rules,
    /// Picks machine instructions, on virtual registers, for a legal function of the module.
    pub(crate) select: fn(&Legalized, &Module, &Steps) -> Result<MFunction, Diagnostic>,
    /// Improves instructions whose registers and order are known. `-O0` goes without.
    pub(crate) peephole: fn(&mut MFunction),
    /// Gives each stack slot its address, and adds the prologue and the epilogues.
    pub(crate) lay_out_frame: fn(&mut MFunction, &Steps) -> Result<(), Diagnostic>,
    /// How its instructions are written.
    pub(crate) syntax: Syntax,
    /// The kind of object file that they go in.
    pub(crate) format: Format,
    /// The registers in which a landing pad finds the exception and its selector.
    pub(crate) thrown: [PReg; 2],
    /// The same machine with more instructions, by the feature that `-mattr` names.
    pub(crate) extensions: &'static [(&'static str, &'static Target)],
    /// The [requests](whittle_ir::Request) and features that it meets, and not every target does.
    pub(crate) meets: &'static [&'static str],
    /// The `"target-features"` that forbid what its code does, or ask for what its code lacks.
    pub(crate) refused_features: &'static [&'static str],
    /// The features that take away its floating-point registers.
    pub(crate) float_bans: &'static [&'static str],
}

impl Target {
    /// The target that a triple names. With none it is this machine, or else, if there is no back
    /// end for this machine, x86-64 Linux.
    pub fn for_triple(triple: Option<&str>) -> Result<&'static Target, Diagnostic> {
        let Some(triple) = triple.filter(|triple| !triple.is_empty()) else {
            return Ok(Target::of(Platform::assumed()));
        };
        Platform::of(triple).map(Target::of).ok_or_else(|| {
            let message = format!("there is no back end for `{}`", triple.escape_debug());
            Diagnostic::new(None, message).with_help(
                "give clang or rustc a target that Whittle has, such as \
                 `--target=x86_64-unknown-linux-gnu`",
            )
        })
    }

    fn of(Platform { machine, system }: Platform) -> &'static Target {
        match (machine, system) {
            (Machine::X86_64, System::Linux) => &X86_64_LINUX,
            (Machine::X86_64, System::MacOs) => &X86_64_APPLE,
            (Machine::AArch64, System::Linux) => &AARCH64_LINUX,
            (Machine::AArch64, System::MacOs) => &AARCH64_APPLE,
            (Machine::RiscV64, _) => &RISCV64_LINUX,
        }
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
    pub(crate) fn for_function(&'static self, attrs: FnAttrs) -> &'static Target {
        let is_on = |name| attrs.features().any(|feature| feature.strip_prefix('+') == Some(name));
        let extension = self.extensions.iter().find(|&&(name, _)| is_on(name));
        extension.map_or(self, |&(_, extended)| extended)
    }
}

/// Among what a target meets: it has `cpuid` and the like.
pub(crate) const X86: &str = "x86";

/// What Apple's libm has in place of these.
const APPLE_NAMES: &[(&str, &str)] = &[
    ("exp10", "__exp10"),
    ("exp10f", "__exp10f"),
    ("roundeven", "nearbyint"),
    ("roundevenf", "nearbyintf"),
];

static X86_64_LINUX: Target =
    Target { extensions: &[("avx2", &with_avx2(Format::Elf))], ..with_sse2(Format::Elf) };
static X86_64_APPLE: Target =
    Target { extensions: &[("avx2", &with_avx2(Format::MachO))], ..with_sse2(Format::MachO) };

const fn with_sse2(format: Format) -> Target {
    let renamed = if matches!(format, Format::MachO) { APPLE_NAMES } else { &[] };
    Target {
        rules: Rules { renamed, ..x86_64::RULES },
        select: |legal, module, steps| {
            x86_64::select(legal, module, steps.tiles(), steps.convention()?, false)
        },
        peephole: |f| peephole::run(f, &x86_64::PEEPHOLES),
        lay_out_frame: |f, steps| x86_64::lay_out(f, steps.convention()?),
        syntax: x86_64::syntax(format),
        format,
        extensions: &[],
        // Code model 2 is the kernel's.
        meets: &["Code Model=2", KEEPS_REGISTERS, X86],
        thrown: [x86_64::RAX, x86_64::RDX],
        float_bans: &["-sse", "-sse2", "+soft-float"],
        refused_features: &[
            "+reserve-*",
            "+retpoline*",
            "+lvi-*",
            "+seses",
            "+harden-sls-*",
            "+tagged-globals",
        ],
    }
}

const fn with_avx2(format: Format) -> Target {
    let base = with_sse2(format);
    Target {
        rules: Rules { renamed: base.rules.renamed, ..x86_64::AVX2_RULES },
        select: |legal, module, steps| {
            x86_64::select(legal, module, steps.tiles(), steps.convention()?, true)
        },
        lay_out_frame: |f, steps| {
            x86_64::avx::clear_upper_halves(f);
            x86_64::lay_out(f, steps.convention()?)
        },
        syntax: Syntax { inst: x86_64::avx::write, ..base.syntax },
        ..base
    }
}

static AARCH64_LINUX: Target = Target {
    rules: aarch64::RULES,
    select: |legal, module, _| aarch64::select(legal, module, Abi::Standard),
    peephole: aarch64::peephole,
    lay_out_frame: |f, _| aarch64::lay_out_frame(f),
    syntax: aarch64::syntax(Format::Elf),
    format: Format::Elf,
    extensions: &[],
    // Whittle never touches `x18`, so only the others cannot be reserved.
    meets: &["+reserve-x18"],
    thrown: [PReg(0), PReg(1)],
    float_bans: &["-fp-armv8", "-neon"],
    refused_features: &[
        "+strict-align",
        "+reserve-*",
        "+call-saved-*",
        "+harden-sls-*",
        "+tagged-globals",
    ],
};

static AARCH64_APPLE: Target = Target {
    rules: Rules {
        va_list_size: 8,
        next_va_arg: va_arg::next_on_stack,
        renamed: APPLE_NAMES,
        ..aarch64::RULES
    },
    select: |legal, module, _| aarch64::select(legal, module, Abi::Apple),
    syntax: aarch64::syntax(Format::MachO),
    format: Format::MachO,
    ..AARCH64_LINUX
};

static RISCV64_LINUX: Target = Target {
    rules: riscv64::RULES,
    select: |legal, module, _| riscv64::select(legal, module),
    peephole: |f| peephole::run(f, &riscv64::PEEPHOLES),
    lay_out_frame: |f, _| riscv64::lay_out_frame(f),
    syntax: riscv64::SYNTAX,
    format: Format::Elf,
    extensions: &[],
    // The code model `medany`.
    meets: &["Code Model=3"],
    thrown: [PReg(10), PReg(11)],
    float_bans: &["-d", "-f", "+zfinx"],
    refused_features: &["-m", "+e", "+reserve-*", "+tagged-globals"],
};
