//! Scalars of any width, computed with legal ones.
//!
//! The legal integers are `i8`, `i16`, `i32` and `i64`, and `i1` for logic alone. One of another
//! width is held in the next that is a power of two, *with zeros on top*, and an `i128` is held in
//! two words.

mod wide;

use std::ops;

use smallvec::SmallVec;
use whittle_ir::{BinOp, CastOp, Const, Int, IntPredicate, Op, Type, Value};

use super::Code;

/// The scalars of a value: its lanes, or its fields and elements at any depth.
pub(super) type Scalars<'c> = SmallVec<[Scalar<'c>; 1]>;

/// A value of the original function, and the legal words that hold it. Its operators emit code.
#[derive(Clone, Copy)]
pub(super) struct Scalar<'c> {
    pub code: &'c Code<'c>,
    pub ty: Type,
    low: Value,
    high: Option<Value>,
}

/// The type that holds a `ty`: a legal one, or `i128`.
pub(super) fn holder(ty: Type) -> Type {
    if ty == Type::I1 { ty } else { arithmetic(ty) }
}

/// The type in which arithmetic on a `ty` is done.
pub(super) fn arithmetic(ty: Type) -> Type {
    match ty {
        Type::Int(width) => Type::Int(width.next_power_of_two().max(8)),
        _ => ty,
    }
}

impl<'c> Scalar<'c> {
    /// A scalar that one word holds.
    pub fn new(code: &'c Code<'c>, ty: Type, word: Value) -> Self {
        Scalar { code, ty, low: word, high: None }
    }

    /// A scalar whose words are made by `word`, which is told their type, the low one first.
    pub fn from_words(code: &'c Code<'c>, ty: Type, mut word: impl FnMut(Type) -> Value) -> Self {
        match holder(ty) {
            Type::I128 => Scalar { code, ty, low: word(Type::I64), high: Some(word(Type::I64)) },
            legal => Scalar::new(code, ty, word(legal)),
        }
    }

    pub fn int(code: &'c Code<'c>, int: Int) -> Self {
        let mut rest = int.unsigned();
        Scalar::from_words(code, int.ty(), |ty| {
            let word = Int::new(ty.bits() as u32, rest);
            rest >>= 64;
            word.into()
        })
    }

    pub fn zero(code: &'c Code<'c>, ty: Type) -> Self {
        Scalar::from_words(code, ty, |ty| Const::zero(ty).into())
    }

    /// The `i128` made of two `i64`s.
    pub fn join(low: Self, high: Self) -> Self {
        Scalar { ty: Type::I128, high: Some(high.low), ..low }
    }

    /// The low and the high `i64` of an integer that takes two words.
    pub fn halves(self) -> (Self, Self) {
        let half = |word| Scalar::new(self.code, Type::I64, word);
        (half(self.low), half(self.high.expect("the integer takes two words")))
    }

    pub fn words(self) -> impl Iterator<Item = Value> {
        [self.low].into_iter().chain(self.high)
    }

    /// The one word that holds this.
    pub fn value(self) -> Value {
        debug_assert!(self.high.is_none());
        self.low
    }

    pub fn width(self) -> u32 {
        self.ty.bits() as u32
    }

    pub fn is_legal(self) -> bool {
        holder(self.ty) == self.ty && self.high.is_none()
    }

    /// The integer, if this is a constant one.
    pub fn as_int(self) -> Option<Int> {
        let high = self.high.map_or(Some(0), |high| Some(high.as_int()?.unsigned()))?;
        let low = self.low.as_int()?.unsigned();
        Some(Int::new(self.width(), high << 64 | low))
    }

    /// `operand` as a scalar of the same type as this.
    pub fn like(self, operand: impl Operand<'c>) -> Self {
        operand.beside(self)
    }

