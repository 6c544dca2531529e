//! Files that are not the text of IR at all.

use std::path::Path;

use super::lexer::{Kind, token_at};
use crate::{Diagnostic, limits};

/// A kind of file: what it is called, its extensions, how it may start, and what to do with it.
type Format = (&'static str, &'static [&'static str], &'static [&'static str], &'static str);

#[rustfmt::skip]
const FORMATS: &[Format] = &[
    (
        "C source", &["c", "h", "i"],
        &["#include", "#define", "#if", "#pragma", "int ", "void ", "static ", "typedef ", "struct "],
        "make IR of it with `clang -S -emit-llvm`, or give a `.c` file to `whittle cc`",
    ),
    (
        "C++ source", &["cpp", "cc", "cxx", "hpp", "C"], &["template", "namespace ", "class "],
        "make IR of it with `clang++ -S -emit-llvm `",
    ),
    (
        "Rust source", &["rs"], &["fn ", "pub ", "use ", "#[", "#!["],
        "make IR of it with `rustc --emit=llvm-ir`",
    ),
    (
        "assembly", &["s", "S", "asm"],
        &[".text", ".file", ".section", ".glob", ".intel_syntax", ".att_syntax", ".build_version"],
        "clang writes IR if it gets `-emit-llvm` too; `whittle run` and `cc` take a `.s` file",
    ),
    (
        "machine code", &["o", "a", "so", "dylib", "obj", "exe", "out"], &["\x7FELF", "!<arch>"],
        "give clang `-S -emit-llvm` to get IR",
    ),
];

/// What the file called `name` is, if it does not even start as IR does.
pub(crate) fn other_format(name: &str, text: &str) -> Option<Diagnostic> {
    let first = token_at(text, 0);
    let is_definition = first.next(text).text == "=";
    let is_item = matches!(first.text, "define" | "declare" | "target" | "attributes" | "module");
    if is_item || is_definition || matches!(first.kind, Kind::Global | Kind::Local) {
        return None;
    }
    let extension = Path::new(name).extension().and_then(|it| it.to_str()).unwrap_or_default();
    let by_name = FORMATS.iter().find(|(_, extensions, ..)| extensions.contains(&extension));
    let by_text = || {
        text.lines().take(20).map(str::trim_start).find_map(|line| {
            FORMATS.iter().find(|(.., starts, _)| starts.iter().any(|it| line.starts_with(it)))
        })
    };
    let (what, .., way_out) = by_name.or_else(by_text)?;
    Some(Diagnostic::new(None, format!("this is {what}, and not LLVM IR")).with_help(*way_out))
}

/// Refuses bitcode, and a text that is too long.
pub(super) fn unreadable(text: &str) -> Result<(), Diagnostic> {
    // The magic numbers of bitcode, bare and in Apple's wrapper, as they come out of decoding.
    if text.starts_with("BC\u{FFFD}") || text.starts_with("\u{FFFD}\u{FFFD}\u{17}\u{0B}") {
        return Err(Diagnostic::new(None, "this is LLVM bitcode, and Whittle reads only text")
            .with_help("convert it with `llvm-dis`, or give clang `-S` as well as `-emit-llvm`"));
    }
    limits::check_file_size(text.len()).map_err(|it| Diagnostic::new(None, format!("this is {it}")))
}
