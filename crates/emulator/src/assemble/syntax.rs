//! The small pieces of AT&T syntax: statements, names, numbers, strings and operands.

use crate::isa::{Address, Operand, REGISTERS, RSP, Refusal, ZERO};

pub(super) type Result<T> = std::result::Result<T, Refusal>;

pub(super) fn invalid<T>(why: impl Into<String>) -> Result<T> {
    Err(Refusal::Invalid(why.into()))
}

pub(super) fn unknown<T>(what: impl std::fmt::Display) -> Result<T> {
    Err(Refusal::Unknown(format!("the emulator has no {what}")))
}

/// Cuts `text` at the first of `marks` that is outside strings and parentheses. The second part
/// starts with the mark.
pub(super) fn cut<'t>(text: &'t str, marks: &[u8]) -> (&'t str, &'t str) {
    let (mut quoted, mut escaped, mut nested) = (false, false, false);
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' => quoted = !quoted,
            b'(' | b')' if !quoted => nested = byte == b'(',
            _ if !quoted && !nested && marks.contains(&byte) => return text.split_at(index),
            _ => {}
        }
    }
    (text, "")
}

/// The items of a list with commas.
pub(super) fn list(mut text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut more = !text.is_empty();
    while more {
        let (item, rest) = cut(text, b",");
        items.push(item.trim());
        (more, text) = (!rest.is_empty(), rest.get(1..).unwrap_or(""));
    }
    items
}

/// The name or number that `text` starts with, without any quotes, and what follows it.
pub(super) fn word(text: &str) -> (&str, &str) {
    if let Some(parts) = text.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        return parts;
    }
    let is_letter =
        |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$' | '\u{80}'..);
    text.split_at(text.find(|c| !is_letter(c)).unwrap_or(text.len()))
}

/// `plus - minus + number`: the most that a linker can work out.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum<'t> {
    pub plus: Option<&'t str>,
    pub minus: Option<&'t str>,
    pub number: i64,
    /// Whether it stands for the place that holds the address of `plus`.
    pub in_table: bool,
}

pub(super) fn sum(whole: &str) -> Result<Sum<'_>> {
    let (mut sum, mut text) = (Sum::default(), whole.trim());
    if let Some(inner) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        text = inner.trim();
    }
    loop {
        let term = text.trim_start_matches(['+', '-', ' ', '\t']);
        let negative = text[..text.len() - term.len()].matches('-').count() % 2 == 1;
        let (name, mut rest) = word(term);
        let side = if negative { &mut sum.minus } else { &mut sum.plus };
        if name.is_empty() {
            return invalid(format!("`{whole}` is not a number or an address"));
        } else if term.starts_with(|c: char| c.is_ascii_digit()) && !is_numbered_label(name) {
            let number = number(name)?;
            sum.number =
                sum.number.wrapping_add(if negative { number.wrapping_neg() } else { number });
        } else if side.replace(name).is_some() {
            return invalid("two addresses cannot be added");
        }
        if let Some(marked) = rest.strip_prefix('@') {
            let mark;
            (mark, rest) = word(marked);
            sum.in_table = mark.eq_ignore_ascii_case("GOTPCREL");
            if !sum.in_table && !mark.eq_ignore_ascii_case("PLT") {
                return unknown(format_args!("`@{mark}`"));
            }
        }
        text = rest.trim_start();
        match text.chars().next() {
            None => return Ok(sum),
            Some('+' | '-') => {}
            Some(sign @ ('*' | '/' | '<' | '>' | '&' | '|' | '^')) => {
                return unknown(format_args!("`{sign}` in expressions"));
            }
            Some(_) => return invalid(format!("`{whole}` is not a number or an address")),
        }
    }
}

/// Whether it is like `1b` or `2f`: the nearest label with that number, backward or forward.
pub(super) fn is_numbered_label(name: &str) -> bool {
    name.strip_suffix(['b', 'f']).is_some_and(|digits| digits.parse::<u32>().is_ok())
}

fn number(text: &str) -> Result<i64> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', b'b' | b'B', ..] => (&text[2..], 2),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    match u64::from_str_radix(digits, radix) {
        Ok(number) => Ok(number as i64),
        Err(_) => invalid(format!("`{text}` is not a number of at most 64 bits")),
    }
}

