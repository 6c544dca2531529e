//! Removes each extension of a register whose high bits are right already.
//!
//! No tile can know that, since the one that feeds it is chosen after it. This is a forward
//! analysis that starts by hoping for the best, so it sees through the phis of loops.

use whittle_ir::Table;

use super::ASSUME;
use crate::mir::traits::{BOOLEAN, EXTENDS, SIGNED, UNSIGNED};
use crate::mir::{MFunction, MInst, Opcode, Operand, Reg, VReg};

/// If the analysis has not settled after so many rounds, nothing is taken as known.
const MOST_ROUNDS: usize = 10;

/// How many bits are enough for the 64 in a register.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Extent {
    /// With zeros above them.
    pub unsigned: u8,
    /// With copies of the highest above them.
    pub signed: u8,
}

impl Extent {
    pub const UNKNOWN: Extent = Extent { unsigned: 64, signed: 64 };

    pub fn unsigned(bits: u8) -> Extent {
        Extent { unsigned: bits, signed: (bits + 1).min(64) }
    }

    pub fn signed(bits: u8) -> Extent {
        Extent { unsigned: 64, signed: bits }
    }

    pub fn of(number: i64) -> Extent {
        let bits = |number: i64| 64 - number.leading_zeros() as u8;
        Extent { unsigned: bits(number), signed: bits(number ^ number >> 63) + 1 }
    }

    /// Enough for either value, and for their `or` or `xor`.
    pub fn or(self, other: Extent) -> Extent {
        Extent {
            unsigned: self.unsigned.max(other.unsigned),
            signed: self.signed.max(other.signed),
        }
    }

    /// Enough for the `and` of the two values.
    pub fn and(self, other: Extent) -> Extent {
        let least = Extent::unsigned(self.unsigned.min(other.unsigned));
        Extent { signed: least.signed.min(self.or(other).signed), ..least }
    }

    /// What is known of a value that fits in both.
    fn least(self, other: Extent) -> Extent {
        Extent {
            unsigned: self.unsigned.min(other.unsigned),
            signed: self.signed.min(other.signed),
        }
    }

    fn is_within(self, other: Extent) -> bool {
        self.or(other) == other
    }
}

/// The extent of what an instruction writes, given that of the operand at each index, as far as a
/// machine knows more of that than its table says.
pub type Widths = fn(&MInst, &dyn Fn(usize) -> Extent) -> Extent;

pub fn assume(to: VReg, from: VReg, extent: Extent) -> MInst {
    let [unsigned, signed] = [extent.unsigned, extent.signed].map(|it| Operand::Imm(it.into()));
    MInst::new(ASSUME, &[Operand::def(to, 8), Operand::read(from, 8), unsigned, signed])
}

pub fn remove(f: &mut MFunction, widths: Widths) {
    let extents = extents(f, widths).unwrap_or_else(|| Table::filled_with(Extent::UNKNOWN));
    let mut aliases = Table::new();
    for block in f.order.clone() {
        f[block].insts.retain(|inst| {
            let Some((to, from)) = inst.writes().zip(inst.reads()).next() else { return true };
            let is_needless = inst.opcode == ASSUME
                || inst.opcode.has(EXTENDS) && extents[from].is_within(listed(inst.opcode));
            if is_needless {
                aliases[to] = Some(from);
            }
            !is_needless
        });
    }
    f.resolve_aliases(&mut aliases);
}

fn extents(f: &MFunction, widths: Widths) -> Option<Table<VReg, Extent>> {
    let mut extents: Table<VReg, Extent> = Table::new();
    for _ in 0..MOST_ROUNDS {
        let mut has_grown = false;
        let mut grow = |extents: &mut Table<VReg, Extent>, vreg, extent: Extent| {
            has_grown |= !extent.is_within(extents[vreg]);
            extents[vreg] = extents[vreg].or(extent);
        };
        for &block in &f.order {
            for phi in &f[block].phis {
                let all = phi.incoming.iter().map(|&(_, value)| extents[value]);
                let extent = all.fold(Extent::default(), Extent::or);
                grow(&mut extents, phi.result, extent);
            }
            for inst in &f[block].insts {
                if let Some(vreg) = inst.writes().next() {
                    let extent = result(inst, &extents, widths);
                    grow(&mut extents, vreg, extent);
                }
            }
        }
        if !has_grown {
            return Some(extents);
        }
    }
    None
}

fn result(inst: &MInst, extents: &Table<VReg, Extent>, widths: Widths) -> Extent {
    let operand = |index: usize| match inst.operands.get(index) {
        Some(&Operand::Reg { reg: Reg::Virtual(vreg), .. }) => extents[vreg],
        Some(&Operand::Imm(number)) => Extent::of(number),
        _ => Extent::UNKNOWN,
    };
    match (inst.opcode, &inst.operands[..]) {
        (ASSUME, &[.., Operand::Imm(unsigned), Operand::Imm(signed)]) => {
            Extent { unsigned: unsigned as u8, signed: signed as u8 }
        }
        _ if inst.as_copy().is_some() => operand(1),
        _ => listed(inst.opcode).least(widths(inst, &operand)),
    }
}

fn listed(opcode: Opcode) -> Extent {
    match opcode.bytes() {
        _ if opcode.has(BOOLEAN) => Extent::unsigned(1),
        Some(bytes) if opcode.has(UNSIGNED) => Extent::unsigned(8 * bytes),
        Some(bytes) if opcode.has(SIGNED) => Extent::signed(8 * bytes),
        _ => Extent::UNKNOWN,
    }
}
