//! What an answer may be made of. rustc itself says which files it has read, so no macro hides one.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::child;
use crate::course::answer::{LIB, NOTE};
use crate::course::{Course, Exercise, parse_toml};
use crate::score::Outcome;

/// Why no test is run: a status, and what the student is told.
pub type Rejection = (Outcome, String);

/// What makes rustc compile an answer, where it is laid out. With `unsafe`, a pass could call another
/// exercise's solution by its symbol. The other lint is Cargo's too, and matters to an answer that
/// denies warnings.
pub const ARGUMENTS: [&str; 5] =
    ["-Funsafe_code", "-Wmissing_docs", "--crate-type=rlib", "--crate-name=whittle_exercises", LIB];

/// The rule that an answer breaks, if any. rustc has run in `scratch` with `--emit=dep-info`, and
/// has failed if it gave `errors`. Those may quote a file from elsewhere, so this replaces them.
pub fn refusal(scratch: &Path, exercise: &str, errors: Option<&str>) -> Result<Option<Rejection>> {
    let list = fs::read(scratch.join("whittle_exercises.d"));
    let list = if errors.is_some() { list.unwrap_or_default() } else { list? };
    let list = String::from_utf8_lossy(&list);
    // Each file has a line `FILE:`.
    let lines = list.lines().filter(|line| !line.starts_with("# env-dep:"));
    let files = lines.filter_map(|line| line.strip_suffix(':')).filter(|&file| file != LIB);
    let files = files.map(|file| scratch.join(file.replace("\\ ", " ")).canonicalize());
    let files: Vec<PathBuf> = files.map(Result::unwrap_or_default).collect();

    let folder = scratch.join("exercises").join(exercise).canonicalize()?;
    let wants_more = |line: &str| line.starts_with("error: couldn't read");
    let reason = if files.iter().any(|file| !file.starts_with(&folder))
        || errors.unwrap_or_default().lines().any(wants_more)
    {
        Some(format!(
            "{exercise}/pass.rs brings in a file that is no part of the answer, by `#[path]` or an \
             `include` macro. An answer is pass.rs and the Rust files in its folder"
        ))
    } else {
        let note = |file: &PathBuf| fs::read_to_string(file.with_extension(NOTE)).ok();
        files.iter().find_map(note).map(|note| note.replace(char::is_control, "\u{FFFD}"))
    };
    Ok(reason.map(|reason| (Outcome::Refused, reason + ".\n")))
}

/// What official grading would say against the first of `exercises` that it rejects. Cargo, which
/// has built `libraries`, lets an answer see more: its neighbours, the checkout and the environment.
pub(crate) fn vet(
    course: &Course,
    exercises: &[&Exercise],
    libraries: &[PathBuf],
) -> Result<Option<Rejection>> {
    if exercises.is_empty() {
        return Ok(None);
    }
    let (rustc, offered) = (rustc_in(&sysroot(course)?), offered(course)?);
    let mut flags = Vec::new();
    for file in libraries.iter().filter(|file| file.extension() == Some("rlib".as_ref())) {
        if offered.contains(&crate_of(file)) {
            flags.push(format!("--extern={}={}", crate_of(file), file.display()));
            flags.push(format!("-Ldependency={}", file.with_file_name("").display()));
        }
    }
    let vet_one = |exercise: &&Exercise| {
        let (scratch, name) = (tempfile::tempdir()?, &exercise.name);
        exercise.answer().lay_out(name, course, scratch.path())?;
        // This stops once names are resolved, and so takes a moment.
        let mut command = Command::new(&rustc);
        command.args(["--edition=2024", "-Awarnings", "--emit=dep-info"]).args(&flags);
        if cfg!(unix) {
            command.env_clear();
        }
        let finished = command.args(ARGUMENTS).current_dir(&scratch).output();
        let finished = finished.context("cannot run rustc")?;
        let errors = String::from_utf8_lossy(&finished.stderr);
        let errors = (!finished.status.success()).then_some(&*errors);
        let refusal = refusal(scratch.path(), name, errors)?;
        // These say that Cargo is set up for another target or compiler, which is no answer's fault.
        let is_own = |errors: &&str| !errors.contains("[E0461]") && !errors.contains("[E0514]");
        Ok(refusal.or(errors.filter(is_own).map(|it| (Outcome::DoesNotCompile, it.to_string()))))
    };
    let rejections = exercises.par_iter().map(vet_one).collect::<Result<Vec<_>>>()?;
    Ok(rejections.into_iter().flatten().next())
}

/// The crates that an answer may name.
pub fn offered(course: &Course) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Manifest {
        dependencies: BTreeMap<String, IgnoredAny>,
    }
    let manifest: Manifest = parse_toml(&course.read(&course.path("exercises/Cargo.toml"))?)?;
    Ok(manifest.dependencies.keys().map(|name| name.replace('-', "_")).collect())
}

/// The crate that Cargo has built into `file`, which is called `libNAME-HASH.rlib` or the like.
pub fn crate_of(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.strip_prefix("lib").unwrap_or(&name).split('-').next().unwrap_or_default().to_string()
}

/// What the compiler that Cargo uses in `course` prints for `flag`.
pub fn ask_rustc(course: &Course, flag: &str) -> Result<String> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let [output, _] = child::ask(rustc.arg(flag).current_dir(course.path("")), "rustc failed: ")?;
    Ok(output.trim().to_string())
}

/// The folder of that compiler's toolchain.
pub fn sysroot(course: &Course) -> Result<PathBuf> {
    Ok(ask_rustc(course, "--print=sysroot")?.into())
}

/// The compiler itself, and not rustup's stand-in for it.
pub fn rustc_in(sysroot: &Path) -> PathBuf {
    sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"))
}
