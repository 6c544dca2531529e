//! Division by a constant: multiplies by the reciprocal, since that is several times as quick.
//!
//! There are no fractions, so `1 / d` is scaled up to `2^k / d` and rounded up to a whole *magic
//! number*. The product is taken in twice the width, and a shift by `k` scales it down again. The
//! rounding makes every product a little too large, and `k` is chosen so that it never shows.
//!
//! The method is from Granlund and Montgomery, "Division by Invariant Integers using
//! Multiplication" (1994). It ends because it looks at each instruction once.
//!
//! # Contract
//!
//! - **Given:** Any function. Code that never runs may use its own result.
//! - **Achieve:** In code that can run, no `udiv`, `sdiv`, `urem` or `srem` by a constant other
//!   than 0 is left, at any width from 8 to 64 bits. What takes its place gives the same result for
//!   every dividend. An unsigned quotient needs no `add` or `sub` if its multiplier fits the width,
//!   or its divisor is even. An `exact` division is done in its own width. Where the new code reads
//!   the dividend more than once, it reads a `freeze` of it.
//! - **Leave alone:** A divisor that is 0 or is not known, and an integer of more than 64 bits. The
//!   new instructions get no flag that might make poison, such as `nsw` on a product that wraps.
//! - **Your choice:** How you find the multiplier, which right one you take, the names, and whether
//!   to do vectors and narrower integers too.

use whittle_pass::*;

use BinOp::*;
use CastOp::{SExt, Trunc, ZExt};

/// Replaces each division and remainder by a constant of 8 to 64 bits.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: find each division by a constant, build its result just before it, and replace it.
    // Steps 2 to 5: send each new kind to its function. Freeze a dividend that is read twice.
    // solution 1: replace each division by a constant
    // Code that never runs is left out: it may hold `%x = udiv %x, 3`.
    for block in f.reverse_postorder() {
        for inst in f.insts_in(block) {
            let Op::Binary(op @ (UDiv | SDiv | URem | SRem), x, Value::Const(d)) = f[inst] else {
                continue;
            };
            let Some(d) = d.as_int().filter(|d| !d.is_zero() && (8..=64).contains(&d.width()))
            else {
                cx.missed(f, inst, || "the divisor is 0, or no integer of 8 to 64 bits".into());
                continue;
            };
            cx.remark(f, inst, || "replaced by cheaper instructions".into());
            let is_exact = f.flags(inst).contains(Flags::EXACT);
            // If `x` is `undef`, two reads of it might differ. With one read there is no such risk.
            let frozen = f.before(inst).insert(Op::Freeze(x));
            let result = expand(&mut f.before(inst), op, is_exact, frozen.into(), d);
            f.replace(inst, result);
            if f.use_count(frozen) <= 1 {
                f.replace(frozen, x);
            }
        }
    }
    // end solution
}
// solution 1

/// Builds `x op d`. A constant's bits mean what `op` takes them to mean.
fn expand(build: &mut Builder, op: BinOp, is_exact: bool, x: Value, d: Int) -> Value {
    match op {
        UDiv if is_exact => exact_quotient(build, x, d.unsigned() as i128, LShr),
        SDiv if is_exact => exact_quotient(build, x, d.signed(), AShr),
        UDiv => unsigned_quotient(build, x, d.unsigned()),
        SDiv => signed_quotient(build, x, d.signed()),
        _ => remainder(build, op, x, d),
    }
}
// end solution

/// `x / d`, with `x` read as unsigned.
fn unsigned_quotient(build: &mut Builder, x: Value, d: u128) -> Value {
    // Step 1: multiply by the magic number, and shift.
    // Step 2: that will not do if `d` is a power of two or has its top bit set, or if the
    //         multiplier needs one bit more.
    // solution 1: divide by multiplying
    let width = width_of(build, x);
    let largest = (1 << width) - 1;
    // solution 2
    if d.is_power_of_two() {
        return shift(build, LShr, x, d.ilog2());
    }
    if d > largest / 2 {
        // It goes once or not at all.
        let goes = build.icmp(IntPredicate::Uge, x, Int::new(width, d));
        return build.cast(ZExt, goes, Type::Int(width)).into();
    }
    // end solution
    let Magic { multiplier, k } = magic(d, width, largest);
    // solution 2
    if multiplier > largest && d.is_multiple_of(2) {
        // With its twos divided out first, `x` is smaller, and a shorter multiplier is enough.
        let twos = d.trailing_zeros();
        let Magic { multiplier, k } = magic(d >> twos, width, largest >> twos);
        let smaller = shift(build, LShr, x, twos);
        return scale(build, ZExt, smaller, multiplier as i128, k);
    }
    if multiplier > largest {
        // The multiplier's top bit adds `x` to the high half. That sum may not fit, but half does.
        let high = scale(build, ZExt, x, (multiplier & largest) as i128, width);
        let gap = build.binary(Sub, x, high);
        let half_gap = shift(build, LShr, gap.into(), 1);
        let half_sum = build.binary(Add, half_gap, high);
        return shift(build, LShr, half_sum.into(), k - width - 1);
    }
    // end solution
    scale(build, ZExt, x, multiplier as i128, k)
    // end solution
}

/// `x / d` is `x * multiplier >> k`.
struct Magic {
    multiplier: u128,
    k: u32,
}

