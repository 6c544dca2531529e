//! The places at which instructions name each value.

use smallvec::SmallVec;

use crate::mir::{Kind, Lists, MBlock, MFunction, MInst, Operand, Reg, Role, VReg};
use crate::{Position, Segment};

/// An instruction reads or writes a value.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// The block of the instruction.
    pub block: MBlock,
    /// The position at which the instruction reads.
    pub position: Position,
    /// What it does with the value.
    pub role: Role,
    /// Whether a stack slot will do in place of a register.
    pub accepts_memory: bool,
    /// Whether the instruction writes a constant.
    pub is_constant: bool,
}

impl Mention {
    /// The positions at which the instruction needs the value's register.
    pub fn segment(self) -> Segment {
        segment_of(self.position, self.role)
    }

    /// How many instructions it costs, each time that it runs, if the value is on the stack.
    pub fn cost(self) -> f32 {
        match self.role {
            Role::Both => 2.0,
            _ if self.accepts_memory => 0.75,
            _ => 1.0,
        }
    }
}

/// The mentions of each value of `f`, in order. A copy of a value to itself is not one.
pub fn mentions(f: &MFunction) -> Lists<VReg, Mention> {
    let count: usize = f.order.iter().map(|&block| f[block].insts.len()).sum();
    let mut mentions = Vec::with_capacity(2 * count);
    let mut position = 0;
    for &block in &f.order {
        for inst in &f[block].insts {
            let in_memory = memory_operand(f, inst).map(|(_, vreg)| vreg);
            let (is_copy, is_constant) = (inst.as_copy().is_some(), inst.kind == Kind::Constant);
            for &(vreg, role) in &roles(inst) {
                let accepts_memory = is_copy || in_memory == Some(vreg);
                mentions
                    .push((vreg, Mention { block, position, role, accepts_memory, is_constant }));
            }
            position += 2;
        }
    }
    mentions.into()
}

/// Whether a value with these mentions is one constant, which can be made again and needs no slot.
pub fn is_constant(mentions: &[Mention]) -> bool {
    let mut writes = mentions.iter().filter(|mention| mention.role != Role::Use);
    writes.next().is_some_and(|first| first.is_constant) && writes.next().is_none()
}

pub(super) fn segment_of(position: Position, role: Role) -> Segment {
    match role {
        Role::Use => Segment::new(position, position + 1),
        Role::Def => Segment::new(position + 1, position + 2),
        Role::Both => Segment::new(position, position + 2),
    }
}

/// What `inst` does with each virtual register, the reads first. No two entries for one register
/// share a position.
pub(super) fn roles(inst: &MInst) -> SmallVec<[(VReg, Role); 4]> {
    let mut roles: SmallVec<[(VReg, Role); 4]> = SmallVec::new();
    if inst.is_idle() {
        return roles;
    }
    let rank = |role| (role != Role::Both, role == Role::Def);
    inst.for_each_reg(|reg, role| {
        let Reg::Virtual(vreg) = reg else { return };
        if roles.iter().any(|&old| old == (vreg, role) || old == (vreg, Role::Both)) {
            return;
        } else if role == Role::Both {
            roles.retain(|old| old.0 != vreg);
        }
        let place = roles.iter().take_while(|old| rank(old.1) <= rank(role)).count();
        roles.insert(place, (vreg, role));
    });
    roles
}

/// The operand of `inst` that may be left on the stack, and its register.
pub(super) fn memory_operand(f: &MFunction, inst: &MInst) -> Option<(usize, VReg)> {
    let index = (f.isa.memory_operand)(inst)?;
    let Operand::Reg { reg: reg @ Reg::Virtual(vreg), .. } = inst.operands[index] else {
        return None;
    };
    let mut count = 0;
    inst.for_each_reg(|other, _| count += usize::from(other == reg));
    (count == 1).then_some((index, vreg))
}
