//! How far a run may go, and what came of it.

use std::{fmt, io, ops};

use whittle_ir::{Diagnostic, Source, Span};

/// How much a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Steps: one for each instruction, or 16 bytes that the C library touches.
    pub steps: u64,
    /// Bytes of data, stack and heap at once.
    pub memory: u64,
    /// Bytes of stack, up to 256 MiB.
    pub stack: u64,
    /// Bytes written to standard output and standard error together.
    pub output: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { steps: 1_000_000_000, memory: 256 << 20, stack: 8 << 20, output: 64 << 20 }
    }
}

/// What came of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// How it ended.
    pub end: End,
    /// What it took to get there.
    pub stats: Stats,
}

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

impl Stats {
    /// Each count, with the name of its field.
    pub fn named(&self) -> [(&'static str, u64); 8] {
        [
            ("instructions", self.instructions),
            ("loads", self.loads),
            ("stores", self.stores),
            ("stack_accesses", self.stack_accesses),
            ("moves", self.moves),
            ("taken_branches", self.taken_branches),
            ("calls", self.calls),
            ("work", self.work),
        ]
    }
}

impl ops::AddAssign for Stats {
    fn add_assign(&mut self, other: Stats) {
        self.instructions += other.instructions;
        self.loads += other.loads;
        self.stores += other.stores;
        self.stack_accesses += other.stack_accesses;
        self.moves += other.moves;
        self.taken_branches += other.taken_branches;
        self.calls += other.calls;
        self.work += other.work;
    }
}

/// How a run ended. It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// The function given to [`call`](crate::Program::call) returned these scalars.
    Returned(Vec<u128>),
    /// The program returned this from `main`, or passed it to `exit`.
    Exited(u8),
    /// It called `abort`, failed an `assert` or reached `ud2`.
    Aborted(Fault),
    /// It did what a processor would crash on, or broke the calling convention.
    Faulted(Fault),
    /// It reached a limit. [`Limit::Depth`](crate::Limit::Depth) is the one on the stack.
    Limit(crate::Limit, Fault),
    /// It needs something that the emulator lacks, such as an unknown outside function.
    Unsupported(Fault),
    /// One of the standard streams failed.
    Io(io::ErrorKind),
}

impl End {
    /// What went wrong in the program, if anything did.
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            End::Returned(_) | End::Exited(_) | End::Io(_) => None,
            End::Aborted(fault)
            | End::Faulted(fault)
            | End::Limit(_, fault)
            | End::Unsupported(fault) => Some(fault),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            End::Returned(scalars) => write!(out, "returns {scalars:?}"),
            End::Exited(status) => write!(out, "exits with status {status}"),
            End::Io(error) => write!(out, "cannot use a standard stream: {error}"),
            End::Aborted(fault)
            | End::Faulted(fault)
            | End::Limit(_, fault)
            | End::Unsupported(fault) => fault.fmt(out),
        }
    }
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