    pub fn binary(self, op: BinOp, other: impl Operand<'c>) -> Self {
        use BinOp::*;
        let (a, b) = (self, self.like(other));
        let is_logic = matches!(op, And | Or | Xor);
        // Expansions are full of these, and read better for not avoiding them.
        match (op, a.as_int().map(Int::signed), b.as_int().map(Int::signed)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, _, Some(0)) => return a,
            (And, _, Some(-1))
            | (Mul, _, Some(1))
            | (And | Mul | Shl | LShr | AShr, Some(0), _) => return a,
            (Add | Or | Xor, Some(0), _) | (And | Mul, _, Some(0)) => return b,
            _ => {}
        }
        match arithmetic(a.ty) {
            Type::I128 if is_logic || a.ty == Type::I128 => wide::binary(op, a, b).seen_as(a.ty),
            ty if is_logic || a.ty == ty => a.code.compute(a.ty, Op::Binary(op, a.low, b.low)),
            ty => {
                let a = a.resize(ty, matches!(op, SDiv | SRem | AShr));
                a.binary(op, b.resize(ty, matches!(op, SDiv | SRem))).unsigned(self.ty)
            }
        }
    }

    pub fn ashr(self, amount: impl Operand<'c>) -> Self {
        self.binary(BinOp::AShr, amount)
    }

    /// Shifts by one more than `amount`. That may be the whole width, which in one step is poison.
    pub fn shift_past(self, op: BinOp, amount: Self) -> Self {
        match amount.as_int().map(|amount| amount.unsigned() + 1) {
            Some(whole) if whole < self.width().into() => self.binary(op, whole),
            _ => self.binary(op, 1).binary(op, amount),
        }
    }

    pub fn compare(self, test: IntPredicate, other: impl Operand<'c>) -> Self {
        let extended = |scalar: Self| scalar.resize(arithmetic(self.ty), test.is_signed());
        match (extended(self), extended(self.like(other))) {
            (a, b) if a.ty == Type::I128 => wide::compare(test, a, b),
            (a, b) => self.code.compute(Type::I1, Op::ICmp(test, a.low, b.low)),
        }
    }

    pub fn is_zero(self) -> Self {
        self.compare(IntPredicate::Eq, 0)
    }

    pub fn is_negative(self) -> Self {
        self.compare(IntPredicate::Slt, 0)
    }

    /// `if_true` if this `i1` holds, and else `if_false`.
    pub fn select(self, if_true: Self, if_false: impl Operand<'c>) -> Self {
        let mut pairs = if_true.words().zip(if_true.like(if_false).words());
        Scalar::from_words(self.code, if_true.ty, |_| {
            let (if_true, if_false) = pairs.next().expect("both have the same type");
            self.code.emit(Op::Select { condition: self.low, if_true, if_false })
        })
    }

    pub fn freeze(self) -> Self {
        let freeze = |word| self.code.emit(Op::Freeze(word));
        Scalar { low: freeze(self.low), high: self.high.map(freeze), ..self }.cut_to(self.ty)
    }

    /// `zext`, `trunc` or nothing, whichever gives a `to`.
    pub fn unsigned(self, to: Type) -> Self {
        self.resize(to, false)
    }

    /// `sext`, `trunc` or nothing, whichever gives a `to`.
    pub fn signed(self, to: Type) -> Self {
        self.resize(to, true)
    }

    pub fn resize(self, to: Type, signed: bool) -> Self {
        if to == self.ty {
            return self;
        }
        let grows = to.bits() > self.ty.bits();
        if let Some(int) = self.as_int() {
            let bits = if signed { int.signed() as u128 } else { int.unsigned() };
            return Scalar::int(self.code, Int::new(to.bits() as u32, bits));
        }
        let mut full = self.seen_as(holder(self.ty));
        if grows && signed {
            let spare = full.width() - self.width();
            full = (full << spare).ashr(spare);
        }
        let resized = match (full.ty, holder(to)) {
            (from, to) if from == to => full,
            (Type::I128, to) => full.halves().0.unsigned(to),
            (_, Type::I128) => {
                let low = full.resize(Type::I64, signed);
                Scalar::join(low, if signed { low.ashr(63) } else { low.like(0) })
            }
            (_, to) if !grows => full.cast(CastOp::Trunc, to),
            (_, to) => full.cast(if signed { CastOp::SExt } else { CastOp::ZExt }, to),
        };
        if grows && !signed { resized.seen_as(to) } else { resized.cut_to(to) }
    }

    /// One legal cast.
    pub fn cast(self, op: CastOp, to: Type) -> Self {
        self.code.compute(to, Op::Cast(op, self.value(), to))
    }

    /// The same words as a `ty`, which has the same holder, with what is above its width cleared.
    fn cut_to(self, ty: Type) -> Self {
        if ty == holder(ty) {
            return self.seen_as(ty);
        }
        (self.seen_as(holder(ty)) & (u128::MAX >> (128 - ty.bits()))).seen_as(ty)
    }

    fn seen_as(self, ty: Type) -> Self {
        Scalar { ty, ..self }
    }
}

/// What can stand right of an operator: a scalar, or a number, which takes the type of the left.
pub(super) trait Operand<'c> {
    fn beside(self, left: Scalar<'c>) -> Scalar<'c>;
}

impl<'c> Operand<'c> for Scalar<'c> {
    fn beside(self, _: Scalar<'c>) -> Scalar<'c> {
        self
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl<'c> Operand<'c> for $number {
            fn beside(self, left: Scalar<'c>) -> Scalar<'c> {
                Scalar::int(left.code, Int::new(left.width(), self as u128))
            }
        }
    )*};
}

numbers!(i32, u32, u64, u128);

macro_rules! operators {
    ($($trait:ident $method:ident $op:ident,)*) => {$(
        impl<'c, T: Operand<'c>> ops::$trait<T> for Scalar<'c> {
            type Output = Scalar<'c>;

            fn $method(self, other: T) -> Scalar<'c> {
                self.binary(BinOp::$op, other)
            }
        }
    )*};
}

operators! {
    Add add Add,
    Sub sub Sub,
    Mul mul Mul,
    BitAnd bitand And,
    BitOr bitor Or,
    BitXor bitxor Xor,
    Shl shl Shl,
    Shr shr LShr,
}

impl ops::Not for Scalar<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self ^ -1
    }
}

impl<'c> Code<'c> {
    /// As [`emit`](Self::emit), for an instruction whose result has the legal type `ty`.
    pub fn compute(&'c self, ty: Type, op: Op) -> Scalar<'c> {
        Scalar::new(self, ty, self.emit(op))
    }

    /// As [`slot`](Self::slot).
    pub fn temporary(&'c self, ty: Type) -> Scalar<'c> {
        Scalar::new(self, Type::Ptr, self.slot(ty))
    }
}
