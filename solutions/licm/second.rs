//! Loop-invariant code motion, by a worklist and with no stack slots.
//!
//! An instruction that leaves a loop may free its users, so those are looked at again. What is sure
//! to run is found by a flood from the header: where the flood narrows to one block, every
//! path goes through that block. A promoted place becomes an SSA variable at once. The load before
//! the loop and each store define it, and an `SsaUpdater` finds which of them reaches each reader.

use whittle_pass::*;

/// Accesses are compared in pairs, so memory is left alone in a loop that has more than this.
const MOST_ACCESSES: usize = 250;

/// Takes what it can out of the loops of `f`.
pub fn run(f: &mut Function, cx: &Context) {
    let loops = cx.canonical_loops(f);
    if loops.is_empty() {
        return;
    }
    let aliases = cx.aliases(f);
    for l in loops.inner_first() {
        let mut mover = Mover::new(f, cx.module(), &loops, &aliases, l);
        mover.hoist(f);
        mover.promote_all(f);
    }
}

/// Moves code out of one loop.
struct Mover<'a> {
    module: &'a Module,
    loops: &'a Loops,
    aliases: &'a Aliases,
    l: Loop,
    preheader: Block,
    sure_to_run: OrderedSet<Inst>,
    /// What may touch memory, with definitions before their uses. `None` if there is too much.
    accesses: Option<Vec<Inst>>,
    /// Whether control may leave the loop in the middle of a block.
    may_stop: bool,
}

/// Some bytes that a loop touches only by plain loads and stores of one type.
struct Place {
    address: Value,
    ty: Type,
    /// The least that any of the accesses claims.
    align: u64,
    accesses: Vec<Inst>,
}

impl<'a> Mover<'a> {
    fn new(
        f: &Function,
        module: &'a Module,
        loops: &'a Loops,
        aliases: &'a Aliases,
        l: Loop,
    ) -> Self {
        let insts = || loops.blocks(l).iter().flat_map(|&block| f.insts_in(block));
        let accesses: Vec<Inst> =
            insts().filter(|&inst| may_touch_memory(&f[inst])).take(MOST_ACCESSES + 1).collect();
        let accesses = (accesses.len() <= MOST_ACCESSES).then_some(accesses);
        // Only a call or an access can fail to come back.
        let may_stop = accesses.iter().flatten().any(|&i| Effects::of(&f[i], module).may_stop());
        let preheader = loops.shape(f, l).preheader;
        let sure_to_run = sure_to_run(f, module, loops, l);
        Mover { module, loops, aliases, l, preheader, sure_to_run, accesses, may_stop }
    }

    fn hoist(&mut self, f: &mut Function) {
        // What could not leave an inner loop cannot leave this one.
        let is_own = |block| self.loops.innermost(block) == Some(self.l);
        let own_blocks = self.loops.blocks(self.l).iter().filter(|&&block| is_own(block));
        let mut waiting: Vec<Inst> = own_blocks.flat_map(|&block| f.insts_in(block)).collect();
        waiting.reverse();
        while let Some(inst) = waiting.pop() {
            if is_own(f.block_of(inst)) && self.can_hoist(f, inst) {
                f.move_to_end(inst, self.preheader);
                waiting.extend(f.users(inst));
            }
        }
        if let Some(accesses) = &mut self.accesses {
            accesses.retain(|&inst| f.block_of(inst) != self.preheader);
        }
    }

    fn can_hoist(&self, f: &Function, inst: Inst) -> bool {
        let op = &f[inst];
        if op.is_phi() || op.operands().any(|value| self.loops.defines(f, self.l, value)) {
            return false;
        }
        let effects = Effects::of(op, self.module);
        let is_sure = self.sure_to_run.contains(&inst);
        match *op {
            Op::Load { ty, address, access } if access.is_plain() => {
                let read = Location::new(address, ty.store_size());
                (is_sure || can_load(f, self.module, address, ty.store_size(), access.align))
                    && self.no_access(|other| self.aliases.effect(f, other, read).writes())
            }
            Op::Call(_) if effects.reads => {
                is_sure
                    && effects.can_delete()
                    && !effects.varies
                    && self.no_access(|other| self.may_change_result(f, other, inst))
            }
            _ => {
                effects.can_speculate()
                    || (effects.is_expression() && (is_sure || divides_lanes_safely(op)))
            }
        }
    }

    /// Whether it is known that no access of the loop passes `test`.
    fn no_access(&self, test: impl Fn(Inst) -> bool) -> bool {
        self.accesses.as_ref().is_some_and(|all| !all.iter().any(|&inst| test(inst)))
    }

    fn may_change_result(&self, f: &Function, access: Inst, call: Inst) -> bool {
        match &f[access] {
            Op::Call(_) => Effects::of(&f[access], self.module).changes_memory(),
            op if is_plain_access(op) => Location::written_by(f, access)
                .is_some_and(|written| self.aliases.effect(f, call, written).reads()),
            _ => true,
        }
    }

