//! What follows from the way that a branch has gone.

use crate::{BinOp, Function, Op, Value};

/// The two conditions that are both `truth` just when `condition` is: the sides of an `&&` that is
/// true, or of an `||` that is false. A front end spells those as `and` and `or`, or as a `select`.
pub fn halves_of(f: &Function, condition: Value, truth: bool) -> Option<[Value; 2]> {
    match (f.op_of(condition)?, truth) {
        (&Op::Binary(BinOp::And, a, b), true) | (&Op::Binary(BinOp::Or, a, b), false) => {
            Some([a, b])
        }
        (&Op::Select { condition, if_true, if_false }, _) => {
            let (taken, other) = if truth { (if_true, if_false) } else { (if_false, if_true) };
            (other == (!truth).into()).then_some([condition, taken])
        }
        _ => None,
    }
}
