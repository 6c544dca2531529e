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
//!
//! # Contract
//!
//! - **Given:** a `Tiler`, and one legalized value at a time. `s.op` shows only what a tile may
//!   cover. A `getelementptr` has one index, which counts bytes. Where you decline, a plain tile is
//!   used.
//! - **Achieve:** code that does what the IR does, with the tiles of the chapter: an immediate for
//!   a number that fits; base, scaled index and offset in one address; a load as an operand;
//!   `*p = *p op x` as one instruction; a `cmp` whose flags are used directly; one `lea` for a sum
//!   of two instructions or more; and no `imul` for the factors in the chapter's table.
//! - **Leave alone:** a number or an offset that does not fit in 32 bits with a sign, and a sum
//!   behind a `zext` or a `sext`. No instruction has two operands in memory. Decline a lone `add`,
//!   and a product that would take more than two steps in a row.
//! - **Your choice:** how you match, in which order you grow a sum, and any further tiles.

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
    // solution 3
    if let Some(&Op::Load { address, .. }) = s.op(value) {
        return Some(Source::Memory(s.address(address)));
    }
    // end solution

    // Step 1: a number is an immediate, if it fits in one.
    // solution 1
    // stub: None
    Some(Source::Imm(s.number(value)?.try_into().ok()?))
    // end solution
}

/// `pointer` as an addressing mode.
fn address(s: &Tiler, pointer: Value) -> Option<Sum> {
    // Step 2: cover as much of the pointer's arithmetic as a base, an index and an offset can.
    // solution 2
    // stub: None
    munch(s, pointer).last()
    // end solution
}
// solution 2

/// Ever larger ways to write `value` as a sum. Each covers one instruction more than the last.
fn munch(s: &Tiler, value: Value) -> impl Iterator<Item = Sum> {
    let grow = |&sum: &Sum| open_base(s, sum).or_else(|| open_index(s, sum));
    std::iter::successors(grow(&Sum::of(value)), grow).take(DEPTH)
}

/// The same sum, with the instruction that computes its base taken into it.
fn open_base(s: &Tiler, sum: Sum) -> Option<Sum> {
    let (base, rest) = addends(s, sum.base)?;
    match (s.number(rest), sum.index) {
        (Some(bytes), _) => displaced(Sum { base, ..sum }, bytes),
        (None, None) => Some(Sum { base, index: Some((rest, 1)), ..sum }),
        (None, Some(_)) => None,
    }
}

