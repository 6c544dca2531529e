//! Integer arithmetic, as the circuits of a first course on hardware.

use std::iter::{repeat, zip};

use super::{Bit, Circuit, Word};

/// The low `width` bits of `number`.
pub fn constant(number: u128, width: usize) -> Word {
    (0..width).map(|index| (index < 128 && number >> index & 1 == 1).into()).collect()
}

/// The number that `word` always is, if there is one.
pub fn known(word: &[Bit]) -> Option<u128> {
    let is_known = |bit: Bit| bit == Bit::TRUE || bit == Bit::FALSE;
    let push =
        |high: u128, &bit: &Bit| is_known(bit).then(|| high << 1 | u128::from(bit == Bit::TRUE));
    word.iter().rev().try_fold(0, push)
}

pub fn sign(word: &[Bit]) -> Bit {
    word[word.len() - 1]
}

/// `word` cut off at `width`, or filled up with zeros.
pub fn resized(word: &[Bit], width: usize) -> Word {
    word.iter().copied().chain(repeat(Bit::FALSE)).take(width).collect()
}

/// `word` cut off at `width`, or filled up with its sign.
pub fn sign_extended(word: &[Bit], width: usize) -> Word {
    word.iter().copied().chain(repeat(sign(word))).take(width).collect()
}

impl Circuit {
    pub fn bitwise(&self, a: &[Bit], b: &[Bit], gate: fn(&Self, Bit, Bit) -> Bit) -> Word {
        zip(a, b).map(|(&a, &b)| gate(self, a, b)).collect()
    }

    /// `yes` if `test` is true, and else `no`.
    pub fn choose(&self, test: Bit, yes: &[Bit], no: &[Bit]) -> Word {
        zip(yes, no).map(|(&yes, &no)| self.mux(test, yes, no)).collect()
    }

    pub fn is_zero(&self, word: &[Bit]) -> Bit {
        !self.any(word.iter().copied())
    }

    /// Whether `word` is a multiple of `align`, which is a power of two.
    pub fn is_aligned(&self, word: &[Bit], align: u64) -> Bit {
        self.is_zero(&word[..align.ilog2() as usize])
    }

    pub fn equal(&self, a: &[Bit], b: &[Bit]) -> Bit {
        self.all(zip(a, b).map(|(&a, &b)| !self.xor(a, b)))
    }

    pub fn is(&self, word: &[Bit], number: u128) -> Bit {
        self.equal(word, &constant(number, word.len()))
    }

    /// `a < b`, for unsigned numbers: the highest bit in which they differ decides.
    pub fn below(&self, a: &[Bit], b: &[Bit]) -> Bit {
        zip(a, b).fold(Bit::FALSE, |lower, (&a, &b)| self.mux(self.xor(a, b), b, lower))
    }

    /// `a < b`, for signed numbers.
    pub fn less(&self, a: &[Bit], b: &[Bit]) -> Bit {
        self.xor(self.below(a, b), self.xor(sign(a), sign(b)))
    }

    /// `a + b + carry`, and the carry out of that.
    pub fn add_carrying(&self, a: &[Bit], b: &[Bit], mut carry: Bit) -> (Word, Bit) {
        let digit = |(&a, &b): (&Bit, &Bit)| {
            let differ = self.xor(a, b);
            let sum = self.xor(differ, carry);
            carry = self.mux(differ, carry, a.min(b));
            sum
        };
        (zip(a, b).map(digit).collect(), carry)
    }

    pub fn add(&self, a: &[Bit], b: &[Bit]) -> Word {
        self.add_carrying(a, b, Bit::FALSE).0
    }

    pub fn subtract(&self, a: &[Bit], b: &[Bit]) -> Word {
        self.add_carrying(a, &Word::from_iter(b.iter().map(|&bit| !bit)), Bit::TRUE).0
    }

    /// `-word` if `negate` is true. The bits above the lowest that is set are flipped.
    pub fn negate_if(&self, negate: Bit, word: &[Bit]) -> Word {
        let flip = |is_past: &mut Bit, &bit: &Bit| {
            let flipped = self.xor(bit, self.and(negate, *is_past));
            *is_past = self.or(*is_past, bit);
            Some(flipped)
        };
        word.iter().scan(Bit::FALSE, flip).collect()
    }

    pub fn magnitude(&self, word: &[Bit]) -> Word {
        self.negate_if(sign(word), word)
    }

    /// Long multiplication. The operands are put in order, so that `a * b` and `b * a` are one.
    pub fn multiply(&self, a: &[Bit], b: &[Bit]) -> Word {
        let key = |word| (<[Bit]>::iter(word).filter(|&&bit| bit != Bit::FALSE).count(), word);
        let (rows, row) = if key(a) <= key(b) { (a, b) } else { (b, a) };
        let mut product = constant(0, a.len());
        for (shift, &digit) in rows.iter().enumerate().filter(|(_, digit)| **digit != Bit::FALSE) {
            let row: Word =
                row[..a.len() - shift].iter().map(|&bit| self.and(digit, bit)).collect();
            let high = self.add(&product[shift..], &row);
            product[shift..].copy_from_slice(&high);
        }
        product
    }

    /// Long division of unsigned numbers: the quotient and the remainder, unless `b` is zero.
    pub fn divide(&self, a: &[Bit], b: &[Bit]) -> (Word, Word) {
        // A remainder is no wider than its divisor, which is often a small constant.
        let width = b.iter().rposition(|&bit| bit != Bit::FALSE).map_or(0, |top| top + 1);
        let divisor = resized(b, width + 1);
        let (mut quotient, mut rest) = (a.to_vec(), constant(0, width + 1));
        for digit in quotient.iter_mut().rev() {
            rest = [&[*digit], &rest[..width]].concat();
            *digit = !self.below(&rest, &divisor);
            rest = self.choose(*digit, &self.subtract(&rest, &divisor), &rest);
        }
        (quotient, resized(&rest[..width], a.len()))
    }

    /// Shifts `fill` in from the top, by any distance.
    pub fn shift_right(&self, word: &[Bit], distance: &[Bit], fill: Bit) -> Word {
        distance.iter().enumerate().fold(word.to_vec(), |word, (power, &is_set)| {
            let kept = word.iter().copied().skip(1 << power.min(16));
            self.choose(is_set, &Word::from_iter(kept.chain(repeat(fill)).take(word.len())), &word)
        })
    }

    pub fn shift_left(&self, word: &[Bit], distance: &[Bit]) -> Word {
        let reversed = |word: &[Bit]| Word::from_iter(word.iter().rev().copied());
        reversed(&self.shift_right(&reversed(word), distance, Bit::FALSE))
    }

    /// How many of `bits` are set, in `width` bits.
    pub fn count_ones(&self, bits: &[Bit], width: usize) -> Word {
        let count = match bits {
            [] | [_] => bits.to_vec(),
            _ => {
                let (low, high) = bits.split_at(bits.len() / 2);
                let enough = bits.len().ilog2() as usize + 1;
                self.add(&self.count_ones(low, enough), &self.count_ones(high, enough))
            }
        };
        resized(&count, width)
    }

    /// How many of `bits` come before the first that is set, in `width` bits.
    pub fn count_zeros(
        &self,
        bits: impl DoubleEndedIterator<Item = Bit> + ExactSizeIterator,
        width: usize,
    ) -> Word {
        let none = constant(bits.len() as u128, width);
        let first =
            |later: Word, (index, bit)| self.choose(bit, &constant(index as u128, width), &later);
        bits.enumerate().rev().fold(none, first)
    }
}
