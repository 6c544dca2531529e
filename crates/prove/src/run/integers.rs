//! Operations on one lane of integers: the result, and whether it is poison.

use whittle_ir::{BinOp, CastOp, Flags, IntPredicate, Intrinsic};

use crate::bits::{Bit, Circuit, Word, constant, resized, sign, sign_extended};

type Outcome = (Word, Bit);

/// Any binary operation. A division must not be [undefined](division_traps).
pub fn binary(c: &Circuit, op: BinOp, flags: Flags, a: &[Bit], b: &[Bit]) -> Outcome {
    let mut rest = Word::new();
    let result = match op {
        BinOp::Add => c.add(a, b),
        BinOp::Sub => c.subtract(a, b),
        BinOp::Mul => c.multiply(a, b),
        BinOp::UDiv | BinOp::URem => {
            let quotient;
            (quotient, rest) = c.divide(a, b);
            if op == BinOp::UDiv { quotient } else { rest.clone() }
        }
        BinOp::SDiv | BinOp::SRem => {
            let quotient;
            (quotient, rest) = c.divide(&c.magnitude(a), &c.magnitude(b));
            match op {
                BinOp::SDiv => c.negate_if(c.xor(sign(a), sign(b)), &quotient),
                _ => c.negate_if(sign(a), &rest),
            }
        }
        BinOp::Shl => c.shift_left(a, distance(b)),
        BinOp::LShr => c.shift_right(a, distance(b), Bit::FALSE),
        BinOp::AShr => c.shift_right(a, distance(b), sign(a)),
        BinOp::And => c.bitwise(a, b, Circuit::and),
        BinOp::Or => c.bitwise(a, b, Circuit::or),
        BinOp::Xor => c.bitwise(a, b, Circuit::xor),
    };
    let is_broken = |flag| match flag {
        Flags::NSW => wraps(c, op, true, a, b, &result),
        Flags::NUW => wraps(c, op, false, a, b, &result),
        Flags::DISJOINT => !c.is_zero(&c.bitwise(a, b, Circuit::and)),
        _ if op.is_division() => !c.is_zero(&rest),
        _ => !c.equal(&c.shift_left(&result, distance(b)), a),
    };
    let is_too_far = op.is_shift().then(|| !c.below(b, &constant(a.len() as u128, a.len())));
    let poison = c.any(flags.iter().map(is_broken).chain(is_too_far));
    (result, poison)
}

/// The bits of a shift's distance that matter, since a larger one gives poison.
fn distance(b: &[Bit]) -> &[Bit] {
    &b[..b.len().next_power_of_two().ilog2() as usize]
}

/// Whether `result`, of an `add`, `sub`, `mul` or `shl`, is not the true one.
pub fn wraps(c: &Circuit, op: BinOp, is_signed: bool, a: &[Bit], b: &[Bit], result: &[Bit]) -> Bit {
    let extend =
        |word, width| if is_signed { sign_extended(word, width) } else { resized(word, width) };
    let wide = if op == BinOp::Mul { 2 * a.len() } else { a.len() + 1 };
    let exact = match op {
        BinOp::Add => c.add(&extend(a, wide), &extend(b, wide)),
        BinOp::Sub => c.subtract(&extend(a, wide), &extend(b, wide)),
        BinOp::Mul => c.multiply(&extend(a, wide), &extend(b, wide)),
        _ => {
            let fill = if is_signed { sign(result) } else { Bit::FALSE };
            return !c.equal(&c.shift_right(result, distance(b), fill), a);
        }
    };
    !fits(c, &exact, a.len(), is_signed)
}

/// Whether `word` is the same number in `width` bits.
pub fn fits(c: &Circuit, word: &[Bit], width: usize, is_signed: bool) -> Bit {
    let top = if is_signed { word[width.min(word.len()) - 1] } else { Bit::FALSE };
    c.all(word.iter().skip(width).map(|&bit| !c.xor(bit, top)))
}

/// Whether a division by `b` is undefined behaviour. A dividend that is poison may be anything.
pub fn division_traps(c: &Circuit, op: BinOp, (a, is_poison): (&[Bit], Bit), b: &[Bit]) -> Bit {
    let is_signed = matches!(op, BinOp::SDiv | BinOp::SRem).into();
    let overflows = [is_signed, c.or(is_least(c, a), is_poison), c.all(b.iter().copied())];
    c.or(c.is_zero(b), c.all(overflows))
}

fn is_least(c: &Circuit, word: &[Bit]) -> Bit {
    c.is(word, 1 << (word.len() - 1))
}

