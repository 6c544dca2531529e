//! Whittle's own part of `cc`: from each unit of IR to assembly, and on to the linker.

use std::ffi::OsString;
use std::fs;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use whittle::{Level, Pipeline};
use whittle_codegen::Options;
use whittle_ir::OrderedSet;
use whittle_native::{Language, Program, Toolchain, Unit};

use super::{Cc, Others};
use crate::files::{self, Failure, Input, Outcome};
use crate::opt::Optimizer;

pub struct Compiler<'a> {
    optimizer: &'a Optimizer,
    pipeline: Pipeline,
    backend: Options,
    /// Whether the code may go in a shared library.
    is_library: bool,
    /// For `--target`, or else for the units so far.
    toolchain: Option<Toolchain>,
    /// The latest unit. It is freed only to make room for another, since an exit is quicker.
    latest: ManuallyDrop<Option<Input>>,
}

impl<'a> Compiler<'a> {
    pub fn new(cc: &'a Cc, others: &Others) -> Result<Self, Failure> {
        let optimizer = &cc.optimizer;
        Ok(Compiler {
            optimizer,
            pipeline: optimizer.pipeline(Some(Level::O0))?,
            backend: Options {
                triple: cc.target.clone(),
                features: Vec::from_iter(cc.mavx2.then(|| "+avx2".into())),
                effort: optimizer.level.unwrap_or(Level::O0).effort(),
                check: optimizer.instruments.verify_each,
                ..Options::default()
            },
            is_library: others.has(&["-shared", "-fPIC", "-fpic"]),
            toolchain: cc.target.as_deref().map(str::parse).transpose()?,
            latest: ManuallyDrop::new(None),
        })
    }

    pub fn toolchain(&self) -> Toolchain {
        self.toolchain.unwrap_or(Toolchain::HOST)
    }

    pub fn assembly(&mut self, unit: &Unit) -> Result<String, Failure> {
        self.compile(unit).map_err(|failure| match failure {
            Failure::Input(message) if unit.language != Language::Ir => {
                Failure::Input(format!("{message}\nerror: Whittle could not compile {unit}"))
            }
            _ => failure,
        })
    }

    fn compile(&mut self, unit: &Unit) -> Result<String, Failure> {
        *self.latest = None;
        let mut source = whittle_ir::Source::read(&unit.path)?;
        source.name = unit.label().unwrap_or(source.name);
        let mut input = Input::parse(source)?;
        if self.is_library {
            input.module.mark_as_library();
        }
        input.set_target(self.backend.triple.clone(), &self.backend.features)?;
        self.optimizer.optimize(&self.pipeline, &mut input)?;
        let triple = input.module.triple.clone().filter(|it| !it.is_empty());
        let assembly = crate::llc::assembly(self.latest.insert(input), &self.backend)?;

        let own = triple.map_or(Ok(Toolchain::HOST), |triple| triple.parse())?;
        match *self.toolchain.get_or_insert(own) {
            first if first == own => Ok(assembly),
            first => Err(Failure::Input(format!(
                "error: one input is for {first} and another for {own}; choose with --target"
            ))),
        }
    }

    /// Leaves an object beside the IR of each of Cargo's crates, unless the one there is still right.
    pub fn update_crates(&mut self, programs: &[Program]) -> Result<(), Failure> {
        let units = programs.iter().flat_map(|program| &program.units);
        let crates = OrderedSet::from_iter(units.filter(|unit| unit.language == Language::Cargo));
        let mut stale = Vec::new();
        for unit in crates {
            let (file, stamp) = (unit.path.with_extension("stamp"), self.stamp(unit)?);
            let is_fresh =
                fs::read_to_string(&file).is_ok_and(|old| old == stamp) && object(unit).exists();
            if !is_fresh || self.optimizer.instruments.watches_runs() {
                stale.push((unit, file, stamp));
            }
        }
        for (number, (unit, file, stamp)) in stale.iter().enumerate() {
            let name = unit.origin.display();
            files::note(&format!("   Whittling {name} ({} of {})\n", number + 1, stale.len()));
            fs::write(file, "")?;
            let assembly = self.assembly(unit)?;
            files::note(&self.toolchain().assemble(assembly, &object(unit))?);
            // With such an option, as `-opt-bisect-limit`, the object may not be the usual one.
            if !self.optimizer.instruments.watches_runs() {
                fs::write(file, stamp)?;
            }
        }
        Ok(())
    }

    /// All that the object of `unit` depends on.
    fn stamp(&self, unit: &Unit) -> Result<String, Failure> {
        let version = |file: &Path| file.metadata().and_then(|it| Ok((it.modified()?, it.len())));
        let versions = [version(&unit.path)?, version(&std::env::current_exe()?)?];
        let Compiler { pipeline, backend, is_library, .. } = self;
        Ok(format!("{versions:?} {pipeline:?} {backend:?} {is_library}"))
    }

    /// Compiles those units of `program` that are not Cargo's, and links all of it with `more`.
    pub fn link(&mut self, program: &Program, more: &[OsString], output: &Path) -> Outcome {
        let (mut assemblies, mut options) = (Vec::new(), Vec::new());
        for unit in &program.units {
            match unit.language {
                Language::Cargo => options.push(object(unit).into()),
                _ => assemblies.push(self.assembly(unit)?),
            }
        }
        options.extend(more.iter().chain(&program.link_options).cloned());
        files::write_made(output, |path| self.toolchain().link(&assemblies, &options, path))
    }
}

fn object(unit: &Unit) -> PathBuf {
    unit.path.with_extension("o")
}
