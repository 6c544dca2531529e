//! `cargo xtask regrade`: a folder of submissions to one table.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use rayon::prelude::*;
use walkdir::WalkDir;
use whittle_files::Scratch;
use whittle_grader::official::require_sound;
use whittle_grader::terminal::{WrongCall, bar, counted, tame};
use whittle_grader::{Course, Format, Outcome, Score};

use crate::Assignment;
use crate::official::{Confinement, Grader, Kit, Submission};

/// How long one exercise of one submission may take, build included. A right one needs seconds.
const TIME_LIMIT: Duration = Duration::from_secs(180);

#[derive(Args)]
pub struct Options {
    /// Holds a folder for each student. By default, every exercise that one has worked on is graded.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    assignment: Assignment,
    /// Writes the table here, and not to standard output.
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also writes a report for each student into this folder.
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
}

pub fn run(course: &Course, options: &Options) -> Result<()> {
    let Options { folder, assignment, output, reports } = options;
    let submissions = submissions(folder)?;
    let exercises = match &assignment.exercises[..] {
        [] => worked_on(course, &submissions)?,
        named => course.choose(named)?,
    };
    let secrets = assignment.secrets()?;
    require_sound(course, &exercises, &secrets)?;
    // A bad path should fail now, and an old table stay until there is a new one.
    if let Some(file) = output {
        whittle_files::check_writable(file).with_context(|| cannot_write(file))?;
    }
    if let Some(folder) = reports {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }

    let home = Scratch::new_in(&course.state_folder("official")?)?;
    let kit = Kit::prepare(course, home.path(), &exercises, &secrets)?;
    let confinement =
        Confinement::choose(course, &kit, &[Confinement::Landlock], assignment.unconfined)?;
    let grader = Grader { course, kit: &kit, confinement, explain: reports.is_some() };

    let progress = bar("Grading", submissions.len() as u64);
    let grade = |submission: &Submission| {
        let scores = exercises.iter().map(|name| grader.grade(submission, name, TIME_LIMIT));
        let scores = scores.collect::<Result<Vec<Score>>>()?;
        progress.inc(1);
        let (count, total) = (progress.position(), submissions.len());
        let (name, points) = (tame(&submission.name), points(&scores));
        progress.suspend(|| eprintln!("{count}/{total} {name}: {points} points"));
        Ok(scores)
    };
    let rows = submissions.par_iter().with_max_len(1).map(grade).collect::<Result<Vec<_>>>()?;
    drop(progress);

    let table = table(&submissions, &rows)?;
    match output {
        Some(file) => whittle_files::write(file, table).with_context(|| cannot_write(file))?,
        None => io::stdout().write_all(&table).context("cannot write the table")?,
    }
    let mut lost = 0;
    for (folder, (submission, scores)) in reports.iter().cycle().zip(submissions.iter().zip(&rows))
    {
        let file = folder.join(format!("{}.txt", submission.name));
        if let Err(error) = whittle_files::write(file, Format::Text.render(scores)) {
            eprintln!("cannot write the report for {}: {error}", tame(&submission.name));
            lost += 1;
        }
    }
    let errors = rows.iter().flatten().filter(|score| score.status == Outcome::Error).count();
    if errors > 0 {
        eprintln!("Look at the {} in the table: no verdict was reached.", counted(errors, "error"));
    }
    ensure!(lost == 0, "the table is written, and {} could not be", counted(lost, "report"));
    Ok(())
}

fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}

/// Each folder in `folder`, and each Rust file.
fn submissions(folder: &Path) -> Result<Vec<Submission>> {
    let mut submissions = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        if name.starts_with('.') || name == "__MACOSX" {
            continue;
        }
        if entry.file_type().is_file() && !name.ends_with(".rs") {
            eprintln!("{} is neither a folder nor a Rust file, and is left out", tame(&name));
        } else {
            submissions.push(Submission::at(&std::path::absolute(entry.path())?));
        }
    }
    if submissions.is_empty() {
        bail!(WrongCall(format!("{} holds no submissions", folder.display())));
    }
    Ok(submissions)
}

/// The exercises for which somebody has handed in more than the stub.
fn worked_on(course: &Course, submissions: &[Submission]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for name in course.choose(&[])? {
        let stub = course.stub(&name)?;
        let blank = whittle_grader::stub::blank(&stub);
        let is_edited = |submission: &Submission| {
            submission.answer(&name, false).is_ok_and(|it| !it.reads(&stub) && !it.reads(&blank))
        };
        if submissions.iter().any(is_edited) {
            names.push(name);
        }
    }
    if names.is_empty() {
        bail!(WrongCall(
            "no submission has a NAME/pass.rs; say what to grade with --exercises".into()
        ));
    }
    eprintln!("Grading {}.", names.join(", "));
    Ok(names)
}

/// A row for each submission: its total, and for each exercise its points, status and steps.
fn table(submissions: &[Submission], rows: &[Vec<Score>]) -> Result<Vec<u8>> {
    // With all text in quotes, a name stays one cell whatever a spreadsheet takes for a separator.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    let mut header = ["submission", "points", "out of"].map(String::from).to_vec();
    for Score { exercise, steps, .. } in rows.iter().take(1).flatten() {
        header.extend([exercise.clone(), format!("{exercise} status")]);
        header.extend((1..=steps.len()).map(|number| format!("{exercise} step {number}")));
    }
    writer.write_record(header)?;

    for (submission, scores) in submissions.iter().zip(rows) {
        let out_of: u64 = scores.iter().map(|score| score.max_points).sum();
        let mut row =
            vec![as_text(&submission.name), points(scores).to_string(), out_of.to_string()];
        for score in scores {
            row.extend([score.points.to_string(), score.status.to_string()]);
            row.extend(score.steps.iter().map(|step| step.points.to_string()));
        }
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

fn points(scores: &[Score]) -> u64 {
    scores.iter().map(|score| score.points).sum()
}

/// `name` as a cell that no spreadsheet takes for a formula.
fn as_text(name: &str) -> String {
    let name = name.replace(char::is_control, "\u{FFFD}");
    if name.starts_with(char::is_alphanumeric) { name } else { format!("'{name}") }
}
