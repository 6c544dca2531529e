//! `!llvm.loop`.

use super::has_whole_graph;
use crate::{Block, Function, LoopHints, Table};

/// The metadata for the loops of a module: a node for each loop, and after those, for each hint.
pub(super) struct LoopNodes {
    first: usize,
    loops: Vec<LoopHints>,
}

impl LoopNodes {
    pub fn numbered_from(first: usize) -> LoopNodes {
        LoopNodes { first, loops: Vec::new() }
    }

    /// Adds the loops of `f`. Gives the node that the terminator of each latch is to name.
    pub fn add(&mut self, f: &Function) -> Table<Block, Option<usize>> {
        let mut nodes = Table::new();
        if !f.has_edge_hints() || !has_whole_graph(f) {
            return nodes;
        }
        let loops = f.back_edges();
        let mut closes: Table<Block, usize> = Table::new();
        loops.iter().flat_map(|(_, latches)| latches).for_each(|&latch| closes[latch] += 1);
        for (header, latches) in loops {
            // On a terminator that closes two loops, a node would speak of both.
            let hints = |&latch: &Block| match closes[latch] {
                1 => f.edge_hints(latch, header),
                _ => LoopHints::empty(),
            };
            let hints = latches.iter().map(hints).fold(LoopHints::all(), LoopHints::intersection);
            if !hints.is_empty() {
                latches
                    .into_iter()
                    .for_each(|latch| nodes[latch] = Some(self.first + self.loops.len()));
                self.loops.push(hints);
            }
        }
        nodes
    }

    /// The definitions of the nodes.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let used: LoopHints = self.loops.iter().copied().collect();
        let numbered = move || used.iter().zip(self.first + self.loops.len()..);
        let loops = (self.first..).zip(&self.loops).map(move |(node, &hints)| {
            let own = numbered().filter(|&(hint, _)| hints.contains(hint));
            let own = String::from_iter(own.map(|(_, node)| format!(", !{node}")));
            format!("!{node} = distinct !{{!{node}{own}}}\n")
        });
        loops.chain(numbered().map(|(hint, node)| {
            let name: String = hint.keywords().collect();
            let value = if hint == LoopHints::VECTORIZED { ", i32 1" } else { "" };
            format!("!{node} = !{{!\"{name}\"{value}}}\n")
        }))
    }
}
