//! Bits that depend on unknown inputs: the gates that compute them, and a solver for them.

mod circuit;
mod floats;
mod solver;
mod words;

pub use circuit::{Bit, Circuit, Model, Word};
pub use floats::{Class, fraction_bits};
pub use solver::Solver;
pub use words::{constant, known, resized, sign, sign_extended};
