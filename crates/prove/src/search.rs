//! Asks the solver for a world in which `after` goes wrong.
//!
//! Where `before` has choices, `after` is wrong only if it differs from *all* that they allow, and a
//! SAT solver cannot say "all". So `before` is given a plan for its choices, and the solver finds a
//! world in which that plan fails. It is then asked whether some other choices would have served in
//! this world. If so, they become one more plan, which the next world must defeat too. This is
//! counterexample-guided synthesis.

use whittle_ir::{Function, Module, Symbol};

use crate::bits::{Bit, Circuit, Model, Solver, Word, sign_extended};
use crate::refine::{View, differs, probe, view};
use crate::run::{Choice, Chooser, Pick, Plan, Run, Side};
use crate::scalar::Scalar;
use crate::witness::Witness;
use crate::world::{Place, World};
use crate::{Budget, Obstacle, Result, Verdict, interface};

/// A counterexample is tried with numbers of so many bits, before one with any is taken.
const SMALL: [usize; 3] = [4, 9, 17];

pub fn search(modules: [&Module; 2], name: Symbol, budget: Budget) -> Result<Verdict> {
    let [old, new] = interface::versions(modules, name)?;
    let c = &Circuit::new();
    let world = &World::new(c, modules, interface::symbols(modules, name)?, budget.gates)?;
    let args = world.arguments(old)?;
    let mut solver = Solver::new(c, budget.decisions);

    let mut after = Run::of(world, Side::After, new, &args, Chooser::new(None, &[]))?;
    let choices = after.chooser.made.iter().map(|choice| choice.word.clone());
    let given = args.iter().flatten().map(|arg| arg.bits.clone());
    let terms: Vec<Word> = choices.chain(given).chain(after.computed.clone()).collect();

    // What a world must make true to defeat each plan so far, and where a run was lost.
    let (mut plan, mut defeats, mut lost) = (Plan::default(), Vec::new(), after.lost.clone());
    let mut looks = Vec::new();
    for _ in 0..budget.plans {
        let probe = probe(c);
        looks.push((view(&mut after, &probe, None)?, probe));
        let trial =
            Trial { world, f: old, args: &args, terms: &terms, after: &after, looks: &looks };
        let (before, expected, is_defeated) = trial.run(Some(&plan))?;
        defeats.push(is_defeated);
        lost.extend(&before.lost);

        let question = [&defeats[..], &[world.real.get()]].concat();
        let is_followed = !c.any(lost.iter().map(|it| it.0));
        let (model, is_plain) =
            match find(&mut solver, &question, c.and(is_followed, world.plain.get()), &args, c)? {
                Some(found) => found,
                None if before.has_looped || after.has_looped => return Err(Obstacle::Loop),
                None if modules[1].dropped_promise.is_some() => {
                    return Err(Obstacle::DroppedPromise);
                }
                None => return Ok(Verdict::Proved),
            };
        if let Some(&(_, obstacle)) = lost.iter().find(|it| model.is(it.0)) {
            return Err(obstacle);
        }
        let better = match before.chooser.made.is_empty() {
            true => None,
            false => trial.better_plan(&mut solver, &model)?,
        };
        plan = match better {
            Some(plan) => plan,
            None if !is_plain => return Err(Obstacle::Unconfirmed),
            None => {
                let runs = [(&before, &expected), (&after, &looks[looks.len() - 1].0)];
                let witness = Witness::new(world, &model, &args, name, runs);
                return Ok(Verdict::Suspect(witness.into()));
            }
        };
    }
    Err(Obstacle::TooHard)
}

/// A world in which all of `question` holds, and whether it is `plain`. Simple ones come first.
fn find(
    solver: &mut Solver,
    question: &[Bit],
    plain: Bit,
    args: &[Vec<Scalar>],
    c: &Circuit,
) -> Result<Option<(Model, bool)>> {
    let numbers = || args.iter().flatten().filter(|arg| !arg.is_pointer());
    let is_whole = !c.any(args.iter().flatten().map(|arg| arg.poison));
    let is_small = |bits: usize| {
        c.all(numbers().map(|it| {
            c.equal(&it.bits, &sign_extended(&it.bits[..bits.min(it.bits.len())], it.bits.len()))
        }))
    };
    let wishes: Vec<Bit> =
        [plain, is_whole].into_iter().chain(SMALL.map(is_small).into_iter().rev()).collect();
    let Some(mut model) = solver.solve(question)? else { return Ok(None) };
    let mut question = question.to_vec();
    for wish in wishes {
        question.push(wish);
        if !model.is(wish) {
            match solver.solve(&question) {
                Ok(Some(better)) => model = better,
                _ => _ = question.pop(),
            }
        }
    }
    let is_plain = model.is(plain);
    Ok(Some((model, is_plain)))
}

/// All that `before` is held against.
struct Trial<'a> {
    world: &'a World<'a>,
    f: &'a Function,
    args: &'a [Vec<Scalar>],
    terms: &'a [Word],
    after: &'a Run<'a>,
    /// What each plan so far has seen of `after`, and at which probe.
    looks: &'a [(View, Place)],
}

impl<'a> Trial<'a> {
    /// Runs `before` by `plan`, or with its choices left open. The bit says that it does not excuse
    /// `after`, or that nobody can tell.
    fn run(&self, plan: Option<&Plan>) -> Result<(Run<'a>, View, Bit)> {
        let (c, after) = (self.world.c, self.after);
        let chooser = Chooser::new(plan.cloned(), self.terms);
        let mut before = Run::of(self.world, Side::Before, self.f, self.args, chooser)?;
        // A new plan gets a probe of its own. Open choices must be right at all of them at once.
        let (mut faults, mut expected) = (vec![after.undefined], View::default());
        for (seen, probe) in &self.looks[if plan.is_some() { self.looks.len() - 1 } else { 0 }..] {
            expected = view(&mut before, probe, Some(seen))?;
            faults.push(differs(c, [(&before, &expected), (after, seen)], probe));
        }
        faults.extend(before.lost.iter().chain(&after.lost).map(|it| it.0));
        let is_defeated = c.and(!before.undefined, c.any(faults));
        self.world.check_size(0)?;
        Ok((before, expected, is_defeated))
    }

    /// Choices with which `before` excuses `after` in the world of `model`, if there are any.
    fn better_plan(&self, solver: &mut Solver, model: &Model) -> Result<Option<Plan>> {
        let c = self.world.c;
        let mut question = c.inputs_as_in(model);
        let (before, _, is_defeated) = self.run(None)?;
        let is_lost = c.any(before.lost.iter().map(|it| it.0));
        question.extend([self.world.real.get(), c.or(!is_defeated, is_lost)]);
        let Some(model) = solver.solve(&question)? else { return Ok(None) };
        // A number serves only this world. A term that has the same value may serve all.
        let pick = |Choice { key, word, guess }: &Choice| {
            let number = model.number(word);
            let fits = |term: &Word| term.len() == word.len() && model.number(term) == number;
            let term = self.terms.iter().position(fits);
            (!fits(guess)).then_some((*key, term.map_or(Pick::Number(number), Pick::Term)))
        };
        Ok(Some(before.chooser.made.iter().filter_map(pick).collect()))
    }
}
