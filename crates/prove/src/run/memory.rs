//! Memory, as the list of all that has been written to it.
//!
//! To read a byte is to ask of each write whether it hit that place, and to take the latest that
//! did. Where places are constants, as in most stack slots, all the asking folds away.

use whittle_ir::{Access, Const, Intrinsic, Type, Value};

use super::Run;
use crate::bits::{Bit, Word, constant, known, resized};
use crate::scalar::{OBJECT_BITS, Scalar, regroup, width};
use crate::world::{
    FIRST_SLOT, FIRST_UNNAMED, NUMBER, Object, Place, Unknown, byte, is_fixed, is_slot,
};
use crate::{Obstacle, Result};

/// The largest constant whose bytes are known. Of a larger one, both sides read the same unknown.
pub const LARGEST_CONSTANT: u64 = 256;

/// The most copies, each of which reads through the earlier ones.
const MOST_COPIES: usize = 32;

pub const NOT_PLAIN: Obstacle = Obstacle::Unencoded("a volatile or atomic access");

#[derive(Default)]
pub struct Memory {
    pub slots: Vec<Slot>,
    /// Each with whether it happens.
    pub writes: Vec<(Bit, Write)>,
}

pub struct Slot {
    pub object: Object,
    /// Whether it is within its lifetime.
    pub is_live: Bit,
    /// Whether its function has returned.
    pub has_ended: bool,
    pub has_escaped: Bit,
}

pub enum Write {
    Byte(Place, Scalar),
    /// So many bytes are set to one, or to `undef`.
    Fill(Place, Word, Option<Scalar>),
    /// So many bytes come from the second place.
    Copy(Place, Word, Place),
    /// The outside call with this number may write what it can reach, and may free it.
    Call {
        number: Word,
        reach: Reach,
        frees: bool,
    },
}

/// The objects that an outside call can write.
pub struct Reach {
    /// If it keeps to what its arguments point at: those.
    pub only: Option<Vec<Word>>,
    /// Whether each stack slot has escaped by then.
    pub escaped: Word,
}

impl Memory {
    pub fn end_slots_from(&mut self, first: usize) {
        self.slots[first..].iter_mut().for_each(|slot| slot.has_ended = true);
    }

    /// Whether each stack slot has escaped by now, and is still there.
    pub fn escaped(&self) -> Word {
        self.slots.iter().map(|it| if it.has_ended { Bit::FALSE } else { it.has_escaped }).collect()
    }
}

