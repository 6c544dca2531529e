//! What a vector instruction computes from: its sources, seen as lanes.

use std::cmp::Ordering;

use super::{get, mask, signed};

/// The bytes of a `%ymm` register.
pub(crate) type Vector = [u8; 32];

/// Gives one lane of a result, by its number. Bits above the lane are ignored.
pub(crate) type Lane = fn(&Sources, usize) -> u64;

pub(crate) struct Sources {
    /// The first source, which without the `v` prefix is the destination.
    pub a: Vector,
    /// The second or only source.
    pub b: Vector,
    /// An immediate or a mask.
    pub c: Vector,
    /// The bytes in a lane of the result.
    pub size: u8,
    /// The bytes in the operand that `b` came from.
    pub b_bytes: usize,
}

/// A lane of `size` bytes.
pub(super) fn lane(vector: &Vector, size: u8, index: usize) -> u64 {
    get(&vector[index * size as usize..][..size as usize])
}

/// A lane of ones or of zeros.
pub(super) fn all(holds: bool) -> u64 {
    if holds { u64::MAX } else { 0 }
}

impl Sources {
    pub(super) fn a(&self, i: usize) -> u64 {
        lane(&self.a, self.size, i)
    }

    pub(super) fn b(&self, i: usize) -> u64 {
        lane(&self.b, self.size, i)
    }

    pub(super) fn signed_a(&self, i: usize) -> i64 {
        signed(self.a(i), self.size)
    }

    pub(super) fn signed_b(&self, i: usize) -> i64 {
        signed(self.b(i), self.size)
    }

    /// A lane of `b`, where its lanes have another size than the result's.
    pub(super) fn b_of(&self, size: u8, i: usize) -> u64 {
        lane(&self.b, size, i)
    }

    pub(super) fn imm(&self) -> usize {
        self.c[0].into()
    }

    /// The lanes in 128 bits. Most shuffles keep the two halves of a `%ymm` apart.
    pub(super) fn per_half(&self) -> usize {
        16 / self.size as usize
    }

    /// The first lane of the half that lane `i` is in.
    pub(super) fn half(&self, i: usize) -> usize {
        i - i % self.per_half()
    }

    pub(super) fn either(&self, from_b: bool, i: usize) -> u64 {
        if from_b { self.b(i) } else { self.a(i) }
    }

    /// Lane `index` of the half of `b` that lane `i` is in, or zero if there is no such lane.
    pub(super) fn b_in_half(&self, i: usize, index: usize) -> u64 {
        if index < self.per_half() { self.b(self.half(i) + index) } else { 0 }
    }

    /// The same for `a`.
    pub(super) fn a_in_half(&self, i: usize, index: usize) -> u64 {
        if index < self.per_half() { self.a(self.half(i) + index) } else { 0 }
    }

    /// The two bits of the immediate that are for lane `i`.
    pub(super) fn choice(&self, i: usize) -> usize {
        self.imm() >> (i % 4 * 2) & 3
    }

    /// `a` and `b` in turns, from the low (0) or high (1) part of each half.
    pub(super) fn unpack(&self, i: usize, part: usize) -> u64 {
        self.either(i % 2 == 1, self.half(i) + (part * self.per_half() + i % self.per_half()) / 2)
    }

    /// The two lanes that a horizontal operation joins into lane `i`.
    pub(super) fn neighbours(&self, i: usize) -> (u64, u64) {
        let (place, lanes) = (2 * (i % self.per_half()), self.per_half());
        let first = self.half(i) + place % lanes;
        (self.either(place >= lanes, first), self.either(place >= lanes, first + 1))
    }

    /// The signed number of twice the size that is packed into lane `i`.
    pub(super) fn packed(&self, i: usize) -> i64 {
        let (low, high) = self.neighbours(i);
        signed(high << (8 * self.size) | low, 2 * self.size)
    }

    pub(super) fn clamp_signed(&self, number: i64) -> u64 {
        let most = (mask(self.size) >> 1) as i64;
        number.clamp(!most, most) as u64
    }

    pub(super) fn clamp_unsigned(&self, number: i64) -> u64 {
        number.clamp(0, mask(self.size) as i64) as u64
    }

    /// The top bit of each lane of `b` of `size` bytes.
    pub(super) fn signs(&self, size: u8) -> u64 {
        let lanes = 0..self.b_bytes / size as usize;
        lanes.map(|i| u64::from(signed(self.b_of(size, i), size) < 0) << i).sum()
    }

