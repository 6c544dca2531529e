//! `cargo xtask regrade`: from what a class has handed in to its marks.

mod download;
mod overview;
mod roster;
mod sheet;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use rayon::prelude::*;
use whittle_files::Scratch;
use whittle_grader::official::require_sound;
use whittle_grader::terminal::{WrongCall, bar, counted, tame};
use whittle_grader::{Course, Format, Outcome, Score};

use crate::Assignment;
use crate::official::{Confinement, Grader, Kit, Search};
use crate::tree::{cannot_write, write_file};
use download::Student;
use roster::Roster;

/// How long one exercise of one submission may take, build included. A right one needs seconds.
const TIME_LIMIT: Duration = Duration::from_secs(180);

#[derive(Args)]
pub struct Options {
    /// A zip or a folder: the download from Canvas, Moodle, Blackboard, Gradescope or GitHub
    /// Classroom, or a folder for each student. By default, every exercise that one has worked on is
    /// graded.
    submissions: PathBuf,
    #[command(flatten)]
    assignment: Assignment,
    /// Writes the table here, and not to standard output.
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also writes a report for each student into this folder.
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    /// Also writes a page of HTML that shows the class at a glance.
    #[arg(long, value_name = "FILE")]
    overview: Option<PathBuf>,
    /// The CSV that Canvas, Moodle or Blackboard exports. Also writes one for it to import.
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Where to write that; by default beside the roster, with `-graded` in its name.
    #[arg(long, value_name = "FILE", requires = "roster")]
    gradebook: Option<PathBuf>,
    /// The roster's column for the marks; by default one that is named for the exercises.
    #[arg(long, value_name = "TITLE", requires = "roster")]
    column: Option<String>,
}

pub fn run(course: &Course, options: &Options) -> Result<()> {
    let Options { submissions, assignment, output, reports, overview, .. } = options;
    let mut class = download::read(submissions, &course.names()?)?;
    let exercises = match &assignment.exercises[..] {
        [] => worked_on(course, &class)?,
        named => course.choose(named)?,
    };
    let gradebook = options.gradebook();
    let read_roster = |file: &PathBuf| {
        let roster = Roster::read(file, options.column.as_deref(), &exercises.join(", "));
        let roster = roster.and_then(|mut roster| roster.join(&mut class).map(|()| roster));
        roster.with_context(|| format!("cannot use {} as the roster", file.display()))
    };
    let roster = options.roster.as_ref().map(read_roster).transpose()?;
    options.check_outputs()?;

    let rows = grade(course, options, &exercises, &class)?;
    let table = table(&class, &rows)?;
    match output {
        Some(file) => write_file(file, table)?,
        None => io::stdout().write_all(&table).context("cannot write the table")?,
    }
    if let (Some(roster), Some(file)) = (roster, gradebook) {
        let is_sure = |row: &&Vec<Score>| !row.iter().any(needs_a_look);
        let marks: Vec<_> =
            rows.iter().map(|row| Some(row).filter(is_sure).map(|it| points(it))).collect();
        let (_, most) = Score::totals(&rows[0]);
        write_file(&file, roster.gradebook(&marks, most)?)?;
        eprintln!("{} has the marks in {}", file.display(), roster.describe(most));
    }
    if let Some(file) = overview {
        write_file(file, overview::page(&rows))?;
    }
    let doubts = rows.iter().filter(|row| row.iter().any(needs_a_look)).count();
    if doubts > 0 {
        let rows = counted(doubts, "row");
        eprintln!(
            "Look at the {rows} with `refused` or `error`. No gradebook gets a mark for those."
        );
    }
    reports.as_ref().map_or(Ok(()), |folder| write_reports(folder, &class, &rows))
}

impl Options {
    fn gradebook(&self) -> Option<PathBuf> {
        let roster = self.roster.as_ref()?;
        let name = format!("{}-graded.csv", roster.file_stem().unwrap_or_default().display());
        Some(self.gradebook.clone().unwrap_or(roster.with_file_name(name)))
    }

