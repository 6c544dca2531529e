//! How a variadic function reaches the arguments after its `...`.

use whittle_ir::{BinOp, Builder, CastOp, Int, IntPredicate, Type, Value};

use crate::mir::Class;
use crate::va_arg;

// A variadic function saves the argument registers in an area of its frame, the integer ones
// first. A `va_list` says how far into each part it has got, and how far into the stack.
pub const VA_LIST_SIZE: u64 = 24;
pub const VA_INT_OFFSET: i32 = 0;
pub const VA_FLOAT_OFFSET: i32 = 4;
pub const VA_STACK: i32 = 8;
pub const VA_SAVE_AREA: i32 = 16;
pub const SAVED_INTS: usize = 6;
pub const SAVED_FLOATS: usize = 8;
pub const SAVED_INTS_END: i32 = 8 * SAVED_INTS as i32;
pub const SAVED_FLOATS_END: i32 = SAVED_INTS_END + 16 * SAVED_FLOATS as i32;

/// Steps `list` over a `ty`, and gives its address.
pub fn next_va_arg(build: &mut Builder, list: Value, ty: Type) -> Value {
    let int = |width, number: i32| Int::from_signed(width, number.into());
    let size = ty.size().max(8) as i32;
    let (field, step, end) = match Class::of(ty) {
        Class::Int => (VA_INT_OFFSET, size, SAVED_INTS_END),
        _ => (VA_FLOAT_OFFSET, 16, SAVED_FLOATS_END),
    };
    let [offset_field, stack_field, area_field] =
        [field, VA_STACK, VA_SAVE_AREA].map(|field| build.offset(list, int(64, field)));

    let offset = build.load(Type::I32, offset_field);
    let offset_after = build.binary(BinOp::Add, offset, int(32, step));
    let is_saved = build.icmp(IntPredicate::Ule, offset_after, int(32, end));
    let area = build.load(Type::Ptr, area_field);
    let wide_offset = build.cast(CastOp::ZExt, offset, Type::I64);
    let in_area = build.offset(area, wide_offset);

    let new_offset = build.select(is_saved, offset_after, offset);
    build.store(new_offset, offset_field);
    va_arg::next_unless_saved(build, stack_field.into(), ty, is_saved, in_area)
}
