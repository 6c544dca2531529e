//! Transforms that a fast compiler needs and that no exercise teaches.

mod always_inline;
mod apply_points_to;
mod arms;
mod constraints;
mod devirtualize;
mod globals;
mod library;
mod loops;
mod peephole;
mod split_copies;
mod tables;
mod uses;
mod vector_slots;

use whittle_pass::{FnFlags, Slot, Slots};

/// The table of the reference compiler: every solution, and then the given transforms. An exercise
/// that has the name of a given transform takes its place.
pub fn slots() -> Slots {
    let mut slots = crate::lessons::slots();
    for (name, slot) in GIVEN {
        if slots.get(name).is_none() {
            slots.set(name, slot.clone());
        }
    }
    slots
}

const GIVEN: &[(&str, Slot)] = &[
    ("peephole", Slot::Transform(peephole::run)),
    ("constraint-elimination", Slot::Transform(constraints::run)),
    ("drop-assumes", Slot::Transform(constraints::drop_assumes)),
    ("split-copies", Slot::Transform(split_copies::run)),
    ("vector-slots", Slot::Transform(vector_slots::run)),
    ("loop-simplify", Slot::Transform(whittle_pass::simplify_loops)),
    ("lcssa", Slot::Transform(|f, cx| _ = cx.canonical_loops(f))),
    // This only makes the name known: see `slot_and_variant`.
    ("loop-unroll-full", Slot::Transform(|_, _| {})),
    ("simple-loop-unswitch", Slot::Transform(loops::unswitch::run)),
    ("widen-counters", Slot::Transform(loops::widen::run)),
    ("loop-idiom", Slot::Transform(loops::idioms::run)),
    ("loop-load-elim", Slot::Transform(loops::carry::run)),
    ("narrow-lanes", Slot::Transform(loops::narrow::run)),
    ("devirtualize", Slot::Transform(devirtualize::run)),
    ("merge-arms", Slot::Transform(arms::run)),
    ("loop-sink", Slot::Transform(loops::motion::run)),
    ("vector-stalls", Slot::Transform(loops::stalls::run)),
    ("loop-reverse", Slot::Transform(loops::reverse::run)),
    ("inferattrs", Slot::Module(library::run)),
    ("globalopt", Slot::Module(globals::run)),
    ("lookup-tables", Slot::Module(tables::run)),
    ("always-inline", Slot::Module(always_inline::run)),
    ("apply-points-to", Slot::Module(apply_points_to::run)),
    ("optsize", Slot::Transform(|f, _| f.attrs.flags |= FnFlags::OPTSIZE)),
];
