//! The bytes of one object, and how values lie in them.

use std::ops::Range;

use whittle_ir::Type;

use crate::scalar::{STRAY, Scalar, lane_width, regroup, take_value};
use crate::stop::Origin;

/// In a mark, says that the rest is a lease and not the origin of poison.
const LEASE: u32 = 1 << 31;

/// Bytes that remember all that a [`Scalar`] does. Every offset has been checked by the caller.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    pub bytes: Vec<u8>,
    /// The undefined bits of each byte.
    pub undef: Vec<u8>,
    /// For each byte, the origin of its poison, the lease of its pointer, or 0. Few objects ever
    /// hold either, so this is empty until one does.
    marks: Vec<u32>,
}

impl Contents {
    /// Becomes `size` bytes that have not been written.
    pub fn reset(&mut self, size: usize, garbage: u8) {
        self.bytes.clear();
        self.bytes.resize(size, garbage);
        self.undef.clear();
        self.undef.resize(size, u8::MAX);
        self.marks.clear();
    }

    /// Becomes a copy of `original`, in the room that it has.
    pub fn restore(&mut self, original: &Contents) {
        self.bytes.clone_from(&original.bytes);
        self.undef.clone_from(&original.undef);
        self.marks.clone_from(&original.marks);
    }

    /// Whether any byte may be poison.
    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// Whether the eight bytes at `offset` are a stray pointer.
    pub fn holds_stray(&self, offset: usize) -> bool {
        self.has_marks() && self.marks[offset..offset + 8].iter().all(|&mark| mark >= LEASE | STRAY)
    }

    /// The scalar in `size` bytes, of which there are at most 16.
    #[inline(always)]
    pub fn read(&self, offset: usize, size: usize) -> Scalar {
        let mut value = Scalar::new(get(&self.bytes, offset, size));
        value.undef = get(&self.undef, offset, size);
        if self.has_marks() {
            for &mark in &self.marks[offset..offset + size] {
                if mark & LEASE != 0 {
                    value.lease = mark & !LEASE;
                } else if mark != 0 {
                    return Scalar::poison(Origin(mark));
                }
            }
        }
        value
    }

    #[inline(always)]
    pub fn write(&mut self, offset: usize, size: usize, value: &Scalar) {
        put(&mut self.bytes, offset, size, value.bits);
        put(&mut self.undef, offset, size, value.undef);
        if self.has_marks() || value.is_poison() || value.lease != 0 {
            self.mark(offset..offset + size, value);
        }
    }

    /// Sets each byte in `range` to the low byte of `value`.
    pub fn fill(&mut self, range: Range<usize>, value: &Scalar) {
        self.bytes[range.clone()].fill(value.bits as u8);
        self.undef[range.clone()].fill(value.undef as u8);
        self.mark(range, value);
    }

    pub fn write_bytes(&mut self, offset: usize, bytes: &[u8]) {
        self.fill(offset..offset + bytes.len(), &Scalar::new(0));
        self.bytes[offset..offset + bytes.len()].copy_from_slice(bytes);
    }

    fn mark(&mut self, range: Range<usize>, value: &Scalar) {
        let mark = if value.is_poison() || value.lease == 0 {
            value.poison.0
        } else {
            value.lease | LEASE
        };
        if mark != 0 || self.has_marks() {
            self.marks.resize(self.bytes.len(), 0);
            self.marks[range].fill(mark);
        }
    }

    pub fn copy_from(&mut self, to: usize, source: &Contents, from: usize, size: usize) {
        let (to, from) = (to..to + size, from..from + size);
        self.bytes[to.clone()].copy_from_slice(&source.bytes[from.clone()]);
        self.undef[to.clone()].copy_from_slice(&source.undef[from.clone()]);
        match source.marks.get(from).filter(|marks| marks.iter().any(|&mark| mark != 0)) {
            Some(marks) => {
                self.marks.resize(self.bytes.len(), 0);
                self.marks[to].copy_from_slice(marks);
            }
            None => self.mark(to, &Scalar::new(0)),
        }
    }

    pub fn copy_within(&mut self, to: usize, from: usize, size: usize) {
        self.bytes.copy_within(from..from + size, to);
        self.undef.copy_within(from..from + size, to);
        if self.has_marks() {
            self.marks.copy_within(from..from + size, to);
        }
    }

    /// The scalars of a value of any type.
    pub fn read_value(&self, start: usize, ty: Type) -> Vec<Scalar> {
        let mut value = Vec::new();
        for (offset, leaf) in ty.leaves() {
            let (offset, width, lanes) =
                (start + offset as usize, lane_width(leaf), leaf.scalar_count());
            if width.is_multiple_of(8) {
                let size = width as usize / 8;
                value.extend((0..lanes).map(|lane| self.read(offset + lane * size, size)));
            } else {
                let bytes = (0..leaf.store_size() as usize).map(|byte| self.read(offset + byte, 1));
                value.extend(&regroup(&bytes.collect::<Vec<_>>(), 8, width)[..lanes]);
            }
        }
        value
    }

    /// Writes a value of any type. The padding between its fields becomes undefined.
    pub fn write_value(&mut self, start: usize, ty: Type, mut value: &[Scalar]) {
        if ty.is_aggregate() {
            self.fill(start..start + ty.size() as usize, &Scalar::undef(8));
        }
        for (offset, leaf) in ty.leaves() {
            let (width, lanes) = (lane_width(leaf), take_value(&mut value, leaf));
            let mut write_all = |pieces: &[Scalar], size: usize| {
                for (index, piece) in pieces.iter().enumerate() {
                    self.write(start + offset as usize + index * size, size, piece);
                }
            };
            match width % 8 {
                0 => write_all(lanes, width as usize / 8),
                _ => write_all(&regroup(lanes, width, 8), 1),
            }
        }
    }
}

// The common sizes are spelled out in these two, so that each is one move and no call of `memcpy`.

#[inline(always)]
fn get(bytes: &[u8], offset: usize, size: usize) -> u128 {
    match bytes[offset..offset + size] {
        [a] => a as u128,
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]) as u128,
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]) as u128,
        ref other => other.iter().rev().fold(0, |bits, &byte| bits << 8 | byte as u128),
    }
}

#[inline(always)]
fn put(bytes: &mut [u8], offset: usize, size: usize, bits: u128) {
    match &mut bytes[offset..offset + size] {
        [a] => *a = bits as u8,
        [a, b, c, d] => [*a, *b, *c, *d] = (bits as u32).to_le_bytes(),
        [a, b, c, d, e, f, g, h] => [*a, *b, *c, *d, *e, *f, *g, *h] = (bits as u64).to_le_bytes(),
        other => other.copy_from_slice(&bits.to_le_bytes()[..size]),
    }
}
