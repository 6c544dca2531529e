//! Moving the lanes of vectors about, and changing their width.

use whittle_ir::{CastOp, Const, Op, Type, Value};

use super::Selector;
use crate::mir::{Opcode, Operand, VReg};
use crate::select::vectors::{Shuffle, mask_of};
use crate::select::{is_zero, number};
use crate::x86_64::opcodes::*;

impl Selector<'_> {
    pub(super) fn extract_half(&mut self, vector: Value, index: Value) -> VReg {
        let mut vector = self.reg(vector);
        if number(index) != Some(0) {
            vector = self.permute(vector, [2, 3, 2, 3]);
        }
        self.move_bits(vector, Type::I64)
    }

    /// The number that has a bit for each of 16 `i1`s.
    pub(super) fn gather_mask(&mut self, bits: Value) -> VReg {
        let mask = self.reg(mask_of(self.f, bits));
        self.compute(PMOVMSKB, Type::I32, &[Operand::read(mask, 16)])
    }

    pub(super) fn insert_half(&mut self, vector: Value, element: Value, index: Value) -> VReg {
        let (ty, is_low) = (self.f.type_of(vector), number(index) == Some(0));
        let source = match self.op(element) {
            Some(&Op::Load { address, .. }) => self.address(address).into(),
            _ => self.read(element),
        };
        let half = self.compute(MOV.sized(8), ty, &[source]);
        if is_low && is_zero(vector) {
            return half;
        }
        let vector = self.reg(vector);
        self.both(
            if is_low { FMOV.scalar(Type::Double) } else { PUNPCKL.lanes(Type::I64) },
            vector,
            half,
        )
    }

    pub(super) fn shuffle(&mut self, a: Value, b: Value, mask: &[Option<u32>], ty: Type) -> VReg {
        let left = self.reg(a);
        let source = Operand::read(left, 16);
        match Shuffle::of(mask, self.f.type_of(a)) {
            Shuffle::Splat(0) if self.machine.has_avx2 => {
                self.compute(PBROADCAST.lanes(ty), ty, &[source])
            }
            Shuffle::Splat(lane) if ty.lane().bits() == 64 => {
                self.permute(left, [0, 1, 0, 1].map(|word| 2 * i64::from(lane) + word))
            }
            Shuffle::Splat(_) => {
                let doublings =
                    [1, 2].into_iter().filter(|&size| u64::from(size) >= ty.lane().size());
                let word =
                    doublings.fold(left, |it, size| self.in_place(PUNPCKL.sized(size), it, 16, 16));
                self.permute(word, [0; 4])
            }
            Shuffle::Half { is_high: false } => self.compute(MOVAPS, ty, &[source]),
            Shuffle::Half { is_high: true } => {
                self.compute(EXTRACTI128, ty, &[Operand::read(left, 32), Operand::Imm(1)])
            }
            Shuffle::Pair => {
                let sources = [Operand::read(left, 32), self.read(b), Operand::Imm(1)];
                self.compute(INSERTI128, ty, &sources)
            }
        }
    }

    /// A cast of all the lanes of a register.
    pub(super) fn convert_lanes(&mut self, op: CastOp, value: Value, to: Type) -> VReg {
        let source = self.vector_source(value);
        self.compute(cast_opcode(op, to), to, &[source])
    }

    /// A cast of half the lanes of a register, to ones of twice the width.
    pub(super) fn widen(&mut self, op: CastOp, value: Value, is_high: bool, to: Type) -> VReg {
        let mut source = self.reg(value);
        if self.machine.has_avx2 || !to.lane().is_int() {
            if is_high {
                source = self.permute(source, [2, 3, 2, 3]);
            }
            return self.compute(cast_opcode(op, to), to, &[Operand::read(source, 16)]);
        }
        let interleave = (if is_high { PUNPCKH } else { PUNPCKL }).widening_to(to);
        if op == CastOp::SExt && to.lane() != Type::I64 {
            let doubled = self.in_place(interleave, source, 16, 16);
            return self.by(PSRA.lanes(to), doubled, to.lane().bits() as i64 / 2);
        }
        let above = match op {
            CastOp::SExt => self.by(PSRA.lanes(Type::I32), source, 31),
            _ => self.constant(Const::zero(to)),
        };
        self.both(interleave, source, above)
    }

    /// A cast of the lanes of two registers, to ones of half the width.
    pub(super) fn narrow(&mut self, op: CastOp, low: Value, high: Value, to: Type) -> VReg {
        // `pack` saturates, so each lane is first made a number that fits.
        let [low, high] = [low, high].map(|value| {
            let source = self.reg(value);
            match (op, to.lane()) {
                (CastOp::FpTrunc, _) => self.compute(CVTPD2PS, to, &[Operand::read(source, 16)]),
                (CastOp::FpToSi, _) => {
                    self.compute(CVTT2DQ.packed(Type::Double), to, &[Operand::read(source, 16)])
                }
                (_, Type::I8) => {
                    let byte = self.each(to, Type::I16, 0xff);
                    self.both(PAND, source, byte)
                }
                (_, Type::I16) => {
                    let raised = self.by(PSLL.lanes(Type::I32), source, 16);
                    self.by(PSRA.lanes(Type::I32), raised, 16)
                }
                _ => source,
            }
        });
        match (op, to.lane()) {
            (CastOp::Trunc, Type::I8) => self.both(PACKUSWB, low, high),
            (CastOp::Trunc, Type::I16) => self.both(PACKSSDW, low, high),
            (CastOp::Trunc, _) => {
                self.lanewise(SHUFPS, low, &[Operand::read(high, 16), order([0, 2, 0, 2])])
            }
            _ => self.both(PUNPCKL.lanes(Type::I64), low, high),
        }
    }

    /// A new register with these of the four `i32`s in `source`.
    pub(super) fn permute(&mut self, source: VReg, lanes: [i64; 4]) -> VReg {
        self.compute(PSHUFD, Type::vector(4, Type::I32), &[Operand::read(source, 16), order(lanes)])
    }
}

/// The immediate that names four lanes.
fn order(lanes: [i64; 4]) -> Operand {
    Operand::Imm(lanes.into_iter().rfold(0, |later, lane| later << 2 | lane))
}

/// For a cast whose lanes get no narrower.
fn cast_opcode(op: CastOp, to: Type) -> Opcode {
    match op {
        CastOp::SExt => PMOVSX.widening_to(to),
        CastOp::ZExt => PMOVZX.widening_to(to),
        CastOp::SiToFp => CVTDQ2.packed(to),
        CastOp::FpExt => CVTPS2PD,
        _ => CVTT2DQ.packed(Type::Float),
    }
}
