//! Operations on floating-point numbers, and on vectors of them.
//!
//! Only those that IEEE 754 defines to the last bit are used. Even they leave open which NaN they
//! give, so a NaN is replaced before anything looks at its bits.

use whittle_ir::{CastOp, Const, FBinOp, FloatPredicate, Intrinsic, Op, Type, Value};

use super::{Writer, width};

impl Writer<'_> {
    pub(super) fn float_operation(&mut self, ty: Type, depth: u32) -> Value {
        use FBinOp::*;
        let left = self.expression(ty, depth);
        if self.chance(self.recipe().intrinsics) {
            return self.float_intrinsic(left, ty);
        }
        if self.chance(10) {
            return self.emit(Op::FNeg(left));
        }
        let op = self.dice().weighted(&[(4, Add), (4, Sub), (4, Mul), (3, Div), (1, Rem)]);
        let right = match self.chance(2) {
            true => number(ty, f64::NAN),
            false => self.right_operand(ty, depth),
        };
        self.emit(Op::FBinary(op, left, right))
    }

    fn float_intrinsic(&mut self, first: Value, ty: Type) -> Value {
        use Intrinsic::*;
        let which = self
            .dice()
            .pick(&[FAbs, CopySign, Fma, Minimum, Maximum, Sqrt, Floor, Ceil, Trunc, Rint, Round]);
        let args = match which {
            CopySign => {
                let sign = self.operand(ty, 0);
                vec![first, self.without_nan(sign)]
            }
            Minimum | Maximum => vec![first, self.right_operand(ty, 0)],
            Fma => vec![first, self.right_operand(ty, 0), self.right_operand(ty, 0)],
            _ => vec![first],
        };
        self.intrinsic(which, ty, &args)
    }

    pub(super) fn float_to_int(&mut self, value: Value, to: Type) -> Value {
        let from = self.f.type_of(value);
        if self.chance(self.recipe().intrinsics) {
            let which = self.dice().pick(&[Intrinsic::FpToSiSat, Intrinsic::FpToUiSat]);
            return self.intrinsic(which, to, &[value]);
        }
        if self.chance(50) {
            let bits = self.float_bits(value);
            return self.condense(bits, to);
        }
        // A number that does not fit would give poison, so it becomes 0 first.
        let limit = (1u128 << (width(to) - 1)) as f64;
        let cast = self.dice().pick(&[CastOp::FpToSi, CastOp::FpToUi]);
        let low = if cast == CastOp::FpToSi { -limit } else { -1.0 };
        let above = self.keep_if(FloatPredicate::Ogt, value, number(from, low));
        let inside = self.keep_if(FloatPredicate::Olt, above, number(from, limit));
        self.emit(Op::Cast(cast, inside, to))
    }

    pub(super) fn float_bits(&mut self, value: Value) -> Value {
        let (from, value) = (self.f.type_of(value), self.without_nan(value));
        let bits = from.with_lane(Type::Int(width(from)));
        self.emit(Op::Cast(CastOp::Bitcast, value, bits))
    }

    /// `value` with 0 in place of a NaN. An integer stays as it is.
    pub(super) fn without_nan(&mut self, value: Value) -> Value {
        let ty = self.f.type_of(value);
        let is_number = !ty.lane().is_float()
            || value.as_const().is_some()
            || matches!(self.f.op_of(value), Some(Op::Cast(CastOp::SiToFp | CastOp::UiToFp, ..)));
        if is_number { value } else { self.keep_if(FloatPredicate::Ord, value, number(ty, 0.0)) }
    }

    /// `value` where it passes the test, and 0 elsewhere.
    fn keep_if(&mut self, test: FloatPredicate, value: Value, bound: Value) -> Value {
        let condition = self.emit(Op::FCmp(test, value, bound));
        let if_false = Const::zero(self.f.type_of(value)).into();
        self.emit(Op::Select { condition, if_true: value, if_false })
    }
}

fn number(ty: Type, number: f64) -> Value {
    // Rust does not say which NaN `f64::NAN` is, or which a cast gives.
    let lane: Const = match (ty.lane(), number.is_nan()) {
        (Type::Float, true) => f32::from_bits(0x7FC0 << 16).into(),
        (_, true) => f64::from_bits(0x7FF8 << 48).into(),
        (Type::Float, false) => (number as f32).into(),
        (_, false) => number.into(),
    };
    Const::splat(ty, lane).into()
}
