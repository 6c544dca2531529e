//! The rewrite that both machines have.

use crate::mir::traits::ADDRESSES;
use crate::mir::{Address, Base, Kind, MInst, Operand, Reach, RegSet, Role};
use crate::peephole::register;

/// The largest offset from a symbol that every object format can relocate.
pub const RELOCATED: i64 = 1 << 20;

/// A variable's address takes two instructions, and a load or a store can do the second itself.
pub fn access_symbol([first, second]: &[MInst; 2], live: RegSet) -> Option<MInst> {
    let (&[held, Operand::Memory(start)], &[value, Operand::Memory(place)]) =
        (&first.operands[..], &second.operands[..])
    else {
        return None;
    };
    let (held, _) = register(held).filter(|_| first.opcode.has(ADDRESSES))?;
    let is_needed = match value {
        Operand::Reg { reg, role, .. } if reg == held.into() => role != Role::Def,
        _ => live.contains(held),
    };
    let is_access = second.kind == Kind::Plain && !second.opcode.has(ADDRESSES);
    let fits = matches!(start.base, Base::Symbol(_, Reach::Direct))
        && place == Address::at(held, place.offset)
        && (0..RELOCATED).contains(&(i64::from(start.offset) + i64::from(place.offset)));
    (is_access && fits && !is_needed)
        .then(|| MInst::new(second.opcode, &[value, start.plus(place.offset).into()]))
}
