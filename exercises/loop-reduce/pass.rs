//! Loop strength reduction: what grows by the same amount in each round is kept as a running sum.
//!
//! `i * 500` is `{0,+,500}`, so a phi and an `add` can stand in for the multiplication. But each
//! sum takes a register and an instruction. So values that differ by a constant share one, an
//! address that the machine can form from a counter for free gets none, and a counter that is left
//! with nothing to do but end the loop hands that job to a sum.
//!
//! The idea is in Allen, Cocke and Kennedy, "Reduction of Operator Strength" (1981). Only innermost
//! loops are changed, each in one sweep.
//!
//! # Contract
//!
//! - **Given:** any function, which you may put in canonical form, its scalar evolution, and the
//!   target's addressing modes and registers.
//! - **Achieve:** in an innermost loop, no affine product or accessed address that every round
//!   computes takes a multiplication, unless the machine forms it for free. Use few phis: one sum
//!   for values that are constants apart, none for free addresses, and one for all the arrays that
//!   can share an index. A counter that only ends the loop is gone if a new sum can safely do that.
//!   So is what the sums have replaced.
//! - **Leave alone:** what does not grow steadily, a counter that has another use, and an exit that
//!   the sum might take too soon. A sum has no flags, and no new poison may decide a branch.
//! - **Your choice:** how families are found, which member the sum follows, and which sum ends the
//!   loop. You may stop making sums when registers run short, as the given `room` says.

use whittle_pass::*;

/// Values of a loop that are constants apart.
struct Family {
    /// The formula of the first member.
    formula: Expr,
    /// What a round adds to each of them.
    step: Expr,
    /// The phi that they are computed from.
    counter: Inst,
    members: Vec<Member>,
    /// Whether each round accesses memory at one of them.
    is_accessed: bool,
}

struct Member {
    inst: Inst,
    /// How much more it is than the first member.
    offset: Int,
    /// How many bytes are loaded or stored there, if it is used as an address.
    access: Option<u64>,
}

/// A running sum that this pass has made. It is never poison.
#[derive(Clone, Copy)]
struct Sum {
    phi: Inst,
    /// Its value for the next round, which is computed at the end of the latch.
    next: Inst,
    start: Expr,
    step: Expr,
    /// Whether each round accesses memory at a constant distance from it.
    is_accessed: bool,
}

/// Reduces the strength of the innermost loops of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: in each innermost loop, find the families, reduce them, and erase what is left over.
    // Step 5: then try to retire a counter.
    todo!("step 1: reduce each innermost loop")
}

/// The products and addresses among `insts` that grow steadily with an integer counter of `l`.
fn families(f: &Function, scev: &Scev, l: Loop, insts: &OrderedSet<Inst>) -> Vec<Family> {
    // Step 1: products, each in a family of its own.
    // Step 2: addresses too.
    // Step 3: values that are constants apart are one family.
    todo!("step 1: find what is worth reducing")
}

/// Computes each family in the cheapest way, and gives the sums that this took.
fn reduce(f: &mut Function, cx: &Context, scev: &Scev, l: Loop, families: &[Family]) -> Vec<Sum> {
    // Step 1: a sum for each family, while there is `room`.
    // Step 3: a member is its offset away from the first.
    // Step 4: an index may do, in place of a sum.
    todo!("step 1: replace the members of each family")
}

/// Makes a phi that is `{start,+,step}`. Gives that, and its value for the next round.
fn running_sum(
    f: &mut Function,
    expander: &mut Expander,
    shape: LoopShape,
    start: Expr,
    step: Expr,
) -> (Inst, Inst) {
    // Step 1: it must never be poison.
    todo!("step 1: make the phi and its increment")
}

/// The scale at which the machine can form every address of `family` from an index that grows by
/// `index_step`, with no instruction.
fn free_scale(machine: Machine, family: &Family, index_step: Expr) -> Option<u64> {
    // Step 4: the index must keep pace with the family.
    None
}

/// If a counter does nothing but end `l`, lets `sum` do that, and erases the counter.
fn retire_counter(f: &mut Function, cx: &Context, scev: &Scev, l: Loop, sum: Sum) -> Option<()> {
    // Step 5: `idle_counter` finds one. The sum must not get to its last value too soon.
    None
}

/// The few instructions of `l` that compute the condition of `branch`, if nothing else uses them.
fn idle_counter(f: &Function, loops: &Loops, l: Loop, branch: Inst) -> Option<OrderedSet<Inst>> {
    use Op::*;
    let (mut idle, mut stack) = (OrderedSet::default(), f.operands(branch));
    while let Some(value) = stack.pop() {
        let Some(inst) = value.as_inst().filter(|&inst| loops.defines(f, l, inst)) else {
            continue;
        };
        let is_counting = matches!(f[inst], Phi(_) | ICmp(..) | Binary(..) | Cast(..) | Gep(_));
        if idle.len() > 8 || !is_counting {
            return None;
        } else if idle.insert(inst) {
            stack.extend(f[inst].operands());
        }
    }
    let is_private = |&inst: &Inst| f.users(inst).iter().all(|u| *u == branch || idle.contains(u));
    (idle.iter().all(is_private) && idle.iter().any(|&inst| f[inst].is_phi())).then_some(idle)
}

/// How many more sums `l` can have. Half of the registers are left for other work, or two
/// thirds if it has a call.
fn room(f: &Function, machine: Machine, loops: &Loops, l: Loop) -> usize {
    let has_call = loops.insts(f, l).into_iter().any(|inst| matches!(f[inst], Op::Call(_)));
    let share = if has_call { 3 } else { 2 };
    let phis = f.phis(l.header()).into_iter().filter(|&phi| Expr::can_be(f.type_of(phi)));
    (machine.registers() / share).saturating_sub(phis.count())
}

/// How many bytes `user` loads or stores at `pointer`, if that is what it does with it.
fn access_size(f: &Function, user: Inst, pointer: Inst) -> Option<u64> {
    // Step 2: to store a pointer is not to access it.
    None
}

/// An integer plus `amount`, or a pointer plus that many bytes. It has no flags.
fn add(mut build: Builder, value: Inst, amount: Value) -> Inst {
    match build.function().type_of(value) {
        Type::Ptr => build.offset(value, amount),
        _ => build.binary(BinOp::Add, value, amount),
    }
}
