//! The tiles of RISC-V.
//!
//! A narrow integer has rubbish in the rest of its register, so whatever would read that extends it
//! first, and the extensions that turn out to be needless are removed afterward. An `i1` is 0 or 1.

mod arithmetic;
mod calls;
mod conditions;
mod floats;
mod operands;
mod widths;

use whittle_ir::{
    BinOp, Call, CastOp, Const, Diagnostic, Inst, Intrinsic, Module, Op, Type, Value,
};

use super::opcodes::*;
use super::registers::{ISA, ROLES};
use crate::Legalized;
use crate::mir::{Address, Base, Class, Kind, MBlock, MFunction, MInst, Opcode, Operand, VReg};
use crate::risc::calls::Interface;
use crate::risc::memory::{alloca, in_order};
use crate::risc::{self, STACK_ALIGN, narrow};
use crate::select::Machine;

pub fn select(legal: &Legalized, module: &Module) -> Result<MFunction, Diagnostic> {
    let machine = RiscV { interface: Interface::new(legal) };
    let mut out = crate::select::select(&legal.function, module, &ISA, machine)?;
    risc::extensions::remove(&mut out, widths::result);
    Ok(out)
}

/// Whether legalization may leave `op`, whose first operand is a `ty`, as it is.
pub fn is_native(op: &Op, ty: Type) -> bool {
    use Intrinsic::*;
    match *op {
        Op::FNeg(_)
        | Op::Intrinsic {
            which: Sqrt | FAbs | CopySign | Fma | FMulAdd | MinNum | MaxNum, ..
        } => true,
        Op::Cast(CastOp::UiToFp, ..) => matches!(ty, Type::I32 | Type::I64),
        Op::Cast(CastOp::FpToUi, _, to) => matches!(to, Type::I32 | Type::I64),
        _ => false,
    }
}

type Selector<'a> = crate::select::Selector<'a, RiscV>;

struct RiscV {
    interface: Interface,
}

impl Machine for RiscV {
    const STACK_ALIGN: u64 = STACK_ALIGN;
    const BREAKPOINT: Opcode = EBREAK;

    fn enter(s: &mut Selector) -> Result<(), Diagnostic> {
        if s.f.signature().variadic {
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
            Op::Binary(op, a, b) => s.binary(op, a, b, ty),
            Op::Gep(ref gep) => s.binary(BinOp::Add, gep.base, gep.indices[0], ty),
            Op::ICmp(test, a, b) => s.compare(test, a, b),
            Op::FCmp(test, a, b) => s.compare_floats(test, a, b),
            Op::Select { condition, if_true, if_false } => s.choose(condition, if_true, if_false),
            Op::Cast(op @ (CastOp::ZExt | CastOp::SExt), value, _) => {
                s.extend(value, op == CastOp::SExt)
            }
            Op::Cast(CastOp::Trunc, value, Type::I1) => {
                let whole = s.read(value);
                s.compute(ANDI, &[whole, Operand::Imm(1)])
            }
            Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr, value, _)
            | Op::Freeze(value) => s.reg(value),
            Op::Alloca { ty, count, align } => alloca(s, ty, count, align),
            Op::Load { address, access, .. } => {
                let address = s.address(address);
                let opcode = operands::load_opcode(ty, narrow::is_signed_load(s));
                in_order(s, access, |s| {
                    s.make(Kind::Plain, Class::of(ty), opcode, &[address.into()])
                })
            }
            Op::Intrinsic { which: Intrinsic::StackSave, .. } => s.copy_of(Class::Int, ROLES.stack),
            ref op => s.on_floats(op, ty),
        }
    }

    fn high_product(s: &mut Selector, a: Value, b: Value, signed: bool) -> VReg {
        let operands = [s.read(a), s.read(b)];
        s.compute(if signed { MULH } else { MULHU }, &operands)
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
        let (holds, [a, b]) = s.test(condition);
        s.push(MInst::of_kind(Kind::Branch, holds.branch(), &[a, b, Operand::Block(if_true)]));
        s.push(super::jump(if_false));
    }

    fn jump_through(s: &mut Selector, table: u32, index: Value) -> MInst {
        let start = Operand::read(s.address_of(Base::JumpTable(table).into()), 8);
        MInst::of_kind(Kind::Branch, SWITCH, &[start, s.read(index)])
    }
}
