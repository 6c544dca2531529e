//! The check that one module refines another.
//!
//! Each function is [surveyed](survey) for what its inputs should hold, and [inputs] are drawn from
//! that. For each input, `before` runs while all that can be seen of it is [recorded](record). Then
//! `after` runs against a [replay] of that record, and is stopped at the first thing that differs.
//!
//! A difference is not yet a counterexample, because `before` may allow more than the one behaviour
//! that was recorded. So it runs again in [`Mode::Open`], and the difference must survive that too.
//!
//! If no input shows a difference, the solver is asked for a [proof], or for one more input.

mod describe;
mod inputs;
mod interface;
mod linking;
mod matching;
mod outside;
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
use whittle_ir::{Module, Symbol};

use crate::foreign::{Executor, Memory};
use crate::machine::Machine;
use crate::ops::Mode;
use crate::program::Program;
use crate::stop::Stop;
use crate::{End, Limit, Limits};
use inputs::{Input, Inputs};
use outside::Contracts;
use record::{Trace, record};
use replay::{Mismatch, Replayed, replay};
use survey::Survey;
use twists::Twists;

/// The steps of `before` that one function gets over all its inputs, at an effort of 1.
const BUDGET: u64 = 24_000;
/// What setting up and checking an input counts as, in steps.
const STEPS_PER_INPUT: u64 = 24;
/// However long they take, this many inputs are tried.
const FEWEST_INPUTS: u64 = 12;

/// The steps that an input gets at first.
const INPUT_STEPS: u64 = 2_000;
/// The steps for second tries, if no input has been defined without one.
const LAST_RESORT: u64 = 4_000_000;
/// The bytes in a buffer at first, and the most that a second try gives it.
const BUFFER_BYTES: (u64, u64) = (256, 1 << 20);
/// The steps of a whole program, at an effort of 1.
const PROGRAM_STEPS: u64 = 50_000_000;

/// `after` is taken not to end once it has had this many times the steps of `before`, plus these.
const ENDLESS: (u64, u64) = (20, 200_000);

/// Each byte of memory stands several times, on both sides, so a comparison allows fewer than a run.
const LIMITS: Limits = Limits { memory: 16 << 20, ..Limits::USUAL };

/// Compiled code gets this many times as long.
const COMPILED_STEPS: u64 = 5;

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
            .or_else(|| compare_relinked(before, after, &comparison, options));
    }
    comparison
}

