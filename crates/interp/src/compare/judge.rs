//! Tries inputs on both sides, within a budget of steps.

use super::inputs::{Input, Inputs};
use super::outside::Contracts;
use super::record::{Trace, record};
use super::replay::replay;
use super::scene::Scene;
use super::survey::Survey;
use super::twists::Twists;
use super::{CompareOptions, Counterexample, FunctionReport, LIMITS, Refuted, describe, interface};
use crate::foreign::Executor;
use crate::machine::Machine;
use crate::ops::Mode;
use crate::program::Program;
use crate::{End, Limit};

/// The steps of `before` that one function gets over all its inputs, at an effort of 1.
pub(super) const BUDGET: u64 = 24_000;
/// What setting up and checking an input counts as, in steps.
const STEPS_PER_INPUT: u64 = 24;
/// However long they take, this many inputs are tried.
const FEWEST_INPUTS: u64 = 12;

/// The steps that an input gets at first.
pub(super) const INPUT_STEPS: u64 = 2_000;
/// The steps for second tries, if no input has been defined without one.
const LAST_RESORT: u64 = 4_000_000;
/// The most bytes that a second try gives a buffer.
const LARGEST_BUFFER: u64 = 1 << 20;
/// The steps of a whole program, at an effort of 1.
const PROGRAM_STEPS: u64 = 50_000_000;

/// `after` is taken not to end once it has had this many times the steps of `before`, plus these.
const ENDLESS: (u64, u64) = (20, 200_000);

/// Compiled code gets this many times as long.
const COMPILED_STEPS: u64 = 5;

pub(super) struct Judge<'p, 'e> {
    pub before: Machine<'p>,
    pub after: Machine<'p>,
    /// What runs in the place of `after`, if anything does.
    executor: Option<&'e mut dyn Executor>,
    contracts: Contracts,
    pub effort: u64,
    /// The fewest steps that an input is charged.
    least_steps: u64,
    /// The steps of the calls in the last run of `before` that need not have come back.
    pub chances: Vec<usize>,
}

/// What an input shows on which the two sides do not differ.
pub(super) enum Finding {
    /// The work of each side.
    Agree(u64, u64),
    /// Nothing, because of this.
    Nothing(End),
}

/// Where they do differ: a counterexample that does not yet show its input, and what `before` did.
type Tried = Result<Finding, Box<(Counterexample, Trace)>>;

impl<'p, 'e> Judge<'p, 'e> {
    pub fn new(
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
    pub fn compare_variables(&mut self) -> Option<Counterexample> {
        let program = self.before.program;
        let mut defined = interface::variables(program.module).filter(|(_, it)| it.init.is_some());
        defined.find_map(|(name, _)| {
            let survey = Survey::of_variable(program, name);
            Some(self.try_input(&survey, &Input::EMPTY, LAST_RESORT).err()?.0)
        })
    }

    pub fn compare_function(&mut self, survey: &Survey, seed: u64) -> Refuted<FunctionReport> {
        let mut report = FunctionReport::new(survey.name, survey.whole_program);
        let budget = BUDGET * self.effort;
        let wanted_more =
            self.search(survey, Inputs::new(survey, seed, self.effort), budget, &mut report)?;

        self.retry(survey, wanted_more, &mut report)?;

        // These inputs depend on `after`, so their work is not counted.
        if let Some(survey) = survey.with_new_constants() {
            let FunctionReport { work_before, work_after, .. } = report;
            let inputs = Inputs::new(&survey, seed, self.effort).beyond_simple();
            self.search(&survey, inputs, budget / 4, &mut report)?;
            (report.work_before, report.work_after) = (work_before, work_after);
        }
        Ok(report)
    }

    /// Tries inputs until `budget` is spent, and gives the first few that ran out of something.
    pub fn search(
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
            spent += self.cost();
            // These count toward no figure of the report, and compiled code is spared them.
            if self.executor.is_none()
                && let Some(twist) = twists.next(survey, &input, &self.chances, is_defined, spent)
            {
                self.check(survey, &Input { twist: Some(twist), ..input }, limit)?;
                twists.spent += self.cost();
            }
            // Loops that count up to a huge argument must not use up the budget.
            if timeouts >= 3 && !inputs.is_enumerating() {
                limit = limit.min(200 + 2 * longest);
            }
        }
        Ok(wanted_more)
    }

