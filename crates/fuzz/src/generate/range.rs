//! Bounds on integers, which prove flags and show that an operand needs no guard.

use whittle_ir::{BinOp, CastOp, Flags, Inst, Int, Op, Type, Value};

use super::{Writer, width};

/// The least and the most that an integer, or each lane of a vector, can be as a signed number.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub fn new(low: i128, high: i128) -> Range {
        Range { low, high }
    }

    pub fn full(ty: Type) -> Range {
        Range::new(Int::signed_min(width(ty)).signed(), Int::signed_max(width(ty)).signed())
    }

    pub fn contains(self, number: i128) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn is_within(self, other: Range) -> bool {
        other.contains(self.low) && other.contains(self.high)
    }

    fn union(self, other: Range) -> Range {
        Range::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// For an operation that has its extremes where its operands have theirs.
    fn corners(self, other: Range, op: impl Fn(i128, i128) -> Option<i128>) -> Option<Range> {
        let edge = |left| {
            let (a, b) = (op(left, other.low)?, op(left, other.high)?);
            Some(Range::new(a.min(b), a.max(b)))
        };
        Some(edge(self.low)?.union(edge(self.high)?))
    }
}

impl Writer<'_> {
    pub(super) fn range(&self, value: Value) -> Range {
        let known = match value {
            Value::Inst(inst) => self.facts[inst].range,
            _ => value.as_lane_int().map(|int| Range::new(int.signed(), int.signed())),
        };
        known.unwrap_or_else(|| Range::full(self.f.type_of(value)))
    }

    /// The range of a new instruction, and the flags that hold for it.
    pub(super) fn analyze(&self, inst: Inst) -> (Option<Range>, Flags) {
        let ty = self.f.type_of(inst);
        let when = |holds, flags| if holds { flags } else { Flags::empty() };
        match self.f[inst] {
            Op::Binary(op, left, right) => binary(op, ty, self.range(left), self.range(right)),
            Op::Cast(CastOp::SExt, value, _) => (Some(self.range(value)), Flags::empty()),
            Op::Cast(CastOp::ZExt, value, _) => match self.range(value) {
                range if range.low >= 0 => (Some(range), Flags::NNEG),
                _ => {
                    let high = 2 * Range::full(self.f.type_of(value)).high + 1;
                    (Some(Range::new(0, high)), Flags::empty())
                }
            },
            Op::Cast(CastOp::Trunc, value, _) if self.range(value).is_within(Range::full(ty)) => {
                let range = self.range(value);
                (Some(range), Flags::NSW | when(range.low >= 0, Flags::NUW))
            }
            Op::Cast(CastOp::UiToFp, value, _) => {
                (None, when(self.range(value).low >= 0, Flags::NNEG))
            }
            Op::ICmp(_, left, right) if self.f.type_of(left) != Type::Ptr => (
                None,
                when(self.range(left).low >= 0 && self.range(right).low >= 0, Flags::SAMESIGN),
            ),
            Op::Select { if_true, if_false, .. } if ty.lane().is_int() => {
                (Some(self.range(if_true).union(self.range(if_false))), Flags::empty())
            }
            // Every address that the generator computes is inside its object.
            Op::Gep(_) => (None, Flags::INBOUNDS),
            _ => (None, Flags::empty()),
        }
    }
}

fn binary(op: BinOp, ty: Type, left: Range, right: Range) -> (Option<Range>, Flags) {
    let full = Range::full(ty);
    let is_unsigned = left.low >= 0 && right.low >= 0;
    let distance = |number| u32::try_from(number).ok().filter(|&number| number < 127);
    let range = match op {
        BinOp::Add => left.corners(right, i128::checked_add),
        BinOp::Sub => left.corners(right, i128::checked_sub),
        BinOp::Mul => left.corners(right, i128::checked_mul),
        BinOp::Shl => left.corners(right, |a, b| a.checked_mul(1 << distance(b)?)),
        BinOp::AShr => left.corners(right, |a, b| Some(a >> distance(b)?)),
        BinOp::LShr | BinOp::UDiv if left.low >= 0 => Some(Range::new(0, left.high)),
        BinOp::LShr if right.low > 0 => {
            distance(right.low - 1).map(|rest| Range::new(0, full.high >> rest))
        }
        BinOp::URem if right.low > 0 => Some(Range::new(0, right.high - 1)),
        BinOp::SRem if right.low > 0 => Some(Range::new(1 - right.high, right.high - 1)),
        BinOp::And if right.low >= 0 => Some(Range::new(0, right.high)),
        BinOp::And if left.low >= 0 => Some(Range::new(0, left.high)),
        _ => None,
    };
    let range = range.filter(|range| range.is_within(full));
    let flags = match (op, range) {
        (BinOp::Add | BinOp::Sub | BinOp::Mul | BinOp::Shl, Some(range)) => {
            if is_unsigned && range.low >= 0 { Flags::NSW | Flags::NUW } else { Flags::NSW }
        }
        _ => Flags::empty(),
    };
    (range, flags)
}
