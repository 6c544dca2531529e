//! Finding the answer to one exercise among the files of a submission, whatever they are called.

use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;
use whittle_grader::answer::Answer;
use whittle_grader::rules::Rejection;
use whittle_grader::{Course, Outcome, stub};

use super::submission::{File, Submission};

pub struct Search {
    exercise: String,
    /// Whether no other exercise is being graded, so that a file need not say which it is for.
    is_the_only: bool,
    /// The names of the course's other exercises.
    others: Vec<String>,
    stubs: [String; 2],
}

/// Why a file may be the answer, from the best reason to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    InItsPlace,
    Named,
    /// The stub in a copy of the course, whose other Rust files are no answers.
    Untouched,
    Rust,
    /// The stub anywhere else.
    Spare,
}

impl Search {
    pub fn new(course: &Course, exercise: &str, is_the_only: bool) -> Result<Search> {
        let (stub, mut others) = (course.stub(exercise)?, course.names()?);
        others.retain(|other| other != exercise);
        let stubs = [stub::blank(&stub), stub];
        Ok(Search { exercise: exercise.to_string(), is_the_only, others, stubs })
    }

    /// Whether `submission` has more for this exercise than its stub.
    pub fn is_begun(&self, submission: &Submission) -> bool {
        self.best(submission).0.is_some_and(|claim| claim < Claim::Untouched)
    }

    /// The answer. Two files with the same claim to be it must be alike.
    pub fn answer(&self, submission: &Submission) -> Result<Answer, Rejection> {
        let (claim, files) = self.best(submission);
        let (exercise, troubles) = (&self.exercise, submission.troubles.join(" "));
        if !troubles.is_empty() && claim.is_none_or(|claim| claim >= Claim::Untouched) {
            return Err((Outcome::Refused, troubles + "\n"));
        }
        let mut answers = files.iter().map(|file| with_modules(file, submission));
        let Some(answer) = answers.next() else {
            let rust = submission.files.iter().take(4).map(File::path);
            let held = match rust.chain(submission.others.clone()).collect::<Vec<_>>().join("; ") {
                held if held.is_empty() => "Nothing was handed in".to_string(),
                held => format!("What was handed in has {held}"),
            };
            return Err((Outcome::Missing, format!("There is no {exercise}/pass.rs. {held}.\n")));
        };
        if answers.any(|other| other != answer) {
            let paths = files.iter().take(4).map(|file| file.path()).collect::<Vec<_>>().join("; ");
            let cause = format!("More than one file could be {exercise}/pass.rs: {paths}.\n");
            return Err((Outcome::Refused, cause));
        }
        Ok(answer)
    }

    fn best<'s>(&self, submission: &'s Submission) -> (Option<Claim>, Vec<&'s File>) {
        let claims = submission.files.iter().map(|file| (self.claim(file, submission), file));
        let claims: Vec<_> = claims.filter(|(claim, _)| claim.is_some()).collect();
        let best = claims.iter().filter_map(|&(claim, _)| claim).min();
        (best, claims.into_iter().filter(|it| it.0 == best).map(|(_, file)| file).collect())
    }

    fn claim(&self, file: &File, submission: &Submission) -> Option<Claim> {
        let is_own = |name: &str| means(name, &self.exercise);
        let is_another = |name: &String| self.others.iter().any(|other| means(name, other));
        let is_in_course = file.folder.iter().any(|name| name == "exercises");
        let is_elsewhere =
            || is_in_course || file.folder.last().into_iter().chain([&file.name]).any(is_another);
        let is_in_folder = file.folder.last().is_some_and(|name| is_own(name));
        let is_pass = means(&file.name, "pass");

        let claim = if is_in_folder && file.name == "pass.rs" {
            Claim::InItsPlace
        } else if is_in_folder && is_pass {
            Claim::Named
        } else if is_own(&file.name) || self.is_the_only && !is_elsewhere() {
            if !is_pass && submission.declares(file, stem(&file.name)) {
                return None;
            }
            if is_pass || is_own(&file.name) { Claim::Named } else { Claim::Rust }
        } else {
            return None;
        };
        let lines =
            || file.contents.as_deref().unwrap_or("").trim_start_matches('\u{FEFF}').lines();
        Some(match self.stubs.iter().any(|stub| lines().eq(stub.lines())) {
            true if is_in_course => Claim::Untouched,
            true => Claim::Spare,
            false => claim,
        })
    }
}

/// `pass` and the files beside and below it. A module that was renamed on its way gets its name
/// back, unless another file has that name or could have it.
fn with_modules(pass: &File, submission: &Submission) -> Answer {
    let start = pass.beside("");
    let is_module = |file: &&File| {
        let is_pass =
            file.folder == pass.folder && (file.name == pass.name || means(&file.name, "pass"));
        !is_pass && file.path().strip_prefix(&start).is_some_and(|it| !it.starts_with("exercises/"))
    };
    let modules: Vec<&File> = submission.files.iter().filter(is_module).collect();
    let named = modules.iter().map(|&file| {
        let name = stem(&file.name);
        let is_rival = |it: &&&File| it.folder == file.folder && stem(&it.name) == name;
        let path =
            match submission.declares(file, name) && modules.iter().filter(is_rival).count() == 1 {
                true => file.beside(name) + ".rs",
                false => file.path(),
            };
        (path[start.len()..].to_string(), file.contents.clone())
    });
    Answer::new(pass.contents.clone(), named)
}

/// Whether a file or folder is called `wanted`, as people and their programs spell that.
fn means(name: &str, wanted: &str) -> bool {
    let is = |name: &str| name.replace('_', "-").eq_ignore_ascii_case(wanted);
    is(stem(name)) || is(name.trim_end_matches(".rs"))
}

/// `name` without its extensions, and without what marks a copy: `-1`, ` (2)`, ` - Copy`.
fn stem(name: &str) -> &str {
    static ENDING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)(-\d+| ?\(\d+\)|( -)? copy( \d+)?|\.rs|\.txt)*$").expect("it is valid")
    });
    &name[..ENDING.find(name).map_or(name.len(), |ending| ending.start())]
}
