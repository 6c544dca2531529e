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
        in_turn(&[TIDY, SWEEP]),
        // Step 2: carry facts across functions, inline, and drop the functions that are left over.
        // Step 3: find a place for `MEMORY`.
        // Step 4: find a place for `LOOPS`.
        // Step 5: find a place for `FASTER_LOOPS`.
        // solution 2
        in_turn(&[ACROSS]),
        // A callee is weighed once it is tidy, and its copy is tidied with the caller's arguments.
        bottom_up(&[&["inline"], TIDY, SWEEP, &["tailcallelim"]]),
        // Inlining has made calls direct, and a function that no longer calls itself can be copied.
        in_turn(&[ACROSS]),
        bottom_up(&[&["inline"], TIDY, SWEEP]),
        // end solution
        // solution 3
        // After inlining, which has removed the calls that might have written anywhere.
        in_turn(&[MEMORY, SWEEP]),
        // end solution
        // solution 4
        // A loop is in its final function by now, and its counter is a phi.
        in_turn(&[LOOPS, MEMORY, SWEEP]),
        // end solution
        // solution 5
        // Last, since the other passes can make little of the result.
        in_turn(&[FASTER_LOOPS, SWEEP]),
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
    "sroa",                   // Nothing else sees through stack slots. It ends with `mem2reg`.
    "sccp",                   // Before the costlier passes spend time on dead arms.
    "instcombine",
    "peephole",               // It expects the forms that `instcombine` leaves.
    "lvn",                    // Equal things are now spelled alike.
    // end solution
];

/// Step 1: clears up after other passes.
#[rustfmt::skip]
const SWEEP: &[&str] = &[
    // solution 1
    "adce",
    "simplifycfg",            // Blocks that `adce` has emptied can go.
    "instcombine",            // The new selects may fold.
    "peephole",
    "dce",
    // end solution
];

/// Step 2: carries facts from one function to another.
#[rustfmt::skip]
const ACROSS: &[&str] = &[
    // solution 2
    "globaldce",              // A dead caller would hide a constant argument, or an only call.
    "ipsccp",
    "function-attrs",         // So that `gvn` and `licm` know which calls touch no memory.
    "argpromotion",           // The next `sroa` takes apart what no longer escapes.
    // end solution
];

/// Step 3: removes repeated tests, repeated work and needless accesses.
#[rustfmt::skip]
const MEMORY: &[&str] = &[
    // solution 3
    "jump-threading",
    "correlated-propagation", // Threading leaves blocks with one way in, where more is known.
    "reassociate",            // So that equal sums are spelled alike.
    "gvn",
    "dse",                    // With their loads gone, more stores are dead.
    "sroa",                   // And more slots have only constant indices.
    "sccp",                   // A forwarded store may be a constant.
    // end solution
];

/// Step 4: takes work out of loops, and does away with the loops that it can.
#[rustfmt::skip]
const LOOPS: &[&str] = &[
    // solution 4
    "loop-rotate",
    "instcombine",            // Many a guard is always true.
    "simplifycfg",            // The old header joins the latch.
    "licm",                   // Behind the guard, the body is sure to run.
    "indvars",                // A closed form is shorter than any unrolling.
    "loop-simplify",
    "adce",                   // While each loop has exit blocks of its own to jump to.
    "loop-unroll-full",
    "sccp",                   // In each copy the counter is a constant.
    "simplifycfg",
    // end solution
];

/// Step 5: trades size for speed in the loops that are left.
#[rustfmt::skip]
const FASTER_LOOPS: &[&str] = &[
    // solution 5
    "widen-counters",         // An index that is extended on each trip hides its stride.
    "dce",                    // The narrow counters would count as part of a loop's size.
    "loop-vectorize",         // It needs to see each trip apart.
    "loop-unroll",
    "sccp",                   // A known count decides the tests around the new loops.
    "simplifycfg",
    "instcombine",
    "lvn",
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
