//! What a handout for students lacks, and what stands in for it.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Deserialize;

use super::{Course, Exercise, Standing, parse_toml, stub};

/// The contents of `handout.toml`. A whole checkout has no such file, and lacks nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handout {
    /// The exercises whose slots are empty.
    pub withheld: Vec<String>,
    /// Whether a solution that is written later is to be withheld too.
    pub withholds_all: Option<bool>,
    /// The exercises that begin blank. `all` stands for each that is handed out later, too.
    pub blank: Vec<String>,
    /// Whether the chapter of an exercise waits until that is handed out.
    pub holds_chapters: bool,
    /// For each exercise, those of the empty slots that its solution needs.
    pub needs: BTreeMap<String, Vec<String>>,
}

impl Handout {
    /// The name of the file, at the root of a handout.
    pub const FILE: &str = "handout.toml";

    /// Where a handout keeps the stub that it first gave for `name`, once today's is another.
    pub fn first_stub(name: &str) -> String {
        format!("solutions/{name}/first-stub.txt")
    }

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

impl Course {
    /// The slots that the solution `name` needs, directly or not, if each on the way declares its own.
    pub fn declared_needs(&self, name: &str) -> Result<Option<Vec<String>>> {
        let (mut found, mut done) = (vec![name.to_string()], 0);
        while let Some(next) = found.get(done) {
            let Some(mut needs) = self.exercise(next)?.manifest.needs else { return Ok(None) };
            needs.retain(|need| !found.contains(need));
            found.extend(needs);
            done += 1;
        }
        Ok(Some(found.split_off(1)))
    }

    /// The chapter of the exercise `name`, as a path among the book's sources.
    pub fn chapter_of(&self, name: &str) -> Result<String> {
        Ok(self.exercise(name)?.manifest.chapter)
    }
}

impl Exercise {
    /// The stub as it was handed out and as it is today, if the student's file lacks that mend.
    pub fn missed_mend(&self) -> Option<(String, String)> {
        let first = self.course.read(&self.course.path(Handout::first_stub(&self.name))).ok()?.text;
        let (own, today) =
            (self.course.read(&self.student_file()).ok()?, self.course.stub(&self.name).ok()?);
        stub::lacks_mend(&own.text, &first, &today).then_some((first, today))
    }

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
                || other.standing() == Standing::Done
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
