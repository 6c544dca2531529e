//! How a vector lies in registers.
//!
//! A wide one takes several. A narrow one is at the low end of the smallest, with anything above
//! it. A vector of `i1`s is a *mask*: integers that are all ones or all zeros. Those are as wide as
//! whatever was compared to make them, and change their width only when they must.

use smallvec::smallvec;
use whittle_ir::{CastOp, Const, Op, Type, Value};

use super::registers;
use crate::legalize::bits::{explode, gather};
use crate::legalize::{Rules, Scalar, Scalars, bits};

/// The bits in the smallest vector register. A *piece* is a part, or half of one, of this size.
pub const SMALLEST: u64 = 128;

/// The type through which lanes go into a piece, and come out.
pub fn two_words() -> Type {
    Type::vector(2, Type::I64)
}

/// Whether a `ty` is held in vector registers.
pub fn is_whole(ty: Type, rules: &Rules) -> bool {
    ty.lanes().is_some_and(|count| count > 1 && count.is_power_of_two())
        && rules.vector_bytes > 0
        && ty.lane() != Type::Ptr
        && matches!(ty.lane().bits(), 1 | 8 | 16 | 32 | 64)
}

/// The registers for a `ty`. Unless something says otherwise, a mask fills the smallest.
pub fn part_types(ty: Type, rules: &Rules) -> Vec<Type> {
    let count = ty.element_count();
    let lane = match ty.lane() {
        Type::I1 => Type::Int((SMALLEST / count).max(8) as u32),
        lane => lane,
    };
    let each = (count * lane.bits()).clamp(SMALLEST, 8 * rules.vector_bytes);
    vec![register(lane, each); (count * lane.bits()).div_ceil(each) as usize]
}

fn register(lane: Type, bits: u64) -> Type {
    Type::vector(bits / lane.bits(), lane)
}

/// `count` lanes in registers.
#[derive(Clone)]
pub(in crate::legalize) struct Vector<'c> {
    pub count: u64,
    pub parts: Scalars<'c>,
}

impl<'c> Vector<'c> {
    /// The `ty` that has these lanes.
    pub fn from_lanes(ty: Type, lanes: &[Scalar<'c>]) -> Self {
        let (code, count) = (lanes[0].code, ty.element_count());
        let types = part_types(ty, code.rules);
        let lane = types[0].lane();
        let lanes: Scalars = lanes.iter().map(|it| it.signed(lane)).collect();
        let number = |lane: &Scalar| match lane.value() {
            Value::Const(number @ (Const::Int(_) | Const::Float(_))) => Some(number),
            _ => None,
        };
        if let Some(numbers) = lanes.iter().map(number).collect::<Option<Vec<Const>>>() {
            // The lanes of a narrow constant repeat, so that a splat stays one.
            let mut numbers = numbers.into_iter().cycle();
            let part = |ty: Type| {
                let elements = numbers.by_ref().take(ty.element_count() as usize).collect();
                Scalar::new(code, ty, Const::aggregate(ty, elements).into())
            };
            return Vector { count, parts: types.into_iter().map(part).collect() };
        }
        let words = vec![Type::I64; (count * lane.bits()).div_ceil(64) as usize];
        let piece = |pair| gather(two_words(), pair).with_lanes(lane);
        Vector::join(count, bits::regroup(&lanes, &words).chunks(2).map(piece).collect())
    }

    /// The `ty` that has `lane` in every lane.
    pub fn splat(lane: Scalar<'c>, ty: Type) -> Self {
        let (types, count) = (part_types(ty, lane.code.rules), ty.element_count());
        if lane.value().as_const().is_some() {
            return Vector::from_lanes(ty, &vec![lane; count as usize]);
        }
        let first = lane.signed(types[0].lane()).in_register().with_lanes(types[0].lane());
        let part = first.shuffle(None, (0..types[0].element_count()).map(|_| 0));
        Vector { count, parts: smallvec![part; types.len()] }
    }

    /// `op`, done to each register of `operands` in place of its own operands.
    pub fn zip(op: &Op, operands: &[Self]) -> Option<Self> {
        let part = |index: usize| {
            let args: Vec<Scalar> = operands.iter().map(|operand| operand.parts[index]).collect();
            registers::compute(op, &args)
        };
        let parts = (0..operands[0].parts.len()).map(part).collect::<Option<_>>()?;
        Some(Vector { count: operands[0].count, parts })
    }

    pub fn map(&self, map: impl Fn(Scalar<'c>) -> Scalar<'c>) -> Self {
        Vector { count: self.count, parts: self.parts.iter().copied().map(map).collect() }
    }

    /// The type of a lane in the registers.
    pub fn lane(&self) -> Type {
        self.parts[0].ty.lane()
    }

    /// How many bits of the registers count.
    pub fn bits(&self) -> u64 {
        self.count * self.lane().bits()
    }

    /// Each lane, as a `ty`.
    pub fn lanes(&self, ty: Type) -> Scalars<'c> {
        let lanes = bits::regroup(&self.words(), &vec![self.lane(); self.count as usize]);
        lanes.into_iter().map(|lane| lane.unsigned(ty)).collect()
    }

    /// The bits that count, as `i64`s.
    pub fn words(&self) -> Scalars<'c> {
        let all = self.pieces().into_iter().flat_map(|piece| explode(piece.view_as(two_words())));
        all.take(self.bits().div_ceil(64) as usize).collect()
    }

