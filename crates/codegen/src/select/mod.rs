//! Instruction selection, as far as it knows no machine.
//!
//! A *tile* is a few machine instructions that do the work of one instruction of a legal function,
//! and perhaps of those that feed it. The function is walked backward, so every use of a value is
//! met before its definition. A tile covers an operand just by not asking for its register
//! ([`Selector::op`]): an instruction whose register nothing reads is skipped when its turn comes.
//!
//! A target implements [`Machine`], and adds its own methods to `Selector<'_, ItsMachine>`.

mod bias;
mod chains;
mod edges;
mod frames;
mod survey;
mod values;
pub(crate) mod vectors;

use std::mem;

use whittle_ir::{
    Access, AtomicOrdering, BinOp, Block, Builtin, Call, CalledIntrinsic, CastOp, Const,
    Diagnostic, FnFlags, Function, Inst, Intrinsic, Module, Op, Param, Table, Type, Value,
};

use crate::frame;
use crate::legalize::{Legalized, has_effects};
use crate::mir::{
    Address, Class, Isa, Kind, MBlock, MFunction, MInst, Opcode, Operand, PReg, Reg, VReg,
};
pub(crate) use frames::result_pieces;
use survey::Survey;
use values::Location;
pub(crate) use values::{NEAR, as_stored, is_zero, number};

/// The tiles of one machine, and whatever they keep while a function is selected.
///
/// A tile [pushes](Selector::push) its instructions in the order in which they run. One that needs
/// blocks of its own appends them to `out.order`, and leaves `current` at the last.
pub(crate) trait Machine: Sized {
    const STACK_POINTER: PReg;
    /// The instruction that ends the program.
    const TRAP: Opcode;

    /// The instruction that stops for a debugger, and can be resumed.
    const BREAKPOINT: Opcode;

    /// How many bytes of a register the instructions for a legal type name.
    fn size(ty: Type) -> u8;

    /// Starts the function, and [defines](Selector::define) or [places](Selector::place) each
    /// parameter. It is selected before all else.
    fn enter(s: &mut Selector<Self>) -> Result<(), Diagnostic>;

    /// A new register with a constant in it. It must leave the condition flags alone.
    fn constant(s: &mut Selector<Self>, constant: Const) -> VReg;

    /// A new register with an address in the frame in it. It must leave the flags alone too.
    fn frame_address(s: &mut Selector<Self>, address: Address) -> VReg;

    /// Computes a value, and gives its register, which may be that of an operand.
    fn value(s: &mut Selector<Self>, inst: Inst) -> VReg;

    /// The high word of the product of two `i64`s.
    fn high_product(s: &mut Selector<Self>, a: Value, b: Value, signed: bool) -> VReg;

    /// A new register with the greatest multiple of `align` that is not above `address`.
    fn round_down(s: &mut Selector<Self>, address: VReg, align: u64) -> VReg;

    /// Lowers the stack pointer by at least `count * each` bytes, to a multiple of `align`.
    fn allocate(s: &mut Selector<Self>, count: VReg, each: VReg, align: u64);

    fn store(s: &mut Selector<Self>, value: Value, pointer: Value, access: Access);

    fn fence(s: &mut Selector<Self>, ordering: AtomicOrdering);

    fn va_start(s: &mut Selector<Self>, list: Value);

    /// Selects a call, and [defines its results](Selector::define_results). If it ends with a
    /// [`Kind::Leave`], the rest of the block is dropped.
    fn call(s: &mut Selector<Self>, inst: Inst, call: &Call) -> Result<(), Diagnostic>;

    /// Returns these pieces of a result.
    fn ret(s: &mut Selector<Self>, pieces: &[Value]);

    /// The register with `value` for a phi of a loop, on an edge that enters the loop.
    fn first_value(s: &mut Selector<Self>, _phi: Inst, value: Value) -> VReg {
        s.reg(value)
    }

    /// Ends a block with conditional branches to one target, and then a jump to the other.
    fn branch(s: &mut Selector<Self>, condition: Value, if_true: MBlock, if_false: MBlock);

