//! From constants to scalars and bytes, and back.

use whittle_ir::{CastOp, Const, Flags, GepStep, Int, Op, Type, Value};

use super::Program;
use crate::memory::{Contents, Kind};
use crate::ops::{self, Context, Mode, first_poison, float, int};
use crate::scalar::{Scalar, lane_width, regroup, signed};
use crate::stop::Origin;

impl Program<'_> {
    /// The scalars of a constant.
    pub fn evaluate(&self, constant: Const) -> Vec<Scalar> {
        match constant {
            Const::Int(int) => vec![Scalar::new(int.unsigned())],
            Const::Float(float) => vec![float.to_bits().into()],
            Const::Address(name, offset) => {
                vec![self.address(name).wrapping_add_signed(offset).into()]
            }
            Const::Null | Const::Zero(_) => vec![Scalar::new(0); constant.ty().scalar_count()],
            Const::Poison(ty) => vec![Scalar::poison(Origin::CONSTANT); ty.scalar_count()],
            Const::Undef(ty) => ty.scalar_types().map(lane_width).map(Scalar::undef).collect(),
            Const::Bytes(bytes) => bytes.iter().map(|&byte| Scalar::new(byte.into())).collect(),
            Const::Aggregate(whole) => {
                whole.elements.iter().flat_map(|&part| self.evaluate(part)).collect()
            }
            Const::Expr(op) => self.evaluate_expression(&op, constant.ty()),
        }
    }

    fn evaluate_expression(&self, op: &Op, ty: Type) -> Vec<Scalar> {
        let cx = Context { mode: Mode::Checked, here: Origin::CONSTANT };
        let constant = |value: Value| value.as_const().expect("an expression holds only constants");
        let width = |value| lane_width(constant(value).ty());
        let operands: Vec<_> = op.operands().map(|value| self.evaluate(constant(value))).collect();
        if let Op::Cast(CastOp::Bitcast, value, _) = *op {
            return regroup(&operands[0], width(value), lane_width(ty));
        }
        let none = Flags::empty();
        let lane = |lane: usize| {
            // A scalar operand goes with every lane.
            let args: Vec<Scalar> =
                operands.iter().map(|lanes| lanes[lane % lanes.len()]).collect();
            match *op {
                Op::Binary(op, a, _) => int::binary(op, none, width(a), &args[0], &args[1], cx),
                Op::FBinary(op, a, _) => float::binary(op, none, width(a), args[0], args[1], cx),
                Op::FNeg(a) => float::negate(none, width(a), args[0], cx),
                Op::ICmp(test, a, _) => int::compare(test, none, width(a), &args[0], &args[1], cx),
                Op::FCmp(test, a, _) => float::compare(test, none, width(a), args[0], args[1], cx),
                Op::Cast(op, a, _) => ops::cast(op, none, width(a), lane_width(ty), &args[0], cx),
                Op::Select { .. } => ops::select(&args[0], &args[1], &args[2], cx),
                Op::Gep(ref gep) => first_poison(&args).unwrap_or_else(|| {
                    let offsets = gep.steps().zip(&args[1..]).map(|(step, arg)| match step {
                        GepStep::Field(bytes) => bytes,
                        GepStep::Element { index, stride } => {
                            stride.wrapping_mul(signed(arg.bits, width(index)) as u64)
                        }
                    });
                    offsets.fold(args[0].bits as u64, u64::wrapping_add).into()
                }),
                _ => unreachable!("`{}` is not a constant expression", op.opcode()),
            }
        };
        (0..ty.scalar_count()).map(lane).collect()
    }

    /// Whether `constant` computes with the address of an object that is not shared.
    pub(super) fn depends_on_layout(&self, constant: Const) -> bool {
        let (mut computes, mut private) = (false, false);
        constant.walk(&mut |part| match part {
            Const::Expr(op) => {
                computes |= matches!(*op, Op::Cast(CastOp::PtrToInt, ..) | Op::ICmp(..))
            }
            Const::Address(name, _) => {
                private |= self.image.slot_at(self.address(name)) >= Some(self.shared_slots);
            }
            _ => {}
        });
        computes && private
    }

    /// Writes an initializer over bytes that are zero.
    pub(super) fn write_constant(&self, contents: &mut Contents, offset: usize, constant: Const) {
        let ty = constant.ty();
        let whole = offset..offset + ty.store_size() as usize;
        match constant {
            Const::Zero(_) => {}
            Const::Undef(_) => contents.fill(whole, &Scalar::undef(8)),
            Const::Poison(_) => contents.fill(whole, &Scalar::poison(Origin::CONSTANT)),
            Const::Bytes(bytes) => contents.write_bytes(offset, &bytes),
            Const::Aggregate(whole) if ty.is_aggregate() => {
                for (&part, index) in whole.elements.iter().zip(0..) {
                    self.write_constant(contents, offset + ty.element_offset(index) as usize, part);
                }
            }
            _ => contents.write_value(offset, ty, &self.evaluate(constant)),
        }
    }

    /// The constant of type `ty` that the next of `scalars` make. A scalar with any undefined bit
    /// is `undef`.
    pub fn to_constant(&self, ty: Type, scalars: &mut dyn Iterator<Item = Scalar>) -> Const {
        if !ty.is_scalar() {
            let elements = (0..).map_while(|index| ty.element(index));
            return Const::aggregate(
                ty,
                elements.map(|ty| self.to_constant(ty, scalars)).collect(),
            );
        }
        let value = scalars.next().expect("a value has a scalar for each of its parts");
        match ty {
            _ if value.is_poison() => Const::Poison(ty),
            _ if value.undef != 0 => Const::Undef(ty),
            Type::Int(width) => Int::new(width, value.bits).into(),
            Type::Float => f32::from_bits(value.bits as u32).into(),
            Type::Double => f64::from_bits(value.bits as u64).into(),
            _ => self.pointer_constant(value.bits as u64),
        }
    }

    fn pointer_constant(&self, address: u64) -> Const {
        match self.image.object_at(address).map(|object| (object.kind, object.base)) {
            Some((Kind::Global(name) | Kind::Missing(name) | Kind::Function(name, _), base)) => {
                Const::Address(name, address.wrapping_sub(base) as i64)
            }
            _ if address == 0 => Const::Null,
            _ => Const::expr(Op::Cast(
                CastOp::IntToPtr,
                Int::new(64, address.into()).into(),
                Type::Ptr,
            )),
        }
    }

    /// The address that the entry of a relative lookup table at `entry` was made from.
    pub fn relative_target(&self, entry: u64) -> Option<u64> {
        let table = self.image.object_at(entry)?;
        let Kind::Global(name) = table.kind else { return None };
        let element =
            self.module.globals.get(&name)?.init?.element(entry.checked_sub(table.base)? / 4)?;
        let mut target = None;
        element.walk(&mut |part| {
            if let Const::Address(name, offset) = part {
                target.get_or_insert(self.address(name).wrapping_add_signed(offset));
            }
        });
        target
    }
}
