//! Memory: separate objects, each with its bounds and its lifetime.
//!
//! A pointer is little more than its address. Each object lies alone in a window of 4 GiB, and the
//! windows are scattered, so the top half of an address says which object it is meant for, and an
//! index that is far out of bounds lands in no object rather than in a neighbour.

mod contents;

use std::collections::VecDeque;

pub(crate) use contents::Contents;
use whittle_ir::Symbol;

use crate::Limit;
use crate::stop::{Result, exceeded, undefined, unsupported};

/// A window's number is an object's id times this, modulo 2³¹.
const SCATTER: u32 = 0x1E37_79B1;
const GATHER: u32 = 0x0E8B_2F51;
const _: () = assert!(SCATTER.wrapping_mul(GATHER) << 1 == 2);

/// The low bits of an id are its slot. The rest count how often the slot has been reused.
const SLOTS: u32 = 1 << 22;
/// Where in its window an object starts, and the most bytes that it may have.
pub(crate) const MARGIN: u64 = 1 << 30;
/// How many dead objects are remembered, so that a report can say what they were.
const QUARANTINE: usize = 256;
/// What an object costs against the limit, besides its bytes.
const OVERHEAD: u64 = 64;

#[derive(Clone, Debug)]
pub(crate) struct Object {
    /// The address of its first byte.
    pub base: u64,
    pub size: u64,
    pub kind: Kind,
    pub state: State,
    /// Whether writing to it is undefined behaviour.
    pub constant: bool,
    /// How many objects were made before it.
    pub birth: u64,
    /// Whether it may differ from what it was in the program's image.
    pub changed: bool,
    pub contents: Contents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Global(Symbol),
    /// A global variable that no file at hand defines.
    Missing(Symbol),
    /// A function, and its place among the program's routines.
    Function(Symbol, usize),
    Stack,
    Heap,
    /// Memory that a comparison hands to the function under test, by its number.
    Buffer(usize),
    /// What the C library keeps for itself, such as `errno`.
    Library,
    /// What another machine keeps for itself, such as its whole stack, by its description.
    Foreign(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Live,
    /// A stack slot before its `llvm.lifetime.start` or after its `llvm.lifetime.end`.
    Dormant,
    /// A stack slot of a function that is making a `tail` call.
    Hidden,
    Dead,
}

impl Object {
    /// Whether `address` is in the object or just past its end.
    #[inline]
    pub fn spans(&self, address: u64) -> bool {
        address.wrapping_sub(self.base) <= self.size
    }

    /// Whether its size is known.
    #[inline]
    pub fn has_bounds(&self) -> bool {
        !matches!(self.kind, Kind::Missing(_) | Kind::Function(..))
    }

    /// The largest power of two that divides its address.
    pub fn align(&self) -> u64 {
        1 << self.base.trailing_zeros()
    }

