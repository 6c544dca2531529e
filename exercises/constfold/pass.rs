//! Constant folding: does one operation now, so that the program need not do it later.
//!
//! The answer must be the one that the *program* would get, at its widths and with its rounding,
//! and not the one that is handiest in Rust. `None` is always safe: the instruction just stays.
//!
//! Flags such as `nsw` can be ignored. Where one is broken the result is poison, and any value may
//! stand in for poison, the wrapped one included. Vectors arrive here one lane at a time.
//!
//! # Contract
//!
//! - **Given:** One operation, whose operands may or may not be constants. An integer has 1 to 128
//!   bits. A vector arrives one lane at a time.
//! - **Achieve:** Give the constant that the program would compute, for arithmetic, shifts,
//!   comparisons and casts whose operands are all known integers or floats. A `select` needs only
//!   its condition and the value that it picks. A shift by the width or more, and a float that does
//!   not fit its integer type, fold too: they are poison. `fneg` and `bitcast` keep the other bits
//!   of a NaN. Never panic, whatever the operands.
//! - **Leave alone:** Give `None` if an operand that matters is no known number, as `undef` is not.
//!   Do so too for `inttoptr`, and for a division that is undefined behaviour.
//! - **Your choice:** Which constant stands for poison, the sign of a NaN that arithmetic makes,
//!   and whether to look at flags.

use whittle_pass::*;

/// The constant that `op` computes, if its operands are enough to tell.
pub fn run(op: &Op) -> Option<Const> {
    use Value::Const as Known;
    match *op {
        Op::Binary(op, Known(Const::Int(a)), Known(Const::Int(b))) => binary(op, a, b),
        Op::ICmp(test, Known(Const::Int(a)), Known(Const::Int(b))) => Some(icmp(test, a, b).into()),
        Op::Select { condition: Known(Const::Int(condition)), if_true, if_false } => {
            select(condition, if_true, if_false)
        }
        Op::Cast(op, Known(Const::Int(a)), to) => cast_int(op, a, to),
        Op::FBinary(op, Known(Const::Float(a)), Known(Const::Float(b))) => Some(fbinary(op, a, b)),
        Op::FNeg(Known(Const::Float(a))) => Some(fneg(a)),
        Op::FCmp(test, Known(Const::Float(a)), Known(Const::Float(b))) => {
            Some(fcmp(test, a.to_f64(), b.to_f64()).into())
        }
        Op::Cast(op, Known(Const::Float(a)), to) => cast_float(op, a, to),
        _ => None,
    }
}

/// An operation on two integers of one width.
fn binary(op: BinOp, a: Int, b: Int) -> Option<Const> {
    if op.is_shift() {
        return Some(shift(op, a, b));
    }
    if op.is_division() {
        return divide(op, a, b);
    }
    // Step 1: `add`, `sub`, `mul`, `and`, `or` and `xor`.
    todo!("step 1: compute `a op b`, wrapping around at their width")
}

/// `shl`, `lshr` or `ashr`.
fn shift(op: BinOp, a: Int, distance: Int) -> Const {
    // Step 2: a distance of the width or more gives poison.
    todo!("step 2: shift `a`")
}

/// `udiv`, `sdiv`, `urem` or `srem`.
fn divide(op: BinOp, a: Int, b: Int) -> Option<Const> {
    // Step 2: some divisions are undefined behaviour. One may stand in code that never runs, so
    // the compiler must survive it.
    todo!("step 2: divide `a` by `b`")
}

/// Whether `a` and `b` pass `test`.
fn icmp(test: IntPredicate, a: Int, b: Int) -> bool {
    // Step 3: the predicate says whether the bits are signed.
    todo!("step 3: compare `a` with `b`")
}

/// The value that `condition` picks, if that is a constant.
fn select(condition: Int, if_true: Value, if_false: Value) -> Option<Const> {
    // Step 3: the value that is not picked does not matter.
    todo!("step 3: pick a value")
}

/// A conversion from an integer.
fn cast_int(op: CastOp, a: Int, to: Type) -> Option<Const> {
    let Type::Int(width) = to else { return int_to_float(op, a, to) };
    // Step 4: `trunc`, `zext` and `sext`. A `bitcast` to the same type changes nothing.
    todo!("step 4: convert `a` to an integer of `width` bits")
}

/// An operation on two floating-point numbers of one type.
fn fbinary(op: FBinOp, a: Float, b: Float) -> Const {
    // Step 5: `rounded`, below, makes the constant.
    todo!("step 5: compute `a op b`")
}

/// `a` with its sign flipped.
fn fneg(a: Float) -> Const {
    // Step 5: only the sign bit changes, even in a zero or a NaN.
    todo!("step 5: negate `a`")
}

/// Whether `a` and `b` pass `test`.
fn fcmp(test: FloatPredicate, a: f64, b: f64) -> bool {
    // Step 5: with a NaN, a predicate that starts with `o` is false, and one with `u` true.
    todo!("step 5: compare `a` with `b`")
}

/// A conversion from an integer to anything but an integer.
fn int_to_float(op: CastOp, a: Int, to: Type) -> Option<Const> {
    // Step 6: `uitofp`, `sitofp` and `bitcast`. Leave `inttoptr` alone.
    todo!("step 6: convert `a` to a `float` or a `double`")
}

/// A conversion from a floating-point number.
fn cast_float(op: CastOp, a: Float, to: Type) -> Option<Const> {
    // Step 6: `fptrunc`, `fpext`, `fptoui`, `fptosi` and `bitcast`. A number that does not fit its
    // integer type gives poison.
    todo!("step 6: convert `a` to the type `to`")
}

/// The `float` or `double` that is nearest to `x`. Machines differ in which NaN their arithmetic
/// gives, so this always picks the same one, as LLVM allows.
fn rounded(x: f64, ty: Type) -> Const {
    match ty {
        Type::Float if x.is_nan() => f32::from_bits(0x7FC0_0000).into(),
        Type::Float => (x as f32).into(),
        _ if x.is_nan() => f64::from_bits(0x7FF8 << 48).into(),
        _ => x.into(),
    }
}
