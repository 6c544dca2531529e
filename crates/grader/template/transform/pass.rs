//! Removes additions of zero, since `x + 0` is `x`.
//!
//! # Contract
//!
//! - **Given:** a function.
//! - **Achieve:** no `add` has an operand that is zero.
//! - **Leave alone:** what the function does.
//! - **Your choice:** the order of the work, and whether to do more.

use whittle_pass::*;

/// Replaces each addition of zero in `f` with its other operand.
pub fn run(f: &mut Function, _cx: &Context) {
    // Step 1: the zero may be on either side.
    // solution 1: replace each addition of zero
    let is_zero = |value: Value| value.as_const().is_some_and(Const::is_zero);
    for inst in f.insts() {
        if let Op::Binary(BinOp::Add, left, right) = f[inst] {
            if is_zero(right) {
                f.replace(inst, left);
            } else if is_zero(left) {
                f.replace(inst, right);
            }
        }
    }
    // end solution
}
