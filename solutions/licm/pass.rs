//! Loop-invariant code motion: what is the same on every trip is done once, before the loop.
//!
//! An instruction is *invariant* if its operands come from outside the loop, and nothing in the
//! loop writes what it reads. It moves to the preheader if it can do no harm there, or if the loop
//! was sure to run it anyway. A place in memory that the loop keeps loading and storing is
//! *promoted*: it is loaded before the loop, lives in a register, and is stored on the way out.
//!
//! One sweep over each loop is enough, because it meets each definition before its uses. Inner
//! loops come first, so an instruction can leave several in turn. The idea is in Allen and Cocke,
//! "A Catalogue of Optimizing Transformations" (1972).
//!
//! # Contract
//!
//! - **Given:** any function. Its loops need not be in canonical form, and you may put them in it.
//! - **Achieve:** each invariant operation, plain load and pure call stands before all the loops
//!   that the chapter's rules let it leave. A place that a loop stores to is loaded only before it,
//!   and stored only on the ways out, as far as the three rules of promotion allow. No new stack
//!   slot is left behind.
//! - **Leave alone:** phis, `alloca`s, volatile and atomic accesses, and whatever could trap where
//!   the program did not. Add no store to a path that had none, and claim no alignment that the
//!   program did not.
//! - **Your choice:** the order of the work, and how the phis of a promoted place are made. You may
//!   skip blocks that seldom run, and memory in a loop with hundreds of accesses.

use whittle_pass::*;

/// Memory is left alone in a loop with more accesses than this: each is held against the others.
const MOST_ACCESSES: usize = 250;

/// Nothing is taken out of a block that seems to run on fewer of the trips than this.
const SELDOM: f32 = 0.1;

/// What is known of the loop that is being worked on.
struct Known<'a> {
    cx: &'a Context<'a>,
    aliases: &'a Aliases,
    /// Its instructions, and those of the loops inside it, that may read or write memory.
    accesses: Vec<Inst>,
    /// The instructions that are sure to run once the loop is entered.
    sure: OrderedSet<Inst>,
}

/// Takes what it can out of the loops of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: for each loop, gather what is `Known`, and hoist.
    // Step 5: then promote the places that it stores to, and make registers of the new slots.
    // solution 1: work on each loop
    let loops = cx.canonical_loops(f);
    if loops.is_empty() {
        return;
    }
    let aliases = cx.aliases(f);
    // solution 5
    let mut slots = OrderedSet::default();
    // end solution
    for l in loops.inner_first() {
        let mut accesses = loops.insts(f, l);
        accesses.retain(|&inst| may_touch_memory(&f[inst]));
        let sure = sure_to_run(f, &loops, l, cx);
        let mut known = Known { cx, aliases: &aliases, accesses, sure };
        hoist(f, &loops, l, &known);
        // solution 5

        known.accesses.retain(|&inst| loops.defines(f, l, inst));
        for store in known.accesses.clone() {
            if let Op::Store { address, .. } = f[store]
                && !loops.defines(f, l, address)
                && !address.as_inst().is_some_and(|inst| slots.contains(&inst))
                && known.accesses.len() <= MOST_ACCESSES
            {
                slots.extend(promote(f, &loops, l, store, &known));
            }
        }
        // end solution
    }
    // solution 5
    if !slots.is_empty() {
        cx.promote_slots(f);
    }
    // end solution
    // end solution
}

/// Moves the invariant instructions of `l` to its preheader, as far as that is safe.
fn hoist(f: &mut Function, loops: &Loops, l: Loop, known: &Known) {
    // Step 1: `busy_blocks` says where to look.
    // solution 1: move the invariant instructions to the preheader
    let preheader = loops.shape(f, l).preheader;
    for block in busy_blocks(f, loops, l) {
        for inst in f.insts_in(block) {
            let is_invariant = f[inst].operands().all(|operand| !loops.defines(f, l, operand));
            if is_invariant && can_hoist(f, inst, known) {
                known.cx.remark(f, inst, || "this is the same on every trip, and moves out".into());
                f.move_to_end(inst, preheader);
            }
        }
    }
    // end solution
}