/// The same sum, with the instruction that computes its index taken into it.
fn open_index(s: &Tiler, sum: Sum) -> Option<Sum> {
    let (index, scale) = sum.index?;
    let &Op::Binary(op, inner, by) = s.op(index)? else { return None };
    match (op, s.number(by)?) {
        (BinOp::Shl, by @ 0..=3) if scale << by <= 8 => {
            Some(Sum { index: Some((inner, scale << by)), ..sum })
        }
        (BinOp::Add, by) => {
            displaced(Sum { index: Some((inner, scale)), ..sum }, by.checked_mul(scale.into())?)
        }
        _ => None,
    }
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
// end solution

/// Stores `value` through `pointer`.
fn store(s: &mut Tiler, value: Value, pointer: Value) -> Option<()> {
    // Step 3: `s.modify` does `*p = *p op x`, for `add`, `sub`, `and`, `or` and `xor`.
    // solution 3
    // stub: None
    use BinOp::*;
    let &Op::Binary(op @ (Add | Sub | And | Or | Xor), a, b) = s.op(value)? else { return None };
    let is_old = |it| matches!(s.op(it), Some(&Op::Load { address, .. }) if address == pointer);
    let change = match (is_old(a), is_old(b)) {
        (true, _) => b,
        (_, true) if op.is_commutative() => a,
        _ => return None,
    };
    let (address, change) = (s.address(pointer), not_in_memory(s, change));
    s.modify(op, address, change);
    Some(())
    // end solution
}
// solution 3

/// `value` for an instruction whose one operand in memory is taken.
fn not_in_memory(s: &mut Tiler, value: Value) -> Source {
    match s.source(value) {
        Source::Memory(_) => s.reg(value).into(),
        other => other,
    }
}
// end solution

/// Sets the flags from `bit`, an `i1`, and gives the condition under which it is true.
fn condition(s: &mut Tiler, bit: Value) -> Option<Condition> {
    // Step 4: cover an `icmp` with `s.compare`. Its left operand cannot be an immediate, and only
    // one of the two can be in memory.
    // solution 4
    // stub: None
    let &Op::ICmp(test, a, b) = s.op(bit)? else { return None };
    let (test, a, b) = if s.number(a).is_some() { (test.swapped(), b, a) } else { (test, a, b) };
    let (left, right) = match s.source(a) {
        left @ Source::Memory(_) => (left, not_in_memory(s, b)),
        _ => (s.reg(a).into(), s.source(b)),
    };
    s.compare(s.type_of(a), left, right);
    Some(match test {
        IntPredicate::Eq => Condition::Equal,
        IntPredicate::Ne => Condition::NotEqual,
        IntPredicate::Ugt => Condition::Above,
        IntPredicate::Uge => Condition::AboveOrEqual,
        IntPredicate::Ult => Condition::Below,
        IntPredicate::Ule => Condition::BelowOrEqual,
        IntPredicate::Sgt => Condition::Greater,
        IntPredicate::Sge => Condition::GreaterOrEqual,
        IntPredicate::Slt => Condition::Less,
        IntPredicate::Sle => Condition::LessOrEqual,
    })
    // end solution
}

/// Computes `value`, and gives its register.
fn value(s: &mut Tiler, value: Value) -> Option<VReg> {
    // Step 6: a product with a number may be a case for `multiply`.
    // solution 6
    if let Some(&Op::Binary(BinOp::Mul, x, by)) = s.op(value) {
        let by = s.number(by).filter(|by| (0..1 << 31).contains(by))?;
        let x = s.reg(x);
        return multiply(s, x, by as u32);
    }
    // end solution

    // Step 5: `s.lea` computes any sum. Use it where it covers two instructions or more.
    // solution 5
    // stub: None
    let sum = munch(s, value).skip(1).last()?;
    Some(s.lea(sum))
    // end solution
}

/// `x * by`, if there is a way that is faster than `imul`: at most two steps, one after the other.
fn multiply(s: &mut Tiler, x: VReg, by: u32) -> Option<VReg> {
    // Step 6: build the product from `s.add_scaled`, and from shifts and subtractions with
    // `s.binary`.
    // solution 6
    // stub: None
    if is_one_step(by) {
        return Some(one_step(s, x, by));
    }
    // 10 = 5 * 2, and 45 = 9 * 5.
    for first in [9, 5, 3] {
        if by.is_multiple_of(first) && is_one_step(by / first) {
            let part = one_step(s, x, first);
            return Some(one_step(s, part, by / first));
        }
    }
    // 7 = 8 - 1, and 30 = 32 - 2, whose two parts are worked out side by side.
    let less = [1, 2].into_iter().find(|less| (by + less).is_power_of_two())?;
    let (rest, most) = (one_step(s, x, less), one_step(s, x, by + less));
    Some(s.binary(BinOp::Sub, most, rest))
    // end solution
}
// solution 6

fn is_one_step(by: u32) -> bool {
    by.is_power_of_two() || matches!(by, 3 | 5 | 9)
}

/// `x * by`, for a number of which [`is_one_step`] holds.
fn one_step(s: &mut Tiler, x: VReg, by: u32) -> VReg {
    match by {
        1 => x,
        2 | 3 | 5 | 9 => s.add_scaled(x, x, by as u8 - 1),
        _ => s.binary(BinOp::Shl, x, Source::Imm(by.ilog2() as i32)),
    }
}
// end solution
