//! What `whittle-instructor` needs of the grader, to grade submissions and to make handouts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::course::{Course, Exercise, Secrets};
use crate::grading::{Extent, Grade};
use crate::judge::Judge;
use crate::report::Format;
use crate::score::{Outcome, Score};
use crate::scoring::Detail;
pub use crate::subject::{Confined, PIPELINE};
use crate::subject::{Runner, Subject};
use crate::whose::Whose;

/// Grades a submission. `reference` is a runner that has the solutions, and no student's code.
pub fn score(
    course: &Course,
    name: &str,
    (reference, submission): (&Path, Confined),
    secrets: &Secrets,
    explain: bool,
) -> Result<Score> {
    let (exercise, runner) = (course.exercise(name)?, Runner::official(reference, submission));
    let detail = if explain { Detail::EveryTest } else { Detail::Points };
    grade(&exercise, Whose::Student, &runner, secrets, detail)
}

fn grade(
    exercise: &Exercise,
    whose: Whose,
    runner: &Runner,
    secrets: &Secrets,
    detail: Detail,
) -> Result<Score> {
    let judge = Judge::new(exercise, whose.subject(runner));
    Score::open(&judge, whose, &exercise.tests()?, 0, detail)?.with_secrets(&judge, whose, secrets)
}

/// Builds the runner that [`score`] takes as its `reference` for `names`, and copies it to `file`. Gives
/// the libraries that went into it.
pub fn save_reference(course: &Course, names: &[String], file: &Path) -> Result<Vec<PathBuf>> {
    let (runner, libraries) = Runner::of_solutions(course, names)?;
    std::fs::copy(runner.program(), file)?;
    Ok(libraries)
}

/// The score of a submission on which no test was run.
pub fn no_score(course: &Course, name: &str, status: Outcome, output: String) -> Result<Score> {
    Ok(Score::nothing(&course.exercise(name)?, status, output))
}

/// An error, unless the solutions pass: a test that they fail would cost every student its points.
pub fn require_sound(course: &Course, names: &[String], secrets: &Secrets) -> Result<()> {
    secrets.require_fit(names)?;
    let (runner, _) = Runner::of_solutions(course, names)?;
    for name in names {
        let exercise = course.exercise(name)?;
        exercise.require_solution()?;
        let score = grade(&exercise, Whose::Solution, &runner, secrets, Detail::FirstFailure)?;
        if score.status != Outcome::Passed {
            bail!(
                "the solution itself does not pass:\n{}",
                Format::Text.render(&[score]).trim_end()
            );
        }
    }
    Ok(())
}

/// For each of `names`, the slots among `withheld` that its solution needs, directly or not. Where
/// they are not declared, they are found by trial: with all the others empty, it passes its tests.
/// What an `earlier` handout says only makes that quicker.
pub fn needs(
    course: &Course,
    names: &[String],
    withheld: &[String],
    earlier: &BTreeMap<String, Vec<String>>,
) -> Result<Vec<Vec<String>>> {
    let mut built = None;
    let needs_of = |name: &String| {
        let others: Vec<&str> =
            withheld.iter().filter(|&it| it != name).map(String::as_str).collect();
        let declared =
            if others.is_empty() { Some(Vec::new()) } else { course.declared_needs(name)? };
        if let Some(declared) = declared {
            return Ok(withheld.iter().filter(|it| declared.contains(it)).cloned().collect());
        }
        let runner = match &mut built {
            Some(runner) => runner,
            None => built.insert(Runner::of_solutions(course, names)?.0),
        };
        let exercise = course.exercise(name)?;
        let tests = exercise.tests()?;
        let passes_without = |empty: &[&str]| -> Result<bool> {
            let variant = format!("without:{}", empty.join(","));
            let judge = Judge::new(&exercise, Subject::Pass(runner, &variant));
            Ok(Grade::of_tests(&judge, &tests, Extent::FirstFailure)?.passed())
        };

        // A trial that passes takes long, so slots are ruled out by halves, and the unlikely first.
        let (likely, unlikely): (Vec<&str>, Vec<&str>) =
            others.iter().partition(|&&other| match earlier.get(name) {
                Some(needs) => needs.iter().any(|it| it == other),
                None => course
                    .exercise(other)
                    .is_ok_and(|it| it.manifest.kind == exercise.manifest.kind),
            });
        let (mut needed, mut empty) = (Vec::new(), Vec::new());
        let mut groups = vec![&likely[..], &unlikely[..]];
        while let Some(group) = groups.pop() {
            match group {
                _ if group.is_empty() || passes_without(&[&empty, group].concat())? => {
                    empty.extend(group)
                }
                [only] => needed.push(only.to_string()),
                _ => groups.extend([&group[group.len() / 2..], &group[..group.len() / 2]]),
            }
        }
        Ok(needed)
    };
    names.iter().map(needs_of).collect()
}
