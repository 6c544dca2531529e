//! Reassociation: takes a tree of additions apart, and puts it together in one standard order.
//!
//! Integers that wrap obey the algebra of sums, so any tree of `add`, `sub`, and `mul` or `shl` by
//! constants equals `a*x + b*y + … + c`. In that form constants meet and opposites cancel. The terms
//! are sorted by *rank*, as in Briggs and Cooper's "Effective Partial Redundancy Elimination"
//! (1994), so that equal sums are spelled alike and what a loop does not change is added up first.
//!
//! It is one sweep from the bottom up, in which no instruction is taken apart more than a few times.
//!
//! # Contract
//!
//! - **Given:** Any function. Integers have 1 to 128 bits, and a vector with one constant in every
//!   lane counts as that constant. Code that never runs may use its own result.
//! - **Achieve:** In code that can run, each tree of `add`, `sub`, and `mul` or `shl` by constants
//!   is in its standard form, unless that takes more instructions. In that form each value stands
//!   once, with a `mul` for its weight if it needs one. Parameters are added first, in their order,
//!   then instructions by rank, and one constant last. The old nodes are gone. A tree that is
//!   refused may hold a smaller one that is not.
//! - **Leave alone:** Floats, all other operations, and a value that is in another block or is used
//!   outside the tree. A new instruction has no flags, but a sum that is in its standard form
//!   already keeps its own.
//! - **Your choice:** How you find the trees, the names, how ties of rank are broken so long as
//!   equal sums come out alike, and where a running total goes after what its loop does not change.

use whittle_pass::*;

use BinOp::*;

/// A tree that is not worth rewriting may hold a smaller one that is. This bounds the search.
const MAX_TRIES: u8 = 4;

/// A value, and the number that it is multiplied by.
type Term = (Value, i128);

/// Terms of a lower rank are added first.
type Rank = (usize, usize);

/// A tree of instructions, and the sum that it computes.
struct Sum {
    /// The instructions, each after all of its users. So the root is the first.
    nodes: Vec<Inst>,
    /// The values that they read from elsewhere, each once, and none of them times zero.
    terms: Vec<Term>,
    constant: i128,
}

/// Rewrites each sum in `f` in its standard form, unless that would take more instructions.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: go through the instructions that can run, from the last to the first.
    // Step 3: leave a sum that `grows`, but try the smaller ones in it.
    // Step 5: find the `ranks` once, and `sort_terms` before you write them.
    // solution 1: find each sum, take it apart and rewrite it
    let insts = f.reachable_insts();
    let ranks = ranks(f, &insts);
    let mut tries: Table<Inst, u8> = Table::new();
    for &root in insts.iter().rev() {
        if tries[root] == MAX_TRIES || parts(f, root).is_none() {
            continue;
        }
        let mut sum = take_apart(f, root, |inst| tries[inst] < MAX_TRIES);
        if grows(&sum) {
            cx.missed(f, root, || "multiplied out, this sum would be longer".into());
            sum.nodes.iter().for_each(|&node| tries[node] += 1);
        } else {
            sum.nodes.iter().for_each(|&node| tries[node] = MAX_TRIES);
            sort_terms(f, &mut sum, &ranks);
            rewrite(f, &sum, cx);
        }
    }
    // end solution
}

/// `inst` as a sum of multiples of its operands, if it is one: `x - y` is `[(x, 1), (y, -1)]`.
fn parts(f: &Function, inst: Inst) -> Option<Vec<Term>> {
    let Op::Binary(op, x, y) = f[inst] else { return None };
    // Step 1: `add` and `sub`.
    // Step 2: `mul` by a constant on either side, and `shl` by a constant.
    // solution 1: say what `x op y` is a sum of
    match (op, x.as_lane_int(), y.as_lane_int()) {
        (Add, ..) => Some(vec![(x, 1), (y, 1)]),
        (Sub, ..) => Some(vec![(x, 1), (y, -1)]),
        // solution 2
        (Mul, _, Some(c)) => Some(vec![(x, c.signed())]),
        (Mul, Some(c), _) => Some(vec![(y, c.signed())]),
        (Shl, _, Some(k)) if k.unsigned() < k.width().into() => Some(vec![(x, 1 << k.unsigned())]),
        // end solution
        _ => None,
    }
    // end solution
}

