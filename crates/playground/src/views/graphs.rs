//! `cfg`, `domtree` and `callgraph`.

use whittle_draw::{Detail, Graph};
use whittle_ir::{Function, OrderedSet, Symbol};

use super::{Figure, Result, Version, no_function};
use crate::html::Pane;
use crate::{Language, Words};

/// The most boxes of one kind of picture, and the most instructions in them. More would hold up the
/// page, and could not be read.
const BOXES: usize = 400;
pub(super) const INSTRUCTIONS: usize = 1000;

type Draw<'a> = &'a dyn Fn(&Function) -> Graph;

/// Adds the graphs of each function. Those that are best compared share a row: before and after if
/// there are both, or else the two kinds.
pub fn graphs(figure: &mut Figure, versions: &[Version], words: &Words) -> Result<()> {
    let focus = figure.focus;
    let most = |measure: fn(&Function) -> usize| {
        let total = |version: &Version| {
            version.module.definitions().filter(|f| focus.includes(f.name())).map(measure).sum()
        };
        versions.iter().map(total).fold(0, usize::max)
    };
    let is_brief = words.brief || most(Function::inst_count) > INSTRUCTIONS;
    let detail = if is_brief { Detail::Names } else { Detail::Code };
    let kinds: [(_, Draw); 2] =
        [(&words.cfg, &|f| Graph::cfg(f, detail)), (&words.domtree, &Graph::dominator_tree)];
    let functions = versions.iter().flat_map(|version| version.module.definitions());
    let names: OrderedSet<Symbol> = functions.map(Function::name).collect();
    for name in words.cfg.iter().chain(&words.domtree) {
        if !name.is_empty() && !names.contains(&Symbol::new(name)) {
            return Err(no_function(name));
        }
    }
    if words.callgraph {
        let pane = |version: &Version| match Graph::call_graph(version.module) {
            graph if graph.nodes.len() > BOXES => Pane::too_large(BOXES, "functions"),
            graph => Pane::picture(&graph, version.suffix, Language::Llvm),
        };
        figure.rows.push(versions.iter().map(pane).collect());
    }
    if words.cfg.iter().chain(&words.domtree).any(String::is_empty)
        && most(|f| f.blocks().len()) > BOXES
    {
        figure.rows.push(vec![Pane::too_large(BOXES, "blocks")]);
        return Ok(());
    }
    for name in names {
        let is_wanted = |it: &String| it.is_empty() && focus.includes(name) || it == name.as_str();
        let mut rows: Vec<Vec<Pane>> = Vec::new();
        for (wanted, draw) in kinds {
            if wanted.as_ref().is_some_and(is_wanted) {
                let pane = |version: &Version| {
                    let f = version.module.functions.get(&name).filter(|f| !f.is_declaration())?;
                    Some(Pane::picture(&draw(f), version.suffix, Language::Llvm))
                };
                rows.push(versions.iter().filter_map(pane).collect());
            }
        }
        if versions.len() == 1 && rows.len() > 1 {
            rows = vec![rows.into_iter().flatten().collect()];
        }
        figure.rows.append(&mut rows);
    }
    Ok(())
}
