//! What each operation makes of scalars, poison and undefined bits included.
//!
//! An operation always computes on the bits that its operands hold, which is one allowed execution.
//! Beside that it works out which bits of the result could have been different, erring toward more.

pub(crate) mod float;
pub(crate) mod int;
pub(crate) mod intrinsic;
pub(crate) mod math;

use whittle_ir::{CastOp, Flags};

use crate::scalar::{Scalar, mask, signed};
use crate::stop::{Origin, Result, Stop, undefined};

/// What to do where the IR allows more than one behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Do as an x86-64 machine would, but report a decision that rests on undefined bits.
    Checked,
    /// Stand for every allowed behaviour at once: whatever is left open (a frozen poison, the
    /// payload of a NaN, an address) is undefined bits, and whatever may be poison is.
    Open,
    /// Take undefined bits as they come, so that every run is one that could really happen.
    Concrete,
}

/// What an operation needs to know besides its operands.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    pub mode: Mode,
    /// The origin of any poison that it makes.
    pub here: Origin,
}

impl Context {
    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.mode == Mode::Open
    }

    #[inline(always)]
    pub fn poison(self) -> Scalar {
        Scalar::poison(self.here)
    }

    /// The bits, or poison if there are none.
    #[inline(always)]
    pub fn or_poison(self, bits: Option<u128>) -> Scalar {
        match bits {
            Some(bits) => Scalar::new(bits),
            None => self.poison(),
        }
    }

    /// The bits of a value that must be definite. `what` names it in the report if it is not.
    #[inline(always)]
    pub fn definite(self, value: &Scalar, what: &str) -> Result<u128> {
        if value.is_defined() { Ok(value.bits) } else { self.indefinite(value, what) }
    }

    #[cold]
    fn indefinite(self, value: &Scalar, what: &str) -> Result<u128> {
        if value.is_poison() {
            Err(Stop::Poison(format!("{what} is poison"), value.poison).into())
        } else if self.mode == Mode::Concrete {
            Ok(value.bits)
        } else {
            undefined(format!("{what} depends on `undef` or on memory that was never written"))
        }
    }
}

/// The first of `operands` that is poison.
pub(crate) fn first_poison(operands: &[Scalar]) -> Option<Scalar> {
    operands.iter().find(|operand| operand.is_poison()).copied()
}

#[inline]
pub(crate) fn select(
    condition: &Scalar,
    if_true: &Scalar,
    if_false: &Scalar,
    cx: Context,
) -> Scalar {
    let (chosen, other) =
        if condition.bits != 0 { (if_true, if_false) } else { (if_false, if_true) };
    if condition.is_defined() {
        *chosen
    } else if condition.is_poison() {
        *condition
    } else if other.is_poison() {
        if cx.is_open() { *other } else { *chosen }
    } else {
        chosen.with_undef(other.undef | (chosen.bits ^ other.bits))
    }
}

pub(crate) fn freeze(value: Scalar, width: u32, cx: Context) -> Scalar {
    match (value.is_poison(), cx.is_open()) {
        (true, true) => Scalar::undef(width),
        (true, false) => Scalar::new(0),
        (false, true) => value,
        (false, false) => Scalar { undef: 0, ..value },
    }
}

/// A conversion from `from` bits to `to` bits.
#[inline]
pub(crate) fn cast(
    op: CastOp,
    flags: Flags,
    from: u32,
    to: u32,
    value: &Scalar,
    cx: Context,
) -> Scalar {
    let Scalar { bits, undef, .. } = *value;
    if value.is_poison() {
        return *value;
    }
    if !flags.is_empty() {
        let broken = (flags.contains(Flags::NNEG) && signed(bits, from) < 0)
            || (flags.contains(Flags::NUW) && bits > mask(to))
            || (flags.contains(Flags::NSW) && signed(bits, from) != signed(bits, to));
        if broken || (undef != 0 && cx.is_open()) {
            return cx.poison();
        }
    }
    match op {
        CastOp::Trunc | CastOp::ZExt | CastOp::PtrToInt | CastOp::IntToPtr | CastOp::Bitcast => {
            Scalar::new(bits & mask(to)).with_undef(undef & mask(to))
        }
        CastOp::SExt => {
            let extend = |bits| signed(bits, from) as u128 & mask(to);
            Scalar::new(extend(bits)).with_undef(extend(undef))
        }
        _ => float::cast(op, flags, from, to, *value, cx),
    }
}
