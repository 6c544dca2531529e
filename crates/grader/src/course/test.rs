//! A test: a file of IR, whose comments say what a pass should make of it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use whittle_filecheck::{Checks, Options, has_directive};
use whittle_ir::{Diagnostic, Function, Module, Source, Span, Symbol};

use super::places::place;
use super::reading::{comments, error_at, parse_ir};
use super::run_line::RunLine;
use super::{Budget, Exercise, Hazard};
use crate::terminal::placed;

/// A comment that starts so says why LLVM's own pass does not meet the test's CHECK lines.
const BEYOND_LLVM: &str = "BEYOND-LLVM:";

/// A comment that starts so says how LLVM's own pass breaks the test's meaning.
const LLVM_MISCOMPILES: &str = "LLVM-MISCOMPILES:";

/// A comment that starts so says how many registers of each class the back end may allocate.
const REGISTERS: &str = "REGISTERS:";
const FEWEST_REGISTERS: usize = 3;

pub struct Test {
    pub source: Source,
    pub module: Module,
    pub checks: Option<Checks>,
    pub budget: Budget,
    pub registers: Option<usize>,
    /// If it is written as LLVM's own tests are.
    pub run_line: Option<RunLine>,
}

impl Test {
    pub fn new(source: Source, exercise: &Exercise) -> Result<Test> {
        let module = parse_ir(&source)?;
        // Text from a web page has no-break spaces. Two spaces take as many bytes, so places hold.
        let text = source.text.replace('\u{A0}', "  ");
        let run_line = RunLine::find(&text, exercise).map_err(|error| placed(&source, &error))?;
        let options = run_line.as_ref().map(|line| line.options.clone()).unwrap_or_default();
        let checks = (run_line.is_some() || has_directive(&text, "CHECK"))
            .then(|| Checks::parse(&text, &Options { allow_empty: true, ..options }));
        let checks = checks
            .transpose()
            .map_err(|error| error_at(&source, error.directive.map(Span::from), error.message))?;
        let registers = registers(&text).map_err(|error| placed(&source, &error))?;
        Hazard::require_known(&text).map_err(|error| placed(&source, &error))?;
        Ok(Test { source, module, checks, budget: Budget::default(), registers, run_line })
    }

    /// The tests in `folder`, by name. Editors and file systems leave hidden files about.
    pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if name.ends_with(".ll") && !name.starts_with('.') {
                files.push(entry.into_path());
            }
        }
        Ok(files)
    }

    pub fn file_name(&self) -> &str {
        self.source.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Whether it says that LLVM's own pass does too little here.
    pub fn is_beyond_llvm(&self) -> bool {
        self.source.text.contains(BEYOND_LLVM)
    }

    /// Whether it says that LLVM's own pass goes wrong here.
    pub fn is_miscompiled_by_llvm(&self) -> bool {
        self.source.text.contains(LLVM_MISCOMPILES)
    }

    /// Whether it says either.
    pub fn is_failed_by_llvm(&self) -> bool {
        self.is_beyond_llvm() || self.is_miscompiled_by_llvm()
    }

    /// The external functions that follow a `CHECK-LABEL` and have none of their own. The lines that
    /// are meant for the function before would apply to them too.
    pub fn unlabelled(&self) -> Vec<Symbol> {
        if self.run_line.is_some() {
            return Vec::new();
        }
        let labels: Vec<&str> =
            self.source.text.lines().filter(|line| line.contains("CHECK-LABEL:")).collect();
        let is_labelled = |f: &&Function| {
            let name = f.name().to_string();
            // In assembly, a label has no `@`.
            let bare = format!(" {}:", f.name().as_str());
            labels.iter().any(|label| {
                label.contains(&bare)
                    || label.split(&name).skip(1).any(|rest| rest.starts_with(['(', ':']))
            })
        };
        let later = self.module.definitions().skip_while(|f| !is_labelled(f));
        later
            .filter(|f| !is_labelled(f) && !f.linking.linkage.is_local())
            .map(|f| f.name())
            .collect()
    }

    /// The prose in the comments just above `function`, which says what it is there to test.
    pub fn purpose(&self, function: Symbol) -> Vec<&str> {
        let directives = ["CHECK", "RUN:", BEYOND_LLVM, LLVM_MISCOMPILES, REGISTERS, Hazard::MARK];
        let mut comments = self.comments_above(function);
        comments.retain(|line| !directives.iter().any(|word| line.starts_with(word)));
        comments
    }

    /// The hazards that the comments just above `function` name.
    pub fn hazards_of(&self, function: Symbol) -> Vec<Hazard> {
        let comments = self.comments_above(function).into_iter();
        comments.flat_map(Hazard::names_in).filter_map(Hazard::named).collect()
    }

    fn comments_above(&self, function: Symbol) -> Vec<&str> {
        let Some(span) = self.module.functions.get(&function).and_then(|f| f.span) else {
            return Vec::new();
        };
        let above = self.source.text[..span.range().start].lines().rev().skip(1);
        let comments = above.map_while(|line| line.trim().strip_prefix(';')).map(str::trim);
        let mut comments: Vec<&str> = comments.collect();
        comments.reverse();
        comments
    }
}

