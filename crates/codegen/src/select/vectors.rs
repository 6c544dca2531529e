//! The shapes in which legalization leaves operations on vectors, for any target's tiles.

use whittle_ir::{CastOp, Function, Op, Type, Value};

/// What a legal `shufflevector` does.
pub(crate) enum Shuffle {
    /// Copies this lane to all. It is lane 0, or lane 1 of two.
    Splat(u32),
    /// Takes half of a vector.
    Half { is_high: bool },
    /// Puts two vectors end to end.
    Pair,
}

impl Shuffle {
    /// What `mask` does to vectors of type `from`.
    pub fn of(mask: &[Option<u32>], from: Type) -> Shuffle {
        let count = mask.len() as u64;
        match mask[0].unwrap_or(0) {
            first if count < from.element_count() => Shuffle::Half { is_high: first != 0 },
            first if mask[0] == mask[1] => Shuffle::Splat(first),
            _ => Shuffle::Pair,
        }
    }
}

/// What a legal cast of a vector reads, other than a `bitcast`. Only registers are named.
pub(crate) enum CastSource<'f> {
    /// A comparison, whose mask the cast is.
    Comparison(&'f Op),
    /// One register.
    Whole(Value),
    /// Half of a register of 16 bytes, whose lanes get twice as wide.
    Half { of: Value, is_high: bool },
    /// Two registers of 16 bytes, whose lanes get half as wide.
    Pair(Value, Value),
}

impl<'f> CastSource<'f> {
    /// What the cast of `value` to a `to` reads.
    pub fn of(f: &'f Function, value: Value, to: Type) -> CastSource<'f> {
        let from = f.type_of(value);
        match f.op_of(value) {
            Some(test) if from.lane() == Type::I1 => CastSource::Comparison(test),
            Some(&Op::Shuffle { left, right, .. }) if from.bits() > to.bits() => {
                CastSource::Pair(left, right)
            }
            Some(&Op::Shuffle { left, ref mask, .. }) if from.bits() == 64 => {
                CastSource::Half { of: left, is_high: mask[0] != Some(0) }
            }
            _ => CastSource::Whole(value),
        }
    }
}

/// The mask behind the condition of a legal `select` of vectors.
pub(crate) fn mask_of(f: &Function, condition: Value) -> Value {
    match f.op_of(condition) {
        Some(&Op::Cast(CastOp::Trunc, mask, _)) => mask,
        _ => unreachable!("legalization makes every such condition from a mask"),
    }
}
