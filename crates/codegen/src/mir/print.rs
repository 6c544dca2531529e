//! Machine IR as text, for people to read.

use std::fmt;

use whittle_ir::{Id, Name};

use super::{
    Address, Base, Kind, MBlock, MFunction, MInst, Operand, Reach, Reg, RegSet, Role, VReg,
};

/// What an instruction writes stands left of `=`, so a register that it also reads is shown twice:
/// `%2 = addl %2, 1`.
impl fmt::Display for MFunction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "function {} {{", self.name)?;
        for (slot, data) in self.slots() {
            writeln!(out, "  slot{}: size {}, align {}", slot.index(), data.size, data.align)?;
        }
        for &block in &self.order {
            writeln!(out, "{}", self.show_label(block))?;
            for phi in &self[block].phis {
                let entries = phi.incoming.iter().map(|&(from, value)| {
                    format!("[{}, bb{}]", self.show_reg(value.into()), from.index())
                });
                writeln!(out, "  {} = phi {}", self.show_reg(phi.result.into()), list(entries))?;
            }
            for inst in &self[block].insts {
                writeln!(out, "  {}", self.show(inst))?;
            }
        }
        writeln!(out, "}}")
    }
}

impl fmt::Display for VReg {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "%{}", self.index())
    }
}

impl MFunction {
    /// The line that starts `block`.
    pub fn show_label(&self, block: MBlock) -> String {
        match self[block].name {
            Name::None => format!("bb{}:", block.index()),
            name => format!("bb{}: ; %{name}", block.index()),
        }
    }

    /// `inst` as text.
    pub fn show(&self, inst: &MInst) -> String {
        let role = |operand: &Operand| match *operand {
            Operand::Reg { role, .. } => role,
            _ => Role::Use,
        };
        let all_but = |hidden| {
            let shown = inst.operands.iter().filter(|operand| role(operand) != hidden);
            list(shown.map(|&operand| self.show_operand(operand)))
        };
        let set = |pregs: RegSet| list(pregs.iter().map(|preg| self.show_reg(preg.into())));
        let around = |before, text: String, after| {
            if text.is_empty() { text } else { format!("{before}{text}{after}") }
        };
        let clobbers = match inst.kind {
            Kind::Call if inst.clobbers.iter().count() > 4 => "caller-saved".to_string(),
            _ => set(inst.clobbers),
        };
        around("", all_but(Role::Use), " = ")
            + &inst.opcode.to_string()
            + &around(" ", all_but(Role::Def), "")
            + &around(" uses(", set(inst.implicit_uses), ")")
            + &around(" clobbers(", clobbers, ")")
    }

    fn show_operand(&self, operand: Operand) -> String {
        match operand {
            Operand::Reg { reg, .. } => self.show_reg(reg),
            Operand::Imm(number) => number.to_string(),
            Operand::Memory(address) => self.show_address(address),
            Operand::Block(block) => format!("bb{}", block.index()),
            Operand::Function(symbol, _) => symbol.to_string(),
            Operand::Keyword(word) => word.to_string(),
            Operand::JumpTable(number) => format!("jumps{number}"),
        }
    }

    fn show_address(&self, Address { base, index, offset }: Address) -> String {
        let mut text = match base {
            Base::Reg(reg) => self.show_reg(reg),
            Base::Slot(slot) => format!("slot{}", slot.index()),
            Base::Arguments => "arguments".to_string(),
            Base::Symbol(symbol, Reach::Direct) => symbol.to_string(),
            Base::Symbol(symbol, Reach::Table) => format!("table({symbol})"),
            Base::Pool(index) => format!("pool{index}"),
            Base::JumpTable(number) => format!("jumps{number}"),
        };
        if let Some((reg, scale)) = index {
            text += &format!("+{}*{scale}", self.show_reg(reg));
        }
        if offset == 0 { format!("[{text}]") } else { format!("[{text}{offset:+}]") }
    }

    /// `reg` as text. A virtual one has its number, after the name of the value that it holds.
    pub fn show_reg(&self, reg: Reg) -> String {
        match reg {
            Reg::Virtual(vreg) => match self.name_of(vreg) {
                name @ Name::Text(_) => format!("%{name}.{}", vreg.index()),
                _ => vreg.to_string(),
            },
            Reg::Physical(preg) => format!("${}", self.isa.names[usize::from(preg.0)]),
        }
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
