//! The ids of what a function holds, and dense tables keyed by them.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

/// A small number that names something, and so can key a [`Table`].
pub trait Id: Copy {
    /// The number. Ids are handed out from 0 upward, and none is reused while a pass runs.
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$meta:meta])* $name:ident;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(NonZeroU32);

        impl $name {
            /// It is stored one higher, so that an `Option` of it takes no more room.
            #[inline]
            pub(crate) fn new(index: u32) -> Self {
                $name(NonZeroU32::MIN.saturating_add(index))
            }
        }

        impl Id for $name {
            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                write!(out, "{}({})", stringify!($name), self.index())
            }
        }
    )*};
}

ids! {
    /// An instruction of a function, which is also the value that the instruction computes.
    Inst;
    /// A basic block of a function.
    Block;
    /// A parameter of a function. Its index is its position.
    Param;
}

/// A value for every id, which is the default until it is set. It is as fast as a `Vec`.
///
/// ```
/// # use whittle_ir::{Block, Table, parse};
/// # let module = parse("define void @f() { ret void }").unwrap();
/// # let f = &module.functions[0];
/// let mut seen: Table<Block, bool> = Table::new();
/// assert!(!seen[f.entry()]);
/// seen[f.entry()] = true;
/// ```
#[derive(Clone, Debug)]
pub struct Table<K, V> {
    values: Vec<V>,
    default: V,
    key: PhantomData<K>,
}

impl<K: Id, V: Clone> Table<K, V> {
    /// A table in which every id has `V::default()`.
    pub fn new() -> Self
    where
        V: Default,
    {
        Self::filled_with(V::default())
    }

    /// A table in which every id has `default`.
    pub fn filled_with(default: V) -> Self {
        Table { values: Vec::new(), default, key: PhantomData }
    }

    /// Makes room for the first `count` ids, and no more.
    pub(crate) fn make_room(&mut self, count: usize) {
        let missing = count.saturating_sub(self.values.len());
        self.values.reserve_exact(missing);
        self.values.extend(std::iter::repeat_n(self.default.clone(), missing));
    }

    /// Ids tend to come in rising order, so this makes room for some more.
    #[cold]
    fn grow_to_hold(&mut self, key: K) {
        self.values.resize(key.index() + 64, self.default.clone());
    }
}

impl<K: Id, V: Clone + Default> Default for Table<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Id, V: Clone + Default> FromIterator<(K, V)> for Table<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut table = Table::new();
        entries.into_iter().for_each(|(key, value)| table[key] = value);
        table
    }
}

impl<K: Id, V> Index<K> for Table<K, V> {
    type Output = V;

    #[inline]
    fn index(&self, key: K) -> &V {
        self.values.get(key.index()).unwrap_or(&self.default)
    }
}

impl<K: Id, V: Clone> IndexMut<K> for Table<K, V> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut V {
        if key.index() >= self.values.len() {
            self.grow_to_hold(key);
        }
        &mut self.values[key.index()]
    }
}