/// Whether `inst`, whose operands are all known before the loop, may run there instead.
fn can_hoist(f: &Function, inst: Inst, known: &Known) -> bool {
    // Step 1: what can do no harm.
    // Step 2: divisions.
    // Step 3: loads.
    // Step 4: calls.
    // solution 1: name what may move
    let is_sure = known.sure.contains(&inst);
    match f[inst] {
        // Whatever their operands, these give something new on each trip.
        Op::Phi(_) | Op::Alloca { .. } => false,
        Op::Binary(op, ..) if !op.is_division() => true,
        Op::FBinary(..) | Op::FNeg(_) | Op::ICmp(..) | Op::FCmp(..) | Op::Cast(..) => true,
        Op::Select { .. } | Op::Freeze(_) | Op::Gep(_) | Op::Shuffle { .. } => true,
        Op::ExtractValue { .. } | Op::InsertValue { .. } => true,
        Op::ExtractElement { .. } | Op::InsertElement { .. } => true,
        ref op @ Op::Intrinsic { .. } => Effects::of(op, known.cx.module()).can_speculate(),
        // solution 2
        Op::Binary(_, _, divisor) => {
            is_sure || divisor.as_int().is_some_and(|by| !by.is_zero() && !by.is_all_ones())
        }
        // end solution
        // solution 3
        Op::Load { ty, address, access } if access.is_plain() => {
            let writes = |other| known.aliases.clobbers(f, other, inst);
            (is_sure || can_load(f, known.cx.module(), address, ty.store_size(), access.align))
                && unchanged(f, inst, known, writes)
        }
        // end solution
        // solution 4
        Op::Call(ref call) if is_sure && known.cx.module().call_attrs(call).is_pure() => {
            unchanged(f, inst, known, |other| may_change_result(f, other, inst, known))
        }
        // end solution
        _ => false,
    }
    // end solution
}

/// The instructions of `l` that are sure to run on its first trip, once it has been entered.
fn sure_to_run(f: &Function, loops: &Loops, l: Loop, cx: &Context) -> OrderedSet<Inst> {
    // Step 2: mind the four things that can be in the way.
    // solution 2
    // stub: OrderedSet::default()
    let mut sure = OrderedSet::default();
    let (tree, latch) = (cx.dominators(f), loops.shape(f, l).latch);
    let mut passed = OrderedSet::default();
    for &block in loops.blocks(l) {
        if block != l.header() && f.predecessors(block).iter().any(|from| !passed.contains(from)) {
            break;
        }
        for inst in f.insts_in(block) {
            if Effects::of(&f[inst], cx.module()).may_stop() {
                return sure;
            } else if tree.dominates(block, latch) {
                sure.insert(inst);
            }
        }
        if f.successors(block).into_iter().any(|to| !loops.contains(l, to)) {
            break;
        }
        passed.insert(block);
    }
    sure
    // end solution
}
// solution 4

/// Whether `writer`, which may touch memory, may change what the pure `call` gives.
fn may_change_result(f: &Function, writer: Inst, call: Inst, known: &Known) -> bool {
    let module = known.cx.module();
    if !Effects::of(&f[call], module).reads {
        return false;
    }
    match (&f[writer], Location::written_by(f, writer)) {
        (Op::Call(other), _) => module.call_attrs(other).memory.any().writes(),
        (op, _) if !is_plain_access(op) => true,
        (_, written) => written.is_some_and(|at| known.aliases.effect(f, call, at).reads()),
    }
}
// end solution

