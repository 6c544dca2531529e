//! `switch`, as a search tree whose leaves are range tests, bit tests and jump tables.
//!
//! The cases are sorted, and joined into ranges. Ranges that lie close together form a cluster,
//! which one table or a few bit tests can tell apart.

use whittle_ir::IntPredicate::{Eq, Ne, Slt, Ule, Ult};
use whittle_ir::{Block, Int, Op, OrderedMap, Type, Value};

use super::{Legalizer, Scalar};

/// A table may have this many entries for each case.
const SPARSENESS: u128 = 10;
/// Fewer ranges than this are not worth a table, or a level of the tree.
const MANY: usize = 4;
/// How many ranges it takes for bit tests to pay, with one, two and three targets.
const RANGES_FOR_BITS: [usize; 3] = [3, 4, 6];

/// Consecutive cases with one target. Their numbers are keys: see [`Search::flip`].
#[derive(Clone, Copy)]
struct Range {
    first: u128,
    last: u128,
    to: Block,
}

struct Search<'c> {
    value: Scalar<'c>,
    /// A case's key is its bits with these flipped: the sign bit, if the cases lie closer together
    /// as signed numbers.
    flip: u128,
    default: Block,
    default_is_unreachable: bool,
}

impl Legalizer<'_> {
    /// Lowers the `switch` that ends `block`.
    pub fn switch(&mut self, block: Block, value: Value, default: Block, cases: &[(Int, Block)]) {
        let (f, code, value) = (self.f, self.code, self.scalar(value));
        let start = code.block();

        // However many tests lead to a target, its phis get one entry.
        let mut ways_in = OrderedMap::default();
        for to in f.successors(block) {
            ways_in.insert(to, self.block(to));
            if f.has_phis(to) {
                ways_in.insert(to, code.new_block());
                code.move_to(ways_in[&to]);
                code.emit(Op::Jump(self.block(to)));
                self.feed_phis(block, to);
            }
        }
        code.move_to(start);

        let cases = || cases.iter().filter(|&&(_, to)| to != default);
        let keys = |flip: u128| cases().map(move |(case, to)| (case.unsigned() ^ flip, to));
        let span = |&flip: &u128| Some(keys(flip).max()?.0 - keys(flip).min()?.0);
        let flip = std::cmp::min_by_key(0, 1 << (value.width() - 1), span);
        let ranges = ranges(keys(flip).map(|(key, to)| (key, ways_in[to])).collect());
        let default_is_unreachable = f.first_in(default).is_some_and(|i| f[i] == Op::Unreachable);
        let search = Search { value, flip, default: ways_in[&default], default_is_unreachable };
        search.build_tree(&clusters(&ranges));
    }
}

fn ranges(mut cases: Vec<(u128, Block)>) -> Vec<Range> {
    cases.sort_unstable();
    let runs = cases.chunk_by(|a, b| a.0 + 1 == b.0 && a.1 == b.1);
    runs.map(|run| Range { first: run[0].0, last: run[run.len() - 1].0, to: run[0].1 }).collect()
}

/// Each range swallows the clusters before it for as long as the whole stays dense.
fn clusters(ranges: &[Range]) -> Vec<&[Range]> {
    let mut stack: Vec<(std::ops::Range<usize>, u128)> = Vec::new();
    for (index, range) in ranges.iter().enumerate() {
        let (mut start, mut cases) = (index, range.last - range.first + 1);
        while let Some((before, more)) = stack.pop_if(|(before, more)| {
            range.last - ranges[before.start].first < (SPARSENESS * (cases + *more)).max(64)
        }) {
            (start, cases) = (before.start, cases + more);
        }
        stack.push((start..index + 1, cases));
    }
    let dense = stack.into_iter().map(|(indices, _)| &ranges[indices]);
    let pays =
        |cluster: &[Range]| cluster.len() >= MANY || masks(cluster, cluster[0].first).is_some();
    dense.flat_map(|all| all.chunks(if pays(all) { all.len() } else { 1 })).collect()
}

