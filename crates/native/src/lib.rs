//! The tools on either side of Whittle. A [`FrontEnd`] turns sources into IR, and a [`Toolchain`]
//! turns assembly into a program and runs it.

mod clang;
mod front_end;
mod program;
mod rust;
mod toolchain;
mod translation;

pub use clang::clang;
pub use front_end::FrontEnd;
pub use program::{Language, Program, Unit};
pub use rust::Workspace;
pub use toolchain::Toolchain;
pub use translation::Translation;
