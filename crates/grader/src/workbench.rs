//! For a tool that makes answers of its own, and wants the grader's verdict on each input.

use std::fmt;

use anyhow::Result;
use serde::de::DeserializeOwned;
use whittle_ir::Source;

use crate::blame::print_failed;
use crate::course::{Course, Exercise, Secrets, Test, parse_toml, with_registers};
use crate::grading::{Failed, Origin};
use crate::judge::{Judge, generate};
use crate::subject::{Attempt, Runner, Subject, digest};
use crate::trials::{self, Trial};
use crate::whose::Whose;

/// One exercise.
pub struct Workbench(Exercise);

/// A test, or a generated program.
pub struct Input {
    test: Test,
    seed: Option<u64>,
}

/// An answer that has compiled.
pub struct Built<'a> {
    exercise: &'a Exercise,
    runner: Runner,
}

/// Why an answer has not.
pub struct Errors {
    /// The line of the answer at which each error is, from 1.
    pub lines: Vec<usize>,
    /// All that the compiler said.
    pub messages: String,
}

/// What an answer made of an input.
pub struct Run<'a> {
    built: &'a Built<'a>,
    input: &'a Input,
    attempt: Attempt,
}

impl Workbench {
    /// An answer finds the number that it is run with on its command line, as `VARIANT:NUMBER`.
    pub const VARIANT: &'static str = "numbered";

    /// The exercise of this name, whose solution must be there.
    pub fn new(course: &Course, name: &str) -> Result<Workbench> {
        let exercise = course.exercise(name)?;
        exercise.require_solution()?;
        Ok(Workbench(exercise))
    }

    /// The exercise's name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its solution.
    pub fn solution(&self) -> Result<Source> {
        self.0.course.read(&self.0.solution_file())
    }

    /// The file of this name in the solution's folder, and what it says. One that is missing is empty.
    pub fn toml_beside_solution<T: DeserializeOwned>(&self, name: &str) -> Result<(Source, T)> {
        let (course, file) = (&self.0.course, self.0.solution_file().with_file_name(name));
        let source = if file.exists() { course.read(&file)? } else { Source::new(name, "") };
        parse_toml(&source).map(|contents| (source, contents))
    }

    /// All that `grade` tries: the tests, those in `secrets`, and the generated programs.
    pub fn inputs(&self, secrets: &Secrets) -> Result<Vec<Input>> {
        let tests = self.0.tests()?.into_iter().chain(secrets.tests_of(&self.0)?).flatten();
        let tests = tests.map(|test| Ok(Input { test, seed: None }));
        tests.chain((0..self.programs()).map(|seed| self.generated(seed))).collect()
    }

    /// So many generated programs that are not among those.
    pub fn more_inputs(&self, count: u64) -> Result<Vec<Input>> {
        (0..count).map(|index| self.generated(self.programs() + index)).collect()
    }

    /// Compiles `code` as an answer. No file of the student's is touched.
    pub fn build(&self, code: &str) -> Result<std::result::Result<Built<'_>, Errors>> {
        let (variant, code) = (Self::VARIANT.to_string(), code.to_string());
        let build =
            trials::build(&self.0, [Trial { variant, description: String::new(), code }].iter())?;
        let built = build.runner.map(|runner| Built { exercise: &self.0, runner });
        Ok(built.ok_or_else(|| Errors {
            lines: error_lines(&build.messages),
            messages: build.messages,
        }))
    }

    fn programs(&self) -> u64 {
        self.0.manifest.generated.programs.into()
    }

    fn generated(&self, seed: u64) -> Result<Input> {
        let (program, registers) = generate(&self.0, seed)?;
        let source = Source::new("a generated program", with_registers(&program, registers));
        Ok(Input { test: Test::new(source, &self.0)?, seed: Some(seed) })
    }
}

/// The first place that each of the compiler's errors points at, if that is in the answer.
fn error_lines(messages: &str) -> Vec<usize> {
    let file = format!("{}.rs:", Workbench::VARIANT);
    let line_of = |message: &str| {
        let place = message.lines().find(|line| line.contains("-->"))?;
        place.split_once(&file)?.1.split(':').next()?.parse().ok()
    };
    let is_error = |message: &&str| message.lines().next().is_some_and(|it| it.contains("error"));
    messages.split("\n\n").filter(is_error).filter_map(line_of).collect()
}

impl Input {
    /// Whether it is a generated program.
    pub fn is_generated(&self) -> bool {
        self.seed.is_some()
    }

    fn judge<'a>(&self, judge: Judge<'a>) -> Judge<'a> {
        if self.is_generated() { judge.of_generated() } else { judge }
    }

    fn origin(&self) -> Origin<'_> {
        self.seed.map_or(Origin::Test(&self.test), |seed| Origin::Generated { seed })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.origin().fmt(out)
    }
}

impl Built<'_> {
    /// Runs the answer with this `number` on `input`.
    pub fn run<'r>(&'r self, number: usize, input: &'r Input) -> Result<Run<'r>> {
        let attempt = self.with_judge(number, |judge| judge.attempt_test(&input.test))?;
        Ok(Run { built: self, input, attempt })
    }

    /// Prints what a student would read, if the answer with this `number` fails on `input`.
    pub fn explain(&self, number: usize, input: &Input) -> Result<()> {
        self.with_judge(number, |judge| {
            let Err(failure) = input.judge(judge).test(&input.test)? else { return Ok(()) };
            let failed = Failed { origin: input.origin(), failure: *failure };
            print_failed(&judge, Whose::Solution, &failed, true)
        })
    }

    fn with_judge<T>(&self, number: usize, work: impl FnOnce(Judge) -> T) -> T {
        let variant = format!("{}:{number}", Workbench::VARIANT);
        work(Judge::new(self.exercise, Subject::Pass(&self.runner, &variant)))
    }
}

impl Run<'_> {
    /// A number that is the same for two runs on one input if all that is judged of them is.
    /// `None` if there is no result.
    pub fn fingerprint(&self) -> Option<u64> {
        let tables = self.attempt.listings.iter().filter(|listing| listing.stage == "live");
        let judged =
            (self.attempt.result.as_ref().ok()?, Vec::from_iter(tables.map(|it| &it.text)));
        Some(digest(judged))
    }

    /// What the answer printed.
    pub fn printed(&self) -> &str {
        &self.attempt.printed
    }

    /// The verdict.
    pub fn is_accepted(&self) -> Result<bool> {
        let judge =
            |judge: Judge| self.input.judge(judge).test_attempt(&self.input.test, &self.attempt);
        Ok(self.built.with_judge(0, judge)?.is_ok())
    }
}
