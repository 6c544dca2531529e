//! Grading a whole exercise: each step's tests, and then generated programs.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, bail};
use rayon::prelude::*;

use crate::course::Test;
use crate::judge::{Binary, Failure, Gain, Judge, Verdict};
use crate::subject::Subject;
use crate::terminal::bar;

/// The verdict on every stage of an exercise: its steps, and then the generated programs.
#[derive(Default)]
pub struct Grade<'t> {
    pub stages: Vec<StageGrade<'t>>,
    /// What became of each whole program that passed.
    pub binaries: Vec<Binary>,
    /// The weighted work of running those programs.
    pub work: u64,
    pub gain: Gain,
    /// The tests that a command fails as LLVM's own pass does, and that count as passed.
    pub excused: Vec<&'t Test>,
}

#[derive(Default)]
pub struct StageGrade<'t> {
    pub passed: usize,
    pub total: usize,
    /// Of the functions in the tests that passed, how many the solver has proved, and of how many.
    pub proved: (usize, usize),
    /// The first of the gravest. With none, and fewer passed than the total, the rest were not run.
    pub first_failure: Option<Failed<'t>>,
    pub other_failures: Vec<Failed<'t>>,
}

pub struct Failed<'t> {
    pub origin: Origin<'t>,
    pub failure: Failure,
}

/// Where the input on which a pass failed came from.
#[derive(Clone, Copy)]
pub enum Origin<'t> {
    Test(&'t Test),
    Generated { seed: u64 },
}

impl std::fmt::Display for Origin<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Origin::Test(test) => out.write_str(&test.source.name),
            Origin::Generated { seed } => write!(out, "generated program {seed}"),
        }
    }
}

/// Whether to go on after a step has failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    EveryStep,
    FirstFailure,
}

impl<'t> Grade<'t> {
    pub fn of(
        judge: &Judge,
        tests: &'t [Vec<Test>],
        seed: u64,
        extent: Extent,
    ) -> Result<Grade<'t>> {
        let mut grade = Grade::of_tests(judge, tests, extent)?;
        let total = judge.exercise.manifest.generated.programs as usize;
        grade.stages.push(match grade.passed() {
            true => try_seed(judge, seed)?,
            false => StageGrade { total, ..StageGrade::default() },
        });
        Ok(grade)
    }

    /// The steps alone, without the generated programs.
    pub fn of_tests(judge: &Judge, tests: &'t [Vec<Test>], extent: Extent) -> Result<Grade<'t>> {
        // Each test, with the number of the first that belongs to a later step.
        let mut queue = Vec::new();
        for step in tests {
            let next_step = queue.len() + step.len();
            queue.extend(step.iter().map(|test| (test, next_step)));
        }
        let progress = bar("Testing", queue.len() as u64);
        // The tests begin in order, and none waits for another. Those from here on do not count.
        let end = AtomicUsize::new(queue.len());
        let run = |(number, &(test, next_step)): (usize, &(&Test, usize))| {
            let verdict = (number < end.load(Relaxed)).then(|| judge.test_in_disguise(test));
            if let Some(Ok(Err(failure))) = &verdict {
                // Each test on which a pass runs away takes seconds, so one ends the grading.
                if failure.is_runaway() {
                    end.fetch_min(number + 1, Relaxed);
                } else if extent == Extent::FirstFailure && !failure.is_shared_by_llvm(test) {
                    end.fetch_min(next_step, Relaxed);
                }
            }
            progress.inc(1);
            (number, verdict)
        };
        let verdicts: BTreeMap<_, _> = queue.iter().enumerate().par_bridge().map(run).collect();

        let (mut grade, mut verdicts) = (Grade::default(), verdicts.into_iter());
        for tests in tests {
            let goes_on = extent == Extent::EveryStep || grade.passed();
            let counted = verdicts.by_ref().take(tests.len()).map(|(number, verdict)| {
                verdict.filter(|_| goes_on && number < end.load(Relaxed)).transpose()
            });
            grade.add_step(judge, tests, counted.collect::<Result<_>>()?)?;
        }
        Ok(grade)
    }

    pub fn passed(&self) -> bool {
        self.stages.iter().all(StageGrade::is_passed)
    }

    /// The first failure, and the index of its stage.
    pub fn first_failure(&self) -> Option<(usize, &Failed<'t>)> {
        self.stages
            .iter()
            .enumerate()
            .find_map(|(index, stage)| Some((index, stage.first_failure.as_ref()?)))
    }

    fn add_step(
        &mut self,
        judge: &Judge,
        tests: &'t [Test],
        verdicts: Vec<Option<Verdict>>,
    ) -> Result<()> {
        let mut stage = StageGrade { total: tests.len(), ..StageGrade::default() };
        for (test, verdict) in tests.iter().zip(verdicts) {
            match verdict {
                Some(Ok(accepted)) => {
                    if let Some(reason) = accepted.unchecked.first() {
                        bail!("{} is a broken test: {reason}", test.source.name);
                    }
                    stage.passed += 1;
                    let asked = accepted
                        .reports
                        .iter()
                        .filter(|it| it.proof.is_some() && !it.whole_program);
                    stage.proved.0 += asked.clone().filter(|it| it.is_proved()).count();
                    stage.proved.1 += asked.count();
                    self.gain.add(test, &accepted);
                    self.binaries.extend(accepted.binary);
                    self.work += accepted.work.unwrap_or(0);
                }
                Some(Err(failure))
                    if failure.is_shared_by_llvm(test) && is_lenient(judge, tests)? =>
                {
                    stage.passed += 1;
                    self.excused.push(test);
                }
                Some(Err(failure)) => {
                    let first = &mut stage.first_failure;
                    let is_first =
                        first.as_ref().is_none_or(|it| failure.is_graver_than(&it.failure));
                    let failed = Failed { origin: Origin::Test(test), failure: *failure };
                    stage.other_failures.extend(if is_first {
                        first.replace(failed)
                    } else {
                        Some(failed)
                    });
                }
                None => {}
            }
        }
        self.stages.push(stage);
        Ok(())
    }
}

