//! The System V calling convention: where each argument and result goes.
//!
//! The front end has already classified C's structs, and legalization has cut what is left into
//! pieces that each fit a register. `fastcc` is the same convention.

use whittle_ir::{BinOp, Builder, CastOp, Int, IntPredicate, Slot, Type, Value};

use super::registers::{ISA, R8, R9, RAX, RCX, RDI, RDX, RSI, xmm};
use crate::mir::{Class, PReg, RegSet};

pub const INT_ARGS: [PReg; 6] = [RDI, RSI, RDX, RCX, R8, R9];
pub const FLOAT_ARGS: [PReg; 8] = [xmm(0), xmm(1), xmm(2), xmm(3), xmm(4), xmm(5), xmm(6), xmm(7)];
pub const INT_RESULTS: [PReg; 2] = [RAX, RDX];
const FLOAT_RESULTS: [PReg; 2] = [xmm(0), xmm(1)];

/// `rsp` is a multiple of this at every call.
pub const STACK_ALIGN: u64 = 16;

/// Where one argument goes.
#[derive(Clone, Copy)]
pub enum Place {
    Reg(PReg),
    /// This many bytes above `rsp` at the call. For `byval`, what is pointed at goes there.
    Stack(u64),
}

/// Where all the arguments of a call go.
#[derive(Default)]
pub struct Arguments {
    pub places: Vec<Place>,
    /// How many of [`INT_ARGS`] they take.
    pub ints: usize,
    /// How many of [`FLOAT_ARGS`] they take. A variadic callee is told this in `al`.
    pub floats: usize,
    pub stack_size: u64,
    pub stack_align: u64,
}

pub fn place_arguments(slots: &[Slot]) -> Arguments {
    let mut args = Arguments { stack_align: STACK_ALIGN, ..Arguments::default() };
    let mut slots = slots.iter();
    while let Some(&Slot { ty, attrs }) = slots.next() {
        if let Some(pointee) = attrs.byval {
            args.on_stack(pointee.size(), attrs.align.unwrap_or(pointee.align()));
        } else if class_of(ty) == Class::Int {
            // The halves of an `i128` go both in registers or both on the stack.
            let words = if attrs.stack_align.is_some() && slots.next().is_some() { 2 } else { 1 };
            if let Some(free) = INT_ARGS.get(args.ints..args.ints + words) {
                args.places.extend(free.iter().copied().map(Place::Reg));
                args.ints += words;
            } else {
                args.on_stack(8, attrs.stack_align.unwrap_or(8));
                (1..words).for_each(|_| args.on_stack(8, 8));
            }
        } else if let Some(&free) = FLOAT_ARGS.get(args.floats) {
            args.places.push(Place::Reg(free));
            args.floats += 1;
        } else {
            args.on_stack(ty.size(), ty.align());
        }
    }
    args
}

impl Arguments {
    fn on_stack(&mut self, size: u64, align: u64) {
        // A size that could wrap around is far beyond what selection accepts.
        let start = self.stack_size.min(1 << 62).next_multiple_of(align);
        self.places.push(Place::Stack(start));
        self.stack_size = start + size.next_multiple_of(8);
        self.stack_align = self.stack_align.max(align);
    }
}

/// The register for each piece of a result.
pub fn place_results(classes: impl Iterator<Item = Class>) -> Vec<PReg> {
    let (mut ints, mut floats) = (INT_RESULTS.into_iter(), FLOAT_RESULTS.into_iter());
    let place = |class| if class == Class::Int { ints.next() } else { floats.next() };
    classes.map(place).map(|preg| preg.expect("a larger result goes through memory")).collect()
}

/// The registers that a call may change.
pub fn caller_saved() -> RegSet {
    let all = (0..ISA.names.len() as u8).map(PReg);
    all.filter(|preg| !ISA.callee_saved.contains(preg)).collect()
}

pub fn class_of(ty: Type) -> Class {
    match ty {
        Type::Float | Type::Double => Class::Float,
        Type::Vector(_) => Class::Vector,
        _ => Class::Int,
    }
}

// A variadic function saves the argument registers in an area of its frame, the integer ones
// first. A `va_list` says how far into each part it has got, and how far into the stack.
pub const VA_LIST_SIZE: u64 = 24;
pub const VA_INT_OFFSET: i32 = 0;
pub const VA_FLOAT_OFFSET: i32 = 4;
pub const VA_STACK: i32 = 8;
pub const VA_SAVE_AREA: i32 = 16;
pub const SAVED_INTS_END: i32 = 8 * INT_ARGS.len() as i32;
pub const SAVED_FLOATS_END: i32 = SAVED_INTS_END + 16 * FLOAT_ARGS.len() as i32;

/// Steps `list` over a `ty`, and gives its address.
pub fn next_va_arg(build: &mut Builder, list: Value, ty: Type) -> Value {
    let int = |width, number: i32| Int::from_signed(width, number.into());
    let size = ty.size().max(8) as i32;
    let (field, step, end) = match class_of(ty) {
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

    let stack = build.load(Type::Ptr, stack_field);
    let bits = build.cast(CastOp::PtrToInt, stack, Type::I64);
    let padding = build.binary(BinOp::And, bits, int(64, size - 8));
    let on_stack = build.offset(stack, padding);
    let stack_after = build.offset(on_stack, int(64, size));

    let new_offset = build.select(is_saved, offset_after, offset);
    build.store(new_offset, offset_field);
    let new_stack = build.select(is_saved, stack, stack_after);
    build.store(new_stack, stack_field);
    build.select(is_saved, in_area, on_stack).into()
}
