//! How arguments and results are cut into *pieces* that each fit one register.
//!
//! A struct or array is passed as its members. An integer of over 64 bits is two `i64`s, the first
//! marked `alignstack(16)` if they belong together. A vector that stays whole is a `double` if it
//! fits one, and else some `<2 x i64>`s. Which registers those go in is the target's business.

use smallvec::{SmallVec, smallvec};
use whittle_ir::{Access, LongDouble, ParamAttrs, ParamFlags, Signature, Slot, Type, Value};

use super::bits::{explode, gather};
use super::scalar::arithmetic;
use super::shapes::elements;
use super::{Code, Passing, Rules, Scalar, Scalars, VectorPassing, Whole, bits, memory, x87};

impl Passing {
    pub(super) fn new(original: &Signature, fixed: Option<usize>, rules: &Rules) -> Passing {
        let place = result_place(original.result, rules);
        let whole = |&slot: &Slot| Whole { slot, pieces: pieces(slot, rules) };
        let params: Vec<Whole> = place.iter().chain(&original.params).map(whole).collect();
        let fixed = fixed.map_or(params.len(), |fixed| fixed + usize::from(place.is_some()));
        Passing { params, fixed, result: original.result }
    }
}

/// `original`, in pieces. Several pieces of a result form a struct, and if there are too many for
/// the registers, the caller passes a place for the result first.
pub(super) fn signature(original: &Signature, rules: &Rules) -> Signature {
    let result = result_type(original.result, rules).unwrap_or(Type::Void);
    let mut params = Vec::from_iter(result_place(original.result, rules));
    params.extend(original.params.iter().flat_map(|&param| pieces(param, rules)));
    Signature { result: result.into(), params, ..*original }
}

/// The parameter that says where to put `result`, if it comes back in memory.
fn result_place(result: Slot, rules: &Rules) -> Option<Slot> {
    let attrs = ParamAttrs { sret: Some(result.ty), ..ParamAttrs::default() };
    result_type(result, rules).is_none().then_some(Slot { ty: Type::Ptr, attrs })
}

/// The legal type in which `result` comes back; `None` if it comes back in memory.
pub(super) fn result_type(result: Slot, rules: &Rules) -> Option<Type> {
    let types: SmallVec<[Type; 2]> = pieces(result, rules).iter().map(|piece| piece.ty).collect();
    let ints = types.iter().filter(|ty| matches!(ty, Type::Int(_) | Type::Ptr)).count();
    match types[..] {
        _ if x87::results(result.ty) > 0 => Some(Type::Void),
        [] => Some(Type::Void),
        _ if needs_copy(result.ty, rules) => None,
        [only] => Some(only),
        _ if !(rules.holds_result)(ints, types.len() - ints) => None,
        _ => Some(Type::structure(types.into_vec())),
    }
}

pub(super) fn pieces(slot: Slot, rules: &Rules) -> SmallVec<[Slot; 1]> {
    if x87::is_x87(slot.ty) {
        return smallvec![x87::piece()];
    }
    let plain = ParamAttrs::default();
    let ParamAttrs { byval, sret, align, stack_align, .. } = slot.attrs;
    let wide_place = |is_wanted: bool| ParamAttrs { stack_align: is_wanted.then_some(16), ..plain };
    let mut pieces = SmallVec::<[Slot; 1]>::new();
    for member in members(slot.ty, rules) {
        match carriers(member, slot.attrs, rules) {
            (Type::I128, _) => {
                let attrs = wide_place((rules.pairs_halves)(slot.ty));
                pieces.extend([Slot { ty: Type::I64, attrs }, Type::I64.into()]);
            }
            (ty @ Type::Double, _) if member != ty => {
                pieces.push(Slot { ty, attrs: wide_place(rules.pads_short_vectors) });
            }
            (ty @ Type::Ptr, _) if byval.or(sret).is_some() => {
                let align = stack_align.or(align);
                pieces.push(Slot { ty, attrs: ParamAttrs { byval, sret, align, ..plain } });
            }
            (ty, count) => (0..count).for_each(|_| pieces.push(ty.into())),
        }
    }
    // Without vector registers, an `fp128` travels as an `i128` does.
    if let ([low, _], Some(LongDouble::Quad)) = (&mut pieces[..], LongDouble::of(slot.ty)) {
        low.attrs = wide_place(true);
    }
    pieces
}

