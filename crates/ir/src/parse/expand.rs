//! Intrinsics that are spelled out as ordinary instructions, so that nothing else need know them.
//! Most are x86's vector instructions, which C reaches through `<immintrin.h>`.

use crate::intrinsic::without_types;
use crate::{BinOp, Builder, CastOp, Const, IntPredicate, Intrinsic, Op, Type, Value};

/// An intrinsic with two operands, the first of which is of the type of its result.
#[derive(Clone, Copy)]
pub(super) enum Expansion {
    /// A shift that gives the largest or least number in place of one that does not fit.
    SaturatingShift { is_signed: bool },
    /// A shift of each lane that may be by any distance.
    Shift(BinOp, Distance),
    /// The mean of unsigned numbers, rounded up.
    Average,
    /// The first operand, times the sign of the second.
    Sign,
    /// Each operand's neighbouring lanes, combined. It saturates if there is an intrinsic.
    Horizontal(BinOp, Option<Intrinsic>),
    /// The bytes of the first operand that the second picks.
    ShuffleBytes,
}

/// Where a shift finds its distance in its second operand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Distance {
    Whole,
    LowQuadword,
    EachLane,
}

impl Expansion {
    /// `name` is without its `llvm.`.
    pub fn of(name: &str) -> Option<Expansion> {
        let parts: Vec<&str> = name.split('.').collect();
        let (mnemonic, suffix) = match (without_types(name), &parts[..]) {
            ("sshl.sat", _) => return Some(Expansion::SaturatingShift { is_signed: true }),
            ("ushl.sat", _) => return Some(Expansion::SaturatingShift { is_signed: false }),
            (_, &["x86", "sse2" | "ssse3" | "avx2" | "avx512", mnemonic, suffix, ..]) => {
                (mnemonic, suffix)
            }
            _ => return None,
        };
        let saturating = |which| Some(which).filter(|_| suffix == "sw");
        let op = match mnemonic {
            "pavg" => return Some(Expansion::Average),
            "psign" => return Some(Expansion::Sign),
            "pshuf" if suffix == "b" => return Some(Expansion::ShuffleBytes),
            "phadd" => {
                return Some(Expansion::Horizontal(BinOp::Add, saturating(Intrinsic::SAddSat)));
            }
            "phsub" => {
                return Some(Expansion::Horizontal(BinOp::Sub, saturating(Intrinsic::SSubSat)));
            }
            _ if !["w", "d", "q"].contains(&suffix) => return None,
            "psll" | "pslli" | "psllv" => BinOp::Shl,
            "psrl" | "psrli" | "psrlv" => BinOp::LShr,
            "psra" | "psrai" | "psrav" => BinOp::AShr,
            _ => return None,
        };
        Some(Expansion::Shift(
            op,
            match &mnemonic[4..] {
                "i" => Distance::Whole,
                "v" => Distance::EachLane,
                _ => Distance::LowQuadword,
            },
        ))
    }

    /// Whether it can give a `ty` from operands of these types.
    pub fn accepts(self, ty: Type, operands: &[Type]) -> bool {
        let &[first, second] = operands else { return false };
        let is_register = |ty: Type| {
            ty.lanes().is_some()
                && [8, 16, 32, 64].contains(&ty.lane().bits())
                && [128, 256, 512].contains(&ty.bits())
        };
        first == ty
            && ty.lane().is_int()
            && match self {
                Expansion::SaturatingShift { .. } => second == ty,
                Expansion::Shift(_, Distance::Whole) => is_register(ty) && second == Type::I32,
                Expansion::Shift(_, Distance::LowQuadword) => {
                    is_register(ty) && second.bits() == 128 && second.lane() == ty.lane()
                }
                Expansion::ShuffleBytes => is_register(ty) && second == ty && ty.lane() == Type::I8,
                _ => is_register(ty) && second == ty,
            }
    }

