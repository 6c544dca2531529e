//! What a handout for students lacks, and what stands in for it.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::{Course, Exercise, Progress, Standing, parse_toml, stub};

/// The contents of `handout.toml`. A whole checkout has no such file, and lacks nothing.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handout {
    /// The exercises whose slots are empty.
    pub withheld: Vec<String>,
    /// Whether a solution that is written later is to be withheld too.
    pub withholds_all: Option<bool>,
    /// The exercises that begin blank. `all` stands for each that is handed out later, too.
    pub blank: Vec<String>,
    /// For each exercise, those of the empty slots that its solution needs.
    pub needs: BTreeMap<String, Vec<String>>,
}

impl Handout {
    /// The name of the file, at the root of a handout.
    pub const FILE: &str = "handout.toml";

    pub(super) fn read(course: &Course) -> Result<Handout> {
        let file = course.path(Handout::FILE);
        if file.exists() { parse_toml(&course.read(&file)?) } else { Ok(Handout::default()) }
    }

    /// Whether the solution of `name` is left out.
    pub fn withholds(&self, name: &str) -> bool {
        self.withheld.iter().any(|withheld| withheld == name)
    }

    /// Whether a student begins `name` with only its contract.
    pub fn is_blank(&self, name: &str) -> bool {
        self.blank.iter().any(|blank| blank == name)
    }
}

impl Exercise {
    /// An error, if this checkout does not have the solution.
    pub fn require_solution(&self) -> Result<()> {
        if self.course.handout.withholds(&self.name) {
            bail!("the solution of `{}` is withheld from this handout", self.name);
        }
        Ok(())
    }

    /// The exercises that must be finished first, because the student's own pass fills their slot.
    pub fn needs(&self) -> &[String] {
        self.course.handout.needs.get(&self.name).map_or(&[], Vec::as_slice)
    }

    /// The exercises whose student's pass fills an empty slot while this one is graded: those that
    /// it needs, once they are begun, and those that are finished, since an answer may use more than
    /// the solution does.
    pub fn borrowed(&self) -> Vec<Exercise> {
        let others = self.course.handout.withheld.iter().filter(|&name| *name != self.name);
        let is_lent = |other: &Exercise| {
            self.needs().contains(&other.name) && other.is_begun()
                || Progress::of(other).standing(other) == Standing::Done
        };
        others.filter_map(|name| Exercise::load(&self.course, name).ok()).filter(is_lent).collect()
    }

    /// A stub would only panic, where the back end has a plain step for an empty slot.
    fn is_begun(&self) -> bool {
        let own = self.course.read(&self.student_file());
        let (Ok(own), Ok(stub)) = (own, self.course.stub(&self.name)) else { return false };
        own.text != stub && own.text != stub::blank(&stub)
    }
}
