//! The pipelines behind `-O1`, `-O2` and the rest.
//!
//! `-O2` is the list in the slot `pipeline`, which is `solutions/pipeline/pass.rs` or else the
//! student's. `-Os` is made from the solution's.

use whittle_codegen::Effort;
use whittle_pass::{Slot, Slots};

use crate::{Pass, Pipeline};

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

/// The cheap rewrites, which make a function smaller for all the passes that follow.
const TIDY: &str = "instcombine,peephole,lvn,jump-threading,simplifycfg";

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
}

impl From<Level> for Pipeline {
    fn from(level: Level) -> Pipeline {
        let o2 = |slots: Slots| lenient(&slots.pipeline().unwrap_or(plain)());
        match level {
            Level::O0 => Pipeline { passes: vec![Pass::Transform("always-inline")] },
            Level::O1 => lenient(&quick()),
            Level::O2 => o2(crate::slots()),
            Level::Os => for_size(o2(whittle_solutions::slots())),
        }
    }
}

/// The list of `-O1`.
fn quick() -> String {
    format!(
        "cgscc(mem2reg,sroa,{TIDY}),cgscc(inline,vector-slots,sroa,sccp,{TIDY},dce),globaldce,\
         loop(loop-rotate,instcombine,simplifycfg,licm,adce,{TIDY})"
    )
}

/// What stands in for `-O2` in a handout that withholds its list: the other passes, once each.
fn plain() -> String {
    let others = "ipsccp,argpromotion,function-attrs,tailcallelim,indvars,reassociate,gvn,dse,\
                  correlated-propagation,adce";
    format!("{},{others},loop(loop-vectorize,loop-unroll,loop-reduce),cgscc({TIDY})", quick())
}

/// `pipeline` without what copies code: threading, and the group that makes loops faster.
fn for_size(mut pipeline: Pipeline) -> Pipeline {
    pipeline.passes.retain_mut(|pass| match pass {
        Pass::BottomUp(names) | Pass::OnLoops(names) | Pass::Devirtualizing(names) => {
            names.retain(|&name| name != "jump-threading");
            !names.contains(&"loop-vectorize")
        }
        _ => true,
    });
    pipeline.passes.insert(0, Pass::Transform("optsize"));
    pipeline
}

/// Reads `list`, which may name passes that a handout withholds.
fn lenient(list: &str) -> Pipeline {
    let mut known = crate::slots();
    for name in list.split([',', ')']).filter_map(|it| it.rsplit('(').next()).map(str::trim) {
        if !name.is_empty() && known.get(name).is_none() {
            known.set(String::leak(name.into()), Slot::Transform(|_, _| {}));
        }
    }
    Pipeline::parse(list, &known)
        .unwrap_or_else(|error| panic!("the list of a level is wrong: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_names_only_passes_that_there_are() {
        let slots = crate::slots();
        for list in [quick, plain, slots.pipeline().unwrap()] {
            assert_eq!(Pipeline::parse(&list(), &slots), Ok(lenient(&list())));
        }
    }

    #[test]
    fn every_level_can_be_spelled_out() {
        for pipeline in [Level::O1, Level::O2, Level::Os].map(Pipeline::from) {
            let words: Vec<String> = pipeline.passes.iter().map(Pass::to_string).collect();
            assert_eq!(Pipeline::parse(&words.join(","), &crate::slots()), Ok(pipeline));
        }
    }
}
