//! The assembly file around the instructions: sections, symbols and data.
//!
//! This file says what goes in it, and in what order. `elf.rs` and `macho.rs` say how each
//! [`Format`] spells that, which is the same on every machine.

mod data;
mod elf;
mod exceptions;
mod macho;
mod names;

use std::borrow::Cow;
use std::fmt::{self, Write};

use whittle_ir::{
    Alias, Const, Diagnostic, Function, Global, Linkage, Linking, Module, OrderedSet, Symbol,
    Visibility,
};

use crate::mir::Reach;
use crate::{Handlers, Site};

/// A kind of object file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Linux's.
    Elf,
    /// Apple's.
    MachO,
}

/// The assembly for one function, which has yet to be put in a file.
#[derive(Clone, Debug, Default)]
pub struct Code {
    /// The instructions.
    pub text: String,
    /// The alignment that they need, in bytes.
    pub align: u64,
    /// Each entry is the distance in 32 bits from the start of its table to a block.
    pub jump_tables: String,
    /// Each constant that the instructions load, with its label.
    pub pool: Vec<(String, Const)>,
    /// Its caught calls, in order.
    pub sites: Vec<Site>,
    /// What they catch.
    pub handlers: Handlers,
}

/// What follows a symbol to add `offset` to it.
pub(crate) fn addend(offset: i64) -> String {
    if offset == 0 { String::new() } else { format!("{offset:+}") }
}

/// Whether a definition goes in the object file.
pub(crate) fn is_emitted(linking: Linking) -> bool {
    linking.linkage != Linkage::AvailableExternally
}

/// How code gets at `symbol`. Where the table turns out not to be needed, the linker skips it.
pub(crate) fn reach(module: &Module, symbol: Symbol) -> Reach {
    let is_fixed = |linking: Linking| {
        let is_nameable = !linking.is_in_library || has_local_name(linking);
        let is_near = linking.dso_local && is_nameable;
        linking.linkage.is_local() || is_near || linking.visibility == Visibility::Hidden
    };
    if is_defined(module, symbol) && module.linking(symbol).is_some_and(is_fixed) {
        Reach::Direct
    } else {
        Reach::Table
    }
}

/// Whether a symbol that a library exports gets a private name too, for code to reach it by. One that
/// the linker may replace cannot.
fn has_local_name(linking: Linking) -> bool {
    linking.is_in_library
        && linking.linkage == Linkage::External
        && linking.comdat.is_none()
        && !linking.thread_local
}

fn is_defined(module: &Module, symbol: Symbol) -> bool {
    let has_body = module.functions.get(&symbol).is_some_and(|f| !f.is_declaration())
        || module.globals.get(&symbol).is_some_and(|global| global.init.is_some())
        || module.aliases.contains_key(&symbol);
    has_body && module.linking(symbol).is_some_and(is_emitted)
}

/// The assembly for one module, as it is being written.
pub(crate) struct File<'m> {
    module: &'m Module,
    format: Format,
    spelling: Box<dyn Spelling + 'm>,
    out: Text,
    /// The symbols whose addresses the tables of exceptions read from a word of data.
    referenced: OrderedSet<Symbol>,
}

/// The directives of one [`Format`]. An error says what the format cannot hold.
trait Spelling {
    /// Whether the assembler has a use of its own for this name.
    fn reserves(&self, name: &str) -> bool;
    /// Says who can see a symbol.
    fn declare(&self, out: &mut Text, name: &str, linking: Linking);
    /// Writes what comes before the label of a function.
    fn open_function(&self, out: &mut Text, name: &str, f: &Function) -> Result<(), String>;
    /// Writes what comes after its instructions, and its jump tables.
    fn close_function(&self, out: &mut Text, name: &str, f: &Function, jump_tables: &str);
    /// Enters the section for a constant of `size` bytes that `f` loads.
    fn enter_pool(&self, out: &mut Text, f: &Function, size: u64);
    /// Enters the section for the table of the exceptions that `f` catches.
    fn enter_exceptions(&self, out: &mut Text, f: &Function);
    /// Enters the section for addresses that only the dynamic linker writes.
    fn enter_addresses(&self, out: &mut Text);
    /// Writes a variable, and calls `contents` with a label if its bytes must be spelled out.
    fn variable(&self, out: &mut Text, it: &Variable, contents: Contents) -> Result<(), String>;
    /// Enters the section that lists a function to run before or after `main`.
    fn enter_hook(&self, out: &mut Text, hook: &Hook);
    /// Writes what comes before an alias for a place inside a variable.
    fn open_inner_alias(&self, _out: &mut Text, _name: &str) {}
    /// Writes the last lines.
    fn close(&self, out: &mut Text);
}

type Contents<'a> = &'a dyn Fn(&mut Text, &str) -> Result<(), String>;

/// A global variable that this file defines.
struct Variable<'a> {
    symbol: Symbol,
    name: &'a str,
    global: &'a Global,
    align: u64,
    /// Whether zeros will do for all of it.
    is_blank: bool,
    /// Whether the dynamic linker must write to it, even if it is constant.
    holds_addresses: bool,
}

