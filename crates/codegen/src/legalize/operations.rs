//! Each operation that is not a call or a terminator, redone on scalars.

use smallvec::{SmallVec, smallvec};
use whittle_ir::{
    BinOp, CastOp, Const, FBinOp, Gep, GepStep, Inst, Int, IntPredicate, Intrinsic, Op, Type, Value,
};

use super::{Legalizer, Scalar, Scalars, bits, floats, integers, memory};

impl<'c> Legalizer<'c> {
    /// What holds the result of `op`, which is a `ty`, and may be what `inst` does.
    pub fn operation(&mut self, op: &Op, ty: Type, inst: Option<Inst>) -> Scalars<'c> {
        if let Some(held) = self.on_vectors(op, ty, inst) {
            return held;
        }
        let scalars = self.on_scalars(op, ty);
        if let Some(inst) = inst.filter(|_| self.is_whole(ty)) {
            self.lanes[inst] = Some(scalars.clone());
        }
        self.hold(ty, scalars)
    }

    fn on_scalars(&mut self, op: &Op, ty: Type) -> Scalars<'c> {
        let code = self.code;
        match *op {
            Op::Alloca { ty: each, count, align } => {
                let count = self.scalar(count).unsigned(Type::I64).value();
                smallvec![code.compute(ty, Op::Alloca { ty: each, count, align })]
            }
            Op::Load { address, access, .. } => memory::load(ty, self.scalar(address), access),
            Op::Store { value, address, access } => {
                let scalars = self.scalars(value);
                memory::store(self.f.type_of(value), &scalars, self.scalar(address), access);
                Scalars::new()
            }
            Op::Fence(_) => {
                code.emit(op.clone());
                Scalars::new()
            }
            Op::Gep(ref gep) => self.gep(gep, ty),
            Op::VaArg { list, .. } => code.va_arg(self.scalar(list), ty),
            Op::Cast(CastOp::Bitcast, value, _) => bits::regroup_as(&self.scalars(value), ty),
            Op::Freeze(value) => self.scalars(value).into_iter().map(Scalar::freeze).collect(),
            Op::Select { condition, if_true, if_false } => {
                let conditions = self.scalars(condition);
                let pairs = self.scalars(if_true).into_iter().zip(self.scalars(if_false));
                pairs.zip(conditions.iter().cycle()).map(|((a, b), c)| c.select(a, b)).collect()
            }
            Op::ExtractValue { aggregate, ref path } => {
                let range = self.f.type_of(aggregate).scalars_at(path);
                self.scalars(aggregate)[range].into()
            }
            Op::InsertValue { aggregate, element, ref path } => {
                let mut scalars = self.scalars(aggregate);
                scalars[ty.scalars_at(path)].copy_from_slice(&self.scalars(element));
                scalars
            }
            Op::ExtractElement { vector, index } => self.extract_lane(vector, index),
            Op::InsertElement { vector, element, index } => {
                self.insert_lane(vector, element, index)
            }
            Op::Shuffle { left, right, ref mask } => {
                let lanes = [self.scalars(left), self.scalars(right)].concat();
                let zero = Scalar::zero(code, ty.lane());
                mask.iter().map(|lane| lane.map_or(zero, |lane| lanes[lane as usize])).collect()
            }
            Op::Intrinsic { which, ref args, .. } => self.intrinsic(op, which, ty, args),
            _ => self.lane_by_lane(op, ty),
        }
    }

    /// Additions of bytes, with all that is constant in the last.
    fn gep(&mut self, gep: &Gep, ty: Type) -> Scalars<'c> {
        let bases = self.scalars(gep.base);
        let lanes = bases.iter().cycle().take(ty.lanes().unwrap_or(1) as usize);
        let mut addresses: SmallVec<[(Scalar, u64); 1]> = lanes.map(|&base| (base, 0)).collect();
        for step in gep.steps() {
            let (indices, stride) = match step {
                GepStep::Field(bytes) => (self.scalars(Int::new(64, 1).into()), bytes),
                GepStep::Element { index, stride } => (self.scalars(index), stride),
            };
            for ((address, bytes), index) in addresses.iter_mut().zip(indices.iter().cycle()) {
                match index.as_int() {
                    Some(index) => {
                        *bytes = bytes.wrapping_add(stride.wrapping_mul(index.signed() as u64));
                    }
                    None => *address = address.offset_by(scaled(index.signed(Type::I64), stride)),
                }
            }
        }
        addresses.into_iter().map(|(address, bytes)| address.offset(bytes)).collect()
    }

    fn extract_lane(&mut self, vector: Value, index: Value) -> Scalars<'c> {
        let (lanes, index) = (self.scalars(vector), self.scalar(index).unsigned(Type::I64));
        if let Some(index) = index.as_int() {
            // Past the end the result is poison, for which any lane will do.
            return smallvec![lanes[(index.unsigned() % lanes.len() as u128) as usize]];
        }
        let pick = |rest, (&lane, number): (&Scalar<'c>, u32)| {
            index.compare(IntPredicate::Eq, number).select(lane, rest)
        };
        smallvec![lanes[1..].iter().zip(1..).fold(lanes[0], pick)]
    }

    fn insert_lane(&mut self, vector: Value, element: Value, index: Value) -> Scalars<'c> {
        let (mut lanes, element) = (self.scalars(vector), self.scalar(element));
        let index = self.scalar(index).unsigned(Type::I64);
        if let Some(index) = index.as_int() {
            let lane = (index.unsigned() % lanes.len() as u128) as usize;
            lanes[lane] = element;
        } else {
            for (lane, number) in lanes.iter_mut().zip(0u32..) {
                *lane = index.compare(IntPredicate::Eq, number).select(element, *lane);
            }
        }
        lanes
    }

    fn intrinsic(&mut self, op: &Op, which: Intrinsic, ty: Type, args: &[Value]) -> Scalars<'c> {
        use Intrinsic::*;
        let code = self.code;
        match which {
            LifetimeStart | LifetimeEnd | Assume | VaEnd => Scalars::new(),
            Barrier => {
                code.emit(Op::Intrinsic { which, ty, args: Vec::new() });
                Scalars::new()
            }
            VaStart | StackSave | StackRestore | Trap => {
                let op = op.map_operands(|operand| self.scalar(operand).value());
                let result = code.compute(ty, op);
                (ty != Type::Void).then_some(result).into_iter().collect()
            }
            Memcpy | Memmove | Memset | VaCopy | LoadRelative | PtrMask => {
                let args: Vec<_> = args.iter().map(|&arg| self.scalar(arg)).collect();
                memory::intrinsic(which, &args)
            }
            Expect => self.scalars(args[0]),
            IsConstant => self.scalars(args[0].as_const().is_some_and(Const::is_manifest).into()),
            ObjectSize => self.scalars(Const::int(ty, -i128::from(args[1] == false.into())).into()),
            _ => match reduction_step(which, ty) {
                Some(step) => {
                    let lanes = args.iter().flat_map(|&arg| self.scalars(arg));
                    lanes.reduce(|a, b| on_one_lane(&step, ty, &[a, b])[0]).into_iter().collect()
                }
                None => self.lane_by_lane(op, ty),
            },
        }
    }

    /// For an operation whose result is a scalar, a vector, or a struct of two of those.
    fn lane_by_lane(&mut self, op: &Op, ty: Type) -> Scalars<'c> {
        let first = if ty.is_aggregate() { ty.element(0).unwrap_or(ty) } else { ty };
        let Some(lanes) = first.lanes() else {
            let operands: SmallVec<[_; 3]> = op.operands().map(|it| self.scalar(it)).collect();
            return on_one_lane(op, first, &operands);
        };
        let operands: Vec<_> = op.operands().map(|operand| self.scalars(operand)).collect();
        let on_lane = |lane| {
            // An operand that is no vector, such as the flag of `ctlz`, holds for every lane.
            let operands: Vec<_> = operands.iter().map(|all| all[lane % all.len()]).collect();
            on_one_lane(op, first.lane(), &operands)
        };
        let results: Vec<Scalars> = (0..lanes as usize).map(on_lane).collect();
        (0..results[0].len()).flat_map(|i| results.iter().map(move |result| result[i])).collect()
    }
}

