//! Machine instructions and their operands.

use smallvec::SmallVec;
use whittle_ir::{Name, Symbol};

use super::common::COPY;
use super::{Class, MBlock, Opcode, PReg, Reg, RegSet, StackSlot, VReg};

/// One instruction. It reads all that it reads before it writes anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MInst {
    /// What it means to the shared stages.
    pub kind: Kind,
    /// Which of the target's instructions it is.
    pub opcode: Opcode,
    /// Its operands, the destination first.
    pub operands: SmallVec<[Operand; 2]>,
    /// What it reads besides its operands, as a call reads its arguments.
    pub implicit_uses: RegSet,
    /// What it writes besides its operands, whether with a result or with rubbish.
    pub clobbers: RegSet,
    /// The value of the IR that it computes or moves, for a comment.
    pub about: Name,
}

/// What an instruction means to the stages that know no target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It computes something, and control goes on.
    Plain,
    /// It copies its second operand to its first. One of them may be memory: a spill or a reload.
    /// It changes nothing else, not even condition flags, so one can go anywhere.
    Copy,
    /// It writes its first operand, always with the same value. It reads no register and changes
    /// nothing else, not even condition flags, so it can be moved or repeated anywhere.
    Constant,
    /// It calls a function.
    Call,
    /// It may go to the blocks among its operands. It writes no register, and only the first
    /// branch of a block reads any.
    Branch,
    /// It leaves the function, so the epilogue goes before it: a return or a tail call.
    Leave,
}

/// What an instruction works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// A register.
    Reg {
        /// Which.
        reg: Reg,
        /// Whether it is read or written.
        role: Role,
        /// How many of its bytes count. Writing some leaves rubbish in the rest.
        size: u8,
    },
    /// A number.
    Imm(i64),
    /// A place in memory. The registers in its address are read.
    Memory(Address),
    /// A block to go to.
    Block(MBlock),
    /// A function to call.
    Function(Symbol, Reach),
    /// Says that the blocks among the operands are the entries of the jump table with this number.
    JumpTable(u32),
    /// A word of the target's assembly, such as a condition or a kind of shift.
    Keyword(&'static str),
}

/// What an instruction does with a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Reads it.
    Use,
    /// Writes it.
    Def,
    /// Reads and then writes it, as x86's `add` does its destination.
    Both,
}

/// `base + index * scale + offset`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// Where to start.
    pub base: Base,
    /// A register, and what it is multiplied by.
    pub index: Option<(Reg, u8)>,
    /// Bytes to add.
    pub offset: i32,
}

/// What an [`Address`] starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// The address in a register.
    Reg(Reg),
    /// A stack slot.
    Slot(StackSlot),
    /// The arguments that the caller put on the stack.
    Arguments,
    /// A symbol if it is [`Reach::Direct`], or else the table entry that holds its address.
    Symbol(Symbol, Reach),
    /// The constant with this index in the function's [`pool`](super::MFunction::pool).
    Pool(u32),
    /// The jump table with this number. An entry is the distance from it to a block, in 32 bits.
    JumpTable(u32),
}

/// How position-independent code gets at a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// It is at a distance from the code that the linker knows.
    Direct,
    /// It may be in another shared object, so the dynamic linker fills in a table.
    Table,
}

/// What a [`Kind::Constant`] instruction makes, whichever register it goes in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constant(Opcode, SmallVec<[Operand; 2]>);

impl MInst {
    /// A [`Kind::Plain`] instruction.
    pub fn new(opcode: Opcode, operands: &[Operand]) -> MInst {
        MInst::of_kind(Kind::Plain, opcode, operands)
    }

    /// An instruction that touches no registers but its operands.
    pub fn of_kind(kind: Kind, opcode: Opcode, operands: &[Operand]) -> MInst {
        let (operands, none) = (SmallVec::from_slice(operands), RegSet::default());
        MInst { kind, opcode, operands, implicit_uses: none, clobbers: none, about: Name::None }
    }

    /// A copy from one register to another.
    pub fn copy(class: Class, to: impl Into<Reg>, from: impl Into<Reg>) -> MInst {
        let operands = [Operand::def(to, class.size()), Operand::read(from, class.size())];
        MInst::of_kind(Kind::Copy, COPY, &operands)
    }

    /// A copy from a register to a stack slot.
    pub fn spill(class: Class, to: StackSlot, from: impl Into<Reg>) -> MInst {
        let operands = [Address::from(Base::Slot(to)).into(), Operand::read(from, class.size())];
        MInst::of_kind(Kind::Copy, COPY, &operands)
    }

    /// A copy from a stack slot to a register.
    pub fn reload(class: Class, to: impl Into<Reg>, from: StackSlot) -> MInst {
        let operands = [Operand::def(to, class.size()), Address::from(Base::Slot(from)).into()];
        MInst::of_kind(Kind::Copy, COPY, &operands)
    }