    /// The flags of `ptest` and its kin, which look at these bits of each lane.
    pub(super) fn test(&self, bits: u64) -> u64 {
        let lanes = 0..self.b_bytes / self.size as usize;
        let none = |flip: u64| lanes.clone().all(|i| (self.a(i) ^ flip) & self.b(i) & bits == 0);
        u64::from(none(0)) << 6 | u64::from(none(u64::MAX))
    }

    pub(super) fn order(&self, i: usize) -> Option<Ordering> {
        number(self.a(i), self.size).partial_cmp(&number(self.b(i), self.size))
    }

    pub(super) fn compare(&self, i: usize, predicate: usize) -> u64 {
        // For each predicate, the outcomes in which it holds: 1 less, 2 equal, 4 more, 8 unordered.
        const HOLDS: [u8; 16] = [2, 1, 3, 8, 13, 14, 12, 7, 10, 9, 11, 0, 5, 6, 4, 15];
        let outcome = self.order(i).map_or(3, |order| order as i8 + 1);
        all(HOLDS[predicate] >> outcome & 1 == 1)
    }

    /// An operation on two floating-point lanes. Hosts differ in NaNs, so those are made by hand.
    /// A `float` may go by way of `double`, which has enough digits to round the same.
    pub(super) fn float(&self, (a, b): (u64, u64), op: fn(f64, f64) -> f64) -> u64 {
        let (x, y) = (number(a, self.size), number(b, self.size));
        let (quiet, invalid) =
            if self.size == 4 { (1 << 22, 0xFFC << 20) } else { (1 << 51, 0xFFF8 << 48) };
        match op(x, y) {
            _ if x.is_nan() => a | quiet,
            _ if y.is_nan() => b | quiet,
            result if result.is_nan() => invalid,
            result if self.size == 4 => (result as f32).to_bits().into(),
            result => result.to_bits(),
        }
    }

    pub(super) fn both(&self, i: usize) -> (u64, u64) {
        (self.a(i), self.b(i))
    }

    pub(super) fn round(&self, i: usize) -> u64 {
        let modes: [fn(f64, f64) -> f64; 4] =
            [|x, _| x.round_ties_even(), |x, _| x.floor(), |x, _| x.ceil(), |x, _| x.trunc()];
        self.float((self.b(i), 0), modes[if self.imm() & 4 == 0 { self.imm() & 3 } else { 0 }])
    }

    /// Lane `i` of `b`, a floating-point number of `size` bytes, as an integer. One that does not
    /// fit gives the most negative.
    pub(super) fn integer(&self, size: u8, i: usize, round: fn(f64) -> f64) -> u64 {
        let Some(bits) = self.b_if_there(size, i) else { return 0 };
        let (whole, least) = (round(number(bits, size)), 1_u64 << (8 * self.size - 1));
        if (-(least as f64)..least as f64).contains(&whole) { whole as i64 as u64 } else { least }
    }

    /// Lane `i` of `b`, an integer of `size` bytes, as a floating-point number.
    pub(super) fn real(&self, size: u8, i: usize) -> u64 {
        let whole = signed(self.b_of(size, i), size);
        if self.size == 4 { (whole as f32).to_bits().into() } else { (whole as f64).to_bits() }
    }

    pub(super) fn widened(&self, i: usize) -> u64 {
        let bits = self.b_of(4, i);
        match number(bits, 4) {
            x if x.is_nan() => bits >> 31 << 63 | 0x7FF8 << 48 | (bits & 0x7F_FFFF) << 29,
            x => x.to_bits(),
        }
    }

    pub(super) fn narrowed(&self, i: usize) -> u64 {
        let bits = self.b_if_there(8, i).unwrap_or(0);
        match number(bits, 8) {
            x if x.is_nan() => bits >> 63 << 31 | 0x7FC << 20 | bits >> 29 & 0x7F_FFFF,
            x => (x as f32).to_bits().into(),
        }
    }

    /// Nothing for the lanes that a narrowing conversion clears.
    fn b_if_there(&self, size: u8, i: usize) -> Option<u64> {
        (i * usize::from(size) < self.b_bytes).then(|| self.b_of(size, i))
    }
}

fn number(bits: u64, size: u8) -> f64 {
    if size == 4 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}
