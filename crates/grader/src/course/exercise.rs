//! An exercise, as its `exercise.toml` describes it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;
use serde::de::IgnoredAny;
use whittle_fuzz::{Hazards, Recipe};
use whittle_ir::{Source, Span};

use super::answer::Answer;
use super::places::{Places, place, require_format};
use super::{Course, contents, error_at, parse_toml};

/// One exercise of a course.
#[derive(Debug)]
pub struct Exercise {
    pub course: Course,
    /// The name of its folders and of its slot.
    pub name: String,
    pub manifest: Manifest,
    pub(super) source: Source,
    pub(super) places: Places,
}

/// The contents of `exercise.toml`; `book/src/formats.md` explains each key.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    pub title: String,
    pub chapter: String,
    pub kind: Kind,
    pub hours: f64,
    #[serde(default)]
    pub core: bool,
    #[serde(default)]
    pub prerequisites: Vec<String>,
    /// The slots that the solution uses.
    pub needs: Option<Vec<String>>,
    pub facts: Option<Facts>,
    /// Whether a transform must keep the branches, and add to the instructions of no path.
    #[serde(default, rename = "no-longer-path")]
    pub no_longer_path: bool,
    /// The passes that `try` runs first on a file of C.
    #[serde(default)]
    pub before: Vec<String>,
    pub llvm: Option<String>,
    #[serde(rename = "cannot-meet")]
    pub cannot_meet: Option<Vec<String>>,
    pub steps: Vec<Step>,
    pub generated: Generated,
}

/// Which kind of slot an exercise fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Transform,
    /// Changes a whole module.
    Module,
    Fold,
    Analysis,
    /// A step of code generation.
    Backend,
    /// The list of passes.
    Pipeline,
}

impl Kind {
    /// Whether it turns IR into IR, so that a list of passes can name it.
    pub fn is_pass(self) -> bool {
        matches!(self, Kind::Transform | Kind::Module | Kind::Fold)
    }

    /// Whether it works on IR, where a slot can ask for others and make remarks.
    pub fn has_context(self) -> bool {
        !matches!(self, Kind::Backend | Kind::Pipeline)
    }
}

/// How the facts of an analysis must stand to those of its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Facts {
    Equal,
    /// It has each of them, and all that it has are true.
    AtLeast,
}

/// The slots for which a `Context` has methods of their own, and which any answer may use. A
/// `ModuleContext` has one for `sccp` too.
const OPEN: [&str; 7] = ["constfold", "opcount", "domtree", "loops", "alias", "scev", "mem2reg"];

/// A part of an exercise. Its tests are the files whose names start with its number.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub title: String,
    pub points: u32,
    pub hints: Vec<String>,
    /// By the name of a test's file.
    #[serde(default)]
    pub budgets: BTreeMap<String, Budget>,
}

/// The most that the result of a test may cost.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    /// The weighted work of running `main`.
    pub work: Option<u64>,
    /// The number of instructions.
    pub size: Option<u64>,
    /// The lifetimes of the expressions and phis, added up.
    pub live: Option<u64>,
    /// The misses of `main` in the model cache.
    pub misses: Option<u64>,
    /// For `dataflow`: the calls that the solver makes of a transfer function.
    pub visits: Option<u64>,
    /// For assembly: the instructions that `main` executes.
    pub executed: Option<u64>,
    /// Of those, the loads and stores on the stack.
    pub stack: Option<u64>,
    /// Of those, the copies from one register to another.
    pub moves: Option<u64>,
    /// The copies that leaving SSA adds to the machine IR.
    pub copies: Option<u64>,
    /// For `schedule`: the cycles of all blocks on the model machine, once registers are allocated.
    pub cycles: Option<u64>,
}

/// The last step of every exercise, which tries generated programs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generated {
    pub programs: u32,
    pub points: u32,
    pub hints: Vec<String>,
    #[serde(default)]
    pub recipe: Recipe,
    #[serde(default)]
    pub hazards: Hazards,
    /// Whether they are calls across random signatures, in place of what the recipe gives.
    #[serde(default)]
    pub signatures: bool,
}

