//! Drives the real `xtask`, as a student or an instructor would, in a copy of the checkout.

mod answers;
mod backend;
mod capstone;
mod causes;
#[cfg(unix)]
mod command;
#[cfg(unix)]
mod inside;
mod instructor;
mod kit;
mod misbehaving;
#[cfg(target_os = "linux")]
mod mishaps;
mod released;
mod reports;
mod sandbox;
mod score;
mod student;
