//! How a dataflow problem is stated, the sets that most of them use, and the result of `dataflow`.

use std::cell::Cell;

use whittle_pass::*;

/// Which way facts flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the start of a block to its end, and on to its successors.
    Forward,
    /// From the end of a block to its start, and on to its predecessors.
    Backward,
}

/// A system of equations over the blocks of a function, whose unknowns are facts of the type `F`.
pub struct Problem<'a, F> {
    /// Which way the facts flow.
    pub direction: Direction,
    /// What flows into a block that has no neighbour to take facts from.
    pub boundary: F,
    /// What is taken to flow out of a block until it has been visited.
    pub guess: F,
    /// What is known where two paths join.
    pub meet: fn(&F, &F) -> F,
    /// What flows out of a block, given what flows in. Each call is one *visit*.
    pub transfer: &'a dyn Fn(Block, &F) -> F,
}

/// The facts of each reachable block. In either direction, `start` is the top of the block.
pub struct Solution<F> {
    /// Before the block's first instruction.
    pub start: Table<Block, F>,
    /// After its last.
    pub end: Table<Block, F>,
}

/// A solver for facts of the type `F`.
pub type Solve<F> = fn(&Function, &Problem<F>) -> Solution<F>;

/// A set of small numbers, with a bit for each. The default is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Set {
    /// The last of these is never `rest`, so that equal sets are `==`.
    words: Vec<u64>,
    /// Every later word: no bits, or all.
    rest: u64,
}

impl Set {
    /// No number.
    pub const EMPTY: Set = Set { words: Vec::new(), rest: 0 };
    /// Every number.
    pub const ALL: Set = Set { words: Vec::new(), rest: u64::MAX };

    /// Whether `number` is a member.
    pub fn contains(&self, number: usize) -> bool {
        self.word(number / 64) & (1 << (number % 64)) != 0
    }

    /// Makes `number` a member.
    pub fn insert(&mut self, number: usize) {
        if !self.contains(number) {
            self.words.resize(self.words.len().max(number / 64 + 1), self.rest);
            self.words[number / 64] |= 1 << (number % 64);
            self.trim();
        }
    }

    /// What is in either set.
    pub fn union(&self, other: &Set) -> Set {
        self.combine(other, |a, b| a | b)
    }

    /// What is in both.
    pub fn intersection(&self, other: &Set) -> Set {
        self.combine(other, |a, b| a & b)
    }

    /// What is in this set, and not in `other`.
    pub fn without(&self, other: &Set) -> Set {
        self.combine(other, |a, b| a & !b)
    }

    /// The members that are less than `limit`, from the lowest.
    pub fn below(&self, limit: usize) -> impl Iterator<Item = usize> {
        let busy = (0..limit.div_ceil(64)).filter(|&at| self.word(at) != 0);
        busy.flat_map(move |at| at * 64..limit.min(at * 64 + 64)).filter(|&it| self.contains(it))
    }

    /// Those of `items` whose places are members.
    pub fn pick<'a, T>(&self, items: &'a [T]) -> impl Iterator<Item = &'a T> {
        self.below(items.len()).map(|at| &items[at])
    }

    fn word(&self, at: usize) -> u64 {
        self.words.get(at).copied().unwrap_or(self.rest)
    }

    fn combine(&self, other: &Set, bits: impl Fn(u64, u64) -> u64) -> Set {
        let places = 0..self.words.len().max(other.words.len());
        let words = places.map(|at| bits(self.word(at), other.word(at))).collect();
        let mut set = Set { words, rest: bits(self.rest, other.rest) };
        set.trim();
        set
    }

    fn trim(&mut self) {
        while self.words.last() == Some(&self.rest) {
            self.words.pop();
        }
    }
}

/// The stores that can be reached, in reverse postorder. In a [`Set`], each goes by its place here.
pub fn stores(f: &Function) -> Vec<Inst> {
    f.reachable_insts().into_iter().filter(|&inst| matches!(f[inst], Op::Store { .. })).collect()
}

/// For each expression, the reachable instructions that compute it, in reverse postorder. They have
/// one operation and the same operands, but perhaps other flags. In a [`Set`], an expression goes by
/// its place here.
pub fn expressions(f: &Function) -> Vec<Vec<Inst>> {
    use Op::{Binary, Cast, FBinary, FCmp, FNeg, Gep, ICmp, Select};
    let mut found: OrderedMap<&Op, Vec<Inst>> = OrderedMap::default();
    for inst in f.reachable_insts() {
        if let Binary(..)
        | FBinary(..)
        | FNeg(_)
        | ICmp(..)
        | FCmp(..)
        | Cast(..)
        | Gep(_)
        | Select { .. } = f[inst]
        {
            found.entry(&f[inst]).or_default().push(inst);
        }
    }
    found.into_values().collect()
}