    fn promote_all(&mut self, f: &mut Function) {
        let Some(mut accesses) = self.accesses.take() else { return };
        // A second return from `setjmp` would find old values in the registers.
        let returns_twice = |&inst: &Inst| match &f[inst] {
            Op::Call(call) => self.module.call_attrs(call).flags.contains(FnFlags::RETURNS_TWICE),
            _ => false,
        };
        if accesses.iter().any(returns_twice) {
            return;
        }
        for inst in accesses.clone() {
            if accesses.contains(&inst)
                && let Some(place) = self.place_stored_by(f, inst, &accesses)
            {
                // Nothing else touches this place, so no other place need hear of it again.
                accesses.retain(|access| !place.accesses.contains(access));
                self.promote(f, &place);
            }
        }
    }

    /// The place that `store` writes, if nobody else looks at it and it can be loaded early.
    fn place_stored_by(&self, f: &Function, store: Inst, accesses: &[Inst]) -> Option<Place> {
        let Op::Store { value, address, access } = f[store] else { return None };
        if !access.is_plain() || self.loops.defines(f, self.l, address) {
            return None;
        }
        let ty = f.type_of(value);
        let location = Location::new(address, ty.store_size());
        let mut place = Place { address, ty, align: access.align, accesses: Vec::new() };
        for &inst in accesses {
            if inst != store && self.aliases.effect(f, inst, location) == Effect::None {
                continue;
            }
            let (other_ty, other, access) = match f[inst] {
                Op::Load { ty, address, access } => (ty, address, access),
                Op::Store { value, address, access } => (f.type_of(value), address, access),
                _ => return None,
            };
            let overlap = self.aliases.overlap(f, location, Location::new(other, ty.store_size()));
            let is_same = other == address || overlap == Overlap::Must { offset: 0 };
            if !is_same || other_ty != ty || !access.is_plain() {
                return None;
            }
            place.align = place.align.min(access.align);
            place.accesses.push(inst);
        }
        let is_there = place.accesses.iter().any(|inst| self.sure_to_run.contains(inst))
            || can_load(f, self.module, address, ty.store_size(), place.align);
        is_there.then_some(place)
    }

    fn promote(&self, f: &mut Function, place: &Place) {
        let Place { address, ty, align, ref accesses } = *place;
        let access = Access::aligned(align);
        let first = f.at_end(self.preheader).insert(Op::Load { ty, address, access });
        let mut variable = SsaUpdater::new(ty, "promoted");
        variable.define(self.preheader, first);

        // Each load, with the value of the last store before it in its block.
        let (mut loads, mut stores) = (Vec::new(), Vec::new());
        let mut latest: OrderedMap<Block, Value> = OrderedMap::default();
        for &inst in accesses {
            let block = f.block_of(inst);
            if let Op::Store { value, .. } = f[inst] {
                variable.define(block, value);
                latest.insert(block, value);
                stores.push(inst);
            } else {
                loads.push((inst, latest.get(&block).copied()));
            }
        }

        // A path that had no store must not get one, and one that had must not lose it.
        if !self.may_stop && stores.iter().any(|store| self.sure_to_run.contains(store)) {
            for exit in self.loops.exit_blocks(f, self.l) {
                let value = variable.value_at_start(f, exit);
                let after_phis = f.insts_in(exit)[f.phis(exit).len()];
                f.before(after_phis).insert(Op::Store { value, address, access });
            }
            stores.into_iter().for_each(|store| f.erase(store));
        }

        // What was stored may be one of the loads, so all are looked up before any is erased.
        let mut answers = Vec::new();
        for (load, stored) in loads {
            let block = f.block_of(load);
            answers.push((load, stored.unwrap_or_else(|| variable.value_at_start(f, block))));
        }
        // A load can stand only for a later one, so going backward leaves no stale answer.
        for (load, value) in answers.into_iter().rev() {
            f.replace(load, value);
        }
        if !f.is_used(first) {
            f.erase(first);
        }
    }
}

/// The instructions that run whenever `l` is entered.
fn sure_to_run(f: &Function, module: &Module, loops: &Loops, l: Loop) -> OrderedSet<Inst> {
    let mut sure = OrderedSet::default();
    // The blocks that are touched but not entered, and how many ways in each still awaits.
    let mut shore: OrderedMap<Block, usize> = OrderedMap::default();
    let mut ready = vec![l.header()];
    while let Some(block) = ready.pop() {
        let is_only_way = ready.is_empty() && shore.is_empty();
        for inst in f.insts_in(block) {
            if Effects::of(&f[inst], module).may_stop() {
                return sure;
            }
            if is_only_way {
                sure.insert(inst);
            }
        }
        for next in f.successors(block) {
            if next == l.header() || !loops.contains(l, next) {
                return sure;
            }
            // A block on a cycle awaits itself, so the flood never gets past an inner loop.
            let awaited = shore.entry(next).or_insert(f.predecessor_count(next));
            *awaited -= 1;
            if *awaited == 0 {
                shore.swap_remove(&next);
                ready.push(next);
            }
        }
    }
    sure
}

/// Whether `op` divides by a constant vector in which no lane is 0 or -1.
fn divides_lanes_safely(op: &Op) -> bool {
    let Op::Binary(_, _, Value::Const(divisor)) = *op else { return false };
    let lane = |index| divisor.element(index).and_then(Const::as_int);
    let is_harmless = |by: Int| !by.is_zero() && !by.is_all_ones();
    divisor.ty().lanes().is_some_and(|lanes| (0..lanes).all(|i| lane(i).is_some_and(is_harmless)))
}
