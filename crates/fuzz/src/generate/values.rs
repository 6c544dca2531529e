//! Expressions of any type, and conversions between types.

use std::cmp::Ordering;

use whittle_ir::{
    BinOp, CastOp, Const, FBinOp, Flags, FloatPredicate, IntPredicate, Intrinsic, Op, Type, Value,
};

use super::{Writer, inst};

impl Writer<'_> {
    /// A value of type `ty`, computed by a tree of operations about `depth` deep.
    pub(super) fn expression(&mut self, ty: Type, depth: u32) -> Value {
        if depth == 0 {
            return self.leaf(ty);
        }
        if !self.constants_only && self.chance(self.recipe().constants / 2) {
            return self.constant_expression(ty, depth);
        }
        if self.chance(self.recipe().repeats.min(60))
            && let Some(repeated) = self.repeat()
        {
            return self.convert(repeated, ty);
        }
        let Self { program, constants_only, .. } = self;
        let loads = if *constants_only { 0 } else { program.recipe.memory };
        let vectors = if ty.lanes().is_some() { 50 } else { program.recipe.vectors };
        let write = self.dice().weighted::<fn(&mut Self, Type, u32) -> Value>(&[
            (90, Self::arithmetic),
            (10, Self::choice),
            (12 + self.recipe().floats / 2, Self::conversion),
            (loads, |this, ty, _| this.load(ty)),
            (vectors, Self::vector_operation),
            (1, Self::frozen),
            (1, Self::through_struct),
        ]);
        write(self, ty, depth - 1)
    }

    /// An expression that a compiler could work out.
    pub(super) fn constant_expression(&mut self, ty: Type, depth: u32) -> Value {
        let before = std::mem::replace(&mut self.constants_only, true);
        let value = self.expression(ty, depth);
        self.constants_only = before;
        value
    }

    /// An expression that is at most `depth` deep.
    pub(super) fn operand(&mut self, ty: Type, depth: u32) -> Value {
        self.expression(ty, self.dice().between(0, depth))
    }

    /// As [`operand`](Self::operand), but often a constant, as right operands are.
    pub(super) fn right_operand(&mut self, ty: Type, depth: u32) -> Value {
        if self.chance(45) { self.dice().constant(ty).into() } else { self.operand(ty, depth) }
    }

    /// A type for a part of an expression: mostly one that needs no conversion.
    pub(super) fn some_type(&self) -> Type {
        match self.dice().between(0, 9) {
            0..=3 => self.usual,
            4..=6 => self.f.type_of(self.dice().pick(&self.scope.variables)).lane(),
            _ => self.program.scalar_type(),
        }
    }

    pub(super) fn leaf(&mut self, ty: Type) -> Value {
        let has_type = |value: &Value| self.f.type_of(*value) == ty;
        let recent = self.scope.values.iter().rev().take(16).copied().filter(has_type);
        if self.constants_only {
            let known = self.dice().pick_any(recent.filter(|&value| self.is_constant(value)));
            return known.filter(|_| self.chance(40)).unwrap_or(self.dice().constant(ty).into());
        }
        let variables = self.scope.variables.iter().copied().filter(has_type);
        let choices = variables.clone().chain(variables).chain(recent);
        let value = self.dice().pick_any(choices.filter(|&value| !self.is_constant(value)));
        let value = value.unwrap_or(self.dice().pick(&self.scope.variables));
        self.convert(value, ty)
    }

    fn arithmetic(&mut self, ty: Type, depth: u32) -> Value {
        match ty.lane() {
            Type::I1 if self.chance(70) => self.comparison(ty, depth),
            Type::Int(_) => self.integer_operation(ty, depth),
            _ => self.float_operation(ty, depth),
        }
    }

    /// `ty` is `i1`, or a vector of them.
    pub(super) fn comparison(&mut self, ty: Type, depth: u32) -> Value {
        let lane = if ty == Type::I1 { self.some_type() } else { Type::I32 };
        let left = self.operand(ty.with_lane(lane), depth);
        let right = match self.right_operand(ty.with_lane(lane), depth) {
            same if same == left && self.chance(90) => {
                self.dice().constant(ty.with_lane(lane)).into()
            }
            right => right,
        };
        self.emit(match lane.is_float() {
            true => Op::FCmp(self.dice().pick(FloatPredicate::ALL), left, right),
            false => Op::ICmp(self.dice().pick(IntPredicate::ALL), left, right),
        })
    }

    fn choice(&mut self, ty: Type, depth: u32) -> Value {
        let shape = if self.chance(70) { ty.with_lane(Type::I1) } else { Type::I1 };
        let condition = self.comparison(shape, 0);
        let (if_true, if_false) = match self.f.op_of(condition) {
            // A minimum or maximum, spelled out.
            Some(&Op::ICmp(_, a, b)) if self.f.type_of(a) == ty && self.chance(30) => (a, b),
            _ => (self.operand(ty, depth), self.right_operand(ty, depth)),
        };
        self.emit(Op::Select { condition, if_true, if_false })
    }

    fn conversion(&mut self, ty: Type, depth: u32) -> Value {
        let lane = if self.chance(20) { Type::I1 } else { self.program.scalar_type() };
        let value = self.expression(ty.with_lane(lane), depth.max(1));
        self.convert(value, ty)
    }

    fn frozen(&mut self, ty: Type, depth: u32) -> Value {
        let value = self.operand(ty, depth);
        self.emit(Op::Freeze(value))
    }

    fn through_struct(&mut self, ty: Type, depth: u32) -> Value {
        let aggregate = self.dice().constant(Type::structure(vec![ty, ty])).into();
        let (element, field) = (self.operand(ty, depth), self.dice().between(0, 1));
        let aggregate = self.emit(Op::InsertValue { aggregate, element, path: vec![field] });
        let field = if self.chance(75) { field } else { 1 - field };
        self.emit(Op::ExtractValue { aggregate, path: vec![field] })
    }

    /// Computes an earlier value again, or one that is easily taken for it.
    fn repeat(&mut self) -> Option<Value> {
        let recent = self.scope.values.iter().rev().take(24);
        let usable = recent.filter(|&&value| !self.constants_only || self.is_constant(value));
        let inst =
            self.dice().pick_any(usable.filter_map(|value| value.as_inst()).filter(|&inst| {
                !matches!(self.f[inst], Op::Phi(_) | Op::Load { .. } | Op::Call(_))
            }))?;
        let op = match self.f[inst].clone() {
            op if self.chance(60) => op,
            Op::Binary(op, a, b) if op.is_commutative() || op == BinOp::Sub => Op::Binary(op, b, a),
            Op::ICmp(test, a, b) => {
                Op::ICmp(self.dice().pick(&[test, test.swapped(), test.negated()]), b, a)
            }
            Op::FBinary(op, a, b) => Op::FBinary(op, b, a),
            Op::Cast(CastOp::ZExt, value, ty) => Op::Cast(CastOp::SExt, value, ty),
            op => op,
        };
        Some(self.emit(op))
    }

    /// `value` as a `to`, by conversions that are defined for every value.
    pub(super) fn convert(&mut self, value: Value, to: Type) -> Value {
        let from = self.f.type_of(value);
        if from.lanes() != to.lanes() {
            return self.reshape(value, to);
        }
        let cast = match (from.lane().is_int(), to.lane().is_int(), from.bits().cmp(&to.bits())) {
            _ if from == to => return value,
            (true, true, Ordering::Less) => self.dice().pick(&[CastOp::ZExt, CastOp::SExt]),
            (true, true, _) => CastOp::Trunc,
            (true, false, Ordering::Equal) if self.chance(15) => CastOp::Bitcast,
            (true, false, _) => self.dice().pick(&[CastOp::SiToFp, CastOp::UiToFp]),
            (false, true, _) => return self.float_to_int(value, to),
            (false, false, Ordering::Less) => CastOp::FpExt,
            (false, false, _) => CastOp::FpTrunc,
        };
        self.emit(Op::Cast(cast, value, to))
    }

    /// A value of the type of `into` that changes when either operand does.
    pub(super) fn mix(&mut self, into: Value, value: Value) -> Value {
        let ty = self.f.type_of(into);
        let value = self.condense(value, ty);
        if ty.lane().is_float() {
            return self.emit(Op::FBinary(FBinOp::Add, into, value));
        }
        let op = self.dice().pick(&[BinOp::Add, BinOp::Add, BinOp::Sub, BinOp::Xor]);
        self.binary(if into == value { BinOp::Add } else { op }, into, value)
    }

    /// As [`convert`](Self::convert), but the high half of a wider integer is not simply lost.
    pub(super) fn condense(&mut self, mut value: Value, to: Type) -> Value {
        let from = self.f.type_of(value);
        if from.is_int() && to.is_int() && from.bits() >= 2 * to.bits() && self.chance(50) {
            let distance = Const::int(from, (from.bits() - to.bits()).into());
            let high = self.binary(BinOp::LShr, value, distance);
            value = self.binary(BinOp::Add, value, high);
        }
        self.convert(value, to)
    }

    pub(super) fn binary(&mut self, op: BinOp, left: Value, right: impl Into<Value>) -> Value {
        self.emit(Op::Binary(op, left, right.into()))
    }

    pub(super) fn intrinsic(&mut self, which: Intrinsic, ty: Type, args: &[Value]) -> Value {
        self.emit(Op::Intrinsic { which, ty, args: args.to_vec() })
    }

    /// Adds a flag that holds by the way in which the operands were made.
    pub(super) fn promise(&mut self, value: Value, flag: Flags) -> Value {
        self.f.set_flags(inst(value), self.f.flags(inst(value)) | flag);
        value
    }
}
