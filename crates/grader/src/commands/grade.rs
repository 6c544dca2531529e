//! `cargo xtask grade`

use std::time::Duration;

use anyhow::Result;
use colored::Colorize;
use whittle_native::Toolchain;

use super::Whose;
use crate::course::answer::Answer;
use crate::course::{Code, Course, Exercise, Kind, Progress, Secrets, Standing, names_of, stub};
use crate::judge::Judge;
use crate::report::{self, Format, print_command, print_field};
use crate::score::{Outcome, Score};
use crate::scoring::Detail;
use crate::subject::{Runner, Scope};
use crate::terminal::{self, capture, report_error};

/// How to grade.
pub struct Grading {
    /// Whose pass.
    pub whose: Whose,
    /// Picks the generated programs.
    pub seed: u64,
    /// What else the pass must get through.
    pub secrets: Secrets,
    /// The form of the report.
    pub format: Format,
    /// The machine for which whole programs are assembled.
    pub target: Toolchain,
}

/// Grades one exercise or, with no name, the next unfinished one.
pub fn grade(course: &Course, name: Option<&str>, how: &Grading) -> Result<bool> {
    if how.format != Format::Text {
        return for_programs(capture(|| choose(course, name)).0?.as_slice(), how);
    }
    match choose(course, name)? {
        Some(exercise) => grade_one(&exercise, how),
        None => Ok(true),
    }
}

