//! From a [`Module`](crate::Module) to text that LLVM 22 reads.
//!
//! Printing never panics, even on IR that the verifier would refuse: that is when it is needed most.

mod attrs;
mod builtins;
mod catches;
mod claims;
mod constants;
mod function;
mod insts;
mod loops;
mod module;
mod names;

use crate::Function;
use crate::display::{braces, commas, show, spaced};
pub use function::Printer;

/// Whether every block has a terminator that leads only to blocks that are still there.
fn has_whole_graph(f: &Function) -> bool {
    f.blocks().into_iter().all(|block| {
        f.find_terminator(block)
            .is_some_and(|last| f[last].targets().all(|to| f.contains_block(to)))
    })
}
