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
mod survey;
mod values;
pub(crate) mod vectors;

use std::mem;

use whittle_ir::{
    BinOp, Block, Builtin, Call, CalledIntrinsic, CastOp, Const, Diagnostic, Function, Inst,
    Module, Name, Op, OrderedMap, Param, Table, Type, Value,
};

use crate::legalize::{has_effects, walk};
use crate::mir::common::UNWOUND;
use crate::mir::{Address, Class, Isa, Kind, MBlock, MFunction, MInst, Opcode, Operand, Reg, VReg};
use survey::Survey;
use values::Location;
pub(crate) use values::{NEAR, number};

/// The tiles of one machine, and whatever they keep while a function is selected.
///
/// A tile [pushes](Selector::push) its instructions in the order in which they run. One that needs
/// blocks of its own appends them to `out.order`, and leaves `current` at the last.
pub(crate) trait Machine: Sized {
    /// The best alignment that a stack slot can have.
    const STACK_ALIGN: u64;

    /// The instruction that stops for a debugger, and can be resumed.
    const BREAKPOINT: Opcode;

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

    /// Selects a store, a fence, an intrinsic without a result, or `unreachable`.
    fn effect(s: &mut Selector<Self>, inst: Inst);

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

/// Machine instructions for `f`, a legal function of `module`.
pub(crate) fn select<M: Machine>(
    f: &Function,
    module: &Module,
    isa: &'static Isa,
    machine: M,
) -> Result<MFunction, Diagnostic> {
    let order = f.blocks();
    let mut out = MFunction::new(f.name(), f.span, isa);
    let mut blocks = Table::new();
    for &block in &order {
        blocks[block] = Some(out.new_block(f.block_name(block)));
    }
    let mut s = Selector {
        f,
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

impl<'a, M: Machine> Selector<'a, M> {
    /// Adds an instruction to the present tile.
    pub fn push(&mut self, inst: MInst) {
        self.out[self.current].insts.push(inst);
    }

    /// Adds a [`Kind::Plain`] instruction to the present tile.
    pub fn emit(&mut self, opcode: Opcode, operands: &[Operand]) {
        self.push(MInst::new(opcode, operands));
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
            Op::Call(ref call) if is_breakpoint(call) => self.push(MInst::new(M::BREAKPOINT, &[])),
            Op::Call(_) if op.builtin() == Some(Builtin::Caught) => return Ok(()),
            Op::Call(ref call) => {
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
            _ if f.type_of(inst) == Type::Void => M::effect(self, inst),
            _ => {
                let result = match high_product(f, op) {
                    Some((a, b, signed)) => M::high_product(self, a, b, signed),
                    None => M::value(self, inst),
                };
                self.define(inst, result);
            }
        }
        self.keep_tile(head);
        Ok(())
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

    fn jump(&mut self, to: Block) {
        self.feed_phis(to);
        self.push((self.out.isa.jump)(self.block(to)));
    }

    fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) {
        let chance = bias::chance(self.f, &self.survey, self.inst);
        let is_rare = |way: bool| chance.is_some_and(|chance| bias::is_rare(chance, way));
        let edges = [(if_false, is_rare(false)), (if_true, is_rare(true))];
        let landings = edges.map(|(to, is_rare)| {
            // The constants for a way that is seldom taken are not made on every pass.
            let leaves = self.survey.loop_of[to] != self.survey.loop_of[self.f.block_of(self.inst)];
            ((is_rare || leaves) && self.feeds_constants(to)).then(|| self.landing(to))
        });
        let [if_false, if_true] = [0, 1].map(|way| {
            landings[way].unwrap_or_else(|| {
                self.feed_phis(edges[way].0);
                self.block(edges[way].0)
            })
        });
        if self.f.op_of(condition).and_then(Op::builtin) == Some(Builtin::Caught) {
            self.push(MInst::of_kind(Kind::Branch, UNWOUND, &[Operand::Block(if_true)]));
            self.push((self.out.isa.jump)(if_false));
        } else {
            M::branch(self, condition, if_true, if_false);
        }
        let first = &self.out[self.current].branches()[0];
        let is_inverted = first.targets().any(|target| target != if_true);
        self.bias = chance.map(|chance| if is_inverted { 1.0 - chance } else { chance });
    }

    /// Each target gets a landing block, so that no edge of a table ever has to be split.
    fn jump_through(&mut self, index: Value, entries: impl DoubleEndedIterator<Item = Block>) {
        let mut landings = OrderedMap::default();
        let entries =
            entries.rev().map(|to| *landings.entry(to).or_insert_with(|| self.landing(to)));
        let entries: Vec<Operand> = entries.map(Operand::Block).collect();
        let mut branch = M::jump_through(self, self.tables, index);
        branch.operands.push(Operand::JumpTable(self.tables));
        branch.operands.extend(entries.into_iter().rev());
        self.push(branch);
        self.tables += 1;
    }

    /// A new block, on an edge of the present terminator, that goes on to `to`.
    fn landing(&mut self, to: Block) -> MBlock {
        let landing = self.out.new_block(Name::None);
        let from = mem::replace(&mut self.current, landing);
        self.jump(to);
        self.keep_insts(landing);
        self.close(landing);
        self.current = from;
        landing
    }

    fn feeds_constants(&self, to: Block) -> bool {
        self.fed_values(to).any(|value| value.as_const().is_some())
    }

    /// Gives the phis of `to` what they take along the edge from the current block.
    fn feed_phis(&mut self, to: Block) {
        let from = self.f.block_of(self.inst);
        let enters = self.survey.loop_of[to] == Some(to) && self.survey.enters_loop(from, to);
        for (index, (phi, value)) in walk(self.f, to).zip(self.fed_values(to)).enumerate() {
            let vreg = if enters { M::first_value(self, phi, value) } else { self.reg(value) };
            self.wanted[vreg] = true;
            self.feeds.push((self.block(to), index, vreg));
        }
    }

    fn fed_values(&self, to: Block) -> impl Iterator<Item = Value> + use<'a, M> {
        let (f, from) = (self.f, self.f.block_of(self.inst));
        walk(f, to).map_while(move |inst| match &f[inst] {
            Op::Phi(phi) => phi.value_from(from),
            _ => None,
        })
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
