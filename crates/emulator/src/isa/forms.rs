//! Finds the form of a mnemonic that its operands fit, or says why there is none.

use std::sync::LazyLock;

use super::table::{Form, Table};
use super::{Inst, Op, Operand, RCX, VectorOp, Writes, ZERO, integer, vector};

pub(super) static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    integer::fill(&mut table);
    vector::fill(&mut table);
    table
});

pub(crate) enum Refusal {
    /// The emulator lacks it, though an assembler might not.
    Unknown(String),
    Invalid(String),
}

/// The instruction that `name` is with these operands, which are in AT&T order.
pub(crate) fn decode(name: &str, operands: &[Operand], starred: bool) -> Result<Inst, Refusal> {
    let Some(forms) = TABLE.0.get(name) else {
        return Err(Refusal::Unknown(format!("the emulator has no instruction `{name}`")));
    };
    let fitting = forms.iter().filter(|form| form.operands.contains('*') == starred);
    let Some(inst) = fitting.filter_map(|form| form.apply(operands)).next() else {
        return Err(Refusal::Invalid(why_not(name, forms, operands)));
    };
    let needs_prefix = |operand: &Operand| match *operand {
        Operand::Reg(number, size) => number >= 8 || size == 8 || (size == 1 && number >= 4),
        Operand::Mem(at) => (8..ZERO).contains(&at.base) || (8..ZERO).contains(&at.index),
        _ => false,
    };
    if operands.iter().any(|operand| matches!(operand, Operand::High(_)))
        && operands.iter().any(needs_prefix)
    {
        let why = "%ah, %bh, %ch and %dh cannot be used beside a register that x86-64 added";
        return Err(Refusal::Invalid(why.into()));
    }
    Ok(inst)
}

impl Form {
    fn apply(&self, operands: &[Operand]) -> Option<Inst> {
        let vex = matches!(self.op, Op::Vector(VectorOp { vex: true, .. }));
        let patterns = self.operands.split_terminator(',').filter(|&letters| vex || letters != "n");
        if patterns.clone().count() != operands.len() {
            return None;
        }
        let pairs = patterns.zip(operands.iter().copied());
        let size = match self.op {
            Op::Vector(_) => {
                let sets_width = |letters: &str| letters.contains(['v', 'n', 'y']);
                let is_wide = |(letters, operand)| {
                    vex && sets_width(letters) && matches!(operand, Operand::Vector(_, 32))
                };
                if pairs.clone().any(is_wide) { 32 } else { 16 }
            }
            _ => self.size(pairs.clone().find_map(|(letters, operand)| {
                register_size(operand).filter(|_| letters.contains('r'))
            }))?,
        };

        let mut inst =
            Inst { op: self.op, size, weight: self.weight, operands: [Operand::None; 4] };
        for (index, (letters, operand)) in pairs.enumerate() {
            let letter = letters.chars().find(|&letter| fits(letter, operand, size))?;
            inst.operands[operands.len() - 1 - index] = operand;
            if let (Op::Vector(op), Operand::Mem(_)) = (&mut inst.op, operand) {
                (op.memory, op.aligned) = access(letter, op, size);
                op.is_move = false;
            }
        }
        let mut count = operands.len();
        if matches!(self.op, Op::Vector(_)) && !(vex && self.operands.contains('n')) {
            inst.operands.copy_within(0..3, 1);
            count += 1;
        }
        if self.implied != Operand::None {
            inst.operands[count] = self.implied;
        }
        Some(inst)
    }

    /// The size of the operation, given that of its first register.
    fn size(&self, register: Option<u8>) -> Option<u8> {
        let mut sizes = self.sizes.chars().filter_map(|suffix| Some(1 << "bwlq".find(suffix)?));
        match self.sizes.len() {
            0 => Some(8),
            1 => sizes.next(),
            _ => sizes.find(|&size| Some(size) == register),
        }
    }
}

fn register_size(operand: Operand) -> Option<u8> {
    match operand {
        Operand::Reg(_, size) => Some(size),
        Operand::High(_) => Some(1),
        _ => None,
    }
}

fn fits(letter: char, operand: Operand, size: u8) -> bool {
    match (letter, operand) {
        ('r', _) => register_size(operand) == Some(size),
        ('1' | '2' | '4' | '8', _) => register_size(operand) == Some(letter as u8 - b'0'),
        ('c', _) => operand == Operand::Reg(RCX, 1),
        ('i', Operand::Imm(value)) if size == 8 => i32::try_from(value).is_ok(),
        ('i', Operand::Imm(value)) => (-1 << (8 * size - 1)..1 << (8 * size)).contains(&value),
        ('I', Operand::Imm(_)) => size == 8,
        ('b', Operand::Imm(value)) => (-128..256).contains(&value),
        ('l', Operand::Label(_)) | ('*', Operand::Reg(_, 8) | Operand::Mem(_)) => true,
        ('x', Operand::Vector(_, 16)) | ('y', Operand::Vector(_, 32)) => true,
        ('z', Operand::Vector(0, 16)) => true,
        ('v' | 'n', Operand::Vector(_, width)) => width == size,
        (_, Operand::Mem(_)) => "muaoYedqhfg".contains(letter),
        _ => false,
    }
}

/// The bytes of a vector operation's memory operand, and whether they must be aligned.
fn access(letter: char, op: &VectorOp, width: u8) -> (u8, bool) {
    match letter {
        'm' if op.writes == Writes::FirstLane => (op.lane, false),
        'm' => (width, !op.vex),
        'u' => (width, false),
        'a' => (width, true),
        'o' => (16, !op.vex),
        'Y' => (32, false),
        'e' => (op.lane, false),
        'd' => (4, false),
        'q' => (8, false),
        'h' => (width / 2, false),
        'f' => (width / 4, false),
        _ => (width / 8, false),
    }
}

/// Finds a small change to the operands that would make them fit, and says that.
fn why_not(name: &str, forms: &[Form], operands: &[Operand]) -> String {
    let fits_after = |change: &dyn Fn(Operand) -> Operand| {
        let changed: Vec<Operand> = operands.iter().map(|&operand| change(operand)).collect();
        changed != operands && forms.iter().any(|form| form.apply(&changed).is_some())
    };
    let resize = |size| {
        fits_after(&|operand| register_size(operand).map_or(operand, |_| Operand::Reg(0, size)))
    };
    let in_memory = operands.iter().filter(|operand| matches!(operand, Operand::Mem(_))).count();
    let is_sizeless = |form: &Form| {
        form.sizes.len() > 1 && Form { sizes: "l", ..*form }.apply(operands).is_some()
    };
    let is_shift = forms.iter().any(|form| form.operands.contains('c'));
    let counts_in_register = matches!(operands, [count, _, ..]
        if register_size(*count).is_some() && *count != Operand::Reg(RCX, 1));
    let why = if in_memory > 1 {
        "only one operand can be in memory"
    } else if fits_after(&|old| if let Operand::Imm(_) = old { Operand::Imm(1) } else { old }) {
        "the immediate is too large (only a move to a register takes more than 32 bits)"
    } else if is_shift && counts_in_register {
        "the count must be an immediate or %cl"
    } else if forms.iter().any(is_sizeless) {
        "no register tells the size, so it needs a suffix"
    } else if [1, 2, 4, 8].into_iter().any(resize) {
        "a register has the wrong size"
    } else if forms.iter().any(|form| form.operands == "*") {
        "it takes a label, or `*` and a 64-bit register or memory"
    } else {
        return format!("`{name}` does not take these operands");
    };
    format!("`{name}` does not take these operands: {why}")
}
