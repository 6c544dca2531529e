//! Floating-point arithmetic and conversions. The registers say what the types are.

use whittle_ir::{CastOp, FBinOp, Intrinsic, Op, Type};

use super::Selector;
use crate::mir::{Operand, VReg};

impl Selector<'_> {
    pub(super) fn on_floats(&mut self, op: &Op, ty: Type) -> VReg {
        let sources: Vec<Operand> = op.operands().map(|value| self.read(value)).collect();
        self.compute(opcode(op).expect("legalization leaves no other operation"), ty, &sources)
    }
}

pub(super) fn opcode(op: &Op) -> Option<&'static str> {
    Some(match *op {
        Op::FBinary(FBinOp::Add, ..) => "fadd",
        Op::FBinary(FBinOp::Sub, ..) => "fsub",
        Op::FBinary(FBinOp::Mul, ..) => "fmul",
        Op::FBinary(FBinOp::Div, ..) => "fdiv",
        Op::FNeg(_) => "fneg",
        Op::Cast(CastOp::FpExt | CastOp::FpTrunc, ..) => "fcvt",
        Op::Cast(CastOp::FpToSi, ..) => "fcvtzs",
        Op::Cast(CastOp::FpToUi, ..) => "fcvtzu",
        Op::Cast(CastOp::SiToFp, ..) => "scvtf",
        Op::Cast(CastOp::UiToFp, ..) => "ucvtf",
        Op::Cast(CastOp::Bitcast, ..) => "fmov",
        Op::Intrinsic { which, .. } => intrinsic_opcode(which)?,
        _ => return None,
    })
}

pub(super) fn intrinsic_opcode(which: Intrinsic) -> Option<&'static str> {
    Some(match which {
        Intrinsic::Sqrt => "fsqrt",
        Intrinsic::FAbs => "fabs",
        Intrinsic::Fma => "fmadd",
        Intrinsic::Floor => "frintm",
        Intrinsic::Ceil => "frintp",
        Intrinsic::Trunc => "frintz",
        Intrinsic::Round => "frinta",
        Intrinsic::RoundEven => "frintn",
        Intrinsic::Rint => "frintx",
        Intrinsic::NearbyInt => "frinti",
        _ => return None,
    })
}