/// The pieces of a value that has these scalars.
pub(super) fn pack(slot: Slot, mut scalars: &[Scalar]) -> SmallVec<[Value; 2]> {
    if x87::is_x87(slot.ty) {
        return smallvec![x87::store(scalars[0]).value()];
    }
    let mut pieces = SmallVec::new();
    let Some(rules) = scalars.first().map(|first| first.code.rules) else { return pieces };
    for member in members(slot.ty, rules) {
        let (ty, count) = carriers(member, slot.attrs, rules);
        let lanes;
        (lanes, scalars) = scalars.split_at(member.lanes().unwrap_or(1) as usize);
        if member.is_scalar() {
            let signed = slot.attrs.flags.contains(ParamFlags::SIGNEXT);
            pieces.extend(lanes[0].resize(ty, signed).words());
            continue;
        }
        let (code, wide) = (lanes[0].code, widened(member, rules));
        let lanes = with_lanes_of(wide, lanes);
        if ty == Type::Ptr {
            let copy = code.temporary(wide);
            memory::store(wide, &lanes, copy, Access::aligned(8));
            pieces.push(copy.value());
        } else if ty.is_scalar() {
            pieces.push(bits::regroup(&lanes, &[ty])[0].value());
        } else {
            let words = bits::regroup(&lanes, &vec![Type::I64; 2 * count]);
            pieces.extend(words.chunks(2).map(|pair| gather(ty, pair).value()));
        }
    }
    pieces
}

/// The scalars of a value whose pieces come from `next`, which is told the type of each.
pub(super) fn unpack<'c>(
    code: &'c Code<'c>,
    slot: Slot,
    next: &mut dyn FnMut(Type) -> Scalar<'c>,
) -> Scalars<'c> {
    if x87::is_x87(slot.ty) {
        return x87::load(next(Type::Ptr));
    }
    let mut scalars = Scalars::new();
    for member in members(slot.ty, code.rules) {
        let (ty, count) = carriers(member, slot.attrs, code.rules);
        if member.is_scalar() {
            scalars.push(next(ty).unsigned(member));
            continue;
        }
        let wide = widened(member, code.rules);
        let lanes = if ty == Type::Ptr {
            memory::load(wide, next(ty), Access::aligned(8))
        } else if ty.is_scalar() {
            bits::regroup_as(&[next(ty)], wide)
        } else {
            let words: Scalars = (0..count).flat_map(|_| explode(next(ty))).collect();
            bits::regroup_as(&words, wide)
        };
        scalars.extend(with_lanes_of(member, &lanes));
    }
    scalars
}

/// Whether passing a `ty` takes a copy in the caller's frame.
pub(super) fn needs_copy(ty: Type, rules: &Rules) -> bool {
    let is_copied =
        |it: &Type| !it.is_scalar() && (rules.vector_passing)(*it) == VectorPassing::InMemory;
    x87::is_x87(ty) || members(ty, rules).iter().any(is_copied)
}

/// The scalars in a `ty`, and the vectors that are not taken apart.
fn members(ty: Type, rules: &Rules) -> SmallVec<[Type; 1]> {
    match ty.lanes().map(|lanes| (lanes, (rules.vector_passing)(ty))) {
        Some((lanes, VectorPassing::Apart(each))) => smallvec![each; lanes as usize],
        None if !ty.is_scalar() => elements(ty).flat_map(|it| members(it, rules)).collect(),
        _ => smallvec![ty],
    }
}

/// What a `vector` that is a member looks like on the way.
fn widened(vector: Type, rules: &Rules) -> Type {
    match ((rules.vector_passing)(vector), vector.lane()) {
        (VectorPassing::Whole(lane), _) => vector.with_lane(lane),
        (_, Type::Int(width)) => {
            Type::array(vector.element_count(), Type::Int(width.next_multiple_of(64)))
        }
        (_, lane) => Type::array(vector.element_count(), lane),
    }
}

/// `lanes`, each cut or extended to be an element of a `ty`.
fn with_lanes_of<'c>(ty: Type, lanes: &[Scalar<'c>]) -> Scalars<'c> {
    lanes.iter().zip(elements(ty)).map(|(lane, ty)| lane.unsigned(ty)).collect()
}

/// What carries a member, and how many of those it takes.
fn carriers(member: Type, attrs: ParamAttrs, rules: &Rules) -> (Type, usize) {
    let is_extended = attrs.flags.intersects(ParamFlags::SIGNEXT | ParamFlags::ZEROEXT);
    match member {
        Type::Int(width) if is_extended => (arithmetic(Type::Int(width.max(32))), 1),
        Type::Vector(_) => match widened(member, rules) {
            Type::Array(_) => (Type::Ptr, 1),
            wide if wide.bits() <= 64 => (Type::Double, 1),
            wide => (Type::vector(2, Type::I64), wide.bits().div_ceil(128) as usize),
        },
        _ => (arithmetic(member), 1),
    }
}
