//! The intrinsics that compute one lane from the same lane of their operands.

use whittle_ir::{BinOp, FBinOp, Flags, IntPredicate, Intrinsic, Type};

use super::float::{self, decode, sign_bit};
use super::{Context, first_poison, int, select};
use crate::ops::math;
use crate::scalar::{Scalar, lane_width, mask, signed};

/// An intrinsic at the types of one lane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lanewise {
    pub which: Intrinsic,
    pub flags: Flags,
    /// The bits in the first operand.
    pub width: u32,
    /// The bits in the last operand.
    pub last_width: u32,
    /// The bits in the result.
    pub result_width: u32,
    /// Whether the first operand is a floating-point number.
    pub on_floats: bool,
    /// Whether the first operand is a constant that holds no address.
    pub is_manifest: bool,
    /// Of an intrinsic that gives a pair, whether the second half is wanted.
    pub second: bool,
}

impl Lanewise {
    /// An intrinsic that takes two of a `ty` and gives one, such as `smax`.
    pub fn binary(which: Intrinsic, flags: Flags, ty: Type) -> Lanewise {
        let width = lane_width(ty);
        Lanewise {
            which,
            flags,
            width,
            last_width: width,
            result_width: width,
            on_floats: ty.is_float(),
            is_manifest: false,
            second: false,
        }
    }

    pub fn apply(&self, args: &[Scalar], cx: Context) -> Scalar {
        use Intrinsic::*;
        // What the optimizer knows is for it to say.
        let any = if cx.is_open() { mask(self.result_width) } else { 0 };
        match self.which {
            IsConstant => Scalar::new((self.is_manifest && !cx.is_open()).into()).with_undef(any),
            ObjectSize if args[1].bits == 1 => Scalar::new(0).with_undef(any),
            ObjectSize => Scalar::new(mask(self.result_width)).with_undef(any),
            Expect => args[0],
            _ => match first_poison(args) {
                Some(poison) => poison,
                None if self.on_floats => self.on_floats(args, cx),
                None => self.on_integers(args, cx),
            },
        }
    }

    fn on_integers(&self, args: &[Scalar], cx: Context) -> Scalar {
        use Intrinsic::*;
        let width = self.width;
        let pick = |predicate| {
            let first = int::compare(predicate, Flags::empty(), width, &args[0], &args[1], cx);
            select(&first, &args[0], &args[1], cx)
        };
        match self.which {
            SMax => return pick(IntPredicate::Sgt),
            SMin => return pick(IntPredicate::Slt),
            UMax => return pick(IntPredicate::Ugt),
            UMin => return pick(IntPredicate::Ult),
            _ => {}
        }
        let arg = |index: usize| args.get(index).copied().unwrap_or_default();
        let (a, b, c) = (arg(0), arg(1), arg(2));
        let result = cx.or_poison(self.compute(a.bits, b.bits, c.bits));
        match self.which {
            _ if a.undef | b.undef | c.undef == 0 => result,
            Abs | Ctlz | Cttz if b.bits == 1 && cx.is_open() => cx.poison(),
            // These only move bits about.
            Bswap | BitReverse | Fshl | Fshr if c.undef == 0 => {
                result.with_undef(self.compute(a.undef, b.undef, c.bits).unwrap_or_default())
            }
            _ => result.with_undef(mask(self.result_width)),
        }
    }

    /// The result of an intrinsic on integers, or `None` for poison.
    fn compute(&self, a: u128, b: u128, c: u128) -> Option<u128> {
        use Intrinsic::*;
        let width = self.width;
        let (signed_a, signed_b) = (signed(a, width), signed(b, width));
        let (min, spare) = (signed(1 << (width - 1), width), 128 - width);
        let clamp = |number: i128| number.clamp(min, !min) as u128;
        let overflow = |op, is_signed: bool, wrapped: u128| match (self.second, is_signed) {
            (false, _) => wrapped,
            (true, true) => int::wraps_signed(op, width, a, b, wrapped & mask(width)).into(),
            (true, false) => int::wraps_unsigned(op, a, b, wrapped & mask(width)).into(),
        };
        let distance = || (c % u128::from(width)) as u32;
        let bits = match self.which {
            Abs if b == 1 && signed_a == min => return None,
            Ctlz | Cttz if b == 1 && a == 0 => return None,
            Abs => signed_a.unsigned_abs(),
            SCmp => signed_a.cmp(&signed_b) as i128 as u128,
            UCmp => a.cmp(&b) as i128 as u128,
            Ctpop => a.count_ones().into(),
            Ctlz => (a.leading_zeros() - spare).into(),
            Cttz => a.trailing_zeros().min(width).into(),
            Bswap => a.swap_bytes() >> spare,
            BitReverse => a.reverse_bits() >> spare,
            Fshl if distance() == 0 => a,
            Fshr if distance() == 0 => b,
            Fshl => a << distance() | b >> (width - distance()),
            Fshr => a << (width - distance()) | b >> distance(),
            SAddSat => clamp(signed_a.saturating_add(signed_b)),
            SSubSat => clamp(signed_a.saturating_sub(signed_b)),
            UAddSat => a.saturating_add(b).min(mask(width)),
            USubSat => a.saturating_sub(b),
            SAddOverflow => overflow(BinOp::Add, true, a.wrapping_add(b)),
            UAddOverflow => overflow(BinOp::Add, false, a.wrapping_add(b)),
            SSubOverflow => overflow(BinOp::Sub, true, a.wrapping_sub(b)),
            USubOverflow => overflow(BinOp::Sub, false, a.wrapping_sub(b)),
            SMulOverflow => overflow(BinOp::Mul, true, a.wrapping_mul(b)),
            UMulOverflow => overflow(BinOp::Mul, false, a.wrapping_mul(b)),
            PtrMask => a & (b | !mask(self.last_width)),
            other => unreachable!("`llvm.{other}` does not work on lanes of integers"),
        };
        Some(bits & mask(self.result_width))
    }

