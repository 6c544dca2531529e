//! Judges a pass, and does everything else that `cargo xtask` offers.
//!
//! This crate never links a student's code. It builds and starts `whittle-runner`, takes back the
//! text that the pass produced, and reaches its verdict from that alone.

#[macro_use]
pub mod terminal;

mod blame;
pub mod commands;
mod course;
mod grading;
mod judge;
pub mod official;
mod report;
pub mod rules;
mod score;
mod scoring;
mod search;
mod subject;
mod trials;
mod whose;
mod workbench;

pub use course::{Course, Handout, Secrets, answer, contents, read_text, stub};
pub use report::Format;
pub use report::diff::print as print_diff;
pub use score::{Catch, Outcome, Score, StepScore};
pub use search::reachable;
pub use subject::{cargo, child};
pub use whittle_native::Toolchain;
pub use workbench::{Built, Errors, Input, Run, Workbench};
