//! Trying mutants on an exercise's inputs.
//!
//! Most mutants do on most inputs just what the solution does. So one is run only where the
//! solution comes to its site, and each result is judged only once, whoever gives it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, bail};
use rayon::prelude::*;
use whittle_grader::{Built, Input};

use crate::switch::{self, ORIGINAL};

/// What the inputs make of a mutant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// None comes to its site.
    Unreached,
    /// On each, its result is the solution's.
    Same,
    /// On some it has another result, which is accepted too.
    Accepted,
    /// It fails on the input with this index.
    Caught(usize),
}

/// Some inputs, and what is known of each.
pub struct Trial<'a> {
    built: &'a Built<'a>,
    cases: Vec<Case<'a>>,
}

struct Case<'a> {
    input: &'a Input,
    /// The mutants whose sites the solution comes to.
    reached: BTreeSet<usize>,
    /// The solution's result.
    expected: u64,
    /// Whether each result that has been seen is accepted.
    verdicts: Mutex<HashMap<u64, bool>>,
    /// How many mutants have failed here.
    catches: AtomicUsize,
}

impl<'a> Trial<'a> {
    /// Runs the solution on each input. It is an error if it fails.
    pub fn new(built: &'a Built<'a>, inputs: &'a [Input]) -> Result<Trial<'a>> {
        let case = |input| {
            let run = built.run(ORIGINAL, input)?;
            let (Some(expected), true) = (run.fingerprint(), run.is_accepted()?) else {
                built.explain(ORIGINAL, input)?;
                bail!("the solution itself fails {input}");
            };
            let (reached, verdicts, catches) = (switch::reached(run.printed()), <_>::default(), 0);
            Ok(Case { input, reached, expected, verdicts, catches: catches.into() })
        };
        Ok(Trial { built, cases: inputs.par_iter().map(case).collect::<Result<_>>()? })
    }

    /// The mutants whose sites the solution comes to on the inputs for which `counts` holds.
    pub fn reached(&self, counts: impl Fn(&Input) -> bool) -> BTreeSet<usize> {
        let cases = self.cases.iter().filter(|case| counts(case.input));
        cases.flat_map(|case| case.reached.iter().copied()).collect()
    }

    /// Tries one mutant, until it fails.
    pub fn fate(&self, mutant: usize) -> Result<Fate> {
        let mut cases: Vec<(usize, &Case)> = self.cases.iter().enumerate().collect();
        cases.retain(|(_, case)| case.reached.contains(&mutant));
        // An input that has caught others is the likeliest to catch this one.
        cases.sort_by_cached_key(|(_, case)| {
            (case.input.is_generated(), std::cmp::Reverse(case.catches.load(Relaxed)))
        });
        let mut fate = Fate::Unreached;
        for (index, case) in cases {
            let run = self.built.run(mutant, case.input)?;
            let is_accepted = match run.fingerprint() {
                None => false,
                Some(result) if result == case.expected => {
                    fate = fate.max(Fate::Same);
                    continue;
                }
                Some(result) => case.verdict(result, || run.is_accepted())?,
            };
            if !is_accepted {
                case.catches.fetch_add(1, Relaxed);
                return Ok(Fate::Caught(index));
            }
            fate = Fate::Accepted;
        }
        Ok(fate)
    }
}

impl Case<'_> {
    fn verdict(&self, result: u64, judge: impl FnOnce() -> Result<bool>) -> Result<bool> {
        let verdicts = || self.verdicts.lock().expect("nothing panics while it holds the lock");
        let known = verdicts().get(&result).copied();
        let verdict = known.map_or_else(judge, Ok)?;
        verdicts().insert(result, verdict);
        Ok(verdict)
    }
}
