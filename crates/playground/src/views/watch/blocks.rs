//! A step on the control-flow graph.

use whittle_draw::{Detail, Edge, Graph, Node, wrap};
use whittle_ir::{Function, Printer};
use whittle_pass::Shown;
use whittle_pass::backend::MFunction;

use super::Story;
use crate::{Language, html};

/// A longer note is wrapped after a comma.
const COLUMNS: usize = 40;

/// The characters that are kept for the note beside an instruction.
const BESIDE: usize = 9;

pub fn of_ir(story: &Story, original: &Function, step: usize) -> (String, usize) {
    let frame = &story.frames[step];
    let f = frame.place.as_ref().map_or(original, |(_, f)| f);
    let (printer, blocks, mut graph) = (Printer::new(f), f.blocks(), Graph::cfg(f, Detail::Names));
    let place = frame.place.as_ref().filter(|_| frame.subject.is_some()).map(|it| it.0);
    let has_notes = |is_kind: fn(Shown) -> bool| {
        frame.place.is_none() && story.frames[0].subject.is_some_and(is_kind)
    };

    for (node, &block) in graph.nodes.iter_mut().zip(&blocks) {
        node.current = place == Some(block);
        // Dominance is a matter of edges alone.
        for inst in f.insts_in(block).into_iter().filter(|_| story.algorithm != "domtree") {
            let mut line = printer.inst(inst).to_string().replace("\n  ", "").replace('\n', " ");
            if has_notes(|it| matches!(it, Shown::Inst(_)))
                && f.type_of(inst) != whittle_ir::Type::Void
            {
                let note = story.latest(step, inst.into()).and_then(|it| story.predicate(it));
                line += &format!(
                    " {} {:BESIDE$}",
                    if note.is_some() { ';' } else { ' ' },
                    note.unwrap_or_default()
                );
            }
            if frame.subject == Some(inst.into()) {
                node.marked.push(node.lines.len());
                node.current |= place.is_none();
            }
            node.lines.push(line);
        }
        if has_notes(|it| matches!(it, Shown::Block(_))) {
            annotate(node, block.into(), story, step);
        }
    }
    // Where the algorithm lists edges, all else has not been reached yet.
    if let Some((_, live)) = frame.lists.iter().find(|(title, _)| title.ends_with("edges")) {
        graph.nodes[1..].iter_mut().for_each(|node| node.faint = true);
        for edge in &mut graph.edges {
            edge.faint = !live.contains(&(blocks[edge.from], blocks[edge.to]).into());
            graph.nodes[edge.to].faint &= edge.faint;
        }
    }
    html::picture(&graph, Language::Llvm)
}

pub fn of_machine(story: &Story, f: &MFunction, step: usize) -> (String, usize) {
    let mut graph =
        Graph { title: format!("Control-flow graph of {}", f.name), ..Graph::default() };
    for (from, &block) in f.order.iter().enumerate() {
        let lines = f[block].insts.iter().map(|inst| f.show(inst)).collect();
        let mut node = Node { name: f.show_label(block), lines, ..Node::default() };
        annotate(&mut node, block.into(), story, step);
        graph.nodes.push(node);
        let targets = f
            .successors(block)
            .into_iter()
            .filter_map(|to| f.order.iter().position(|&it| it == to));
        graph.edges.extend(targets.map(|to| Edge { from, to, ..Edge::default() }));
    }
    html::picture(&graph, Language::Machine)
}

/// Puts what is known of `block` at the top of its box. It takes as much room at each step, so that
/// the picture holds still.
fn annotate(node: &mut Node, block: Shown, story: &Story, step: usize) {
    let wrapped = |text: String| wrap(format!("; {text}").split_inclusive(", "), COLUMNS, "; ");
    let ours = story.frames.iter().filter(|it| it.subject == Some(block));
    let all: Vec<_> = ours.filter_map(|it| story.predicate(it)).map(wrapped).collect();
    let mut note = story
        .latest(step, block)
        .and_then(|it| story.predicate(it))
        .map(wrapped)
        .unwrap_or_default();
    if story.frames[step].subject == Some(block) {
        (node.current, node.marked) = (true, (0..note.len()).collect());
    }
    note.resize(all.iter().map(Vec::len).max().unwrap_or(0), String::new());
    let width = all.iter().flatten().map(String::len).max().unwrap_or(0);
    node.lines.splice(..0, note.iter().map(|line| format!("{line:width$}")));
}
