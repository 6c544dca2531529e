//! What symbols are called in assembly.
//!
//! A name in the IR is any text at all. One that only this file sees can be respelled freely. One
//! that the linker sees must reach it unchanged, which quotes achieve for nearly all.

use std::borrow::Cow;

use whittle_ir::{Diagnostic, Linkage, Linking, Module, Span, Symbol};

use super::Format;

impl Format {
    /// The name of a function or global variable.
    pub(crate) fn name(self, module: &Module, symbol: Symbol) -> Cow<'static, str> {
        match module.linking(symbol) {
            Some(linking) if is_respelled(symbol, linking) => self.private_name(symbol).into(),
            _ => self.public_name(symbol),
        }
    }

    /// The name by which instructions reach it.
    pub(crate) fn name_in_code(self, module: &Module, symbol: Symbol) -> Cow<'static, str> {
        if self == Format::Elf && module.linking(symbol).is_some_and(super::has_local_name) {
            return self.private_name(symbol).into();
        }
        self.name(module, symbol)
    }

    /// The name of a symbol or comdat that the linker sees.
    pub(super) fn public_name(self, symbol: Symbol) -> Cow<'static, str> {
        let text: Cow<str> = match self {
            Format::MachO if !symbol.as_str().starts_with('\u{1}') => {
                format!("_{}", symbol.as_str()).into()
            }
            _ => linker_name(symbol).into(),
        };
        if is_plain(&text) { text } else { format!("\"{text}\"").into() }
    }

    /// What starts a label that only the assembler sees.
    pub(crate) fn label_prefix(self) -> &'static str {
        if self == Format::Elf { ".L" } else { "L" }
    }

    /// What starts a name that stays out of the program. Mach-O's linker must see it first.
    pub(crate) fn private_prefix(self) -> &'static str {
        if self == Format::Elf { ".L" } else { "l" }
    }

    /// A name that differs from any other, and from the labels inside functions.
    pub(super) fn private_name(self, symbol: Symbol) -> String {
        let mut name = self.private_prefix().to_string();
        name.extend((!symbol.as_str().starts_with('.')).then_some('_'));
        for byte in symbol.as_str().bytes() {
            if byte.is_ascii_alphanumeric() || b"_.".contains(&byte) {
                name.push(byte.into());
            } else {
                name += &format!("${byte:02x}");
            }
        }
        name
    }
}

/// Refuses a module with a name that must stay as it is, and that would be misread.
pub(super) fn check(module: &Module, is_reserved: impl Fn(&str) -> bool) -> Result<(), Diagnostic> {
    let is_misread =
        |&name: &Symbol| !can_be_quoted(linker_name(name)) || is_reserved(name.as_str());
    for (symbol, linking, span) in symbols(module) {
        let kept = (!is_respelled(symbol, linking)).then_some(symbol);
        if let Some(name) = kept.into_iter().chain(linking.comdat).find(is_misread) {
            let message = format!("an assembler would not take `{name}` as the name of a symbol");
            return Err(Diagnostic::new(span, message).with_help("rename it, or make it `private`"));
        }
    }
    Ok(())
}

/// Every function, variable and alias.
pub(super) fn symbols(module: &Module) -> impl Iterator<Item = (Symbol, Linking, Option<Span>)> {
    let functions = module.functions.values().map(|f| (f.name(), f.linking, f.span));
    let globals = module.globals.iter().map(|(&name, global)| (name, global.linking, global.span));
    let aliases = module.aliases.iter().map(|(&name, alias)| (name, alias.linking, alias.span));
    functions.chain(globals).chain(aliases)
}

/// Bytes as a string of the assembler's.
pub(super) fn quoted(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            b'"' | b'\\' => text.extend(['\\', byte.into()]),
            b'\n' => text.push_str("\\n"),
            b' '..=b'~' => text.push(byte.into()),
            _ => text += &format!("\\{byte:03o}"),
        }
    }
    text + "\""
}

/// A leading `\01` asks for the rest to be used as it is, as every name is on ELF.
fn linker_name(symbol: Symbol) -> &'static str {
    symbol.as_str().strip_prefix('\u{1}').unwrap_or(symbol.as_str())
}

/// An `internal` name is kept where it can be, for debuggers and profilers to show.
fn is_respelled(symbol: Symbol, Linking { linkage, .. }: Linking) -> bool {
    linkage == Linkage::Private || linkage == Linkage::Internal && !is_plain(symbol.as_str())
}

fn is_plain(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte))
        && text != "_GLOBAL_OFFSET_TABLE_"
}

/// GNU as reads these as a label, a register, a relocation or a separator, even in quotes.
fn can_be_quoted(text: &str) -> bool {
    !matches!(text, "" | ".")
        && !text.starts_with(".L")
        && !text.starts_with('%')
        && !text.contains(|c: char| c.is_control() || "\"\\@,;".contains(c))
}
