//! Proves that an allocation is right, for every input, by running it on names in place of numbers.
//!
//! The state is a set of facts such as "`$rbx` holds `%4`". An instruction that wrote `%4` before
//! allocation and writes `$rbx` after it makes that fact, and ends all others about either. A copy
//! in the allocated code spreads facts from place to place, and one in the original from name to
//! name. Where paths meet, a fact survives if it came along all of them. Every operand must then be
//! read from a place that holds its name.
//!
//! The checker knows nothing of how the allocation was made, and trusts no liveness: it drops the
//! names that it takes for dead, but no lack of facts can let a fault through. The idea is that of
//! the checker in regalloc2.

use std::collections::BTreeSet;

use smallvec::smallvec;
use whittle_ir::{Id, OrderedSet, Table};

use super::facts::{Facts, Place, Value};
use super::far::Walker;
use crate::mir::{
    Address, Base, Constant, Kind, MBlock, MFunction, MInst, Operand, PReg, Reg, Role, VReg,
};

/// Says what is wrong, unless `after` computes in registers and slots just what `before` does.
pub(crate) fn check(before: &MFunction, after: &MFunction) -> Result<(), String> {
    let checker = Checker::new(before, after);
    let mut start = Facts::new();
    for preg in (0..before.isa.names.len() as u8).map(PReg) {
        start.add(Place::Reg(preg), Value::Fixed(preg));
    }
    let rank: Table<MBlock, usize> = after.order.iter().copied().zip(0..).collect();
    let last_live = last_live(before, &rank);

    // Facts only ever go, so one that is missing on a first visit would be missing on the last.
    let mut on_entry: Table<MBlock, Option<Facts>> = Table::new();
    on_entry[after.order[0]] = Some(start);
    let mut pending = vec![0];
    let mut is_pending: Table<MBlock, bool> = Table::new();
    // A backward edge waits for the next round, or each case of a `switch` in a loop would start one.
    let (mut queue, mut now) = (BTreeSet::new(), (0, 0));
    while let Some(index) = pending.pop().or_else(|| {
        now = queue.pop_first()?;
        Some(now.1)
    }) {
        let block = after.order[index];
        is_pending[block] = false;
        let mut facts = on_entry[block].clone().expect("a block waits only once it is reached");
        checker.block(block, &mut facts).map_err(|why| format!("in bb{}, {why}", block.index()))?;
        if checker.is_original[block] {
            let earliest = before.successors(block).into_iter().map(|next| rank[next]).min();
            facts.prune(|vreg| Some(last_live[vreg]) < earliest);
        }
        for next in after.successors(block) {
            let has_changed = match &mut on_entry[next] {
                Some(known) => known.keep_common(&facts),
                unknown => unknown.replace(facts.clone()).is_none(),
            };
            if has_changed && !std::mem::replace(&mut is_pending[next], true) {
                // A block that was made for an edge is last in the order, but should not wait.
                if checker.is_original[next] {
                    queue.insert((now.0 + usize::from(rank[next] <= now.1), rank[next]));
                } else {
                    pending.push(rank[next]);
                }
            }
        }
    }
    Ok(())
}

/// For each value, a rank after which it is live into no block.
fn last_live(f: &MFunction, rank: &Table<MBlock, usize>) -> Table<VReg, usize> {
    let (mut walker, mut last) = (Walker::new(f), Table::<VReg, usize>::new());
    for vreg in f.vregs() {
        if !walker.walk(vreg, &mut 0, |block| last[vreg] = last[vreg].max(rank[block])) {
            last[vreg] = usize::MAX;
        }
    }
    last
}

struct Checker<'f> {
    before: &'f MFunction,
    after: &'f MFunction,
    is_original: Table<MBlock, bool>,
    original_slots: usize,
    constants: OrderedSet<Constant>,
    /// A register that always holds one constant goes by that constant's name, since the constant
    /// may be made again anywhere.
    constant_in: Table<VReg, Option<usize>>,
}

