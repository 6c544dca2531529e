//! Arithmetic on `float` and `double`, and conversions to and from them.

use whittle_ir::{CastOp, Const, FBinOp, FloatPredicate, Intrinsic, Op, Type, Value};

use super::{Selector, size};
use crate::mir::{Class, Opcode, Operand, VReg};
use crate::select::is_zero;
use crate::x86_64::opcodes::*;

impl Selector<'_> {
    pub(super) fn fbinary(&mut self, op: FBinOp, a: Value, b: Value, ty: Type) -> VReg {
        let (opcode, (a, b)) = match op {
            FBinOp::Add => (FADD.scalar(ty), self.commute(a, b)),
            FBinOp::Mul => (FMUL.scalar(ty), self.commute(a, b)),
            FBinOp::Sub => (FSUB.scalar(ty), (a, b)),
            FBinOp::Div => (FDIV.scalar(ty), (a, b)),
            FBinOp::Rem => unreachable!("legalization leaves no `frem`"),
        };
        self.two_floats(opcode, a, b)
    }

    pub(super) fn negate(&mut self, value: Value, ty: Type) -> VReg {
        let (value, sign) = (self.reg(value), self.constant(sign_bit(ty)));
        self.bitwise(XORPS, value, sign)
    }

    pub(super) fn on_floats(&mut self, which: Intrinsic, args: &[Value], ty: Type) -> VReg {
        let x = self.reg(args[0]);
        if which == Intrinsic::Sqrt {
            return self.in_place(SQRT.scalar(ty), x, size(ty), size(ty));
        }
        let all_but_sign = self.constant(match ty {
            Type::Float => f32::from_bits(u32::MAX >> 1).into(),
            _ => f64::from_bits(u64::MAX >> 1).into(),
        });
        match which {
            Intrinsic::FAbs => self.bitwise(ANDPS, x, all_but_sign),
            Intrinsic::CopySign => {
                let sign = self.reg(args[1]);
                self.blend(all_but_sign, x, sign)
            }
            _ => unreachable!("legalization leaves no `llvm.{which}`"),
        }
    }

    /// A cast with a floating-point number on one side or both.
    pub(super) fn convert(&mut self, op: CastOp, value: Value, to: Type) -> VReg {
        let from = self.f.type_of(value);
        match op {
            CastOp::Bitcast => {
                let bits = self.reg(value);
                self.move_bits(bits, to)
            }
            CastOp::FpExt | CastOp::FpTrunc => {
                let (opcode, x) =
                    (if from == Type::Float { CVTSS2SD } else { CVTSD2SS }, self.reg(value));
                self.in_place(opcode, x, size(from), size(to))
            }
            CastOp::SiToFp => {
                // It keeps the rest of its destination, and would wait for whatever wrote that.
                let (source, result) = (self.read(value), self.out.new_vreg(Class::Float));
                self.emit(XORPS, &[Operand::def(result, size(to))]);
                self.emit(CVTSI2.scalar(to), &[Operand::both(result, size(to)), source]);
                result
            }
            CastOp::FpToSi => {
                let source = self.read(value);
                self.compute(CVTT2SI.scalar(from), to, &[source])
            }
            _ => unreachable!("legalization leaves no `{op}`"),
        }
    }

    /// Moves the bits of a `ty` from an integer register to an `xmm` one, or back.
    pub(super) fn move_bits(&mut self, from: VReg, ty: Type) -> VReg {
        self.compute(
            if size(ty) == 4 { MOVD } else { MOV.sized(8) },
            ty,
            &[Operand::read(from, size(ty))],
        )
    }

    /// There is no `cmov` for `xmm` registers, so a mask does the choosing.
    pub(super) fn choose_float(
        &mut self,
        condition: Value,
        if_true: Value,
        if_false: Value,
    ) -> VReg {
        use FloatPredicate::*;
        let ty = self.f.type_of(if_true);
        let mask = match self.op(condition) {
            Some(&Op::FCmp(test, a, b))
                if self.f.type_of(a) == ty && !matches!(test, One | Ueq) =>
            {
                let is_mirrored = matches!(test, Ogt | Oge | Ult | Ule);
                let (test, a, b) = if is_mirrored { (test.swapped(), b, a) } else { (test, a, b) };
                // These give their second operand for a NaN and for a tie, just as `select` does.
                let chosen = if test == Uge { (if_false, if_true) } else { (if_true, if_false) };
                let opcode = match test {
                    Olt | Uge if chosen == (a, b) => {
                        return self.two_floats(MIN.scalar(ty), a, b);
                    }
                    Olt | Uge if chosen == (b, a) => {
                        return self.two_floats(MAX.scalar(ty), b, a);
                    }
                    _ => mask_for(test).scalar(ty),
                };
                self.two_floats(opcode, a, b)
            }
            _ => {
                if let Some(result) = self.choose_by_branch(condition, [if_true, if_false]) {
                    return result;
                }
                let ones = self.extend(condition, Type::Int(ty.bits() as u32), true);
                self.move_bits(ones, ty)
            }
        };
        match (self.reg(if_true), self.reg(if_false)) {
            (kept, _) if is_zero(if_false) => self.bitwise(ANDPS, mask, kept),
            (_, kept) if is_zero(if_true) => self.bitwise(ANDNPS, mask, kept),
            (if_true, if_false) => self.blend(mask, if_true, if_false),
        }
    }

    fn two_floats(&mut self, opcode: Opcode, a: Value, b: Value) -> VReg {
        let (left, right) = (self.reg(a), self.reg_or_memory(b));
        self.update(opcode, left, size(self.f.type_of(a)), right)
    }

    /// The bits of `ones` where `mask` is set, and those of `zeros` elsewhere.
    fn blend(&mut self, mask: VReg, ones: VReg, zeros: VReg) -> VReg {
        let (ones, zeros) = (self.bitwise(ANDPS, ones, mask), self.bitwise(ANDNPS, mask, zeros));
        self.bitwise(ORPS, ones, zeros)
    }

    fn bitwise(&mut self, opcode: Opcode, a: VReg, b: VReg) -> VReg {
        self.update(opcode, a, 8, Operand::read(b, 8))
    }
}

fn sign_bit(ty: Type) -> Const {
    if ty == Type::Float { (-0.0f32).into() } else { (-0.0f64).into() }
}
