//! The pipeline: which passes run, and in what order.
//!
//! Each pass does one thing, and leaves both chances and litter for the others. No order is best
//! for every program, so a compiler settles for one that is good on most: put code into the form
//! that the other passes read, let the passes that create chances go before those that take them,
//! and lower late whatever would hide a fact. The shape is that of LLVM's `default<O2>`.
//!
//! It ends because it is a list. Nothing repeats until there is no change, so a pass that is wanted
//! twice is named twice.
//!
//! # Contract
//!
//! - **Given:** the passes that the chapter names: your own where they are finished, and otherwise
//!   the reference's. Programs come as a front end emits them, with their locals in stack slots.
//! - **Achieve:** a list of at most 200 passes, spelled as for `whittle opt -passes=`. After it,
//!   each test's program does what it did before, within a budget for work and a cap on size. The
//!   budgets are in `exercise.toml`.
//! - **Leave alone:** the passes themselves. The list is the same for every program, and names no
//!   analysis.
//! - **Your choice:** which passes run, in what order and how often, and whether to keep the groups
//!   and helpers of the stub. Only the result is judged.

/// The passes, as `whittle opt -passes=` spells them.
pub fn run() -> String {
    let phases: &[String] = &[
        // solution 1
        // stub: in_turn(&[TIDY, SWEEP]),
        // This list is Whittle's `-O2`.
        bottom_up(&[TIDY]),
        // end solution
        // Step 2: carry facts across functions, inline, and drop the functions that are left over.
        // Step 3: find a place for `MEMORY`.
        // Step 4: find a place for `LOOPS`.
        // Step 5: find a place for `FASTER_LOOPS`.
        // solution 2
        in_turn(&[ACROSS]),
        // As `bottom_up`, and once more wherever a call through a pointer has become direct.
        format!("devirt<1>({})", in_turn(&[INLINE])),
        in_turn(&[AFTER_INLINING]),
        // end solution
        // solution 4
        // After inlining, which these would put off by making functions larger.
        on_loops(&[LOOPS]),
        // end solution
        // solution 1
        // The calls that might have written anywhere are gone by now, and so are the short loops.
        bottom_up(&[MEMORY, SWEEP]),
        // end solution
        // solution 5
        // Last, since the other passes can make little of the result.
        on_loops(&[FASTER_LOOPS]),
        // end solution
        // solution 2
        in_turn(&[&["globaldce"]]),
        // end solution
    ];
    phases.join(",")
}

/// Step 1: turns what a front end emits into plain SSA, and folds what is constant.
#[rustfmt::skip]
const TIDY: &[&str] = &[
    // solution 1
    "mem2reg",                // Nothing else sees through stack slots.
    "sroa",                   // What is left of them are structs and arrays.
    "instcombine",
    "peephole",               // It expects the forms that `instcombine` leaves.
    "lvn",                    // Equal things are now spelled alike.
    "jump-threading",         // Before `simplifycfg` makes selects of the phis that it needs.
    "simplifycfg",
    // end solution
];

/// Step 1: clears up after other passes.
#[rustfmt::skip]
const SWEEP: &[&str] = &[
    // solution 1
    "adce",
    "merge-arms",
    "simplifycfg",            // Blocks that `adce` has emptied can go.
    "instcombine",            // The new selects may be minimums and maximums.
    "peephole",
    // end solution
];

/// Step 2: carries facts from one function to another.
#[rustfmt::skip]
const ACROSS: &[&str] = &[
    // solution 2
    "inferattrs",
    "globalopt",              // A variable that never changes is one more constant.
    "ipsccp",                 // It also does the work of `sccp`.
    "argpromotion",           // The `sroa` after `inline` takes apart what no longer escapes.
    // end solution
];
// solution 2

/// Inlines, fits the copies to their arguments, and readies the function to be weighed in its turn.
#[rustfmt::skip]
const INLINE: &[&str] = &[
    "inline",
    "vector-slots",           // Or `sroa` would take their vectors apart.
    "sroa",                   // A slot whose address was an argument may no longer escape.
    "sccp",                   // Before the costlier passes spend time on dead arms.
    "instcombine",
    "peephole",
    "lvn",
    "constraint-elimination", // A copy asks again much that its caller knows.
    "jump-threading",         // That has left phis of answers.
    "simplifycfg",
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
// end solution

/// Step 3: removes repeated tests, repeated work and needless accesses.
#[rustfmt::skip]
const MEMORY: &[&str] = &[
    // solution 3
    "instcombine",
    "reassociate",            // So that `gvn` finds equal sums.
    "gvn",
    "dse",                    // With their loads gone, more stores are dead.
    "sroa",                   // And more slots no longer escape.
    "instcombine",            // A forwarded store may be a constant.
    "peephole",
    "constraint-elimination", // `gvn` has shown that two checks are of the same length.
    "jump-threading",
    "correlated-propagation", // Threading leaves blocks with one way in, where more is known.
    // end solution
];

/// Step 4: takes work out of loops, and does away with the loops that it can.
#[rustfmt::skip]
const LOOPS: &[&str] = &[
    // solution 4
    "gvn",                    // Once rotated, a load in the header is a phi, which no load repeats.
    "loop-rotate",
    "instcombine",            // Many a guard is always true.
    "simplifycfg",            // The old header joins the latch.
    "licm",                   // Behind the guard, the body is sure to run.
    "simple-loop-unswitch",   // `licm` has taken the conditions out.
    "loop-idiom",             // It leaves empty loops.
    "indvars",                // A closed form is shorter than any unrolling.
    "loop-unroll-full",
    "sccp",                   // In each copy the counter is a constant.
    "simplifycfg",
    "lvn",                    // So that a new test shares `i + 1` with its counter.
    "peephole",               // Many a select now has a constant condition.
    // end solution
];

/// Step 5: trades size for speed in the loops that are left.
#[rustfmt::skip]
const FASTER_LOOPS: &[&str] = &[
    // solution 5
    "licm",                   // `gvn` has made more invariant.
    "loop-sink",
    "indvars",                // Threading has taken the guards out of nests.
    "widen-counters",         // An index that is extended on each trip hides its stride.
    "loop-reverse",
    "narrow-lanes",
    "dce",                    // The narrow counters would count as part of a loop's size.
    "vector-stalls",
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
    // end solution
];

/// Each pass runs over the whole program before the next one starts.
fn in_turn(groups: &[&[&str]]) -> String {
    groups.concat().join(",")
}

/// Each function goes through all the passes before its callers start.
fn bottom_up(groups: &[&[&str]]) -> String {
    format!("cgscc({})", in_turn(groups))
}
// solution 4

/// As `bottom_up`, for the functions that have a loop.
fn on_loops(groups: &[&[&str]]) -> String {
    format!("loop({})", in_turn(groups))
}
// end solution
