//! The one program that links a student's code. It runs one slot over one file of IR.
//!
//! ```text
//! whittle-runner EXERCISE INPUT [VARIANT REPORT]
//! whittle-runner --compile INPUT solution REPORT
//! ```
//!
//! With two arguments it runs the student's pass and prints the result, which suits a debugger.
//! The grader also says whose pass to run (`student`, `solution`, or a trial of `cargo xtask
//! check`) and where to write the [`Report`]. Standard output is then the student's alone. The
//! variant `without:A,B` is the solution with those other slots empty, as in a handout. For a
//! step of the back end, the result is assembly, and the variant `nothing` leaves the step undone.
//! `EXERCISE:A,B` lets the pass use no other slots than those. The variant `assume` rewrites the
//! input to rely on the facts that are listed in its comments, each after `;; `.
//! With `remarks:` before the variant, the report also has the remarks of the pass.
//!
//! The exercise `pipeline` runs the whole compiler, and its `student` has every slot that is linked.
//! It also has the variant `mix:SETTINGS`, which the grader's `Mix` describes.
//!
//! `--compile` gives the reference back end's assembly, since the grader links no solution.

mod analysis;
mod backend;
#[cfg(feature = "compiler")]
mod compiler;
#[cfg(feature = "compiler")]
mod list;
mod memory;
#[cfg(feature = "compiler")]
mod notes;
mod report;
#[cfg(feature = "compiler")]
mod watchdog;

use std::process::ExitCode;

use report::Report;
use whittle_ir::{Module, Source, Symbol, verify, verify_function};
use whittle_pass::{Cache, CallGraph, Context, ModuleContext, Remark, Slot, Slots};
// A trial names it as an answer does.
#[cfg(trials)]
#[allow(unused_imports)]
use whittle_solutions::shared;

/// The same on every system, so that a deep recursion passes or fails on all of them.
const STACK_BYTES: usize = 16 << 20;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &args[..] {
        [exercise, input] => run(exercise, input, "student", Report::Terminal),
        [option, input, _, report] if option == "--compile" && !cfg!(official) => {
            compile(input, Report::file(report))
        }
        [exercise, input, variant, report] => run(exercise, input, variant, Report::file(report)),
        _ => Err("usage: whittle-runner EXERCISE INPUT [VARIANT REPORT]".to_string()),
    };
    outcome.unwrap_or_else(|message| {
        eprintln!("{message}");
        ExitCode::FAILURE
    })
}

fn read(input: &str) -> Result<(Source, Module), String> {
    let source = Source::read(input.as_ref()).map_err(|error| error.to_string())?;
    let module = source.module().map_err(|error| source.render(&error, false))?;
    Ok((source, module))
}

fn compile(input: &str, report: Report) -> Result<ExitCode, String> {
    report.running(None);
    let steps = whittle_solutions::slots().steps();
    let assembly = whittle_codegen::compile(&read(input)?.1, &Default::default(), &steps);
    report.result(&assembly.map_err(|error| error.to_string())?);
    Ok(ExitCode::SUCCESS)
}

