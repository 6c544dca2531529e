//! Integers of over 128 bits. An `i200` is held as `%i200 = type { i128, i72 }`.
//!
//! They are computed with as in school, in *digits* of 64 bits, the lowest first. Each digit is in an
//! `i128`, which leaves room for a carry or a product.

use super::{assemble, field, resize};
use crate::BinOp::{self, AShr, Add, And, LShr, Mul, Or, Shl, Sub, Xor};
use crate::parse::Parser;
use crate::{Builder, CastOp, Const, Int, IntPredicate, Name, Op, Type, Value, limits};

impl Parser<'_> {
    /// The struct that holds an integer of so many bits.
    pub(in crate::parse) fn wide_type(&self, width: u32) -> Type {
        Type::aligned_structure(format!("i{width}").as_str().into(), fields(width), false, |it| {
            self.align_of(it)
        })
    }
}

fn fields(width: u32) -> Vec<Type> {
    (0..width).step_by(128).map(|start| Type::Int((width - start).min(128))).collect()
}

/// The bits in the integer that `ty` holds, if it holds one.
pub(super) fn width(ty: Type) -> Option<u32> {
    let Type::Struct(structure) = ty else { return None };
    let Name::Text(name) = structure.name else { return None };
    let is_wide = |width: &u32| (limits::INT_WIDTH + 1..=limits::WIDE_INT_WIDTH).contains(width);
    name.strip_prefix('i')?
        .parse()
        .ok()
        .filter(is_wide)
        .filter(|&width| structure.fields == fields(width))
}

/// The number that `text` spells in decimal, as a `ty`, if it fits.
pub(super) fn constant(text: &str, ty: Type) -> Option<Const> {
    let (width, magnitude) = (width(ty)?, text.strip_prefix('-').unwrap_or(text));
    let mut digits = vec![0u128; 2 * (width as usize / 128 + 1)];
    let scale = |digits: &mut [u128], factor: u128, mut carry: u128| {
        for digit in digits {
            carry += *digit * factor;
            (*digit, carry) = (carry & DIGIT, carry >> 64);
        }
    };
    for letter in magnitude.chars() {
        scale(&mut digits, 10, letter.to_digit(10)?.into());
        let mut above = digits.iter().skip(width as usize / 64);
        (above.next()? >> (width % 64) == 0 && above.all(|&digit| digit == 0)).then_some(())?;
    }
    if magnitude != text {
        digits.iter_mut().for_each(|digit| *digit ^= DIGIT);
        scale(&mut digits, 1, 1);
    }
    let part =
        |(ty, pair): (Type, &[u128])| Int::new(ty.bits() as u32, pair[1] << 64 | pair[0]).into();
    Some(Const::aggregate(ty, fields(width).into_iter().zip(digits.chunks(2)).map(part).collect()))
}

const DIGIT: u128 = u64::MAX as u128;

/// Builds `op`, whose result is a `ty`, unless it is one of those that are left out.
pub(super) fn spell(build: &mut Builder, op: &Op, ty: Type) -> Option<Value> {
    let mut school = School(build);
    let digits = match *op {
        Op::Cast(cast @ (CastOp::Trunc | CastOp::ZExt | CastOp::SExt), value, _) => {
            let mut digits = school.digits(value, cast == CastOp::SExt)?;
            let fill = school.fill(&digits, cast == CastOp::SExt);
            digits.resize(2 * ty.element_count().max(1) as usize, fill);
            digits
        }
        Op::ICmp(test, a, b) => return school.compare(test, a, b),
        Op::Binary(op, a, b) => {
            let (x, y) = (school.digits(a, op == AShr)?, school.digits(b, false)?);
            match op {
                And | Or | Xor => x.iter().zip(y).map(|(&x, y)| school.binary(op, x, y)).collect(),
                Add => school.add(&x, &y, 0),
                Sub => {
                    let flipped: Vec<Value> =
                        y.iter().map(|&y| school.binary(Xor, y, number(DIGIT))).collect();
                    school.add(&x, &flipped, 1)
                }
                Mul => school.multiply(&x, &y),
                Shl | LShr | AShr => school.shift(op, x, b),
                _ => return None,
            }
        }
        _ => return None,
    };
    school.join(&digits, ty)
}

fn number(bits: u128) -> Value {
    Int::new(128, bits).into()
}

struct School<'b, 'f>(&'b mut Builder<'f>);

impl School<'_, '_> {
    fn binary(&mut self, op: BinOp, a: Value, b: Value) -> Value {
        self.0.binary(op, a, b).into()
    }

    /// The low and the high digit of an `i128`.
    fn split(&mut self, pair: Value) -> [Value; 2] {
        [self.binary(And, pair, number(DIGIT)), self.binary(LShr, pair, number(64))]
    }

