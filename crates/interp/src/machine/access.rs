//! Reading and writing memory.

use whittle_ir::{Access, Type};

use super::{Machine, Noticed, World};
use crate::memory::{Kind, Object, State, slot_of};
use crate::ops::Mode;
use crate::program::{BYTES_PER_STEP, Operand, Reg};
use crate::scalar::{Scalar, lane_width, mask};
use crate::stop::{Result, Stop, undefined};

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn load(
        &mut self,
        world: &mut dyn World,
        width: u32,
        is_pointer: bool,
        address: Reg,
        access: Access,
    ) -> Result<Scalar> {
        let (pointer, size) = (*self.get(address), width.div_ceil(8) as usize);
        let Some((slot, offset)) = self.reach_for_load(&pointer, size as u64, access)? else {
            return Ok(self.context().poison());
        };
        let mut value = self.memory.objects[slot].contents.read(offset, size);
        if !width.is_multiple_of(8) {
            // Such a value must have been stored at the same width, or it could be anything.
            let foreign = matches!(self.mode, Mode::Open) && value.bits > mask(width);
            value.undef = if foreign { mask(width) } else { value.undef & mask(width) };
            value.bits &= mask(width);
        }
        if matches!(self.mode, Mode::Open)
            && !is_pointer
            && self.overlaps_address(slot, offset, size)
        {
            value.undef = mask(width);
        }
        if !access.is_plain() {
            self.announce(world, access, pointer, size as u64, None)?;
        }
        Ok(value)
    }

    /// Whether these bytes are part of an address that is not specified.
    pub(super) fn overlaps_address(&self, slot: usize, offset: usize, size: usize) -> bool {
        let bytes = &self.memory.objects[slot].contents.bytes;
        let near = &bytes[offset.saturating_sub(7)..bytes.len().min(offset + size + 7)];
        let mut words = near.windows(8).filter_map(|word| word.try_into().ok());
        words.any(|word| self.unspecified_bits(u64::from_le_bytes(word)) != 0)
    }

    #[inline(always)]
    pub(super) fn store(
        &mut self,
        world: &mut dyn World,
        width: u32,
        value: Reg,
        address: Reg,
        access: Access,
    ) -> Result<()> {
        let (pointer, value, size) = (*self.get(address), *self.get(value), width.div_ceil(8));
        self.write_scalar(&pointer, size as usize, access.align, &value)?;
        if !access.is_plain() {
            let stored = Some((Type::Int(width), vec![value]));
            self.announce(world, access, pointer, size.into(), stored)?;
        }
        Ok(())
    }

    pub fn load_value(
        &mut self,
        world: &mut dyn World,
        ty: Type,
        pointer: Scalar,
        access: Access,
    ) -> Result<Vec<Scalar>> {
        let size = ty.store_size();
        if size == 0 {
            return Ok(Vec::new());
        }
        let Some((slot, offset)) = self.reach_for_load(&pointer, size, access)? else {
            return Ok(vec![self.context().poison(); ty.scalar_count()]);
        };
        let mut value = self.memory.objects[slot].contents.read_value(offset, ty);
        self.take_steps(value.len() as u64)?;
        if self.mode == Mode::Open && self.overlaps_address(slot, offset, size as usize) {
            for (part, ty) in
                value.iter_mut().zip(ty.scalar_types()).filter(|(_, ty)| *ty != Type::Ptr)
            {
                part.undef = mask(lane_width(ty));
            }
        }
        if !access.is_plain() {
            self.announce(world, access, pointer, size, None)?;
        }
        Ok(value)
    }

    pub(super) fn store_value(
        &mut self,
        world: &mut dyn World,
        operand: &Operand,
        pointer: Scalar,
        access: Access,
    ) -> Result<()> {
        let (value, size) = (self.get_all(operand).to_vec(), operand.ty.store_size());
        if size == 0 {
            return Ok(());
        }
        let (slot, offset) = self.reach(&pointer, size, access.align, true)?;
        self.take_steps(value.len() as u64)?;
        self.memory.contents_mut(slot).write_value(offset, operand.ty, &value);
        value.iter().for_each(|part| self.promises.lose_track(part.lease));
        if !access.is_plain() {
            self.announce(world, access, pointer, size, Some((operand.ty, value)))?;
        }
        Ok(())
    }

    #[cold]
    fn announce(
        &self,
        world: &mut dyn World,
        Access { volatile, atomic, .. }: Access,
        pointer: Scalar,
        size: u64,
        value: Option<(Type, Vec<Scalar>)>,
    ) -> Result<()> {
        let (writes, address) = (value.is_some(), pointer.bits as u64);
        world.notice(
            self,
            Noticed { writes, updates: false, volatile, atomic, address, size, value },
        )
    }

    /// The slot and offset of `size` bytes at `pointer`, if every rule allows the access.
    #[inline(always)]
    pub(super) fn reach(
        &mut self,
        pointer: &Scalar,
        size: u64,
        align: u64,
        writing: bool,
    ) -> Result<(usize, usize)> {
        let place = self.locate(pointer, size, align, writing)?;
        if self.promises.any() {
            self.promises.check_access(&self.memory.objects[place.0], pointer, size, writing)?;
        }
        Ok(place)
    }

    /// As [`reach`](Self::reach), but `None` if the load gives poison.
    #[inline(always)]
    fn reach_for_load(
        &mut self,
        pointer: &Scalar,
        size: u64,
        access: Access,
    ) -> Result<Option<(usize, usize)>> {
        let place = match self.locate(pointer, size, access.align, false) {
            Ok(place) => place,
            // So that a load may be hoisted out of a lifetime.
            Err(_) if self.is_dormant(pointer, size) => return Ok(None),
            Err(stop) => return Err(stop),
        };
        let (object, is_after) = (&self.memory.objects[place.0], self.mode == Mode::Concrete);
        let sees = match self.promises.any() {
            false => true,
            true if access.is_plain() => {
                self.promises.check_load(object, pointer, size, is_after)?
            }
            true => self.promises.check_access(object, pointer, size, false).map(|()| true)?,
        };
        Ok(sees.then_some(place))
    }

    /// Whether these bytes are of a stack slot outside its lifetime.
    #[cold]
    fn is_dormant(&self, pointer: &Scalar, size: u64) -> bool {
        let address = pointer.bits as u64;
        let holds = |object: &Object| {
            object.state == State::Dormant && object.spans(address) && object.spans(address + size)
        };
        pointer.is_defined() && self.memory.object_at(address).is_some_and(holds)
    }

    /// As [`reach`](Self::reach), whatever the attributes say.
    #[inline(always)]
    fn locate(
        &mut self,
        pointer: &Scalar,
        size: u64,
        align: u64,
        writing: bool,
    ) -> Result<(usize, usize)> {
        let located = self
            .context()
            .definite(pointer, "the address")
            .and_then(|address| self.memory.locate(address as u64, size, writing));
        let (place, address) = match located {
            Ok(place) => (place, pointer.bits as u64),
            Err(stop) => return Err(self.note_overrun(pointer, size, stop)),
        };
        if address & (align - 1) != 0 {
            return misaligned(address, align);
        }
        if pointer.is_stray() {
            return strayed(&self.memory.objects[place.0]);
        }
        self.cache.iter_mut().for_each(|cache| cache.touch(place, size));
        Ok(place)
    }

    #[cold]
    fn note_overrun(&mut self, pointer: &Scalar, size: u64, stop: Box<Stop>) -> Box<Stop> {
        let end = (pointer.bits as u64).saturating_add(size);
        let is_overrun = |object: &Object| {
            matches!(object.kind, Kind::Buffer(_)) && end > object.base + object.size
        };
        self.overran_buffer = self.memory.object_at(pointer.bits as u64).is_some_and(is_overrun);
        stop
    }

    /// Holds the calls in progress to their attributes when `pointer` is handed to an outside
    /// function that may read through it, or write.
    pub fn check_lent(&mut self, pointer: &Scalar, writing: bool) -> Result<()> {
        match self.memory.object_at(pointer.bits as u64) {
            Some(object) => self.promises.check_access(object, pointer, 0, writing),
            None => Ok(()),
        }
    }

    /// Makes an object that lasts until the running function returns.
    pub(super) fn push_object(&mut self, size: u64, align: u64) -> Result<&mut Object> {
        let slot = slot_of(self.memory.allocate(Kind::Stack, size, align)?);
        self.stack.push(slot);
        self.steps += size / (16 * BYTES_PER_STEP);
        Ok(&mut self.memory.objects[slot])
    }

    /// Frees all stack objects but the first `len`.
    pub(super) fn pop_objects(&mut self, len: usize) {
        self.piles.truncate(len);
        while self.stack.len() > len
            && let Some(slot) = self.stack.pop()
        {
            self.memory.release(slot);
        }
    }

    /// Copies bytes as they are. Unless they `may_overlap`, the two places are equal or apart.
    pub(super) fn copy(
        &mut self,
        to: Scalar,
        from: Scalar,
        size: u64,
        may_overlap: bool,
    ) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        let source = self.reach(&from, size, 1, false)?;
        let target = self.reach(&to, size, 1, true)?;
        if !may_overlap && (1..size.into()).contains(&to.bits.abs_diff(from.bits)) {
            return undefined(
                "the two sides of this `memcpy` overlap, which only `memmove` allows",
            );
        }
        self.memory.copy(target, source, size as usize);
        self.charge(size)
    }

    pub(super) fn fill(&mut self, to: Scalar, byte: Scalar, size: u64) -> Result<()> {
        if size > 0 {
            let (slot, offset) = self.reach(&to, size, 1, true)?;
            self.memory.contents_mut(slot).fill(offset..offset + size as usize, &byte);
        }
        self.charge(size)
    }

    /// An integer in memory that must be definite. `what` names it in the report if it is not.
    pub(super) fn read_definite(
        &mut self,
        pointer: &Scalar,
        size: usize,
        what: &str,
    ) -> Result<u64> {
        let (slot, offset) = self.reach(pointer, size as u64, 1, false)?;
        let value = self.memory.objects[slot].contents.read(offset, size);
        Ok(self.context().definite(&value, what)? as u64)
    }

    pub(super) fn read_integer(&mut self, address: u64, size: usize) -> Result<u64> {
        self.read_definite(&address.into(), size, "what this reads")
    }

    #[inline(always)]
    pub(super) fn write_scalar(
        &mut self,
        pointer: &Scalar,
        size: usize,
        align: u64,
        value: &Scalar,
    ) -> Result<()> {
        let (slot, offset) = self.reach(pointer, size as u64, align, true)?;
        self.memory.contents_mut(slot).write(offset, size, value);
        if value.lease != 0 {
            self.promises.note_store(value.lease, pointer.bits as u64);
        }
        Ok(())
    }

    pub(super) fn write_integer(&mut self, pointer: Scalar, size: usize, value: u64) -> Result<()> {
        self.write_scalar(&pointer, size, 1, &value.into())
    }
}

#[cold]
fn misaligned<T>(address: u64, align: u64) -> Result<T> {
    let actual = 1u64 << address.trailing_zeros();
    undefined(format!(
        "this access says `align {align}`, but its address is only a multiple of {actual}"
    ))
}

#[cold]
fn strayed<T>(object: &Object) -> Result<T> {
    undefined(format!(
        "this reaches {} by a pointer that comes from another object: pointers with equal \
         addresses need not have the right to the same memory",
        object.describe()
    ))
}
