//! What each instruction gives.

use whittle_ir::{CastOp, Flags, Intrinsic, Op, Type, Value};

use super::memory::NOT_PLAIN;
use super::{Run, floats, integers};
use crate::bits::{Bit, Word, resized, sign};
use crate::scalar::{Scalar, regroup, width};
use crate::{Obstacle, Result};

impl Run<'_> {
    /// Performs `op`, which is no phi and no terminator, and whose result is a `ty`.
    pub(super) fn operation(&mut self, op: &Op, flags: Flags, ty: Type) -> Result<Vec<Scalar>> {
        let c = self.c;
        match *op {
            Op::Binary(op, a, b) => {
                if op.is_division() {
                    let divisor = self.settled(b)?;
                    for (a, b) in self.value(a)?.into_iter().zip(divisor) {
                        let traps = integers::division_traps(c, op, (&a.bits, a.poison), &b.bits);
                        self.forbid(c.or(traps, b.poison));
                    }
                }
                self.lanewise(&[a, b], flags, |_, x| Ok(integers::binary(c, op, flags, x[0], x[1])))
            }
            Op::FBinary(op, a, b) => self.lanewise(&[a, b], flags, |run, x| {
                Ok((run.float_binary(op, x[0], x[1])?, Bit::FALSE))
            }),
            Op::FNeg(a) => self.lanewise(&[a], flags, |_, x| {
                Ok((floats::with_sign(x[0], !sign(x[0])), Bit::FALSE))
            }),
            Op::ICmp(test, a, b) => {
                if self.type_of(a).lane() == Type::Ptr {
                    self.keep_apart(a, b)?;
                }
                self.lanewise(&[a, b], flags, |_, x| {
                    let is_broken = c
                        .and(flags.contains(Flags::SAMESIGN).into(), c.xor(sign(x[0]), sign(x[1])));
                    Ok((vec![integers::compare(c, test, x[0], x[1])], is_broken))
                })
            }
            Op::FCmp(test, a, b) => self.lanewise(&[a, b], flags, |_, x| {
                Ok((vec![floats::compare(c, test, x[0], x[1])], Bit::FALSE))
            }),
            Op::Cast(op, a, _) => self.cast(op, flags, a, ty),
            Op::Select { condition, if_true, if_false } => {
                let (tests, yes, no) =
                    (self.value(condition)?, self.value(if_true)?, self.value(if_false)?);
                let pick = |((yes, no), test): ((&Scalar, &Scalar), &Scalar)| {
                    c.spoil(c.choose_scalar(test.bits[0], yes, no), test.poison)
                };
                Ok(yes.iter().zip(&no).zip(tests.iter().cycle()).map(pick).collect())
            }
            Op::Freeze(a) => self.freeze(a),
            Op::Alloca { ty, count, align } => Ok(vec![self.allocate(ty, count, align)?]),
            Op::Load { address, access, .. } => self.load(ty, address, access),
            Op::Store { value, address, access } => {
                self.store(value, address, access).map(|()| Vec::new())
            }
            Op::Gep(ref gep) => self.gep(gep, flags, ty),
            Op::ExtractValue { aggregate, ref path } => {
                Ok(self.value(aggregate)?[self.type_of(aggregate).scalars_at(path)].to_vec())
            }
            Op::InsertValue { aggregate, element, ref path } => {
                let mut whole = self.value(aggregate)?;
                whole.splice(ty.scalars_at(path), self.value(element)?);
                Ok(whole)
            }
            Op::ExtractElement { vector, index } => {
                let lanes = self.value(vector)?;
                let (is_at, is_broken) = self.lane_index(index, lanes.len())?;
                let pick = |other, (lane, is_at)| c.choose_scalar(is_at, lane, &other);
                Ok(vec![c.spoil(lanes.iter().zip(is_at).fold(lanes[0].clone(), pick), is_broken)])
            }
            Op::InsertElement { vector, element, index } => {
                let (lanes, new) = (self.value(vector)?, self.value(element)?);
                let (is_at, is_broken) = self.lane_index(index, lanes.len())?;
                let put = |(old, is_at)| c.spoil(c.choose_scalar(is_at, &new[0], old), is_broken);
                Ok(lanes.iter().zip(is_at).map(put).collect())
            }
            Op::Shuffle { left, right, ref mask } => {
                let lanes = [self.value(left)?, self.value(right)?].concat();
                let pick = |index: &Option<u32>| {
                    c.spoil(lanes[index.unwrap_or(0) as usize].clone(), index.is_none().into())
                };
                Ok(mask.iter().map(pick).collect())
            }
            Op::Call(ref call) => self.call(call),
            Op::Intrinsic { which, ref args, .. } => self.intrinsic(which, flags, ty, args),
            Op::Fence(_) => Err(NOT_PLAIN),
            Op::VaArg { .. } => Err(Obstacle::Unencoded("`va_arg`")),
            Op::Phi(_)
            | Op::Return(_)
            | Op::Jump(_)
            | Op::Branch { .. }
            | Op::Switch { .. }
            | Op::Unreachable => {
                unreachable!("control flow is no operation")
            }
        }
    }

    pub(super) fn type_of(&self, value: Value) -> Type {
        value.as_const().map_or_else(|| self.frame().f.type_of(value), |constant| constant.ty())
    }

    /// Computes each lane from the same lane of the `operands`, of which a scalar serves them all.
    /// Poison in any of those spreads.
    fn lanewise(
        &mut self,
        operands: &[Value],
        flags: Flags,
        mut compute: impl FnMut(&mut Self, &[&[Bit]]) -> Result<(Word, Bit)>,
    ) -> Result<Vec<Scalar>> {
        let mut values = Vec::new();
        for &operand in operands {
            let value = self.value(operand)?;
            values.push(self.apply_fast_math(flags, self.type_of(operand), value)?);
        }
        let lane = |lane: usize| {
            self.world.check_size(0)?;
            let scalars = || values.iter().map(|value| &value[lane % value.len()]);
            let (bits, poison) = compute(self, &Vec::from_iter(scalars().map(|it| &it.bits[..])))?;
            Ok(Scalar::new(bits, self.c.any(scalars().map(|it| it.poison).chain([poison]))))
        };
        (0..values[0].len()).map(lane).collect()
    }

    /// Whether `index` is each of the `count` lanes, and whether it is poison or none of them.
    fn lane_index(&mut self, index: Value, count: usize) -> Result<(Word, Bit)> {
        let index = self.value(index)?.swap_remove(0);
        let wide = resized(&index.bits, index.bits.len().max(32));
        let is_at: Word = (0..count as u128).map(|lane| self.c.is(&wide, lane)).collect();
        let is_broken = self.c.or(index.poison, !self.c.any(is_at.iter().copied()));
        Ok((is_at, is_broken))
    }

    fn cast(&mut self, op: CastOp, flags: Flags, a: Value, to: Type) -> Result<Vec<Scalar>> {
        let c = self.c;
        match op {
            CastOp::IntToPtr => Err(Obstacle::Unencoded("`inttoptr`")),
            CastOp::Bitcast if to.lane() == Type::Ptr => self.value(a),
            CastOp::Bitcast => Ok(regroup(c, &self.value(a)?, width(to))),
            CastOp::Trunc | CastOp::ZExt | CastOp::SExt | CastOp::PtrToInt => {
                self.value(a)?.iter().for_each(|scalar| self.let_escape(scalar));
                self.lanewise(&[a], flags, |_, x| Ok(integers::cast(c, op, flags, x[0], width(to))))
            }
            _ => self.lanewise(&[a], flags, |run, x| {
                let (bits, poison) = run.float_cast(op, x[0], width(to));
                Ok((bits, c.or(poison, c.and(flags.contains(Flags::NNEG).into(), sign(x[0])))))
            }),
        }
    }

    fn intrinsic(
        &mut self,
        which: Intrinsic,
        flags: Flags,
        ty: Type,
        args: &[Value],
    ) -> Result<Vec<Scalar>> {
        use Intrinsic::*;
        let (c, unencoded) = (self.c, Obstacle::Intrinsic(which));
        match which {
            Memcpy | Memmove | Memset => self.write_range(which, args)?,
            LifetimeStart | LifetimeEnd => self.mark_lifetime(args[0], which == LifetimeStart)?,
            Assume => {
                let holds = self.definite(args[0])?.bits[0];
                self.forbid(!holds);
            }
            Expect => return self.value(args[0]),
            _ if args.is_empty()
                || args.iter().any(|&arg| self.type_of(arg).lane() == Type::Ptr) =>
            {
                return Err(unencoded);
            }
            _ if which.keyword().starts_with("vector.reduce") => {
                let mut lanes = self.value(args[0])?.into_iter();
                let step = |total: Scalar, lane: Scalar| {
                    self.world.check_size(0)?;
                    let bits =
                        integers::reduce(c, which, &total.bits, &lane.bits).ok_or(unencoded)?;
                    Ok(Scalar::new(bits, c.or(total.poison, lane.poison)))
                };
                let first = lanes.next().filter(|_| ty.is_int()).ok_or(unencoded)?;
                return Ok(vec![lanes.try_fold(first, step)?]);
            }
            _ => {
                let mut result = match integers::checked(which) {
                    Some((op, _)) => {
                        self.operation(&Op::Binary(op, args[0], args[1]), flags, ty)?
                    }
                    None => Vec::new(),
                };
                let width = ty.scalar_types().last().map_or(0, width);
                result.extend(self.lanewise(args, flags, |_, x| {
                    let of_floats = floats::intrinsic(c, which, x).map(|bits| (bits, Bit::FALSE));
                    of_floats.or_else(|| integers::intrinsic(c, which, x, width)).ok_or(unencoded)
                })?);
                return Ok(result);
            }
        }
        Ok(Vec::new())
    }
}
