//! The operations of a [`LongDouble`], as work on its bits, or calls with the names that libgcc and
//! libm give them.

use super::{assemble, field, resize};
use crate::{
    BinOp, Builder, Call, CastOp, Const, Effect, FBinOp, FloatPredicate, FnFlags, Int,
    IntPredicate, Intrinsic, LongDouble, MemoryEffects, Op, Signature, Symbol, Type, Value,
};

/// Builds `op`, whose result is a `ty`, unless it is one of those that are left out.
pub(super) fn spell(build: &mut Builder, op: &Op, ty: Type) -> Option<Value> {
    let from = build.function().type_of(op.operand(0)?);
    if let Op::Cast(cast, value, _) = *op {
        return convert(build, cast, value, from, ty);
    }
    let mut long = Long { build, kind: LongDouble::of(from)? };
    Some(match *op {
        Op::FBinary(op, a, b) => long.binary(op, a, b),
        Op::FCmp(test, a, b) => long.compare(test, a, b),
        Op::FNeg(a) => {
            let negated = long.masked(BinOp::Xor, a, long.sign());
            long.with_bits(negated)
        }
        Op::Intrinsic { which, ref args, .. } => long.intrinsic(which, ty, args)?,
        _ => return None,
    })
}

/// What libgcc's names call a floating-point type.
fn mode(ty: Type) -> Option<&'static str> {
    match (ty, LongDouble::of(ty)) {
        (Type::Float, _) => Some("sf"),
        (Type::Double, _) => Some("df"),
        (_, kind) => Some(if kind? == LongDouble::X87 { "xf" } else { "tf" }),
    }
}

fn call(build: &mut Builder, name: &str, result: Type, args: &[Value]) -> Value {
    let mut call = Call::new(Const::from(Symbol::new(name)), &Signature::new(result, &[]), args);
    call.attrs.flags = FnFlags::NOUNWIND | FnFlags::WILLRETURN;
    call.attrs.memory = MemoryEffects::everywhere(Effect::None);
    build.call(call).into()
}

fn convert(build: &mut Builder, cast: CastOp, value: Value, from: Type, to: Type) -> Option<Value> {
    let signed = matches!(cast, CastOp::SiToFp | CastOp::FpToSi);
    Some(match cast {
        CastOp::FpExt => {
            call(build, &format!("__extend{}{}2", mode(from)?, mode(to)?), to, &[value])
        }
        CastOp::FpTrunc => {
            call(build, &format!("__trunc{}{}2", mode(from)?, mode(to)?), to, &[value])
        }
        CastOp::SiToFp | CastOp::UiToFp => {
            let name = format!("__float{}ti{}", if signed { "" } else { "un" }, mode(to)?);
            let wide = resize(build, value, Type::I128, signed);
            call(build, &name, to, &[wide])
        }
        CastOp::FpToSi | CastOp::FpToUi => {
            let name = format!("__fix{}{}ti", if signed { "" } else { "uns" }, mode(from)?);
            let wide = call(build, &name, Type::I128, &[value]);
            resize(build, wide, to, signed)
        }
        CastOp::Bitcast => match LongDouble::of(to) {
            Some(kind) => Long { build, kind }.with_bits(value),
            None => {
                let bits = field(build, value, 0);
                bitcast(build, bits, to)
            }
        },
        _ => return None,
    })
}

fn bitcast(build: &mut Builder, value: Value, to: Type) -> Value {
    if build.function().type_of(value) == to {
        value
    } else {
        build.cast(CastOp::Bitcast, value, to).into()
    }
}

struct Long<'b, 'f> {
    build: &'b mut Builder<'f>,
    kind: LongDouble,
}

impl Long<'_, '_> {
    fn width(&self) -> u32 {
        self.kind.field().bits() as u32
    }

    fn sign(&self) -> u128 {
        1 << (self.width() - 1)
    }

    /// `op` of the bits of `value` and `mask`.
    fn masked(&mut self, op: BinOp, value: Value, mask: u128) -> Value {
        let (inside, mask) = (field(self.build, value, 0), Int::new(self.width(), mask));
        let bits = bitcast(self.build, inside, mask.ty());
        self.build.binary(op, bits, mask).into()
    }

    fn with_bits(&mut self, bits: Value) -> Value {
        let inside = bitcast(self.build, bits, self.kind.field());
        assemble(self.build, self.kind.ty(), &[inside])
    }

    fn libgcc(&mut self, name: &str, digit: u32, result: Type, args: &[Value]) -> Value {
        let mode = mode(self.kind.ty()).unwrap_or_default();
        call(self.build, &format!("__{name}{mode}{digit}"), result, args)
    }

    fn libm(&mut self, name: &str, result: Type, args: &[Value]) -> Value {
        let suffix = if self.kind == LongDouble::X87 { "l" } else { "f128" };
        call(self.build, &format!("{name}{suffix}"), result, args)
    }

