//! The simplest register allocator: every value lives on the stack.
//!
//! Each instruction borrows scratch registers for its operands, with reloads before it and spills
//! after it. One shortcut makes the result fit to read: a value that the very next instruction
//! uses up is handed to it in its register.

use smallvec::SmallVec;

use super::homes::Homes;
use crate::Position;
use crate::mir::{Class, MFunction, MInst, PReg, Reg, Role, VReg};

/// Replaces each virtual register of `f`, which has no phis, with physical ones and a stack slot.
pub(crate) fn keep_on_stack(f: &mut MFunction) {
    let homes = Homes::new(f);
    let mut allocator = Allocator { f, homes, out: Vec::new(), position: 0, fresh: None };
    for block in allocator.f.order.clone() {
        let mut insts = std::mem::take(&mut allocator.f[block].insts);
        for inst in insts.drain(..) {
            allocator.rewrite(inst);
            allocator.position += 1;
        }
        insts.append(&mut allocator.out);
        allocator.f[block].insts = insts;
    }
}

struct Allocator<'f> {
    f: &'f mut MFunction,
    homes: Homes,
    out: Vec<MInst>,
    /// How many instructions of the function come before the current one.
    position: Position,
    /// The last instruction's result, which is not in its slot yet.
    fresh: Option<(VReg, PReg)>,
}

impl Allocator<'_> {
    fn rewrite(&mut self, mut inst: MInst) {
        let (reads, writes) = (inst.vregs_but(Role::Def), inst.vregs_but(Role::Use));

        let mut borrowed: SmallVec<[(VReg, PReg); 4]> = SmallVec::new();
        borrowed.extend(self.fresh.filter(|(vreg, _)| reads.contains(vreg)));
        if self.fresh.is_some_and(|(vreg, _)| writes.contains(&vreg)) {
            self.fresh = None;
        }
        self.spill_fresh();

        // A copy needs no instruction of its own: both ends share one register.
        let copy = inst.as_copy();
        for &vreg in reads.iter().chain(&writes) {
            if find(&borrowed, vreg).is_some() {
                continue;
            }
            let preg = match copy {
                Some((Reg::Physical(preg), _) | (_, Reg::Physical(preg))) => preg,
                Some(_) if !borrowed.is_empty() => borrowed[0].1,
                _ => self.free_scratch(self.f.class(vreg), &borrowed),
            };
            borrowed.push((vreg, preg));
            if reads.contains(&vreg) {
                let slot = self.homes.slot(self.f, vreg);
                self.out.push(MInst::reload(self.f.class(vreg), preg, slot));
            }
        }
        inst.for_each_reg_mut(|reg, _| {
            if let Reg::Virtual(vreg) = *reg {
                *reg = find(&borrowed, vreg).expect("each operand has a register").into();
            }
        });
        if !inst.is_idle() {
            self.out.push(inst);
        }

        for vreg in writes {
            self.spill_fresh();
            let preg = find(&borrowed, vreg).expect("each operand has a register");
            self.fresh = Some((vreg, preg));
            // The next instruction may have its own use for a register that is not scratch.
            if !(self.f.isa.scratch)(self.f.class(vreg)).contains(&preg) {
                self.spill_fresh();
            }
        }
    }

    /// Puts the fresh value in its slot, unless no instruction after the current one wants it.
    fn spill_fresh(&mut self) {
        if let Some((vreg, preg)) = self.fresh.take()
            && self.homes.is_needed_after(vreg, self.position)
        {
            let slot = self.homes.slot(self.f, vreg);
            self.out.push(MInst::spill(self.f.class(vreg), slot, preg));
        }
    }

    fn free_scratch(&self, class: Class, borrowed: &[(VReg, PReg)]) -> PReg {
        let mut scratch = (self.f.isa.scratch)(class).iter().copied();
        let free = scratch.find(|&preg| borrowed.iter().all(|entry| entry.1 != preg));
        free.expect("a target has enough scratch registers for any one instruction")
    }
}

fn find(borrowed: &[(VReg, PReg)], vreg: VReg) -> Option<PReg> {
    borrowed.iter().find(|entry| entry.0 == vreg).map(|entry| entry.1)
}
