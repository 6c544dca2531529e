//! The registers: 0 to 30 are `x0` to `x30`, 31 is `sp`, and 32 to 63 are `v0` to `v31`.
//!
//! `x16` and `x17` are the linker's between a call and its callee, and `x18` is the system's.

use crate::mir::{Class, Isa, PReg, pregs};
use crate::risc::Roles;

pub const X0: PReg = PReg(0);
/// Holds the address for a result that is returned in memory.
pub const X8: PReg = PReg(8);
pub const V0: PReg = PReg(32);

/// How many registers of each kind take arguments.
pub const ARGUMENTS: u8 = 8;

pub const ROLES: Roles = Roles {
    stack: PReg(31),
    frame: PReg(29),
    slots: PReg(28),
    link: PReg(30),
    tail: PReg(17),
    spare: PReg(16),
    results: (X0, V0),
    callee_saved: &pregs::<18>(&[19..29, 40..48]),
};

#[rustfmt::skip]
pub static ISA: Isa = Isa {
    names: &[
        "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14",
        "x15", "x16", "x17", "x18", "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28",
        "x29", "x30", "sp", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10", "v11",
        "v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21", "v22", "v23", "v24", "v25",
        "v26", "v27", "v28", "v29", "v30", "v31",
    ],
    allocatable: |class| match class {
        Class::Int => const { &pregs::<26>(&[8..16, 0..8, 19..29]) },
        Class::Float => const { &pregs::<32>(&[32..40, 48..64, 40..48]) },
        // A callee saves only the low halves of `v8` to `v15`.
        _ => const { &pregs::<24>(&[32..40, 48..64]) },
    },
    scratch: |class| match class {
        Class::Int => const { &pregs::<4>(&[9..11, 11..13]) },
        _ => const { &pregs::<4>(&[48..50, 50..52]) },
    },
    jump: super::jump,
    opposite_branch: |branch| branch.opcode.negated(),
    memory_operand: |_| None,
};

pub fn is_vector(preg: PReg) -> bool {
    preg >= V0
}
