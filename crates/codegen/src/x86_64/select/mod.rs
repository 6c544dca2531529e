//! The tiles of x86-64.
//!
//! Those in these files are given, and are enough for any legal function. Wherever a pattern could
//! do better, they first ask the [`Tiles`] of the exercise `isel`.
//!
//! A narrow integer has rubbish in the rest of its register, so whatever would read that extends
//! it first. An `i1` is a byte that is 0 or 1.

mod arithmetic;
mod bits;
mod calls;
mod carries;
mod conditions;
mod floats;
mod lanes;
mod memory;
mod operands;
mod redundancy;
mod tiles;
mod vectors;

use whittle_ir::{
    Access, AtomicOrdering, BinOp, Call, CastOp, Const, Diagnostic, Inst, Intrinsic, Module, Op,
    Type, Value,
};

use super::convention::Convention;
use super::opcodes::*;
use super::registers::{ISA, RDX, RSP};
use crate::Legalized;
use crate::mir::{
    Address, Base, Class, Kind, MBlock, MFunction, MInst, Opcode, Operand, PReg, VReg,
};
use crate::select::Machine;
use calls::Interface;
pub use tiles::{Source, Sum, Tiler, Tiles};
pub use vectors::is_native as is_native_on_vectors;

pub fn select(
    legal: &Legalized,
    module: &Module,
    tiles: Tiles,
    convention: Convention,
    has_avx2: bool,
) -> Result<MFunction, Diagnostic> {
    let machine = X86 { tiles, has_avx2, interface: Interface::new(&legal.function, convention)? };
    let mut out = crate::select::select(legal, module, &ISA, machine)?;
    redundancy::remove(&mut out);
    Ok(out)
}

/// Whether legalization may leave `op`, whose first operand is a `ty`, as it is.
pub fn is_native(op: &Op, ty: Type) -> bool {
    use Intrinsic::*;
    let is_word = matches!(ty, Type::I32 | Type::I64);
    match *op {
        Op::FNeg(_) => true,
        Op::Intrinsic { which, ref args, .. } => match which {
            Sqrt | FAbs | CopySign => true,
            Abs | Ctlz | Cttz => is_word,
            SAddOverflow | SSubOverflow | SMulOverflow | UMulOverflow => is_word,
            Bswap => is_word || ty == Type::I16,
            // A rotate. `shld` is no faster than the shifts that it stands for.
            Fshl | Fshr => args[0] == args[1] && ty != Type::I1,
            _ => false,
        },
        _ => false,
    }
}

type Selector<'a> = crate::select::Selector<'a, X86>;

struct X86 {
    tiles: Tiles,
    has_avx2: bool,
    interface: Interface,
}

impl Machine for X86 {
    const STACK_POINTER: PReg = RSP;
    const TRAP: Opcode = UD2;
    const BREAKPOINT: Opcode = INT3;

    fn size(ty: Type) -> u8 {
        size(ty)
    }

    fn enter(s: &mut Selector) -> Result<(), Diagnostic> {
        s.receive_params()
    }

    fn constant(s: &mut Selector, constant: Const) -> VReg {
        s.constant(constant)
    }

    fn frame_address(s: &mut Selector, address: Address) -> VReg {
        s.lea(address)
    }

    fn value(s: &mut Selector, inst: Inst) -> VReg {
        let (op, ty, tile) = (&s.f[inst], s.f.type_of(inst), s.machine.tiles.value);
        if let Some(word) = s.on_words(op, ty) {
            return word;
        }
        let tiled = (Class::of(ty) == Class::Int).then(|| s.try_tile(|s| tile(s, inst.into())));
        tiled.flatten().unwrap_or_else(|| s.value(op, ty))
    }

    fn high_product(s: &mut Selector, a: Value, b: Value, signed: bool) -> VReg {
        s.full_product(a, b, signed);
        s.copy_of(Class::Int, RDX)
    }

    fn round_down(s: &mut Selector, address: VReg, align: u64) -> VReg {
        s.update(AND.sized(8), address, 8, Operand::Imm(-(align as i64)))
    }

    fn allocate(s: &mut Selector, count: VReg, each: VReg, align: u64) {
        let size = s.update(IMUL.sized(8), count, 8, Operand::read(each, 8));
        s.grow_stack(Operand::read(size, 8), align);
    }

