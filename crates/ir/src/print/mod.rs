//! From a [`Module`](crate::Module) to text that LLVM 22 reads.
//!
//! Printing never panics, even on IR that the verifier would refuse: that is when it is needed most.

mod attrs;
mod builtins;
mod catches;
mod claims;
mod constants;
mod function;
mod insts;
mod loops;
mod module;
mod names;

use crate::display::{braces, commas, show, spaced};
pub use function::Printer;
