//! Times the course's own commands in a clean clone, as a student meets them.

use std::process::Command;

use anyhow::Result;

use crate::in_repository;
use crate::measure::measure;
use crate::table::{Column, table};

/// A name and a line for the shell. Each builds on what those before it have left.
const ROWS: &[(&str, &str)] = &[
    ("first verdict", "cargo xtask grade constprop | grep -q ' 0/100'"),
    (
        "after an edit",
        "cp solutions/constprop/pass.rs exercises/constprop && cargo xtask grade constprop",
    ),
    ("hint", "cargo xtask hint dce"),
    ("list", "cargo xtask list"),
    ("try", "cargo xtask try constprop exercises/constprop/tests/1-one-value.ll"),
    ("fuzz", "cargo xtask fuzz constprop --seed 1"),
    ("doctor", "cargo xtask doctor"),
    ("grade divconst", "cargo xtask grade divconst --solution"),
    ("grade scev", "cargo xtask grade scev --solution"),
    ("first build", "cargo xtask build tests/traps/sccp-loop-phi.ll"),
    ("score", "cargo xtask score"),
    ("grade --all", "cargo xtask grade --all --solution"),
    ("check gvn", "cargo xtask check gvn"),
];

/// Runs each command once on the last commit, and says whether all did as they should.
pub fn run() -> Result<bool> {
    let clone = tempfile::tempdir()?;
    measure(Command::new("git").arg("clone").arg(in_repository("")).arg(clone.path()))?;
    let shell = |line: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&clone).env_remove("CARGO_TARGET_DIR");
        measure(&mut shell)
    };
    shell("cargo fetch")?;
    let names = Vec::from_iter(ROWS.iter().map(|row| row.0.to_string()));
    let columns = [Column::Seconds("by the clock"), Column::Seconds("CPU")];
    Ok(table("The course's commands, in seconds", &columns, &names, |name| {
        let run = shell(ROWS.iter().find(|row| row.0 == name).expect("it has a row").1)?;
        Ok(vec![run.wall, run.cpu])
    }))
}