    /// A bad path should fail before the grading, and an old file stay until there is a new one.
    fn check_outputs(&self) -> Result<()> {
        let mut taken: Vec<PathBuf> =
            self.roster.iter().chain([&self.submissions]).cloned().collect();
        for file in
            [self.output.clone(), self.overview.clone(), self.gradebook()].into_iter().flatten()
        {
            if taken.iter().any(|other| *other == file || whittle_files::is_same(other, &file)) {
                bail!(WrongCall(format!("{} is named twice, and would be lost", file.display())));
            }
            whittle_files::check_writable(&file).with_context(|| cannot_write(&file))?;
            taken.push(file);
        }
        if let Some(folder) = &self.reports {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        Ok(())
    }
}

/// The exercises for which somebody has handed in more than the stub.
fn worked_on(course: &Course, class: &[Student]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for name in course.choose(&[])? {
        let search = Search::new(course, &name, false)?;
        if class.iter().any(|student| search.is_begun(&student.submission)) {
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

/// The scores of each student.
fn grade(
    course: &Course,
    options: &Options,
    exercises: &[String],
    class: &[Student],
) -> Result<Vec<Vec<Score>>> {
    let secrets = options.assignment.secrets()?;
    require_sound(course, exercises, &secrets)?;
    let home = Scratch::new_in(&course.state_folder("official")?)?;
    let kit = Kit::prepare(course, home.path(), exercises, &secrets)?;
    let confinement =
        Confinement::choose(course, &kit, &[Confinement::Landlock], options.assignment.unconfined)?;
    let explain = options.reports.is_some() || options.overview.is_some();
    let grader = Grader::new(course, &kit, confinement, explain);

    let progress = bar("Grading", class.len() as u64);
    let grade = |student: &Student| {
        let scores = exercises.iter().map(|it| grader.grade(&student.submission, it, TIME_LIMIT));
        let scores = scores.collect::<Result<Vec<Score>>>()?;
        progress.inc(1);
        let (count, total) = (progress.position(), class.len());
        let (name, points, note) = (tame(&student.name), points(&scores), note(student, &scores));
        let line = format!("{count}/{total} {name}: {points} points. {}", tame(&note));
        progress.suspend(|| eprintln!("{}", line.trim_end()));
        Ok(scores)
    };
    class.par_iter().with_max_len(1).map(grade).collect()
}

/// A row for each student: the total; for each exercise its points, status and steps; and a note.
fn table(class: &[Student], rows: &[Vec<Score>]) -> Result<Vec<u8>> {
    let mut header = ["submission", "points", "out of"].map(String::from).to_vec();
    for Score { exercise, steps, .. } in rows.iter().take(1).flatten() {
        header.extend([exercise.clone(), format!("{exercise} status")]);
        header.extend((1..=steps.len()).map(|number| format!("{exercise} step {number}")));
    }
    header.push("note".into());

    let row = |(student, scores): (&Student, &Vec<Score>)| {
        let (points, out_of) = Score::totals(scores);
        let mut row = vec![student.name.clone(), points.to_string(), out_of.to_string()];
        for score in scores {
            row.extend([score.points.to_string(), score.status.to_string()]);
            row.extend(score.steps.iter().map(|step| step.points.to_string()));
        }
        row.push(note(student, scores));
        row
    };
    sheet::write(&header, &class.iter().zip(rows).map(row).collect::<Vec<_>>())
}

/// Whether a zero may be no fair mark for the work.
fn needs_a_look(score: &Score) -> bool {
    matches!(score.status, Outcome::Refused | Outcome::Error)
}

fn points(scores: &[Score]) -> u64 {
    Score::totals(scores).0
}

/// What is unusual about a submission, and the cause wherever its tests were not run.
fn note(student: &Student, scores: &[Score]) -> String {
    let unrun = scores.iter().filter(|it| !it.was_run());
    let causes = unrun.filter_map(|score| score.output.lines().next());
    let known = student.notes.iter().chain(&student.submission.troubles).map(String::as_str);
    let mut sentences: Vec<&str> = Vec::new();
    for sentence in causes.chain(known) {
        if !sentences.iter().any(|earlier| earlier.contains(sentence)) {
            sentences.push(sentence);
        }
    }
    // An error of the compiler has no full stop.
    sentences.iter().fold(String::new(), |note, next| match note.chars().last() {
        None => next.to_string(),
        Some('.') => format!("{note} {next}"),
        Some(_) => format!("{note}. {next}"),
    })
}

fn write_reports(folder: &Path, class: &[Student], rows: &[Vec<Score>]) -> Result<()> {
    let mut lost = 0;
    for (student, scores) in class.iter().zip(rows) {
        let file = format!("{}.txt", student.name.replace(['/', '\\', ':'], "_"));
        if let Err(error) = whittle_files::write(folder.join(file), Format::Text.render(scores)) {
            eprintln!("cannot write the report for {}: {error}", tame(&student.name));
            lost += 1;
        }
    }
    ensure!(lost == 0, "the table is written, and {} could not be", counted(lost, "report"));
    Ok(())
}