    /// Gives the branch that goes to entry `index` of the jump table with this `number`, after
    /// pushing what it needs. The table is added to its operands.
    fn jump_through(s: &mut Selector<Self>, number: u32, index: Value) -> MInst;
}

/// Machine instructions for a legal function of `module`.
pub(crate) fn select<M: Machine>(
    legal: &Legalized,
    module: &Module,
    isa: &'static Isa,
    machine: M,
) -> Result<MFunction, Diagnostic> {
    let f = &legal.function;
    let order = f.blocks();
    let mut out = MFunction::new(f.name(), f.span, isa);
    let copy = |&block| (block, Some(out.new_block(f.block_name(block))));
    let blocks: Table<Block, _> = order.iter().map(copy).collect();
    let mut s = Selector {
        f,
        legal,
        module,
        machine,
        current: blocks[f.entry()].expect("a definition has an entry"),
        out,
        inst: f.terminator(f.entry()),
        survey: Survey::new(f, &order),
        blocks,
        insts: Table::new(),
        params: Table::new(),
        wanted: Table::new(),
        aliases: Table::new(),
        later_insts: Vec::new(),
        later_blocks: Vec::new(),
        feeds: Vec::new(),
        bias: None,
        tables: 0,
    };

    s.out.orders_memory = s.survey.orders_memory;
    s.out.has_frame_pointer = frame::needs_pointer(f);
    M::enter(&mut s)?;
    let start = mem::take(&mut s.out[s.current].insts);
    s.locate_phis_and_slots(&order);
    for &block in order.iter().rev() {
        s.current = s.block(block);
        let mut next = Some(f.terminator(block));
        while let Some(inst) = next {
            s.select(inst)?;
            next = f.previous(inst);
        }
        if block == f.entry() {
            s.out[s.current].insts.extend_from_slice(&start);
            s.keep_tile(s.current);
        }
        s.close(s.current);
    }
    s.out.order = s.later_blocks.iter().rev().copied().collect();
    for &block in &s.later_blocks {
        s.out[block].phis.iter_mut().for_each(|phi| phi.incoming.reverse());
    }
    s.out.resolve_aliases(&mut s.aliases);
    Ok(s.out)
}

/// A function that is being selected.
pub(crate) struct Selector<'a, M> {
    pub f: &'a Function,
    pub legal: &'a Legalized,
    pub module: &'a Module,
    pub machine: M,
    pub out: MFunction,
    /// The block that instructions are pushed to. It holds only those of the present tile.
    pub current: MBlock,
    /// The instruction that is being selected.
    pub inst: Inst,
    survey: Survey,
    blocks: Table<Block, Option<MBlock>>,
    insts: Table<Inst, Option<Location>>,
    params: Table<Param, Option<Location>>,
    /// Whether anything selected so far reads a register.
    wanted: Table<VReg, bool>,
    /// For a register that was handed out, the one in which its tile then left the value.
    aliases: Table<VReg, Option<VReg>>,
    /// What follows the present tile in its block, backward.
    later_insts: Vec<MInst>,
    /// The finished blocks, backward.
    later_blocks: Vec<MBlock>,
    /// What the terminator has said of its edges: the block, phi and value of each entry, and the
    /// bias. They wait until it is known which block they leave, since a tile may yet split it.
    feeds: Vec<(MBlock, usize, VReg)>,
    bias: Option<f32>,
    tables: u32,
}

