//! The instructions on general registers.

use super::table::{Form, Table};
use super::{Alu, Condition, Count, Op, Operand, Shift, signed};

/// The names of each condition, in the processor's order.
const CONDITIONS: [&str; 16] = [
    "o", "no", "b c nae", "ae nb nc", "e z", "ne nz", "be na", "a nbe", "s", "ns", "p pe", "np po",
    "l nge", "ge nl", "le ng", "g nle",
];

const ANY: &str = "bwlq";
const ALU: &str = "ri,rm m,r";
const SHIFT: &str = "rm bc,rm";

/// Names, the size suffixes that they may have, forms, and the operation.
#[rustfmt::skip]
const ROWS: &[(&str, &str, &str, Op)] = &[
    ("mov", ANY, "ri,rm mI,r", Op::Mov),
    ("movabs", "q", "I,r", Op::Mov),
    ("movzb", "wlq", "1m,r", Op::ZeroExtend(1)),
    ("movzw", "lq", "2m,r", Op::ZeroExtend(2)),
    ("movsb", "wlq", "1m,r", Op::SignExtend(1)),
    ("movsw", "lq", "2m,r", Op::SignExtend(2)),
    ("movsl", "q", "4m,r", Op::SignExtend(4)),
    ("lea", "wlq", "m,r", Op::Lea),
    ("xchg", ANY, "r,rm m,r", Op::Xchg),
    ("xadd", ANY, "r,rm", Op::Xadd),
    ("cmpxchg", ANY, "r,rm", Op::Cmpxchg),

    ("add", ANY, ALU, Op::Alu(Alu::Add)),
    ("adc", ANY, ALU, Op::Alu(Alu::Adc)),
    ("sub", ANY, ALU, Op::Alu(Alu::Sub)),
    ("sbb", ANY, ALU, Op::Alu(Alu::Sbb)),
    ("cmp", ANY, ALU, Op::Alu(Alu::Cmp)),
    ("and", ANY, ALU, Op::Alu(Alu::And)),
    ("or", ANY, ALU, Op::Alu(Alu::Or)),
    ("xor", ANY, ALU, Op::Alu(Alu::Xor)),
    ("test", ANY, ALU, Op::Alu(Alu::Test)),
    ("neg", ANY, "rm", Op::Alu(Alu::Neg)),
    ("inc", ANY, "rm", Op::Alu(Alu::Inc)),
    ("dec", ANY, "rm", Op::Alu(Alu::Dec)),
    ("not", ANY, "rm", Op::Plain(|a, _, _| !a)),
    ("imul", "wlq", "rmi,r i,rm,r", Op::Imul),
    ("imul", ANY, "rm", Op::Mul { signed: true }),
    ("mul", ANY, "rm", Op::Mul { signed: false }),
    ("idiv", ANY, "rm", Op::Div { signed: true }),
    ("div", ANY, "rm", Op::Div { signed: false }),

    ("shl sal", ANY, SHIFT, Op::Shift(Shift::Shl)),
    ("shr", ANY, SHIFT, Op::Shift(Shift::Shr)),
    ("sar", ANY, SHIFT, Op::Shift(Shift::Sar)),
    ("rol", ANY, SHIFT, Op::Shift(Shift::Rol)),
    ("ror", ANY, SHIFT, Op::Shift(Shift::Ror)),
    ("shld", "wlq", "bc,r,rm r,rm", Op::Shift(Shift::Shld)),
    ("shrd", "wlq", "bc,r,rm r,rm", Op::Shift(Shift::Shrd)),
    ("bt", "wlq", "rb,rm", Op::Bit(None)),
    ("bts", "wlq", "rb,rm", Op::Bit(Some(|word, bit| word | bit))),
    ("btr", "wlq", "rb,rm", Op::Bit(Some(|word, bit| word & !bit))),
    ("btc", "wlq", "rb,rm", Op::Bit(Some(|word, bit| word ^ bit))),
    ("bsf", "wlq", "rm,r", Op::Count(Count::Bsf)),
    ("bsr", "wlq", "rm,r", Op::Count(Count::Bsr)),
    ("tzcnt rep.bsf", "wlq", "rm,r", Op::Count(Count::Tzcnt)),
    ("lzcnt", "wlq", "rm,r", Op::Count(Count::Lzcnt)),
    ("popcnt", "wlq", "rm,r", Op::Count(Count::Popcnt)),
    ("bswap", "lq", "r", Op::Plain(|a, _, bits| a.swap_bytes() >> (64 - bits))),

    // BMI1 and BMI2.
    ("mulx", "lq", "rm,r,r", Op::Mulx),
    ("shlx", "lq", "r,rm,r", Op::Plain(|a, by, bits| a << (by as u32 % bits))),
    ("shrx", "lq", "r,rm,r", Op::Plain(|a, by, bits| a >> (by as u32 % bits))),
    ("sarx", "lq", "r,rm,r", Op::Plain(|a, by, bits| (signed(a, bits as u8 / 8) >> (by as u32 % bits)) as u64)),
    ("rorx", "lq", "b,rm,r", Op::Plain(|a, by, bits| a >> (by as u32 % bits) | a << (by.wrapping_neg() as u32 % bits))),
    ("andn", "lq", "rm,r,r", Op::Flagged(|a, b, _| (!a & b, false))),
    ("blsr", "lq", "rm,r", Op::Flagged(|a, _, _| (a & a.wrapping_sub(1), a == 0))),
    ("blsi", "lq", "rm,r", Op::Flagged(|a, _, _| (a & a.wrapping_neg(), a != 0))),
    ("blsmsk", "lq", "rm,r", Op::Flagged(|a, _, _| (a ^ a.wrapping_sub(1), a == 0))),
    ("bzhi", "lq", "r,rm,r", Op::Flagged(|a, n, bits| (low_bits(a, n), n as u8 >= bits as u8))),
    ("bextr", "lq", "r,rm,r", Op::Flagged(|a, n, _| (low_bits(a.unbounded_shr(n as u32 & 255), n >> 8), false))),

    ("jmp notrack.jmp", "q", "l *", Op::Jmp),
    ("call notrack.call", "q", "l *", Op::Call),
    ("ret rep.ret", "q", "", Op::Ret),
    ("push", "q", "rmi", Op::Push),
    ("pop", "q", "rm", Op::Pop),
    ("leave", "q", "", Op::Leave),
    ("nop", "wlq", "rm", Op::Nop),
    ("nop endbr64 pause mfence lfence sfence", "", "", Op::Nop),
    ("prefetcht0 prefetcht1 prefetcht2 prefetchnta prefetchw", "", "m", Op::Nop),
    ("ud2 int3 hlt", "", "", Op::Trap),
    ("vzeroupper", "", "", Op::ZeroUpper),
];

