//! The registers: 0 to 31 are `x0` to `x31`, and 32 to 63 are `f0` to `f31`.

use crate::mir::{Class, Isa, Opcode, Operand, PReg, pregs};
use crate::peephole::register;
use crate::risc::Roles;

pub const ZERO: PReg = PReg(0);
pub const A0: PReg = PReg(10);
pub const FA0: PReg = PReg(42);

/// How many registers of each kind take arguments.
pub const ARGUMENTS: u8 = 8;

pub const ROLES: Roles = Roles {
    stack: PReg(2),
    frame: PReg(8),
    slots: PReg(27),
    link: PReg(1),
    tail: PReg(6),
    spare: PReg(31),
    results: (A0, FA0),
    callee_saved: &pregs::<24>(&[8..10, 18..28, 40..42, 50..60]),
};

#[rustfmt::skip]
pub static ISA: Isa = Isa {
    names: &[
        "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5",
        "a6", "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
        "ft0", "ft1", "ft2", "ft3", "ft4", "ft5", "ft6", "ft7", "fs0", "fs1", "fa0", "fa1", "fa2", "fa3",
        "fa4", "fa5", "fa6", "fa7", "fs2", "fs3", "fs4", "fs5", "fs6", "fs7", "fs8", "fs9", "fs10", "fs11",
        "ft8", "ft9", "ft10", "ft11",
    ],
    // `a0` to `a5` come first, since the short encodings reach them.
    allocatable: |class| match class {
        Class::Int => const { &pregs::<26>(&[10..18, 5..8, 28..31, 8..10, 18..28]) },
        _ => const { &pregs::<32>(&[42..50, 32..40, 60..64, 40..42, 50..60]) },
    },
    scratch: |class| match class {
        Class::Int => const { &pregs::<4>(&[28..31, 7..8]) },
        _ => const { &pregs::<4>(&[32..34, 34..36]) },
    },
    jump: super::jump,
    opposite_branch: |branch| branch.opcode.negated(),
    memory_operand: |_| None,
};

pub fn is_float(preg: PReg) -> bool {
    preg.0 >= 32
}

/// `float` if `reg` is a floating-point register, and else `int`.
pub fn by_kind(reg: Operand, int: Opcode, float: Opcode) -> Opcode {
    if register(reg).is_some_and(|(preg, _)| is_float(preg)) { float } else { int }
}
