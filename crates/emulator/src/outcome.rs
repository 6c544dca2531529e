//! What came of loading a program, or of running it.

use std::fmt;

use whittle_ir::{Diagnostic, Source, Span};

/// What came of a run.
pub type Outcome = whittle_interp::Outcome<Fault, Stats>;

/// How a run ended. What a processor would crash on is undefined, and so is a breach of the calling
/// convention.
pub type End = whittle_interp::End<Fault>;

/// What a run executed. Of the C library, only `work` knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// All instructions.
    pub instructions: u64,
    /// Reads of memory, by `pop` too, but not by `ret`.
    pub loads: u64,
    /// Writes to memory, by `push` too, but not by `call`.
    pub stores: u64,
    /// The loads and stores that were on the stack.
    pub stack_accesses: u64,
    /// Copies from one register to another of its kind.
    pub moves: u64,
    /// Jumps, and conditional jumps that were taken.
    pub taken_branches: u64,
    /// `call` instructions.
    pub calls: u64,
    /// The instructions, each weighted by roughly what it costs a processor.
    pub work: u64,
}

/// Why a run could not go on, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What happened, in one sentence.
    pub message: String,
    /// The instruction at which it happened, then the nearest of the calls that led there. It is
    /// empty if none had run.
    pub stack: Vec<Place>,
}

impl Fault {
    /// The whole report, for a program that was loaded from `sources`.
    pub fn render(&self, sources: &[Source], colour: bool) -> String {
        let Some(first) = self.stack.first() else { return format!("error: {}", self.message) };
        let mut text = first.render(&self.message, sources, colour);
        for (index, Place { function, line, .. }) in self.stack.iter().enumerate() {
            let role = if index == 0 { "in" } else { "called from" };
            text += &format!("\n  {role} {}, line {line}", function.as_deref().unwrap_or("?"));
        }
        text
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)?;
        self.stack.first().map_or(Ok(()), |place| write!(out, " ({place})"))
    }
}

/// Why assembly cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong, in one sentence.
    pub message: String,
    /// The statement.
    pub place: Place,
    /// Whether the emulator lacks something that a real assembler may have.
    pub unsupported: bool,
}

impl Error {
    /// The whole report, given the `sources` that were being loaded.
    pub fn render(&self, sources: &[Source], colour: bool) -> String {
        self.place.render(&self.message, sources, colour)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} ({})", self.message, self.place)
    }
}

impl std::error::Error for Error {}

/// A statement of the assembly. It displays as ``in f, line 7: `idivl %ecx` ``.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Which of the sources it is in, from 0.
    pub file: usize,
    /// Its bytes there.
    pub span: Span,
    /// Its line, from 1.
    pub line: usize,
    /// The function that it is in.
    pub function: Option<String>,
    /// What it says, without a comment.
    pub text: String,
}

impl Place {
    fn render(&self, message: &str, sources: &[Source], colour: bool) -> String {
        sources[self.file].render(&Diagnostic::new(self.span, message), colour)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.function.iter().try_for_each(|function| write!(out, "in {function}, "))?;
        write!(out, "line {}: `{}`", self.line, self.text)
    }
}