    fn binary(&mut self, op: FBinOp, a: Value, b: Value) -> Value {
        match op {
            FBinOp::Rem => self.libm("fmod", self.kind.ty(), &[a, b]),
            _ => self.libgcc(&op.keyword()[1..], 3, self.kind.ty(), &[a, b]),
        }
    }

    /// libgcc's `le` gives a number that is to 0 as `a` is to `b`, if neither is a NaN.
    fn compare(&mut self, test: FloatPredicate, a: Value, b: Value) -> Value {
        use FloatPredicate::*;
        let zero = Int::new(32, 0);
        let nan = self.libgcc("unord", 2, Type::I32, &[a, b]);
        let is_unordered = self.build.icmp(IntPredicate::Ne, nan, zero);
        let order = self.libgcc("le", 2, Type::I32, &[a, b]);
        let mut is = |test| Value::from(self.build.icmp(test, order, zero));
        let if_ordered = match test {
            False | Uno => false.into(),
            True | Ord => true.into(),
            Oeq | Ueq => is(IntPredicate::Eq),
            One | Une => is(IntPredicate::Ne),
            Olt | Ult => is(IntPredicate::Slt),
            Ole | Ule => is(IntPredicate::Sle),
            Ogt | Ugt => is(IntPredicate::Sgt),
            Oge | Uge => is(IntPredicate::Sge),
        };
        let if_unordered = test == True || test.keyword().starts_with('u');
        self.build.select(is_unordered, if_unordered, if_ordered).into()
    }

    fn intrinsic(&mut self, which: Intrinsic, ty: Type, args: &[Value]) -> Option<Value> {
        use Intrinsic::*;
        let as_double = |ty| if ty == self.kind.ty() { Type::Double } else { ty };
        let types = self.build.function().types_of(args);
        let is_mixed = ty.is_float() || types.iter().any(|ty| ty.is_float());
        let types = Vec::from_iter(types.into_iter().map(as_double));
        if is_mixed || !which.accepts(as_double(ty), &types) {
            return None;
        }
        Some(match (which, args) {
            (IsConstant, _) => args[0].as_const().is_some().into(),
            (FAbs | CopySign, _) => {
                let mut bits = self.masked(BinOp::And, args[0], !self.sign());
                if let [_, other] = *args {
                    let sign = self.masked(BinOp::And, other, self.sign());
                    bits = self.build.binary(BinOp::Or, bits, sign).into();
                }
                self.with_bits(bits)
            }
            (FMulAdd, &[a, b, c]) => {
                let product = self.binary(FBinOp::Mul, a, b);
                self.binary(FBinOp::Add, product, c)
            }
            (IsFpClass, &[value, mask]) => self.is_in_classes(value, mask.as_int()?.unsigned()),
            (Powi | Ldexp, _) if types[1] != Type::I32 => return None,
            (Powi, _) => self.libgcc("powi", 2, ty, args),
            (MinNum | MinimumNum, _) => self.libm("fmin", ty, args),
            (MaxNum | MaximumNum, _) => self.libm("fmax", ty, args),
            (Minimum | Maximum, _) => self.libm(&format!("f{which}"), ty, args),
            // From `sqrt` on, those with one result have the names of `math.h`.
            _ if which == Fma || (Sqrt..=Ldexp).contains(&which) => {
                self.libm(which.keyword(), ty, args)
            }
            _ => return None,
        })
    }

    /// Each class is a range of the number's bits without their sign.
    fn is_in_classes(&mut self, value: Value, mask: u128) -> Value {
        // The x87 spells out the 1 before the point.
        let (normal, point): (u128, u128) =
            if self.kind == LongDouble::X87 { (1 << 64, 1 << 63) } else { (1 << 112, 1 << 112) };
        let infinity = (0x7fff * normal) | point;
        let starts = [0, 1, normal, infinity, infinity + 1, infinity + point / 2];
        let classes = [[6, 5], [7, 4], [8, 3], [9, 2], [0, 0], [1, 1]];
        let (bits, width) = (self.masked(BinOp::Or, value, 0), self.width());
        let mut result = Value::from(false);
        for (half, sign) in [0, self.sign()].into_iter().enumerate() {
            for (start, class) in starts.into_iter().zip(classes) {
                let is_past =
                    self.build.icmp(IntPredicate::Uge, bits, Int::new(width, sign + start));
                result = self.build.select(is_past, mask >> class[half] & 1 == 1, result).into();
            }
        }
        if self.kind == LongDouble::X87 {
            // With an exponent but without that 1, it is no number, and counts as a quiet NaN.
            let [exponent, one] =
                [0x7fff * normal, point].map(|part| self.masked(BinOp::And, value, part));
            let has_exponent = self.build.icmp(IntPredicate::Ne, exponent, Int::new(width, 0));
            let lacks_one = self.build.icmp(IntPredicate::Eq, one, Int::new(width, 0));
            let is_invalid = self.build.binary(BinOp::And, has_exponent, lacks_one);
            result = self.build.select(is_invalid, mask >> 1 & 1 == 1, result).into();
        }
        result
    }
}