/// `index * stride`, ending in a shift wherever an addressing mode could then do that part.
fn scaled(index: Scalar, stride: u64) -> Scalar {
    let shift = stride.trailing_zeros();
    match stride.checked_shr(shift) {
        Some(1) => index << shift,
        Some(odd @ (3 | 5 | 9)) if shift <= 3 => (index * odd) << shift,
        _ => index * stride,
    }
}

/// What `op` does, done to `args` instead of its own operands. The first result is a `ty`.
fn on_one_lane<'c>(op: &Op, ty: Type, args: &[Scalar<'c>]) -> Scalars<'c> {
    let a = args[0];
    if matches!(
        op,
        Op::Intrinsic { .. } | Op::FNeg(_) | Op::Cast(CastOp::UiToFp | CastOp::FpToUi, ..)
    ) && let Some(result) = native(op, ty, args)
    {
        return smallvec![result];
    }
    smallvec![match *op {
        Op::Binary(op, ..) => a.binary(op, args[1]),
        Op::ICmp(test, ..) => a.compare(test, args[1]),
        Op::FBinary(op, ..) => a.fbinary(op, args[1]),
        Op::FCmp(test, ..) => a.fcompare(test, args[1]),
        Op::FNeg(_) => floats::negate(a),
        Op::Cast(cast, ..) => match cast {
            CastOp::Trunc | CastOp::ZExt => a.unsigned(ty),
            CastOp::SExt => a.signed(ty),
            CastOp::PtrToInt => a.to_bits().unsigned(ty),
            CastOp::IntToPtr => a.unsigned(Type::I64).bits_as(ty),
            CastOp::FpToSi | CastOp::FpToUi => floats::to_int(a, ty, cast == CastOp::FpToSi),
            CastOp::SiToFp | CastOp::UiToFp => floats::from_int(a, ty, cast == CastOp::SiToFp),
            CastOp::FpExt | CastOp::FpTrunc | CastOp::Bitcast => a.cast(cast, ty),
        },
        Op::Intrinsic { which, .. } if a.ty.is_int() => return integers::expand(which, ty, args),
        Op::Intrinsic { which, .. } => return floats::expand(which, ty, args),
        _ => unreachable!("`{}` does not work lane by lane", op.opcode()),
    }]
}