/// The largest tree under `root` that nothing else needs, of instructions that `may_open` allows.
fn take_apart(f: &Function, root: Inst, may_open: impl Fn(Inst) -> bool) -> Sum {
    // Opening an instruction of another block might pull its work into a loop.
    let can_open = |inst| f.block_of(inst) == f.block_of(root) && may_open(inst);
    // Step 1: starting from `root` times 1, hand each node's weight down to its `parts`. Open an
    //         operand in turn if it has one use and `can_open` agrees. `Sum::new` tidies up.
    // Step 4: also open one that has several uses, once all of them are found to be in this tree.
    // solution 1: find the nodes under `root`, and the weight of each value that they read
    let mut nodes = Vec::new();
    let mut leaves: OrderedMap<Value, i128> = OrderedMap::default();
    // solution 4
    let mut uses_seen: OrderedMap<Inst, usize> = OrderedMap::default();
    // end solution
    let mut stack = vec![(root, 1i128)];
    while let Some((node, weight)) = stack.pop() {
        nodes.push(node);
        for (operand, factor) in parts(f, node).into_iter().flatten() {
            let total = leaves.entry(operand).or_default();
            *total = total.wrapping_add(weight.wrapping_mul(factor));
            let Some(inst) = operand.as_inst() else { continue };
            // solution 4
            // stub: let is_ours = f.use_count(inst) == 1;
            let seen = uses_seen.entry(inst).or_default();
            *seen += 1;
            let is_ours = *seen == f.use_count(inst);
            // end solution
            if is_ours && can_open(inst) && parts(f, inst).is_some() {
                stack.push((inst, std::mem::take(total)));
            }
        }
    }
    Sum::new(f.type_of(root), nodes, leaves)
    // end solution
}

/// Whether `rewrite` would need more instructions than `sum` has now.
fn grows(sum: &Sum) -> bool {
    // Step 3: count what `rewrite` would write.
    // solution 3
    // stub: false
    let products = sum.terms.iter().filter(|(_, weight)| !matches!(weight, 1 | -1)).count();
    let is_negated = sum.terms.iter().all(|&(_, weight)| sum.subtracts(weight));
    let summands = sum.terms.len() + usize::from(sum.constant != 0 || is_negated);
    products + summands - 1 > sum.nodes.len()
    // end solution
}

/// The rank of each of `insts`, which are in reverse postorder: first, how late its value is
/// settled, and then, to break ties, its own position. Both count from 1.
fn ranks(f: &Function, insts: &[Inst]) -> Table<Inst, Rank> {
    // Step 5: arithmetic is settled as soon as its last operand is. Anything else, such as a phi
    // or a load, is settled only where it stands.
    // solution 5
    // stub: Table::new()
    let mut ranks: Table<Inst, Rank> = Table::new();
    for (&inst, position) in insts.iter().zip(1..) {
        let settled = match &f[inst] {
            op @ (Op::Binary(..) | Op::Cast(..) | Op::ICmp(..) | Op::Select { .. }) => {
                let operands = op.operands().filter_map(Value::as_inst);
                operands.map(|operand| ranks[operand].0).max().unwrap_or(0)
            }
            _ => position,
        };
        ranks[inst] = (settled, position);
    }
    ranks
    // end solution
}

/// Puts the terms of `sum` in the order in which they are to be added.
fn sort_terms(f: &Function, sum: &mut Sum, ranks: &Table<Inst, Rank>) {
    // Step 5: parameters come first, in their order, and then instructions by rank.
    // solution 5
    // A running total goes last, so that each trip round a loop waits for just one addition.
    let totals: OrderedSet<Inst> = f.users(sum.nodes[0]).into_iter().collect();
    sum.terms.sort_by_key(|&(value, _)| match value {
        Value::Const(_) => (0, (0, 0)),
        Value::Param(param) => (1, (0, param.index())),
        Value::Inst(inst) if totals.contains(&inst) => (3, ranks[inst]),
        Value::Inst(inst) => (2, ranks[inst]),
    });
    // end solution
}

