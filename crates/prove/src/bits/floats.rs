//! IEEE 754 arithmetic on words of 32 or 64 bits, rounded to the nearest and then to even.
//!
//! Each operation takes its operands apart, works on exact integers, and rounds once. Where the
//! result is a NaN it is some NaN, and which one is for the caller to say.

use super::{Bit, Circuit, Word, constant, resized, sign};

/// The width of an exponent while it is worked on, as a signed number.
const EXPONENT: usize = 16;

/// What kind of number a float is.
pub struct Class {
    pub negative: Bit,
    pub nan: Bit,
    pub infinite: Bit,
    pub zero: Bit,
    /// It is zero or subnormal.
    pub tiny: Bit,
}

/// `digits * 2^exponent`
struct Exact {
    digits: Word,
    exponent: Word,
}

/// The bits of the fraction, in a float of `width` bits.
pub fn fraction_bits(width: usize) -> usize {
    if width == 32 { 23 } else { 52 }
}

/// The fraction of a float, and its biased exponent.
fn fields(float: &[Bit]) -> (&[Bit], &[Bit]) {
    float[..float.len() - 1].split_at(fraction_bits(float.len()))
}

/// The exponent of the last digit of the smallest float.
fn least_exponent(width: usize) -> Word {
    small(if width == 32 { -149 } else { -1074 })
}

fn small(number: i128) -> Word {
    constant(number as u128, EXPONENT)
}

impl Circuit {
    pub fn classify(&self, float: &[Bit]) -> Class {
        let (fraction, exponent) = fields(float);
        let (is_round, tiny) = (self.is_zero(fraction), self.is_zero(exponent));
        let is_special = self.all(exponent.iter().copied());
        Class {
            negative: sign(float),
            nan: self.and(is_special, !is_round),
            infinite: self.and(is_special, is_round),
            zero: self.and(tiny, is_round),
            tiny,
        }
    }

    /// Whether `a` is equal to `b`, greater, less, and unordered. Just one is true.
    pub fn float_order(&self, a: &[Bit], b: &[Bit]) -> [Bit; 4] {
        let unordered = self.or(self.classify(a).nan, self.classify(b).nan);
        let [a, b] =
            [a, b].map(|it| self.negate_if(sign(it), &resized(&it[..it.len() - 1], it.len())));
        let [equal, greater, less] = [self.equal(&a, &b), self.less(&b, &a), self.less(&a, &b)]
            .map(|holds| self.and(holds, !unordered));
        [equal, greater, less, unordered]
    }

    pub fn float_add(&self, a: &[Bit], b: &[Bit]) -> Word {
        let magnitude = ..a.len() - 1;
        let is_swapped = self.below(&a[magnitude], &b[magnitude]);
        let (large, little) = (self.choose(is_swapped, b, a), self.choose(is_swapped, a, b));
        let (x, y) = (self.unpack(&large), self.unpack(&little));
        // Three more digits below are enough to round by, and one above takes the carry.
        let [x_digits, y_digits] =
            [&x, &y].map(|it| [&[Bit::FALSE; 3], &it.digits[..], &[Bit::FALSE]].concat());
        let aligned = self.shift_keeping_trace(&y_digits, &self.subtract(&x.exponent, &y.exponent));
        let opposed = self.xor(sign(a), sign(b));
        let digits = self.add(&x_digits, &self.negate_if(opposed, &aligned));
        let negative = self.and(sign(&large), !self.and(opposed, self.is_zero(&digits)));
        let sum = Exact { digits, exponent: self.subtract(&x.exponent, &small(3)) };

        let (x, y) = (self.classify(a), self.classify(b));
        let nan = self.any([x.nan, y.nan, self.all([x.infinite, y.infinite, opposed])]);
        self.pack(negative, sum, nan, self.or(x.infinite, y.infinite), a.len())
    }

    pub fn float_multiply(&self, a: &[Bit], b: &[Bit]) -> Word {
        let (x, y) = (self.unpack(a), self.unpack(b));
        let [x_digits, y_digits] = [&x, &y].map(|it| resized(&it.digits, 2 * it.digits.len()));
        let digits = self.multiply(&x_digits, &y_digits);
        let product = Exact { digits, exponent: self.add(&x.exponent, &y.exponent) };

        let (x, y) = (self.classify(a), self.classify(b));
        let infinite = self.or(x.infinite, y.infinite);
        let nan = self.any([x.nan, y.nan, self.and(infinite, self.or(x.zero, y.zero))]);
        self.pack(self.xor(x.negative, y.negative), product, nan, infinite, a.len())
    }

