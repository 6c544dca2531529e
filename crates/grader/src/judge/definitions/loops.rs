use std::collections::BTreeSet;

use whittle_ir::{Block, Dominators, Function, Printer};

use crate::search::reachable;

/// Finds each loop by itself, and the nesting by comparing them.
pub fn facts(f: &Function) -> Vec<String> {
    let (loops, printer) = (Loop::all(f), Printer::new(f));
    let name = |block| format!("%{}", printer.block_name(block));

    let mut facts = Vec::new();
    for this @ Loop { header, latches, blocks } in &loops {
        let around = loops.iter().filter(|l| l.header != *header && l.blocks.is_superset(blocks));
        let parent = around.min_by_key(|l| l.blocks.len()).map(|l| l.header);
        for (fact, blocks) in [
            ("loop", blocks.clone()),
            ("latches", latches.clone()),
            ("exits", this.exits(f).into_iter().map(|(_, to)| to).collect()),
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
    pub fn all(f: &Function) -> Vec<Loop> {
        let dominators = Dominators::of(f);
        f.blocks().into_iter().filter_map(|header| Loop::at(f, &dominators, header)).collect()
    }

    /// The edges that leave it.
    pub fn exits(&self, f: &Function) -> Vec<(Block, Block)> {
        let edges = |&from: &Block| f.successors(from).into_iter().map(move |to| (from, to));
        self.blocks.iter().flat_map(edges).filter(|(_, to)| !self.blocks.contains(to)).collect()
    }

    /// The header, and whatever reaches a back edge to it without going through it.
    fn at(f: &Function, dominators: &Dominators, header: Block) -> Option<Loop> {
        let predecessors =
            |block| f.predecessors(block).into_iter().filter(|&from| dominators.is_reachable(from));
        let latches: BTreeSet<Block> =
            predecessors(header).filter(|&from| dominators.dominates(header, from)).collect();
        let back = |block| predecessors(block).filter(|_| block != header).collect();
        let blocks = reachable(latches.iter().copied().chain([header]), back);
        (!latches.is_empty()).then_some(Loop { header, latches, blocks })
    }
}
