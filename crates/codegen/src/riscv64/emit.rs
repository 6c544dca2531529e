//! Instructions as text. A few stand for several, and those may use the spare register `t6`.

use std::fmt::{self, Write};

use whittle_ir::Type;

use super::is_small;
use super::opcodes::*;
use super::registers::{ISA, by_kind};
use crate::emit::physical;
use crate::mir::{Address, Base, Kind, MInst, Opcode, Operand, Reach, Reg};
use crate::object::addend;
use crate::risc::LOWER_STACK;
use crate::{Syntax, Writer};

pub const SYNTAX: Syntax =
    Syntax { comment: "#", function_align: 2, loop_align: 1, inst, routine: super::routines::text };

/// The most bytes that `inst` can take, once the assembler has expanded it.
pub fn most_bytes(inst: &MInst) -> u64 {
    match inst.kind {
        Kind::Call => 72,
        _ if inst.kind == Kind::Constant || inst.opcode == LOWER_STACK => 48,
        _ => 20,
    }
}

fn inst(out: &mut Writer, inst: &MInst) -> fmt::Result {
    use Operand::{Block, Imm, Memory};
    match (inst.kind, inst.opcode, &inst.operands[..]) {
        (Kind::Copy, _, &[Memory(slot), from]) => access(out, by_kind(from, SD, FSD), from, slot),
        (Kind::Copy, _, &[to, Memory(slot)]) => access(out, by_kind(to, LD, FLD), to, slot),
        (Kind::Copy, _, all @ &[to, _]) => {
            plain(out, by_kind(to, MV, FMV.floating(Type::Double)), all)
        }
        (_, LA, &[to, Memory(address)]) => load_address(out, name(to), address),
        (_, opcode, &[reg, Memory(address)]) => access(out, opcode, reg, address),
        (_, JUMP, &[Block(to)]) => write!(out, "jump\t{}, t6", out.block(to)),
        (_, SWITCH, &[table, index, ..]) => {
            let [table, index] = [table, index].map(name);
            writeln!(out, "slli\tt6, {index}, 2\n\tadd\tt6, t6, {table}\n\tlw\tt6, 0(t6)")?;
            write!(out, "\tadd\tt6, t6, {table}\n\tjr\tt6")
        }
        (_, UP_AND_DOWN, &[to, from, Imm(up), Imm(down)]) => {
            let [to, from] = [to, from].map(name);
            write!(out, "slli\t{to}, {from}, {up}\n\tsrli\t{to}, {to}, {down}")
        }
        // A conditional move: the branch steps over a copy.
        (Kind::Plain, skip, &[to, from, a, b]) if skip.stem == B => {
            let (copy, [to, from, a, b]) =
                (by_kind(to, MV, FMV.floating(Type::Double)), [to, from, a, b].map(name));
            write!(out, "{skip}\t{a}, {b}, 1f\n\t{copy}\t{to}, {from}\n1:")
        }
        (_, LOWER_STACK, &[_, bottom]) => {
            let bottom = name(bottom);
            writeln!(out, "\n1:\taddi\tsp, sp, -2048\n\tbgeu\t{bottom}, sp, 2f")?;
            write!(out, "\tld\tzero, 0(sp)\n\tj\t1b\n2:\tmv\tsp, {bottom}\n\tld\tzero, 0(sp)")
        }
        (_, opcode, operands) => plain(out, opcode, operands),
    }
}

fn plain(out: &mut Writer, opcode: Opcode, operands: &[Operand]) -> fmt::Result {
    opcode.write(out)?;
    for (index, &operand) in operands.iter().enumerate() {
        out.write_str(if index == 0 { "\t" } else { ", " })?;
        match operand {
            Operand::Imm(number) => write!(out, "{number}")?,
            Operand::Keyword(word) => out.write_str(word)?,
            Operand::Block(block) => out.write_block(block)?,
            Operand::Function(symbol, Reach::Direct) => out.write_str(&out.symbol(symbol))?,
            Operand::Function(symbol, Reach::Table) => write!(out, "{}@plt", out.symbol(symbol))?,
            _ => out.write_str(name(operand))?,
        }
    }
    Ok(())
}

/// A load or a store.
fn access(out: &mut Writer, opcode: Opcode, reg: Operand, address: Address) -> fmt::Result {
    let (reg, offset) = (name(reg), address.offset);
    match address.base {
        Base::Reg(base) if is_small(offset.into()) => {
            write!(out, "{opcode}\t{reg}, {offset}({})", reg_name(base))
        }
        Base::Reg(_) => {
            load_address(out, "t6", address)?;
            write!(out, "\n\t{opcode}\t{reg}, 0(t6)")
        }
        _ => {
            writeln!(out, "\n1:\tauipc\tt6, %pcrel_hi({})", label(out, address))?;
            write!(out, "\t{opcode}\t{reg}, %pcrel_lo(1b)(t6)")
        }
    }
}

fn load_address(out: &mut Writer, to: &str, address: Address) -> fmt::Result {
    let Address { base, offset, .. } = address;
    match base {
        Base::Reg(base) if is_small(offset.into()) => {
            write!(out, "addi\t{to}, {}, {offset}", reg_name(base))
        }
        Base::Reg(base) => write!(out, "li\tt6, {offset}\n\tadd\t{to}, {}, t6", reg_name(base)),
        Base::Symbol(_, Reach::Table) => {
            writeln!(out, "\n1:\tauipc\t{to}, %got_pcrel_hi({})", label(out, address))?;
            write!(out, "\tld\t{to}, %pcrel_lo(1b)({to})")
        }
        _ => write!(out, "lla\t{to}, {}", label(out, address)),
    }
}

fn label(out: &Writer, Address { base, offset, .. }: Address) -> String {
    format!("{}{}", out.label(base), addend(offset.into()))
}

fn name(operand: Operand) -> &'static str {
    let Operand::Reg { reg, .. } = operand else { unreachable!("{operand:?} is not a register") };
    reg_name(reg)
}

fn reg_name(reg: Reg) -> &'static str {
    ISA.names[usize::from(physical(reg).0)]
}
