//! A set of files in memory, from which a handout or an autograder is written.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};
use whittle_grader::Course;

/// All that is copied from the root of a checkout. Whatever else an instructor keeps there, such as
/// hidden tests or grades, stays behind.
pub const PARTS: &[&str] = &[
    ".cargo",
    ".devcontainer",
    ".gitattributes",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "book",
    "crates",
    "docs",
    "exercises",
    "rustfmt.toml",
    "solutions",
    "tests",
    "xtask",
];

/// Each file by its path, whose parts are joined by `/` on every system.
#[derive(Default)]
pub struct Tree {
    pub files: BTreeMap<String, File>,
}

pub struct File {
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

impl Tree {
    /// The sources of the course, with every exercise at its stub.
    pub fn of(course: &Course) -> Result<Tree> {
        let mut tree = Tree::default();
        for part in PARTS.iter().filter(|part| course.path(part).exists()) {
            tree.add(part, &course.path(part))?;
        }
        // The solutions of earlier releases, and what is compiled from today's.
        tree.remove_folder("tests/released");
        tree.files.retain(|path, _| !path.ends_with(".wasm"));

        // The instructor may have written answers over the stubs, and beside them.
        let mut stubs = BTreeMap::new();
        for name in course.choose(&[])? {
            stubs.insert(name.clone(), course.stub(&name)?);
        }
        tree.files.retain(|path, _| match in_answer(path) {
            Some((name, file)) => stubs.get(name).is_some_and(|stub| declares(stub, file)),
            None => true,
        });
        for (name, stub) in stubs {
            tree.set(&format!("exercises/{name}/pass.rs"), stub);
        }
        Ok(tree)
    }

    /// Adds the file or folder `source` under the name `path`. A link to a file counts as that file, as
    /// it does for the grader.
    pub fn add(&mut self, path: &str, source: &Path) -> Result<()> {
        let entries = WalkDir::new(source).into_iter().filter_entry(|entry| !is_litter(entry));
        for entry in entries {
            let entry = entry?;
            ensure!(
                !entry.path_is_symlink() || entry.depth() == 0 || !entry.path().is_dir(),
                "{} is a link to a folder, which is not followed; put a copy in its place",
                entry.path().display()
            );
            if entry.path().is_file() {
                let inside = entry.path().strip_prefix(source)?.iter();
                let inside: String = inside.map(|part| format!("/{}", part.display())).collect();
                let bytes = fs::read(entry.path())
                    .with_context(|| format!("cannot read {}", entry.path().display()))?;
                self.set(&format!("{path}{inside}"), bytes);
            }
        }
        Ok(())
    }

    pub fn set(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        let bytes = bytes.into();
        // Windows has no mode bits to go by.
        let is_executable = bytes.starts_with(b"#!/");
        self.files.insert(path.to_string(), File { bytes, is_executable });
    }

    /// The text of a file, with no byte order mark. Its lines end in `\n`, however it was saved.
    pub fn text(&self, path: &str) -> Result<String> {
        let file = self.files.get(path).with_context(|| format!("{path} is missing"))?;
        let text = str::from_utf8(&file.bytes).with_context(|| format!("cannot read {path}"))?;
        Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n"))
    }

    /// The path of each page of the book.
    pub fn chapters(&self) -> Vec<String> {
        let is_page = |path: &&String| path.starts_with("book/") && path.ends_with(".md");
        self.files.keys().filter(is_page).cloned().collect()
    }

    pub fn remove_folder(&mut self, folder: &str) {
        let prefix = format!("{folder}/");
        self.files.retain(|path, _| !path.starts_with(&prefix));
    }

    /// Writes only what differs, so that Cargo rebuilds nothing needlessly.
    pub fn write(&self, root: &Path) -> Result<()> {
        for (path, file) in &self.files {
            let path = root.join(path);
            let is_written =
                whittle_files::update(&path, &file.bytes).with_context(|| cannot_write(&path))?;
            if is_written && file.is_executable {
                #[cfg(unix)]
                fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
        }
        Ok(())
    }
}

/// Writes a file that the instructor has asked for, whole or not at all.
pub fn write_file(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    whittle_files::write(file, contents).with_context(|| cannot_write(file))
}

pub fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}

/// If `path` may be a part of an answer, the exercise and the path in its folder.
pub fn in_answer(path: &str) -> Option<(&str, &str)> {
    let (name, file) = path.strip_prefix("exercises/")?.split_once('/')?;
    let is_rust = file.ends_with(".rs") || file.contains(".rs.") || file.starts_with("pass.");
    (is_rust && !file.starts_with("tests/")).then_some((name, file))
}

/// Whether `file` belongs to a module that `stub` comes with.
fn declares(stub: &str, file: &str) -> bool {
    let module = file.strip_suffix(".rs").and_then(|path| path.split('/').next());
    let is_declaration = |line: &str, module| {
        line.trim_start().trim_start_matches("pub ").starts_with(&format!("mod {module};"))
    };
    module.is_some_and(|module| stub.lines().any(|line| is_declaration(line, module)))
}

/// What editors, merges and builds leave about. It may be a copy of a solution.
pub fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden = name.starts_with(['.', '#']) && name != ".gitignore";
    let is_backup = ["~", ".bak", ".orig", ".rej"].iter().any(|end| name.ends_with(end));
    let is_built = entry.path().join("CACHEDIR.TAG").exists() || name == "__pycache__";
    entry.depth() > 0 && (is_hidden || is_backup || is_built)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn no_link_is_left_out_in_silence() {
        use std::os::unix::fs::symlink;
        let (pool, hidden) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::write(pool.path().join("shared.ll"), "; A test").unwrap();
        symlink(pool.path().join("shared.ll"), hidden.path().join("1-linked.ll")).unwrap();
        let mut tree = Tree::default();
        tree.add("hidden", hidden.path()).unwrap();
        assert_eq!(tree.text("hidden/1-linked.ll").unwrap(), "; A test");

        symlink(pool.path(), hidden.path().join("more")).unwrap();
        let error = tree.add("hidden", hidden.path()).unwrap_err().to_string();
        assert!(error.contains("more is a link to a folder"), "{error}");
    }

    #[test]
    fn only_the_stubs_own_modules_are_handed_out() {
        let stub = "mod given;\n// mod helpers;\n";
        let goes = |path| in_answer(path).is_none_or(|(_, file)| declares(stub, file));
        for path in ["exercises/lib.rs", "exercises/dce/given/more.rs", "exercises/dce/tests/a.rs"]
        {
            assert!(goes(path), "{path}");
        }
        for path in ["exercises/dce/helpers.rs", "exercises/dce/pass.old-1.rs"] {
            assert!(!goes(path), "{path}");
        }
    }
}
