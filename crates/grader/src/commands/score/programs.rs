//! The whole programs that are scored, and what each costs once it is compiled.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::course::{Course, Test, parse_ir};
use crate::judge::{Cost, interpret, run_main, size_of};
use crate::subject::{Mix, Runner, run_llvm};

/// The folder of the programs. Every handout has it, even one without that exercise.
pub const SCORED_PROGRAMS: &str = "exercises/pipeline/tests";

pub struct Program {
    pub name: String,
    /// As it is shown.
    pub file: String,
    pub text: String,
    pub unoptimized: Cost,
    behaviour: String,
}

impl Program {
    pub fn all(course: &Course) -> Result<Vec<Program>> {
        let files = Test::files_in(&course.path(SCORED_PROGRAMS))
            .with_context(|| format!("cannot read the programs in {SCORED_PROGRAMS}"))?;
        let mut programs = Vec::new();
        for file in files {
            let source = course.read(&file)?;
            let module = parse_ir(&source)?;
            let Some(run) = run_main(&module, &source.name)? else { continue };
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            programs.push(Program {
                name: stem.split_once('-').map_or(&*stem, |(_step, name)| name).to_string(),
                file: source.name,
                text: module.to_string(),
                unoptimized: Cost { work: run.work, size: size_of(&module) },
                behaviour: run.behaviour,
            });
        }
        ensure!(!programs.is_empty(), "{SCORED_PROGRAMS} has no whole program");
        Ok(programs)
    }

    /// `None` if `mix` crashes on it, or changes what it does.
    pub fn cost_with(&self, runner: &Runner, mix: &Mix) -> Result<Option<Cost>> {
        Ok(mix.compile(runner, 0, &self.text)?.result.ok().and_then(|text| self.cost_as(&text)))
    }

    /// `None` if LLVM is not installed, or makes something that the interpreter cannot run.
    pub fn cost_with_llvm(&self) -> Option<Cost> {
        self.cost_as(&run_llvm("default<O2>", &self.text).ok()?)
    }

    fn cost_as(&self, compiled: &str) -> Option<Cost> {
        let module = whittle_ir::parse(compiled).ok()?;
        let run = interpret(&module);
        (run.behaviour == self.behaviour).then(|| Cost { work: run.work, size: size_of(&module) })
    }
}

/// The cost of each program, as [`Program::cost_with`] has it.
pub fn costs(programs: &[Program], runner: &Runner, mix: &Mix) -> Result<Vec<Option<Cost>>> {
    programs.par_iter().map(|program| program.cost_with(runner, mix)).collect()
}

/// The sum, unless a cost is missing.
pub fn total(costs: &[Option<Cost>]) -> Option<Cost> {
    costs.iter().copied().sum()
}
