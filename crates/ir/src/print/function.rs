use std::fmt::{self, Display, Formatter};

use super::attrs::{convention, linkage, placement};
use super::claims::TypeNodes;
use super::names::Names;
use super::{commas, show, spaced};
use crate::{Block, Function, Name, Table, Value};

/// Prints parts of one function, with the names that its whole text has. Making one takes time in
/// proportion to the function, so make one for all that you print.
pub struct Printer<'f> {
    pub(super) f: &'f Function,
    pub(super) names: Names,
}

impl<'f> Printer<'f> {
    /// A printer for `f` as it is now.
    pub fn new(f: &'f Function) -> Self {
        Printer { f, names: Names::of(f) }
    }

    /// An operand, without its type: `%x`, `7`, `@main`.
    pub fn value(&self, value: impl Into<Value>) -> impl Display {
        let value = value.into();
        show(move |out| match value {
            Value::Inst(inst) => write!(out, "%{}", self.names.insts[inst]),
            Value::Param(param) => write!(out, "%{}", self.names.params[param]),
            Value::Const(constant) => constant.fmt(out),
        })
    }

    /// An operand, with its type: `i32 %x`.
    pub fn typed(&self, value: impl Into<Value>) -> impl Display {
        let value = value.into();
        show(move |out| write!(out, "{} {}", self.f.type_of(value), self.value(value)))
    }

    /// What `block` is called, without the `%`.
    pub fn block_name(&self, block: Block) -> Name {
        if self.f.contains_block(block) {
            self.names.blocks[block]
        } else {
            self.f.block_name(block)
        }
    }

    /// The function, with `attrs` in the place of its attributes, and the given nodes of metadata.
    pub(super) fn function(
        &self,
        out: &mut Formatter,
        attrs: impl Display,
        nodes: &Table<Block, Option<usize>>,
        types: &TypeNodes,
    ) -> fmt::Result {
        let f = self.f;
        let signature = f.signature();
        let keyword = if f.is_declaration() { "declare" } else { "define" };
        let (conv, result) = (convention(signature.conv), signature.result);
        let linkage = linkage(f.linking, false);
        write!(out, "{keyword}{linkage}{conv}{} {} {}(", result.attrs, result.ty, f.name())?;
        let params = f.params().into_iter().map(|param| {
            let name = spaced((!f.is_declaration()).then(|| self.value(param)));
            format!("{}{}{name}", f.type_of(param), f.param_attrs(param))
        });
        commas(out, params.chain(signature.variadic.then(|| "...".to_string())))?;
        let placement = placement(" ", f.section.as_deref(), f.linking.comdat, f.align);
        write!(out, "){}{attrs}", spaced(f.linking.unnamed_addr))?;
        let mut own = f.requests.iter().filter(|request| !request.is_module_flag());
        own.try_for_each(|request| write!(out, " {request}"))?;
        placement.fmt(out)?;
        if f.is_declaration() {
            return writeln!(out);
        }

        self.personality()
            .iter()
            .try_for_each(|&it| write!(out, " personality {}", self.typed(it)))?;
        writeln!(out, " {{")?;
        for block in f.blocks() {
            if block != f.entry() {
                writeln!(out, "\n{}:", self.block_name(block))?;
            } else if !self.entry_label_is_implied() {
                writeln!(out, "{}:", self.block_name(block))?;
            }
            for inst in f.insts_in(block) {
                if let Some(terminator) = self.terminator_from(inst) {
                    write!(out, "  {terminator}")?;
                    nodes[block].iter().try_for_each(|node| write!(out, ", !llvm.loop !{node}"))?;
                    writeln!(out)?;
                    break;
                }
                write!(out, "  {}", self.inst(inst))?;
                types.attachments(out, f, inst)?;
                if let Some(expected) = f.expected(inst) {
                    let (yes, no) = if expected { (2000, 1) } else { (1, 2000) };
                    write!(out, ", !prof !{{!\"branch_weights\", i32 {yes}, i32 {no}}}")?;
                }
                match nodes[block] {
                    Some(node) if f[inst].is_terminator() => writeln!(out, ", !llvm.loop !{node}")?,
                    _ => writeln!(out)?,
                }
            }
        }
        writeln!(out, "}}")
    }

    /// Whether the entry block has the number that it would get without a label.
    fn entry_label_is_implied(&self) -> bool {
        let after = |param| match self.names.params[param] {
            Name::Number(number) => number.checked_add(1),
            _ => None,
        };
        let implied = self.f.params().into_iter().rev().find_map(after).unwrap_or(0);
        self.block_name(self.f.entry()) == Name::Number(implied)
    }
}

impl Display for Function {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Printer::new(&super::catches::spellable(self)).function(
            out,
            self.attrs,
            &Table::new(),
            &TypeNodes::default(),
        )
    }
}

debug_as_display!(Function);
