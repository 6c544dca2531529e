//! The files of a program, as IR.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use whittle_ir::Source;
use whittle_native::{FrontEnd, Program, Toolchain, Translation, Unit};

use crate::course::parse_ir;
use crate::judge::size_of;
use crate::terminal::{WrongCall, listed, spinner};

pub struct Sources {
    /// The IR of each file or crate.
    pub units: Vec<String>,
    /// How many instructions they have.
    pub size: u64,
    /// The machine that they name, or else the one that is assumed.
    pub triple: String,
    translation: Translation,
}

impl Sources {
    pub fn read(files: &[PathBuf], front_end: &FrontEnd) -> Result<Sources> {
        if let Some(word) = files[1..].iter().find(|it| it.extension().is_none() && !it.exists()) {
            bail!("there is no file `{}`. Arguments for the program go after `--`", word.display());
        }
        let translation = front_end.translate(files)?;
        let [program] = &translation.programs[..] else {
            let names = translation.programs.iter().map(|it| it.name.display().to_string());
            let names = listed(&names.collect::<Vec<_>>());
            bail!(WrongCall(format!("there are several programs: {names}. Choose one with --bin")));
        };
        let _spinner = spinner("Reading the program");
        let all: Vec<_> = program.units.par_iter().map(read_unit).collect();
        let (mut units, mut size, mut triple) = (Vec::new(), 0, None);
        for (unit, read) in program.units.iter().zip(all) {
            let (text, own_size, own) = read?;
            let first = triple.get_or_insert(own.clone());
            ensure!(own == *first, "{unit} is for {own}, and an earlier file for {first}");
            size += own_size;
            units.push(text);
        }
        Ok(Sources { units, size, triple: triple.unwrap_or_default(), translation })
    }

    /// Where the units come from, and what they are linked with.
    pub fn program(&self) -> &Program {
        &self.translation.programs[0]
    }
}

/// Its text, its size and its machine.
fn read_unit(unit: &Unit) -> Result<(String, u64, String)> {
    let mut module = parse_ir(&source_of(unit)?)?;
    let triple = module.triple.get_or_insert_with(|| Toolchain::assumed().to_string());
    let plain = triple.parse().map_or(triple.clone(), |it: Toolchain| it.to_string());
    Ok((module.to_string(), size_of(&module), plain))
}

fn source_of(unit: &Unit) -> Result<Source> {
    let source = Source::read(&unit.path)?;
    Ok(Source { name: unit.label().unwrap_or(source.name), ..source })
}

/// A file of IR, or what a front end makes of one file of its language.
pub fn read_ir(file: &Path) -> Result<Source> {
    let translation = FrontEnd { optimizes: true, is_unlinked: true, ..FrontEnd::default() }
        .translate(&[file.into()])?;
    source_of(&translation.programs[0].units[0])
}
