//! From the files that a user names to IR, each through the front end of its language.

use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::{FrontEnd, Language, Program, Unit, Workspace};

/// What the front ends made of some files. The IR is there until this is dropped.
pub struct Translation {
    /// At least one. Only Cargo gives more.
    pub programs: Vec<Program>,
    /// Where Cargo has worked, if it has.
    pub workspace: Option<Workspace>,
    _folder: TempDir,
}

impl FrontEnd {
    /// Turns `files` into IR.
    pub fn translate(&self, files: &[PathBuf]) -> io::Result<Translation> {
        let folder = tempfile::tempdir()?;
        let (rust, others): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| self.language_of(file).is_rust());
        let (mut programs, workspace) = match rust[..] {
            [] => {
                let name = files.first().and_then(|file| file.file_stem()).unwrap_or_default();
                (vec![Program { name: name.into(), ..Program::default() }], None)
            }
            [file] if Language::of(file) == Language::Rust => {
                (vec![self.rust_file(file, folder.path())?], None)
            }
            [manifest] => {
                let workspace = Workspace::open(manifest, self)?;
                (workspace.programs()?, Some(workspace))
            }
            [one, other, ..] => {
                return Err(io::Error::other(format!(
                    "both {} and {} are Rust. Name only the root of the crate, which finds its \
                     modules itself",
                    one.display(),
                    other.display()
                )));
            }
        };
        for (number, file) in others.into_iter().enumerate() {
            let language = self.language_of(file);
            let mut unit = Unit { origin: file.clone(), language, path: file.clone() };
            if language != Language::Ir {
                unit.path = folder.path().join(format!("{number}.ll"));
                self.c_to_ir(file, &unit.path)?;
            }
            programs.iter_mut().for_each(|program| program.units.push(unit.clone()));
        }
        if files.iter().any(|file| self.language_of(file) == Language::Cpp) {
            let library = if self.toolchain()?.is_apple() { "-lc++" } else { "-lstdc++" };
            for program in &mut programs {
                program.link_options.extend([library.into(), "-lm".into()]);
            }
        }
        Ok(Translation { programs, workspace, _folder: folder })
    }

    fn language_of(&self, file: &Path) -> Language {
        self.language.unwrap_or(Language::of(file))
    }
}
