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

    // Step 1: a number is an immediate, if it fits in one.
    None
}

/// `pointer` as an addressing mode.
fn address(s: &Tiler, pointer: Value) -> Option<Sum> {
    // Step 2: cover as much of the pointer's arithmetic as a base, an index and an offset can.
    None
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
    // Step 6: a product with a number may be a case for `multiply`.

    // Step 5: `s.lea` computes any sum. Use it where it covers two instructions or more.
    None
}

/// `x * by`, if there is a way that is faster than `imul`: at most two steps, one after the other.
fn multiply(s: &mut Tiler, x: VReg, by: u32) -> Option<VReg> {
    // Step 6: build the product from `s.add_scaled`, and from shifts and subtractions with
    // `s.binary`.
    None
}
