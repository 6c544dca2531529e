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

use std::ops::RangeInclusive;

use whittle_ir::{BinOp, CastOp, Const, Diagnostic, Inst, Intrinsic, Module, Op, Type, Value};

use super::convention::Abi;
use super::opcodes::*;
use super::registers::{ISA, ROLES};
use crate::Legalized;
use crate::mir::{MFunction, Opcode, Operand, StackSlot, VReg};
use crate::risc::memory::in_order;
use crate::risc::peephole::RELOCATED;
use crate::risc::select::Opcodes;
use crate::risc::{self, Risc, Roles, narrow};
pub use vectors::is_native as is_native_on_vectors;

pub fn select(legal: &Legalized, module: &Module, abi: Abi) -> Result<MFunction, Diagnostic> {
    let machine = AArch64 { abi, save_area: None };
    let mut out = crate::select::select(legal, module, &ISA, machine)?;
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
    /// Where a variadic function has saved the argument registers.
    save_area: Option<StackSlot>,
}

impl Risc for AArch64 {
    const ROLES: Roles = ROLES;
    const OPCODES: Opcodes = Opcodes {
        trap: BRK,
        breakpoint: BREAKPOINT,
        address: ADR,
        switch: SWITCH,
        call: [BLR, BL],
        tail_call: [BR, B],
        high_product: [UMULH, SMULH],
        multiply: MUL,
        subtract: SUB,
        and: AND,
    };
    const COMPARES_WORDS: bool = true;
    const SYMBOL_OFFSETS: RangeInclusive<i64> = 0..=RELOCATED - 1;

    fn register_size(ty: Type) -> u8 {
        size(ty)
    }

    fn tile(s: &mut Selector, inst: Inst) -> VReg {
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
            Op::Load { address, access, .. } => {
                let signed = narrow::is_signed_load(s);
                in_order(s, access, |s| s.load(ty, address, signed))
            }
            Op::ExtractElement { vector, index } => s.extract_lane(vector, index),
            Op::Intrinsic { which, ref args, .. } if s.f.type_of(args[0]).is_int() => {
                s.on_bits(which, args, ty)
            }
            ref op => s.on_floats(op, ty),
        }
    }

    fn plain_constant(s: &mut Selector, constant: Const) -> VReg {
        s.constant(constant)
    }

    fn source(s: &mut Selector, value: Value) -> Operand {
        s.read(value)
    }

    fn offset(s: &mut Selector, base: Value, bytes: Value) -> VReg {
        s.binary(BinOp::Add, base, bytes, Type::Ptr)
    }

    fn extend(s: &mut Selector, value: Value, signed: bool) -> VReg {
        s.extend(value, Type::I64, signed)
    }

    fn store_through(s: &mut Selector, value: Value, pointer: Value) {
        s.store(value, pointer);
    }

    fn barrier(s: &mut Selector) {
        s.emit(DMB, &[Operand::Keyword("ish")]);
    }

    fn test(s: &mut Selector, condition: Value) -> (Opcode, Vec<Operand>) {
        let (bit, is_negated) = s.plain_bit(condition);
        let (opcode, operands) = s.test(bit);
        (opcode.negated().filter(|_| is_negated).unwrap_or(opcode), operands)
    }
}

/// How many bytes of a register the instructions for a legal type work on.
fn size(ty: Type) -> u8 {
    (ty.store_size() as u8).max(4)
}
