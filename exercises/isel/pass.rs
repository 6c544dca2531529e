//! Instruction selection for x86-64, by maximal munch.
//!
//! One x86 instruction can often do the work of several of the IR: `addl 8(%rdi,%rsi,4), %eax` is a
//! shift, two additions of addresses, a load and an `add`. Such a pattern is a *tile*. The given
//! driver walks the function backward, and at each instruction that is still needed it asks for the
//! largest tile that ends there (Cattell, 1978). A tile covers an operand by looking through it
//! with `s.op` and not asking for its register: what nobody asks for is never computed.
//!
//! Each function here may decline with `None`, and then a plain given tile is used. Each looks at a
//! bounded number of instructions, so selection takes linear time.

use whittle_pass::backend::x86_64::*;
use whittle_pass::backend::*;
use whittle_pass::*;

/// The tiles: one function for each form that a value can be wanted in.
pub fn run() -> Tiles {
    Tiles { source, address, store, condition, value }
}

/// The most instructions that one address or one `lea` covers.
const DEPTH: usize = 6;

/// `value` as an operand that needs no register.
fn source(s: &mut Tiler, value: Value) -> Option<Source> {
    // Step 3: a load that this instruction may cover is an operand in memory.

    // Step 1: a number is an immediate, if it fits in one.
    None
}

/// `pointer` as an addressing mode.
fn address(s: &Tiler, pointer: Value) -> Option<Sum> {
    munch(s, pointer).last()
}

/// Ever larger ways to write `value` as a sum. Each covers one instruction more than the last.
fn munch(s: &Tiler, value: Value) -> impl Iterator<Item = Sum> {
    let grow = |&sum: &Sum| open_base(s, sum).or_else(|| open_index(s, sum));
    std::iter::successors(grow(&Sum::of(value)), grow).take(DEPTH)
}

/// The same sum, with the instruction that computes its base taken into it.
fn open_base(s: &Tiler, sum: Sum) -> Option<Sum> {
    // Step 2: if the base is an addition, one side is the new base. The other goes into the offset
    // if it is a number, and else becomes the index.
    None
}

/// The same sum, with the instruction that computes its index taken into it.
fn open_index(s: &Tiler, sum: Sum) -> Option<Sum> {
    // Step 2: a shift of the index goes into the scale, and a number added to it into the offset.
    None
}

/// The two sides of an `add` or a `getelementptr`, with the better base first.
fn addends(s: &Tiler, value: Value) -> Option<(Value, Value)> {
    match *s.op(value)? {
        // Legalization has left every `getelementptr` with one index, which counts bytes.
        Op::Gep(ref gep) => Some((gep.base, gep.indices[0])),
        Op::Binary(BinOp::Add, a, b) => {
            let is_shifted = matches!(s.op(a), Some(Op::Binary(BinOp::Shl, ..)));
            Some(if is_shifted && s.number(b).is_none() { (b, a) } else { (a, b) })
        }
        _ => None,
    }
}

/// `sum + bytes`, if its offset still fits.
fn displaced(sum: Sum, bytes: i64) -> Option<Sum> {
    Some(Sum { offset: sum.offset.checked_add(bytes.try_into().ok()?)?, ..sum })
}

/// Stores `value` through `pointer`.
fn store(s: &mut Tiler, value: Value, pointer: Value) -> Option<()> {
    // Step 3: `s.modify` does `*p = *p op x`, for `add`, `sub`, `and`, `or` and `xor`.
    None
}

/// Sets the flags from `bit`, an `i1`, and gives the condition under which it is true.
fn condition(s: &mut Tiler, bit: Value) -> Option<Condition> {
    // Step 4: cover an `icmp` with `s.compare`. Its left operand cannot be an immediate, and only
    // one of the two can be in memory.
    None
}

/// Computes `value`, and gives its register.
fn value(s: &mut Tiler, value: Value) -> Option<VReg> {
    if let Some(&Op::Binary(BinOp::Mul, x, by)) = s.op(value) {
        let by = s.number(by).filter(|by| (0..1 << 31).contains(by))?;
        let x = s.reg(x);
        return multiply(s, x, by as u32);
    }
    // Step 5: `s.lea` computes any sum. Use it where it covers two instructions or more.
    None
}

/// `x * by`, if there is a way that is faster than `imul`: at most two steps, one after the other.
fn multiply(s: &mut Tiler, x: VReg, by: u32) -> Option<VReg> {
    // Step 6: build the product from `s.add_scaled`, and from shifts and subtractions with
    // `s.binary`.
    None
}
