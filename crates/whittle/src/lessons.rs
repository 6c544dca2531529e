//! The part of the table that the exercises fill.

use whittle_pass::Slots;

/// Every solution, with the limits for large functions. A student's own build has their answers.
pub(crate) fn slots() -> Slots {
    let mut slots = whittle_solutions::slots();
    crate::large::limit(&mut slots);
    slots.take(&crate::student::slots(), |_| true);
    slots
}
