//! Searches by halves, and through a graph.

use std::collections::BTreeSet;

use anyhow::Result;

/// A number below `count` of which `holds` is true, while it is false of the one before; or `count`.
pub fn first_where(count: usize, holds: impl Fn(usize) -> Result<bool>) -> Result<usize> {
    let (mut low, mut high) = (0, count);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle)? { high = middle } else { low = middle + 1 }
    }
    Ok(low)
}

/// `starts`, and all that a path from one of them comes to.
pub fn reachable<T: Copy + Ord>(
    starts: impl IntoIterator<Item = T>,
    next: impl Fn(T) -> Vec<T>,
) -> BTreeSet<T> {
    let (mut seen, mut open) = (BTreeSet::new(), Vec::from_iter(starts));
    while let Some(node) = open.pop() {
        if seen.insert(node) {
            open.extend(next(node));
        }
    }
    seen
}
