//! Proves that one version of a function refines another, or finds an input on which it may not.
//!
//! Both versions are [run](run) on [bits](bits) that stand for every [world](world) at once. That
//! gives one circuit, whose output says that `after` does [what `before` does not allow](refine).
//! A SAT solver then looks for inputs that make it true. If there are none, that is the proof.
//!
//! ```
//! use whittle_ir::{Symbol, parse};
//! use whittle_prove::{Verdict, prove};
//!
//! let before = parse("define i8 @f(i8 %x) { %y = mul i8 %x, 2  ret i8 %y }")?;
//! let after = parse("define i8 @f(i8 %x) { %y = add i8 %x, %x  ret i8 %y }")?;
//! assert!(matches!(prove(&before, &after, Symbol::new("f"), 1), Verdict::Proved));
//! # Ok::<(), whittle_ir::Diagnostic>(())
//! ```
//!
//! An input that it finds is only a suspect: `whittle_interp::compare` runs it before anyone is
//! told. The method is that of Lopes, Lee, Hur, Liu and Regehr's Alive2. `docs/semantics.md` says
//! what a proof covers.

mod bits;
mod interface;
mod refine;
mod run;
mod scalar;
mod search;
mod witness;
mod world;

use std::fmt;

use whittle_ir::{Intrinsic, Module, Symbol};

pub use witness::{Datum, Object, Witness};

/// What one function may take.
struct Budget {
    /// The solver needs some hundreds of bytes for each.
    gates: usize,
    decisions: u64,
    /// How many ways `before` may try of making its choices.
    plans: usize,
}

/// What the solver makes of a function.
pub enum Verdict {
    /// In every world, `after` does something that `before` allows.
    Proved,
    /// It seems not to in this one.
    Suspect(Box<Witness>),
    /// There is neither a proof nor a suspect.
    Unknown(Obstacle),
}

/// Why there is no proof. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It has a loop, of which only the first trips are searched.
    Loop,
    /// The circuit has passed its limit.
    TooLarge,
    /// The solver has spent its budget.
    TooHard,
    /// It has this, for which there is no circuit.
    Unencoded(&'static str),
    /// It has an intrinsic for which there is none.
    Intrinsic(Intrinsic),
    /// `after` might break this attribute, and that is not encoded.
    Attribute(&'static str),
    /// `after` might break a promise that the parser has dropped.
    DroppedPromise,
    /// It is a whole program, which has one input, and is simply run.
    WholeProgram,
    /// The two may differ, but in no way that the interpreter bears out.
    Unconfirmed,
}

type Result<T> = std::result::Result<T, Obstacle>;

/// Compares the function `name` of two modules that have passed the verifier. `effort` multiplies
/// the budgets, which are counts, so the verdict is the same on every machine.
pub fn prove(before: &Module, after: &Module, name: Symbol, effort: u32) -> Verdict {
    let budget = Budget {
        gates: 40_000 * effort.min(15) as usize,
        decisions: 12_000 * u64::from(effort.min(100)).pow(2),
        plans: 6 * effort.min(10) as usize,
    };
    search::search([before, after], name, budget).unwrap_or_else(Verdict::Unknown)
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Obstacle::Loop => write!(
                out,
                "it has a loop, which the solver follows for only {} trips",
                run::ROUNDS
            ),
            Obstacle::TooLarge => write!(out, "it is too large for the solver"),
            Obstacle::TooHard => write!(out, "the solver ran out of steps"),
            Obstacle::Unencoded(what) => write!(out, "the solver does not know {what}"),
            Obstacle::Intrinsic(which) => write!(out, "the solver does not know `llvm.{which}`"),
            Obstacle::Attribute(name) => {
                write!(out, "the solver cannot tell that `{name}` stays true")
            }
            Obstacle::DroppedPromise => {
                write!(out, "after makes a promise that Whittle does not keep track of")
            }
            Obstacle::WholeProgram => write!(out, "it is a whole program, which is simply run"),
            Obstacle::Unconfirmed => write!(out, "the solver has a doubt that no run bears out"),
        }
    }
}
