//! Arithmetic on vectors, with SSE2 or AVX2. The tiles that move lanes about are in `lanes`.
//!
//! With AVX2 an instruction has a destination of its own, and its last source may be anywhere in
//! memory. Its mnemonic gets the `v` of that form only when it is written.

use whittle_ir::{
    BinOp, CastOp, Const, FBinOp, FloatPredicate, IntPredicate, Intrinsic, Op, Type, Value,
};

use super::{Selector, size};
use crate::legalize::distance;
use crate::mir::{Opcode, Operand, VReg};
use crate::select::is_zero;
use crate::select::vectors::{CastSource, mask_of};
use crate::x86_64::opcodes::*;

/// Whether there is a tile for `op` on vectors of type `ty`.
pub fn is_native(op: &Op, ty: Type, has_avx2: bool) -> bool {
    use {FloatPredicate::*, Intrinsic::*};
    let lane = ty.lane();
    match *op {
        Op::Binary(BinOp::Mul, ..) => lane != Type::I64,
        Op::Binary(BinOp::AShr, ..) if lane == Type::I64 => false,
        Op::Binary(op, _, by) if op.is_shift() => {
            distance(by).is_some() || has_avx2 && lane.bits() >= 32
        }
        Op::FBinary(op, ..) => op != FBinOp::Rem,
        Op::ICmp(IntPredicate::Eq | IntPredicate::Sgt, ..) => has_avx2 || lane != Type::I64,
        Op::FCmp(test, ..) => matches!(test, Oeq | Olt | Ole | Uno | Une | Uge | Ugt | Ord),
        Op::Cast(CastOp::SiToFp, ..) => lane == Type::I32,
        Op::Cast(CastOp::FpToSi, _, to) => to.lane() == Type::I32,
        Op::Cast(op, ..) => !matches!(op, CastOp::UiToFp | CastOp::FpToUi),
        Op::Intrinsic { which, .. } => match which {
            Sqrt => true,
            SMin | SMax if lane == Type::I16 => true,
            UMin | UMax if lane == Type::I8 => true,
            SMin | SMax | UMin | UMax | Abs => has_avx2 && lane != Type::I64,
            SAddSat | SSubSat | UAddSat | USubSat => lane.bits() <= 16,
            _ => false,
        },
        _ => false,
    }
}

