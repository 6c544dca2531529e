//! One copy of each sum, so that an `Expr` is `Copy` and `==` compares two addresses.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::{Atom, Expr, Sum};
use crate::{Loop, OrderedSet, Value};

thread_local! {
    /// Sums are many, and none leaves the thread of its function. So they stay out of the table
    /// that all threads share, which is slower.
    static SUMS: RefCell<OrderedSet<&'static Sum>> = RefCell::default();
    static RESULTS: RefCell<FxHashMap<Recipe, Expr>> = RefCell::default();
}

/// One step of algebra. Each loop pass works out much the same formulas as the one before it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Recipe {
    Int(u32, i128),
    Atom(u32, Atom),
    Pointer(Value, i64),
    Address(Expr),
    Plus(Expr, u128),
    Times(Expr, u128),
    Add(Expr, Expr),
    Truncate(Expr, u32),
    Coefficient(Expr, Loop, u32),
}

impl Recipe {
    /// What `work` gives, which is called only if this step has not been taken of late.
    #[inline]
    pub fn result(self, work: impl FnOnce() -> Expr) -> Expr {
        // More would not stay in the processor's cache.
        const MOST: usize = 7000;
        RESULTS.with_borrow(|results| results.get(&self).copied()).unwrap_or_else(|| {
            let result = work();
            RESULTS.with_borrow_mut(|results| {
                if results.len() == MOST {
                    results.clear();
                }
                results.insert(self, result);
            });
            result
        })
    }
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
