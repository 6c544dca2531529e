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
    // solution 1: compute `a op b`, wrapping around at their width
    // The low bits of these results depend only on the low bits of the operands, signed or not.
    let (x, y) = (a.unsigned(), b.unsigned());
    let bits = match op {
        BinOp::Add => x.wrapping_add(y),
        BinOp::Sub => x.wrapping_sub(y),
        BinOp::Mul => x.wrapping_mul(y),
        BinOp::And => x & y,
        BinOp::Or => x | y,
        BinOp::Xor => x ^ y,
        _ => return None,
    };
    Some(Int::new(a.width(), bits).into())
    // end solution
}

/// `shl`, `lshr` or `ashr`.
fn shift(op: BinOp, a: Int, distance: Int) -> Const {
    // Step 2: a distance of the width or more gives poison.
    // solution 2: shift `a`
    let distance = distance.unsigned();
    if distance >= a.width().into() {
        return Const::Poison(a.ty());
    }
    let bits = match op {
        BinOp::Shl => a.unsigned() << distance,
        BinOp::LShr => a.unsigned() >> distance,
        _ => (a.signed() >> distance) as u128,
    };
    Int::new(a.width(), bits).into()
    // end solution
}

/// `udiv`, `sdiv`, `urem` or `srem`.
fn divide(op: BinOp, a: Int, b: Int) -> Option<Const> {
    // Step 2: some divisions are undefined behaviour. One may stand in code that never runs, so
    // the compiler must survive it.
    // solution 2: divide `a` by `b`
    let overflows = a == Int::signed_min(a.width()) && b.is_all_ones();
    let bits = match op {
        _ if b.is_zero() => return None,
        BinOp::UDiv => a.unsigned() / b.unsigned(),
        BinOp::URem => a.unsigned() % b.unsigned(),
        _ if overflows => return None,
        BinOp::SDiv => (a.signed() / b.signed()) as u128,
        _ => (a.signed() % b.signed()) as u128,
    };
    Some(Int::new(a.width(), bits).into())
    // end solution
}

/// Whether `a` and `b` pass `test`.
fn icmp(test: IntPredicate, a: Int, b: Int) -> bool {
    // Step 3: the predicate says whether the bits are signed.
    // solution 3: compare `a` with `b`
    match test {
        IntPredicate::Eq => a == b,
        IntPredicate::Ne => a != b,
        IntPredicate::Ugt => a.unsigned() > b.unsigned(),
        IntPredicate::Uge => a.unsigned() >= b.unsigned(),
        IntPredicate::Ult => a.unsigned() < b.unsigned(),
        IntPredicate::Ule => a.unsigned() <= b.unsigned(),
        IntPredicate::Sgt => a.signed() > b.signed(),
        IntPredicate::Sge => a.signed() >= b.signed(),
        IntPredicate::Slt => a.signed() < b.signed(),
        IntPredicate::Sle => a.signed() <= b.signed(),
    }
    // end solution
}

/// The value that `condition` picks, if that is a constant.
fn select(condition: Int, if_true: Value, if_false: Value) -> Option<Const> {
    // Step 3: the value that is not picked does not matter.
    // solution 3: pick a value
    if condition.is_one() { if_true.as_const() } else { if_false.as_const() }
    // end solution
}

/// A conversion from an integer.
fn cast_int(op: CastOp, a: Int, to: Type) -> Option<Const> {
    let Type::Int(width) = to else { return int_to_float(op, a, to) };
    // Step 4: `trunc`, `zext` and `sext`. A `bitcast` to the same type changes nothing.
    // solution 4: convert `a` to an integer of `width` bits
    let bits = if op == CastOp::SExt { a.signed() as u128 } else { a.unsigned() };
    Some(Int::new(width, bits).into())
    // end solution
}

/// An operation on two floating-point numbers of one type.
fn fbinary(op: FBinOp, a: Float, b: Float) -> Const {
    // Step 5: `rounded`, below, makes the constant.
    // solution 5: compute `a op b`
    // An `f64` has over twice the digits of an `f32`. For these five operations, that is enough
    // for rounding twice to give the same `float` as rounding once.
    let (x, y) = (a.to_f64(), b.to_f64());
    let result = match op {
        FBinOp::Add => x + y,
        FBinOp::Sub => x - y,
        FBinOp::Mul => x * y,
        FBinOp::Div => x / y,
        FBinOp::Rem => x % y,
    };
    rounded(result, a.ty())
    // end solution
}

/// `a` with its sign flipped.
fn fneg(a: Float) -> Const {
    // Step 5: only the sign bit changes, even in a zero or a NaN.
    // solution 5: negate `a`
    match a {
        Float::F32(x) => (-x).into(),
        Float::F64(x) => (-x).into(),
    }
    // end solution
}

/// Whether `a` and `b` pass `test`.
fn fcmp(test: FloatPredicate, a: f64, b: f64) -> bool {
    // Step 5: with a NaN, a predicate that starts with `o` is false, and one with `u` true.
    // solution 5: compare `a` with `b`
    use FloatPredicate::*;
    use std::cmp::Ordering::{Equal, Greater, Less};
    match a.partial_cmp(&b) {
        Some(Less) => matches!(test, Olt | Ole | One | Ord | Ult | Ule | Une | True),
        Some(Equal) => matches!(test, Oeq | Ole | Oge | Ord | Ueq | Ule | Uge | True),
        Some(Greater) => matches!(test, Ogt | Oge | One | Ord | Ugt | Uge | Une | True),
        None => matches!(test, Uno | Ueq | Ugt | Uge | Ult | Ule | Une | True),
    }
    // end solution
}

/// A conversion from an integer to anything but an integer.
fn int_to_float(op: CastOp, a: Int, to: Type) -> Option<Const> {
    // Step 6: `uitofp`, `sitofp` and `bitcast`. Leave `inttoptr` alone.
    // solution 6: convert `a` to a `float` or a `double`
    // Going through `f64` on the way to `f32` would round twice, and here that can be wrong.
    Some(match (op, to) {
        (CastOp::UiToFp, Type::Float) => (a.unsigned() as f32).into(),
        (CastOp::UiToFp, Type::Double) => (a.unsigned() as f64).into(),
        (CastOp::SiToFp, Type::Float) => (a.signed() as f32).into(),
        (CastOp::SiToFp, Type::Double) => (a.signed() as f64).into(),
        (CastOp::Bitcast, Type::Float) => f32::from_bits(a.unsigned() as u32).into(),
        (CastOp::Bitcast, Type::Double) => f64::from_bits(a.unsigned() as u64).into(),
        _ => return None,
    })
    // end solution
}

/// A conversion from a floating-point number.
fn cast_float(op: CastOp, a: Float, to: Type) -> Option<Const> {
    // Step 6: `fptrunc`, `fpext`, `fptoui`, `fptosi` and `bitcast`. A number that does not fit its
    // integer type gives poison.
    // solution 6: convert `a` to the type `to`
    let Type::Int(width) = to else {
        return Some(if op == CastOp::Bitcast { a.into() } else { rounded(a.to_f64(), to) });
    };
    let whole = a.to_f64().trunc();
    let half = (1u128 << (width - 1)) as f64;
    let bits = match op {
        CastOp::Bitcast => a.to_bits().into(),
        CastOp::FpToUi if (0.0..2.0 * half).contains(&whole) => whole as u128,
        CastOp::FpToSi if (-half..half).contains(&whole) => whole as i128 as u128,
        _ => return Some(Const::Poison(to)),
    };
    Some(Int::new(width, bits).into())
    // end solution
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
