//! Values as the bytes that they would be in memory, lowest first: what it takes to replace a load
//! that is not of the same type, or at the same place, as the store before it.

use crate::{Access, BinOp, Builder, CastOp, Const, Float, Function, Inst, Int, Op, Type, Value};

/// What a load of `ty` would give, `offset` bytes into a store of `whole`. Both types are scalars,
/// unless they are the same.
pub fn extract_bytes(build: &mut Builder, whole: Value, offset: u64, ty: Type) -> Value {
    if offset == 0 && build.function().type_of(whole) == ty {
        return whole;
    }
    let wide = int_like(build.function().type_of(whole));
    let bits = to_int(build, whole, wide);
    let shifted = shift(build, BinOp::LShr, bits, offset);
    from_int(build, shifted, ty)
}

/// What a load of the scalar `ty` would give after a store of each of `parts`, at its offset. They
/// are scalars that cover the load, without overlapping it or each other.
///
/// # Panics
/// If there are no parts.
pub fn join_bytes(build: &mut Builder, parts: &[(u64, Value)], ty: Type) -> Value {
    if let [(_, only)] = *parts {
        return extract_bytes(build, only, 0, ty);
    }
    let joined = parts.iter().fold(None, |below: Option<Value>, &(offset, part)| {
        let wide = to_int(build, part, int_like(ty));
        let placed = shift(build, BinOp::Shl, wide, offset);
        Some(below.map_or(placed, |below| build.binary(BinOp::Or, below, placed).into()))
    });
    from_int(build, joined.expect("a load is made of at least one part"), ty)
}

/// What a load of `ty` would give after a `memset` to `byte`. The type is a scalar, or a vector
/// whose lanes are whole bytes.
pub fn repeat_byte(build: &mut Builder, byte: Value, ty: Type) -> Value {
    let wide = int_like(ty.lane());
    let ones = Int::new(wide.bits() as u32, u128::MAX / 0xff);
    let bits = match to_int(build, byte, wide) {
        Value::Const(Const::Int(byte)) => {
            Int::new(ones.width(), byte.unsigned() * ones.unsigned()).into()
        }
        byte if wide == Type::I8 => byte,
        byte => build.binary(BinOp::Mul, byte, ones).into(),
    };
    match (from_int(build, bits, ty.lane()), ty.lanes()) {
        (lane, None) => lane,
        (Value::Const(lane), _) => Const::splat(ty, lane).into(),
        (lane, Some(lanes)) => (0..lanes)
            .fold(Const::Poison(ty).into(), |vector, index| with_part(build, vector, index, lane)),
    }
}

/// What a load of `ty` would give, `offset` bytes into a variable that holds `whole`, if that can
/// be told.
pub fn constant_at(whole: Const, offset: i64, ty: Type) -> Option<Const> {
    let offset = u64::try_from(offset).ok()?;
    if offset.checked_add(ty.store_size())? > whole.ty().store_size() {
        return None;
    }
    let (part, within) = innermost(whole, offset, ty)?;
    if within == 0 && part.ty() == ty {
        return Some(part);
    } else if !ty.is_scalar() {
        return None;
    }
    let byte = |index| {
        let (scalar, within) = innermost(whole, offset + index, Type::I8)?;
        Some(bits_of(scalar)?.checked_shr(8 * within as u32)? & 0xff)
    };
    let bits =
        (0..ty.store_size()).rev().try_fold(0, |bits, index| Some(bits << 8 | byte(index)?))?;
    constant_of(bits, ty)
}

/// Descends into `whole` to the part of type `wanted` that starts at `offset`, or else to the
/// scalar in which that byte lies, and says how far in.
fn innermost(mut whole: Const, mut offset: u64, wanted: Type) -> Option<(Const, u64)> {
    while !whole.ty().is_scalar() && (offset != 0 || whole.ty() != wanted) {
        let ty = whole.ty();
        let index = match ty {
            Type::Struct(_) => {
                (0..ty.element_count()).rfind(|&field| ty.element_offset(field) <= offset)?
            }
            _ => offset.checked_div(part_offset(ty, 1)?)?,
        };
        (whole, offset) = (whole.element(index)?, offset - part_offset(ty, index)?);
    }
    // Padding belongs to no part.
    (offset < whole.ty().store_size()).then_some((whole, offset))
}

/// Replaces a plain load or store of a struct, array or vector by one for each scalar in it. Does
/// nothing and gives `None` if there are very many, or if some are not whole bytes apart.
pub fn scalarize(f: &mut Function, inst: Inst) -> Option<()> {
    const MOST_PARTS: usize = 128;
    match f[inst] {
        Op::Load { ty, address, .. } => {
            count_down(ty, MOST_PARTS)?;
            let value = load_parts(&mut f.before(inst), ty, address, 0);
            f.replace(inst, value);
        }
        Op::Store { value, address, .. } => {
            count_down(f.type_of(value), MOST_PARTS)?;
            store_parts(&mut f.before(inst), value, address, 0);
            f.erase(inst);
        }
        _ => return None,
    }
    Some(())
}

/// What is left of `budget` after one for each part of `ty`, at any depth.
fn count_down(ty: Type, budget: usize) -> Option<usize> {
    (0..ty.element_count()).try_fold(budget, |budget, index| {
        part_offset(ty, index)?;
        count_down(ty.element(index)?, budget.checked_sub(1)?)
    })
}

