//! From a [`Grade`] to the [`Score`] that a student may see.

use anyhow::{Result, anyhow};

use crate::blame::print_failed;
use crate::course::{Exercise, Kind, Secrets, Test};
use crate::grading::{Extent, Grade, Origin, StageGrade, try_seed};
use crate::judge::{Fault, Judge};
use crate::report;
use crate::score::{Catch, Outcome, Score, StepScore};
use crate::subject::Crash;
use crate::terminal::capture;
use crate::whose::Whose;

/// How much a score says about failures. Finding the smallest failing input takes seconds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) enum Detail {
    /// Nothing.
    Points,
    /// The first failure, at its smallest.
    FirstFailure,
    /// That, and the first failure of each later step as it is.
    EveryStep,
    /// Those, and a [`Catch`] for every failure.
    EveryTest,
}

impl Score {
    /// Grades with what the student has: the exercise's own tests, and a known seed.
    pub(crate) fn open(
        judge: &Judge,
        whose: Whose,
        tests: &[Vec<Test>],
        seed: u64,
        detail: Detail,
    ) -> Result<Score> {
        let grade = Grade::of(judge, tests, seed, Extent::EveryStep)?;
        let mut score = Score::nothing(judge.exercise, Outcome::Failed, String::new());
        let first = grade.first_failure().map(|(index, _)| index);
        for (index, (step, stage)) in score.steps.iter_mut().zip(&grade.stages).enumerate() {
            (step.tests_passed, step.tests) = (stage.passed, stage.total);
            (step.functions_proved, step.functions) = stage.proved;
            step.status = outcome(stage);
            let is_first = first == Some(index);
            if let Some(failed) = &stage.first_failure
                && (detail >= Detail::EveryStep || detail == Detail::FirstFailure && is_first)
            {
                let (printed, text) = capture(|| print_failed(judge, whose, failed, is_first));
                step.output = printed.map(|()| text)?;
            }
            if detail == Detail::EveryTest {
                step.catches = catches(judge, whose, stage, &step.output)?;
            }
        }
        if grade.passed() {
            score.work = (grade.work > 0).then_some(grade.work);
            score.output = capture(|| report::print_binaries(&grade.binaries)).1;
            score.output.extend(grade.gain.line(judge.exercise.manifest.kind));
        }
        if grade.passed() && judge.lacks_reference() {
            score.output += "Official grading also holds your facts against the solution's, which this handout withholds.\n";
        }
        for test in &grade.excused {
            score.output +=
                &format!("Not counted, since LLVM's own pass fails it too: {}\n", test.source.name);
        }
        if judge.exercise.manifest.kind == Kind::Pipeline {
            let own = judge.own_passes();
            score.output += &capture(|| report::print_pipeline(&own, score.work)).1;
        }
        Ok(score.summed())
    }

    /// Takes back each step that fails on `secrets`. One bit a step is all that leaves this
    /// function, unless the pass is the solution, which only an instructor grades in this way.
    pub(crate) fn with_secrets(
        mut self,
        judge: &Judge,
        whose: Whose,
        secrets: &Secrets,
    ) -> Result<Score> {
        let mut tests = secrets.tests_of(judge.exercise)?;
        for (tests, step) in tests.iter_mut().zip(&self.steps) {
            tests.retain(|_| step.status == Outcome::Passed);
        }
        // An error may quote the test, or what the pass printed.
        let hide = |error| match whose {
            Whose::Solution => error,
            _ => anyhow!("no verdict was reached on a hidden test or secret program"),
        };
        let mut grade = Grade::of_tests(judge, &tests, Extent::EveryStep).map_err(hide)?;
        let is_spotless = self.status == Outcome::Passed && grade.passed();
        if let Some(seed) = secrets.seed.filter(|_| is_spotless) {
            grade.stages.push(try_seed(judge, seed).map_err(hide)?);
        }

        for (index, (step, stage)) in self.steps.iter_mut().zip(&grade.stages).enumerate() {
            if stage.is_passed() {
                continue;
            }
            step.status = Outcome::Failed;
            step.output = match (whose, &stage.first_failure) {
                (Whose::Solution, Some(failed)) => {
                    capture(|| print_failed(judge, whose, failed, true)).1
                }
                _ if index < tests.len() => "Your pass does not pass this step's hidden tests.\n".into(),
                _ => "Your pass fails on a program from the secret seed. `cargo xtask fuzz` may find \
                      one like it.\n"
                    .into(),
            };
            if judge.subject.runner().is_official() {
                let test = format!("the hidden tests of step {}", index + 1);
                step.catches.push(Catch {
                    test,
                    headline: String::new(),
                    report: step.output.clone(),
                });
            }
        }
        // As with the open tests, the generated programs count only once every step has passed.
        if let [steps @ .., last] = &mut self.steps[..]
            && steps.iter().any(|step| step.status != Outcome::Passed)
        {
            (last.status, last.tests_passed) = (Outcome::NotRun, 0);
            last.output.clear();
        }
        Ok(self.summed())
    }

    /// The score of an answer on which no test was run.
    pub(crate) fn nothing(exercise: &Exercise, status: Outcome, output: String) -> Score {
        let steps = exercise.stages().into_iter().map(|stage| StepScore {
            title: stage.title.to_string(),
            status: Outcome::NotRun,
            points: 0,
            max_points: stage.points,
            tests_passed: 0,
            tests: 0,
            functions: 0,
            functions_proved: 0,
            output: String::new(),
            catches: Vec::new(),
        });
        let steps: Vec<StepScore> = steps.collect();
        let max_points = steps.iter().map(|step| u64::from(step.max_points)).sum();
        let exercise = exercise.name.clone();
        Score { exercise, status, points: 0, max_points, work: None, output, steps }
    }

    /// Brings the points, and what depends on all steps, into line with each step's status.
    fn summed(mut self) -> Score {
        for step in &mut self.steps {
            step.points = if step.status == Outcome::Passed { step.max_points } else { 0 };
        }
        self.points = self.steps.iter().map(|step| u64::from(step.points)).sum();
        let passed = self.steps.iter().all(|step| step.status == Outcome::Passed);
        self.status = if passed { Outcome::Passed } else { Outcome::Failed };
        self.work = self.work.filter(|_| passed);
        self
    }
}

/// The failures of a step, but for those that only reach a `todo!`. `first` reports on the first.
fn catches(judge: &Judge, whose: Whose, stage: &StageGrade, first: &str) -> Result<Vec<Catch>> {
    let mut catches = Vec::new();
    for (index, failed) in stage.first_failure.iter().chain(&stage.other_failures).enumerate() {
        if matches!(failed.failure.fault, Fault::Crash(Crash::Unwritten { .. })) {
            continue;
        }
        let (printed, report) = match index {
            0 => (Ok(()), first.to_string()),
            _ => capture(|| print_failed(judge, whose, failed, false)),
        };
        let test = match failed.origin {
            Origin::Test(test) => test.file_name().to_string(),
            Origin::Generated { .. } => "the generated programs".to_string(),
        };
        let headline = report::headline(judge.exercise, &failed.failure);
        catches.push(printed.map(|()| Catch { test, headline, report })?);
    }
    Ok(catches)
}

fn outcome(stage: &StageGrade) -> Outcome {
    match stage.first_failure {
        None if stage.is_passed() => Outcome::Passed,
        None if stage.passed == 0 => Outcome::NotRun,
        _ => Outcome::Failed,
    }
}
