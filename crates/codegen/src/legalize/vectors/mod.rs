//! Operations on vectors that stay in vector registers.
//!
//! A vector is held as [`parts`] that each fill a register, and an operation is done
//! [on each](registers). Where the target has no way to do one, these functions give `None`. It is
//! then done lane by lane, and whatever they had emitted is unused and erased.

mod parts;
mod registers;

use smallvec::smallvec;
use whittle_ir::{Access, BinOp, CastOp, Flags, Inst, Intrinsic, Op, Type, Value};

use super::operations::reduction_step;
use super::{Legalizer, Scalar, Scalars, memory};
use parts::{SMALLEST, two_words};
pub(super) use parts::{Vector, is_whole, part_types};
pub(crate) use registers::distance;

impl<'c> Legalizer<'c> {
    /// What holds the result of `op`, a `ty`, if it can be computed a register at a time. `inst`
    /// is the instruction, unless `op` is a constant expression.
    pub fn on_vectors(&mut self, op: &Op, ty: Type, inst: Option<Inst>) -> Option<Scalars<'c>> {
        let first = self.f.type_of(op.operand(0)?);
        let is_data = |ty: Type| self.is_whole(ty) && ty.lane() != Type::I1;
        let result = match *op {
            Op::Store { value, address, access } if is_data(first) => {
                store(&self.vector(value), self.scalar(address), access);
                return Some(Scalars::new());
            }
            Op::Intrinsic { which, ref args, .. } if ty.is_scalar() => {
                let flags = inst.map(|inst| self.f.flags(inst)).unwrap_or_default();
                return Some(smallvec![self.reduce(which, args, flags)?]);
            }
            // One bit from each byte of a mask.
            Op::Cast(CastOp::Bitcast, value, Type::I16)
                if first == Type::vector(16, Type::I1) && self.is_whole(first) =>
            {
                let bytes = Type::vector(16, Type::I8);
                (self.code.rules.is_native_on_vectors)(op, bytes).then_some(())?;
                let mask = self.mask(value, Type::I8)?.parts[0].value();
                let bits = self.code.emit(Op::Cast(CastOp::Trunc, mask, first));
                return Some(smallvec![self.code.compute(ty, Op::Cast(CastOp::Bitcast, bits, ty))]);
            }
            _ if !self.is_whole(ty) => return None,
            Op::Load { address, access, .. } if is_data(ty) => {
                let widens = |user: &Inst| matches!(self.f[*user], Op::Cast(_, _, to) if to.bits() > ty.bits());
                let is_widened = inst.is_some_and(|inst| self.f.users(inst).iter().all(widens));
                load(ty, self.scalar(address), access, is_widened)
            }
            Op::Shuffle { left, ref mask, .. } if mask.iter().all(|at| at.unwrap_or(0) == 0) => {
                Vector::splat(self.scalars(left)[0], ty)
            }
            Op::Select { condition, if_true, if_false } => {
                self.select(condition, if_true, if_false)?
            }
            _ if !self.is_whole(first) => return None,
            // Every second lane is the low half of a lane of twice the width, and so on.
            Op::Shuffle { left, ref mask, .. } => {
                let step = first.element_count() / ty.element_count();
                let (bits, count) = (ty.lane().bits() as u32, ty.element_count());
                let is_regular = (0..).zip(mask).all(|(at, &it)| it == Some(at * step as u32));
                let wide = Type::Int(bits * step as u32);
                (is_regular && is_data(ty) && step > 1 && wide.bits() <= 64).then_some(())?;
                let parts = self.vector(left).map(|part| part.with_lanes(wide)).parts;
                let kept = Vector { count, parts }.resize(CastOp::Trunc, Type::Int(bits))?;
                kept.map(|part| part.with_lanes(ty.lane()))
            }
            Op::Freeze(value) => self.vector(value).map(Scalar::freeze),
            Op::Cast(CastOp::Bitcast, value, _) if is_data(first) && is_data(ty) => {
                let parts = self.vector(value).map(|part| part.with_lanes(ty.lane())).parts;
                return Some(parts);
            }
            Op::Cast(cast, value, _) => convert(cast, self.vector(value), first.lane(), ty.lane())?,
            Op::Binary(BinOp::And | BinOp::Or | BinOp::Xor, a, b) if !is_data(ty) => {
                let lane = self.vector(if a.as_const().is_some() { b } else { a }).lane();
                Vector::zip(op, &[self.mask(a, lane)?, self.mask(b, lane)?])?
            }
            _ if !is_data(first) => return None,
            // Its second operand only says what is poison.
            Op::Intrinsic { which: Intrinsic::Abs, ref args, .. } => {
                Vector::zip(op, &[self.vector(args[0])])?
            }
            Op::Intrinsic { .. } if ty != first => return None,
            Op::Binary(..)
            | Op::FBinary(..)
            | Op::FNeg(_)
            | Op::ICmp(..)
            | Op::FCmp(..)
            | Op::Intrinsic { .. }
                if op.operands().all(|operand| self.f.type_of(operand) == first) =>
            {
                Vector::zip(op, &op.operands().map(|it| self.vector(it)).collect::<Vec<_>>())?
            }
            _ => return None,
        };
        Some(result.parts)
    }

    /// `value`, whose type is held whole.
    pub fn vector(&mut self, value: Value) -> Vector<'c> {
        Vector { count: self.f.type_of(value).element_count(), parts: self.held(value) }
    }

    /// A vector of `i1`s, or one `i1` for all of `count` lanes, as a mask whose lanes are `lane`s.
    pub fn mask_of(&mut self, value: Value, count: u64, lane: Type) -> Option<Vector<'c>> {
        let ty = Type::vector(count, lane);
        if self.f.type_of(value).is_scalar() {
            Some(Vector::splat(self.scalar(value).signed(lane), ty))
        } else if value.as_const().is_some() {
            let lanes: Scalars = self.scalars(value).iter().map(|bit| bit.signed(lane)).collect();
            Some(Vector::from_lanes(ty, &lanes))
        } else {
            self.vector(value).resize(CastOp::SExt, lane)
        }
    }

    /// A vector of `i1`s as a mask whose lanes are `lane`s.
    pub fn mask(&mut self, value: Value, lane: Type) -> Option<Vector<'c>> {
        self.mask_of(value, self.f.type_of(value).element_count(), lane)
    }

    fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Vector<'c>> {
        let (mut yes, mut no) = (self.vector(if_true), self.vector(if_false));
        if self.f.type_of(if_true).lane() == Type::I1 {
            let lane = if if_true.as_const().is_some() { no.lane() } else { yes.lane() };
            (yes, no) = (self.mask(if_true, lane)?, self.mask(if_false, lane)?);
        }
        let mask = self.mask_of(condition, yes.count, Type::Int(yes.lane().bits() as u32))?;
        Vector::zip(&Op::Select { condition, if_true, if_false }, &[mask, yes, no])
    }

    /// Combines one half of the lanes with the other, again and again.
    fn reduce(&mut self, which: Intrinsic, args: &[Value], flags: Flags) -> Option<Scalar<'c>> {
        use Intrinsic::*;
        let (&value, start) = args.split_last()?;
        let ty = self.f.type_of(value);
        let is_allowed = match which {
            ReduceAnd | ReduceOr | ReduceXor => true,
            ReduceFAdd | ReduceFMul => flags.contains(Flags::REASSOC),
            _ => ty.lane() != Type::I1,
        };
        let step = reduction_step(which, ty.lane()).filter(|_| is_allowed && self.is_whole(ty))?;
        let combine = |a, b| registers::compute(&step, &[a, b]);

        let vector = self.vector(value);
        let all = vector.parts[1..].iter().try_fold(vector.parts[0], |a, &b| combine(a, b))?;
        let pieces = all.pieces();
        let mut all = pieces[1..].iter().try_fold(pieces[0], |a, &b| combine(a, b))?;
        let mut bits = vector.bits().min(SMALLEST);
        while bits > vector.lane().bits() {
            bits /= 2;
            let words = all.view_as(two_words());
            let upper = if bits == 64 {
                words.shuffle(None, [1, 1])
            } else {
                words >> words.each(bits.into())
            };
            all = combine(all, upper.view_as(all.ty))?;
        }
        let result = Vector { count: 1, parts: smallvec![all] }.lanes(ty.lane())[0];
        Some(match (step, start) {
            (Op::FBinary(op, ..), &[start]) => self.scalar(start).fbinary(op, result),
            _ => result,
        })
    }
}

