//! Instructions as text. A few stand for several, and those may use `x16` and `x17`.

use std::fmt::{self, Write};

use super::immediates::{is_addend, is_mask, is_offset};
use super::opcodes::*;
use super::registers::{ROLES, is_vector};
use crate::emit::physical;
use crate::mir::traits::DIRECTIVE;
use crate::mir::{Address, Base, Kind, MInst, Opcode, Operand, Reach, Reg};
use crate::object::addend;
use crate::risc::LOWER_STACK;
use crate::{Format, Syntax, Writer};

pub const fn syntax(format: Format) -> Syntax {
    let comment = if matches!(format, Format::MachO) { ";" } else { "//" };
    Syntax { comment, function_align: 4, loop_align: 1, inst, routine: super::routines::text }
}

/// The most bytes that `inst` can take.
pub fn most_bytes(inst: &MInst) -> u64 {
    let has_address = inst.operands.iter().any(|operand| matches!(operand, Operand::Memory(_)));
    match inst.opcode {
        _ if inst.opcode == LOWER_STACK || inst.kind == Kind::Call => 28,
        _ if has_address || inst.opcode == SWITCH || inst.kind == Kind::Constant => 20,
        _ => 4,
    }
}

fn inst(out: &mut Writer, inst: &MInst) -> fmt::Result {
    use Operand::{Imm, Keyword, Memory};
    let is_stack = |operand: Operand| operand.as_reg() == Some(ROLES.stack.into());
    let (stack, other) = (Operand::read(ROLES.stack, 8), Operand::read(ROLES.tail, 8));
    match (inst.kind, inst.opcode, &inst.operands[..]) {
        // The stack pointer cannot be stored, loaded or set to a number. `x16` may hold an offset.
        (Kind::Copy, _, &[slot @ Memory(_), from]) if is_stack(from) => {
            plain(out, MOV, &[other, stack])?;
            out.write_str("\n\t")?;
            plain(out, STR, &[other, slot])
        }
        (Kind::Copy | Kind::Constant, _, &[to, from @ (Memory(_) | Imm(_))]) if is_stack(to) => {
            self::inst(out, &MInst::of_kind(inst.kind, inst.opcode, &[other, from]))?;
            out.write_str("\n\t")?;
            plain(out, MOV, &[stack, other])
        }
        (Kind::Copy, _, &[slot @ Memory(_), from]) => plain(out, STR, &[from, slot]),
        (Kind::Copy, _, all @ &[_, Memory(_)]) => plain(out, LDR, all),
        (Kind::Copy, _, &[to @ Operand::Reg { reg: Reg::Physical(preg), .. }, from])
            if is_vector(preg) =>
        {
            plain(out, MOV, &[to, Keyword(".16b"), from, Keyword(".16b")])
        }
        (Kind::Copy, _, all) => plain(out, MOV, all),
        (Kind::Constant, MOV, &[Operand::Reg { reg, size, .. }, Imm(number)]) => {
            load_number(out, &name(reg, size), number, size)
        }
        (_, ADR, &[Operand::Reg { reg, .. }, Memory(address)]) => {
            load_address(out, &name(reg, 8), address)
        }
        (_, BRK, _) => plain(out, BRK, &[Imm(1)]),
        (_, BREAKPOINT, _) => plain(out, BRK, &[Imm(0xF000)]),
        (_, SWITCH, &[Operand::Reg { reg: table, .. }, Operand::Reg { reg: index, .. }, ..]) => {
            let (table, index) = (name(table, 8), name(index, 8));
            write!(
                out,
                "ldrsw\tx16, [{table}, {index}, lsl #2]\n\tadd\tx16, x16, {table}\n\tbr\tx16"
            )
        }
        (Kind::Constant, FMOV, &[Operand::Reg { reg, size, .. }, Imm(bits)]) => {
            write!(out, "fmov\t{}, #{:?}", name(reg, size), f64::from_bits(bits as u64))
        }
        (_, LOWER_STACK, &[_, Operand::Reg { reg, .. }]) => {
            let bottom = name(reg, 8);
            writeln!(out, "\n1:\tsub\tsp, sp, #2048\n\tcmp\tsp, {bottom}\n\tb.ls\t2f")?;
            write!(out, "\tldr\txzr, [sp]\n\tb\t1b\n2:\tmov\tsp, {bottom}\n\tldr\txzr, [sp]")
        }
        (_, opcode, operands) => plain(out, opcode, operands),
    }
}

