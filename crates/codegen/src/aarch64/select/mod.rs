//! The tiles of AArch64.
//!
//! A narrow integer has rubbish in the rest of its register, so whatever would read that extends it
//! first, and the extensions that turn out to be needless are removed afterward. An `i1` is 0 or 1.

mod arithmetic;
mod calls;
mod conditions;
mod flags;
mod floats;
mod memory;
mod operands;
mod vectors;
mod widths;

use whittle_ir::{
    BinOp, Call, CastOp, Const, Diagnostic, Inst, Intrinsic, Module, Op, Type, Value,
};

use super::convention::Abi;
use super::opcodes::*;
use super::registers::{ISA, ROLES};
use crate::Legalized;
use crate::mir::{
    Address, Base, Class, Kind, MBlock, MFunction, MInst, Opcode, Operand, StackSlot, VReg,
};
use crate::risc::calls::Interface;
use crate::risc::memory::{alloca, in_order};
use crate::risc::{self, STACK_ALIGN, narrow};
use crate::select::Machine;
pub use vectors::is_native as is_native_on_vectors;

pub fn select(legal: &Legalized, module: &Module, abi: Abi) -> Result<MFunction, Diagnostic> {
    let machine = AArch64 { abi, interface: Interface::new(legal), save_area: None };
    let mut out = crate::select::select(&legal.function, module, &ISA, machine)?;
    risc::extensions::remove(&mut out, widths::result);
    flags::remove_comparisons(&mut out);
    super::merge::in_blocks(&mut out, super::merge::pairs);
    Ok(out)
}

/// Whether legalization may leave `op`, whose first operand is a `ty`, as it is.
pub fn is_native(op: &Op, ty: Type) -> bool {
    use Intrinsic::*;
    let is_word = |ty| matches!(ty, Type::I32 | Type::I64);
    match *op {
        Op::FNeg(_) => true,
        Op::Cast(CastOp::UiToFp, ..) => is_word(ty),
        Op::Cast(CastOp::FpToUi, _, to) => is_word(to),
        Op::Intrinsic { which: Abs | Ctlz | Cttz | Bswap | BitReverse, .. } => is_word(ty),
        Op::Intrinsic { which: Fshl | Fshr, ref args, .. } => {
            is_word(ty) && (args[0] == args[1] || args[2].as_int().is_some())
        }
        Op::Intrinsic { .. } => floats::opcode(op).is_some(),
        _ => false,
    }
}

type Selector<'a> = crate::select::Selector<'a, AArch64>;

struct AArch64 {
    abi: Abi,
    interface: Interface,
    /// Where a variadic function has saved the argument registers.
    save_area: Option<StackSlot>,
}

impl Machine for AArch64 {
    const STACK_ALIGN: u64 = STACK_ALIGN;
    const BREAKPOINT: Opcode = BREAKPOINT;

    fn enter(s: &mut Selector) -> Result<(), Diagnostic> {
        if s.f.signature().variadic && s.machine.abi == Abi::Standard {
            s.save_argument_registers();
        }
        risc::calls::enter(s)
    }

    fn constant(s: &mut Selector, constant: Const) -> VReg {
        s.constant(constant)
    }

    fn frame_address(s: &mut Selector, address: Address) -> VReg {
        s.address_of(address)
    }

    fn value(s: &mut Selector, inst: Inst) -> VReg {
        let ty = s.f.type_of(inst);
        match s.f[inst] {
            ref op if ty.lanes().is_some() => s.vector(op, ty),
            _ if s.comes_from_flags(inst.into()) => {
                let condition = s.condition(inst.into());
                s.compute(CSET, Type::I32, &[condition.into()])
            }
            Op::Binary(op, a, b) => s.binary(op, a, b, ty),
            Op::Gep(ref gep) => s.binary(BinOp::Add, gep.base, gep.indices[0], ty),
            Op::Select { condition, if_true, if_false } => s.choose(condition, if_true, if_false),
            Op::Cast(op @ (CastOp::ZExt | CastOp::SExt), value, _) => {
                s.extend(value, ty, op == CastOp::SExt)
            }
            Op::Cast(CastOp::Trunc, value, Type::I1) => {
                let whole = Operand::read(s.reg(value), 4);
                s.compute(AND, ty, &[whole, Operand::Imm(1)])
            }
            Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr, value, _)
            | Op::Freeze(value) => s.reg(value),
            Op::Alloca { ty, count, align } => alloca(s, ty, count, align),
            Op::Load { address, access, .. } => {
                let signed = narrow::is_signed_load(s);
                in_order(s, access, |s| s.load(ty, address, signed))
            }
            Op::ExtractElement { vector, index } => s.extract_lane(vector, index),
            Op::Intrinsic { which: Intrinsic::StackSave, .. } => s.copy_of(Class::Int, ROLES.stack),
            Op::Intrinsic { which, ref args, .. } if s.f.type_of(args[0]).is_int() => {
                s.on_bits(which, args, ty)
            }
            ref op => s.on_floats(op, ty),
        }
    }

    fn high_product(s: &mut Selector, a: Value, b: Value, signed: bool) -> VReg {
        let operands = [s.read(a), s.read(b)];
        s.compute(if signed { SMULH } else { UMULH }, Type::I64, &operands)
    }

    fn effect(s: &mut Selector, inst: Inst) {
        risc::memory::effect(s, inst);
    }

    fn call(s: &mut Selector, inst: Inst, call: &Call) -> Result<(), Diagnostic> {
        risc::calls::call(s, inst, call)
    }

    fn ret(s: &mut Selector, pieces: &[Value]) {
        risc::calls::ret(s, pieces);
    }

    fn first_value(s: &mut Selector, phi: Inst, value: Value) -> VReg {
        narrow::first_value(s, phi, value)
    }

    fn branch(s: &mut Selector, condition: Value, if_true: MBlock, if_false: MBlock) {
        let (opcode, mut operands) = s.test(condition);
        operands.push(Operand::Block(if_true));
        s.push(MInst::of_kind(Kind::Branch, opcode, &operands));
        s.push(super::jump(if_false));
    }

    fn jump_through(s: &mut Selector, table: u32, index: Value) -> MInst {
        let start = Operand::read(s.address_of(Base::JumpTable(table).into()), 8);
        MInst::of_kind(Kind::Branch, SWITCH, &[start, s.read(index)])
    }
}

/// How many bytes of a register the instructions for a legal type work on.
fn size(ty: Type) -> u8 {
    (ty.store_size() as u8).max(4)
}
