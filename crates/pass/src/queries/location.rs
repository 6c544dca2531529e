//! Places in memory, and the instructions that name one.

use crate::{Function, Inst, Intrinsic, Op, Value};

/// Some bytes of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The address of the first.
    pub pointer: Value,
    /// How many there are. `None` stands for any part of the object that `pointer` points into,
    /// before it as well as after.
    pub size: Option<u64>,
}

impl Location {
    /// The `size` bytes from `pointer` on.
    pub fn new(pointer: impl Into<Value>, size: u64) -> Location {
        Location { pointer: pointer.into(), size: Some(size) }
    }

    /// All that can be reached by adding to `pointer` or subtracting from it.
    pub fn around(pointer: impl Into<Value>) -> Location {
        Location { pointer: pointer.into(), size: None }
    }

    /// What `inst` reads, if it is a `load`, `memcpy` or `memmove`.
    pub fn read_by(f: &Function, inst: Inst) -> Option<Location> {
        match f[inst] {
            Op::Load { ty, address, .. } => Some(Location::new(address, ty.store_size())),
            Op::Intrinsic { which: Intrinsic::Memcpy | Intrinsic::Memmove, ref args, .. } => {
                Some(Location { pointer: args[1], size: length(args[2]) })
            }
            _ => None,
        }
    }

    /// What `inst` writes, if it is a `store`, `memset`, `memcpy` or `memmove`. A lifetime marker
    /// counts too, since it wipes its slot.
    pub fn written_by(f: &Function, inst: Inst) -> Option<Location> {
        use Intrinsic::*;
        match f[inst] {
            Op::Store { value, address, .. } => {
                Some(Location::new(address, f.type_of(value).store_size()))
            }
            Op::Intrinsic { which: Memset | Memcpy | Memmove, ref args, .. } => {
                Some(Location { pointer: args[0], size: length(args[2]) })
            }
            Op::Intrinsic { which: LifetimeStart | LifetimeEnd, ref args, .. } => {
                Some(Location::around(args[0]))
            }
            _ => None,
        }
    }

    /// The pointer from which this one comes by `getelementptr`s. Only so many are followed, so
    /// the answer may be one itself.
    pub fn base(self, f: &Function) -> Value {
        const LONGEST_CHAIN: usize = 16;
        let mut pointer = self.pointer;
        for _ in 0..LONGEST_CHAIN {
            let Some(Op::Gep(gep)) = f.op_of(pointer) else { break };
            pointer = gep.base;
        }
        pointer
    }
}

/// Whether `op` is a load, store, `memset`, `memcpy` or `memmove` that is neither volatile nor
/// atomic, so that all that matters about it is the bytes.
pub fn is_plain_access(op: &Op) -> bool {
    use Intrinsic::*;
    match op {
        Op::Load { access, .. } | Op::Store { access, .. } => access.is_plain(),
        Op::Intrinsic { which: Memset | Memcpy | Memmove, args, .. } => args[3] == false.into(),
        _ => false,
    }
}

/// A length that no object can have counts as unknown, so that offsets and sizes can be added.
fn length(value: Value) -> Option<u64> {
    value.as_int()?.unsigned().try_into().ok().filter(|&length| length < 1 << 48)
}
