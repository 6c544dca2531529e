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
    // solution 1: reduce each innermost loop
    let loops = cx.canonical_loops(f);
    let (scev, dominators) = (cx.scev(f), cx.dominators(f));
    for l in loops.inner_first().into_iter().filter(|&l| loops.children(l).is_empty()) {
        let shape = loops.shape(f, l);
        // A sum is paid for in every round, so it stands only for what every round computes.
        let blocks = loops.blocks(l).iter().filter(|&&b| dominators.dominates(b, shape.latch));
        let insts: OrderedSet<Inst> = blocks.flat_map(|&block| f.insts_in(block)).collect();
        let families = families(f, &scev, l, &insts);
        let sums = reduce(f, cx, &scev, l, &families);
        for &inst in insts.iter().rev() {
            if Effects::of(&f[inst], cx.module()).is_expression() && !f.is_used(inst) {
                f.erase(inst);
            }
        }
        sums.iter().any(|&sum| retire_counter(f, cx, &scev, l, sum).is_some());
    }
    // end solution
}

/// The products and addresses among `insts` that grow steadily with an integer counter of `l`.
fn families(f: &Function, scev: &Scev, l: Loop, insts: &OrderedSet<Inst>) -> Vec<Family> {
    // Step 1: products, each in a family of its own.
    // Step 2: addresses too.
    // Step 3: values that are constants apart are one family.
    // solution 1: find what is worth reducing
    // For each value that grows steadily: its counter, and whether it takes a multiplication.
    let mut steady: OrderedMap<Inst, (Inst, bool)> = OrderedMap::default();
    for &inst in insts.iter().filter(|&&inst| Expr::can_be(f.type_of(inst))) {
        let sources = f[inst].operands().filter_map(|value| steady.get(&value.as_inst()?).copied());
        let origin = match f[inst] {
            Op::Phi(_) => f.type_of(inst).is_int().then_some((inst, false)),
            Op::Binary(BinOp::Mul, ..) => sources.map(|(counter, _)| (counter, true)).next(),
            _ => sources.max_by_key(|&(_, multiplies)| multiplies),
        };
        steady.extend(
            origin.filter(|_| scev.affine(f, l, scev.of(f, inst)).is_some()).map(|o| (inst, o)),
        );
    }

    let mut families: OrderedMap<(Expr, Inst), Family> = OrderedMap::default();
    for (&inst, &(counter, multiplies)) in &steady {
        let users = f.users(inst);
        let access = users.iter().filter_map(|&user| access_size(f, user, inst)).max();
        // What only leads to other steady values goes when they do.
        let is_wanted = users.iter().any(|user| !steady.contains_key(user) || f[*user].is_phi());
        if access.is_none() && !(multiplies && is_wanted) {
            continue;
        }
        let formula = scev.of(f, inst);
        let (_, step) = scev.affine(f, l, formula).expect("it is steady");
        // solution 3
        // stub: let key = formula;
        let key = formula - Expr::from(formula.constant());
        // end solution
        let new = || Family { formula, step, counter, members: Vec::new(), is_accessed: false };
        let family = families.entry((key, counter)).or_insert_with(new);
        let offset = formula.distance_from(family.formula).expect("they have one key");
        family.members.push(Member { inst, offset, access });
        let mut in_each_round = users.into_iter().filter(|user| insts.contains(user));
        family.is_accessed |= in_each_round.any(|user| access_size(f, user, inst).is_some());
    }
    families.into_values().collect()
    // end solution
}

/// Computes each family in the cheapest way, and gives the sums that this took.
fn reduce(f: &mut Function, cx: &Context, scev: &Scev, l: Loop, families: &[Family]) -> Vec<Sum> {
    // Step 1: a sum for each family, while there is `room`.
    // Step 3: a member is its offset away from the first.
    // Step 4: an index may do, in place of a sum.
    // solution 1: replace the members of each family
    let (shape, machine) = (scev.loops().shape(f, l), cx.machine());
    let mut expander = Expander::before(scev, f.terminator(shape.preheader));
    let (mut sums, room): (Vec<Sum>, _) = (Vec::new(), room(f, machine, scev.loops(), l));
    for family in families {
        let own = (family.counter, scev.of(f, family.counter));
        let made = sums.iter().map(|sum| (sum.phi, Expr::recurrence(l, sum.start, sum.step)));
        let as_index = |(phi, formula)| {
            let scale = free_scale(machine, family, scev.affine(f, l, formula)?.1)?;
            Some((phi, formula, scale)).filter(|_| formula.ty() == Type::I64)
        };
        let mut index = std::iter::once(own).chain(made).find_map(as_index);
        if index.is_none() {
            if sums.len() == room {
                cx.missed(f, family.members[0].inst, || "no register is left for a sum".into());
                continue;
            }
            // One sum of bytes can be the index of all the arrays that have this step.
            let can_share = |other: &&Family| free_scale(machine, other, family.step) == Some(1);
            let is_shared = can_share(&family) && families.iter().filter(can_share).count() > 1;
            let (start, _) = scev.affine(f, l, family.formula).expect("it is steady");
            let start = if is_shared { Expr::int(64, 0) } else { start };
            let (phi, next) = running_sum(f, &mut expander, shape, start, family.step);
            sums.push(Sum { phi, next, start, step: family.step, is_accessed: family.is_accessed });
            index = is_shared.then(|| (phi, Expr::recurrence(l, start, family.step), 1));
        }
        let indexed = index.map(|(phi, formula, scale)| {
            let base = expander.expand(f, family.formula - formula * i128::from(scale));
            Gep { source: Type::array(scale, Type::I8), base, indices: vec![phi.into()] }
        });
        for member in &family.members {
            let first = match &indexed {
                Some(gep) => f.before(member.inst).insert(Op::Gep(gep.clone())),
                None => sums[sums.len() - 1].phi,
            };
            let value = match member.offset.is_zero() {
                true => first,
                false => add(f.before(member.inst), first, member.offset.into()),
            };
            if indexed.is_none() {
                cx.remark(f, member.inst, || "it is now a running sum".into());
            }
            f.set_name(value, f.name_of(member.inst));
            f.replace_all_uses(member.inst, value);
        }
    }
    sums
    // end solution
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
    // solution 1: make the phi and its increment
    let (first, step) = (expander.expand_frozen(f, start), expander.expand(f, step));
    let phi = f.at_start(shape.header).phi(start.ty());
    let next = add(f.at_end(shape.latch), phi, step);
    f.set_incoming(phi, shape.preheader, first);
    f.set_incoming(phi, shape.latch, next);
    (phi, next)
    // end solution
}