impl<M: Machine> Selector<'_, M> {
    /// Adds an instruction to the present tile.
    pub fn push(&mut self, inst: MInst) {
        self.out[self.current].insts.push(inst);
    }

    /// Adds a [`Kind::Plain`] instruction to the present tile.
    pub fn emit(&mut self, opcode: Opcode, operands: &[Operand]) {
        self.push(MInst::new(opcode, operands));
    }

    /// A new register of type `ty`, which `opcode` computes from `sources`.
    pub fn compute(&mut self, opcode: Opcode, ty: Type, sources: &[Operand]) -> VReg {
        self.make(Kind::Plain, opcode, ty, sources)
    }

    /// As [`compute`](Self::compute), with a [`Kind::Constant`] instruction.
    pub fn fixed(&mut self, opcode: Opcode, ty: Type, sources: &[Operand]) -> VReg {
        self.make(Kind::Constant, opcode, ty, sources)
    }

    fn make(&mut self, kind: Kind, opcode: Opcode, ty: Type, sources: &[Operand]) -> VReg {
        let result = self.out.new_vreg(Class::of(ty));
        let mut inst = MInst::of_kind(kind, opcode, &[Operand::def(result, M::size(ty))]);
        inst.operands.extend_from_slice(sources);
        self.push(inst);
        result
    }

    /// A new register with a copy of `reg`.
    pub fn copy_of(&mut self, class: Class, reg: impl Into<Reg>) -> VReg {
        let copy = self.out.new_vreg(class);
        self.push(MInst::copy(class, copy, reg));
        copy
    }

    /// Tries a tile. If it declines, what it has pushed is taken back.
    pub fn attempt<T>(&mut self, tile: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.out[self.current].insts.len();
        let result = tile(self);
        if result.is_none() {
            self.out[self.current].insts.truncate(before);
        }
        result
    }

    fn select(&mut self, inst: Inst) -> Result<(), Diagnostic> {
        let (f, head) = (self.f, self.current);
        let op = &f[inst];
        if !has_effects(op) && (!self.is_wanted(inst.into()) || self.is_defined(inst)) {
            return Ok(());
        }
        self.inst = inst;
        match *op {
            Op::Phi(_) => return Ok(()),
            Op::ExtractValue { aggregate, .. }
                if matches!(f.op_of(aggregate), Some(Op::Call(_))) =>
            {
                return Ok(());
            }
            Op::Call(ref call) if is_breakpoint(call) => self.emit(M::BREAKPOINT, &[]),
            Op::Call(_) if op.builtin() == Some(Builtin::Caught) => return Ok(()),
            Op::Call(ref call) => {
                self.out.calls_returns_twice |= call.attrs.flags.contains(FnFlags::RETURNS_TWICE);
                M::call(self, inst, call)?;
                if call.is_caught() {
                    self.note_catch(inst);
                }
            }
            Op::Return(value) => M::ret(self, &self.pieces(value)),
            Op::Jump(to) => self.jump(to),
            Op::Branch { if_true, if_false, .. } if if_true == if_false => self.jump(if_true),
            Op::Branch { condition, if_true, if_false } => {
                self.branch(condition, if_true, if_false)
            }
            Op::Switch { value, ref cases, .. } => {
                self.jump_through(value, cases.iter().map(|&(_, to)| to))
            }
            _ if f.type_of(inst) == Type::Void => self.effect(op),
            _ => {
                let result = self.result(op);
                self.define(inst, result);
            }
        }
        self.keep_tile(head);
        Ok(())
    }

    /// Selects an instruction that has no result, and is no call or branch.
    fn effect(&mut self, op: &Op) {
        match *op {
            Op::Store { value, address, access } => M::store(self, value, address, access),
            Op::Fence(ordering) => M::fence(self, ordering),
            Op::Intrinsic { which: Intrinsic::Barrier, .. } => {}
            Op::Intrinsic { which: Intrinsic::VaStart, ref args, .. } => M::va_start(self, args[0]),
            Op::Intrinsic { which: Intrinsic::StackRestore, ref args, .. } => {
                let saved = self.reg(args[0]);
                self.set_stack_pointer(saved);
            }
            Op::Intrinsic { which: Intrinsic::Trap, .. } | Op::Unreachable => {
                self.emit(M::TRAP, &[])
            }
            _ => unreachable!("legalization leaves no such `{}`", op.opcode()),
        }
    }

    /// Selects an instruction whose result is in one register.
    fn result(&mut self, op: &Op) -> VReg {
        match *op {
            Op::Alloca { ty, count, align } => self.alloca(ty, count, align),
            Op::Intrinsic { which: Intrinsic::StackSave, .. } => self.stack_pointer(),
            _ => match high_product(self.f, op) {
                Some((a, b, signed)) => M::high_product(self, a, b, signed),
                None => M::value(self, self.inst),
            },
        }
    }

    /// Puts the present tile, which started in `head`, before all that has been selected.
    fn keep_tile(&mut self, head: MBlock) {
        while let Some(block) = self.out.order.pop() {
            self.keep_insts(block);
            self.close(block);
        }
        self.keep_insts(head);
        self.current = head;
    }

    fn keep_insts(&mut self, block: MBlock) {
        while let Some(inst) = self.out[block].insts.pop() {
            // A tile may ask for a constant, and then have no use for it.
            if let (Kind::Constant | Kind::Copy, Some(&Operand::Reg { reg, .. })) =
                (inst.kind, inst.operands.first())
                && matches!(reg, Reg::Virtual(vreg) if !self.wanted[vreg])
            {
                continue;
            }
            if inst.kind == Kind::Leave {
                self.later_insts.clear();
            }
            inst.reads().for_each(|vreg| self.wanted[vreg] = true);
            self.later_insts.push(inst);
        }
    }

    /// Makes `block` of the instructions that have been kept since the last one.
    fn close(&mut self, block: MBlock) {
        self.out[block].insts.extend(self.later_insts.drain(..).rev());
        self.later_blocks.push(block);
        self.out[block].bias = self.bias.take();
        for (to, phi, value) in self.feeds.drain(..) {
            self.out[to].phis[phi].incoming.push((block, value));
        }
    }

    /// Tells the call that has just been selected for `inst` which clauses it has.
    fn note_catch(&mut self, inst: Inst) {
        let mut later = std::iter::successors(Some(inst), |&it| self.f.next(it));
        let question = later
            .find(|&it| self.f[it].builtin() == Some(Builtin::Caught))
            .map(|it| self.f.operands(it));
        let Some(&[_, slot, clauses]) = question.as_deref() else {
            unreachable!("the function is legal")
        };
        self.out.thrown = self.frame_address(slot);
        let call = self.out[self.current].insts.iter_mut().rfind(|inst| inst.kind == Kind::Call);
        call.expect("a caught call is never a jump")
            .operands
            .extend(number(clauses).map(Operand::Imm));
    }

    /// The pieces of a result, which `insertvalue`s put together if there are several.
    fn pieces(&self, mut result: Option<Value>) -> Vec<Value> {
        let mut pieces = Vec::new();
        while let Some(&Op::InsertValue { aggregate, element, .. }) =
            result.and_then(|value| self.f.op_of(value))
        {
            pieces.insert(0, element);
            result = Some(aggregate);
        }
        pieces.extend(result.filter(|&value| !self.f.type_of(value).is_aggregate()));
        pieces
    }

    fn block(&self, block: Block) -> MBlock {
        self.blocks[block].expect("every block has been made")
    }
}

/// The factors in `trunc (lshr (mul (ext a), (ext b)), 64)`, and whether they are signed. That is
/// all the `i128` that legalization leaves.
pub(crate) fn high_product(f: &Function, op: &Op) -> Option<(Value, Value, bool)> {
    let &Op::Cast(CastOp::Trunc, shifted, Type::I64) = op else { return None };
    let &Op::Binary(BinOp::LShr, product, _) = f.op_of(shifted)? else { return None };
    let &Op::Binary(BinOp::Mul, a, b) = f.op_of(product)? else { return None };
    let (&Op::Cast(how, a, _), &Op::Cast(_, b, _)) = (f.op_of(a)?, f.op_of(b)?) else {
        return None;
    };
    Some((a, b, how == CastOp::SExt))
}

fn is_breakpoint(call: &Call) -> bool {
    let intrinsic = call.callee.as_symbol().and_then(|name| CalledIntrinsic::of(name.as_str()));
    intrinsic == Some(CalledIntrinsic::DebugTrap)
}
