//! How far a run may go, and how it ended.

use std::{fmt, io};

use whittle_ir::{Const, Diagnostic, Inst, Source, Span, Symbol};

/// How much a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Steps: about one for each instruction, lane of a vector, or 16 bytes copied.
    pub steps: u64,
    /// Calls in progress at once.
    pub depth: u64,
    /// Bytes of globals, stack and heap at once.
    pub memory: u64,
    /// Bytes written to standard output and standard error together.
    pub output: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::USUAL
    }
}

impl Limits {
    pub(crate) const USUAL: Limits =
        Limits { steps: 1_000_000_000, depth: 100_000, memory: 256 << 20, output: 64 << 20 };
}

/// One of the [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`Limits::steps`]
    Steps,
    /// [`Limits::depth`]
    Depth,
    /// [`Limits::memory`]
    Memory,
    /// [`Limits::output`]
    Output,
}

impl Limit {
    /// What reaching it means, in one sentence.
    pub fn message(self, limits: Limits) -> String {
        let Limits { steps, depth, memory, output } = limits;
        match self {
            Limit::Steps => format!("the program is still running after {steps} steps"),
            Limit::Depth => format!("the stack overflows: calls nest more than {depth} deep"),
            Limit::Memory => format!("the program needs more than {memory} bytes of memory"),
            Limit::Output => format!("the program prints more than {output} bytes"),
        }
    }
}

/// What came of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome<F = Fault, S = Stats> {
    /// How it ended.
    pub end: End<F>,
    /// What it took to get there.
    pub stats: S,
}

/// What a run executed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// How often each opcode ran, the most frequent first. Those that never ran are left out.
    pub by_opcode: Vec<(&'static str, u64)>,
    /// The instructions, each weighted by roughly what it costs a processor.
    pub work: u64,
}

impl Stats {
    /// How many instructions ran.
    pub fn instructions(&self) -> u64 {
        self.by_opcode.iter().map(|(_, count)| count).sum()
    }
}

/// How a run ended. It displays as one sentence. Another machine has another kind of fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End<F = Fault> {
    /// The function given to [`call`](crate::call) returned this.
    Returned(Option<Const>),
    /// The program returned this from `main`, or passed it to `exit`. A shell sees the low byte.
    Exited(u8),
    /// It called `abort`, failed an `assert` or reached `llvm.trap`.
    Aborted(F),
    /// It did something whose behaviour is undefined.
    Undefined(F),
    /// It reached a limit.
    Limit(Limit, F),
    /// It needs something that the machine lacks, such as an unknown outside function.
    Unsupported(F),
    /// One of the standard streams failed.
    Io(io::ErrorKind),
}

impl<F> End<F> {
    /// What went wrong in the program, if anything did.
    pub fn fault(&self) -> Option<&F> {
        match self {
            End::Returned(_) | End::Exited(_) | End::Io(_) => None,
            End::Aborted(fault)
            | End::Undefined(fault)
            | End::Limit(_, fault)
            | End::Unsupported(fault) => Some(fault),
        }
    }
}

impl<F: fmt::Display> fmt::Display for End<F> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            End::Returned(None) => write!(out, "returns"),
            End::Returned(Some(value)) => write!(out, "returns {} {value}", value.ty()),
            End::Exited(status) => write!(out, "exits with status {status}"),
            End::Io(error) => write!(out, "cannot use a standard stream: {error}"),
            End::Aborted(fault)
            | End::Undefined(fault)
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
    /// The instruction at which it happened, then the calls that led there. It is empty if no
    /// function was running.
    pub stack: Vec<Place>,
    /// If poison was misused, where that came from.
    pub poison: Option<PoisonSource>,
}

impl Fault {
    /// The message, at its instruction.
    pub fn diagnostic(&self) -> Diagnostic {
        Diagnostic::new(self.stack.first().and_then(|place| place.span), &self.message)
    }

    /// The whole report: the instruction, the source of the poison, and the nearest callers.
    pub fn render(&self, source: &Source, colour: bool) -> String {
        const CALLERS_SHOWN: usize = 8;
        let mut text = source.render(&self.diagnostic(), colour);
        if let Some(poison) = &self.poison {
            text += &format!("\n{}", source.render_note(&poison.diagnostic(), colour));
        }
        for (index, place) in self.stack.iter().enumerate().take(1 + CALLERS_SHOWN) {
            let role = if index == 0 { "in" } else { "called from" };
            text += &format!("\n  {role} {}", place.function);
            if let Some(span) = place.span {
                text += &format!(", line {}", source.line_of(span));
            }
        }
        if self.stack.len() > 1 + CALLERS_SHOWN {
            text += &format!("\n  and {} more", self.stack.len() - 1 - CALLERS_SHOWN);
        }
        text
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

/// Where a poison value was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PoisonSource {
    /// Why it was made, in one sentence.
    pub message: String,
    /// The instruction that made it; `None` for the constant `poison`.
    pub place: Option<Place>,
}

impl PoisonSource {
    /// The message, at its instruction.
    pub fn diagnostic(&self) -> Diagnostic {
        Diagnostic::new(self.place.and_then(|place| place.span), &self.message)
    }
}

/// An instruction of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The function that it is in.
    pub function: Symbol,
    /// The instruction.
    pub inst: Inst,
    /// Where the text had it.
    pub span: Option<Span>,
}
