//! Where LP64D puts arguments. The front end has already taken C's structs apart, or put an
//! address in their place.

use whittle_ir::Type;

use super::registers::{A0, ARGUMENTS, FA0};
use crate::legalize::{VectorPassing, Whole};
use crate::mir::PReg;
use crate::risc::calls::{Arguments, Place};

/// C's vectors arrive as integers. These go as in LLVM.
pub fn vector_passing(ty: Type) -> VectorPassing {
    let (lane, words) = (ty.lane(), ty.element_count() * ty.lane().bits().div_ceil(64));
    if words > 2 && !lane.is_float() { VectorPassing::InMemory } else { VectorPassing::Apart(lane) }
}

/// A float that finds no register of its own, or stands for a `...`, travels as an integer.
pub fn place(wholes: &[Whole], fixed: usize) -> Arguments {
    let mut args = Arguments::default();
    for (index, whole) in wholes.iter().enumerate() {
        for piece in &whole.pieces {
            // The first half of an `i128`.
            let align = piece.attrs.stack_align.unwrap_or(8);
            if index >= fixed && align > 8 {
                args.ints = args.ints.next_multiple_of(2);
            }
            let is_float = matches!(piece.ty, Type::Float | Type::Double);
            if is_float && index < fixed && args.floats < ARGUMENTS {
                args.places.push(Place::Reg(PReg(FA0.0 + args.floats)));
                args.floats += 1;
            } else if args.ints < ARGUMENTS {
                args.places.push(Place::Reg(PReg(A0.0 + args.ints)));
                args.ints += 1;
            } else {
                args.on_stack(8, align);
            }
        }
    }
    args
}