/// The magic number for all `x` from 0 to `largest`, with the least `k` that is at least `width`.
/// `d` is no power of two, and is less than both `largest` and `2^63`.
fn magic(d: u128, width: u32, largest: u128) -> Magic {
    // Step 1: try each `k` in turn, on the one dividend that is hardest to get right.
    // solution 1: find the magic number
    // The error grows with `x`, and has the least room just below a multiple of `d`.
    let hardest = (largest + 1) / d * d - 1;
    let mut k = width;
    loop {
        let power = 1u128 << k;
        let multiplier = power.div_ceil(d);
        let excess = multiplier * d - power;
        // This holds once `power` passes `d * largest`, which is less than `2^127`.
        if excess * hardest < power {
            return Magic { multiplier, k };
        }
        k += 1;
    }
    // end solution
}

/// `x * multiplier >> k`, worked out in twice the width of `x`. `extend` is `ZExt` or `SExt`.
fn scale(build: &mut Builder, extend: CastOp, x: Value, multiplier: i128, k: u32) -> Value {
    // Step 1: widen, multiply, shift, and cut the result down to the type of `x`.
    // Step 3: a signed product needs a signed shift.
    // solution 1: multiply in twice the width
    let width = width_of(build, x);
    let wide = build.cast(extend, x, Type::Int(2 * width));
    let product = build.binary(Mul, wide, Int::from_signed(2 * width, multiplier));
    let scaled = shift(build, if extend == SExt { AShr } else { LShr }, product.into(), k);
    build.cast(Trunc, scaled, Type::Int(width)).into()
    // end solution
}

/// `x / d`, with `x` read as signed. It rounds toward zero.
fn signed_quotient(build: &mut Builder, x: Value, d: i128) -> Value {
    // Step 3: divide by the size of `d`, then see to its sign. `signed_shift` does powers of two.
    // solution 3: divide a signed number
    let (width, size) = (width_of(build, x), d.unsigned_abs());
    let quotient = if size.is_power_of_two() {
        signed_shift(build, x, size.ilog2())
    } else {
        let largest = (1 << (width - 1)) - 1;
        let Magic { multiplier, k } = magic(size, width, largest);
        let rounded_down = if multiplier <= largest {
            scale(build, SExt, x, multiplier as i128, k)
        } else {
            // A machine would read this multiplier as negative, `2^width` too low. Add `x` for that.
            let high = scale(build, SExt, x, multiplier as i128 - (1 << width), width);
            let mended = build.binary(Add, high, x);
            shift(build, AShr, mended.into(), k - width)
        };
        let is_negative = shift(build, LShr, x, width - 1);
        build.binary(Add, rounded_down, is_negative).into()
    };
    if d < 0 { build.binary(Sub, Int::new(width, 0), quotient).into() } else { quotient }
    // end solution
}

/// `x % d`, where `op` is `URem` or `SRem`.
fn remainder(build: &mut Builder, op: BinOp, x: Value, d: Int) -> Value {
    if op == URem && d.unsigned().is_power_of_two() {
        return build.binary(And, x, Int::new(d.width(), d.unsigned() - 1)).into();
    }
    // Step 4: it is what is left of `x` when the quotient has been multiplied out again.
    // solution 4: find the remainder from the quotient
    // The sign of `d` makes no difference to `srem`, so the negation can be saved.
    let size = if op == SRem { d.signed().unsigned_abs() } else { d.unsigned() };
    let quotient = match op {
        SRem => signed_quotient(build, x, size as i128),
        _ => unsigned_quotient(build, x, size),
    };
    let multiple = build.binary(Mul, quotient, Int::new(d.width(), size));
    build.binary(Sub, x, multiple).into()
    // end solution
}

/// `x / d`, where `x` is a multiple of `d`. `halve` is `LShr` or `AShr`, as the division is
/// unsigned or signed.
fn exact_quotient(build: &mut Builder, x: Value, d: i128, halve: BinOp) -> Value {
    // Step 5: shift out the twos of `d`, and multiply by the inverse of what is left.
    // solution 5: undo the multiplication by `d`
    let twos = d.trailing_zeros();
    let (halved, odd) = (shift(build, halve, x, twos), d >> twos);
    if odd == 1 {
        return halved;
    }
    // An odd number is its own inverse in the low 3 bits, and each round doubles the right bits.
    let mut inverse = odd;
    while inverse.wrapping_mul(odd) != 1 {
        inverse = inverse.wrapping_mul(2i128.wrapping_sub(inverse.wrapping_mul(odd)));
    }
    let width = width_of(build, x);
    build.binary(Mul, halved, Int::from_signed(width, inverse)).into()
    // end solution
}

/// The signed `x / 2^k`, as in `instcombine`: a negative `x` is raised by `2^k - 1` first.
fn signed_shift(build: &mut Builder, x: Value, k: u32) -> Value {
    // Step 3: `k` may be 0.
    // solution 3: divide by a power of two
    if k == 0 {
        return x;
    }
    let width = width_of(build, x);
    let sign = shift(build, AShr, x, width - 1);
    let bias = shift(build, LShr, sign, width - k);
    let biased = build.binary(Add, x, bias);
    shift(build, AShr, biased.into(), k)
    // end solution
}

/// `x`, shifted by `distance` bits. A shift by 0 builds nothing.
fn shift(build: &mut Builder, op: BinOp, x: Value, distance: u32) -> Value {
    let distance = Int::new(width_of(build, x), distance.into());
    if distance.is_zero() { x } else { build.binary(op, x, distance).into() }
}

/// The number of bits in `x`.
fn width_of(build: &Builder, x: Value) -> u32 {
    build.function().type_of(x).bits() as u32
}
