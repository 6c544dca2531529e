//! Your passes. Each exercise has a folder, and your answer is its `pass.rs`, with any modules that
//! you add beside that.

// Official grading forbids it too.
#![forbid(unsafe_code)]
// A stub has parameters and helpers that nothing uses until you fill it in.
#![allow(dead_code, unreachable_code, unused_imports, unused_mut, unused_variables)]
#![allow(
    clippy::diverging_sub_expression,
    clippy::match_single_binding,
    clippy::needless_return,
    clippy::never_loop,
    clippy::ptr_arg,
    clippy::single_match
)]

use whittle_pass::backend::Step;
use whittle_pass::{Slot, Slots};

// Cargo goes by modification times, and would miss a file that is replaced by an older one. The
// grader sets this variable from the file's contents, and reading it makes Cargo watch it.
const _: Option<&str> = option_env!("WHITTLE_FINGERPRINT");

/// The slots of the exercises that this build includes.
pub fn slots() -> Slots {
    let mut slots = Slots::default();
    #[cfg(feature = "opcount")]
    slots.set("opcount", Slot::analysis(opcount::run));
    #[cfg(feature = "constfold")]
    slots.set("constfold", Slot::Fold(constfold::run));
    #[cfg(feature = "constprop")]
    slots.set("constprop", Slot::Transform(constprop::run));
    #[cfg(feature = "dce")]
    slots.set("dce", Slot::Transform(dce::run));
    #[cfg(feature = "instcombine")]
    slots.set("instcombine", Slot::Transform(instcombine::run));
    #[cfg(feature = "reassociate")]
    slots.set("reassociate", Slot::Transform(reassociate::run));
    #[cfg(feature = "lvn")]
    slots.set("lvn", Slot::Transform(lvn::run));
    #[cfg(feature = "simplifycfg")]
    slots.set("simplifycfg", Slot::Transform(simplifycfg::run));
    #[cfg(feature = "domtree")]
    slots.set("domtree", Slot::analysis(domtree::run));
    #[cfg(feature = "loops")]
    slots.set("loops", Slot::analysis(loops::run));
    #[cfg(feature = "mem2reg")]
    slots.set("mem2reg", Slot::Transform(mem2reg::run));
    #[cfg(feature = "sroa")]
    slots.set("sroa", Slot::Transform(sroa::run));
    #[cfg(feature = "sccp")]
    slots.set("sccp", Slot::Transform(sccp::run));
    #[cfg(feature = "adce")]
    slots.set("adce", Slot::Transform(adce::run));
    #[cfg(feature = "alias")]
    slots.set("alias", Slot::analysis(alias::run));
    #[cfg(feature = "gvn")]
    slots.set("gvn", Slot::Transform(gvn::run));
    #[cfg(feature = "dse")]
    slots.set("dse", Slot::Transform(dse::run));
    #[cfg(feature = "jump-threading")]
    slots.set("jump-threading", Slot::Transform(jump_threading::run));
    #[cfg(feature = "correlated-propagation")]
    slots.set("correlated-propagation", Slot::Transform(correlated_propagation::run));
    #[cfg(feature = "inline")]
    slots.set("inline", Slot::Transform(inline::run));
    #[cfg(feature = "globaldce")]
    slots.set("globaldce", Slot::Module(globaldce::run));
    #[cfg(feature = "function-attrs")]
    slots.set("function-attrs", Slot::Module(function_attrs::run));
    #[cfg(feature = "ipsccp")]
    slots.set("ipsccp", Slot::Module(ipsccp::run));
    #[cfg(feature = "argpromotion")]
    slots.set("argpromotion", Slot::Module(argpromotion::run));
    #[cfg(feature = "tailcallelim")]
    slots.set("tailcallelim", Slot::Transform(tailcallelim::run));
    #[cfg(feature = "divconst")]
    slots.set("divconst", Slot::Transform(divconst::run));
    #[cfg(feature = "isel")]
    slots.set("isel", Slot::Step(Step::Tiles(isel::run)));
    #[cfg(feature = "liveness")]
    slots.set("liveness", Slot::Step(Step::Liveness(liveness::run)));
    #[cfg(feature = "out-of-ssa")]
    slots.set("out-of-ssa", Slot::Step(Step::LeaveSsa(out_of_ssa::run)));
    #[cfg(feature = "linear-scan")]
    slots.set("linear-scan", Slot::Step(Step::Allocate(linear_scan::run)));
    #[cfg(feature = "regalloc")]
    slots.set("regalloc", Slot::Step(Step::Allocate(regalloc::run)));
    #[cfg(feature = "callconv")]
    slots.set("callconv", Slot::Step(Step::Convention(callconv::run)));
    #[cfg(feature = "loop-rotate")]
    slots.set("loop-rotate", Slot::Transform(loop_rotate::run));
    #[cfg(feature = "licm")]
    slots.set("licm", Slot::Transform(licm::run));
    #[cfg(feature = "scev")]
    slots.set("scev", Slot::analysis(scev::run));
    #[cfg(feature = "indvars")]
    slots.set("indvars", Slot::Transform(indvars::run));
    #[cfg(feature = "loop-reduce")]
    slots.set("loop-reduce", Slot::Transform(loop_reduce::run));
    #[cfg(feature = "loop-unroll")]
    slots.set("loop-unroll", Slot::Transform(loop_unroll::run));
    #[cfg(feature = "loop-vectorize")]
    slots.set("loop-vectorize", Slot::Transform(loop_vectorize::run));
    #[cfg(feature = "pipeline")]
    slots.set_pipeline(pipeline::run);
    slots
}

