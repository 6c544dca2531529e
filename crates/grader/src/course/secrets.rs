//! What an instructor grades with, and a student never sees.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::{Exercise, Test};
use crate::terminal::WrongCall;

/// Hidden tests and a secret seed. Of these a report says only whether they passed.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Secrets {
    /// Holds a folder of tests for each exercise that has some, or the tests of one exercise.
    pub tests: Option<PathBuf>,
    /// Picks a second round of generated programs.
    pub seed: Option<u64>,
}

impl Secrets {
    /// The folder of the hidden tests of `exercise`, if it has any.
    pub fn folder(&self, exercise: &str) -> Option<PathBuf> {
        let tests = self.tests.as_ref()?;
        [tests.join(exercise), tests.clone()].into_iter().find(|folder| has_tests(folder))
    }

    /// Refuses a folder that would leave hidden tests out, or try them on the wrong exercise.
    pub fn require_fit(&self, exercises: &[String]) -> Result<()> {
        let Some(tests) = &self.tests else { return Ok(()) };
        let shown = tests.display();
        if exercises.iter().all(|name| self.folder(name).is_none()) {
            let example = tests.join(exercises.first().map_or("NAME", String::as_str));
            bail!(WrongCall(format!("there is no .ll file in {shown} or {}", example.display())));
        }
        if has_tests(tests) && (exercises.len() > 1 || has_tests(&tests.join(&exercises[0]))) {
            bail!(WrongCall(format!(
                "put each test in {shown} in a folder named after its exercise"
            )));
        }
        Ok(())
    }

    /// The hidden tests of each step.
    pub(crate) fn tests_of(&self, exercise: &Exercise) -> Result<Vec<Vec<Test>>> {
        match self.folder(&exercise.name) {
            Some(folder) => exercise.tests_in(&folder),
            None => Ok(exercise.manifest.steps.iter().map(|_| Vec::new()).collect()),
        }
    }
}

fn has_tests(folder: &Path) -> bool {
    Test::files_in(folder).is_ok_and(|files| !files.is_empty())
}
