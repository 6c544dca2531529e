//! Floating-point conversions and intrinsics, as plain operations or calls of libm and libgcc.

use smallvec::smallvec;
use whittle_ir::FloatPredicate::{self, Oeq, Oge, Ogt, Ole, Olt, Uno};
use whittle_ir::{Access, CastOp, Const, FBinOp, Int, IntPredicate, Intrinsic, Op, Phi, Type};

use super::{Scalar, Scalars, integers, memory};

/// The results of `which` on `args`. The first is a `ty`.
pub(super) fn expand<'c>(which: Intrinsic, ty: Type, args: &[Scalar<'c>]) -> Scalars<'c> {
    use Intrinsic::*;
    let (code, a, b) = (args[0].code, args[0], args[args.len().min(2) - 1]);
    smallvec![match which {
        FAbs => (a.to_bits() & !sign_bit(a)).bits_as(ty),
        CopySign => (a.to_bits() & !sign_bit(a) | b.to_bits() & sign_bit(a)).bits_as(ty),
        FMulAdd => multiply_add(a, b, args[2]),
        MinNum | MinimumNum => a.is_nan().select(b, extreme(Olt, a, b)),
        MaxNum | MaximumNum => a.is_nan().select(b, extreme(Ogt, a, b)),
        Minimum => a.fcompare(Uno, b).select(a.fbinary(FBinOp::Add, b), extreme(Olt, a, b)),
        Maximum => a.fcompare(Uno, b).select(a.fbinary(FBinOp::Add, b), extreme(Ogt, a, b)),
        IsFpClass => is_in_classes(a, b.as_int().map_or(0, Int::unsigned)),
        FpToSiSat | FpToUiSat => saturate(a, ty, which == FpToSiSat),
        Powi => code.call_library(&format!("__powi{}2", mode(ty)), ty, &[a, c_int(b)])[0],
        Ldexp => libm("ldexp", ty, &[a, c_int(b)]),
        LRound | LLRound | LRint | LLRint => libm(which.keyword(), Type::I64, args).signed(ty),
        SinCos => return smallvec![libm("sin", ty, args), libm("cos", ty, args)],
        Frexp | Modf => {
            let second = if which == Frexp { Type::I32 } else { ty };
            let place = code.temporary(second);
            let first = libm(which.keyword(), ty, &[a, place]);
            return smallvec![
                first,
                memory::load(second, place, Access::aligned(second.align()))[0]
            ];
        }
        _ => libm(which.keyword(), ty, args),
    }]
}

impl Scalar<'_> {
    pub fn fbinary(self, op: FBinOp, other: Self) -> Self {
        match op {
            FBinOp::Rem => libm("fmod", self.ty, &[self, other]),
            _ => self.code.compute(self.ty, Op::FBinary(op, self.value(), other.value())),
        }
    }

    pub fn fcompare(self, test: FloatPredicate, other: Self) -> Self {
        match test {
            FloatPredicate::False => Scalar::int(self.code, false.into()),
            FloatPredicate::True => Scalar::int(self.code, true.into()),
            _ => self.code.compute(Type::I1, Op::FCmp(test, self.value(), other.value())),
        }
    }

    fn is_nan(self) -> Self {
        self.fcompare(Uno, self)
    }

    /// `number`, in the same floating-point type as this.
    fn float(self, number: f64) -> Self {
        let constant: Const =
            if self.ty == Type::Float { (number as f32).into() } else { number.into() };
        Scalar::new(self.code, self.ty, constant.into())
    }
}

/// What the library's `sqrt` does. Only for a negative number, which sets `errno`, is it called.
pub(super) fn square_root(x: Scalar) -> Scalar {
    let (code, start) = (x.code, x.code.block());
    let (negative, done) = (code.new_block(), code.new_block());
    let (root, condition) = (x.intrinsic(Intrinsic::Sqrt, &[]), x.fcompare(Olt, x.float(0.0)));
    let branch = Op::Branch { condition: condition.value(), if_true: negative, if_false: done };
    code.end_block(branch, Some(false));
    code.move_to(negative);
    let error = libm("sqrt", x.ty, &[x]);
    code.emit(Op::Jump(done));
    code.move_to(done);
    code.compute(x.ty, Op::Phi(Phi::new(x.ty, [(start, root.value()), (negative, error.value())])))
}

pub(super) fn negate(x: Scalar) -> Scalar {
    (x.to_bits() ^ sign_bit(x)).bits_as(x.ty)
}

/// The legal conversions are the signed ones, to and from `i32` and `i64`.
pub(super) fn to_int(x: Scalar, to: Type, signed: bool) -> Scalar {
    let result = match to.bits() + u64::from(!signed) {
        ..=32 => x.cast(CastOp::FpToSi, Type::I32),
        33..=64 => x.cast(CastOp::FpToSi, Type::I64),
        _ if to == Type::I64 => {
            let half = x.float(power_of_two(63));
            let upper = to_int(x.fbinary(FBinOp::Sub, half), to, true) ^ (1u64 << 63);
            x.fcompare(Olt, half).select(to_int(x, to, true), upper)
        }
        _ => {
            let name = format!("__fix{}{}ti", if signed { "" } else { "uns" }, mode(x.ty));
            x.code.call_library(&name, Type::I128, &[x])[0]
        }
    };
    result.unsigned(to)
}

