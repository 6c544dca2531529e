//! The loads and stores of a small loop, as they move through memory.

use whittle_pass::*;

/// The most instructions in a loop that is looked at, since each is held against the others.
const MOST_INSTS: usize = 100;

/// A plain load or store whose address is `start + step * trip`.
#[derive(Clone, Copy)]
pub struct Stream {
    pub inst: Inst,
    pub ty: Type,
    pub access: Access,
    pub start: Expr,
    pub step: i128,
}

impl Stream {
    pub fn of(f: &Function, scev: &Scev, l: Loop, inst: Inst) -> Option<Stream> {
        let (ty, address, access) = match f[inst] {
            Op::Load { ty, address, access } => (ty, address, access),
            Op::Store { value, address, access } => (f.type_of(value), address, access),
            _ => return None,
        };
        (access.is_plain() && ty.is_scalar() && ty.bits() == 8 * ty.size()).then_some(())?;
        let (start, step) = scev.line(f, l, scev.at(f, l.header()).of(address))?;
        Some(Stream { inst, ty, access, start, step: step.as_int()?.signed() })
    }

    pub fn size(self) -> i128 {
        self.ty.size().into()
    }

    /// How many bytes `other` is always ahead in memory.
    pub fn gap_to(self, other: Stream) -> Option<i128> {
        Some(other.start.distance_from(self.start).filter(|_| self.step == other.step)?.signed())
    }

    /// What `other` may do, on any trip, to the memory that this reaches on any trip. Types are not
    /// asked, since a loop may well turn an array of one type into another.
    pub fn effect_of(self, f: &Function, aliases: &Aliases, other: Inst) -> Effect {
        let address = f[self.inst].operands().last().expect("it has an address");
        aliases.effect(f, other, Location::around(address))
    }
}

/// The innermost loops that are small, each with its instructions.
pub fn small_loops(f: &Function, loops: &Loops) -> Vec<(Loop, Vec<Inst>)> {
    let innermost = loops.inner_first().into_iter().filter(|&l| loops.children(l).is_empty());
    innermost
        .map(|l| (l, loops.insts(f, l)))
        .filter(|(_, insts)| insts.len() <= MOST_INSTS)
        .collect()
}
