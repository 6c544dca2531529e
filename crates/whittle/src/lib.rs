//! The reference compiler: the solutions of the Whittle course, in pipelines.
//!
//! ```
//! use whittle::Pipeline;
//!
//! let mut module = whittle_ir::parse(
//!     "define i32 @answer() {
//!        %product = mul i32 6, 7
//!        ret i32 %product
//!      }",
//! )?;
//! let slots = whittle::slots();
//! Pipeline::parse("constprop,dce", &slots)?.run(&mut module, &slots, |_| {})?;
//! assert!(module.to_string().contains("ret i32 42"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backend;
mod changes;
mod given;
mod large;
mod lessons;
mod levels;
mod manager;
mod observer;
mod pass;
mod pipeline;
mod student;
mod syntax;
mod visit;
mod waves;

pub use backend::assembly;
pub use changes::Changes;
pub use given::slots;
pub use levels::Level;
pub use observer::{Observer, Run, Step};
pub use pass::{Pass, slot_and_variant};
pub use pipeline::Pipeline;
pub use student::IS_STUDENTS;
pub use syntax::PipelineError;
