//! Asks the solver about a function, and runs any input that it finds before believing it.

use std::rc::Rc;

use whittle_ir::{Module, Symbol};
use whittle_prove::{Datum, Obstacle, Verdict, Witness, prove};

use super::inputs::{Arg, Call, Filling, Given, GivenObject, Input, Inputs, Twist};
use super::judge::{Finding, INPUT_STEPS, Judge};
use super::survey::Survey;
use super::{CompareOptions, Counterexample, FunctionReport, Refuted, programs};
use crate::End;
use crate::ops::Mode;
use crate::program::{Body, Program, Shared};

/// A witness says nothing of what outside functions write, so it is tried with this many seeds.
const SEEDS: u64 = 8;

/// Buffers start at a multiple of this, and can be moved on by less.
const PAGE: u64 = 4096;

impl Judge<'_, '_> {
    /// Adds the solver's verdict to the `report` of a function in which no input has shown a fault.
    pub(super) fn prove(
        &mut self,
        survey: &Survey,
        shared: &Shared,
        report: FunctionReport,
    ) -> Refuted<FunctionReport> {
        let (before, after) = (self.before.program.module, self.after.program.module);
        let verdict = match survey.whole_program {
            true => Verdict::Unknown(Obstacle::WholeProgram),
            false if report.defined == 0 && self.is_always_undefined(survey) => Verdict::Proved,
            false => prove(before, after, survey.name, self.effort as u32),
        };
        let proof = match verdict {
            Verdict::Proved => Ok(()),
            Verdict::Unknown(obstacle) => Err(obstacle),
            Verdict::Suspect(witness) => {
                self.replay_witness(survey, &witness)?;
                // To the solver, the C library is outside code like any other.
                let is_faithful =
                    witness.results.iter().all(|it| it.0.is_none_or(Body::is_outside));
                if let Some(settled) = witness.settled.as_ref().filter(|_| is_faithful) {
                    replay_settled(settled, survey.name, shared, &witness)?;
                }
                Err(Obstacle::Unconfirmed)
            }
        };
        Ok(FunctionReport { proof: Some(proof), ..report })
    }

    /// Whether `before` has just one input, and can run into undefined behaviour on that.
    fn is_always_undefined(&mut self, survey: &Survey) -> bool {
        let Some(input) = Inputs::new(survey, 0, 1).next().filter(|_| !survey.takes_input()) else {
            return false;
        };
        let finding = self.try_in_mode(survey, &input, INPUT_STEPS, Mode::Concrete);
        matches!(finding, Ok(Finding::Nothing(End::Undefined(_))))
    }

    fn replay_witness(&mut self, survey: &Survey, witness: &Witness) -> Refuted<()> {
        let Some(input) = input_of(witness, survey, self.before.program) else { return Ok(()) };
        let limit = INPUT_STEPS * self.effort;
        for seed in 0..if survey.calls_outside { SEEDS } else { 2 } {
            let input = Input { seed, meddling: seed > 1, ..input.clone() };
            self.check(survey, &input, limit)?;
            for call in (0..self.chances.len().min(4)).rev() {
                let twist = Some(Twist::Departure(call));
                self.check(survey, &Input { twist, ..input.clone() }, limit)?;
            }
        }
        Ok(())
    }
}

/// The interpreter knows only which bits are open, and not how two values hang together. So it is
/// given the modules with each choice made, and the solver's word that `before` has no better one.
fn replay_settled(
    [before, after]: &[Module; 2],
    name: Symbol,
    shared: &Shared,
    witness: &Witness,
) -> Refuted<()> {
    let Some([old, new]) = &programs([before, after], shared) else { return Ok(()) };
    let (mut judge, surveys) =
        (Judge::new(old, new, None, &CompareOptions::default()), Survey::all(old, after, &[name]));
    let Some(input) = input_of(witness, &surveys[0], old) else { return Ok(()) };
    let Err(found) = judge.try_input(&surveys[0], &input, INPUT_STEPS) else {
        return Ok(());
    };
    let found = judge.counterexample(&surveys[0], &input, *found);
    let actual = format!(
        "{}, for some choice of what `undef` or `freeze` leaves open; before has no such choice",
        found.actual
    );
    Err(Counterexample { actual, ..found }.into())
}

/// `witness` as an input, unless it needs memory that no input can set.
fn input_of(witness: &Witness, survey: &Survey, program: &Program) -> Option<Input> {
    let knobs = &survey.entries[0].knobs;
    let mut spare = (survey.first_buffer..program.shared_slots).rev();
    let mut slots = Vec::new();
    for (index, object) in witness.objects.iter().enumerate() {
        let is_given_to = |arg: &Datum| matches!(*arg, Datum::Pointer(it, _) if it == index);
        slots.push(match (object.symbol, witness.args.iter().position(is_given_to)) {
            (Some(symbol), _) => program.image.slot_at(program.address(symbol))?,
            (None, Some(position)) => survey.first_buffer + knobs[position].buffer,
            (None, None) => {
                spare.next().filter(|slot| *slot + super::scene::NODES >= program.shared_slots)?
            }
        });
    }
    let arg = |datum: &Datum| match *datum {
        Datum::Bits(bits) => Arg::Bits(bits),
        Datum::Poison => Arg::Poison,
        Datum::Pointer(object, offset) => Arg::Object(slots[object], offset),
    };
    let mut objects = Vec::new();
    for (object, &slot) in witness.objects.iter().zip(&slots) {
        let is_fixed = object.symbol.is_some() && !survey.globals.contains(&slot);
        if is_fixed
            && !object.is_constant
            && !object.contents.is_empty()
            && slot >= program.shared_slots
        {
            return None;
        }
        let shape = object.symbol.is_none().then_some((
            object.address % PAGE,
            object.size,
            object.is_constant,
        ));
        let contents =
            object.contents.iter().map(|(offset, datum)| (*offset, arg(datum))).collect();
        objects.extend((!is_fixed).then_some(GivenObject { slot, shape, contents }));
    }
    let results =
        witness.results.iter().map(|(callee, result)| (*callee, result.iter().map(arg).collect()));
    Some(Input {
        calls: vec![Call { entry: 0, args: witness.args.iter().map(arg).collect() }],
        filling: Filling::Counting,
        given: Some(Rc::new(Given { objects, results: results.collect() })),
        ..Input::EMPTY
    })
}
