//! The files of the course: its exercises, their tests and stubs, and the student's progress.

pub mod answer;
pub mod contents;
mod exercise;
mod handout;
mod hazards;
mod places;
mod progress;
mod reading;
mod run_line;
mod secrets;
pub mod stub;
mod test;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;
use whittle_files::Scratch;
use whittle_ir::Source;
use whittle_table::Solutions;

use crate::terminal::{WrongCall, slashed};
pub use exercise::{Budget, Exercise, Facts, Kind, names_of};
pub use handout::Handout;
pub use hazards::Hazard;
pub use progress::{Code, Progress, Standing};
pub use reading::{error_at, parse_ir, parse_toml, read_text};
pub use secrets::Secrets;
pub use test::{Test, with_registers};

/// A checkout of the course.
#[derive(Clone, Debug)]
pub struct Course {
    root: PathBuf,
    pub(crate) handout: Handout,
}

impl Course {
    /// The checkout that the current folder is in.
    pub fn find() -> Result<Course> {
        let here = std::env::current_dir()?;
        let root = here.ancestors().find(|folder| folder.join("exercises/lib.rs").is_file());
        let root = root.context("run this from a folder of the Whittle checkout")?;
        Course::at(root)
    }

    /// The checkout in this folder.
    pub fn at(root: &Path) -> Result<Course> {
        let course = Course { root: root.to_path_buf(), handout: Handout::default() };
        Ok(Course { handout: Handout::read(&course)?, ..course })
    }

    /// What this checkout lacks, if it is a handout.
    pub fn handout(&self) -> &Handout {
        &self.handout
    }

    /// The exercises that a user has named, or with no names all of them, in the order of the book.
    pub fn choose(&self, typed: &[String]) -> Result<Vec<String>> {
        let named = typed.iter().map(|name| Ok(self.exercise(name)?.name));
        let named = named.collect::<Result<Vec<_>>>()?;
        let all = self.exercises()?.into_iter().map(|exercise| exercise.name);
        Ok(all.filter(|name| named.is_empty() || named.contains(name)).collect())
    }

    /// The file with which a student starts on the exercise `name`.
    pub fn stub(&self, name: &str) -> Result<String> {
        let folder = self.path("solutions").join(name);
        let stub = match self.handout.withholds(name) {
            true => self.read(&folder.join("stub.rs"))?.text,
            false => stub::cut(&self.read(&folder.join("pass.rs"))?, 0)?,
        };
        Ok(if self.handout.is_blank(name) { stub::blank(&stub) } else { stub })
    }

