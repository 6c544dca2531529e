//! The result of `loops`.

use std::fmt::Write;
use std::ops::Range;

use crate::{
    Analysis, Block, FnFlags, Function, Id, Inst, LoopHints, OrderedSet, Printer, Table, Value,
};

/// A natural loop. It is known by its header, so it means the same after the loops are found again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loop(Block);

impl Loop {
    /// The one block through which the loop is entered. It dominates all the others.
    pub fn header(self) -> Block {
        self.0
    }
}

impl Id for Loop {
    fn index(self) -> usize {
        self.0.index()
    }
}

/// What the `loops` exercise finds out. Each loop is named by its header.
#[derive(Clone, Debug, Default)]
pub struct Nesting {
    /// The smallest loop that each block is in. For a header, that is its own.
    pub innermost: Table<Block, Option<Block>>,
    /// For each header, the smallest other loop that it is in.
    pub parents: Table<Block, Option<Block>>,
}

/// The natural loops of a function. Any two are apart, or one is inside the other.
///
/// A cycle with several ways in is no natural loop, and nor is one that cannot be reached. So a
/// block that is in no loop may still run many times. A method that takes the function reads the
/// edges that it has now.
pub struct Loops {
    nesting: Nesting,
    /// The reachable blocks, in an order that keeps those of each loop together.
    order: Vec<Block>,
    positions: Table<Block, Option<usize>>,
    /// Each loop comes before those inside it.
    all: Vec<Loop>,
    details: Table<Loop, Details>,
}

#[derive(Clone, Default)]
struct Details {
    /// Where its blocks are in `order`.
    blocks: Range<usize>,
    children: Vec<Loop>,
    depth: usize,
}

impl Loops {
    /// The loops of `f` that `nesting` describes.
    ///
    /// # Panics
    /// If it puts a block in a loop that the block cannot be in.
    #[track_caller]
    pub fn new(f: &Function, nesting: Nesting) -> Loops {
        let blocks = f.reverse_postorder();
        nesting.check(f, &blocks);
        let mut sizes: Table<Block, usize> = Table::filled_with(1);
        for &block in blocks.iter().rev() {
            if let Some(header) = nesting.around(block) {
                sizes[header] += sizes[block];
            }
        }

        // Reverse postorder, but each header takes room for its whole loop.
        let (mut order, mut positions) = (blocks.clone(), Table::new());
        let (mut all, mut details) = (Vec::new(), Table::<Loop, Details>::new());
        let (mut next_outside, mut next_in) = (0, Table::<Block, usize>::new());
        for block in blocks {
            let around = nesting.around(block);
            let next = around.map_or(&mut next_outside, |header| &mut next_in[header]);
            let room = *next..*next + sizes[block];
            *next = room.end;
            (order[room.start], positions[block]) = (block, Some(room.start));
            if nesting.is_header(block) {
                next_in[block] = room.start + 1;
                let depth = around.map_or(0, |header| details[Loop(header)].depth) + 1;
                details[Loop(block)] = Details { blocks: room, children: Vec::new(), depth };
                if let Some(header) = around {
                    details[Loop(header)].children.push(Loop(block));
                }
                all.push(Loop(block));
            }
        }
        Loops { nesting, order, positions, all, details }
    }

    /// Whether there are no loops.
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Every loop, each before the loops that are inside it.
    pub fn outer_first(&self) -> Vec<Loop> {
        self.all.clone()
    }

    /// Every loop, each after the loops that are inside it, and otherwise from top to bottom.
    pub fn inner_first(&self) -> Vec<Loop> {
        let mut all = self.outer_first();
        all.sort_by_key(|&l| (self.details[l].blocks.end, self.details[l].blocks.len()));
        all
    }

    /// The smallest loop that `block` is in.
    pub fn innermost(&self, block: Block) -> Option<Loop> {
        self.nesting.innermost[block].map(Loop)
    }

    /// Whether `block` is the header of a loop.
    pub fn is_header(&self, block: Block) -> bool {
        self.nesting.is_header(block)
    }

    /// How many loops `block` is in. The depth of a loop is that of its header.
    pub fn depth(&self, block: Block) -> usize {
        self.innermost(block).map_or(0, |l| self.details[l].depth)
    }

    /// The smallest other loop that `l` is inside.
    pub fn parent(&self, l: Loop) -> Option<Loop> {
        self.nesting.parents[l.header()].map(Loop)
    }

    /// The loops whose parent is `l`.
    pub fn children(&self, l: Loop) -> &[Loop] {
        &self.details[l].children
    }

    /// The blocks of `l` and of the loops inside it. The header is first, and each block comes after
    /// all of its predecessors but those that close a cycle.
    pub fn blocks(&self, l: Loop) -> &[Block] {
        &self.order[self.details[l].blocks.clone()]
    }

    /// The instructions of those [`blocks`](Self::blocks), in order.
    pub fn insts(&self, f: &Function, l: Loop) -> Vec<Inst> {
        self.blocks(l).iter().flat_map(|&block| f.insts_in(block)).collect()
    }

