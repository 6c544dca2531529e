//! A circuit of gates, each of which is made once. Two computations that are spelled alike are thus
//! the same wires, and the solver never hears of them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Not;

use rustc_hash::FxHashMap;

/// The bits of a number, the lowest first.
pub type Word = Vec<Bit>;

/// The output of a gate, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bit(u32);

impl Bit {
    pub const FALSE: Bit = Bit(0);
    pub const TRUE: Bit = Bit(1);

    pub(super) fn gate(self) -> usize {
        self.0 as usize / 2
    }

    pub(super) fn is_negated(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn negated_if(self, negate: bool) -> Bit {
        Bit(self.0 ^ u32::from(negate))
    }

    fn plain(self) -> Bit {
        Bit(self.0 & !1)
    }
}

impl Not for Bit {
    type Output = Bit;

    fn not(self) -> Bit {
        self.negated_if(true)
    }
}

impl From<bool> for Bit {
    fn from(truth: bool) -> Bit {
        Bit::FALSE.negated_if(truth)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Gate {
    False,
    Input,
    /// One of the `width` bits of an `undef`, whose gates start at `first`. It stands for a choice
    /// that is yet to be made, and is [replaced](Circuit::redraw) before the solver sees it.
    Undef {
        first: u32,
        width: u32,
    },
    And(Bit, Bit),
    Xor(Bit, Bit),
    /// The second if the first is true, and else the third.
    Mux(Bit, Bit, Bit),
}

impl Gate {
    pub(super) fn inputs(self) -> impl Iterator<Item = Bit> {
        let (inputs, count) = match self {
            Gate::False | Gate::Input | Gate::Undef { .. } => ([Bit::FALSE; 3], 0),
            Gate::And(a, b) | Gate::Xor(a, b) => ([a, b, b], 2),
            Gate::Mux(a, b, c) => ([a, b, c], 3),
        };
        inputs.into_iter().take(count)
    }
}

/// Each gate comes after its inputs.
pub struct Circuit {
    /// With each, whether it depends on an `undef`.
    gates: RefCell<Vec<(Gate, bool)>>,
    made: RefCell<FxHashMap<Gate, Bit>>,
}

/// A value for every gate.
pub struct Model(Vec<bool>);

impl Circuit {
    pub fn new() -> Circuit {
        Circuit { gates: vec![(Gate::False, false)].into(), made: RefCell::default() }
    }

    /// The number of gates.
    pub fn size(&self) -> usize {
        self.gates.borrow().len()
    }

    /// New bits, which may be anything.
    pub fn input(&self, width: usize) -> Word {
        (0..width).map(|_| self.push(Gate::Input, false)).collect()
    }

    /// New bits, which may be something else wherever they are used.
    pub fn undef(&self, width: usize) -> Word {
        let gate = Gate::Undef { first: self.size() as u32, width: width as u32 };
        (0..width).map(|_| self.push(gate, true)).collect()
    }

    pub fn and(&self, a: Bit, b: Bit) -> Bit {
        match (a.min(b), a.max(b)) {
            (Bit::FALSE, _) => Bit::FALSE,
            (Bit::TRUE, b) => b,
            (a, b) if a == b => a,
            (a, b) if a == !b => Bit::FALSE,
            (a, b) => self.shared(Gate::And(a, b)),
        }
    }

    pub fn or(&self, a: Bit, b: Bit) -> Bit {
        !self.and(!a, !b)
    }

    pub fn xor(&self, a: Bit, b: Bit) -> Bit {
        let plain = match (a.min(b).plain(), a.max(b).plain()) {
            (Bit::FALSE, b) => b,
            (a, b) if a == b => Bit::FALSE,
            (a, b) => self.shared(Gate::Xor(a, b)),
        };
        plain.negated_if(a.is_negated() != b.is_negated())
    }

    /// `yes` if `test` is true, and else `no`.
    pub fn mux(&self, test: Bit, yes: Bit, no: Bit) -> Bit {
        match () {
            _ if test.is_negated() => self.mux(!test, no, yes),
            _ if test == Bit::FALSE || yes == no => no,
            _ if yes == Bit::TRUE || yes == test => self.or(test, no),
            _ if yes == Bit::FALSE || yes == !test => self.and(!test, no),
            _ if no == Bit::TRUE || no == !test => self.or(!test, yes),
            _ if no == Bit::FALSE || no == test => self.and(test, yes),
            _ if yes == !no => self.xor(test, no),
            _ if yes.is_negated() => !self.shared(Gate::Mux(test, !yes, !no)),
            _ => self.shared(Gate::Mux(test, yes, no)),
        }
    }

    pub fn all(&self, bits: impl IntoIterator<Item = Bit>) -> Bit {
        let both = |all, bit| Some(self.and(all, bit)).filter(|&all| all != Bit::FALSE);
        bits.into_iter().try_fold(Bit::TRUE, both).unwrap_or(Bit::FALSE)
    }

    pub fn any(&self, bits: impl IntoIterator<Item = Bit>) -> Bit {
        !self.all(bits.into_iter().map(Not::not))
    }

    /// Whether `bit` depends on an `undef`.
    pub fn wavers(&self, bit: Bit) -> bool {
        self.gates.borrow()[bit.gate()].1
    }

    /// A copy of `bits` in which each `undef` is what `draw` gives for its width.
    pub fn redraw(&self, bits: &[Bit], mut draw: impl FnMut(usize) -> Word) -> Word {
        let (mut cone, mut open) = (BTreeSet::new(), bits.to_vec());
        while let Some(bit) = open.pop() {
            if self.wavers(bit) && cone.insert(bit.gate()) {
                open.extend(self.gate(bit.gate()).inputs());
            }
        }
        let (mut drawn, mut copies) = (FxHashMap::default(), FxHashMap::default());
        let copy_of = |copies: &FxHashMap<usize, Bit>, bit: Bit| {
            copies.get(&bit.gate()).map_or(bit, |copy| copy.negated_if(bit.is_negated()))
        };
        for index in cone {
            let new = |bit| copy_of(&copies, bit);
            let copy = match self.gate(index) {
                Gate::Undef { first, width } => drawn
                    .entry(first)
                    .or_insert_with(|| draw(width as usize))[index - first as usize],
                Gate::And(a, b) => self.and(new(a), new(b)),
                Gate::Xor(a, b) => self.xor(new(a), new(b)),
                Gate::Mux(a, b, c) => self.mux(new(a), new(b), new(c)),
                Gate::False | Gate::Input => unreachable!("it depends on no `undef`"),
            };
            copies.insert(index, copy);
        }
        bits.iter().map(|&bit| copy_of(&copies, bit)).collect()
    }

    /// What every gate gives, if each input is as `input` says of its index.
    pub(super) fn evaluate(&self, input: impl Fn(usize) -> bool) -> Model {
        let mut model = Model(Vec::new());
        for (index, &(gate, _)) in self.gates.borrow().iter().enumerate() {
            model.0.push(match gate {
                Gate::False | Gate::Undef { .. } => false,
                Gate::Input => input(index),
                Gate::And(a, b) => model.is(a) && model.is(b),
                Gate::Xor(a, b) => model.is(a) != model.is(b),
                Gate::Mux(a, b, c) => model.is(if model.is(a) { b } else { c }),
            });
        }
        model
    }

    /// The inputs that `model` knows, each negated unless it is true there.
    pub fn inputs_as_in(&self, model: &Model) -> Word {
        let inputs = (0..model.0.len()).filter(|&index| self.gate(index) == Gate::Input);
        inputs.map(|index| Bit(2 * index as u32).negated_if(!model.0[index])).collect()
    }

    pub(super) fn gate(&self, index: usize) -> Gate {
        self.gates.borrow()[index].0
    }

    fn shared(&self, gate: Gate) -> Bit {
        let make = || self.push(gate, gate.inputs().any(|input| self.wavers(input)));
        *self.made.borrow_mut().entry(gate).or_insert_with(make)
    }

    fn push(&self, gate: Gate, wavers: bool) -> Bit {
        let mut gates = self.gates.borrow_mut();
        gates.push((gate, wavers));
        Bit(2 * (gates.len() as u32 - 1))
    }
}

impl Model {
    /// Whether all of `bits` are older than the model.
    pub fn knows(&self, bits: &[Bit]) -> bool {
        bits.iter().all(|bit| bit.gate() < self.0.len())
    }

    /// Whether `bit`, which must be older than the model, is true.
    pub fn is(&self, bit: Bit) -> bool {
        self.0[bit.gate()] != bit.is_negated()
    }

    /// The number in at most 128 bits.
    pub fn number(&self, bits: &[Bit]) -> u128 {
        bits.iter().rev().fold(0, |high, &bit| high << 1 | u128::from(self.is(bit)))
    }
}