    fn on_floats(&self, args: &[Scalar], cx: Context) -> Scalar {
        use Intrinsic::*;
        let Lanewise { flags, width, .. } = *self;
        let (a, last) = (args[0], args[args.len() - 1]);
        let (x, y) = (decode(a.bits, width), decode(last.bits, width));
        let exactly = |number, operands| float::arithmetic(number, flags, width, operands, cx);
        let roughly = |result| float::rearranged(result, flags, width, cx);
        let unknown_if = |unknown: bool, result: Scalar| {
            if unknown { result.with_undef(mask(self.result_width)) } else { result }
        };
        let integer =
            |bits: u128| unknown_if(a.undef != 0, Scalar::new(bits & mask(self.result_width)));
        let exponent =
            || signed(last.bits, self.last_width).clamp(i32::MIN.into(), i32::MAX.into());
        match self.which {
            FAbs => self.copy_sign(a, Scalar::new(0), cx),
            CopySign => float::check_operands(flags, width, args, cx).unwrap_or_else(|| {
                self.copy_sign(a, float::apply_flags(last, flags, width, cx), cx)
            }),
            Fma => roughly(exactly(math::fma(x, decode(args[1].bits, width), y, width), args)),
            FMulAdd => {
                let product = float::binary(FBinOp::Mul, flags, width, a, args[1], cx);
                let sum = float::binary(FBinOp::Add, flags, width, product, last, cx);
                let fused = || exactly(math::fma(x, decode(args[1].bits, width), y, width), args);
                unknown_if(cx.is_open() && fused().bits != sum.bits, sum)
            }
            MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => {
                let number = match self.which {
                    Minimum | Maximum if x.is_nan() || y.is_nan() => f64::NAN,
                    MinNum | Minimum | MinimumNum => math::minimum(x, y),
                    _ => math::maximum(x, y),
                };
                let loose = cx.is_open() && matches!(self.which, MinNum | MaxNum);
                let either_zero = if loose && x == y { a.bits ^ last.bits } else { 0 };
                let signalling = args.iter().any(|arg| float::is_signalling(arg.bits, width));
                unknown_if(loose && signalling, exactly(number, args).with_undef(either_zero))
            }
            IsFpClass => integer(last.bits >> class(a.bits, width)),
            FpToSiSat => {
                let min = signed(1 << (self.result_width - 1), self.result_width);
                integer((x as i128).clamp(min, !min) as u128)
            }
            FpToUiSat => integer((x as u128).min(mask(self.result_width))),
            LRound | LLRound | LRint | LLRint => {
                let away = matches!(self.which, LRound | LLRound);
                let whole = if away { libm::round(x) } else { libm::rint(x) };
                let fitted = float::to_integer(whole, true, self.result_width);
                let result = integer(fitted.unwrap_or(1 << (self.result_width - 1)));
                unknown_if(cx.is_open() && fitted.is_none(), result)
            }
            // The order of the multiplications is not specified.
            Powi => {
                let power = exactly(math::powi(x, exponent() as i32, width), &args[..1]);
                unknown_if(cx.is_open() || last.undef != 0, power)
            }
            Ldexp => {
                let scaled = exactly(libm::ldexp(x, exponent() as i32), &args[..1]);
                unknown_if(last.undef != 0, roughly(scaled))
            }
            Frexp if self.second => {
                unknown_if(cx.is_open() && !x.is_finite(), integer(libm::frexp(x).1 as u128))
            }
            Frexp => exactly(libm::frexp(x).0, args),
            Modf => exactly(if self.second { libm::modf(x).1 } else { libm::modf(x).0 }, args),
            which => {
                let name = match which {
                    SinCos if self.second => "cos",
                    SinCos => "sin",
                    _ => which.keyword(),
                };
                let function = math::lookup(name).expect("the other intrinsics are in `math.h`");
                let result = roughly(exactly(function.apply(x, y), args));
                // The sign of a zero turns the angle half way round.
                let sign_matters = flags.contains(Flags::NSZ) || a.undef | last.undef != 0;
                let result = unknown_if(which == Atan2 && cx.is_open() && sign_matters, result);
                if function.exact { result } else { float::approximate(result, width, cx) }
            }
        }
    }

    fn copy_sign(&self, magnitude: Scalar, sign: Scalar, cx: Context) -> Scalar {
        let join =
            |low: u128, high: u128| low & !sign_bit(self.width) | high & sign_bit(self.width);
        let joined = Scalar::new(join(magnitude.bits, sign.bits));
        let joined = joined.with_undef(join(magnitude.undef, sign.undef));
        float::apply_flags(joined, self.flags, self.width, cx)
    }
}

/// The bit for a number's class, in the mask of `llvm.is.fpclass`.
pub(crate) fn class(bits: u128, width: u32) -> u32 {
    let number = decode(bits, width);
    let magnitude = bits & !sign_bit(width);
    let from_zero = match magnitude {
        _ if number.is_nan() => return (!float::is_signalling(bits, width)).into(),
        _ if number.is_infinite() => 3,
        0 => 0,
        _ if magnitude < 2 * float::quiet_bit(width) => 1,
        _ => 2,
    };
    if bits == magnitude { 6 + from_zero } else { 5 - from_zero }
}
