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

/// The table of the reference compiler: every solution, and then the given transforms.
pub fn slots() -> Slots {
    let mut slots = whittle_solutions::slots();
    slots.set("peephole", Slot::Transform(peephole::run));
    slots.set("constraint-elimination", Slot::Transform(constraints::run));
    slots.set("drop-assumes", Slot::Transform(constraints::drop_assumes));
    slots.set("split-copies", Slot::Transform(split_copies::run));
    slots.set("vector-slots", Slot::Transform(vector_slots::run));
    slots.set("loop-simplify", Slot::Transform(whittle_pass::simplify_loops));
    slots.set("lcssa", Slot::Transform(|f, cx| _ = cx.canonical_loops(f)));
    // This only makes the name known: see `slot_and_variant`.
    slots.set("loop-unroll-full", Slot::Transform(|_, _| {}));
    slots.set("simple-loop-unswitch", Slot::Transform(loops::unswitch::run));
    slots.set("widen-counters", Slot::Transform(loops::widen::run));
    slots.set("loop-idiom", Slot::Transform(loops::idioms::run));
    slots.set("loop-load-elim", Slot::Transform(loops::carry::run));
    slots.set("narrow-lanes", Slot::Transform(loops::narrow::run));
    slots.set("devirtualize", Slot::Transform(devirtualize::run));
    slots.set("merge-arms", Slot::Transform(arms::run));
    slots.set("loop-sink", Slot::Transform(loops::motion::run));
    slots.set("vector-stalls", Slot::Transform(loops::stalls::run));
    slots.set("loop-reverse", Slot::Transform(loops::reverse::run));
    slots.set("inferattrs", Slot::Module(library::run));
    slots.set("globalopt", Slot::Module(globals::run));
    slots.set("lookup-tables", Slot::Module(tables::run));
    slots.set("always-inline", Slot::Module(always_inline::run));
    slots.set("apply-points-to", Slot::Module(apply_points_to::run));
    slots.set("optsize", Slot::Transform(|f, _| f.attrs.flags |= FnFlags::OPTSIZE));
    crate::large::limit(&mut slots);
    slots.take(&crate::student::slots(), |_| true);
    slots
}
