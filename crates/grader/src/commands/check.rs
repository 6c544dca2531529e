//! `cargo xtask check`: the grader's own test. Right answers must pass, and wrong ones fail.

use std::process::Command;

use anyhow::{Result, bail};
use colored::Colorize;

use super::doctor::version;
use crate::course::{Course, Exercise, Hazard, Secrets, Test, names_of, stub};
use crate::grading::{Extent, Failed, Grade, Origin, try_generated};
use crate::judge::{Binary, Judge};
use crate::report;
use crate::subject::{OPT, Runner, Subject, llvm};
use crate::terminal::{counted, side_by_side};
use crate::trials::{self, Trial};

/// The fewest known mistakes that an exercise may have.
const MISTAKES: usize = 4;

/// Checks one exercise, or all of them. Hidden tests count as its own, and failures show them.
pub fn check(
    course: &Course,
    name: Option<&str>,
    secrets: &Secrets,
    require_tools: bool,
) -> Result<bool> {
    let exercises = match name {
        Some(name) => vec![course.exercise(name)?],
        None => course.exercises()?,
    };
    secrets.require_fit(&names_of(&exercises))?;
    for exercise in &exercises {
        exercise.require_solution()?;
        super::new::show_to_rustfmt(course, &exercise.name)?;
    }
    let problems = side_by_side(&exercises, |exercise| {
        let mut tests = exercise.tests()?;
        tests.iter_mut().zip(secrets.tests_of(exercise)?).for_each(|(own, more)| own.extend(more));
        say!("{}", exercise.name.bold());
        let mut checker = Checker { exercise, tests: &tests, require_tools, problems: 0 };
        checker.check().map(|()| checker.problems)
    })?;
    let problems = problems.into_iter().sum();
    match problems {
        0 => {
            say!("\n{} {} checked.", "Sound:".green().bold(), counted(exercises.len(), "exercise"));
            say!("No chapter was built. `cargo xtask book` tries their examples and links.");
        }
        _ => say!("\n{} {}.", "Not sound:".red().bold(), counted(problems, "problem")),
    }
    Ok(problems == 0)
}

struct Checker<'a> {
    exercise: &'a Exercise,
    tests: &'a [Vec<Test>],
    require_tools: bool,
    problems: usize,
}

impl<'a> Checker<'a> {
    fn check(&mut self) -> Result<()> {
        let (partial, mistakes) =
            (trials::partial_answers(self.exercise)?, trials::mistakes(self.exercise)?);
        let second = trials::second_answer(self.exercise)?;
        self.files(&partial[0])?;
        self.hazards();
        let build = trials::build(self.exercise, partial.iter().chain(&mistakes).chain(&second))?;
        let Some(runner) = build.runner else {
            let (name, errors) = (&self.exercise.name, build.messages.trim_end());
            bail!("a stub, mistake or second answer of `{name}` does not compile:\n{errors}")
        };
        self.solution(&runner)?;
        if let Some(second) = second {
            let grade = self.grade(Subject::Pass(&runner, &second.variant))?;
            self.claim_passes("the second answer passes", grade.first_failure().map(|it| it.1));
        }
        self.steps(&runner, &partial)?;
        self.idle(&runner)?;
        self.mistakes(&runner, &mistakes)?;
        self.llvm(&runner)
    }

    fn files(&mut self, cut: &Trial) -> Result<()> {
        let (exercise, course) = (self.exercise, &self.exercise.course);
        let is_cut = course.read(&exercise.student_file())?.text == cut.code;
        let advice = format!("it differs; `cargo xtask reset {}` cuts it again", exercise.name);
        let (own, all) = stub::share(&course.read(&exercise.solution_file())?.text);
        let share = format!("{own} of its {all} lines ({}%)", 100 * own / all.max(1));
        let claim = format!("the stub is cut from the solution, and leaves the student {share}");
        self.claim(&claim, (!is_cut).then_some(advice));

        let stages = exercise.stages();
        let hintless = stages.iter().filter(|stage| stage.hints.is_empty());
        self.claim(
            "every step has tests and a hint",
            hintless.map(|stage| format!("\"{}\" has no hint", stage.title)),
        );

        let unlabelled = self.tests.iter().flatten().flat_map(|test| {
            test.unlabelled()
                .into_iter()
                .map(|name| format!("{name} in {} needs a CHECK-LABEL", test.source.name))
        });
        self.claim("CHECK lines stay within their function", unlabelled);

        self.claim("the chapter, the prerequisites and the needs exist", exercise.missing()?);
        Ok(())
    }

    fn solution(&mut self, runner: &Runner) -> Result<()> {
        let grade = self.grade(Subject::Pass(runner, "solution"))?;
        self.claim_passes("the solution passes", grade.first_failure().map(|(_, failed)| failed));
        if let Some(reason) = Binary::obstacle(&grade.binaries) {
            self.left_out("whole programs run as binaries", reason);
        }
        Ok(())
    }

    /// A student must be able to earn each step before starting on the next, and not without it.
    fn steps(&mut self, runner: &Runner, partial: &[Trial]) -> Result<()> {
        let mut problems = Vec::new();
        for (done, pair) in partial.windows(2).enumerate() {
            let grade = self.grade(Subject::Pass(runner, &pair[0].variant))?;
            let passed = grade.stages.iter().take_while(|stage| stage.is_passed()).count();
            let next_needs_code = done == 0 || pair[0].code != pair[1].code;
            if let Some((step, failed)) = grade.first_failure().filter(|_| passed < done) {
                problems.push(format!(
                    "{} fails step {} ({})",
                    pair[0].description,
                    step + 1,
                    failed.origin
                ));
            } else if passed > done && next_needs_code {
                problems.push(format!("{} passes step {}", pair[0].description, done + 1));
            }
        }
        self.claim("the stub fails, and each step passes just when it is written", problems);
        Ok(())
    }

