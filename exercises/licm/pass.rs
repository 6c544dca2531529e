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
    let loops = cx.canonical_loops(f);
    if loops.is_empty() {
        return;
    }
    let aliases = cx.aliases(f);
    let mut slots = OrderedSet::default();
    for l in loops.inner_first() {
        let mut accesses = insts_of(f, &loops, l);
        accesses.retain(|&inst| may_touch_memory(&f[inst]));
        let sure = sure_to_run(f, &loops, l, cx);
        let mut known = Known { cx, aliases: &aliases, accesses, sure };
        hoist(f, &loops, l, &known);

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
    }
    if !slots.is_empty() {
        cx.promote_slots(f);
    }
}

/// Moves the invariant instructions of `l` to its preheader, as far as that is safe.
fn hoist(f: &mut Function, loops: &Loops, l: Loop, known: &Known) {
    // Step 1: go through `busy_blocks`. Move each instruction that has no operand from inside the
    //         loop, and that `can_hoist` allows.
    todo!("step 1: move the invariant instructions to the preheader")
}

/// Whether `inst`, whose operands are all known before the loop, may run there instead.
fn can_hoist(f: &Function, inst: Inst, known: &Known) -> bool {
    let is_sure = known.sure.contains(&inst);
    match f[inst] {
        // Whatever their operands, these give something new on each trip.
        Op::Phi(_) | Op::Alloca { .. } => false,
        // Step 1: arithmetic other than division, comparisons, casts, selects and addresses can do
        //         no harm. Nor can an intrinsic whose `Effects` say `can_speculate`.
        // Step 2: a division can, unless it is sure to run or its divisor is a harmless constant.
        // Step 3: a plain load must be sure to run, or `can_load`; and be `unchanged`.
        // Step 4: a call must be sure to run, be pure, and be `unchanged`.
        _ => false,
    }
}

/// The instructions of `l` that are sure to run on its first trip, once it has been entered.
fn sure_to_run(f: &Function, loops: &Loops, l: Loop, cx: &Context) -> OrderedSet<Inst> {
    let mut sure = OrderedSet::default();
    // Step 2: go through the blocks in order, and take those that dominate the latch. Stop before
    //         a block that starts an inner cycle, before an instruction that `may_stop`, and after
    //         a block that can leave the loop.
    sure
}

/// Whether `writer`, which may touch memory, may change what the pure `call` gives.
fn may_change_result(f: &Function, writer: Inst, call: Inst, known: &Known) -> bool {
    let module = known.cx.module();
    if !Effects::of(&f[call], module).reads {
        return false;
    }
    // Step 4: a plain load or a pure call changes nothing. What a plain access writes is
    //         `Location::written_by` it: see whether the call reads that. Anything else may.
    true
}

/// Keeps the place that `store` writes in a new stack slot while `l` runs, if that is safe, and
/// gives the slot. The address is invariant. `mem2reg` will make a register of the slot.
fn promote(f: &mut Function, loops: &Loops, l: Loop, store: Inst, known: &Known) -> Option<Inst> {
    // Step 5: all that may touch the place must be `exact_access`es of it. It must be safe to load
    //         before the loop. The stores move to the exits only if one of them is sure to run and
    //         nothing in the loop `may_stop`. If not they stay, and store to the slot as well.
    None
}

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

/// The instructions of `l`, and of the loops inside it.
fn insts_of(f: &Function, loops: &Loops, l: Loop) -> Vec<Inst> {
    loops.blocks(l).iter().flat_map(|&block| f.insts_in(block)).collect()
}