fn run(exercise: &str, input: &str, variant: &str, report: Report) -> Result<ExitCode, String> {
    #[cfg(feature = "compiler")]
    compiler::allow_memory(variant);
    let (source, module) = read(input)?;
    let (exercise, needs) =
        exercise.split_once(':').map_or((exercise, None), |(name, needs)| (name, Some(needs)));
    #[cfg(feature = "compiler")]
    if exercise == compiler::EXERCISE {
        let variant = variant.to_string();
        return on_own_stack(exercise, move || compiler::apply(&variant, module, &report));
    }
    let plain = variant.strip_prefix("remarks:");
    let variant = plain.unwrap_or(variant);
    let options = backend::options(exercise, &source.text);
    if variant == "nothing" && !cfg!(official) {
        let mut slots = table(&format!("without:{exercise}"), whittle_solutions::slots());
        backend::fill_idly(&mut slots, exercise);
        backend::apply(exercise, &slots, &module, &options, &report);
        return Ok(ExitCode::SUCCESS);
    }
    let theirs = match variant {
        "student" => whittle_exercises::slots(),
        // A submission may start this program again, and must not get a solution to run.
        _ if cfg!(official) => Slots::default(),
        _ if ["solution", "assume"].contains(&variant) || variant.starts_with("without:") => {
            table(variant, whittle_solutions::slots())
        }
        #[cfg(trials)]
        trial => trials::slots(trial),
        #[cfg(not(trials))]
        _ => Slots::default(),
    };
    let mut names = theirs.iter().map(|(name, _)| name).chain(theirs.module_analyses());
    let Some(name) = names.find(|&name| name == exercise) else {
        return Err(format!("this build of the runner has no {variant} pass for `{exercise}`"));
    };
    let mut slots = Slots::default();
    slots.take(&table(variant, whittle_solutions::slots()), |other| other != name);
    slots.take(&theirs, |other| other == name);
    if let Some(needs) = needs {
        slots.limit(name, needs.split(',').map(str::to_string).collect());
    }

    let (assumes, remarks_of) = (variant == "assume", plain.map(|_| name));
    on_own_stack(name, move || {
        Ok(match slots.get(name) {
            _ if assumes => analysis::assume(name, &slots, &module, &source.text, &report),
            None => analysis::of_module(name, &slots, &module, &report),
            Some(Slot::Step(_)) => backend::apply(name, &slots, &module, &options, &report),
            Some(slot) => apply(slot, &slots, module, remarks_of, &report),
        })
    })
}

/// Does `work`, which says whether there is a result.
fn on_own_stack(
    name: &str,
    work: impl FnOnce() -> Result<bool, String> + Send + 'static,
) -> Result<ExitCode, String> {
    let thread = std::thread::Builder::new().name(name.to_string()).stack_size(STACK_BYTES);
    let finished = thread.spawn(work).map_err(|error| error.to_string())?.join();
    Ok(if finished.unwrap_or(Ok(false))? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The solutions, and the student's own pass wherever a handout has left a slot empty.
fn table(variant: &str, solutions: Slots) -> Slots {
    let empty = variant.strip_prefix("without:").unwrap_or_default();
    let mut slots = Slots::default();
    for source in [whittle_exercises::slots(), solutions] {
        slots.take(&source, |name| empty.split(',').all(|it| it != name));
    }
    slots
}

/// Runs `slot` and reports, with remarks if it is given a name for them. Says whether there is a
/// result.
fn apply(
    slot: &Slot,
    slots: &Slots,
    mut module: Module,
    remarks_of: Option<&str>,
    report: &Report,
) -> bool {
    let tell = |remarks: Vec<Remark>| {
        remarks.iter().for_each(|it| report.remark(remarks_of.unwrap_or_default(), it))
    };
    let mut facts = String::new();
    // Text cannot show all that may be wrong in memory, such as a constant of the wrong width.
    let verdict = if let Slot::Module(pass) = slot {
        report.running(None);
        let mut cx = ModuleContext::new(slots);
        remarks_of.inspect(|_| cx.keep_remarks());
        pass(&mut module, &cx);
        tell(cx.into_remarks());
        verify(&module)
    } else {
        // A transform visits callees first. An analysis gives its facts in the order of the text.
        let graph = CallGraph::new(&module);
        let order: Vec<Symbol> = match slot {
            Slot::Analysis(_) => module.definitions().map(|f| f.name()).collect(),
            _ => graph.bottom_up(),
        };
        order.into_iter().try_for_each(|name| {
            report.running(Some(name));
            module.edit(name, |f, module| {
                let cache = Cache::default();
                let mut cx = Context::new(module, slots, &cache).with_call_graph(&graph);
                remarks_of.inspect(|_| cx.keep_remarks());
                facts.extend(slot.run(f, &cx));
                tell(cx.into_remarks());
            });
            verify_function(&module.functions[&name], &module)
        })
    };
    match (&verdict, slot) {
        (Err(broken), _) => report.malformed(&broken.message, &module),
        (Ok(()), Slot::Analysis(_)) => report.result(&facts),
        (Ok(()), _) => report.result(&module.to_string()),
    }
    verdict.is_ok()
}

/// The stubs and mistakes that `cargo xtask check` tries, in a file that it writes.
#[cfg(trials)]
#[allow(warnings)]
mod trials {
    include!(env!("WHITTLE_TRIALS"));
}
