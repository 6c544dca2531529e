//! Whether the values and memory of `after` refine those of `before`.
//!
//! Stack slots, heap blocks and internal variables have other addresses on each side, so they are
//! paired up as pointers to them are met, and the contents of each pair are compared in turn.

use rustc_hash::FxHashMap;

use super::record::{Seen, Snapshot};
use super::scene::private_addresses;
use crate::machine::Machine;
use crate::memory::{Kind, Object, State, window};
use crate::scalar::Scalar;

/// For the window of an object of `before`, the address in `after` that stands for its start.
pub(super) type Pairs = FxHashMap<u32, u64>;

pub(super) struct Matcher<'a> {
    before: &'a Machine<'a>,
    after: &'a Machine<'a>,
    seen: &'a Snapshot,
    pub pairs: Pairs,
    /// The window of `before` that each address in `pairs` is for.
    taken: FxHashMap<u64, u32>,
}

/// The first byte at which two objects differ.
pub(super) struct Clash<'a> {
    pub before: &'a Object,
    pub offset: usize,
    /// The object of `after` and the offset in it, unless it has no such live byte.
    pub after: Option<(&'a Object, usize)>,
}

impl<'a> Matcher<'a> {
    /// `known` are the pairs that have escaped earlier.
    pub fn new(
        before: &'a Machine,
        after: &'a Machine,
        seen: &'a Snapshot,
        known: &Pairs,
    ) -> Matcher<'a> {
        let mut matcher =
            Matcher { before, after, seen, pairs: Pairs::default(), taken: FxHashMap::default() };
        for (&window, &start) in seen.keys().filter_map(|window| known.get_key_value(window)) {
            matcher.pairs.insert(window, start);
            matcher.taken.insert(start, window);
        }
        matcher
    }

    /// The first scalar of `actual` that `expected` does not allow.
    pub fn first_difference(&mut self, expected: &[Scalar], actual: &[Scalar]) -> Option<Scalar> {
        let mut pairs = expected.iter().zip(actual);
        pairs.find(|(expected, actual)| !self.scalar(expected, actual)).map(|(_, &actual)| actual)
    }

    /// Whether `actual` is one of the values that `expected` stands for.
    fn scalar(&mut self, expected: &Scalar, actual: &Scalar) -> bool {
        if expected.is_poison() || actual.is_poison() {
            expected.is_poison()
        } else if self.after.intrudes(actual) && expected.is_defined() && !expected.is_stray() {
            false
        } else if expected.undef == 0
            && expected.bits >> 64 == 0
            && self.before.is_private(expected.bits as u64)
        {
            self.pointer(expected.bits as u64, actual.bits as u64)
        } else {
            (expected.bits ^ actual.bits) & !expected.undef == 0
        }
    }

    fn pointer(&mut self, expected: u64, actual: u64) -> bool {
        // A pointer to an object that has ended is of no use, whatever it is.
        let Some(Seen { object, escaped, .. }) = self.seen.get(&window(expected)) else {
            return true;
        };
        let Some(twin) = self.after.memory.object_at(actual) else { return false };
        if let Kind::Function(name, _) = object.kind {
            let is_gone = !self.after.program.module.functions.contains_key(&name);
            return matches!(twin.kind, Kind::Function(other, _) if other == name || is_gone);
        }
        let start = actual.wrapping_sub(expected.wrapping_sub(object.base));
        if let Some(&known) = self.pairs.get(&window(expected)) {
            return known == start;
        }
        self.pairs.insert(window(expected), start);
        // Constants may be merged, and so may objects whose addresses nobody keeps.
        object.constant
            || !escaped
            || (self.after.is_private(actual)
                && self.taken.insert(start, window(expected)).is_none())
    }

    /// Compares every object that can be read. With `everything`, that includes each external
    /// variable that only `after` has written.
    pub fn memory(&mut self, everything: bool) -> Option<Clash<'a>> {
        // An object comes after the one that points at it, so it has been paired by then.
        for (window, Seen { object, .. }) in self.seen.iter().filter(|(_, seen)| seen.read) {
            let start = if self.before.is_private(object.base) {
                self.pairs.get(window).copied()
            } else {
                Some(object.base)
            };
            if let Some(clash) = start.and_then(|start| self.object(object, start)) {
                return Some(clash);
            }
        }
        let shared = 0..self.after.program.shared_slots;
        for slot in shared.filter(|&slot| everything && self.after.memory.objects[slot].changed) {
            let original = &self.before.program.image.objects[slot];
            let is_variable = matches!(original.kind, Kind::Global(_));
            if is_variable
                && !self.seen.contains_key(&window(original.base))
                && !self.before.memory.objects[slot].changed
                && let Some(clash) = self.object(original, original.base)
            {
                return Some(clash);
            }
        }
        None
    }

    /// Compares an object of `before` with the bytes of `after` from `start` on.
    fn object(&mut self, before: &'a Object, start: u64) -> Option<Clash<'a>> {
        let twin = self
            .after
            .memory
            .object_at(start)
            .filter(|twin| matches!(twin.state, State::Live | State::Hidden));
        let twin = match (before.state, twin) {
            (State::Live, Some(twin)) => twin,
            (State::Live, None) => return Some(Clash { before, offset: 0, after: None }),
            (_, twin) => {
                return twin.map(|twin| Clash { before, offset: 0, after: Some((twin, 0)) });
            }
        };
        let (expected, actual) = (&before.contents, &twin.contents);
        let addresses = private_addresses(self.before, expected);
        if addresses.is_empty()
            && start == twin.base
            && !actual.has_marks()
            && expected.bytes == actual.bytes
        {
            return None;
        }
        let (mut addresses, mut offset) = (addresses.into_iter().peekable(), 0);
        while offset < expected.bytes.len() {
            let address = start.wrapping_add(offset as u64);
            let holds_stray = twin.spans(address)
                && twin.spans(address + 8)
                && offset + 8 <= expected.bytes.len()
                && actual.holds_stray((address - twin.base) as usize)
                && expected.read(offset, 8).is_defined();
            let is_pointer = addresses.next_if(|&(at, _)| at == offset).is_some() || holds_stray;
            let size = if is_pointer { 8 } else { 1 };
            let value = expected.read(offset, size);
            let inside = twin.spans(address) && twin.spans(address + size as u64);
            let after = inside.then(|| (twin, (address - twin.base) as usize));
            let same = match after {
                Some((_, at)) => self.scalar(&value, &actual.read(at, size)),
                None => before.constant || !value.is_defined(),
            };
            if !same {
                return Some(Clash { before, offset, after });
            }
            offset += size;
        }
        None
    }
}