/// Computes `sum` term by term, with the constant last, in place of its nodes.
///
/// A new instruction has no flags. But a node that already does the very same thing is used again,
/// flags and all, so a sum that is in its standard form does not change.
fn rewrite(f: &mut Function, sum: &Sum, cx: &Context) {
    // Step 1: keep a total, and add or subtract each term. Then erase the nodes that are unused.
    // solution 1: write the terms out in place of the nodes
    let root = sum.nodes[0];
    let ty = f.type_of(root);
    let int = |number| Value::from(Const::int(ty, number));
    let old: OrderedMap<Op, Inst> = sum.nodes.iter().map(|&n| (spelling(f, n), n)).collect();
    let mut write = |op: BinOp, x: Value, y: Value| {
        let swapped = || old.get(&Op::Binary(op, y, x)).filter(|_| op.is_commutative());
        let found = old.get(&Op::Binary(op, x, y)).or_else(swapped).copied();
        Value::from(found.unwrap_or_else(|| f.before(root).binary(op, x, y)))
    };

    // The total so far, and whether it still wants a minus sign in front.
    let mut total: Option<(Value, bool)> = None;
    for &(value, weight) in &sum.terms {
        let minus = sum.subtracts(weight);
        let factor = if minus { weight.wrapping_neg() } else { weight };
        let term = if factor == 1 { value } else { write(Mul, value, int(factor)) };
        total = Some(match total {
            None => (term, minus),
            Some((total, sign)) if sign == minus => (write(Add, total, term), minus),
            Some((total, false)) => (write(Sub, total, term), false),
            Some((total, true)) => (write(Sub, term, total), false),
        });
    }
    let result = match total {
        None => int(sum.constant),
        Some((total, true)) => write(Sub, int(sum.constant), total),
        Some((total, false)) if sum.constant == 0 => total,
        Some((total, false)) => write(Add, total, int(sum.constant)),
    };

    if result != root.into() {
        cx.remark(f, root, || format!("regrouped a sum of {} instructions", sum.nodes.len()));
        f.replace(root, result);
        for &node in &sum.nodes[1..] {
            if !f.is_used(node) {
                f.erase(node);
            }
        }
    }
    // end solution
}

/// What `node` does, as `rewrite` would spell it: `x << 3` is `x * 8`, and `x - 1` is `x + -1`.
fn spelling(f: &Function, node: Inst) -> Op {
    let int = |number| Value::from(Const::int(f.type_of(node), number));
    match (&f[node], f[node].operand(1).and_then(Value::as_lane_int)) {
        (&Op::Binary(Shl, x, _), Some(k)) => Op::Binary(Mul, x, int(1 << k.unsigned())),
        (&Op::Binary(Sub, x, _), Some(c)) => Op::Binary(Add, x, int(c.signed().wrapping_neg())),
        (op, _) => op.clone(),
    }
}

impl Sum {
    /// Gathers the constants among `leaves`, wraps each weight to the width of `ty`, and drops the
    /// terms whose weight is then zero.
    fn new(ty: Type, nodes: Vec<Inst>, leaves: OrderedMap<Value, i128>) -> Sum {
        // Step 1: weights and constants wrap at the width of a lane.
        // solution 1: tidy the leaves into terms and a constant
        let wrap = |number| Int::from_signed(ty.lane().bits() as u32, number).signed();
        let (mut terms, mut constant) = (Vec::new(), 0i128);
        for (value, weight) in leaves {
            match value.as_lane_int() {
                Some(c) => constant = constant.wrapping_add(c.signed().wrapping_mul(weight)),
                None if wrap(weight) == 0 => {}
                None => terms.push((value, wrap(weight))),
            }
        }
        Sum { nodes, terms, constant: wrap(constant) }
        // end solution
    }

    /// Whether a term of this weight is subtracted. A lone `x * -3` is shorter as it is.
    fn subtracts(&self, weight: i128) -> bool {
        weight == -1 || (weight < 0 && self.terms.len() > 1)
    }
}
