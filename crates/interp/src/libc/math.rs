//! `math.h`, through the `libm` crate, so that every host gives the same results.
//!
//! A function on `float` is its `double` twin, rounded.

use super::{EDOM, ERANGE, General, Host, Libc, Reply, Result, int};
use crate::ops::float::to_integer;

/// A function from one or two numbers to one.
#[derive(Clone, Copy)]
pub(crate) struct Function {
    code: Code,
    /// Whether IEEE 754 says just what its result is.
    pub exact: bool,
    /// Whether it gives zero, for a first operand that is not, only when the result is too small.
    underflows: bool,
}

#[derive(Clone, Copy)]
enum Code {
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
}

pub(crate) fn lookup(name: &str) -> Option<Function> {
    use Code::*;
    let (code, exact) = match name {
        "sqrt" => (Unary(f64::sqrt), true),
        "fabs" => (Unary(libm::fabs), true),
        "floor" => (Unary(libm::floor), true),
        "ceil" => (Unary(libm::ceil), true),
        "trunc" => (Unary(libm::trunc), true),
        "round" => (Unary(libm::round), true),
        "rint" | "nearbyint" | "roundeven" => (Unary(libm::rint), true),
        "fmod" => (Binary(libm::fmod), true),
        "remainder" => (Binary(libm::remainder), true),
        "copysign" => (Binary(libm::copysign), true),
        "fdim" => (Binary(libm::fdim), true),
        "fmin" => (Binary(minimum), false),
        "fmax" => (Binary(maximum), false),
        "sin" => (Unary(libm::sin), false),
        "cos" => (Unary(libm::cos), false),
        "tan" => (Unary(libm::tan), false),
        "asin" => (Unary(libm::asin), false),
        "acos" => (Unary(libm::acos), false),
        "atan" => (Unary(libm::atan), false),
        "sinh" => (Unary(libm::sinh), false),
        "cosh" => (Unary(libm::cosh), false),
        "tanh" => (Unary(libm::tanh), false),
        "asinh" => (Unary(libm::asinh), false),
        "acosh" => (Unary(libm::acosh), false),
        "atanh" => (Unary(libm::atanh), false),
        "exp" => (Unary(libm::exp), false),
        "exp2" => (Unary(libm::exp2), false),
        "exp10" => (Unary(libm::exp10), false),
        "expm1" => (Unary(libm::expm1), false),
        "log" => (Unary(libm::log), false),
        "log2" => (Unary(libm::log2), false),
        "log10" => (Unary(libm::log10), false),
        "log1p" => (Unary(libm::log1p), false),
        "cbrt" => (Unary(libm::cbrt), false),
        "erf" => (Unary(libm::erf), false),
        "tgamma" => (Unary(libm::tgamma), false),
        "lgamma" => (Unary(libm::lgamma), false),
        "atan2" => (Binary(libm::atan2), false),
        "pow" => (Binary(libm::pow), false),
        "hypot" => (Binary(libm::hypot), false),
        _ => return None,
    };
    let underflows = matches!(name, "exp" | "exp2" | "exp10" | "pow" | "atan2" | "tgamma");
    Some(Function { code, exact, underflows })
}

impl Function {
    /// A function of one number ignores `y`.
    pub fn apply(self, x: f64, y: f64) -> f64 {
        match self.code {
            Code::Unary(function) => function(x),
            Code::Binary(function) => function(x, y),
        }
    }

    pub(super) fn call(self, libc: &mut Libc, host: &mut dyn Host, bits: u32) -> Result<Reply> {
        let x = host.float_arg(None, bits)?;
        let y = if let Code::Binary(_) = self.code { host.float_arg(None, bits)? } else { x };
        let number = self.apply(x, y);
        report(libc, host, [x, y], rounded(number, bits), self.underflows)?;
        // Hosts differ in the sign of a new NaN. On x86-64 it is negative.
        let number = Some(number).filter(|number| !number.is_nan());
        Ok(Reply::Float { number: number.unwrap_or(-f64::NAN), bits, exact: self.exact })
    }
}

