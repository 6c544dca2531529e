//! Random programs to try a pass on, and a way to shrink one on which it fails.
//! [`generate`] writes programs that are always defined, and [`Hazards`] adds near misses to them.
//!
//! ```
//! use whittle_fuzz::{Recipe, generate, reduce};
//!
//! let program = generate(7, &Recipe { loops: 100, ..Recipe::default() });
//! let small = reduce(&program, 400, |candidate| candidate.to_string().contains(" = phi "));
//! assert!(small.functions[0].insts().len() <= 4);
//! ```

mod generate;
mod hazards;
mod recipe;
mod reduce;
mod signatures;

pub use generate::{generate, generate_program};
pub use hazards::Hazards;
pub use recipe::Recipe;
pub use reduce::reduce;
pub use signatures::{CSignature, CType};
