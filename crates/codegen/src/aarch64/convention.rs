//! Where arguments go. The front end has already turned each of C's structs into an integer, an
//! array of two, an array of floats, or an address.

use whittle_ir::{BinOp, Builder, CastOp, Int, IntPredicate, Slot, Type, Value};

use super::registers::{ARGUMENTS, V0, X0, X8};
use crate::legalize::{VectorPassing, Whole};
use crate::mir::{Class, PReg};
use crate::risc::calls::{Arguments, Place};
use crate::va_arg;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Abi {
    /// AAPCS64.
    Standard,
    /// Apple's: arguments on the stack are packed, all that stand for a `...` go there, and an
    /// `i128` may start at an odd register.
    Apple,
}

pub fn place(abi: Abi, wholes: &[Whole], fixed: usize) -> Arguments {
    let mut args = Arguments::default();
    for (index, Whole { slot, pieces }) in wholes.iter().enumerate() {
        let is_unnamed = abi == Abi::Apple && index >= fixed;
        if slot.attrs.sret.is_some() {
            args.places.push(Place::Reg(X8));
        } else if let Some(ty) = slot.attrs.byval {
            let align = pieces[0].attrs.align.unwrap_or(ty.align());
            args.on_stack(ty.size().next_multiple_of(8), align.max(8));
        } else {
            for group in groups(*slot, pieces) {
                if is_unnamed || !in_registers(&mut args, abi, group) {
                    on_stack(&mut args, abi == Abi::Apple && !is_unnamed, *slot, group);
                }
            }
        }
    }
    args
}

/// A vector that fills half a register or more goes as it is. The others go as in LLVM.
pub fn vector_passing(ty: Type) -> VectorPassing {
    let (lane, lanes) = (ty.lane(), ty.element_count());
    let is_usual = matches!(lane.bits(), 8 | 16 | 32 | 64);
    let fills_registers = matches!(ty.size(), 8 | 16) || lanes.is_power_of_two() && ty.size() > 16;
    let wider = lane.bits().next_power_of_two().max(64 / lanes).max(8);
    match lanes {
        _ if is_usual && (lanes == 1 || fills_registers) => VectorPassing::Whole(lane),
        2 | 4 | 8 | 16 if wider <= 64 && wider * lanes <= 128 => {
            VectorPassing::Whole(Type::Int(wider as u32))
        }
        _ if lane.bits() == 64 => VectorPassing::Apart(Type::vector(1, lane)),
        _ => VectorPassing::Apart(lane),
    }
}

/// The pieces that go all in registers or all on the stack: those of an array, or of an `i128`.
fn groups(whole: Slot, mut pieces: &[Slot]) -> impl Iterator<Item = &[Slot]> {
    let is_uniform = pieces.iter().all(|piece| piece.ty == pieces[0].ty);
    std::iter::from_fn(move || {
        let count = match pieces.first()?.attrs.stack_align {
            _ if is_uniform && matches!(whole.ty, Type::Array(_)) => pieces.len(),
            Some(_) => 2,
            None => 1,
        };
        pieces.split_off(..count)
    })
}

/// A group that does not fit uses up the registers of its kind all the same.
fn in_registers(args: &mut Arguments, abi: Abi, group: &[Slot]) -> bool {
    let (used, first) = match Class::of(group[0].ty) {
        Class::Int => (&mut args.ints, X0),
        _ => (&mut args.floats, V0),
    };
    let is_even = abi == Abi::Standard && group[0].attrs.stack_align.is_some();
    let start = if is_even { used.next_multiple_of(2) } else { *used };
    let fits = usize::from(start) + group.len() <= ARGUMENTS.into();
    *used = if fits { start + group.len() as u8 } else { ARGUMENTS };
    if fits {
        args.places.extend((start..*used).map(|number| Place::Reg(PReg(first.0 + number))));
    }
    fits
}

fn on_stack(args: &mut Arguments, is_packed: bool, whole: Slot, group: &[Slot]) {
    // An integer that is extended in a register takes only its own size when packed.
    let is_narrow = is_packed && matches!(whole.ty, Type::Int(..=16));
    let size = if is_narrow { whole.ty.size() } else { group[0].ty.size() };
    let asked = group[0].attrs.stack_align.max(whole.attrs.stack_align).unwrap_or(1);
    args.on_stack(size, size.max(asked).clamp(if is_packed { 1 } else { 8 }, 16));
    group[1..].iter().for_each(|_| args.on_stack(size, size));
    if !is_packed {
        args.stack_size = args.stack_size.next_multiple_of(8);
    }
}

// By AAPCS64 a variadic function saves each kind of argument register in an area of its frame. A
// `va_list` has the end of each area, and how far before that end it has got.
pub const VA_LIST_SIZE: u64 = 32;
pub const VA_STACK: i32 = 0;
pub const VA_INTS_END: i32 = 8;
pub const VA_FLOATS_END: i32 = 16;
pub const VA_INT_OFFSET: i32 = 24;
pub const VA_FLOAT_OFFSET: i32 = 28;

/// Steps `list` over a `ty`, and gives its address.
pub fn next_va_arg(build: &mut Builder, list: Value, ty: Type) -> Value {
    let int = |width, number: i32| Int::from_signed(width, number.into());
    let size = ty.size().max(8) as i32;
    let (end_field, offset_field, step) = match Class::of(ty) {
        Class::Int => (VA_INTS_END, VA_INT_OFFSET, size),
        _ => (VA_FLOATS_END, VA_FLOAT_OFFSET, 16),
    };
    let [end_field, offset_field] =
        [end_field, offset_field].map(|it| build.offset(list, int(64, it)));

    let offset = build.load(Type::I32, offset_field);
    let padding = build.binary(BinOp::And, offset, int(32, step - 8));
    let offset = build.binary(BinOp::Add, offset, padding);
    let is_saved = build.icmp(IntPredicate::Slt, offset, int(32, 0));
    let (end, wide_offset) =
        (build.load(Type::Ptr, end_field), build.cast(CastOp::SExt, offset, Type::I64));
    let in_area = build.offset(end, wide_offset);
    let offset_after = build.binary(BinOp::Add, offset, int(32, step));
    let new_offset = build.select(is_saved, offset_after, offset);
    build.store(new_offset, offset_field);

    // The pointer into the stack is the first field.
    va_arg::next_unless_saved(build, list, ty, is_saved, in_area)
}
