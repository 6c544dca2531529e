//! The whole compiler, with any of its slots from the student: for the exercise `pipeline`, and for
//! `cargo xtask build`.

use std::sync::Once;
use std::time::Duration;

use whittle::{Level, Observer, Pass, Pipeline, Run, Step};
use whittle_codegen::{Options, Progress, compile, compile_watched};
use whittle_ir::{Diagnostic, Module, Symbol, verify, verify_function};
use whittle_pass::{Slot, Slots};

use crate::notes::{Notes, Wanted};
use crate::report::Report;
use crate::{backend, list, memory, watchdog};

/// The exercise whose slot holds the list of passes.
pub const EXERCISE: &str = "pipeline";

/// What the report calls the back end's work on one function.
const BACK_END: &str = "the back end";

/// A real program needs more than a test does.
const BUILD_MEMORY_BYTES: usize = 2 << 30;

/// What to do. A *run* is one pass on one function or on the module, or the back end on one function.
#[derive(Default)]
struct Job {
    /// The reference compiler's table.
    reference: Slots,
    /// The same, with the student's slots in it.
    mixed: Slots,
    /// Whether the student has no part in it.
    is_reference: bool,
    /// The only transforms that do anything.
    only: Option<Vec<&'static str>>,
    /// What is asked of the back end, if the job goes on to assembly.
    backend: Option<Options>,
    /// After so many runs, the reference does the rest.
    handover: Option<usize>,
    /// Gives the IR as it is at the handover, or else before the back end, and does no more.
    stops: bool,
    /// How long one run may take.
    patience: Option<Duration>,
    /// What to report of single passes.
    wanted: Wanted,
}

/// Allows for a real program if `variant` builds one. Reading it may already take that much.
pub fn allow_memory(variant: &str) {
    if variant.starts_with("mix:") && variant.contains(" allocator=") {
        memory::set_limit(BUILD_MEMORY_BYTES);
    }
}

/// Compiles `module` as `variant` says, and reports. Says whether there is a result.
pub fn apply(variant: &str, module: Module, report: &Report) -> Result<bool, String> {
    let job = Job::of(variant)?;
    report.running(None);
    if let Some(patience) = job.patience.filter(|_| job.verifies()) {
        watchdog::start(patience, report.clone());
    }
    let pipeline = match job.mixed.pipeline() {
        Some(passes) => list::parse(&passes(), &job.mixed, &withheld(variant)),
        None => Ok(around_o2(job.only.as_deref().unwrap_or_default())),
    };
    match pipeline {
        Ok(pipeline) => Ok(job.compile(pipeline, module, report).is_some()),
        Err(why) => {
            report.refused(&why);
            Ok(false)
        }
    }
}

/// `-O2`. Each of the `wanted` passes for which it has no use runs both before and after it.
fn around_o2(wanted: &[&'static str]) -> Pipeline {
    let o2 = Pipeline::from(Level::O2).passes;
    let lists: Vec<String> = o2.iter().map(Pass::to_string).collect();
    let is_listed =
        |name| lists.iter().flat_map(|it| it.split([',', '(', ')'])).any(|it| it == name);
    let others =
        || wanted.iter().filter(|&&name| !is_listed(name)).map(|name| Pass::Transform(name));
    Pipeline { passes: others().chain(o2).chain(others()).collect() }
}

/// The slots that are empty, here or in a handout. A list may still name them.
fn withheld(variant: &str) -> Vec<&'static str> {
    let here = String::leak(variant.strip_prefix("without:").unwrap_or_default().to_string());
    here.split(',').chain(option_env!("WHITTLE_WITHHELD").unwrap_or_default().split(',')).collect()
}

impl Job {
    fn of(variant: &str) -> Result<Job, String> {
        let (reference, own) = (whittle::slots(), whittle_exercises::slots());
        let mut job = Job { mixed: reference.clone(), reference, ..Job::default() };
        match variant.split_once(':') {
            None if variant == "student" => job.mixed.take(&own, |_| true),
            // A submission may start this program again, and must not get a solution to run.
            _ if cfg!(official) => return Err("this runner has only the submission".into()),
            Some(("mix", settings)) => {
                // No given step can stand in for this one, if a handout withholds it.
                if job.reference.get("callconv").is_none() {
                    job.reference.take(&own, |name| name == "callconv");
                    job.mixed = job.reference.clone();
                }
                job.mixed.clear_pipeline();
                for setting in settings.split(' ') {
                    job.set(setting, &own).ok_or(format!("cannot read `{setting}`"))?;
                }
            }
            _ => job.mixed = crate::table(variant, job.mixed),
        }
        #[cfg(trials)]
        if let Some(passes) = crate::trials::slots(variant).pipeline() {
            job.mixed.set_pipeline(passes);
        }
        Ok(job)
    }

    fn set(&mut self, setting: &str, own: &Slots) -> Option<()> {
        let list = |names: &str| names.split_terminator(',').map(str::to_string).collect();
        match setting.split_once('=')? {
            ("own", "") => self.is_reference = true,
            ("own", names) => self.mixed.take(own, |name| names.split(',').any(|it| it == name)),
            ("only", names) => self.keep_only(|name| names.split(',').any(|it| it == name)),
            ("handover", runs) => self.handover = Some(runs.parse().ok()?),
            ("stop", runs) => (self.handover, self.stops) = (Some(runs.parse().ok()?), true),
            ("emit", what) => self.stops = what == "ir",
            ("changed", names) => self.wanted.changed = list(names),
            ("done", names) => self.wanted.done = list(names),
            ("missed", names) => self.wanted.missed = list(names),
            ("patience", seconds) => {
                self.patience = Some(Duration::from_secs(seconds.parse().ok()?))
            }
            ("allocator", name) => self.backend = Some(backend::with_allocator(name)),
            ("schedule", is_on) => self.backend.as_mut()?.schedules = is_on.parse().ok()?,
            _ => return None,
        }
        Some(())
    }

