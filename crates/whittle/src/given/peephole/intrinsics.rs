//! Intrinsics, and the parts of the pairs that some of them give.

use whittle_pass::*;

use super::memory;
use super::site::Site;
use Intrinsic::*;

/// How many `insertvalue`s to look past.
const MAX_INSERTS: usize = 16;

pub fn intrinsic(s: &mut Site, which: Intrinsic, args: &[Value]) -> Option<Value> {
    match (which, args) {
        (Expect, &[x, likely]) => {
            likely.as_int().into_iter().for_each(|likely| mark_branches(s.f, s.inst, likely));
            Some(x)
        }
        (IsConstant, &[x]) => Some(x.as_const().is_some_and(Const::is_manifest).into()),
        (ObjectSize, &[_, is_lower_bound, ..]) => {
            Some(s.int(if is_lower_bound == true.into() { 0 } else { u128::MAX }))
        }
        (Assume, &[truth]) if truth == true.into() => Some(s.erase()),
        (Memcpy | Memmove | Memset, _) => memory::transfer(s, which, args),
        (SMax | SMin | UMax | UMin, &[x, y]) if x == y => Some(x),
        (_, &[Value::Const(Const::Float(x))]) => Some(of_float(which, x)?.into()),
        (FAbs, &[x]) => super::floats::magnitude(s, x),
        _ => {
            let ints: Vec<Int> = args.iter().map(|arg| arg.as_int()).collect::<Option<_>>()?;
            let result = match with_overflow(which) {
                Some((op, is_signed)) => overflowing(s, op, is_signed, ints[0], ints[1])?,
                None => of_ints(which, &ints).map(|bits| Int::new(s.width(), bits))?.into(),
            };
            Some(result.into())
        }
    }
}

/// Passes what an `llvm.expect` says on to the branches that test it.
fn mark_branches(f: &mut Function, expect: Inst, likely: Int) {
    for user in f.users(expect) {
        f.set_expected(user, Some(likely.is_one()));
        if let Op::ICmp(test @ (IntPredicate::Eq | IntPredicate::Ne), _, other) = f[user]
            && let Some(other) = other.as_int()
        {
            let holds = (other == likely) == (test == IntPredicate::Eq);
            f.users(user).into_iter().for_each(|branch| f.set_expected(branch, Some(holds)));
        }
    }
}

pub fn extract_value(s: &mut Site, whole: Value, path: &[u32]) -> Option<Value> {
    if let Op::Intrinsic { which, args, .. } = s.f.op_of(whole)? {
        let ((op, is_signed), args) = (with_overflow(*which)?, args.clone());
        if (op, is_signed) == (BinOp::Mul, false) && path == [1] {
            return product_overflows(s, args[0], args[1])
                .or_else(|| product_overflows(s, args[1], args[0]));
        }
        return (path == [0] && s.is_used_once(whole)).then(|| s.binary(op, args[0], args[1]));
    }
    let mut whole = whole;
    for _ in 0..MAX_INSERTS {
        let Some(Op::InsertValue { aggregate, element, path: written }) = s.f.op_of(whole) else {
            break;
        };
        match path.strip_prefix(&written[..]) {
            Some([]) => return Some(*element),
            Some(rest) => {
                let inner = Op::ExtractValue { aggregate: *element, path: rest.to_vec() };
                return Some(s.build(inner, Flags::empty()));
            }
            None if written.starts_with(path) => break,
            None => whole = *aggregate,
        }
    }
    let earlier = Op::ExtractValue { aggregate: whole, path: path.to_vec() };
    (earlier != s.f[s.inst]).then(|| s.build(earlier, Flags::empty()))
}

/// Whether an unsigned product wraps is a comparison, if its `factor` is a constant.
fn product_overflows(s: &mut Site, x: Value, factor: Value) -> Option<Value> {
    let factor = factor.as_int()?;
    let most = Int::from_signed(factor.width(), -1).unsigned().checked_div(factor.unsigned())?;
    Some(s.icmp(IntPredicate::Ugt, x, Int::new(factor.width(), most)))
}

/// The bits of the result. Where that is poison, any bits will do.
fn of_ints(which: Intrinsic, args: &[Int]) -> Option<u128> {
    let x = *args.first()?;
    let (bits, width, spare) = (x.unsigned(), x.width(), 128 - x.width());
    Some(match (which, &args[1..]) {
        (SMax, [y]) => x.signed().max(y.signed()) as u128,
        (SMin, [y]) => x.signed().min(y.signed()) as u128,
        (UMax, [y]) => bits.max(y.unsigned()),
        (UMin, [y]) => bits.min(y.unsigned()),
        (SCmp, [y]) => x.signed().cmp(&y.signed()) as i128 as u128,
        (UCmp, [y]) => bits.cmp(&y.unsigned()) as i128 as u128,
        (USubSat, [y]) => bits.saturating_sub(y.unsigned()),
        (UAddSat, [y]) => bits.saturating_add(y.unsigned()).min(u128::MAX >> spare),
        (Abs, _) => x.signed().unsigned_abs(),
        (Ctpop, _) => bits.count_ones().into(),
        (Ctlz, _) => (bits.leading_zeros() - spare).into(),
        (Cttz, _) => bits.trailing_zeros().min(width).into(),
        (Bswap, _) => bits.swap_bytes() >> spare,
        (BitReverse, _) => bits.reverse_bits() >> spare,
        (Fshl | Fshr, [low, distance]) => {
            let distance = (distance.unsigned() % u128::from(width)) as u32;
            let left = if which == Fshl { distance } else { width - distance };
            bits.unbounded_shl(left) | low.unsigned().unbounded_shr(width - left)
        }
        _ => return None,
    })
}

/// Only what IEEE 754 defines exactly, so that every machine gets the same.
fn of_float(which: Intrinsic, x: Float) -> Option<Float> {
    let operation = match which {
        FAbs => f64::abs,
        Sqrt => f64::sqrt,
        Floor => f64::floor,
        Ceil => f64::ceil,
        Trunc => f64::trunc,
        Round => f64::round,
        _ => return None,
    };
    match (x, operation(x.to_f64())) {
        (_, result) if result.is_nan() => None,
        (Float::F32(_), result) => Some(Float::F32(result as f32)),
        (Float::F64(_), result) => Some(Float::F64(result)),
    }
}

/// The operation of a `with.overflow` intrinsic, and whether it is signed.
fn with_overflow(which: Intrinsic) -> Option<(BinOp, bool)> {
    let op = match which {
        SAddOverflow | UAddOverflow => BinOp::Add,
        SSubOverflow | USubOverflow => BinOp::Sub,
        SMulOverflow | UMulOverflow => BinOp::Mul,
        _ => return None,
    };
    Some((op, matches!(which, SAddOverflow | SSubOverflow | SMulOverflow)))
}

/// The wrapped result and whether it wrapped, if the true result fits an `i128`.
fn overflowing(s: &Site, op: BinOp, is_signed: bool, x: Int, y: Int) -> Option<Const> {
    let read =
        |int: Int| if is_signed { Some(int.signed()) } else { int.unsigned().try_into().ok() };
    let exact = match op {
        BinOp::Add => read(x)?.checked_add(read(y)?)?,
        BinOp::Sub => read(x)?.checked_sub(read(y)?)?,
        _ => read(x)?.checked_mul(read(y)?)?,
    };
    let wrapped = Int::from_signed(x.width(), exact);
    Some(Const::aggregate(s.ty, vec![wrapped.into(), (read(wrapped) != Some(exact)).into()]))
}
