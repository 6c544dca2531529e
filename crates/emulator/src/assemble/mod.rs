//! The assembler: from text to sections of decoded instructions and data, and symbols in them.

mod directives;
mod syntax;

use rustc_hash::FxHashMap;
use whittle_ir::{Source, Span};

use crate::isa::{self, Inst, Op, Operand, Refusal};
use crate::{Error, Place};
use syntax::{Result, Sum, invalid, unknown};

/// Assembly files, decoded and linked to each other. It can be run any number of times.
#[derive(Default)]
pub struct Program {
    pub(crate) sources: Vec<Source>,
    pub(crate) sections: Vec<Section>,
    pub(crate) symbols: Vec<Symbol>,
    /// The definition of each symbol that all files see.
    pub(crate) globals: FxHashMap<String, usize>,
    pub(crate) fixups: Vec<Fixup>,
}

#[derive(Default)]
pub(crate) struct Section {
    pub name: String,
    pub executable: bool,
    pub writable: bool,
    pub align: usize,
    pub code: Vec<Inst>,
    /// Where each instruction comes from.
    pub origins: Vec<Origin>,
    pub bytes: Vec<u8>,
    /// The last label in it that is not a local one.
    function: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Origin {
    file: usize,
    span: Span,
    function: Option<usize>,
}

/// A name in one file.
#[derive(Default)]
pub(crate) struct Symbol {
    pub name: String,
    pub definition: Option<Definition>,
    pub global: bool,
    pub weak: bool,
    /// Whether `.local` names it.
    local: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Definition {
    /// A section, and an instruction or byte in it.
    At(usize, usize),
    /// Another symbol, and a distance from it.
    Alias(usize, i64),
}

/// An operand or a datum that is `plus - minus + number`, once symbols have addresses.
#[derive(Clone, Copy)]
pub(crate) struct Fixup {
    pub section: usize,
    pub offset: usize,
    /// The bytes of a datum.
    pub size: usize,
    pub plus: usize,
    pub minus: Option<usize>,
    pub number: i64,
    pub origin: Origin,
}

impl Program {
    /// Assembles the files, and links them. The error is the first one.
    pub fn load(sources: &[Source]) -> std::result::Result<Program, Box<Error>> {
        let mut program = Program { sources: sources.to_vec(), ..Program::default() };
        for (file, source) in sources.iter().enumerate() {
            let mut assembler = Assembler::new(&mut program, file);
            let done = assembler.assemble(&source.text);
            let origin = assembler.origin;
            done.map_err(|refusal| program.error(origin, refusal))?;
        }
        Ok(program)
    }

    fn error(&self, origin: Origin, refusal: Refusal) -> Error {
        let unsupported = matches!(refusal, Refusal::Unknown(_));
        let (Refusal::Unknown(message) | Refusal::Invalid(message)) = refusal;
        Error { message, place: self.place(origin), unsupported }
    }

    pub(crate) fn place(&self, Origin { file, span, function }: Origin) -> Place {
        let source = &self.sources[file];
        let words: Vec<&str> = source.text[span.range()].split_whitespace().collect();
        let function = function.map(|symbol| self.symbols[symbol].name.clone());
        Place { file, span, line: source.line_of(span), function, text: words.join(" ") }
    }

    /// The symbol with this name that all files see, or else the first that one file defines.
    pub(crate) fn definition(&self, name: &str) -> Option<usize> {
        self.globals.get(name).copied().or_else(|| {
            self.symbols.iter().position(|known| known.definition.is_some() && known.name == name)
        })
    }

