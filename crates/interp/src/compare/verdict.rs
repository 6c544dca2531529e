//! What a comparison is asked, and what it finds.

use std::fmt;

use whittle_ir::Symbol;

use crate::{Obstacle, Place, PoisonSource};

/// How to compare two modules. The same options always give the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompareOptions {
    /// Compare through this function alone, even if it is internal.
    pub function: Option<Symbol>,
    /// Picks the random inputs.
    pub seed: u64,
    /// Multiplies the inputs, steps and solver's budget that each function gets. The default is 1.
    pub effort: u32,
    /// About how many inputs are enough for a function, however few steps they take. Arguments of
    /// few bits still get every value. The default is no limit.
    pub enough_inputs: Option<u32>,
    /// Whether to ask the solver too. The default is to.
    pub proves: bool,
}

impl Default for CompareOptions {
    fn default() -> CompareOptions {
        CompareOptions { function: None, seed: 0, effort: 1, enough_inputs: None, proves: true }
    }
}

/// What a comparison found. It is a pass only if [`passed`](Self::passed) says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison<P = Place> {
    /// The functions in which no difference was found, in the order of `before`.
    pub functions: Vec<FunctionReport>,
    /// The first difference, at which the comparison stopped.
    pub counterexample: Option<Counterexample<P>>,
}

impl<P> Comparison<P> {
    /// Whether there is no counterexample, and no function is unchecked.
    pub fn passed(&self) -> bool {
        self.counterexample.is_none() && self.unchecked().next().is_none()
    }

    /// The functions of which nothing is known.
    pub fn unchecked(&self) -> impl Iterator<Item = &FunctionReport> {
        self.functions.iter().filter(|report| report.is_unchecked())
    }
}

/// How one function was tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionReport {
    /// The function.
    pub function: Symbol,
    /// Whether it is a `main` that was compared by its output and exit status.
    pub whole_program: bool,
    /// How many inputs were tried.
    pub tried: u64,
    /// On how many of those `before` came to an end without undefined behaviour.
    pub defined: u64,
    /// The weighted work of `before`, summed over the defined inputs that `after` had no say in
    /// choosing, so that it is the same for every `after`.
    pub work_before: u64,
    /// The weighted work of `after` on the same inputs.
    pub work_after: u64,
    /// Why the first input that was not defined was not, in one sentence.
    pub first_undefined: Option<String>,
    /// Whether the solver has a proof, or why not. `None` if it was not asked.
    pub proof: Option<Result<(), Obstacle>>,
}

impl FunctionReport {
    pub(super) fn new(function: Symbol, whole_program: bool) -> FunctionReport {
        FunctionReport {
            function,
            whole_program,
            tried: 0,
            defined: 0,
            work_before: 0,
            work_after: 0,
            first_undefined: None,
            proof: None,
        }
    }

    pub(super) fn untried(function: Symbol, why: &str) -> FunctionReport {
        FunctionReport { first_undefined: Some(why.into()), ..FunctionReport::new(function, false) }
    }

    /// Whether `after` refines `before` on all inputs, and not just on those that were tried.
    pub fn is_proved(&self) -> bool {
        self.proof == Some(Ok(()))
    }

    /// Whether nothing is known: there is no proof, and no input was defined.
    pub fn is_unchecked(&self) -> bool {
        self.defined == 0 && !self.is_proved()
    }
}

/// The verdict, as a clause. Only a proof has the word "proved" in it.
impl fmt::Display for FunctionReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let undefined = self.first_undefined.as_deref().unwrap_or("it cannot be called");
        match self.defined {
            0 if self.is_proved() => {
                return write!(
                    out,
                    "proved for all inputs, but before was defined on none that was tried ({undefined})"
                );
            }
            _ if self.is_proved() => return write!(out, "proved for all inputs"),
            0 => write!(out, "not checked, since no input was defined ({undefined})")?,
            1 => write!(out, "no counterexample in 1 input")?,
            inputs => write!(out, "no counterexample in {inputs} inputs")?,
        }
        match self.proof {
            Some(Err(obstacle)) => write!(out, "; there is no proof, since {obstacle}"),
            _ => Ok(()),
        }
    }
}

/// An input on which `after` does something that `before` does not allow.
///
/// It displays as a few lines. The texts are one line each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample<P = Place> {
    /// The function that was called, or the symbol that is missing or changed.
    pub function: Symbol,
    /// What kind of thing differs.
    pub kind: Difference,
    /// The call, and the memory that matters: `@f(i32 %x = 7)`. Empty if nothing was run.
    pub input: String,
    /// What `before` does: `returns i32 3`.
    pub expected: String,
    /// What `after` does instead.
    pub actual: String,
    /// The instruction of `after` at which the difference shows.
    pub place: Option<P>,
    /// Where in `after` the poison was made, if poison is the trouble.
    pub poison: Option<PoisonSource>,
}

impl Counterexample {
    pub(super) fn new(
        function: Symbol,
        kind: Difference,
        expected: String,
        actual: String,
    ) -> Counterexample {
        let input = String::new();
        Counterexample { function, kind, input, expected, actual, place: None, poison: None }
    }
}

impl<P> fmt::Display for Counterexample<P> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}: {}", self.function, self.kind)?;
        if !self.input.is_empty() {
            writeln!(out, "  input:  {}", self.input)?;
        }
        write!(out, "  before: {}\n  after:  {}", self.expected, self.actual)
    }
}

/// The kind of a [`Counterexample`]. It displays as a short sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difference {
    /// An external function or variable is gone, or is no longer external.
    Missing,
    /// An external function or variable has another type or calling convention.
    Signature,
    /// The result or the exit status is another.
    Result,
    /// A result, an argument or memory is poison where it was not.
    Poison,
    /// There is undefined behaviour where there was none.
    UndefinedBehaviour,
    /// Memory that the caller or an outside function can reach holds something else.
    Memory,
    /// An outside call is added, missing, out of order, or has other arguments.
    Call,
    /// A volatile or atomic access is added, missing, out of order, or different.
    Volatile,
    /// Something else is printed.
    Output,
    /// It stops the program where it returned, or returns where it stopped the program.
    Ending,
    /// It runs or recurses without end.
    Endless,
    /// The stack grows where it did not.
    Stack,
    /// It relies on a definition in whose place the linker may put another.
    Linking,
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Difference::Missing => "other files can no longer use it",
            Difference::Signature => "its type has changed",
            Difference::Result => "the result differs",
            Difference::Poison => "there is new poison",
            Difference::UndefinedBehaviour => "there is new undefined behaviour",
            Difference::Memory => "memory differs",
            Difference::Call => "the outside calls differ",
            Difference::Volatile => "the volatile or atomic accesses differ",
            Difference::Output => "the output differs",
            Difference::Ending => "it ends in another way",
            Difference::Endless => "it no longer ends",
            Difference::Stack => "the stack keeps growing",
            Difference::Linking => "it trusts a definition that the linker may replace",
        })
    }
}