    /// What the last input counts as, in steps.
    fn cost(&self) -> u64 {
        self.least_steps.max(self.before.steps + STEPS_PER_INPUT)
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
                if !self.before.overran_buffer || input.buffer_bytes > LARGEST_BUFFER {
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
        match self.check(survey, input, limit)? {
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
        }
    }

    /// Tries one input. If it shows a difference, gives the simplest one that does.
    pub fn check(&mut self, survey: &Survey, input: &Input, limit: u64) -> Refuted<Finding> {
        let tried = self.try_input(survey, input, limit);
        tried.map_err(|found| self.simplify(survey, input.clone(), limit, *found).into())
    }

    pub fn try_input(&mut self, survey: &Survey, input: &Input, limit: u64) -> Tried {
        let checked = self.try_in_mode(survey, input, limit, Mode::Checked);
        checked.or_else(|_| self.try_in_mode(survey, input, limit, Mode::Open))
    }

    pub fn try_in_mode(&mut self, survey: &Survey, input: &Input, limit: u64, mode: Mode) -> Tried {
        self.before.reset(mode, 0);
        self.before.limits.steps = limit;
        let compiled = self.executor.is_some();
        let Judge { before, after, contracts, chances, .. } = self;
        let scene = Scene::new(before.program, survey, input);
        let trace = match record(before, contracts, &scene, compiled, chances) {
            Ok(trace) => trace,
            Err(stop) => return Ok(Finding::Nothing(before.end(*stop))),
        };
        // Whatever bit `before` gives, one of these two has the other.
        after.reset(Mode::Concrete, if input.seed.is_multiple_of(2) { 0xAA } else { 0x55 });
        after.limits.steps = before.steps.saturating_mul(ENDLESS.0).saturating_add(ENDLESS.1);
        if compiled {
            after.limits.steps = after.limits.steps.saturating_mul(COMPILED_STEPS);
        }
        let executor = self.executor.as_deref_mut();
        match replay(after, executor, before, contracts, &scene, &trace) {
            Ok(None) => Ok(Finding::Agree(before.work, after.work)),
            Ok(Some(end)) => Ok(Finding::Nothing(end)),
            Err(found) => Err((*found, trace).into()),
        }
    }

    /// Makes the input as simple as it can be while it shows the same kind of difference.
    fn simplify(
        &mut self,
        survey: &Survey,
        mut input: Input,
        limit: u64,
        mut found: (Counterexample, Trace),
    ) -> Counterexample {
        let (mut spent, mut next) = (0, 0);
        let mut candidates = input.simpler(survey);
        while spent < 4 * BUDGET
            && let Some(candidate) = candidates.get(next)
        {
            next += 1;
            if let Err(simpler) = self.try_input(survey, candidate, limit)
                && simpler.0.kind == found.0.kind
            {
                (input, found, next) = (candidate.clone(), *simpler, 0);
                candidates = input.simpler(survey);
            }
            spent += self.before.steps + self.after.steps + STEPS_PER_INPUT;
        }
        if self.executor.is_some() {
            // So that it can say where it is.
            _ = self.try_input(survey, &input, limit);
        }
        self.counterexample(survey, &input, found)
    }

    pub fn counterexample(
        &mut self,
        survey: &Survey,
        input: &Input,
        (found, trace): (Counterexample, Trace),
    ) -> Counterexample {
        self.before.reset(Mode::Checked, 0);
        Counterexample { input: describe::input(&mut self.before, survey, input, &trace), ..found }
    }
}
