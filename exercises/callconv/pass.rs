//! The calling convention of x86-64 on Linux and macOS.
//!
//! A caller and a callee may come from different compilers, so neither can look at the other. They
//! work together because both follow one document: "System V Application Binary Interface, AMD64
//! Architecture Processor Supplement", section 3.2. This file is the part of it that a back end
//! needs once the front end has taken C's structs apart. Each function answers one question, in at
//! most one walk over the arguments, and given code makes the instructions.
//!
//! # Contract
//!
//! - **Given:** one question at a time: the kinds of a call's arguments or results, what a frame
//!   needs, or a call that a `ret` follows. Given code makes the instructions from your answers.
//! - **Achieve:** the System V convention, so that your code can call another compiler's, and be
//!   called by it. Arguments and results are in the places that the chapter gives, and the
//!   callee-saved registers are just its six. A frame holds its locals at their alignment, and
//!   `rsp` is a multiple of 16 at every call. `al` is at least the number of `xmm` registers that
//!   hold arguments, and at most 8. A call is a jump if it is marked `tail`, leaves the result that
//!   the caller owes, and has stack arguments that fit where the caller's own were.
//! - **Leave alone:** any other call stays a call, and so does one with a `byval` argument.
//! - **Your choice:** how you count, how much more padding a frame has, and any `al` in that range.

use whittle_pass::backend::x86_64::*;
use whittle_pass::backend::*;
use whittle_pass::{Op, Tail};

/// The answers that the back end needs.
pub fn run() -> Convention {
    Convention { place_arguments, place_results, callee_saved, frame_size, vector_count, can_jump }
}

/// Where each argument of a call goes, in order. The callee looks for them in the same places.
fn place_arguments(arguments: &[Argument]) -> Vec<Place> {
    // Step 1: place each `Int` and `Float`, in a register of its kind or else on the stack.
    // Step 4: place each `Int128`, `Vector` and `Copy` too.
    todo!("step 1: give each argument a place")
}

/// The register for each piece of a result. There are at most two integers, and two others.
fn place_results(pieces: &[Class]) -> Vec<PReg> {
    // Step 1: here too, each kind of register is counted on its own.
    todo!("step 1: give each piece a register")
}

/// The registers that hold the same after a call as before it. `rsp` need not be among them.
fn callee_saved() -> RegSet {
    // Step 2: name them.
    RegSet::of(&[])
}

/// How many bytes the frame takes below the pushed registers: its locals, and any padding.
fn frame_size(frame: FrameNeeds) -> u64 {
    // Step 2: the bottom of the frame must be aligned for the locals, and for any call.
    frame.locals
}

/// What `al` must hold at a call of a variadic function, whose arguments have these places.
fn vector_count(places: &[Place]) -> u8 {
    // Step 3: tell the callee how many `xmm` registers it must save.
    todo!("step 3: count the vector registers")
}

/// Whether a call may be made as a jump, after the caller has given up its frame.
fn can_jump(site: &CallSite) -> bool {
    let CallSite { f, inst, call, .. } = *site;
    let Some(&Op::Return(result)) = f.next(inst).map(|next| &f[next]) else { return false };
    let is_marked = call.tail == Some(Tail::May);
    // Step 5: the call is followed by a `ret`. Is that enough?
    false
}