/// Sets `errno` if `result` shows that the operands were outside the domain, or it is out of range.
fn report(
    libc: &mut Libc,
    host: &mut dyn Host,
    [x, y]: [f64; 2],
    result: f64,
    underflows: bool,
) -> Result<()> {
    let is_out_of_range = result.is_infinite() || underflows && result == 0.0 && x != 0.0;
    match () {
        () if !host.has_math_errno() => Ok(()),
        () if result.is_nan() && !x.is_nan() && !y.is_nan() => libc.set_errno(host, EDOM),
        () if is_out_of_range && x.is_finite() && y.is_finite() => libc.set_errno(host, ERANGE),
        () => Ok(()),
    }
}

fn rounded(number: f64, bits: u32) -> f64 {
    if bits == 32 { f64::from(number as f32) } else { number }
}

/// The functions that take or give more than numbers of one type.
pub(super) fn lookup_irregular(name: &str) -> Option<General> {
    Some(match name {
        "ldexp" | "scalbn" => |libc, host| ldexp(libc, host, 64),
        "ldexpf" | "scalbnf" => |libc, host| ldexp(libc, host, 32),
        "frexp" => |_, host| frexp(host, 64),
        "frexpf" => |_, host| frexp(host, 32),
        "modf" => |_, host| modf(host, 64),
        "modff" => |_, host| modf(host, 32),
        "fma" => |_, host| call_fma(host, 64),
        "fmaf" => |_, host| call_fma(host, 32),
        "lround" | "llround" => |_, host| long(libm::round(host.float_arg(None, 64)?)),
        "lroundf" | "llroundf" => |_, host| long(libm::round(host.float_arg(None, 32)?)),
        "lrint" | "llrint" => |_, host| long(libm::rint(host.float_arg(None, 64)?)),
        "lrintf" | "llrintf" => |_, host| long(libm::rint(host.float_arg(None, 32)?)),
        _ => return None,
    })
}

pub(super) fn exactly(number: f64, bits: u32) -> Result<Reply> {
    Ok(Reply::Float { number, bits, exact: true })
}

fn long(whole: f64) -> Result<Reply> {
    int(to_integer(whole, true, 64).unwrap_or(1 << 63) as u64)
}

fn ldexp(libc: &mut Libc, host: &mut dyn Host, bits: u32) -> Result<Reply> {
    let x = host.float_arg(None, bits)?;
    let number = libm::ldexp(x, host.int()?);
    report(libc, host, [x, x], rounded(number, bits), true)?;
    exactly(number, bits)
}

fn frexp(host: &mut dyn Host, bits: u32) -> Result<Reply> {
    let ((fraction, exponent), to) = (libm::frexp(host.float_arg(None, bits)?), host.word()?);
    host.write(to, &exponent.to_le_bytes())?;
    exactly(fraction, bits)
}

fn modf(host: &mut dyn Host, bits: u32) -> Result<Reply> {
    let ((fraction, whole), to) = (libm::modf(host.float_arg(None, bits)?), host.word()?);
    host.write(to, &crate::ops::float::encode(whole, bits).to_le_bytes()[..bits as usize / 8])?;
    exactly(fraction, bits)
}

fn call_fma(host: &mut dyn Host, bits: u32) -> Result<Reply> {
    let mut arg = || host.float_arg(None, bits);
    exactly(fma(arg()?, arg()?, arg()?, bits), bits)
}

pub(crate) fn fma(x: f64, y: f64, z: f64, bits: u32) -> f64 {
    if bits == 32 { libm::fmaf(x as f32, y as f32, z as f32).into() } else { libm::fma(x, y, z) }
}

/// A whole power of a number of this many bits, by repeated squaring, as libgcc does it.
pub fn powi(mut base: f64, exponent: i32, bits: u32) -> f64 {
    let round = |number| rounded(number, bits);
    let (mut power, mut rest) = (1.0, exponent.unsigned_abs());
    while rest != 0 {
        if rest & 1 == 1 {
            power = round(power * base);
        }
        (base, rest) = (round(base * base), rest >> 1);
    }
    if exponent < 0 { 1.0 / power } else { power }
}

/// Ignores a NaN, and takes -0.0 to be below 0.0.
pub(crate) fn minimum(x: f64, y: f64) -> f64 {
    if y.is_nan() || (!x.is_nan() && x.total_cmp(&y).is_le()) { x } else { y }
}

/// Ignores a NaN, and takes -0.0 to be below 0.0.
pub(crate) fn maximum(x: f64, y: f64) -> f64 {
    -minimum(-x, -y)
}
