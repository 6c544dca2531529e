//! The forms of each mnemonic.

use rustc_hash::FxHashMap;

use super::{Op, Operand};

/// One way to use a mnemonic.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub operands: &'static str,
    /// The suffixes of the sizes that it allows.
    pub sizes: &'static str,
    pub op: Op,
    pub weight: u8,
    /// An operand that comes before those that are written.
    pub implied: Operand,
}

#[derive(Default)]
pub(super) struct Table(pub FxHashMap<String, Vec<Form>>);

impl Table {
    /// Adds each of the forms in `form.operands`.
    pub fn add(&mut self, name: String, form: Form) {
        let forms = form.operands.split(' ').map(|operands| Form { operands, ..form });
        self.0.entry(name).or_default().extend(forms);
    }
}
