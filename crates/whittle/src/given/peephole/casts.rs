//! Chains of conversions, and arithmetic that C's promotions made wider than it need be.

use whittle_pass::*;
use whittle_solutions::shared::known_bits::low_bits;

use super::bitwise::skip_idle_step;
use super::site::Site;
use BinOp::*;
use CastOp::*;

/// How many instructions deep an expression may be, and still be narrowed.
const DEPTH: u32 = 4;

pub fn cast(s: &mut Site, cast: CastOp, x: Value) -> Option<Value> {
    let simpler = match cast {
        Bitcast if s.f.type_of(x) == s.ty => Some(x),
        PtrToInt if x == Const::Null.into() => Some(s.int(0)),
        IntToPtr if x.as_int().is_some_and(Int::is_zero) => Some(Const::Null.into()),
        _ => cast_of_cast(s, cast, x),
    };
    simpler.or_else(|| match cast {
        Trunc => trunc(s, x),
        SExt => sign_is_clear(s, x).or_else(|| sign_bit(s, AShr, x)),
        ZExt => sign_bit(s, LShr, x).or_else(|| negated_flag(s, x)),
        FpTrunc => super::floats::round_once(s, x),
        _ => None,
    })
}

fn cast_of_cast(s: &mut Site, outer: CastOp, middle: Value) -> Option<Value> {
    let (inner, x) = s.as_cast(middle)?;
    let (to, inner_flags) = (s.ty, s.flags_of(middle));
    let is_round_trip = s.f.type_of(x) == to;
    match (inner, outer) {
        (ZExt, ZExt | SExt) | (SExt, SExt) | (ZExt | SExt | Trunc, Trunc) => {
            Some(s.resize(inner, x, to))
        }
        (Trunc, SExt) if inner_flags.contains(Flags::NSW) => Some(s.resize(SExt, x, to)),
        (Trunc, ZExt) if inner_flags.contains(Flags::NUW) => Some(s.resize(ZExt, x, to)),
        (Trunc, ZExt) if s.known(x).fits(s.width_of(middle)) => Some(s.resize(ZExt, x, to)),
        (Trunc, SExt) if s.known(x).fits(s.width_of(middle) - 1) => Some(s.resize(ZExt, x, to)),
        (Trunc, ZExt) if is_round_trip && s.is_used_once(middle) => {
            Some(s.binary(And, x, s.int(low_bits(s.width_of(middle)))))
        }
        (Bitcast, Bitcast) | (FpExt, FpTrunc) if is_round_trip => Some(x),
        // The other way round is not safe: the new pointer may belong to another object.
        (IntToPtr, PtrToInt) if is_round_trip && to == Type::I64 => Some(x),
        _ => None,
    }
}

/// `zext` is the cheaper. Sums keep their `sext`, which with `nsw` is what loop passes look for.
fn sign_is_clear(s: &mut Site, x: Value) -> Option<Value> {
    let (And | Or | Xor | LShr | UDiv | URem, ..) = s.as_binary(x)? else { return None };
    s.known(x).is_non_negative().then(|| s.build(Op::Cast(ZExt, x, s.ty), Flags::NNEG))
}

/// Whether a number is negative, at its own width, is its sign bit after a `shift`.
fn sign_bit(s: &mut Site, shift: BinOp, truth: Value) -> Option<Value> {
    let (IntPredicate::Slt, x, zero) = s.as_icmp(truth)? else { return None };
    let fits = s.f.type_of(x) == s.ty && zero.as_int()?.is_zero() && s.is_used_once(truth);
    fits.then(|| s.binary(shift, x, s.int((s.width() - 1).into())))
}

/// A `bool` is a byte in memory, and can be negated as one.
fn negated_flag(s: &mut Site, truth: Value) -> Option<Value> {
    let flag = s.as_not(truth).filter(|&flag| s.width_of(flag) == 1)?;
    let (Trunc, byte) = s.as_cast(flag)? else { return None };
    let is_whole = s.flags_of(flag).contains(Flags::NUW) && s.f.type_of(byte) == s.ty;
    is_whole.then(|| s.binary(Xor, byte, s.int(1)))
}

