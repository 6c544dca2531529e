//! `watch`: the frames that a solution makes as it runs, each on a picture.

mod blocks;
mod registers;
mod story;

use whittle_codegen::{Snapshot, Stage, Step};
use whittle_ir::{Function, Module};
use whittle_pass::{Cache, Context, Frame, Slot};

use self::story::Story;
use super::machine::look_at_stages;
use super::{Figure, Result, misuse};
use crate::Words;
use crate::html::Pane;

/// The most instructions that are watched. Each frame draws them all.
const INSTRUCTIONS: usize = 300;

/// Adds a pane of steps for each function.
pub fn watch(figure: &mut Figure, module: &Module, words: &Words) -> Result<()> {
    let Some(algorithm) = words.watch else { return Ok(()) };
    if module.inst_count() > INSTRUCTIONS {
        figure.rows.push(vec![Pane::too_large(INSTRUCTIONS, "instructions")]);
        return Ok(());
    }
    let slots = whittle::slots();
    let shown = match slots.get(algorithm) {
        None => return Err(misuse(format!("the solution of `{algorithm}` is withheld"))),
        Some(&Slot::Step(step)) => look_at_stages(module, words, |snapshot| {
            (snapshot.stage == Stage::Liveness)
                .then(|| in_back_end(algorithm, step, snapshot, words))
        })?,
        Some(slot) => {
            let show = |f| {
                on_ir(algorithm, slot, f, &Context::new(module, &slots, &Cache::default()), words)
            };
            module.definitions().map(show).collect()
        }
    };
    for (pane, text) in shown {
        figure.rows.push(vec![pane]);
        figure.results += &text;
    }
    Ok(())
}

fn on_ir(
    algorithm: &'static str,
    slot: &Slot,
    f: &Function,
    cx: &Context,
    words: &Words,
) -> (Pane, String) {
    let mut result = f.clone();
    let frames = Frame::record(algorithm, || match slot {
        // To list its facts, an analysis may run again.
        Slot::Analysis(analyze) => drop(analyze(f, cx)),
        _ => drop(slot.run(&mut result, cx)),
    });
    let mut story = Story::of_ir(algorithm, f, frames);
    story.end_with(result);
    story.pane(words, |step| blocks::of_ir(&story, f, step))
}

/// Runs `step` on a copy of what the back end has found to be live.
fn in_back_end(
    algorithm: &'static str,
    step: Step,
    snapshot: Snapshot,
    words: &Words,
) -> (Pane, String) {
    let f = snapshot.code;
    match (step, snapshot.liveness) {
        (Step::Liveness(run), _) => {
            let story = Story::of_machine(algorithm, f, Frame::record(algorithm, || drop(run(f))));
            story.pane(words, |step| blocks::of_machine(&story, f, step))
        }
        (Step::Allocate(run), Some(liveness)) => {
            registers::watch(algorithm, run, snapshot, liveness, words)
        }
        _ => unreachable!("no other step is watched"),
    }
}
