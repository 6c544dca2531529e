//! The command that `cargo xtask build --self` makes has the student's finished slots in it.

use whittle_codegen::{Effort, Options};
use whittle_pass::Slots;

/// Whether this is such a build. The passes of a student never run on a second thread.
pub const IS_STUDENTS: bool = cfg!(feature = "student");

/// The student's slots. In any other build there are none.
pub(crate) fn slots() -> Slots {
    #[cfg(feature = "student")]
    return whittle_exercises::slots();
    #[cfg(not(feature = "student"))]
    Slots::default()
}

/// `options`, with the student's allocator and scheduler turned on, as `cargo xtask build` has them.
pub(crate) fn backend(options: &Options) -> Options {
    let own = slots();
    let has = |name: &str| options.effort > Effort::None && own.get(name).is_some();
    let allocator = has("graph-coloring").then(|| "graph-coloring".to_string());
    Options {
        allocator: options.allocator.clone().or(allocator),
        schedules: options.schedules || has("schedule"),
        ..options.clone()
    }
}