    /// A path in the checkout.
    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.root.join(relative)
    }

    /// A folder for the grader's own files, which git ignores.
    pub fn state_folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path(".whittle").join(name);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(folder)
    }

    /// Clears away what runs that were killed have left, and gives a folder that takes all the
    /// temporary files of this one. Without it, whatever needs such a file says what is wrong.
    pub fn tidy(&self) -> Option<Scratch> {
        Scratch::sweep(&self.path(".whittle/official"));
        // Copies of the runner are kept where Cargo puts programs.
        if let Ok(program) = std::env::current_exe() {
            Scratch::sweep(&program.with_file_name(""));
        }
        Scratch::for_process().ok()
    }

    /// Saves an input on which a pass failed, and says where. A student may have edited an earlier
    /// one, so none is ever overwritten.
    pub(crate) fn keep_failure(&self, exercise: &str, text: &str) -> Result<String> {
        let folder = self.state_folder("failures")?;
        let is_free =
            |path: &PathBuf| std::fs::read(path).map_or(true, |old| old == text.as_bytes());
        let path = (1u32..)
            .map(|number| folder.join(format!("{exercise}-{number}.ll")))
            .find(is_free)
            .unwrap_or_default();
        self.write(&path, text)
    }

    /// `path` as it would be typed in the current folder.
    pub(crate) fn show(&self, path: &Path) -> String {
        let here = std::env::current_dir().unwrap_or_default();
        let (Ok(inside), Ok(depth)) =
            (path.strip_prefix(&self.root), here.strip_prefix(&self.root))
        else {
            return slashed(path);
        };
        let up: PathBuf = depth.components().map(|_| "..").collect();
        slashed(path.strip_prefix(&here).unwrap_or(&up.join(inside)))
    }

    /// Reads a file of the course, as [`read_text`] does.
    pub(crate) fn read(&self, path: &Path) -> Result<Source> {
        Ok(Source::new(self.show(path), read_text(path)?))
    }

    /// Writes a file whole or not at all, and gives its name as it is shown.
    pub(crate) fn write(&self, path: &Path, text: &str) -> Result<String> {
        let shown = self.show(path);
        whittle_files::write(path, text).with_context(|| format!("cannot write {shown}"))?;
        Ok(shown)
    }

    /// The names of the exercises, in alphabetical order.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in
            WalkDir::new(self.path("exercises")).min_depth(1).max_depth(1).sort_by_file_name()
        {
            let entry = entry?;
            if entry.path().join("exercise.toml").is_file() {
                names.push(entry.file_name().to_string_lossy().into_owned());
            }
        }
        Ok(names)
    }

    /// Every exercise, in the order of the book.
    pub(crate) fn exercises(&self) -> Result<Vec<Exercise>> {
        let chapters = self.chapters()?;
        let mut exercises = self
            .names()?
            .iter()
            .map(|name| Exercise::load(self, name))
            .collect::<Result<Vec<_>>>()?;
        let place = |it: &Exercise| chapters.iter().position(|file| *file == it.manifest.chapter);
        exercises.sort_by_key(|exercise| place(exercise).unwrap_or(usize::MAX));
        Ok(exercises)
    }

    /// The exercises with which the student has got just so far.
    pub(crate) fn standing_at(&self, standing: Standing) -> Result<Vec<Exercise>> {
        let mut exercises = self.exercises()?;
        exercises.retain(|it| it.standing() == standing);
        Ok(exercises)
    }

    /// The first unfinished exercise, or the first that comes `after` another, if there is one.
    pub(crate) fn next_unfinished(&self, after: Option<&str>) -> Result<Option<Exercise>> {
        let mut exercises = self.exercises()?;
        let start = exercises.iter().position(|exercise| Some(&*exercise.name) == after);
        exercises.rotate_left(start.unwrap_or(0));
        Ok(exercises.into_iter().find(|exercise| exercise.standing() != Standing::Done))
    }

    /// The files of the book's chapters, in order.
    pub(crate) fn chapters(&self) -> Result<Vec<String>> {
        Ok(contents::read(&self.path("book/src"))?.into_iter().map(|it| it.file).collect())
    }

    /// The folders of the solutions, from which the tables of slots are written.
    pub fn solutions(&self) -> std::io::Result<Solutions> {
        Solutions::read(self.path("solutions"))
    }

    /// The exercise that a user has named, perhaps by the path of its folder or its `pass.rs`.
    pub(crate) fn exercise(&self, typed: &str) -> Result<Exercise> {
        let names = self.names()?;
        let name =
            typed.split(['/', '\\']).rfind(|part| !["", "pass.rs"].contains(part)).unwrap_or(typed);
        if names.iter().any(|known| known == name) {
            return Exercise::load(self, name);
        }
        let folder = self.path("exercises").join(name);
        if !name.starts_with('.') && folder.join("pass.rs").is_file() {
            bail!("{} is missing", self.show(&folder.join("exercise.toml")));
        }
        let likeness =
            |known: &&String| (strsim::jaro_winkler(known, &name.to_lowercase()) * 100.0) as u32;
        let advice = match names.iter().max_by_key(likeness).filter(|known| likeness(known) >= 70) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "`cargo xtask list` shows them all".to_string(),
        };
        bail!(WrongCall(format!("there is no exercise `{typed}`; {advice}")))
    }
}
