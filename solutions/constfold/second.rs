//! Constant folding with integers held at the *top* of a 128-bit word.
//!
//! There the sign bit of any width is the word's own, and what overflows falls off the end. So
//! Rust's operations wrap, compare and fail just where those of the narrow type would. Floats are
//! computed in their own type, so nothing is rounded twice.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::{Add, Div, Mul, Rem, Sub};

use whittle_pass::*;

/// The constant that `op` computes, if its operands are enough to tell.
pub fn run(op: &Op) -> Option<Const> {
    match *op {
        Op::Binary(op, a, b) => binary(op, a.as_int()?, b.as_int()?),
        Op::ICmp(test, a, b) => Some(icmp(test, a.as_int()?, b.as_int()?).into()),
        Op::FBinary(op, a, b) => match (as_float(a)?, as_float(b)?) {
            (Float::F32(a), Float::F32(b)) => Some(fbinary(op, a, b).into()),
            (Float::F64(a), Float::F64(b)) => Some(fbinary(op, a, b).into()),
            _ => None,
        },
        Op::FNeg(a) => match as_float(a)? {
            Float::F32(a) => Some((-a).into()),
            Float::F64(a) => Some((-a).into()),
        },
        Op::FCmp(test, a, b) => Some(fcmp(test, as_float(a)?, as_float(b)?).into()),
        Op::Cast(cast, Value::Const(Const::Int(a)), to) => cast_int(cast, a, to),
        Op::Cast(cast, Value::Const(Const::Float(a)), to) => cast_float(cast, a, to),
        Op::Select { condition, if_true, if_false } => {
            let picked = if condition.as_int()?.is_one() { if_true } else { if_false };
            picked.as_const()
        }
        _ => None,
    }
}

fn as_float(value: Value) -> Option<Float> {
    match value {
        Value::Const(Const::Float(float)) => Some(float),
        _ => None,
    }
}

/// The bits of `a` at the top of a word, with zeros below them.
fn raised(a: Int) -> u128 {
    a.unsigned() << (128 - a.width())
}

fn binary(op: BinOp, a: Int, b: Int) -> Option<Const> {
    let width = a.width();
    if op.is_shift() && b.unsigned() >= width.into() {
        return Some(Const::Poison(a.ty()));
    }
    let (x, y) = (raised(a), raised(b));
    let spare = 128 - width;
    let result = match op {
        BinOp::Add => x.wrapping_add(y),
        BinOp::Sub => x.wrapping_sub(y),
        // Only one factor is raised, or the product would be raised twice.
        BinOp::Mul => x.wrapping_mul(b.unsigned()),
        BinOp::And => x & y,
        BinOp::Or => x | y,
        BinOp::Xor => x ^ y,
        BinOp::Shl => x << b.unsigned(),
        BinOp::LShr => x >> b.unsigned(),
        BinOp::AShr => (x.cast_signed() >> b.unsigned()).cast_unsigned(),
        BinOp::UDiv => x.checked_div(y)? << spare,
        BinOp::URem => x.checked_rem(y)?,
        BinOp::SDiv | BinOp::SRem => {
            let (x, y) = (x.cast_signed(), y.cast_signed());
            // Raised, the most negative number is `i128::MIN`, which Rust will not divide by -1.
            x.checked_div(b.signed())?;
            let result = if op == BinOp::SDiv { (x / y) << spare } else { x % y };
            result.cast_unsigned()
        }
    };
    Some(Int::new(width, result >> spare).into())
}

fn icmp(test: IntPredicate, a: Int, b: Int) -> bool {
    use IntPredicate::*;
    let (x, y) = (raised(a), raised(b));
    let order = if test.is_signed() { x.cast_signed().cmp(&y.cast_signed()) } else { x.cmp(&y) };
    match order {
        Less => matches!(test, Ne | Ult | Ule | Slt | Sle),
        Equal => matches!(test, Eq | Ule | Uge | Sle | Sge),
        Greater => matches!(test, Ne | Ugt | Uge | Sgt | Sge),
    }
}

fn fbinary<T>(op: FBinOp, a: T, b: T) -> T
where
    T: Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T> + Rem<Output = T>,
{
    match op {
        FBinOp::Add => a + b,
        FBinOp::Sub => a - b,
        FBinOp::Mul => a * b,
        FBinOp::Div => a / b,
        FBinOp::Rem => a % b,
    }
}

fn fcmp(test: FloatPredicate, a: Float, b: Float) -> bool {
    use FloatPredicate::*;
    match a.to_f64().partial_cmp(&b.to_f64()) {
        Some(Less) => matches!(test, Olt | Ole | One | Ord | Ult | Ule | Une | True),
        Some(Equal) => matches!(test, Oeq | Ole | Oge | Ord | Ueq | Ule | Uge | True),
        Some(Greater) => matches!(test, Ogt | Oge | One | Ord | Ugt | Uge | Une | True),
        None => matches!(test, Uno | Ueq | Ult | Ule | Ugt | Uge | Une | True),
    }
}

fn cast_int(cast: CastOp, a: Int, to: Type) -> Option<Const> {
    use CastOp::*;
    Some(match (cast, to) {
        (Trunc | ZExt | Bitcast, Type::Int(width)) => Int::new(width, a.unsigned()).into(),
        (SExt, Type::Int(width)) => Int::from_signed(width, a.signed()).into(),
        (UiToFp, Type::Float) => (a.unsigned() as f32).into(),
        (UiToFp, Type::Double) => (a.unsigned() as f64).into(),
        (SiToFp, Type::Float) => (a.signed() as f32).into(),
        (SiToFp, Type::Double) => (a.signed() as f64).into(),
        (Bitcast, Type::Float) => f32::from_bits(a.unsigned() as u32).into(),
        (Bitcast, Type::Double) => f64::from_bits(a.unsigned() as u64).into(),
        _ => return None,
    })
}

fn cast_float(cast: CastOp, a: Float, to: Type) -> Option<Const> {
    use CastOp::*;
    Some(match (cast, to) {
        (FpTrunc, Type::Float) => (a.to_f64() as f32).into(),
        (FpExt, Type::Double) => a.to_f64().into(),
        (FpToUi | FpToSi, Type::Int(width)) => {
            whole_part(a.to_f64(), width, cast == FpToSi).map_or(Const::Poison(to), Const::Int)
        }
        (Bitcast, Type::Int(width)) => Int::new(width, a.to_bits().into()).into(),
        (Bitcast, _) if to == a.ty() => a.into(),
        _ => return None,
    })
}

/// `number` without its fraction, if that fits in `width` bits.
fn whole_part(number: f64, width: u32, is_signed: bool) -> Option<Int> {
    let whole = number.trunc();
    // The number of values of the type: a power of two, and so exact.
    let count = 2.0 * (1u128 << (width - 1)) as f64;
    // No range contains a NaN.
    if is_signed {
        (-count / 2.0..count / 2.0).contains(&whole).then(|| Int::from_signed(width, whole as i128))
    } else {
        (0.0..count).contains(&whole).then(|| Int::new(width, whole as u128))
    }
}
