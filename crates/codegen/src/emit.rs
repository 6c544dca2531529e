//! What writing a function as assembly is like on any machine: labels, falling through to the next
//! block, alignment, comments, jump tables and pooled constants. A target writes only the instructions.

use std::borrow::Cow;
use std::fmt::{self, Write};

use whittle_ir::{Id, Module, Name, Symbol, Table};

use crate::mir::{Address, Base, Kind, MBlock, MFunction, MInst, Operand, PReg, Reg};
use crate::{Code, Format, Routine, Site};

/// Where comments start, with a tab stop every eight columns.
const COMMENT_COLUMN: usize = BLANKS.len();
const BLANKS: &str = "                                        ";

/// How a target's assembly is written.
#[derive(Clone, Copy)]
pub struct Syntax {
    /// What starts a comment.
    pub comment: &'static str,
    /// The alignment of a function, in bytes.
    pub function_align: u64,
    /// The alignment of a hot loop, in bytes; 1 for none.
    pub loop_align: u64,
    /// Writes one instruction, without the tab before it or the end of its last line.
    pub inst: fn(&mut Writer, &MInst) -> fmt::Result,
    /// The instructions of a routine, with `; ` between them.
    pub routine: fn(&Writer, Routine) -> String,
}

/// Takes the text of one function, through `write!`, and knows what things are called in it.
pub struct Writer<'a> {
    /// The kind of object file, which decides how a relocation is spelled.
    pub format: Format,
    module: &'a Module,
    comment: &'static str,
    /// A number that no other function of the module has.
    number: usize,
    /// What the labels of its blocks start with.
    block_prefix: String,
    text: String,
    sites: Vec<Site>,
}

/// Writes `f`, whose frame has been laid out. No other function of the module has this `number`.
pub(crate) fn emit(
    f: &MFunction,
    module: &Module,
    format: Format,
    syntax: Syntax,
    number: usize,
) -> Code {
    let block_prefix = format!("{}BB{number}_", format.label_prefix());
    let lines: usize = f.order.iter().map(|&block| f[block].insts.len()).sum();
    let text = String::with_capacity(lines * COMMENT_COLUMN);
    let mut writer = Writer {
        format,
        module,
        comment: syntax.comment,
        number,
        block_prefix,
        text,
        sites: Vec::new(),
    };
    writer.function(f, &syntax).expect("writing to a string cannot fail");
    let branches = f.order.iter().flat_map(|&block| f[block].branches());
    Code {
        align: syntax.function_align,
        jump_tables: branches.filter_map(|inst| writer.entries(inst)).collect(),
        pool: (0..).zip(&f.pool).map(|(index, &it)| (writer.pooled(index), it)).collect(),
        text: writer.text,
        sites: writer.sites,
        handlers: f.handlers.clone(),
    }
}

