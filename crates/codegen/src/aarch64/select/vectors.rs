//! Vectors, with NEON. A keyword after each register says how it is cut into lanes.

use whittle_ir::{BinOp, CastOp, FloatPredicate, IntPredicate, Intrinsic, Op, Type, Value};

use super::{Selector, floats};
use crate::aarch64::opcodes::*;
use crate::legalize::distance;
use crate::mir::Operand::{self, Imm, Keyword};
use crate::mir::{Class, Opcode, VReg};
use crate::select::vectors::{CastSource, mask_of};
use crate::select::{is_zero, number};

/// The lanes of an instruction that works bit by bit.
const BYTES: Operand = Keyword(".16b");

/// Whether there is a tile for `op` on vectors of type `ty`.
pub fn is_native(op: &Op, ty: Type) -> bool {
    match *op {
        Op::Binary(op, ..) if op.is_shift() => true,
        Op::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::SExt, ..) => true,
        Op::Cast(CastOp::FpExt | CastOp::FpTrunc, ..) => true,
        Op::Cast(_, _, to) => to.lane().bits() == ty.lane().bits(),
        _ => opcode(op, ty).is_some(),
    }
}

/// The instruction that does `op` to each lane of registers of type `ty`.
fn opcode(op: &Op, ty: Type) -> Option<Opcode> {
    use Intrinsic::*;
    let is_long = ty.lane() == Type::I64;
    Some(match *op {
        Op::Binary(BinOp::Add, ..) => ADD,
        Op::Binary(BinOp::Sub, ..) => SUB,
        Op::Binary(BinOp::Mul, ..) if !is_long => MUL,
        Op::ICmp(IntPredicate::Eq, ..) => CMEQ,
        Op::ICmp(IntPredicate::Sgt, ..) => CMGT,
        Op::ICmp(IntPredicate::Sge, ..) => CMGE,
        Op::ICmp(IntPredicate::Ugt, ..) => CMHI,
        Op::ICmp(IntPredicate::Uge, ..) => CMHS,
        Op::FCmp(FloatPredicate::Oeq, ..) => FCMEQ,
        Op::FCmp(FloatPredicate::Ogt, ..) => FCMGT,
        Op::FCmp(FloatPredicate::Oge, ..) => FCMGE,
        Op::Intrinsic { which, .. } => match which {
            SMin if !is_long => SMIN,
            SMax if !is_long => SMAX,
            UMin if !is_long => UMIN,
            UMax if !is_long => UMAX,
            Abs => ABS,
            SAddSat => SQADD,
            UAddSat => UQADD,
            SSubSat => SQSUB,
            USubSat => UQSUB,
            Fma | FMulAdd => FMLA,
            _ => floats::intrinsic_opcode(which)?,
        },
        _ => floats::opcode(op)?,
    })
}