    fn idle(&mut self, runner: &Runner) -> Result<()> {
        let judge = Judge::new(self.exercise, Subject::Nothing(runner));
        let steps = Grade::of_tests(&judge, self.tests, Extent::EveryStep)?.stages;
        let passed = steps.iter().zip(1..).filter(|(step, _)| step.is_passed());
        self.claim(
            "a pass that does nothing earns nothing",
            passed.map(|(_, number)| {
                format!("it passes step {number}, which needs a test with work to do")
            }),
        );
        Ok(())
    }

    /// Each hazard has a test, unless the exercise says that it cannot meet it.
    fn hazards(&mut self) {
        const CLAIM: &str = "each hazard that the pass can meet has a test";
        let of_test =
            |test: &'a Test| test.module.functions.keys().flat_map(|&f| test.hazards_of(f));
        let tested: Vec<Hazard> = self.tests.iter().flatten().flat_map(of_test).collect();
        let Some(excused) = &self.exercise.manifest.cannot_meet else {
            return print_unchecked(CLAIM, "exercise.toml has no `cannot-meet`");
        };
        let unknown = excused.iter().filter(|name| Hazard::named(name).is_none());
        let untested = Hazard::all().filter(|it| !tested.contains(it));
        let untested = untested.filter(|it| !excused.iter().any(|name| name == it.name));
        let problems = (unknown.map(|name| format!("there is no hazard `{name}`")))
            .chain(untested.map(|it| format!("no test has `; {} {}`", Hazard::MARK, it.name)));
        self.claim(CLAIM, problems);
    }

    fn mistakes(&mut self, runner: &Runner, mistakes: &[Trial]) -> Result<()> {
        let mut problems = Vec::new();
        if mistakes.len() < MISTAKES {
            problems.push(format!("mistakes.toml needs at least {MISTAKES}"));
        }
        let mut told = Vec::new();
        for Trial { variant, description, .. } in mistakes {
            let grade = self.grade(Subject::Pass(runner, variant))?;
            if grade.passed() {
                problems.push(format!("a pass that {description} is accepted"));
            } else if let Some((_, failed)) = grade.first_failure() {
                let headline = report::headline(self.exercise, &failed.failure);
                told.push(format!("{description} {} {headline}", "→".cyan()));
            }
        }
        self.claim(&format!("each of {} is caught", counted(mistakes.len(), "mistake")), problems);
        told.iter().for_each(|line| say!("      {line}"));
        Ok(())
    }

    /// LLVM's pass is a right answer that was written with no thought of these tests.
    fn llvm(&mut self, runner: &Runner) -> Result<()> {
        let Some(passes) = &self.exercise.manifest.llvm else { return Ok(()) };
        let claim = format!("LLVM's `{passes}` passes");
        if version(Command::new(OPT)).is_err() {
            self.left_out(&claim, &format!("{OPT} is not installed"));
            return Ok(());
        }
        let line = llvm(passes);
        let judge = Judge::new(self.exercise, Subject::Command(runner, &line));
        let mut failures = Vec::new();
        for test in self.tests.iter().flatten() {
            match judge.test(test)? {
                Err(failure) if failure.is_shared_by_llvm(test) => {}
                Err(failure) => {
                    failures.push(Failed { origin: Origin::Test(test), failure: *failure })
                }
                Ok(_) if test.is_failed_by_llvm() => {
                    self.claim(
                        &format!("{} asks for more than LLVM does", test.source.name),
                        ["LLVM passes it".to_string()],
                    );
                }
                Ok(_) => {}
            }
        }
        failures.extend(
            try_generated(&judge, 0, self.exercise.manifest.generated.programs as usize)?
                .first_failure,
        );
        self.claim_passes(&claim, &failures);
        Ok(())
    }

    fn grade(&self, subject: Subject) -> Result<Grade<'a>> {
        Grade::of(&Judge::new(self.exercise, subject), self.tests, 0, Extent::FirstFailure)
    }

    /// Prints a claim, which holds if there are no problems.
    fn claim(&mut self, claim: &str, problems: impl IntoIterator<Item = String>) {
        let problems: Vec<String> = problems.into_iter().collect();
        say!("  {} {claim}", if problems.is_empty() { "✓".green() } else { "✗".red().bold() });
        problems.iter().for_each(|problem| say!("      {problem}"));
        self.problems += problems.len();
    }

    fn claim_passes<'f>(
        &mut self,
        claim: &str,
        failures: impl IntoIterator<Item = &'f Failed<'f>>,
    ) {
        let failures: Vec<&Failed> = failures.into_iter().collect();
        self.claim(claim, failures.iter().map(|failed| format!("it fails {}", failed.origin)));
        for Failed { origin, failure } in failures {
            let test = if let Origin::Test(test) = *origin { Some(test) } else { None };
            say!();
            report::print_failure(self.exercise, failure, &origin.to_string(), test);
            say!();
        }
    }

    fn left_out(&mut self, claim: &str, reason: &str) {
        if self.require_tools {
            self.claim(claim, [reason.to_string()]);
        } else {
            print_unchecked(claim, reason);
        }
    }
}

fn print_unchecked(claim: &str, reason: &str) {
    say!("  {} {claim}: not checked, because {reason}", "?".yellow());
}
