//! The compiler as a table of slots, and the contexts through which a pass reaches the others.

mod analysis;
mod context;
mod fold;
mod module_context;
mod remark;
mod solver;
mod table;
mod watch;

pub use analysis::{Analysis, Cache};
pub use context::Context;
pub use module_context::ModuleContext;
pub use remark::Remark;
pub use solver::{Fact, Solver, StartSolver};
pub use table::{Slot, Slots};
pub use watch::{Frame, Shown, watch};
