//! What a pass can find out about a function or a module.
//!
//! Where an analysis is an exercise, its algorithm is in `solutions`, and only its result is here.

mod aliases;
mod call_graph;
mod domtree;
mod escapes;
mod landmarks;
mod leaders;
mod loops;
mod opcount;
mod paths;
mod post_dominators;
mod range;
mod scev;
mod summary;
mod worklist;

pub use aliases::{Aliases, Overlap};
pub use call_graph::{CallGraph, CallSite};
pub use domtree::{DomTree, Frontiers};
pub use escapes::Escapes;
pub use landmarks::Landmarks;
pub use leaders::Leaders;
pub use loops::{Loop, Loops, Nesting};
pub use opcount::OpCounts;
pub use paths::{Clue, Paths};
pub use post_dominators::PostDominators;
pub use range::{IntRange, Sign};
pub use scev::{Exit, Expander, Expr, Race, Scev, Test, View};
pub use summary::{Summary, Usage};
pub use worklist::Worklist;
