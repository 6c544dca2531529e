//! Operations on integers, and on vectors of them.

use whittle_ir::{BinOp, CastOp, Const, Flags, IntPredicate, Intrinsic, Op, Type, Value};

use super::{Range, Writer, width};

impl Writer<'_> {
    pub(super) fn integer_operation(&mut self, ty: Type, depth: u32) -> Value {
        // An `i1` has no safe signed divisor, and no bit to shift by.
        let if_wide = |weight| if width(ty) > 2 { weight } else { 0 };
        let write = self.dice().weighted::<fn(&mut Self, Type, u32) -> Value>(&[
            (50, Self::total_operation),
            (if_wide(14), Self::shift),
            (if_wide(14), Self::division),
            (if_wide(8), Self::without_overflow),
            (if_wide(2), Self::exact_operation),
            (if_wide(1), Self::disjoint_or),
            (self.recipe().intrinsics, Self::integer_intrinsic),
        ]);
        write(self, ty, depth)
    }

    /// An operation that is defined for all operands.
    fn total_operation(&mut self, ty: Type, depth: u32) -> Value {
        use BinOp::*;
        let op = self.dice().weighted(&[(4, Add), (3, Sub), (3, Mul), (2, And), (2, Or), (2, Xor)]);
        let (left, right) = (self.expression(ty, depth), self.right_operand(ty, depth));
        if self.chance(15) { self.binary(op, right, left) } else { self.binary(op, left, right) }
    }

    fn shift(&mut self, ty: Type, depth: u32) -> Value {
        let op = self.dice().pick(&[BinOp::Shl, BinOp::LShr, BinOp::AShr]);
        let value = self.expression(ty, depth);
        let distance = if self.constants_only || self.chance(70) {
            let most = width(ty) - 1;
            let (short, any) = (self.dice().between(1, most.min(4)), self.dice().between(0, most));
            let distance = self.dice().weighted(&[(4, short), (3, any), (1, most)]);
            Const::int(ty, distance.into()).into()
        } else {
            let distance = self.operand(ty, depth);
            self.below(distance, width(ty))
        };
        self.binary(op, value, distance)
    }

    fn division(&mut self, ty: Type, depth: u32) -> Value {
        let op = self.dice().pick(&[BinOp::UDiv, BinOp::SDiv, BinOp::URem, BinOp::SRem]);
        let dividend = self.expression(ty, depth);
        let mut divisor = match self.chance(60) {
            true => Const::splat(ty, self.dice().int(width(ty)).into()).into(),
            false => self.operand(ty, depth),
        };
        let may_overflow = matches!(op, BinOp::SDiv | BinOp::SRem)
            && self.range(dividend).contains(Range::full(ty).low);
        let range = self.range(divisor);
        if may_overflow && range.contains(-1) {
            // Neither 0 nor -1 has a bit 1 that is set and a bit 0 that is clear.
            divisor = self.binary(BinOp::Shl, divisor, Const::int(ty, 2));
            divisor = self.binary(BinOp::Or, divisor, Const::int(ty, 2));
        } else if range.contains(0) && (may_overflow || self.chance(50)) {
            let zero = Const::zero(ty).into();
            let condition = self.emit(Op::ICmp(IntPredicate::Eq, divisor, zero));
            let if_true = Const::int(ty, 3).into();
            divisor = self.emit(Op::Select { condition, if_true, if_false: divisor });
        } else if range.contains(0) {
            divisor = self.binary(BinOp::Or, divisor, Const::int(ty, 1));
        }
        self.binary(op, dividend, divisor)
    }

    /// Arithmetic on operands that are small enough for `nsw` to hold.
    fn without_overflow(&mut self, ty: Type, depth: u32) -> Value {
        let left = self.small(ty, depth);
        let right = match self.chance(50) {
            true => Const::int(ty, self.dice().between(1, 12).into()).into(),
            false => self.small(ty, 0),
        };
        self.binary(self.dice().pick(&[BinOp::Add, BinOp::Sub, BinOp::Mul]), left, right)
    }

    fn small(&mut self, ty: Type, depth: u32) -> Value {
        if width(ty) >= 16 && self.chance(30) {
            let byte = self.operand(ty.with_lane(Type::I8), depth);
            return self.emit(Op::Cast(self.dice().pick(&[CastOp::SExt, CastOp::ZExt]), byte, ty));
        }
        let value = self.operand(ty, depth);
        let distance = Const::int(ty, (width(ty) / 2 + 1).into());
        self.binary(self.dice().pick(&[BinOp::AShr, BinOp::LShr]), value, distance)
    }

    fn exact_operation(&mut self, ty: Type, depth: u32) -> Value {
        let zeros = self.dice().between(1, (width(ty) - 2).min(5));
        let value = self.operand(ty, depth);
        let multiple = self.binary(BinOp::And, value, Const::int(ty, -1 << zeros));
        let op = self.dice().pick(&[BinOp::LShr, BinOp::AShr, BinOp::UDiv, BinOp::SDiv]);
        let by = if op.is_shift() { zeros } else { 1 << zeros };
        let result = self.binary(op, multiple, Const::int(ty, by.into()));
        self.promise(result, Flags::EXACT)
    }

    fn disjoint_or(&mut self, ty: Type, depth: u32) -> Value {
        let mask = self.dice().int(width(ty)).signed();
        let [left, right] = [mask, !mask].map(|mask| {
            let value = self.operand(ty, depth);
            self.binary(BinOp::And, value, Const::int(ty, mask))
        });
        let result = self.binary(BinOp::Or, left, right);
        self.promise(result, Flags::DISJOINT)
    }

    fn integer_intrinsic(&mut self, ty: Type, depth: u32) -> Value {
        use Intrinsic::*;
        let which = self.dice().pick(&[
            SMax,
            SMin,
            UMax,
            UMin,
            Abs,
            SCmp,
            UCmp,
            Ctpop,
            Ctlz,
            Cttz,
            Bswap,
            BitReverse,
            Fshl,
            Fshr,
            SAddSat,
            UAddSat,
            SSubSat,
            USubSat,
            SAddOverflow,
            UAddOverflow,
            SSubOverflow,
            USubOverflow,
            SMulOverflow,
            UMulOverflow,
        ]);
        let first = self.expression(ty, depth);
        let args = match which {
            Bswap if !width(ty).is_multiple_of(16) => return first,
            SCmp | UCmp if width(ty) < 2 => return first,
            Ctpop | Bswap | BitReverse => vec![first],
            Abs | Ctlz | Cttz => {
                let poisonous = if which == Abs { Range::full(ty).low } else { 0 };
                vec![first, (!self.range(first).contains(poisonous)).into()]
            }
            Fshl | Fshr => vec![first, self.operand(ty, depth), self.right_operand(ty, 0)],
            _ => vec![first, self.right_operand(ty, depth)],
        };
        if !which.keyword().ends_with("overflow") {
            return self.intrinsic(which, ty, &args);
        }
        let pair = Type::structure(vec![ty, ty.with_lane(Type::I1)]);
        let aggregate = self.intrinsic(which, pair, &args);
        let [result, wrapped] =
            [0, 1].map(|field| self.emit(Op::ExtractValue { aggregate, path: vec![field] }));
        self.mix(result, wrapped)
    }

    /// A number below `limit`: a constant if it `is_known`, and else one that is computed.
    pub(super) fn few(&mut self, ty: Type, limit: u32, is_known: bool) -> Value {
        if is_known {
            return Const::int(ty, self.dice().between(0, limit - 1).into()).into();
        }
        let value = self.leaf(ty);
        self.below(value, limit)
    }

    /// `value`, forced to be at least 0 and below `limit`, which is a signed number of its type.
    pub(super) fn below(&mut self, value: Value, limit: u32) -> Value {
        let ty = self.f.type_of(value);
        if self.range(value).is_within(Range::new(0, i128::from(limit) - 1)) {
            value
        } else if limit.is_power_of_two() {
            self.binary(BinOp::And, value, Const::int(ty, (limit - 1).into()))
        } else {
            self.binary(BinOp::URem, value, Const::int(ty, limit.into()))
        }
    }
}
