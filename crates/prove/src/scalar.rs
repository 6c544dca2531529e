//! Values, as bits. A vector or an aggregate is a list of scalars, one for each lane or field.

use whittle_ir::Type;

use crate::bits::{Bit, Circuit, Word, constant};
use crate::{Obstacle, Result};

/// The width of the number of an object.
pub const OBJECT_BITS: usize = 8;

/// The largest value, in bytes.
const LARGEST_VALUE: u64 = 512;

/// An integer, a float, a pointer or a byte of memory.
#[derive(Clone, PartialEq, Eq)]
pub struct Scalar {
    /// For a pointer, its address.
    pub bits: Word,
    pub poison: Bit,
    /// For a pointer or a byte, the object that it comes from. For any other scalar it is empty.
    pub object: Word,
}

impl Scalar {
    pub fn new(bits: Word, poison: Bit) -> Scalar {
        Scalar { bits, poison, object: Word::new() }
    }

    /// A scalar of type `ty` with these bits. If it is a pointer, it is into no object.
    pub fn of_type(ty: Type, bits: Word, poison: Bit) -> Scalar {
        Scalar { bits, poison, object: constant(0, if ty == Type::Ptr { OBJECT_BITS } else { 0 }) }
    }

    pub fn is_pointer(&self) -> bool {
        !self.object.is_empty()
    }

    /// All of it, as one word.
    pub fn wires(&self) -> Word {
        [&self.bits[..], &[self.poison], &self.object].concat()
    }

    /// A scalar of the same shape, made of other [`wires`](Self::wires).
    pub fn rewired(&self, wires: &[Bit]) -> Scalar {
        let (bits, rest) = wires.split_at(self.bits.len());
        Scalar { bits: bits.to_vec(), poison: rest[0], object: rest[1..].to_vec() }
    }
}

impl Circuit {
    /// `yes` if `test` is true, and else `no`.
    pub fn choose_scalar(&self, test: Bit, yes: &Scalar, no: &Scalar) -> Scalar {
        yes.rewired(&self.choose(test, &yes.wires(), &no.wires()))
    }

    pub fn choose_value(&self, test: Bit, yes: &[Scalar], no: &[Scalar]) -> Vec<Scalar> {
        yes.iter().zip(no).map(|(yes, no)| self.choose_scalar(test, yes, no)).collect()
    }

    /// `scalar`, which is also poison if `broken` is true.
    pub fn spoil(&self, scalar: Scalar, broken: Bit) -> Scalar {
        Scalar { poison: self.or(scalar.poison, broken), ..scalar }
    }
}

pub fn require_small(ty: Type) -> Result<()> {
    if ty.size() > LARGEST_VALUE { Err(Obstacle::TooLarge) } else { Ok(()) }
}

/// The bits in one lane of `ty`.
pub fn width(ty: Type) -> usize {
    ty.lane().bits() as usize
}

/// Lays the bits of `parts` end to end, and cuts them into pieces of `width`. A piece is poison if
/// any part that it draws on is.
pub fn regroup(c: &Circuit, parts: &[Scalar], width: usize) -> Vec<Scalar> {
    let bits = parts.iter().flat_map(|part| part.bits.iter().map(|&bit| (bit, part.poison)));
    let piece = |piece: &[(Bit, Bit)]| {
        let (bits, mut poisons): (Word, Word) = piece.iter().copied().unzip();
        poisons.dedup();
        Scalar::new(bits, c.any(poisons))
    };
    bits.collect::<Vec<_>>().chunks(width).map(piece).collect()
}