    /// Makes the other transforms do nothing. Analyses and the folder still serve those that stay.
    fn keep_only(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let mut only = Vec::new();
        for (name, slot) in self.mixed.clone().iter() {
            match slot {
                _ if is_wanted(name) => only.push(name),
                Slot::Transform(_) => self.mixed.set(name, Slot::Transform(|_, _| {})),
                Slot::Module(_) => self.mixed.set(name, Slot::Module(|_, _| {})),
                Slot::Fold(_) | Slot::Analysis(_) | Slot::Step(_) => {}
            }
        }
        self.only = Some(only);
    }

    /// Gives nothing if it has reported a fault.
    fn compile(&self, mut pipeline: Pipeline, mut module: Module, report: &Report) -> Option<()> {
        // As in `whittle::assembly`, divisions are lowered last of all.
        pipeline.passes.extend(self.backend.as_ref().map(|_| Pass::Transform("divconst")));
        let runs_left = self.handover.unwrap_or(usize::MAX);
        let notes = Notes::new(&self.wanted, &module);
        let mut watch =
            Watch { report, notes, verifies: self.verifies(), runs_left, has_skipped: false };
        for pass in pipeline.passes {
            let pass = Pipeline { passes: vec![pass] };
            if !watch.has_skipped {
                pass.run_with(&mut module, &self.mixed, &mut watch).ok()?;
            }
            // A wrong flag may show only once a later pass has relied on it, so those must still run.
            if watch.has_skipped && !self.stops {
                pass.run(&mut module, &self.reference, |_| {}).ok()?;
            }
        }
        match self.backend.as_ref().filter(|_| !self.stops) {
            Some(options) => report.result(&self.assembly(&module, options, &watch)?),
            None => report.result(&module.to_string()),
        }
        Some(())
    }

    fn assembly(&self, module: &Module, options: &Options, watch: &Watch) -> Option<String> {
        let &Watch { report, verifies, runs_left, .. } = watch;
        // A broken rule also ends in an error, which then has nothing to add.
        let fault = Once::new();
        let refuse = |error: Diagnostic| fault.call_once(|| report.refused(&error.to_string()));
        let watch = |progress: Progress| match progress {
            Progress::Started(f) => {
                start_run(report, BACK_END, Some(f.name()));
                report.changed();
            }
            Progress::Reached(_) => {}
            Progress::Broken(rule) => fault.call_once(|| report.malformed(rule, &"")),
        };
        let options = Options { check: verifies, ..options.clone() };
        let steps = if runs_left == 0 { &self.reference } else { &self.mixed }.steps();
        let assembly = compile_watched(module, &options, &steps, &watch).map_err(refuse).ok()?;
        if self.handover.is_none() || runs_left == 0 {
            return Some(assembly);
        }
        let reference = compile(module, &options, &self.reference.steps()).map_err(refuse).ok()?;
        Some(splice(&assembly, &reference, runs_left))
    }

    /// Verifying takes time. The runs before a handover have been through it in an earlier job.
    fn verifies(&self) -> bool {
        !self.is_reference && self.handover.is_none()
    }
}

/// The first `count` functions from `first`, and all else from `rest`.
fn splice(first: &str, rest: &str, count: usize) -> String {
    const FUNCTION: &str = "\t.cfi_startproc\n";
    let (first, rest) = (first.split_inclusive(FUNCTION), rest.split_inclusive(FUNCTION));
    first.take(count + 1).chain(rest.skip(count + 1)).collect()
}

/// Reports each run, verifies what it leaves, and skips those after the handover.
struct Watch<'a> {
    report: &'a Report,
    notes: Notes<'a>,
    verifies: bool,
    runs_left: usize,
    has_skipped: bool,
}

impl Observer for Watch<'_> {
    fn starting(&mut self, slot: &'static str, function: Option<Symbol>) -> bool {
        self.has_skipped = self.runs_left == 0;
        if !self.has_skipped {
            self.runs_left -= 1;
            start_run(self.report, slot, function);
        }
        !self.has_skipped
    }

    fn wants_remarks(&self, slot: &'static str) -> bool {
        self.notes.wants_remarks(slot)
    }

    fn ran(&mut self, run: Run) -> Result<(), Diagnostic> {
        let Run { function, module, changed, .. } = run;
        if changed {
            self.report.changed();
        }
        self.notes.report(&run, self.report);
        let verdict = match function {
            _ if !changed || !self.verifies => Ok(()),
            Some(name) => verify_function(&module.functions[&name], module),
            None => verify(module),
        };
        verdict.inspect_err(|broken| self.report.malformed(&broken.message, module))
    }

    fn finished(&mut self, _: Step) {}
}

fn start_run(report: &Report, slot: &str, function: Option<Symbol>) {
    watchdog::feed();
    report.run(slot, function);
}
