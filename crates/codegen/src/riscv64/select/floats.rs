//! Floating-point arithmetic and conversions.

use whittle_ir::{CastOp, FBinOp, Intrinsic, Op, Type};

use super::Selector;
use crate::mir::{Class, Kind, Operand, VReg};

impl Selector<'_> {
    pub(super) fn on_floats(&mut self, op: &Op, ty: Type) -> VReg {
        let opcode = match *op {
            Op::FBinary(FBinOp::Add, ..) => floating!("fadd", ty),
            Op::FBinary(FBinOp::Sub, ..) => floating!("fsub", ty),
            Op::FBinary(FBinOp::Mul, ..) => floating!("fmul", ty),
            Op::FBinary(FBinOp::Div, ..) => floating!("fdiv", ty),
            Op::FNeg(_) => floating!("fneg", ty),
            Op::Intrinsic { which: Intrinsic::Sqrt, .. } => floating!("fsqrt", ty),
            Op::Intrinsic { which: Intrinsic::FAbs, .. } => floating!("fabs", ty),
            Op::Intrinsic { which: Intrinsic::CopySign, .. } => floating!("fsgnj", ty),
            Op::Intrinsic { which: Intrinsic::Fma, .. } => floating!("fmadd", ty),
            Op::Cast(cast, value, _) => conversion(cast, self.f.type_of(value), ty),
            _ => unreachable!("legalization leaves no such `{}`", op.opcode()),
        };
        let mut sources: Vec<Operand> = op.operands().map(|value| self.read(value)).collect();
        if matches!(op, Op::Cast(CastOp::FpToSi | CastOp::FpToUi, ..)) {
            sources.push(Operand::Keyword("rtz"));
        }
        self.make(Kind::Plain, Class::of(ty), opcode, &sources)
    }
}

pub(super) fn conversion(cast: CastOp, from: Type, to: Type) -> &'static str {
    use Type::{Double, Float};
    let by_width = |int: Type, word, long| if int == Type::I32 { word } else { long };
    match (cast, from, to) {
        (CastOp::FpExt, ..) => "fcvt.d.s",
        (CastOp::FpTrunc, ..) => "fcvt.s.d",
        (CastOp::Bitcast, Float, _) => "fmv.x.w",
        (CastOp::Bitcast, Double, _) => "fmv.x.d",
        (CastOp::Bitcast, ..) => by_width(from, "fmv.w.x", "fmv.d.x"),
        (CastOp::FpToSi, ..) => by_width(to, floating!("fcvt.w", from), floating!("fcvt.l", from)),
        (CastOp::FpToUi, ..) => {
            by_width(to, floating!("fcvt.wu", from), floating!("fcvt.lu", from))
        }
        (CastOp::SiToFp, _, Float) => by_width(from, "fcvt.s.w", "fcvt.s.l"),
        (CastOp::SiToFp, ..) => by_width(from, "fcvt.d.w", "fcvt.d.l"),
        (CastOp::UiToFp, _, Float) => by_width(from, "fcvt.s.wu", "fcvt.s.lu"),
        (CastOp::UiToFp, ..) => by_width(from, "fcvt.d.wu", "fcvt.d.lu"),
        _ => unreachable!("`{cast}` is not for floats"),
    }
}
