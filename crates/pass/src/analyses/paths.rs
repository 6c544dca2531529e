//! Searching every path that leads to or from an access of memory.

use std::cell::Cell;

use crate::{
    Block, DomTree, Function, Inst, Location, Op, OrderedSet, Table, Value, may_touch_memory,
};

/// How many instructions and edges one search may pass. It is what keeps a pass that searches from
/// every load or store linear.
const BUDGET: usize = 600;

/// The same, once the searches of one pass have gone far too often for the size of the function.
const SMALL_BUDGET: usize = 60;

/// What an instruction means to a search of [`Paths`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Nothing: the search goes on past it.
    Nothing,
    /// It is what the search is for, and this path ends here.
    Found,
    /// It spoils the whole search.
    Blocked,
}

/// Follows all paths from one instruction, and shows a closure what may touch memory on the way.
///
/// A search is about one location. It gives up rather than go round a loop in which that location
/// moves, so all that [`Aliases`](crate::Aliases) says about it on the way holds. It also gives up
/// when it has gone far. Instructions may change between searches, but blocks and edges may not.
pub struct Paths<'a> {
    dominators: &'a DomTree,
    /// Where each block is in reverse postorder. Only an edge that closes a loop does not go up.
    positions: Table<Block, usize>,
    /// What is left of the steps that all searches together may take with the full budget.
    spare: Cell<usize>,
}

impl<'a> Paths<'a> {
    /// Prepares to search `f`, of which `dominators` is the tree.
    pub fn new(f: &Function, dominators: &'a DomTree) -> Self {
        let positions = f.reverse_postorder().into_iter().zip(0..).collect();
        Paths { dominators, positions, spare: Cell::new(200_000 + 20 * f.inst_count()) }
    }

    /// What `look` finds on the way back from `start`, if it finds something on every path. No
    /// block has two finds.
    ///
    /// Loads that come before `start` only by way of a loop are not shown: a pass that goes from
    /// top to bottom has yet to decide whether they stay.
    pub fn backward(
        &self,
        f: &Function,
        start: Inst,
        location: Location,
        mut look: impl FnMut(Inst) -> Clue,
    ) -> Option<Vec<Inst>> {
        let (home, base) = (f.block_of(start), location.base(f));
        let mut search = Search::new(&self.spare);
        let mut next = Some((home, f.previous(start), false));
        while let Some((block, last, is_later)) = next {
            let insts = std::iter::successors(last, |&inst| f.previous(inst));
            let is_open = search.scan(insts, |inst| match &f[inst] {
                // Nothing can be known of an address before it exists.
                _ if base == inst.into() => Clue::Blocked,
                Op::Load { access, .. } if is_later && access.is_plain() => Clue::Nothing,
                op if may_touch_memory(op) => look(inst),
                _ => Clue::Nothing,
            })?;
            if is_open {
                if block == f.entry() {
                    return None;
                }
                search.spend(f.predecessor_count(block))?;
                for from in f
                    .predecessors(block)
                    .into_iter()
                    .filter(|&from| self.dominators.is_reachable(from))
                {
                    self.check_edge(f, from, block, location)?;
                    search.blocks.insert(from);
                }
            }
            let is_later = |block| self.positions[block] >= self.positions[home];
            next = search
                .next_block()
                .map(|block| (block, Some(f.terminator(block)), is_later(block)));
        }
        Some(search.found)
    }

    /// What `look` finds on the way on from `start`, if nothing blocks any path. It is also shown
    /// each `ret`, and `start` itself if a loop leads back there. A path may end with no find.
    pub fn forward(
        &self,
        f: &Function,
        start: Inst,
        location: Location,
        mut look: impl FnMut(Inst) -> Clue,
    ) -> Option<Vec<Inst>> {
        let mut search = Search::new(&self.spare);
        let mut next = Some((f.block_of(start), f.next(start)));
        while let Some((block, first)) = next {
            let insts = std::iter::successors(first, |&inst| f.next(inst));
            let is_open = search.scan(insts, |inst| {
                let is_shown = may_touch_memory(&f[inst]) || matches!(f[inst], Op::Return(_));
                if is_shown { look(inst) } else { Clue::Nothing }
            })?;
            if is_open {
                for to in f[f.terminator(block)].targets() {
                    search.spend(1)?;
                    self.check_edge(f, block, to, location)?;
                    search.blocks.insert(to);
                }
            }
            next = search.next_block().map(|block| (block, f.first_in(block)));
        }
        Some(search.found)
    }

    /// `None` if `location` may be somewhere else after this edge than it was before.
    fn check_edge(&self, f: &Function, from: Block, to: Block, location: Location) -> Option<()> {
        const DEPTH: usize = 3;
        let closes_loop = self.positions[from] >= self.positions[to];
        (!closes_loop || self.is_fixed(f, location.pointer, to, DEPTH)).then_some(())
    }

    /// Whether `value` is computed before the loop at `header`, or is an address made of such.
    fn is_fixed(&self, f: &Function, value: Value, header: Block, depth: usize) -> bool {
        let Value::Inst(inst) = value else { return true };
        let block = f.block_of(inst);
        let is_fixed = |operand| self.is_fixed(f, operand, header, depth - 1);
        (block != header && self.dominators.dominates(block, header))
            || (depth > 0 && matches!(f[inst], Op::Gep(_)) && f[inst].operands().all(is_fixed))
    }
}

/// The state of one search. A method that gives `None` ends it.
struct Search<'a> {
    budget: usize,
    spare: &'a Cell<usize>,
    /// The blocks to scan, of which the first `scanned` have been.
    blocks: OrderedSet<Block>,
    scanned: usize,
    found: Vec<Inst>,
}

impl Search<'_> {
    fn new(spare: &Cell<usize>) -> Search<'_> {
        let budget = spare.get().clamp(SMALL_BUDGET, BUDGET);
        Search { budget, spare, blocks: OrderedSet::default(), scanned: 0, found: Vec::new() }
    }

    /// Says whether the path goes on after `insts`.
    fn scan(
        &mut self,
        insts: impl Iterator<Item = Inst>,
        mut look: impl FnMut(Inst) -> Clue,
    ) -> Option<bool> {
        for inst in insts {
            self.spend(1)?;
            match look(inst) {
                Clue::Nothing => {}
                Clue::Blocked => return None,
                Clue::Found => {
                    self.found.push(inst);
                    return Some(false);
                }
            }
        }
        Some(true)
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(steps)?;
        self.spare.set(self.spare.get().saturating_sub(steps));
        Some(())
    }

    fn next_block(&mut self) -> Option<Block> {
        self.scanned += 1;
        self.blocks.get_index(self.scanned - 1).copied()
    }
}
