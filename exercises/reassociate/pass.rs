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
    todo!("step 1: find each sum, take it apart and rewrite it")
}

/// `inst` as a sum of multiples of its operands, if it is one: `x - y` is `[(x, 1), (y, -1)]`.
fn parts(f: &Function, inst: Inst) -> Option<Vec<Term>> {
    let Op::Binary(op, x, y) = f[inst] else { return None };
    // Step 1: `add` and `sub`.
    // Step 2: `mul` by a constant on either side, and `shl` by a constant.
    todo!("step 1: say what `x op y` is a sum of")
}

/// The largest tree under `root` that nothing else needs, of instructions that `may_open` allows.
fn take_apart(f: &Function, root: Inst, may_open: impl Fn(Inst) -> bool) -> Sum {
    // Opening an instruction of another block might pull its work into a loop.
    let can_open = |inst| f.block_of(inst) == f.block_of(root) && may_open(inst);
    // Step 1: starting from `root` times 1, hand each node's weight down to its `parts`. Open an
    //         operand in turn if it has one use and `can_open` agrees. `Sum::new` tidies up.
    // Step 4: also open one that has several uses, once all of them are found to be in this tree.
    todo!("step 1: find the nodes under `root`, and the weight of each value that they read")
}

/// Whether `rewrite` would need more instructions than `sum` has now.
fn grows(sum: &Sum) -> bool {
    // Step 3: count what `rewrite` would write.
    false
}

/// The rank of each of `insts`, which are in reverse postorder: first, how late its value is
/// settled, and then, to break ties, its own position. Both count from 1.
fn ranks(f: &Function, insts: &[Inst]) -> Table<Inst, Rank> {
    // Step 5: arithmetic is settled as soon as its last operand is. Anything else, such as a phi
    // or a load, is settled only where it stands.
    Table::new()
}

/// Puts the terms of `sum` in the order in which they are to be added.
fn sort_terms(f: &Function, sum: &mut Sum, ranks: &Table<Inst, Rank>) {
    // Step 5: parameters come first, in their order, and then instructions by rank.
}

/// Computes `sum` term by term, with the constant last, in place of its nodes.
///
/// A new instruction has no flags. But a node that already does the very same thing is used again,
/// flags and all, so a sum that is in its standard form does not change.
fn rewrite(f: &mut Function, sum: &Sum, cx: &Context) {
    // Step 1: keep a total, and add or subtract each term. Then erase the nodes that are unused.
    todo!("step 1: write the terms out in place of the nodes")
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
        todo!("step 1: tidy the leaves into terms and a constant")
    }

    /// Whether a term of this weight is subtracted. A lone `x * -3` is shorter as it is.
    fn subtracts(&self, weight: i128) -> bool {
        weight == -1 || (weight < 0 && self.terms.len() > 1)
    }
}
