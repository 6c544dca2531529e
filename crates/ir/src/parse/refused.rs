//! The parts of LLVM IR that Whittle does not handle, each with its name and the way out.

use super::{Kind, Token, error_with_help};
use crate::{CallConv, Diagnostic, Span, Symbol, is_listed};

const REFUSAL: &str = "Whittle does not handle";
pub(super) const LINUX: &str = "compile with `--target=x86_64-linux-gnu`";
const PLAIN_C: &str = "remove the attribute or option that asks for it";

/// The error for `token`, if it names something that is refused.
pub(super) fn keyword(token: Token) -> Option<Box<Diagnostic>> {
    let (what, way_out) = match token.text {
        _ if token.kind != Kind::Word => return None,
        "catchswitch" | "catchpad" | "catchret" | "cleanuppad" | "cleanupret" => {
            ("the exceptions of Windows", LINUX)
        }
        "asm" | "module" | "callbr" => ("inline assembly", "move it to a function in another file"),
        "ppc_fp128" => ("this kind of `long double`", "use `double`"),
        "half" | "bfloat" => ("16-bit floats", "use `float`"),
        "vscale" => ("scalable vectors", "use a vector of fixed length, or turn off SVE and RVV"),
        "addrspace" | "addrspacecast" => ("address spaces", "use a plain `ptr`"),
        "token" | "x86_mmx" | "x86_amx" => ("this type", "compile without what needs it"),
        "dllimport" | "dllexport" => ("Windows DLLs", LINUX),
        "ifunc" => ("functions that are chosen at load time", "call through a pointer"),
        "naked" | "prefix" | "prologue" | "gc" => ("functions with a custom layout", PLAIN_C),
        "strictfp" => ("the floating-point environment", PLAIN_C),
        "null_pointer_is_valid" => ("memory at address zero", PLAIN_C),
        "externally_initialized" => ("variables that are set from outside", PLAIN_C),
        "code_model" | "partition" | "sanitize_memtag" => ("this placement of a symbol", PLAIN_C),
        "exactmatch" | "largest" | "nodeduplicate" | "noduplicates" | "samesize" => {
            ("this kind of comdat", "use `comdat any`")
        }
        "presplitcoroutine" | "coro_elide_safe" | "coro_only_destroy_when_complete" => {
            ("coroutines", "let clang lower them first, with `-O1`")
        }
        "inreg" | "nest" | "byref" | "inalloca" | "preallocated" | "swiftself" | "swiftasync"
        | "swifterror" => ("this way of passing an argument", LINUX),
        word if is_other_convention(word) => {
            ("this calling convention", "use the default one, or `fastcc`")
        }
        _ => return None,
    };
    Some(refuse(token.span, &format!("{what} (`{}`)", token.text), way_out))
}

fn is_other_convention(word: &str) -> bool {
    let families = ["aarch64_*", "amdgpu_*", "ptx_*", "riscv_*", "spir_*"];
    let is_numbered = word.strip_prefix("cc").is_some_and(|number| number.parse::<u32>().is_ok());
    (word.ends_with("cc") || is_numbered || is_listed(word, "", &families))
        && CallConv::from_keyword(word).is_none()
}

/// The error for an attribute that can be neither dropped nor kept where it stands.
pub(super) fn attribute(name: &str, span: Span) -> Box<Diagnostic> {
    refuse(span, &format!("the attribute `{}` here", name.escape_debug()), PLAIN_C)
}

/// The error for a kind of metadata that cannot be dropped.
pub(super) fn metadata(kind: Token) -> Box<Diagnostic> {
    refuse(kind.span, &format!("the metadata `{}`", kind.text), PLAIN_C)
}

/// The error for what was spelled as `before` up to this `version`, and is now spelled as `today`.
pub(super) fn too_old(span: Span, version: &str, before: &str, today: &str) -> Box<Diagnostic> {
    let message = format!("this is the syntax of LLVM {version} and earlier");
    error_with_help(span, message, &format!("`{before}` is now written `{today}`"))
}

pub(super) fn refuse(span: Span, what: &str, way_out: &str) -> Box<Diagnostic> {
    error_with_help(span, format!("{REFUSAL} {what}"), way_out)
}

/// Makes a refusal name the function that it was met in.
pub(super) fn inside(function: Symbol, mut error: Box<Diagnostic>) -> Box<Diagnostic> {
    if error.message.starts_with(REFUSAL) {
        error.message += &format!(", in `{function}`");
    }
    error
}