    /// The destination and the source, if this copies one register to another.
    #[inline]
    pub fn as_copy(&self) -> Option<(Reg, Reg)> {
        match (self.kind, &self.operands[..]) {
            (Kind::Copy, &[Operand::Reg { reg: to, .. }, Operand::Reg { reg: from, .. }]) => {
                Some((to, from))
            }
            _ => None,
        }
    }

    /// Whether this copies a register to itself, as coalescing leaves many to do.
    pub(crate) fn is_idle(&self) -> bool {
        self.as_copy().is_some_and(|(to, from)| to == from)
    }

    /// What this makes, if it is a [`Kind::Constant`].
    pub fn constant(&self) -> Option<Constant> {
        (self.kind == Kind::Constant).then(|| {
            let mut operands = SmallVec::from_slice(&self.operands);
            Operand::for_each_reg_mut(&mut operands[0], &mut |reg, _| *reg = PReg(0).into());
            Constant(self.opcode, operands)
        })
    }

    /// Calls `visit` on each register in the operands, those in addresses too.
    #[inline]
    pub fn for_each_reg(&self, mut visit: impl FnMut(Reg, Role)) {
        for &(mut operand) in &self.operands {
            operand.for_each_reg_mut(&mut |reg, role| visit(*reg, role));
        }
    }

    /// As [`for_each_reg`](Self::for_each_reg), but `visit` may change the register.
    pub fn for_each_reg_mut(&mut self, mut visit: impl FnMut(&mut Reg, Role)) {
        self.operands.iter_mut().for_each(|operand| operand.for_each_reg_mut(&mut visit));
    }

    /// The virtual registers that this reads. One may come twice.
    #[inline]
    pub fn reads(&self) -> impl Iterator<Item = VReg> + use<> {
        self.vregs_but(Role::Def).into_iter()
    }

    /// The virtual registers that this writes.
    #[inline]
    pub fn writes(&self) -> impl Iterator<Item = VReg> + use<> {
        self.vregs_but(Role::Use).into_iter()
    }

    /// The virtual registers that this names in any role but one.
    #[inline]
    pub(crate) fn vregs_but(&self, unwanted: Role) -> SmallVec<[VReg; 4]> {
        let mut vregs = SmallVec::new();
        self.for_each_reg(|reg, role| match reg {
            Reg::Virtual(vreg) if role != unwanted => vregs.push(vreg),
            _ => {}
        });
        vregs
    }

    /// The physical registers that this reads, and those that it writes, named or not.
    pub(crate) fn physical_reads_and_writes(&self) -> (RegSet, RegSet) {
        let (mut reads, mut writes) = (self.implicit_uses, self.clobbers);
        self.for_each_reg(|reg, role| {
            let Reg::Physical(preg) = reg else { return };
            if role != Role::Def {
                reads.insert(preg);
            }
            if role != Role::Use {
                writes.insert(preg);
            }
        });
        (reads, writes)
    }

    /// The blocks that this may go to.
    pub fn targets(&self) -> impl Iterator<Item = MBlock> {
        self.operands.iter().filter_map(|operand| match *operand {
            Operand::Block(block) => Some(block),
            _ => None,
        })
    }
}

impl Operand {
    /// `size` bytes of a register that is read.
    pub fn read(reg: impl Into<Reg>, size: u8) -> Operand {
        Operand::Reg { reg: reg.into(), role: Role::Use, size }
    }

    /// `size` bytes of a register that is written.
    pub fn def(reg: impl Into<Reg>, size: u8) -> Operand {
        Operand::Reg { reg: reg.into(), role: Role::Def, size }
    }

    /// `size` bytes of a register that is read and then written.
    pub fn both(reg: impl Into<Reg>, size: u8) -> Operand {
        Operand::Reg { reg: reg.into(), role: Role::Both, size }
    }

    /// The register that this is.
    pub(crate) fn as_reg(self) -> Option<Reg> {
        match self {
            Operand::Reg { reg, .. } => Some(reg),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn for_each_reg_mut(&mut self, visit: &mut impl FnMut(&mut Reg, Role)) {
        match self {
            Operand::Reg { reg, role, .. } => visit(reg, *role),
            Operand::Memory(Address { base, index, .. }) => {
                if let Base::Reg(reg) = base {
                    visit(reg, Role::Use);
                }
                if let Some((reg, _)) = index {
                    visit(reg, Role::Use);
                }
            }
            _ => {}
        }
    }
}

impl Address {
    /// `offset` bytes after the address in a register.
    pub fn at(reg: impl Into<Reg>, offset: i32) -> Address {
        Address::from(Base::Reg(reg.into())).plus(offset)
    }

    /// The address `bytes` further on.
    pub fn plus(self, bytes: i32) -> Address {
        Address { offset: self.offset + bytes, ..self }
    }
}

impl From<Base> for Address {
    fn from(base: Base) -> Address {
        Address { base, index: None, offset: 0 }
    }
}

impl From<Address> for Operand {
    fn from(address: Address) -> Operand {
        Operand::Memory(address)
    }
}
