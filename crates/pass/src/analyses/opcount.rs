use std::collections::BTreeMap;

use crate::{Analysis, Function};

/// How many instructions of each kind a function has: the result of `opcount`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpCounts(BTreeMap<String, usize>);

impl OpCounts {
    /// No instructions of any kind.
    pub fn new() -> OpCounts {
        OpCounts::default()
    }

    /// Counts one more instruction of this kind.
    pub fn add(&mut self, kind: &str) {
        *self.0.entry(kind.to_string()).or_default() += 1;
    }

    /// How many of this kind have been counted.
    pub fn get(&self, kind: &str) -> usize {
        self.0.get(kind).copied().unwrap_or(0)
    }
}

impl Analysis for OpCounts {
    fn slot() -> &'static str {
        "opcount"
    }

    fn facts(&self, _: &Function) -> String {
        self.0.iter().map(|(kind, count)| format!("{kind}: {count}\n")).collect()
    }
}
