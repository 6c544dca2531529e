//! Files of text, and how a message that points into one is shown.

use std::io::{self, Read};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::{Diagnostic, Module, Span, limits, parse, verify};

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
    limits::check_file_size(bytes.len()).map_err(|it| io::Error::other(format!("it is {it}")))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
