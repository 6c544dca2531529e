//! The functions of `math.h`, through the `libm` crate, so that every host gives the same results.
//!
//! A function on `float` is its `double` twin, rounded.

/// A function from one or two numbers to one.
#[derive(Clone, Copy)]
pub(crate) struct Function {
    code: Code,
    /// Whether IEEE 754 says just what its result is.
    pub exact: bool,
    /// Whether it gives zero, for a first operand that is not, only when the result is too small.
    pub underflows: bool,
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
    pub fn is_binary(self) -> bool {
        matches!(self.code, Code::Binary(_))
    }

    /// A function of one number ignores `y`.
    pub fn apply(self, x: f64, y: f64) -> f64 {
        match self.code {
            Code::Unary(function) => function(x),
            Code::Binary(function) => function(x, y),
        }
    }
}

pub(crate) fn rounded(number: f64, bits: u32) -> f64 {
    if bits == 32 { f64::from(number as f32) } else { number }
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
