//! Operations on one lane of floats, and their flags.

use whittle_ir::{CastOp, FBinOp, Flags, FloatPredicate, Intrinsic, Type};

use super::{Run, Side, integers};
use crate::bits::{Bit, Circuit, Class, Word, constant, fraction_bits, resized, sign};
use crate::scalar::Scalar;
use crate::{Obstacle, Result};

/// The flags that make a promise. The other fast-math flags allow another result.
const PROMISES: Flags = Flags::NNAN.union(Flags::NINF);

impl Run<'_> {
    /// Makes poison of the floats in `value`, an operand or a result, that `flags` rule out.
    pub(super) fn apply_fast_math(
        &mut self,
        flags: Flags,
        ty: Type,
        value: Vec<Scalar>,
    ) -> Result<Vec<Scalar>> {
        if flags.intersects(Flags::FAST - PROMISES) {
            self.is_exact = false;
            if self.side == Side::After {
                return Err(Obstacle::Unencoded("fast-math"));
            }
        }
        if !flags.intersects(PROMISES) || !ty.lane().is_float() {
            return Ok(value);
        }
        let check = |scalar: Scalar| {
            let Class { nan, infinite, .. } = self.c.classify(&scalar.bits);
            let broken = [(Flags::NNAN, nan), (Flags::NINF, infinite)];
            let broken = broken.into_iter().filter(|it| flags.contains(it.0)).map(|it| it.1);
            self.c.spoil(scalar, self.c.any(broken))
        };
        Ok(value.into_iter().map(check).collect())
    }

    pub(super) fn float_binary(&mut self, op: FBinOp, a: &[Bit], b: &[Bit]) -> Result<Word> {
        // The order is fixed, so that `a + b` and `b + a` are the same gates.
        let (low, high) = (a.min(b), a.max(b));
        let result = match op {
            FBinOp::Add => self.c.float_add(low, high),
            FBinOp::Sub => self.c.float_add(a, &with_sign(b, !sign(b))),
            FBinOp::Mul => self.c.float_multiply(low, high),
            FBinOp::Div => self.c.float_divide(a, b),
            FBinOp::Rem => return Err(Obstacle::Unencoded("`frem`")),
        };
        Ok(self.with_any_nan(result, [low, high]))
    }

    /// A conversion to or from a float.
    pub(super) fn float_cast(&mut self, op: CastOp, a: &[Bit], width: usize) -> (Word, Bit) {
        let c = self.c;
        let result = match op {
            CastOp::UiToFp => c.float_from_integer(Bit::FALSE, a, width),
            CastOp::SiToFp => c.float_from_integer(sign(a), &c.magnitude(a), width),
            CastOp::FpToUi | CastOp::FpToSi => {
                let (magnitude, fits) = c.float_to_integer(a, width);
                let exact = c.negate_if(sign(a), &resized(&magnitude, width + 1));
                let fits = c.and(fits, integers::fits(c, &exact, width, op == CastOp::FpToSi));
                return (resized(&exact, width), !fits);
            }
            _ => {
                // The payload of a NaN keeps its high bits.
                let (old, new) = (fraction_bits(a.len()), fraction_bits(width));
                let payload = [&constant(0, new), &a[..old]].concat().split_off(old);
                let kept =
                    [payload, vec![c.classify(a).nan; width - new - 1], vec![sign(a)]].concat();
                self.with_any_nan(c.float_resize(a, width), [&kept, &kept])
            }
        };
        (result, Bit::FALSE)
    }

    /// A NaN that arithmetic gives has either sign. It is the usual quiet one, or an operand that
    /// is a NaN, as it is or made quiet.
    fn with_any_nan(&mut self, result: Word, operands: [&[Bit]; 2]) -> Word {
        let (c, is_nan) = (self.c, self.c.classify(&result).nan);
        if is_nan == Bit::FALSE {
            return result;
        }
        let choice = self.chooser.choose(c, 4, &[]);
        let mut nan = with_sign(&result, Bit::FALSE);
        for (operand, &is_passed_over) in operands.into_iter().zip(&choice) {
            nan = c.choose(c.and(c.classify(operand).nan, !is_passed_over), operand, &nan);
        }
        let quiet = fraction_bits(nan.len()) - 1;
        nan[quiet] = c.or(nan[quiet], choice[2]);
        c.choose(is_nan, &with_sign(&nan, c.xor(sign(&nan), choice[3])), &result)
    }
}

pub fn with_sign(float: &[Bit], negative: Bit) -> Word {
    [&float[..float.len() - 1], &[negative]].concat()
}

/// A predicate's number has a bit for each outcome on which it is true.
pub fn compare(c: &Circuit, test: FloatPredicate, a: &[Bit], b: &[Bit]) -> Bit {
    let outcomes = c.float_order(a, b).into_iter().enumerate();
    c.any(outcomes.filter(|(index, _)| test as usize >> index & 1 == 1).map(|(_, holds)| holds))
}

/// An intrinsic, if it only looks at the bits of floats.
pub fn intrinsic(c: &Circuit, which: Intrinsic, args: &[&[Bit]]) -> Option<Word> {
    match which {
        Intrinsic::FAbs => Some(with_sign(args[0], Bit::FALSE)),
        Intrinsic::CopySign => Some(with_sign(args[0], sign(args[1]))),
        Intrinsic::IsFpClass => Some(vec![is_in_classes(c, args[0], args[1])]),
        _ => None,
    }
}

/// Whether the bit for the class of `float` is set in `classes`, a mask as for `llvm.is.fpclass`.
pub fn is_in_classes(c: &Circuit, float: &[Bit], classes: &[Bit]) -> Bit {
    let Class { negative, nan, infinite, zero, tiny } = c.classify(float);
    let is_quiet = float[fraction_bits(float.len()) - 1];
    let from_zero = |steps: usize| c.mux(negative, classes[5 - steps], classes[6 + steps]);
    let finite = c.mux(tiny, c.mux(zero, from_zero(0), from_zero(1)), from_zero(2));
    c.mux(nan, c.mux(is_quiet, classes[1], classes[0]), c.mux(infinite, from_zero(3), finite))
}