    pub fn build(self, build: &mut Builder, a: Value, b: Value) -> Value {
        let ty = build.function().type_of(a);
        let int = |number| Value::from(Const::int(ty, number));
        let (lanes, width) = (ty.lanes().unwrap_or(1) as u32, ty.lane().bits() as u32);
        let result = match self {
            Expansion::SaturatingShift { is_signed } => {
                let shifted = build.binary(BinOp::Shl, a, b);
                let back =
                    build.binary(if is_signed { BinOp::AShr } else { BinOp::LShr }, shifted, b);
                let mut limit = int(-1);
                if is_signed {
                    let sign = build.binary(BinOp::AShr, a, int((width - 1).into()));
                    limit = build
                        .binary(BinOp::Xor, sign, int(crate::Int::signed_max(width).signed()))
                        .into();
                }
                let fits = build.icmp(IntPredicate::Eq, back, a);
                build.select(fits, shifted, limit)
            }
            Expansion::Shift(op, distance) => return shift(build, op, distance, a, b),
            Expansion::Average => {
                let (either, differing) =
                    (build.binary(BinOp::Or, a, b), build.binary(BinOp::Xor, a, b));
                let half = build.binary(BinOp::LShr, differing, int(1));
                build.binary(BinOp::Sub, either, half)
            }
            Expansion::Sign => {
                let at_most_one = build.intrinsic(Intrinsic::SMin, ty, &[b, int(1)]);
                let sign = build.intrinsic(Intrinsic::SMax, ty, &[at_most_one.into(), int(-1)]);
                build.binary(BinOp::Mul, a, sign)
            }
            // Each 128 bits of the result have half their lanes from those bits of each operand.
            Expansion::Horizontal(op, saturating) => {
                let part = 128 / width;
                let even = |lane: u32| {
                    lane / part * part + 2 * lane % part + 2 * (lane % part) / part * lanes
                };
                let [even, odd] = [0, 1].map(|next| {
                    let mask = (0..lanes).map(|lane| Some(even(lane) + next)).collect();
                    Value::from(build.insert(Op::Shuffle { left: a, right: b, mask }))
                });
                match saturating {
                    Some(which) => build.intrinsic(which, ty, &[even, odd]),
                    None => build.binary(op, even, odd),
                }
            }
            Expansion::ShuffleBytes => {
                let starts = (0..lanes).map(|lane| Const::int(Type::I8, (lane & !15).into()));
                let within = build.binary(BinOp::And, b, int(15));
                let indices =
                    build.binary(BinOp::Or, within, Const::aggregate(ty, starts.collect()));
                let picked = (0..lanes).fold(Const::Poison(ty).into(), |vector, lane| {
                    let lane = Const::int(Type::I32, lane.into()).into();
                    let index = build
                        .insert(Op::ExtractElement { vector: indices.into(), index: lane })
                        .into();
                    let element = build.insert(Op::ExtractElement { vector: a, index }).into();
                    Value::from(build.insert(Op::InsertElement { vector, element, index: lane }))
                });
                let is_cleared = build.icmp(IntPredicate::Slt, b, int(0));
                build.select(is_cleared, int(0), picked)
            }
        };
        result.into()
    }
}

/// Past the width, all bits are shifted out.
fn shift(
    build: &mut Builder,
    op: BinOp,
    kind: Distance,
    value: Value,
    mut distance: Value,
) -> Value {
    let ty = build.function().type_of(value);
    if kind == Distance::LowQuadword {
        let vector = build.cast(CastOp::Bitcast, distance, Type::vector(2, Type::I64)).into();
        distance = build
            .insert(Op::ExtractElement { vector, index: Const::zero(Type::I32).into() })
            .into();
    }
    let counted = build.function().type_of(distance);
    let most = Value::from(Const::int(counted, i128::from(ty.lane().bits()) - 1));
    let fits = build.icmp(IntPredicate::Ule, distance, most);
    distance = build.select(fits, distance, most).into();
    if kind != Distance::EachLane {
        let element = build.resize(distance, ty.lane());
        let (vector, index) = (Const::Poison(ty).into(), Const::zero(Type::I32).into());
        let left = build.insert(Op::InsertElement { vector, element, index }).into();
        let mask = vec![Some(0); ty.lanes().unwrap_or(1) as usize];
        distance = build.insert(Op::Shuffle { left, right: vector, mask }).into();
    }
    let shifted = build.binary(op, value, distance);
    if op == BinOp::AShr { shifted } else { build.select(fits, shifted, Const::zero(ty)) }.into()
}
