//! What each analysis must find, worked out in the most obvious way and not as its solution does.

mod alias;

mod domtree;

pub mod liveness;

mod loops;

mod opcount;

mod scev;

use whittle_ir::{Function, Module};

use super::Fault;

/// What is wrong with the `facts` that the analysis in `slot` gave for `f`. An analysis with no
/// definition here is judged by its CHECK lines alone.
pub fn fault(slot: &str, module: &Module, f: &Function, facts: Vec<String>) -> Option<Fault> {
    match slot {
        "opcount" => exactly(opcount::facts(f), facts),
        "domtree" => exactly(domtree::facts(f, &facts), facts),
        "alias" => alias::fault(module, f, &facts),
        "loops" => exactly(loops::facts(f), facts),
        "scev" => scev::fault(module, f, &facts),
        _ => None,
    }
}

/// For an analysis that has one right answer.
fn exactly(expected: Vec<String>, actual: Vec<String>) -> Option<Fault> {
    (expected != actual).then_some(Fault::Facts { expected, actual })
}