    /// Whether `block` is in `l`, or in a loop inside it, in O(1).
    pub fn contains(&self, l: Loop, block: Block) -> bool {
        self.positions[block].is_some_and(|position| self.details[l].blocks.contains(&position))
    }

    /// Whether an instruction in `l` computes `value`. If not, it is the same in every iteration.
    pub fn defines(&self, f: &Function, l: Loop, value: impl Into<Value>) -> bool {
        value.into().as_inst().is_some_and(|inst| self.contains(l, f.block_of(inst)))
    }

    /// The blocks of `l` that have an edge back to its header.
    pub fn latches(&self, f: &Function, l: Loop) -> Vec<Block> {
        f.predecessors(l.header()).into_iter().filter(|&from| self.contains(l, from)).collect()
    }

    /// The block that always runs just before `l` is entered, and at no other time, if there is one.
    pub fn preheader(&self, f: &Function, l: Loop) -> Option<Block> {
        let mut outside = f.predecessors(l.header());
        outside.retain(|&from| !self.contains(l, from));
        let [only] = outside[..] else { return None };
        f[f.terminator(only)].targets().all(|to| to == l.header()).then_some(only)
    }

    /// The hints that all the back edges of `l` have.
    pub fn hints(&self, f: &Function, l: Loop) -> LoopHints {
        let on_edges = self.latches(f, l).into_iter().map(|latch| f.edge_hints(latch, l.header()));
        on_edges.reduce(LoopHints::intersection).unwrap_or_default()
    }

    /// Whether it is undefined behaviour for `l` to go round for ever without any effect. The loop
    /// may say so, or the function.
    pub fn must_progress(&self, f: &Function, l: Loop) -> bool {
        f.attrs.flags.contains(FnFlags::MUSTPROGRESS)
            || self.hints(f, l).contains(LoopHints::MUSTPROGRESS)
    }

    /// The edges that leave `l`, each as `(from, to)`.
    pub fn exits(&self, f: &Function, l: Loop) -> Vec<(Block, Block)> {
        let edges_from = |&from: &Block| f.successors(from).into_iter().map(move |to| (from, to));
        let edges = self.blocks(l).iter().flat_map(edges_from);
        edges.filter(|&(_, to)| !self.contains(l, to)).collect()
    }

    /// The blocks outside `l` that it has an edge to, each once.
    pub fn exit_blocks(&self, f: &Function, l: Loop) -> Vec<Block> {
        let blocks: OrderedSet<Block> = self.exits(f, l).into_iter().map(|(_, to)| to).collect();
        blocks.into_iter().collect()
    }
}

impl Nesting {
    fn is_header(&self, block: Block) -> bool {
        self.innermost[block] == Some(block)
    }

    /// The header of the smallest loop that `block` is in, but is not the header of.
    fn around(&self, block: Block) -> Option<Block> {
        if self.is_header(block) { self.parents[block] } else { self.innermost[block] }
    }

    /// Explains the mistakes from which no tree of loops can be built.
    #[track_caller]
    fn check(&self, f: &Function, reverse_postorder: &[Block]) {
        let ranks: Table<Block, Option<usize>> =
            reverse_postorder.iter().copied().zip((0..).map(Some)).collect();
        for block in f.blocks() {
            let Some(header) = self.around(block).or(self.innermost[block]) else { continue };
            let reason = if ranks[block].is_none() {
                "no path from the entry reaches it"
            } else if !self.is_header(header) {
                "that is not marked as a header, by being its own innermost loop"
            } else if self.parents[block] == Some(block) {
                "no loop is its own parent"
            } else if ranks[header] > ranks[block] {
                "it can be reached without going through that header"
            } else {
                continue;
            };
            let printer = Printer::new(f);
            let (block, header) = (printer.block_name(block), printer.block_name(header));
            panic!("`%{block}` cannot be in the loop of `%{header}`: {reason}");
        }
    }
}

impl Analysis for Loops {
    fn slot() -> &'static str {
        "loops"
    }

    fn version(f: &Function) -> u64 {
        f.graph_version()
    }

    fn facts(&self, f: &Function) -> String {
        let printer = Printer::new(f);
        let name = |block| format!("%{}", printer.block_name(block));
        let mut facts = String::new();
        for l in f.blocks().into_iter().filter(|&block| self.is_header(block)).map(Loop) {
            let lines = [
                ("loop", self.blocks(l).to_vec()),
                ("latches", self.latches(f, l)),
                ("exits", self.exit_blocks(f, l)),
                ("parent", Vec::from_iter(self.parent(l).map(Loop::header))),
            ];
            for (fact, blocks) in lines.into_iter().filter(|(_, blocks)| !blocks.is_empty()) {
                let mut names: Vec<String> = blocks.into_iter().map(name).collect();
                names.sort();
                _ = writeln!(facts, "{fact}({}) = {}", name(l.header()), names.join(" "));
            }
        }
        facts
    }
}
