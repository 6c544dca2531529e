//! The directives of ELF assembly: sections, symbols and data.

use super::syntax::{self, Result, Sum, invalid, unknown};
use super::{Assembler, Definition, Section};

/// The most data that a program may have, and the most that any of it may be aligned to.
const MOST_BYTES: usize = 256 << 20;
const MOST_ALIGN: usize = 1 << 24;
/// The longest chain of names for names.
pub(super) const MOST_ALIASES: usize = 64;

/// The directives that change nothing about a run.
const IGNORED: &str = ".file .ident .type .hidden .protected .internal .loc .addrsig .addrsig_sym \
    .att_syntax .extern .code64";

impl Assembler<'_> {
    pub(super) fn directive(&mut self, name: &str, text: &str) -> Result<()> {
        // What is there for a debugger or an unwinder is never read.
        let is_unread = self.current().name.starts_with(".debug");
        match (name, &syntax::list(text)[..]) {
            (".text" | ".data" | ".bss", []) => self.enter(name, None),
            (".section", [section, rest @ ..]) => {
                let flags = rest.first().map(|flags| flags.trim_matches('"'));
                self.enter(section.trim_matches('"'), flags);
            }
            _ if is_unread || name.starts_with(".cfi_") => {}
            (".size", _) => self.end_function(),
            (".globl" | ".global" | ".weak" | ".local", names) => {
                for text in names {
                    let id = self.symbol(syntax::word(text).0);
                    let symbol = &mut self.program.symbols[id];
                    (symbol.global, symbol.local) = (name != ".local", name == ".local");
                    symbol.weak |= name == ".weak";
                    self.export(id)?;
                }
            }
            (".set" | ".equ", [alias, value]) => self.alias(syntax::word(alias).0, value)?,
            (".comm" | ".lcomm", [symbol, size, align @ ..]) => {
                let align = align.first().map_or(Ok(16), |align| count(align))?;
                self.common(syntax::word(symbol).0, count(size)?, align, name == ".lcomm")?;
            }
            (".p2align", [power, ..]) => self.align(1 << count(power)?.min(30))?,
            (".align" | ".balign", [bytes, ..]) => self.align(count(bytes)?.max(1))?,
            (".zero" | ".skip" | ".space", [size, fill @ ..]) => {
                let fill = fill.first().map_or(Ok(0), |fill| constant(fill))?;
                self.repeat(fill as u8, count(size)?)?;
            }
            (".byte", values) => self.integers(values, 1)?,
            (".short" | ".value" | ".word" | ".2byte", values) => self.integers(values, 2)?,
            (".long" | ".int" | ".4byte", values) => self.integers(values, 4)?,
            (".quad" | ".8byte", values) => self.integers(values, 8)?,
            (".float" | ".single" | ".double", values) => {
                for value in values {
                    let (Ok(float), Ok(double)) = (value.parse::<f32>(), value.parse::<f64>())
                    else {
                        return invalid(format!("`{value}` is not a number"));
                    };
                    let (float, double) = (float.to_le_bytes(), double.to_le_bytes());
                    self.data(if name == ".double" { &double } else { &float })?;
                }
            }
            (".ascii" | ".asciz" | ".string", strings) => {
                for string in strings {
                    self.data(&syntax::string(string)?)?;
                    self.repeat(0, (name != ".ascii").into())?;
                }
            }
            _ if IGNORED.split(' ').any(|ignored| ignored == name) => {}
            _ => return unknown(format_args!("directive `{name}` of this form")),
        }
        Ok(())
    }

    pub(super) fn enter(&mut self, name: &str, flags: Option<&str>) {
        let sections = &mut self.program.sections;
        self.section = *self.sections.entry(name.into()).or_insert_with(|| {
            let is_in = |family| {
                name.strip_prefix(family)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            let has = |flag| flags.is_some_and(|flags| flags.contains(flag));
            sections.push(Section {
                name: name.into(),
                executable: has('x') || is_in(".text"),
                writable: (has('w') || is_in(".data") || is_in(".bss")) && !is_in(".data.rel.ro"),
                align: 1,
                ..Section::default()
            });
            sections.len() - 1
        });
    }

    pub(super) fn alias(&mut self, name: &str, value: &str) -> Result<()> {
        let Sum { plus: Some(target), minus: None, number, .. } = syntax::sum(value)? else {
            return unknown("names for numbers");
        };
        let (symbol, target) = (self.symbol(name), self.reference(target));
        self.define(symbol, Definition::Alias(target, number))?;
        match self.program.symbols[self.program.resolve(symbol).0].definition {
            Some(Definition::Alias(..)) => invalid(format!("`{name}` is defined by itself")),
            _ => Ok(()),
        }
    }

    fn common(&mut self, name: &str, size: usize, align: usize, local: bool) -> Result<()> {
        let (previous, id) = (self.section, self.symbol(name));
        let symbol = &mut self.program.symbols[id];
        if !local && !symbol.local {
            (symbol.global, symbol.weak) = (true, true);
        }
        self.enter(".bss", None);
        self.align(align.max(1))?;
        self.define(id, self.here())?;
        self.repeat(0, size)?;
        self.section = previous;
        Ok(())
    }

    fn align(&mut self, align: usize) -> Result<()> {
        if !align.is_power_of_two() {
            return invalid("an alignment must be a power of two");
        } else if align > MOST_ALIGN {
            return unknown(format_args!("alignment above {MOST_ALIGN} bytes"));
        }
        let section = self.current();
        section.align = section.align.max(align);
        let padding = section.bytes.len().next_multiple_of(align) - section.bytes.len();
        self.repeat(0, padding)
    }

    fn integers(&mut self, values: &[&str], size: usize) -> Result<()> {
        for value in values {
            let sum = syntax::sum(value)?;
            let bits = 8 * size as u32;
            match (sum.plus, sum.minus) {
                (None, None) if (-1 << (bits - 1)..1 << bits).contains(&i128::from(sum.number)) => {
                }
                (None, None) => return invalid(format!("{value} does not fit in {bits} bits")),
                (Some(_), None) if size < 8 => {
                    return invalid("an address takes 8 bytes; only a distance fits in fewer");
                }
                _ if size < 4 => return unknown("distances of under 4 bytes"),
                _ => self.fix_up(sum, size)?,
            }
            self.data(&sum.number.to_le_bytes()[..size])?;
        }
        Ok(())
    }

    fn data(&mut self, bytes: &[u8]) -> Result<()> {
        let start = self.current().bytes.len();
        self.repeat(0, bytes.len())?;
        self.current().bytes[start..].copy_from_slice(bytes);
        Ok(())
    }

    pub(super) fn repeat(&mut self, byte: u8, count: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(count);
        if self.bytes > MOST_BYTES {
            return unknown(format_args!("room for more than {MOST_BYTES} bytes of data"));
        } else if self.current().executable && count > 0 {
            return unknown("data among instructions: put it in `.section .rodata`");
        }
        let bytes = &mut self.current().bytes;
        bytes.resize(bytes.len() + count, byte);
        Ok(())
    }
}

fn constant(text: &str) -> Result<i64> {
    match syntax::sum(text)? {
        Sum { plus: None, minus: None, number, .. } => Ok(number),
        _ => invalid(format!("`{text}` must be a number")),
    }
}

fn count(text: &str) -> Result<usize> {
    usize::try_from(constant(text)?).or_else(|_| invalid(format!("`{text}` is out of range")))
}
