//! The numbers that are worth trying.

use std::cell::OnceCell;

use fastrand::Rng;
use whittle_ir::{Const, Int, OrderedSet, Type};

use crate::ops::float::{decode, encode, sign_bit};
use crate::scalar::{lane_width, mask, signed};

/// The constants in some code.
#[derive(Clone, Default)]
pub(super) struct Numbers {
    pub constants: OrderedSet<Const>,
    pub divisors: OrderedSet<Int>,
}

/// For each type of number, the values to try, the simplest and most telling first.
pub(super) struct Pools {
    numbers: Numbers,
    /// By the width of an integer, and then for `float` and `double`. Each is made when first used.
    pools: Vec<OnceCell<Vec<u128>>>,
}

impl Pools {
    pub fn new(numbers: Numbers) -> Pools {
        Pools { numbers, pools: vec![OnceCell::new(); 131] }
    }

    pub fn of(&self, ty: Type) -> &[u128] {
        match ty {
            Type::Int(width) => self.pools[width as usize].get_or_init(|| self.integers(width)),
            Type::Float => self.pools[129].get_or_init(|| self.floats(32)),
            _ => self.pools[130].get_or_init(|| self.floats(64)),
        }
    }

    /// A number of any kind: small, from the pool, or random.
    pub fn any(&self, ty: Type, rng: &mut Rng) -> u128 {
        let (pool, width) = (self.of(ty), lane_width(ty));
        let random = |rng: &mut Rng| u128::from(rng.u64(..)) << 64 | u128::from(rng.u64(..));
        match rng.u8(..8) {
            0..2 => from_integer(ty, rng.i32(-4..12).into()),
            2..6 => pool[pick(rng, pool.len())],
            _ if ty.is_float() => encode((rng.f64() - 0.5) * f64::from(1 << rng.u8(..30)), width),
            6 => random(rng) & mask(width),
            _ => (signed(random(rng), width) >> rng.u32(..width)) as u128 & mask(width),
        }
    }

    fn integers(&self, width: u32) -> Vec<u128> {
        let (min, unsigned_max) = (signed(1 << (width - 1), width), mask(width));
        let mut pool: Vec<i128> = vec![0, 1, 2, -1, 3, min, !min];
        // A multiplication that stands in for a division is furthest off just below the last
        // multiple of the divisor.
        for divisor in &self.numbers.divisors {
            let sizes = [divisor.unsigned(), divisor.signed().unsigned_abs()];
            let narrow = mask(divisor.width().min(width));
            for (most, size) in
                [narrow, narrow >> 1].into_iter().zip(sizes).filter(|&(_, size)| size > 0)
            {
                let (multiple, rest) = ((most - most % size) as i128, most % size);
                let below = if rest == size - 1 { most as i128 } else { multiple.wrapping_sub(1) };
                pool.extend([below, below.wrapping_neg(), multiple, multiple.wrapping_neg()]);
            }
        }
        let constants = || self.numbers.constants.iter().filter_map(|constant| constant.as_int());
        pool.extend(constants().map(|constant| constant.signed()));
        pool.extend([4, 5, 7, 8, 9, -2, -3, -7, 15, 16, 17, 31, 32, 33]);
        for constant in constants() {
            let number = constant.signed();
            pool.extend([
                number.wrapping_sub(1),
                number.wrapping_add(1),
                constant.unsigned() as i128,
            ]);
        }
        pool.extend([
            min + 1,
            !min - 1,
            (unsigned_max / 3) as i128,
            width.into(),
            i128::from(width) - 1,
        ]);
        for bits in [7, 8, 15, 16, 31, 32, 63, 64, width / 2, width.saturating_sub(2)] {
            let power = 1i128 << bits;
            pool.extend([power, power - 1, -power, -power - 1]);
        }
        pool.extend(constants().map(|constant| constant.signed().wrapping_neg()));
        distinct(pool.into_iter().map(|number| number as u128 & unsigned_max))
    }

    fn floats(&self, width: u32) -> Vec<u128> {
        let mut numbers =
            vec![0.0, 1.0, 2.0, -1.0, -0.0, f64::INFINITY, 0.5, 3.0, 0.1, f64::NEG_INFINITY];
        numbers.extend(self.numbers.constants.iter().filter_map(|constant| match constant {
            Const::Float(constant) if !constant.to_f64().is_nan() => Some(constant.to_f64()),
            _ => None,
        }));
        let mut pool: Vec<u128> = numbers.iter().map(|&number| encode(number, width)).collect();
        let infinity = encode(f64::INFINITY, width);
        let neighbours: Vec<u128> =
            pool[10..].iter().flat_map(|&bits| [bits.wrapping_sub(1), bits + 1]).collect();
        pool.extend(
            neighbours
                .into_iter()
                .map(|bits| bits & mask(width))
                .filter(|&bits| !decode(bits, width).is_nan()),
        );
        pool.insert(5, infinity | infinity >> 1 & !sign_bit(width));
        let large =
            [16777216.0, 2147483648.0, -2147483649.0, 9007199254740992.0, 1e16, -1e16, 1e19];
        pool.extend(
            [-2.5, 1.5, 1.0 / 3.0, 1e-9].iter().chain(&large).map(|&number| encode(number, width)),
        );
        // The least and the greatest, and the one just above 1.
        pool.extend([1, infinity - 1, (infinity - 1) | sign_bit(width), encode(1.0, width) + 1]);
        distinct(pool.into_iter())
    }
}

fn distinct(values: impl Iterator<Item = u128>) -> Vec<u128> {
    values.collect::<OrderedSet<_>>().into_iter().collect()
}

/// `number` as an integer or a floating-point number of type `ty`.
pub(super) fn from_integer(ty: Type, number: i64) -> u128 {
    let width = lane_width(ty);
    if ty.is_float() { encode(number as f64, width) } else { number as u128 & mask(width) }
}

/// An index below `len`. `Rng::usize` would differ between 32-bit and 64-bit hosts.
pub(super) fn pick(rng: &mut Rng, len: usize) -> usize {
    rng.u32(..len as u32) as usize
}
