//! The verdict on one input. It rests on meaning first and on text second:
//!
//! 1. The result is well formed.
//! 2. It behaves as the input did; for an analysis, its [`facts`] are right.
//! 3. It meets the test's CHECK lines, in [`checks`].
//! 4. A whole program, assembled, prints what it should.
//! 5. It is within the test's [`budget`].
//!
//! For a step of the back end the result is assembly, and [`backend`] has layers 2, 4 and 5.
//!
//! The judge reads the text that a [`Subject`] gives, and never learns what has made it.

mod backend;
mod budget;
mod checks;
mod definitions;
mod disguise;
mod facts;
mod failure;
mod gain;
mod normal_form;
mod paths;
mod program;
mod shrink;
mod signatures;

use std::fmt::Display;
use std::time::Duration;

use anyhow::Result;
use whittle_interp::{CompareOptions, FunctionReport, compare};
use whittle_ir::{Module, Source, Symbol};
use whittle_native::Toolchain;

use crate::course::{Budget, Exercise, Kind, Test, with_registers};
use crate::subject::{Attempt, Crash, Listing, Runner, Subject, TIME_LIMIT};
use disguise::Disguise;
pub use failure::{Failure, Fault, Shortfall};
pub use gain::{Cost, Gain};
pub use program::{Binary, interpret, run_main, size_of};

/// Enough inputs for a generated function. In the same time, more functions find more than more
/// inputs would.
const GENERATED_INPUTS: u32 = 100;

/// Judges one subject as an answer to one exercise.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub exercise: &'a Exercise,
    pub subject: Subject<'a>,
    time_limit: Duration,
    options: CompareOptions,
    /// How many registers of each class a step of the back end may use.
    registers: Option<usize>,
    /// What builds and runs whole programs, except for a step of the back end.
    toolchain: Toolchain,
    manner: Manner<'a>,
}

/// How the judge comes by the subject's result.
#[derive(Clone, Copy)]
enum Manner<'a> {
    Plain,
    /// The subject gets the input in a [`Disguise`].
    Disguised,
    /// It has been run already. No binary is made of the result, since that adds only time.
    Given(&'a Attempt),
}

pub type Verdict = std::result::Result<Accepted, Box<Failure>>;

/// A result with which nothing is wrong.
#[derive(Default)]
pub struct Accepted {
    /// The text of the module, the facts or the assembly.
    pub text: String,
    /// The module, if the result is one.
    module: Option<Module>,
    pub printed: String,
    pub listings: Vec<Listing>,
    /// Why some functions could not be compared.
    pub unchecked: Vec<String>,
    /// What is known of each function, if the result is a module.
    pub reports: Vec<FunctionReport>,
    pub binary: Option<Binary>,
    /// The weighted work of running `main`, if there is one.
    pub work: Option<u64>,
    /// For assembly, all that the emulator counted in that run.
    pub counts: Option<whittle_emulator::Stats>,
}

/// A fault, and the function that it is in.
type Finding = (Fault, Option<Symbol>);

impl<'a> Judge<'a> {
    pub fn new(exercise: &'a Exercise, subject: Subject<'a>) -> Self {
        Judge {
            exercise,
            subject,
            time_limit: TIME_LIMIT,
            options: CompareOptions::default(),
            registers: None,
            toolchain: Toolchain::HOST,
            manner: Manner::Plain,
        }
    }

    pub fn with_toolchain(self, toolchain: Toolchain) -> Self {
        Judge { toolchain, ..self }
    }

    /// The student's other passes, if the subject is their list of passes.
    pub fn own_passes(&self) -> Vec<String> {
        let (linked, name) = (self.subject.runner().linked(), &self.exercise.name);
        let is_own_list = self.exercise.manifest.kind == Kind::Pipeline && linked.contains(name);
        linked.iter().filter(|other| is_own_list && *other != name).cloned().collect()
    }

    /// What `cargo xtask try` finds wrong on `input`, if it reaches a verdict and finds anything.
    pub fn refute(&self, input: &Module) -> Option<Failure> {
        let test = Test::new(Source::new("the input", input.to_string()), self.exercise).ok()?;
        self.test(&test).ok()?.err().map(|failure| *failure)
    }

