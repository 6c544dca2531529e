//! Reading the bits of some scalars as others.

use whittle_ir::{CastOp, Int, Op, Type, Value};

use super::code::Words;
use super::{Scalar, Scalars};

/// Lays `inputs` end to end, the lowest bits first, and cuts them up again into scalars of the
/// types `outputs`. Bits past the end are zero.
pub(super) fn regroup<'c>(inputs: &[Scalar<'c>], outputs: &[Type]) -> Scalars<'c> {
    let code = inputs[0].code;
    let is_done = |scalars: &[Scalar]| scalars.iter().map(|it| it.ty).eq(outputs.iter().copied());
    if is_done(inputs) {
        return inputs.into();
    }
    // A vector that is taken apart only to be put together again never leaves its register.
    let origin = words(inputs).and_then(|key| code.origins.borrow().get(&key).cloned());
    let inputs: Scalars = match origin {
        Some(origin) => origin.into_iter().map(|(ty, word)| Scalar::new(code, ty, word)).collect(),
        None => inputs.into(),
    };
    if is_done(&inputs) {
        return inputs;
    }
    let result = cut_again(&inputs, outputs);
    let bits = |scalars: &[Scalar]| scalars.iter().map(|it| it.ty.bits()).sum::<u64>();
    if result.len() > 1 && bits(&result) == bits(&inputs) {
        code.origins.borrow_mut().extend(words(&result).zip(words(&inputs)));
    }
    result
}

/// As [`regroup`], into the scalars of a `ty`.
pub(super) fn regroup_as<'c>(inputs: &[Scalar<'c>], ty: Type) -> Scalars<'c> {
    regroup(inputs, &Vec::from_iter(ty.scalar_types()))
}

fn words(scalars: &[Scalar]) -> Option<Words> {
    scalars.iter().map(|scalar| scalar.is_legal().then(|| (scalar.ty, scalar.value()))).collect()
}

fn cut_again<'c>(inputs: &[Scalar<'c>], outputs: &[Type]) -> Scalars<'c> {
    let code = inputs[0].code;
    let mut inputs = inputs.iter().map(|input| input.to_bits());
    let (mut input, mut taken) = (inputs.next(), 0);
    let cut = |&ty: &Type| {
        let width = ty.bits() as u32;
        let (mut output, mut filled) = (Scalar::zero(code, Type::Int(width)), 0);
        while let Some(source) = input.filter(|_| filled < width) {
            output = output | (source >> taken).unsigned(output.ty) << filled;
            let moved = (source.width() - taken).min(width - filled);
            (taken, filled) = (taken + moved, filled + moved);
            if taken == source.width() {
                (input, taken) = (inputs.next(), 0);
            }
        }
        output.bits_as(ty)
    };
    outputs.iter().map(cut).collect()
}

impl Scalar<'_> {
    /// The integer with the same bits.
    pub fn to_bits(self) -> Self {
        match self.ty {
            Type::Int(_) => self,
            Type::Ptr => self.cast(CastOp::PtrToInt, Type::I64),
            _ => self.cast(CastOp::Bitcast, Type::Int(self.width())),
        }
    }

    /// The `ty` with the same bits as this integer.
    pub fn bits_as(self, ty: Type) -> Self {
        match ty {
            Type::Int(_) => self,
            Type::Ptr => self.cast(CastOp::IntToPtr, ty),
            _ => self.cast(CastOp::Bitcast, ty),
        }
    }
}

/// The lanes of a vector that is held whole.
pub(super) fn explode(whole: Scalar) -> Scalars {
    let lane = |index| Op::ExtractElement { vector: whole.value(), index: lane_number(index) };
    (0..whole.ty.element_count()).map(|i| whole.code.compute(whole.ty.lane(), lane(i))).collect()
}

/// The whole vector of type `ty` that has these lanes.
pub(super) fn gather<'c>(ty: Type, lanes: &[Scalar<'c>]) -> Scalar<'c> {
    let code = lanes[0].code;
    if let Some(Op::ExtractElement { vector, .. }) = code.op_of(lanes[0].value())
        && lanes.len() as u64 == ty.element_count()
        && lanes.iter().zip(0..).all(|(lane, index)| {
            code.op_of(lane.value())
                == Some(Op::ExtractElement { vector, index: lane_number(index) })
        })
    {
        return Scalar::new(code, ty, vector);
    }
    let filled = lanes.iter().zip(0..).filter(|(lane, _)| !lane.as_int().is_some_and(Int::is_zero));
    filled.fold(Scalar::zero(code, ty), |vector, (lane, index)| {
        let (vector, element, index) = (vector.value(), lane.value(), lane_number(index));
        code.compute(ty, Op::InsertElement { vector, element, index })
    })
}

fn lane_number(index: u64) -> Value {
    Int::new(64, index.into()).into()
}
