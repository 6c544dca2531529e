//! Machine IR: the instructions of any machine, in types that know of none.
//!
//! An [`MInst`] is an [`Opcode`] and a list of operands. All that the shared stages need to know of it is
//! which registers it reads and writes, and which blocks it may go to.

mod effects;
pub(crate) mod handlers;
mod inst;
mod isa;
mod lists;
mod opcode;
mod print;
mod registers;
mod timing;
mod verify;
mod vreg_set;

use std::ops::{Index, IndexMut};

pub use effects::{Effects, MemoryAccess};
pub use inst::{Address, Base, Constant, Kind, MInst, Operand, Reach, Role};
pub use isa::Isa;
pub use lists::Lists;
pub use opcode::Opcode;
pub(crate) use opcode::{Forms, Row, Stem, common, conditions, opcodes, traits};
pub use registers::{Class, PReg, Reg, RegSet};
pub(crate) use registers::{pregs, set_bits};
use smallvec::SmallVec;
pub use verify::Form;
pub(crate) use verify::accesses;
pub use vreg_set::VRegSet;
use whittle_ir::{Const, Id, Name, OrderedSet, Span, Symbol, Table};

macro_rules! ids {
    ($($(#[$meta:meta])* $name:ident;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub(crate) u32);

        impl Id for $name {
            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A basic block of an [`MFunction`].
    MBlock;
    /// A virtual register. There are as many as a function likes.
    VReg;
    /// A piece of the stack frame, whose address is settled last.
    StackSlot;
}

/// A function of machine instructions. It displays as text.
#[derive(Clone, Debug)]
pub struct MFunction {
    /// The function's name.
    pub name: Symbol,
    /// Where the text of the IR named it.
    pub span: Option<Span>,
    /// The machine.
    pub isa: &'static Isa,
    /// The registers that it must leave as it found them. Selection says which.
    pub callee_saved: RegSet,
    /// Registers that no value of this function may be given, such as a frame pointer.
    pub reserved: RegSet,
    /// Whether the stack pointer moves by an amount that is not known, so that slots are reached
    /// from another register.
    pub has_frame_pointer: bool,
    /// Every block, in the order of the assembly. The first is the entry, and no edge leads to it.
    pub order: Vec<MBlock>,
    /// Whether it calls something like `setjmp`, so that control may come back along no edge.
    pub calls_returns_twice: bool,
    /// The constants that it loads from memory.
    pub pool: OrderedSet<Const>,
    /// The bytes at the bottom of its frame that hold the stack arguments of its calls.
    pub outgoing_size: u64,
    /// Whether it may use the bytes just below the stack pointer, where the machine allows that.
    pub(crate) has_red_zone: bool,
    /// Where its landing pads note an exception, if it catches any.
    pub(crate) thrown: Option<Address>,
    pub(crate) handlers: handlers::Handlers,
    blocks: Vec<BlockData>,
    classes: Vec<Class>,
    names: Table<VReg, Name>,
    slots: Vec<SlotData>,
    /// Whether even its loads must keep their order.
    pub(crate) orders_memory: bool,
    pub(crate) live_out: Table<MBlock, VRegSet>,
}

/// What a block holds.
#[derive(Clone, Debug, Default)]
pub struct BlockData {
    /// What the IR called it.
    pub name: Name,
    /// Its phis, which all take effect at once.
    pub phis: Vec<MPhi>,
    /// Its instructions. The branches come last, and control never runs off the end.
    pub insts: Vec<MInst>,
    /// A guess at how often it runs in one call of the function. It is there by the time registers
    /// are allocated. Each loop around the block multiplies it by up to 32.
    pub frequency: f32,
    /// The chance that its first branch is taken, if selection has a guess.
    pub bias: Option<f32>,
    /// Whether a hot loop starts here, so that it is worth aligning.
    pub is_loop_top: bool,
    /// Whether it runs before the prologue, or in place of it.
    pub is_frameless: bool,
}

/// Picks a value by the block that control came from.
#[derive(Clone, Debug)]
pub struct MPhi {
    /// Where the value goes.
    pub result: VReg,
    /// One entry for each predecessor.
    pub incoming: Vec<(MBlock, VReg)>,
}

/// What a stack slot must be like.
#[derive(Clone, Copy, Debug)]
pub struct SlotData {
    /// Its size in bytes.
    pub size: u64,
    /// Its alignment, which is at most that of the stack.
    pub align: u64,
}

impl MFunction {
    /// A function with no blocks yet.
    pub fn new(name: Symbol, span: Option<Span>, isa: &'static Isa) -> MFunction {
        MFunction {
            name,
            span,
            isa,
            callee_saved: RegSet::default(),
            reserved: RegSet::default(),
            has_frame_pointer: false,
            order: Vec::new(),
            calls_returns_twice: false,
            pool: OrderedSet::default(),
            outgoing_size: 0,
            has_red_zone: true,
            thrown: None,
            handlers: Default::default(),
            blocks: Vec::new(),
            classes: Vec::new(),
            names: Table::new(),
            slots: Vec::new(),
            orders_memory: true,
            live_out: Table::new(),
        }
    }

    /// An empty block, which has yet to be given a place in [`order`](Self::order).
    pub fn new_block(&mut self, name: impl Into<Name>) -> MBlock {
        self.blocks.push(BlockData { name: name.into(), ..BlockData::default() });
        MBlock(self.blocks.len() as u32 - 1)
    }

    /// A fresh virtual register.
    pub fn new_vreg(&mut self, class: Class) -> VReg {
        self.classes.push(class);
        VReg(self.classes.len() as u32 - 1)
    }

    /// A fresh stack slot.
    pub fn new_slot(&mut self, size: u64, align: u64) -> StackSlot {
        self.slots.push(SlotData { size, align });
        StackSlot(self.slots.len() as u32 - 1)
    }

    /// A fresh stack slot for a value of `class`. It is aligned no better than the stack.
    pub fn new_spill_slot(&mut self, class: Class) -> StackSlot {
        self.new_slot(class.size().into(), class.size().min(16).into())
    }

    /// Puts a new block on the edge from `from` to `to`, and gives it. It holds just a jump. Any
    /// phis of `to` are left as they are, and still name `from`.
    pub fn split_edge(&mut self, from: MBlock, to: MBlock) -> MBlock {
        let (middle, jump) = (self.new_block(Name::None), (self.isa.jump)(to));
        self[middle].insts.push(jump);
        self[from].redirect(|target| if target == to { middle } else { target });
        self.order.push(middle);
        middle
    }

    /// Puts `new_name(vreg)` in place of each `vreg`, wherever it is read or written.
    pub fn rename(&mut self, mut new_name: impl FnMut(VReg) -> VReg) {
        for block in &mut self.blocks {
            for phi in &mut block.phis {
                phi.result = new_name(phi.result);
                phi.incoming.iter_mut().for_each(|(_, value)| *value = new_name(*value));
            }
            for inst in &mut block.insts {
                inst.for_each_reg_mut(|reg, _| {
                    if let Reg::Virtual(vreg) = reg {
                        *vreg = new_name(*vreg);
                    }
                });
            }
        }
    }

    /// How often control takes an edge in one call. See [`BlockData::frequency`].
    pub fn edge_frequency(&self, from: MBlock, to: MBlock) -> f32 {
        self[from].frequency * self[from].chance_of(to)
    }

    /// What is live after the branches of `block`. It is known only while instructions are scheduled.
    pub fn live_out(&self, block: MBlock) -> &VRegSet {
        &self.live_out[block]
    }

    /// What a virtual register holds.
    pub fn class(&self, vreg: VReg) -> Class {
        self.classes[vreg.index()]
    }

    /// Every virtual register that has been made, whether or not it is still in use.
    pub fn vregs(&self) -> impl Iterator<Item = VReg> + use<> {
        (0..self.classes.len() as u32).map(VReg)
    }

    /// The name of the value of the IR that a virtual register holds.
    pub fn name_of(&self, vreg: VReg) -> Name {
        self.names[vreg]
    }

    /// Says which value of the IR a virtual register holds.
    pub fn set_name(&mut self, vreg: VReg, name: Name) {
        self.names[vreg] = name;
    }

    /// The registers that a value of `class` may be given, those that cost least first.
    pub fn allocatable(&self, class: Class) -> impl Iterator<Item = PReg> + use<> {
        let reserved = self.reserved;
        (self.isa.allocatable)(class).iter().copied().filter(move |&preg| !reserved.contains(preg))
    }

    /// Replaces each register that has an alias with that, or with the alias of that, and so on.
    pub(crate) fn resolve_aliases(&mut self, aliases: &mut Table<VReg, Option<VReg>>) {
        self.rename(|mut vreg| {
            let last = std::iter::successors(aliases[vreg], |&vreg| aliases[vreg]).last();
            // So that no chain is walked twice.
            while let Some(next) = aliases[vreg] {
                (aliases[vreg], vreg) = (last, next);
            }
            vreg
        });
    }

    /// Every stack slot.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (StackSlot, SlotData)> {
        self.slots.iter().enumerate().map(|(index, &slot)| (StackSlot(index as u32), slot))
    }

    /// Every instruction, in the order of the assembly.
    pub fn insts(&self) -> impl Iterator<Item = &MInst> {
        self.order.iter().flat_map(|&block| &self[block].insts)
    }

    /// The blocks that control can go to from `block`, each once.
    pub fn successors(&self, block: MBlock) -> SmallVec<[MBlock; 4]> {
        let mut targets = SmallVec::<[MBlock; 4]>::new();
        self[block].branches().iter().flat_map(MInst::targets).for_each(|to| targets.push(to));
        if !targets.is_sorted_by(|a, b| a < b) {
            targets.sort_unstable();
            targets.dedup();
        }
        targets
    }

    /// For each block, the blocks that control can come from, each once. It walks the whole
    /// function, so keep the answer.
    pub fn predecessors(&self) -> Lists<MBlock, MBlock> {
        let mut edges = Vec::with_capacity(2 * self.order.len());
        for &from in &self.order {
            edges.extend(self.successors(from).iter().map(|&to| (to, from)));
        }
        edges.into()
    }
}

impl BlockData {
    /// Where the branches that end the block start.
    pub fn first_branch(&self) -> usize {
        self.insts.iter().rposition(|inst| inst.kind != Kind::Branch).map_or(0, |last| last + 1)
    }

    /// The branches that end the block.
    pub fn branches(&self) -> &[MInst] {
        &self.insts[self.first_branch()..]
    }

    /// Where the block goes, if it ends in a plain jump and nothing else.
    pub fn only_jump(&self) -> Option<MBlock> {
        match self.branches() {
            [jump] if jump.operands.len() == 1 => jump.targets().next(),
            _ => None,
        }
    }

    /// Where the block goes if a condition holds and where if not, if that is how it ends.
    pub fn fork(&self) -> Option<(MBlock, MBlock)> {
        let (jump, conditional) = self.branches().split_last()?;
        let mut targets = conditional.iter().flat_map(MInst::targets);
        let taken = targets.next().filter(|&first| targets.all(|other| other == first));
        taken.zip(jump.targets().next())
    }

    /// The chance that the block goes on to `successor`.
    pub(crate) fn chance_of(&self, successor: MBlock) -> f32 {
        let bias = self.bias.unwrap_or(0.5);
        if self.fork().is_some_and(|(taken, _)| taken != successor) { 1.0 - bias } else { bias }
    }

    /// Adds instructions before all the others.
    pub fn insert_at_start(&mut self, insts: impl IntoIterator<Item = MInst>) {
        self.insts.splice(..0, insts);
    }

    /// Adds instructions just before the branches.
    pub fn insert_before_branches(&mut self, insts: impl IntoIterator<Item = MInst>) {
        let end = self.first_branch();
        self.insts.splice(end..end, insts);
    }

    /// Makes each branch go to `new_target(target)` in place of its `target`.
    pub fn redirect(&mut self, mut new_target: impl FnMut(MBlock) -> MBlock) {
        let first = self.first_branch();
        for operand in self.insts[first..].iter_mut().flat_map(|inst| &mut inst.operands) {
            if let Operand::Block(target) = operand {
                *target = new_target(*target);
            }
        }
    }
}

impl Index<MBlock> for MFunction {
    type Output = BlockData;

    fn index(&self, block: MBlock) -> &BlockData {
        &self.blocks[block.index()]
    }
}

impl IndexMut<MBlock> for MFunction {
    fn index_mut(&mut self, block: MBlock) -> &mut BlockData {
        &mut self.blocks[block.index()]
    }
}
