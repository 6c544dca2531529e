use std::collections::VecDeque;

use crate::{Id, Table};

/// The instructions or blocks that are still to be looked at, first in, first out. One that is
/// already waiting is not added again.
///
/// One that has had 16 turns waits from then on until all others are done. So a phi of a thousand
/// entries is not read once for each of them.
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
    regulars: VecDeque<T>,
    /// Twice the turns that each has had, and one more while it is waiting.
    marks: Table<T, u8>,
}

/// The mark of an item that goes among the regulars.
const REGULAR: u8 = 2 * 16;

impl<T: Id> Worklist<T> {
    /// An empty worklist.
    pub fn new() -> Self {
        Worklist { queue: VecDeque::new(), regulars: VecDeque::new(), marks: Table::new() }
    }

    /// Adds `item`, unless it is already waiting.
    pub fn push(&mut self, item: T) {
        let mark = &mut self.marks[item];
        if mark.is_multiple_of(2) {
            if *mark < REGULAR { &mut self.queue } else { &mut self.regulars }.push_back(item);
            *mark += 1;
        }
    }

    /// Takes the item that has waited longest. It may be added again later.
    pub fn pop(&mut self) -> Option<T> {
        let item = self.queue.pop_front().or_else(|| self.regulars.pop_front())?;
        let mark = &mut self.marks[item];
        *mark = REGULAR.min(*mark + 1);
        Some(item)
    }

    /// The items that are waiting, the next first.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.queue.iter().chain(&self.regulars).copied()
    }

    /// Whether nothing is waiting.
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.regulars.is_empty()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::PReg;

    #[test]
    fn one_that_each_link_of_a_chain_wakes_has_few_turns() {
        let (mut worklist, mut turns) = (Worklist::from(vec![PReg(1)]), Vec::new());
        while let Some(PReg(number)) = worklist.pop() {
            turns.push(number);
            worklist.extend([PReg(0), PReg(number + 1)].into_iter().filter(|_| number % 100 != 0));
        }
        assert_eq!((turns.len(), turns.last()), (100 + 17, Some(&0)));
    }
}
