//! `interference`, `dependences` and `cycles`.

use whittle_codegen::{Snapshot, Stage};
use whittle_draw::{Graph, Interference, Timetable};
use whittle_ir::{Module, OrderedMap, Symbol};

use super::machine::look_at_stages;
use super::{Figure, Result, misuse};
use crate::html::Pane;
use crate::{Language, Words};

/// The most instructions in a function that is drawn.
const MOST_INSTS: usize = 300;

/// Adds a row of pictures for each function.
pub fn diagrams(figure: &mut Figure, module: &Module, words: &Words) -> Result<()> {
    if !(words.interference || words.dependences || words.cycles) {
        return Ok(());
    }
    let mut rows = OrderedMap::<Symbol, Vec<_>>::default();
    for (function, pictures) in
        look_at_stages(module, words, |it| Some((it.code.name, draw(it, words))))?
    {
        rows.entry(function).or_default().extend(pictures);
    }
    for row in rows.into_values() {
        let row: Option<Vec<_>> = row.into_iter().collect();
        let row = row.ok_or_else(|| misuse("a function is too large to draw"))?;
        figure.results.extend(row.iter().map(|(_, text)| text.as_str()));
        figure.rows.push(row.into_iter().map(|(pane, _)| pane).collect());
    }
    Ok(())
}

/// The pictures that `words` ask for at this stage, each with its text. `None` is one too large.
fn draw(snapshot: Snapshot, words: &Words) -> Vec<Option<(Pane, String)>> {
    let (f, stage, language) = (snapshot.code, snapshot.stage, Language::Machine);
    let is_small = f.insts().count() <= MOST_INSTS;
    let mut pictures = Vec::new();
    if words.dependences && stage == Stage::Order {
        let picture = || (Pane::picture(&Graph::true_dependences(f), "", language), f.to_string());
        pictures.push(is_small.then(picture));
    }
    if words.cycles && matches!(stage, Stage::Order | Stage::Schedule) {
        let suffix = if stage == Stage::Schedule { ", scheduled" } else { "" };
        pictures.push(
            is_small.then(|| (Pane::picture(&Timetable::of(f), suffix, language), f.timetable())),
        );
    }
    if words.interference && stage.needs_allocator() {
        let graph = Interference::of(snapshot);
        pictures.push(graph.map(|graph| (Pane::picture(&graph, "", language), snapshot.listing())));
    }
    pictures
}
