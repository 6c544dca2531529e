//! All that is built once, so that a submission costs only two short runs of `rustc`.
//!
//! ```text
//! whittle-instructor    this program
//! libraries/            what a pass is compiled against; no solution is among them
//! private/              what submitted code may not read
//!   without/NAME/       the solutions of the other exercises, to link with an answer to NAME
//!                       (for `pipeline`, also the given passes and the pass manager)
//! scratch/              a folder for each submission that is being graded
//! ```

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use whittle_grader::official::{PIPELINE, save_reference};
use whittle_grader::terminal::spinner;
use whittle_grader::{Course, Secrets, child, rules};

use crate::tree::Tree;

/// The crates that hold solutions, and so are built anew for each exercise.
const SOLUTIONS: &str = "whittle_solutions";
const COMPILER: &str = "whittle";

#[derive(Deserialize, Serialize)]
pub struct Kit {
    pub root: PathBuf,
    pub exercises: Vec<String>,
    pub secrets: Secrets,
    pub sysroot: PathBuf,
    /// The file of each library, by the name of its crate.
    pub libraries: BTreeMap<String, PathBuf>,
    /// The crates that an answer may name.
    pub offered: Vec<String>,
}

impl Kit {
    /// Builds a kit in `root`.
    pub fn prepare(
        course: &Course,
        root: &Path,
        exercises: &[String],
        secrets: &Secrets,
    ) -> Result<Kit> {
        let _spinner = spinner("Building what every submission needs");
        let mut kit = Kit {
            root: std::path::absolute(root)?,
            exercises: exercises.to_vec(),
            secrets: secrets.clone(),
            sysroot: rules::sysroot(course)?,
            libraries: BTreeMap::new(),
            offered: rules::offered(course)?,
        };
        for folder in [kit.library_folder(), kit.private(""), kit.scratch()] {
            fs::create_dir_all(folder)?;
        }
        #[cfg(unix)]
        fs::set_permissions(kit.private(""), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        fs::copy(std::env::current_exe()?, kit.helper())?;
        for file in save_reference(course, exercises, &kit.reference())? {
            kit.add_library(&file)?;
        }

        let mut sources = Tree::default();
        for part in ["crates/runner/src", "crates/whittle/src", "solutions"] {
            sources.add(part, &course.path(part))?;
        }
        sources.write(&kit.private(""))?;
        let (lib, solutions) = (sources.text("solutions/lib.rs")?, course.solutions()?);
        exercises.par_iter().try_for_each(|name| {
            let lib = whittle_table::inline(&lib, &solutions.table(Some(name)));
            kit.build_solutions_without(name, &lib)
        })?;
        fs::write(kit.private("kit.json"), serde_json::to_vec(&kit)?)?;
        Ok(kit)
    }

    pub fn open(root: &Path) -> Result<Kit> {
        let settings = fs::read(root.join("private/kit.json")).context("the kit is not built")?;
        Ok(serde_json::from_slice(&settings)?)
    }

    /// A copy of this program that no later build changes.
    pub fn helper(&self) -> PathBuf {
        self.root.join(format!("whittle-instructor{EXE_SUFFIX}"))
    }

    /// The runner that has every solution, and no student's code.
    pub fn reference(&self) -> PathBuf {
        self.private(&format!("reference{EXE_SUFFIX}"))
    }

    /// Adds the libraries that go with an answer to `exercise`, as far as they are built.
    pub fn add_solutions(&self, rustc: &mut Command, exercise: &str) {
        let solutions = self.library_without(exercise, SOLUTIONS);
        rustc.arg(format!("--extern={SOLUTIONS}={}", solutions.display()));
        let compiler = self.library_without(exercise, COMPILER);
        if compiler.exists() {
            rustc.arg(format!("--extern={COMPILER}={}", compiler.display()));
            rustc.arg(format!("-Ldependency={}", compiler.with_file_name("").display()));
            rustc.arg("--cfg=feature=\"compiler\"");
        }
    }

    fn library_without(&self, exercise: &str, name: &str) -> PathBuf {
        self.private("without").join(exercise).join(format!("lib{name}.rlib"))
    }

    pub fn private(&self, path: &str) -> PathBuf {
        self.root.join("private").join(path)
    }

    pub fn library_folder(&self) -> PathBuf {
        self.root.join("libraries")
    }

    pub fn scratch(&self) -> PathBuf {
        self.root.join("scratch")
    }

    pub fn rustc(&self) -> PathBuf {
        rules::rustc_in(&self.sysroot)
    }

    /// Adds what every run of the compiler takes, with `crates` as those that the code may name.
    pub fn add_flags<'a>(&self, rustc: &mut Command, crates: impl IntoIterator<Item = &'a String>) {
        rustc.args(["--edition=2024", "-Awarnings", "-Cembed-bitcode=no", "-Ccodegen-units=1"]);
        rustc.arg(format!("-Ldependency={}", self.library_folder().display()));
        for (name, file) in crates.into_iter().filter_map(|it| self.libraries.get_key_value(it)) {
            rustc.arg(format!("--extern={name}={}", file.display()));
        }
    }

    /// Takes one of the files that Cargo built for the runner.
    fn add_library(&mut self, file: &Path) -> Result<()> {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy();
        let name = rules::crate_of(file);
        let is_library = file.extension().is_some_and(|it| it != "exe" && it != "pdb");
        if is_library && !["whittle_exercises", SOLUTIONS, COMPILER].contains(&&*name) {
            let copy = self.library_folder().join(&*file_name);
            fs::copy(file, &copy)?;
            if file_name.ends_with(".rlib") {
                self.libraries.insert(name, copy);
            }
        }
        Ok(())
    }

    /// With these, an answer is in a program that does not hold its own solution in any form.
    fn build_solutions_without(&self, exercise: &str, lib: &str) -> Result<()> {
        let source = format!("solutions/without-{exercise}.rs");
        fs::write(self.private(&source), lib)?;
        self.build_library(exercise, SOLUTIONS, &source)?;
        if exercise == PIPELINE {
            self.build_library(exercise, COMPILER, "crates/whittle/src/lib.rs")?;
        }
        Ok(())
    }

    fn build_library(&self, exercise: &str, name: &str, source: &str) -> Result<()> {
        let output = self.library_without(exercise, name);
        fs::create_dir_all(output.with_file_name(""))?;

        let mut rustc = Command::new(self.rustc());
        self.add_flags(&mut rustc, self.libraries.keys());
        if name != SOLUTIONS {
            self.add_solutions(&mut rustc, exercise);
        }
        rustc.args(["--crate-type=rlib", "--crate-name", name, "-o"]).arg(output);
        rustc.arg(source).current_dir(self.private(""));
        child::ask(&mut rustc, &format!("`{name}` does not build without `{exercise}`:\n"))
            .map(drop)
    }
}
