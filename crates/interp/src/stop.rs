//! Why execution cannot go on. The machine adds where, and makes an [`End`] of it.

use std::io;

use crate::{End, Limit};

/// The error is boxed, so that success is passed in registers.
pub type Result<T> = std::result::Result<T, Box<Stop>>;

/// Why execution cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The program ends with this status.
    Exit(u8),
    /// The program gives up, for this reason.
    Abort(String),
    /// Undefined behaviour: what it is.
    Undefined(String),
    /// Undefined behaviour that comes of using poison.
    Poison(String, Origin),
    /// A limit is reached.
    Limit(Limit),
    /// The program needs something that is not provided.
    Unsupported(String),
    /// A standard stream failed.
    Io(io::ErrorKind),
}

impl Stop {
    /// How a run ends that has stopped so. `fault` adds the place to a message.
    pub fn end<F>(
        self,
        explain: impl Fn(Limit) -> String,
        fault: impl FnOnce(String) -> F,
    ) -> End<F> {
        match self {
            Stop::Exit(status) => End::Exited(status),
            Stop::Abort(why) => End::Aborted(fault(why)),
            Stop::Undefined(what) | Stop::Poison(what, _) => End::Undefined(fault(what)),
            Stop::Limit(limit) => End::Limit(limit, fault(explain(limit))),
            Stop::Unsupported(what) => End::Unsupported(fault(what)),
            Stop::Io(error) => End::Io(error),
        }
    }
}

/// Where a poison value was made: the number of a step, plus 2, or one of the constants here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin(pub(crate) u32);

impl Origin {
    /// The value is not poison.
    pub(crate) const NONE: Origin = Origin(0);
    /// The constant `poison`, in the program or as an argument from outside.
    pub(crate) const CONSTANT: Origin = Origin(1);

    #[inline]
    pub(crate) fn at(step: usize) -> Origin {
        Origin(step as u32 + 2)
    }

    pub(crate) fn step(self) -> Option<usize> {
        (self.0 as usize).checked_sub(2)
    }
}

/// Stops at undefined behaviour.
#[cold]
pub fn undefined<T>(message: impl Into<String>) -> Result<T> {
    Err(Stop::Undefined(message.into()).into())
}

/// Stops at something that is not provided.
#[cold]
pub fn unsupported<T>(message: impl Into<String>) -> Result<T> {
    Err(Stop::Unsupported(message.into()).into())
}

#[cold]
pub(crate) fn abort<T>(reason: impl Into<String>) -> Result<T> {
    Err(Stop::Abort(reason.into()).into())
}

/// Stops for a reason that whoever drives the run already knows.
pub(crate) fn interrupt<T>() -> Result<T> {
    unsupported("")
}

/// Stops at a limit.
#[cold]
pub fn exceeded<T>(limit: Limit) -> Result<T> {
    Err(Stop::Limit(limit).into())
}
