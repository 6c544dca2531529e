use std::collections::BTreeSet;

use whittle_ir::{Block, Dominators, Function, Printer};

/// Finds each loop by itself, and the nesting by comparing them.
pub fn facts(f: &Function) -> Vec<String> {
    let (dominators, printer) = (Dominators::of(f), Printer::new(f));
    let name = |block| format!("%{}", printer.block_name(block));
    let loops: Vec<Loop> =
        f.blocks().into_iter().filter_map(|header| Loop::at(f, &dominators, header)).collect();

    let mut facts = Vec::new();
    for Loop { header, latches, blocks } in &loops {
        let exits = blocks.iter().flat_map(|&block| f.successors(block));
        let around = loops.iter().filter(|l| l.header != *header && l.blocks.is_superset(blocks));
        let parent = around.min_by_key(|l| l.blocks.len()).map(|l| l.header);
        for (fact, blocks) in [
            ("loop", blocks.clone()),
            ("latches", latches.clone()),
            ("exits", exits.filter(|to| !blocks.contains(to)).collect()),
            ("parent", parent.into_iter().collect()),
        ] {
            let mut names: Vec<String> = blocks.into_iter().map(name).collect();
            names.sort();
            if !names.is_empty() {
                facts.push(format!("{fact}({}) = {}", name(*header), names.join(" ")));
            }
        }
    }
    facts
}

pub struct Loop {
    pub header: Block,
    pub latches: BTreeSet<Block>,
    pub blocks: BTreeSet<Block>,
}

impl Loop {
    /// The header, and whatever reaches a back edge to it without going through it.
    pub fn at(f: &Function, dominators: &Dominators, header: Block) -> Option<Loop> {
        let predecessors =
            |block| f.predecessors(block).into_iter().filter(|&from| dominators.is_reachable(from));
        let latches: BTreeSet<Block> =
            predecessors(header).filter(|&from| dominators.dominates(header, from)).collect();
        let mut blocks = BTreeSet::from([header]);
        let mut stack = Vec::from_iter(latches.clone());
        while let Some(block) = stack.pop() {
            if blocks.insert(block) {
                stack.extend(predecessors(block));
            }
        }
        (!latches.is_empty()).then_some(Loop { header, latches, blocks })
    }
}