/// Whether `value` claims to be small enough for the instruction's type, as a load of a `bool` does.
fn claims_to_fit(s: &Site, value: Value) -> bool {
    let ranges = value.as_inst().and_then(|inst| s.f.claims(inst)?.result.range);
    let fits = |(start, end): &(Int, Int)| {
        start.unsigned() < end.unsigned() && (end.unsigned() - 1) >> s.width() == 0
    };
    ranges.is_some_and(|ranges| ranges.iter().all(fits))
}

fn trunc(s: &mut Site, x: Value) -> Option<Value> {
    if !s.flags.contains(Flags::NUW) && claims_to_fit(s, x) {
        return Some(s.build(Op::Cast(Trunc, x, s.ty), s.flags | Flags::NUW));
    }
    if let Some(simpler) = skip_idle_step(s, x, low_bits(s.width())) {
        return Some(s.cast(Trunc, simpler, s.ty));
    }
    // The `trunc` itself goes, so one new cast may take its place if an old one goes too.
    let cost = narrowing(s, x, s.width(), DEPTH);
    (cost.new_casts <= cost.saved_casts.min(1)).then(|| narrow(s, x, s.ty, DEPTH))
}

/// The low `width` bits of `value`, if they can be computed at that width with fewer casts.
pub fn narrow_for_free(s: &mut Site, value: Value, width: u32) -> Option<Value> {
    let cost = narrowing(s, value, width, DEPTH);
    (cost.new_casts == 0).then(|| narrow(s, value, Type::Int(width), DEPTH))
}

/// What [`narrow`] would do to the number of casts.
#[derive(Default)]
struct Narrowing {
    new_casts: u32,
    saved_casts: u32,
}

fn narrowing(s: &Site, value: Value, width: u32, depth: u32) -> Narrowing {
    if let Some((x, y)) = narrow_operands(s, value, width).filter(|_| depth > 0) {
        let (x, y) = (narrowing(s, x, width, depth - 1), narrowing(s, y, width, depth - 1));
        return Narrowing {
            new_casts: x.new_casts + y.new_casts,
            saved_casts: x.saved_casts + y.saved_casts,
        };
    }
    let goes = s.is_used_once(value);
    match s.as_extension(value) {
        Some((_, x)) if s.width_of(x) == width => {
            Narrowing { new_casts: 0, saved_casts: goes.into() }
        }
        Some(_) if goes => Narrowing::default(),
        _ => Narrowing { new_casts: value.as_int().is_none().into(), saved_casts: 0 },
    }
}

/// Computes the low bits of `value` in the type `ty`.
fn narrow(s: &mut Site, value: Value, ty: Type, depth: u32) -> Value {
    if let Some((x, y)) = narrow_operands(s, value, ty.bits() as u32).filter(|_| depth > 0) {
        let (x, y) = (narrow(s, x, ty, depth - 1), narrow(s, y, ty, depth - 1));
        return match s.f.op_of(value) {
            Some(&Op::Binary(op, ..)) => s.binary(op, x, y),
            Some(&Op::Select { condition, .. }) => s.select(condition, x, y),
            _ => unreachable!("nothing else has operands to narrow"),
        };
    }
    let (extension, x) = s.as_extension(value).unwrap_or((ZExt, value));
    s.resize(extension, x, ty)
}

/// The operands of `value`, if its low `width` bits follow from theirs and nothing else needs it.
fn narrow_operands(s: &Site, value: Value, width: u32) -> Option<(Value, Value)> {
    let is_short = |distance: Value| distance.as_int().is_some_and(|k| k.unsigned() < width.into());
    match *s.f.op_of(value).filter(|_| s.is_used_once(value))? {
        Op::Binary(Add | Sub | Mul | And | Or | Xor, x, y) => Some((x, y)),
        Op::Binary(Shl, x, y) if is_short(y) => Some((x, y)),
        Op::Binary(LShr, x, y) if is_short(y) && s.known(x).fits(width) => Some((x, y)),
        Op::Select { if_true, if_false, .. } => Some((if_true, if_false)),
        _ => None,
    }
}