/// An entry of `@llvm.global_ctors` or `@llvm.global_dtors`.
struct Hook {
    is_constructor: bool,
    priority: u128,
    function: Symbol,
    /// The comdat without which it is not wanted.
    group: Option<Symbol>,
}

impl<'m> File<'m> {
    pub fn new(module: &'m Module, format: Format) -> Result<File<'m>, Diagnostic> {
        let spelling: Box<dyn Spelling> = match format {
            Format::Elf => Box::new(elf::Elf::new(module)),
            Format::MachO => Box::new(macho::MachO::new(module)),
        };
        names::check(module, |name| spelling.reserves(name))?;
        Ok(File {
            module,
            format,
            spelling,
            out: Text::default(),
            referenced: OrderedSet::default(),
        })
    }

    /// Makes room for these functions, so that the text is not moved as it grows.
    pub fn reserve<'c>(&mut self, functions: impl Iterator<Item = &'c Code>) {
        let size: usize = functions.map(|code| code.text.len()).sum();
        self.out.text.reserve(2 * size);
    }

    /// Adds a function.
    pub fn function(&mut self, f: &Function, code: &Code) -> Result<(), Diagnostic> {
        let name = self.name(f.name());
        let refuse = |why| Diagnostic::new(f.span, format!("`{}`: {why}", f.name()));
        self.spelling.open_function(&mut self.out, &name, f).map_err(refuse)?;
        self.out.align(f.align.unwrap_or(1).max(code.align));
        self.out.label(&name);
        self.out.text.push_str("\t.cfi_startproc\n");
        let (format, referenced) = (self.format, &mut self.referenced);
        let mut word_for = |symbol| word_label(format, referenced.insert_full(symbol).0);
        let catches = code.handlers.personality.zip(code.sites.first());
        // The label of the first call makes the others unique.
        let labels = catches.map(|(personality, site)| {
            (
                personality,
                &site.start,
                site.start.replacen(format.label_prefix(), format.private_prefix(), 1) + "_table",
            )
        });
        if let Some((personality, label, table)) = &labels {
            // Mach-O's assembler makes the word for the personality itself.
            let (word, encoding) = match format {
                Format::Elf => (word_for(*personality), 0x1b),
                Format::MachO => (format.name(self.module, *personality).into(), 0x10),
            };
            self.out.directive("cfi_personality", format_args!("{}, {word}", exceptions::INDIRECT));
            self.out.directive("cfi_lsda", format_args!("{encoding}, {table}"));
            self.out.label(&format!("{label}_start"));
        }
        self.out.text.push_str(&code.text);
        labels.iter().for_each(|(_, label, _)| self.out.label(&format!("{label}_end")));
        self.out.text.push_str("\t.cfi_endproc\n");
        self.spelling.close_function(&mut self.out, &name, f, &code.jump_tables);
        if let Some((_, label, table)) = labels {
            self.spelling.enter_exceptions(&mut self.out, f);
            self.out.align(4);
            self.out.label(&table);
            exceptions::table(&mut self.out, code, label, word_for);
        }
        for (label, constant) in &code.pool {
            let (out, size) = (&mut self.out, constant.ty().size());
            self.spelling.enter_pool(out, f, size);
            out.align(size.next_power_of_two());
            out.label(label);
            let (module, format, owner) = (self.module, self.format, f.name());
            data::Writer { out, module, format, owner }.data(*constant, size).map_err(refuse)?;
        }
        self.out.text.push('\n');
        Ok(())
    }

    /// Adds all that is not a function, and gives the text.
    pub fn finish(mut self) -> Result<String, Diagnostic> {
        let module = self.module;
        for (&symbol, global) in &module.globals {
            let refuse = |why| Diagnostic::new(global.span, format!("`{symbol}`: {why}"));
            self.global(symbol, global).map_err(refuse)?;
        }
        for (index, &symbol) in self.referenced.iter().enumerate() {
            self.spelling.enter_addresses(&mut self.out);
            self.out.align(8);
            self.out.label(&word_label(self.format, index));
            self.out.directive("quad", self.format.name(module, symbol));
        }
        for (&symbol, alias) in &module.aliases {
            self.alias(symbol, alias)?;
        }
        for (symbol, linking, _) in names::symbols(module) {
            let (name, local) = (self.name(symbol), self.format.name_in_code(module, symbol));
            if local != name {
                self.out.directive("set", format_args!("{local}, {name}"));
            }
            // ELF's linker gives a symbol the least visibility that any file declares.
            let is_restricted = self.format == Format::Elf
                && linking.visibility != Visibility::Default
                && linking.linkage == Linkage::External
                && !is_defined(module, symbol);
            if linking.linkage == Linkage::ExternWeak || is_restricted {
                self.spelling.declare(&mut self.out, &name, linking);
            }
        }
        self.spelling.close(&mut self.out);
        Ok(self.out.text)
    }

