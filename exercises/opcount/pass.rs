//! Counts the instructions of a function, by kind.
//!
//! This is an analysis: it reads a function and reports on it, and changes nothing. The count is
//! static. An instruction counts once, whether it runs a million times or never.
//!
//! # Contract
//!
//! - **Given:** One function with a body.
//! - **Achieve:** Count each of its instructions once, under its opcode. That takes in terminators,
//!   instructions that nothing uses, and blocks that never run. An intrinsic counts under its own
//!   name without the types, such as `llvm.smax`. Any other call is a `call`.
//! - **Leave alone:** The function itself. What its callees hold is not counted.
//! - **Your choice:** The order in which you count. The report sorts the names.

use whittle_pass::*;

/// How many instructions of each kind `f` has.
pub fn run(f: &Function, _cx: &Context) -> OpCounts {
    // Step 1: count every instruction, under the name that `kind` gives it.
    todo!("step 1: count the instructions of `f`")
}

/// The name under which `op` is counted.
fn kind(op: &Op) -> String {
    // Step 2: the text spells an intrinsic as a `call`, but nothing is called. Count it under its
    // own name, such as `llvm.smax`, and everything else under its opcode.
    op.opcode().to_string()
}
