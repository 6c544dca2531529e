//! The Git repository that a handout is.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use whittle_grader::terminal::WrongCall;
use whittle_grader::{Course, Handout, child};

use crate::tree::{PARTS, Tree, in_answer};

pub struct Repository {
    root: PathBuf,
    /// Whether it has been handed out before.
    exists: bool,
}

impl Repository {
    /// Refuses a folder in which a handout could destroy something. Changes nothing.
    pub fn open(course: &Course, folder: &Path) -> Result<Repository> {
        let (root, shown) = (std::path::absolute(folder)?, folder.display());
        let nearest = root.ancestors().find_map(|folder| folder.canonicalize().ok());
        let checkout = course.path("").canonicalize()?;
        if nearest.is_some_and(|folder| folder.starts_with(checkout)) {
            bail!(WrongCall(format!("{shown} is inside this checkout; name a folder outside it")));
        }
        let exists = root.join(Handout::FILE).is_file() && root.join(".git").exists();
        let repository = Repository { root, exists };
        if exists {
            let changes = repository.git(&["status", "--porcelain"])?;
            ensure!(changes.is_empty(), "commit or undo the changes in {shown} first:\n{changes}");
        } else if repository.root.exists()
            && !fs::read_dir(&repository.root).is_ok_and(|mut entries| entries.next().is_none())
        {
            bail!(WrongCall(format!("{shown} is neither an empty folder nor a handout")));
        }
        Ok(repository)
    }

    /// The exercises that it has, and what it withholds.
    pub fn handed_out(&self) -> Result<(Vec<String>, Handout)> {
        if !self.exists {
            return Ok(Default::default());
        }
        let earlier = Course::at(&self.root)?;
        let mut handout = earlier.handout().clone();
        // Where the file does not say, a handout that began without any solution withholds all.
        if handout.withholds_all.is_none() && !handout.withheld.is_empty() {
            let commits = self.git(&["log", "--format=%H", "--", Handout::FILE])?;
            let first = commits.lines().last().unwrap_or("HEAD");
            let files = self.git(&["ls-tree", "-r", "--name-only", first, "solutions"])?;
            handout.withholds_all = Some(!files.lines().any(|file| file.ends_with("/pass.rs")));
        }
        Ok((earlier.names()?, handout))
    }

    /// A file as it has been handed out.
    pub fn text(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.root.join(path)).ok()
    }

    pub fn ever_had_solution(&self, name: &str) -> Result<bool> {
        let path = format!("solutions/{name}/pass.rs");
        let log = ["log", "--all", "--full-history", "--format=%h", "--", &path];
        Ok(self.exists && !self.git(&log)?.is_empty())
    }

    /// Makes `tree` the next commit, and says whether that changed anything.
    pub fn commit(&self, mut tree: Tree, exercises: &[String]) -> Result<bool> {
        fs::create_dir_all(&self.root)
            .with_context(|| format!("cannot make {}", self.root.display()))?;
        if !self.exists {
            self.git(&["init", "--quiet", "--initial-branch=main"])?;
        }
        // An answer is now the student's, and the README the instructor's.
        let is_theirs = |path: &str| path == "README.md" || in_answer(path).is_some();
        let has_book = tree.files.contains_key("site/index.html");
        for path in self.git(&["ls-files", "-z"])?.split_terminator('\0') {
            let part = path.split('/').next().unwrap_or_default();
            let is_ours = PARTS.contains(&part) || part == "site" && has_book;
            if is_theirs(path) {
                tree.files.remove(path);
            } else if is_ours && !tree.files.contains_key(path) {
                fs::remove_file(self.root.join(path))?;
            }
        }
        tree.write(&self.root)?;

        self.git(&["add", "--all"])?;
        if self.git(&["status", "--porcelain"])?.is_empty() {
            return Ok(false);
        }
        let subject = if self.exists { "Update the handout" } else { "Hand out the course" };
        let message = format!("{subject}\n\nExercises: {}.", exercises.join(", "));
        let nobody = ["-c", "user.name=Whittle", "-c", "user.email=whittle@example.invalid"];
        let identity =
            if self.git(&["var", "GIT_AUTHOR_IDENT"]).is_ok() { &[][..] } else { &nobody };
        self.git(&[identity, &["commit", "--quiet", "--message", &message]].concat())?;
        Ok(true)
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        let mut git = Command::new("git");
        // A hook of the checkout's would otherwise point Git back at the checkout.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        git.args(arguments).current_dir(&self.root);
        let [output, _] =
            child::ask(&mut git, &format!("git failed in {}: ", self.root.display()))?;
        Ok(output)
    }
}
