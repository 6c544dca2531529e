//! Division by a constant with no search, and with a multiplier that always fits (Robison, 2005).
//!
//! For `N` bits, take the shift `k = N + floor(log2 d)`: the longest at which `2^k / d` has `N`
//! bits. The errors of rounding that up and down add up to `d`, so one of them is at most
//! `2^(k - N)`, which is too little to change a quotient. Rounded up, it multiplies `x`. Rounded
//! down, it multiplies `x + 1`, which makes up for what it lacks. A dividend with a bit to spare,
//! as a signed or a halved one has, can always round up.

use whittle_pass::*;

/// Replaces each division and remainder by a constant of 8 to 64 bits.
pub fn run(f: &mut Function, _cx: &Context) {
    for block in f.reverse_postorder() {
        for inst in f.insts_in(block) {
            if let Op::Binary(op, x, divisor) = f[inst]
                && op.is_division()
                && let Some(d) = divisor.as_int()
                && !d.is_zero()
                && (8..=64).contains(&d.width())
            {
                let is_exact = f.flags(inst).contains(Flags::EXACT);
                let mut code = Code { build: f.before(inst), width: d.width() };
                let result = code.divide(op, is_exact, x, d);
                f.replace(inst, result);
            }
        }
    }
}

/// Builds what takes the place of one division of `width` bits.
struct Code<'f> {
    build: Builder<'f>,
    width: u32,
}

impl Code<'_> {
    fn divide(&mut self, op: BinOp, is_exact: bool, x: Value, d: Int) -> Value {
        match op {
            BinOp::UDiv if is_exact => self.exact(BinOp::LShr, x, d.unsigned() as i128),
            BinOp::SDiv if is_exact => self.exact(BinOp::AShr, x, d.signed()),
            BinOp::UDiv => self.unsigned(x, d.unsigned()),
            BinOp::URem if d.unsigned().is_power_of_two() => {
                self.binary(BinOp::And, x, Int::new(self.width, d.unsigned() - 1))
            }
            _ => {
                // These read `x` twice, and two reads of an `undef` need not agree.
                let x = self.build.insert(Op::Freeze(x)).into();
                let quotient = match op {
                    BinOp::URem => self.unsigned(x, d.unsigned()),
                    _ => self.signed(x, d.signed()),
                };
                if op == BinOp::SDiv {
                    return quotient;
                }
                let multiple = self.binary(BinOp::Mul, quotient, d);
                self.binary(BinOp::Sub, x, multiple)
            }
        }
    }

    /// `x / d`, which reads `x` only once.
    fn unsigned(&mut self, x: Value, d: u128) -> Value {
        let width = self.width;
        if d.is_power_of_two() {
            return self.shift(BinOp::LShr, x, width, d.ilog2());
        }
        if d.ilog2() == width - 1 {
            let goes_once = self.build.icmp(IntPredicate::Uge, x, Int::new(width, d));
            return self.build.cast(CastOp::ZExt, goes_once, Type::Int(width)).into();
        }
        let can_round_up = can_round_up(width, d);
        // Shifting the twos out leaves a dividend with a bit to spare.
        let twos = if can_round_up { 0 } else { d.trailing_zeros() };
        let rounds_down = !can_round_up && twos == 0;
        let (x, d) = (self.shift(BinOp::LShr, x, width, twos), d >> twos);

        let (k, below) = reciprocal(width, d);
        let multiplier = Int::new(2 * width, if rounds_down { below } else { below + 1 });
        let mut product = self.wide_product(CastOp::ZExt, x, multiplier);
        if rounds_down {
            // `x + 1` might wrap in its own width, but `x * m + m` cannot in twice that.
            product = self.binary(BinOp::Add, product, multiplier);
        }
        self.top_of(BinOp::LShr, product, k)
    }

    /// `x / d`, rounded toward zero. `x` must be frozen.
    fn signed(&mut self, x: Value, d: i128) -> Value {
        let (width, size) = (self.width, d.unsigned_abs());
        let quotient = if size == 1 {
            x
        } else if size.is_power_of_two() {
            // Adding `size - 1` to a negative dividend makes the shift round it up.
            let sign = self.shift(BinOp::AShr, x, width, width - 1);
            let bias = self.shift(BinOp::LShr, sign, width, width - size.ilog2());
            let biased = self.binary(BinOp::Add, x, bias);
            self.shift(BinOp::AShr, biased, width, size.ilog2())
        } else {
            let (k, below) = reciprocal(width, size);
            let product = self.wide_product(CastOp::SExt, x, Int::new(2 * width, below + 1));
            let floor = self.top_of(BinOp::AShr, product, k);
            // Every negative dividend comes out 1 too low.
            let is_negative = self.shift(BinOp::LShr, x, width, width - 1);
            self.binary(BinOp::Add, floor, is_negative)
        };
        if d < 0 { self.binary(BinOp::Sub, Int::new(width, 0).into(), quotient) } else { quotient }
    }

    /// `x / d`, where `x` is a multiple of `d`.
    fn exact(&mut self, shift: BinOp, x: Value, d: i128) -> Value {
        let twos = d.trailing_zeros();
        let x = self.shift(shift, x, self.width, twos);
        match d >> twos {
            1 => x,
            odd => self.binary(BinOp::Mul, x, Int::new(self.width, inverse(odd as u64).into())),
        }
    }

    fn wide_product(&mut self, extend: CastOp, x: Value, multiplier: Int) -> Value {
        let wide = self.build.cast(extend, x, multiplier.ty());
        self.binary(BinOp::Mul, wide.into(), multiplier)
    }

    /// A wide product without its low `k` bits, back in the narrow type.
    fn top_of(&mut self, shift: BinOp, product: Value, k: u32) -> Value {
        let top = self.shift(shift, product, 2 * self.width, k);
        self.build.cast(CastOp::Trunc, top, Type::Int(self.width)).into()
    }

    fn shift(&mut self, op: BinOp, x: Value, width: u32, amount: u32) -> Value {
        if amount == 0 { x } else { self.binary(op, x, Int::new(width, amount.into())) }
    }

    fn binary(&mut self, op: BinOp, left: Value, right: impl Into<Value>) -> Value {
        self.build.binary(op, left, right).into()
    }
}

/// The shift `k` for `d`, which is no power of two, and `2^k / d` rounded down.
fn reciprocal(width: u32, d: u128) -> (u32, u128) {
    let k = width + d.ilog2();
    (k, (1 << k) / d)
}

/// Whether the reciprocal, rounded up, is right for every unsigned dividend. It is enough to try
/// the largest that is 1 below a multiple of `d`.
fn can_round_up(width: u32, d: u128) -> bool {
    let (k, below) = reciprocal(width, d);
    let excess = (below + 1) * d - (1 << k);
    let hardest = (1 << width) / d * d - 1;
    excess * hardest < 1 << k
}

/// The number whose product with `odd` wraps around to 1, found a bit at a time.
fn inverse(odd: u64) -> u64 {
    let mut inverse: u64 = 1;
    for bit in 1..u64::BITS {
        // Setting this bit of the inverse flips the same bit of the product, and none below it.
        inverse |= odd.wrapping_mul(inverse) & (1 << bit);
    }
    inverse
}