impl<'c> Scalar<'c> {
    /// An intrinsic on this and then `rest`, whose result has the same type.
    pub fn intrinsic(self, which: Intrinsic, rest: &[Scalar<'c>]) -> Scalar<'c> {
        let scalars = [&[self], rest].concat();
        let args = scalars.iter().flat_map(|scalar| scalar.words().take(1)).collect();
        on_one_lane(&Op::Intrinsic { which, ty: self.ty, args }, self.ty, &scalars)[0]
    }
}

/// `op` as it is, on `args` and with a `ty` as its result, if the target has it.
fn native<'c>(op: &Op, ty: Type, args: &[Scalar<'c>]) -> Option<Scalar<'c>> {
    let code = args[0].code;
    let has_two_results = matches!(op, Op::Intrinsic { ty, .. } if ty.is_aggregate());
    let is_legal = Scalar::zero(code, ty).is_legal() && args.iter().all(|arg| arg.is_legal());
    if has_two_results || !is_legal || !(code.rules.is_native)(op, args[0].ty) {
        return None;
    }
    Some(code.compute(ty, redone(op, ty, args)))
}

/// `op` with `args` as its first operands, and a `ty` as its result.
pub(super) fn redone(op: &Op, ty: Type, args: &[Scalar]) -> Op {
    let mut values = args.iter().map(|arg| arg.value());
    let mut op = op.map_operands(|operand| values.next().unwrap_or(operand));
    if let Op::Cast(_, _, result) | Op::Intrinsic { ty: result, .. } = &mut op {
        *result = ty;
    }
    op
}

/// The operation that a reduction to a `ty` repeats, on operands that are only placeholders.
pub(super) fn reduction_step(which: Intrinsic, ty: Type) -> Option<Op> {
    use Intrinsic::*;
    let x = Value::from(Const::Poison(ty));
    let intrinsic = |which| Op::Intrinsic { which, ty, args: vec![x, x] };
    Some(match which {
        ReduceAdd => Op::Binary(BinOp::Add, x, x),
        ReduceMul => Op::Binary(BinOp::Mul, x, x),
        ReduceAnd => Op::Binary(BinOp::And, x, x),
        ReduceOr => Op::Binary(BinOp::Or, x, x),
        ReduceXor => Op::Binary(BinOp::Xor, x, x),
        ReduceSMax => intrinsic(SMax),
        ReduceSMin => intrinsic(SMin),
        ReduceUMax => intrinsic(UMax),
        ReduceUMin => intrinsic(UMin),
        ReduceFAdd => Op::FBinary(FBinOp::Add, x, x),
        ReduceFMul => Op::FBinary(FBinOp::Mul, x, x),
        ReduceFMax => intrinsic(MaxNum),
        ReduceFMin => intrinsic(MinNum),
        ReduceFMaximum => intrinsic(Maximum),
        ReduceFMinimum => intrinsic(Minimum),
        _ => return None,
    })
}