impl Run<'_> {
    /// Writes the initializers of the constants.
    pub(super) fn fill_constants(&mut self) -> Result<()> {
        for &symbol in &self.world.symbols {
            let variable = self.module.globals.get(&symbol).filter(|it| is_fixed(it));
            if let Some(init) = variable.and_then(|it| it.init)
                && init.ty().size() <= LARGEST_CONSTANT
            {
                let (start, value) = (self.address_of(symbol, 0), self.constant(init)?);
                self.write_value(&self.place(&start), init.ty(), &value);
            }
        }
        Ok(())
    }

    pub(super) fn load(&mut self, ty: Type, address: Value, access: Access) -> Result<Vec<Scalar>> {
        if ty.store_size() == 0 {
            return Ok(Vec::new());
        }
        self.has_loaded = true;
        let pointer = self.plain_address(address, access)?;
        let size = constant(ty.store_size().into(), 64);
        let (start, is_live) = self.access(&pointer, &size, access.align, false);
        let mut value = Vec::new();
        for (offset, leaf) in ty.leaves() {
            let read = |index| self.read(&self.moved(&start, offset + index), self.time());
            let bytes = (0..leaf.store_size()).map(read).collect::<Result<Vec<_>>>()?;
            let lanes = regroup(self.c, &bytes, width(leaf)).into_iter();
            for (index, lane) in lanes.take(leaf.scalar_count()).enumerate() {
                let lane = match leaf.lane() {
                    Type::Ptr => {
                        let place = self.moved(&start, offset + 8 * index as u64);
                        self.world.pointer_places.borrow_mut().push((self.here, place));
                        self.as_pointer(lane, &bytes[8 * index..][..8])
                    }
                    _ => lane,
                };
                // A slot outside its lifetime holds poison, so that a load may be hoisted.
                value.push(self.c.spoil(lane, !is_live));
            }
        }
        Ok(value)
    }

    /// The pointer with the address in `number`, which was read from these bytes.
    fn as_pointer(&mut self, number: Scalar, bytes: &[Scalar]) -> Scalar {
        let c = self.c;
        let is_forged = c.any(bytes.iter().map(|byte| c.is(&byte.object, NUMBER)));
        let is_unknown = c.all([is_forged, !c.is_zero(&number.bits), !number.poison]);
        self.lose_if(is_unknown, Obstacle::Unencoded("a pointer that is made from a number"));
        let object = c.choose(is_forged, &constant(0, OBJECT_BITS), &bytes[0].object);
        let is_whole = c.all(bytes.iter().map(|byte| c.equal(&byte.object, &bytes[0].object)));
        let pointer = Scalar { object, ..number };
        if !self.wavers(&pointer) {
            self.world.prefer(c.or(!self.here, is_whole));
            self.note_incoming(&pointer);
        }
        pointer
    }

    pub(super) fn store(&mut self, value: Value, address: Value, access: Access) -> Result<()> {
        let ty = self.type_of(value);
        if ty.store_size() == 0 {
            return Ok(());
        }
        let (pointer, value) = (self.plain_address(address, access)?, self.value(value)?);
        let (start, _) =
            self.access(&pointer, &constant(ty.store_size().into(), 64), access.align, true);
        value.iter().for_each(|scalar| self.hand_over(scalar));
        self.write_value(&start, ty, &value);
        Ok(())
    }

    /// `memcpy`, `memmove` or `memset`.
    pub(super) fn write_range(&mut self, which: Intrinsic, args: &[Value]) -> Result<()> {
        let (c, here) = (self.c, self.here);
        let copies = self.memory.writes.iter().filter(|it| matches!(it.1, Write::Copy(..))).count();
        if !args[3].as_const().is_some_and(Const::is_zero) {
            return Err(NOT_PLAIN);
        } else if copies == MOST_COPIES {
            return Err(Obstacle::TooLarge);
        }
        // With a length of zero, the pointers may be anything.
        let length = resized(&self.definite(args[2])?.bits, 64);
        let is_empty = c.is_zero(&length);
        self.here = c.and(here, !is_empty);
        let to = self.definite(args[0])?;
        let (to, _) = self.access(&to, &length, 1, true);
        let write = if which == Intrinsic::Memset {
            let byte = self.value(args[1])?.swap_remove(0);
            Write::Fill(to, length, Some(Scalar { object: constant(NUMBER, OBJECT_BITS), ..byte }))
        } else {
            let from = self.definite(args[1])?;
            let (from, is_live) = self.access(&from, &length, 1, false);
            let distance = c.magnitude(&c.subtract(&to.offset, &from.offset));
            let overlap = [
                c.equal(&to.object, &from.object),
                !c.is_zero(&distance),
                c.below(&distance, &length),
            ];
            self.forbid(c.or(!is_live, c.and(c.all(overlap), (which == Intrinsic::Memcpy).into())));
            // The bytes may be those of a pointer.
            self.keep_promise_on_capture(Bit::TRUE);
            Write::Copy(to, length, from)
        };
        self.memory.writes.push((self.here, write));
        self.here = c.or(self.here, c.and(here, is_empty));
        Ok(())
    }

    pub(super) fn mark_lifetime(&mut self, pointer: Value, starts: bool) -> Result<()> {
        let pointer = self.value(pointer)?.swap_remove(0);
        let index = known(&pointer.object).and_then(|number| number.checked_sub(FIRST_SLOT));
        let Some(index) = index.filter(|_| pointer.poison == Bit::FALSE) else {
            return Err(Obstacle::Unencoded("a lifetime marker on what may be no stack slot"));
        };
        let slot = &mut self.memory.slots[index as usize];
        slot.is_live = self.c.mux(self.here, starts.into(), slot.is_live);
        let (size, start) =
            (slot.object.size.clone(), Place { object: pointer.object, offset: constant(0, 64) });
        self.memory.writes.push((self.here, Write::Fill(start, size, None)));
        Ok(())
    }

    fn plain_address(&mut self, address: Value, access: Access) -> Result<Scalar> {
        if access.is_plain() { self.definite(address) } else { Err(NOT_PLAIN) }
    }

    /// Where `size` bytes at `pointer` are, and whether that is within a lifetime. Any other fault
    /// is undefined behaviour.
    fn access(&mut self, pointer: &Scalar, size: &[Bit], align: u64, writes: bool) -> (Place, Bit) {
        let (c, is_live) = (self.c, self.is_live(&pointer.object));
        let is_aligned = c.is_aligned(&pointer.bits, align);
        let is_unwritable = c.or(self.object(&pointer.object).is_constant, !is_live);
        self.forbid(c.any([
            !self.has_room(pointer, size),
            !is_aligned,
            c.and(writes.into(), is_unwritable),
        ]));
        self.keep_promise_on_access(&pointer.object, writes);
        (self.place(pointer), is_live)
    }

    /// Whether `size` bytes at `pointer` are in its object, and that is still there.
    pub(super) fn has_room(&self, pointer: &Scalar, size: &[Bit]) -> Bit {
        let (end, wraps) = self.c.add_carrying(&self.offset_of(pointer), size, Bit::FALSE);
        let is_past = self.c.below(&self.object(&pointer.object).size, &end);
        let is_null = self.c.is_zero(&pointer.object);
        !self.c.any([wraps, is_past, is_null, self.is_gone(&pointer.object)])
    }

    pub(super) fn is_live(&self, object: &[Bit]) -> Bit {
        let sleeps = self.slots_at(object).map(|(is_it, slot)| self.c.and(is_it, !slot.is_live));
        !self.c.or(self.c.any(sleeps), self.is_gone(object))
    }

    /// Whether the object is a slot of a function that has returned, or has been freed.
    fn is_gone(&self, object: &[Bit]) -> Bit {
        let c = self.c;
        let ended = self.slots_at(object).filter(|it| it.1.has_ended).map(|it| it.0);
        let is_on_heap =
            c.and(!is_slot(object), !c.below(object, &constant(FIRST_UNNAMED, OBJECT_BITS)));
        let freed = self.memory.writes.iter().filter_map(|(happens, write)| match write {
            Write::Call { number, frees: true, .. } if is_on_heap != Bit::FALSE => {
                let frees = self.world.apply(Unknown::Freed, [&number[..], object].concat(), 1)[0];
                self.world.prefer(!frees);
                Some(c.all([*happens, is_on_heap, frees]))
            }
            _ => None,
        });
        c.any(ended.chain(freed))
    }

    pub(super) fn place(&self, pointer: &Scalar) -> Place {
        Place { object: pointer.object.clone(), offset: self.offset_of(pointer) }
    }

    fn moved(&self, place: &Place, bytes: u64) -> Place {
        Place { offset: self.c.add(&place.offset, &constant(bytes.into(), 64)), ..place.clone() }
    }

    /// Padding, and the spare bits of a last byte, become `undef`.
    fn write_value(&mut self, start: &Place, ty: Type, mut value: &[Scalar]) {
        if ty.leaves().map(|it| it.1.store_size()).sum::<u64>() < ty.store_size() {
            let size = constant(ty.store_size().into(), 64);
            self.memory.writes.push((self.here, Write::Fill(start.clone(), size, None)));
        }
        for (offset, leaf) in ty.leaves() {
            let lanes;
            (lanes, value) = value.split_at(leaf.scalar_count());
            for (index, mut byte) in regroup(self.c, lanes, 8).into_iter().enumerate() {
                byte.bits.extend(self.c.undef(8 - byte.bits.len()));
                byte.object = match leaf.lane() {
                    Type::Ptr => lanes[index / 8].object.clone(),
                    _ => constant(NUMBER, OBJECT_BITS),
                };
                let place = self.moved(start, offset + index as u64);
                self.memory.writes.push((self.here, Write::Byte(place, byte)));
            }
        }
    }

    /// The byte at `place`, after so many of the writes.
    pub fn read(&self, place: &Place, time: usize) -> Result<Scalar> {
        let c = self.c;
        let distance = |start: &Place| c.subtract(&place.offset, &start.offset);
        let mut hits = Vec::new();
        for (index, (happens, write)) in self.memory.writes[..time].iter().enumerate().rev() {
            self.world.check_size(0)?;
            let is_hit = match write {
                Write::Byte(at, _) | Write::Fill(at, ..) | Write::Copy(at, ..) => {
                    c.equal(&at.object, &place.object)
                }
                Write::Call { reach, .. } => self.reaches(reach, &place.object),
            };
            if is_hit == Bit::FALSE {
                continue;
            }
            let (is_inside, byte) = match write {
                Write::Byte(at, byte) => (c.equal(&at.offset, &place.offset), byte.clone()),
                Write::Fill(at, length, byte) => (
                    c.below(&distance(at), length),
                    byte.clone().unwrap_or_else(|| self.unwritten()),
                ),
                Write::Copy(at, length, from) => match c.below(&distance(at), length) {
                    Bit::FALSE => continue,
                    is_inside => {
                        let offset = c.add(&from.offset, &distance(at));
                        (is_inside, self.read(&Place { offset, ..from.clone() }, index)?)
                    }
                },
                Write::Call { number, reach, .. } => {
                    let key = [&number[..], &place.object, &place.offset].concat();
                    let answer = self.world.apply(Unknown::Written, key, 10 + OBJECT_BITS);
                    (answer[0], self.received(byte(&answer[1..]), &reach.escaped))
                }
            };
            // What is read here, where the write surely happened, need not ask whether it did.
            let happens =
                if *happens == self.here && !self.frames.is_empty() { Bit::TRUE } else { *happens };
            match c.all([happens, is_hit, is_inside]) {
                Bit::TRUE => return Ok(self.latest(hits, byte)),
                Bit::FALSE => {}
                is_hit => hits.push((is_hit, byte)),
            }
        }
        let first = match is_slot(&place.object) {
            Bit::TRUE => self.unwritten(),
            is_slot => c.choose_scalar(
                is_slot,
                &self.unwritten(),
                &self.world.first_byte(&place.object, &place.offset),
            ),
        };
        Ok(self.latest(hits, first))
    }

    /// The byte of the first of `hits` that is one, or else `oldest`.
    fn latest(&self, hits: Vec<(Bit, Scalar)>, oldest: Scalar) -> Scalar {
        hits.iter()
            .rev()
            .fold(oldest, |older, (is_hit, byte)| self.c.choose_scalar(*is_hit, byte, &older))
    }

    fn unwritten(&self) -> Scalar {
        Scalar { bits: self.c.undef(8), poison: Bit::FALSE, object: constant(0, OBJECT_BITS) }
    }

    fn reaches(&self, Reach { only, escaped }: &Reach, object: &[Bit]) -> Bit {
        let c = self.c;
        let is_named = only
            .as_ref()
            .map_or(Bit::TRUE, |only| c.any(only.iter().map(|it| c.equal(it, object))));
        c.all([is_named, self.is_visible(object, escaped), !self.object(object).is_constant])
    }

    /// Whether outside code knows of the object, if these slots have `escaped`.
    pub fn is_visible(&self, object: &[Bit], escaped: &[Bit]) -> Bit {
        self.c.or(!is_slot(object), self.is_among(object, escaped))
    }

    /// Whether the object is one of the slots that have `escaped`.
    pub(super) fn is_among(&self, object: &[Bit], escaped: &[Bit]) -> Bit {
        let slots = (FIRST_SLOT..).zip(escaped);
        self.c.any(slots.map(|(number, &has)| self.c.and(has, self.c.is(object, number))))
    }

    /// Whether `place` is a byte of an object that may change.
    pub fn is_variable(&self, place: &Place) -> Bit {
        let Object { size, is_constant, .. } = self.object(&place.object);
        self.c.and(!is_constant, self.c.below(&place.offset, &size))
    }

    /// How many writes there have been.
    pub fn time(&self) -> usize {
        self.memory.writes.len()
    }

    /// Keeps counterexamples to pointers from outside that are null, or into their objects.
    pub(super) fn note_incoming(&self, pointer: &Scalar) {
        let is_past = self.c.below(&self.object(&pointer.object).size, &self.offset_of(pointer));
        self.world.prefer(self.c.or(!is_past, self.c.or(!self.here, is_slot(&pointer.object))));
    }
}