/// A solver, and what it has found to hold at the start of each block. What is not yet written is
/// `None`.
pub struct Dataflow {
    /// The solver itself, which is tried on [`Routes`].
    pub solve: Solve<Routes>,
    /// The [`stores`] that may not have been overwritten.
    pub reaching: Option<Table<Block, Set>>,
    /// The [`expressions`] that have surely been computed.
    pub available: Option<Table<Block, Set>>,
    /// The [`expressions`] that surely will be.
    pub anticipated: Option<Table<Block, Set>>,
}

/// A fact that is no set, about the paths along which facts come to a place. A solver cannot make
/// one but by the problem's own functions, so those can count its visits.
#[derive(Clone, PartialEq)]
pub struct Routes {
    /// The fewest instructions on a path from the boundary, or `usize::MAX` if there is none.
    shortest: usize,
    /// The highest number of a block on any path. Blocks count from 1, in the order of the text.
    highest: usize,
    /// Whether no path has a cycle.
    is_acyclic: bool,
}

impl Routes {
    /// Has `solve` find the routes of `f`, and adds its visits to `visits`.
    fn find(
        f: &Function,
        solve: Solve<Routes>,
        direction: Direction,
        visits: &Cell<u64>,
    ) -> Solution<Routes> {
        let numbers: OrderedMap<Block, usize> = f.blocks().into_iter().zip(1..).collect();
        let transfer = |block, routes: &Routes| {
            visits.set(visits.get() + 1);
            let shortest = routes.shortest.saturating_add(f.insts_in(block).len());
            Routes { shortest, highest: routes.highest.max(numbers[&block]), ..*routes }
        };
        let meet = |a: &Routes, b: &Routes| Routes {
            shortest: a.shortest.min(b.shortest),
            highest: a.highest.max(b.highest),
            is_acyclic: a.is_acyclic && b.is_acyclic,
        };
        let boundary = Routes { shortest: 0, highest: 0, is_acyclic: true };
        let guess = Routes { shortest: usize::MAX, highest: 0, is_acyclic: false };
        solve(f, &Problem { direction, boundary, guess, meet, transfer: &transfer })
    }

    fn show(&self) -> String {
        let shortest =
            if self.shortest == usize::MAX { "none".into() } else { self.shortest.to_string() };
        format!(
            "({shortest}, {}, {})",
            self.highest,
            if self.is_acyclic { "acyclic" } else { "cyclic" }
        )
    }
}

impl Analysis for Dataflow {
    fn slot() -> &'static str {
        "dataflow"
    }

    /// A store is called by its block and its place among the stores there, as in `entry#2`, and an
    /// expression by the first instruction that computes it.
    fn facts(&self, f: &Function) -> String {
        let (printer, blocks) = (Printer::new(f), f.reverse_postorder());
        let (stores, expressions) = (stores(f), expressions(f));
        let by_block = stores.chunk_by(|&a, &b| f.block_of(a) == f.block_of(b));
        let stores: Vec<String> = (by_block.flat_map(|stores| stores.iter().zip(1..)))
            .map(|(&store, place)| format!("{}#{place}", printer.block_name(f.block_of(store))))
            .collect();
        let expressions: Vec<String> =
            expressions.iter().map(|insts| printer.value(insts[0]).to_string()).collect();

        let mut text = String::new();
        for (title, sets, names) in [
            ("reaching", &self.reaching, &stores),
            ("available", &self.available, &expressions),
            ("anticipated", &self.anticipated, &expressions),
        ] {
            let Some(sets) = sets else { continue };
            for &block in &blocks {
                let members: Vec<&str> =
                    sets[block].below(names.len()).map(|it| &*names[it]).collect();
                text += &format!(
                    "{title}(%{}) = {{{}}}\n",
                    printer.block_name(block),
                    members.join(" ")
                );
            }
        }
        let visits = Cell::new(0);
        for (title, direction) in
            [("forward", Direction::Forward), ("backward", Direction::Backward)]
        {
            let routes = Routes::find(f, self.solve, direction, &visits);
            for &block in &blocks {
                let (start, end) = (routes.start[block].show(), routes.end[block].show());
                text += &format!("{title}(%{}) = {start} to {end}\n", printer.block_name(block));
            }
        }
        text + &format!("visits = {}\n", visits.get())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_with_the_same_members_are_equal() {
        let mut set = Set::EMPTY;
        [200, 3, 64].into_iter().for_each(|number| set.insert(number));
        assert_eq!(Vec::from_iter(set.below(200)), [3, 64]);
        assert_eq!(set.without(&set), Set::EMPTY);

        let mut others = Set::ALL.without(&set);
        assert!(others.contains(1000) && !others.contains(200));
        assert_eq!(others.intersection(&set), Set::EMPTY);
        set.below(1000).for_each(|number| others.insert(number));
        assert_eq!(others, Set::ALL);
    }
}