/// Compares the functions of `passed` again, where they use what the linker may replace.
fn compare_relinked(
    before: &Module,
    after: &Module,
    passed: &Comparison,
    options: &CompareOptions,
) -> Option<Counterexample> {
    let replaced = Some(linking::replaceable(before, after)).filter(|found| !found.is_empty())?;
    let [before, after] = &[before, after].map(|module| linking::without(module, &replaced));
    let names = passed.functions.iter().filter(|report| report.defined > 0);
    let names: Vec<Symbol> =
        names.map(|report| report.function).filter(|name| !replaced.contains_key(name)).collect();
    let shared = interface::shared(before, after, &names);
    let [Ok(old), Ok(new)] =
        &[before, after].map(|module| Program::new(module, &shared, LIMITS.memory))
    else {
        return None;
    };
    let mut judge = Judge::new(old, new, None, options);
    Survey::all(old, after, &names).iter().filter(|it| !it.whole_program).find_map(|survey| {
        let used = survey.symbols.iter().filter_map(|name| replaced.get_key_value(name));
        let hazards: Vec<String> = used.take(2).map(|(&a, &b)| linking::hazard(a, b)).collect();
        if hazards.is_empty() {
            return None;
        }
        let inputs = Inputs::new(survey, options.seed, judge.effort);
        let (budget, mut report) =
            (BUDGET * judge.effort / 4, FunctionReport::new(survey.name, false));
        let found = judge.search(survey, inputs, budget, &mut report).err()?;
        let actual = format!("{}; {}", found.actual, hazards.join("; "));
        Some(Counterexample { kind: Difference::Linking, actual, ..*found })
    })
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
    let mut programs = [before, after].map(|module| Program::new(module, &shared, LIMITS.memory));
    if let (Some(executor), Ok(program)) = (&mut executor, &mut programs[1]) {
        let mut memory = Memory(std::mem::replace(&mut program.image, Memory::new(0).0));
        let loaded = executor.load(&mut memory, &|name| program.address(name));
        program.image = memory.0;
        if let Err(stop) = loaded {
            programs[1] = Err(stop);
        }
    }
    let [Ok(before_program), Ok(after_program)] = &programs else {
        let why = Limit::Memory.message(LIMITS);
        comparison.functions.extend(names.iter().map(|&name| FunctionReport::untried(name, &why)));
        return comparison;
    };
    let mut judge = Judge::new(before_program, after_program, executor, options);
    if options.function.is_none() {
        comparison.counterexample = judge.compare_variables();
    }
    for survey in Survey::all(before_program, after, &names) {
        if comparison.counterexample.is_some() {
            break;
        }
        let sampled = judge.compare_function(&survey, options.seed);
        let proves = options.proves && judge.executor.is_none();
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

impl FunctionReport {
    fn untried(function: Symbol, why: &str) -> FunctionReport {
        FunctionReport { first_undefined: Some(why.into()), ..FunctionReport::new(function, false) }
    }

    fn new(function: Symbol, whole_program: bool) -> FunctionReport {
        let first_undefined = None;
        FunctionReport {
            function,
            whole_program,
            tried: 0,
            defined: 0,
            work_before: 0,
            work_after: 0,
            first_undefined,
            proof: None,
        }
    }
}

struct Judge<'p, 'e> {
    before: Machine<'p>,
    after: Machine<'p>,
    /// What runs in the place of `after`, if anything does.
    executor: Option<&'e mut dyn Executor>,
    contracts: Contracts,
    effort: u64,
    /// The fewest steps that an input is charged.
    least_steps: u64,
    /// The steps of the calls in the last run of `before` that need not have come back.
    chances: Vec<usize>,
}

/// What one input shows.
enum Finding {
    /// The work of each side.
    Agree(u64, u64),
    /// Nothing, because of this.
    Nothing(End),
    Differ(Box<(Mismatch, Trace)>),
}

type Refuted<T> = Result<T, Box<Counterexample>>;

impl<'p, 'e> Judge<'p, 'e> {
    fn new(
        before: &'p Program<'p>,
        after: &'p Program<'p>,
        executor: Option<&'e mut dyn Executor>,
        options: &CompareOptions,
    ) -> Judge<'p, 'e> {
        Judge {
            before: Machine::new(before, LIMITS),
            after: Machine::new(after, LIMITS),
            executor,
            contracts: Contracts::of(before.module),
            effort: options.effort.max(1).into(),
            least_steps: options.enough_inputs.map_or(0, |count| BUDGET / u64::from(count.max(1))),
            chances: Vec::new(),
        }
    }

    /// Compares what the external variables hold before any function is called.
    fn compare_variables(&mut self) -> Option<Counterexample> {
        let module = self.before.program.module;
        let defined = module.globals.iter().filter(|(name, global)| {
            global.init.is_some() && interface::must_stay(**name, global.linking.linkage)
        });
        defined.into_iter().find_map(|(&name, _)| {
            let survey = Survey::of_variable(self.before.program, name);
            let Finding::Differ(found) = self.try_input(&survey, &Input::EMPTY, LAST_RESORT) else {
                return None;
            };
            Some(found.0.into_counterexample(name, String::new()))
        })
    }

    fn compare_function(&mut self, survey: &Survey, seed: u64) -> Refuted<FunctionReport> {
        let mut report = FunctionReport::new(survey.name, survey.whole_program);
        let budget = BUDGET * self.effort;
        let wanted_more =
            self.search(survey, Inputs::new(survey, seed, self.effort), budget, &mut report)?;

        self.retry(survey, wanted_more, &mut report)?;

        // These inputs depend on `after`, so their work is not counted.
        if let Some(survey) = survey.with_new_constants() {
            let FunctionReport { work_before, work_after, .. } = report;
            self.search(
                &survey,
                Inputs::new(&survey, seed, self.effort).beyond_simple(),
                budget / 4,
                &mut report,
            )?;
            (report.work_before, report.work_after) = (work_before, work_after);
        }
        Ok(report)
    }

    /// Tries inputs until `budget` is spent, and gives the first few that ran out of something.
    fn search(
        &mut self,
        survey: &Survey,
        mut inputs: Inputs,
        budget: u64,
        report: &mut FunctionReport,
    ) -> Refuted<Vec<Input>> {
        let mut limit =
            if survey.whole_program { PROGRAM_STEPS } else { INPUT_STEPS } * self.effort;
        let (mut spent, mut longest, mut timeouts, mut wanted_more) = (0, 0, 0, Vec::new());
        let mut twists = Twists::default();
        let fewest = if survey.whole_program { 1 } else { report.tried + FEWEST_INPUTS };
        while (spent < budget
            || report.tried < fewest
            || (inputs.is_enumerating() && spent < 16 * budget))
            && let Some(input) = inputs.next()
        {
            let end = self.count(survey, &input, limit, report)?;
            let is_defined = end.is_none();
            match end {
                None => longest = longest.max(self.before.steps),
                Some(end) => {
                    let timed_out = matches!(end, End::Limit(Limit::Steps, _));
                    timeouts += u32::from(timed_out);
                    let outgrown = self.before.overran_buffer && input.has_whole_buffers();
                    if (timed_out || outgrown) && !survey.whole_program && wanted_more.len() < 8 {
                        wanted_more.push(input.clone());
                    }
                }
            }
            spent += self.least_steps.max(self.before.steps + STEPS_PER_INPUT);
            // These count toward no figure of the report, and compiled code is spared them.
            if self.executor.is_none()
                && let Some(twist) = twists.next(survey, &input, &self.chances, is_defined, spent)
            {
                let input = Input { twist: Some(twist), ..input };
                if let Finding::Differ(found) = self.try_input(survey, &input, limit) {
                    return Err(self.simplify(survey, input, limit, *found).into());
                }
                twists.spent += self.least_steps.max(self.before.steps + STEPS_PER_INPUT);
            }
            // Loops that count up to a huge argument must not use up the budget.
            if timeouts >= 3 && !inputs.is_enumerating() {
                limit = limit.min(200 + 2 * longest);
            }
        }
        Ok(wanted_more)
    }

    /// Gives a second try to inputs that needed more steps or larger buffers. Each may use half of
    /// the steps that are left.
    fn retry(
        &mut self,
        survey: &Survey,
        inputs: Vec<Input>,
        report: &mut FunctionReport,
    ) -> Refuted<()> {
        let (budget, mut spent) = (BUDGET * self.effort, 0);
        let allowed = if report.defined == 0 { LAST_RESORT * self.effort } else { budget * 2 };
        for mut input in inputs {
            while spent < budget || (report.defined < 4 && spent < allowed / 2) {
                self.count(survey, &input, allowed.saturating_sub(spent) / 2, report)?;
                report.tried -= 1;
                spent += self.before.steps;
                input.buffer_bytes *= 8;
                if !self.before.overran_buffer || input.buffer_bytes > BUFFER_BYTES.1 {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Tries one input and adds it to the report. If it was not defined, gives the reason.
    fn count(
        &mut self,
        survey: &Survey,
        input: &Input,
        limit: u64,
        report: &mut FunctionReport,
    ) -> Refuted<Option<End>> {
        report.tried += 1;
        match self.try_input(survey, input, limit) {
            Finding::Agree(before, after) => {
                report.defined += 1;
                if input.calls.len() <= 1 {
                    report.work_before += before;
                    report.work_after += after;
                }
                Ok(None)
            }
            Finding::Nothing(end) => {
                report.first_undefined.get_or_insert_with(|| end.to_string());
                Ok(Some(end))
            }
            Finding::Differ(found) => {
                Err(self.simplify(survey, input.clone(), limit, *found).into())
            }
        }
    }

    fn try_input(&mut self, survey: &Survey, input: &Input, limit: u64) -> Finding {
        let finding = self.try_in_mode(survey, input, limit, Mode::Checked);
        let Finding::Differ(_) = finding else { return finding };
        self.try_in_mode(survey, input, limit, Mode::Open)
    }

    fn try_in_mode(&mut self, survey: &Survey, input: &Input, limit: u64, mode: Mode) -> Finding {
        self.before.reset(mode, 0);
        self.before.limits.steps = limit;
        let compiled = self.executor.is_some();
        let trace = match record(
            &mut self.before,
            &self.contracts,
            survey,
            input,
            compiled,
            &mut self.chances,
        ) {
            Ok(trace) => trace,
            Err(stop) => return Finding::Nothing(self.before.end(*stop)),
        };
        // Whatever bit `before` gives, one of these two has the other.
        self.after.reset(Mode::Concrete, if input.seed.is_multiple_of(2) { 0xAA } else { 0x55 });
        self.after.limits.steps =
            self.before.steps.saturating_mul(ENDLESS.0).saturating_add(ENDLESS.1);
        if compiled {
            self.after.limits.steps = self.after.limits.steps.saturating_mul(COMPILED_STEPS);
        }
        let executor = self.executor.as_deref_mut();
        match replay(
            &mut self.after,
            executor,
            &self.before,
            &self.contracts,
            survey,
            input,
            &trace,
        ) {
            Replayed::Same => Finding::Agree(self.before.work, self.after.work),
            Replayed::Unknown(stop) => Finding::Nothing(self.after.end(*stop)),
            Replayed::Different(mismatch) => Finding::Differ((*mismatch, trace).into()),
        }
    }

    /// Makes the input as simple as it can be while it shows the same kind of difference.
    fn simplify(
        &mut self,
        survey: &Survey,
        mut input: Input,
        limit: u64,
        mut found: (Mismatch, Trace),
    ) -> Counterexample {
        let (mut spent, mut next) = (0, 0);
        let mut candidates = input.simpler(survey);
        while spent < 4 * BUDGET
            && let Some(candidate) = candidates.get(next)
        {
            next += 1;
            if let Finding::Differ(simpler) = self.try_input(survey, candidate, limit)
                && simpler.0.kind == found.0.kind
            {
                (input, found, next) = (candidate.clone(), *simpler, 0);
                candidates = input.simpler(survey);
            }
            spent += self.before.steps + self.after.steps + STEPS_PER_INPUT;
        }
        if self.executor.is_some() {
            // So that it can say where it is.
            self.try_input(survey, &input, limit);
        }
        self.counterexample(survey, &input, found)
    }

    fn counterexample(
        &mut self,
        survey: &Survey,
        input: &Input,
        found: (Mismatch, Trace),
    ) -> Counterexample {
        self.before.reset(Mode::Checked, 0);
        let text = describe::input(&mut self.before, survey, input, &found.1);
        found.0.into_counterexample(survey.name, text)
    }
}

/// Stops a run for a reason that whoever drives it already knows.
fn interrupt() -> Box<Stop> {
    Stop::Unsupported(String::new()).into()
}
