//! Local value numbering: computes each thing once, in code that runs straight through.
//!
//! In SSA form an operand always means the same value, so two instructions with equal operations
//! have equal results. A table maps each operation seen so far to its result, and a later one that
//! is found there is replaced. Its users then name the earlier result, so they match in their turn.
//!
//! A block with one predecessor starts with all that was known at the end of that. Such blocks
//! form trees, the *extended basic blocks*, and each is walked once. See Briggs, Cooper and
//! Simpson, "Value Numbering" (1997).
//!
//! # Contract
//!
//! - **Given:** Any function. Some of its blocks may never run.
//! - **Achieve:** Within each extended basic block that can run, nothing repeats what was done on
//!   the way to it: its users have the earlier value, and it is gone. That goes for each operation
//!   whose result depends on its operands alone, whatever its flags, and with its operands either
//!   way round where that means the same. It goes for a plain load too, after a plain load or store
//!   of that type at that address, if nothing between them may change memory.
//! - **Leave alone:** Volatile and atomic accesses, `alloca`s, and calls that may give another
//!   answer. The instruction that stays must not keep a flag that the other lacked, nor gain a flag
//!   or an alignment. What one arm of a branch computes is not known in the other.
//! - **Your choice:** The table and its keys, the order of the blocks, and whether to know more:
//!   across joins, or about which pointers differ.

use whittle_pass::*;

/// An operation, and for a load, the state of memory that it read.
type Key = (Op, Option<u32>);

/// What is known at one place.
#[derive(Default)]
struct Known {
    /// In the order in which they were added, so that `truncate` forgets the latest.
    values: OrderedMap<Key, Value>,
    /// How many instructions on the way here may have written memory.
    writes: u32,
}

/// Replaces each instruction of `f` that repeats an earlier one in its extended basic block.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 5: let a block with one predecessor start from what is known at the end of that.
    // solution 5
    // stub: for block in f.reverse_postorder() {
    // stub:     number_block(f, block, &mut Known::default(), cx);
    // stub: }
    let mut known = Known::default();
    // Each block waits with how much was known at the end of its predecessor.
    let roots = f.reverse_postorder().into_iter().filter(|&block| f.predecessor_count(block) != 1);
    let mut stack: Vec<(Block, usize, u32)> = roots.rev().map(|root| (root, 0, 0)).collect();
    while let Some((block, count, writes)) = stack.pop() {
        known.values.truncate(count);
        known.writes = writes;
        number_block(f, block, &mut known, cx);
        let children =
            f.successors(block).into_iter().filter(|&next| f.predecessor_count(next) == 1);
        stack.extend(children.map(|child| (child, known.values.len(), known.writes)));
    }
    // end solution
}

/// Goes through `block`, using what is known and adding to it.
fn number_block(f: &mut Function, block: Block, known: &mut Known, cx: &Context) {
    // Step 1: if its `Effects` say that it `is_expression`, replace it from the table, or add it.
    // Step 2: the earlier instruction now serves both, so it keeps only the flags that both had.
    // Step 3: look for the `commuted` operation too.
    // Step 4: a plain load is known until something `changes_memory`. After a plain store, so is a
    //         load of what it stored.
    // solution 1: replace the instructions that repeat
    for inst in f.insts_in(block) {
        // solution 4
        if number_memory(f, inst, known, cx) {
            continue;
        }
        // end solution
        if !Effects::of(&f[inst], cx.module()).is_expression() {
            continue;
        }
        let key = (f[inst].clone(), None);
        let earlier = known.values.get(&key);
        // solution 3
        let earlier = earlier.or_else(|| known.values.get(&(commuted(&f[inst])?, None)));
        // end solution
        if let Some(&Value::Inst(earlier)) = earlier {
            // solution 2
            f.set_flags(earlier, f.flags(earlier) & f.flags(inst));
            // end solution
            f.replace(inst, earlier);
        } else {
            known.values.insert(key, inst.into());
        }
    }
    // end solution
}
// solution 4

/// Deals with what `inst` does to memory. Says whether it was a load, and has been replaced.
fn number_memory(f: &mut Function, inst: Inst, known: &mut Known, cx: &Context) -> bool {
    if Effects::of(&f[inst], cx.module()).changes_memory() {
        known.writes += 1;
    }
    let (ty, address, value) = match f[inst] {
        Op::Load { ty, address, access } if access.is_plain() => (ty, address, inst.into()),
        Op::Store { value, address, access } if access.is_plain() => {
            (f.type_of(value), address, value)
        }
        _ => return false,
    };
    let key = (load_of(ty, address), Some(known.writes));
    let earlier = *known.values.entry(key).or_insert(value);
    if earlier != value {
        f.replace(inst, earlier);
    }
    earlier != value
}
// end solution

/// The same operation with its operands the other way round, if there is one.
fn commuted(op: &Op) -> Option<Op> {
    // Step 3: arithmetic that commutes, and comparisons.
    // solution 3: swap the operands of `op`
    match *op {
        Op::Binary(op, a, b) if op.is_commutative() => Some(Op::Binary(op, b, a)),
        Op::FBinary(op @ (FBinOp::Add | FBinOp::Mul), a, b) => Some(Op::FBinary(op, b, a)),
        Op::ICmp(test, a, b) => Some(Op::ICmp(test.swapped(), b, a)),
        Op::FCmp(test, a, b) => Some(Op::FCmp(test.swapped(), b, a)),
        _ => None,
    }
    // end solution
}

/// One operation that stands for every plain load of a `ty` from `address`, however aligned.
fn load_of(ty: Type, address: Value) -> Op {
    Op::Load { ty, address, access: Access::aligned(1) }
}
