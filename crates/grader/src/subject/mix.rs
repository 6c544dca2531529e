//! A whole compiler that is partly the student's and partly the reference.

use std::time::Duration;

use anyhow::Result;

use super::{Attempt, Runner};

/// The exercise whose slot holds the list of passes.
pub const PIPELINE: &str = "pipeline";

/// The exercises that allocate registers, the best first.
pub const ALLOCATORS: [&str; 3] = ["regalloc", "graph-coloring", "linear-scan"];

/// Which parts are whose, and how far to go. The runner must have the student's parts linked.
#[derive(Clone)]
pub struct Mix {
    /// The slots that are the student's. Without `pipeline` among them, the order is that of `-O2`.
    pub own: Vec<String>,
    /// If given, every other transform does nothing. Those that `-O2` lacks run before and after it.
    pub only: Option<Vec<String>>,
    /// Whether it goes on from IR to assembly.
    pub assembles: bool,
    /// How long one run may take.
    pub patience: Duration,
    /// From here on, the reference does the work.
    pub handover: Option<Place>,
}

/// A point in the compiling of a program: in this file, after so many runs.
#[derive(Clone, Copy)]
pub struct Place {
    pub unit: usize,
    pub runs: usize,
}

/// The runner watches each run itself, so this is only for what happens between them.
const LAST_RESORT: Duration = Duration::from_secs(3600);

impl Mix {
    /// The reference's compiler, as far as the back end.
    pub fn reference(patience: Duration) -> Mix {
        Mix { own: Vec::new(), only: None, assembles: false, patience, handover: None }
    }

    /// This, with the student's `slots` too.
    pub fn with(&self, slots: &[String]) -> Mix {
        Mix { own: [&self.own, slots].concat(), ..self.clone() }
    }

    /// Compiles `text`, which is the file of a program with the number `unit`.
    pub fn compile(&self, runner: &Runner, unit: usize, text: &str) -> Result<Attempt> {
        runner.run(PIPELINE, &self.variant(unit), text, LAST_RESORT)
    }

    /// Compiles `text`, with more `settings` for the runner: where to stop, or what to report.
    pub fn inspect(&self, runner: &Runner, settings: &str, text: &str) -> Result<Attempt> {
        runner.run(PIPELINE, &format!("{} {settings}", self.variant(0)), text, LAST_RESORT)
    }

    /// What asks the runner for this.
    pub fn variant(&self, unit: usize) -> String {
        let (own, seconds) = (self.own.join(","), self.patience.as_secs());
        let mut variant = format!("mix:own={own} patience={seconds}");
        if let Some(only) = &self.only {
            variant += &format!(" only={}", only.join(","));
        }
        if self.assembles {
            let own = ALLOCATORS.into_iter().find(|name| self.own.iter().any(|slot| slot == name));
            variant += &format!(" allocator={}", own.unwrap_or(ALLOCATORS[0]));
            variant += &format!(" schedule={}", self.own.iter().any(|slot| slot == "schedule"));
        }
        if let Some(place) = self.handover.filter(|place| unit >= place.unit) {
            variant += &format!(" handover={}", if unit == place.unit { place.runs } else { 0 });
        }
        variant
    }
}