impl Selector<'_> {
    /// Selects an instruction whose result is a vector of type `ty`.
    pub(super) fn vector(&mut self, op: &Op, ty: Type) -> VReg {
        match *op {
            Op::Binary(BinOp::And, a, b) => self.on_lanes(AND, BYTES, &[a, b]),
            Op::Binary(BinOp::Or, a, b) => self.on_lanes(ORR, BYTES, &[a, b]),
            Op::Binary(BinOp::Xor, a, b) => self.on_lanes(EOR, BYTES, &[a, b]),
            Op::Binary(BinOp::Mul, a, b) => {
                self.multiply_halves(a, b, ty).unwrap_or_else(|| self.lane_by_lane(op))
            }
            Op::Binary(op, a, by) if op.is_shift() => self.shift_lanes(op, a, by, ty),
            Op::Select { condition, if_true, if_false } => {
                let (yes, no) = (self.read(if_true), self.read(if_false));
                let mask = self.reg(mask_of(self.f, condition));
                self.overwrite(BSL, mask, &[BYTES, yes, BYTES, no, BYTES])
            }
            Op::Cast(CastOp::Bitcast, value, _) | Op::Freeze(value) => self.reg(value),
            Op::Cast(cast, value, _) => match CastSource::of(self.f, value, ty) {
                CastSource::Comparison(test) => self.lane_by_lane(test),
                CastSource::Whole(_) => self.lane_by_lane(op),
                CastSource::Half { of, is_high } => self.widen(cast, of, is_high, ty),
                CastSource::Pair(low, high) => self.narrow(cast, low, high, ty),
            },
            // With registers of one size, any other shuffle is part of a cast.
            Op::Shuffle { left, ref mask, .. } => {
                let lane = Keyword([".b", ".h", ".s", ".d"][ty.lane().size().ilog2() as usize]);
                let (source, index) = (self.read(left), Imm(mask[0].unwrap_or(0).into()));
                self.compute(DUP, ty, &[lanes(ty), source, lane, index])
            }
            Op::InsertElement { vector, element, index } => {
                self.insert_lane(vector, element, index)
            }
            Op::Intrinsic { which: Intrinsic::Fma | Intrinsic::FMulAdd, ref args, .. } => {
                let (a, b, sum) = (self.read(args[0]), self.read(args[1]), self.reg(args[2]));
                self.overwrite(FMLA, sum, &[lanes(ty), a, lanes(ty), b, lanes(ty)])
            }
            Op::Load { address, .. } => self.load(ty, address, false),
            _ => self.lane_by_lane(op),
        }
    }

    pub(super) fn extract_lane(&mut self, vector: Value, index: Value) -> VReg {
        let vector = self.read(vector);
        self.compute(UMOV, Type::I64, &[vector, Keyword(".d"), Imm(number(index).unwrap_or(0))])
    }

    fn insert_lane(&mut self, vector: Value, element: Value, index: Value) -> VReg {
        let (element, lane) = (self.read(element), number(index).unwrap_or(0));
        if lane == 0 && is_zero(vector) {
            let result = self.out.new_vreg(Class::Vector);
            self.emit(FMOV, &[Operand::def(result, 8), element]);
            return result;
        }
        let vector = self.reg(vector);
        self.overwrite(INS, vector, &[Keyword(".d"), Imm(lane), element])
    }

    fn lane_by_lane(&mut self, op: &Op) -> VReg {
        let is_vector = |&value: &Value| self.f.type_of(value).lanes().is_some();
        let sources: Vec<Value> = op.operands().filter(is_vector).collect();
        let ty = self.f.type_of(sources[0]);
        let opcode = opcode(op, ty).expect("legalization leaves no other operation");
        self.on_lanes(opcode, lanes(ty), &sources)
    }

    fn shift_lanes(&mut self, op: BinOp, a: Value, by: Value, ty: Type) -> VReg {
        let (uniform, varying) = match op {
            BinOp::Shl => (SHL, USHL),
            BinOp::LShr => (USHR, USHL),
            _ => (SSHR, SSHL),
        };
        let (source, lanes) = (self.read(a), lanes(ty));
        if let Some(by) = distance(by) {
            return self.compute(uniform, ty, &[lanes, source, lanes, Imm(by)]);
        }
        // A negative amount shifts to the right.
        let by = if op == BinOp::Shl { self.reg(by) } else { self.on_lanes(NEG, lanes, &[by]) };
        self.compute(varying, ty, &[lanes, source, lanes, Operand::read(by, 16), lanes])
    }

    fn widen(&mut self, cast: CastOp, value: Value, is_high: bool, to: Type) -> VReg {
        let [low, high] = match cast {
            CastOp::SExt => [SXTL, SXTL2],
            CastOp::ZExt => [UXTL, UXTL2],
            _ => [FCVTL, FCVTL2],
        };
        let (source, from) = (self.read(value), self.f.type_of(value));
        let (opcode, read) = if is_high { (high, lanes(from)) } else { (low, low_lanes(from)) };
        self.compute(opcode, to, &[lanes(to), source, read])
    }

    /// The product of two extensions of the same half of a register.
    fn multiply_halves(&mut self, a: Value, b: Value, to: Type) -> Option<VReg> {
        let half = |value| {
            let &Op::Cast(cast, narrow, _) = self.op(value)? else { return None };
            match (cast, CastSource::of(self.f, narrow, to)) {
                (CastOp::SExt, CastSource::Half { of, is_high }) => {
                    Some((of, [SMULL, SMULL2], is_high))
                }
                (CastOp::ZExt, CastSource::Half { of, is_high }) => {
                    Some((of, [UMULL, UMULL2], is_high))
                }
                _ => None,
            }
        };
        let (a, opcodes, is_high) = half(a)?;
        let (b, ..) = half(b).filter(|it| (it.1, it.2) == (opcodes, is_high))?;
        let (from, a, b) = (self.f.type_of(a), self.read(a), self.read(b));
        let read = if is_high { lanes(from) } else { low_lanes(from) };
        Some(self.compute(opcodes[usize::from(is_high)], to, &[lanes(to), a, read, b, read]))
    }

    fn narrow(&mut self, cast: CastOp, low: Value, high: Value, to: Type) -> VReg {
        if cast == CastOp::Trunc {
            return self.on_lanes(UZP1, lanes(to), &[low, high]);
        }
        let (low, high, from) = (self.read(low), self.read(high), Keyword(".2d"));
        let half = self.compute(FCVTN, to, &[low_lanes(to), low, from]);
        self.overwrite(FCVTN2, half, &[lanes(to), high, from])
    }

    /// A new register with `opcode` of `sources`, all cut into the same `lanes`.
    fn on_lanes(&mut self, opcode: Opcode, lanes: Operand, sources: &[Value]) -> VReg {
        let mut operands = vec![lanes];
        operands.extend(sources.iter().flat_map(|&source| [self.read(source), lanes]));
        self.compute(opcode, self.f.type_of(sources[0]), &operands)
    }

    /// For an instruction that reads its destination, which is a copy of `first`.
    fn overwrite(&mut self, opcode: Opcode, first: VReg, rest: &[Operand]) -> VReg {
        let result = self.copy_of(Class::Vector, first);
        self.emit(opcode, &[&[Operand::both(result, 16)], rest].concat());
        result
    }
}

fn lanes(ty: Type) -> Operand {
    Keyword([".16b", ".8h", ".4s", ".2d"][ty.lane().size().ilog2() as usize])
}

/// The lanes in the low half of a `ty`.
fn low_lanes(ty: Type) -> Operand {
    Keyword([".8b", ".4h", ".2s"][ty.lane().size().ilog2() as usize])
}
