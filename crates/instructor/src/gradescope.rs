//! `cargo xtask gradescope`, and what the two scripts in its zip call.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::{Deserialize, Serialize};
use whittle_grader::official::require_sound;
use whittle_grader::rules::ask_rustc;
use whittle_grader::terminal::{WrongCall, counted};
use whittle_grader::{Course, Format, Secrets, say};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Assignment;
use crate::official::{Confinement, Grader, Kit, Submission};
use crate::tree::{Tree, write_file};

/// The settings, beside the folder of the course.
const SETTINGS: &str = "assignment.json";

/// The part of Gradescope's time limit that is spent. If that limit is reached, nothing is scored.
const TIME_SHARE: f64 = 0.8;

#[derive(Args)]
pub struct Options {
    /// The file to write. It holds the solutions, so keep it from students.
    zip: PathBuf,
    #[command(flatten)]
    assignment: Assignment,
    /// When students see their results.
    #[arg(long, default_value = "visible", value_parser = ["visible", "after_due_date", "after_published", "hidden"])]
    visibility: String,
    /// The time limit that the assignment has on Gradescope.
    #[arg(long, default_value = "10", value_parser = PossibleValuesParser::new(["10", "20", "30", "40"]).try_map(|it| it.parse::<u64>()))]
    minutes: u64,
}

#[derive(Deserialize, Serialize)]
struct Settings {
    exercises: Vec<String>,
    secrets: Secrets,
    unconfined: bool,
    visibility: String,
    minutes: u64,
}

/// Writes the zip.
pub fn make(course: &Course, options: &Options) -> Result<()> {
    let Options { zip, assignment, visibility, minutes } = options;
    if zip.extension().is_none_or(|extension| extension != "zip") {
        bail!(WrongCall(format!("the name {} must end in .zip", zip.display())));
    }
    let (exercises, secrets) = (course.choose(&assignment.exercises)?, assignment.secrets()?);
    require_sound(course, &exercises, &secrets)?;

    let mut tree = Tree::default();
    tree.files.extend(
        Tree::of(course)?.files.into_iter().map(|(path, file)| (format!("course/{path}"), file)),
    );
    for name in &exercises {
        if let Some(folder) = secrets.folder(name) {
            tree.add(&format!("hidden/{name}"), &folder)?;
        }
    }
    let settings = Settings {
        exercises: exercises.clone(),
        secrets: Secrets { tests: secrets.tests.map(|_| "hidden".into()), ..secrets },
        unconfined: assignment.unconfined,
        visibility: visibility.clone(),
        minutes: *minutes,
    };
    tree.set(SETTINGS, serde_json::to_string_pretty(&settings)?);
    let version = ask_rustc(course, "--version")?;
    let version = version.split(' ').nth(1).filter(|it| !it.contains('-')).unwrap_or("stable");
    tree.set("setup.sh", include_str!("../template/setup.sh").replace("RUST_VERSION", version));
    tree.set("run_autograder", include_str!("../template/run_autograder"));

    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, file) in &tree.files {
        let mode = if file.is_executable { 0o755 } else { 0o644 };
        writer.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
        writer.write_all(&file.bytes)?;
    }
    write_file(zip, writer.finish()?.into_inner())?;
    say!(
        "{} grades {}. It holds the solutions.",
        zip.display(),
        counted(exercises.len(), "exercise")
    );
    Ok(())
}

/// What `setup.sh` ends with.
pub fn set_up(course: &Course, kit: &Path) -> Result<()> {
    let Settings { exercises, secrets, .. } = settings(course)?;
    Kit::prepare(course, kit, &exercises, &secrets).map(drop)
}

/// What `run_autograder` does.
pub fn grade(course: &Course, kit: &Path, submission: &Path, results: &Path) -> Result<()> {
    let Settings { exercises, unconfined, visibility, minutes, .. } = settings(course)?;
    let end = Instant::now() + Duration::from_secs(minutes * 60).mul_f64(TIME_SHARE);
    let kit = Kit::open(kit)?;
    let choices = [Confinement::Landlock, Confinement::Nobody];
    let confinement = Confinement::choose(course, &kit, &choices, unconfined)?;
    eprintln!("confinement: {confinement:?}");
    let grader = Grader::new(course, &kit, confinement, true);

    let submission = Submission::at(submission)?;
    let mut scores = Vec::new();
    for (done, name) in exercises.iter().enumerate() {
        // Each exercise has an equal part of the time that is left.
        let time = end.saturating_duration_since(Instant::now()) / (exercises.len() - done) as u32;
        scores.push(grader.grade(&submission, name, time)?);
    }

    let mut report: serde_json::Value = serde_json::from_str(&Format::Gradescope.render(&scores))?;
    report["visibility"] = visibility.as_str().into();
    for test in report["tests"].as_array_mut().into_iter().flatten() {
        test["visibility"] = visibility.as_str().into();
    }
    if visibility != "visible" {
        // These would tell what the tests do not show yet.
        report["output"] = "Your submission has been graded.".into();
        report["leaderboard"] = serde_json::json!([]);
    }
    write_file(results, format!("{report:#}\n"))
}

fn settings(course: &Course) -> Result<Settings> {
    let source = course.path("..").canonicalize()?;
    let mut settings: Settings = serde_json::from_slice(&fs::read(source.join(SETTINGS))?)?;
    settings.secrets.tests = settings.secrets.tests.map(|tests| source.join(tests));
    Ok(settings)
}