impl<'f> Checker<'f> {
    fn new(before: &'f MFunction, after: &'f MFunction) -> Checker<'f> {
        let is_original = before.order.iter().map(|&block| (block, true)).collect();
        let constants = before.insts().chain(after.insts()).filter_map(MInst::constant).collect();
        let constant_in = constant_registers(before, &constants);
        let original_slots = before.slots().count();
        Checker { before, after, is_original, original_slots, constants, constant_in }
    }

    /// Between two other instructions, it makes no difference whose copies are followed first.
    fn block(&self, block: MBlock, facts: &mut Facts) -> Result<(), String> {
        let mut allocated = self.after[block].insts.iter();
        let mut next_real = |facts: &mut Facts| allocated.find(|it| !self.follow_move(it, facts));
        if !self.is_original[block] {
            let is_jump = next_real(facts).is_some_and(|it| it.targets().next().is_some());
            return is_jump.then_some(()).ok_or("a new block does more than move values".into());
        }
        let is_copy = |inst: &MInst| inst.as_copy().is_some() || inst.constant().is_some();
        for run in self.before[block].insts.split_inclusive(|inst| !is_copy(inst)) {
            let real = next_real(facts);
            for original in run {
                match (original.as_copy(), original.constant(), original.operands.first()) {
                    (Some((to, from)), ..) => facts.rename(self.value(to), self.value(from)),
                    (_, Some(constant), Some(&Operand::Reg { reg, .. })) => {
                        facts.rename(self.value(reg), self.constant(&constant));
                    }
                    _ => self.inst(original, real, facts)?,
                }
            }
        }
        match next_real(facts) {
            Some(extra) => Err(format!("`{}` has been added", self.after.show(extra))),
            None => Ok(()),
        }
    }

    /// Follows `inst`, and says so, if it is a copy, a spill, a reload or a constant.
    fn follow_move(&self, inst: &MInst, facts: &mut Facts) -> bool {
        let place = |index| inst.operands.get(index).and_then(|&it| self.place(it));
        let values = match (inst.constant(), place(1)) {
            (Some(constant), _) => smallvec![self.constant(&constant)],
            (None, Some(from)) if inst.kind == Kind::Copy => facts.values_in(from),
            _ => return false,
        };
        let Some(to) = place(0) else { return false };
        facts.overwrite(to);
        values.into_iter().for_each(|value| facts.add(to, value));
        true
    }

    fn inst(
        &self,
        original: &MInst,
        real: Option<&MInst>,
        facts: &mut Facts,
    ) -> Result<(), String> {
        let shown = || self.before.show(original);
        let mut operands = real
            .and_then(|real| self.pair_up(original, real))
            .ok_or_else(|| format!("`{}` has been lost or changed", shown()))?;
        let fixed = |role| move |preg| (Value::Fixed(preg), Place::Reg(preg), role);
        operands.extend(original.implicit_uses.iter().map(fixed(Role::Use)));
        operands.splice(..0, original.clobbers.iter().map(fixed(Role::Def)));

        for &(value, place, role) in &operands {
            if role != Role::Def && !facts.holds(place, value) {
                let held =
                    facts.values_in(place).into_iter().find(|it| !matches!(it, Value::Fixed(_)));
                return Err(format!(
                    "`{}` looks for {} in {}, which {}",
                    shown(),
                    self.show_value(value),
                    self.show_place(place),
                    held.map_or("may have been overwritten".to_string(), |held| format!(
                        "holds {}",
                        self.show_value(held)
                    )),
                ));
            }
        }
        for (value, place, _) in operands.into_iter().filter(|it| it.2 != Role::Use) {
            facts.overwrite(place);
            facts.forget(value);
            facts.add(place, value);
        }
        Ok(())
    }

    /// Each register of `original` with its place in `real`, if the two are otherwise the same.
    fn pair_up(&self, original: &MInst, real: &MInst) -> Option<Vec<(Value, Place, Role)>> {
        if (original.opcode, original.operands.len()) != (real.opcode, real.operands.len()) {
            return None;
        }
        let mut pairs = Vec::new();
        for (&(mut old), &(mut new)) in original.operands.iter().zip(&real.operands) {
            match (old, new) {
                (Operand::Reg { reg, role, .. }, Operand::Memory(_)) => {
                    pairs.push((self.value(reg), self.place(new)?, role));
                }
                (Operand::Block(old), Operand::Block(new)) => {
                    let end =
                        if self.is_original[new] { Some(new) } else { self.after[new].only_jump() };
                    (end == Some(old)).then_some(())?;
                }
                _ => {
                    let mut regs = Vec::new();
                    new.for_each_reg_mut(&mut |reg, _| regs.insert(0, *reg));
                    old.for_each_reg_mut(&mut |reg, role| {
                        if let Some(Reg::Physical(preg)) = regs.pop() {
                            pairs.push((self.value(*reg), Place::Reg(preg), role));
                            *reg = preg.into();
                        }
                    });
                    (old == new).then_some(())?;
                }
            }
        }
        Some(pairs)
    }

    fn place(&self, operand: Operand) -> Option<Place> {
        match operand {
            Operand::Reg { reg: Reg::Physical(preg), .. } => Some(Place::Reg(preg)),
            Operand::Memory(address @ Address { base: base @ Base::Slot(slot), .. })
                if address == base.into() && slot.index() >= self.original_slots =>
            {
                Some(Place::Slot(slot))
            }
            _ => None,
        }
    }

    fn value(&self, reg: Reg) -> Value {
        match reg {
            Reg::Virtual(vreg) => {
                self.constant_in[vreg].map_or(Value::Virtual(vreg), Value::Constant)
            }
            Reg::Physical(preg) => Value::Fixed(preg),
        }
    }

    fn constant(&self, constant: &Constant) -> Value {
        Value::Constant(self.constants.get_index_of(constant).expect("all have been collected"))
    }

    fn show_value(&self, value: Value) -> String {
        match value {
            Value::Fixed(preg) => format!("what was put in {}", self.before.show_reg(preg.into())),
            Value::Virtual(vreg) => self.before.show_reg(vreg.into()),
            Value::Constant(_) => {
                let vreg = self.before.vregs().find(|&vreg| self.value(vreg.into()) == value);
                vreg.map_or("a constant".to_string(), |vreg| self.before.show_reg(vreg.into()))
            }
        }
    }

    fn show_place(&self, place: Place) -> String {
        match place {
            Place::Reg(preg) => self.before.show_reg(preg.into()),
            Place::Slot(slot) => format!("slot{}", slot.index()),
        }
    }
}

/// For each register that is only ever given one constant, directly or by copies, which that is.
fn constant_registers(
    f: &MFunction,
    constants: &OrderedSet<Constant>,
) -> Table<VReg, Option<usize>> {
    // The outer `None` is "not written yet", and the inner is "not constant".
    let mut known: Table<VReg, Option<Option<usize>>> = Table::new();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for inst in f.insts() {
            let written = match inst.as_copy() {
                Some((_, Reg::Virtual(from))) => known[from],
                _ => Some(inst.constant().and_then(|it| constants.get_index_of(&it))),
            };
            for vreg in inst.writes().filter(|_| written.is_some()) {
                let met = if known[vreg].is_none() || known[vreg] == written {
                    written
                } else {
                    Some(None)
                };
                has_changed |= std::mem::replace(&mut known[vreg], met) != met;
            }
        }
    }
    f.vregs().map(|vreg| (vreg, known[vreg].flatten())).collect()
}