/// Lanes that are about to get wider are wanted in pieces, and so are loaded `in_pieces`.
fn load<'c>(ty: Type, address: Scalar<'c>, access: Access, in_pieces: bool) -> Vector<'c> {
    let (code, count) = (address.code, ty.element_count());
    if ty.bits() < SMALLEST {
        let word = memory::load(Type::Int(ty.bits() as u32), address, access)[0];
        return Vector { count, parts: smallvec![word.in_register().with_lanes(ty.lane())] };
    }
    let load = |(ty, index): (Type, u64)| address.load(index * ty.store_size(), ty, access);
    if in_pieces {
        let piece = Type::vector(SMALLEST / ty.lane().bits(), ty.lane());
        return Vector::join(
            count,
            (0..ty.bits() / SMALLEST).map(|at| load((piece, at))).collect(),
        );
    }
    Vector { count, parts: part_types(ty, code.rules).into_iter().zip(0..).map(load).collect() }
}

fn store<'c>(vector: &Vector<'c>, address: Scalar<'c>, access: Access) {
    if vector.bits() < SMALLEST {
        let word = vector.words()[0].unsigned(Type::Int(vector.bits() as u32));
        return memory::store(word.ty, &[word], address, access);
    }
    for (part, index) in vector.parts.iter().zip(0..) {
        address.store(index * part.ty.store_size(), part.value(), access);
    }
}

/// A cast of lanes that are `from`s to `to`s, in as many steps as it takes.
fn convert(cast: CastOp, vector: Vector, from: Type, to: Type) -> Option<Vector> {
    use CastOp::*;
    let extension = if cast == SiToFp { SExt } else { ZExt };
    match cast {
        Bitcast => None,
        Trunc if to == Type::I1 => Some(vector.map(|part| part.each(0) - (part & part.each(1)))),
        ZExt if from == Type::I1 => Some(vector.resize(SExt, to)?.map(|part| part.each(0) - part)),
        Trunc | ZExt | SExt => vector.resize(cast, to),
        _ if from == Type::I1 || to == Type::I1 => None,
        SiToFp | UiToFp if from.bits() < 32 => {
            convert(SiToFp, vector.resize(extension, Type::I32)?, Type::I32, to)
        }
        FpToSi | FpToUi if to.bits() < 32 => {
            convert(FpToSi, vector, from, Type::I32)?.resize(Trunc, to)
        }
        _ => vector.cast(cast, to).or_else(|| match (from, to) {
            (Type::I32, Type::Double) => vector.resize(extension, Type::I64)?.cast(SiToFp, to),
            (Type::Double, Type::I32) => vector.cast(FpToSi, Type::I64)?.resize(Trunc, to),
            _ => None,
        }),
    }
}