fn load_parts(build: &mut Builder, ty: Type, base: Value, offset: u64) -> Value {
    if ty.is_scalar() {
        let address = offset_pointer(build, base, offset);
        return build.insert(Op::Load { ty, address, access: Access::aligned(1) }).into();
    }
    parts(ty).fold(Const::Undef(ty).into(), |whole, (index, start, part)| {
        let part = load_parts(build, part, base, offset + start);
        with_part(build, whole, index, part)
    })
}

fn store_parts(build: &mut Builder, value: Value, base: Value, offset: u64) {
    let ty = build.function().type_of(value);
    if ty.is_scalar() {
        let address = offset_pointer(build, base, offset);
        build.insert(Op::Store { value, address, access: Access::aligned(1) });
    }
    for (index, start, _) in parts(ty) {
        let part = match value.as_const().and_then(|whole| whole.element(index)) {
            Some(part) => part.into(),
            None if ty.is_aggregate() => {
                build.insert(Op::ExtractValue { aggregate: value, path: vec![index as u32] }).into()
            }
            None => build
                .insert(Op::ExtractElement {
                    vector: value,
                    index: Int::new(64, index.into()).into(),
                })
                .into(),
        };
        store_parts(build, part, base, offset + start);
    }
}

/// The address `bytes` after `base`, which for 0 takes no instruction.
pub fn offset_pointer(build: &mut Builder, base: Value, bytes: u64) -> Value {
    match base {
        _ if bytes == 0 => base,
        Value::Const(Const::Address(symbol, start)) => {
            Const::Address(symbol, start.wrapping_add_unsigned(bytes)).into()
        }
        _ => build.offset(base, Int::new(64, bytes.into())).into(),
    }
}

/// The index, offset and type of each field, element or lane.
fn parts(ty: Type) -> impl Iterator<Item = (u64, u64, Type)> {
    (0..).map_while(move |index| {
        let part = ty.element(index)?;
        Some((index, part_offset(ty, index)?, part))
    })
}

fn part_offset(ty: Type, index: u64) -> Option<u64> {
    match ty {
        Type::Vector(_) => {
            ty.lane().bits().is_multiple_of(8).then(|| ty.lane().store_size() * index)
        }
        _ => Some(ty.element_offset(index)),
    }
}

fn with_part(build: &mut Builder, whole: Value, index: u64, element: Value) -> Value {
    let op = if build.function().type_of(whole).is_aggregate() {
        Op::InsertValue { aggregate: whole, element, path: vec![index as u32] }
    } else {
        Op::InsertElement { vector: whole, element, index: Int::new(64, index.into()).into() }
    };
    build.insert(op).into()
}

/// The integer that takes as many bytes as the scalar `ty`.
fn int_like(ty: Type) -> Type {
    Type::Int(8 * ty.store_size() as u32)
}

/// The bits of a scalar as the integer `to`, cut off or with zeros on top.
fn to_int(build: &mut Builder, value: Value, to: Type) -> Value {
    if let Some(constant) =
        value.as_const().and_then(bits_of).and_then(|bits| constant_of(bits, to))
    {
        return constant.into();
    }
    let from = build.function().type_of(value);
    let bits = match from {
        Type::Int(_) => value,
        Type::Ptr => build.cast(CastOp::PtrToInt, value, int_like(from)).into(),
        _ => build.cast(CastOp::Bitcast, value, int_like(from)).into(),
    };
    build.resize(bits, to)
}

/// The low bits of an integer as the scalar `to`.
fn from_int(build: &mut Builder, value: Value, to: Type) -> Value {
    let bits = to_int(build, value, Type::Int(to.bits() as u32));
    match bits.as_int().and_then(|bits| constant_of(bits.unsigned(), to)) {
        Some(constant) => constant.into(),
        None if to.is_int() => bits,
        None if to == Type::Ptr => build.cast(CastOp::IntToPtr, bits, to).into(),
        None => build.cast(CastOp::Bitcast, bits, to).into(),
    }
}

fn shift(build: &mut Builder, op: BinOp, value: Value, bytes: u64) -> Value {
    let distance = 8 * bytes as u32;
    match value.as_int() {
        _ if bytes == 0 => value,
        Some(int) if op == BinOp::Shl => Int::new(int.width(), int.unsigned() << distance).into(),
        Some(int) => Int::new(int.width(), int.unsigned() >> distance).into(),
        None => {
            let distance = Const::int(build.function().type_of(value), distance.into());
            build.binary(op, value, distance).into()
        }
    }
}

fn bits_of(scalar: Const) -> Option<u128> {
    match scalar {
        Const::Int(int) => Some(int.unsigned()),
        Const::Float(float) => Some(float.to_bits().into()),
        // Undefined bytes, such as the rest of a `None`, may as well be zeros.
        Const::Null | Const::Undef(_) => Some(0),
        _ => None,
    }
}

fn constant_of(bits: u128, ty: Type) -> Option<Const> {
    match ty {
        Type::Int(width) => Some(Int::new(width, bits).into()),
        Type::Float => Some(Float::F32(f32::from_bits(bits as u32)).into()),
        Type::Double => Some(Float::F64(f64::from_bits(bits as u64)).into()),
        _ => (bits == 0).then(|| Const::zero(ty)),
    }
}
