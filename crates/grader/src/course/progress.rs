//! What the grader remembers about a student's work on one exercise.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Exercise;

/// The contents of `.whittle/progress/NAME.json`.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Progress {
    format: u32,
    /// The answer that was graded last.
    #[serde(flatten)]
    pub code: Code,
    /// Whether each step passed then; empty if it has never been graded.
    pub passed: Vec<bool>,
    /// How many hints of each step have been given.
    pub hints_given: Vec<usize>,
}

/// An answer, as a record of progress keeps it.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Code {
    #[serde(rename = "graded")]
    pass: String,
    /// A record need not say, and then only `pass.rs` is compared.
    modules: Option<BTreeMap<String, String>>,
}

impl Code {
    /// The student's answer as it is now.
    pub fn of(exercise: &Exercise) -> Code {
        let pass = exercise.course.read(&exercise.student_file()).map(|source| source.text);
        Code { pass: pass.unwrap_or_default(), modules: Some(exercise.answer().modules()) }
    }

    fn is_current(&self, exercise: &Exercise) -> bool {
        let now = Code::of(exercise);
        self.pass == now.pass && (self.modules.is_none() || self.modules == now.modules)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    NotStarted,
    Started,
    /// It passed, but the answer has changed since.
    Edited,
    Done,
}

impl Progress {
    /// A record that cannot be read counts as none: one `grade` makes it again.
    pub fn of(exercise: &Exercise) -> Progress {
        let text = std::fs::read_to_string(file(exercise)).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    pub fn save(self, exercise: &Exercise) -> Result<()> {
        exercise.course.state_folder("progress")?;
        let text = serde_json::to_string_pretty(&Progress { format: 1, ..self })?;
        whittle_files::write(file(exercise), text).context("cannot save your progress")
    }

    /// When the student last graded `exercise` or asked for a hint.
    pub fn last_touched(exercise: &Exercise) -> Option<SystemTime> {
        file(exercise).metadata().and_then(|metadata| metadata.modified()).ok()
    }
}

impl Exercise {
    /// The index of the first step that did not pass when it was last graded.
    pub fn current_step(&self) -> Option<usize> {
        let passed = Progress::of(self).passed;
        (0..self.stages().len()).find(|&step| passed.get(step) != Some(&true))
    }

    /// How far the student has got with it.
    pub fn standing(&self) -> Standing {
        let progress = Progress::of(self);
        match self.current_step() {
            None if progress.code.is_current(self) => Standing::Done,
            None => Standing::Edited,
            Some(_) if progress.passed.is_empty() => Standing::NotStarted,
            Some(_) => Standing::Started,
        }
    }
}

fn file(exercise: &Exercise) -> PathBuf {
    exercise.course.path(format!(".whittle/progress/{}.json", exercise.name))
}