    fn global(&mut self, symbol: Symbol, global: &Global) -> Result<(), String> {
        let Some(init) = global.init.filter(|_| is_emitted(global.linking)) else { return Ok(()) };
        match symbol.as_str() {
            "llvm.global_ctors" => return self.hooks(true, init),
            "llvm.global_dtors" => return self.hooks(false, init),
            "llvm.used" | "llvm.compiler.used" => return Ok(()),
            _ if global.section.as_deref() == Some("llvm.metadata") => return Ok(()),
            _ if global.linking.linkage == Linkage::Appending => {
                return Err("the system's linker cannot join `appending` arrays".into());
            }
            _ => {}
        }

        let (name, size) = (&self.name(symbol), global.ty.size());
        let is_free = global.section.is_none();
        // C compilers count on an array of 16 bytes or more being aligned to 16.
        let least_align = if is_free && size >= 16 { 16 } else { 1 };
        let align = global.align.unwrap_or(global.ty.align().max(least_align));
        let (is_blank, holds_addresses) = (is_blank(init), holds_addresses(init));
        let variable = Variable { symbol, name, global, align, is_blank, holds_addresses };
        let (module, format) = (self.module, self.format);
        self.spelling.variable(&mut self.out, &variable, &|out, label| {
            out.align(align);
            out.label(label);
            // Two variables never share an address.
            data::Writer { out, module, format, owner: symbol }.data(init, size.max(is_free.into()))
        })?;
        self.out.text.push('\n');
        Ok(())
    }

    /// The functions to run before or after `main`. Each entry is a priority, a function, and
    /// perhaps a variable without which the function is not wanted.
    fn hooks(&mut self, is_constructor: bool, table: Const) -> Result<(), String> {
        let mut hooks = Vec::new();
        let entries = (0..).map_while(|index| table.element(index));
        for entry in entries.take_while(|entry| !entry.element(1).is_some_and(Const::is_zero)) {
            let (Some(Const::Int(priority)), Some(Const::Address(function, 0))) =
                (entry.element(0), entry.element(1))
            else {
                return Err("each entry must be a priority and a function".into());
            };
            let group = match entry.element(2) {
                Some(Const::Address(key, _)) if !is_defined(self.module, key) => continue,
                Some(Const::Address(key, _)) => self.module.linking(key).and_then(|key| key.comdat),
                _ => None,
            };
            hooks.push(Hook { is_constructor, priority: priority.unsigned(), function, group });
        }
        hooks.sort_by_key(|hook| hook.priority);
        for hook in hooks {
            self.spelling.enter_hook(&mut self.out, &hook);
            self.out.align(8);
            self.out.directive("quad", self.name(hook.function));
        }
        Ok(())
    }

    fn alias(&mut self, symbol: Symbol, alias: &Alias) -> Result<(), Diagnostic> {
        let common = |linking: Linking| linking.linkage == Linkage::Common;
        if !is_defined(self.module, alias.target)
            || self.module.linking(alias.target).is_some_and(common)
        {
            let message = format!("`{symbol}`: this object file does not hold `{}`", alias.target);
            return Err(Diagnostic::new(alias.span, message));
        }
        let (name, target) = (self.name(symbol), self.name(alias.target));
        self.spelling.declare(&mut self.out, &name, alias.linking);
        if alias.offset != 0 {
            self.spelling.open_inner_alias(&mut self.out, &name);
        }
        self.out.directive("set", format_args!("{name}, {target}{}", addend(alias.offset)));
        Ok(())
    }

    fn name(&self, symbol: Symbol) -> Cow<'static, str> {
        self.format.name(self.module, symbol)
    }
}

/// Assembly, and the section that it has got to.
#[derive(Default)]
struct Text {
    text: String,
    section: String,
}

impl Text {
    fn enter(&mut self, section: impl fmt::Display) {
        let section = section.to_string();
        if self.section != section {
            self.directive("section", &section);
            self.section = section;
        }
    }

    fn align(&mut self, bytes: u64) {
        self.directive("p2align", bytes.ilog2());
    }

    fn label(&mut self, name: &str) {
        self.text.extend([name, ":\n"]);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        bytes.chunks(64).for_each(|line| self.directive("ascii", names::quoted(line)));
    }

    fn directive(&mut self, name: &str, operands: impl fmt::Display) {
        writeln!(self.text, "\t.{name}\t{operands}").expect("writing to a string cannot fail");
    }
}

/// The label of the word with this `index` among those that tables of exceptions read.
fn word_label(format: Format, index: usize) -> String {
    format!("{}REF{index}", format.private_prefix())
}

/// What `@llvm.used` lists, which the linker must keep even if nothing refers to it.
fn used_symbols(module: &Module) -> OrderedSet<Symbol> {
    let mut used = OrderedSet::default();
    if let Some(list) = module.globals.get(&Symbol::new("llvm.used")).and_then(|list| list.init) {
        list.for_each_symbol(|symbol| _ = used.insert(symbol));
    }
    used
}

fn is_blank(constant: Const) -> bool {
    match constant {
        Const::Aggregate(aggregate) => aggregate.elements.iter().all(|&element| is_blank(element)),
        _ => constant.is_zero() || matches!(constant, Const::Undef(_) | Const::Poison(_)),
    }
}

fn holds_addresses(constant: Const) -> bool {
    let mut found = false;
    constant.for_each_symbol(|_| found = true);
    found
}