/// Keeps the place that `store` writes in a new stack slot while `l` runs, if that is safe, and
/// gives the slot. The address is invariant. `mem2reg` will make a register of the slot.
fn promote(f: &mut Function, loops: &Loops, l: Loop, store: Inst, known: &Known) -> Option<Inst> {
    // Step 5: check the chapter's three rules, and only then change the loop.
    // solution 5
    // stub: None
    let Op::Store { value, address, .. } = f[store] else { return None };
    let (ty, mut uses, mut align) = (f.type_of(value), Vec::new(), u64::MAX);
    for inst in known.aliases.sharers(f, store, &known.accesses) {
        align = align.min(exact_access(f, inst, address, ty, known)?.align);
        uses.push(inst);
    }
    let is_sure = |inst: &Inst| known.sure.contains(inst);
    let (loads, stores): (Vec<Inst>, Vec<Inst>) =
        uses.iter().partition(|&&inst| matches!(f[inst], Op::Load { .. }));
    let is_there = can_load(f, known.cx.module(), address, ty.store_size(), align);
    let stores_move = stores.iter().any(is_sure)
        && !known.accesses.iter().any(|&inst| Effects::of(&f[inst], known.cx.module()).may_stop());
    if !(is_there || uses.iter().any(is_sure)) || (loads.is_empty() && !stores_move) {
        return None;
    }

    known.cx.remark(f, store, || "this place lives in a register while the loop runs".into());
    let (slot, access) = (f.at_start(f.entry()).alloca(ty), Access::aligned(align));
    let mut build = f.at_end(loops.shape(f, l).preheader);
    let first = build.insert(Op::Load { ty, address, access });
    build.store(first, slot);
    loads.into_iter().for_each(|load| f.set_operand(load, 0, slot));
    for inst in stores {
        if stores_move {
            f.set_operand(inst, 1, slot);
        } else {
            let value = f.operands(inst)[0];
            f.before(inst).store(value, slot);
        }
    }
    for exit in loops.exit_blocks(f, l).into_iter().filter(|_| stores_move) {
        let mut build = f.before(f.insts_in(exit)[f.phis(exit).len()]);
        let last = build.load(ty, slot);
        build.insert(Op::Store { value: last.into(), address, access });
    }
    Some(slot)
    // end solution
}
// solution 5

/// How `inst` reaches memory, if it is a plain load or store of one `ty` at just that `address`.
fn exact_access(
    f: &Function,
    inst: Inst,
    address: Value,
    ty: Type,
    known: &Known,
) -> Option<Access> {
    let (its_type, its_address, access) = match f[inst] {
        Op::Load { ty, address, access } => (ty, address, access),
        Op::Store { value, address, access } => (f.type_of(value), address, access),
        _ => return None,
    };
    let [one, other] = [address, its_address].map(|at| Location::new(at, ty.store_size()));
    let is_same = known.aliases.overlap(f, one, other) == Overlap::Must { offset: 0 };
    (is_same && its_type == ty && access.is_plain()).then_some(access)
}
// end solution
// solution 3

/// Whether what `inst` reads stays the same: `changes` holds for none of the loop's accesses.
fn unchanged(f: &Function, inst: Inst, known: &Known, changes: impl Fn(Inst) -> bool) -> bool {
    if known.accesses.len() > MOST_ACCESSES {
        known.cx.missed(f, inst, || "this stays: its loop has too many accesses to check".into());
        return false;
    }
    let Some(&culprit) = known.accesses.iter().find(|&&other| changes(other)) else { return true };
    let opcode = f[culprit].opcode();
    known.cx.missed(f, inst, || format!("this stays: a `{opcode}` in its loop may write there"));
    false
}
// end solution

/// The blocks of `l`, in order, but for those of inner loops and those that seldom run. One arm of
/// a large `switch` may never run, and what is taken out of it would hold a register all the while.
fn busy_blocks(f: &Function, loops: &Loops, l: Loop) -> Vec<Block> {
    // Each block is taken to share out its trips evenly among the later ones that it leads to.
    let mut shares = OrderedMap::from_iter([(l.header(), 1.0)]);
    let mut passed = OrderedSet::default();
    for &block in loops.blocks(l) {
        passed.insert(block);
        let mut onward = f.successors(block);
        onward.retain(|&to| loops.contains(l, to) && !passed.contains(&to));
        let share = shares[&block] / onward.len() as f32;
        onward.into_iter().for_each(|to| *shares.entry(to).or_default() += share);
    }
    let is_busy = |block: &Block| loops.innermost(*block) == Some(l) && shares[block] >= SELDOM;
    loops.blocks(l).iter().copied().filter(is_busy).collect()
}
