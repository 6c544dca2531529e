//! Global dead code elimination: removes the functions and variables that nothing can reach.
//!
//! It is a garbage collector for symbols, and marks and sweeps as McCarthy's did (1960). The roots
//! are the definitions that another file may need. Whatever a live symbol mentions is live, and
//! the rest goes, dead cycles included. It ends because each symbol is marked at most once.
//!
//! # Contract
//!
//! - **Given:** a whole module, which will be linked with files that you cannot see.
//! - **Achieve:** a function, variable or alias stays just if a root leads to it. A root is a
//!   definition that another file may need. A symbol leads to each that it mentions, however deep
//!   in a constant, and to the other members of its comdat.
//! - **Leave alone:** every symbol that stays, with all its code and data. A mention counts even in
//!   a block that never runs.
//! - **Your choice:** the order of the search, and how you keep track of it.

use whittle_pass::*;

/// Removes every function, variable and alias of `module` that no root leads to.
pub fn run(module: &mut Module, cx: &ModuleContext) {
    // Step 1: mark, and then sweep.
    todo!("step 1: remove what is not live")
}

/// The roots, and all that they lead to.
fn live_symbols(module: &Module) -> OrderedSet<Symbol> {
    // Step 1: search from the roots.
    // Step 4: a live symbol also keeps the other members of its group.
    todo!("step 1: find the live symbols")
}

/// Whether `symbol` must stay even if nothing in this module mentions it.
fn is_root(module: &Module, symbol: Symbol) -> bool {
    // Step 1: go by whether another file can name it.
    // Step 3: the other rows of the chapter's table.
    todo!("step 1: pick the roots")
}

/// The symbols that the definition of `symbol` names.
fn mentions(module: &Module, symbol: Symbol) -> Vec<Symbol> {
    // Step 1: those that a function names.
    // Step 2: those that a variable or an alias names.
    todo!("step 1: find the symbols that it names")
}
