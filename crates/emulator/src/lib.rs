//! Runs x86-64 assembly text on any machine, and explains what a processor would only crash on.
//!
//! [`Program::load`] decodes and links it once. Then [`run`](Program::run) runs `main`, and
//! [`compare`](Program::compare) looks for an input on which it does not do what a module of IR does:
//!
//! ```
//! use whittle_emulator::{CompareOptions, Program};
//! use whittle_ir::{Source, parse};
//!
//! let module = parse("define i32 @half(i32 %x) { %y = sdiv i32 %x, 2  ret i32 %y }")?;
//! let text = ".globl half \n half: movl %edi, %eax \n sarl %eax \n ret";
//! let program = Program::load(&[Source::new("half.s", text)])?;
//! let found = program.compare(&module, &CompareOptions::default()).counterexample.unwrap();
//! assert_eq!(found.input, "@half(i32 %x = -1)");
//! assert_eq!([found.expected, found.actual], ["returns i32 0", "returns i32 -1"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/emulator.md` is the manual.

mod assemble;
mod compare;
mod image;
mod isa;
mod machine;
mod outcome;
mod routine;
mod run;

pub use assemble::Program;
pub use compare::{Comparison, Counterexample};
pub use outcome::{End, Error, Fault, Outcome, Place, Stats};
pub use whittle_interp::{CompareOptions, Difference, Limit, Limits, RunOptions};
