//! Small rewrites that depend on which registers the values got, and on what is dead afterwards.
//!
//! Each block is read backward, so it is known what is live after each instruction. Needless copies
//! go on any machine, and the target has rewrites of its own.

use whittle_ir::{Id, Name, Table};

use crate::frame::{UNPROBED, changed_by, is_leaf, place_slots, registers_to_save};
use crate::mir::traits::{READS_FLAGS, SETS_FLAGS};
use crate::mir::{Kind, MBlock, MFunction, MInst, Operand, PReg, Reg, RegSet};
use crate::shrink_wrap::{copy_exits, shrink_wrap};

/// How many of the last instructions of some code to replace, and with what, given what is live
/// after them. It must shorten the code, or give an opcode that no rewrite takes.
type Rewrite = fn(&[MInst], RegSet) -> Option<(usize, MInst)>;

/// What a target adds.
pub struct Peepholes {
    pub rewrite: Rewrite,
    /// A number that no register has, to stand for the condition flags, if its rewrites or its
    /// prologue change them.
    pub flags: Option<PReg>,
    /// The register that always reads as zero.
    pub zero: Option<PReg>,
}

pub fn run(f: &mut MFunction, target: &Peepholes) {
    let flags: RegSet = target.flags.into_iter().collect();
    let saves_nothing = is_leaf(f) && registers_to_save(f).is_empty();
    if saves_nothing {
        copy_exits(f);
    }
    let mut live_out = find_live_out(f, flags);
    let has_local_flags = f.order.iter().all(|&block| (live_out[block] & flags).is_empty());
    // A probe needs a spare register.
    let is_plain = || !f.has_frame_pointer && place_slots(f).is_ok_and(|it| it.size < UNPROBED);
    if !saves_nothing && has_local_flags && is_plain() && shrink_wrap(f, target.zero) {
        live_out = find_live_out(f, flags);
    }
    let (for_values, mut after) = (f.isa.value_registers().collect(), Vec::new());
    for block in f.order.clone() {
        let mut live = live_out[block];
        let mut before = std::mem::take(&mut f[block].insts);
        remove_repeated_copies(&mut before, for_values);
        while let Some(last) = before.last() {
            if only_fills(last, for_values - live) {
                before.pop();
            } else if let Some((count, better)) = (target.rewrite)(&before, live) {
                let names = before.drain(before.len() - count..).map(|inst| inst.about);
                let about = names.rev().find(|&name| name != Name::None).unwrap_or_default();
                before.push(MInst { about, ..better });
            } else {
                live = Effect::of(last, flags).live_before(live);
                after.extend(before.pop());
            }
        }
        before.extend(after.drain(..).rev());
        f[block].insts = before;
    }
}

/// Drops each copy between registers that are equal already, as an argument that was saved and is
/// then passed on.
fn remove_repeated_copies(insts: &mut Vec<MInst>, for_values: RegSet) {
    let copy = |inst: &MInst| scalar_copy(inst).filter(|&(to, _)| for_values.contains(to));
    if insts.iter().all(|inst| copy(inst).is_none()) {
        return;
    }
    let mut contents: [usize; 64] = std::array::from_fn(|preg| preg);
    let mut fresh = contents.len()..;
    insts.retain(|inst| match copy(inst) {
        Some((to, from)) => {
            let value = contents[from.index()];
            std::mem::replace(&mut contents[to.index()], value) != value
        }
        None => {
            let changed = changed_by(inst).iter().zip(&mut fresh);
            changed.for_each(|(preg, value)| contents[preg.index()] = value);
            true
        }
    });
}

/// Whether all that `inst` does is to fill one of these registers.
fn only_fills(inst: &MInst, pregs: RegSet) -> bool {
    matches!(inst.kind, Kind::Copy | Kind::Constant)
        && register(inst.operands[0]).is_some_and(|(to, _)| pregs.contains(to))
}

/// What is live at the end of each block.
fn find_live_out(f: &MFunction, flags: RegSet) -> Table<MBlock, RegSet> {
    let predecessors = f.predecessors();
    let mut effects: Table<MBlock, Effect> = Table::new();
    for &block in &f.order {
        let each = f[block].insts.iter().map(|inst| Effect::of(inst, flags));
        effects[block] = each.fold(Effect::default(), Effect::then);
    }
    let mut live_out: Table<MBlock, RegSet> = Table::new();
    // A block comes back only when its set has grown, which it can do once for each register.
    let mut pending = f.order.clone();
    while let Some(block) = pending.pop() {
        let live = effects[block].live_before(live_out[block]);
        for &from in &predecessors[block] {
            if live_out[from] | live != live_out[from] {
                live_out[from] = live_out[from] | live;
                pending.push(from);
            }
        }
    }
    live_out
}

/// What some instructions do to liveness.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// What they read before they have written it.
    reads: RegSet,
    writes: RegSet,
}

impl Effect {
    fn of(inst: &MInst, flags: RegSet) -> Effect {
        let (reads, writes) = inst.physical_reads_and_writes();
        let sets_flags = inst.opcode.has(SETS_FLAGS) || inst.kind == Kind::Call;
        Effect {
            reads: if inst.opcode.has(READS_FLAGS) { reads | flags } else { reads },
            writes: if sets_flags { writes | flags } else { writes },
        }
    }

    fn then(self, later: Effect) -> Effect {
        Effect { reads: self.live_before(later.reads), writes: self.writes | later.writes }
    }

    fn live_before(self, after: RegSet) -> RegSet {
        (after - self.writes) | self.reads
    }
}

/// The register that `operand` is, and its size.
pub fn register(operand: Operand) -> Option<(PReg, u8)> {
    match operand {
        Operand::Reg { reg: Reg::Physical(preg), size, .. } => Some((preg, size)),
        _ => None,
    }
}

/// The destination and the source, if `inst` copies a scalar between registers.
pub fn scalar_copy(inst: &MInst) -> Option<(PReg, PReg)> {
    let (Kind::Copy, &[to, from]) = (inst.kind, &inst.operands[..]) else { return None };
    let ((to, size), (from, _)) = (register(to)?, register(from)?);
    (size <= 8).then_some((to, from))
}
