//! What the front ends make: units of IR, and what else a program is linked with.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};

/// What a file holds, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// Anything that is not known to be something else.
    Ir,
    /// For clang.
    C,
    /// For clang too.
    Cpp,
    /// The root of one crate.
    Rust,
    /// The manifest of a package or a workspace.
    Cargo,
}

impl Language {
    /// That of `file`.
    pub fn of(file: &Path) -> Language {
        match file.extension().and_then(|it| it.to_str()) {
            Some("c" | "i") => Language::C,
            Some("cpp" | "cc" | "cxx" | "c++" | "C" | "ii") => Language::Cpp,
            Some("rs") => Language::Rust,
            Some("toml") => Language::Cargo,
            _ => Language::Ir,
        }
    }

    /// Whether rustc is its front end.
    pub fn is_rust(self) -> bool {
        matches!(self, Language::Rust | Language::Cargo)
    }
}

/// All that goes into one program.
#[derive(Clone, Default)]
pub struct Program {
    /// What its sources call it.
    pub name: OsString,
    /// What is to be compiled.
    pub units: Vec<Unit>,
    /// What follows the objects of those on the linker's command line.
    pub link_options: Vec<OsString>,
    /// Where Cargo believes the program to be.
    pub(crate) place: PathBuf,
}

/// The IR of one file or crate.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Unit {
    /// The file that the user named, or the name of the crate.
    pub origin: PathBuf,
    /// That of what the user named.
    pub language: Language,
    /// Where the IR is.
    pub path: PathBuf,
}

impl Unit {
    /// What a message about a line of the IR calls it.
    pub fn label(&self) -> Option<String> {
        let is_temporary = !matches!(self.language, Language::Ir | Language::Cargo);
        is_temporary.then(|| format!("{} (as IR)", self.origin.display()))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.language {
            Language::Cargo => write!(out, "the crate `{}`", self.origin.display()),
            _ => self.origin.display().fmt(out),
        }
    }
}
