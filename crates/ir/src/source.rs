//! Files of text, and messages that point into them.

use std::fmt;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::{Module, limits, parse, verify};

/// A stretch of a file, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// The bytes, for slicing the text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `last`.
    pub(crate) fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end.max(self.start) }
    }
}

impl From<Range<usize>> for Span {
    #[inline]
    fn from(range: Range<usize>) -> Span {
        Span { start: range.start as u32, end: range.end as u32 }
    }
}

/// What is wrong, and where. [`Source::render`] shows it with its line and a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// What is wrong, in one sentence.
    pub message: String,
    /// Where, if it is about a place in a file.
    pub span: Option<Span>,
    /// What to do about it.
    pub help: Option<String>,
}

impl Diagnostic {
    /// A message about `span`.
    pub fn new(span: impl Into<Option<Span>>, message: impl Into<String>) -> Diagnostic {
        Diagnostic { message: message.into(), span: span.into(), help: None }
    }

    /// Adds what to do about it.
    pub fn with_help(self, help: impl Into<String>) -> Diagnostic {
        Diagnostic { help: Some(help.into()), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(out, " ({help})"))
    }
}

impl std::error::Error for Diagnostic {}

/// The text of a file, with the name by which messages call it.
#[derive(Clone, Debug)]
pub struct Source {
    /// Usually the path.
    pub name: String,
    /// The contents.
    pub text: String,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Source {
        Source { name: name.into(), text: text.into() }
    }

    /// Reads a file, or standard input for `-`. An error names the file.
    pub fn read(path: &Path) -> io::Result<Source> {
        let from_stdin = path == Path::new("-");
        let name = if from_stdin { "<stdin>".to_string() } else { path.display().to_string() };
        let text = if from_stdin {
            decode(io::stdin(), 0)
        } else {
            std::fs::File::open(path).and_then(|file| decode(&file, file.metadata()?.len()))
        };
        match text {
            Ok(text) => Ok(Source { name, text }),
            Err(error) => Err(io::Error::new(error.kind(), format!("cannot read {name}: {error}"))),
        }
    }

    /// Parses and verifies the text as IR.
    pub fn module(&self) -> Result<Module, Diagnostic> {
        let module = parse(&self.text).map_err(|error| match error.span {
            Some(_) => parse::other_format(&self.name, &self.text).unwrap_or(error),
            None => error,
        })?;
        verify(&module)?;
        Ok(module)
    }

    /// The line, counted from 1, on which `span` starts.
    pub fn line_of(&self, span: Span) -> usize {
        self.text.bytes().take(span.start as usize).filter(|&byte| byte == b'\n').count() + 1
    }

    /// An error about this file, with the line that it is about and a caret.
    pub fn render(&self, diagnostic: &Diagnostic, colour: bool) -> String {
        self.render_as(Level::ERROR, diagnostic, colour)
    }

    /// As [`render`](Self::render), for a remark that goes with an error.
    pub fn render_note(&self, diagnostic: &Diagnostic, colour: bool) -> String {
        self.render_as(Level::NOTE, diagnostic, colour)
    }

    fn render_as(&self, level: Level, diagnostic: &Diagnostic, colour: bool) -> String {
        let mut group = Group::with_title(level.primary_title(&diagnostic.message));
        group = match diagnostic.span.filter(|span| self.text.get(span.range()).is_some()) {
            Some(span) => {
                let caret = AnnotationKind::Primary.span(span.range());
                group.element(Snippet::source(&self.text).path(&self.name).annotation(caret))
            }
            None => group.element(Origin::path(&self.name)),
        };
        if let Some(help) = &diagnostic.help {
            group = group.element(Level::HELP.message(help));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

fn decode(input: impl Read, likely_size: u64) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(likely_size.min(limits::FILE_BYTES) as usize);
    input.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 20;
        return Err(io::Error::other(format!("it is larger than the limit of {limit} MiB")));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The start of `text`, if all of it is too long to quote in a message.
pub(crate) fn shorten(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    let start: String = line.chars().take(72).collect();
    if start.len() < text.len() { start + "…" } else { start }
}
