//! Instruction selection: a few machine instructions for each instruction of a legal function.
//!
//! A narrow integer has rubbish in the rest of its register, so whatever would read that extends
//! it first. An `i1` is a byte that is 0 or 1.

mod arithmetic;
mod calls;
mod conditions;
mod memory;
mod operands;

use whittle_ir::{
    AtomicOrdering, Block, Diagnostic, Function, Inst, Intrinsic, Module, Op, Param, Table, Type,
    Value,
};

use super::convention::{Arguments, class_of, place_arguments};
use super::jump;
use super::registers::{ISA, RSP};
use crate::mir::{Address, Class, MBlock, MFunction, MInst, MPhi, Operand, StackSlot, VReg};

pub fn select(f: &Function, module: &Module) -> Result<MFunction, Diagnostic> {
    let mut out = MFunction::new(f.name(), f.span, &ISA);
    out.reserved.insert(super::registers::RBP);
    let order = f.blocks();
    let mut blocks: Table<Block, Option<MBlock>> = Table::new();
    let mut insts = Table::new();
    for &block in &order {
        let copy = *blocks[block].insert(out.new_block(f.block_name(block)));
        for phi in f.phis(block) {
            let result = out.new_vreg(class_of(f.type_of(phi)));
            out[copy].phis.push(MPhi { result, incoming: Vec::new() });
            insts[phi] = Some(Location::Reg(result));
        }
    }
    let mut selector = Selector {
        f,
        module,
        current: blocks[f.entry()].expect("a definition has an entry"),
        out,
        next: None,
        blocks,
        insts,
        params: Table::new(),
        incoming: place_arguments(&f.signature().params),
        save_area: None,
    };

    // Legalization has put the blocks in an order in which a value is met before its uses.
    for (index, &block) in order.iter().enumerate() {
        selector.current = selector.block(block);
        selector.out.order.push(selector.current);
        selector.next = order.get(index + 1).copied();
        if index == 0 {
            selector.receive_params()?;
        }
        for inst in f.insts_in(block) {
            selector.inst(inst)?;
        }
    }
    Ok(selector.out)
}

struct Selector<'a> {
    f: &'a Function,
    module: &'a Module,
    out: MFunction,
    current: MBlock,
    /// The block that follows the current one, and so needs no jump.
    next: Option<Block>,
    blocks: Table<Block, Option<MBlock>>,
    insts: Table<Inst, Option<Location>>,
    params: Table<Param, Option<Location>>,
    /// Where the function's own arguments are.
    incoming: Arguments,
    /// Where a variadic function has saved the argument registers.
    save_area: Option<StackSlot>,
}

/// How a value can be had.
#[derive(Clone, Copy)]
enum Location {
    Reg(VReg),
    /// It is this address, which each use works out for itself, most of them for free.
    Address(Address),
}

impl Selector<'_> {
    fn inst(&mut self, inst: Inst) -> Result<(), Diagnostic> {
        let f = self.f;
        let ty = f.type_of(inst);
        let location = match f[inst] {
            Op::Alloca { ty, count, align } => Some(self.alloca(inst, ty, count, align)),
            Op::Gep(ref gep) => Some(self.gep(gep.base, gep.indices[0])),
            Op::Call(ref call) => self.call(inst, call)?.map(Location::Reg),
            // The call or the `ret` that these belong to deals with them.
            Op::Phi(_) | Op::ExtractValue { .. } | Op::InsertValue { .. } => None,
            Op::ICmp(..) | Op::FCmp(..) if self.is_fused(inst) => None,
            ref op if ty != Type::Void => Some(Location::Reg(self.value(op, ty))),
            ref op => {
                self.effect(inst, op);
                None
            }
        };
        if location.is_some() {
            self.insts[inst] = location;
        }
        Ok(())
    }

    /// Selects an instruction whose result is in one register.
    fn value(&mut self, op: &Op, ty: Type) -> VReg {
        match *op {
            Op::Binary(op, a, b) => self.binary(op, a, b, ty),
            Op::FBinary(op, a, b) => self.fbinary(op, a, b, ty),
            Op::ICmp(..) | Op::FCmp(..) => self.comparison(op),
            Op::Cast(op, value, _) => self.cast(op, value, ty),
            Op::Select { condition, if_true, if_false } => {
                self.choose(condition, if_true, if_false)
            }
            Op::Freeze(value) => self.reg(value),
            Op::Load { address, .. } => {
                let address = self.address(address);
                self.load(ty, address)
            }
            Op::ExtractElement { vector, index } => self.extract_half(vector, index),
            Op::InsertElement { vector, element, index } => {
                self.insert_half(vector, element, index)
            }
            Op::Intrinsic { which: Intrinsic::Sqrt, ref args, .. } => self.square_root(args[0], ty),
            Op::Intrinsic { which: Intrinsic::StackSave, .. } => self.copy_of(Class::Int, RSP),
            _ => unreachable!("legalization leaves no such `{}`", op.opcode()),
        }
    }

    /// Selects an instruction that has no result.
    fn effect(&mut self, inst: Inst, op: &Op) {
        if op.is_terminator() {
            self.feed_phis(self.f.block_of(inst));
        }
        match *op {
            Op::Store { value, address, access } => {
                let address = self.address(address);
                self.store(value, address);
                if access.atomic == Some(AtomicOrdering::SeqCst) {
                    self.emit("mfence", &[]);
                }
            }
            // The processor keeps every weaker order by itself.
            Op::Fence(AtomicOrdering::SeqCst) => self.emit("mfence", &[]),
            Op::Fence(_) | Op::Intrinsic { which: Intrinsic::Barrier, .. } => {}
            Op::Intrinsic { which: Intrinsic::VaStart, ref args, .. } => self.va_start(args[0]),
            Op::Intrinsic { which: Intrinsic::StackRestore, ref args, .. } => {
                let saved = self.reg(args[0]);
                self.push(MInst::copy(Class::Int, RSP, saved));
            }
            Op::Intrinsic { which: Intrinsic::Trap, .. } | Op::Unreachable => self.emit("ud2", &[]),
            Op::Return(value) => self.ret(value),
            Op::Jump(to) => self.push(jump(self.block(to))),
            Op::Branch { condition, if_true, if_false } => {
                self.branch(condition, if_true, if_false)
            }
            _ => unreachable!("legalization leaves no such `{}`", op.opcode()),
        }
    }

    fn feed_phis(&mut self, from: Block) {
        let f = self.f;
        for to in f.successors(from) {
            for (index, inst) in f.phis(to).into_iter().enumerate() {
                let Op::Phi(phi) = &f[inst] else { continue };
                let value = self.reg(phi.value_from(from).expect("the function is verified"));
                let to = self.block(to);
                self.out[to].phis[index].incoming.push((self.current, value));
            }
        }
    }

    fn block(&self, block: Block) -> MBlock {
        self.blocks[block].expect("every block has been made")
    }

    fn size_of(&self, value: Value) -> u8 {
        size(self.f.type_of(value))
    }

    fn push(&mut self, inst: MInst) {
        self.out[self.current].insts.push(inst);
    }

    fn emit(&mut self, opcode: &'static str, operands: &[Operand]) {
        self.push(MInst::new(opcode, operands));
    }
}

/// The bytes in a value of a legal type.
fn size(ty: Type) -> u8 {
    ty.store_size() as u8
}