impl Selector<'_> {
    /// Selects an instruction whose result is a vector of type `ty`.
    pub(super) fn vector(&mut self, op: &Op, ty: Type) -> VReg {
        match *op {
            Op::Binary(BinOp::Mul, a, b) => self.multiply_lanes(a, b, ty),
            Op::Binary(op, a, by) if op.is_shift() => self.shift_lanes(op, a, by, ty),
            Op::Binary(BinOp::Add, a, b) => self.either_way(PADD.lanes(ty), a, b),
            Op::Binary(BinOp::Sub, a, b) => self.in_order(PSUB.lanes(ty), a, b),
            Op::Binary(BinOp::And, a, b) => self.either_way(PAND, a, b),
            Op::Binary(BinOp::Or, a, b) => self.either_way(POR, a, b),
            Op::Binary(_, a, b) => self.either_way(PXOR, a, b),
            Op::FBinary(FBinOp::Add, a, b) => self.either_way(FADD.packed(ty), a, b),
            Op::FBinary(FBinOp::Mul, a, b) => self.either_way(FMUL.packed(ty), a, b),
            Op::FBinary(FBinOp::Sub, a, b) => self.in_order(FSUB.packed(ty), a, b),
            Op::FBinary(_, a, b) => self.in_order(FDIV.packed(ty), a, b),
            Op::Intrinsic { which, ref args, .. } => self.on_lanes(which, args, ty),
            Op::Select { condition, if_true, if_false } => {
                self.choose_lanes(mask_of(self.f, condition), if_true, if_false, ty)
            }
            Op::Cast(CastOp::Bitcast, value, _) | Op::Freeze(value) => self.reg(value),
            Op::Cast(op, value, _) => match CastSource::of(self.f, value, ty) {
                CastSource::Comparison(test) => self.compare_lanes(test),
                CastSource::Whole(value) => self.convert_lanes(op, value, ty),
                CastSource::Half { of, is_high } => self.widen(op, of, is_high, ty),
                CastSource::Pair(low, high) => self.narrow(op, low, high, ty),
            },
            Op::Shuffle { left, right, ref mask } => self.shuffle(left, right, mask, ty),
            Op::InsertElement { vector, element, index } => {
                self.insert_half(vector, element, index)
            }
            Op::Load { address, .. } => {
                let address = self.address(address);
                self.load(ty, address)
            }
            _ => unreachable!("legalization leaves no such `{}`", op.opcode()),
        }
    }

    fn on_lanes(&mut self, which: Intrinsic, args: &[Value], ty: Type) -> VReg {
        use Intrinsic::*;
        let opcode = match which {
            Sqrt | Abs => {
                let source = self.vector_source(args[0]);
                let opcode = if which == Abs { PABS.lanes(ty) } else { SQRT.packed(ty) };
                return self.compute(opcode, ty, &[source]);
            }
            SSubSat => return self.in_order(PSUBS.lanes(ty), args[0], args[1]),
            USubSat => return self.in_order(PSUBUS.lanes(ty), args[0], args[1]),
            SAddSat => PADDS.lanes(ty),
            UAddSat => PADDUS.lanes(ty),
            SMin => PMINS.lanes(ty),
            SMax => PMAXS.lanes(ty),
            UMin => PMINU.lanes(ty),
            _ => PMAXU.lanes(ty),
        };
        self.either_way(opcode, args[0], args[1])
    }

    fn multiply_lanes(&mut self, a: Value, b: Value, ty: Type) -> VReg {
        if let Some(product) = self.multiply_shorts(a, b, ty) {
            return product;
        } else if ty.lane() == Type::I16 || ty.lane() == Type::I32 && self.machine.has_avx2 {
            return self.either_way(PMULL.lanes(ty), a, b);
        }
        // The even lanes and the odd ones are multiplied apart, in lanes of twice the width.
        let (a, b) = (self.reg(a), self.reg(b));
        if ty.lane() == Type::I8 {
            let (low, high) = (self.each(ty, Type::I16, 0xff), self.each(ty, Type::I16, 0xff00));
            let (odd_a, odd_b) = (self.by(PSRL.lanes(Type::I16), a, 8), self.both(PAND, b, high));
            let (even, odd) = (
                self.both(PMULL.lanes(Type::I16), a, b),
                self.both(PMULL.lanes(Type::I16), odd_a, odd_b),
            );
            let even = self.both(PAND, even, low);
            return self.both(POR, even, odd);
        }
        let (odd_a, odd_b) = (self.permute(a, [1, 1, 3, 3]), self.permute(b, [1, 1, 3, 3]));
        let (even, odd) = (self.both(PMULUDQ, a, b), self.both(PMULUDQ, odd_a, odd_b));
        let (even, odd) = (self.permute(even, [0, 2, 2, 3]), self.permute(odd, [0, 2, 2, 3]));
        self.both(PUNPCKL.lanes(Type::I32), even, odd)
    }

    /// `pmaddwd` multiplies `i16`s and adds neighbours. With zeros between the lanes, that is the
    /// product of two sign extensions.
    fn multiply_shorts(&mut self, a: Value, b: Value, ty: Type) -> Option<VReg> {
        let short = |value| match *self.op(value)? {
            Op::Cast(CastOp::SExt, short, _) if self.f.type_of(short).lane() == Type::I16 => {
                Some(short)
            }
            _ => None,
        };
        let [a, b] = [short(a)?, short(b)?].map(|short| match CastSource::of(self.f, short, ty) {
            CastSource::Half { of, is_high } => self.widen(CastOp::ZExt, of, is_high, ty),
            _ => self.convert_lanes(CastOp::ZExt, short, ty),
        });
        Some(self.both(PMADDWD, a, b))
    }

    fn shift_lanes(&mut self, op: BinOp, a: Value, by: Value, ty: Type) -> VReg {
        let (uniform, varying) = match op {
            BinOp::Shl => (PSLL.lanes(ty), PSLLV.lanes(ty)),
            BinOp::LShr => (PSRL.lanes(ty), PSRLV.lanes(ty)),
            _ => (PSRA.lanes(ty), PSRAV.lanes(ty)),
        };
        let Some(by) = distance(by) else { return self.in_order(varying, a, by) };
        let a = self.reg(a);
        if ty.lane() != Type::I8 {
            return self.by(uniform, a, by);
        }
        // Bytes are shifted in pairs, and what crosses from one to the other is cleared.
        let (opcode, kept) = if op == BinOp::Shl {
            (PSLL.lanes(Type::I16), 0xff << by)
        } else {
            (PSRL.lanes(Type::I16), 0xff >> by)
        };
        let (shifted, kept) = (self.by(opcode, a, by), self.each(ty, Type::I8, kept));
        let shifted = self.both(PAND, shifted, kept);
        if op != BinOp::AShr {
            return shifted;
        }
        let sign = self.each(ty, Type::I8, 0x80 >> by);
        let flipped = self.both(PXOR, shifted, sign);
        self.both(PSUB.lanes(Type::I8), flipped, sign)
    }

    fn compare_lanes(&mut self, test: &Op) -> VReg {
        let (&Op::ICmp(_, a, b) | &Op::FCmp(_, a, b)) = test else {
            unreachable!("a legal vector of `i1`s is a comparison")
        };
        let ty = self.f.type_of(a);
        let opcode = match *test {
            Op::ICmp(IntPredicate::Eq, ..) => return self.either_way(PCMPEQ.lanes(ty), a, b),
            Op::FCmp(test, ..) => mask_for(test).packed(ty),
            _ => PCMPGT.lanes(ty),
        };
        self.in_order(opcode, a, b)
    }

    fn choose_lanes(&mut self, mask: Value, if_true: Value, if_false: Value, ty: Type) -> VReg {
        // These give their second operand for a NaN and for a tie, just as `select` does.
        if let Some(&Op::Cast(CastOp::SExt, test, _)) = self.f.op_of(mask)
            && let Some(&Op::FCmp(FloatPredicate::Olt, a, b)) = self.f.op_of(test)
        {
            if (if_true, if_false) == (a, b) {
                return self.in_order(MIN.packed(ty), a, b);
            } else if (if_true, if_false) == (b, a) {
                return self.in_order(MAX.packed(ty), b, a);
            }
        }
        let keeps_no = self.f.op_of(if_false).is_some_and(Op::is_phi);
        let (mask, yes, no) = (self.reg(mask), self.reg(if_true), self.reg(if_false));
        if is_zero(if_false) {
            self.both(PAND, mask, yes)
        } else if is_zero(if_true) {
            self.both(PANDN, mask, no)
        } else if self.machine.has_avx2 {
            let opcode = if ty.lane().bits() < 32 { PBLENDVB } else { BLENDVPS };
            let rest = [yes, mask].map(|vreg| Operand::read(vreg, size(ty)));
            self.lanewise(opcode, no, &rest)
        } else {
            // `no ^ ((yes ^ no) & mask)` can end in the register of either, which a loop may want.
            let differences = self.both(PXOR, yes, no);
            let changes = self.both(PAND, differences, mask);
            if keeps_no { self.both(PXOR, no, changes) } else { self.both(PXOR, changes, no) }
        }
    }

    /// `opcode` of two values whose order does not matter.
    fn either_way(&mut self, opcode: Opcode, a: Value, b: Value) -> VReg {
        let is_load = |value| matches!(self.op(value), Some(Op::Load { .. }));
        let is_spare = |value: Value| value.as_const().is_none() && self.dies(value);
        // What goes round a loop stays in its register.
        let is_carried = |value| self.f.op_of(value).is_some_and(Op::is_phi) && is_spare(value);
        let swaps = match self.machine.has_avx2 {
            true => is_load(a) && !is_load(b),
            false => !is_spare(a) || is_carried(b),
        };
        if swaps { self.in_order(opcode, b, a) } else { self.in_order(opcode, a, b) }
    }

    fn in_order(&mut self, opcode: Opcode, a: Value, b: Value) -> VReg {
        let (left, right) = (self.reg(a), self.vector_source(b));
        self.lanewise(opcode, left, &[right])
    }

    /// `value` as the last source. Without AVX, one in memory would have to be aligned.
    pub(super) fn vector_source(&mut self, value: Value) -> Operand {
        match self.op(value) {
            Some(&Op::Load { address, .. }) if self.machine.has_avx2 => {
                self.address(address).into()
            }
            _ => self.read(value),
        }
    }

    /// A new register with `opcode` of two registers.
    pub(super) fn both(&mut self, opcode: Opcode, left: VReg, right: VReg) -> VReg {
        self.lanewise(opcode, left, &[Operand::read(right, self.out.class(left).size())])
    }

    /// A new register with `left` shifted by `bits`.
    pub(super) fn by(&mut self, opcode: Opcode, left: VReg, bits: i64) -> VReg {
        self.lanewise(opcode, left, &[Operand::Imm(bits)])
    }

    /// A new register with `opcode` of `left` and the `rest`.
    pub(super) fn lanewise(&mut self, opcode: Opcode, left: VReg, rest: &[Operand]) -> VReg {
        let class = self.out.class(left);
        let (result, mut operands);
        if self.machine.has_avx2 {
            result = self.out.new_vreg(class);
            operands = vec![Operand::def(result, class.size()), Operand::read(left, class.size())];
        } else {
            result = self.copy_of(class, left);
            operands = vec![Operand::both(result, class.size())];
        }
        operands.extend(rest);
        self.emit(opcode, &operands);
        result
    }

    /// A register as large as a `ty`, with `number` in each `lane`.
    pub(super) fn each(&mut self, ty: Type, lane: Type, number: i128) -> VReg {
        self.constant(Const::int(Type::vector(ty.bits() / lane.bits(), lane), number))
    }
}
