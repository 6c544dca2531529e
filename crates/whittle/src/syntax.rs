//! The syntax of `-passes=`, which is that of LLVM's `opt`.

use std::fmt;

use whittle_pass::Slots;

use crate::{Level, Pass, Pipeline};

/// LLVM wraps passes in these to say what they run on. Here a pass knows that itself, and only
/// `cgscc`, `devirt<1>` and `loop` make a difference: see [`Pass`].
const ADAPTORS: &[&str] = &["module", "cgscc", "devirt<1>", "function", "loop", "loop-mssa"];

/// Why a list of passes could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PipelineError(String);

impl Pipeline {
    /// Reads a list such as `function(constprop,dce),print<opcount>` or `default<O2>`.
    pub fn parse(text: &str, slots: &Slots) -> Result<Pipeline, PipelineError> {
        let unbalanced =
            || PipelineError("the parentheses in the list of passes do not match".into());
        let mut pipeline = Pipeline::default();
        // Each open adaptor, and where its passes start.
        let mut open = Vec::new();
        for piece in text.split_inclusive([',', '(', ')']) {
            let name = piece.trim_end_matches([',', '(', ')']).trim();
            if piece.ends_with('(') {
                if !ADAPTORS.contains(&name) {
                    return Err(PipelineError(format!(
                        "`{name}` cannot hold other passes; `function(…)` can"
                    )));
                }
                open.push((name, pipeline.passes.len()));
                continue;
            }
            if !name.is_empty() {
                pipeline.passes.extend(passes_named(name, slots)?);
            }
            if piece.ends_with(')') {
                let (adaptor, start) = open.pop().ok_or_else(unbalanced)?;
                let inside = pipeline.passes.split_off(start);
                pipeline.passes.extend(match adaptor {
                    "cgscc" => bottom_up(&inside, slots),
                    "devirt<1>" => regrouped(&inside, Pass::Devirtualizing, slots),
                    "loop" => regrouped(&inside, Pass::OnLoops, slots),
                    _ => inside,
                });
            }
        }
        if open.is_empty() { Ok(pipeline) } else { Err(unbalanced()) }
    }
}

/// Joins each run of transforms of one function. Any other pass needs the whole module, and so
/// waits until the run before it has been over every function.
fn bottom_up(passes: &[Pass], slots: &Slots) -> Vec<Pass> {
    let names = |pass: &Pass| pass.on_each_function(slots).map(<[_]>::to_vec);
    let join = |run: &[Pass]| match run {
        [only] => only.clone(),
        _ => Pass::BottomUp(run.iter().filter_map(names).flatten().collect()),
    };
    passes.chunk_by(|one, next| names(one).is_some() && names(next).is_some()).map(join).collect()
}

/// As [`bottom_up`], but each run becomes a `group` of another kind.
fn regrouped(passes: &[Pass], group: fn(Vec<&'static str>) -> Pass, slots: &Slots) -> Vec<Pass> {
    let regroup = |pass: Pass| pass.on_each_function(slots).map(<[_]>::to_vec).map_or(pass, group);
    bottom_up(passes, slots).into_iter().map(regroup).collect()
}

fn passes_named(name: &str, slots: &Slots) -> Result<Vec<Pass>, PipelineError> {
    let level =
        name.strip_prefix("default<O").and_then(|rest| Level::from_name(rest.strip_suffix('>')?));
    if let Some(level) = level {
        return Ok(Pipeline::from(level).passes);
    }
    let all = Pass::all(slots);
    // An analysis that stands alone can only be meant to be printed.
    let is_named = |pass: &&Pass| {
        pass.to_string() == name || matches!(pass, Pass::Print(slot) if *slot == name)
    };
    match all.iter().find(is_named) {
        Some(pass) => Ok(vec![pass.clone()]),
        None => {
            let known: Vec<String> = all.iter().map(Pass::to_string).collect();
            Err(PipelineError(format!(
                "there is no pass `{name}`; the passes are {}",
                known.join(", ")
            )))
        }
    }
}

impl fmt::Display for PipelineError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for PipelineError {}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<String, String> {
        let pipeline = Pipeline::parse(text, &crate::slots()).map_err(|error| error.to_string())?;
        Ok(pipeline.passes.iter().map(Pass::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn adaptors_are_flattened() {
        let nested = "module(function(constprop, dce),verify),cgscc(print<opcount>)";
        assert_eq!(parse(nested).unwrap(), "constprop dce verify print<opcount>");
        assert_eq!(parse("default<O0>,opcount").unwrap(), "always-inline print<opcount>");
    }

    #[test]
    fn cgscc_joins_the_transforms_of_one_function() {
        let joined = parse("dce,cgscc(inline,function(sroa,dce),argpromotion,dce),dce");
        assert_eq!(joined.unwrap(), "dce cgscc(inline,sroa,dce) argpromotion dce dce");
        let apart = parse("function(sroa),cgscc(argpromotion),function(sroa)");
        assert_eq!(apart.unwrap(), "sroa argpromotion sroa");
    }

    #[test]
    fn loop_keeps_its_transforms_to_functions_with_loops() {
        assert_eq!(parse("loop(licm,dce,verify,dce)").unwrap(), "loop(licm,dce) verify loop(dce)");
        let mut module = whittle_ir::parse(
            "define void @straight() { %unused = add i8 1, 2  ret void }
             define void @round() { br label %l  l: %unused = add i8 1, 2  br label %l }",
        )
        .unwrap();
        let slots = crate::slots();
        Pipeline::parse("loop(dce)", &slots).unwrap().run(&mut module, &slots, |_| {}).unwrap();
        let keeps_it = |f: &whittle_ir::Function| f.to_string().contains("%unused");
        assert_eq!(module.definitions().map(keeps_it).collect::<Vec<_>>(), [true, false]);
    }

    #[test]
    fn devirt_gives_inline_the_calls_that_have_become_direct() {
        let text = "
            define i8 @double(i8 %x) { %r = add i8 %x, %x  ret i8 %r }
            define i8 @apply(ptr %f, i8 %x) { %r = call i8 %f(i8 %x)  ret i8 %r }
            define i8 @main() { %r = call i8 @apply(ptr @double, i8 4)  ret i8 %r }";
        let has_call_after = |passes| {
            let (mut module, slots) = (whittle_ir::parse(text).unwrap(), crate::slots());
            Pipeline::parse(passes, &slots).unwrap().run(&mut module, &slots, |_| {}).unwrap();
            module.functions[2].to_string().contains("call")
        };
        assert!(has_call_after("cgscc(inline,dce)"));
        assert!(!has_call_after("devirt<1>(inline,dce)") && !has_call_after("default<O2>"));
    }

    #[test]
    fn mistakes_are_named() {
        assert!(parse("constprp").unwrap_err().contains("no pass `constprp`"));
        assert!(parse("function(dce").unwrap_err().contains("do not match"));
        assert!(parse("dce)").unwrap_err().contains("do not match"));
        assert!(parse("dce(dce)").unwrap_err().contains("cannot hold"));
    }
}