    /// As [`test`](Self::test), where the subject cannot tell which test it has. A failure is on
    /// the test as it is written, if that shows one too.
    pub fn test_in_disguise(&self, test: &Test) -> Result<Verdict> {
        let disguised = Judge { manner: Manner::Disguised, ..*self };
        let failure = match disguised.test(test)? {
            Err(failure) if !failure.is_runaway() => failure,
            verdict => return Ok(verdict),
        };
        let plain = self.test(test)?;
        // An exercise may be about names. Then the solution needs them too.
        let solution =
            Judge { subject: Subject::Pass(self.subject.runner(), "solution"), ..disguised };
        if plain.is_err() || matches!(solution.test(test), Ok(Err(_))) {
            return Ok(plain);
        }
        Ok(Err(Box::new(Failure { needs_disguise: true, ..*failure })))
    }

    /// What the subject makes of `test`, without a verdict.
    pub fn attempt_test(&self, test: &Test) -> Result<Attempt> {
        Judge { registers: test.registers, ..*self }.attempt(&self.input_of(test)?)
    }

    /// The verdict on what [`attempt_test`](Self::attempt_test) gave.
    pub fn test_attempt(&self, test: &Test, attempt: &Attempt) -> Result<Verdict> {
        Judge { manner: Manner::Given(attempt), ..*self }.test(test)
    }

    /// All five layers. An error is never the subject's fault.
    pub fn test(&self, test: &Test) -> Result<Verdict> {
        let judge = Judge { registers: test.registers, ..*self };
        let before = self.input_of(test)?;
        let later = test.run_line.as_ref().map_or(&[][..], |line| &line.after);
        let mut accepted = match judge.meaning(&before)? {
            Ok(accepted) => accepted,
            failed => return Ok(failed),
        };
        if test.run_line.is_some() {
            // LLVM's tests have functions that are never meant to run. The CHECK lines judge those.
            accepted.unchecked.clear();
        }
        if let Some(after) = accepted.module.take_if(|_| !later.is_empty()) {
            let after = self.subject.run_solutions(later, after)?;
            (accepted.text, accepted.module) = (after.to_string(), Some(after));
        }
        let finding = match self.unmet_check(test, &before, &accepted)? {
            None => self.run_program(test, &mut accepted)?.map(|fault| (fault, None)),
            unmet => unmet,
        };
        let Some(finding) = finding else { return Ok(Ok(accepted)) };
        let Accepted { text, printed, listings, .. } = accepted;
        Ok(Err(judge.failure(finding, &before, Some(text), printed, listings)))
    }

    /// The same judge, as it is for generated programs, of which there are many to get through.
    pub fn of_generated(self) -> Self {
        let enough_inputs =
            (!self.exercise.manifest.generated.signatures).then_some(GENERATED_INPUTS);
        Judge { options: CompareOptions { enough_inputs, proves: false, ..self.options }, ..self }
    }

    /// The first two layers, on the generated program with this seed.
    pub fn generated(&self, seed: u64) -> Result<Verdict> {
        let (program, registers) = generate(self.exercise, seed)?;
        let verdict = Judge { registers, ..self.of_generated() }.meaning(&program)?;
        Ok(match verdict {
            Ok(accepted) if self.exercise.manifest.generated.signatures => {
                self.link_with_c(seed, &program, accepted)
            }
            verdict => verdict,
        })
    }

    /// The first two layers, which hold for any input at all.
    pub fn meaning(&self, before: &Module) -> Result<Verdict> {
        let Attempt { result, function, printed, listings, .. } = self.attempt(before)?;
        // Wrong intervals make later stages go wrong, so they are judged first.
        let result = result.map_err(|crash| (Fault::Crash(crash), function));
        let text = match backend::check_liveness(&listings).map_or(result, Err) {
            Ok(text) => text,
            Err(finding) => return Ok(Err(self.failure(finding, before, None, printed, listings))),
        };
        let checked = match self.exercise.manifest.kind {
            Kind::Analysis => {
                self.check_facts(before, &text)?.map_or(Ok((None, Vec::new())), |it| Err(it.into()))
            }
            Kind::Backend => backend::check_behaviour(before, &text, &self.options)
                .map(|reports| (None, reports)),
            Kind::Transform | Kind::Module | Kind::Fold | Kind::Pipeline => {
                check_behaviour(before, &text, &self.options).and_then(|(after, reports)| {
                    let watched = after.as_ref().filter(|_| self.exercise.manifest.no_longer_path);
                    let longer = watched.and_then(|after| paths::longer_path(before, after));
                    longer.map_or(Ok((after, reports)), |it| Err(it.into()))
                })
            }
        };
        Ok(match checked {
            Ok((module, reports)) => {
                // A proof of what is never defined says nothing of the pass.
                let unchecked =
                    reports.iter().filter(|it| it.defined == 0).map(unchecked_reason).collect();
                let rest = Accepted::default();
                Ok(Accepted { text, module, printed, listings, unchecked, reports, ..rest })
            }
            Err(finding) => Err(self.failure(*finding, before, Some(text), printed, listings)),
        })
    }