pub(super) fn string(text: &str) -> Result<Vec<u8>> {
    let Some(inside) = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return invalid("expected a string in quotes");
    };
    let (mut bytes, mut rest) = (Vec::new(), inside.bytes().peekable());
    while let Some(byte) = rest.next() {
        if byte != b'\\' {
            bytes.push(byte);
            continue;
        }
        let (radix, most) =
            if rest.next_if_eq(&b'x').is_some() { (16, usize::MAX) } else { (8, 3) };
        let digits = std::iter::from_fn(|| {
            char::from(rest.next_if(|&digit| char::from(digit).is_digit(radix))?).to_digit(radix)
        });
        let code = digits.take(most).reduce(|high, digit| (high * radix + digit) % 256);
        bytes.push(match code.map(|code| code as u8).ok_or_else(|| rest.next()) {
            Ok(code) => code,
            Err(Some(b'b')) => 8,
            Err(Some(b'f')) => 12,
            Err(Some(b'n')) => b'\n',
            Err(Some(b'r')) => b'\r',
            Err(Some(b't')) => b'\t',
            Err(Some(other)) => other,
            Err(None) => return invalid("the string does not end"),
        });
    }
    Ok(bytes)
}

/// An operand, and what a linker must put in it. A bare name is a label if it `is_target`.
pub(super) fn operand(text: &str, is_target: bool) -> Result<(Operand, Option<Sum<'_>>)> {
    const NOT_PIC: &str = "a position-independent program reaches a symbol as `name(%rip)`";
    if text.starts_with('%') {
        return Ok((register(text)?, None));
    } else if let Some(value) = text.strip_prefix('$') {
        return match sum(value)? {
            Sum { plus: None, minus: None, number, .. } => Ok((Operand::Imm(number), None)),
            _ => invalid(format!("an address cannot be an immediate: {NOT_PIC}")),
        };
    }
    let parts = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    let (offset, registers) = match parts {
        Some((offset, inside)) if inside.contains('%') => (offset, list(inside)),
        _ => (text, Vec::new()),
    };
    let offset = if offset.is_empty() && !text.is_empty() { Sum::default() } else { sum(offset)? };
    let is_symbolic = offset.plus.is_some() || offset.minus.is_some();
    let mut at = Address { base: ZERO, index: ZERO, scale: 1, size: 8, offset: offset.number };
    if i32::try_from(offset.number).is_err() {
        return invalid("the displacement of an address must fit in 32 signed bits");
    }
    match registers[..] {
        [] if is_target && is_symbolic => return Ok((Operand::Label(0), Some(offset))),
        ["%rip"] if is_symbolic => return Ok((Operand::Mem(at), Some(offset))),
        ["%rip"] => return unknown("distances in code: name a label before `(%rip)`"),
        _ if registers.contains(&"%rip") => return invalid("%rip takes no other register"),
        _ if is_symbolic => return invalid(format!("this address is absolute: {NOT_PIC}")),
        [_, "", ..] | [_, _, _, _, ..] => return invalid("expected `(base, index, scale)`"),
        [_, _, "1" | "2" | "4" | "8"] => at.scale = registers[2].as_bytes()[0] - b'0',
        [_, _, _] => return invalid("the scale must be 1, 2, 4 or 8"),
        _ => {}
    }
    let mut size = None;
    for (name, place) in registers.iter().zip([&mut at.base, &mut at.index]) {
        match (!name.is_empty()).then(|| register(name)).transpose()? {
            None => {}
            Some(Operand::Reg(number, bytes @ (4 | 8))) if *size.get_or_insert(bytes) == bytes => {
                *place = number;
            }
            Some(Operand::Vector(..)) => return unknown("gathers"),
            _ => return invalid("the registers of an address must both have 64 bits, or both 32"),
        }
    }
    if at.index == RSP {
        return invalid("%rsp cannot be an index");
    }
    Ok((Operand::Mem(Address { size: size.unwrap_or(8), ..at }), None))
}

fn register(text: &str) -> Result<Operand> {
    let name = text.strip_prefix('%').unwrap_or("").to_ascii_lowercase();
    if let Some(place) = REGISTERS.as_flattened().iter().position(|known| *known == name) {
        return Ok(Operand::Reg(place as u8 / 4, 1 << (place % 4)));
    } else if let Some(number) = ["ah", "ch", "dh", "bh"].iter().position(|known| *known == name) {
        return Ok(Operand::High(number as u8));
    }
    match name.split_at_checked(3).map(|(kind, number)| (kind, number.parse())) {
        Some(("xmm", Ok(number @ 0..16))) => Ok(Operand::Vector(number, 16)),
        Some(("ymm", Ok(number @ 0..16))) => Ok(Operand::Vector(number, 32)),
        Some(("xmm" | "ymm" | "zmm", Ok(0..32))) => unknown("AVX-512"),
        Some(("fs:" | "gs:", _)) => unknown("thread-local storage"),
        _ if name.starts_with("st") => unknown("x87 registers"),
        _ => invalid(format!("`{text}` is not a register")),
    }
}
