//! What can be wrong with the result of a pass.

use std::mem::discriminant;

use whittle_interp::Counterexample;
use whittle_ir::{Module, Symbol};

use crate::course::{Test, with_registers};
use crate::subject::{Crash, Listing};

/// All that a report needs to know of one failure.
#[derive(Clone)]
pub struct Failure {
    pub fault: Fault,
    /// The function that it shows in, where one is known.
    pub function: Option<Symbol>,
    pub before: Module,
    /// The text that the pass gave, if it got that far.
    pub after: Option<String>,
    /// What the pass printed.
    pub printed: String,
    /// For the back end: the limit on registers, and what its stages made of each function.
    pub registers: Option<usize>,
    pub listings: Vec<Listing>,
    /// Whether it shows only when the input has other names and another order.
    pub needs_disguise: bool,
}

#[derive(Clone)]
pub enum Fault {
    /// There is no well-formed result.
    Crash(Crash),
    /// The result does something that the input does not allow.
    Behaviour(Counterexample),
    /// The result does more on this path through the input than the input did.
    LongerPath { path: String, actual: String },
    /// An analysis does not meet its definition.
    Facts { expected: Vec<String>, actual: Vec<String> },
    /// An analysis claims something that is false on this input, which may be empty.
    Refuted { fact: String, input: String, truth: &'static str },
    /// A program that relies on this fact of an analysis does something else.
    Unsound { fact: String, found: Counterexample },
    /// An analysis lacks facts that its solution finds.
    Imprecise { missing: Vec<String> },
    /// A set or an interval of `liveness` does not meet the definition.
    Liveness(Misjudged),
    /// The assembly has a statement that means nothing.
    Unassembled(whittle_emulator::Error),
    /// The assembly does something that the input does not allow.
    Miscompiled(whittle_emulator::Counterexample),
    /// The result is right, but a CHECK line asks for something else.
    Unmet { directive: String, line: usize, is_forbidden: bool, shortfall: Shortfall },
    /// The assembled program does not do what the interpreter does.
    Binary { expected: String, actual: String },
    /// The result is right, but costs too much.
    OverBudget { what: &'static str, used: u64, allowed: u64 },
}

/// In which direction a result misses a CHECK line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// The input misses the line in the same way.
    TooLittle,
    /// The input meets it, or lacks the forbidden thing that the result has.
    TooMuch,
    /// The input misses another line, so this one may ask for either.
    Unknown,
    /// The test says that a result which misses the line is wrong, though no run can show it.
    Unsafe,
}

/// Where a claim about liveness is false, in words.
#[derive(Clone)]
pub struct Misjudged {
    /// What the analysis says.
    pub claim: String,
    pub expected: String,
    pub cause: String,
    /// The start of the line of the numbered listing that it is about.
    pub line: String,
}

impl Failure {
    /// A file on which the pass fails in this way.
    pub fn input(&self) -> String {
        with_registers(&self.before, self.registers)
    }

    /// Whether the pass ran into a limit, which makes each further try slow.
    pub fn is_runaway(&self) -> bool {
        matches!(&self.fault, Fault::Crash(crash) if crash.is_runaway())
    }

    /// Whether the result is right, and only not good enough.
    pub fn is_only_weak(&self) -> bool {
        matches!(self.fault, Fault::Unmet { .. } | Fault::OverBudget { .. })
    }

    /// Whether `test` says that LLVM's own pass fails it in this way.
    pub fn is_shared_by_llvm(&self, test: &Test) -> bool {
        test.is_beyond_llvm() && self.is_only_weak()
            || test.is_miscompiled_by_llvm() && !matches!(self.fault, Fault::Crash(_))
    }

    /// Whether this should be mended before `other`: what is wrong comes first, then what goes too
    /// far, and last what is unfinished.
    pub fn is_graver_than(&self, other: &Failure) -> bool {
        let gravity = |failure: &Failure| match failure.fault {
            Fault::Unmet { shortfall: Shortfall::Unsafe, .. } => 2,
            Fault::Unmet { shortfall: Shortfall::TooMuch, .. } => 1,
            Fault::Unmet { .. }
            | Fault::OverBudget { .. }
            | Fault::Imprecise { .. }
            | Fault::Crash(Crash::Unwritten { .. }) => 0,
            _ => 2,
        };
        gravity(self) > gravity(other)
    }
}

impl Fault {
    /// Whether `other` is this fault again, perhaps on another input.
    pub(super) fn is_like(&self, other: &Fault) -> bool {
        use Crash::{Failed, Malformed, Panicked, Unwritten};
        match (self, other) {
            (
                Fault::Crash(Panicked { place: here, .. } | Unwritten { place: here, .. }),
                Fault::Crash(Panicked { place: there, .. } | Unwritten { place: there, .. }),
            ) => here == there,
            (
                Fault::Crash(Malformed { rule: one, .. }),
                Fault::Crash(Malformed { rule: other, .. }),
            ) => without_quotes(one).eq(without_quotes(other)),
            (Fault::Crash(Failed(one)), Fault::Crash(Failed(other))) => one == other,
            (Fault::Crash(one), Fault::Crash(other)) => discriminant(one) == discriminant(other),
            (Fault::Behaviour(one), Fault::Behaviour(other)) => one.kind == other.kind,
            (Fault::Miscompiled(one), Fault::Miscompiled(other)) => one.kind == other.kind,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

/// A verifier's message without the function, instruction and names in it.
fn without_quotes(rule: &str) -> impl Iterator<Item = &str> {
    rule.split('`').step_by(2).skip(1)
}