    pub fn float_divide(&self, a: &[Bit], b: &[Bit]) -> Word {
        let [x, y] = [a, b].map(|it| self.normalized(self.unpack(it)));
        let (x_class, y_class) = (self.classify(a), self.classify(b));
        let more = x.digits.len() + 2;
        let (quotient, rest) = self.divide(&[constant(0, more), x.digits].concat(), &y.digits);
        let digits = [&[!self.is_zero(&rest)], &quotient[..more + 1]].concat();
        let digits = digits.iter().map(|&bit| self.and(bit, !y_class.infinite)).collect();
        let exponent =
            self.subtract(&self.subtract(&x.exponent, &y.exponent), &small(more as i128 + 1));

        let (x, y) = (x_class, y_class);
        let nan =
            self.any([x.nan, y.nan, self.and(x.zero, y.zero), self.and(x.infinite, y.infinite)]);
        let (negative, infinite) = (self.xor(x.negative, y.negative), self.or(x.infinite, y.zero));
        self.pack(negative, Exact { digits, exponent }, nan, infinite, a.len())
    }

    /// `fptrunc` and `fpext`.
    pub fn float_resize(&self, float: &[Bit], width: usize) -> Word {
        let Class { negative, nan, infinite, .. } = self.classify(float);
        self.pack(negative, self.unpack(float), nan, infinite, width)
    }

    pub fn float_from_integer(&self, negative: Bit, magnitude: &[Bit], width: usize) -> Word {
        let number = Exact { digits: magnitude.to_vec(), exponent: small(0) };
        self.pack(negative, number, Bit::FALSE, Bit::FALSE, width)
    }

    /// The magnitude of `float`, rounded toward zero, and whether that fits in `width` bits.
    pub fn float_to_integer(&self, float: &[Bit], width: usize) -> (Word, Bit) {
        let (Exact { digits, exponent }, class) = (self.unpack(float), self.classify(float));
        let distance = self.subtract(&small(width as i128), &exponent);
        let whole = self.shift_right(&[constant(0, width), digits].concat(), &distance, Bit::FALSE);
        let fits = [!class.nan, !class.infinite, !sign(&distance), self.is_zero(&whole[width..])];
        (whole[..width].to_vec(), self.all(fits))
    }

    fn unpack(&self, float: &[Bit]) -> Exact {
        let (fraction, field) = fields(float);
        let is_normal = !self.is_zero(field);
        let steps = self.subtract(&resized(field, EXPONENT), &resized(&[is_normal], EXPONENT));
        let exponent = self.add(&steps, &least_exponent(float.len()));
        Exact { digits: [fraction, &[is_normal]].concat(), exponent }
    }

    /// The same number, with its top digit set unless it is zero.
    fn normalized(&self, Exact { digits, exponent }: Exact) -> Exact {
        let zeros = self.count_zeros(digits.iter().rev().copied(), EXPONENT);
        Exact {
            digits: self.shift_left(&digits, &zeros),
            exponent: self.subtract(&exponent, &zeros),
        }
    }

    /// Shifts right, and sets the last digit if any that was set is lost.
    fn shift_keeping_trace(&self, digits: &[Bit], distance: &[Bit]) -> Word {
        let mut shifted = self.shift_right(digits, distance, Bit::FALSE);
        let stay = self.shift_left(&vec![Bit::TRUE; digits.len()], distance);
        let is_inexact =
            self.any(digits.iter().zip(stay).map(|(&bit, stays)| self.and(bit, !stays)));
        shifted[0] = self.or(shifted[0], is_inexact);
        shifted
    }

    /// The float of `width` bits that is nearest to `number`, unless it is to be a NaN or infinite.
    fn pack(&self, negative: Bit, number: Exact, nan: Bit, infinite: Bit, width: usize) -> Word {
        let fraction = fraction_bits(width);
        let digits = resized(&number.digits, number.digits.len().max(fraction + 3));
        let Exact { digits, exponent } = self.normalized(Exact { digits, ..number });
        let dropped = digits.len() - fraction - 1;

        // How many doublings the last digit that is kept is above that of a subnormal number.
        let steps =
            self.subtract(&self.add(&exponent, &small(dropped as i128)), &least_exponent(width));
        let is_tiny = self.or(sign(&steps), !sign(&digits));
        let distance = self.choose(is_tiny, &self.magnitude(&steps), &small(0));
        let steps = self.choose(is_tiny, &small(0), &steps);
        let digits = self.shift_keeping_trace(&digits, &distance);
        let (lost, kept) = digits.split_at(dropped);
        let goes_up = self.and(sign(lost), self.or(kept[0], !self.is_zero(&lost[..dropped - 1])));

        // The top digit adds one to the exponent's field, and a carry from rounding one more.
        let wide = fraction + EXPONENT;
        let field = [constant(0, fraction), steps].concat();
        let (bits, _) = self.add_carrying(&field, &resized(kept, wide), goes_up);
        let infinity = [constant(0, fraction), vec![Bit::TRUE; width - 1 - fraction]].concat();
        let is_finite = self.all([!nan, !infinite, self.below(&bits, &resized(&infinity, wide))]);
        let mut bits = self.choose(is_finite, &bits, &infinity);
        bits[fraction - 1] = self.or(bits[fraction - 1], nan);
        [bits, vec![negative]].concat()
    }
}
