//! The check that one module refines another.
//!
//! Each function is [surveyed](survey) for what its inputs should hold, and [inputs] are drawn from
//! that. For each input, `before` runs while all that can be seen of it is [recorded](record). Then
//! `after` runs against a [replay] of that record, and is stopped at the first thing that differs.
//!
//! A difference is not yet a counterexample, because `before` may allow more than the one behaviour
//! that was recorded. So it runs again in [an open mode](crate::ops::Mode::Open), and the
//! difference must survive that too.
//!
//! If no input shows a difference, the solver is asked for a [proof], or for one more input.

mod describe;
mod inputs;
mod interface;
mod judge;
mod linking;
mod matching;
mod outside;
mod play;
mod proof;
mod record;
mod replay;
mod scene;
mod spelling;
mod survey;
mod twists;
mod values;
mod verdict;

pub use verdict::{CompareOptions, Comparison, Counterexample, Difference, FunctionReport};
use whittle_ir::Module;

use crate::foreign::{Executor, Memory};
use crate::program::{Program, Shared};
use crate::{Limit, Limits};
use judge::Judge;
use survey::Survey;

/// Each byte of memory stands several times, on both sides, so a comparison allows fewer than a run.
const LIMITS: Limits = Limits { memory: 16 << 20, ..Limits::USUAL };

type Refuted<T> = Result<T, Box<Counterexample>>;

/// Looks for an input on which `after` does something that `before` does not allow. Both modules
/// must have passed the verifier.
///
/// ```
/// use whittle_interp::{CompareOptions, compare};
/// use whittle_ir::parse;
///
/// let before = parse("define i32 @half(i32 %x) { %y = sdiv i32 %x, 2  ret i32 %y }")?;
/// let after = parse("define i32 @half(i32 %x) { %y = ashr i32 %x, 1  ret i32 %y }")?;
/// let found = compare(&before, &after, &CompareOptions::default()).counterexample.unwrap();
/// assert_eq!(found.input, "@half(i32 %x = -1)");
/// assert_eq!([found.expected, found.actual], ["returns i32 0", "returns i32 -1"]);
/// # Ok::<(), whittle_ir::Diagnostic>(())
/// ```
pub fn compare(before: &Module, after: &Module, options: &CompareOptions) -> Comparison {
    let mut comparison = compare_with(before, after, None, options);
    if comparison.counterexample.is_none() {
        let inferred = linking::inferred_attribute(before, after);
        comparison.counterexample = inferred
            .filter(|found| options.function.is_none_or(|only| only == found.function))
            .or_else(|| linking::compare_relinked(before, after, &comparison, options));
    }
    comparison
}

/// As [`compare`], where `after` is `module` in a compiled form that `executor` runs. Which
/// accesses are volatile cannot be seen there. After a counterexample, the executor is left where
/// the difference showed.
pub fn compare_executor(
    module: &Module,
    executor: &mut dyn Executor,
    options: &CompareOptions,
) -> Comparison {
    compare_with(module, module, Some(executor), options)
}

fn compare_with(
    before: &Module,
    after: &Module,
    mut executor: Option<&mut dyn Executor>,
    options: &CompareOptions,
) -> Comparison {
    let mut comparison = Comparison { functions: Vec::new(), counterexample: None };
    let names = match interface::functions_to_compare(before, after, options.function) {
        Ok(names) => names,
        Err(changed) => return Comparison { counterexample: Some(*changed), ..comparison },
    };
    let shared = interface::shared(before, after, &names);
    let loaded = programs([before, after], &shared).and_then(|[before, mut after]| {
        if let Some(executor) = &mut executor {
            let mut memory = Memory(std::mem::replace(&mut after.image, Memory::new(0).0));
            executor.load(&mut memory, &|name| after.address(name)).ok()?;
            after.image = memory.0;
        }
        Some([before, after])
    });
    let Some([before_program, after_program]) = &loaded else {
        let why = Limit::Memory.message(LIMITS);
        comparison.functions.extend(names.iter().map(|&name| FunctionReport::untried(name, &why)));
        return comparison;
    };
    let proves = options.proves && executor.is_none();
    let mut judge = Judge::new(before_program, after_program, executor, options);
    if options.function.is_none() {
        comparison.counterexample = judge.compare_variables();
    }
    for survey in Survey::all(before_program, after, &names) {
        if comparison.counterexample.is_some() {
            break;
        }
        let sampled = judge.compare_function(&survey, options.seed);
        match sampled.and_then(|it| if proves { judge.prove(&survey, &shared, it) } else { Ok(it) })
        {
            Ok(report) => comparison.functions.push(report),
            Err(found) => comparison.counterexample = Some(*found),
        }
    }
    if let Some(name) = options.function.filter(|_| names.is_empty()) {
        comparison.functions.push(FunctionReport::untried(name, &format!("{name} is not defined")));
    }
    comparison
}

/// Both modules made ready to run, unless their variables are too large.
fn programs<'m>(modules: [&'m Module; 2], shared: &Shared) -> Option<[Program<'m>; 2]> {
    let [before, after] = modules.map(|module| Program::new(module, shared, LIMITS.memory).ok());
    Some([before?, after?])
}
