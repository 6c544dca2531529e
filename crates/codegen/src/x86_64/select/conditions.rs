//! The flags, and what depends on them: branches, comparisons as values, and `select`.

use whittle_ir::{BinOp, CastOp, FloatPredicate, IntPredicate, Intrinsic, Op, Type, Value};

use super::{Selector, Source, size};
use crate::legalize::as_logic;
use crate::mir::{Class, MBlock, Operand, VReg};
use crate::select::number;
use crate::x86_64::opcodes::*;
use crate::x86_64::{branch, jump};

use Condition::*;

impl Selector<'_> {
    pub(super) fn branch_on(&mut self, condition: Value, if_true: MBlock, if_false: MBlock) {
        use FloatPredicate::{Oeq, Une};
        if let Some(&Op::FCmp(test @ (Oeq | Une), a, b)) = self.op(condition) {
            let (differ, same) =
                if test == Une { (if_true, if_false) } else { (if_false, if_true) };
            self.ucomis(a, b);
            self.push(branch(NotEqual.jump(), differ));
            self.push(branch(Parity.jump(), differ));
            return self.push(jump(same));
        }
        let condition = self.flags(condition);
        self.push(branch(condition.jump(), if_true));
        self.push(jump(if_false));
    }

    /// The instruction that is being selected, which is a comparison or an overflow flag.
    pub(super) fn comparison(&mut self, op: &Op) -> VReg {
        let condition = self.fused_flags(self.inst.into()).unwrap_or_else(|| {
            let &Op::ICmp(test, a, b) = op else { unreachable!("the others are always fused") };
            let (left, right) = (self.reg(a), self.reg(b));
            self.compare(self.f.type_of(a), left.into(), right.into());
            after_cmp(test)
        });
        self.answer(condition)
    }

    /// An `i1` in a register whose other bits are all zero.
    pub(super) fn whole_bit(&mut self, bit: Value) -> VReg {
        let fused = self.attempt(|s| {
            // Cleared first, since that changes the flags. Then `set` waits for nothing else.
            let answer = s.out.new_vreg(Class::Int);
            s.emit(MOV.sized(4), &[Operand::def(answer, 4), Operand::Imm(0)]);
            let condition = s.fused_flags(bit)?;
            s.emit(condition.set(), &[Operand::both(answer, 1)]);
            Some(answer)
        });
        fused.unwrap_or_else(|| {
            let byte = self.read(bit);
            self.zero_extend(byte, 1)
        })
    }

    /// `cmov` has no form for bytes.
    pub(super) fn choose(&mut self, condition: Value, if_true: Value, if_false: Value) -> VReg {
        let ty = self.f.type_of(if_true);
        if let Some((op, a, b)) = as_logic(&self.f[self.inst]) {
            return self.binary(op, a, b, ty);
        }
        if let Some(result) = self.choose_by_branch(condition, [if_true, if_false]) {
            return result;
        }
        let (kept, moved) = self.commute(if_false, if_true);
        let is_inverted = kept != if_false;
        let (kept, moved, size) = (self.reg(kept), self.reg(moved), size(ty).max(4));
        let condition = self.flags(condition);
        let condition = if is_inverted { condition.negated() } else { condition };
        self.update(condition.cmov(size), kept, size, Operand::read(moved, size))
    }

    pub(super) fn compare(&mut self, ty: Type, left: Source, right: Source) {
        let (size, operand) = (size(ty), left.operand(size(ty)));
        match (left, right) {
            // It is shorter, and sets the same flags.
            (Source::Reg(_), Source::Imm(0)) => self.emit(TEST.sized(size), &[operand; 2]),
            _ => self.emit(CMP.sized(size), &[operand, right.operand(size)]),
        }
    }

    /// Sets the flags from an `i1`, and gives the condition under which it is true.
    fn flags(&mut self, bit: Value) -> Condition {
        let (bit, is_negated) = self.plain_bit(bit);
        let condition = self.fused_flags(bit).unwrap_or_else(|| {
            let byte = self.reg(bit);
            self.compare(Type::I8, byte.into(), Source::Imm(0));
            NotEqual
        });
        if is_negated { condition.negated() } else { condition }
    }

    /// As [`flags`](Self::flags), if that can be done without the `i1` in a register.
    pub(super) fn fused_flags(&mut self, bit: Value) -> Option<Condition> {
        let given = match self.op(bit) {
            Some(&Op::FCmp(test, a, b)) => Some(self.compare_floats(test, a, b)),
            Some(&Op::ICmp(test @ (IntPredicate::Eq | IntPredicate::Ne), a, b))
                if number(b) == Some(0) =>
            {
                let is_set = self.test_bits(a);
                is_set
                    .map(|is_set| if test == IntPredicate::Ne { is_set } else { is_set.negated() })
            }
            Some(&Op::Cast(CastOp::Trunc, whole, _)) => {
                let byte = self.low_bytes(whole, 1);
                self.emit(TEST.sized(1), &[byte, Operand::Imm(1)]);
                Some(NotEqual)
            }
            Some(&Op::ExtractValue { aggregate, .. }) => self.overflow(aggregate),
            _ => None,
        };
        let tile = self.machine.tiles.condition;
        given.or_else(|| self.try_tile(|s| tile(s, bit)))
    }

    /// Sets the flags from an `and`, and gives the condition under which it is not zero.
    fn test_bits(&mut self, masked: Value) -> Option<Condition> {
        let &Op::Binary(BinOp::And, a, b) = self.op(masked)? else { return None };
        let size = size(self.f.type_of(a));
        let shift = |op, value| match self.op(value) {
            Some(&Op::Binary(found, value, by)) if found == op && number(by).is_none() => {
                Some((value, by))
            }
            _ => None,
        };
        let one_at = |mask| shift(BinOp::Shl, mask).filter(|&(one, _)| number(one) == Some(1));
        let one_bit = (one_at(b).map(|(_, position)| (a, position)))
            .or_else(|| one_at(a).map(|(_, position)| (b, position)))
            .or_else(|| shift(BinOp::LShr, a).filter(|_| number(b) == Some(1)));
        if let Some((word, position)) = one_bit {
            let size = size.max(4);
            let position = self.low_bits_of(position, 8 * i64::from(size) - 1);
            let operands = [word, position].map(|value| Operand::read(self.reg(value), size));
            self.emit(BT.sized(size), &operands);
            return Some(Below);
        }

        let (size, mask) = match number(b) {
            Some(mask @ 0..=0xff) => (1, Operand::Imm((mask as i8).into())),
            Some(mask @ 0..=0xffff_ffff) => (size.min(4), Operand::Imm((mask as i32).into())),
            Some(mask) if i32::try_from(mask).is_ok() => (size, Operand::Imm(mask)),
            _ => (size, self.read(b)),
        };
        let word = self.low_bytes(a, size);
        self.emit(TEST.sized(size), &[word, mask]);
        Some(NotEqual)
    }

    /// Does the arithmetic of a `with.overflow`, just for its flag.
    fn overflow(&mut self, checked: Value) -> Option<Condition> {
        let &Op::Intrinsic { which, ref args, .. } = self.f.op_of(checked)? else { return None };
        let (a, b, ty) = (args[0], args[1], self.f.type_of(args[0]));
        let op = match which {
            Intrinsic::SAddOverflow => BinOp::Add,
            Intrinsic::SSubOverflow => BinOp::Sub,
            Intrinsic::SMulOverflow => BinOp::Mul,
            _ => {
                self.full_product(a, b, false);
                return Some(Overflow);
            }
        };
        let (left, right) = (self.reg(a), self.reg_or_immediate(b));
        self.arithmetic(op, left, right, ty);
        Some(Overflow)
    }

    fn compare_floats(&mut self, test: FloatPredicate, a: Value, b: Value) -> Condition {
        use FloatPredicate::*;
        if matches!(test, Olt | Ole | Ugt | Uge) {
            return self.compare_floats(test.swapped(), b, a);
        }
        self.ucomis(a, b);
        match test {
            Ogt => Above,
            Oge => AboveOrEqual,
            Ult => Below,
            Ule => BelowOrEqual,
            Ueq => Equal,
            One => NotEqual,
            Uno => Parity,
            Ord => NoParity,
            Oeq | Une => {
                let (equal, ordered) = (self.answer(Equal), self.answer(NoParity));
                self.emit(TEST.sized(1), &[Operand::read(equal, 1), Operand::read(ordered, 1)]);
                if test == Oeq { NotEqual } else { Equal }
            }
            _ => unreachable!("legalization leaves no `fcmp {test}`"),
        }
    }

    /// With a NaN, the flags say "below", "equal" and "parity" all at once.
    fn ucomis(&mut self, a: Value, b: Value) {
        let operands = [self.read(a), self.reg_or_memory(b)];
        self.emit(UCOMI.scalar(self.f.type_of(a)), &operands);
    }

    fn answer(&mut self, condition: Condition) -> VReg {
        self.compute(condition.set(), Type::I8, &[])
    }
}

fn after_cmp(test: IntPredicate) -> Condition {
    match test {
        IntPredicate::Eq => Equal,
        IntPredicate::Ne => NotEqual,
        IntPredicate::Ugt => Above,
        IntPredicate::Uge => AboveOrEqual,
        IntPredicate::Ult => Below,
        IntPredicate::Ule => BelowOrEqual,
        IntPredicate::Sgt => Greater,
        IntPredicate::Sge => GreaterOrEqual,
        IntPredicate::Slt => Less,
        IntPredicate::Sle => LessOrEqual,
    }
}