/// The rows whose names never have a suffix.
const UNSUFFIXED: [(&str, &str, &str, Op); 6] = [
    ("movzx", "wlq", "1,r", Op::ZeroExtend(1)),
    ("movzx", "lq", "2,r", Op::ZeroExtend(2)),
    ("movsx", "wlq", "1,r", Op::SignExtend(1)),
    ("movsx", "lq", "2,r", Op::SignExtend(2)),
    ("movsx", "q", "4,r", Op::SignExtend(4)),
    ("movsxd", "q", "4m,r", Op::SignExtend(4)),
];

/// The instructions without operands whose names tell their size.
const SIZED: [(&str, Op); 8] = [
    ("- cbtw cwtl cltq", Op::WidenRax),
    ("- cbw cwde cdqe", Op::WidenRax),
    ("- cwtd cltd cqto", Op::SpreadSign),
    ("- cwd cdq cqo", Op::SpreadSign),
    ("movsb movsw movsl movsq", Op::Movs { repeat: false }),
    ("stosb stosw stosl stosq", Op::Stos { repeat: false }),
    ("rep.movsb rep.movsw rep.movsl rep.movsq", Op::Movs { repeat: true }),
    ("rep.stosb rep.stosw rep.stosl rep.stosq", Op::Stos { repeat: true }),
];

pub(super) fn fill(table: &mut Table) {
    for &(names, sizes, operands, op) in ROWS {
        names.split(' ').for_each(|name| add(table, name, sizes, operands, op));
    }
    for (name, sizes, operands, op) in UNSUFFIXED {
        table.add(name.into(), form(sizes, operands, op));
    }
    for (names, op) in SIZED {
        for (size, name) in names.split(' ').enumerate().filter(|&(_, name)| name != "-") {
            table.add(name.into(), form(&ANY[size..=size], "", op));
        }
    }
    for (names, condition) in CONDITIONS.into_iter().zip((0..).map(Condition)) {
        for name in names.split(' ') {
            add(table, &format!("j{name}"), "", "l", Op::Branch(condition));
            add(table, &format!("set{name}"), "b", "rm", Op::Set(condition));
            add(table, &format!("cmov{name}"), "wlq", "rm,r", Op::Cmov(condition));
        }
    }
}

/// Adds `name`, alone and with each suffix.
fn add(table: &mut Table, name: &str, sizes: &'static str, operands: &'static str, op: Op) {
    table.add(name.into(), form(sizes, operands, op));
    for suffix in (0..sizes.len()).map(|index| &sizes[index..=index]) {
        table.add(format!("{name}{suffix}"), form(suffix, operands, op));
    }
}

fn form(sizes: &'static str, operands: &'static str, op: Op) -> Form {
    let weight = match op {
        Op::Div { .. } => 20,
        Op::Imul | Op::Mul { .. } | Op::Mulx | Op::Call => 3,
        _ => 1,
    };
    Form { operands, sizes, op, weight, implied: Operand::None }
}

/// As many of the low bits of `value` as the low byte of `count` says.
fn low_bits(value: u64, count: u64) -> u64 {
    value & !u64::MAX.unbounded_shl(count as u32 & 255)
}