pub fn compare(c: &Circuit, test: IntPredicate, a: &[Bit], b: &[Bit]) -> Bit {
    use IntPredicate::*;
    match test {
        Eq => c.equal(a, b),
        Ne => !c.equal(a, b),
        Ult => c.below(a, b),
        Ugt => c.below(b, a),
        Ule => !c.below(b, a),
        Uge => !c.below(a, b),
        Slt => c.less(a, b),
        Sgt => c.less(b, a),
        Sle => !c.less(b, a),
        Sge => !c.less(a, b),
    }
}

/// `trunc`, `zext`, `sext` or `ptrtoint`.
pub fn cast(c: &Circuit, op: CastOp, flags: Flags, a: &[Bit], width: usize) -> Outcome {
    let is_broken = |flag| match flag {
        Flags::NNEG => sign(a),
        _ => !fits(c, a, width, flag == Flags::NSW),
    };
    let result = if op == CastOp::SExt { sign_extended(a, width) } else { resized(a, width) };
    (result, c.any(flags.iter().map(is_broken)))
}

/// An intrinsic whose result has `width` bits, if it is one on integers. Of one that gives a pair,
/// this is the flag for overflow.
pub fn intrinsic(c: &Circuit, which: Intrinsic, args: &[&[Bit]], width: usize) -> Option<Outcome> {
    use Intrinsic::*;
    let (a, b) = (args[0], args[args.len().min(2) - 1]);
    let pick = |test| c.choose(compare(c, test, a, b), a, b);
    let overflows = |op, is_signed| wraps(c, op, is_signed, a, b, &[]);
    let saturate = |op, is_signed: bool| {
        let limit = match is_signed {
            true => [vec![!sign(a); width - 1], vec![sign(a)]].concat(),
            false => vec![(op == BinOp::Add).into(); width],
        };
        c.choose(overflows(op, is_signed), &limit, &binary(c, op, Flags::empty(), a, b).0)
    };
    let order =
        |test: IntPredicate| sign_extended(&[!c.equal(a, b), compare(c, test, a, b)], width);
    let rotation = || c.divide(args[2], &constant(width as u128, width)).1;
    let result = match which {
        SMax => pick(IntPredicate::Sgt),
        SMin => pick(IntPredicate::Slt),
        UMax => pick(IntPredicate::Ugt),
        UMin => pick(IntPredicate::Ult),
        Abs => return Some((c.magnitude(a), c.and(b[0], is_least(c, a)))),
        Ctlz | Cttz => {
            let zeros = match which {
                Ctlz => c.count_zeros(a.iter().rev().copied(), width),
                _ => c.count_zeros(a.iter().copied(), width),
            };
            return Some((zeros, c.and(b[0], c.is_zero(a))));
        }
        Ctpop => c.count_ones(a, width),
        SCmp => order(IntPredicate::Slt),
        UCmp => order(IntPredicate::Ult),
        Bswap => a.chunks(8).rev().flatten().copied().collect(),
        BitReverse => a.iter().rev().copied().collect(),
        Fshl => c.shift_left(&[b, a].concat(), &rotation()).split_off(width),
        Fshr => resized(&c.shift_right(&[b, a].concat(), &rotation(), Bit::FALSE), width),
        SAddSat => saturate(BinOp::Add, true),
        UAddSat => saturate(BinOp::Add, false),
        SSubSat => saturate(BinOp::Sub, true),
        USubSat => saturate(BinOp::Sub, false),
        _ => {
            let (op, is_signed) = checked(which)?;
            vec![overflows(op, is_signed)]
        }
    };
    Some((result, Bit::FALSE))
}

/// What an intrinsic such as `sadd.with.overflow` does, and whether on signed numbers.
pub fn checked(which: Intrinsic) -> Option<(BinOp, bool)> {
    use Intrinsic::*;
    let op = match which {
        SAddOverflow | UAddOverflow => BinOp::Add,
        SSubOverflow | USubOverflow => BinOp::Sub,
        SMulOverflow | UMulOverflow => BinOp::Mul,
        _ => return None,
    };
    Some((op, matches!(which, SAddOverflow | SSubOverflow | SMulOverflow)))
}

/// One step of a reduction of integers, if `which` is one.
pub fn reduce(c: &Circuit, which: Intrinsic, a: &[Bit], b: &[Bit]) -> Option<Word> {
    use Intrinsic::*;
    let operation = |op| Some(binary(c, op, Flags::empty(), a, b).0);
    let extreme = |which| Some(intrinsic(c, which, &[a, b], a.len())?.0);
    match which {
        ReduceAdd => operation(BinOp::Add),
        ReduceMul => operation(BinOp::Mul),
        ReduceAnd => operation(BinOp::And),
        ReduceOr => operation(BinOp::Or),
        ReduceXor => operation(BinOp::Xor),
        ReduceSMax => extreme(SMax),
        ReduceSMin => extreme(SMin),
        ReduceUMax => extreme(UMax),
        ReduceUMin => extreme(UMin),
        _ => None,
    }
}
