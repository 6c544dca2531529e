//! `cargo xtask build --self`: the student's compiler compiles itself, and the result does so again.
//!
//! The program is the `whittle` command with the student's slots in it. The runner, which rustc has
//! built, is the same compiler. So if the one is compiled rightly, both make the same assembly.

use std::fs;
use std::process::Command;

use anyhow::{Result, bail};
use colored::Colorize;
use indicatif::ProgressBar;
use rayon::prelude::*;
use whittle_native::FrontEnd;

use super::objects::{Builder, Object};
use super::program::time_allowed;
use super::{Symptom, explain, progress};
use crate::blame::Case;
use crate::course::{Exercise, names_of};
use crate::subject::child::{self, Streams};
use crate::subject::{Mix, digest, fingerprint};
use crate::terminal::counted;

pub const MANIFEST: &str = "crates/whittle/Cargo.toml";

/// The front end that puts the student's `own` slots in the command.
pub fn front_end(own: &[Exercise]) -> FrontEnd {
    FrontEnd {
        optimizes: true,
        rust_options: Vec::from_iter((!own.is_empty()).then(|| "--features=student".into())),
        variables: vec![
            (whittle_table::CHOSEN, names_of(own).join(",")),
            ("WHITTLE_FINGERPRINT", fingerprint(own).to_string()),
        ],
        ..FrontEnd::default()
    }
}

/// Builds the compiler with the `suspects` of `case`, and says whether that is a fixed point. If it
/// is not, finds out why.
pub fn build(builder: &Builder, case: Case) -> Result<bool> {
    let mine = case.base.with(case.suspects);
    let check =
        |mix: &Mix, progress: &dyn Fn(&str) -> ProgressBar| -> Result<Result<(), Symptom>> {
            if let Err(symptom) = builder.build(mix, &progress("Building the compiler"))? {
                return Ok(Err(symptom));
            }
            // If the student's passes cannot even compile it, that alone is the fault to look for.
            let Ok(objects) = builder.objects(&mine, &ProgressBar::hidden())? else {
                return Ok(Ok(()));
            };
            let progress = progress("Building it again, with itself");
            let mut units: Vec<_> = objects.iter().enumerate().collect();
            units.sort_by_key(|&(unit, _)| builder.sources.units[unit].len());
            let again =
                units.into_iter().par_bridge().map(|(unit, object)| compare(builder, unit, object));
            let fault = again.inspect(|_| progress.inc(1)).find_any(|it| !matches!(it, Ok(Ok(()))));
            fault.unwrap_or(Ok(Ok(())))
        };
    let Err(symptom) = check(&mine, &|message| progress(message, builder.sources))? else {
        return Ok(true);
    };
    let by_reference =
        builder.build(&case.base, &progress("Building it with the reference", builder.sources))?;
    if by_reference.is_err() || case.suspects.is_empty() {
        by_reference.err().unwrap_or(symptom).print(case.course, case.base.patience);
        bail!("this happens with the reference's passes alone, so the fault is not yours");
    }
    let fails = |mix: &Mix| Ok(check(mix, &|_| ProgressBar::hidden())?.is_err());
    let fickle = "Even as the reference builds it, your compiler does not do the same each time. Does a \
                  pass iterate over a `HashMap`?";
    explain(&Case { fails: &fails, ..case }, &symptom, fickle).map(|()| false)
}

/// Has the latest build compile `unit`, and holds that to the `expected` assembly.
fn compare(builder: &Builder, unit: usize, expected: &Object) -> Result<Result<(), Symptom>> {
    let folder = tempfile::tempdir()?;
    let [input, output] = ["unit.ll", "unit.s"].map(|name| folder.path().join(name));
    fs::write(&input, &builder.sources.units[unit])?;
    let mut whittle = Command::new(builder.path());
    whittle.args(["cc", "-O2", "-S"]).arg(input).arg("-o").arg(&output);
    let time_limit = time_allowed(expected.time);
    let finished = child::run(whittle, Streams::Stdout, time_limit)?;
    let actual = match fs::read(output) {
        Ok(assembly) if digest(&assembly) == expected.digest => return Ok(Ok(())),
        Ok(_) => "makes other assembly of it".to_string(),
        Err(_) => {
            let errors = String::from_utf8_lossy(&finished.errors);
            format!("{}\n{}", finished.ending.in_words(time_limit), errors.trim())
        }
    };
    let unit = &builder.sources.program().units[unit];
    Ok(Err(Symptom::Moves { expected: format!("compiles {unit} as before"), actual }))
}

pub fn print_success(output: &str, builder: &Builder) {
    let (crates, size) = (counted(builder.sources.units.len(), "crate"), builder.sources.size);
    say!("{} {output}, from {size} instructions in {crates}.", "Built".green().bold());
    say!("It compiled them all again, and made the same assembly: a fixed point.");
}