    fn pair(&mut self, low: Value, high: Value) -> Value {
        let high = self.binary(Shl, high, number(64));
        self.binary(Or, high, low)
    }

    /// Those of an integer of any width, extended to an even number of them.
    fn digits(&mut self, value: Value, signed: bool) -> Option<Vec<Value>> {
        let ty = self.0.function().type_of(value);
        let parts = match width(ty) {
            Some(width) => {
                (0..width.div_ceil(128)).map(|index| field(self.0, value, index)).collect()
            }
            None => vec![ty.is_int().then_some(value)?],
        };
        let digits = |part| {
            let pair = resize(self.0, part, Type::I128, signed);
            self.split(pair)
        };
        Some(parts.into_iter().flat_map(digits).collect())
    }

    fn join(&mut self, digits: &[Value], ty: Type) -> Option<Value> {
        let types = width(ty).map(fields).or(ty.is_int().then(|| vec![ty]))?;
        let part = |(ty, two): (Type, &[Value])| {
            let pair = self.pair(two[0], two[1]);
            self.0.resize(pair, ty)
        };
        let parts: Vec<Value> = types.into_iter().zip(digits.chunks(2)).map(part).collect();
        Some(if ty.is_int() { parts[0] } else { assemble(self.0, ty, &parts) })
    }

    /// The digit that stands above all the others.
    fn fill(&mut self, digits: &[Value], signed: bool) -> Value {
        if !signed {
            return number(0);
        }
        let sign = self.binary(LShr, digits[digits.len() - 1], number(63));
        self.binary(Mul, sign, number(DIGIT))
    }

    fn add(&mut self, x: &[Value], y: &[Value], carry: u128) -> Vec<Value> {
        let mut carry = number(carry);
        let column = |(&x, &y)| {
            let (sum, digit);
            sum = [y, carry].into_iter().fold(x, |sum, term| self.binary(Add, sum, term));
            [digit, carry] = self.split(sum);
            digit
        };
        x.iter().zip(y).map(column).collect()
    }

    /// A product of two digits leaves room in an `i128` for two more to be added.
    fn multiply(&mut self, x: &[Value], y: &[Value]) -> Vec<Value> {
        let mut total = vec![number(0); x.len()];
        for (place, &factor) in y.iter().enumerate() {
            let row: Vec<Value> =
                x[..x.len() - place].iter().map(|&x| self.binary(Mul, x, factor)).collect();
            let sum = self.add(&total[place..], &row, 0);
            total.splice(place.., sum);
        }
        total
    }

    /// By an amount that is not known, it shifts or does not by each power of two.
    fn shift(&mut self, op: BinOp, mut digits: Vec<Value>, amount: Value) -> Vec<Value> {
        let (amount, bits) = (field(self.0, amount, 0), 64 * digits.len());
        if let Some(amount) = amount.as_int() {
            return self.shift_by(op, &digits, (amount.unsigned() % bits as u128) as isize);
        }
        for step in (0..=bits.ilog2()).map(|power| 1 << power) {
            let bit = self.binary(And, amount, number(step));
            let is_set = self.0.icmp(IntPredicate::Ne, bit, number(0));
            let shifted = self.shift_by(op, &digits, step as isize);
            digits = shifted
                .into_iter()
                .zip(digits)
                .map(|(new, old)| self.0.select(is_set, new, old).into())
                .collect();
        }
        digits
    }

    fn shift_by(&mut self, op: BinOp, digits: &[Value], amount: isize) -> Vec<Value> {
        let (fill, down) =
            (self.fill(digits, op == AShr), if op == Shl { -amount } else { amount });
        let at = |index: isize| {
            usize::try_from(index).map_or(number(0), |it| *digits.get(it).unwrap_or(&fill))
        };
        let digit = |index| {
            let low = index + down.div_euclid(64);
            let pair = self.pair(at(low), at(low + 1));
            let shifted = self.binary(LShr, pair, number(down.rem_euclid(64) as u128));
            self.binary(And, shifted, number(DIGIT))
        };
        (0..digits.len() as isize).map(digit).collect()
    }

    /// The highest fields that differ decide. Only the highest of all has a sign.
    fn compare(&mut self, test: IntPredicate, a: Value, b: Value) -> Option<Value> {
        let count = width(self.0.function().type_of(a))?.div_ceil(128);
        let unsigned = IntPredicate::from_keyword(&test.keyword().replace('s', "u"))?;
        (0..count).fold(None, |below: Option<Value>, index| {
            let (x, y) = (field(self.0, a, index), field(self.0, b, index));
            let here = self.0.icmp(if index + 1 == count { test } else { unsigned }, x, y);
            let Some(below) = below else { return Some(here.into()) };
            let is_tie = self.0.icmp(IntPredicate::Eq, x, y);
            Some(self.0.select(is_tie, below, here).into())
        })
    }
}
