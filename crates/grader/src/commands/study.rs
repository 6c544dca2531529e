//! The commands that need no compiler: `list`, `hint`, `solution` and `reset`.

use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};
use colored::Colorize;
use unicode_width::UnicodeWidthStr;

use crate::course::{Course, Exercise, Progress, Standing, stub};
use crate::report::{diff, print_field};
use crate::terminal::padded;

/// Shows every exercise, with the student's progress.
pub fn list(course: &Course) -> Result<bool> {
    let exercises = course.exercises()?;
    let widest =
        |text: fn(&Exercise) -> &str| exercises.iter().map(|e| text(e).width()).fold(8, usize::max);
    let (names, titles) = (widest(|e| &e.name), widest(|e| &e.manifest.title));
    say!("{}", format!("  {:names$}  {:titles$}  hours  track  progress", "exercise", "").dimmed());

    let (mut done, mut hours_left, mut core_hours_left) = (0, 0.0, 0.0);
    let mut next_in_core = None;
    for exercise in &exercises {
        let (manifest, standing) = (&exercise.manifest, exercise.standing());
        let steps_passed = Progress::of(exercise).passed.iter().filter(|&&passed| passed).count();
        let is_open =
            |name: &&String| course.exercise(name).is_ok_and(|e| e.current_step().is_some());
        let (mark, state) = match standing {
            Standing::Done => ("✓".green(), "done".to_string()),
            Standing::Edited => ("?".yellow(), "passed, and edited since".to_string()),
            Standing::Started => {
                ("▸".yellow(), format!("{steps_passed} of {} steps", exercise.stages().len()))
            }
            Standing::NotStarted => {
                let first = exercise.needs().iter().chain(&manifest.prerequisites).find(is_open);
                ("·".dimmed(), first.map_or("ready".to_string(), |name| format!("after {name}")))
            }
        };
        let mend = if exercise.missed_mend().is_some() { "; its stub is mended" } else { "" };
        let track = if manifest.core { "core" } else { "" };
        say!(
            "{mark} {:names$}  {}  {:>5}  {track:5}  {state}{mend}",
            exercise.name,
            padded(&manifest.title, titles),
            manifest.hours
        );
        if standing == Standing::Done {
            done += 1;
        } else {
            hours_left += manifest.hours;
            if manifest.core {
                core_hours_left += manifest.hours;
                next_in_core.get_or_insert(&exercise.name);
            }
        }
    }
    let total = exercises.len();
    say!(
        "\n{done} of {total} done. About {hours_left:.0} hours are left, {core_hours_left:.0} of them on the core track."
    );
    if let Some(next) = next_in_core {
        say!("The core track is the short way to a whole compiler. Its next exercise is `{next}`.");
    }
    Ok(true)
}

/// Gives one more hint for the step that failed when the exercise was last graded.
pub fn hint(course: &Course, name: Option<&str>) -> Result<bool> {
    let exercise = match name {
        Some(name) => Some(course.exercise(name)?),
        None => last_worked_on(course)?,
    };
    let Some(exercise) = exercise else {
        say!("Every exercise is done.");
        return Ok(true);
    };
    let Some(step) = exercise.current_step() else {
        say!("`{}` passed when it was last graded, so it needs no hint.", exercise.name);
        return Ok(true);
    };

    let (stages, mut progress) = (exercise.stages(), Progress::of(&exercise));
    let hints = stages[step].hints;
    progress.hints_given.resize(stages.len(), 0);
    let given = hints.len().min(progress.hints_given[step].saturating_add(1));
    progress.hints_given[step] = given;

    say!("{} step {}: {}\n", exercise.name.bold(), step + 1, stages[step].title);
    for (index, hint) in hints[..given].iter().enumerate() {
        print_field(&format!("hint {}/{}", index + 1, hints.len()), hint);
    }
    if given < hints.len() {
        say!("\nAsk again for the next one.");
    } else {
        let chapter = course.show(&exercise.chapter_file());
        let or_solution = match exercise.require_solution() {
            Ok(()) => format!(", or `cargo xtask solution {}`", exercise.name),
            Err(_) => String::new(),
        };
        say!("\nThat is all for this step. See {chapter}{or_solution}.");
    }
    progress.save(&exercise).map(|()| true)
}

fn last_worked_on(course: &Course) -> Result<Option<Exercise>> {
    let unfinished = course.exercises()?.into_iter().filter(|e| e.current_step().is_some());
    let latest = unfinished
        .filter_map(|e| Some((Progress::last_touched(&e)?, e)))
        .max_by_key(|&(time, _)| time);
    latest.map_or_else(|| course.next_unfinished(None), |(_, exercise)| Ok(Some(exercise)))
}

/// Shows the reference solution, as a diff from the student's own file.
pub fn solution(course: &Course, name: &str) -> Result<bool> {
    let exercise = course.exercise(name)?;
    exercise.require_solution()?;
    let reference = course.read(&exercise.solution_file())?;
    let own = course.read(&exercise.student_file())?;
    say!("  {}", format!("- {} (yours, which stays as it is)", own.name).red());
    say!("  {}\n", format!("+ {}", reference.name).green());
    diff::print(
        &stub::cut(&own, usize::MAX).unwrap_or(own.text),
        &stub::cut(&reference, usize::MAX)?,
        usize::MAX,
    );
    Ok(true)
}

/// Puts the stub back or, if `blank`, only its contract. What was there is kept, under a name that nothing else has.
pub fn reset(course: &Course, name: &str, blank: bool) -> Result<bool> {
    let exercise = course.exercise(name)?;
    let stub = course.stub(&exercise.name)?;
    let (stub, what) = if blank { (stub::blank(&stub), "blank") } else { (stub, "the stub") };
    let file = exercise.student_file();
    match std::fs::read(&file) {
        Ok(old) if old == stub.as_bytes() => {
            say!("{} is already {what}.", course.show(&file));
            return Ok(true);
        }
        Ok(old) => {
            let copy = keep(&exercise, &old)
                .context("cannot keep a copy of your file, so it is unchanged")?;
            say!("Your file is kept as {}.", course.show(&copy));
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error).context("cannot read your file, so it is unchanged"),
    }
    whittle_files::write(&file, stub)
        .context("cannot write the stub, so your file is unchanged")?;
    say!("{} is {what} again.", course.show(&file));
    Progress::default().save(&exercise).map(|()| true)
}

fn keep(exercise: &Exercise, code: &[u8]) -> std::io::Result<PathBuf> {
    let path = |number| exercise.student_file().with_file_name(format!("pass.old-{number}.rs"));
    let free = (1u32..).map(path).find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    whittle_files::write(&free, code)?;
    // The original is about to be replaced.
    File::options().write(true).open(&free)?.sync_all().map(|()| free)
}