/// Grades an exercise each time that a file of it changes, until it is interrupted.
pub fn watch(course: &Course, name: Option<&str>, how: &Grading) -> Result<bool> {
    let whose = how.whose;
    let Some(exercise) = choose(course, name)? else { return Ok(true) };
    let file =
        if whose == Whose::Student { exercise.student_file() } else { exercise.solution_file() };
    let mut graded = None;
    loop {
        // The file may be missing for a moment while an editor saves it.
        let code = file.exists().then(|| Answer::around(&file));
        if graded.is_none() || (code.is_some() && graded.as_ref() != Some(&code)) {
            graded = Some(code);
            terminal::clear_screen();
            if let Err(error) = grade_one(&exercise, how) {
                report_error(&error);
            }
            say!("\n{}", format!("Watching {}. Ctrl-C stops.", whose.file(&exercise)).dimmed());
            terminal::require_written()?;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// Grades every exercise, with a line for each.
pub fn grade_all(course: &Course, how: &Grading) -> Result<bool> {
    let mut exercises = course.exercises()?;
    exercises.retain(|it| how.whose == Whose::Student || it.require_solution().is_ok());
    if how.format != Format::Text {
        return for_programs(&exercises, how);
    }
    let width = exercises.iter().map(|exercise| exercise.name.len()).max().unwrap_or(0);
    let scores = score_each(&exercises, how, Detail::Points, |score| {
        let mark = if score.status == Outcome::Passed { "✓".green() } else { "✗".red() };
        let result = if score.was_run() { report::points(score) } else { score.status.to_string() };
        say!("{mark} {:width$}  {result:>14}", score.exercise);
    })?;
    let unfinished = scores.iter().find(|score| score.status != Outcome::Passed);
    if let Some(Score { exercise, .. }) = unfinished {
        say!();
        print_command("details", &format!("cargo xtask grade {exercise}{}", how.whose.flag()));
    }
    Ok(unfinished.is_none())
}

/// Prints one report, and nothing else.
fn for_programs(exercises: &[Exercise], how: &Grading) -> Result<bool> {
    colored::control::set_override(false);
    let scores = score_each(exercises, how, Detail::EveryStep, |_| {})?;
    say!("{}", how.format.render(&scores).trim_end());
    Ok(scores.iter().all(|score| score.status == Outcome::Passed))
}

/// Grades several exercises. One that cannot be built earns nothing, and stops no other.
fn score_each(
    exercises: &[Exercise],
    how: &Grading,
    detail: Detail,
    show: impl Fn(&Score),
) -> Result<Vec<Score>> {
    let Some(Exercise { course, .. }) = exercises.first() else { return Ok(Vec::new()) };
    how.secrets.require_fit(&names_of(exercises))?;
    // Read before the build, so that a later edit is never recorded as having been graded.
    let codes = exercises.iter().map(Code::of).collect::<Vec<_>>();
    // One build serves them all, unless one does not compile, or each borrows different passes.
    // `pipeline` needs one of its own, which has just those that have passed.
    let shares = |exercise: &Exercise| exercise.manifest.kind != Kind::Pipeline;
    let is_linked = |exercise: &&Exercise| how.whose == Whose::Student && shares(exercise);
    let linked: Vec<&Exercise> = exercises.iter().filter(is_linked).collect();
    let can_share = exercises.len() > 1 && course.handout.withheld.is_empty();
    let shared =
        can_share.then(|| Runner::build(course, &linked, Scope::Slots).ok()?.runner).flatten();

    let score_one = |(exercise, code): (&Exercise, Code)| {
        let score = if let Some(runner) = shared.as_ref().filter(|_| shares(exercise)) {
            score(exercise, runner, code, how, detail)?
        } else {
            match capture(|| how.whose.build(exercise)) {
                (Ok(Ok(runner)), _) => score(exercise, &runner, code, how, detail)?,
                (Ok(Err(status)), errors) => Score::nothing(exercise, status, errors),
                (Err(error), _)
                    if how.whose == Whose::Student && !exercise.student_file().exists() =>
                {
                    Score::nothing(exercise, Outcome::Missing, format!("{error}\n"))
                }
                (Err(error), _) => return Err(error),
            }
        };
        show(&score);
        Ok(score)
    };
    exercises.iter().zip(codes).map(score_one).collect()
}

/// The exercise of that name, or the next unfinished one. If there is none, says so.
fn choose(course: &Course, name: Option<&str>) -> Result<Option<Exercise>> {
    if let Some(name) = name {
        return course.exercise(name).map(Some);
    }
    let next = course.next_unfinished(None)?;
    if next.is_none() {
        say!("Every exercise is done. `cargo xtask grade --all` grades them again.");
    }
    Ok(next)
}

fn grade_one(exercise: &Exercise, how: &Grading) -> Result<bool> {
    how.secrets.require_fit(std::slice::from_ref(&exercise.name))?;
    let (whose, code) = (how.whose, Code::of(exercise));
    let Ok(runner) = whose.build(exercise)? else { return Ok(false) };
    let score = score(exercise, &runner, code, how, Detail::FirstFailure)?;
    let passed = score.status == Outcome::Passed;

    report::print_heading(exercise, &whose.file(exercise));
    report::print_steps(&score);
    let is_told = whose == Whose::Student && print_mend(exercise, passed);
    if passed {
        say!("{}{} {}.", score.output, "Passed:".green().bold(), report::points(&score));
    } else {
        if !matches!(whose, Whose::Command(_)) {
            print_needs(exercise);
        }
        if whose == Whose::Student {
            if !is_told {
                print_if_outdated(exercise);
            }
            print_command("hint", &format!("cargo xtask hint {}", exercise.name));
        }
        say!("\n{}{} {}.", score.output, "Not yet:".red().bold(), report::points(&score));
    }
    if passed
        && whose == Whose::Student
        && let Ok(Some(next)) = exercise.course.next_unfinished(Some(&exercise.name))
    {
        let chapter = exercise.course.show(&next.chapter_file());
        say!("Next: read {chapter}, then `cargo xtask grade {}`.", next.name);
    }
    Ok(passed)
}

/// Grades `code`, which is in `runner`, and remembers how it did on the student's own tests.
fn score(
    exercise: &Exercise,
    runner: &Runner,
    code: Code,
    how: &Grading,
    detail: Detail,
) -> Result<Score> {
    let judge = Judge::new(exercise, how.whose.subject(runner)).with_toolchain(how.target);
    let open = Score::open(&judge, how.whose, &exercise.tests()?, how.seed, detail)?;
    if how.whose == Whose::Student {
        let passed = open.steps.iter().map(|step| step.status == Outcome::Passed).collect();
        let mut progress = Progress::of(exercise);
        (progress.code, progress.passed) = (code, passed);
        progress.save(exercise)?;
    }
    open.with_secrets(&judge, how.whose, &how.secrets)
}

/// Shows how the stub has been mended since it was handed out, and says whether it has.
fn print_mend(exercise: &Exercise, passed: bool) -> bool {
    let Some((first, today)) = exercise.missed_mend() else { return false };
    let advice = match passed {
        true => "Your pass does well without that.".to_string(),
        false => format!(
            "Make the same change, or run `cargo xtask reset {}`, which gives today's stub and keeps \
             your file beside it.",
            exercise.name
        ),
    };
    print_field("stub", &format!("It has been mended since it was handed out, as below. {advice}"));
    report::diff::print(&first, &today, 24);
    say!();
    true
}

/// The hints and the chapter speak of today's stub, and the file may be from an earlier one.
fn print_if_outdated(exercise: &Exercise) {
    let Exercise { course, name, .. } = exercise;
    let (Ok(own), Ok(stub)) = (course.read(&exercise.student_file()), course.stub(name)) else {
        return;
    };
    if stub::contract(&stub).is_some_and(|contract| stub::contract(&own.text) != Some(contract)) {
        let advice = format!(
            "Your file does not begin with today's contract, so the stub may have changed since you \
             began. `cargo xtask reset {name}` gives today's, and keeps your file beside it."
        );
        print_field("stub", &advice);
    }
}

/// In a handout, the fault may lie in an earlier exercise.
fn print_needs(exercise: &Exercise) {
    for other in exercise.needs().iter().flat_map(|name| exercise.course.exercise(name)) {
        if other.standing() != Standing::Done {
            let name = &other.name;
            let advice = format!(
                "This exercise runs on your own `{name}`, which has not passed. Finish that first."
            );
            print_field("needs", &advice);
        }
    }
}
