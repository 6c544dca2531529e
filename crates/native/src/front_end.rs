//! What calling a front end is like, whatever the language.

use std::ffi::OsString;
use std::io;
use std::process::{Command, Stdio};

use crate::{Language, Toolchain};

/// How to call clang, rustc and Cargo. They write their messages to standard error themselves.
#[derive(Clone, Default)]
pub struct FrontEnd {
    /// Whether the IR is meant for an optimizer, and so says more. It is never optimized.
    pub optimizes: bool,
    /// The machine, unless it is this one.
    pub target: Option<String>,
    /// That of a file of Rust, unless it is the latest.
    pub edition: Option<String>,
    /// That of all files, whatever their names, if `c_options` says so.
    pub language: Option<Language>,
    /// For clang.
    pub c_options: Vec<OsString>,
    /// For Cargo, or with a single file of Rust for rustc.
    pub rust_options: Vec<OsString>,
    /// Variables for Cargo's environment.
    pub variables: Vec<(&'static str, String)>,
    /// Whether only the IR is wanted, so that a file of Rust needs no `main`.
    pub is_unlinked: bool,
    /// Whether the programs that are wanted are the tests of a crate.
    pub tests: bool,
}

impl FrontEnd {
    pub(crate) fn toolchain(&self) -> io::Result<Toolchain> {
        self.target.as_deref().map_or(Ok(Toolchain::HOST), str::parse)
    }
}

/// Runs a `tool` that explains its own failures. An error says only whose they are.
pub(crate) fn run(command: &mut Command, tool: &str, job: &str) -> io::Result<()> {
    output(command.stdout(io::stdout()), tool, job).map(drop)
}

/// As [`run`], and gives the standard output.
pub(crate) fn output(command: &mut Command, tool: &str, job: &str) -> io::Result<String> {
    let finished = command.stdin(Stdio::inherit()).stderr(io::stderr()).output();
    let finished = finished.map_err(|error| {
        let name = command.get_program().display();
        io::Error::other(format!("cannot run {tool} as `{name}`: {error}"))
    })?;
    match finished.status.success() {
        true => Ok(String::from_utf8_lossy(&finished.stdout).into_owned()),
        false => Err(io::Error::other(format!("{tool} could not {job}"))),
    }
}
