//! Correlated value propagation: knows the range of each integer, and what branches say about it.
//!
//! A value has a range where it is defined, which follows from its operands'. Below an edge that a
//! comparison guards, it has a narrower one. That holds in the blocks which the edge dominates, so
//! this walks the dominator tree, narrowing on the way down and undoing that on the way back up.
//!
//! Each block is visited once. What comes round a loop has not been seen when its phi is reached,
//! so such a phi may be anything, and no fixed point has to be found.
//!
//! # Contract
//!
//! - **Given:** Any function. Integers have 1 to 128 bits, and some blocks may never run.
//! - **Achieve:** Each instruction whose range is one number, such as a decided `icmp`, is replaced
//!   by that number. A branch on it is a jump, and the arithmetic, phis and `select`s that served
//!   only it are gone. Ranges come from constants, phis, `select`, integer casts, `add`, `and`,
//!   `urem` and `lshr`. The edge of a branch, or of a `switch`'s cases, narrows them: for the phis
//!   that it feeds, and below it if it is the only way in. `sdiv`, `srem` and `ashr` are unsigned
//!   where the ranges show that no sign matters.
//! - **Leave alone:** Calls, loads and all else that has an effect. Claim no range for a pointer, a
//!   vector, `undef` or a `freeze`, and none that leaves out a number which may occur. Add no flag
//!   that you have not proved.
//! - **Your choice:** The walk, how you keep the ranges, tighter ranges or more rules, whether to
//!   go round loops, and whether to erase the blocks that are cut off.

use whittle_pass::*;

/// Replaces the values of `f` that their ranges decide, and cleans up after that.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: in each block, undo what no longer holds, assume its edge, `evaluate` its integers,
    // and `leave` it.
    // Step 4: `make_unsigned` on the way, while the ranges are those of the block.
    todo!("step 1: walk the dominator tree, and replace what is decided")
}

/// What is known at the current place in the walk.
#[derive(Default)]
struct Ranges {
    known: OrderedMap<Value, IntRange>,
    /// What each narrowed value's range was before.
    log: Vec<(Value, IntRange)>,
    /// The range with which a value came to a phi along each edge that has been seen.
    arrivals: Table<Inst, Vec<IntRange>>,
    /// For a block that a `switch` leads to by cases alone, the range of those cases.
    cases: OrderedMap<(Block, Block), IntRange>,
}

impl Ranges {
    /// The range of `value` here, if it is an integer.
    fn of(&self, f: &Function, value: Value) -> Option<IntRange> {
        let Type::Int(width) = f.type_of(value) else { return None };
        let known =
            value.as_int().map(IntRange::exactly).or_else(|| self.known.get(&value).copied());
        Some(known.unwrap_or_else(|| IntRange::full(width)))
    }

    /// The range of `inst`, which has `width` bits. `None` means that it may be anything.
    fn evaluate(&self, f: &Function, inst: Inst, width: u32) -> Option<IntRange> {
        // Step 1: `decide` a comparison. A `select` is one of its values. So is a phi, once all of
        // them have arrived.
        // Step 2: casts and arithmetic.
        todo!("step 1: find the range of `inst`")
    }

    /// Narrows the ranges by what must be so if control goes from `from` to `to`.
    fn assume_edge(&mut self, f: &Function, from: Block, to: Block) {
        match f[f.terminator(from)] {
            Op::Switch { value, .. } => {
                if let Some(&cases) = self.cases.get(&(from, to)) {
                    self.narrow(f, value, IntPredicate::Eq, cases);
                }
            }
            // Step 3: the condition is known, and if it is an `icmp`, that narrows both operands.
            _ => {}
        }
    }

    /// Takes in that `value` passes `test` against something in `other`, until that is undone.
    fn narrow(&mut self, f: &Function, value: Value, test: IntPredicate, other: IntRange) {
        // Step 1: log the old range. A constant learns nothing.
        todo!("step 1: narrow the range of `value`")
    }

    /// Puts back the ranges as they were when the log had this length.
    fn undo_to(&mut self, mark: usize) {
        // Step 1: a value may have been narrowed more than once.
        todo!("step 1: undo the end of the log")
    }

    /// Tells the phis after `block` what it hands them along each edge.
    fn leave(&mut self, f: &Function, block: Block) {
        if let Op::Switch { default, ref cases, .. } = f[f.terminator(block)] {
            for &(case, to) in cases.iter().filter(|&&(_, to)| to != default) {
                let case = IntRange::exactly(case);
                self.cases
                    .entry((block, to))
                    .and_modify(|all| *all = all.union(case))
                    .or_insert(case);
            }
        }
        // Step 1: what an edge says holds for the values that it hands on, and for no other edge.
        todo!("step 1: note what arrives at each phi")
    }
}

/// The range of a cast of an integer in `a` to one of `width` bits.
fn cast_range(op: CastOp, a: IntRange, width: u32) -> Option<IntRange> {
    // Step 2: `zext` keeps the unsigned bounds, and `sext` the signed. `trunc` keeps those that fit.
    None
}

/// The range of an operation on integers in `a` and `b`.
fn binary_range(op: BinOp, a: IntRange, b: IntRange, width: u32) -> Option<IntRange> {
    // Step 2: `add`, `and`, `urem` and `lshr`. Work in `i128` and `u128`, which overflow too.
    None
}

/// Makes a signed operation unsigned, which is cheaper, if no operand can be negative.
fn make_unsigned(f: &mut Function, inst: Inst, ranges: &Ranges) {
    // Step 4: `sdiv`, `srem` and `ashr`.
}

/// Replaces each value that has one possible number. A branch on it becomes a jump, and the
/// arithmetic that served only it goes. The blocks that this cuts off are left for `dce`.
fn replace_decided(f: &mut Function, decided: Vec<(Inst, Int)>) {
    // Step 1: erasing one instruction may leave its operands unused.
    todo!("step 1: replace the values, and clean up")
}