    /// The symbol that a use of `symbol` means, and the distance from it. It is no alias.
    pub(crate) fn resolve(&self, mut symbol: usize) -> (usize, i64) {
        let mut distance = 0_i64;
        for _ in 0..directives::MOST_ALIASES {
            let Symbol { name, definition, global, .. } = &self.symbols[symbol];
            if *global || definition.is_none() {
                symbol = self.globals.get(name).copied().unwrap_or(symbol);
            }
            let Some(Definition::Alias(target, more)) = self.symbols[symbol].definition else {
                break;
            };
            (symbol, distance) = (target, distance.wrapping_add(more));
        }
        (symbol, distance)
    }
}

/// The work on one file.
struct Assembler<'a> {
    program: &'a mut Program,
    names: FxHashMap<String, usize>,
    sections: FxHashMap<String, usize>,
    section: usize,
    /// The statement at hand.
    origin: Origin,
    /// How often each numbered label has been defined.
    numbered: FxHashMap<String, usize>,
    /// A prefix that is waiting for its instruction.
    prefix: &'static str,
    /// The bytes of data in all files so far.
    bytes: usize,
}

impl<'a> Assembler<'a> {
    fn new(program: &'a mut Program, file: usize) -> Assembler<'a> {
        Assembler {
            bytes: program.sections.iter().map(|section| section.bytes.len()).sum(),
            program,
            names: FxHashMap::default(),
            sections: FxHashMap::default(),
            section: 0,
            origin: Origin { file, span: (0..0).into(), function: None },
            numbered: FxHashMap::default(),
            prefix: "",
        }
    }

    fn assemble(&mut self, text: &str) -> Result<()> {
        let (sections, fixups) = (self.program.sections.len(), self.program.fixups.len());
        self.enter(".text", None);
        for mut line in text.trim_start_matches('\u{FEFF}').lines() {
            loop {
                let (statement, rest) = syntax::cut(line, b";#");
                self.statement(statement.trim(), text)?;
                let Some(next) = rest.strip_prefix(';') else { break };
                line = next;
            }
        }
        for section in sections..self.program.sections.len() {
            self.section = section;
            self.end_function();
        }
        for fixup in &self.program.fixups[fixups..] {
            for symbol in fixup.minus.into_iter().chain([fixup.plus]) {
                let Symbol { name, definition, .. } = &self.program.symbols[symbol];
                if definition.is_none() && is_local_label(name) {
                    self.origin = fixup.origin;
                    let name = name.split(':').next().unwrap_or_default();
                    return invalid(format!("the label `{name}` is not defined"));
                }
            }
        }
        Ok(())
    }

    /// Assembles `text`, which is a part of `file`.
    fn statement(&mut self, mut text: &str, file: &str) -> Result<()> {
        while !text.is_empty() {
            let start = text.as_ptr().addr() - file.as_ptr().addr();
            self.origin.span = (start..start + text.len()).into();
            self.origin.function = self.current().function;
            let (name, rest) = syntax::word(text);
            let rest = rest.trim_start();
            text = match (name, rest.chars().next()) {
                ("", _) => return invalid("expected a label, an instruction or a directive"),
                (_, Some(':')) => self.label(name).map(|()| rest[1..].trim_start())?,
                (_, Some('=')) => return self.alias(name, &rest[1..]),
                _ if name.starts_with('.') => return self.directive(name, rest),
                ("rep" | "repe" | "repz" | "notrack", _) => {
                    self.prefix = if name == "notrack" { "notrack." } else { "rep." };
                    rest
                }
                // There is only one thread.
                ("lock", _) => rest,
                _ => return self.instruction(name, rest),
            };
        }
        Ok(())
    }

    fn label(&mut self, name: &str) -> Result<()> {
        let symbol = if name.parse::<u32>().is_ok() {
            *self.numbered.entry(name.into()).or_default() += 1;
            self.reference(&format!("{name}b"))
        } else {
            self.symbol(name)
        };
        if self.current().executable && !is_local_label(name) {
            self.current().function = Some(symbol);
        }
        let here = self.here();
        self.define(symbol, here)
    }

    fn instruction(&mut self, name: &str, operands: &str) -> Result<()> {
        let name = format!("{}{}", std::mem::take(&mut self.prefix), name.to_ascii_lowercase());
        let starred = operands.starts_with('*');
        let is_target = !starred && (name.starts_with('j') || name.starts_with("call"));
        // The operands of a string instruction are always the same, and may be spelled out.
        let is_string = operands.ends_with("%es:(%rdi)");
        let operands = if is_string { "" } else { operands[starred.into()..].trim_start() };
        let (mut decoded, mut symbolic) = (Vec::new(), None);
        for text in syntax::list(operands) {
            let (operand, sum) = syntax::operand(text, is_target)?;
            decoded.push(operand);
            symbolic = symbolic.or(sum);
        }
        let inst = isa::decode(&name, &decoded, starred)?;
        if !self.current().executable {
            return invalid("this instruction is in a section for data; `.text` comes first");
        }
        symbolic.map_or(Ok(()), |sum| self.fix_up(sum, 0))?;
        self.push(inst);
        Ok(())
    }

    fn push(&mut self, inst: Inst) {
        let origin = self.origin;
        self.current().code.push(inst);
        self.current().origins.push(origin);
    }

    /// Keeps control from running on into whatever comes next.
    fn end_function(&mut self) {
        if self.current().executable {
            self.push(Inst { op: Op::End, size: 8, weight: 0, operands: [Operand::None; 4] });
        }
    }

    /// Notes that the next instruction, or the next `size` bytes, need the value of `sum`.
    fn fix_up(&mut self, sum: Sum, size: usize) -> Result<()> {
        let Some(plus) = sum.plus else { return invalid("an address cannot be negated") };
        let (mut plus, minus) = (self.reference(plus), sum.minus.map(|name| self.reference(name)));
        if sum.in_table {
            if size != 0 {
                return unknown("`@GOTPCREL` in data");
            }
            plus = self.table_entry(plus)?;
        }
        let (section, offset, number) = (self.section, self.offset(), sum.number);
        let origin = self.origin;
        self.program.fixups.push(Fixup { section, offset, size, plus, minus, number, origin });
        Ok(())
    }

    /// A symbol for the entry of the global offset table that holds the address of `plus`.
    fn table_entry(&mut self, plus: usize) -> Result<usize> {
        let entry = self.symbol(&format!(".Lgot:{plus}"));
        if self.program.symbols[entry].definition.is_none() {
            let previous = self.section;
            self.enter(".got", Some("a"));
            let (section, offset, origin) = (self.section, self.offset(), self.origin);
            let fixup = Fixup { section, offset, size: 8, plus, minus: None, number: 0, origin };
            self.program.fixups.push(fixup);
            self.define(entry, Definition::At(section, offset))?;
            self.repeat(0, 8)?;
            self.section = previous;
        }
        Ok(entry)
    }

    /// The symbol that `name` means in an expression.
    fn reference(&mut self, name: &str) -> usize {
        if name == "." {
            let (name, definition) = (".L".into(), Some(self.here()));
            self.program.symbols.push(Symbol { name, definition, ..Symbol::default() });
            self.program.symbols.len() - 1
        } else if syntax::is_numbered_label(name) {
            let (number, direction) = name.split_at(name.len() - 1);
            let count = self.numbered.get(number).copied().unwrap_or(0);
            self.symbol(&format!("{number}:{}", count + usize::from(direction == "f")))
        } else {
            self.symbol(name)
        }
    }

    fn symbol(&mut self, name: &str) -> usize {
        let symbols = &mut self.program.symbols;
        *self.names.entry(name.into()).or_insert_with(|| {
            symbols.push(Symbol { name: name.into(), ..Symbol::default() });
            symbols.len() - 1
        })
    }

    fn define(&mut self, symbol: usize, definition: Definition) -> Result<()> {
        let Symbol { name, definition: known, .. } = &mut self.program.symbols[symbol];
        if known.replace(definition).is_some() {
            return invalid(format!("`{name}` is already defined"));
        }
        self.export(symbol)
    }

    /// Shows `symbol` to the other files, if it is both global and defined by now.
    fn export(&mut self, symbol: usize) -> Result<()> {
        let Program { symbols, globals, .. } = self.program;
        let Symbol { name, definition: Some(_), global: true, weak, .. } = &symbols[symbol] else {
            return Ok(());
        };
        let chosen = globals.entry(name.clone()).or_insert(symbol);
        if !weak && *chosen != symbol {
            if !symbols[*chosen].weak {
                return invalid(format!("`{name}` is already defined in another file"));
            }
            *chosen = symbol;
        }
        Ok(())
    }

    fn current(&mut self) -> &mut Section {
        &mut self.program.sections[self.section]
    }

    fn offset(&self) -> usize {
        let section = &self.program.sections[self.section];
        section.code.len() + section.bytes.len()
    }

    fn here(&self) -> Definition {
        Definition::At(self.section, self.offset())
    }
}

/// Whether it is a name that no linker sees.
fn is_local_label(name: &str) -> bool {
    name.starts_with(".L") || name.split(':').next().is_some_and(|stem| stem.parse::<u32>().is_ok())
}
