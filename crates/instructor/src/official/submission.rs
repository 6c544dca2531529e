//! Finding the answers in whatever a student has handed in.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use whittle_grader::Outcome;
use whittle_grader::answer::Answer;
use whittle_grader::answer::rules::Rejection;

/// Deep enough for `repository/exercises/NAME/pass.rs` in a few folders of wrapping.
const DEPTH: usize = 6;

/// Folders of a whole repository that hold no work of the student's.
const SKIPPED: &[&str] = &["__MACOSX", "crates", "site", "solutions", "target"];

pub struct Submission {
    pub name: String,
    /// Each file that may be an answer, and how deep it lies.
    files: Vec<(usize, PathBuf)>,
}

impl Submission {
    /// A folder, or a lone Rust file. No link is followed: it could lead to a solution.
    pub fn at(path: &Path) -> Submission {
        let is_skipped = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() > 0 && (name.starts_with('.') || SKIPPED.contains(&&*name))
        };
        let walk = WalkDir::new(path).follow_root_links(false).max_depth(DEPTH).sort_by_file_name();
        let entries = walk.into_iter().filter_entry(|entry| !is_skipped(entry)).flatten();
        let files = entries.filter(|entry| {
            !entry.file_type().is_dir() && (entry.depth() == 0 || entry.file_name() == "pass.rs")
        });
        Submission {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            files: files.map(|entry| (entry.depth(), entry.into_path())).collect(),
        }
    }

    /// The answer to `exercise`. If that `is_the_only` one, the file needs no folder of its name.
    pub fn answer(&self, exercise: &str, is_the_only: bool) -> Result<Answer, Rejection> {
        let wanted = Path::new(exercise).join("pass.rs");
        let mut found: Vec<_> =
            self.files.iter().filter(|(_, path)| path.ends_with(&wanted)).collect();
        if found.is_empty() && is_the_only {
            found.extend(self.files.iter().filter(|(depth, _)| *depth <= 1));
        }
        match found[..] {
            [] => Err((Outcome::Missing, format!("There is no {exercise}/pass.rs.\n"))),
            // What lies beside it is other students' work.
            [(0, file)] => Ok(Answer::lone(file)),
            [(_, file)] => Ok(Answer::around(file)),
            _ => Err((
                Outcome::Refused,
                format!("{exercise}/pass.rs is in the submission more than once.\n"),
            )),
        }
    }
}
