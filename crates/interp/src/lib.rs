//! What IR means: an interpreter, and a check that one module refines another.
//!
//! [`run`] runs a whole program and [`call`] one function. Both stop at the first undefined
//! behaviour, and say what it was:
//!
//! ```
//! use whittle_interp::{End, Limits, call};
//! use whittle_ir::{Int, Symbol, parse};
//!
//! let module = parse(
//!     "define i32 @hundredth(i32 %x) {
//!        %quotient = sdiv i32 100, %x
//!        ret i32 %quotient
//!      }",
//! )?;
//! let end = |x| {
//!     let args = [Int::new(32, x).into()];
//!     call(&module, Symbol::new("hundredth"), &args, Limits::default(), &mut Vec::new()).end
//! };
//! assert_eq!(end(4), End::Returned(Some(Int::new(32, 25).into())));
//! assert_eq!(end(0).to_string(), "undefined behaviour: this divides by zero");
//! # Ok::<(), whittle_ir::Diagnostic>(())
//! ```
//!
//! [`compare`] looks for an input on which a transformed module does something that the original
//! does not allow.
//!
//! Every module must have passed the verifier. `docs/semantics.md` is the manual.

mod cache;
mod compare;
pub mod foreign;
pub mod libc;
mod machine;
mod memory;
mod ops;
mod outcome;
mod program;
mod run;
mod scalar;
mod stop;

pub use compare::{
    CompareOptions, Comparison, Counterexample, Difference, FunctionReport, compare,
    compare_executor,
};
pub use outcome::{End, Fault, Limit, Limits, Outcome, Place, PoisonSource, Stats};
pub use run::{RunOptions, Streams, cache_misses, call, run};
pub use whittle_prove::Obstacle;
