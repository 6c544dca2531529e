//! Calls of `math.h`, and what they do to `errno`.

use super::{EDOM, ERANGE, General, Host, Libc, Reply, Result, int};
use crate::ops::float::to_integer;
use crate::ops::math::{Function, fma, rounded};

pub(super) fn call(
    function: Function,
    libc: &mut Libc,
    host: &mut dyn Host,
    bits: u32,
) -> Result<Reply> {
    let x = host.float_arg(None, bits)?;
    let y = if function.is_binary() { host.float_arg(None, bits)? } else { x };
    let number = function.apply(x, y);
    report(libc, host, [x, y], rounded(number, bits), function.underflows)?;
    // Hosts differ in the sign of a new NaN. On x86-64 it is negative.
    let number = Some(number).filter(|number| !number.is_nan());
    Ok(Reply::Float { number: number.unwrap_or(-f64::NAN), bits, exact: function.exact })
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