/// What every step has, the generated programs included.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub title: &'a str,
    pub points: u32,
    pub hints: &'a [String],
}

impl Exercise {
    pub(super) fn load(course: &Course, name: &str) -> Result<Exercise> {
        let source = course.read(&course.path(format!("exercises/{name}/exercise.toml")))?;
        require_format(&source)?;
        let (manifest, places): (Manifest, Places) = (parse_toml(&source)?, parse_toml(&source)?);
        if !(manifest.hours > 0.0 && manifest.hours.is_finite()) {
            return Err(error_at(&source, place(&places.hours), "expected a number above 0"));
        }
        if let Some(facts) = places.facts.as_ref().filter(|_| manifest.kind != Kind::Analysis) {
            return Err(error_at(&source, place(facts), "only an analysis has facts"));
        }
        if let Some(need) = places.needs.first().filter(|_| !manifest.kind.has_context()) {
            let message = "this kind of exercise asks for no slot, and is run with them all";
            return Err(error_at(&source, place(need), message));
        }
        Ok(Exercise { course: course.clone(), name: name.to_string(), manifest, source, places })
    }

    /// The other slots that the solution may use, or else that an answer may.
    pub fn usable_slots(&self, is_solution: bool) -> Vec<&str> {
        let Manifest { needs, kind, .. } = &self.manifest;
        let mut slots: Vec<&str> = needs.iter().flatten().map(String::as_str).collect();
        if !is_solution || needs.is_none() {
            slots.extend(OPEN.into_iter().chain((*kind == Kind::Module).then_some("sccp")));
        }
        slots
    }

    /// A complaint, with its place, for each chapter or exercise that is named and not there.
    pub fn missing(&self) -> Result<Vec<String>> {
        let at = |span: Span| format!("{}:{}", self.source.name, self.source.line_of(span));
        let names = self.course.names()?;
        let Places { prerequisites, before, needs, .. } = &self.places;
        let named = prerequisites.iter().chain(before).chain(needs);
        let unknown = named.filter(|it| !names.contains(it.get_ref()));
        let mut missing: Vec<String> = unknown
            .map(|name| format!("{}: there is no exercise `{name}`", at(place(name))))
            .collect();
        let is_in_book = self.course.chapters()?.contains(&self.manifest.chapter);
        if !self.chapter_file().is_file() || !is_in_book {
            let (place, file) =
                (at(place(&self.places.chapter)), self.course.show(&self.chapter_file()));
            let line = contents::placement("FILE");
            missing.push(format!("{place}: {file} is missing, or has no line `{line}`"));
        }
        Ok(missing)
    }

    /// The file that the student edits.
    pub fn student_file(&self) -> PathBuf {
        self.course.path("exercises").join(&self.name).join("pass.rs")
    }

    /// That file and its modules, as they are now.
    pub fn answer(&self) -> Answer {
        Answer::around(&self.student_file())
    }

    pub fn solution_file(&self) -> PathBuf {
        self.course.path("solutions").join(&self.name).join("pass.rs")
    }

    pub fn chapter_file(&self) -> PathBuf {
        self.course.path("book").join("src").join(&self.manifest.chapter)
    }

    /// The steps, and then the generated programs.
    pub fn stages(&self) -> Vec<Stage<'_>> {
        let Manifest { steps, generated, .. } = &self.manifest;
        let steps = steps.iter().map(|step| Stage {
            title: &step.title,
            points: step.points,
            hints: &step.hints,
        });
        let last = Stage {
            title: "Generated programs",
            points: generated.points,
            hints: &generated.hints,
        };
        steps.chain([last]).collect()
    }
}

pub fn names_of<'e>(exercises: impl IntoIterator<Item = &'e Exercise>) -> Vec<String> {
    exercises.into_iter().map(|exercise| exercise.name.clone()).collect()
}
