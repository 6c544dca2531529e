//! Whether the facts of an analysis are right: by its definition, or else by its solution.

use anyhow::{Result, bail};
use whittle_interp::{Counterexample, compare};
use whittle_ir::{Module, Symbol};

use super::{Fault, Finding, Judge, Manner, definitions, facts_of};
use crate::course::{Exercise, Facts, Kind};
use crate::search::first_where;
use crate::subject::Subject;

impl Judge<'_> {
    /// What is wrong with `text`, which has the facts about each function of `module`.
    pub(super) fn check_facts(&self, module: &Module, text: &str) -> Result<Option<Finding>> {
        let definition = definitions::of(&self.exercise.name);
        let finding = definition.and_then(|definition| definition.check(module, text));
        let Some(wanted) = self.comparison().filter(|_| finding.is_none()) else {
            return Ok(finding);
        };
        if wanted == Facts::AtLeast
            && definition.is_none()
            && let Some(finding) = self.false_fact(module, text)?
        {
            return Ok(Some(finding));
        }

        let Some(reference) = self.reference_facts(module)? else { return Ok(None) };
        Ok(module.definitions().find_map(|f| {
            let [mut expected, mut actual] = [&reference, text].map(|it| facts_of(it, f.name()));
            expected.sort();
            actual.sort();
            let fault = match wanted {
                Facts::Equal => definitions::exactly(expected, actual)?,
                Facts::AtLeast => {
                    expected.retain(|fact| actual.binary_search(fact).is_err());
                    (!expected.is_empty()).then_some(Fault::Imprecise { missing: expected })?
                }
            };
            Some((fault, Some(f.name())))
        }))
    }

    /// Whether the facts should be held against a solution that this handout withholds.
    pub fn lacks_reference(&self) -> bool {
        self.comparison().is_some() && self.exercise.require_solution().is_err()
    }

    /// How the facts must stand to the solution's, if at all.
    fn comparison(&self) -> Option<Facts> {
        let Exercise { name, manifest, .. } = self.exercise;
        let is_undefined = manifest.kind == Kind::Analysis && definitions::of(name).is_none();
        manifest.facts.or(is_undefined.then_some(Facts::Equal))
    }

    /// What the solution finds, unless a handout withholds it.
    fn reference_facts(&self, module: &Module) -> Result<Option<String>> {
        let name = &self.exercise.name;
        if self.lacks_reference() {
            return Ok(None);
        }
        let solution = Judge::new(self.exercise, Subject::Pass(self.subject.runner(), "solution"));
        let manner = if let Manner::Disguised = self.manner { self.manner } else { Manner::Plain };
        match (Judge { manner, ..solution }).attempt(module)?.result {
            Ok(text) => Ok(Some(text)),
            Err(_) => bail!("the solution of `{name}` fails; `cargo xtask check {name}` says how"),
        }
    }

    /// A fact that changes what `module` does, once it is relied on.
    fn false_fact(&self, module: &Module, text: &str) -> Result<Option<Finding>> {
        let of = |function| facts_of(text, function).into_iter().map(move |fact| (function, fact));
        let facts: Vec<(Symbol, String)> =
            module.definitions().flat_map(|f| of(f.name())).collect();
        let refute = |facts: &[(Symbol, String)]| -> Result<Option<Counterexample>> {
            let mut listing = String::new();
            for group in facts.chunk_by(|one, next| one.0 == next.0) {
                listing += &format!("{}:\n", group[0].0);
                listing.extend(group.iter().map(|(_, fact)| format!("  {fact}\n")));
            }
            let relying = self.subject.assume(self.exercise, module, &listing)?;
            Ok(compare(module, &relying, &self.options).counterexample)
        };
        if facts.is_empty() || refute(&facts)?.is_none() {
            return Ok(None);
        }
        // The shortest start of the list that is refuted ends in a false fact.
        let last = first_where(facts.len() - 1, |last| Ok(refute(&facts[..=last])?.is_some()))?;
        let (function, fact) = facts[last].clone();
        Ok(refute(&facts[..=last])?.map(|found| (Fault::Unsound { fact, found }, Some(function))))
    }
}
