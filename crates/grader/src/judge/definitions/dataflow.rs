//! The meet over all paths. Each fact is settled by a search for a path that bears it out or
//! refutes it, one instruction at a time, with no equations and no sets of facts.

use std::collections::{BTreeMap, BTreeSet};

use whittle_ir::{Block, Function, Inst, Op, OrderedMap, Printer, Value};

use crate::judge::Fault;
use crate::judge::paths::is_expression;
use crate::search::reachable;

/// The first of the `claimed` facts that is wrong. They may leave out any of the three problems,
/// since each has a step of its own.
pub fn fault(f: &Function, claimed: &[String]) -> Option<Fault> {
    let (printer, blocks) = (Printer::new(f), f.reverse_postorder());
    let insts = || blocks.iter().flat_map(|&block| f.insts_in(block));
    let first = |block| f.insts_in(block)[0];
    let steps = insts().flat_map(|inst| {
        let next = f.next(inst).into_iter().chain(f[inst].targets().map(first));
        next.map(move |next| (inst, next))
    });
    let (onward, back) = Graph::both_ways(steps);

    // Each store or expression, with the instructions just before which it holds.
    let (mut reaching, mut available, mut anticipated) = (Vec::new(), Vec::new(), Vec::new());
    for &block in &blocks {
        let stores = f.insts_in(block).into_iter().filter(|&it| matches!(f[it], Op::Store { .. }));
        for (store, place) in stores.zip(1..) {
            let reached = onward.search(onward.next(store), |other| !overwrites(f, other, store));
            reaching.push((format!("{}#{place}", printer.block_name(block)), reached));
        }
    }
    let mut expressions = OrderedMap::default();
    for inst in insts().filter(|&inst| is_expression(&f[inst])) {
        expressions.entry(&f[inst]).or_insert(inst);
    }
    let starts: BTreeSet<Inst> = blocks.iter().copied().map(first).collect();
    let exits: Vec<Inst> = insts().filter(|&inst| onward.next(inst).is_empty()).collect();
    for (op, inst) in expressions {
        let name = printer.value(inst).to_string();
        let operands: Vec<Inst> = op.operands().filter_map(Value::as_inst).collect();
        let fresh = operands.iter().flat_map(|&it| onward.next(it)).chain([first(f.entry())]);
        let lacking = onward.search(fresh, |other| f[other] != *op);
        available.push((name.clone(), &starts - &lacking));
        let mut missing = back.search([&operands[..], &exits].concat(), |other| f[other] != *op);
        missing.retain(|&other| f[other] != *op);
        anticipated.push((name, &starts - &missing));
    }

    let mut expected = Vec::new();
    for (title, members) in
        [("reaching", reaching), ("available", available), ("anticipated", anticipated)]
    {
        if claimed.iter().any(|fact| fact.starts_with(title)) {
            expected.extend(blocks.iter().map(|&block| {
                let holding = members.iter().filter(|(_, places)| places.contains(&first(block)));
                let names: Vec<&str> = holding.map(|(name, _)| name.as_str()).collect();
                format!("{title}(%{}) = {{{}}}", printer.block_name(block), names.join(" "))
            }));
        }
    }
    expected.extend(routes(f));
    let wrong = expected.into_iter().zip(claimed).find(|(fact, claim)| fact != *claim)?;
    Some(Fault::Facts { expected: vec![wrong.0], actual: vec![wrong.1.clone()] })
}

/// The visits that the solver made for all the functions whose facts are in `text`.
pub fn visits(text: &str) -> u64 {
    text.lines().filter_map(|line| line.strip_prefix("  visits = ")?.parse::<u64>().ok()).sum()
}

fn overwrites(f: &Function, later: Inst, store: Inst) -> bool {
    let place = |inst: Inst| match f[inst] {
        Op::Store { address: Value::Inst(at), .. } if f.block_of(at) != f.entry() => None,
        Op::Store { address, value, .. } => Some((address, f.type_of(value))),
        _ => None,
    };
    place(store).is_some() && place(later) == place(store)
}

/// The lines for the problem on which the solver itself is tried.
fn routes(f: &Function) -> Vec<String> {
    let (printer, blocks) = (Printer::new(f), f.reverse_postorder());
    let numbers: BTreeMap<Block, usize> = f.blocks().into_iter().zip(1..).collect();
    let edges =
        blocks.iter().flat_map(|&from| f[f.terminator(from)].targets().map(move |to| (from, to)));
    let (onward, back) = Graph::both_ways(edges);
    let mut lines = Vec::new();
    for (title, along, against) in [("forward", &onward, &back), ("backward", &back, &onward)] {
        let behind: BTreeMap<Block, BTreeSet<Block>> =
            blocks.iter().map(|&it| (it, against.search(against.next(it), |_| true))).collect();
        // Dijkstra's algorithm, from the boundary.
        let boundary = blocks.iter().filter(|it| behind[it].is_empty());
        let mut nearest: BTreeSet<(usize, Block)> = boundary.map(|&block| (0, block)).collect();
        let mut shortest = BTreeMap::new();
        while let Some((length, block)) = nearest.pop_first() {
            shortest.entry(block).or_insert_with(|| {
                let length_after = length + f.insts_in(block).len();
                nearest.extend(along.next(block).into_iter().map(|next| (length_after, next)));
                length
            });
        }
        for block in &blocks {
            let highest = behind[block].iter().map(|it| numbers[it]).max().unwrap_or(0);
            let is_cyclic = behind[block].iter().any(|it| behind[it].contains(it));
            let show = |more: usize, highest: usize| {
                let length =
                    shortest.get(block).map_or("none".into(), |it| (it + more).to_string());
                format!("({length}, {highest}, {})", if is_cyclic { "cyclic" } else { "acyclic" })
            };
            let input = show(0, highest);
            let output = show(f.insts_in(*block).len(), highest.max(numbers[block]));
            let (start, end) = if title == "forward" { (input, output) } else { (output, input) };
            lines.push(format!("{title}(%{}) = {start} to {end}", printer.block_name(*block)));
        }
    }
    lines
}

struct Graph<T>(BTreeMap<T, Vec<T>>);

impl<T: Copy + Ord> Graph<T> {
    /// The graph with these edges, and the one with each turned round.
    fn both_ways(edges: impl Iterator<Item = (T, T)>) -> (Self, Self) {
        let (mut onward, mut back) = (Graph(BTreeMap::new()), Graph(BTreeMap::new()));
        for (from, to) in edges {
            onward.0.entry(from).or_default().push(to);
            back.0.entry(to).or_default().push(from);
        }
        (onward, back)
    }

    fn next(&self, node: T) -> Vec<T> {
        self.0.get(&node).cloned().unwrap_or_default()
    }

    /// All that a path from `starts` comes to, if it goes on only through what `lets_by`.
    fn search(
        &self,
        starts: impl IntoIterator<Item = T>,
        lets_by: impl Fn(T) -> bool,
    ) -> BTreeSet<T> {
        reachable(starts, |node| if lets_by(node) { self.next(node) } else { Vec::new() })
    }
}
