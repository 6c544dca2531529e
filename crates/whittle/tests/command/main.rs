//! Drives the real `whittle`.

mod across;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod exceptions;
mod generated;
mod interface;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod large;
mod loops;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod programs;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod requests;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod sources;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod targets;
mod vectors;

use std::path::{Path, PathBuf};

use assert_cmd::Command;

/// The one that Cargo has built, unless `WHITTLE` names another, such as one that built itself.
fn binary() -> PathBuf {
    std::env::var_os("WHITTLE").unwrap_or(env!("CARGO_BIN_EXE_whittle").into()).into()
}

fn whittle(line: &str) -> Command {
    let mut command = Command::new(binary());
    command.args(line.split_whitespace());
    command
}

/// A file or folder of the test material at the root of the checkout.
fn material(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(name)
}

/// The files of IR in `folder`, each of which has its output beside it.
fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries
        .map(|entry| entry.into_path())
        .filter(|path| path.extension() == Some("ll".as_ref()))
        .collect()
}

#[test]
fn the_interpreter_runs_every_trap() {
    let traps = programs_in(&material("traps"));
    assert!(traps.len() >= 40);
    for trap in traps {
        let expected = std::fs::read(trap.with_extension("out")).unwrap();
        whittle("run").arg(&trap).assert().success().stdout(expected);
    }
}