impl Writer<'_> {
    /// The name of a function or global variable.
    pub fn symbol(&self, symbol: Symbol) -> Cow<'static, str> {
        self.format.name_in_code(self.module, symbol)
    }

    /// Whether an address that starts from a label is sure to be a multiple of `size`.
    pub fn is_aligned(&self, address: Address, size: u8) -> bool {
        let Base::Symbol(symbol, _) = address.base else { return true };
        let align = self.module.globals.get(&symbol).and_then(|global| global.align);
        align >= Some(size.into()) && address.offset % i32::from(size) == 0
    }

    /// The label of a block.
    pub fn block(&self, block: MBlock) -> String {
        format!("{}{}", self.block_prefix, block.index())
    }

    /// Writes the label of a block.
    pub fn write_block(&mut self, block: MBlock) -> fmt::Result {
        self.text.push_str(&self.block_prefix);
        write!(self.text, "{}", block.index())
    }

    /// The label of a jump table.
    pub fn jump_table(&self, table: u32) -> String {
        format!("{}JTI{}_{table}", self.format.label_prefix(), self.number)
    }

    /// The label of a constant in the pool.
    pub fn pooled(&self, index: u32) -> String {
        format!("{}CPI{}_{index}", self.format.private_prefix(), self.number)
    }

    /// The label that an address starts from, which must not start from a register.
    pub fn label(&self, base: Base) -> Cow<'static, str> {
        match base {
            Base::Symbol(symbol, _) => self.symbol(symbol),
            Base::JumpTable(table) => self.jump_table(table).into(),
            Base::Pool(index) => self.pooled(index).into(),
            _ => unreachable!("the frame has been laid out"),
        }
    }

    fn function(&mut self, f: &MFunction, syntax: &Syntax) -> fmt::Result {
        // A jump to the very next block is left out, and so is a label that nothing then names.
        let jump = (f.isa.jump)(f.order[0]).opcode;
        let insts = |index: usize| match (&f[f.order[index]].insts[..], f.order.get(index + 1)) {
            ([rest @ .., last], Some(&next))
                if last.opcode == jump && last.operands[..] == [Operand::Block(next)] =>
            {
                rest
            }
            (all, _) => all,
        };
        let mut is_named: Table<MBlock, bool> = Table::new();
        for target in (0..f.order.len()).flat_map(insts).flat_map(MInst::targets) {
            is_named[target] = true;
        }

        for (index, &block) in f.order.iter().enumerate() {
            if f[block].is_loop_top && syntax.loop_align > 1 {
                writeln!(self, "\t.p2align\t{}", syntax.loop_align.ilog2())?;
            }
            let name = if index == 0 { Name::None } else { f[block].name };
            if is_named[block] {
                self.write_block(block)?;
                self.text.push(':');
            }
            if is_named[block] || name != Name::None {
                self.end_line(None, name)?;
            }
            for inst in insts(index) {
                self.inst(inst, syntax)?;
            }
        }
        Ok(())
    }

    fn inst(&mut self, inst: &MInst, syntax: &Syntax) -> fmt::Result {
        match (inst.kind, &inst.operands[..]) {
            (Kind::Call, &[callee, Operand::Imm(clauses), Operand::Block(pad)]) => {
                let [start, end] = ["call", "back"]
                    .map(|word| format!("{}{word}{}", self.block_prefix, self.sites.len()));
                writeln!(self, "{start}:")?;
                self.inst(&MInst::of_kind(Kind::Call, inst.opcode, &[callee]), syntax)?;
                writeln!(self, "{end}:")?;
                self.sites.push(Site {
                    start,
                    end,
                    pad: self.block(pad),
                    clauses: clauses as usize,
                });
                return Ok(());
            }
            (Kind::Call, &[Operand::Function(callee, _)]) => {
                if let Some(routine) = Routine::of(callee, self.module) {
                    let text = (syntax.routine)(self, routine);
                    return text
                        .split("; ")
                        .try_for_each(|line| writeln!(self, "\t{}", line.replacen(' ', "\t", 1)));
                }
            }
            _ => {}
        }
        self.text.push('\t');
        (syntax.inst)(self, inst)?;
        self.end_line(purpose(inst), inst.about)
    }

    /// Ends a line, with a comment if there is anything to say.
    fn end_line(&mut self, purpose: Option<&str>, name: Name) -> fmt::Result {
        if purpose.is_some() || name != Name::None {
            let line =
                self.text.as_bytes().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            let advance = |column, &byte| if byte == b'\t' { column | 7 } else { column } + 1;
            let padding = COMMENT_COLUMN.saturating_sub(line.iter().fold(0, advance)).max(1);
            self.text.extend([&BLANKS[..padding], self.comment]);
        }
        if let Some(purpose) = purpose {
            self.text.extend([" ", purpose]);
        }
        if name != Name::None {
            write!(self.text, " %{name}")?;
        }
        self.text.write_char('\n')
    }

    /// The table that `inst` jumps through, if it does.
    fn entries(&self, inst: &MInst) -> Option<String> {
        let table = inst.operands.iter().find_map(|operand| match *operand {
            Operand::JumpTable(table) => Some(self.jump_table(table)),
            _ => None,
        })?;
        let entry = |block| format!("\t.long\t{}-{table}\n", self.block(block));
        Some(format!("{table}:\n{}", inst.targets().map(entry).collect::<String>()))
    }
}

impl Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.write_str(text)
    }

    fn write_char(&mut self, letter: char) -> fmt::Result {
        self.text.write_char(letter)
    }
}

/// The register that `reg` is, now that all have been allocated.
pub fn physical(reg: Reg) -> PReg {
    let Reg::Physical(preg) = reg else { unreachable!("registers have been allocated") };
    preg
}

fn purpose(inst: &MInst) -> Option<&'static str> {
    match (inst.kind, &inst.operands[..]) {
        (Kind::Copy, [Operand::Memory(_), _]) => Some("spill"),
        (Kind::Copy, [_, Operand::Memory(_)]) => Some("reload"),
        _ => None,
    }
}
