//! Going between scalars and vectors: splats, and the kinds of reduction.
//!
//! A kind of reduction is named by the intrinsic that does it to the lanes of a vector.

use crate::{
    BinOp, Block, Builder, Const, FBinOp, Flags, Function, Int, Intrinsic, Op, Type, Value,
};

/// A vector with `value` in each of its `lanes`.
pub fn splat(build: &mut Builder, value: Value, lanes: u64) -> Value {
    let ty = Type::vector(lanes, build.function().type_of(value));
    if let Value::Const(number @ (Const::Int(_) | Const::Float(_))) = value {
        return Const::splat(ty, number).into();
    }
    let empty = Const::Poison(ty).into();
    let left = build
        .insert(Op::InsertElement { vector: empty, element: value, index: Int::new(64, 0).into() })
        .into();
    build.insert(Op::Shuffle { left, right: empty, mask: vec![Some(0); lanes as usize] }).into()
}

/// The kind of reduction that `op` can be a link of. `reads` says which operands are the total.
pub fn link_kind(op: &Op, reads: &[bool]) -> Option<Intrinsic> {
    use Intrinsic::*;
    Some(match (op, reads) {
        (Op::Binary(BinOp::Sub, ..), [true, false]) => ReduceAdd,
        (Op::FBinary(FBinOp::Sub, ..), [true, false]) => ReduceFAdd,
        (Op::Intrinsic { which: FMulAdd, .. }, [false, false, true]) => ReduceFAdd,
        (_, [true, false] | [false, true]) => match op {
            Op::Binary(BinOp::Add, ..) => ReduceAdd,
            Op::Binary(BinOp::Mul, ..) => ReduceMul,
            Op::Binary(BinOp::And, ..) => ReduceAnd,
            Op::Binary(BinOp::Or, ..) => ReduceOr,
            Op::Binary(BinOp::Xor, ..) => ReduceXor,
            Op::FBinary(FBinOp::Add, ..) => ReduceFAdd,
            Op::FBinary(FBinOp::Mul, ..) => ReduceFMul,
            Op::Intrinsic { which: SMin, .. } => ReduceSMin,
            Op::Intrinsic { which: SMax, .. } => ReduceSMax,
            Op::Intrinsic { which: UMin, .. } => ReduceUMin,
            Op::Intrinsic { which: UMax, .. } => ReduceUMax,
            Op::Intrinsic { which: MinNum, .. } => ReduceFMin,
            Op::Intrinsic { which: MaxNum, .. } => ReduceFMax,
            _ => return None,
        },
        _ => return None,
    })
}

/// The `ty` that changes no total of this `kind`, for the kinds to which a value counts each time.
pub fn neutral(kind: Intrinsic, ty: Type) -> Option<Const> {
    let float =
        |number: f32| if ty == Type::Float { number.into() } else { f64::from(number).into() };
    match kind {
        Intrinsic::ReduceAdd | Intrinsic::ReduceXor => Some(Const::zero(ty)),
        Intrinsic::ReduceMul => Some(Const::int(ty, 1)),
        Intrinsic::ReduceFAdd => Some(float(-0.0)),
        Intrinsic::ReduceFMul => Some(float(1.0)),
        _ => None,
    }
}

/// Gathers the lanes of `vector` by `kind`, at the end of `block`.
pub fn reduce_lanes(f: &mut Function, block: Block, kind: Intrinsic, vector: Value) -> Value {
    let ty = f.type_of(vector).lane();
    // A sum or a product of floats is also told where to start, and that any order will do.
    let start = neutral(kind, ty).filter(|_| ty.is_float());
    let args: Vec<Value> = start.map(Value::from).into_iter().chain([vector]).collect();
    let total = f.at_end(block).intrinsic(kind, ty, &args);
    if start.is_some() {
        f.set_flags(total, Flags::REASSOC);
    }
    total.into()
}
