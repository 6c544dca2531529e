//! The attributes, module flags and metadata that are known not to need keeping, or keeping
//! everywhere. Whatever is in no list is kept as a [`Request`](crate::Request), or refused.

/// Attributes of parameters that only give hints.
pub const PARAM_HINTS: &[&str] = &["allocptr", "elementtype", "immarg", "noext"];

/// Those that it is undefined behaviour to break. The module notes that it has lost one.
#[rustfmt::skip]
pub const PARAM_PROMISES: &[&str] = &[
    "allocalign", "dead_on_return", "dead_on_unwind", "initializes", "nofree", "returned", "writable",
];

/// Attributes of functions that only give hints, or speak to a sanitizer's or profiler's pass.
#[rustfmt::skip]
pub const FUNCTION_HINTS: &[&str] = &[
    "convergent", "disable_sanitizer_instrumentation", "jumptable", "nocallback",
    "nocreateundeforpoison", "nodivergencesource", "nomerge", "nonlazybind", "noprofile",
    "nosanitize_*", "optdebug", "optforfuzzing", "sanitize_*", "skipprofile", "uwtable",
    "vscale_range",
];

/// Those that it is undefined behaviour to break.
pub const FUNCTION_PROMISES: &[&str] = &["allockind", "allocsize"];

/// Metadata of instructions that it is undefined behaviour to break.
pub const METADATA_PROMISES: &[&str] =
    &["!alias.scope", "!callees", "!invariant.group", "!invariant.load", "!noalias"];

/// Attributes of variables that speak to a sanitizer's pass.
pub const VARIABLE_HINTS: &[&str] = &["no_sanitize_*", "sanitize_address_dyninit"];

/// Attributes in quotes without which a program does the same.
#[rustfmt::skip]
pub const STRING_HINTS: &[&str] = &[
    // What the optimizer may assume or loosen.
    "alloc-family", "alloc-variant-zeroed", "approx-func-fp-math", "fp-contract-model",
    "less-precise-fpmad", "modular-format", "no-infs-fp-math", "no-nans-fp-math",
    "no-signed-zeros-fp-math", "no-trapping-math", "reciprocal-estimates", "unsafe-fp-math",
    "uniform-work-group-size", "vector-function-abi-variant",
    // Tuning.
    "function-inline-*", "inline-remark", "call-inline-cost", "call-threshold-bonus",
    "min-legal-vector-width", "no-jump-tables", "prefer-vector-width", "profile-sample-accurate",
    "sample-profile-suffix-elision-policy", "target-cpu", "tune-cpu", "use-sample-profile",
    // Debugging, and warnings.
    "dontcall-warn", "frame-pointer", "no-frame-pointer-elim*", "no-inline-line-tables",
    "warn-stack-size",
    // Details of checks that other attributes ask for.
    "cfi-canonical-jump-table", "darwin-stkchk-strong-link", "ssp-buffer*",
    "stack-protector-buffer-size",
    // What happens anyway.
    "denormal-fp-math=ieee", "denormal-fp-math=ieee,ieee", "denormal-fp-math-f32=ieee",
    "denormal-fp-math-f32=ieee,ieee", "function-instrument=xray-never",
    "patchable-function-entry=0", "patchable-function-prefix=0", "realign-stack",
    "relocation-model", "zero-call-used-regs=skip",
];

/// Attributes in quotes that change what the IR itself does, so that keeping them is not enough.
pub const STRINGS_WITH_EFFECTS: &[&str] =
    &["instrument-function-entry", "instrument-function-exit", "trap-func-name"];

/// Attributes that are one word, and are for the back end.
#[rustfmt::skip]
pub const WORD_REQUESTS: &[&str] = &[
    "alignstack", "fn_ret_thunk_extern", "hybrid_patchable", "nocf_check", "noimplicitfloat",
    "noredzone", "safestack", "shadowcallstack", "speculative_load_hardening", "ssp", "sspreq",
    "sspstrong",
];

/// Requests in quotes that, like those words, bind only a body. A caller need not know of them, so
/// they are dropped from calls and declarations.
#[rustfmt::skip]
pub const BODY_REQUESTS: &[&str] = &[
    "branch-protection-pauth-lr", "branch-target-enforcement", "disable-tail-calls", "fentry-call",
    "guarded-control-stack", "interrupt", "no_caller_saved_registers", "no-realign-stack",
    "no-stack-arg-probe", "patchable-function*", "probe-stack", "sign-return-address*",
    "split-stack", "stack-probe-size", "stackrealign", "zero-call-used-regs",
];

/// Module flags without which a program does the same.
#[rustfmt::skip]
pub const FLAG_HINTS: &[&str] = &[
    // For the linker to check, or for link-time optimization.
    "wchar_size", "min_enum_size", "riscv-isa", "SDK Version", "darwin.target_variant.*",
    "MaxTLSAlign", "ThinLTO", "UnifiedLTO", "EnableSplitLTOUnit", "LTOPostLink",
    "Virtual Function Elim", "CFI Canonical Jump Tables",
    // Tuning.
    "RtLibUseGOT", "direct-access-external-data", "SmallDataLimit", "Large Data Threshold",
    "SkipRaxSetup", "ProfileSummary", "CG Profile",
    // Debugging.
    "Debug Info Version", "Dwarf Version", "DWARF64", "CodeView*", "debug-info-assignment-tracking",
    "frame-pointer", "uwtable",
    // Notes of a pass that has run, or of the front end.
    "nosanitize_*", "EnableValueProfiling", "MemProfProfileFilename", "openmp",
];

/// Metadata that a function or variable can do without. Unlike an instruction's, theirs may not be
/// dropped as a rule.
#[rustfmt::skip]
pub const SYMBOL_METADATA: &[&str] = &[
    "!annotation", "!associated", "!callback", "!dbg", "!func_sanitize", "!guid", "!PGOFuncName",
    "!PGOName", "!prof", "!section_prefix", "!srcloc", "!type", "!vcall_visibility",
];