#[cfg(feature = "opcount")]
#[path = "opcount/pass.rs"]
pub mod opcount;

#[cfg(feature = "constfold")]
#[path = "constfold/pass.rs"]
pub mod constfold;

#[cfg(feature = "constprop")]
#[path = "constprop/pass.rs"]
pub mod constprop;

#[cfg(feature = "dce")]
#[path = "dce/pass.rs"]
pub mod dce;

#[cfg(feature = "instcombine")]
#[path = "instcombine/pass.rs"]
pub mod instcombine;

#[cfg(feature = "reassociate")]
#[path = "reassociate/pass.rs"]
pub mod reassociate;

#[cfg(feature = "lvn")]
#[path = "lvn/pass.rs"]
pub mod lvn;

#[cfg(feature = "simplifycfg")]
#[path = "simplifycfg/pass.rs"]
pub mod simplifycfg;

#[cfg(feature = "domtree")]
#[path = "domtree/pass.rs"]
pub mod domtree;

#[cfg(feature = "loops")]
#[path = "loops/pass.rs"]
pub mod loops;

#[cfg(feature = "mem2reg")]
#[path = "mem2reg/pass.rs"]
pub mod mem2reg;

#[cfg(feature = "sroa")]
#[path = "sroa/pass.rs"]
pub mod sroa;

#[cfg(feature = "sccp")]
#[path = "sccp/pass.rs"]
pub mod sccp;

#[cfg(feature = "adce")]
#[path = "adce/pass.rs"]
pub mod adce;

#[cfg(feature = "alias")]
#[path = "alias/pass.rs"]
pub mod alias;

#[cfg(feature = "gvn")]
#[path = "gvn/pass.rs"]
pub mod gvn;

#[cfg(feature = "dse")]
#[path = "dse/pass.rs"]
pub mod dse;

#[cfg(feature = "jump-threading")]
#[path = "jump-threading/pass.rs"]
pub mod jump_threading;

#[cfg(feature = "correlated-propagation")]
#[path = "correlated-propagation/pass.rs"]
pub mod correlated_propagation;

#[cfg(feature = "inline")]
#[path = "inline/pass.rs"]
pub mod inline;

#[cfg(feature = "globaldce")]
#[path = "globaldce/pass.rs"]
pub mod globaldce;

#[cfg(feature = "function-attrs")]
#[path = "function-attrs/pass.rs"]
pub mod function_attrs;

#[cfg(feature = "ipsccp")]
#[path = "ipsccp/pass.rs"]
pub mod ipsccp;

#[cfg(feature = "argpromotion")]
#[path = "argpromotion/pass.rs"]
pub mod argpromotion;

#[cfg(feature = "tailcallelim")]
#[path = "tailcallelim/pass.rs"]
pub mod tailcallelim;

#[cfg(feature = "divconst")]
#[path = "divconst/pass.rs"]
pub mod divconst;

#[cfg(feature = "isel")]
#[path = "isel/pass.rs"]
pub mod isel;

#[cfg(feature = "liveness")]
#[path = "liveness/pass.rs"]
pub mod liveness;

#[cfg(feature = "out-of-ssa")]
#[path = "out-of-ssa/pass.rs"]
pub mod out_of_ssa;

#[cfg(feature = "linear-scan")]
#[path = "linear-scan/pass.rs"]
pub mod linear_scan;

#[cfg(feature = "regalloc")]
#[path = "regalloc/pass.rs"]
pub mod regalloc;

#[cfg(feature = "callconv")]
#[path = "callconv/pass.rs"]
pub mod callconv;

#[cfg(feature = "loop-rotate")]
#[path = "loop-rotate/pass.rs"]
pub mod loop_rotate;

#[cfg(feature = "licm")]
#[path = "licm/pass.rs"]
pub mod licm;

#[cfg(feature = "scev")]
#[path = "scev/pass.rs"]
pub mod scev;

#[cfg(feature = "indvars")]
#[path = "indvars/pass.rs"]
pub mod indvars;

#[cfg(feature = "loop-reduce")]
#[path = "loop-reduce/pass.rs"]
pub mod loop_reduce;

#[cfg(feature = "loop-unroll")]
#[path = "loop-unroll/pass.rs"]
pub mod loop_unroll;

#[cfg(feature = "loop-vectorize")]
#[path = "loop-vectorize/pass.rs"]
pub mod loop_vectorize;

#[cfg(feature = "pipeline")]
#[path = "pipeline/pass.rs"]
pub mod pipeline;
