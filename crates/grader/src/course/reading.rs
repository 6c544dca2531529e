//! Reading the files of the course, with errors that point at their place.

use std::path::Path;

use anyhow::{Error, Result};
use serde::de::DeserializeOwned;
use whittle_ir::{Diagnostic, Module, Source, Span};

use crate::terminal::placed;

/// The text of a file, with no byte order mark. Its lines end in `\n`, however it was saved.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(Source::read(path)?.text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The error for something that is wrong at `span`.
pub fn error_at(
    source: &Source,
    span: impl Into<Option<Span>>,
    message: impl Into<String>,
) -> Error {
    placed(source, &Diagnostic::new(span, message))
}

/// Reads and verifies IR.
pub fn parse_ir(source: &Source) -> Result<Module> {
    source.module().map_err(|error| placed(source, &error))
}

/// Reads TOML.
pub fn parse_toml<T: DeserializeOwned>(source: &Source) -> Result<T> {
    toml::from_str(&source.text).map_err(|error| {
        let marked = error.span().and_then(|span| source.text.get(span)).unwrap_or_default();
        // It looks like a space, so TOML's own message would make no sense.
        let message = match marked.contains('\u{a0}') {
            true => format!("{}; there is a no-break space here", error.message()),
            false => error.message().to_string(),
        };
        error_at(source, error.span().map(Span::from), message)
    })
}

/// Each line of IR that is only a comment: its place, and what it says.
pub fn comments(text: &str) -> impl Iterator<Item = (Span, &str)> {
    let mut start = 0;
    text.split_inclusive(['\n', '\r']).filter_map(move |line| {
        let span = Span::from(start..start + line.trim_end().len());
        start += line.len();
        Some((span, line.trim().strip_prefix(';')?.trim()))
    })
}
