//! What a rule works with: short ways to look at operands and to build instructions.

use whittle_pass::*;
use whittle_solutions::shared::known_bits::{Bits, KnownBits};

/// The instruction that is being rewritten. Changes made through it keep the worklist up to date.
pub struct Site<'a> {
    pub f: &'a mut Function,
    pub cx: &'a Context<'a>,
    pub inst: Inst,
    /// The type of `inst`.
    pub ty: Type,
    /// The flags of `inst`.
    pub flags: Flags,
    bits: &'a KnownBits,
    worklist: &'a mut Worklist<Inst>,
}

impl<'a> Site<'a> {
    pub fn new(
        f: &'a mut Function,
        cx: &'a Context<'a>,
        bits: &'a KnownBits,
        worklist: &'a mut Worklist<Inst>,
        inst: Inst,
    ) -> Self {
        Site { ty: f.type_of(inst), flags: f.flags(inst), f, cx, inst, bits, worklist }
    }

    pub fn effects(&self, inst: Inst) -> Effects {
        Effects::of(&self.f[inst], self.cx.module())
    }
}

/// # Looking
impl Site<'_> {
    pub fn as_binary(&self, value: Value) -> Option<(BinOp, Value, Value)> {
        let &Op::Binary(op, x, y) = self.f.op_of(value)? else { return None };
        Some((op, x, y))
    }

    /// `value` as an operation with an integer constant on the right.
    pub fn with_constant(&self, value: Value) -> Option<(BinOp, Value, Int)> {
        let (op, x, y) = self.as_binary(value)?;
        Some((op, x, y.as_int()?))
    }

    pub fn as_cast(&self, value: Value) -> Option<(CastOp, Value)> {
        let &Op::Cast(cast, x, _) = self.f.op_of(value)? else { return None };
        Some((cast, x))
    }

    /// `value` as a `zext` or `sext`.
    pub fn as_extension(&self, value: Value) -> Option<(CastOp, Value)> {
        self.as_cast(value).filter(|(cast, _)| matches!(cast, CastOp::ZExt | CastOp::SExt))
    }

    pub fn as_icmp(&self, value: Value) -> Option<(IntPredicate, Value, Value)> {
        let &Op::ICmp(test, x, y) = self.f.op_of(value)? else { return None };
        Some((test, x, y))
    }

    /// `x`, if `value` is `xor x, -1`.
    pub fn as_not(&self, value: Value) -> Option<Value> {
        let (op, x, c) = self.with_constant(value)?;
        (op == BinOp::Xor && c.is_all_ones()).then_some(x)
    }

    /// `x`, if `value` is `sub 0, x`.
    pub fn as_negation(&self, value: Value) -> Option<Value> {
        let (op, zero, x) = self.as_binary(value)?;
        (op == BinOp::Sub && zero.as_int()?.is_zero()).then_some(x)
    }

    /// Whether `value` is an instruction with one use, and so goes when that use does.
    pub fn is_used_once(&self, value: Value) -> bool {
        value.as_inst().is_some_and(|inst| self.f.use_count(inst) == 1)
    }

    pub fn flags_of(&self, value: Value) -> Flags {
        value.as_inst().map_or(Flags::empty(), |inst| self.f.flags(inst))
    }

    pub fn width_of(&self, value: Value) -> u32 {
        self.f.type_of(value).bits() as u32
    }

    /// The width of the instruction's own result.
    pub fn width(&self) -> u32 {
        self.ty.bits() as u32
    }

    /// What is known of an integer.
    pub fn known(&self, value: Value) -> Bits {
        self.bits.of(self.f, value)
    }

    /// The low bits of `bits`, as a constant of the instruction's own type.
    pub fn int(&self, bits: u128) -> Value {
        Int::new(self.width(), bits).into()
    }
}

/// # Building
impl Site<'_> {
    /// The result of `op`: a constant if it folds, and otherwise a new instruction.
    pub fn build(&mut self, op: Op, flags: Flags) -> Value {
        if let Some(constant) = self.cx.fold(&op) {
            return constant.into();
        }
        let built = self.f.before(self.inst).insert(op);
        self.f.set_flags(built, flags);
        self.worklist.push(built);
        built.into()
    }

    pub fn binary(&mut self, op: BinOp, x: Value, y: Value) -> Value {
        self.flagged(op, x, y, Flags::empty())
    }

    /// `x op y`, spelled as `instcombine` would leave it.
    pub fn flagged(&mut self, op: BinOp, x: Value, y: Value, flags: Flags) -> Value {
        use BinOp::*;
        let (x, y) = if op.is_commutative() && x.as_const().is_some() { (y, x) } else { (x, y) };
        match (op, y.as_int().map(Int::signed)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, Some(0)) => x,
            (Mul, Some(1)) | (And, Some(-1)) => x,
            _ => self.build(Op::Binary(op, x, y), flags),
        }
    }

    pub fn icmp(&mut self, test: IntPredicate, x: Value, y: impl Into<Value>) -> Value {
        self.build(Op::ICmp(test, x, y.into()), Flags::empty())
    }

    /// The opposite of an `i1`.
    pub fn not(&mut self, truth: Value) -> Value {
        self.binary(BinOp::Xor, truth, true.into())
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.build(Op::Select { condition, if_true, if_false }, Flags::empty())
    }

    pub fn cast(&mut self, cast: CastOp, x: Value, to: Type) -> Value {
        self.build(Op::Cast(cast, x, to), Flags::empty())
    }

    /// The integer `x` as a `to`: cut short, left as it is, or widened by `extension`.
    pub fn resize(&mut self, extension: CastOp, x: Value, to: Type) -> Value {
        match self.f.type_of(x).bits().cmp(&to.bits()) {
            std::cmp::Ordering::Less => self.cast(extension, x, to),
            std::cmp::Ordering::Equal => x,
            std::cmp::Ordering::Greater => self.cast(CastOp::Trunc, x, to),
        }
    }

    /// An intrinsic with a result of the instruction's own type.
    pub fn intrinsic(&mut self, which: Intrinsic, args: &[Value]) -> Value {
        self.build(Op::Intrinsic { which, ty: self.ty, args: args.to_vec() }, Flags::empty())
    }
}

/// # Finishing
impl Site<'_> {
    pub fn replace(&mut self, value: Value) {
        self.revisit_operands();
        for user in self.f.users(self.inst) {
            self.worklist.push(user);
            // Patterns reach two instructions up, so the next users may match now too.
            self.revisit_only_user(user);
        }
        self.f.replace(self.inst, value);
    }

    /// Makes the instruction, which has no result, do `op` instead.
    pub fn change(&mut self, op: Op) -> Value {
        self.revisit_operands();
        self.worklist.push(self.inst);
        self.f.set_op(self.inst, op);
        self.inst.into()
    }

    pub fn erase(&mut self) -> Value {
        self.revisit_operands();
        self.f.erase(self.inst);
        self.inst.into()
    }

    /// The site of another instruction, whose work this one takes over.
    pub fn at(&mut self, other: Inst) -> Site<'_> {
        Site::new(self.f, self.cx, self.bits, self.worklist, other)
    }

    /// The operands are about to lose a use. That may leave one unused, or used once.
    fn revisit_operands(&mut self) {
        for operand in self.f[self.inst].operands().filter_map(Value::as_inst) {
            self.worklist.push(operand);
            if self.f.use_count(operand) == 2 {
                self.worklist.extend(self.f.users(operand));
            }
        }
    }

    fn revisit_only_user(&mut self, inst: Inst) {
        if self.f.use_count(inst) == 1 {
            self.worklist.extend(self.f.users(inst));
        }
    }
}