/// A keyword that starts with a dot gives the lanes of the register before it. A number after a
/// keyword is that keyword's amount, or the index of a lane.
fn plain(out: &mut Writer, opcode: Opcode, operands: &[Operand]) -> fmt::Result {
    let place = operands.iter().enumerate().find_map(|(index, operand)| match *operand {
        Operand::Memory(address) => Some((address, operands.get(index + 1).copied())),
        _ => None,
    });
    let size = || size_of_each(&MInst::new(opcode, operands));
    let place =
        place.map(|(address, keyword)| memory(out, address, keyword, size())).transpose()?;
    opcode.write(out)?;
    let mut rest = operands;
    while let [first, after @ ..] = rest {
        out.write_str(if rest.len() == operands.len() { "\t" } else { ", " })?;
        rest = after;
        match (*first, after) {
            (
                Operand::Reg { reg: Reg::Physical(preg), .. },
                [Operand::Keyword(lanes), after @ ..],
            ) if lanes.starts_with('.') => {
                write!(out, "v{}{lanes}", preg.0 - 32)?;
                rest = after;
                if let ([Operand::Imm(lane), after @ ..], 2) = (after, lanes.len()) {
                    write!(out, "[{lane}]")?;
                    rest = after;
                }
            }
            (Operand::Keyword(word), [Operand::Imm(by), after @ ..]) if !word.ends_with("zr") => {
                write!(out, "{word} #{by}")?;
                rest = after;
            }
            (Operand::Reg { reg, size, .. }, _) => out.write_str(&name(reg, size))?,
            (Operand::Keyword(word), _) => out.write_str(word)?,
            (Operand::Imm(number), _) if opcode.has(DIRECTIVE) => write!(out, "{number}")?,
            (Operand::Imm(number), _) => write!(out, "#{number}")?,
            (Operand::Block(block), _) => out.write_block(block)?,
            (Operand::Function(symbol, _), _) => out.write_str(&out.symbol(symbol))?,
            _ => return out.write_str(place.as_deref().unwrap_or_default()),
        }
    }
    Ok(())
}

/// Writes what must come before an access of `address`, and gives the text of its operand. A
/// `keyword` says how an index of 32 bits is extended, or when the base steps.
fn memory(
    out: &mut Writer,
    address: Address,
    keyword: Option<Operand>,
    size: u8,
) -> Result<String, fmt::Error> {
    let Base::Reg(base) = address.base else {
        // The offset in an access counts in units of its size.
        if !out.is_aligned(address, size) {
            load_address(out, "x16", address)?;
            out.write_str("\n\t")?;
            return Ok("[x16]".into());
        }
        let [page, within] = page_and_offset(out, address);
        write!(out, "adrp\tx16, {page}\n\t")?;
        return Ok(format!("[x16, {within}]"));
    };
    let base = name(base, 8);
    Ok(match (address.index, keyword, address.offset) {
        (None, Some(STEP_BEFORE), offset) => format!("[{base}, #{offset}]!"),
        (None, Some(STEP_AFTER), offset) => format!("[{base}], #{offset}"),
        (Some((index, 1)), Some(Operand::Keyword(how)), _) => {
            format!("[{base}, {}, {how}]", name(index, 4))
        }
        (Some((index, scale)), Some(Operand::Keyword(how)), _) => {
            format!("[{base}, {}, {how} #{}]", name(index, 4), scale.ilog2())
        }
        (Some((index, 1)), ..) => format!("[{base}, {}]", name(index, 8)),
        (Some((index, scale)), ..) => {
            format!("[{base}, {}, lsl #{}]", name(index, 8), scale.ilog2())
        }
        (None, _, 0) => format!("[{base}]"),
        (None, _, offset) if is_offset(offset.into(), size) => format!("[{base}, #{offset}]"),
        (None, _, offset) => {
            load_number(out, "x16", offset.into(), 8)?;
            out.write_str("\n\t")?;
            format!("[{base}, x16]")
        }
    })
}