    pub fn describe(&self) -> String {
        match self.kind {
            Kind::Global(name) | Kind::Missing(name) => name.to_string(),
            Kind::Function(name, _) => format!("the function {name}"),
            Kind::Stack => "a stack slot".into(),
            Kind::Heap => "a heap block".into(),
            Kind::Buffer(number) => buffer_name(number),
            Kind::Foreign(what) => what.into(),
            Kind::Library => "a variable of the C library".into(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Memory {
    /// Indexed by slot. Slot 0 is never used, so that null is in no object.
    pub objects: Vec<Object>,
    /// The slots of dead objects, the oldest first.
    vacant: VecDeque<usize>,
    /// How many objects have been made.
    pub births: u64,
    /// How many more bytes may be allocated.
    pub room: u64,
    /// What each byte holds until it is written.
    pub garbage: u8,
}

impl Memory {
    pub fn new(room: u64) -> Memory {
        let nothing = Object {
            base: u64::MAX,
            size: 0,
            kind: Kind::Library,
            state: State::Dead,
            constant: true,
            birth: 0,
            changed: false,
            contents: Contents::default(),
        };
        Memory { objects: vec![nothing], vacant: VecDeque::new(), births: 0, room, garbage: 0 }
    }

    /// Goes back to `image`, of which this was once a copy.
    pub fn restore(&mut self, image: &Memory) {
        self.objects.truncate(image.objects.len());
        for (object, original) in self.objects.iter_mut().zip(&image.objects) {
            if object.changed {
                object.contents.restore(&original.contents);
                *object = Object { contents: std::mem::take(&mut object.contents), ..*original };
            }
        }
        self.vacant.clear();
        (self.births, self.room) = (image.births, image.room);
    }

    /// Makes an object that has not been written, and gives its address. That is a multiple of
    /// `align` and of nothing larger, so that an access which assumes more is caught.
    pub fn allocate(&mut self, kind: Kind, size: u64, align: u64) -> Result<u64> {
        let reused = if self.vacant.len() > QUARANTINE { self.vacant.pop_front() } else { None };
        let slot = reused.unwrap_or(self.objects.len());
        if size > MARGIN || size + OVERHEAD > self.room || slot >= SLOTS as usize {
            return exceeded(Limit::Memory);
        }
        self.room -= size + OVERHEAD;
        self.births += 1;
        let (id, mut contents) = match self.objects.get_mut(slot) {
            Some(old) => (id_at(old.base).wrapping_add(SLOTS), std::mem::take(&mut old.contents)),
            None => (slot as u32, Contents::default()),
        };
        contents.reset(size as usize, self.garbage);
        let window = u64::from(id.wrapping_mul(SCATTER) & (u32::MAX >> 1));
        let base = (window << 32) + MARGIN + align.min(MARGIN);
        let object = Object {
            base,
            size,
            kind,
            state: State::Live,
            constant: false,
            birth: self.births,
            changed: false,
            contents,
        };
        match reused {
            Some(slot) => self.objects[slot] = object,
            None => self.objects.push(object),
        }
        Ok(base)
    }

    /// As [`allocate`](Self::allocate), for an object that holds `bytes`.
    pub fn allocate_with(&mut self, kind: Kind, bytes: &[u8], align: u64) -> Result<u64> {
        let address = self.allocate(kind, bytes.len() as u64, align)?;
        self.contents_mut(slot_of(address)).write_bytes(0, bytes);
        Ok(address)
    }

    pub fn release(&mut self, slot: usize) {
        let object = &mut self.objects[slot];
        object.state = State::Dead;
        // A small buffer is kept, for the slot's next object.
        if object.size > 256 {
            object.contents = Contents::default();
        }
        self.room += object.size + OVERHEAD;
        if !matches!(object.kind, Kind::Buffer(_)) {
            self.vacant.push_back(slot);
        }
    }

    /// The slot of the live heap block that starts at `address`; an error if there is none.
    pub fn block_at(&self, address: u64) -> Result<usize> {
        match self.object_at(address) {
            Some(block)
                if !matches!(block.kind, Kind::Heap | Kind::Buffer(_)) || block.constant =>
            {
                let what = block.describe();
                undefined(format!("this frees {what}, which did not come from `malloc`"))
            }
            Some(block) if block.state == State::Dead => {
                undefined("this frees a heap block a second time")
            }
            Some(block) if block.base == address => Ok(slot_of(address)),
            _ => undefined("this frees a pointer that is not the start of a live heap block"),
        }
    }

    /// The slot of the object, live or not, in whose window `address` is.
    #[inline(always)]
    pub fn slot_at(&self, address: u64) -> Option<usize> {
        let slot = slot_of(address);
        let found = slot != 0 && slot < self.objects.len();
        if found && self.objects[slot].base >> 32 == address >> 32 { Some(slot) } else { None }
    }

    #[inline]
    pub fn object_at(&self, address: u64) -> Option<&Object> {
        Some(&self.objects[self.slot_at(address)?])
    }

    /// Whether `word` looks like an address in or near an object, live or long gone, whose slot is
    /// `first_slot` or later. A number that is no address does so about once in millions.
    pub fn resembles_address(&self, word: u64, first_slot: usize) -> bool {
        let near = (MARGIN - (1 << 16)..MARGIN + MARGIN / 2).contains(&(word & 0xFFFF_FFFF));
        near && word >> 63 == 0 && (first_slot..self.objects.len()).contains(&slot_of(word))
    }

    /// The slot and offset of `size` bytes at `address`, if they may be read or written.
    #[inline(always)]
    pub fn locate(&self, address: u64, size: u64, writing: bool) -> Result<(usize, usize)> {
        if let Some(slot) = self.slot_at(address) {
            let object = &self.objects[slot];
            let offset = address.wrapping_sub(object.base);
            let inside = offset <= object.size && size <= object.size - offset;
            if inside && matches!(object.state, State::Live) && !(writing && object.constant) {
                return Ok((slot, offset as usize));
            }
        }
        self.explain_bad_access(address, size, writing)
    }

    /// Whether reading `size` bytes at `address` could not trap.
    pub fn is_dereferenceable(&self, address: u64, size: u64) -> bool {
        self.object_at(address).is_some_and(|object| {
            let fits = object.spans(address) && object.spans(address.saturating_add(size));
            object.state != State::Dead && (fits || !object.has_bounds())
        })
    }

    #[cold]
    fn explain_bad_access<T>(&self, address: u64, size: u64, writing: bool) -> Result<T> {
        let verb = if writing { "writes" } else { "reads" };
        let Some(object) = self.object_at(address) else {
            return undefined(match address {
                0..4096 => format!("this {verb} through a null pointer"),
                _ => format!("this {verb} at {address:#x}, where there is no live object"),
            });
        };
        let (what, offset) = (object.describe(), address.wrapping_sub(object.base) as i64);
        undefined(match (object.state, object.kind) {
            (_, Kind::Missing(name)) => {
                return unsupported(format!("{name} is declared, but defined in another file"));
            }
            (_, Kind::Function(..)) => format!("this {verb} the code of {what}"),
            (State::Dead, Kind::Heap | Kind::Buffer(_)) => {
                format!("this {verb} {what} after it was freed")
            }
            (State::Dead, _) => format!("this {verb} {what} whose function or scope has ended"),
            (State::Dormant, _) => format!("this {verb} {what} outside its lifetime"),
            (State::Hidden, _) => {
                format!("this {verb} {what} of a function that made a `tail` call")
            }
            _ if writing && object.constant => format!("this writes to {what}, which is constant"),
            _ => format!(
                "this {verb} out of bounds: {} at offset {offset} of {what}, which has {}",
                bytes(size),
                bytes(object.size)
            ),
        })
    }

    /// The contents of an object, to be changed.
    #[inline(always)]
    pub fn contents_mut(&mut self, slot: usize) -> &mut Contents {
        let object = &mut self.objects[slot];
        object.changed = true;
        &mut object.contents
    }

    /// Copies `size` bytes as they are, between places that were [located](Self::locate).
    pub fn copy(&mut self, to: (usize, usize), from: (usize, usize), size: usize) {
        let mut target = std::mem::take(self.contents_mut(to.0));
        if to.0 == from.0 {
            target.copy_within(to.1, from.1, size);
        } else {
            target.copy_from(to.1, &self.objects[from.0].contents, from.1, size);
        }
        self.objects[to.0].contents = target;
    }
}

#[inline(always)]
fn id_at(address: u64) -> u32 {
    window(address).wrapping_mul(GATHER)
}

/// The slot that `address` is meant for, whatever is in it now.
#[inline(always)]
pub(crate) fn slot_of(address: u64) -> usize {
    (id_at(address) % SLOTS) as usize
}

/// The window of the object that `address` is meant for. No two objects of a run share one.
#[inline(always)]
pub(crate) fn window(address: u64) -> u32 {
    (address >> 32) as u32
}

/// `A`, `B` and so on.
fn buffer_name(number: usize) -> String {
    match u8::try_from(number) {
        Ok(letter @ 0..26) => char::from(b'A' + letter).into(),
        _ => format!("A{number}"),
    }
}

/// `1 byte`, `4 bytes`.
pub(crate) fn bytes(count: u64) -> String {
    format!("{count} byte{}", if count == 1 { "" } else { "s" })
}
