//! Floating-point arithmetic and conversions.

use whittle_ir::{CastOp, FBinOp, Intrinsic, Op, Type};

use super::Selector;
use crate::mir::{Opcode, Operand, Stem, VReg};
use crate::riscv64::opcodes::*;

impl Selector<'_> {
    pub(super) fn on_floats(&mut self, op: &Op, ty: Type) -> VReg {
        let opcode = match *op {
            Op::Cast(cast, value, _) => conversion(cast, self.f.type_of(value), ty),
            _ => stem(op).expect("legalization leaves no other operation").floating(ty),
        };
        let mut sources: Vec<Operand> = op.operands().map(|value| self.source(value)).collect();
        if matches!(op, Op::Cast(CastOp::FpToSi | CastOp::FpToUi, ..)) {
            sources.push(Operand::Keyword("rtz"));
        }
        self.compute(opcode, ty, &sources)
    }
}

/// The instruction for `op`, if one does that arithmetic.
pub(super) fn stem(op: &Op) -> Option<Stem> {
    Some(match *op {
        Op::FBinary(FBinOp::Add, ..) => FADD,
        Op::FBinary(FBinOp::Sub, ..) => FSUB,
        Op::FBinary(FBinOp::Mul, ..) => FMUL,
        Op::FBinary(FBinOp::Div, ..) => FDIV,
        Op::FNeg(_) => FNEG,
        Op::Intrinsic { which: Intrinsic::Sqrt, .. } => FSQRT,
        Op::Intrinsic { which: Intrinsic::FAbs, .. } => FABS,
        Op::Intrinsic { which: Intrinsic::CopySign, .. } => FSGNJ,
        Op::Intrinsic { which: Intrinsic::Fma | Intrinsic::FMulAdd, .. } => FMADD,
        Op::Intrinsic { which: Intrinsic::MinNum, .. } => FMIN,
        Op::Intrinsic { which: Intrinsic::MaxNum, .. } => FMAX,
        _ => return None,
    })
}

pub(super) fn conversion(cast: CastOp, from: Type, to: Type) -> Opcode {
    use Type::{Double, Float};
    let by_width = |int: Type, word, long| if int == Type::I32 { word } else { long };
    match (cast, from, to) {
        (CastOp::FpExt, ..) => FCVT_D_S,
        (CastOp::FpTrunc, ..) => FCVT_S_D,
        (CastOp::Bitcast, Float, _) => FMV_X_W,
        (CastOp::Bitcast, Double, _) => FMV_X_D,
        (CastOp::Bitcast, ..) => by_width(from, FMV_W_X, FMV_D_X),
        (CastOp::FpToSi, ..) => by_width(to, FCVT_W.floating(from), FCVT_L.floating(from)),
        (CastOp::FpToUi, ..) => by_width(to, FCVT_WU.floating(from), FCVT_LU.floating(from)),
        (CastOp::SiToFp, ..) => by_width(from, FCVT_FROM_W.floating(to), FCVT_FROM_L.floating(to)),
        (CastOp::UiToFp, ..) => {
            by_width(from, FCVT_FROM_WU.floating(to), FCVT_FROM_LU.floating(to))
        }
        _ => unreachable!("`{cast}` is not for floats"),
    }
}
