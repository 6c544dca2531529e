//! Idioms that widen two narrow numbers only to keep the carry of their sum or difference. Vectors
//! have narrow instructions for them.

use whittle_pass::*;

use BinOp::*;
use CastOp::{SExt, ZExt};
use Intrinsic::*;

/// `inst`, as the extension of a narrow result, if it is such an idiom.
pub fn without_carry(f: &mut Function, inst: Inst) -> Option<Value> {
    let (cast, narrow) =
        mean(f, inst).or_else(|| distance(f, inst)).or_else(|| saturated(f, inst))?;
    let wide = f.type_of(inst);
    Some(f.before(inst).cast(cast, narrow, wide).into())
}

/// `(x + y) >> 1` is the bits that both have, and half of the others. It may also round up.
fn mean(f: &mut Function, inst: Inst) -> Option<(CastOp, Inst)> {
    let Op::Binary(LShr, sum, one) = f[inst] else { return None };
    let (sum, common, join) =
        match *f.op_of(sum).filter(|_| one.as_int().is_some_and(Int::is_one))? {
            Op::Binary(Add, sum, added) if added == one => (sum, Or, Sub),
            _ => (sum, And, Add),
        };
    let (Add, ty, [x, y]) = of_narrow(f, sum, ZExt)? else { return None };
    let mut build = f.before(inst);
    let (common, differing) = (build.binary(common, x, y), build.binary(Xor, x, y));
    let half = build.binary(LShr, differing, Const::int(ty, 1));
    Some((ZExt, build.binary(join, common, half)))
}

/// `abs(x - y)` is whichever of the two differences does not stop at 0.
fn distance(f: &mut Function, inst: Inst) -> Option<(CastOp, Inst)> {
    let Op::Intrinsic { which: Abs, ref args, .. } = f[inst] else { return None };
    let (Sub, ty, [x, y]) = of_narrow(f, args[0], ZExt)? else { return None };
    let mut build = f.before(inst);
    let [one, other] = [[x, y], [y, x]].map(|args| build.intrinsic(USubSat, ty, &args));
    Some((ZExt, build.binary(Or, one, other)))
}

/// A sum or a difference that is held to just the range of its operands.
fn saturated(f: &mut Function, inst: Inst) -> Option<(CastOp, Inst)> {
    // The numbers that a minimum, a maximum, or one of each lets through.
    let (mut value, mut least, mut most) = (Value::from(inst), None, None);
    while let Some(Op::Intrinsic { which, args, .. }) = f.op_of(value) {
        let bound = args.get(1)?.as_int()?.signed();
        match which {
            SMax if least.is_none() => least = Some(bound),
            SMin if most.is_none() => most = Some(bound),
            // It would take a negative number for a large one.
            UMin if value == inst.into()
                && f.op_of(args[0]).is_some_and(|op| matches!(op, Op::Binary(..))) =>
            {
                most = Some(bound)
            }
            _ => return None,
        }
        value = args[0];
    }
    let is_signed = least.is_some() && most.is_some();
    let cast = if is_signed { SExt } else { ZExt };
    let (op, ty, args) = of_narrow(f, value, cast)?;
    let top = (1 << (ty.bits() - u64::from(is_signed))) - 1;
    let which = match (op, least, most) {
        (Add, None, Some(most)) if most == top => UAddSat,
        (Sub, Some(0), None) => USubSat,
        (Add, ..) if (least, most) == (Some(!top), Some(top)) => SAddSat,
        (Sub, ..) if (least, most) == (Some(!top), Some(top)) => SSubSat,
        _ => return None,
    };
    Some((cast, f.before(inst).intrinsic(which, ty, &args)))
}

/// The operation of `value`, if it is on two numbers of one narrow type that `cast` has widened.
fn of_narrow(f: &Function, value: Value, cast: CastOp) -> Option<(BinOp, Type, [Value; 2])> {
    let &Op::Binary(op, x, y) = f.op_of(value)? else { return None };
    let (&Op::Cast(one, x, wide), &Op::Cast(other, y, _)) = (f.op_of(x)?, f.op_of(y)?) else {
        return None;
    };
    let ty = f.type_of(x);
    let is_narrow = matches!(ty, Type::I8 | Type::I16) && wide.bits() >= ty.bits() + 2;
    (is_narrow && [one, other] == [cast; 2] && f.type_of(y) == ty).then_some((op, ty, [x, y]))
}