impl StageGrade<'_> {
    pub fn is_passed(&self) -> bool {
        self.passed == self.total
    }
}

/// Whether the step with these `tests` asks no more than LLVM does. That goes for a command, which
/// may be built on LLVM's utilities, unless it would then earn the step by doing nothing.
fn is_lenient(judge: &Judge, tests: &[Test]) -> Result<bool> {
    let Subject::Command(runner, _) = judge.subject else { return Ok(false) };
    let idle = Judge::new(judge.exercise, Subject::Nothing(runner));
    for test in tests.iter().filter(|test| !test.is_failed_by_llvm()) {
        if idle.test(test)?.is_err() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Tries the exercise's number of programs. No two small seeds share one.
pub fn try_seed(judge: &Judge, seed: u64) -> Result<StageGrade<'static>> {
    let total = judge.exercise.manifest.generated.programs;
    try_generated(judge, seed.wrapping_mul(total.into()), total as usize)
}

/// Tries `total` programs, whose seeds count up from `first_seed`, until one fails.
pub fn try_generated(judge: &Judge, first_seed: u64, total: usize) -> Result<StageGrade<'static>> {
    let progress = bar("Trying generated programs", total as u64);
    // A batch at a time, so that the earliest failure is found without trying half of the rest.
    let batch = rayon::current_num_threads() * 4;
    for start in (0..total).step_by(batch) {
        let failure = (start..total.min(start + batch)).into_par_iter().find_map_first(|index| {
            let seed = first_seed.wrapping_add(index as u64);
            let verdict = judge.generated(seed);
            progress.inc(1);
            verdict.map(|verdict| verdict.err().map(|failure| (index, seed, *failure))).transpose()
        });
        if let Some((passed, seed, failure)) = failure.transpose()? {
            let first_failure = Some(Failed { origin: Origin::Generated { seed }, failure });
            return Ok(StageGrade { passed, total, first_failure, ..StageGrade::default() });
        }
    }
    Ok(StageGrade { passed: total, total, ..StageGrade::default() })
}
