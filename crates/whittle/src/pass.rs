//! The entries of a list of passes.

use std::fmt;

use whittle_pass::{Slot, Slots};

/// One entry of a [`Pipeline`](crate::Pipeline). It displays as `-passes=` spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Runs the transform in this slot, on callees first. An empty slot does nothing.
    Transform(&'static str),
    /// Runs all these transforms on one function before it turns to the next, callees first, so
    /// that `inline` weighs a callee that is already simplified. None may be a [`Slot::Module`].
    BottomUp(Vec<&'static str>),
    /// As [`BottomUp`](Pass::BottomUp), but passes over each function that has no loop.
    OnLoops(Vec<&'static str>),
    /// As [`BottomUp`](Pass::BottomUp), and then once more on each function in which a call through
    /// a pointer has become a call by name, so that `inline` gets to weigh that.
    Devirtualizing(Vec<&'static str>),
    /// Prints the facts that the analysis in this slot finds.
    Print(&'static str),
    /// Stops with an error unless the module is well formed.
    Verify,
}

impl Pass {
    /// The transforms of one function that this runs on each function, if that is all it does.
    pub(crate) fn on_each_function(&self, slots: &Slots) -> Option<&[&'static str]> {
        match self {
            Pass::Transform(name) if !matches!(slots.get(name), Some(Slot::Module(_))) => {
                Some(std::slice::from_ref(name))
            }
            Pass::BottomUp(names) => Some(names),
            _ => None,
        }
    }

    /// Every pass that `slots` offers.
    pub fn all(slots: &Slots) -> Vec<Pass> {
        let pass = |(name, slot): (_, &Slot)| match slot {
            Slot::Analysis(_) => Some(Pass::Print(name)),
            Slot::Transform(_) | Slot::Module(_) | Slot::Fold(_) => Some(Pass::Transform(name)),
            Slot::Step(_) => None,
        };
        let of_modules = slots.module_analyses().map(Pass::Print);
        slots.iter().filter_map(pass).chain(of_modules).chain([Pass::Verify]).collect()
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pass::Transform(name) => out.write_str(name),
            Pass::BottomUp(names) => write!(out, "cgscc({})", names.join(",")),
            Pass::OnLoops(names) => write!(out, "loop({})", names.join(",")),
            Pass::Devirtualizing(names) => write!(out, "devirt<1>({})", names.join(",")),
            Pass::Print(name) => write!(out, "print<{name}>"),
            Pass::Verify => out.write_str("verify"),
        }
    }
}

/// The slot that does the work of the pass `name`, and which variant of it is asked for.
pub fn slot_and_variant(name: &str) -> (&str, Option<&'static str>) {
    match name {
        "loop-unroll-full" => ("loop-unroll", Some("full")),
        _ => (name, None),
    }
}
