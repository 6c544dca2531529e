//! Computing and comparing addresses.

use whittle_ir::{Flags, IntPredicate};

use super::Machine;
use crate::memory::{Kind, MARGIN, Object, State, window};
use crate::ops::{Mode, first_poison, int};
use crate::program::{Reg, Term};
use crate::scalar::{STRAY, Scalar, mask, signed};

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn gep(&mut self, flags: Flags, base: Reg, terms: &[Term]) -> Scalar {
        let base = self.get(base);
        let start = base.bits as u64;
        let object =
            if flags.contains(Flags::INBOUNDS) { self.memory.object_at(start) } else { None };
        let (mut address, mut defined) = (start, base.is_defined());
        let (mut moved, mut broken) = (false, false);
        for term in terms {
            let index = self.get(term.index);
            defined &= index.is_defined();
            let whole_index = signed(index.bits, term.width);
            let (offset, too_far) = (whole_index as i64).overflowing_mul(term.stride as i64);
            let (next, wraps) = address.overflowing_add_signed(offset);
            let truncated = whole_index != whole_index as i64 as i128;
            if flags.intersects(Flags::INBOUNDS.union(Flags::NUSW)) {
                broken |= truncated || too_far || wraps;
            }
            if flags.contains(Flags::NUW) {
                let offset = (whole_index as u64).checked_mul(term.stride);
                broken |= offset.and_then(|offset| address.checked_add(offset)).is_none();
            }
            if let Some(object) = object {
                broken |= offset != 0
                    && !(object.spans(address) && object.spans(next))
                    && object.has_bounds();
            }
            (address, moved) = (next, moved || offset != 0);
        }
        // Where there is no object there may once have been one, so only null is surely wrong.
        if object.is_none() && moved && flags.contains(Flags::INBOUNDS) {
            broken |= start == 0 || self.mode == Mode::Open;
        }
        if !defined {
            return self.indefinite_gep(flags, base, terms, address);
        }
        // Poison keeps the address too, which tells a comparison that a buffer was too small.
        if broken {
            Scalar { bits: address as u128, ..self.context().poison() }
        } else if window(address) != window(start) {
            self.leap(*base, address)
        } else {
            Scalar { bits: address as u128, ..*base }
        }
    }

    /// `base` at an address in another window. It is stray until it comes back to its own object.
    #[cold]
    fn leap(&mut self, base: Scalar, address: u64) -> Scalar {
        let home = match base.is_stray() {
            true => Some((base.lease - STRAY) as usize),
            false => self.memory.slot_at(base.bits as u64),
        };
        let lease = match home {
            Some(home) if self.memory.slot_at(address) != Some(home) => STRAY + home as u32,
            _ => 0,
        };
        self.promises.lose_track(base.lease);
        Scalar { bits: address.into(), lease, ..base }
    }

    #[cold]
    fn indefinite_gep(&self, flags: Flags, base: &Scalar, terms: &[Term], address: u64) -> Scalar {
        let operands: Vec<Scalar> =
            terms.iter().map(|term| *self.get(term.index)).chain([*base]).collect();
        match first_poison(&operands) {
            Some(poison) => poison,
            None if self.mode == Mode::Open && !flags.is_empty() => self.context().poison(),
            None => Scalar { bits: address.into(), undef: mask(64), ..*base },
        }
    }

    pub(super) fn compare_pointers(
        &self,
        predicate: IntPredicate,
        flags: Flags,
        a: &Scalar,
        b: &Scalar,
    ) -> Scalar {
        let result = int::compare(predicate, flags, 64, a, b, self.context());
        if self.mode != Mode::Open {
            return result;
        }
        // Where objects lie is not specified, so two pointers are in a definite order only within
        // one object, and surely differ only while both are inside objects that cannot overlap.
        let (a, b) = (a.bits as u64, b.bits as u64);
        let same_object = self.memory.slot_at(a) == self.memory.slot_at(b);
        let inside = |object: &Object, address: u64| {
            let is_code = matches!(object.kind, Kind::Function(..));
            object.state == State::Live
                && (is_code || address.wrapping_sub(object.base) < object.size)
        };
        let is_equality = matches!(predicate, IntPredicate::Eq | IntPredicate::Ne);
        let definite = match (self.memory.object_at(a), self.memory.object_at(b)) {
            _ if self.unspecified_bits(a) | self.unspecified_bits(b) == 0 => true,
            (Some(x), Some(_)) if same_object => is_equality || (x.spans(a) && x.spans(b)),
            (Some(x), Some(y)) => {
                is_equality && inside(x, a) && inside(y, b) && !(x.constant && y.constant)
            }
            (Some(x), None) => b == 0 && x.spans(a),
            (None, Some(y)) => a == 0 && y.spans(b),
            (None, None) => true,
        };
        result.with_undef((!definite).into())
    }

    /// Whether `pointer` has the address of an object other than the one that it comes from.
    pub fn intrudes(&self, pointer: &Scalar) -> bool {
        pointer.is_stray() && self.memory.slot_at(pointer.bits as u64).is_some()
    }

    /// Whether `word` is the address of an object, live or not, that two programs do not share.
    pub fn is_private(&self, word: u64) -> bool {
        self.memory.resembles_address(word, self.program.shared_slots)
    }

    /// The bits of an address that could be different in another allowed execution.
    pub(super) fn unspecified_bits(&self, address: u64) -> u128 {
        if self.mode != Mode::Open {
            return 0;
        }
        match self.memory.slot_at(address) {
            Some(slot) if slot >= self.program.shared_slots => {
                // One bit that every address has set is left, to say that this is not null.
                (!(self.memory.objects[slot].align() - 1) & !(address & MARGIN)).into()
            }
            _ => 0,
        }
    }
}