    fn store(s: &mut Selector, value: Value, pointer: Value, access: Access) {
        let tile = s.machine.tiles.store;
        let is_offered = access.is_plain() && s.f.type_of(value).is_int();
        if !is_offered || s.try_tile(|s| tile(s, value, pointer)).is_none() {
            let address = s.address(pointer);
            s.store(value, address);
        }
        if let Some(ordering) = access.atomic {
            X86::fence(s, ordering);
        }
    }

    /// The processor keeps every weaker order by itself.
    fn fence(s: &mut Selector, ordering: AtomicOrdering) {
        if ordering == AtomicOrdering::SeqCst {
            s.emit(MFENCE, &[]);
        }
    }

    fn va_start(s: &mut Selector, list: Value) {
        s.va_start(list);
    }

    fn call(s: &mut Selector, inst: Inst, call: &Call) -> Result<(), Diagnostic> {
        s.call(inst, call)
    }

    fn ret(s: &mut Selector, pieces: &[Value]) {
        s.ret(pieces);
    }

    fn branch(s: &mut Selector, condition: Value, if_true: MBlock, if_false: MBlock) {
        s.branch_on(condition, if_true, if_false);
    }

    fn jump_through(s: &mut Selector, table: u32, index: Value) -> MInst {
        // As a constant, it might be made afresh for each of its two uses.
        let start =
            s.compute(LEA.sized(8), Type::Ptr, &[Address::from(Base::JumpTable(table)).into()]);
        let index = s.reg(index);
        let entry = Address { index: Some((index.into(), 4)), ..Address::at(start, 0) };
        let distance = s.compute(MOVSLQ, Type::I64, &[entry.into()]);
        let target = s.update(ADD.sized(8), distance, 8, Operand::read(start, 8));
        MInst::of_kind(Kind::Branch, JMP, &[Operand::read(target, 8)])
    }
}

impl Selector<'_> {
    /// Selects an instruction whose result, a `ty`, is in one register.
    fn value(&mut self, op: &Op, ty: Type) -> VReg {
        match *op {
            _ if ty.lanes().is_some() => self.vector(op, ty),
            Op::Binary(op, a, b) => self.binary(op, a, b, ty),
            Op::FBinary(op, a, b) => self.fbinary(op, a, b, ty),
            Op::FNeg(value) => self.negate(value, ty),
            Op::ICmp(..) | Op::FCmp(..) | Op::ExtractValue { .. } => self.comparison(op),
            Op::Cast(op @ (CastOp::ZExt | CastOp::SExt), value, _) => {
                self.extend(value, ty, op == CastOp::SExt)
            }
            Op::Cast(CastOp::Trunc, value, Type::I1) => {
                let whole = self.reg(value);
                self.update(AND.sized(4), whole, 4, Operand::Imm(1))
            }
            Op::Cast(CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr, value, _)
            | Op::Freeze(value) => self.reg(value),
            Op::Cast(CastOp::Bitcast, bits, _) if self.f.type_of(bits).lane() == Type::I1 => {
                self.gather_mask(bits)
            }
            Op::Cast(op, value, _) => self.convert(op, value, ty),
            Op::Select { condition, if_true, if_false } if Class::of(ty) == Class::Int => {
                self.choose(condition, if_true, if_false)
            }
            Op::Select { condition, if_true, if_false } => {
                self.choose_float(condition, if_true, if_false)
            }
            Op::Gep(ref gep) => self.binary(BinOp::Add, gep.base, gep.indices[0], ty),
            Op::Load { address, .. } => {
                let address = self.address(address);
                self.load(ty, address)
            }
            Op::ExtractElement { vector, index } => self.extract_half(vector, index),
            Op::Intrinsic { which, ref args, .. } if ty.is_int() => self.on_bits(which, args, ty),
            Op::Intrinsic { which, ref args, .. } => self.on_floats(which, args, ty),
            _ => unreachable!("legalization leaves no such `{}`", op.opcode()),
        }
    }
}

/// The bytes in a value of a legal type.
fn size(ty: Type) -> u8 {
    ty.store_size() as u8
}
