//! What `-print-changed` prints.

use whittle_ir::{Module, OrderedMap, Symbol};

use crate::Run;

/// Remembers the text of each function, to tell which of them a run has changed.
pub struct Changes {
    texts: OrderedMap<Symbol, String>,
}

impl Changes {
    /// Starts from `module` as it is.
    pub fn new(module: &Module) -> Changes {
        Changes { texts: module.definitions().map(|f| (f.name(), f.to_string())).collect() }
    }

    /// Each function that `run` has changed, under a heading. It must hear of every run.
    pub fn after(&mut self, run: &Run) -> String {
        let names: Vec<Symbol> = match run.function {
            _ if !run.changed => Vec::new(),
            Some(name) => vec![name],
            None => self.texts.keys().chain(run.module.functions.keys()).copied().collect(),
        };
        let mut dump = String::new();
        for name in names {
            let f = run.module.functions.get(&name).filter(|f| !f.is_declaration());
            let text = f.map(|f| f.to_string()).unwrap_or_default();
            let old = self.texts.entry(name).or_default();
            if *old != text {
                let what = if f.is_some() { "Dump" } else { "Deleted" };
                dump += &format!("*** IR {what} After {} on {name} ***\n{text}", run.slot);
                *old = text;
            }
        }
        dump
    }
}