fn load_address(out: &mut Writer, to: &str, address: Address) -> fmt::Result {
    let offset = i64::from(address.offset);
    let Base::Reg(base) = address.base else {
        let [page, within] = page_and_offset(out, address);
        return match address.base {
            Base::Symbol(_, Reach::Table) => {
                write!(out, "adrp\t{to}, {page}\n\tldr\t{to}, [{to}, {within}]")
            }
            _ => write!(out, "adrp\t{to}, {page}\n\tadd\t{to}, {to}, {within}"),
        };
    };
    let (base, opcode) = (name(base, 8), if offset < 0 { "sub" } else { "add" });
    if is_addend(offset.abs()) {
        return write!(out, "{opcode}\t{to}, {base}, #{}", offset.abs());
    }
    load_number(out, "x16", offset.abs(), 8)?;
    write!(out, "\n\t{opcode}\t{to}, {base}, x16")
}

/// The relocations for the page that a label is in, and for its place within that page.
fn page_and_offset(out: &Writer, Address { base, offset, .. }: Address) -> [String; 2] {
    let (label, plus) = (out.label(base), addend(offset.into()));
    match (out.format, matches!(base, Base::Symbol(_, Reach::Table))) {
        (Format::Elf, false) => [format!("{label}{plus}"), format!(":lo12:{label}{plus}")],
        (Format::Elf, true) => [format!(":got:{label}"), format!(":got_lo12:{label}")],
        (Format::MachO, false) => [format!("{label}@PAGE{plus}"), format!("{label}@PAGEOFF{plus}")],
        (Format::MachO, true) => [format!("{label}@GOTPAGE"), format!("{label}@GOTPAGEOFF")],
    }
}

/// One `mov` sets 16 bits, and makes the rest all zeros or all ones. Each `movk` sets 16 more.
fn load_number(out: &mut Writer, to: &str, number: i64, size: u8) -> fmt::Result {
    let number = if size == 8 { number } else { i64::from(number as i32) };
    let shifts = || (0..8 * u32::from(size)).step_by(16);
    let part = |shift: u32| number >> shift & 0xffff;
    let count = |filler| shifts().filter(|&shift| part(shift) == filler).count();
    let filler = if count(0xffff) > count(0) { 0xffff } else { 0 };
    let parts: Vec<u32> = shifts().filter(|&shift| part(shift) != filler).collect();
    if parts.len() <= 1 || is_mask(number, size) {
        return write!(out, "mov\t{to}, #{number}");
    }
    let opcode = if filler == 0 { "movz" } else { "movn" };
    write!(out, "{opcode}\t{to}, #{}, lsl #{}", part(parts[0]) ^ filler, parts[0])?;
    parts[1..].iter().try_for_each(|&at| write!(out, "\n\tmovk\t{to}, #{}, lsl #{at}", part(at)))
}

/// What `size` bytes of a register are called.
fn name(reg: Reg, size: u8) -> String {
    let preg = physical(reg);
    match (is_vector(preg), size) {
        _ if preg == ROLES.stack => "sp".to_string(),
        (false, 8) => format!("x{}", preg.0),
        (false, _) => format!("w{}", preg.0),
        (true, _) => format!("{}{}", ["b", "h", "s", "d", "q"][size.ilog2() as usize], preg.0 - 32),
    }
}
