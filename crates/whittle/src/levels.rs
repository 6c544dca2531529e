//! The pipelines behind `-O1`, `-O2` and the rest.

use whittle_codegen::Effort;

use crate::Pass;

/// How hard to optimize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Only as far as `alwaysinline` demands.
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
const EARLY: &[&str] = &[
    "mem2reg",                // Nothing else sees through stack slots.
    "sroa",                   // What is left of them are structs and arrays.
];

/// The cheap rewrites, which make a function smaller for all the passes that follow.
#[rustfmt::skip]
const TIDY: &[&str] = &[
    "instcombine",
    "peephole",               // It expects the forms that `instcombine` leaves.
    "lvn",                    // Equal things are now spelled alike.
    "jump-threading",         // Before `simplifycfg` makes selects of the phis that it needs.
    "simplifycfg",
];

/// As `TIDY`, for the copies of callees, which ask again much that their caller knows.
#[rustfmt::skip]
const FIT: &[&str] = &[
    "instcombine",
    "peephole",
    "lvn",
    "constraint-elimination", // It leaves phis of answers for the threading.
    "jump-threading",
    "simplifycfg",
];

/// Carries facts from callers into their callees.
#[rustfmt::skip]
const ACROSS: &[&str] = &[
    "inferattrs",
    "globalopt",              // A variable that never changes is one more constant.
    "ipsccp",                 // It also does the work of `sccp`.
    "argpromotion",           // The `sroa` after `inline` takes apart what no longer escapes.
];

/// Inlines, and fits the copies to their arguments.
#[rustfmt::skip]
const INLINE: &[&str] = &[
    "inline",
    "vector-slots",           // Or `sroa` would take their vectors apart.
    "sroa",                   // A slot whose address was an argument may no longer escape.
    "sccp",                   // Before the costlier passes spend time on dead arms.
];

/// Readies a function to be weighed by its callers.
#[rustfmt::skip]
const SETTLE: &[&str] = &[
    "split-copies",           // Of the slots that are left, many only hand a value on.
    "sroa",
    "devirtualize",
    "tailcallelim",           // A function that no longer calls itself can be inlined.
];

/// Takes stock once the calls are final.
#[rustfmt::skip]
const AFTER_INLINING: &[&str] = &[
    "globaldce",              // No more time goes into what has been inlined everywhere.
    "drop-assumes",           // They have had their say, and would stand in the way of loop passes.
    "inferattrs",             // It declares again what `loop-idiom` may call.
    "function-attrs",         // For `licm`, `gvn` and `dse`, which ask what a call touches.
    "globalopt",              // Fewer addresses are now passed to calls.
    "lookup-tables",          // Inlining has had its chance to decide each `switch`.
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
    "loop-idiom",             // It leaves empty loops.
    "indvars",                // A closed form is shorter than any unrolling.
    "loop-unroll-full",
    "sccp",                   // In each copy the counter is a constant.
    "simplifycfg",
    "lvn",                    // So that a new test shares `i + 1` with its counter.
    "peephole",               // Many a select now has a constant condition.
];

/// Removes repeated work and needless accesses.
#[rustfmt::skip]
const REDUNDANCY: &[&str] = &[
    "instcombine",
    "reassociate",            // So that `gvn` finds equal sums.
    "gvn",
    "dse",                    // With their loads gone, more stores are dead.
    "sroa",                   // And more slots no longer escape.
    "instcombine",            // A forwarded store may be a constant.
    "peephole",
];

/// Goes by what is known along paths, and clears up.
#[rustfmt::skip]
const PATHS: &[&str] = &[
    "constraint-elimination", // `gvn` has shown that two checks are of the same length.
    "jump-threading",
    "correlated-propagation", // Threading leaves blocks with one way in, where more is known.
    "adce",
    "simplifycfg",
    "instcombine",            // The new selects may be minimums and maximums.
    "peephole",
];

/// Trades size for speed in the loops that are left. Other passes can make little of the result.
#[rustfmt::skip]
const FASTER_LOOPS: &[&str] = &[
    "licm",                   // `gvn` has made more invariant.
    "indvars",                // Threading has taken the guards out of nests.
    "widen-counters",
    "narrow-lanes",
    "dce",                    // The narrow counters would count as part of a loop's size.
    "loop-vectorize",         // It needs to see each trip apart.
    "loop-load-elim",         // For the loops that it had to refuse.
    "loop-unroll",
    "sccp",                   // A known count decides the tests around the new loops.
    "instcombine",
    "peephole",
    "simplifycfg",
    "loop-reduce",            // Last, since it fits loops to the machine and hides their indices.
    "simplifycfg",
    "lvn",                    // Neighbouring loops have much of their setting up in common.
    "peephole",               // The phis that closed the loops.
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
            _ if crate::student::slots().get("linear-scan").is_some() => Effort::Quick,
            Level::O2 | Level::Os => Effort::Full,
        }
    }

    /// The passes, in order.
    #[rustfmt::skip]
    pub(crate) fn passes(self) -> Vec<Pass> {
        match self {
            Level::O0 => in_turn(&["always-inline"]),
            Level::O1 => [
                together(&[EARLY, TIDY]),
                together(&[INLINE, TIDY, &["dce"]]),
                in_turn(&["globaldce"]),
                on_loops(&[LOOPS, &["adce"], TIDY]),
            ].concat(),
            Level::O2 => [
                together(&[EARLY, TIDY]),
                in_turn(ACROSS),
                vec![Pass::Devirtualizing([INLINE, FIT, SETTLE].concat())],
                in_turn(AFTER_INLINING),
                // After inlining, which these would put off by making functions larger.
                on_loops(&[LOOPS, FEWER_LOOPS]),
                together(&[REDUNDANCY, PATHS]),
                on_loops(&[FASTER_LOOPS]),
                in_turn(&["globaldce"]),
            ].concat(),
            // Threading copies blocks, so it is left out.
            Level::Os => without("jump-threading", [
                together(&[&["optsize"], EARLY, TIDY]),
                in_turn(ACROSS),
                together(&[INLINE, FIT, SETTLE]),
                in_turn(AFTER_INLINING),
                on_loops(&[LOOPS, FEWER_LOOPS]),
                together(&[REDUNDANCY, PATHS]),
                in_turn(&["globaldce"]),
            ].concat()),
        }
    }
}

/// Each pass runs over the whole module before the next one starts.
fn in_turn(names: &[&'static str]) -> Vec<Pass> {
    names.iter().copied().map(Pass::Transform).collect()
}

/// Each function goes through all the passes at one sitting, callees first.
fn together(groups: &[&[&'static str]]) -> Vec<Pass> {
    vec![Pass::BottomUp(groups.concat())]
}

/// As `together`, for the functions that have a loop.
fn on_loops(groups: &[&[&'static str]]) -> Vec<Pass> {
    vec![Pass::OnLoops(groups.concat())]
}

fn without(unwanted: &str, mut passes: Vec<Pass>) -> Vec<Pass> {
    for pass in &mut passes {
        if let Pass::BottomUp(names) | Pass::OnLoops(names) = pass {
            names.retain(|&name| name != unwanted);
        }
    }
    passes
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
