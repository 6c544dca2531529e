//! What a function catches.

use whittle_ir::{Const, OrderedSet, Symbol};

/// What the unwinder must be told about a function.
#[derive(Clone, Debug, Default)]
pub struct Handlers {
    /// The function that reads its table.
    pub personality: Option<Symbol>,
    /// The types that it names. The selector of each is one more than its index.
    pub types: OrderedSet<Const>,
    /// The lists of clauses that its calls have.
    pub clauses: OrderedSet<Vec<Const>>,
}
