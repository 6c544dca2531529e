//! The way in to the solver of `sccp`, for a pass that knows more about parameters and calls.

use crate::{Const, Context, Function, Inst, Value};

/// What constant propagation supposes about a value. A fact only ever moves down this list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fact {
    /// Nothing that runs has given it a value yet.
    #[default]
    Unseen,
    /// It has been this constant every time so far.
    Constant(Const),
    /// It may be one thing or another.
    Varies,
}

/// The solver of `sccp` at work on one function, which every method must be given unchanged.
/// [`ModuleContext::solver`](crate::ModuleContext::solver) starts one.
///
/// It supposes nothing of its own about parameters and the results of calls. They are
/// [`Fact::Unseen`] until you [`suppose`](Solver::suppose) otherwise.
pub trait Solver {
    /// Goes on until it comes to a `call` or `ret` that can run, and gives that to you. It gives
    /// the same one again whenever the fact about an operand has changed. `None` means that there
    /// is nothing left to visit, until you suppose something new.
    fn advance(&mut self, f: &Function, cx: &Context) -> Option<Inst>;

    /// What is supposed about `value` so far.
    fn fact_about(&self, value: Value) -> Fact;

    /// Takes in that a parameter, or the result of a call, may also be as `fact` says. Says whether
    /// that lowered the fact about it, and so left something to visit.
    fn suppose(&mut self, f: &Function, value: Value, fact: Fact) -> bool;

    /// The fact about a value that is sometimes as `one` says, and sometimes as `other` does.
    fn meet(&self, one: Fact, other: Fact) -> Fact;

    /// Changes `f` as `sccp` would, once every fact is final. Parameters and calls are left to you,
    /// and their uses may have been replaced already.
    fn finish(&self, f: &mut Function);
}

/// Starts a [`Solver`] at the entry of a function.
pub type StartSolver = fn(&Function) -> Box<dyn Solver>;