/// For each target a word with a bit for each of its cases, counted from `origin`, if that pays.
fn masks(cluster: &[Range], origin: u128) -> Option<OrderedMap<Block, u64>> {
    let mut masks = OrderedMap::default();
    for range in cluster {
        let (first, last) = (range.first - origin, range.last - origin);
        if last >= 64 {
            return None;
        }
        *masks.entry(range.to).or_default() |= u64::MAX << first & u64::MAX >> (63 - last);
    }
    (cluster.len() >= *RANGES_FOR_BITS.get(masks.len() - 1)?).then_some(masks)
}

impl<'c> Search<'c> {
    fn build_tree(&self, clusters: &[&[Range]]) {
        let code = self.value.code;
        let greatest = u128::MAX >> (128 - self.value.width());
        // Each part of the tree, with its block and the keys that can get there.
        let mut stack = vec![(clusters, code.block(), 0, greatest)];
        while let Some((clusters, block, least, most)) = stack.pop() {
            code.move_to(block);
            if clusters.len() < MANY {
                self.test_in_turn(clusters, least, most);
                continue;
            }
            let (below, above) = clusters.split_at(clusters.len() / 2);
            let (pivot, left) = (above[0][0].first, code.new_block());
            let less = if self.flip == 0 { Ult } else { Slt };
            self.branch(self.value.compare(less, pivot ^ self.flip), left);
            stack.extend([(above, code.block(), pivot, most), (below, left, least, pivot - 1)]);
        }
    }

    fn test_in_turn(&self, clusters: &[&[Range]], least: u128, most: u128) {
        let code = self.value.code;
        for (index, &cluster) in clusters.iter().enumerate() {
            let (mut first, last) = (cluster[0].first, cluster[cluster.len() - 1].last);
            // Counting from zero saves a subtraction. The keys below have all been tried.
            if cluster.len() > 1 && self.flip == 0 && (first < 4 || masks(cluster, 0).is_some()) {
                first = 0;
            }
            let is_last = index + 1 == clusters.len();
            let is_sure =
                is_last && (self.default_is_unreachable || first <= least && most <= last);
            let distance = self.value - (first ^ self.flip);
            let inside = if let [only] = cluster { only.to } else { code.new_block() };
            if is_sure {
                code.emit(Op::Jump(inside));
            } else if first == last {
                self.branch(self.value.compare(Eq, first ^ self.flip), inside);
            } else {
                self.branch(distance.compare(Ule, last - first), inside);
            }
            if cluster.len() > 1 {
                let outside = code.block();
                code.move_to(inside);
                self.tell_apart(cluster, first, distance.unsigned(Type::I64));
                code.move_to(outside);
            }
            if is_sure {
                return;
            }
        }
        code.emit(Op::Jump(self.default));
    }

    /// Goes to the target of the key that is `distance` after `origin`, and at most the last.
    fn tell_apart(&self, cluster: &[Range], origin: u128, distance: Scalar<'c>) {
        let code = self.value.code;
        if let Some(masks) = masks(cluster, origin) {
            for (to, mask) in masks {
                self.branch((distance.like(mask) >> distance & 1).compare(Ne, 0), to);
            }
            code.emit(Op::Jump(self.default));
            return;
        }
        let mut entries = Vec::new();
        for range in cluster {
            entries.resize((range.first - origin) as usize, self.default);
            entries.resize((range.last - origin) as usize + 1, range.to);
        }
        let cases = entries.iter().zip(0..).map(|(&to, key)| (Int::new(64, key), to)).collect();
        code.emit(Op::Switch { value: distance.value(), default: entries[0], cases });
    }

    /// Goes to `if_true` if `condition` holds, and else carries on in a new block.
    fn branch(&self, condition: Scalar, if_true: Block) {
        let (code, if_false) = (condition.code, condition.code.new_block());
        code.emit(Op::Branch { condition: condition.value(), if_true, if_false });
        code.move_to(if_false);
    }
}
