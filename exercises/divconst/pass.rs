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
    todo!("step 1: replace each division by a constant")
}

/// `x / d`, with `x` read as unsigned.
fn unsigned_quotient(build: &mut Builder, x: Value, d: u128) -> Value {
    // Step 1: multiply by the magic number, and shift.
    // Step 2: that will not do if `d` is a power of two or has its top bit set, or if the
    //         multiplier needs one bit more.
    todo!("step 1: divide by multiplying")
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
    todo!("step 1: find the magic number")
}

/// `x * multiplier >> k`, worked out in twice the width of `x`. `extend` is `ZExt` or `SExt`.
fn scale(build: &mut Builder, extend: CastOp, x: Value, multiplier: i128, k: u32) -> Value {
    // Step 1: widen, multiply, shift, and cut the result down to the type of `x`.
    // Step 3: a signed product needs a signed shift.
    todo!("step 1: multiply in twice the width")
}

/// `x / d`, with `x` read as signed. It rounds toward zero.
fn signed_quotient(build: &mut Builder, x: Value, d: i128) -> Value {
    // Step 3: divide by the size of `d`, then see to its sign. `signed_shift` does powers of two.
    todo!("step 3: divide a signed number")
}

/// `x % d`, where `op` is `URem` or `SRem`.
fn remainder(build: &mut Builder, op: BinOp, x: Value, d: Int) -> Value {
    if op == URem && d.unsigned().is_power_of_two() {
        return build.binary(And, x, Int::new(d.width(), d.unsigned() - 1)).into();
    }
    // Step 4: it is what is left of `x` when the quotient has been multiplied out again.
    todo!("step 4: find the remainder from the quotient")
}

/// `x / d`, where `x` is a multiple of `d`. `halve` is `LShr` or `AShr`, as the division is
/// unsigned or signed.
fn exact_quotient(build: &mut Builder, x: Value, d: i128, halve: BinOp) -> Value {
    // Step 5: shift out the twos of `d`, and multiply by the inverse of what is left.
    todo!("step 5: undo the multiplication by `d`")
}

/// The signed `x / 2^k`, as in `instcombine`: a negative `x` is raised by `2^k - 1` first.
fn signed_shift(build: &mut Builder, x: Value, k: u32) -> Value {
    // Step 3: `k` may be 0.
    todo!("step 3: divide by a power of two")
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
