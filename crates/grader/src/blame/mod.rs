//! Finding which of a student's slots makes a whole compiler go wrong, and on which function.
//!
//! There are two searches by halves. The first is over which slots are the student's. The second is
//! over the place at which those hand the rest of the work over to the reference.

mod excerpt;
mod report;

use anyhow::{Result, anyhow};
use whittle_ir::Module;

use crate::course::{Course, Exercise, Kind, names_of};
use crate::search::first_where;
use crate::subject::{Mix, Place, Run, Runner};
use crate::terminal::spinner;
pub use report::{explain_in_pipeline, print_blame, print_failed};

/// A program on which the compiler goes wrong when `suspects` are added to `base`.
pub struct Case<'a> {
    pub course: &'a Course,
    pub runner: &'a Runner,
    /// The IR of each of its files.
    pub units: &'a [String],
    pub base: Mix,
    pub suspects: &'a [String],
    pub fails: &'a dyn Fn(&Mix) -> Result<bool>,
}

/// The first run after which things go wrong.
pub struct Scene {
    pub run: Run,
    pub before: Module,
}

impl Case<'_> {
    /// A few suspects that are enough for it to go wrong: usually one, and none if `base` is enough.
    pub fn culprits(&self) -> Result<Vec<Exercise>> {
        let _spinner = spinner("Looking for the pass at fault");
        let (mut found, mut open) = (Vec::new(), self.suspects);
        while !open.is_empty() && !(self.fails)(&self.base.with(&found))? {
            let fails = |last| (self.fails)(&self.base.with(&found).with(&open[..=last]));
            let needed = first_where(open.len() - 1, fails)?;
            found.push(open[needed].clone());
            open = &open[..needed];
        }
        found.iter().map(|name| self.course.exercise(name)).collect()
    }

    /// Where `culprits` do their harm, if one run can be singled out.
    pub fn scene(&self, culprits: &[Exercise]) -> Result<Option<Scene>> {
        let _spinner = spinner("Looking for the function");
        let mix = self.base.with(&names_of(culprits));
        let mut candidates = Vec::new();
        for (unit, text) in self.units.iter().enumerate() {
            let attempt = mix.compile(self.runner, unit, text)?;
            let runs = attempt.runs.into_iter().enumerate();
            let mut runs = runs.map(|(runs, run)| (Place { unit, runs }, run));
            if attempt.result.is_err() {
                return runs.next_back().map(|last| self.scene_at(&mix, last)).transpose();
            }
            let is_involved = |run: &Run| culprits.iter().any(|it| takes_part(it, run));
            candidates.extend(runs.filter(|(_, run)| run.changed && is_involved(run)));
        }
        let first = first_where(candidates.len(), |index| {
            let Place { unit, runs } = candidates[index].0;
            (self.fails)(&Mix { handover: Some(Place { unit, runs: runs + 1 }), ..mix.clone() })
        })?;
        candidates.into_iter().nth(first).map(|first| self.scene_at(&mix, first)).transpose()
    }

    fn scene_at(&self, mix: &Mix, (place, run): (Place, Run)) -> Result<Scene> {
        let attempt =
            mix.inspect(self.runner, &format!("stop={}", place.runs), &self.units[place.unit])?;
        let text = attempt.result.map_err(|_| {
            anyhow!(
                "the compiler went another way this time; does a pass iterate over a `HashMap`?"
            )
        })?;
        Ok(Scene { run, before: whittle_ir::parse(&text)? })
    }
}

/// Whether the code of `exercise` may be called in `run`.
fn takes_part(exercise: &Exercise, run: &Run) -> bool {
    const CALLERS: [(&str, &str); 4] = [
        ("mem2reg", "sroa"),
        ("mem2reg", "licm"),
        ("loop-unroll", "loop-unroll-full"),
        ("sccp", "ipsccp"),
    ];
    match exercise.manifest.kind {
        Kind::Transform | Kind::Module => {
            exercise.name == run.slot || CALLERS.contains(&(&exercise.name, &run.slot))
        }
        Kind::Analysis | Kind::Fold => !run.is_back_end(),
        Kind::Backend => run.is_back_end(),
        Kind::Pipeline => false,
    }
}
