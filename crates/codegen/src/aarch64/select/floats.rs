//! Floating-point arithmetic and conversions. The registers say what the types are.

use whittle_ir::{CastOp, FBinOp, Intrinsic, Op, Type};

use super::Selector;
use crate::aarch64::opcodes::*;
use crate::mir::{Opcode, Operand, VReg};

impl Selector<'_> {
    pub(super) fn on_floats(&mut self, op: &Op, ty: Type) -> VReg {
        let negation = |value| match self.op(value) {
            Some(&Op::FNeg(negated)) => Some(negated),
            _ => None,
        };
        if let (Some(FMADD), Op::Intrinsic { args, .. }) = (opcode(op), op) {
            let (opcode, values) = match [args[0], args[1], args[2]].map(negation) {
                [Some(a), ..] => (FMSUB, [a, args[1], args[2]]),
                [_, Some(b), _] => (FMSUB, [args[0], b, args[2]]),
                [.., Some(c)] => (FNMSUB, [args[0], args[1], c]),
                _ => (FMADD, [args[0], args[1], args[2]]),
            };
            let sources = values.map(|value| self.read(value));
            return self.compute(opcode, ty, &sources);
        }
        let sources: Vec<Operand> = op.operands().map(|value| self.read(value)).collect();
        self.compute(opcode(op).expect("legalization leaves no other operation"), ty, &sources)
    }
}

pub(super) fn opcode(op: &Op) -> Option<Opcode> {
    Some(match *op {
        Op::FBinary(FBinOp::Add, ..) => FADD,
        Op::FBinary(FBinOp::Sub, ..) => FSUB,
        Op::FBinary(FBinOp::Mul, ..) => FMUL,
        Op::FBinary(FBinOp::Div, ..) => FDIV,
        Op::FNeg(_) => FNEG,
        Op::Cast(CastOp::FpExt | CastOp::FpTrunc, ..) => FCVT,
        Op::Cast(CastOp::FpToSi, ..) => FCVTZS,
        Op::Cast(CastOp::FpToUi, ..) => FCVTZU,
        // The instructions saturate, and make 0 of a NaN.
        Op::Intrinsic { which: Intrinsic::FpToSiSat, ty: Type::I32 | Type::I64, .. } => FCVTZS,
        Op::Intrinsic { which: Intrinsic::FpToUiSat, ty: Type::I32 | Type::I64, .. } => FCVTZU,
        Op::Cast(CastOp::SiToFp, ..) => SCVTF,
        Op::Cast(CastOp::UiToFp, ..) => UCVTF,
        Op::Cast(CastOp::Bitcast, ..) => FMOV,
        Op::Intrinsic { which, .. } => intrinsic_opcode(which)?,
        _ => return None,
    })
}

pub(super) fn intrinsic_opcode(which: Intrinsic) -> Option<Opcode> {
    Some(match which {
        Intrinsic::Sqrt => FSQRT,
        Intrinsic::FAbs => FABS,
        Intrinsic::Fma | Intrinsic::FMulAdd => FMADD,
        Intrinsic::MinNum => FMINNM,
        Intrinsic::MaxNum => FMAXNM,
        Intrinsic::Floor => FRINTM,
        Intrinsic::Ceil => FRINTP,
        Intrinsic::Trunc => FRINTZ,
        Intrinsic::Round => FRINTA,
        Intrinsic::RoundEven => FRINTN,
        Intrinsic::Rint => FRINTX,
        Intrinsic::NearbyInt => FRINTI,
        _ => return None,
    })
}