pub(super) fn from_int(x: Scalar, to: Type, signed: bool) -> Scalar {
    match x.width() + u32::from(!signed) {
        ..=32 => x.resize(Type::I32, signed).cast(CastOp::SiToFp, to),
        33..=64 => x.resize(Type::I64, signed).cast(CastOp::SiToFp, to),
        _ if x.ty == Type::I64 => {
            // The bit that halving drops is kept in the lowest, where it still breaks a tie.
            let half = from_int(x >> 1 | x & 1, to, true);
            x.is_negative().select(half.fbinary(FBinOp::Add, half), from_int(x, to, true))
        }
        _ => {
            let name = format!("__float{}ti{}", if signed { "" } else { "un" }, mode(to));
            x.code.call_library(&name, to, &[x.resize(Type::I128, signed)])[0]
        }
    }
}

fn saturate(x: Scalar, to: Type, signed: bool) -> Scalar {
    let converted = to_int(x, to, signed);
    let digits = converted.width() - u32::from(signed);
    let most = u128::MAX.checked_shr(128 - digits).unwrap_or(0);
    let floor = if signed { -power_of_two(digits) } else { 0.0 };
    let result = x.fcompare(Ole, x.float(floor)).select(converted.like(!most), converted);
    let result = x.fcompare(Oge, x.float(power_of_two(digits))).select(result.like(most), result);
    x.is_nan().select(result.like(0), result)
}

/// `b` if it beats `a`, and else `a`. Zeros compare equal, so their sign bits decide.
fn extreme<'c>(beats: FloatPredicate, a: Scalar<'c>, b: Scalar<'c>) -> Scalar<'c> {
    let tie = if beats == Olt { a.to_bits() | b.to_bits() } else { a.to_bits() & b.to_bits() };
    a.fcompare(Oeq, b).select(tie.bits_as(a.ty), b.fcompare(beats, a).select(b, a))
}

/// Each class is a range of the number's bits without their sign.
fn is_in_classes(x: Scalar, mask: u128) -> Scalar {
    let (normal, infinity): (u64, u64) =
        if x.ty == Type::Float { (1 << 23, 0xff << 23) } else { (1 << 52, 0x7ff << 52) };
    let quiet = infinity + normal / 2;
    // Each range, with the bits of the mask for its negative and its positive numbers.
    let classes = [
        (0..1, 5, 6),
        (1..normal, 4, 7),
        (normal..infinity, 3, 8),
        (infinity..infinity + 1, 2, 9),
        (infinity + 1..quiet, 0, 0),
        (quiet..sign_bit(x), 1, 1),
    ];
    let bits = x.to_bits();
    let mut result = Scalar::zero(x.code, Type::I1);
    for (range, negative, positive) in classes {
        for (class, sign) in [(negative, sign_bit(x)), (positive, 0)] {
            if mask >> class & 1 == 1 {
                let distance = bits - (sign + range.start);
                result = result | distance.compare(IntPredicate::Ult, range.end - range.start);
            }
        }
    }
    result
}

/// The nearest `i32`.
fn c_int(x: Scalar) -> Scalar {
    if x.width() <= 32 {
        return x.signed(Type::I32);
    }
    let x = integers::expand(Intrinsic::SMin, x.ty, &[x, x.like(i32::MAX)])[0];
    integers::expand(Intrinsic::SMax, x.ty, &[x, x.like(i32::MIN)])[0].signed(Type::I32)
}

/// Calls the function of `math.h` for the type of the first argument: `sin` or `sinf`.
fn libm<'c>(name: &str, result: Type, args: &[Scalar<'c>]) -> Scalar<'c> {
    let suffix = if args[0].ty == Type::Float { "f" } else { "" };
    args[0].code.call_library(&format!("{name}{suffix}"), result, args)[0]
}

/// What libgcc's names call a floating-point type.
fn mode(ty: Type) -> &'static str {
    if ty == Type::Float { "sf" } else { "df" }
}

fn sign_bit(x: Scalar) -> u64 {
    1 << (x.width() - 1)
}

fn power_of_two(exponent: u32) -> f64 {
    f64::from_bits(u64::from(1023 + exponent) << 52)
}

/// `a * b + c`. clang spells a difference so too, with one operand negated.
fn multiply_add<'c>(a: Scalar<'c>, b: Scalar<'c>, c: Scalar<'c>) -> Scalar<'c> {
    use FBinOp::*;
    match [a, c].map(|it| it.operand_of(|op| matches!(op, Op::FNeg(_)), 0)) {
        [Some(a), _] => c.fbinary(Sub, a.fbinary(Mul, b)),
        [_, Some(c)] => a.fbinary(Mul, b).fbinary(Sub, c),
        _ => a.fbinary(Mul, b).fbinary(Add, c),
    }
}
