//! The instruction set: what a decoded instruction is, and which operands each mnemonic takes.
//!
//! The tables give the operands of a mnemonic as *forms*, such as `ri,rm m,r`. Forms are set apart
//! by spaces and their operands by commas, in AT&T order. An operand may be any of its letters:
//!
//! | letter | stands for |
//! | --- | --- |
//! | `r`; `1 2 4 8`; `c` | a register of the operation's size; of that many bytes; `%cl` |
//! | `i`; `I`; `b` | an immediate that fits the size and 32 bits; any; one byte |
//! | `l`; `*` | a label; after a star, a register or memory that holds an address |
//! | `x`; `y`; `v`; `z` | an `%xmm`; a `%ymm`; either, but the same throughout; `%xmm0` |
//! | `n` | as `v`, but only with the `v` prefix: without it, the destination is this source |
//! | `m` | memory; for a packed operation without the `v` prefix, aligned |
//! | `u`; `a`; `o`; `Y` | memory that is never aligned; always; as `m`, of 16 bytes; of 32 |
//! | `e`; `d`; `q` | memory of one lane; of 4 bytes; of 8 |
//! | `h`; `f`; `g` | memory of a half, a fourth or an eighth of the vector |

mod forms;
mod integer;
mod lanes;
mod table;
#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
mod tests;
mod vector;

pub(crate) use forms::{Refusal, decode};
pub(crate) use lanes::{Lane, Sources, Vector};

pub(crate) const RAX: u8 = 0;
pub(crate) const RCX: u8 = 1;
pub(crate) const RDX: u8 = 2;
pub(crate) const RSP: u8 = 4;
pub(crate) const RBP: u8 = 5;
pub(crate) const RSI: u8 = 6;
pub(crate) const RDI: u8 = 7;
/// A register that is always zero, for an address without a base or an index.
pub(crate) const ZERO: u8 = 16;

/// The names of the registers at 1, 2, 4 and 8 bytes.
pub(crate) const REGISTERS: [[&str; 4]; 16] = [
    ["al", "ax", "eax", "rax"],
    ["cl", "cx", "ecx", "rcx"],
    ["dl", "dx", "edx", "rdx"],
    ["bl", "bx", "ebx", "rbx"],
    ["spl", "sp", "esp", "rsp"],
    ["bpl", "bp", "ebp", "rbp"],
    ["sil", "si", "esi", "rsi"],
    ["dil", "di", "edi", "rdi"],
    ["r8b", "r8w", "r8d", "r8"],
    ["r9b", "r9w", "r9d", "r9"],
    ["r10b", "r10w", "r10d", "r10"],
    ["r11b", "r11w", "r11d", "r11"],
    ["r12b", "r12w", "r12d", "r12"],
    ["r13b", "r13w", "r13d", "r13"],
    ["r14b", "r14w", "r14d", "r14"],
    ["r15b", "r15w", "r15d", "r15"],
];

#[derive(Clone, Copy)]
pub(crate) struct Inst {
    pub op: Op,
    /// The bytes of an integer operation, or of the widest vector register.
    pub size: u8,
    /// Its work, besides its accesses to memory.
    pub weight: u8,
    /// The destination comes first.
    pub operands: [Operand; 4],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operand {
    None,
    /// A general register: its number and its bytes.
    Reg(u8, u8),
    /// `%ah`, `%ch`, `%dh` or `%bh`.
    High(u8),
    /// A vector register: its number and its bytes.
    Vector(u8, u8),
    Imm(i64),
    Mem(Address),
    /// The place of an instruction in the program.
    Label(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Address {
    pub base: u8,
    pub index: u8,
    pub scale: u8,
    /// The bytes of its registers, at which it wraps around.
    pub size: u8,
    pub offset: i64,
}

#[derive(Clone, Copy)]
pub(crate) enum Op {
    Mov,
    /// From this many bytes.
    ZeroExtend(u8),
    SignExtend(u8),
    Lea,
    Xchg,
    Xadd,
    Cmpxchg,
    /// `cltq` and its kin.
    WidenRax,
    /// `cqto` and its kin.
    SpreadSign,
    Alu(Alu),
    Shift(Shift),
    /// `imul` with two or three operands.
    Imul,
    Mul {
        signed: bool,
    },
    Mulx,
    Div {
        signed: bool,
    },
    /// Tests a bit, and perhaps changes it: the function takes the word and the bit's mask.
    Bit(Option<fn(u64, u64) -> u64>),
    Count(Count),
    /// A function of the sources and the width in bits, which leaves the flags alone.
    Plain(fn(u64, u64, u32) -> u64),
    /// The same, but it sets the flags by its result, and also gives the carry.
    Flagged(fn(u64, u64, u32) -> (u64, bool)),
    Cmov(Condition),
    Set(Condition),
    Branch(Condition),
    Jmp,
    Call,
    Ret,
    Push,
    Pop,
    Leave,
    Movs {
        repeat: bool,
    },
    Stos {
        repeat: bool,
    },
    Nop,
    Trap,
    /// What follows the last instruction of a function.
    End,
    Vector(VectorOp),
    ZeroUpper,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alu {
    Add,
    Adc,
    Sub,
    Sbb,
    Cmp,
    And,
    Or,
    Xor,
    Test,
    Neg,
    Inc,
    Dec,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shift {
    Shl,
    Shr,
    Sar,
    Rol,
    Ror,
    Shld,
    Shrd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Count {
    Bsf,
    Bsr,
    Tzcnt,
    Lzcnt,
    Popcnt,
}

/// As the processor numbers them: the low bit negates.
#[derive(Clone, Copy)]
pub(crate) struct Condition(pub u8);

/// An operation whose operands are the destination and then the [`Sources`] `a`, `b` and `c`.
#[derive(Clone, Copy)]
pub(crate) struct VectorOp {
    pub compute: Lane,
    pub writes: Writes,
    /// The bytes in a lane of the result.
    pub lane: u8,
    /// The bytes of its operand in memory, and whether it must be aligned to them.
    pub memory: u8,
    pub aligned: bool,
    /// Whether it has the `v` prefix, and so clears the upper half of an `%xmm` destination.
    pub vex: bool,
    /// Whether it only copies a register.
    pub is_move: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Writes {
    EveryLane,
    /// The others come from `a`.
    FirstLane,
    /// The first lane holds the flags, where the processor has them.
    Flags,
}

/// The low `size` bytes.
#[inline(always)]
pub(crate) fn mask(size: u8) -> u64 {
    u64::MAX >> (64 - 8 * u32::from(size))
}

/// The low `size` bytes of `value`, as a signed number.
#[inline(always)]
pub(crate) fn signed(value: u64, size: u8) -> i64 {
    let unused = 64 - 8 * u32::from(size);
    (value << unused) as i64 >> unused
}

// The common sizes are spelled out in these two, so that each is one move.

/// The number in at most 8 bytes.
#[inline(always)]
pub(crate) fn get(bytes: &[u8]) -> u64 {
    match *bytes {
        [a] => a.into(),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => bytes.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte)),
    }
}

#[inline(always)]
pub(crate) fn put(bytes: &mut [u8], value: u64) {
    match bytes {
        [a] => *a = value as u8,
        [a, b, c, d] => [*a, *b, *c, *d] = (value as u32).to_le_bytes(),
        [a, b, c, d, e, f, g, h] => [*a, *b, *c, *d, *e, *f, *g, *h] = value.to_le_bytes(),
        _ => bytes.copy_from_slice(&value.to_le_bytes()[..bytes.len()]),
    }
}
