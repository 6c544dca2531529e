//! The programs of `tests/real-programs`, and those in Rust and C++.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::in_repository;
use crate::measure::measure;

/// The name of every program.
pub fn names() -> Result<Vec<String>> {
    let list = fs::read_to_string(in_repository("tests/real-programs/programs.toml"))?;
    Ok(list.parse::<toml::Table>()?.keys().cloned().collect())
}

/// The name of each file of IR in `folder`.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for file in fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))? {
        names.extend(
            file?.file_name().to_str().and_then(|it| it.strip_suffix(".ll")).map(String::from),
        );
    }
    ensure!(!names.is_empty(), "there is no `.ll` file in {folder:?}");
    names.sort();
    Ok(names)
}

/// The folder of the programs in Rust and C++.
pub const SOURCES: &str = "crates/bench/programs";

/// The folders in that. The optimizer has been fitted to the programs of the first alone.
pub const HALVES: [&str; 2] = ["tuned", "unseen"];

/// The name of every program in Rust or C++, such as `tuned/calc.rs`.
pub fn sources() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for half in HALVES {
        for file in fs::read_dir(in_repository(SOURCES).join(half))? {
            names.push(format!("{half}/{}", file?.file_name().display()));
        }
    }
    names.sort();
    Ok(names)
}

/// Those that were asked for, or all if none was.
pub fn choose(asked: &[String], all: &[String]) -> Result<Vec<String>> {
    if let Some(unknown) = asked.iter().find(|name| !all.contains(name)) {
        bail!("there is no `{unknown}`; choose from {}", all.join(", "));
    }
    Ok(if asked.is_empty() { all } else { asked }.to_vec())
}

/// The unoptimized IR of a program, which is made if `folder` lacks it. That for another machine
/// is in a folder beside it, such as `programs-aarch64`.
pub fn prepared(name: &str, folder: &Path, machine: Option<&str>) -> Result<PathBuf> {
    let mut folder: PathBuf = folder.components().collect();
    let mut prepare = Command::new("python3");
    prepare.arg(in_repository("tests/real-programs/prepare"));
    if let Some(machine) = machine {
        folder.as_mut_os_string().push(format!("-{machine}"));
        prepare.arg(format!("--target={machine}-linux-gnu"));
    }
    // The expected output is written last, so it marks a finished program.
    if !folder.join(format!("{name}.out")).exists() {
        measure(prepare.arg(&folder).args(["--only", name]))?;
    }
    Ok(folder.join(format!("{name}.ll")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_are_chosen_by_name() {
        let all = names().unwrap();
        assert_eq!(choose(&[], &all).unwrap(), all);
        assert_eq!(choose(&["lua".into()], &all).unwrap(), ["lua"]);
        let error = choose(&["lau".into()], &all).unwrap_err().to_string();
        assert!(error.contains("no `lau`") && error.contains("lua"), "{error}");
    }
}
