//! Looking inside the student's compiler: at its output, and at what their passes do on the way.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use colored::Colorize;
use regex_lite::Regex;
use whittle_native::{Language, Unit};

use super::{Sources, Symptom};
use crate::course::Course;
use crate::report::print_notes;
use crate::subject::{Attempt, Mix, Note, Runner};
use crate::terminal::{WrongCall, spinner};

/// What to show. By default, nothing.
#[derive(Default)]
pub struct Inside {
    /// What is written in place of a program.
    pub emit: Option<Emit>,
    /// Whether each function is shown after each of the student's passes that changes it.
    pub print_changed: bool,
    /// The student's passes whose names match say what they did.
    pub done: Vec<Regex>,
    /// Those whose names match say what they could not do.
    pub missed: Vec<Regex>,
}

/// Where the compiler stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emit {
    /// Before the back end.
    Ir,
    /// Before the assembler.
    Assembly,
}

impl Inside {
    pub(super) fn is_wanted(&self) -> bool {
        self.emit.is_some() || self.print_changed || self.wants_remarks()
    }

    fn wants_remarks(&self) -> bool {
        !self.done.is_empty() || !self.missed.is_empty()
    }

    /// Compiles each file with `mix`, and prints the notes. Gives the IR or assembly of each.
    pub(super) fn show(
        &self,
        runner: &Runner,
        mix: &Mix,
        sources: &Sources,
    ) -> Result<Result<Vec<String>, Symptom>> {
        let settings = self.settings(&mix.own);
        let (mut texts, mut has_dump, mut has_remark) = (Vec::new(), false, false);
        for (file, unit) in sources.program().units.iter().zip(&sources.units) {
            let file = file.origin.display().to_string();
            let progress = spinner(format!("Compiling {file}"));
            let Attempt { result, notes, mut runs, .. } = mix.inspect(runner, &settings, unit)?;
            drop(progress);
            print_notes(&notes, &file, unit);
            has_dump |= notes.iter().any(|note| matches!(note, Note::Dump(_)));
            has_remark |= notes.iter().any(|note| matches!(note, Note::Remark { .. }));
            match result {
                Ok(text) => texts.push(text),
                Err(crash) => return Ok(Err(Symptom::Crash(crash, runs.pop()))),
            }
        }
        if self.print_changed && !has_dump {
            say!("No pass of yours changed the IR.\n");
        }
        if self.wants_remarks() && !has_remark {
            say!("No pass of yours whose name matches made such a remark.\n");
        }
        Ok(Ok(texts))
    }

    /// What asks the runner for this, about the slots that are the student's `own`.
    fn settings(&self, own: &[String]) -> String {
        let matching = |patterns: &[Regex]| {
            let matches = |slot: &&String| patterns.iter().any(|pattern| pattern.is_match(slot));
            Vec::from_iter(own.iter().filter(matches).cloned()).join(",")
        };
        let changed = if self.print_changed { own.join(",") } else { String::new() };
        let (done, missed) = (matching(&self.done), matching(&self.missed));
        let emit = if self.emit == Some(Emit::Assembly) { "assembly" } else { "ir" };
        format!("changed={changed} done={done} missed={missed} emit={emit}")
    }
}

impl Emit {
    /// Where the text of each of `units` goes.
    pub(super) fn paths(
        self,
        course: &Course,
        output: Option<&Path>,
        units: &[Unit],
    ) -> Result<Vec<PathBuf>> {
        if let Some(output) = output {
            if units.len() > 1 {
                bail!(WrongCall("-o names one file, and each input gets its own".into()));
            }
            return Ok(vec![output.to_path_buf()]);
        }
        let mut paths = Vec::new();
        for Unit { origin, language, path } in units {
            // Two crates may have one name, which Cargo's files tell apart.
            let file = if *language == Language::Cargo { path } else { origin };
            let mut path =
                super::default_path(course, file.file_stem().unwrap_or_default())?.into_os_string();
            path.push(if self == Emit::Ir { ".ll" } else { ".s" });
            let path = PathBuf::from(path);
            if paths.contains(&path) {
                bail!(WrongCall(format!("two inputs would both go to {}", course.show(&path))));
            }
            paths.push(path);
        }
        Ok(paths)
    }
}

/// Writes each text to its path, where `-` is standard output.
pub(super) fn write(course: &Course, paths: &[PathBuf], texts: &[String]) -> Result<()> {
    for (path, text) in paths.iter().zip(texts) {
        if is_standard_output(path) {
            say!("{}", text.trim_end());
            continue;
        }
        say!("{} {}, and did not run it.", "Wrote".green().bold(), course.write(path, text)?);
    }
    Ok(())
}

pub(super) fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}
