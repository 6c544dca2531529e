//! Random choices, and the types and constants that are made of nothing else.

use std::cell::RefCell;

use whittle_ir::{Const, Int, Type};

use super::Program;

/// It never draws a `usize`, whose width would make programs differ between machines.
pub(crate) struct Dice(RefCell<fastrand::Rng>);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(RefCell::new(fastrand::Rng::with_seed(seed)))
    }

    /// Both ends are included.
    pub fn between(&self, low: u32, high: u32) -> u32 {
        self.0.borrow_mut().u32(low..=high)
    }

    pub fn below(&self, count: usize) -> usize {
        self.between(0, count as u32 - 1) as usize
    }

    pub fn chance(&self, percent: u32) -> bool {
        self.between(0, 99) < percent
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn pick_any<T: Copy>(&self, choices: impl Iterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.collect();
        (!choices.is_empty()).then(|| self.pick(&choices))
    }

    pub fn weighted<T: Copy>(&self, choices: &[(u32, T)]) -> T {
        let mut left = self.between(1, choices.iter().map(|(weight, _)| weight).sum());
        for &(weight, choice) in choices {
            if left <= weight {
                return choice;
            }
            left -= weight;
        }
        unreachable!("the roll is at most the sum of the weights")
    }

    /// A constant of any type but a pointer, often one at which arithmetic has an edge.
    pub fn constant(&self, ty: Type) -> Const {
        match ty {
            Type::Int(width) => self.int(width).into(),
            Type::Float => (self.float() as f32).into(),
            Type::Double => self.float().into(),
            Type::Vector(vector) if self.chance(40) => {
                Const::splat(ty, self.constant(vector.element))
            }
            _ => {
                let elements = (0..).map_while(|index| ty.element(index));
                Const::aggregate(ty, elements.map(|element| self.constant(element)).collect())
            }
        }
    }

    pub fn int(&self, width: u32) -> Int {
        let power = 1u128 << self.between(0, width - 1);
        let sign = 1u128 << (width - 1);
        let bits = match self.between(0, 19) {
            0 => 0,
            1 => 1,
            2 => u128::MAX,
            3 => sign,
            4 => self.pick(&[sign - 1, sign + 1]),
            5 => power,
            6 => self.pick(&[power - 1, power + 1, power.wrapping_neg()]),
            7..=8 => 1 << self.between(1, 5),
            9..=13 => self.between(2, 20).into(),
            14..=15 => u128::from(self.between(2, 20)).wrapping_neg(),
            16..=17 => self.between(21, 1000).into(),
            _ => self.0.borrow_mut().u128(..),
        };
        Int::new(width, bits)
    }

    fn float(&self) -> f64 {
        // The last three are where a `float` stops counting, an `i32` ends and a `double` does.
        const EDGES: [f64; 8] =
            [f64::INFINITY, 3e38, 1e-40, 5e-324, 0.1, 16777217.0, 2147483648.0, 9007199254740992.0];
        let magnitude = match self.between(0, 9) {
            0 => 0.0,
            1 => 1.0,
            2 => self.pick(&EDGES),
            3..=4 => f64::from(self.between(1, 1000)) / 10.0,
            _ => f64::from(self.between(1, 40)) / 4.0,
        };
        if self.chance(30) { -magnitude } else { magnitude }
    }
}

impl Program {
    /// An integer type of at least `narrowest` bits, which is at most 8.
    pub(super) fn int_type(&self, narrowest: u32) -> Type {
        let dice = &self.dice;
        Type::Int(match dice.chance(self.recipe.odd_widths) {
            true if dice.chance(25) => 128,
            true => dice.between(narrowest, 128),
            false => dice.weighted(&[(2, 8), (1, 16), (6, 32), (3, 64)]),
        })
    }

    pub(super) fn float_type(&self) -> Type {
        self.dice.pick(&[Type::Float, Type::Double])
    }

    pub(super) fn scalar_type(&self) -> Type {
        if self.dice.chance(self.recipe.floats) { self.float_type() } else { self.int_type(1) }
    }

    pub(super) fn vector_type(&self) -> Type {
        let lanes = self.dice.weighted(&[(3, 2), (1, 3), (5, 4), (1, 8)]);
        Type::vector(lanes, self.plain_type())
    }

    /// A type that has no padding, and of which any bits are a value.
    pub(super) fn object_type(&self) -> Type {
        let (first, small) = (self.plain_type(), self.dice.pick(&[Type::I8, Type::I16, Type::I32]));
        let (twin, large) = (Type::Int(first.bits() as u32), Type::Int(2 * small.bits() as u32));
        let pair = Type::structure(vec![first, twin]);
        self.dice.weighted(&[
            (5, first),
            (4, Type::array(self.dice.pick(&[2, 4, 8]), first)),
            (2, pair),
            (1, Type::array(2, pair)),
            (1, Type::structure(vec![large, small, small])),
            (1, Type::structure(vec![Type::array(2, small), large])),
        ])
    }

    fn plain_type(&self) -> Type {
        match self.dice.chance(self.recipe.floats) {
            true => self.float_type(),
            false => Type::Int(self.dice.weighted(&[(2, 8), (1, 16), (6, 32), (2, 64)])),
        }
    }
}
