//! What the targets' `va_arg` have in common: the arguments for which there was no register.

use whittle_ir::{BinOp, Builder, CastOp, Inst, Int, Type, Value};

/// Steps the pointer at `cursor` over a `ty` in slots of 8 bytes, and gives the argument's address.
pub fn next_on_stack(build: &mut Builder, cursor: Value, ty: Type) -> Value {
    let next = build.load(Type::Ptr, cursor);
    let (argument, after) = step(build, next.into(), ty);
    build.store(after, cursor);
    argument
}

/// The same, unless a register had the argument. Then it is at `in_area`, and `cursor` stays.
pub fn next_unless_saved(
    build: &mut Builder,
    cursor: Value,
    ty: Type,
    is_saved: Inst,
    in_area: Inst,
) -> Value {
    let next = build.load(Type::Ptr, cursor);
    let (on_stack, after) = step(build, next.into(), ty);
    let after = build.select(is_saved, next, after);
    build.store(after, cursor);
    build.select(is_saved, in_area, on_stack).into()
}

/// Where the first `ty` at or after `next` starts, and where it ends.
fn step(build: &mut Builder, next: Value, ty: Type) -> (Value, Inst) {
    let size = ty.size().max(8);
    let mut start = next;
    if size > 8 {
        let bits = build.cast(CastOp::PtrToInt, next, Type::I64);
        let padding = build.binary(BinOp::And, bits, Int::new(64, (size - 8).into()));
        start = build.offset(next, padding).into();
    }
    (start, build.offset(start, Int::new(64, size.into())))
}