/// The scale at which the machine can form every address of `family` from an index that grows by
/// `index_step`, with no instruction.
fn free_scale(machine: Machine, family: &Family, index_step: Expr) -> Option<u64> {
    // Step 4: the index must keep pace with the family.
    // solution 4
    // stub: None
    let keeps_pace = |&scale: &u64| index_step * i128::from(scale) == family.step;
    let scale = [1, 2, 4, 8].into_iter().find(keeps_pace)?;
    let is_free = |member: &Member| {
        let offset = member.offset.signed() as i64;
        member.access.is_some_and(|size| machine.is_free_address(size, scale as i64, offset))
    };
    family.members.iter().all(is_free).then_some(scale)
    // end solution
}

/// If a counter does nothing but end `l`, lets `sum` do that, and erases the counter.
fn retire_counter(f: &mut Function, cx: &Context, scev: &Scev, l: Loop, sum: Sum) -> Option<()> {
    // Step 5: `idle_counter` finds one. The sum must not get to its last value too soon.
    // solution 5
    // stub: None
    let LoopShape { preheader, latch, .. } = scev.loops().shape(f, l);
    let exits = scev.exits(f, cx, l);
    let (exit, count, idle) = exits.iter().find_map(|exit| {
        let count = scev.exit_count(l, exit.from).filter(|count| !count.divides())?;
        let idle = idle_counter(f, scev.loops(), l, f.terminator(exit.from))?;
        (!idle.contains(&sum.phi)).then_some((exit, count, idle))
    })?;
    let branch = f.terminator(exit.from);
    let Op::Branch { if_true, .. } = f[branch] else { return None };
    let highest = *scev.at(f, l.header()).range(count).unsigned().end();
    // The sum must not wrap around, and get to its last value before round `count`.
    let (width, stride) = (sum.step.width(), sum.step.as_int()?.signed().unsigned_abs());
    let is_short = stride.checked_mul(highest).is_some_and(|way| way <= u128::MAX >> (128 - width));
    // No object is so large that a loop could go all the way round memory in it.
    let stays_in_object = sum.is_accessed && exit.is_only_way;
    if !is_short && !stays_in_object {
        return None;
    }
    let last = sum.start + sum.step * count.resize(Sign::Unsigned, width);
    // Testing the next value lets the two share a register.
    let (tested, end) =
        if exit.from == latch { (sum.next, last + sum.step) } else { (sum.phi, last) };
    let end = Expander::before(scev, f.terminator(preheader)).expand_frozen(f, end);
    let test = if scev.loops().contains(l, if_true) { IntPredicate::Ne } else { IntPredicate::Eq };
    let condition = f.before(branch).icmp(test, tested, end);
    f.set_operand(branch, 0, condition);
    cx.remark(f, branch, || "it now tests a running sum, and its counter is gone".into());
    idle.into_iter().for_each(|inst| f.replace(inst, Const::Poison(f.type_of(inst))));
    Some(())
    // end solution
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
    // solution 2
    // stub: None
    match f[user] {
        Op::Load { ty, .. } => Some(ty.store_size()),
        Op::Store { value, address, .. } if address == pointer.into() => {
            Some(f.type_of(value).store_size())
        }
        _ => None,
    }
    // end solution
}

/// An integer plus `amount`, or a pointer plus that many bytes. It has no flags.
fn add(mut build: Builder, value: Inst, amount: Value) -> Inst {
    match build.function().type_of(value) {
        Type::Ptr => build.offset(value, amount),
        _ => build.binary(BinOp::Add, value, amount),
    }
}
