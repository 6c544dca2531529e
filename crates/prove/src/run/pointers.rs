//! Pointers. Each has an address, and the number of the object that it comes from: its provenance.

use whittle_ir::{BinOp, Flags, Gep, GepStep, Intrinsic, Op, Symbol, Type, Value};

use super::Run;
use super::integers::{fits, wraps};
use super::memory::Slot;
use crate::bits::{Bit, Word, constant, known, sign, sign_extended};
use crate::scalar::{OBJECT_BITS, Scalar};
use crate::world::{FIRST_SLOT, NUMBER, Object, Unknown, aligned, is_slot, object_if};
use crate::{Obstacle, Result};

impl Run<'_> {
    pub(super) fn address_of(&mut self, symbol: Symbol, offset: i64) -> Scalar {
        let number = self.world.symbols.get_index_of(&symbol).expect("all have been listed") + 1;
        let object = constant(number as u128, OBJECT_BITS);
        self.pointer_into(object, constant(offset as u128, 64))
    }

    /// The pointer that is `offset` bytes into an object.
    pub(super) fn pointer_into(&mut self, object: Word, offset: Word) -> Scalar {
        let bits = self.c.add(&self.object(&object).base, &offset);
        self.world.note_offset(&bits, &object, offset);
        Scalar { bits, poison: Bit::FALSE, object }
    }

    /// How far `pointer` is into its object.
    pub(super) fn offset_of(&self, pointer: &Scalar) -> Word {
        let noted = self.world.noted_offset(&pointer.bits, &pointer.object);
        noted.unwrap_or_else(|| self.c.subtract(&pointer.bits, &self.object(&pointer.object).base))
    }

    pub(super) fn object(&self, number: &[Bit]) -> Object {
        let mut slots = self.slots_at(number).filter(|(is_it, _)| *is_it != Bit::FALSE).peekable();
        // The world must not be asked about a number that is yet to be settled.
        let is_open = number.iter().any(|&bit| self.c.wavers(bit));
        let other = match slots.peek() {
            Some((_, slot)) if is_slot(number) == Bit::TRUE => slot.object.clone(),
            _ if is_open => self.world.object(&constant(0, OBJECT_BITS)),
            _ => self.world.object(number),
        };
        slots.fold(other, |other, (is_it, slot)| object_if(self.c, is_it, &slot.object, &other))
    }

    /// Each stack slot, with whether it is the object with this number.
    pub(super) fn slots_at(&self, number: &[Bit]) -> impl Iterator<Item = (Bit, &Slot)> {
        (FIRST_SLOT..).zip(&self.memory.slots).map(move |(it, slot)| (self.c.is(number, it), slot))
    }

    pub(super) fn allocate(&mut self, ty: Type, count: Value, align: u64) -> Result<Scalar> {
        let count = known(&self.definite(count)?.bits);
        let count = count.ok_or(Obstacle::Unencoded("an `alloca` of a size that varies"))?;
        let size = count.checked_mul(ty.size().into()).and_then(|size| u32::try_from(size).ok());
        let number = FIRST_SLOT + self.memory.slots.len() as u128;
        let size = size.filter(|_| number < NUMBER).ok_or(Obstacle::TooLarge)?;

        // Where it lies is for `after` to say. `before` goes along, if it has the same slot.
        let unknown = Unknown::Slot(self.memory.slots.len(), size.into(), align);
        let base = aligned(self.world.apply(unknown, Word::new(), 64), align);
        let object = Object { base, size: constant(size.into(), 64), is_constant: Bit::FALSE };
        self.world.place(&object, align);

        let f = self.frame().f;
        let starts =
            |user| matches!(f[user], Op::Intrinsic { which: Intrinsic::LifetimeStart, .. });
        let waits =
            self.chooser.current().is_some_and(|slot| f.users(slot).into_iter().any(starts));
        let (is_live, has_ended, has_escaped) = ((!waits).into(), false, Bit::FALSE);
        self.memory.slots.push(Slot { object, is_live, has_ended, has_escaped });
        Ok(self.pointer_into(constant(number, OBJECT_BITS), constant(0, 64)))
    }

    /// From now on, outside code may know of the object that `scalar` points into.
    pub(super) fn let_escape(&mut self, scalar: &Scalar) {
        for (number, slot) in
            (FIRST_SLOT..).zip(&mut self.memory.slots).filter(|_| scalar.is_pointer())
        {
            let is_it = self.c.is(&scalar.object, number);
            let is_it = if self.c.wavers(is_it) { Bit::TRUE } else { is_it };
            slot.has_escaped = self.c.or(slot.has_escaped, self.c.and(self.here, is_it));
        }
    }

    pub(super) fn gep(&mut self, gep: &Gep, flags: Flags, ty: Type) -> Result<Vec<Scalar>> {
        let bases = self.value(gep.base)?;
        let mut steps = Vec::new();
        for step in gep.steps() {
            steps.push(match step {
                GepStep::Field(bytes) => {
                    (vec![Scalar::new(constant(bytes.into(), 64), Bit::FALSE)], 1)
                }
                GepStep::Element { index, stride } => (self.value(index)?, stride),
            });
        }
        let lane = |lane: usize| {
            let steps = steps.iter().map(|(index, stride)| (&index[lane % index.len()], *stride));
            self.world.check_size(0)?;
            self.advance(&bases[lane % bases.len()], steps, flags)
        };
        (0..ty.scalar_count()).map(lane).collect()
    }

    /// `base`, moved by each index times its stride.
    fn advance<'s>(
        &self,
        base: &Scalar,
        steps: impl Iterator<Item = (&'s Scalar, u64)>,
        flags: Flags,
    ) -> Result<Scalar> {
        let c = self.c;
        let is_bounded = flags.contains(Flags::INBOUNDS);
        if is_bounded && base.object.iter().any(|&bit| c.wavers(bit)) {
            return Err(Obstacle::Unencoded("a pointer that may be `undef`"));
        }
        let (size, start) = (self.object(&base.object).size, self.offset_of(base));
        let promises = [
            (true, flags.intersects(Flags::INBOUNDS | Flags::NUSW)),
            (false, flags.contains(Flags::NUW)),
        ];
        let (mut total, mut broken) = (constant(0, 64), vec![base.poison]);
        let (mut moves, mut is_outside) = (Bit::FALSE, c.below(&size, &start));
        for (index, stride) in steps {
            let (count, stride) = (sign_extended(&index.bits, 64), constant(stride.into(), 64));
            let bytes = c.multiply(&count, &stride);
            let sum = c.add(&total, &bytes);
            for (is_signed, _) in promises.into_iter().filter(|&(_, is_made)| is_made) {
                let (_, carry) = c.add_carrying(&base.bits, &sum, Bit::FALSE);
                broken.extend([
                    !fits(c, &index.bits, 64, is_signed),
                    wraps(c, BinOp::Mul, is_signed, &count, &stride, &[]),
                    wraps(c, BinOp::Add, is_signed, &total, &bytes, &[]),
                ]);
                // Within an object, an address cannot wrap.
                if !(is_signed && is_bounded) {
                    broken.push(if is_signed { c.xor(carry, sign(&sum)) } else { carry });
                }
            }
            broken.push(index.poison);
            moves = c.or(moves, !c.is_zero(&index.bits));
            is_outside = c.or(is_outside, c.below(&size, &c.add(&start, &sum)));
            total = sum;
        }
        broken.push(c.all([is_bounded.into(), moves, is_outside]));
        let bits = c.add(&base.bits, &total);
        self.world.note_offset(&bits, &base.object, c.add(&start, &total));
        Ok(Scalar { bits, poison: c.any(broken), object: base.object.clone() })
    }

    /// Says that two pointers differ if they are inside two objects that cannot overlap.
    pub(super) fn keep_apart(&mut self, a: Value, b: Value) -> Result<()> {
        let c = self.c;
        for (a, b) in self.value(a)?.into_iter().zip(self.value(b)?) {
            if self.wavers(&a) || self.wavers(&b) {
                continue;
            }
            let [is_in_a, is_in_b] = [&a, &b].map(|pointer| {
                let Object { size, is_constant, .. } = self.object(&pointer.object);
                let is_inside = c.below(&self.offset_of(pointer), &size);
                // Constants may be merged, and what has ended may give its place to another.
                let is_sure = c.and(self.is_live(&pointer.object), !is_constant);
                c.all([is_inside, is_sure, !pointer.poison])
            });
            let are_apart = c.all([self.here, is_in_a, is_in_b, !c.equal(&a.object, &b.object)]);
            self.world.assume(!c.and(are_apart, c.equal(&a.bits, &b.bits)));
        }
        Ok(())
    }

    /// `scalar` as it comes from outside code, which knows of no slot that has not escaped.
    pub(super) fn received(&self, mut scalar: Scalar, escaped: &[Bit]) -> Scalar {
        if scalar.is_pointer() {
            scalar.object[OBJECT_BITS - 1] = self.is_among(&scalar.object, escaped);
        }
        scalar
    }
}
