//! Union-find.

use crate::{Id, Table};

/// Groups of ids that have been merged, each of which goes by the name of one member, its *leader*.
/// At first each id is a group of its own.
pub struct Leaders<K> {
    merged_into: Table<K, Option<K>>,
}

impl<K: Id> Default for Leaders<K> {
    fn default() -> Self {
        Leaders { merged_into: Table::new() }
    }
}

impl<K: Id> Leaders<K> {
    /// The name that `id` now goes by. Each step shortens the way for the next search.
    pub fn of(&mut self, mut id: K) -> K {
        while let Some(next) = self.merged_into[id] {
            self.merged_into[id] = self.merged_into[next].or(Some(next));
            id = next;
        }
        id
    }

    /// Lets the leader of `kept` lead the group of `gone` too.
    pub fn merge(&mut self, kept: K, gone: K) {
        let (kept, gone) = (self.of(kept), self.of(gone));
        self.merged_into[gone] = (kept.index() != gone.index()).then_some(kept);
    }
}
