//! What the checker knows at one point of a function.

use std::collections::BTreeSet;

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
#[derive(Clone, Default)]
pub(super) struct Facts {
    by_place: BTreeSet<(Place, Value)>,
    by_value: BTreeSet<(Value, Place)>,
}

impl Facts {
    pub fn holds(&self, place: Place, value: Value) -> bool {
        self.by_place.contains(&(place, value))
    }

    pub fn add(&mut self, place: Place, value: Value) {
        self.by_place.insert((place, value));
        self.by_value.insert((value, place));
    }

    fn remove(&mut self, place: Place, value: Value) {
        self.by_place.remove(&(place, value));
        self.by_value.remove(&(value, place));
    }

    pub fn values_in(&self, place: Place) -> Vec<Value> {
        let facts = self.by_place.range((place, Value::Fixed(PReg(0)))..);
        facts.take_while(|fact| fact.0 == place).map(|fact| fact.1).collect()
    }

    fn places_of(&self, value: Value) -> Vec<Place> {
        let facts = self.by_value.range((value, Place::Reg(PReg(0)))..);
        facts.take_while(|fact| fact.0 == value).map(|fact| fact.1).collect()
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

    /// Drops the facts that `other` lacks, and says whether there were any.
    pub fn keep_common(&mut self, other: &Facts) -> bool {
        let lost: Vec<_> = self.by_place.difference(&other.by_place).copied().collect();
        lost.iter().for_each(|&(place, value)| self.remove(place, value));
        !lost.is_empty()
    }
}
