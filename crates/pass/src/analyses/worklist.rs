use std::collections::VecDeque;

use crate::{Id, Table};

/// The instructions or blocks that are still to be looked at, first in, first out. One that is
/// already waiting is not added again.
///
/// ```
/// # use whittle_pass::*;
/// # let module = whittle_ir::parse("define void @f() { ret void }").unwrap();
/// # let f = &module.functions[0];
/// let mut worklist = Worklist::from(f.insts());
/// worklist.extend(f.insts()); // all are waiting already
/// while let Some(inst) = worklist.pop() {
///     assert_eq!(f.show(inst), "ret void");
///     assert!(worklist.is_empty());
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Worklist<T> {
    queue: VecDeque<T>,
    is_waiting: Table<T, bool>,
}

impl<T: Id> Worklist<T> {
    /// An empty worklist.
    pub fn new() -> Self {
        Worklist { queue: VecDeque::new(), is_waiting: Table::new() }
    }

    /// Adds `item`, unless it is already waiting.
    pub fn push(&mut self, item: T) {
        if !std::mem::replace(&mut self.is_waiting[item], true) {
            self.queue.push_back(item);
        }
    }

    /// Takes the item that has waited longest. It may be added again later.
    pub fn pop(&mut self) -> Option<T> {
        let item = self.queue.pop_front()?;
        self.is_waiting[item] = false;
        Some(item)
    }

    /// The items that are waiting, the next first.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.queue.iter().copied()
    }

    /// Whether nothing is waiting.
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }
}

impl<T: Id> Default for Worklist<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Id> Extend<T> for Worklist<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl<T: Id> From<Vec<T>> for Worklist<T> {
    fn from(items: Vec<T>) -> Self {
        let mut worklist = Worklist::new();
        worklist.extend(items);
        worklist
    }
}
