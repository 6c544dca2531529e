//! Guessing which way a branch goes, after Ball and Larus, "Branch Prediction for Free" (1993).

use whittle_ir::{BinOp, FloatPredicate, Function, Inst, IntPredicate, Op, Type};

use super::{Survey, number};

/// The chance of a path that the program calls unlikely, that ends in `unreachable`, or that calls
/// a `cold` function.
const RARE: f32 = 1.0 / 2000.0;

/// The chance of what a comparison's form suggests is the exception.
const UNUSUAL: f32 = 0.375;

/// The chance that the condition of `branch` holds, if anything hints at it.
pub(super) fn chance(f: &Function, survey: &Survey, branch: Inst) -> Option<f32> {
    let Op::Branch { condition, if_true, if_false } = f[branch] else { return None };
    let either = |holds: bool, other: f32| Some(if holds { 1.0 - other } else { other });
    if let Some(expected) = f.expected(branch) {
        return either(expected, RARE);
    }
    if survey.is_cold[if_true] != survey.is_cold[if_false] {
        return either(survey.is_cold[if_false], RARE);
    }
    use IntPredicate::*;
    match *f.op_of(condition)? {
        Op::ICmp(test @ (Eq | Ne), a, _) if f.type_of(a) == Type::Ptr => {
            either(test == Ne, UNUSUAL)
        }
        // A flag is as likely to be set as not.
        Op::ICmp(_, a, _) if matches!(f.op_of(a), Some(Op::Binary(BinOp::And, ..))) => None,
        // Zero and negative numbers often stand for errors.
        Op::ICmp(test, _, b) => match (test, number(b)?) {
            (Eq, 0 | -1) | (Slt, 0 | 1) => either(false, UNUSUAL),
            (Ne | Sgt, 0 | -1) => either(true, UNUSUAL),
            _ => None,
        },
        Op::FCmp(test, ..) => match test {
            FloatPredicate::Oeq | FloatPredicate::Ueq => either(false, UNUSUAL),
            FloatPredicate::One | FloatPredicate::Une => either(true, UNUSUAL),
            FloatPredicate::Ord | FloatPredicate::Uno => either(test == FloatPredicate::Ord, RARE),
            _ => None,
        },
        _ => None,
    }
}

/// Whether a condition that holds with this `chance` is hardly ever `outcome`.
pub(super) fn is_rare(chance: f32, outcome: bool) -> bool {
    (if outcome { chance } else { 1.0 - chance }) < 2.0 * RARE
}