    /// Truncates integer lanes to `to`s, or grows them by `extension`.
    pub fn resize(&self, extension: CastOp, to: Type) -> Option<Self> {
        let mut vector = self.clone();
        while vector.lane() != to {
            let width = vector.lane().bits() as u32;
            vector = match to.bits() > width.into() {
                true => vector.cast(extension, Type::Int(2 * width))?,
                false => vector.cast(CastOp::Trunc, Type::Int(width / 2))?,
            };
        }
        Some(vector)
    }

    /// One cast to lanes that are as wide, twice as wide or half as wide, if the target has it.
    pub fn cast(&self, cast: CastOp, to: Type) -> Option<Self> {
        let (first, count, from) = (self.parts[0], self.count, self.lane().bits());
        let rules = first.code.rules;
        let asked = Op::Cast(cast, first.value(), first.ty.with_lane(to));
        if !(rules.is_native_on_vectors)(&asked, first.ty) {
            return None;
        } else if to.bits() == from {
            return Some(self.map(|part| part.cast(cast, part.ty.with_lane(to))));
        }
        let cast = |source: Scalar<'c>| source.cast(cast, source.ty.with_lane(to));
        let (pieces, types) = (self.pieces(), part_types(Type::vector(count, to), rules));
        if to.bits() < from {
            let narrow = |pair: &[Scalar<'c>]| cast(pair[0].before(pair[pair.len() - 1]));
            return Some(Vector::join(count, pieces.chunks(2).map(narrow).collect()));
        }
        let sources = match types[0].bits() {
            SMALLEST => pieces.into_iter().flat_map(|it| [it.half(0), it.half(1)]).collect(),
            _ => pieces,
        };
        Some(Vector { count, parts: sources.into_iter().take(types.len()).map(cast).collect() })
    }

    fn pieces(&self) -> Scalars<'c> {
        self.parts.iter().flat_map(|part| part.pieces()).collect()
    }

    /// The vector whose `count` lanes are in `pieces`.
    pub fn join(count: u64, pieces: Scalars<'c>) -> Self {
        if pieces.len() == 1 || 8 * pieces[0].code.rules.vector_bytes == SMALLEST {
            return Vector { count, parts: pieces };
        }
        Vector { count, parts: pieces.chunks(2).map(|pair| pair[0].before(pair[1])).collect() }
    }
}

/// For a scalar that stands for a vector register, or is to go in one.
impl<'c> Scalar<'c> {
    /// A piece that has this scalar at its low end.
    pub fn in_register(self) -> Self {
        gather(two_words(), &[self.to_bits().unsigned(Type::I64)])
    }

    /// A constant of the same type, with `number` in each lane.
    pub fn each(self, number: i128) -> Self {
        Scalar::new(self.code, self.ty, Const::int(self.ty, number).into())
    }

    /// The same bits, cut into other lanes.
    pub fn with_lanes(self, lane: Type) -> Self {
        self.view_as(register(lane, self.ty.bits()))
    }

    pub fn view_as(self, ty: Type) -> Self {
        let origin = self.operand_of(|op| matches!(op, Op::Cast(CastOp::Bitcast, ..)), 0);
        let origin = origin.unwrap_or(self);
        if origin.ty == ty { origin } else { origin.cast(CastOp::Bitcast, ty) }
    }

    /// This register, or its two halves if it is a wide one.
    pub fn pieces(self) -> Scalars<'c> {
        if self.ty.bits() == SMALLEST {
            return smallvec![self];
        }
        let is_pair = |op: &Op| matches!(op, Op::Shuffle { mask, .. } if mask[1] == Some(1));
        let half =
            |index| self.operand_of(is_pair, index).unwrap_or_else(|| self.half(index as u64));
        smallvec![half(0), half(1)]
    }

    /// The lanes of this and of `right` that `mask` names.
    pub fn shuffle(self, right: Option<Self>, mask: impl IntoIterator<Item = u64>) -> Self {
        let right = right.unwrap_or(Scalar::zero(self.code, self.ty)).value();
        let mask: Vec<_> = mask.into_iter().map(|lane| Some(lane as u32)).collect();
        let ty = Type::vector(mask.len() as u64, self.ty.lane());
        self.code.compute(ty, Op::Shuffle { left: self.value(), right, mask })
    }

    /// An operand of what computes this, if that is of the kind that `is_kind` accepts.
    pub fn operand_of(self, is_kind: impl Fn(&Op) -> bool, index: usize) -> Option<Self> {
        let operand = self.code.op_of(self.value()).filter(is_kind)?.operand(index)?;
        Some(Scalar::new(self.code, self.code.type_of(operand), operand))
    }

    fn half(self, index: u64) -> Self {
        let count = self.ty.element_count() / 2;
        self.shuffle(None, index * count..(index + 1) * count)
    }

    /// The lanes of this, and then those of `high`.
    fn before(self, high: Self) -> Self {
        self.shuffle(Some(high), 0..2 * self.ty.element_count())
    }
}
