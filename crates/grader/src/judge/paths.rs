//! What moving code costs: the work on each path through the graph, and how long values wait.

use std::collections::{BTreeMap, VecDeque};

use whittle_ir::{Block, Function, Inst, Module, Op, Printer};

use super::{Fault, Finding};
use crate::search::reachable;

/// A path on which a function of `after` does more than it did `before`, whether or not any input
/// takes it.
pub(super) fn longer_path(before: &Module, after: &Module) -> Option<Finding> {
    before.definitions().find_map(|old| {
        let new = after.definitions().find(|new| new.name() == old.name())?;
        Some((compare(old, new)?, Some(old.name())))
    })
}

/// Walks both functions in step, taking the same way at each branch, and keeps for each pair of
/// places the path on which `new` is furthest behind. That is the algorithm of Bellman and Ford.
fn compare(old: &Function, new: &Function) -> Option<Fault> {
    let fault = |path: &[(Block, Block)], actual: String| {
        let printer = Printer::new(old);
        let blocks = path.iter().flat_map(|&(block, _)| stretch(old, block));
        let names: Vec<String> = blocks.map(|it| format!("%{}", printer.block_name(it))).collect();
        Some(Fault::LongerPath { path: names.join(" → "), actual })
    };
    let entry = (old.entry(), new.entry());
    let mut worst = BTreeMap::from([(entry, (0, vec![entry]))]);
    let mut queue = VecDeque::from([entry]);
    while let Some(here) = queue.pop_front() {
        let ((was, old_ways), (is, new_ways)) = (cost(old, here.0), cost(new, here.1));
        let (extra, path) = worst[&here].clone();
        let extra = extra + is - was;
        if old_ways.len() != new_ways.len() {
            return fault(&path, "another branch at its end".into());
        } else if old_ways.is_empty() && extra > 0 {
            return fault(&path, format!("{extra} more"));
        }
        for next in old_ways.into_iter().zip(new_ways) {
            if worst.get(&next).is_none_or(|&(known, _)| extra > known) {
                let longer = [&path[..], &[next]].concat();
                if path.contains(&next) {
                    return fault(&longer, "more on each trip round the cycle at its end".into());
                }
                worst.insert(next, (extra, longer));
                if !queue.contains(&next) {
                    queue.push_back(next);
                }
            }
        }
    }
    None
}

/// The blocks that jumps lead through from `start`, each once.
fn stretch(f: &Function, start: Block) -> Vec<Block> {
    let mut blocks = vec![start];
    while let Op::Jump(to) = f[f.terminator(blocks[blocks.len() - 1])]
        && !blocks.contains(&to)
    {
        blocks.push(to);
    }
    blocks
}

/// The instructions from `start` up to the next branch, and the targets of that.
fn cost(f: &Function, start: Block) -> (i64, Vec<Block>) {
    let insts = stretch(f, start).into_iter().flat_map(|block| f.insts_in(block));
    let counted: Vec<&Op> = insts.map(|inst| &f[inst]).filter(|op| !is_free(op)).collect();
    (counted.len() as i64, counted.iter().flat_map(|op| op.targets()).collect())
}

/// For each expression and phi, the instructions at which its value is live. Only those count that
/// moving code neither adds nor moves.
pub(super) fn lifetimes(module: &Module) -> u64 {
    let lifetime = |f: &Function, value: Inst| {
        let reads = f.uses(value).into_iter().map(|used| match &f[used.user] {
            Op::Phi(phi) => phi.block_at(used.index()).map_or(used.user, |it| f.terminator(it)),
            _ => used.user,
        });
        let live = reachable(reads, |inst| match f.previous(inst) {
            _ if inst == value => Vec::new(),
            Some(previous) => vec![previous],
            None => {
                f.predecessors(f.block_of(inst)).into_iter().map(|it| f.terminator(it)).collect()
            }
        });
        live.into_iter().filter(|&inst| !is_free(&f[inst]) && !is_expression(&f[inst])).count()
            as u64
    };
    let of_function = |f: &Function| -> u64 {
        let values = f.insts().into_iter().filter(|&it| f[it].is_phi() || is_expression(&f[it]));
        values.map(|value| lifetime(f, value)).sum()
    };
    module.definitions().map(of_function).sum()
}

fn is_free(op: &Op) -> bool {
    matches!(op, Op::Phi(_) | Op::Jump(_))
}

/// Whether `op` is an expression, as the chapter on dataflow analysis has it.
pub(super) fn is_expression(op: &Op) -> bool {
    use Op::{Binary, Cast, FBinary, FCmp, FNeg, Gep, ICmp, Select};
    matches!(
        op,
        Binary(..)
            | FBinary(..)
            | FNeg(_)
            | ICmp(..)
            | FCmp(..)
            | Cast(..)
            | Gep(_)
            | Select { .. }
    )
}
