//! Tests of the generator and the reducer.

mod bugs;
mod generator;
mod hazards;
mod reducer;
