//! A machine's vector instructions.

use crate::{
    BinOp, CastOp, Const, FBinOp, Function, IntPredicate, Intern, Intrinsic, Machine, Module, Op,
    Type, Value,
};

/// What it costs to take a lane out of a vector, compute with it, and put it back.
const LANE_COST: u64 = 6;

/// A set of vector instructions. Like [`Machine`], it decides only whether a change pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VectorUnit {
    /// What every x86-64 has: 16 bytes, with many operations missing.
    Sse2,
    /// For a function with the feature `+avx2`: 32 bytes.
    Avx2,
    /// What every AArch64 has: 16 bytes.
    Neon,
}

impl Machine {
    /// The vector instructions that `f` may use, if there are any.
    pub fn vector_unit(self, f: &Function) -> Option<VectorUnit> {
        match self {
            Machine::X86_64 if f.attrs.features().any(|it| it == "+avx2") => Some(VectorUnit::Avx2),
            Machine::X86_64 => Some(VectorUnit::Sse2),
            Machine::AArch64 => Some(VectorUnit::Neon),
            Machine::RiscV64 => None,
        }
    }
}

/// Turns a feature on or off for each function of `module`, as by `+avx2` or `-avx2`. The
/// optimizer and the back end both go by what a function says.
pub fn set_target_feature(module: &mut Module, feature: &str) {
    let name = |feature: &str| feature.trim_start_matches(['+', '-']).to_owned();
    let feature = format!("{}{}", if feature.starts_with('-') { '-' } else { '+' }, name(feature));
    for f in module.functions.values_mut().filter(|f| !f.is_declaration()) {
        let others = f.attrs.features().filter(|&other| name(other) != name(&feature));
        let mut all: Vec<&str> = others.collect();
        all.push(&feature);
        f.attrs.target_features = Some(Intern::new(all.join(",")));
    }
}

impl VectorUnit {
    /// The bytes in a register.
    pub const fn bytes(self) -> u64 {
        if matches!(self, VectorUnit::Avx2) { 32 } else { 16 }
    }

    /// Whether a `ty` can be the lane of a register. An `i1` can, as a mask.
    pub fn has_lanes_of(self, ty: Type) -> bool {
        matches!(ty, Type::Int(1 | 8 | 16 | 32 | 64) | Type::Float | Type::Double)
    }

    /// About how many instructions it takes to do `op`, which works on scalars, on `lanes` lanes.
    pub fn cost(self, f: &Function, op: &Op, lanes: u64) -> u64 {
        let lane = widest_lane(f, op);
        let registers = (lanes * lane.size()).div_ceil(self.bytes());
        self.register_cost(f, op, lane).map_or(lanes * LANE_COST, |each| each * registers)
    }

    /// The same for one register; `None` if the back end has to go lane by lane.
    fn register_cost(self, f: &Function, op: &Op, lane: Type) -> Option<u64> {
        use {Intrinsic::*, VectorUnit::*};
        let (is_long, is_x86) = (lane == Type::I64, self != Neon);
        let is_short = |value: Value| matches!(f.op_of(value), Some(&Op::Cast(CastOp::SExt, from, _)) if f.type_of(from) == Type::I16);
        Some(match *op {
            Op::Phi(_) | Op::Freeze(_) | Op::Cast(CastOp::Bitcast, ..) => 0,
            Op::Binary(BinOp::Mul, a, b) => match (self, lane) {
                _ if is_long => return None,
                (Sse2 | Avx2, Type::I8) => 6,
                (Sse2, Type::I32) if !is_short(a) || !is_short(b) => 6,
                _ => 1,
            },
            Op::Binary(BinOp::AShr, ..) if is_x86 && is_long => return None,
            Op::Binary(op, _, by) if op.is_shift() => match by {
                Value::Const(Const::Int(_)) if is_x86 && lane == Type::I8 => 3,
                Value::Const(Const::Int(_)) => 1,
                _ if self == Neon || self == Avx2 && lane.bits() >= 32 => 2,
                _ => return None,
            },
            Op::Binary(op, ..) if op.is_division() => return None,
            Op::FBinary(FBinOp::Rem, ..) => return None,
            Op::ICmp(..) if self == Sse2 && is_long => return None,
            Op::ICmp(IntPredicate::Eq | IntPredicate::Ne, ..) => 1,
            Op::ICmp(test, ..) if is_x86 && !test.is_signed() => 3,
            Op::Select { .. } if self == Sse2 => 3,
            Op::Cast(cast, value, to) => {
                let from = f.type_of(value);
                let (int, float) = if from.is_int() { (from, to) } else { (to, from) };
                let is_unsigned = matches!(cast, CastOp::UiToFp | CastOp::FpToUi);
                let is_missing = match self {
                    _ if from.is_int() == to.is_int() => false,
                    Neon => (int, float) == (Type::I64, Type::Float),
                    _ => int == Type::I64 || int == Type::I32 && is_unsigned,
                };
                if is_missing || (int == Type::I1 && float.is_float()) {
                    return None;
                }
                if from.bits() == to.bits() || from == Type::I1 { 1 } else { 2 }
            }
            Op::Intrinsic { which, .. } => match which {
                SMin | SMax | UMin | UMax | Abs if self == Sse2 && is_long => return None,
                SMin | SMax | UMin | UMax | Abs if self == Sse2 || is_long => 3,
                SMin | SMax | UMin | UMax | Abs | Sqrt | FAbs => 1,
                SAddSat | SSubSat | UAddSat | USubSat if self == Neon || lane.bits() <= 16 => 1,
                Floor | Ceil | Trunc | Round | RoundEven | Rint | NearbyInt if self == Neon => 1,
                FMulAdd | CopySign => 2,
                Fshl | Fshr if op.operand(2).and_then(Value::as_int).is_some() => 3,
                MinNum | MaxNum => 7,
                _ => return None,
            },
            _ => 1,
        })
    }
}

/// The widest type that `op` computes with, addresses aside.
pub fn widest_lane(f: &Function, op: &Op) -> Type {
    let types = op
        .operands()
        .map(|value| f.type_of(value))
        .chain([op.result_type(|value| f.type_of(value))]);
    let numbers = types.filter(|ty| ty.is_int() || ty.is_float());
    numbers.max_by_key(|ty| ty.bits()).unwrap_or(Type::I8)
}