impl Exercise {
    /// The tests of each step, the smallest first, since that is the best one to fail on.
    pub fn tests(&self) -> Result<Vec<Vec<Test>>> {
        let folder = self.student_file().with_file_name("tests");
        let mut tests = self.tests_in(&folder)?;
        let steps = self.manifest.steps.iter().zip(&self.places.steps);
        for (number, ((step, places), tests)) in (1..).zip(steps.zip(&mut tests)) {
            let folder = self.course.show(&folder);
            for name in places.budgets.keys() {
                let Some(test) = tests.iter_mut().find(|test| test.file_name() == name.get_ref())
                else {
                    let message = format!("step {number} has no such test in {folder}");
                    return Err(error_at(&self.source, place(name), message));
                };
                test.budget = step.budgets[name.get_ref()];
            }
            if tests.is_empty() {
                let message = format!("this step has no tests: no {number}-*.ll is in {folder}");
                return Err(error_at(&self.source, place(&places.title), message));
            }
        }
        Ok(tests)
    }

    /// As [`tests`](Self::tests), from any folder, and without budgets.
    pub(super) fn tests_in(&self, folder: &Path) -> Result<Vec<Vec<Test>>> {
        let steps = self.manifest.steps.len();
        let mut tests: Vec<Vec<Test>> = (0..steps).map(|_| Vec::new()).collect();
        if !folder.exists() {
            return Ok(tests);
        }
        for file in Test::files_in(folder)? {
            let test = Test::new(self.course.read(&file)?, self)?;
            let number =
                test.file_name().split('-').next().and_then(|number| number.parse::<usize>().ok());
            let number = number.filter(|number| (1..=steps).contains(number));
            // One of LLVM's tests may keep its name, and then asks for the whole pass.
            let last = (test.run_line.is_some() && steps > 0).then_some(steps);
            let step = number.or(last).with_context(|| {
                let file = &test.source.name;
                format!("the name of {file} must start with a step from 1 to {steps}, and a dash")
            })?;
            tests[step - 1].push(test);
        }
        for tests in &mut tests {
            tests.sort_by_cached_key(|test| test.module.inst_count());
        }
        Ok(tests)
    }
}

/// The text of `module`, with the comment that limits its registers if there is a limit.
pub fn with_registers(module: impl Display, registers: Option<usize>) -> String {
    let comment = registers.map(|count| format!("; {REGISTERS} {count}\n\n"));
    format!("{}{module}", comment.unwrap_or_default())
}

fn registers(text: &str) -> Result<Option<usize>, Diagnostic> {
    let limit = |(span, comment): (Span, &str)| {
        let count = comment.strip_prefix(REGISTERS)?.trim().parse().ok();
        let message = format!("expected a number of registers, at least {FEWEST_REGISTERS}");
        Some(count.filter(|&count| count >= FEWEST_REGISTERS).ok_or(Diagnostic::new(span, message)))
    };
    comments(text).find_map(limit).transpose()
}
