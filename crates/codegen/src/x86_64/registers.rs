//! The registers: 0 to 15 are the integer ones, in the order of their encoding, and 16 to 31 are
//! `xmm0` to `xmm15`.

use crate::mir::{Class, Isa, PReg, pregs};

macro_rules! registers {
    ($($name:ident = $number:literal),*) => {$(
        #[doc = concat!("Integer register ", $number, ".")]
        pub const $name: PReg = PReg($number);
    )*};
}

registers!(RAX = 0, RCX = 1, RDX = 2, RBX = 3, RSP = 4, RBP = 5, RSI = 6, RDI = 7);
registers!(R8 = 8, R9 = 9, R10 = 10, R11 = 11, R12 = 12, R13 = 13, R14 = 14, R15 = 15);

/// One of the 16 registers for floats and vectors.
pub const fn xmm(number: u8) -> PReg {
    PReg(16 + number)
}

/// Whether a register is one for floats and vectors.
pub fn is_xmm(preg: PReg) -> bool {
    preg >= xmm(0)
}

pub static ISA: Isa = Isa {
    names: &[
        "rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12",
        "r13", "r14", "r15", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7",
        "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15",
    ],
    allocatable: |class| if class == Class::Int { &INTS } else { &XMMS },
    scratch: |class| match class {
        Class::Int => &[R10, R11, RBX],
        _ => const { &[xmm(8), xmm(9), xmm(10), xmm(11)] },
    },
    jump: super::jump,
    opposite_branch: |branch| branch.opcode.negated(),
    memory_operand: super::spills::memory_operand,
};

/// A callee-saved register costs a push and a pop, so those come last.
static INTS: [PReg; 15] = [RAX, RCX, RDX, RSI, RDI, R8, R9, R10, R11, RBX, R14, R15, R12, R13, RBP];

/// Those that carry arguments, and then the rest.
static XMMS: [PReg; 16] = pregs(&[16..24, 24..32]);

/// What the low `size` bytes of a register are called.
pub fn name(preg: PReg, size: u8) -> &'static str {
    let names = match size {
        32 => {
            return [
                "ymm0", "ymm1", "ymm2", "ymm3", "ymm4", "ymm5", "ymm6", "ymm7", "ymm8", "ymm9",
                "ymm10", "ymm11", "ymm12", "ymm13", "ymm14", "ymm15",
            ][usize::from(preg.0 - xmm(0).0)];
        }
        _ if is_xmm(preg) => ISA.names,
        1 => &[
            "al", "cl", "dl", "bl", "spl", "bpl", "sil", "dil", "r8b", "r9b", "r10b", "r11b",
            "r12b", "r13b", "r14b", "r15b",
        ],
        2 => &[
            "ax", "cx", "dx", "bx", "sp", "bp", "si", "di", "r8w", "r9w", "r10w", "r11w", "r12w",
            "r13w", "r14w", "r15w",
        ],
        4 => &[
            "eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi", "r8d", "r9d", "r10d", "r11d",
            "r12d", "r13d", "r14d", "r15d",
        ],
        _ => ISA.names,
    };
    names[usize::from(preg.0)]
}
