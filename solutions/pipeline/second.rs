//! A pipeline that does all its simplifying inside the bottom-up walk, as LLVM's does.
//!
//! Each function loses its slots, its repeats and its short loops before any caller weighs it. The
//! walk is made twice, since the first makes calls direct and arguments constant for the second.
//! What is learnt across functions comes before each walk, and what lowers the code comes last.

/// Cheap passes that make work for all the others, and clear up after them.
const CLEAN: &str = "sroa,sccp,instcombine,peephole,lvn,dce,simplifycfg";

/// Dead functions go first, so that their calls spoil nothing. The attributes come before
/// `argpromotion` and the walk, which ask what a call may touch.
const ACROSS: &str = "globaldce,ipsccp,function-attrs,argpromotion";

/// Rotation makes a body sure to run, which `licm` needs. A hoisted bound gives a loop its count,
/// and with a count it may go altogether.
const LOOPS: &str = "reassociate,loop-rotate,simplifycfg,licm,simple-loop-unswitch,\
                     instcombine,indvars,loop-simplify,adce,loop-unroll-full";

/// Once equal values are merged, it shows which tests repeat others and which stores are unread.
const REPEATS: &str = "gvn,instcombine,jump-threading,correlated-propagation,dse,adce";

/// The vectorizer must see a loop before it is unrolled. A vector loop may be short enough to go.
const VECTORIZE: &str = "globaldce,licm,widen-counters,loop-vectorize";

/// These hide what the code means, so only clearing up follows them.
const LOWER: &str = "loop-reduce,divconst,lvn,adce,simplifycfg";

/// The passes, as `whittle opt -passes=` spells them.
pub fn run() -> String {
    // `mem2reg` takes the slots that `argpromotion` has freed, and the loops of `tailcallelim`
    // come in time for the loop passes.
    let walk =
        format!("cgscc(inline,mem2reg,{CLEAN},tailcallelim,gvn,{LOOPS},{CLEAN},{REPEATS},{CLEAN})");
    let round = format!("{ACROSS},{walk}");
    [CLEAN, &round, &round, VECTORIZE, CLEAN, "loop-unroll", CLEAN, LOWER].join(",")
}
