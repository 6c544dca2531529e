//! A copy of the checkout with every exercise at its stub, whatever the student has done to theirs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, Once};

use assert_cmd::assert::Assert;
use walkdir::WalkDir;

const COPIED: &[&str] =
    &["Cargo.toml", "Cargo.lock", "book", "crates", "exercises", "solutions", "xtask"];

/// The copies that no test is using. Each builds its dependencies once, so there are few.
static FREE: Mutex<Vec<&str>> = Mutex::new(Vec::new());
static RETURNED: Condvar = Condvar::new();

pub struct Sandbox {
    name: &'static str,
    root: PathBuf,
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        FREE.lock().unwrap().push(self.name);
        RETURNED.notify_one();
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        static FILL: Once = Once::new();
        FILL.call_once(|| FREE.lock().unwrap().extend(["another course", "a course"]));
        let free = RETURNED.wait_while(FREE.lock().unwrap(), |free| free.is_empty());
        let name = free.unwrap().pop().unwrap();
        let sandbox = Sandbox { name, root: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name) };
        sandbox.mirror(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
        for name in ["opcount", "constfold", "constprop", "dce"] {
            sandbox.xtask(&format!("reset {name}")).success();
        }
        sandbox
    }

    /// Writes only what differs, so that Cargo rebuilds nothing needlessly.
    fn mirror(&self, checkout: &Path) {
        let files = |root: &Path| -> Vec<PathBuf> {
            let entries = COPIED.iter().flat_map(|part| WalkDir::new(root.join(part))).flatten();
            let files = entries.filter(|entry| entry.file_type().is_file());
            files.map(|entry| entry.path().strip_prefix(root).unwrap().to_path_buf()).collect()
        };
        let is_students = |file: &Path| {
            file.starts_with("exercises")
                && file.file_name().unwrap().to_string_lossy().starts_with("pass.")
        };
        for stale in files(&self.root)
            .iter()
            .filter(|file| is_students(file) || !checkout.join(file).exists())
        {
            fs::remove_file(self.path(stale)).unwrap();
        }
        for file in files(checkout).iter().filter(|file| !is_students(file)) {
            let contents = fs::read(checkout.join(file)).unwrap();
            if fs::read(self.path(file)).ok().as_ref() != Some(&contents) {
                self.write(file, contents);
            }
        }
        _ = fs::remove_dir_all(self.path(".whittle"));
        _ = fs::remove_dir_all(self.path("hidden"));
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.root.join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} does not have {old:?}");
        self.write(file, text.replace(old, new));
    }

    /// Takes the other exercises out of the course, which keeps `grade --all` quick.
    pub fn keep_only(&self, names: &[&str]) {
        for entry in fs::read_dir(self.path("exercises")).unwrap().flatten() {
            if !names.iter().any(|name| entry.file_name() == *name) {
                _ = fs::remove_file(entry.path().join("exercise.toml"));
            }
        }
    }

    /// Copies the solution over the stub.
    pub fn solve(&self, name: &str) {
        self.write(
            format!("exercises/{name}/pass.rs"),
            self.read(&format!("solutions/{name}/pass.rs")),
        );
    }

    /// Makes `body` the whole of the student's `dce`.
    pub fn write_dce(&self, body: &str) {
        self.write_pass("dce", body);
    }

    /// Makes `body` the whole of the student's transform `name`.
    pub fn write_pass(&self, name: &str, body: &str) {
        let pass = format!(
            "//! A try.\nuse whittle_pass::*;\n/// Runs.\npub fn run(f: &mut Function, cx: &Context) {{\n{body}\n}}\n"
        );
        self.write(format!("exercises/{name}/pass.rs"), pass);
    }

    pub fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.args(line.split(' ')).current_dir(&self.root).env_remove("CLICOLOR_FORCE");
        command.env("CARGO_TARGET_DIR", self.path("target"));
        command
    }

    pub fn xtask(&self, line: &str) -> Assert {
        run(&mut self.command(line))
    }
}

pub fn run(command: &mut std::process::Command) -> Assert {
    assert_cmd::assert::OutputAssertExt::assert(command)
}

/// The standard output of a command.
pub fn text(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

pub fn json(assert: Assert) -> serde_json::Value {
    serde_json::from_str(&text(assert)).unwrap()
}

/// The arguments with which `report` says to see the fault again.
pub fn again(report: &str) -> &str {
    let command = report.lines().find_map(|line| line.strip_prefix("  again     cargo xtask "));
    command.unwrap_or_else(|| panic!("no command is in:\n{report}"))
}

#[track_caller]
pub fn assert_has(report: &str, expected: &[&str]) {
    for expected in expected {
        assert!(report.contains(expected), "{expected} is not in:\n{report}");
    }
}
