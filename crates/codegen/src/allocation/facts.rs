//! What the checker knows at one point of a function.

use std::rc::Rc;

use smallvec::SmallVec;
use whittle_ir::Id;

use crate::mir::{PReg, StackSlot, VReg};

/// What the allocated code keeps things in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Reg(PReg),
    Slot(StackSlot),
}

/// What the original code calls things.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Value {
    Fixed(PReg),
    Virtual(VReg),
    /// A constant, by a number that the checker gives it.
    Constant(usize),
}

/// Which places hold which values, indexed both ways.
#[derive(Clone)]
pub(super) struct Facts {
    by_place: Pairs<Place, Value>,
    by_value: Pairs<Value, Place>,
    /// How many more may be added before it pays to [`prune`](Self::prune).
    room: usize,
}

const ROOM: usize = 500;

impl Facts {
    pub fn new() -> Facts {
        Facts { by_place: Pairs(Vec::new()), by_value: Pairs(Vec::new()), room: ROOM }
    }

    pub fn holds(&self, place: Place, value: Value) -> bool {
        self.by_place.contains((place, value))
    }

    pub fn add(&mut self, place: Place, value: Value) {
        self.by_place.insert((place, value));
        self.by_value.insert((value, place));
        self.room = self.room.saturating_sub(1);
    }

    fn remove(&mut self, place: Place, value: Value) {
        self.by_place.remove((place, value));
        self.by_value.remove((value, place));
    }

    pub fn values_in(&self, place: Place) -> SmallVec<[Value; 4]> {
        self.by_place.partners(place)
    }

    fn places_of(&self, value: Value) -> SmallVec<[Place; 4]> {
        self.by_value.partners(value)
    }

    pub fn overwrite(&mut self, place: Place) {
        self.values_in(place).into_iter().for_each(|value| self.remove(place, value));
    }

    pub fn forget(&mut self, value: Value) {
        self.places_of(value).into_iter().for_each(|place| self.remove(place, value));
    }

    /// `new` becomes another name for `old`.
    pub fn rename(&mut self, new: Value, old: Value) {
        if new != old {
            self.forget(new);
            self.places_of(old).into_iter().for_each(|place| self.add(place, new));
        }
    }

    /// Now and then, forgets the virtual registers that are dead. They would pile up in the slots.
    pub fn prune(&mut self, is_dead: impl Fn(VReg) -> bool) {
        if self.room == 0 {
            let all = Vec::from_iter(self.by_value.0.iter().flat_map(|(_, page)| page.to_vec()));
            self.room = ROOM.max(all.len() / 2);
            for (value, place) in all {
                if matches!(value, Value::Virtual(vreg) if is_dead(vreg)) {
                    self.remove(place, value);
                }
            }
        }
    }

    /// Drops the facts that `other` lacks, and says whether there were any.
    pub fn keep_common(&mut self, other: &Facts) -> bool {
        let lost = self.by_place.difference(&other.by_place);
        lost.iter().for_each(|&(place, value)| self.remove(place, value));
        !lost.is_empty()
    }
}

/// A set of pairs, in sorted pages that its copies share until one of them changes. Every block
/// has a copy, and most touch few pages.
#[derive(Clone)]
struct Pairs<A, B>(Vec<(usize, Page<A, B>)>);

type Page<A, B> = Rc<Vec<(A, B)>>;

/// What comes first in a pair, and so decides its page.
trait Key: Copy + Ord {
    fn page(self) -> usize;
}

/// How many slots or virtual registers share a page.
const PAGE: usize = 64;

impl Key for Place {
    fn page(self) -> usize {
        match self {
            Place::Reg(_) => 0,
            Place::Slot(slot) => 1 + slot.index() / PAGE,
        }
    }
}

impl Key for Value {
    fn page(self) -> usize {
        match self {
            Value::Fixed(_) | Value::Constant(_) => 0,
            Value::Virtual(vreg) => 1 + vreg.index() / PAGE,
        }
    }
}

impl<A: Key, B: Copy + Ord> Pairs<A, B> {
    fn contains(&self, pair: (A, B)) -> bool {
        self.page(pair.0.page()).binary_search(&pair).is_ok()
    }

    fn partners(&self, key: A) -> SmallVec<[B; 4]> {
        let page = self.page(key.page());
        let later = page[page.partition_point(|pair| pair.0 < key)..].iter();
        later.take_while(|pair| pair.0 == key).map(|pair| pair.1).collect()
    }

    fn insert(&mut self, pair: (A, B)) {
        let index = self.find(pair.0.page()).unwrap_or_else(|index| {
            self.0.insert(index, (pair.0.page(), Page::default()));
            index
        });
        let page = &mut self.0[index].1;
        if let Err(at) = page.binary_search(&pair) {
            Rc::make_mut(page).insert(at, pair);
        }
    }

    fn remove(&mut self, pair: (A, B)) {
        let Ok(index) = self.find(pair.0.page()) else { return };
        let page = &mut self.0[index].1;
        match page.binary_search(&pair) {
            Ok(_) if page.len() == 1 => _ = self.0.remove(index),
            Ok(at) => _ = Rc::make_mut(page).remove(at),
            Err(_) => {}
        }
    }

    /// The pairs that `other` lacks.
    fn difference(&self, other: &Self) -> Vec<(A, B)> {
        let mut missing = Vec::new();
        for (number, ours) in &self.0 {
            let theirs = other.page(*number);
            if !std::ptr::eq(&ours[..], theirs) && ours[..] != *theirs {
                missing.extend(ours.iter().filter(|pair| theirs.binary_search(pair).is_err()));
            }
        }
        missing
    }

    fn page(&self, number: usize) -> &[(A, B)] {
        self.find(number).map_or(&[], |index| &self.0[index].1)
    }

    fn find(&self, number: usize) -> Result<usize, usize> {
        self.0.binary_search_by_key(&number, |page| page.0)
    }
}
