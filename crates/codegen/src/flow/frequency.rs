//! Guesses how often each block runs.
//!
//! Each branch gets a chance, and one call's worth of control flows along the edges. A loop that
//! goes round again with chance `p` multiplies what enters it by `1 / (1 - p)`.

use whittle_ir::Table;

use super::nest::Nest;
use crate::mir::{Kind, Lists, MBlock, MFunction};

/// The chance of a branch out of a loop.
const LEAVES_LOOP: f32 = 1.0 / 32.0;
/// The chance of a branch to a call, which is often the slow way round.
const CALLS: f32 = 1.0 / 4.0;
/// The chance of a branch to code that never returns, which most likely reports an error.
const GIVES_UP: f32 = 1.0 / 4096.0;
/// A chance below this is no guess: the program has said so.
const RARE: f32 = 1.0 / 100.0;
/// Only so many levels of loops count, from the inside, which bounds both the time and the numbers.
const LEVELS: u32 = 12;
/// Every block counts for something.
const LEAST: f32 = 1e-9;

/// For each block, the blocks that lead to it, with the chance that each does.
type Arrivals = Lists<MBlock, (MBlock, f32)>;

/// Sets the `frequency` and `bias` of each block, and puts the blocks in the order of the [`Nest`].
pub(crate) fn estimate(f: &mut MFunction) -> Nest {
    let nest = Nest::new(f);
    let arrivals = guess_branches(f, &nest);

    let mut frequencies = Table::new();
    let mut trips = Table::filled_with(1.0);
    let mut levels_inside: Table<MBlock, u32> = Table::new();
    for &header in nest.order.iter().rev().filter(|&&block| !nest.body(block).is_empty()) {
        if let Some(outer) = nest.outer[header] {
            levels_inside[outer] = levels_inside[outer].max(levels_inside[header] + 1);
        }
        if levels_inside[header] < LEVELS {
            spread(&mut frequencies, &nest, nest.body(header), &arrivals, &trips);
            let latches = arrivals[header].iter().filter(|it| nest.contains(header, it.0));
            let again: f32 = latches.map(|&(latch, chance)| frequencies[latch] * chance).sum();
            trips[header] = 1.0 / (1.0 - again).max(LEAVES_LOOP);
        }
    }
    spread(&mut frequencies, &nest, &nest.order, &arrivals, &trips);
    nest.order.iter().for_each(|&block| f[block].frequency = frequencies[block]);
    nest
}

/// Lets control enter the first of `blocks` once, and flow forward through the rest.
fn spread(
    frequencies: &mut Table<MBlock, f32>,
    nest: &Nest,
    blocks: &[MBlock],
    arrivals: &Arrivals,
    trips: &Table<MBlock, f32>,
) {
    let first = blocks[0];
    frequencies[first] = 1.0;
    for &block in &blocks[1..] {
        let is_before = |from| nest.is_backward(from, first) && !nest.is_backward(from, block);
        let edges = arrivals[block].iter().filter(|it| is_before(it.0));
        let entering: f32 = edges.map(|&(from, chance)| frequencies[from] * chance).sum();
        frequencies[block] = (entering * trips[block]).max(LEAST);
    }
}

fn guess_branches(f: &mut MFunction, nest: &Nest) -> Arrivals {
    let mut traits: Table<MBlock, Traits> = Table::new();
    for &block in nest.order.iter().rev() {
        let successors = &nest.successors[block];
        let has = |kind| f[block].insts.iter().any(|inst| inst.kind == kind);
        let is_one_sided = nest.predecessors[block].len() == 1;
        traits[block] = Traits {
            gives_up: successors.iter().all(|&next| traits[next].gives_up) && !has(Kind::Leave),
            calls: is_one_sided && has(Kind::Call),
            cases: if is_one_sided && successors.len() > 2 { successors.len() } else { 0 },
        };

        let Some((taken, other)) = f[block].fork() else {
            f[block].bias = Some(1.0 / successors.len().max(1) as f32);
            continue;
        };
        let leaves = |to| nest.loop_of(block).is_some_and(|header| !nest.contains(header, to));
        // The most that the chance of going `to` one side can be, if there is a reason to limit it.
        let limit = |chance: f32, to: MBlock, instead: MBlock| match (traits[to], traits[instead]) {
            (this, that) if this.gives_up != that.gives_up => this.gives_up.then_some(GIVES_UP),
            _ if !(RARE..1.0 - RARE).contains(&chance) => None,
            _ if leaves(to) != leaves(instead) => leaves(to).then_some(LEAVES_LOOP),
            (this, that) if this.cases != that.cases => {
                (this.cases == 0).then_some(1.0 / (that.cases + 1) as f32)
            }
            (this, that) => (this.calls && !that.calls).then_some(CALLS),
        };
        let bias = f[block].bias.unwrap_or(0.5);
        let most = limit(bias, taken, other).unwrap_or(1.0);
        let least = 1.0 - limit(1.0 - bias, other, taken).unwrap_or(1.0);
        f[block].bias = Some(bias.min(most).max(least));
    }
    let mut arrivals = Vec::with_capacity(2 * nest.order.len());
    for &to in &nest.order {
        for &from in &nest.predecessors[to] {
            arrivals.push((to, (from, f[from].chance_of(to))));
        }
    }
    arrivals.into()
}

/// What makes a branch to a block more or less likely.
#[derive(Clone, Copy, Default)]
struct Traits {
    /// No path from it returns.
    gives_up: bool,
    /// It belongs to one side of the branch, and calls a function.
    calls: bool,
    /// How many ways it goes, if it belongs to one side and jumps through a table.
    cases: usize,
}
