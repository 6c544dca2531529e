//! The whole programs that are scored, and what each costs once it is compiled.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use whittle_ir::{Module, Symbol};

use crate::course::{Course, Test};
use crate::judge::{Cost, interpret, size_of};
use crate::subject::{Mix, Runner, run_llvm};
use crate::terminal::placed;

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
        let entries = std::fs::read_dir(course.path(SCORED_PROGRAMS))
            .with_context(|| format!("cannot read the programs in {SCORED_PROGRAMS}"))?;
        let mut programs = Vec::new();
        for entry in entries {
            let entry = entry?;
            let file_name = entry.file_name().to_string_lossy().into_owned();
            if !Test::is_named(&file_name) {
                continue;
            }
            let source = course.read(&entry.path())?;
            let module = source.module().map_err(|error| placed(&source, &error))?;
            if module.definitions().any(|f| f.name() == Symbol::new("main")) {
                programs.push(Program::new(&file_name, source.name, &module)?);
            }
        }
        ensure!(!programs.is_empty(), "{SCORED_PROGRAMS} has no whole program");
        programs.sort_by(|a, b| a.file.cmp(&b.file));
        Ok(programs)
    }

    fn new(file_name: &str, file: String, module: &Module) -> Result<Program> {
        let name = file_name.split_once('-').map_or(file_name, |(_step, name)| name);
        let run = interpret(module);
        ensure!(run.exited, "{file} is a broken test: its `main` {}", run.behaviour);
        Ok(Program {
            name: name.trim_end_matches(".ll").to_string(),
            file,
            text: module.to_string(),
            unoptimized: Cost { work: run.work, size: size_of(module) },
            behaviour: run.behaviour,
        })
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
