//! Building one program again and again, each time with another mix of passes.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;
use tempfile::{NamedTempFile, TempDir, TempPath};

use super::{Machine, Sources, Symptom};
use crate::subject::{Attempt, Mix, Runner, digest};

pub struct Builder<'a> {
    runner: &'a Runner,
    pub sources: &'a Sources,
    pub machine: Machine,
    link_options: Vec<OsString>,
    /// By unit and variant. A search for a fault changes few units from one build to the next.
    made: Mutex<HashMap<(usize, String), Made>>,
    folder: TempDir,
}

type Made = Result<Arc<Object>, Symptom>;

/// One unit, compiled.
pub struct Object {
    /// For a simulator, it holds the compiler's own text.
    pub file: TempPath,
    /// That of the assembly.
    pub digest: u64,
    /// How long the compiler took.
    pub time: Duration,
}

impl<'a> Builder<'a> {
    pub fn new(
        runner: &'a Runner,
        sources: &'a Sources,
        machine: Machine,
        libraries: &[OsString],
    ) -> Result<Self> {
        let link_options = [libraries, &sources.program().link_options, &["-lm".into()]].concat();
        let (made, folder) = (Mutex::default(), tempfile::tempdir()?);
        Ok(Builder { runner, sources, machine, link_options, made, folder })
    }

    /// The latest build. Each has this one name, since a program may print it.
    pub fn path(&self) -> PathBuf {
        self.folder.path().join("program")
    }

    /// Builds the program with `mix`, and counts the units in `progress`.
    pub fn build(&self, mix: &Mix, progress: &ProgressBar) -> Result<Result<(), Symptom>> {
        let objects = self.objects(mix, progress)?;
        Ok(objects.and_then(|objects| {
            let Machine::Real(toolchain) = self.machine else { return Ok(()) };
            let files = objects.iter().map(|object| object.file.as_os_str().to_owned());
            let options: Vec<OsString> = files.chain(self.link_options.clone()).collect();
            let linked = toolchain.link(&[], &options, &self.path());
            linked.map(drop).map_err(|error| Symptom::Unlinked(error.to_string()))
        }))
    }

    /// What `mix` makes of each unit.
    pub fn objects(
        &self,
        mix: &Mix,
        progress: &ProgressBar,
    ) -> Result<Result<Vec<Arc<Object>>, Symptom>> {
        let units = (0..self.sources.units.len()).into_par_iter().with_max_len(1);
        let made = units.map(|unit| self.object(mix, unit)).inspect(|_| progress.inc(1));
        Ok(made.collect::<Result<Vec<Made>>>()?.into_iter().collect())
    }

    fn object(&self, mix: &Mix, unit: usize) -> Result<Made> {
        let key = (unit, mix.variant(unit));
        if let Some(made) = self.made.lock().unwrap().get(&key) {
            return Ok(made.clone());
        }
        let start = Instant::now();
        let Attempt { result, mut runs, .. } =
            mix.compile(self.runner, unit, &self.sources.units[unit])?;
        let (time, file) = (start.elapsed(), NamedTempFile::with_suffix(".o")?.into_temp_path());
        let made = result.map_err(|crash| Symptom::Crash(crash, runs.pop())).and_then(|assembly| {
            let digest = digest(assembly.as_bytes());
            let assembled = match self.machine {
                Machine::Real(toolchain) => toolchain.assemble(assembly, &file).map(drop),
                _ => std::fs::write(&file, assembly),
            };
            assembled.map_err(|error| Symptom::Unlinked(error.to_string()))?;
            Ok(Arc::new(Object { file, digest, time }))
        });
        self.made.lock().unwrap().insert(key, made.clone());
        Ok(made)
    }
}
