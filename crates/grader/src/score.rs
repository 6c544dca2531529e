//! A grade as plain data, from which every format of report is written.

use serde::{Deserialize, Serialize};

/// What one answer to one exercise earned. It holds nothing that a student may not see.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Score {
    /// The exercise's name.
    pub exercise: String,
    /// How the whole went.
    pub status: Outcome,
    /// The sum of the steps' points.
    pub points: u64,
    /// The most that there are to earn.
    pub max_points: u64,
    /// The weighted work of the exercise's own whole programs, if it has any and all passed.
    pub work: Option<u64>,
    /// What belongs to no step, such as the compiler's errors.
    pub output: String,
    /// The steps, and then the generated programs.
    pub steps: Vec<StepScore>,
}

/// What one step earned: all of its points, or none.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct StepScore {
    /// As in `exercise.toml`.
    pub title: String,
    /// `Passed`, `Failed` or `NotRun`.
    pub status: Outcome,
    /// What it earned.
    pub points: u32,
    /// What it is worth.
    pub max_points: u32,
    /// How many of the student's own tests passed. Hidden ones are not counted.
    pub tests_passed: usize,
    /// How many of those there are.
    pub tests: usize,
    /// How many functions of those that passed were given to the solver.
    pub functions: usize,
    /// How many of them it proved right for all inputs.
    pub functions_proved: usize,
    /// The report on its first failure.
    pub output: String,
    /// Each test that failed. Only official grading lists them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub catches: Vec<Catch>,
}

/// A fault that a test has found in an answer.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Catch {
    /// The name of the test. Hidden tests share one, and so do generated programs.
    pub test: String,
    /// The fault in one line.
    pub headline: String,
    /// The fault in full.
    pub report: String,
}

/// How an exercise or a step went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every test passed.
    Passed,
    /// Some test did not.
    Failed,
    /// An earlier failure ended the grading.
    NotRun,
    /// The compiler found an error.
    DoesNotCompile,
    /// The submission has no file for the exercise.
    Missing,
    /// The submission breaks a rule of official grading.
    Refused,
    /// The grader reached no verdict, so someone should look.
    Error,
}

impl Score {
    /// The points that `scores` have earned, and the most that they could have.
    pub fn totals(scores: &[Score]) -> (u64, u64) {
        (scores.iter().map(|it| it.points).sum(), scores.iter().map(|it| it.max_points).sum())
    }

    /// Whether its tests were run.
    pub fn was_run(&self) -> bool {
        matches!(self.status, Outcome::Passed | Outcome::Failed)
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Outcome::Passed => "passed",
            Outcome::Failed => "failed",
            Outcome::NotRun => "not run",
            Outcome::DoesNotCompile => "does not compile",
            Outcome::Missing => "missing",
            Outcome::Refused => "refused",
            Outcome::Error => "error",
        })
    }
}
