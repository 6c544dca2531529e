//! The pipelines behind `-O1`, `-O2` and the rest.

use whittle_codegen::Effort;

use crate::Pass;

/// How hard to optimize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Not at all.
    O0,
    /// Quickly.
    O1,
    /// For speed.
    O2,
    /// For size.
    Os,
}

/// Turns what a front end emits into plain SSA. Every level starts so.
#[rustfmt::skip]
const TIDY: &[&str] = &[
    "mem2reg",                // Nothing else sees through stack slots.
    "sroa",                   // What is left of them are structs and arrays.
    "sccp",                   // Before the costlier passes spend time on dead arms.
    "instcombine",
    "peephole",               // It expects the forms that `instcombine` leaves.
    "lvn",                    // Equal things are now spelled alike.
];

/// Carries facts from one function to another.
#[rustfmt::skip]
const ACROSS: &[&str] = &[
    "globaldce",              // A dead caller would hide a constant argument, or an only call.
    "ipsccp",
    "function-attrs",
    "argpromotion",           // The `sroa` after `inline` takes apart what no longer escapes.
];

/// Goes by what is known along paths.
#[rustfmt::skip]
const PATHS: &[&str] = &[
    "jump-threading",         // Before `simplifycfg` makes selects of the phis that it needs.
    "correlated-propagation", // Threading leaves blocks with one way in, where more is known.
    "simplifycfg",
];

/// Removes repeated work and needless accesses.
#[rustfmt::skip]
const REDUNDANCY: &[&str] = &[
    "instcombine",            // The new selects may be minimums and maximums.
    "peephole",
    "reassociate",            // So that `gvn` finds equal sums.
    "gvn",
    "dse",                    // With their loads gone, more stores are dead.
    "sroa",                   // And more slots no longer escape.
    "sccp",                   // A forwarded store may be a constant.
    "instcombine",
    "peephole",
];

/// Gives loops their shape, and takes out of them what it can.
#[rustfmt::skip]
const LOOPS: &[&str] = &[
    "loop-rotate",
    "instcombine",            // Many a guard is always true.
    "simplifycfg",            // The old header joins the latch.
    "licm",                   // Behind the guard, the body is sure to run.
];

/// Does away with whole loops.
#[rustfmt::skip]
const FEWER_LOOPS: &[&str] = &[
    "simple-loop-unswitch",   // `licm` has taken the conditions out.
    "indvars",                // A closed form is shorter than any unrolling.
    "loop-simplify",
    "adce",                   // While each loop has exit blocks of its own to jump to.
    "loop-unroll-full",
    "sccp",                   // In each copy the counter is a constant.
    "simplifycfg",
    "lvn",                    // So that a new test shares `i + 1` with its counter.
];

/// Trades size for speed in the loops that are left. Other passes can make little of the result.
#[rustfmt::skip]
const FASTER_LOOPS: &[&str] = &[
    "widen-counters",
    "dce",                    // The narrow counters would count as part of a loop's size.
    "loop-vectorize",         // It needs to see each trip apart.
    "loop-unroll",
    "sccp",
    "simplifycfg",
    "instcombine",
    "peephole",
    "lvn",
    "licm",                   // `gvn` has made more invariant, and the counts are new.
    "simplifycfg",
    "peephole",               // The phis that closed the loops.
    "dce",                    // The tests that the copies no longer need.
    "loop-reduce",            // Last, since it fits loops to the machine and hides their indices.
    "simplifycfg",
    "lvn",                    // Neighbouring loops have much of their setting up in common.
    "dce",
];

/// Clears up after the others.
#[rustfmt::skip]
const SWEEP: &[&str] = &[
    "adce",
    "simplifycfg",
    "instcombine",
    "peephole",
    "dce",
];

impl Level {
    /// The level that `-O` and `name` ask for. `3` is `2`, and `z` is `s`.
    pub fn from_name(name: &str) -> Option<Level> {
        match name {
            "0" => Some(Level::O0),
            "1" => Some(Level::O1),
            "2" | "3" => Some(Level::O2),
            "s" | "z" => Some(Level::Os),
            _ => None,
        }
    }

    /// How hard the back end tries.
    pub fn effort(self) -> Effort {
        match self {
            Level::O0 => Effort::None,
            Level::O1 => Effort::Quick,
            Level::O2 | Level::Os => Effort::Full,
        }
    }

    /// The passes, in order.
    #[rustfmt::skip]
    pub(crate) fn passes(self) -> Vec<Pass> {
        match self {
            Level::O0 => Vec::new(),
            Level::O1 => [
                in_turn(&[&["globaldce"], TIDY]),
                bottom_up(&[&["inline"], TIDY, SWEEP]),
                on_loops(&[LOOPS, SWEEP]),
                in_turn(&[&["globaldce"]]),
            ].concat(),
            Level::O2 => [
                in_turn(&[&["globaldce"], TIDY, ACROSS]),
                // A function that no longer calls itself can be inlined.
                bottom_up(&[&["inline"], TIDY, PATHS, &["tailcallelim"], SWEEP]),
                // Inlining has made calls direct and arguments constant, so look again.
                in_turn(&[ACROSS]),
                bottom_up(&[&["inline"], TIDY, PATHS, REDUNDANCY, PATHS, SWEEP]),
                // After inlining, which these would put off by making functions larger.
                on_loops(&[LOOPS, FEWER_LOOPS, REDUNDANCY, SWEEP]),
                on_loops(&[FASTER_LOOPS]),
                in_turn(&[&["globaldce"]]),
            ].concat(),
            Level::Os => [
                in_turn(&[&["optsize", "globaldce"], TIDY, ACROSS]),
                // Threading copies blocks, so it is left out.
                bottom_up(&[&["inline"], TIDY, &PATHS[1..], &["tailcallelim"], REDUNDANCY, SWEEP]),
                on_loops(&[LOOPS, FEWER_LOOPS, SWEEP]),
                in_turn(&[&["globaldce"]]),
            ].concat(),
        }
    }
}

/// Each pass runs over the whole module before the next one starts.
fn in_turn(groups: &[&[&'static str]]) -> Vec<Pass> {
    groups.concat().into_iter().map(Pass::Transform).collect()
}

/// Each function goes through all the passes before its callers start.
fn bottom_up(groups: &[&[&'static str]]) -> Vec<Pass> {
    vec![Pass::BottomUp(groups.concat())]
}

/// As `bottom_up`, for the functions that have a loop.
fn on_loops(groups: &[&[&'static str]]) -> Vec<Pass> {
    vec![Pass::OnLoops(groups.concat())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_can_be_spelled_out() {
        for level in [Level::O1, Level::O2, Level::Os] {
            let words: Vec<String> = level.passes().iter().map(Pass::to_string).collect();
            let parsed = crate::Pipeline::parse(&words.join(","), &crate::slots());
            assert_eq!(parsed.unwrap().passes, level.passes());
        }
    }
}
