//! Values at run time. A vector or aggregate is a run of scalars, one for each lane or field.

use whittle_ir::Type;

use crate::stop::Origin;

/// One integer, floating-point number or pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scalar {
    /// Its encoding, with zeros above its width.
    pub bits: u128,
    /// The bits that could as well have been anything else. `bits` holds one choice for them.
    pub undef: u128,
    /// Where it was made, if it is poison. Then nothing else about it matters.
    pub poison: Origin,
    /// For a pointer, the [lease](crate::machine::promises) that it is based on, or 0. If it has
    /// left the window of its object, [`STRAY`] plus the slot of that object.
    pub lease: u32,
}

/// Is above every lease, and marks a pointer whose address is not in the object that it comes from.
pub(crate) const STRAY: u32 = 1 << 30;

impl Scalar {
    #[inline(always)]
    pub fn new(bits: u128) -> Scalar {
        Scalar { bits, undef: 0, poison: Origin::NONE, lease: 0 }
    }

    /// Any value of `width` bits.
    pub fn undef(width: u32) -> Scalar {
        Scalar::new(0).with_undef(mask(width))
    }

    #[inline]
    pub fn poison(origin: Origin) -> Scalar {
        Scalar { poison: origin, ..Scalar::new(0) }
    }

    #[inline(always)]
    pub fn is_poison(&self) -> bool {
        self.poison.0 != 0
    }

    /// Whether it is a pointer that has no right to the memory at its address.
    #[inline(always)]
    pub fn is_stray(&self) -> bool {
        self.lease >= STRAY
    }

    /// Whether it is one definite value.
    #[inline(always)]
    pub fn is_defined(&self) -> bool {
        self.undef == 0 && !self.is_poison()
    }

    /// The same, with more bits undefined.
    #[inline]
    pub fn with_undef(self, undef: u128) -> Scalar {
        Scalar { undef: self.undef | undef, ..self }
    }
}

impl From<u64> for Scalar {
    #[inline(always)]
    fn from(bits: u64) -> Scalar {
        Scalar::new(bits.into())
    }
}

/// The low `width` bits, for a width from 1 to 128.
#[inline(always)]
pub(crate) fn mask(width: u32) -> u128 {
    u128::MAX >> (128 - width)
}

/// The `width` bits of `bits`, read as a signed number.
#[inline(always)]
pub(crate) fn signed(bits: u128, width: u32) -> i128 {
    ((bits << (128 - width)) as i128) >> (128 - width)
}

/// The bits in one lane of `ty`.
pub(crate) fn lane_width(ty: Type) -> u32 {
    ty.lane().bits() as u32
}

/// Takes the scalars of one `ty` off the front of `scalars`.
pub(crate) fn take_value<'s>(scalars: &mut &'s [Scalar], ty: Type) -> &'s [Scalar] {
    scalars.split_off(..ty.scalar_count()).expect("a value has a scalar for each of its parts")
}

/// Lays `lanes` of `from` bits end to end, and cuts them into lanes of `to` bits. A new lane is
/// poison if any part of it is.
pub(crate) fn regroup(lanes: &[Scalar], from: u32, to: u32) -> Vec<Scalar> {
    let total = lanes.len() as u32 * from;
    let mut result = vec![Scalar::new(0); total.div_ceil(to) as usize];
    let mut position = 0;
    while position < total {
        let (old, new) = (lanes[(position / from) as usize], &mut result[(position / to) as usize]);
        let (old_bit, new_bit) = (position % from, position % to);
        let length = (from - old_bit).min(to - new_bit);
        new.bits |= (old.bits >> old_bit & mask(length)) << new_bit;
        new.undef |= (old.undef >> old_bit & mask(length)) << new_bit;
        if old.is_poison() {
            new.poison = old.poison;
        }
        position += length;
    }
    result
}
