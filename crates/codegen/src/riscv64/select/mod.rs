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

use std::ops::RangeInclusive;

use whittle_ir::{BinOp, CastOp, Const, Diagnostic, Inst, Module, Op, Type, Value};

use super::opcodes::*;
use super::registers::{ISA, ROLES};
use crate::Legalized;
use crate::mir::{MFunction, Opcode, Operand, VReg};
use crate::risc::memory::in_order;
use crate::risc::select::Opcodes;
use crate::risc::{self, Risc, Roles, narrow};
use crate::select::NEAR;
use operands::{load_opcode, store_opcode};

pub fn select(legal: &Legalized, module: &Module) -> Result<MFunction, Diagnostic> {
    let mut out = crate::select::select(legal, module, &ISA, RiscV)?;
    risc::extensions::remove(&mut out, widths::result);
    Ok(out)
}

/// Whether legalization may leave `op`, whose first operand is a `ty`, as it is.
pub fn is_native(op: &Op, ty: Type) -> bool {
    match *op {
        Op::FNeg(_) | Op::Intrinsic { .. } => floats::stem(op).is_some(),
        Op::Cast(CastOp::UiToFp, ..) => matches!(ty, Type::I32 | Type::I64),
        Op::Cast(CastOp::FpToUi, _, to) => matches!(to, Type::I32 | Type::I64),
        _ => false,
    }
}

type Selector<'a> = crate::select::Selector<'a, RiscV>;

struct RiscV;

impl Risc for RiscV {
    const ROLES: Roles = ROLES;
    const OPCODES: Opcodes = Opcodes {
        trap: UNIMP,
        breakpoint: EBREAK,
        address: LA,
        switch: SWITCH,
        call: [JALR, CALL],
        tail_call: [JR, TAIL],
        high_product: [MULHU, MULH],
        multiply: MUL.on(Type::I64),
        subtract: SUB.on(Type::I64),
        and: AND,
    };
    const COMPARES_WORDS: bool = false;
    const SYMBOL_OFFSETS: RangeInclusive<i64> = -(NEAR as i64)..=NEAR as i64;

    fn register_size(_: Type) -> u8 {
        8
    }

    fn tile(s: &mut Selector, inst: Inst) -> VReg {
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
                let whole = s.source(value);
                s.int(ANDI, &[whole, Operand::Imm(1)])
            }
            Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr, value, _)
            | Op::Freeze(value) => s.reg(value),
            Op::Load { address, access, .. } => {
                let address = s.address(address);
                let opcode = load_opcode(ty, narrow::is_signed_load(s));
                in_order(s, access, |s| s.compute(opcode, ty, &[address.into()]))
            }
            ref op => s.on_floats(op, ty),
        }
    }

    fn plain_constant(s: &mut Selector, constant: Const) -> VReg {
        s.constant(constant)
    }

    fn source(s: &mut Selector, value: Value) -> Operand {
        s.source(value)
    }

    fn offset(s: &mut Selector, base: Value, bytes: Value) -> VReg {
        s.binary(BinOp::Add, base, bytes, Type::Ptr)
    }

    fn extend(s: &mut Selector, value: Value, signed: bool) -> VReg {
        s.extend(value, signed)
    }

    fn store_through(s: &mut Selector, value: Value, pointer: Value) {
        let (ty, source, address) = (s.f.type_of(value), s.source(value), s.address(pointer));
        s.emit(store_opcode(ty), &[source, address.into()]);
    }

    fn barrier(s: &mut Selector) {
        s.emit(FENCE, &[Operand::Keyword("rw"), Operand::Keyword("rw")]);
    }

    fn test(s: &mut Selector, condition: Value) -> (Opcode, Vec<Operand>) {
        let (holds, operands) = s.test(condition);
        (holds.branch(), operands.into())
    }
}
