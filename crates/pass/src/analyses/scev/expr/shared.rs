//! One copy of each sum, so that an `Expr` is `Copy` and `==` compares two addresses.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::Deref;

use super::Sum;
use crate::OrderedSet;

thread_local! {
    /// Sums are many, and none leaves the thread of its function. So they stay out of the table
    /// that all threads share, which is slower.
    static SUMS: RefCell<OrderedSet<&'static Sum>> = RefCell::default();
}

/// A sum that is kept for good. The pointer in the marker ties it to its thread.
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord)]
pub(in crate::analyses::scev) struct Shared(&'static Sum, PhantomData<*const ()>);

impl Shared {
    pub fn new(sum: Sum) -> Shared {
        let kept = SUMS.with_borrow_mut(|sums| {
            sums.get(&sum).copied().unwrap_or_else(|| {
                let kept = &*Box::leak(Box::new(sum));
                sums.insert(kept);
                kept
            })
        });
        Shared(kept, PhantomData)
    }
}

impl Deref for Shared {
    type Target = Sum;

    fn deref(&self) -> &Sum {
        self.0
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Shared) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}