    /// What the exercise's own pass gets of `test`.
    pub fn input_of(&self, test: &Test) -> Result<Module> {
        let earlier = test.run_line.as_ref().map_or(&[][..], |line| &line.before);
        self.subject.run_solutions(earlier, test.module.clone())
    }

    fn attempt(&self, before: &Module) -> Result<Attempt> {
        let run = |module: &dyn Display| {
            let input = with_registers(module, self.registers);
            self.subject.run(self.exercise, &input, self.time_limit)
        };
        match self.manner {
            Manner::Plain => run(before),
            Manner::Disguised => {
                let disguise = Disguise::of(before);
                Ok(disguise.lift(run(&disguise.text)?))
            }
            Manner::Given(attempt) => Ok(attempt.clone()),
        }
    }

    /// The runner, if results may be run as binaries. One that is made from a submission may not:
    /// it would have the grader's rights.
    fn native_runner(&self) -> Option<&'a Runner> {
        let runner = self.subject.runner();
        (!runner.is_official() && !matches!(self.manner, Manner::Given(_))).then_some(runner)
    }

    /// The last two layers.
    fn run_program(&self, test: &Test, accepted: &mut Accepted) -> Result<Option<Fault>> {
        let runner = self.native_runner();
        if self.exercise.manifest.kind == Kind::Backend {
            match backend::judge_program(test, accepted, runner.is_some())? {
                Ok(ran) => (accepted.binary, accepted.counts) = ran.unzip(),
                Err(fault) => return Ok(Some(fault)),
            }
            accepted.work = accepted.counts.map(|counts| counts.work);
        } else if let Some(after) = &accepted.module {
            match program::judge(test, after, runner, self.toolchain)? {
                Ok(ran) => (accepted.binary, accepted.work) = ran.unzip(),
                Err(fault) => return Ok(Some(fault)),
            }
        } else if test.budget.visits.is_some() {
            let visits = Some(definitions::dataflow::visits(&accepted.text));
            return budget::excess(test, Budget { visits, ..Budget::default() });
        }
        Ok(None)
    }

    fn failure(
        &self,
        (fault, function): Finding,
        before: &Module,
        after: Option<String>,
        printed: String,
        listings: Vec<Listing>,
    ) -> Box<Failure> {
        Box::new(Failure {
            fault,
            function,
            before: before.clone(),
            after,
            printed,
            registers: self.registers,
            listings,
            needs_disguise: false,
        })
    }
}

/// The generated program with this seed, and the limit on registers that goes with it.
pub fn generate(exercise: &Exercise, seed: u64) -> Result<(Module, Option<usize>)> {
    let manifest = &exercise.manifest;
    if manifest.generated.signatures {
        return Ok((whittle_ir::parse(&signatures::generate(seed).ir())?, None));
    }
    let registers = backend::registers_for(seed).filter(|_| manifest.kind == Kind::Backend);
    let mut program = whittle_fuzz::generate(seed, &manifest.generated.recipe);
    manifest.generated.hazards.add_to(&mut program, seed);
    Ok((program, registers))
}

/// Gives the module, and what is known of each of its functions.
fn check_behaviour(
    before: &Module,
    text: &str,
    options: &CompareOptions,
) -> Result<(Option<Module>, Vec<FunctionReport>), Box<Finding>> {
    let after = Source::new("the result", text).module().map_err(|error| {
        (Fault::Crash(Crash::Malformed { rule: error.message, text: text.to_string() }), None)
    })?;
    let comparison = compare(before, &after, options);
    if let Some(counterexample) = comparison.counterexample {
        let function = counterexample.function;
        return Err(Box::new((Fault::Behaviour(counterexample), Some(function))));
    }
    Ok((Some(after), comparison.functions))
}

fn unchecked_reason(report: &FunctionReport) -> String {
    let why = report.first_undefined.as_deref().unwrap_or("it cannot be called");
    format!("{} is defined on no input that was tried ({why})", report.function)
}

/// The facts that the text of an analysis has for one function.
pub fn facts_of(text: &str, function: Symbol) -> Vec<String> {
    let heading = format!("{function}:");
    let lines = text.lines().skip_while(|&line| line != heading).skip(1);
    lines.map_while(|line| line.strip_prefix("  ")).map(str::to_string).collect()
}
