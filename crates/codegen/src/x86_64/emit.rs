//! Instructions as text, in AT&T syntax: the destination comes last.

use std::fmt::{self, Write};

use whittle_ir::Type;

use super::opcodes::*;
use super::registers::{is_xmm, name};
use crate::emit::physical;
use crate::mir::traits::DIRECTIVE;
use crate::mir::{Address, Base, Kind, MInst, Opcode, Operand, Reach, Reg};
use crate::{Format, Syntax, Writer};

pub const fn syntax(format: Format) -> Syntax {
    // Apple's compiler runs the C preprocessor over assembly, which would read a line that starts
    // with one `#`.
    let comment = if matches!(format, Format::MachO) { "##" } else { "#" };
    Syntax { comment, function_align: 16, loop_align: 16, inst, routine: super::routines::text }
}

pub fn inst(out: &mut Writer, inst: &MInst) -> fmt::Result {
    (if inst.kind == Kind::Copy { copy_opcode(inst) } else { inst.opcode }).write(out)?;
    // The one operand of `xorps` is a register to clear.
    if let (XORPS, &[Operand::Reg { reg, size, .. }]) = (inst.opcode, &inst.operands[..]) {
        out.write_char('\t')?;
        register(out, reg, size)?;
        out.write_str(", ")?;
        return register(out, reg, size);
    }
    let is_directive = inst.opcode.has(DIRECTIVE);
    let goes_elsewhere = matches!(inst.kind, Kind::Call | Kind::Branch | Kind::Leave);
    // A jump names one place. Any other operands say where that may be.
    let count = inst.operands.len().min(if goes_elsewhere { 1 } else { usize::MAX });
    for position in 0..count {
        out.write_str(if position == 0 { "\t" } else { ", " })?;
        let operand = inst.operands[if is_directive { position } else { count - 1 - position }];
        if goes_elsewhere && matches!(operand, Operand::Reg { .. } | Operand::Memory(_)) {
            out.write_char('*')?;
        }
        match operand {
            Operand::Reg { reg, size, .. } => register(out, reg, size)?,
            Operand::Imm(number) if is_directive => write!(out, "{number}")?,
            Operand::Imm(number) => write!(out, "${number}")?,
            Operand::Memory(place) => address(out, place)?,
            Operand::Block(block) => out.write_block(block)?,
            Operand::Keyword(word) => out.write_str(word)?,
            Operand::JumpTable(table) => out.write_str(&out.jump_table(table))?,
            Operand::Function(symbol, reach) => {
                out.write_str(&out.symbol(symbol))?;
                if reach == Reach::Table && out.format == Format::Elf {
                    out.write_str("@PLT")?;
                }
            }
        }
    }
    Ok(())
}

fn address(out: &mut Writer, Address { base, index, offset }: Address) -> fmt::Result {
    if let Base::Reg(reg) = base {
        if offset != 0 {
            write!(out, "{offset}")?;
        }
        out.write_char('(')?;
        register(out, reg, 8)?;
    } else {
        out.write_str(&out.label(base))?;
        if let Base::Symbol(_, Reach::Table) = base {
            out.write_str("@GOTPCREL")?;
        }
        if offset != 0 {
            write!(out, "{offset:+}")?;
        }
        out.write_str("(%rip")?;
    }
    if let Some((reg, scale)) = index {
        out.write_char(',')?;
        register(out, reg, 8)?;
        if scale != 1 {
            write!(out, ",{scale}")?;
        }
    }
    out.write_char(')')
}

fn register(out: &mut Writer, reg: Reg, size: u8) -> fmt::Result {
    out.write_char('%')?;
    out.write_str(name(physical(reg), size))
}

fn copy_opcode(copy: &MInst) -> Opcode {
    let xmm_size = copy.operands.iter().find_map(|operand| match *operand {
        Operand::Reg { reg: Reg::Physical(preg), size, .. } if is_xmm(preg) => Some(size),
        _ => None,
    });
    match xmm_size {
        None => MOV.sized(8),
        Some(8) if copy.as_copy().is_none() => FMOV.scalar(Type::Double),
        // The stack is aligned only to 16 bytes.
        Some(32) if copy.as_copy().is_none() => MOVUPS,
        Some(_) => MOVAPS,
    }
}
