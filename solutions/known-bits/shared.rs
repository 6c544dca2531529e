//! What is known of the bits of one integer, and the result of `known-bits`.

use std::fmt;

use whittle_pass::*;

/// A number with its lowest `count` bits set. The count may be anything.
pub fn low_bits(count: u32) -> u128 {
    u128::MAX.checked_shr(128 - count.min(128)).unwrap_or(0)
}

/// The bits of an integer that are surely clear, and those that are surely set, unless it is poison.
/// It displays as `01??`. A bit that is in both shows as `!`, and says that there is no such number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    /// Those that are 0.
    pub zeros: u128,
    /// Those that are 1.
    pub ones: u128,
    /// How many bits the integer has, from 1 to 128.
    pub width: u32,
}

impl Bits {
    /// Drops what the masks have beyond `width`.
    pub fn new(width: u32, zeros: u128, ones: u128) -> Bits {
        Bits { zeros: zeros & low_bits(width), ones: ones & low_bits(width), width }
    }

    /// Any number.
    pub fn unknown(width: u32) -> Bits {
        Bits { zeros: 0, ones: 0, width }
    }

    /// Just this number.
    pub fn exactly(number: Int) -> Bits {
        Bits::new(number.width(), !number.unsigned(), number.unsigned())
    }

    /// The number, if all of its bits are known.
    pub fn constant(self) -> Option<Int> {
        (self.min() == self.max()).then(|| Int::new(self.width, self.ones))
    }

    /// The least that it can be, read as unsigned.
    pub fn min(self) -> u128 {
        self.ones
    }

    /// The most that it can be, read as unsigned. These are also the bits that may be set.
    pub fn max(self) -> u128 {
        !self.zeros & low_bits(self.width)
    }

    /// A mask of the sign bit.
    pub fn sign_bit(self) -> u128 {
        1 << (self.width - 1)
    }

    /// Whether the sign bit is surely clear.
    pub fn is_non_negative(self) -> bool {
        self.zeros & self.sign_bit() != 0
    }

    /// Whether nothing above the lowest `count` bits can be set.
    pub fn fits(self, count: u32) -> bool {
        self.max() <= low_bits(count)
    }

    /// What is known once the sign bit is flipped, which turns signed order into unsigned order.
    pub fn with_sign_flipped(self) -> Bits {
        let moved = (self.zeros | self.ones) & self.sign_bit();
        Bits::new(self.width, self.zeros ^ moved, self.ones ^ moved)
    }

    /// The least and the most that it can be in one reading.
    pub fn range(self, sign: Sign) -> IntRange {
        let (width, flipped) = (self.width, self.with_sign_flipped());
        let signed = |bits| Int::new(width, bits ^ self.sign_bit()).signed();
        match sign {
            Sign::Signed => {
                IntRange::from_signed(width, signed(flipped.min()), signed(flipped.max()))
            }
            Sign::Unsigned => IntRange::from_unsigned(width, self.min(), self.max()),
        }
    }

    /// What holds of a value that may be either: the meet.
    pub fn either(self, other: Bits) -> Bits {
        Bits::new(self.width, self.zeros & other.zeros, self.ones & other.ones)
    }

    /// What holds of a value of which both are true.
    pub fn both(self, other: Bits) -> Bits {
        Bits::new(self.width, self.zeros | other.zeros, self.ones | other.ones)
    }

    /// All that can be known at `width`, counting with the digits `0`, `1` and `?`.
    fn all(width: u32) -> Vec<Bits> {
        let longer = |shorter: Vec<Bits>, _| {
            let with =
                |it: Bits, (zero, one)| Bits::new(width, it.zeros << 1 | zero, it.ones << 1 | one);
            shorter
                .into_iter()
                .flat_map(|it| [(1, 0), (0, 1), (0, 0)].map(|digit| with(it, digit)))
                .collect()
        };
        (0..width).fold(vec![Bits::unknown(width)], longer)
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (0..self.width).rev().try_for_each(|bit| {
            out.write_str(match (self.zeros >> bit & 1, self.ones >> bit & 1) {
                (0, 0) => "?",
                (_, 0) => "0",
                (0, _) => "1",
                _ => "!",
            })
        })
    }
}

/// Tells a transfer function what is known of an operand, which must be one integer.
pub type Operands<'a> = &'a dyn Fn(Value) -> Bits;

/// Answers questions about bits. Each answer is worked out when it is asked for, from the function
/// as it is then, so a pass may keep this while it changes the function.
#[derive(Clone, Copy)]
pub struct KnownBits {
    /// What is known of a value, which must be one integer.
    pub search: fn(&Function, Value) -> Bits,
    /// What is known of the result of an instruction, given what is known of its operands.
    pub transfer: fn(&Function, Inst, Operands) -> Bits,
}

impl KnownBits {
    /// Knows the bits of constants, and no others.
    pub const BLIND: KnownBits = KnownBits {
        search: |f, value| value.as_int().map_or(Bits::unknown(width_of(f, value)), Bits::exactly),
        transfer: |f, inst, _| Bits::unknown(width_of(f, inst)),
    };

    /// What is known of `value`, which must be one integer.
    pub fn of(&self, f: &Function, value: impl Into<Value>) -> Bits {
        (self.search)(f, value.into())
    }

    /// If `f` only returns one operation on its parameters, and those have few bits, all that
    /// `transfer` says of it. There is a row for each choice of all operands but the last.
    fn table(&self, f: &Function) -> Option<String> {
        const MOST_BITS: u32 = 8;
        let [inst, end] = f.insts()[..] else { return None };
        let params: Vec<Value> = f.params().into_iter().map(Value::from).collect();
        let is_rule = f.operands(inst) == params
            && f[end] == Op::Return(Some(inst.into()))
            && params.iter().chain([&inst.into()]).all(|&value| f.type_of(value).is_int())
            && params.iter().map(|&param| width_of(f, param)).sum::<u32>() <= MOST_BITS;
        let (&last, others) = params.split_last().filter(|_| is_rule)?;

        let mut rows: Vec<Vec<Bits>> = vec![Vec::new()];
        for &param in others {
            let choices = Bits::all(width_of(f, param));
            let longer = |row: &Vec<Bits>| {
                Vec::from_iter(choices.iter().map(|&it| [&row[..], &[it]].concat()))
            };
            rows = rows.iter().flat_map(longer).collect();
        }
        let (mut text, columns) = (String::new(), Bits::all(width_of(f, last)));
        for row in rows {
            text += "rule";
            text.extend(row.iter().map(|bits| format!(" {bits}")));
            text += ":";
            for &column in &columns {
                let place = |value| others.iter().position(|&param| param == value);
                let known = |value| place(value).map_or(column, |place| row[place]);
                text += &format!(" {}", (self.transfer)(f, inst, &known));
            }
            text += "\n";
        }
        Some(text)
    }
}

/// The number of bits in `value`, which must be one integer.
pub fn width_of(f: &Function, value: impl Into<Value>) -> u32 {
    f.type_of(value).bits() as u32
}

impl Analysis for KnownBits {
    fn slot() -> &'static str {
        "known-bits"
    }

    fn version(_: &Function) -> u64 {
        0
    }

    /// A line for each instruction that gives one integer, and perhaps the table of a rule.
    fn facts(&self, f: &Function) -> String {
        let printer = Printer::new(f);
        let integers = f.insts().into_iter().filter(|&inst| f.type_of(inst).is_int());
        let lines =
            integers.map(|inst| format!("{} = {}\n", printer.value(inst), self.of(f, inst)));
        lines.chain(self.table(f)).collect()
    }
}
